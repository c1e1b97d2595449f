// Opens another of a room's pages from its dashboard, whether that is in a notebook or a tab.

import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { qr } from "../ui/qr.js";

/**
 * Returns a room's address. In a tab, the address that reached this room is the one to trust.
 * @param {{key?: string}} reply @param {{home: string, code: string}} room
 */
const addressOf = ({ key }, { home, code }) =>
  key ? home : location.href.replace(/[^/]+\/teacher\/?$/, code);

/**
 * Opens one of the room's pages in a new tab.
 * @param {{key?: string, invite: Invite}} reply @param {string} page
 */
export function openPage(reply, page) {
  window.open(`${addressOf(reply, reply.invite)}/${page}`, "_blank", "noopener");
}

/**
 * Asks for a rehearsal room, and offers its link.
 * @param {ScreenFrame} frame
 * @param {TeacherReply} reply
 * @param {{lesson?: number, text?: string}} which
 * @param {HTMLElement} trigger
 */
export function rehearse(frame, reply, which, trigger) {
  const answered = (/** @type {RehearsalRoom} */ room) => offerRehearsal(frame, reply, room);
  frame.askSlow({ type: "rehearse", ...which, answered }, trigger);
}

/**
 * Shows the link to a rehearsal. It is a link, since a browser blocks a tab that opens by itself.
 * @param {ScreenFrame} frame
 * @param {TeacherReply} reply
 * @param {RehearsalRoom} room
 */
function offerRehearsal(frame, reply, room) {
  const href = `${addressOf(reply, room)}/teacher#${room.key}`;
  const title = "Your rehearsal is ready";
  dialog(frame.el, { "aria-label": title }, (close) => {
    const link = h(
      "a",
      { class: "p2-button p2-primary", href, target: "_blank", rel: "noopener" },
      "Open the rehearsal",
    );
    link.addEventListener("click", () => setTimeout(close));
    return [
      h("h3", { class: "p2-title" }, title),
      h(
        "p",
        {},
        "It has a room of its own, with computer students. Nothing in it reaches your class or its records.",
      ),
      h("div", { class: "p2-buttons" }, button("Close", close), link),
    ];
  });
}

/**
 * Shows the QR code that opens the dashboard on the teacher's phone, after a warning.
 * @param {ScreenFrame} frame
 */
export function offerPhoneLink(frame) {
  /** Shows the QR code. @param {Invite} invite */
  const answered = (invite) =>
    dialog(frame.el, { "aria-label": "The dashboard on your phone" }, (close) => [
      qr({ ...invite, link: "your dashboard" }),
      h("p", {}, "Scan it with your phone or tablet. It works until midnight."),
      button("Done", close, { primary: true }),
    ]);
  const detail =
    "Anyone who scans the next code can lead your class and read its work today. Check that this screen is not on the projector.";
  const words = {
    question: "Open the dashboard on your phone?",
    detail,
    yes: "Show the code",
    no: "Not now",
  };
  frame.confirm(words, () => frame.ask({ type: "phone link", answered }));
}
