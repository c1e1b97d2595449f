// A student's or visitor's page: finds the room, takes or restores a seat, and remembers its token.
// In a notebook, network/client/seat.py does this.

import { resetWhenIdle } from "../drop_in/kiosk.js";
import { visitorScreen } from "../drop_in/visitor.js";
import { screensOf } from "../modes.js";
import { connect, ROOT, request } from "../net/connection.js";
import { remote } from "../net/remote.js";
import { byRoomKind } from "../net/room_kind.js";
import { fill, uniqueId } from "../ui/dom.js";
import { removeStored, storedValue } from "../ui/storage.js";
import { seatToken } from "./seat_token.js";
import { studentScreen } from "./student.js";

const RETRY_MS = 3000;

/**
 * Shows the join form or the seat, as need be. A `kiosk` keeps a seat only while it is in use.
 * @param {HTMLElement} root @param {string} code @param {boolean} kiosk
 */
export function joinFlow(root, code, kiosk) {
  /** @type {Stored<string>} */
  const token = kiosk ? storedValue(`kiosk ${code}`) : seatToken(code);
  /**
   * If a kiosk's tab was closed in mid-visit, the next offers to carry on.
   * @type {Stored<{name: string, key: string}>}
   */
  const lastVisit = storedValue(`visit ${code}`, { lasting: true });
  let cardCode = location.hash.slice(1).replace(/\W/g, "");
  if (cardCode) history.replaceState(history.state, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  /** @type {ReturnType<typeof remote> | undefined} */
  let screen;

  /** Replaces the screen on the page. @param {ReturnType<typeof remote>} next */
  function show(next) {
    screen?.destroy();
    screen = next;
    next.update({});
    fill(root, next.el);
    return next;
  }

  /** Connects to the seat that this token opens, and shows it. @param {string} key */
  function openSeat(key) {
    token.write(key);
    let scene = "";
    let cutOff = false;
    /**
     * Gives up the seat on this device, and goes back to the join form.
     * @param {Objection} [erased]
     */
    const leave = (erased) => {
      unwatch?.();
      connection.close();
      token.write(null);
      if (lastVisit.read()?.key === key) lastVisit.write(null);
      showJoinForm(erased);
      if (erased || kiosk) removeStored(key);
      return null;
    };
    const unwatch = kiosk ? resetWhenIdle(root, leave, () => cutOff) : null;
    const connection = connect(`${code}/seat`, key, (reply) => {
      if (["no seat", "erased"].includes(reply.trouble?.code)) return leave(reply.trouble);
      cutOff = Boolean(reply.trouble);
      seat.update(reply);
      if (!reply.view) return;
      const { name, stage, sheet, paused } = reply.view;
      if (kiosk && !scene) lastVisit.write({ name, key });
      document.title = `${name} · Patterns II`;
      const phase = screensOf(reply.view).student?.phase?.(reply.view);
      const now = [stage, sheet?.round, !sheet?.reveal, phase, paused].join();
      const shown = reply.lesson?.in_front ? `lesson ${reply.lesson.player.step.lesson}` : now;
      if (shown !== scene) scrollTo(0, 0); // what is new starts at the top
      scene = shown;
    });
    /** Sends an action to the room, except for leaving, which happens here. @type {Send} */
    const deliver = async (action) =>
      action.type === "leave" ? leave() : connection.deliver(action);
    const stored = storedValue(`outbox ${key}`, { lasting: true });
    const make = byRoomKind(
      (send) => studentScreen(send, key),
      (send) => visitorScreen(send, key),
    );
    const seat = show(remote("student", make, deliver, stored));
  }

  /**
   * Shows the join form, and keeps it up to date until a seat is taken.
   * @param {Objection} [erased] why the last seat was lost
   */
  async function showJoinForm(erased) {
    document.title = "Patterns II";
    const visit = kiosk ? lastVisit.read() : null;
    // Asking twice with one token takes one seat, so a lost answer does not make a second Sam.
    const fresh = uniqueId() + uniqueId().slice(2, 20);
    /** Carries out what the join form asks for. @param {Action} action */
    async function deliver({ type, ...fields }) {
      if (type === "find") return goToRoom(fields.text);
      if (type === "carry on" && visit) {
        openSeat(visit.key);
        return null;
      }
      const reply = await request(code, {
        message: { type, ...fields, token: fresh, keep: !kiosk },
      });
      if (!reply.refusal && screen === form) openSeat(reply.token);
      return reply.refusal;
    }
    const form = show(remote("student", byRoomKind(studentScreen, visitorScreen), deliver));
    if (erased?.code === "erased") return form.update({ trouble: erased });
    /** The names on offer stay still while a visitor chooses. @type {string[] | undefined} */
    let offered;
    while (screen === form) {
      const roomInfo = code ? await request(code) : { refusal: null };
      const { name = null, event, aliases, user, listed, refusal } = roomInfo;
      // A JupyterHub says who the student is, and a seat card's QR code has the seat code.
      const known = user
        ? { type: "new seat", name: user }
        : cardCode && { type: "old seat", code: cardCode };
      const joinRefusal = known && !refusal ? await deliver(known) : null;
      if (!refusal) cardCode = "";
      if (screen !== form) return;
      if (aliases && !(aliases.length && offered?.length)) offered = aliases;
      const wrong = refusal?.status === 404;
      const why = refusal ?? joinRefusal;
      const trouble = why && { ...why, status: -1 };
      const entrance = {
        room: name,
        asks: "code",
        known: visit ? [visit.name] : [],
        aliases: offered,
        listed,
        notice: erased?.text,
      };
      form.update(refusal && !wrong ? { trouble } : { entrance, event, trouble });
      if (!refusal && !aliases) return; // an event may close, or open again
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  const known = token.read();
  if (known && !cardCode) openSeat(known);
  else showJoinForm();
}

/** Goes to a room's own page, so that a reload stays there. @param {unknown} text */
async function goToRoom(text) {
  const last = String(text ?? "")
    .normalize("NFKC")
    .trim()
    .replace(/\/+$/, "")
    .split("/")
    .pop();
  const code = (last ?? "").toUpperCase().replace(/[^A-Z0-9]/g, "");
  const { refusal } = text ? await request(code.slice(0, 20) || "0") : { refusal: null };
  if (!refusal) location.assign(new URL(code, ROOT));
  return refusal;
}
