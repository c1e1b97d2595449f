// Fills part of the projector. A little is drawn large, and too much is shown a page at a time.

import { button, fill, h, write } from "../ui/dom.js";

/** How much larger than the smallest legible text, in the order in which they are tried. */
const GROWTHS = [1.7, 1.55, 1.4, 1.3, 1.2, 1.1, 1];
const [SHORTEST_MS, MS_PER_LETTER] = [8000, 70];
const ELSEWHERE = "p2-on-another-page";
/** What is never split between pages. */
const WHOLE = "svg, .p2-board, tr";
const TEN_WORDS = /(?:\s*\S{1,40}){1,10}\s*|\s+/g;

/**
 * Makes the part. Its pages turn by themselves, until someone turns one. Size its content in em.
 * @template Data
 * @param {(data: Data) => import("../ui/dom.js").Child[]} draw
 * @returns {Component<Data>}
 */
export function pages(draw) {
  const content = h("div", { class: "p2-page-content" });
  const room = h("div", { class: "p2-page-room" }, content);
  const turner = button("", () => turnTo(at + 1, false), { quiet: true, repeats: true });
  const el = h("div", { class: "p2-pages" }, room, turner);
  /** @type {Element[][]} */
  let all = [];
  let [drawn, at, timer, byItself] = ["", 0, 0, true];
  const fits = () =>
    content.offsetHeight <= room.clientHeight && content.scrollWidth <= room.clientWidth + 1;
  const grow = (/** @type {number} */ by) => content.style.setProperty("--p2-growth", `${by}`);
  const fitsAt = (/** @type {number} */ by) => {
    grow(by);
    return fits();
  };

  function layOut() {
    clearTimeout(timer);
    for (const each of content.querySelectorAll(`.${ELSEWHERE}`)) each.classList.remove(ELSEWHERE);
    turner.hidden = true;
    if (!room.clientHeight || GROWTHS.some(fitsAt)) return;
    write(turner, "Page 1");
    turner.hidden = false;
    const pieces = piecesOf(content, room.getBoundingClientRect().height);
    all = [];
    for (const piece of pieces) {
      const last = all[all.length - 1];
      if (last) showOnly([...last, piece]);
      if (last && content.offsetHeight <= room.clientHeight) last.push(piece);
      else all.push([piece]);
    }
    turner.hidden = all.length < 2;
    turnTo(at, byItself);
  }

  /** Hides all but these pieces, and what holds them. @param {Element[]} shown */
  function showOnly(shown, /** @type {Element} */ within = content) {
    for (const child of within.children) {
      const holdsOne = shown.some((piece) => child.contains(piece));
      child.classList.toggle(ELSEWHERE, !holdsOne);
      if (holdsOne && !shown.includes(child)) showOnly(shown, child);
    }
  }

  /** Shows a page, or the first after the last. @param {number} page @param {boolean} goOn */
  function turnTo(page, goOn) {
    clearTimeout(timer);
    [at, byItself] = [page % all.length, goOn];
    showOnly(all[at]);
    write(turner, `Page ${at + 1} of ${all.length} ›`);
    const reading = MS_PER_LETTER * all[at].map((piece) => piece.textContent).join("").length;
    if (goOn) timer = setTimeout(turnTo, Math.max(SHORTEST_MS, reading), at + 1, true);
  }

  const watcher = new ResizeObserver(layOut);
  watcher.observe(el);
  return {
    el,
    update(data) {
      const json = JSON.stringify(data);
      if (json === drawn) return;
      drawn = json;
      fill(content, ...draw(data));
      layOut();
    },
    destroy() {
      clearTimeout(timer);
      watcher.disconnect();
    },
  };
}

/**
 * Returns the largest parts of an element that each fit a page. Long text is cut between words.
 * @param {Element} el @param {number} height @returns {Element[]}
 */
function piecesOf(el, height) {
  for (const node of [...el.childNodes]) {
    if (node instanceof Text)
      node.replaceWith(...(node.data.match(TEN_WORDS) ?? []).map((it) => h("span", {}, it)));
  }
  // A heading goes with what follows it, so a part that nearly fills a page is split too.
  return [...el.children].flatMap((child) =>
    child.matches(WHOLE) || child.getBoundingClientRect().height <= height * 0.85
      ? [child]
      : piecesOf(child, height),
  );
}
