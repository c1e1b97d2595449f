// Keeps a board beside a notebook's cells once it scrolls away from the one that is being typed in.
// The screen itself moves out of its cell, which JupyterLab clips, and hides when it is far away.

import { button, focusedElement, h, write } from "../ui/dom.js";

/** @typedef {import("./outputs.js").Output} Output */

/** How far a screen's top may scroll out of sight, in pixels, before it is pinned. */
const SLACK = 48;
/** In a notebook that is narrower than this, in pixels, the board goes above the cells. */
const ROOM_BESIDE = 800;

/**
 * Makes a notebook's place for a pinned board.
 * @param {HTMLElement} panel
 * @param {() => Output[]} outputs all the screens in the notebook
 */
export function pinnedBoard(panel, outputs) {
  const notebook = /** @type {HTMLElement} */ (panel.querySelector(".jp-Notebook"));
  const scroller = notebook.querySelector(".jp-WindowedPanel-outer") ?? notebook;
  /** The board that is wanted in sight, and the cell that wants it. @type {Output | undefined} */
  let wanted;
  /** @type {HTMLElement} */
  let cell;
  /** @type {Output | undefined} */
  let pinned;
  let isPutAway = false;

  const toggle = button("", () => {
    isPutAway = !isPutAway;
    keepStill(cell, arrange);
  });
  const holder = h("div", { class: "p2-pin-holder" });
  const el = h(
    "aside",
    { class: "p2-pin", "aria-label": "Pinned board" },
    h("div", { class: "p2 p2-pin-bar" }, toggle),
    holder,
  );
  const gap = h("div", { class: "p2 p2-gap" }, h("p", {}, "The board is pinned in sight."));

  /** Returns an element's box, measured from the top of the cells' window. @param {Element} part */
  function boxOf(part) {
    const { top, height } = part.getBoundingClientRect();
    const from = top - scroller.getBoundingClientRect().top;
    return { top: from, inSight: height > 0 && from + height > 0 && from < scroller.clientHeight };
  }

  /**
   * Makes a change that moves the cells, and scrolls so that one part stays where it was.
   * @param {Element} part @param {() => void} change
   */
  function keepStill(part, change) {
    const before = boxOf(part);
    change();
    if (before.inSight) scroller.scrollTop += boxOf(part).top - before.top;
  }

  /** Whether the wanted board has scrolled away upwards, or has been detached. */
  function isAway() {
    if (!wanted) return false;
    return wanted.home.offsetHeight ? boxOf(wanted.home).top < -SLACK : !isAboveBoard(wanted);
  }

  /** Whether the window is above a board whose cell is not drawn. @param {Output} board */
  function isAboveBoard(board) {
    const place = (/** @type {Element | null} */ each) =>
      Number(each?.getAttribute("data-windowed-list-index"));
    const first = [...notebook.querySelectorAll(".jp-Cell")].find((each) => boxOf(each).inSight);
    return Boolean(first) && place(first ?? null) < place(board.home.closest(".jp-Cell"));
  }

  /** Moves the screen to where it belongs, and makes room for it. */
  function arrange() {
    const [away, focused] = [isAway(), focusedElement()];
    const due = away && !isPutAway ? wanted : undefined;
    if (pinned && pinned !== due) gap.replaceWith(pinned.root);
    if (due && pinned !== due) {
      gap.style.height = `${due.root.offsetHeight}px`;
      due.root.replaceWith(gap);
      holder.append(due.root);
    }
    pinned = due;
    const isBeside = panel.offsetWidth >= ROOM_BESIDE;
    panel.classList.toggle("p2-pinned-beside", Boolean(due) && isBeside);
    panel.classList.toggle("p2-pinned-above", Boolean(due) && !isBeside);
    panel.classList.toggle("p2-put-away", away && isPutAway);
    write(toggle, isPutAway ? "Show the board" : "Put away");
    el.style.top = `${notebook.offsetTop}px`;
    if (!away) el.remove();
    else if (!el.isConnected) panel.append(el);
    if (focused instanceof HTMLElement && focused !== focusedElement())
      focused.focus({ preventScroll: true });
  }

  /** Lets go of a board, or with none of whichever it holds. @param {Output} [board] */
  function release(board = wanted) {
    if (!wanted || board !== wanted) return;
    wanted = undefined;
    keepStill(notebook.querySelector(".jp-Cell.jp-mod-active") ?? cell, arrange);
  }

  scroller.addEventListener("scroll", () => {
    if (!wanted) return;
    const boards = outputs().filter((each) => each.board && each !== wanted && !each.fold);
    const next = !boxOf(cell).inSight && boards.find((each) => boxOf(each.home).inSight);
    if (next) keepStill(next.home, release);
    else if (isAway() !== el.isConnected) keepStill(wanted.home, arrange);
  });
  new ResizeObserver(() => wanted && panel.offsetWidth && arrange()).observe(panel);

  return {
    release,
    /** Whether it is keeping this board in sight. @param {Output} board */
    holds: (board) => board === wanted,
    /**
     * Keeps a board in sight of a cell.
     * @param {Output} board @param {HTMLElement} active
     * @param {() => void} [prepare] anything else that moves the cells
     */
    follow(board, active, prepare) {
      keepStill(active, () => {
        prepare?.();
        [wanted, cell] = [board, active];
        arrange();
      });
      // A board above the cells takes some of their window.
      if (panel.matches(".p2-pinned-above")) focusedElement()?.scrollIntoView({ block: "nearest" });
    },
  };
}
