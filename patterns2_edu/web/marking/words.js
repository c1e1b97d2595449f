// What the levels of a rubric, and the stages of a mark, are called.

/** The levels, from the lowest. */
export const LEVELS = { beginning: "Beginning", developing: "Developing", secure: "Secure" };

/** @typedef {keyof typeof LEVELS} Level */

const PROGRESS = {
  missing: "No work",
  unread: "Unread",
  "part marked": "Part marked",
  marked: "Marked",
};

/** Returns the one thing that a teacher most needs to know of a mark. @param {MarkStanding} standing */
export function standingInWords({ progress, changed, handed_back, new_reply }) {
  if (new_reply) return "New reply";
  if (changed) return "Changed";
  return handed_back ? "Handed back" : PROGRESS[progress];
}
