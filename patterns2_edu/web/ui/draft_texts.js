// Half-written text, in named boxes. The room is sent it during typing, so that the writer can go
// on at any device. Until the room has answered, this tab keeps it.

import { storedValue } from "./storage.js";

const EVERY_MS = 1000;
/** The messages that carry half-written text. */
export const DRAFT_MESSAGES = ["jot", "jot in lab", "mark"];

/** @typedef {Record<string, string>} Boxes */

/**
 * Makes the store of draft texts for one sheet or lab.
 * @param {string} ownerKey names the person and the sheet or lab
 * @param {(boxes: Boxes) => Promise<Objection | null>} sendBoxes sends the boxes that have changed
 * @param {() => Boxes} inRoom what the room has, from the latest view
 */
export function draftTexts(ownerKey, sendBoxes, inRoom) {
  /** @type {Stored<Boxes>} */
  const stored = storedValue(`jottings ${ownerKey}`);
  const unconfirmed = stored.read() ?? {};
  let unsent = { ...unconfirmed };
  /** Finished words that are on their way to the room. @type {Map<string, Boxes>} */
  const submitted = new Map();
  let timer = 0;

  const text = (/** @type {string} */ box) => unconfirmed[box] ?? inRoom()[box] ?? "";
  const store = () => stored.write(Object.keys(unconfirmed).length ? unconfirmed : null);
  const flushSoon = () => {
    timer ||= setTimeout(flush, EVERY_MS);
  };

  /** Sends the changed boxes now. */
  async function flush() {
    const boxes = unsent;
    clearTimeout(timer);
    [timer, unsent] = [0, {}];
    if (!Object.keys(boxes).length || (await sendBoxes(boxes))) return;
    for (const box in boxes) if (unconfirmed[box] === boxes[box]) delete unconfirmed[box];
    store();
  }

  /** Changes some boxes, and sends them soon. @param {Boxes} boxes an empty one is deleted */
  function set(boxes) {
    for (const box in boxes) {
      submitted.delete(box);
      if (boxes[box] !== text(box)) unconfirmed[box] = unsent[box] = boxes[box];
    }
    store();
    flushSoon();
  }

  // A tab that is closed, or put behind another, may run nothing after this.
  document.addEventListener("visibilitychange", flush);
  addEventListener("pagehide", flush);
  flushSoon();

  return {
    get: (/** @type {string} */ box) => (submitted.has(box) ? "" : text(box)),
    set,
    /**
     * Empties the boxes whose words have just been sent in a move. A refusal brings them back.
     * @param {Boxes} boxes
     * @param {Promise<boolean>} accepted
     */
    async clearSubmitted(boxes, accepted) {
      const sent = Object.keys(boxes).filter((box) => text(box) === boxes[box]);
      for (const box of sent) submitted.set(box, boxes);
      const isSaved = await accepted;
      for (const box of sent.filter((each) => submitted.get(each) === boxes)) {
        submitted.delete(box);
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

/** @typedef {ReturnType<typeof draftTexts>} DraftTexts */
