// What the whole table may see: who is still working, the reveal, and the scoreboard.

import { clock } from "../ui/clock.js";
import { cover } from "../ui/cover.js";
import { button, field, fill, h, keepingFocus } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { count, listing, plural } from "../ui/words.js";
import { readOnlyBoard, solid } from "./board.js";
import { editPlayers } from "./edit_players.js";
import { listenToBoard } from "./gestures.js";
import { patternStory } from "./reveal.js";
import { earlierMatches, roundScores, scoreboard } from "./scores.js";

/**
 * Makes the lobby of a round or a match at one screen.
 * @param {Send} send @returns {Component<TableView>}
 */
export function lobby(send) {
  const frame = makeFrame("lobby", send);
  const timer = clock(send);
  const master = readOnlyBoard("The Master Pattern");
  listenToBoard(master);
  const panel = h("div", { class: "p2-stack" });
  const totals = h("div", {
    class: "p2-totals",
    tabindex: "0",
    role: "region",
    "aria-label": "Scoreboard",
  });
  const name = h("input", {
    class: "p2-input",
    "aria-label": "Name",
    placeholder: "Name or team",
    dir: "auto",
  });
  const joining = field(name, "Add a scientist", join);
  fill(frame.corner, timer.el);
  fill(frame.side, panel, joining, frame.notice);
  const past = earlierMatches();
  frame.el.append(totals, past.el);
  let round = 0;
  /** @type {string[]} */
  let computers = [];
  let drawn = "";

  async function join() {
    const typed = name.value;
    name.value = ""; // at once, so that a second Enter cannot seat the same person twice
    const joined = typed && (await frame.ask({ type: "join", round, name: typed, another: true }));
    if (!joined) name.value ||= typed;
  }

  /** Opens a scientist's sheet. @param {Scientist} scientist */
  const take = ({ seat }) => frame.ask({ type: "take sheet", seat });

  /**
   * Returns the seats and buttons of a round in play.
   * @param {RoundView} played @param {boolean} canChange whether its scientists can be renamed or removed
   */
  function inPlay(played, canChange) {
    const open = played.scientists.filter((each) => each.status === "open");
    const ready = played.scientists.length > 0 && (!open.length || played.seconds_left === 0);
    const reveal = () => frame.ask({ type: "reveal", round, force: !ready });
    const endEarly = () => {
      const detail = `${count(open.length, "sheet", "sheets")} will be left unfinished, with a provisional score that stays out of the totals.`;
      const words = { question: "End the round now?", detail, yes: "Yes, reveal" };
      frame.confirm({ ...words, no: "Keep playing" }, reveal);
    };
    const seats = played.scientists.map((each) => {
      if (computers.includes(each.name)) {
        return h(
          "p",
          { class: "p2-seat p2-computer" },
          h("strong", {}, each.name),
          " ",
          h("span", {}, each.status),
        );
      }
      const el = button("", () => take(each));
      const state = each.status === "open" ? `${each.observed} observed` : each.status;
      fill(el, h("strong", {}, "I am ", h("bdi", {}, each.name)), " ", h("span", {}, state));
      el.classList.add("p2-seat");
      el.classList.toggle("p2-done", each.status !== "open");
      return el;
    });
    fill(frame.main, cover(ready ? "Gather round" : "Pass the laptop"));
    const lead = ready ? "Time for the reveal." : "Take your own sheet. No peeking!";
    return [
      h("p", { class: "p2-lead" }, seats.length ? lead : "Who is playing?"),
      h("div", { class: "p2-seats" }, ...seats),
      ready && button("Reveal the pattern", reveal, { primary: true }),
      h(
        "div",
        { class: "p2-buttons" },
        canChange &&
          seats.length > 0 &&
          button("Rename or remove", () => editPlayers(frame, played), { quiet: true }),
        !ready && seats.length > 0 && button("End the round early", endEarly, { quiet: true }),
      ),
    ];
  }

  /**
   * Draws the pattern, and returns its rule and the scores.
   * @param {RoundView} played @param {RoundReveal} reveal
   */
  function revealed(played, reveal) {
    master.draw(solid(reveal.master.pattern));
    fill(frame.main, master.el);
    frame.say("The pattern is revealed.");
    return [patternStory(reveal.master), ...roundScores(played, reveal, take)];
  }

  /**
   * Returns who designs next, or who has won, with the button that goes on.
   * @param {MatchView} match
   */
  function nextTurn({ designer, winners, match, dealt }) {
    if (!designer) {
      const wins = plural(winners.length, "wins the match", "share the win");
      const words = {
        question: "Start another match?",
        detail: "The new match takes the place of this result on the screen.",
        yes: "Yes, start",
        no: "Not yet",
      };
      const again = () => frame.confirm(words, () => frame.ask({ type: "rematch", match }));
      return [
        h("p", { class: "p2-score" }, `${listing(winners)} ${wins}`),
        button("Play another match", again, { primary: true }),
      ];
    }
    if (computers.includes(designer)) {
      if (!dealt) fill(frame.main, cover("The computer has a pattern ready"));
      const deal = () => frame.ask({ type: "deal", match, turn: dealt + 1 });
      return [
        h("p", { class: "p2-lead" }, `${designer} designs round ${dealt + 1}.`),
        button("Start the round", deal, { primary: true }),
      ];
    }
    if (!dealt) fill(frame.main, cover(`Pass the laptop to ${designer}`));
    const design = () => frame.ask({ type: "take draft" });
    return [
      h("p", { class: "p2-lead" }, `${designer} designs round ${dealt + 1}, in secret.`),
      button(`I am ${designer}: start designing`, design, { primary: true }),
    ];
  }

  /** Shows the round or the match. @param {TableView} view */
  function update({ round: played, match, computers: names }) {
    computers = names;
    timer.set(played?.seconds_left ?? null);
    // Redraw only for news, so that the keyboard keeps its place while the clock runs.
    const news = JSON.stringify([{ ...played, seconds_left: played?.seconds_left === 0 }, match]);
    if (news === drawn) return;
    drawn = news;
    round = played?.round ?? 0;
    const stage = match ? `Round ${match.dealt || 1} of ${match.length}` : `Round ${round}`;
    const by = played?.designer ? `Designed by ${played.designer} · ` : "";
    frame.head(played?.reveal ? `${stage}: the reveal` : stage, by + (played ?? match)?.rules);
    const between = !played || played.reveal;
    fill(
      panel,
      ...(played ? (played.reveal ? revealed(played, played.reveal) : inPlay(played, !match)) : []),
      ...(match && between ? nextTurn(match) : []),
    );
    joining.hidden = Boolean(match || between);
    past.update(match);
    totals.hidden = !match;
    if (match) fill(totals, scoreboard(match));
  }

  return {
    el: frame.el,
    update: (view) => keepingFocus(frame.el, () => update(view)),
    destroy: timer.stop,
  };
}
