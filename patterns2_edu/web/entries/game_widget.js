// The script of the widgets for play at one computer.

import { designer } from "../play/designer.js";
import { shelf } from "../play/puzzle_picker.js";
import { table } from "../play/shared_screen.js";
import { sheet } from "../play/sheet.js";
import { widget } from "./widget.js";

/** @param {Record<string, string>} styles */
export const start = (styles) => widget({ sheet, designer, table, shelf }, styles);
