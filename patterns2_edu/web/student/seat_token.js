// Where a device keeps the token of its seat.

import { ROOT } from "../net/connection.js";
import { kept } from "../ui/storage.js";

/**
 * Safari empties a site's storage after a week without a visit, but spares the cookie that the
 * server sets at the door.
 * @param {string} code
 * @returns {Slot<string>}
 */
export function ownKey(code) {
  /** @type {Slot<string>} */
  const stored = kept(`seat ${code}`, { lasting: true });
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
