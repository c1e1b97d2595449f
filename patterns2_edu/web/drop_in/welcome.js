// A visitor's first screen at a drop-in event, where one tap takes a name and starts a puzzle.

import { cover } from "../ui/cover.js";
import { button, fill, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { makeScreen } from "../ui/screen.js";

/** @typedef {{aliases: string[], known: string[]}} Names */

export const CLOSED = "This table has closed for today. Thank you for coming!";

/** Makes the screen. @param {Send} send @returns {Component<Names>} */
export function welcome(send) {
  const screen = makeScreen("arrival", send);
  const names = live(
    h("div", { class: "p2-stack p2-aliases" }),
    (/** @type {Names} */ { aliases, known }) => [
      ...known.map((name) =>
        button(`Carry on as ${name}`, () => screen.ask({ type: "carry on" }), { primary: true }),
      ),
      h("p", { class: "p2-lead" }, aliases.length ? "Choose your name to start." : CLOSED),
      ...aliases.map((name) => button(name, () => screen.ask({ type: "new seat", name }))),
    ],
  );
  screen.head("Patterns II, by Sid Sackson", "");
  screen.prompt("Can you discover a law of Nature?");
  fill(screen.main, cover("Find a hidden pattern, in about five minutes."));
  fill(screen.tools, names.el);
  return { el: screen.el, update: names.update, destroy() {} };
}
