// What a student may need to know of a seat: its code, its alias, and how to leave it.

import { button, h } from "../ui/dom.js";

export const MY_SEAT = "My seat";

/** Shows a seat code, in two halves that are easy to copy. @param {string} code */
export const seatCode = (code) =>
  h("strong", { class: "p2-code", translate: "no" }, `${code.slice(0, 3)} ${code.slice(3)}`);

/**
 * Returns the Lab book's page about the seat.
 * @param {SeatView} view @param {Send} send
 */
export const seatPage = (view, send) => ({
  title: MY_SEAT,
  order: 80,
  content: (/** @type {() => void} */ close) => [
    h("p", { class: "p2-lead", dir: "auto" }, `${view.name} · ${view.room}`),
    ...(view.by_login ? [] : aboutCode(view)),
    aboutAlias(view),
    button("Not me: leave", () => {
      close();
      send({ type: "leave" });
    }),
  ],
});

/** Returns the paragraphs that give the seat code. @param {SeatView} view */
const aboutCode = ({ code }) => [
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
