// A visitor's screen at a drop-in event: a name, a puzzle, its result, and a choice of what to do
// next.

import { labScreen } from "../conference/lab.js";
import { lateReveal } from "../conference/reveal.js";
import { hostedDesigner } from "../play/hosted_designer.js";
import { sheet } from "../play/sheet.js";
import { confirm } from "../ui/dialog.js";
import { button, h, keepingFocus } from "../ui/dom.js";
import { addPages } from "../ui/lab_book.js";
import { slot } from "../ui/live.js";
import { lend } from "../ui/screen.js";
import { storedValue } from "../ui/storage.js";
import { welcome } from "./welcome.js";
import { whatNext } from "./what_next.js";

const GIVING_UP = {
  question: "Give up this name?",
  detail: "An open puzzle is not scored, and you cannot come back to it or to your designs.",
  yes: "Yes, next player",
  no: "Keep playing",
};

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
  /** The last puzzle whose reveal the visitor has gone on from. @type {Stored<number>} */
  const lookedAt = storedValue(`reveal seen ${ownerKey}`);
  let pastRound = lookedAt.read();
  const stage = slot();
  const el = h("div", { class: "p2-student p2-visitor", tabindex: "-1" }, stage.el);
  const revealDialog = lateReveal(el);
  const back = button("Back", () => turnTo(false), { quiet: true });
  const onward = button("What next?", leaveReveal, { primary: true });
  addPages(el, () => [reply.view && { title: "Next player", order: 80, press: nextPlayer }]);

  /** Gives up the visitor's name, after a warning if that would lose something. */
  function nextPlayer() {
    const { view } = reply;
    const leave = () => send({ type: "leave" });
    const isPlaying = view?.sheet?.status === "open" && !view.sheet.void;
    if (isPlaying || openConference || view?.designs.length) confirm(el, GIVING_UP, leave);
    else leave();
  }

  function leaveReveal() {
    pastRound = reply.view?.sheet?.round ?? null;
    lookedAt.write(pastRound);
    draw();
  }

  /**
   * Turns to the visitor's design, to a conference, or back to the puzzle.
   * @param {boolean} on @param {number} [conference]
   */
  function turnTo(on, conference = 0) {
    [designing, openConference] = [on, conference];
    place.write(on || conference ? [on, conference] : null);
    draw();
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

  /**
   * Shows the screen that is due, and returns the way out of it, if it has none of its own.
   * @returns {import("../ui/screen.js").Lent}
   */
  function show() {
    const { view, entrance, conference: meeting } = reply;
    if (!view) {
      const names = { aliases: entrance?.aliases ?? [], known: entrance?.known ?? [] };
      stage.show("welcome", () => welcome(send), names);
      return {};
    }
    if (openConference && meeting && (meeting.lab || meeting.journal.ending)) {
      stage.show("lab", () => labScreen(send, ownerKey), meeting);
      return { onward: [back] };
    }
    if (designing) {
      stage.show("studio", makeDesigner, view.draft);
      return { place: back }; // the Designer's dock is full
    }
    const mine = view.sheet;
    if (mine && !mine.void && mine.round !== pastRound) {
      const make = () => sheet(send, { ownerKey, without: ["notes", "drop out"] });
      stage.show(`sheet ${mine.round}`, make, mine);
      return mine.status === "open" ? {} : { onward: [onward] };
    }
    const choices = { design: () => turnTo(true), joinConference, nextPlayer };
    stage.show("what next", () => whatNext(send, choices), { ...view, meeting });
    return {};
  }

  function draw() {
    const { view, conference } = reply;
    designing &&= Boolean(view && !view.closed && !view.removed);
    if (openConference !== conference?.journal.conference) openConference = 0;
    keepingFocus(el, () => lend(el, show()));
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
