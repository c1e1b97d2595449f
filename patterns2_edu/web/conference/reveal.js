// A conference's reveal, for a device that has gone on to something else.

import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { storedValue } from "../ui/storage.js";
import { consensusBoard, endingSummary } from "./consensus.js";

/** The title of a conference's reveal, on every screen. */
export const REVEAL_TITLE = "The conference's pattern";
/**
 * Names one of a lesson's other patterns, to tell it from its conference's.
 * @param {number} part
 */
export const playedAlone = (part) => `Pattern ${part}, played alone`;

/**
 * Shows the reveal in a dialog. It opens once, and closes when the student or the class moves on.
 * @param {HTMLElement} over
 */
export function lateReveal(over) {
  /** @type {{close(): void} | null} */
  let open = null;
  return {
    /**
     * Opens the dialog for a reveal that this seat has not seen.
     * @param {JournalView | null | undefined} journal
     * @param {string} ownerKey
     * @param {LabView | null | undefined} inView the lab that the screen is showing
     */
    update(journal, ownerKey, inView) {
      if (!journal?.ending) return open?.close();
      const { conference, ending } = journal;
      /** @type {Stored<boolean>} */
      const seen = storedValue(`reveal ${ownerKey} ${conference}`);
      if (inView?.journal.conference === conference) seen.write(true);
      if (open || seen.read()) return;
      const consensus = consensusBoard();
      consensus.update(journal);
      open = dialog(
        over,
        { class: "p2-dialog p2-late-reveal", "aria-label": REVEAL_TITLE },
        (close) => [
          h("h3", { class: "p2-soft" }, REVEAL_TITLE),
          consensus.el,
          ...endingSummary(ending),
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
