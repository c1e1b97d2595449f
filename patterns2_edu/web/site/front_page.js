// The site's front page: what the game teaches, Continue, and the three doors.

import { button, h } from "../ui/dom.js";
import { tile } from "../ui/shapes.js";
import { firstChoice, linkCard, ornament, sitePage } from "./page.js";

/** A game in play: some cells are observed, more are guessed, and a corner is still unknown. */
const OBSERVED = "*o+... o+::.. +:*.:. +.**.. o+.... *.....";
const GUESSED = "...+o* ....+o ...*.+ .:..:+ ..::.. .o+...";
/** @type {[Sym, import("./page.js").Link][]} */
const DOORS = [
  ["plus", ["#play", "Play", "Puzzles and games"]],
  ["circle", ["#learn", "Learn", "Lessons, from age 11"]],
  ["dots", ["#teach", "Teach", "Classes and plans"]],
];

/**
 * Makes the front page. It needs no Python.
 * @param {import("./doors.js").Visitor} visitor
 */
export function frontPage({ places, begun, finish }) {
  const top = h("div", { class: "p2-front-words" });
  /** Puts Continue before all else. @param {string} address @param {string} what */
  function offerToContinue(address, what) {
    top.before(firstChoice([`#${address}`, "Continue", what]));
    el.classList.add("p2-returning");
  }
  top.append(
    h("h1", {}, h("span", {}, "Nature has hidden a pattern."), " Can you find her rule?"),
    h(
      "p",
      {},
      "This game teaches the scientific method: make a hypothesis, test it, and think again.",
    ),
  );
  const el = sitePage(
    "p2-front",
    top,
    ornament(OBSERVED, GUESSED),
    h(
      "nav",
      { class: "p2-doors", "aria-label": "Ways in" },
      ...DOORS.map(([symbol, link]) => linkCard(link, "p2-door", tile(symbol, "solid"))),
    ),
    h(
      "footer",
      { class: "p2-soft" },
      h(
        "p",
        {},
        "Sid Sackson invented Patterns II. In 1969, Martin Gardner made it the cover story of ",
        h("cite", {}, "Scientific American"),
        ".",
      ),
      h(
        "div",
        {},
        h("p", {}, "Shared computer? ", button("Finish on this device", finish, { quiet: true })),
        h("a", { href: "licences.html" }, "Licences"),
      ),
    ),
  );
  const [last] = places;
  if (last) offerToContinue(last.address, [last.title, last.about].filter(Boolean).join(" · "));
  // Lessons may have been begun in a notebook, which notes no place.
  else begun.then((lessons) => lessons.length && offerToContinue("lessons", "Your lessons"));
  return el;
}
