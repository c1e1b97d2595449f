// A student's screen. It follows the room: the form, the wait, her sheet, her table.

import { card } from "../card.js";
import { cover } from "../cover.js";
import { dialog } from "../dialog.js";
import { button, h, write } from "../dom.js";
import { sheet } from "../sheet.js";
import { entrance } from "./entrance.js";
import { live, slot } from "./live.js";
import { ownTable } from "./own_table.js";
import { reflection } from "./reflection.js";
import { watched } from "./watched.js";

/** A seat code, in two halves to copy. @param {string} code */
export const seatCode = (code) =>
  h("strong", { class: "p2-code" }, `${code.slice(0, 3)} ${code.slice(3)}`);

/**
 * @param {Send} send
 * @param {(round: number) => Slot<any>} [jotter]
 * @returns {Component<SeatReply>}
 */
export function student(send, jotter) {
  /** @type {SeatView} */
  let view;
  const where = h("p", { class: "p2-soft", dir: "auto" });
  const seatButton = button("My seat", showSeat, { quiet: true });
  const bar = h("div", { class: "p2-bar" }, where, seatButton);
  const [stage, closing] = [slot(), slot()];
  const pause = cover("Paused. Look up!");
  pause.setAttribute("role", "status");
  const el = h("div", { class: "p2-student", tabindex: "-1" }, bar, pause, closing.el, stage.el);
  /** @param {SheetView} shown */
  const ownSheet = (shown) => () => sheet(send, { jotter: jotter?.(shown.round) });

  function showSeat() {
    dialog(el, { "aria-label": "My seat" }, (close) => {
      const leave = () => {
        close();
        send({ type: "leave" });
      };
      return [
        h("h3", { class: "p2-title", dir: "auto" }, view.name),
        ...(view.by_login ? [] : aboutCode(view)),
        aboutAlias(view),
        h(
          "div",
          { class: "p2-buttons" },
          button("Not me: leave", leave),
          button("Close", close, { primary: true }),
        ),
      ];
    });
  }

  return {
    el,
    update(reply) {
      bar.hidden = !reply.view;
      pause.hidden = !reply.view?.paused || reply.view.removed;
      stage.el.hidden = closing.el.hidden = !pause.hidden;
      const asked = reply.view?.reflection;
      const whose = `${reply.view?.code} ${asked?.lesson}`;
      if (asked && !reply.pinned) closing.show(whose, () => reflection(send, whose), asked);
      else closing.destroy();
      if (reply.entrance) stage.show("entrance", () => entrance(send), reply.entrance);
      if (!reply.view) return;
      view = reply.view;
      const { sheet: mine, table, code } = view;
      write(where, `${view.name} · ${view.room} · ${view.stage}`);
      seatButton.hidden = Boolean(reply.pinned);
      if (table) stage.show(`table ${code}`, () => ownTable(send, ownSheet), view);
      else if (mine && view.shared) {
        const suggest = (/** @type {Cell | null} */ cell) => ({
          type: "suggest",
          round: mine.round,
          cell,
        });
        const shown = { ...mine, chosen: view.suggestion };
        stage.show(`shared ${mine.round}`, () => watched(send, suggest), shown);
      } else if (mine) stage.show(`sheet ${code} ${mine.round}`, ownSheet(mine), mine);
      else stage.show("waiting", () => waiting(send), view);
    },
    destroy() {
      stage.destroy();
      closing.destroy();
    },
  };
}

/** @param {SeatView} view */
const aboutCode = ({ code }) => [
  h("p", {}, "Your seat code is ", seatCode(code)),
  h(
    "p",
    { class: "p2-soft" },
    "Write it down, and keep it to yourself. It brings back your work on any device, on any day.",
  ),
];

/** @param {SeatView} view */
const aboutAlias = ({ alias }) =>
  h("p", {}, "On the projector you may be called ", h("strong", {}, alias), ".");

/** @param {Send} send @returns {Component<SeatView>} */
function waiting(send) {
  const frame = card("waiting", send);
  const picture = live(frame.main, (/** @type {boolean} */ removed) => [
    cover(removed ? "Ask your teacher" : "Waiting for the next round"),
  ]);
  const words = live(frame.side, (/** @type {SeatView} */ view) =>
    view.removed
      ? [
          h(
            "p",
            {},
            "Your teacher has taken you out of this room, and can let you back in. Your work is kept.",
          ),
        ]
      : [
          aboutAlias(view),
          !view.by_login &&
            h(
              "details",
              {},
              h("summary", {}, "Show my seat code, to write down"),
              ...aboutCode(view),
            ),
          h(
            "p",
            { class: "p2-story" },
            "Nature has hidden a pattern. Query cells to see them, then guess the rest: +1 for each right guess, −1 for each wrong one.",
          ),
        ],
  );
  return {
    el: frame.el,
    update(view) {
      frame.head(view.removed ? "You are out of the room" : `You are in, ${view.name}`, view.room);
      picture.update(view.removed);
      words.update(view);
    },
    destroy() {},
  };
}
