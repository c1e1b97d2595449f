// Levels and comments that the room has not yet saved. They outlast a crash of the browser.

import { uniqueId } from "../../ui/dom.js";
import { orNull } from "../../ui/storage.js";

/**
 * One change to a mark, as the "mark" message has it.
 * @typedef {object} MarkChange
 * @property {number} lesson
 * @property {number} seat
 * @property {Record<string, import("../../marking/words.js").Level | null>} [levels]
 * @property {string} [comment]
 * @property {string} [over]
 * @property {MarkChange["levels"]} [before] the levels that it replaces
 * @property {MarkChange["levels"]} [was] the same, sent only for a change that an earlier tab left
 * @property {Record<string, string>} work
 * @property {string} [refused] why the room cannot take a comment until it is edited
 */

/**
 * Returns the waiting changes, starting with any that an earlier tab left. Each is stored under a
 * name of its own, so that two tabs cannot write over each other's.
 * @param {string} room its code
 */
export function unsentMarks(room) {
  const [prefix, tab] = [`patterns2 ${room} teacher unsent mark `, uniqueId()];
  const left = (orNull(() => Object.keys(localStorage)) ?? []).filter((it) =>
    it.startsWith(prefix),
  );
  /** @type {Map<string, MarkChange>} */
  const changes = new Map();
  for (const key of left.sort()) {
    const change = orNull(() => JSON.parse(localStorage[key]));
    if (change) changes.set(key, { ...change, was: change.before });
  }
  const targetOf = (/** @type {MarkChange} */ { lesson, seat, levels, comment }) =>
    JSON.stringify([lesson, seat, Object.keys(levels ?? {}), comment === undefined]);

  /** @param {string} key @param {MarkChange} change */
  function store(key, change) {
    changes.set(key, change);
    orNull(() => localStorage.setItem(key, JSON.stringify(change)));
  }

  /** @param {string} key */
  function forget(key) {
    changes.delete(key);
    orNull(() => localStorage.removeItem(key));
  }

  return {
    /** Returns the changes, oldest first, each after its key. */
    all: () => [...changes],
    /** Adds a change, in place of the last to the same row or comment. @param {MarkChange} change */
    add(change) {
      const same = [...changes].filter(([, each]) => targetOf(each) === targetOf(change));
      const [key, earlier] = same.pop() ?? ["", change];
      forget(key);
      store(prefix + tab + targetOf(change), {
        ...change,
        over: earlier.over,
        before: earlier.before,
      });
    },
    /** Keeps a comment that was refused, and says why. @param {string} key @param {MarkChange} sent @param {string} refused */
    hold(key, sent, refused) {
      if (changes.get(key) === sent) changes.set(key, { ...sent, refused });
    },
    /**
     * Forgets a change that the room has answered. One made since is now over what was sent.
     * @param {string} key @param {MarkChange} sent
     */
    settle(key, sent) {
      const now = changes.get(key);
      if (now && now !== sent)
        return store(key, { ...now, over: sent.comment, before: sent.levels });
      forget(key);
    },
  };
}
