// The teacher's screen: a few panels, the controls that must always be at hand, and the class.

import { screensOf } from "../modes.js";
import { hostedDesigner } from "../play/hosted_designer.js";
import { clock } from "../ui/clock.js";
import { button, fill, h, noticeLine, write } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { segments } from "../ui/live.js";
import { allSheets } from "./all_sheets.js";
import { ownLessons } from "./authoring/own_lessons.js";
import { chairPanel, earlierConferences, titlesWaiting } from "./conference.js";
import { discussPanel } from "./discuss.js";
import { firstLesson, isAlone } from "./first_lesson.js";
import { invitePanel } from "./invitation.js";
import { lessonPanel } from "./lead/lead.js";
import { offerPhoneLink, openPage } from "./open_pages.js";
import { paperPlayers } from "./paper_players.js";
import { recordsPanel } from "./records.js";
import { revealRound } from "./reveal.js";
import { roundControls } from "./round_controls.js";
import { starter } from "./starter.js";
import { studentList } from "./student_list.js";

const TABS = {
  invite: "Invite",
  lesson: "Lesson",
  conference: "Conference",
  play: "Play",
  design: "Design",
  wall: "Wall",
  paper: "Paper",
  records: "Records",
  discuss: "Discuss",
  own: "My lessons",
};

const LESSON_WAITS =
  "You can start another lesson now. This one keeps its work and its secret, and goes on when you start it again.";
const FINISH_FIRST = "To start a lesson or another round, first end what is in play.";

