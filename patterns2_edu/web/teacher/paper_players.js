// The Paper panel, where a teacher or host seats someone who plays on paper, answers that player's
// queries, and enters the final grid.

import { sheet } from "../play/sheet.js";
import { button, field, fill, h, write } from "../ui/dom.js";
import { keyed, slot } from "../ui/live.js";
import { tile } from "../ui/shapes.js";

const TYPE_THEM = "Type all 36 cells, in reading order.";

/**
 * Makes the Paper panel.
 * @param {ScreenFrame} frame @param {Send} send @param {boolean} atAnEvent
 */
export function paperPlayers(frame, send, atAnEvent) {
  /** @type {PaperPlayer[]} */
  let players = [];
  /** @type {PaperSheet | null} */
  let current = null;
  let chosenSeat = 0;
  let entering = false;
  const box = (/** @type {string} */ label, /** @type {string} */ placeholder) =>
    h("input", { class: "p2-input", "aria-label": label, placeholder, autocomplete: "off" });
  const [name, cells] = [box("Paper player's name", "Name"), box("Cells to query", "A1 B2 C3:D4")];
  const answers = h("div", { class: "p2-answers", role: "status" });
  const about = h("p");
  const grid = slot();
  const enterButton = button("Enter the final grid", () => {
    entering = true;
    draw();
    /** @type {HTMLElement | null} */ (grid.el.querySelector("[data-cell]"))?.focus();
  });
  const backButton = h(
    "div",
    {},
    button("Back to the queries", () => choose(chosenSeat), { quiet: true }),
  );
  const asking = field(cells, "Answer", query);
  asking.lastElementChild?.classList.add("p2-primary");
  const querying = h("div", { class: "p2-stack" }, asking, answers, h("div", {}, enterButton));
  const seats = keyed(
    h("div", { class: "p2-tools" }),
    (/** @type {PaperPlayer & {key: number}} */ { seat }) => {
      const el = button("", () => choose(seat));
      return {
        el,
        update(player) {
          write(el, player.name);
          el.setAttribute("aria-pressed", String(seat === chosenSeat));
        },
      };
    },
  );

  /** Shows a player's sheet, if that player is still the chosen one. @param {PaperSheet} answer */
  function answered(answer) {
    if (answer.seat !== chosenSeat) return;
    if (answer.sheet?.round !== current?.sheet?.round) entering = false;
    current = answer;
    draw();
  }
  /** Returns an action in the chosen player's name. @param {object} [fields] @returns {Action} */
  const forPlayer = (fields) => ({ type: "for paper", seat: chosenSeat, ...fields, answered });

  /** Turns to a player, or with 0 to nobody. @param {number} seat */
  async function choose(seat) {
    [chosenSeat, current, entering, cells.value] = [seat, null, false, ""];
    draw();
    if (seat && (await frame.ask(forPlayer()))) cells.focus();
  }

  async function add() {
    const seated = (/** @type {PaperSheet} */ { seat }) => choose(seat);
    if (await frame.ask({ type: "seat on paper", name: name.value, answered: seated }))
      name.value = "";
  }

  async function query() {
    const typed = cells.value;
    if ((await frame.ask(forPlayer({ cells: typed }))) && cells.value === typed) cells.value = "";
  }

  /** Makes the usual sheet, whose moves are sent in the chosen player's name. */
  function playerSheet() {
    const seat = chosenSeat;
    /** Sends one of the sheet's moves. @type {Send} */
    const move = (action) => send(forPlayer({ seat, move: action }));
    const next = (/** @type {string} */ label, /** @type {string} */ choice) =>
      atAnEvent &&
      button(label, () => frame.ask(forPlayer({ move: { type: "next puzzle", choice } })));
    return sheet(move, {
      onward: [next("Again", "again"), next("Harder", "harder")],
      without: atAnEvent ? ["coach", "queries", "notes", "drop out"] : ["coach", "queries"],
    });
  }

  function draw() {
    const mine = current?.sheet;
    const open = mine?.status === "open";
    seats.update(players.map((each) => ({ ...each, key: each.seat })));
    querying.hidden = !open || entering;
    backButton.hidden = !open || !entering;
    fill(
      answers,
      ...Object.entries(current?.answers ?? {}).map(([cell, symbol]) =>
        h("span", { class: "p2-chip" }, symbol && tile(symbol, "solid"), `${cell} ${symbol} `),
      ),
    );
    if (mine && (entering || !open))
      grid.show(`${chosenSeat} ${mine.round}`, playerSheet, { ...mine, guide: TYPE_THEM });
    else grid.destroy();
    const instructions = {
      nobody:
        "Someone with no device can play on a blank sheet, while you answer the queries here.",
      idle: "There is no round for this player just now. Paper players sit out the tables and the shared sheet.",
      asking: "Type the cells that are ticked on the sheet, and read out only these answers.",
      entering: `The keys are 1 circle, 2 plus, 3 dots, 4 star. ${mine?.blanks_allowed ? "A full stop is a blank." : "This scoring allows no blanks, so ask for any that are missing."} Then Hand in.`,
    };
    write(
      about,
      !current
        ? instructions.nobody
        : !mine
          ? instructions.idle
          : !open
            ? ""
            : entering
              ? instructions.entering
              : instructions.asking,
    );
  }

  const adding = atAnEvent ? button("Seat a paper player", add) : field(name, "Seat on paper", add);
  let scene = "";
  return {
    el: h(
      "div",
      { class: "p2-raised-card p2-paper" },
      h("h3", { class: "p2-title" }, "Players on paper"),
      h("div", { class: "p2-toolbar" }, seats.el, adding),
      h("div", { class: "p2-toolbar" }, about, backButton),
      querying,
      grid.el,
    ),
    /** Takes the player's sheet off the screen, which may be on a projector. */
    cover: () => choose(0),
    /**
     * Lists the paper players, and fetches the chosen one's sheet again if need be.
     * @param {PaperPlayer[]} next
     * @param {string} [now] when this changes, so may the chosen player's sheet
     */
    update(next, now = "") {
      players = atAnEvent ? [...next].reverse() : next;
      if (chosenSeat && !next.some(({ seat }) => seat === chosenSeat)) choose(0);
      else if (chosenSeat && now !== scene) frame.ask(forPlayer());
      scene = now;
      draw();
    },
    destroy: grid.destroy,
  };
}
