// A drop-in event's projector: the computer thinking aloud, who has done well, and the join link.

import { consensusBoard } from "../conference/consensus.js";
import { REVEAL_TITLE } from "../conference/reveal.js";
import { request } from "../net/connection.js";
import { readOnlyBoard } from "../play/board.js";
import { fitToWindow } from "../projector/fit.js";
import { button, h, write } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { qr, shortLink } from "../ui/qr.js";
import { count, signed } from "../ui/words.js";
import { eventTotals } from "./totals.js";

const BEAT_MS = 4500;
const BEATS_A_PAGE = 2;
const ROWS = 3;
const CREDIT =
  "Patterns II is by Sid Sackson (1969). Martin Gardner put it in Scientific American.";

/**
 * Makes the projector's screen, which moves on by itself every few seconds.
 * @returns {Component<EventProjectorReply>}
 */
export function dropInProjector() {
  /** @type {EventProjectorReply} */
  let reply;
  /** @type {Thought[]} */
  let thoughts = [];
  let [beat, turn, paused, fetching] = [0, 0, false, false];
  const grid = readOnlyBoard("The computer's sheet");
  grid.el.setAttribute("aria-hidden", "true"); // it is a moving picture, with words beside it
  grid.cells.A1.tabIndex = -1;
  const thought = h("p", { class: "p2-thought" }, "The computer is getting ready…");
  const lists = live(
    h("div", { class: "p2-lists" }),
    (/** @type {[string, string[][], string][]} */ all) => all.map(list),
  );
  const joinPrompt = live(
    h("div", { class: "p2-how-to-join" }),
    (/** @type {{invite: Invite, closed: boolean}} */ { invite, closed }) =>
      closed || !invite.open
        ? [
            h(
              "p",
              { class: "p2-headline" },
              closed ? "Thank you for playing!" : "Play at the laptop, or on paper",
            ),
          ]
        : [h("h2", {}, "Join our Wi-Fi, then scan"), qr(invite), shortLink(invite)],
  );
  const totalsPanel = live(h("div", { class: "p2-sums" }), (/** @type {Totals | null} */ all) => [
    all && eventTotals(all),
  ]);
  const pause = button("Pause", toggle, { quiet: true });
  const demonstration = h(
    "div",
    { class: "p2-stack" },
    h("h2", {}, "The computer tries one"),
    grid.el,
    thought,
  );
  const [consensus, latest] = [consensusBoard(), h("p", { class: "p2-thought" })];
  const heading = h("h2");
  const conferencePanel = h("div", { class: "p2-stack" }, heading, consensus.el, latest);
  const el = h(
    "div",
    { class: "p2-projector p2-billboard" },
    h("h1", {}, "Can you discover a law of Nature?"),
    h(
      "div",
      { class: "p2-scene" },
      demonstration,
      conferencePanel,
      totalsPanel.el,
      lists.el,
      joinPrompt.el,
    ),
    h("footer", {}, h("p", {}, CREDIT), pause),
  );

  function toggle() {
    paused = !paused;
    write(pause, paused ? "Play" : "Pause");
  }

  async function showNextThought() {
    if (!thoughts.length && !fetching) {
      fetching = true;
      const path = `${reply.invite.code}/projector?demonstration=${++turn}`;
      thoughts = (await request(path, { patience: 30_000 })).thoughts ?? [];
      fetching = false;
    }
    const now = thoughts.shift();
    if (!now) return;
    write(thought, now.text);
    grid.highlight("p2-hinted", now.cell ? [now.cell] : []);
    grid.draw((cell) => {
      const [seen, guess] = [now.observations[cell], now.pencil[cell]];
      return { symbol: seen ?? guess, style: seen ? "solid" : "pencil", says: seen ?? "" };
    });
  }

  function draw() {
    const { successes, leaders, designers, closed } = reply.view;
    const page = Math.floor(beat / BEATS_A_PAGE);
    const levels = Object.keys(leaders).sort();
    const level = levels[page % levels.length] ?? "1";
    const from = (page % Math.ceil(designers.length / ROWS)) * ROWS || 0;
    lists.update([
      [
        "Just now",
        successes.map((e) => [e.name, e.level ? `level ${e.level}` : "", signed(e.points)]),
        closed ? "" : "Score above 0 to be here.",
      ],
      [
        `Best first tries: level ${level}`,
        (leaders[level] ?? []).map((e) => [e.name, "", signed(e.points)]),
        "Nobody yet.",
      ],
      [
        "Designers",
        designers
          .slice(from, from + ROWS)
          .map((d) => [
            d.name,
            count(d.plays, "play", "plays"),
            d.points === null ? "–" : signed(d.points),
          ]),
        closed ? "" : "Play one, then make your own.",
      ],
    ]);
    joinPrompt.update({ invite: reply.invite, closed });
    totalsPanel.update(reply.view.totals);
    const journal = reply.unveiled ?? reply.conference?.journal;
    if (journal) {
      consensus.update(journal);
      const { ending, news } = journal;
      const outcome = ending?.pattern ? `${ending.headline} ${ending.figure}` : ending?.headline;
      write(latest, outcome ?? news[0] ?? "Play a puzzle, then join in.");
    }
    const revealed = Boolean(journal?.ending?.pattern);
    write(heading, revealed ? REVEAL_TITLE : "Our conference believes");
    conferencePanel.hidden = !journal;
    joinPrompt.el.hidden = closed && Boolean(journal);
    totalsPanel.el.style.order = journal ? "1" : ""; // the totals then take the last column
    [demonstration.hidden, totalsPanel.el.hidden] = [closed || Boolean(journal), !closed];
  }

  const stopFitting = fitToWindow(el);
  const timer = setInterval(() => {
    if (paused || !reply) return;
    beat++;
    showNextThought();
    draw();
  }, BEAT_MS);
  return {
    el,
    update(next) {
      const first = !reply;
      reply = next;
      if (first) showNextThought();
      draw();
    },
    destroy() {
      clearInterval(timer);
      stopFitting();
    },
  };
}

/**
 * Draws a titled list of scores.
 * @param {[string, string[][], string]} list a title, rows of name, aside and score, and what to say if there are none
 */
function list([title, rows, empty]) {
  const items = rows.map(([name, aside, score]) =>
    h("li", {}, h("bdi", {}, name), h("small", {}, aside), h("b", {}, score)),
  );
  return h(
    "section",
    items.length || empty ? {} : { hidden: "" },
    h("h2", {}, title),
    items.length
      ? h("ul", { class: "p2-scores-list" }, ...items)
      : h("p", { class: "p2-soft" }, empty),
  );
}
