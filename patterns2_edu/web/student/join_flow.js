// A student's or visitor's page: finds the room, takes or restores a seat, and remembers its token.
// In a notebook, network/client/seat.py does this.

import { resetWhenIdle } from "../drop_in/kiosk.js";
import { visitor } from "../drop_in/visitor.js";
import { call, connect, ROOT } from "../net/connection.js";
import { remote } from "../net/remote.js";
import { either } from "../net/room_kind.js";
import { fill, uniqueId } from "../ui/dom.js";
import { forget, kept } from "../ui/storage.js";
import { ownKey } from "./seat_token.js";
import { student } from "./student.js";

const RETRY_MS = 3000;

/** A `kiosk` keeps a seat only while it is in use. @param {HTMLElement} root @param {string} code @param {boolean} kiosk */
export function doorway(root, code, kiosk) {
  /** @type {Slot<string>} */
  const token = kiosk ? kept(`kiosk ${code}`) : ownKey(code);
  /** If a kiosk's tab was closed in mid-visit, the next offers to carry on. @type {Slot<{name: string, key: string}>} */
  const lastVisit = kept(`visit ${code}`, { lasting: true });
  let card = location.hash.slice(1).replace(/\W/g, "");
  if (card) history.replaceState(history.state, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  /** @type {ReturnType<typeof remote> | undefined} */
  let screen;

  /** @param {ReturnType<typeof remote>} next */
  function show(next) {
    screen?.destroy();
    screen = next;
    next.update({});
    fill(root, next.el);
    return next;
  }

  /** @param {string} key */
  function sit(key) {
    token.write(key);
    let scene = "";
    let cutOff = false;
    /** @param {Objection} [erased] */
    const leave = (erased) => {
      unwatch?.();
      connection.close();
      token.write(null);
      if (lastVisit.read()?.key === key) lastVisit.write(null);
      knock(erased);
      if (erased || kiosk) forget(key);
      return null;
    };
    const unwatch = kiosk ? resetWhenIdle(root, leave, () => cutOff) : null;
    const connection = connect(`${code}/seat`, key, (reply) => {
      if (["no seat", "erased"].includes(reply.trouble?.code)) return leave(reply.trouble);
      cutOff = Boolean(reply.trouble);
      seat.update(reply);
      if (!reply.view) return;
      const { name, stage, sheet, table, paused } = reply.view;
      if (kiosk && !scene) lastVisit.write({ name, key });
      document.title = `${name} · Patterns II`;
      const now = [
        stage,
        sheet?.round,
        !sheet?.reveal,
        table?.match.dealt,
        table?.vetoed,
        paused,
      ].join();
      const shown = reply.lesson?.in_front ? `lesson ${reply.lesson.player.step.lesson}` : now;
      if (shown !== scene) scrollTo(0, 0); // what is new starts at the top
      scene = shown;
    });
    /** @type {Send} */
    const deliver = async (action) =>
      action.type === "leave" ? leave() : connection.deliver(action);
    const shelf = kept(`outbox ${key}`, { lasting: true });
    const make = either(
      (send) => student(send, key),
      (send) => visitor(send, key),
    );
    const seat = show(remote("student", make, deliver, shelf));
  }

  /** @param {Objection} [erased] why she has lost her seat */
  async function knock(erased) {
    document.title = "Patterns II";
    const visit = kiosk ? lastVisit.read() : null;
    // Asking twice with one token takes one seat, so a lost answer does not make a second Sam.
    const fresh = uniqueId() + uniqueId().slice(2, 20);
    /** @param {Action} action */
    async function deliver({ type, ...fields }) {
      if (type === "find") return find(fields.text);
      if (type === "carry on" && visit) {
        sit(visit.key);
        return null;
      }
      const reply = await call(code, { message: { type, ...fields, token: fresh, keep: !kiosk } });
      if (!reply.refusal && screen === form) sit(reply.token);
      return reply.refusal;
    }
    const form = show(remote("student", either(student, visitor), deliver));
    if (erased?.code === "erased") return form.update({ trouble: erased });
    /** The names on offer stay still while she chooses. @type {string[] | undefined} */
    let offered;
    while (screen === form) {
      const door = code ? await call(code) : { refusal: null };
      const { name = null, event, aliases, user, listed, refusal } = door;
      // A JupyterHub says who she is, and a seat card's QR code has her seat code.
      const known = user
        ? { type: "new seat", name: user }
        : card && { type: "old seat", code: card };
      const turnedAway = known && !refusal ? await deliver(known) : null;
      if (!refusal) card = "";
      if (screen !== form) return;
      if (aliases && !(aliases.length && offered?.length)) offered = aliases;
      const wrong = refusal?.status === 404;
      const why = refusal ?? turnedAway;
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
  if (known && !card) sit(known);
  else knock();
}

/** Go to a room's own page, so that a reload stays there. @param {unknown} text */
async function find(text) {
  const last = String(text ?? "")
    .normalize("NFKC")
    .trim()
    .replace(/\/+$/, "")
    .split("/")
    .pop();
  const code = (last ?? "").toUpperCase().replace(/[^A-Z0-9]/g, "");
  const { refusal } = text ? await call(code.slice(0, 20) || "0") : { refusal: null };
  if (!refusal) location.assign(new URL(code, ROOT));
  return refusal;
}
