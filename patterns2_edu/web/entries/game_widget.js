// The script of the widgets for play at one computer.

import { designer } from "../play/designer.js";
import { puzzlePicker } from "../play/puzzle_picker.js";
import { sharedScreen } from "../play/shared_screen.js";
import { sheet } from "../play/sheet.js";
import { widget } from "./widget.js";

/**
 * Returns the widget for a sheet, a Designer, a shared screen or the puzzle picker.
 * @param {Record<string, string>} styles
 */
export const start = (styles) =>
  widget({ sheet, designer, table: sharedScreen, shelf: puzzlePicker }, styles);
