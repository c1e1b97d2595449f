// The parts of the site's own pages: the bar, a door's layout, and links drawn as cards.

import { miniature } from "../play/miniature.js";
import { fill, h } from "../ui/dom.js";
import { readingButton } from "../ui/reading.js";
import { SYMBOL_NAMES, tile } from "../ui/shapes.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {[href: string, name: string, about?: string]} Link */

/** Returns the link to some work that has been begun. @param {ResumeLink} work @returns {Link} */
export const linkTo = ({ address, title, about }) => [`#${address}`, title, about];

/** Draws the bar, whose name leads to the front page. @param {Child[]} tools */
export function siteBar(...tools) {
  const symbols = SYMBOL_NAMES.map((name) => tile(name, "solid"));
  const logo = h("span", { class: "p2-logo" }, ...symbols);
  return h(
    "header",
    { class: "p2-site-bar" },
    h("a", { href: "#" }, logo, "Patterns II"),
    ...tools,
  );
}

/**
 * Draws a link as a card.
 * @param {Link} link @param {string} [kind] another class @param {Child} [picture]
 */
export const linkCard = ([href, name, about], kind = "", picture = null) =>
  h(
    "a",
    { href, class: `p2-way ${kind}` },
    picture,
    h("strong", { dir: "auto" }, name),
    about && h("span", { dir: "auto" }, about),
  );

/** Draws a page's one dark link. @param {Link} link */
export const firstChoice = (link) => linkCard(link, "p2-first-choice");

/** Draws a list of links. @param {Link[]} links */
export const linkList = (links) =>
  h("ul", { class: "p2-ways" }, ...links.map((link) => h("li", {}, linkCard(link))));

/** Draws a list of links that may be of any length. @param {Link[]} links */
export function longList(links) {
  const el = linkList(links);
  el.classList.add("p2-long-list");
  return el;
}

/**
 * Makes a titled list of links, which appears once Python has sent some.
 * @param {string} title @param {Promise<Link[]>} links
 */
export function pendingLinks(title, links) {
  const el = h("div", { class: "p2-stack", hidden: "" });
  links.then((all) => {
    fill(el, h("h2", { class: "p2-lead" }, title), longList(all));
    el.hidden = !all.length;
  });
  return el;
}

/**
 * Draws a board as an ornament. A grid is six rows of marks, with spaces between them.
 * @param {string} observed @param {string} [pencilled]
 */
export const ornament = (observed, pencilled = "") =>
  h(
    "div",
    { class: "p2-ornament" },
    miniature(observed.replaceAll(" ", ""), pencilled.replaceAll(" ", "")),
  );

/** Draws a page with the bar at its top. @param {string} kind @param {Child[]} content */
export function sitePage(kind, ...content) {
  const el = h("div", { class: `p2-site-page ${kind}`, tabindex: "-1" });
  fill(el, siteBar(readingButton(el)), ...content);
  return el;
}

/**
 * Draws a page behind a door: what it is for, and then its choices.
 * @param {{title: string, about: string, picture: HTMLElement}} head @param {Child[]} choices
 */
export function doorPage({ title, about, picture }, ...choices) {
  const words = h("div", { class: "p2-stack" }, h("h1", {}, title), h("p", {}, about));
  return sitePage(
    "p2-behind-door",
    h("div", { class: "p2-door-head" }, words, picture),
    h("div", { class: "p2-stack p2-door-choices" }, ...choices),
  );
}
