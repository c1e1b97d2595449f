// Where a device keeps the token of its seat.

import { ROOT } from "../net/connection.js";
import { storedValue } from "../ui/storage.js";

/**
 * Returns the stored token, or else the cookie that the server set on joining. Safari empties a
 * site's storage after a week without a visit, but spares that cookie.
 * @param {string} code
 * @returns {Stored<string>}
 */
export function seatToken(code) {
  /** @type {Stored<string>} */
  const stored = storedValue(`seat ${code}`, { lasting: true });
  const name = `patterns2-${code}=`;
  const cookie = () => document.cookie.split("; ").find((each) => each.startsWith(name));
  return {
    read: () => stored.read() ?? cookie()?.slice(name.length) ?? null,
    write(token) {
      stored.write(token);
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS
      if (!token) document.cookie = `${name}; path=${ROOT.pathname}; max-age=0`;
    },
  };
}
