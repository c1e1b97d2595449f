// The join form: which room, then a name or a seat code.

import { card } from "../card.js";
import { cover } from "../cover.js";
import { button, field, fill, h } from "../dom.js";
import { live } from "./live.js";

/** @param {Send} send @returns {Component<EntranceView>} */
export function entrance(send) {
  const frame = card("entrance", send);
  let busy = false;
  /** The name that she has been asked about: an absent student has it too. */
  let doubted = "";

  /** @param {Action} action */
  async function ask(action) {
    if (busy) return;
    busy = true;
    const refusal = (await frame.ask(action)) ? "" : frame.notice.textContent;
    if (refusal?.includes("seat code") && action.type === "new seat") {
      doubted = String(action.name);
      form.el.querySelector("details")?.setAttribute("open", "");
    }
    busy = false;
  }

  /**
   * @param {string} caption
   * @param {string} verb
   * @param {(text: string) => Action} action
   * @param {Record<string, string>} kind
   */
  function question(caption, verb, action, kind) {
    const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
    const input = h("input", { class: "p2-input", "aria-label": caption, ...plain, ...kind });
    const row = field(input, verb, () =>
      input.value.trim()
        ? ask(action(input.value))
        : frame.refuse({
            text: `Type ${caption.startsWith("Your") ? "" : "the "}${caption.toLowerCase()} first.`,
            cells: [],
          }),
    );
    row.lastElementChild?.classList.toggle("p2-primary", verb !== "Go back in");
    return h("div", { class: "p2-captioned" }, h("span", { class: "p2-lead" }, caption), row);
  }

  const capitals = { autocapitalize: "characters" };
  const form = live(h("div", { class: "p2-stack" }), (/** @type {EntranceView} */ view) => {
    if (view.room === null) {
      const [caption, placeholder] =
        view.asks === "link"
          ? ["Join link", "like 192.168.1.5:8036/BCDGH"]
          : ["Room code", "five letters"];
      return [
        question(caption, "Next", (text) => ({ type: "find", text }), { ...capitals, placeholder }),
        h("p", { class: "p2-soft" }, "It is on your teacher's screen."),
      ];
    }
    return [
      ...view.known.map((name) =>
        button(`Carry on as ${name}`, () => ask({ type: "carry on", name })),
      ),
      question(
        "Your name",
        "Join",
        (name) => ({ type: "new seat", name, check: name !== doubted }),
        { dir: "auto" },
      ),
      h(
        "details",
        {},
        h("summary", {}, "Played here before? Use your seat code"),
        question("Seat code", "Go back in", (code) => ({ type: "old seat", code }), capitals),
      ),
      button("Another room", () => ask({ type: "find", text: null }), { quiet: true }),
    ];
  });
  fill(frame.main, cover("Patterns II"));
  fill(frame.side, form.el, frame.notice);

  return {
    el: frame.el,
    update(view) {
      frame.head(view.room === null ? "Join a room" : `Join ${view.room}`, "No account needed");
      const [before, used] = [form.el.firstChild, frame.el.contains(document.activeElement)];
      form.update(view);
      if (used && before !== form.el.firstChild) form.el.querySelector("input")?.focus();
    },
    destroy() {},
  };
}
