// The replay's pages: the scientist's own story, and apart from it what the computer thought.

import { hypothesisAppearance } from "../hypotheses/picture.js";
import { cellAppearance } from "./cell_appearance.js";

/** @typedef {import("./board.js").Appearance} Appearance */
/**
 * @typedef {object} ReplayPage
 * @property {string} heading
 * @property {(cell: Cell) => Appearance} picture
 * @property {string} [quote]
 * @property {string} [text]
 * @property {string} [aside]
 */

const BETS = { sound: undefined, "bad luck": "unlucky", "bad bet": "bad", "long shot": "bold" };
/** The computer's guess is drawn only if it is likelier than this. */
const WORTH_DRAWING = 0.4;
const WORDS_ON_A_PAGE = 47;

/**
 * Returns how a cell looked on the scientist's sheet.
 * @param {{observations: Symbols, pencil: Symbols}} sheet @param {Cell} cell @returns {Appearance}
 */
function onSheet({ observations, pencil }, cell) {
  const [symbol, guess] = [observations[cell], pencil[cell]];
  if (symbol) return { symbol, says: `observed ${symbol}` };
  return { symbol: guess, style: "pencil", says: guess ? `pencilled ${guess}` : "blank" };
}

/**
 * Returns the pages of her story. The last shows the revealed board.
 * @param {Replay} replay @param {SheetView} view @returns {ReplayPage[]}
 */
export const ownPages = ({ story }, view) =>
  story.map((page, n) => ({
    ...page,
    picture(cell) {
      if (n === story.length - 1) return cellAppearance(view, cell, undefined, false);
      const tested = page.held.includes(cell) ? "held" : undefined;
      return { ...onSheet(page, cell), tested, surprise: page.failed[cell] };
    },
  }));

/**
 * Returns the computer's pages: its view of her guesses, its own ideas, and then each query.
 * @param {Replay} replay @returns {ReplayPage[]}
 */
export function computerPages(replay) {
  const { ideas, moments } = replay;
  return [
    ...betPages(replay),
    ...ideas.map((idea) => ({
      heading: `The computer's idea ${idea.number}`,
      picture: hypothesisAppearance(idea),
      quote: idea.text,
      text: idea.verdict,
    })),
    ...moments.flatMap((moment, n) => momentPages(moment, n + 1 < moments.length && n + 1)),
  ].flatMap(runOn);
}

/**
 * Runs a page's text on to a second page, if it has too many words for one.
 * @param {ReplayPage} page @returns {ReplayPage[]}
 */
function runOn(page) {
  const { quote = "", text = "", aside = "" } = page;
  if (`${quote} ${text} ${aside}`.trim().split(" ").length <= WORDS_ON_A_PAGE) return [page];
  if (quote)
    return [
      { ...page, text: "" },
      { ...page, quote: "" },
    ];
  const words = text.split(" ");
  const second = words.splice(Math.ceil(words.length / 2));
  return [
    { ...page, text: `${words.join(" ")}…`, aside: "" },
    { ...page, text: `…${second.join(" ")}` },
  ];
}

/** Returns a page for each kind of bet that she made. @param {Replay} replay @returns {ReplayPage[]} */
function betPages({ moments, bets, summary }) {
  const [lines, aside] = summary.length > 1 ? [summary.slice(0, -1), summary.at(-1)] : [summary];
  /** @type {ReplayPage["picture"]} */
  function picture(cell) {
    const [look, caption] = [
      onSheet(moments[moments.length - 1], cell),
      BETS[bets[cell] ?? "sound"],
    ];
    return caption ? { ...look, caption, says: `${look.says}, ${caption}` } : look;
  }
  return lines.map((text) => ({ heading: "The computer on your guesses", picture, text, aside }));
}

/**
 * Returns what the computer believed at one moment, and then what it would have done.
 * @param {Moment} moment @param {number | false} query the one that came next
 * @returns {ReplayPage[]}
 */
function momentPages(moment, query) {
  const { observations, expects, chances, answers } = moment;
  /** @type {ReplayPage["picture"]} */
  function belief(cell) {
    if (observations[cell]) return onSheet(moment, cell);
    if (chances[cell] <= WORTH_DRAWING) return { says: "no idea yet" };
    const [symbol, caption] = [expects[cell], `${Math.min(99, Math.round(100 * chances[cell]))}%`];
    return { symbol, style: "pencil", caption, says: `expects ${symbol}, ${caption}` };
  }
  /** @type {ReplayPage["picture"]} */
  function asked(cell) {
    const look = onSheet(moment, cell);
    return answers[cell] ? { ...look, marked: true, says: `${look.says}, queried next` } : look;
  }
  return [
    {
      heading: query ? `Its belief before query ${query}` : "Its belief at the end",
      picture: belief,
      text: moment.hypothesis,
    },
    {
      heading: query ? `Its advice before query ${query}` : "Its advice at the end",
      picture: asked,
      text: moment.advice,
      aside: query ? "The question marks show what you saw next." : undefined,
    },
  ];
}
