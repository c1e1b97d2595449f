// Saves a lesson as it is written. Until the server has it, this browser keeps it, and tries again.

import { kept } from "../../ui/storage.js";

const PAUSE_MS = 700;
const RETRY_MS = 3000;

/**
 * @param {Send} send
 * @param {LessonDraft} first
 * @param {(news: string) => void} told whenever what is saved, or why it is not, has changed
 */
export function saving(send, first, told) {
  /** @returns {Slot<{table: LessonDraft["table"], version: string}>} */
  const shelf = () => kept(`lesson draft ${saved.name}`, { lasting: true });
  let saved = first;
  const left = shelf().read();
  let { table, version } = left ?? first;
  let [dirty, timer] = [Boolean(left), 0];
  let latest = Promise.resolve(true);

  async function save() {
    if (!dirty) return true;
    dirty = false;
    const [before, mine] = [saved, shelf()];
    const answered = (/** @type {LessonDraft} */ next) => {
      [saved, version] = [next, next.version];
    };
    const refusal = await send({ type: "save lesson", name: saved.name, version, table, answered });
    dirty ||= Boolean(refusal);
    mine.write(null);
    if (dirty) later(refusal ? RETRY_MS : PAUSE_MS);
    const forked =
      "This lesson was changed in another window too. Both are kept, under My lessons.";
    if (refusal) told(`Not saved yet. ${refusal.text}`);
    else told(saved.name !== before.name ? forked : dirty ? "…" : "Saved.");
    return !refusal;
  }

  /** Resolves to whether all is saved. */
  function flush() {
    clearTimeout(timer);
    latest = latest.then(save);
    return latest;
  }

  /** @param {number} ms */
  function later(ms) {
    shelf().write({ table, version });
    clearTimeout(timer);
    timer = setTimeout(flush, ms);
  }
  if (dirty) later(0);

  return {
    flush,
    saved: () => saved,
    table: () => table,
    /** @param {LessonDraft["table"]} [next] in place of the table that has been changed where it is */
    changed(next = table) {
      [table, dirty] = [next, true];
      later(PAUSE_MS);
      told("…");
    },
    stop: () => clearTimeout(timer),
  };
}
