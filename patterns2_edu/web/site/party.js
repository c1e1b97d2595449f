// Asks who is at the party.

import { button, h } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";

/** @typedef {{players: string, computer: boolean}} Guests */

/**
 * Makes the form for the players' names.
 * @param {Guests | null} last @param {(guests: Guests) => Promise<Objection | null>} begin
 */
export function partyForm(last, begin) {
  const players = h("textarea", { class: "p2-input", rows: "5", dir: "auto" });
  const computer = h("input", { type: "checkbox" });
  [players.value, computer.checked] = [last?.players ?? "", last?.computer ?? false];
  const frame = makeFrame("guests", () =>
    begin({ players: players.value, computer: computer.checked }),
  );
  frame.head("Who is playing?", "You need three or more. The same names bring a party back.");
  frame.replaceBody(
    h(
      "div",
      { class: "p2-stack" },
      h("label", { class: "p2-stack" }, "One name on each line", players),
      h("label", { class: "p2-flag" }, computer, "The computer plays too"),
      frame.notice,
      button("Start the party", () => frame.ask({ type: "party" }), { primary: true }),
    ),
  );
  return frame.el;
}
