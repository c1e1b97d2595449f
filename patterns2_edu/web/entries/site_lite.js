// What JupyterLite's kernel loads in place of Pyodide, so that it has the player's saved games.
//
// A cell cannot wait for the database, so its moves are stored just after they are made.

import { inTurn } from "../site/file_sync.js";
import { startPython } from "../site/runtime.js";

const EVERY_MS = 100;
const RETRY_MS = 3000;

/** To `site_lab.js`. JupyterLite ignores it. @param {object} news */
const tell = (news) => self.postMessage({ patterns2: news });

/** @param {Runtime} runtime @param {string} root @param {Record<string, any>} options */
export async function start(runtime, root, options) {
  const { python, kept } = await startPython(runtime, root, options, tell);
  /** @type {any} */ (self).download = (/** @type {string} */ path) =>
    tell({ file: new File([python.FS.readFile(path)], path.replace(/.*\//, "")) });
  const queue = inTurn();
  async function store() {
    setTimeout(() => queue(store), kept.isFailing() ? RETRY_MS : EVERY_MS);
    if (kept.isFailing()) await kept.pull();
    if (!(await kept.push())) await kept.pull();
  }
  queue(store);
  kept.whenAnotherTabSaves(() => queue(kept.pull));
  tell({ started: true });
  return python;
}
