// The dashboard's Records panel: a class list and homework in, and marks, reports and seat cards out.

import { button, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { classList } from "./class_list.js";
import { homeworkPanel } from "./homework.js";

const FILES = {
  xlsx: "Marks for Excel",
  csv: "Marks as CSV",
  zip: "Lab reports",
  html: "Seat cards",
  sqlite: "Copy of the room",
};
const TOO_SOON = {
  question: "Phones cannot use these cards yet",
  detail:
    "Their links would work only on this computer. Press Open to the network under Invite, then make the cards.",
  yes: "Make them anyway",
  no: "Go back",
};

/**
 * Makes the Records panel.
 * @param {ScreenFrame} frame @param {() => TeacherReply} latest
 */
export function recordsPanel(frame, latest) {
  const roomName = () => latest().view.room;
  const hasSeatCards = () => Boolean(latest().invite.link);
  const downloads = Object.entries(FILES).map(([kind, label]) => {
    const answered = (/** @type {{what: string, content: string}} */ { what, content: packed }) =>
      download(
        `${roomName()} - ${what}.${kind}`,
        Uint8Array.from(atob(packed), (each) => each.charCodeAt(0)),
      );
    const make = () => frame.askSlow({ type: "fetch", kind, answered }, el);
    const el = button(label, () =>
      kind === "html" && !latest().invite.open ? frame.confirm(TOO_SOON, make) : make(),
    );
    return el;
  });
  const erase = button(
    "Erase this class",
    () => {
      const detail =
        "Every name, sheet, note and mark in this room is deleted. This cannot be undone.";
      const words = {
        question: `Erase ${roomName()} for good?`,
        detail,
        yes: "Yes, erase it",
        no: "Keep it",
      };
      frame.confirm(words, () => frame.ask({ type: "erase room" }));
    },
    { quiet: true },
  );
  const files = h("div", { class: "p2-tools" }, ...downloads, erase);
  const handedIn = homeworkPanel(frame, latest);
  return {
    el: h("div", { class: "p2-stack" }, files, handedIn.el, classList(frame, hasSeatCards).el),
    takeDrops: handedIn.takeDrops,
    update() {
      downloads[Object.keys(FILES).indexOf("html")].hidden = !hasSeatCards();
      handedIn.update();
    },
  };
}
