// A visitor's screen at a drop-in event: a name, a puzzle, its result, and a choice of what to do
// next.

import { labScreen } from "../conference/lab.js";
import { lateReveal } from "../conference/reveal.js";
import { hostedDesigner } from "../play/hosted_designer.js";
import { patternStory } from "../play/reveal.js";
import { sheet } from "../play/sheet.js";
import { cover } from "../ui/cover.js";
import { confirm } from "../ui/dialog.js";
import { button, fill, h, write } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { live, slot } from "../ui/live.js";
import { storedValue } from "../ui/storage.js";
import { count } from "../ui/words.js";

/** @typedef {{aliases: string[], known: string[]}} Welcome */

const CLOSED = "This table has closed for today. Thank you for coming!";

/**
 * Makes a visitor's screen.
 * @param {Send} send @param {string} [ownerKey] the seat's token @returns {Component<VisitorReply>}
 */
export function visitorScreen(send, ownerKey) {
  /** @type {VisitorReply} */
  let reply;
  /**
   * Whether the visitor is designing, and the number of the conference that is open on this screen.
   * @type {Stored<[boolean, number]>}
   */
  const place = storedValue(`place ${ownerKey}`, { lasting: true });
  let [designing, openConference] = place.read() ?? [false, 0];
  const who = h("p", { class: "p2-soft" });
  const leave = () => send({ type: "leave" });
  const back = button("Back", () => turnTo(false), { quiet: true });
  const quit = button("Next player", () => ask(), { quiet: true });
  const bar = h("div", { class: "p2-bar" }, who, back, quit);
  const [result, stage] = [slot(), slot()];
  const el = h("div", { class: "p2-student p2-visitor", tabindex: "-1" }, bar, result.el, stage.el);
  const revealDialog = lateReveal(el);
  const words = {
    question: "Give up this name?",
    detail: "An open puzzle is not scored, and you cannot come back to it or to your designs.",
    yes: "Yes, next player",
    no: "Keep playing",
  };
  const ask = () => confirm(el, words, leave);

  /**
   * Turns to the visitor's design, to a conference, or back to the puzzle.
   * @param {boolean} on @param {number} [conference]
   */
  function turnTo(on, conference = 0) {
    [designing, openConference] = [on, conference];
    place.write(on || conference ? [on, conference] : null);
    draw();
    scrollTo(0, 0);
  }

  function joinConference() {
    const meeting = reply.conference;
    if (meeting && !meeting.lab && !meeting.journal.ending)
      send({ type: "join lab", conference: meeting.journal.conference });
    turnTo(false, meeting?.journal.conference);
  }

  function makeDesigner() {
    /** Gives the design to the host. @param {ScreenFrame} frame */
    const offer = async (frame) => (await frame.ask({ type: "offer design" })) && turnTo(false);
    return hostedDesigner(send, offer, false, { verb: "Give it to the host" });
  }

  function draw() {
    const { view, entrance } = reply;
    const mine = view?.sheet;
    const playing = mine?.status === "open" && !mine.void;
    designing &&= Boolean(view && !view.closed && !view.removed);
    if (openConference !== reply.conference?.journal.conference) openConference = 0;
    bar.hidden = !view;
    back.hidden = !designing && !openConference;
    quit.hidden = !playing && !openConference;
    const task = "Fill the grid by a rule of your own.";
    write(who, designing ? task : view ? `You are ${view.name}` : "");
    if (!view || playing || designing || openConference) result.destroy();
    else
      result.show(
        "result",
        () =>
          outcome(
            send,
            () => turnTo(true),
            () => (reply.view?.designs.length ? ask() : leave()),
            joinConference,
          ),
        { ...view, meeting: reply.conference },
      );
    if (!view)
      stage.show("welcome", () => welcome(send), {
        aliases: entrance?.aliases ?? [],
        known: entrance?.known ?? [],
      });
    else if (openConference && reply.conference) {
      const { lab, journal } = reply.conference;
      if (lab || journal.ending)
        stage.show("lab", () => labScreen(send, ownerKey), reply.conference);
      else stage.destroy();
    } else if (designing) stage.show("studio", makeDesigner, view.draft);
    else if (mine && !mine.void) {
      const make = () => sheet(send, { ownerKey, without: ["notes", "drop out", "score"] });
      stage.show(`sheet ${mine.round}`, make, { ...mine, guide: view.guide });
    } else stage.destroy();
  }

  return {
    el,
    update(next) {
      reply = next;
      draw();
      revealDialog.update(reply.unveiled, `${ownerKey}`, openConference ? reply.conference : null);
    },
    destroy: stage.destroy,
  };
}

