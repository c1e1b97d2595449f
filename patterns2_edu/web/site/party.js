// Asks who is at the party.

import { button, h, noticeLine, write } from "../ui/dom.js";
import { doorPage, ornament } from "./page.js";

/** @typedef {{players: string, computer: boolean}} Guests */

/**
 * Makes the page for the players' names.
 * @param {Guests | null} last @param {(guests: Guests) => Promise<Objection | null>} begin
 */
export function partyForm(last, begin) {
  const players = h("textarea", { class: "p2-input p2-prose", rows: "5", dir: "auto" });
  const computer = h("input", { type: "checkbox" });
  [players.value, computer.checked] = [last?.players ?? "", last?.computer ?? false];
  const notice = noticeLine();
  async function start() {
    write(status, "One moment…");
    const refusal = await begin({ players: players.value, computer: computer.checked });
    write(status, "");
    write(notice, refusal?.text ?? "");
  }
  const status = h("p", { class: "p2-soft", role: "status" });
  return doorPage(
    {
      title: "Who is playing?",
      about: "You need three or more, and each is Nature once. The same names bring a party back.",
      picture: ornament("oo.++. o.++.* .::.** ::.**. .oo.++ oo.++."),
    },
    h("label", { class: "p2-stack" }, "One name on each line", players),
    h("label", { class: "p2-flag" }, computer, "The computer plays too"),
    notice,
    button("Start the party", start, { primary: true }),
    status,
  );
}
