// Picks what the Marking panel offers first, and finds the marks that need another look.

/** @param {GridColumn} column */
const hasMarksToHandBack = ({ cells }) => cells.some(({ standing }) => standing.to_hand_back);

/**
 * Returns the lesson to open and the words for it, or nothing if all is marked and handed back.
 * Marking that was begun comes first, then the latest work, then a lesson that was done on paper.
 * @param {GridColumn[]} columns
 */
export function nextThing(columns) {
  const latestFirst = [...columns].reverse();
  const [begun] = columns.filter(hasMarksToHandBack).sort((a, b) => b.version - a.version);
  const column =
    begun ??
    latestFirst.find(({ waiting }) => waiting) ??
    latestFirst.slice(0, 1).find(({ marked, to_mark }) => marked < to_mark);
  if (!column) return undefined;
  const { lesson, label } = column.task;
  if (begun && begun.marked === begun.to_mark) return { lesson, words: `Finish marking ${label}` };
  return { lesson, words: begun || column.marked ? `Go on marking ${label}` : `Mark ${label}` };
}

/**
 * Returns the cells that have a flag, with the latest lesson's first.
 * @param {GridColumn[]} columns @param {"new_reply" | "changed"} flag
 */
export const flagged = (columns, flag) =>
  [...columns]
    .reverse()
    .flatMap(({ task, cells }) =>
      cells.filter((it) => it.standing[flag]).map(({ seat }) => ({ lesson: task.lesson, seat })),
    );
