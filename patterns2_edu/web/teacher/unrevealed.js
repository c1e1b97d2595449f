// A lesson's pattern that students have begun and not been shown. No other game can start over it.

/**
 * Asks whether to reveal one of the lesson's patterns. It always asks, since the script is not here.
 * @param {ScreenFrame} frame @param {Button} reveal @param {string} [warning] why it has come up
 */
export function confirmReveal(frame, { label, message, check }, warning) {
  const detail = check?.detail ?? "Everyone will see it. A reveal cannot be taken back.";
  const words = { question: `${label} now?`, warning, detail, yes: "Yes, reveal", no: "Not yet" };
  frame.confirm(words, () => frame.ask({ ...message, type: "reveal" }));
}

/**
 * Returns a frame that offers the reveal when a game is refused for want of it. The game is not
 * started afterwards, because it would take the reveal off every screen.
 * @param {ScreenFrame} frame @param {() => TeacherReply} latest @returns {ScreenFrame}
 */
export function offeringTheReveal(frame, latest) {
  /** Offers the first hidden pattern's reveal. @param {Objection} refusal */
  function unrevealed(refusal) {
    const [first] = Object.values(latest().lead?.unrevealed ?? {});
    const why =
      "The class has not been shown this pattern from the lesson. Reveal it, and then start your game.";
    if (first) confirmReveal(frame, first, why);
    else frame.refuse(refusal);
  }
  return { ...frame, ask: (action, instead) => frame.ask(action, { unrevealed, ...instead }) };
}
