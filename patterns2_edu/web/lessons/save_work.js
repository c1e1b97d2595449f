// Saves a learner's work on a lesson as one file, to hand in or to carry to another device.

import { dialog } from "../ui/dialog.js";
import { button, field, h, noticeLine, write } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { storedValue } from "../ui/storage.js";

/**
 * Opens the dialog that asks for a name and downloads the file.
 * @param {HTMLElement} over @param {Send} send
 */
export function saveWork(over, send) {
  /** @type {Stored<string>} */
  const typed = storedValue("name on work");
  const name = h("input", { class: "p2-input", "aria-label": "Your full name", dir: "auto" });
  name.placeholder = "Your full name";
  name.value = typed.read() ?? "";
  const notice = noticeLine();
  dialog(over, { "aria-label": "Save my work" }, (close) => {
    function answered(/** @type {Download} */ file) {
      typed.write(name.value);
      download(file.name, file.text);
      close();
    }
    const save = async () =>
      write(notice, (await send({ type: "save work", name: name.value, answered }))?.text ?? "");
    return [
      h("h3", { class: "p2-title" }, "Save my work"),
      h("p", {}, "You get one small file. Hand it in, or open it on another device to go on."),
      field(name, "Save", save),
      notice,
      button("Close", close, { quiet: true }),
    ];
  });
  name.focus();
}