/**
 * Makes the first screen, where one tap takes a name and starts a puzzle.
 * @param {Send} send @returns {Component<Welcome>}
 */
function welcome(send) {
  const frame = makeFrame("entrance", send);
  fill(frame.main, cover("A pattern is hidden. Look at a little, and predict the rest."));
  const names = live(
    h("div", { class: "p2-stack p2-aliases" }),
    (/** @type {Welcome} */ { aliases: all, known }) => [
      ...known.map((name) =>
        button(`Carry on as ${name}`, () => frame.ask({ type: "carry on" }), { primary: true }),
      ),
      h("p", { class: "p2-lead" }, all.length ? "Choose your name to start" : CLOSED),
      ...all.map((name) => button(name, () => frame.ask({ type: "new seat", name }))),
    ],
  );
  frame.head(
    "Can you discover a law of Nature?",
    "Patterns II, by Sid Sackson. It takes about five minutes.",
  );
  fill(frame.side, names.el, frame.notice);
  return { el: frame.el, update: names.update, destroy() {} };
}

/**
 * Makes the screen after a puzzle: the score, and what to do next.
 * @param {Send} send
 * @param {() => void} design
 * @param {() => void} leave
 * @param {() => void} joinConference
 * @returns {Component<VisitorView & {meeting?: LabView | null}>}
 */
function outcome(send, design, leave, joinConference) {
  const frame = makeFrame("outcome", send);
  /** Makes a button that deals another puzzle. @param {string} label @param {string} choice */
  const next = (label, choice) => button(label, () => frame.ask({ type: "next puzzle", choice }));
  const [harder, again, theirs] = [
    next("Harder", "harder"),
    next("Again", "again"),
    next("Play a visitor's pattern", "design"),
  ];
  const meeting = button("", joinConference);
  const own = button("Design your own", design);
  const more = h("div", { class: "p2-tools" }, meeting, theirs, own);
  const summary = live(h("div", { class: "p2-stack" }), (/** @type {VisitorView} */ view) => [
    view.sheet?.reveal && patternStory(view.sheet.reveal.master, "The pattern: "),
    view.moral && h("p", {}, view.moral),
    ...(view.removed ? [] : view.designs).map((each) =>
      h("p", { class: "p2-soft" }, aboutDesign(each, view.closed)),
    ),
    view.closed && h("p", { class: "p2-lead" }, CLOSED),
  ]);
  const onward = h(
    "div",
    { class: "p2-buttons p2-even" },
    harder,
    again,
    button("Next player", leave),
  );
  fill(frame.main, summary.el);
  fill(frame.side, onward, more, frame.notice);
  return {
    el: frame.el,
    update(view) {
      const points = view.sheet?.reveal?.points;
      const over = view.closed || view.removed;
      const otherwise = view.removed ? "The host has ended this turn" : "Thank you for playing";
      frame.head(points === undefined ? otherwise : count(points, "point", "points"), "");
      summary.update(view);
      harder.hidden = over || !view.can_go_harder;
      again.hidden = own.hidden = over;
      const { lab, journal } = view.meeting ?? {};
      meeting.hidden = !journal || (over && !lab && !journal.ending);
      const joining = lab ? "Back to my lab" : "Join the conference";
      write(meeting, journal?.ending ? "See the conference" : joining);
      theirs.hidden = over || !view.design_waiting;
      const onUp = !harder.hidden && (points ?? 0) > 0;
      harder.classList.toggle("p2-primary", onUp);
      again.classList.toggle("p2-primary", !onUp);
    },
    destroy() {},
  };
}

/** Says what has become of a visitor's design. @param {Design} design @param {boolean} closed */
function aboutDesign({ status, plays, points }, closed) {
  if (status === "waiting") return "Your pattern is with the host, who will look at it first.";
  if (status === "removed")
    return `The host is not using your pattern.${closed ? "" : " You can design another."}`;
  const score =
    points === null ? "You score once two have." : `You have ${count(points, "point", "points")}.`;
  return `Your pattern is in play, and ${count(plays, "person has", "people have")} finished it. ${score}`;
}
