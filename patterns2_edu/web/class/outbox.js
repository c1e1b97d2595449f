// Sends actions one at a time and in order. One that cannot get through waits here, with its id.

import { uniqueId } from "../dom.js";

const RETRY_MS = 1000;
/** No answer, room closed, paused, too fast, a proxy with no server behind it, and disk full. */
const FOR_NOW = [0, 404, 423, 429, 502, 503, 504, 507];

/**
 * @param {Send} deliver
 * @param {object} options
 * @param {boolean} options.retries otherwise every refusal is final
 * @param {(refusal: Refusal | null) => void} options.held told why an action is waiting
 * @param {Slot<Action[]>} [options.shelf] keeps waiting actions through a reload
 */
export function outbox(deliver, { retries, held, shelf }) {
  /** @type {{action: Action, done: (refusal: Refusal | null) => void}[]} */
  const queue = (shelf?.read() ?? []).map((action) => ({ action, done() {} }));
  let open = true;
  /** @type {Promise<Refusal | null>} */
  let latest = Promise.resolve(null);
  const save = () => shelf?.write(queue.length ? queue.map(({ action }) => action) : null);

  async function drain() {
    while (open && queue.length) {
      const refusal = await deliver(queue[0].action);
      const waits = retries && FOR_NOW.includes(refusal?.status ?? -1);
      held(waits ? refusal : null);
      if (waits) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else {
        const sent = queue.shift();
        save();
        sent?.done(refusal);
      }
    }
  }
  if (queue.length) queueMicrotask(drain);

  return {
    /** @param {Action} action */
    send(action) {
      latest = new Promise((done) => {
        queue.push({ action: { ...action, id: uniqueId() }, done });
        save();
        if (queue.length === 1) drain();
      });
      return latest;
    },
    /** Once all that was sent before has been answered. */
    settled: () => latest,
    close() {
      open = false;
    },
  };
}
