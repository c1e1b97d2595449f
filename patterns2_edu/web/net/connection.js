// A page's connection to the class server: plain requests, one of which waits there for news.

import { uniqueId } from "../ui/dom.js";
import { DRAFT_MESSAGES } from "../ui/draft_texts.js";
import { journalQuery, restorePapers } from "./journal_updates.js";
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
 * Makes one request, a POST if there is a message. It never throws.
 * @param {string} path
 * @param {{message?: Action, key?: string, patience?: number, abort?: AbortController}} [options]
 * @returns {Promise<{refusal: Objection | null, stamp?: string, conference?: any, [field: string]: any}>}
 */
export async function request(path, options = {}) {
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
      keepalive: DRAFT_MESSAGES.includes(message?.type ?? ""), // it may be sent as the tab closes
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

/**
 * Follows a room by long polling, and passes each new reply to `show`.
 * @param {string} path @param {string} key @param {(reply: any) => void} show
 */
export function connect(path, key, show) {
  /** @type {Reply & import("./journal_updates.js").WithJournal} */
  let latest = {};
  /** @type {Objection | null} */
  let trouble = null;
  let query = "";
  let open = true;
  let poll = new AbortController();

  /**
   * Shows a reply, unless it is out of date.
   * @param {string} asked @param {Awaited<ReturnType<typeof request>>} reply
   */
  function take(asked, reply) {
    if (!open || asked !== query) return;
    if (!reply.refusal && isOlder(reply, latest)) trouble = latest.closed ?? null;
    else if (!reply.refusal && !restorePapers(reply, latest)) return pollNow();
    else if (!reply.refusal) [latest, trouble] = [reply, reply.closed ?? null];
    // The server ends with its last room, and "closed" says more than "nothing answers".
    else if (trouble?.status !== 404 || reply.refusal.status) trouble = reply.refusal;
    else return;
    show({ ...latest, trouble });
  }

  async function pollForever() {
    let fresh = true;
    while (open) {
      poll = new AbortController();
      // A browser allows six connections to a server, so tabs out of sight do not hold one.
      const waits = !fresh && !trouble && !document.hidden;
      const [asked, after] = [query, waits ? `&after=${latest.stamp}` : ""];
      const patience = ANSWER_MS + (waits ? HOLD_MS : 0);
      const reply = await request(`${path}?${asked}${after}${journalQuery(latest)}`, {
        key,
        patience,
        abort: poll,
      });
      fresh = poll.signal.reason === "again";
      if (!fresh) take(asked, reply);
      if (!fresh && (trouble || document.hidden)) await sleep(trouble ? RECONNECT_MS : HIDDEN_MS);
    }
  }

  /** Waits, until the time is up or a fresh poll is asked for. @param {number} ms */
  function sleep(ms) {
    poll = new AbortController();
    return new Promise((resolve) => {
      setTimeout(resolve, ms);
      poll.signal.addEventListener("abort", resolve);
    });
  }

  const pollNow = () => poll.abort("again");
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, pollNow);
  document.addEventListener("visibilitychange", pollNow);
  pollForever();

  return {
    /** Sends one message, and resolves to its refusal or null. @param {Action} message */
    async deliver(message) {
      if (message.type === "look")
        query = `wall=${message.wall ? 1 : ""}&seat=${message.seat ?? ""}&find=${encodeURIComponent(`${message.find ?? ""}`)}`;
      if (message.type === "look" || message.type === "refresh") {
        pollNow();
        return null;
      }
      const asked = query;
      const patience = SLOW.includes(message.type) ? THINKING_MS : ANSWER_MS;
      const reply = await request(`${path}?${asked}${journalQuery(latest)}`, {
        key,
        message,
        patience,
      });
      if (reply.answer) message.answered?.(reply.answer);
      if (!reply.refusal || [0, 404].includes(reply.refusal.status ?? 0)) take(asked, reply);
      if (reply.refusal?.status === 0) pollNow();
      return reply.refusal;
    },
    close() {
      open = false;
      pollNow();
    },
  };
}

/**
 * Returns the header without which a JupyterHub's login cookie does not count.
 * @returns {Record<string, string>}
 */
function xsrf() {
  const token = document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];
  return token ? { "X-XSRFToken": token } : {};
}

/**
 * Returns whether a reply is older than another, since replies can overtake each other.
 * @param {any} reply @param {Reply} other
 */
function isOlder(reply, other) {
  const [run, count] = String(reply.stamp).split(".");
  const [otherRun, otherCount] = String(other.stamp).split(".");
  return run === otherRun && Number(count) < Number(otherCount);
}
