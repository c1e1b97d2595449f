// The dashboard's form for starting a conference, and its panel for running one.

import { askToReveal, chairButtons } from "../conference/chair_buttons.js";
import {
  consensusBoard,
  endingSummary,
  leadingLabs,
  truthOf,
  waveClock,
} from "../conference/consensus.js";
import { paperCount } from "../conference/overview.js";
import { abstract, paperList, papersKey } from "../conference/papers.js";
import { button, fold, h, write } from "../ui/dom.js";
import { captioned, keyed, live, segments } from "../ui/live.js";
import { numberBox } from "../ui/numbers.js";
import { count, listing, signed } from "../ui/words.js";

const TITLES = {
  "off the wall": "On devices only",
  held: "Nowhere",
  open: "On the projector too",
};

/**
 * Makes the form that starts a conference.
 * @param {ScreenFrame} frame @param {{atEvent: boolean}} place
 */
export function conferenceStarter(frame, { atEvent }) {
  const size = segments("Students in a lab", { 1: "1", 2: "2", 3: "3", 4: "4" }, () => {});
  const noise = segments("Readings", { 0: "Always right", 0.1: "1 in 10 is wrong" }, () => {});
  const source = segments("Pattern", { surprise: "Surprise", design: "My design" }, () => {});
  const minutes = numberBox("", "The length is a number of minutes, like 25.", { needed: true });
  minutes.el.value = atEvent ? "120" : "25";
  function start() {
    if (minutes.fault()) return frame.refuse(minutes.fault());
    frame.ask({
      type: "convene",
      lab_size: Number(size.value),
      noise: Number(noise.value),
      minutes: minutes.value(),
      titles: atEvent ? "held" : "off the wall",
      designed: source.value === "design",
    });
  }
  return h(
    "div",
    { class: "p2-form" },
    !atEvent && captioned("Pattern", source.el),
    !atEvent && captioned("Students in a lab", size.el),
    captioned("Readings", noise.el),
    captioned("Minutes", minutes.el),
    button("Start the conference", start, { primary: true }),
  );
}

/**
 * Lists the conferences that the room has gone on from, which the teacher can still reveal.
 * @param {ScreenFrame} frame
 */
export function earlierConferences(frame) {
  /**
   * Draws one conference, with the button that shows or hides its pattern.
   * @param {EarlierConference} earlier
   */
  function row({ conference, labs, papers, on_show }) {
    const words = on_show
      ? `The pattern of conference ${conference} is on the screens.`
      : `Conference ${conference} still keeps its secret.`;
    const size = `${count(labs, "lab", "labs")} · ${count(papers, "paper", "papers")}`;
    return h(
      "div",
      { class: "p2-toolbar" },
      h("p", {}, words, " ", h("span", { class: "p2-soft" }, size)),
      on_show
        ? button("Put it away", () => frame.ask({ type: "show reveal", conference, shown: false }))
        : button(`Reveal conference ${conference}`, () => askToReveal(frame, conference)),
    );
  }
  return live(h("div", { class: "p2-stack" }), (/** @type {EarlierConference[]} */ all) =>
    all.map(row),
  );
}

/**
 * Makes the button that tells the teacher, on any other panel, of titles waiting for approval.
 * @param {() => void} look
 */
export function titlesWaiting(look) {
  const el = button("", look);
  return {
    el,
    /**
     * Shows the button if titles are waiting and the Conference panel is not open.
     * @param {ChairView | null | undefined} view @param {boolean} isLooking
     */
    update(view, isLooking) {
      const waiting = view?.titles === "held" ? view.waiting.length : 0;
      write(el, `${count(waiting, "title", "titles")} waiting`);
      el.hidden = !waiting || isLooking;
    },
  };
}

/**
 * Makes the Conference panel: the consensus, the labs, and the papers to moderate.
 * @param {ScreenFrame} frame @param {Send} send @param {HTMLElement} [beside] its buttons
 */
