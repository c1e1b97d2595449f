// The replay of a finished game, which is read a page at a time.

import { dialog } from "../ui/dialog.js";
import { button, enable, fill, h, write } from "../ui/dom.js";
import { speakerButton } from "../ui/reading.js";
import { readOnlyBoard } from "./board.js";
import { listenToBoard } from "./gestures.js";
import { computerPages, ownPages } from "./replay_pages.js";

/**
 * Opens the replay over a sheet, until it is closed.
 * @param {ScreenFrame} frame @param {Replay} replay @param {SheetView} view
 */
export function showReplay(frame, replay, view) {
  const own = { title: "Your story", pages: ownPages(replay, view), at: 0 };
  const computer = { title: "The computer", pages: computerPages(replay), at: 0 };
  let book = own;
  const grid = readOnlyBoard("This page's picture");
  listenToBoard(grid);
  const title = h("h2", { class: "p2-title" });
  const heading = h("h3", { class: "p2-lead" });
  const words = h("div", { class: "p2-side", "aria-live": "polite" });
  const slider = h("input", { type: "range", min: "0", "aria-label": "Page" });
  const other = button("", () => {
    book = book === own ? computer : own;
    turnTo(book.at);
  });
  const back = button("Back", () => turnTo(book.at - 1), { repeats: true });
  const onward = () => (book.at + 1 < book.pages.length ? turnTo(book.at + 1) : close());
  const next = button("", onward, { primary: true, repeats: true });
  const done = button("Close", () => close());
  slider.addEventListener("input", () => turnTo(Number(slider.value)));
  const layout = h("div", { class: "p2-layout" });
  fill(
    layout,
    h(
      "header",
      { class: "p2-top" },
      h("div", { class: "p2-where" }, title),
      other,
      speakerButton(layout),
      done,
    ),
    h("div", { class: "p2-main" }, grid.el),
    words,
    h("div", { class: "p2-dock" }, h("div", { class: "p2-pager" }, back, slider, next)),
  );

  /** Shows a page of the book that is open. @param {number} at */
  function turnTo(at) {
    const [page, last] = [book.pages[at], book.pages.length - 1];
    book.at = at;
    write(title, book.title);
    write(other, book === own ? "The computer's view" : own.title);
    write(heading, page.heading);
    grid.draw(page.picture);
    fill(
      words,
      heading,
      page.quote && h("p", { class: "p2-quote", dir: "auto" }, `“${page.quote}”`),
      page.text && h("p", {}, page.text),
      page.aside && h("p", { class: "p2-soft" }, page.aside),
    );
    Object.assign(slider, { max: last, value: at });
    slider.setAttribute("aria-valuetext", `${at + 1} of ${last + 1}`);
    layout.classList.toggle("p2-computers", book === computer);
    enable(back, at > 0);
    write(next, at < last ? "Next" : "Done");
  }

  turnTo(0);
  frame.el.classList.add("p2-holds-book");
  const { box, close } = dialog(
    frame.el,
    { class: "p2-dialog p2-replay", "aria-label": "Replay" },
    () => [h("div", { class: "p2-fit" }, layout)],
    () => frame.el.classList.remove("p2-holds-book"),
  );
  box.parentElement?.classList.add("p2-over-all");
}
