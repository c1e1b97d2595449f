// The page's side of the worker in which Python runs.

import { uniqueId } from "../ui/dom.js";
import { CANNOT_RUN, NOT_RUNNING, notFetched, SLOW } from "./error_messages.js";

const SLOW_MS = 20_000;

/** @typedef {{view?: any, refusal?: Objection | null, answer?: unknown}} Answered */

/**
 * Starts the worker, and returns the means to send it messages.
 * @param {Site} site
 * @param {string} root
 * @param {(share: number) => void} progress up to 1
 * @param {(sentence: string) => void} warn says what is wrong, or "" once nothing is
 */
export function pythonWorker({ runtime, worker: script }, root, progress, warn) {
  /** @type {Map<string, (reply: Answered) => void>} */
  const waiting = new Map();
  /** @type {Set<() => void>} */
  const watchers = new Set();
  let [arrived, started, broken, storing] = [0, false, false, ""];
  const wait = () => setTimeout(() => warn(SLOW), SLOW_MS);
  let slow = wait();
  const refused = { refusal: { text: NOT_RUNNING, cells: [] } };

  /** Gives up on the worker, and refuses every waiting message. @param {string} why */
  function stop(why) {
    if (!broken) warn(why);
    broken = true;
    clearTimeout(slow);
    for (const each of waiting.values()) each(refused);
  }

  const url = new URL(script, root).href;
  const worker = new Worker(url, { type: "module" });
  worker.postMessage({ runtime, root });
  worker.onerror = ({ message }) => stop(message ? CANNOT_RUN : notFetched(url));
  worker.onmessage = ({ data: { id, bytes, failed, warning, changed, failure, ...reply } }) => {
    if (failure) console.error(failure);
    if (failed || (failure && !started)) stop(failed ?? CANNOT_RUN);
    if (broken) return;
    started ||= Boolean(id);
    clearTimeout(slow);
    if (!started) slow = wait();
    storing = warning ?? storing;
    warn(storing);
    arrived += bytes ?? 0;
    if (bytes) progress(Math.min(1, arrived / runtime.bytes));
    if (changed) for (const each of watchers) each();
    waiting.get(id)?.(failure ? refused : reply);
    waiting.delete(id);
  };
  return {
    /**
     * Sends a message to Python, and resolves to its reply.
     * @param {object} screenRequest which one @param {object} message @returns {Promise<Answered>}
     */
    ask: (screenRequest, message) =>
      new Promise((resolve) => {
        if (broken) return resolve(refused);
        const id = uniqueId();
        waiting.set(id, resolve);
        // The same id, however often it is tried, so that it counts once.
        worker.postMessage({
          id,
          request: JSON.stringify({ screen: screenRequest, message: { id, ...message } }),
        });
      }),
    /** They are told when another tab has saved something. */
    watchers,
  };
}

/** @typedef {ReturnType<typeof pythonWorker>} Python */
