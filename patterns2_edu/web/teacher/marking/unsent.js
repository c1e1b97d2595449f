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
 * @property {Record<string, string>} work
 */

/**
 * Returns the waiting changes, starting with any that an earlier tab left. Each is stored under a
 * name of its own, so that two tabs cannot write over each other's.
 * @param {string} room its code
 */
export function unsentMarks(room) {
  const [prefix, tab] = [`patterns2 unsent mark ${room} `, uniqueId()];
  const left = (orNull(() => Object.keys(localStorage)) ?? []).filter((it) =>
    it.startsWith(prefix),
  );
  /** @type {Map<string, MarkChange>} */
  const changes = new Map();
  for (const key of left.sort()) {
    const change = orNull(() => JSON.parse(localStorage[key]));
    if (change) changes.set(key, change);
  }
  const keyOf = (/** @type {MarkChange} */ { lesson, seat, levels, comment }) =>
    prefix + JSON.stringify([tab, lesson, seat, Object.keys(levels ?? {}), comment === undefined]);

  /** @param {string} key @param {MarkChange} change */
  function store(key, change) {
    changes.set(key, change);
    orNull(() => localStorage.setItem(key, JSON.stringify(change)));
  }

  return {
    /** Returns the changes, oldest first, each after its key. */
    all: () => [...changes],
    /** Adds a change, in place of this tab's last to the same row or comment. @param {MarkChange} change */
    add(change) {
      const key = keyOf(change);
      store(key, { ...change, over: changes.get(key)?.over ?? change.over });
    },
    /**
     * Forgets a change that the room has answered. One made since is now over what was sent.
     * @param {string} key @param {MarkChange} sent
     */
    settle(key, sent) {
      const now = changes.get(key);
      if (now && now !== sent) return store(key, { ...now, over: sent.comment });
      changes.delete(key);
      orNull(() => localStorage.removeItem(key));
    },
  };
}
