// The box for a student's one reply to her feedback. The tab keeps her words until the room has them.

import { button, enable, h, keepingFocus, noticeLine, write } from "../ui/dom.js";
import { storedValue } from "../ui/storage.js";
import { withoutSpaces } from "../ui/words.js";

const REPLY = "reply to feedback";
const ONCE = "You can reply once, so say it all before you send it.";
const WAITING = "Not sent yet. It is kept here, and will go by itself.";
const SENT = "Sent to your teacher.";
const TOO_LATE = "You had replied already, so the words in this box were not sent.";

/**
 * Makes the box.
 * @param {Send} send @param {string} ownerKey @param {number} lesson
 */
export function replyBox(send, ownerKey, lesson) {
  /** @type {Stored<string>} */
  const draft = storedValue(`reply ${ownerKey} ${lesson}`);
  let [sent, isSending] = ["", false];
  const heading = h("h4", { class: "p2-lead" }, "Your reply");
  const words = h("p", { class: "p2-own-words", dir: "auto" });
  const state = h("p", { class: "p2-soft", role: "status" });
  const look = { class: "p2-input p2-prose", rows: "3", dir: "auto", autocomplete: "off" };
  const box = h("textarea", { ...look, "aria-label": "Your reply" });
  const notice = noticeLine();
  const submit = button("Send my reply", sendReply, { primary: true });
  const parts = [heading, words, state, box, notice, submit];
  const el = h("div", { class: "p2-stack p2-feedback-reply", tabindex: "-1" }, ...parts);

  box.addEventListener("input", () => {
    draft.write(box.value || null);
    write(notice, "");
  });

  function sendReply() {
    if (withoutSpaces(box.value)) follow(box.value, send({ type: REPLY, lesson, text: box.value }));
    else write(notice, "Type your reply first.");
  }

  /**
   * Shows a reply as on its way, and then as sent or refused.
   * @param {string} text @param {Promise<Objection | null>} answered
   */
  async function follow(text, answered) {
    [box.value, isSending] = [text, true];
    write(notice, "");
    draw();
    const refusal = await answered;
    isSending = false;
    if (refusal) draft.write(text);
    else sent ||= text;
    write(notice, refusal?.text ?? "");
    draw();
  }

  function draw() {
    if (sent && withoutSpaces(sent).includes(withoutSpaces(box.value))) {
      box.value = "";
      draft.write(null);
    }
    if (sent) write(notice, "");
    const waiting = send.cutOff ? WAITING : "Sending…";
    write(words, sent);
    write(state, sent ? (box.value ? TOO_LATE : SENT) : isSending ? waiting : ONCE);
    enable(submit, !isSending);
    box.readOnly = isSending;
    keepingFocus(el, () => {
      [words.hidden, submit.hidden] = [!sent, Boolean(sent)];
      box.hidden = Boolean(sent) && !box.value;
    });
  }

  const unsent = send
    .unsent?.()
    .find(({ action }) => action.type === REPLY && action.lesson === lesson);
  if (unsent) follow(`${unsent.action.text}`, unsent.answered);

  return {
    el,
    /** Takes the reply that the room has, if any. @param {string} reply */
    update(reply) {
      sent = reply || sent;
      // A notebook's other screens share the draft.
      const kept = draft.read();
      if (kept && kept !== box.value) box.value = kept;
      draw();
    },
  };
}
