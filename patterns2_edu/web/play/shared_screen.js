// A round or a match at one screen. It shows the lobby, or the sheet or draft of one person.

import { button, fill, h, keepingFocus } from "../ui/dom.js";
import { designer } from "./designer.js";
import { lobby } from "./lobby.js";
import { sheet } from "./sheet.js";

/**
 * Makes the screen that the players pass round.
 * @param {Send} send @returns {Component<TableView>}
 */
export function sharedScreen(send) {
  /** @type {TableView} */
  let view;
  /** A sheet leaves the screen at once, and stays away if the kernel never answers. */
  let passing = false;
  /**
   * Screens wait here for their owners, with marks and half-written notes.
   * @type {Map<string, Component<any>>}
   */
  const screens = new Map();
  const el = h("div");

  async function pass() {
    passing = true;
    draw();
    if (!(await send({ type: "pass" }))) passing = false;
    draw();
  }

  /**
   * Shows the screen with this key, and makes it the first time.
   * @template View @param {string} key @param {() => Component<View>} make @param {View} shown
   */
  function show(key, make, shown) {
    const screen = screens.get(key) ?? make();
    screens.set(key, screen);
    screen.update(shown);
    if (el.firstChild !== screen.el) fill(el, screen.el);
  }

  function draw() {
    keepingFocus(el, () => {
      const { match, draft, sheet: held } = view;
      if (held && !passing) {
        const make = () => sheet(send, { leave: button("Pass the laptop", pass) });
        show(`sheet ${held.round} ${held.name}`, make, held);
      } else if (draft && match) {
        const deal = { type: "deal", match: match.match, turn: match.dealt + 1 };
        show(
          `draft ${deal.match} ${deal.turn}`,
          () => designer(send, (frame) => frame.ask(deal)),
          draft,
        );
      } else show("lobby", () => lobby(send), view);
    });
  }

  return {
    el,
    update(next) {
      view = next;
      draw();
    },
    destroy() {
      for (const screen of screens.values()) screen.destroy();
    },
  };
}
