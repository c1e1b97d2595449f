// Fetches the files that the build has packed (`pack` in `site/runtime.py`), by their own names.

import { notFetched } from "./error_messages.js";

const SILENCE_MS = 60_000;

/**
 * Makes `fetch` get the packed copy of each file that has one. Unpacking checks that it is whole,
 * so a filter's page in its place counts as a failure.
 * @param {(url: string) => boolean} isPacked
 * @param {(sentence: string) => void} failed is told of each file that could not be had
 * @param {(bytes: number) => void} [arrived] is told of each piece that is downloaded
 */
export function fetchPacked(isPacked, failed, arrived = () => {}) {
  const plainFetch = self.fetch.bind(self);

  /**
   * Downloads a packed file and unpacks it. It gives up after a long silence.
   * @param {string} url @param {RequestCache} cache
   */
  async function unpacked(url, cache) {
    const stop = new AbortController();
    const wait = () => setTimeout(() => stop.abort(), SILENCE_MS);
    let silence = wait();
    const counter = new TransformStream({
      transform(piece, stream) {
        clearTimeout(silence);
        silence = wait();
        arrived(piece.length);
        stream.enqueue(piece);
      },
    });
    /** The site needs a newer browser than the check of a class's pages allows for. @type {any} */
    const { body } = await plainFetch(`${url}.bin`, { cache, signal: stop.signal });
    const unpacker = new /** @type {any} */ (self).DecompressionStream("deflate");
    const content = await new Response(body.pipeThrough(counter).pipeThrough(unpacker)).blob();
    const type = url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(content, { headers: { "Content-Type": type } });
  }

  self.fetch = async (asked, how) => {
    const address = asked instanceof Request ? asked.url : new URL(asked, location.href).href;
    const url = address.replace(/[?#].*/, "");
    if (!isPacked(url)) return plainFetch(asked, how);
    try {
      // The browser's own cache may hold a filter's page, from before the file was allowed.
      return await unpacked(url, "default").catch(() => unpacked(url, "reload"));
    } catch (error) {
      failed(notFetched(`${url}.bin`));
      throw error;
    }
  };
}
