// What a student may need to know of a seat: its code, its alias, and how to leave it.

import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";

/** Shows a seat code, in two halves that are easy to copy. @param {string} code */
export const seatCode = (code) =>
  h("strong", { class: "p2-code", translate: "no" }, `${code.slice(0, 3)} ${code.slice(3)}`);

/**
 * Opens the "My seat" dialog.
 * @param {HTMLElement} over @param {SeatView} view @param {Send} send
 */
export function showSeat(over, view, send) {
  dialog(over, { "aria-label": "My seat" }, (close) => {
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

/** Returns the paragraphs that give the seat code. @param {SeatView} view */
export const aboutCode = ({ code }) => [
  h("p", {}, "Your seat code is ", seatCode(code)),
  h(
    "p",
    { class: "p2-soft" },
    "Write it down, and keep it to yourself. It brings back your work on any device, on any day.",
  ),
];

/** Returns the paragraph that gives the student's alias. @param {SeatView} view */
export const aboutAlias = ({ alias }) =>
  h("p", {}, "On the projector you may be called ", h("strong", {}, alias), ".");
