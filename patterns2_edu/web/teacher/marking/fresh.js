// Keeps the answer to a costly question up to date, without asking again at every move of a class.

import { isWorthARetry } from "../../net/outbox.js";

const SHORTEST_REST_MS = 3000;
const LONGEST_REST_MS = 60_000;
/** The rest after an answer is this many times as long as the answer took. */
const REST_FACTOR = 10;

/**
 * Asks a question, and resolves to its answer or rejects with its refusal.
 * @template Answer @param {Send} send @param {Action} question @returns {Promise<Answer>}
 */
export const answerTo = (send, question) =>
  new Promise((answered, refused) => {
    send({ ...question, answered }).then((refusal) => refusal && refused(refusal));
  });

/**
 * Makes a follower, which does nothing until it is started.
 * @template {{version: number}} Answer
 * @param {() => Promise<Answer>} ask
 * @param {{answered(answer: Answer): void, refused(why: Objection, isFinal: boolean): void}} tell
 */
export function keptFresh(ask, tell) {
  let [heard, shown, timer, turn] = [0, -1, 0, 0];
  let isIdle = false;

  async function start() {
    stop();
    const [mine, began] = [turn, performance.now()];
    const [result] = await Promise.allSettled([ask()]);
    if (mine !== turn) return;
    const rest = Math.max(SHORTEST_REST_MS, REST_FACTOR * (performance.now() - began));
    const isAnswered = result.status === "fulfilled";
    shown = isAnswered ? result.value.version : -1;
    timer = setTimeout(wake, isAnswered ? Math.min(rest, LONGEST_REST_MS) : SHORTEST_REST_MS);
    if (isAnswered) tell.answered(result.value);
    else tell.refused(result.reason, !isWorthARetry(result.reason));
  }

  function wake() {
    isIdle = true;
    if (heard === shown) return;
    if (!document.hidden) return void start();
    isIdle = false;
    timer = setTimeout(wake, SHORTEST_REST_MS);
  }

  function stop() {
    clearTimeout(timer);
    isIdle = false;
    turn++;
  }

  return {
    /** Asks at once, and then again whenever the room has changed and the rest is over. */
    start,
    stop,
    /** Takes in the room's latest version. @param {MarkingNews} news */
    hear({ version }) {
      heard = version;
      if (isIdle) wake();
    },
  };
}
