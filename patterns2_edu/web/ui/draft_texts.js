// What she has half written, in named boxes. The room is told as she types, so that any of her
// devices can go on with it, and until the room has answered, this tab keeps it.

import { kept } from "./storage.js";

const EVERY_MS = 1000;
/** The messages that carry boxes. */
export const JOTS = ["jot", "jot in lab"];

/** @typedef {Record<string, string>} Boxes */

/**
 * @param {string} whose names the person and her sheet or lab
 * @param {(boxes: Boxes) => Promise<Objection | null>} tell sends the boxes that have changed
 * @param {() => Boxes} held what the room has, from the latest view
 */
export function jottings(whose, tell, held) {
  /** @type {Slot<Boxes>} */
  const shelf = kept(`jottings ${whose}`);
  const unconfirmed = shelf.read() ?? {};
  let untold = { ...unconfirmed };
  /** Finished words that are on their way to the room. @type {Map<string, Boxes>} */
  const spent = new Map();
  let timer = 0;

  const text = (/** @type {string} */ box) => unconfirmed[box] ?? held()[box] ?? "";
  const shelve = () => shelf.write(Object.keys(unconfirmed).length ? unconfirmed : null);
  const soon = () => {
    timer ||= setTimeout(flush, EVERY_MS);
  };

  async function flush() {
    const boxes = untold;
    clearTimeout(timer);
    [timer, untold] = [0, {}];
    if (!Object.keys(boxes).length || (await tell(boxes))) return;
    for (const box in boxes) if (unconfirmed[box] === boxes[box]) delete unconfirmed[box];
    shelve();
  }

  /** @param {Boxes} boxes an empty one is let go */
  function set(boxes) {
    for (const box in boxes) {
      spent.delete(box);
      if (boxes[box] !== text(box)) unconfirmed[box] = untold[box] = boxes[box];
    }
    shelve();
    soon();
  }

  // A tab that is closed, or put behind another, may run nothing after this.
  document.addEventListener("visibilitychange", flush);
  addEventListener("pagehide", flush);
  soon();

  return {
    get: (/** @type {string} */ box) => (spent.has(box) ? "" : text(box)),
    set,
    /**
     * Empty the boxes that hold these words, which have been sent. A refusal brings them back.
     * @param {Boxes} boxes
     * @param {Promise<boolean>} accepted
     */
    async spend(boxes, accepted) {
      const sent = Object.keys(boxes).filter((box) => text(box) === boxes[box]);
      for (const box of sent) spent.set(box, boxes);
      const isSaved = await accepted;
      for (const box of sent.filter((each) => spent.get(each) === boxes)) {
        spent.delete(box);
        if (isSaved && text(box) === boxes[box]) set({ [box]: "" });
      }
      flush();
    },
    destroy() {
      document.removeEventListener("visibilitychange", flush);
      removeEventListener("pagehide", flush);
      flush();
    },
  };
}

/** @typedef {ReturnType<typeof jottings>} Jottings */
