// What JupyterLite's kernel loads in place of Pyodide, so that it has the player's saved games.
//
// A cell cannot wait for the database, so its moves are stored just after they are made.

import { taskQueue } from "../site/file_sync.js";
import { startPython } from "../site/runtime.js";

const EVERY_MS = 100;
const RETRY_MS = 3000;

/** Posts a message to `site_lab.js`. JupyterLite ignores it. @param {object} news */
const postToPage = (news) => self.postMessage({ patterns2: news });

/**
 * Starts Python, and keeps its saved games in step with the browser's database.
 * @param {Runtime} runtime @param {string} root @param {Record<string, any>} options
 */
export async function start(runtime, root, options) {
  const { python, savedFiles } = await startPython(runtime, root, options, postToPage);
  /** @type {any} */ (self).download = (/** @type {string} */ path) =>
    postToPage({ file: new File([python.FS.readFile(path)], path.replace(/.*\//, "")) });
  const queue = taskQueue();
  async function store() {
    setTimeout(() => queue(store), savedFiles.isFailing() ? RETRY_MS : EVERY_MS);
    if (savedFiles.isFailing()) await savedFiles.pull();
    if (!(await savedFiles.push())) await savedFiles.pull();
  }
  queue(store);
  savedFiles.whenAnotherTabSaves(() => queue(savedFiles.pull));
  postToPage({ started: true });
  return python;
}
