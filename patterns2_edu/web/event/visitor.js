// A visitor's screen at an event: a name, a puzzle, its result, and whatever she wants next.

import { card } from "../card.js";
import { draft } from "../class/draft.js";
import { live, slot } from "../class/live.js";
import { cover } from "../cover.js";
import { confirm } from "../dialog.js";
import { button, fill, h, write } from "../dom.js";
import { story } from "../reveal.js";
import { sheet } from "../sheet.js";
import { count } from "../words.js";

const CLOSED = "This table has closed for today. Thank you for coming!";

/** @param {Send} send @param {(round: number) => Slot<any>} [jotter] @returns {Component<VisitorReply>} */
export function visitor(send, jotter) {
  /** @type {VisitorReply} */
  let reply;
  let designing = false;
  const who = h("p", { class: "p2-soft" });
  const leave = () => send({ type: "leave" });
  const back = button("Back", () => design(false), { quiet: true });
  const quit = button("Next player", () => ask(), { quiet: true });
  const bar = h("div", { class: "p2-bar" }, who, back, quit);
  const [result, stage] = [slot(), slot()];
  const el = h("div", { class: "p2-student p2-visitor", tabindex: "-1" }, bar, result.el, stage.el);
  const words = {
    question: "Give up this name?",
    detail: "An open puzzle is not scored, and you cannot come back to it or to your designs.",
    yes: "Yes, next player",
    no: "Keep playing",
  };
  const ask = () => confirm(el, words, leave);

  /** @param {boolean} on */
  function design(on) {
    designing = on;
    draw();
    scrollTo(0, 0);
  }

  function studio() {
    /** @param {import("../card.js").Card} frame */
    const offer = async (frame) => (await frame.ask({ type: "offer design" })) && design(false);
    return draft(send, offer, false, "Give it to the host");
  }

  function draw() {
    const { view, entrance } = reply;
    const mine = view?.sheet;
    const playing = mine?.status === "open" && !mine.void;
    designing &&= Boolean(view && !view.closed && !view.removed);
    bar.hidden = !view;
    back.hidden = !designing;
    quit.hidden = !playing;
    const task = "Fill the grid by a rule, then give it to the host.";
    write(who, designing ? task : view ? `You are ${view.name}` : "");
    if (!view || playing || designing) result.destroy();
    else
      result.show(
        "result",
        () =>
          outcome(
            send,
            () => design(true),
            () => (reply.view?.designs.length ? ask() : leave()),
          ),
        view,
      );
    if (!view) stage.show("welcome", () => welcome(send), entrance?.aliases ?? []);
    else if (designing) stage.show("studio", studio, view.draft);
    else if (mine && !mine.void) {
      const make = () =>
        sheet(send, { jotter: jotter?.(mine.round), without: ["notes", "drop out", "score"] });
      stage.show(`sheet ${mine.round}`, make, { ...mine, guide: view.guide });
    } else stage.destroy();
  }

  return {
    el,
    update(next) {
      reply = next;
      draw();
    },
    destroy: stage.destroy,
  };
}

/** One tap here takes a name and starts a puzzle. @param {Send} send @returns {Component<string[]>} */
function welcome(send) {
  const frame = card("entrance", send);
  fill(frame.main, cover("A pattern is hidden. Look at a little, and predict the rest."));
  const names = live(h("div", { class: "p2-stack p2-aliases" }), (/** @type {string[]} */ all) => [
    h("p", { class: "p2-lead" }, all.length ? "Choose your name to start" : CLOSED),
    ...all.map((name) => button(name, () => frame.ask({ type: "new seat", name }))),
  ]);
  frame.head(
    "Can you discover a law of Nature?",
    "Patterns II, by Sid Sackson. It takes about five minutes.",
  );
  fill(frame.side, names.el, frame.notice);
  return { el: frame.el, update: names.update, destroy() {} };
}

/** @param {Send} send @param {() => void} design @param {() => void} leave @returns {Component<VisitorView>} */
function outcome(send, design, leave) {
  const frame = card("outcome", send);
  /** @param {string} label @param {string} choice */
  const next = (label, choice) => button(label, () => frame.ask({ type: "next puzzle", choice }));
  const [harder, again, theirs] = [
    next("Harder", "harder"),
    next("Again", "again"),
    next("Play a visitor's pattern", "design"),
  ];
  const more = h("div", { class: "p2-tools" }, theirs, button("Design your own", design));
  const told = live(h("div", { class: "p2-stack" }), (/** @type {VisitorView} */ view) => [
    view.sheet?.reveal && story(view.sheet.reveal.master, "The pattern: "),
    view.moral && h("p", {}, view.moral),
    ...view.designs.map((each) => h("p", { class: "p2-soft" }, aboutDesign(each))),
    view.closed && h("p", { class: "p2-lead" }, CLOSED),
  ]);
  const onward = h(
    "div",
    { class: "p2-buttons p2-even" },
    harder,
    again,
    button("Next player", leave),
  );
  fill(frame.main, told.el);
  fill(frame.side, onward, more, frame.notice);
  return {
    el: frame.el,
    update(view) {
      const points = view.sheet?.reveal?.points;
      const over = view.closed || view.removed;
      const otherwise = view.removed ? "The host has ended this turn" : "Thank you for playing";
      frame.head(points === undefined ? otherwise : count(points, "point"), "");
      told.update(view);
      harder.hidden = over || !view.can_go_harder;
      again.hidden = more.hidden = over;
      theirs.hidden = !view.design_waiting;
      const onUp = !harder.hidden && (points ?? 0) > 0;
      harder.classList.toggle("p2-primary", onUp);
      again.classList.toggle("p2-primary", !onUp);
    },
    destroy() {},
  };
}

/** @param {Design} design */
function aboutDesign({ status, plays, points }) {
  if (status === "waiting") return "Your pattern is with the host, who will look at it first.";
  if (status === "removed") return "The host is not using your pattern. You can design another.";
  const score =
    points === null ? "You score once two have." : `You have ${count(points, "point")}.`;
  return `Your pattern is in play, and ${count(plays, "person has", "people have")} finished it. ${score}`;
}
