// A conference's reveal, for a device that has gone on to something else.

import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { kept } from "../ui/storage.js";
import { consensusBoard, theEnd } from "./consensus.js";

export const REVEAL = "The conference's pattern";
/** Tells one of a lesson's other patterns from its conference's. @param {number} part */
export const playedAlone = (part) => `Pattern ${part}, played alone`;

/** It opens once, and closes when she or the class moves on. @param {HTMLElement} over */
export function lateReveal(over) {
  /** @type {{close(): void} | null} */
  let open = null;
  return {
    /** @param {JournalView | null | undefined} journal @param {string} whose @param {LabView | null | undefined} inView the lab that her screen is showing */
    update(journal, whose, inView) {
      if (!journal?.ending) return open?.close();
      const { conference, ending } = journal;
      /** @type {Slot<boolean>} */
      const seen = kept(`reveal ${whose} ${conference}`);
      if (inView?.journal.conference === conference) seen.write(true);
      if (open || seen.read()) return;
      const belief = consensusBoard();
      belief.update(journal);
      open = dialog(
        over,
        { class: "p2-dialog p2-one-paper", "aria-label": REVEAL },
        (close) => [
          h("h3", { class: "p2-title" }, REVEAL),
          belief.el,
          ...theEnd(ending),
          button("Close", close, { primary: true }),
        ],
        () => {
          open = null;
          seen.write(true);
        },
      );
    },
  };
}
