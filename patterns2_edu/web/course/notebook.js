// The script of a lesson's widgets.

import { widget } from "../widget.js";
import { lessonCard } from "./card.js";
import { lessonBoard } from "./lesson.js";

/** @param {Record<string, string>} styles */
export const start = (styles) => widget({ lesson: lessonBoard, card: lessonCard }, styles);