/** Makes the dashboard. @param {Send} send @returns {Component<TeacherReply>} */
export function dashboard(send) {
  /** @type {TeacherReply} */
  let reply;
  let activity = "";
  const frame = makeFrame("dashboard", send);
  const timer = clock(send);
  const tabs = segments("Panel", TABS, () => showTab(tabs.value));
  const firstSteps = firstLesson(frame, showTab, () => invite.showHelp());
  const [invite, start, round] = [
    invitePanel(frame, firstSteps.routes),
    starter(frame, () => showTab("own")),
    roundControls(frame, send),
  ];
  const design = hostedDesigner(
    (action) => send(action.type === "try out" ? { ...action, rules: start.rules() } : action),
    start.fromDesign,
    true,
  );
  const [sheets, discussion, students] = [
    allSheets(frame, send),
    discussPanel(frame),
    studentList(frame),
  ];
  const [paperPanel, chair] = [paperPlayers(frame, send, false), chairPanel(frame, send)];
  const [earlier, titles] = [earlierConferences(frame), titlesWaiting(() => showTab("conference"))];
  const myLessons = ownLessons(frame, send, () => reply);
  const records = recordsPanel(frame, () => reply);
  records.takeDrops(() => showTab("records"));
  const project = () => openPage(reply, "projector");
  const lesson = lessonPanel(frame, send, { project, finished: () => showTab("play") });
  const resume = button("Back to the lesson", () =>
    frame.ask({ type: "teach", lesson: reply.view.stage.lesson?.number }),
  );
  const waiting = h("p", { class: "p2-soft" });
  const play = h("div", { class: "p2-stack" }, h("div", {}, resume), round.el, waiting, start.el);
  const panels = {
    invite: invite.el,
    lesson: lesson.el,
    conference: h("div", { class: "p2-stack" }, earlier.el, chair.el),
    play,
    design: design.el,
    wall: sheets.el,
    paper: paperPanel.el,
    records: records.el,
    discuss: discussion.el,
    own: myLessons.el,
  };
  const pauseButton = button("", () =>
    frame.ask({ type: "pause", paused: !reply.view.stage.paused }),
  );
  const modesEndButton = () => screensOf(reply.view).teacher?.endButton;
  const revealButton = button("", () =>
    (modesEndButton()?.press ?? revealRound)(frame, reply.view),
  );
  const nextButton = button("", () => showTab(reply.lead ? "lesson" : "play"));
  const phoneButton = button("On my phone", () => offerPhoneLink(frame), { quiet: true });
  phoneButton.classList.add("p2-at-the-desk");
  const stopButton = button("Stop for today", stop, { quiet: true });
  const tabButton = button("Own tab", () => openPage(reply, `teacher#${reply.key}`), {
    quiet: true,
  });
  const tools = h("div", { class: "p2-tools" }, pauseButton, revealButton, nextButton);
  const disk = noticeLine();
  const closedNotice = h(
    "p",
    { class: "p2-notice p2-tools" },
    "Phones cannot get in, because this room is closed to the network.",
    button("Open the room", () => frame.ask({ type: "admit", address: true })),
  );
  fill(
    frame.corner,
    timer.el,
    h(
      "div",
      { class: "p2-tools" },
      tabButton,
      phoneButton,
      stopButton,
      button("Projector", project),
    ),
  );
  frame.replaceBody(
    h(
      "div",
      { class: "p2-stack p2-console" },
      h("div", { class: "p2-toolbar" }, tabs.el, titles.el, tools),
      frame.notice,
      disk,
      closedNotice,
      firstSteps.nobody,
      firstSteps.welcome,
      h("div", { class: "p2-panel" }, ...Object.values(panels)),
      students.el,
    ),
  );

  /**
   * Turns to a panel. Whatever is secret is covered again as soon as it is left.
   * @param {keyof typeof TABS} tab
   */
  function showTab(tab) {
    tabs.value = tab;
    design.cover();
    sheets.cover();
    paperPanel.cover();
    frame.refuse(null);
    if (tab === "own") myLessons.open();
    if (tab === "lesson") lesson.bar.append(frame.notice);
    else disk.before(frame.notice);
    draw();
  }

  function stop() {
    const detail =
      "Nothing is revealed and nobody loses a point. Every seat and sheet is saved, and comes back paused when you host this room again.";
    const words = { question: "Stop for today?", detail, yes: "Yes, stop", no: "Keep going" };
    frame.confirm(words, () => frame.ask({ type: "stop" }));
  }

  function draw() {
    const { view } = reply;
    const { stage } = view;
    const open = stage.sheets - stage.finished;
    frame.head(
      view.room,
      [
        reply.rehearsal && "With computer students. Nothing here is marked",
        stage.paused && (stage.eyes_up ? "Eyes up" : "Paused"),
        stage.title,
        stage.rules,
      ]
        .filter(Boolean)
        .join(" · "),
    );
    timer.set(stage.seconds_left, stage.paused);
    write(disk, reply.connection.disk_trouble ?? "");
    closedNotice.hidden = !reply.connection.shut_out || tabs.value === "invite";
    tabButton.hidden = !reply.key;
    write(pauseButton, stage.paused ? "Resume" : "Pause");
    pauseButton.classList.toggle("p2-primary", stage.paused);
    const unfinished = open && stage.kind === "round" ? ` (${open} unfinished)` : "";
    write(revealButton, modesEndButton()?.label ?? `Reveal${unfinished}`);
    const due = !modesEndButton() && stage.sheets > 0 && (!open || stage.seconds_left === 0);
    revealButton.classList.toggle("p2-primary", due && !stage.paused && !reply.lead);
    const canEnd = stage.in_play && (stage.round !== null || modesEndButton());
    revealButton.hidden = !canEnd || Boolean(reply.lead && !stage.begun);
    const inConference = reply.conference && !reply.conference.journal.ending;
    nextButton.hidden =
      Boolean((stage.in_play || inConference) && !reply.lead) ||
      ["play", "design"].includes(tabs.value);
    const onward = stage.kind === "waiting" ? "Start a round" : "Next round";
    write(nextButton, reply.lead ? "Lead the lesson" : onward);
    tools.hidden = tabs.value === "lesson" || (tabs.value === "own" && !stage.in_play);
    phoneButton.hidden = !reply.invite.open || Boolean(reply.only_leads);
    stopButton.hidden = Boolean(reply.only_leads);
    tabs.offer("records", !reply.only_leads);
    tabs.offer("lesson", Boolean(reply.lead));
    firstSteps.update(reply, tabs.value === "invite");
    const isNext = Boolean(firstSteps.welcome.hidden);
    nextButton.classList.toggle("p2-primary", reply.invite.open && !stage.paused && isNext);
    const isChairing = tabs.value === "conference";
    tabs.offer("conference", Boolean(reply.conference || reply.earlier?.length));
    titles.update(reply.conference, isChairing);
    earlier.update(reply.earlier ?? []);
    chair.el.hidden = !reply.conference;
    tabs.offer("own", myLessons.el.hasChildNodes() || tabs.value === "own");
    tabs.offer("discuss", canDiscuss(view));
    for (const [tab, panel] of Object.entries(panels)) panel.hidden = tab !== tabs.value;
    start.el.hidden = stage.in_play && !stage.assignment;
    waiting.hidden = !stage.in_play;
    write(waiting, stage.assignment ? LESSON_WAITS : FINISH_FIRST);
    if (reply.conference && isChairing) chair.update(reply.conference, stage.paused);
    resume.hidden = !stage.lesson || stage.lesson.on || stage.in_play;
    if (reply.lead && !lesson.el.hidden) lesson.update(reply, reply.lead);
    if (!invite.el.hidden) invite.update(reply, isNext);
    if (!records.el.hidden) records.update();
    start.update(reply);
    round.update(view);
    if (!design.el.hidden) design.update(view.draft);
    sheets.update(view);
    paperPanel.update(view.paper, `${roundOf(stage)} ${stage.seconds_left === 0}`);
    if (!discussion.el.hidden) discussion.update(view);
    students.update(view);
  }

  return {
    el: frame.el,
    update(next) {
      const { stage } = next.view;
      const conferenceNumber = next.conference?.journal.conference;
      const modeWithPanel = screensOf(next.view).teacher && next.view.mode;
      const now = next.lead
        ? `lesson ${next.lead.lesson}`
        : `${roundOf(stage)} ${conferenceNumber} ${modeWithPanel}`;
      const first = !activity;
      reply = next;
      if (tabs.value === "conference" && !conferenceNumber && !next.earlier?.length)
        activity = "none";
      if (now === activity)
        return tabs.value === "discuss" && !canDiscuss(next.view) ? showTab("lesson") : draw();
      activity = now;
      const alone = isAlone(next.view);
      const idle = stage.kind === "waiting" && !conferenceNumber && !modeWithPanel;
      const empty = (alone || idle) && !((stage.in_play || conferenceNumber) && next.invite.open);
      const leads = next.lead && (next.invite.open || !alone || next.rehearsal);
      if (first && ((empty && !leads) || isReopened(next))) showTab("invite");
      else if (next.lead) showTab("lesson");
      else if (modeWithPanel) showTab("play");
      else if (conferenceNumber) showTab("conference");
      else showTab(canDiscuss(next.view) ? "discuss" : "play");
    },
    destroy() {
      timer.stop();
      firstSteps.destroy();
      invite.destroy();
      round.destroy();
      paperPanel.destroy();
      lesson.destroy();
      chair.destroy();
      myLessons.destroy();
    },
  };
}

/**
 * Returns whether the room has come back from a stop: paused, and closed to the network.
 * @param {TeacherReply} reply
 */
const isReopened = ({ view, invite }) => view.stage.paused && !invite.open;

/** Returns whether a whole-class round has been revealed. @param {DashboardView} view */
const canDiscuss = ({ stage }) => stage.kind === "round" && stage.revealed;

/** Returns a key that changes whenever a round begins or ends. @param {Stage} stage */
const roundOf = ({ kind, round, in_play, revealed }) => `${kind} ${round} ${in_play} ${revealed}`;
