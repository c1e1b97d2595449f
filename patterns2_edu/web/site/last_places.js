// What a visitor has begun, as the page can know it long before Python has loaded.

import { storedValue } from "../ui/storage.js";
import { result, transact } from "./database.js";

/** @typedef {ResumeLink & {lesson?: "under way" | "at its end"}} LastPlace */

/** Remembers the last lesson and the last game that were played. @param {string} root */
export function lastPlaces(root) {
  /** @type {Stored<LastPlace[]>} */
  const stored = storedValue(`last places ${root}`, { lasting: true });
  const read = () => stored.read() ?? [];
  return {
    read,
    /** Makes a place the latest. @param {LastPlace} place */
    note: (place) => stored.write([place, ...read().filter((it) => !it.lesson !== !place.lesson)]),
  };
}

/** Resolves to the numbers of the lessons that have a saved file. @param {string} root */
export async function begunLessons(root) {
  const saved = await transact(root, ({ stamps }) => result(stamps.getAllKeys())).catch(() => []);
  return saved.flatMap((path) => `${path}`.match(/\/solo\/lesson-(\d+)-/)?.[1] ?? []).map(Number);
}
