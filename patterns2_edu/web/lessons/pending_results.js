// Fetches the results that a card has left pending, because they take the computer a while.

const RETRY_MS = 2000;

/**
 * Shows each card at once, and again when its pending results have come.
 * @param {Send} send @param {Action} question @param {(card: CardView) => void} show
 */
export function withResults(send, question, show) {
  /** The card as it was sent, as text. */
  let wanted = "";
  let timer = 0;

  /** Fetches the results, and tries again if that fails. @param {string} asked */
  async function ask(asked) {
    const answered = (/** @type {CardView} */ whole) => asked === wanted && show(whole);
    const refusal = await send({ ...question, answered });
    if (refusal && asked === wanted) timer = setTimeout(ask, RETRY_MS, asked);
  }

  return {
    /** Shows a card, and fetches its results if they are pending. @param {CardView} card */
    update(card) {
      const before = wanted;
      wanted = card.pending && JSON.stringify(card);
      if (!wanted) return show(card);
      if (wanted === before) return;
      show({
        ...card,
        replies: [
          ...card.replies,
          { text: "The computer is working…", good: null, is_a_wait: true },
        ],
      });
      clearTimeout(timer);
      timer = setTimeout(ask, 0, wanted);
    },
    destroy() {
      wanted = "";
      clearTimeout(timer);
    },
  };
}
