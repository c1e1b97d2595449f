// What Undo and Redo go through in the lesson editor: each state that the lesson has been in.

/** @typedef {import("./fields.js").Table} Table */
/** @typedef {import("./position.js").Place} Place */
/** @typedef {{table: Table, place: Place}} Return what to show, and where */

/** Makes the history, starting from this state. @param {Table} first */
export function editHistory(first) {
  /** @typedef {{before: string, after: string, from: Place, to: Place}} Edit */
  /** @type {Edit[]} */
  const done = [];
  /** @type {Edit[]} */
  const undone = [];
  /** What Redo led to, each time that a new edit took its place. @type {(Return & {at: Date})[]} */
  const left = [];
  let now = JSON.stringify(first);
  /** @type {object | undefined} */
  let lastGesture;

  /**
   * Moves one edit from `source` to `target`, and returns the state to show.
   * @param {Edit[]} source @param {Edit[]} target @returns {Return | undefined}
   */
  function travel(source, target) {
    const edit = source.pop();
    if (!edit) return;
    target.push(edit);
    lastGesture = undefined;
    now = source === done ? edit.before : edit.after;
    return { table: JSON.parse(now), place: source === done ? edit.from : edit.to };
  }

  return {
    left,
    canUndo: () => done.length > 0,
    canRedo: () => undone.length > 0,
    undo: () => travel(done, undone),
    redo: () => travel(undone, done),
    /**
     * Records a change. Those in a row with the same `gesture`, such as a stroke, are one edit.
     * @param {Table} table @param {Place} from @param {Place} to @param {object} [gesture]
     */
    note(table, from, to, gesture) {
      const after = JSON.stringify(table);
      if (after === now) return;
      const [furthest] = undone.splice(0);
      if (furthest)
        left.push({ table: JSON.parse(furthest.after), place: furthest.to, at: new Date() });
      if (gesture && gesture === lastGesture) done[done.length - 1].after = after;
      else done.push({ before: now, after, from, to });
      [now, lastGesture] = [after, gesture];
    },
  };
}
