// A student's feedback: the button that tells her of it, its entry in the Lab book, and its dialog.
// The dialog lies over all her screens, so it stays open when the class moves on.

import { dialog } from "../ui/dialog.js";
import { button, fill, h, keepingFocus, write } from "../ui/dom.js";
import { addPages, standInForBook } from "../ui/lab_book.js";
import { keyed } from "../ui/live.js";
import { speakerButton } from "../ui/reading.js";
import { storedValue } from "../ui/storage.js";
import { feedbackPage } from "./feedback_page.js";

const TITLE = "Feedback";
const NEW = "New feedback";
const ARRIVED = "You have new feedback from your teacher. Its button is in the top bar.";
const CUT_OFF = "Your feedback will open when this device can reach the class again.";

/**
 * Adds feedback to the screens in `over`, which must serve one seat only.
 * @param {HTMLElement} over @param {Send} send
 */
export function studentFeedback(over, send) {
  /** @type {FeedbackNews | null | undefined} */
  let news;
  /** @type {SeatView | undefined} */
  let seat;
  let isCutOff = false;
  /** @type {ReturnType<typeof feedbackReader> | undefined} */
  let reader;
  /** @type {(() => void) | undefined} */
  let close;
  /** The hand-back whose button she has pressed. Even if it did not load, she needs her Lab book. */
  let answeredAt = 0;
  const announcer = h("p", { class: "p2-unseen", role: "status" });
  const isOnOffer = () => Boolean(news && seat && !seat.removed && !seat.eyes_up);

  over.prepend(announcer);
  addPages(over, () => [isOnOffer() && { title: news?.new ? NEW : TITLE, order: 0, press: open }]);

  function open() {
    if (!reader || !news || close) return;
    const { el, begin } = reader;
    answeredAt = news.latest_at;
    drawButton();
    over.classList.add("p2-holds-book");
    const heading = h("h3", { class: "p2-title" }, TITLE);
    close = dialog(
      over,
      { class: "p2-dialog p2-lab-book p2-feedback", "aria-label": TITLE },
      (shut) => [h("header", {}, heading, speakerButton(el), button("Close", shut)), el],
      () => {
        close = undefined;
        over.classList.remove("p2-holds-book");
      },
    ).close;
    begin(news, isCutOff);
  }

  function drawButton() {
    const isNew = isOnOffer() && Boolean(news?.new) && news?.latest_at !== answeredAt;
    standInForBook(over, isNew ? { title: NEW, press: open } : null);
    write(announcer, isNew ? ARRIVED : "");
  }

  return {
    /**
     * Takes the latest news. The dialog closes when the teacher stops the class.
     * @param {Pick<SeatReply, "view" | "feedback" | "trouble">} reply
     * @param {string} ownerKey tells this seat's drafts from any other's
     */
    update({ view, feedback, trouble }, ownerKey) {
      const isJustPaused = view?.paused && !seat?.paused;
      [news, seat, isCutOff] = [feedback, view, Boolean(trouble)];
      if (isJustPaused || !isOnOffer()) close?.();
      if (news) reader ??= feedbackReader(send, ownerKey);
      if (news && close) reader?.refresh(news, isCutOff);
      drawButton();
    },
  };
}

/**
 * Makes the inside of the dialog, which fetches all her feedback and shows one lesson at a time.
 * @param {Send} send @param {string} ownerKey
 */
