// What the site says when it cannot start, or cannot store.

export const SLOW =
  "The game is taking a long time to load. Check your connection. You can wait, or reload this page.";
export const NOT_RUNNING = "The game is not running. Reload this page.";
export const CANNOT_RUN =
  "The game could not start in this browser. Reload this page. If that does not help, update the browser or try another device.";
export const NOT_STORING =
  "This browser will not store your work just now, so it goes if you close or reload this page. In a lesson, use Save my work, in the Lab book, before you leave.";
export const OVERTAKEN =
  "Another tab saved this game first, so your latest moves in this tab were not kept. Close one of the tabs.";

/** Returns the sentence for a file that could not be downloaded. @param {string} url */
export const notFetched = (url) =>
  `A part of the game could not be downloaded. Check your connection, and reload this page. If that does not help, ask your school to allow this file: ${url}`;
