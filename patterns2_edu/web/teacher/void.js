// Asks the teacher before a round is voided.

/**
 * Voids a round, if the teacher confirms it.
 * @param {ScreenFrame} frame @param {number} round
 */
export function confirmVoid(frame, round) {
  const detail =
    "For when the pattern has got out. The round ends with no reveal, and nobody's score counts. This cannot be undone.";
  const words = { question: "Void this round?", detail, yes: "Yes, void it", no: "Keep it" };
  frame.confirm(words, () => frame.ask({ type: "void", round }));
}
