// The cells that are marked for the next query. They cost nothing, so the room is not told of them.

import { kept } from "../ui/storage.js";

/** They outlast a reload and a restart of the kernel. @param {string} name */
export function keptMarks(name) {
  /** @type {Slot<Cell[]>} */
  const slot = kept(`marks ${name}`);
  const found = slot.read() ?? [];
  let last = found.join();
  return {
    found,
    /** Only a change is written, because the same sheet may be on screen twice. @param {Cell[]} marks */
    keep(marks) {
      if (marks.join() !== last) slot.write(marks.length ? marks : null);
      last = marks.join();
    },
  };
}
