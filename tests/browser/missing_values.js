// Runs in every page of the browser tests, and reports any missing value that a screen of ours shows.

(() => {
  const BLANK = /undefined|\bnull\b|\bNaN\b/;
  const SPOKEN = ["aria-label", "aria-description", "title", "alt", "placeholder"];
  const IN_JUPYTER = ".p2, .p2-still, .jp-OutputArea-output";
  /** Elements with such a word. One that is hidden is reported if it ever comes into view. */
  const suspects = new Set();

  /** @param {Element} el */
  function wordsOf(el) {
    const own = [...el.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const typed = el.matches("textarea, input:not([type=radio], [type=checkbox])") ? el.value : "";
    return [...own.map(({ data }) => data), ...SPOKEN.map((name) => el.getAttribute(name)), typed];
  }
  const blankIn = (el) => wordsOf(el).find((words) => words && BLANK.test(words));
  const suspect = (el) => el && blankIn(el) && suspects.add(el);

  function report() {
    for (const el of suspects) {
      const isOurs = !document.getElementById("jupyter-config-data") || el.closest(IN_JUPYTER);
      const words = el.isConnected && isOurs && !el.matches("script, style") && blankIn(el);
      if (words && !(el.closest("select") ?? el).getClientRects().length) continue;
      suspects.delete(el);
      if (!words) continue;
      const said = `${words.slice(0, 200)} (in ${el.localName} at ${location.pathname})`;
      window.reportBlank(said);
    }
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, attributeName } of changes) {
      if (type === "characterData") suspect(target.parentElement);
      else if (SPOKEN.includes(attributeName)) suspect(target);
      for (const node of addedNodes) {
        if (!(node instanceof Element)) suspect(node.parentElement);
        else for (const el of [node, ...node.querySelectorAll("*")]) suspect(el);
      }
    }
    report();
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: [...SPOKEN, "hidden", "class", "open"],
  });

  // No observer hears of what a script puts in a text box.
  for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement]) {
    const value = Object.getOwnPropertyDescriptor(prototype, "value");
    function set(text) {
      value.set.call(this, text);
      if (suspect(this)) report();
    }
    Object.defineProperty(prototype, "value", { ...value, set });
  }
})();
