// A page's connection to the class server: plain requests, one of which waits there for news.

import { uniqueId } from "../ui/dom.js";
import { JOTS } from "../ui/draft_texts.js";
import { completed, editionOf } from "./journal_updates.js";
import { SLOW } from "./messages.js";

const TAB = uniqueId();
const ANSWER_MS = 6000;
const HOLD_MS = 15_000;
const THINKING_MS = 90_000;
const RECONNECT_MS = 1500;
const HIDDEN_MS = 4000;

/** Where the server is, under whatever prefix. This script is at static/page.js. */
export const ROOT = new URL("..", import.meta.url);
const VERSION = new URL(import.meta.url).search.slice(1);

/**
 * One request, a POST if there is a message. It never throws.
 * @param {string} path
 * @param {{message?: Action, key?: string, patience?: number, abort?: AbortController}} [options]
 * @returns {Promise<{refusal: Objection | null, stamp?: string, conference?: any, [field: string]: any}>}
 */
export async function call(path, options = {}) {
  const { message, key = "", patience = ANSWER_MS, abort = new AbortController() } = options;
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const response = await fetch(new URL(`api/rooms/${path}`, ROOT), {
      method: message ? "POST" : "GET",
      body: message && JSON.stringify(message),
      headers: {
        "Patterns-Key": key,
        "Patterns-Tab": TAB,
        "Patterns-Page": VERSION,
        "Content-Type": "application/json",
        ...xsrf(),
      },
      signal: abort.signal,
      keepalive: JOTS.includes(message?.type ?? ""), // it may be sent as the tab closes
    });
    const reply = await response.json();
    if (reply.refusal !== undefined) return reply;
  } catch {
    // A dead network, a timeout and a sign-in page in our place all mean the same here.
  } finally {
    clearTimeout(timer);
  }
  const text = "The teacher's computer does not answer. Check the Wi-Fi, then try again.";
  return { refusal: { text, cells: [], status: 0 } };
}

/** @param {string} path @param {string} key @param {(reply: any) => void} show */
export function connect(path, key, show) {
  /** @type {Reply & import("./journal_updates.js").WithJournal} */
  let latest = {};
  /** @type {Objection | null} */
  let trouble = null;
  let query = "";
  let open = true;
  let poll = new AbortController();

  /** @param {string} asked @param {Awaited<ReturnType<typeof call>>} reply */
  function take(asked, reply) {
    if (!open || asked !== query) return;
    if (!reply.refusal && isOlder(reply, latest)) trouble = latest.closed ?? null;
    else if (!reply.refusal && !completed(reply, latest)) return again();
    else if (!reply.refusal) [latest, trouble] = [reply, reply.closed ?? null];
    // The server ends with its last room, and "closed" says more than "nothing answers".
    else if (trouble?.status !== 404 || reply.refusal.status) trouble = reply.refusal;
    else return;
    show({ ...latest, trouble });
  }

  async function follow() {
    let fresh = true;
    while (open) {
      poll = new AbortController();
      // A browser allows six connections to a server, so tabs out of sight do not hold one.
      const waits = !fresh && !trouble && !document.hidden;
      const [asked, after] = [query, waits ? `&after=${latest.stamp}` : ""];
      const patience = ANSWER_MS + (waits ? HOLD_MS : 0);
      const reply = await call(`${path}?${asked}${after}${editionOf(latest)}`, {
        key,
        patience,
        abort: poll,
      });
      fresh = poll.signal.reason === "again";
      if (!fresh) take(asked, reply);
      if (!fresh && (trouble || document.hidden)) await rest(trouble ? RECONNECT_MS : HIDDEN_MS);
    }
  }

  /** @param {number} ms */
  function rest(ms) {
    poll = new AbortController();
    return new Promise((resolve) => {
      setTimeout(resolve, ms);
      poll.signal.addEventListener("abort", resolve);
    });
  }

  const again = () => poll.abort("again");
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, again);
  document.addEventListener("visibilitychange", again);
  follow();

  return {
    /** @param {Action} message */
    async deliver(message) {
      if (message.type === "look")
        query = `wall=${message.wall ? 1 : ""}&seat=${message.seat ?? ""}&find=${encodeURIComponent(`${message.find ?? ""}`)}`;
      if (message.type === "look" || message.type === "refresh") {
        again();
        return null;
      }
      const asked = query;
      const patience = SLOW.includes(message.type) ? THINKING_MS : ANSWER_MS;
      const reply = await call(`${path}?${asked}${editionOf(latest)}`, { key, message, patience });
      if (reply.answer) message.answered?.(reply.answer);
      if (!reply.refusal || [0, 404].includes(reply.refusal.status ?? 0)) take(asked, reply);
      if (reply.refusal?.status === 0) again();
      return reply.refusal;
    },
    close() {
      open = false;
      again();
    },
  };
}

/** A JupyterHub's login cookie counts only with this. @returns {Record<string, string>} */
function xsrf() {
  const token = document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];
  return token ? { "X-XSRFToken": token } : {};
}

/** Replies can overtake each other. @param {any} reply @param {Reply} other */
function isOlder(reply, other) {
  const [run, count] = String(reply.stamp).split(".");
  const [otherRun, otherCount] = String(other.stamp).split(".");
  return run === otherRun && Number(count) < Number(otherCount);
}
