// A player's screen: a top bar with the Lab book, one prompt, the board, and one dock.

import { fill, h, write } from "./dom.js";
import { makeFrame } from "./frame.js";
import { bookButton } from "./lab_book.js";
import { speakerButton } from "./reading.js";

/**
 * What a wrapper, such as a lesson's player, lends to the screen inside it.
 * @typedef {object} Lent
 * @property {HTMLElement} [place] stands in the top bar, in place of the title
 * @property {HTMLElement} [words] replace the screen's own prompt, unless they are hidden
 * @property {HTMLElement[]} [onward] buttons for the end of the dock. A dark one outranks the screen's own.
 */

/** @type {WeakMap<Element, (lent: Lent) => void>} */
const borrowers = new WeakMap();

/**
 * Makes a screen. It is a frame, so its `ask` sends an action and shows any refusal.
 * @param {string} kind
 * @param {Send} send
 * @param {(cells: Cell[]) => void} [highlightCells] shows the cells that a refusal names
 */
export function makeScreen(kind, send, highlightCells) {
  const frame = makeFrame(kind, send, highlightCells);
  const { el, title, corner, main, side, notice } = frame;
  const part = (/** @type {string} */ name) => h("div", { class: `p2-${name}` });
  const [lentPlace, lentWords, lentButtons] = [h("div"), part("lent"), part("onward")];
  const [tools, buttons] = [part("dock-tools"), part("dock-buttons")];
  const prompt = h("p", { class: "p2-prompt", dir: "auto", hidden: "" });
  const where = h("div", { class: "p2-where" }, title, lentPlace);
  const row = h("div", { class: "p2-dock-row" }, buttons, lentButtons);
  const dock = h("div", { class: "p2-dock" }, notice, tools, row);
  const layout = h(
    "div",
    { class: "p2-layout" },
    h("header", { class: "p2-top" }, where, corner, speakerButton(el), bookButton(el)),
    h("div", { class: "p2-ask" }, lentWords, prompt),
    main,
    side,
    dock,
  );
  el.classList.add("p2-screen");
  fill(el, h("div", { class: "p2-fit" }, layout), frame.announcer);

  borrowers.set(el, ({ place, words, onward = [] }) => {
    hold(lentPlace, [place]);
    hold(lentWords, [!words?.hidden && words]);
    hold(lentButtons, onward);
    title.classList.toggle("p2-unseen", Boolean(place));
    const isLedOn = onward.some((each) => each.matches(".p2-primary:not([hidden])"));
    el.classList.toggle("p2-led-on", isLedOn);
  });

  return {
    ...frame,
    dock,
    tools,
    buttons,
    /** Sets the one line that says what to do. An empty one takes no room. @param {string} text */
    prompt(text) {
      write(prompt, text);
      prompt.hidden = !text;
    },
    /** Hides what was lent, while the screen asks one small thing. @param {boolean} on */
    narrow: (on) => void el.classList.toggle("p2-narrowed", on),
  };
}

/** @typedef {ReturnType<typeof makeScreen>} Screen */

/**
 * Puts a wrapper's parts into the screen that it shows. Call it after each update.
 * @param {HTMLElement} wrapper @param {Lent} lent
 */
export function lend(wrapper, lent) {
  const isHidden = (/** @type {Element} */ el) => wrapper.contains(el.closest("[hidden]"));
  const screen = [...wrapper.querySelectorAll(".p2-screen")].find((el) => !isHidden(el));
  if (screen) borrowers.get(screen)?.(lent);
}

/**
 * Makes these an element's children. Those that are there already stay, and keep the focus.
 * @param {HTMLElement} el @param {(HTMLElement | false | undefined)[]} wanted
 */
export function hold(el, wanted) {
  const children = wanted.filter((child) => child instanceof HTMLElement);
  for (const child of [...el.children]) if (!children.some((it) => it === child)) child.remove();
  for (const [n, child] of children.entries())
    if (el.children[n] !== child) el.insertBefore(child, el.children[n] ?? null);
}
