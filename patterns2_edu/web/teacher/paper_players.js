// For a teacher or host: seat someone who plays on paper, answer her queries, and enter her grid.

import { sheet } from "../play/sheet.js";
import { button, field, fill, h, write } from "../ui/dom.js";
import { keyed, slot } from "../ui/live.js";
import { tile } from "../ui/shapes.js";

/** @param {import("../ui/frame.js").Frame} frame @param {Send} send @param {boolean} atAnEvent */
export function paper(frame, send, atAnEvent) {
  /** @type {PaperPlayer[]} */
  let players = [];
  /** @type {PaperSheet | null} */
  let held = null;
  let wanted = 0;
  let entering = false;
  const box = (/** @type {string} */ label, /** @type {string} */ placeholder) =>
    h("input", { class: "p2-input", "aria-label": label, placeholder, autocomplete: "off" });
  const [name, cells] = [box("Paper player's name", "Name"), box("Cells to query", "A1 B2 C3:D4")];
  const answers = h("div", { class: "p2-answers", role: "status" });
  const about = h("p", { class: "p2-soft" });
  const grid = slot();
  const enterButton = button("Enter the final grid", () => {
    entering = true;
    draw();
    /** @type {HTMLElement | null} */ (grid.el.querySelector("[data-cell]"))?.focus();
  });
  const backButton = h(
    "div",
    {},
    button("Back to her queries", () => choose(wanted), { quiet: true }),
  );
  const querying = h(
    "div",
    { class: "p2-stack" },
    field(cells, "Answer", query),
    answers,
    h("div", {}, enterButton),
  );
  const seats = keyed(
    h("div", { class: "p2-tools" }),
    (/** @type {PaperPlayer & {key: number}} */ { seat }) => {
      const el = button("", () => choose(seat));
      return {
        el,
        update(player) {
          write(el, player.name);
          el.setAttribute("aria-pressed", String(seat === wanted));
        },
      };
    },
  );

  /** @param {PaperSheet} answer */
  function answered(answer) {
    if (answer.seat !== wanted) return;
    if (answer.sheet?.round !== held?.sheet?.round) entering = false;
    held = answer;
    draw();
  }
  /** @param {object} [fields] @returns {Action} */
  const forHer = (fields) => ({ type: "for paper", seat: wanted, ...fields, answered });

  /** @param {number} seat */
  async function choose(seat) {
    [wanted, held, entering, cells.value] = [seat, null, false, ""];
    draw();
    if (seat && (await frame.ask(forHer()))) cells.focus();
  }

  async function add() {
    const seated = (/** @type {PaperSheet} */ { seat }) => choose(seat);
    if (await frame.ask({ type: "seat on paper", name: name.value, answered: seated }))
      name.value = "";
  }

  async function query() {
    const typed = cells.value;
    if ((await frame.ask(forHer({ cells: typed }))) && cells.value === typed) cells.value = "";
  }

  /** Her sheet is the usual one. Its moves are sent in her name. */
  function hers() {
    const seat = wanted;
    /** @type {Send} */
    const move = (action) => send(forHer({ seat, move: action }));
    const next = (/** @type {string} */ label, /** @type {string} */ choice) =>
      atAnEvent &&
      button(label, () => frame.ask(forHer({ move: { type: "next puzzle", choice } })));
    return sheet(move, {
      onward: [next("Again", "again"), next("Harder", "harder")],
      without: atAnEvent ? ["coach", "queries", "notes", "drop out"] : ["coach", "queries"],
    });
  }

  function draw() {
    const mine = held?.sheet;
    const open = mine?.status === "open";
    seats.update(players.map((each) => ({ ...each, key: each.seat })));
    querying.hidden = !open || entering;
    backButton.hidden = !open || !entering;
    fill(
      answers,
      ...Object.entries(held?.answers ?? {}).map(([cell, symbol]) =>
        h("span", { class: "p2-chip" }, symbol && tile(symbol, "solid"), `${cell} ${symbol} `),
      ),
    );
    if (mine && (entering || !open)) grid.show(`${wanted} ${mine.round}`, hers, mine);
    else grid.destroy();
    const ways = {
      nobody: "Seat a player, or choose one. Give her a blank sheet.",
      idle: "There is no round for her just now. Paper players sit out the tables and the shared sheet.",
      asking: "Type the cells that she has ticked, and read out only these answers.",
      entering: `Type all 36 cells in reading order: 1 circle, 2 plus, 3 dots, 4 star. ${mine?.blanks_allowed ? "A full stop is a blank." : "This scoring allows no blanks, so ask for any that are missing."} Then Hand in.`,
    };
    write(
      about,
      !held ? ways.nobody : !mine ? ways.idle : !open ? "" : entering ? ways.entering : ways.asking,
    );
  }

  const adding = atAnEvent ? button("Seat a paper player", add) : field(name, "Seat on paper", add);
  let scene = "";
  return {
    el: h(
      "div",
      { class: "p2-stack p2-paper" },
      h("div", { class: "p2-toolbar" }, seats.el, adding),
      about,
      querying,
      backButton,
      grid.el,
    ),
    /** Her sheet goes off the screen, which may be on a projector. */
    cover: () => choose(0),
    /** @param {PaperPlayer[]} next @param {string} [now] when this changes, so may her sheet */
    update(next, now = "") {
      players = atAnEvent ? [...next].reverse() : next;
      if (wanted && !next.some(({ seat }) => seat === wanted)) choose(0);
      else if (wanted && now !== scene) frame.ask(forHer());
      scene = now;
      draw();
    },
    destroy: grid.destroy,
  };
}
