// The Lab book, which holds all that a screen does not need just now. Any part on show adds to it.

import { dialog } from "./dialog.js";
import { button, fill, h, write } from "./dom.js";
import { READING, readingSettings } from "./reading.js";

/** A longer list puts its last entries under More. With Close, that makes ten controls. */
const MAX_ENTRIES = 9;

/**
 * An entry in the book. It opens a page, or else it closes the book and acts.
 * @typedef {object} Page
 * @property {string} title
 * @property {number} [order] lower comes first. The sheet's are under 50, which is the default.
 * @property {(close: () => void) => import("./dom.js").Child[]} [content]
 * @property {() => void} [press]
 */

/** @type {WeakMap<Element, (() => (Page | false | null | undefined)[])[]>} */
const sources = new WeakMap();

/** What closes each open book. @type {WeakMap<Element, () => void>} */
const closers = new WeakMap();

/** What stands in for the book's button, in each part. @type {WeakMap<Element, Page>} */
const standIns = new WeakMap();

/**
 * Adds entries to the book of any screen that is in, round or beside `el`, unless `el` is hidden or
 * held still by Eyes up.
 * @param {HTMLElement} el
 * @param {() => (Page | false | null | undefined)[]} pages is asked each time that the book opens
 */
export function addPages(el, pages) {
  sources.set(el, [...(sources.get(el) ?? []), pages]);
  el.dataset.pages = "";
}

/** Returns the entries of a screen's book, in order. @param {HTMLElement} screen */
function pagesOf(screen) {
  const root = screen.closest(".p2") ?? screen;
  const parts = [root, ...root.querySelectorAll("[data-pages]")];
  const added = parts
    .filter((part) => !part.closest("[hidden], .p2-held-still"))
    .flatMap((part) => sources.get(part) ?? [])
    .flatMap((pages) => pages().flatMap((page) => page || []));
  /** @type {Page} */
  const reading = { title: READING, order: 90, content: (close) => readingSettings(screen, close) };
  return [...added, reading].sort((one, other) => (one.order ?? 50) - (other.order ?? 50));
}

/** Makes the button that opens a screen's book. @param {HTMLElement} screen */
export function bookButton(screen) {
  const el = button("Lab book", () => {
    const press = standInFor(el)?.press;
    if (press) press();
    else openLabBook(screen);
  });
  el.classList.add("p2-book-button");
  queueMicrotask(() => drawBookButton(el)); // by then its screen is on the page
  return el;
}

/**
 * Has every book's button in `el` offer one entry that is news, or with null the book again.
 * A screen that is already full can so tell of it, with nothing added and nothing moved.
 * @param {HTMLElement} el @param {Page | null} entry one that has `press`
 */
export function standInForBook(el, entry) {
  if (!entry && !standIns.delete(el)) return;
  if (entry) standIns.set(el, entry);
  for (const each of el.querySelectorAll(".p2-book-button")) drawBookButton(each);
}

/** @param {Element | null} el @returns {Page | null} */
const standInFor = (el) => el && (standIns.get(el) ?? standInFor(el.parentElement));

/** @param {Element} el */
function drawBookButton(el) {
  const entry = standInFor(el);
  write(el, entry?.title ?? "Lab book");
  el.classList.toggle("p2-book-news", Boolean(entry));
}

/**
 * Opens a screen's book, at its list of entries or at one page.
 * @param {HTMLElement} screen @param {string} [title]
 */
export function openLabBook(screen, title) {
  const heading = h("h3", { class: "p2-title" });
  const leaf = h("div", { class: "p2-book-page", role: "group", "aria-label": "Page" });
  const back = button("Back", () => turnTo(), { quiet: true });
  screen.classList.add("p2-holds-book");
  const { box, close } = dialog(
    screen,
    { class: "p2-dialog p2-lab-book", "aria-label": "Lab book" },
    (close) => [h("header", {}, heading, back, button("Close", close)), leaf],
    () => screen.classList.remove("p2-holds-book"),
  );

  closers.set(box, close);
  box.parentElement?.classList.add("p2-book-veil");

  /** Makes an entry's button. @param {Page} page */
  function entry(page) {
    const el = button(page.title, () => {
      if (page.content) return turnTo(page);
      close();
      page.press?.();
    });
    el.classList.add("p2-entry");
    return el;
  }

  /** Makes the list's buttons. */
  function entries() {
    const pages = pagesOf(screen);
    if (pages.length <= MAX_ENTRIES) return pages.map(entry);
    const rest = pages.splice(MAX_ENTRIES - 1);
    return [...pages, { title: "More", content: () => rest.map(entry) }].map(entry);
  }

  /** Shows a page, or with none the list. @param {Page} [page] */
  function turnTo(page) {
    write(heading, page?.title ?? "Lab book");
    back.hidden = !page;
    fill(leaf, ...(page?.content?.(close) ?? entries()));
    leaf.tabIndex = page ? 0 : -1; // so that the keyboard can scroll a long page
    leaf.scrollTop = 0;
    box.setAttribute("aria-label", page?.title ?? "Lab book");
    box.focus({ preventScroll: true });
  }

  turnTo(pagesOf(screen).find((page) => page.title === title));
}

/** Closes any book that is open in an element. @param {HTMLElement} el */
export function closeLabBook(el) {
  for (const book of el.querySelectorAll(".p2-lab-book")) closers.get(book)?.();
}
