// The player's worker. Python answers each message, and the reply waits until that is stored.

import { result, transact } from "../site/database.js";
import { taskQueue } from "../site/file_sync.js";
import { startPython } from "../site/runtime.js";

const MAX_TRIES = 8;
const IDLE_MS = 1500;
const RETRY_MS = 3000;
const BUSY = "Another tab is busy with this game, so that has not happened. Try it again.";
const NOT_FETCHED =
  "That needs a part that this device has not fetched yet. Go online, and try again.";

const queue = taskQueue();

/** Answers the page's messages, one at a time. */
export function start() {
  /** @type {ReturnType<typeof boot>} */
  let started;
  self.onmessage = ({ data }) => {
    if (data.runtime) started = boot(data.runtime, data.root);
    else
      queue(async () => {
        try {
          self.postMessage({ id: data.id, ...(await (await started)(data.request)) });
        } catch (error) {
          self.postMessage({ id: data.id, failure: String(error) });
        }
      });
  };
}

/**
 * Starts Python, and returns the function that answers one request.
 * @param {Runtime} runtime @param {string} root
 */
async function boot(runtime, root) {
  const options = { packages: ["patterns2-edu"] };
  const { python, savedFiles } = await startPython(runtime, root, options, (it) =>
    self.postMessage(it),
  );
  const bytecode = python.pyimport("patterns2_edu.site.inside.bytecode");
  const earlier = transact(root, ({ cache }) => result(cache.get(runtime.lock)));
  bytecode.reuse(await earlier.catch(() => undefined));
  const player = python.pyimport("patterns2_edu.site.inside.player");
  savedFiles.whenAnotherTabSaves(() => self.postMessage({ changed: true }));
  let idle = 0;

  function keepBytecode() {
    const made = bytecode.if_grown()?.toJs();
    if (!made) return;
    transact(root, async ({ cache }) => {
      for (const key of await result(cache.getAllKeys())) if (key !== "birth") cache.delete(key);
      cache.put(made, runtime.lock);
    }).catch(() => {}); // the next start is only slower
  }

  async function pull() {
    if (!(await savedFiles.pull())) return;
    player.forget();
    self.postMessage({ changed: true });
  }

  const storeAgain = () => savedFiles.isFailing() && queue(() => pull().then(savedFiles.push));
  setInterval(storeAgain, RETRY_MS);

  return async (/** @type {string} */ request) => {
    clearTimeout(idle);
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      await pull();
      const undo = savedFiles.mark();
      const { needs, ...reply } = JSON.parse(player.answer(request));
      if (!needs && (await savedFiles.push())) {
        idle = setTimeout(keepBytecode, IDLE_MS);
        return reply;
      }
      if (undo()) player.forget();
      if (!needs) continue;
      await python.loadPackage(needs, { messageCallback() {} });
      if (!python.loadedPackages[needs]) return { refusal: { text: NOT_FETCHED, cells: [] } };
    }
    return { refusal: { text: BUSY, cells: [] } };
  };
}
