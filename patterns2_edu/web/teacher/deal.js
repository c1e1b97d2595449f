// Starts a round for the whole class, after a warning if they have had its pattern before.

/**
 * Sends an action that deals a pattern, and asks first if it is a repeat.
 * @param {ScreenFrame} frame @param {Action} action
 */
export function deal(frame, action) {
  /** Asks whether to deal the same pattern again. @param {Objection} refusal */
  function repeat({ text: detail }) {
    const words = { question: "Deal the same pattern again?", detail, yes: "Yes, deal it again" };
    frame.confirm({ ...words, no: "Choose another" }, () => frame.ask(action));
  }
  return frame.ask({ ...action, check: true }, { repeat });
}
