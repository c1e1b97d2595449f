// The moves that the room is slow to answer, which a sheet shows meanwhile.

const SLOW_MS = 400;

/** Makes the list of pending moves. @param {Send} send @param {() => void} changed */
export function pendingMoves(send, changed) {
  /** In the order that they were made, and whether each is showing. @type {Map<Action, boolean>} */
  const moves = new Map();
  return {
    /** Returns the slow moves of these types. @param {string[]} types */
    of: (...types) => [...moves.keys()].filter((it) => moves.get(it) && types.includes(it.type)),
    /**
     * Tracks a move until it is answered, and shows it if that is slow.
     * @param {Action} move @param {Promise<boolean>} accepted
     */
    async follow(move, accepted, isLate = send.cutOff) {
      const show = () => {
        moves.set(move, true);
        changed();
      };
      // On a good connection the answer comes first, and the screen changes only once.
      const slow = setTimeout(show, isLate ? 0 : SLOW_MS);
      moves.set(move, false);
      await accepted;
      clearTimeout(slow);
      const wasShown = moves.get(move);
      moves.delete(move);
      if (wasShown) changed();
    },
  };
}