export function chairPanel(frame, send, beside) {
  /** @type {ChairView} */
  let view;
  /** Sends an action about this conference. @param {string} type @param {object} fields */
  const ask = (type, fields) => frame.ask({ type, conference: view.journal.conference, ...fields });
  const [consensus, timer] = [consensusBoard(), waveClock(send)];
  const chair = chairButtons(frame);
  const where = h("h3", { class: "p2-title" });
  const ending = live(h("div", { class: "p2-chair-ending" }), (/** @type {Ending | null} */ end) =>
    end ? [h("div", { class: "p2-stack" }, ...endingSummary(end)), leadingLabs(end)] : [],
  );
  const titles = segments("Until I approve a title, show it", TITLES, () =>
    ask("set titles", { titles: titles.value }),
  );
  /**
   * The titles that the teacher has had on screen, and not one that came during the press.
   * @type {number[]}
   */
  let readable = [];
  let isPaused = false;
  const approveAll = button("", () => ask("approve titles", { papers: readable }));
  const list = paperList((paper, truth) => {
    const { number, hidden, approved, title } = paper;
    const approve = () => ask("approve titles", { papers: [number] });
    const hide = () => ask("hide paper", { paper: number, hidden: !hidden });
    const tools = h(
      "span",
      { class: "p2-tools", role: "group", "aria-label": `Paper ${number}` },
      !approved && !hidden && title && button("Approve title", approve),
      button(hidden ? "Put back" : "Hide", hide, { quiet: true }),
    );
    const [picture, words] = abstract(paper, truth);
    words.append(tools);
    return [h("div", {}, picture, words)];
  });
  const key = papersKey();
  const noPapers = h("p", { class: "p2-soft" }, "Papers appear here as the labs publish them.");
  const labs = keyed(h("ul", { class: "p2-labs" }), () => live(h("li"), labRow));

  /**
   * Draws one lab, with a menu to move each member.
   * @param {{key: number, row: LabRow, others: [number, string][]}} item
   */
  function labRow({ row, others }) {
    const facts = `${count(row.papers, "paper", "papers")} · ${row.left} to spend · credit ${signed(row.points)}`;
    const movers = row.seats.map((seat, n) => {
      const menu = h(
        "select",
        { class: "p2-input", "aria-label": `Move ${row.members[n]} to another lab` },
        h("option", {}, `Move ${row.members[n]}…`),
        ...others.map(([lab, name]) => h("option", { value: `${lab}` }, `to ${name}`)),
      );
      menu.addEventListener("change", () => ask("move to lab", { seat, lab: Number(menu.value) }));
      return others.length > 0 && menu;
    });
    const who = h("bdi", {}, listing(row.members) || "Nobody");
    return [
      h("p", {}, h("b", {}, `${row.name}: `), who),
      h("p", { class: "p2-soft" }, facts),
      ...movers,
    ];
  }

  const credits = fold("The labs, and their credit", labs.el);
  credits.addEventListener("toggle", () => view && draw());
  const moderating = h(
    "div",
    { class: "p2-form" },
    captioned("Until I approve a title, show it", titles.el),
    approveAll,
  );

  function draw() {
    const { journal } = view;
    const unapproved = view.waiting;
    write(where, `${count(view.labs.length, "lab", "labs")} · ${paperCount(journal)}`);
    consensus.update(journal);
    // Afterwards the dark button is the dashboard's, which leads on to the lesson or the next game.
    chair.update(journal, !journal.ending && !isPaused);
    ending.update(journal.ending);
    ending.el.hidden = !journal.ending;
    key.update(journal.papers);
    noPapers.hidden = journal.papers.length > 0;
    titles.value = view.titles;
    write(approveAll, `Approve all ${unapproved.length}`);
    approveAll.hidden = unapproved.length < 2;
    setTimeout(() => {
      readable = unapproved;
    }, 1000);
    list.update(journal.papers, truthOf(journal));
    /** @type {[number, string][]} */
    const all = view.in_teams ? view.labs.map(({ lab, name }) => [lab, name]) : [];
    const rows = credits.open ? view.labs : [];
    labs.update(
      rows.map((row) => ({ key: row.lab, row, others: all.filter(([n]) => n !== row.lab) })),
    );
  }

  return {
    el: h(
      "div",
      { class: "p2-stack" },
      h("div", { class: "p2-toolbar" }, where, timer.el, beside, chair.el),
      ending.el,
      h(
        "div",
        { class: "p2-chairing" },
        h(
          "div",
          { class: "p2-stack" },
          h("h4", { class: "p2-lead" }, "What the class believes"),
          consensus.el,
          credits,
        ),
        h("div", { class: "p2-stack" }, moderating, key.el, noPapers, list.el),
      ),
    ),
    /** Shows the conference as it now stands. @param {ChairView} next @param {boolean} paused */
    update(next, paused) {
      view = next;
      timer.update(view.journal, paused);
      isPaused = paused;
      draw();
    },
    destroy: timer.stop,
  };
}
