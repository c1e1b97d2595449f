// What the levels of a rubric, and the stages of a mark, are called.

/** The levels, from the lowest. */
export const LEVELS = { beginning: "Beginning", developing: "Developing", secure: "Secure" };

/** @typedef {keyof typeof LEVELS} Level */

export const LEVEL_ORDER = /** @type {Level[]} */ (Object.keys(LEVELS));

export const STAGES = {
  missing: "No work",
  unread: "Unread",
  "part marked": "Part marked",
  marked: "Marked",
  "handed back": "Handed back",
  replied: "Replied",
  changed: "Changed",
  "new reply": "New reply",
};

/**
 * Returns the one thing that a teacher most needs to know of a mark.
 * @param {MarkStanding} standing @returns {keyof typeof STAGES}
 */
export function stageOf({ progress, changed, handed_back, replied, new_reply }) {
  if (new_reply) return "new reply";
  if (changed) return "changed";
  if (!handed_back) return progress;
  return replied ? "replied" : "handed back";
}

/** Names a mark's stage. @param {MarkStanding} standing */
export const standingInWords = (standing) => STAGES[stageOf(standing)];
