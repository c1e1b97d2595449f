// The cells that are marked for the next query. They cost nothing, so the room is not told of them.

import { storedValue } from "../ui/storage.js";

/**
 * Stores a sheet's marks, so that they outlast a reload and a restart of the kernel.
 * @param {string} name
 */
export function storedMarks(name) {
  /** @type {Stored<Cell[]>} */
  const stored = storedValue(`marks ${name}`);
  const found = stored.read() ?? [];
  let last = found.join();
  return {
    found,
    /**
     * Stores the marks if they have changed. The same sheet may be on screen twice.
     * @param {Cell[]} marks
     */
    keep(marks) {
      if (marks.join() !== last) stored.write(marks.length ? marks : null);
      last = marks.join();
    },
  };
}
