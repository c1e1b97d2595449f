// Sends actions one at a time and in order. One that cannot get through waits here, with its id.
//
// Each says which revision of the work was on the screen when it was made. The room refuses one
// that would undo what another device has done since, and the student is asked which to keep.

import { uniqueId } from "../ui/dom.js";

const RETRY_MS = 1000;
/** Worth a retry: no answer, logged out (twice), closed, paused, too fast, no server, disk full. */
const RETRY_STATUSES = [0, 401, 403, 404, 423, 429, 502, 503, 504, 507];

/** Returns whether a refused action may be accepted later. @param {Objection} refusal */
export const isWorthARetry = (refusal) => RETRY_STATUSES.includes(refusal.status ?? 0);

/**
 * Wraps an action with a promise of its answer.
 * @param {Action} action @param {boolean} [late] whether it has had to wait
 */
function queued(action, late) {
  /** @type {(refusal: Objection | null) => void} */
  let done = () => {};
  /** @type {Promise<Objection | null>} */
  const answered = new Promise((resolve) => {
    done = resolve;
  });
  return { action, late, answered, done };
}

/**
 * Makes the queue, and starts on any actions that were stored before a reload.
 * @param {Send} deliver
 * @param {object} options
 * @param {boolean} options.retries otherwise every refusal is final
 * @param {(refusal: Objection | null) => void} options.onWaiting told why an action is waiting
 * @param {(refusal: Objection) => void} options.onLost told when a late one is refused: its screen may have gone
 * @param {() => Promise<boolean>} options.overrule asks whether these moves go over the newer work
 * @param {Stored<Action[]>} [options.stored] keeps waiting actions through a reload
 */
export function outbox(deliver, { retries, onWaiting, onLost, overrule, stored }) {
  const queue = (stored?.read() ?? []).map((action) => queued(action, true));
  const device = queue[0]?.action.device ?? uniqueId();
  let open = true;
  let latest = queue[queue.length - 1]?.answered ?? Promise.resolve(null);
  const waiting = () => queue.map(({ action }) => action);
  const save = () => stored?.write(queue.length ? waiting() : null);

  /** Sends the queue's first action until it is answered, and then the next. */
  async function drain() {
    /** The student is asked once for all that has been waiting. @type {boolean | undefined} */
    let overrules;
    while (open && queue.length) {
      const refusal = await deliver(queue[0].action);
      if (!open) return;
      const waits = retries && refusal?.status !== undefined && isWorthARetry(refusal);
      const overtaken = refusal?.code === "overtaken";
      onWaiting(waits ? refusal : null);
      for (const each of waits ? queue : []) each.late = true;
      if (overtaken) overrules ??= await overrule();
      if (waits) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else if (overtaken && overrules) queue[0].action.seen = null;
      else {
        const sent = queue.shift();
        save();
        if (refusal && !overtaken && (sent?.late || refusal.code === "ended")) onLost(refusal);
        sent?.done(overtaken ? null : refusal);
      }
    }
  }
  if (queue.length) queueMicrotask(drain);

  return {
    /**
     * Queues an action, and resolves to its refusal or null.
     * @param {Action} action @param {number} [seen]
     */
    send(action, seen) {
      const next = queued({ ...action, id: uniqueId(), device, seen }, queue[0]?.late);
      latest = next.answered;
      queue.push(next);
      save();
      if (queue.length === 1) drain();
      return latest;
    },
    waiting,
    /** Returns the actions that are still waiting. @returns {Unsent[]} */
    unsent: () => [...queue],
    /** Resolves once all that was sent before has been answered. */
    settled: () => latest,
    close() {
      open = false;
    },
  };
}
