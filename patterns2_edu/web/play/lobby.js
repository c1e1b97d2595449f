// What the whole table may see: who is still working, the reveal, and then the scores.

import { clock } from "../ui/clock.js";
import { cover } from "../ui/cover.js";
import { button, field, fill, h, keepingFocus } from "../ui/dom.js";
import { addPages } from "../ui/lab_book.js";
import { makeScreen } from "../ui/screen.js";
import { count, listing, plural } from "../ui/words.js";
import { readOnlyBoard, solid } from "./board.js";
import { editPlayers } from "./edit_players.js";
import { listenToBoard } from "./gestures.js";
import { briefStory } from "./reveal.js";
import { designerResult, matchScores, roundScores } from "./scores.js";

/** With more players than this, their list is longer than a phone's screen. */
const FIT_ON_A_PHONE = 4;

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {{prompt: string, main?: Child, side?: Child[], buttons?: Child[]}} Scene */

/**
 * Makes the lobby of a round or a match at one screen.
 * @param {Send} send @returns {Component<TableView>}
 */
export function lobby(send) {
  /** @type {TableView} */
  let view;
  /** The round whose pattern has given way to its scores. */
  let scored = 0;
  let drawn = "";
  const frame = makeScreen("lobby", send);
  const timer = clock(send);
  const master = readOnlyBoard("The Master Pattern");
  listenToBoard(master);
  const name = h("input", {
    class: "p2-input",
    "aria-label": "Name",
    placeholder: "Name or team",
    dir: "auto",
  });
  fill(frame.corner, timer.el);
  fill(frame.tools, field(name, "Add a scientist", join));
  addPages(frame.el, () => {
    const { round: played, match } = view;
    const canEdit = played && !match && !played.reveal && played.scientists.length > 0;
    const by = played?.designer && h("p", {}, `${played.designer} designed this round.`);
    return [
      canEdit && { title: "Rename or remove", order: 10, press: () => editPlayers(frame, played) },
      match && { title: "Scoreboard", order: 20, content: () => matchScores(match) },
      { title: "Rules", order: 30, content: () => [h("p", {}, (played ?? match)?.rules), by] },
    ];
  });

  async function join() {
    const typed = name.value;
    name.value = ""; // at once, so that a second Enter cannot seat the same person twice
    const action = { type: "join", round: view.round?.round, name: typed, another: true };
    if (!(typed && (await frame.ask(action)))) name.value ||= typed;
  }

  /** Opens a scientist's sheet. @param {Scientist} scientist */
  const take = ({ seat }) => frame.ask({ type: "take sheet", seat });

  /** Draws a scientist's seat, which a person presses to take. @param {Scientist} scientist */
  function seatOf(scientist) {
    const { name, status, observed } = scientist;
    const isComputer = view.computers.includes(name);
    const el = isComputer ? h("p") : button("", () => take(scientist));
    const state = h("span", {}, status === "open" ? `${observed} observed` : status);
    fill(el, h("strong", {}, !isComputer && "I am ", h("bdi", {}, name)), " ", state);
    el.classList.add("p2-seat");
    el.classList.toggle("p2-done", status !== "open");
    return el;
  }

  /** Returns the scene of a round in play. @param {RoundView} played @returns {Scene} */
  function inPlay({ round, scientists, seconds_left }) {
    const open = scientists.filter((each) => each.status === "open");
    const ready = !open.length || seconds_left === 0;
    const reveal = () => frame.ask({ type: "reveal", round, force: !ready });
    const endEarly = () => {
      const detail = `${count(open.length, "sheet", "sheets")} will be left unfinished, with a provisional score that stays out of the totals.`;
      const words = { question: "End the round now?", detail, yes: "Yes, reveal" };
      frame.confirm({ ...words, no: "Keep playing" }, reveal);
    };
    if (!scientists.length)
      return { prompt: "Who is playing?", main: cover("A pattern is hidden") };
    return {
      prompt: ready ? "Time for the reveal." : "Take your own sheet. No peeking!",
      main: cover(ready ? "Gather round" : "Pass the laptop"),
      side: [h("div", { class: "p2-seats" }, ...scientists.map(seatOf))],
      buttons: [
        ready
          ? button("Reveal the pattern", reveal, { primary: true })
          : button("End the round early", endEarly),
      ],
    };
  }

  /** Shows a round's scores, or with 0 its pattern again. @param {number} round */
  function turnTo(round) {
    scored = round;
    keepingFocus(frame.el, draw);
  }

  /**
   * Returns the scene with the pattern and its rule.
   * @param {RoundView} played @param {RoundReveal} reveal @returns {Scene}
   */
  function thePattern({ round }, reveal) {
    master.draw(solid(reveal.master.pattern));
    frame.say("The pattern is revealed.");
    return {
      prompt: "This was the pattern.",
      main: master.el,
      side: [briefStory(reveal.master)],
      buttons: [button("See the scores", () => turnTo(round), { primary: true })],
    };
  }

  /**
   * Returns the scene with a round's scores, and in a match what comes next.
   * @param {RoundView} played @param {RoundReveal} reveal @returns {Scene}
   */
  function theScores(played, reveal) {
    const { match } = view;
    const next = match && nextTurn(match);
    return {
      prompt: next?.prompt ?? "Choose a name to see that sheet.",
      side: [
        roundScores(played, take),
        designerResult(played, reveal),
        ...(match ? matchScores(match) : []),
      ],
      buttons: [button("Back", () => turnTo(0)), ...(next?.buttons ?? [])],
    };
  }

  /**
   * Returns the scene that says who designs next, or who has won.
   * @param {MatchView} match @returns {Scene}
   */
  function nextTurn({ designer, winners, match, dealt }) {
    if (!designer) {
      const words = {
        question: "Start another match?",
        detail: "The new match takes the place of this result on the screen.",
        yes: "Yes, start",
        no: "Not yet",
      };
      const again = () => frame.confirm(words, () => frame.ask({ type: "rematch", match }));
      return {
        prompt: `${listing(winners)} ${plural(winners.length, "wins the match", "share the win")}!`,
        buttons: [button("Play another match", again, { primary: true })],
      };
    }
    if (view.computers.includes(designer)) {
      const deal = () => frame.ask({ type: "deal", match, turn: dealt + 1 });
      return {
        prompt: `${designer} designs round ${dealt + 1}.`,
        main: cover("The computer has a pattern ready"),
        buttons: [button("Start the round", deal, { primary: true })],
      };
    }
    const design = () => frame.ask({ type: "take draft" });
    return {
      prompt: `${designer} designs round ${dealt + 1}, in secret.`,
      main: cover(`Pass the laptop to ${designer}`),
      buttons: [button(`I am ${designer}: start designing`, design, { primary: true })],
    };
  }

  /** Returns the scene that the view calls for. @returns {Scene} */
  function scene() {
    const { round: played, match } = view;
    if (!played) return match ? nextTurn(match) : { prompt: "" };
    if (!played.reveal) return inPlay(played);
    return (scored === played.round ? theScores : thePattern)(played, played.reveal);
  }

  function draw() {
    const { round: played, match } = view;
    const stage = match ? `Round ${match.dealt || 1} of ${match.length}` : `Round ${played?.round}`;
    const { prompt, main, side = [], buttons = [] } = scene();
    const players = (match?.standings ?? played?.scientists)?.length ?? 0;
    frame.head(played?.reveal ? `${stage}: the reveal` : stage, "");
    frame.prompt(prompt);
    fill(frame.main, main);
    fill(frame.side, ...side);
    fill(frame.buttons, ...buttons);
    frame.tools.hidden = Boolean(match || !played || played.reveal);
    frame.side.firstElementChild?.classList.toggle(
      "p2-long-list",
      players > FIT_ON_A_PHONE && main !== master.el,
    );
  }

  return {
    el: frame.el,
    update(next) {
      view = next;
      const { round: played, match } = view;
      timer.set(played?.seconds_left ?? null);
      // Redraw only for news, so that the keyboard keeps its place while the clock runs.
      const news = JSON.stringify([{ ...played, seconds_left: played?.seconds_left === 0 }, match]);
      if (news !== drawn) keepingFocus(frame.el, draw);
      drawn = news;
    },
    destroy: timer.stop,
  };
}