function feedbackReader(send, ownerKey) {
  /** The newest comes first. @type {FeedbackView[]} */
  let all = [];
  /** The news that was last asked about, and the news that `all` is up to date with. */
  let [asked, loaded] = ["", ""];
  /** @type {number | undefined} */
  let lesson;
  const status = h("p", { class: "p2-soft p2-feedback-status", role: "status" });
  const menu = h("select", { class: "p2-input", "aria-label": "Lesson", dir: "auto" });
  const options = keyed(menu, lessonOption);
  const more = button("More new feedback", () => turnTo(firstToRead()));
  const lessons = h("div", { class: "p2-field p2-feedback-lessons" }, menu, more);
  const holder = h("div");
  const el = h(
    "div",
    { class: "p2-book-page", role: "group", "aria-label": "Page", tabindex: "0" },
    status,
    lessons,
    holder,
  );
  /** Each lesson keeps its page, and so its reply. @type {Map<number, ReturnType<typeof feedbackPage>>} */
  const pages = new Map();
  /** The lessons that this device is telling the room that she has opened. @type {Set<number>} */
  const opening = new Set();
  const isUnread = (/** @type {FeedbackView} */ it) => !it.opened && !opening.has(it.task.lesson);
  /** After a reload she goes back to it, and so to any reply that she began. @type {Stored<number>} */
  const lastRead = storedValue(`feedback ${ownerKey}`);
  const find = (/** @type {unknown} */ number) => all.find((each) => each.task.lesson === number);
  const firstToRead = () => (all.find(isUnread) ?? find(lastRead.read()) ?? all[0])?.task.lesson;

  menu.addEventListener("change", () => turnTo(Number(menu.value)));

  /** Shows a lesson, and tells the room if it was new. @param {number | undefined} number */
  async function turnTo(number) {
    const shown = find(number);
    const isNew = shown && isUnread(shown);
    lesson = number;
    if (shown) lastRead.write(shown.task.lesson);
    if (isNew) opening.add(shown.task.lesson);
    draw();
    el.scrollTop = 0;
    if (!isNew) return;
    await send({ type: "open feedback", lesson: number });
    shown.opened = true;
    opening.delete(shown.task.lesson);
  }

  function draw() {
    const shown = find(lesson);
    keepingFocus(el, () => {
      options.update(all.map((it) => ({ key: it.task.lesson, ...it.task, isNew: isUnread(it) })));
      menu.value = String(lesson);
      lessons.hidden = !shown || all.length < 2;
      more.hidden = !all.some(isUnread);
      if (!shown) return fill(holder);
      const number = shown.task.lesson;
      const page = pages.get(number) ?? feedbackPage(send, ownerKey, number);
      pages.set(number, page);
      if (page.el.parentNode !== holder) fill(holder, page.el);
      page.update(shown);
    });
  }

  /**
   * Fetches her feedback, unless it has been asked for since this news and this connection.
   * @param {FeedbackNews} news @param {boolean} isCutOff
   */
  async function refresh(news, isCutOff) {
    const key = JSON.stringify(news);
    if (isCutOff) {
      asked = "";
      return lesson === undefined ? write(status, CUT_OFF) : draw();
    }
    if (key === asked) return;
    asked = key;
    const refusal = await send({
      type: "feedback",
      answered(answer) {
        if (asked === key) [all, loaded] = [[.../** @type {any} */ (answer)].reverse(), key];
      },
    });
    if (asked !== key) return;
    if (refusal) asked = "";
    write(status, refusal && lesson === undefined ? refusal.text : "");
    if (refusal) return;
    if (find(lesson)) draw();
    else turnTo(firstToRead());
  }

  return {
    el,
    refresh,
    /**
     * Starts at what is new, or else where she left off.
     * @param {FeedbackNews} news @param {boolean} isCutOff
     */
    begin(news, isCutOff) {
      const isCurrent = loaded === JSON.stringify(news);
      asked = "";
      if (news.new && (isCurrent || !isCutOff)) lesson = isCurrent ? firstToRead() : undefined;
      write(status, lesson === undefined ? "Opening…" : "");
      turnTo(lesson);
      refresh(news, isCutOff);
    },
  };
}

/** Makes a lesson's line in the menu. @param {{key: number, title: string, isNew: boolean}} first */
function lessonOption({ key }) {
  const el = h("option", { value: String(key) });
  return {
    el,
    update: (/** @type {{title: string, isNew: boolean}} */ { title, isNew }) =>
      write(el, isNew ? `New: ${title}` : title),
  };
}
