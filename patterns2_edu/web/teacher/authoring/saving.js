// Saves a lesson as it is written. Until the server has it, this browser keeps it, and tries again.

import { storedValue } from "../../ui/storage.js";

const PAUSE_MS = 700;
const RETRY_MS = 3000;

/**
 * Makes the saver for a draft, starting from any unsaved changes that this browser kept.
 * @param {Send} send
 * @param {LessonDraft} first
 * @param {(news: string) => void} onStatus whenever what is saved, or why it is not, has changed
 */
export function lessonSaver(send, first, onStatus) {
  /**
   * Returns the browser's copy of the unsaved draft.
   * @returns {Stored<{table: LessonDraft["table"], version: string}>}
   */
  const stored = () => storedValue(`lesson draft ${saved.name}`, { lasting: true });
  let saved = first;
  const unsaved = stored().read();
  let { table, version } = unsaved ?? first;
  let [dirty, timer] = [Boolean(unsaved), 0];
  let latest = Promise.resolve(true);

  async function save() {
    if (!dirty) return true;
    dirty = false;
    const [before, mine] = [saved, stored()];
    const answered = (/** @type {LessonDraft} */ next) => {
      [saved, version] = [next, next.version];
    };
    const refusal = await send({ type: "save lesson", name: saved.name, version, table, answered });
    dirty ||= Boolean(refusal);
    mine.write(null);
    if (dirty) saveAfter(refusal ? RETRY_MS : PAUSE_MS);
    const forked =
      "This lesson was changed in another window too. Both are kept, under My lessons.";
    if (refusal) onStatus(`Not saved yet. ${refusal.text}`);
    else onStatus(saved.name !== before.name ? forked : dirty ? "…" : "Saved.");
    return !refusal;
  }

  /** Saves now, and resolves to whether all is saved. */
  function flush() {
    clearTimeout(timer);
    latest = latest.then(save);
    return latest;
  }

  /** Stores the draft in the browser, and schedules a save. @param {number} ms */
  function saveAfter(ms) {
    stored().write({ table, version });
    clearTimeout(timer);
    timer = setTimeout(flush, ms);
  }
  if (dirty) saveAfter(0);

  return {
    flush,
    saved: () => saved,
    table: () => table,
    /**
     * Notes that the lesson has changed.
     * @param {LessonDraft["table"]} [next] in place of the table that has been changed where it is
     */
    changed(next = table) {
      [table, dirty] = [next, true];
      saveAfter(PAUSE_MS);
      onStatus("…");
    },
    stop: () => clearTimeout(timer),
  };
}
