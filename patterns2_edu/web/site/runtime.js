// Starts Pyodide from the site's own files, for the player's worker and for JupyterLite's.

import { CANNOT_RUN, notFetched } from "./error_messages.js";
import { fileSync } from "./file_sync.js";
import { fetchPacked } from "./packed.js";

/**
 * What a worker has to say to its page.
 * @typedef {object} News
 * @property {number} [bytes] so many more have been downloaded
 * @property {string} [failed] why Python could not start
 * @property {string} [warning] what is wrong with storing, or "" once nothing is
 */

/**
 * Loads Pyodide and the saved games, and returns both.
 * @param {Runtime} runtime what the build knows
 * @param {string} root the site's address
 * @param {Record<string, any>} options for Pyodide
 * @param {(news: News) => void} report
 */
export async function startPython({ folder, lock, home }, root, options, report) {
  const base = new URL(folder, root).href;
  /** Ends the wait with a sentence for the user. @type {(sentence: string) => void} */
  let fail = () => {};
  // Pyodide only logs a failed download or a refusal to run WebAssembly, and then waits for ever.
  const failure = new Promise((_, reject) => {
    fail = reject;
  });
  const isPacked = (/** @type {string} */ url) =>
    url.startsWith(base) || (url.startsWith(root) && /\.(whl|json)$/.test(url));
  fetchPacked(isPacked, fail, (bytes) => report({ bytes }));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) =>
    instantiate(await response, imports).catch((error) => {
      fail(CANNOT_RUN);
      throw error;
    });
  const script = (/** @type {string} */ name) =>
    import(base + name).catch((error) =>
      Promise.reject(error instanceof SyntaxError ? error : notFetched(base + name)),
    );

  async function load() {
    const [loader, core] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map(script));
    return loader.loadPyodide({
      ...options,
      indexURL: base,
      lockFileURL: base + lock,
      createPyodideModule: core.default,
      env: { ...options.env, PATTERNS2_HOME: home },
    });
  }

  const python = await Promise.race([load(), failure]).catch((why) => {
    report({ failed: typeof why === "string" ? why : CANNOT_RUN });
    throw new Error(String(why));
  });
  const savedFiles = fileSync(python.FS, root, home, (warning) => report({ warning }));
  await savedFiles.pull();
  return { python, savedFiles };
}
