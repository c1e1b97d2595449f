// The site's front page: the game in one screen, one press to start, and all the rest below.

import { board, solid } from "../play/board.js";
import { button, field, fill, fold, h } from "../ui/dom.js";

/** @type {Symbols} */
const GLIMPSE = { A1: "circle", B1: "plus", C1: "circle", A2: "plus", B2: "circle", D3: "star" };
const GAMES = [
  ["#puzzles", "Puzzles", "From easy to hard, with hints from a coach."],
  ["#design", "Design a pattern", "Paint one, and give a friend its code."],
  ["#round", "A round at one screen", "Teams take turns on one pattern."],
  ["#party", "A party", "Three or more pass one device, and each is Nature once."],
  ["#conference", "The conference", "Publish and test papers, among computer labs."],
];
const FOR_TEACHERS = [
  ["#teach", "Teach a class", "Print a lesson, lead it on the projector, or set it as homework."],
  ["plans/index.html", "Plans and printables", "What each lesson teaches, and the game on paper."],
  [
    "lite/lab/index.html?path=notebooks/00-start-here.ipynb",
    "Notebooks",
    "The same course in Python cells, with JupyterLite.",
  ],
];

/**
 * Draws links as tiles.
 * @param {string[][]} links each an address, a name, and perhaps what it is
 */
export const linkTiles = (links) =>
  h(
    "ul",
    { class: "p2-ways" },
    ...links.map(([href, name, about]) =>
      h("li", {}, h("a", { href }, h("strong", { dir: "auto" }, name), h("span", {}, about))),
    ),
  );

/**
 * Draws a titled section of tiles.
 * @param {string} title @param {string[][]} links @param {HTMLElement[]} more
 */
const section = (title, links, ...more) =>
  h(
    "section",
    { class: "p2-stack" },
    h("h2", { class: "p2-title" }, title),
    linkTiles(links),
    ...more,
  );

/**
 * Offers to continue the lessons that were begun on this device.
 * @param {ResumeLink[]} begun the first is the one that is most likely wanted
 */
function continueSection([first, ...others]) {
  const links = others.map(({ address, title, about }) => [`#${address}`, title, about]);
  return [
    h(
      "div",
      { class: "p2-toolbar" },
      h(
        "div",
        {},
        h("h2", { class: "p2-title", dir: "auto" }, first.title),
        h("p", {}, first.about),
      ),
      h("a", { class: "p2-button p2-primary", href: `#${first.address}` }, "Continue"),
    ),
    links.length > 0 && fold("Other lessons that you began", linkTiles(links)),
  ];
}

/**
 * Makes the front page.
 * @param {Offer[]} lessons
 * @param {(file: File) => void} openFile
 * @param {{any: Promise<boolean>, list(): Promise<ResumeLink[]>}} begun the list waits for Python
 */
export function frontPage(lessons, openFile, begun) {
  const picture = board("A pattern, of which six cells are known");
  picture.draw(solid(GLIMPSE));
  for (const cell of picture.el.querySelectorAll("[tabindex]")) cell.removeAttribute("tabindex");
  const code = h("input", { class: "p2-input", "aria-label": "A friend's code" });
  code.placeholder = "A friend's code";
  const file = h("input", { type: "file", "aria-label": "Saved work or a lesson", hidden: "" });
  file.addEventListener("change", () => {
    if (file.files?.[0]) openFile(file.files[0]);
    file.value = "";
  });
  const links = lessons.map(({ name, title, minutes, age }) => [
    `#lesson=${encodeURIComponent(name)}`,
    title,
    minutes ? `${minutes} minutes · age ${age} and up` : `age ${age} and up`,
  ]);
  const start = h("a", { class: "p2-button p2-primary", href: links[0][0] }, "Start playing");
  const ownWork = h("section", {
    class: "p2-stack p2-continue",
    "aria-label": "Your work",
    hidden: "",
  });
  /**
   * Puts something above the rest of the page, or clears that place.
   * @param {import("../ui/dom.js").Child[]} content
   */
  function putFirst(...content) {
    fill(ownWork, ...content);
    ownWork.hidden = !content.length;
    start.classList.toggle("p2-primary", !content.length);
  }
  begun.any.then(async (any) => {
    if (!any) return;
    putFirst(h("p", { role: "status" }, "Finding your work. This takes a few seconds…"));
    const all = await begun.list();
    putFirst(...(all.length ? continueSection(all) : []));
  });
  return h(
    "div",
    { class: "p2-front" },
    ownWork,
    h(
      "section",
      { class: "p2-hero" },
      h(
        "div",
        { class: "p2-stack" },
        h("h1", {}, "Nature has hidden a pattern. Can you find her rule?"),
        h(
          "ol",
          {},
          h("li", {}, h("b", {}, "Ask. "), "Nature shows you any cell that you choose."),
          h("li", {}, h("b", {}, "Guess "), "the rule, and test it."),
          h("li", {}, h("b", {}, "Score "), "for each cell that you got right without looking."),
        ),
        h("div", {}, start),
      ),
      h("div", { class: "p2-glimpse", "aria-hidden": "true" }, picture.el),
    ),
    section(
      "Lessons",
      links,
      h(
        "div",
        {},
        button("Open saved work, or a lesson file", () => file.click()),
        file,
      ),
    ),
    section(
      "Play",
      GAMES,
      field(code, "Play it", () => {
        if (code.value.trim()) location.hash = `code=${encodeURIComponent(code.value.trim())}`;
      }),
    ),
    section("For teachers", FOR_TEACHERS),
    h(
      "p",
      { class: "p2-soft" },
      "Patterns II is Sid Sackson's game, from A Gamut of Games (1969). Your work stays on this device, and nothing is sent anywhere.",
    ),
    h("p", { class: "p2-soft" }, h("a", { href: "licences.html" }, "Licences")),
  );
}
