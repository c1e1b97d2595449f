// The dashboard's Wall panel: every sheet with its notes, and the patterns that students are
// designing. Together they give the pattern away, so they are neither fetched nor drawn until asked
// for.

import { countFilled, miniature } from "../play/miniature.js";
import { watchedSheet } from "../play/watched_sheet.js";
import { cover } from "../ui/cover.js";
import { dialog } from "../ui/dialog.js";
import { button, h, write } from "../ui/dom.js";
import { byName, keyed, live, slot } from "../ui/live.js";

/** Makes the Wall panel. @param {ScreenFrame} frame @param {Send} send */
export function allSheets(frame, send) {
  /** @type {DashboardView} */
  let view;
  let uncovered = false;
  /** @type {{seat: number, close(): void} | null} */
  let opened = null;
  const openedSheet = slot();
  const requestSheets = () =>
    frame.ask({ type: "look", wall: uncovered, seat: opened?.seat ?? null });

  /** Uncovers or covers the sheets. @param {boolean} on */
  function uncover(on) {
    if (on === uncovered) return;
    uncovered = on;
    opened?.close();
    requestSheets();
    draw();
  }

  /** Opens one student's whole sheet in a dialog. @param {number} seat */
  function open(seat) {
    const about = { class: "p2-dialog p2-wide", "aria-label": "A student's sheet" };
    const closed = () => {
      opened = null;
      openedSheet.destroy();
      requestSheets();
    };
    const { close } = dialog(
      frame.el,
      about,
      (shut) => [openedSheet.el, button("Close", shut)],
      closed,
    );
    opened = { seat, close };
    requestSheets();
  }

  /** @typedef {Miniature & {key: number, name: string, doing: string, notes: string[]}} Thumbnail */
  const sheets = keyed(h("div", { class: "p2-wall" }), (/** @type {Thumbnail} */ { seat }) => {
    const el = button("", () => open(seat));
    el.classList.add("p2-pinned");
    return live(el, (/** @type {Thumbnail} */ { name, doing, observations, guesses, notes }) => [
      miniature(observations, guesses),
      h("bdi", {}, name),
      h("span", { class: "p2-soft" }, ` ${countFilled(observations)} seen${doing}`),
      ...notes.map((note) => h("span", { class: "p2-note", dir: "auto" }, ` “${note}”`)),
    ]);
  });

  /** @typedef {Wall["designs"][number] & {key: string, name: string}} Design */
  const designs = keyed(
    h("div", { class: "p2-wall" }),
    (/** @type {Design} */ { seat, round, name }) => {
      const detail = `${round ? "The round is void, and" : "The draft is cleared, and"} ${name} designs again.`;
      const words = {
        question: `Veto ${name}'s pattern?`,
        detail,
        yes: "Yes, veto it",
        no: "Keep it",
      };
      const veto = button("Veto", () =>
        frame.confirm(words, () => frame.ask({ type: "veto", seat, round })),
      );
      const picture = live(h("div", { class: "p2-pinned" }), (/** @type {Design} */ each) => [
        miniature(each.grid),
        h("bdi", {}, each.name),
        h("span", { class: "p2-soft" }, round ? " in play" : " draft"),
      ]);
      return {
        ...picture,
        el: h(
          "div",
          { class: "p2-stack", role: "group", "aria-label": `${name}'s pattern` },
          picture.el,
          veto,
        ),
      };
    },
  );

  const coverPanel = cover("The wall is covered");
  coverPanel.append(
    h(
      "p",
      { class: "p2-soft" },
      "Together, the sheets give the pattern away. Check the projector first.",
    ),
    button("Uncover the wall", () => uncover(true), { primary: true }),
  );
  const caption = h("p", { class: "p2-soft" });
  const patterns = h(
    "div",
    { class: "p2-stack" },
    h("h3", { class: "p2-lead" }, "Students' patterns"),
    designs.el,
  );
  const inside = h(
    "div",
    { class: "p2-stack" },
    h(
      "div",
      { class: "p2-toolbar" },
      caption,
      button("Cover the wall", () => uncover(false)),
    ),
    sheets.el,
    patterns,
  );

  function draw() {
    const shown = uncovered ? view.wall : null;
    const students = new Map(view.students.map((each) => [each.seat, each]));
    const nameOf = (/** @type {number} */ seat) => students.get(seat)?.name ?? "";
    coverPanel.hidden = uncovered;
    inside.hidden = !uncovered;
    write(
      caption,
      shown?.sheets.length ? "Choose a sheet to see its whole log." : "No sheets yet.",
    );
    sheets.update(
      (shown?.sheets ?? [])
        .filter(({ seat }) => students.get(seat)?.doing !== "removed")
        .map((each) => {
          const { reopen, doing } = students.get(each.seat) ?? {};
          const notes = shown?.notes[each.seat] ?? [];
          return {
            ...each,
            key: each.seat,
            name: nameOf(each.seat),
            doing: reopen ? ` · ${doing}` : "",
            notes,
          };
        })
        .sort(byName),
    );
    patterns.hidden = !shown?.designs.length;
    designs.update(
      (shown?.designs ?? []).map((each) => ({
        ...each,
        key: `${each.seat} ${each.round} ${nameOf(each.seat)}`,
        name: nameOf(each.seat),
      })),
    );
    const sheet = shown?.opened;
    if (opened && sheet?.name === nameOf(opened.seat))
      openedSheet.show(`${sheet.round}`, () => watchedSheet(send), sheet);
  }

  return {
    el: h("div", {}, coverPanel, inside),
    cover: () => uncover(false),
    /** Shows the class's sheets, if they are uncovered. @param {DashboardView} next */
    update(next) {
      view = next;
      draw();
    },
  };
}
