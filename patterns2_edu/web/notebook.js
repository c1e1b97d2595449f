// The script of the widgets for play at one computer.

import { designer } from "./designer.js";
import { sheet } from "./sheet.js";
import { shelf } from "./shelf.js";
import { table } from "./table.js";
import { widget } from "./widget.js";

/** @param {Record<string, string>} styles */
export const start = (styles) => widget({ sheet, designer, table, shelf }, styles);
