// Measures a screen for budget.py. A dialog is measured by itself, since it covers the rest.

/** @param {HTMLElement} el */
export function measure(el) {
  const CONTROL = "button, a[href], input, select, textarea, summary, [role=button]:not(.p2-term)";
  // A list of unbounded length may scroll, and counts as its first item.
  const REST_OF_LIST = ".p2-long-list > :not(:first-child)";
  const BOARD = "[role=grid]";
  /** @param {Element} each */
  const shows = (each) =>
    each.checkVisibility({ visibilityProperty: true }) && !each.closest(".p2-unseen");
  /** @param {string} selector @param {Element} within */
  const all = (selector, within = scope) => [...within.querySelectorAll(selector)].filter(shows);
  /** @param {Element} each */
  const box = (each) => each.getBoundingClientRect();
  /** @param {Element} each */
  const name = (each) =>
    (each.ariaLabel || (each.closest("label") ?? each).textContent?.trim() || each.outerHTML).slice(
      0,
      40,
    );
  const scope = all(".p2-dialog", el).pop() ?? el;

  /** @type {{text: string, parent: Element}[]} */
  const texts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, parent] = [node.textContent?.trim(), node.parentElement];
    const isFolded = parent?.matches("details:not([open]), textarea");
    if (text && parent && !isFolded && shows(parent)) texts.push({ text, parent });
  }
  const placeholders = all("[placeholder]:placeholder-shown").map((each) =>
    each.getAttribute("placeholder"),
  );
  const prose = texts.filter(
    ({ parent }) => !parent.closest(`${BOARD}, .p2-mini, ${REST_OF_LIST}`),
  );
  const words = [...prose.map(({ text }) => text), ...placeholders].join(" ").split(/\s+/);

  /** Returns the size of an element's text on the screen, after any scaling. @param {Element} each */
  function textSize(each) {
    const size = Number.parseFloat(getComputedStyle(each).fontSize);
    if (each instanceof SVGGraphicsElement) {
      const { a = 1, b = 0 } = each.getScreenCTM() ?? {};
      return size * Math.hypot(a, b);
    }
    let wide = /** @type {HTMLElement} */ (each); // a narrow one's width is rounded too much
    while (wide.offsetWidth < 200 && wide.parentElement) wide = wide.parentElement;
    return (size * box(wide).width) / wide.offsetWidth;
  }

  const controls = all(CONTROL).filter((each) => !each.closest(BOARD));
  const isInSentence = (/** @type {Element} */ each) => getComputedStyle(each).display === "inline";
  const targets = [
    ...controls.filter((each) => !isInSentence(each)).map((each) => each.closest("label") ?? each),
    ...all(`${BOARD}:not([aria-readonly=true]) .p2-cell`),
  ];
  const ink = getComputedStyle(el.closest(".p2") ?? all(".p2", el)[0] ?? el).color;
  const dark = all("button, a[href]").filter((it) => getComputedStyle(it).backgroundColor === ink);
  /** Whether part of an element is out of sight within it. @param {Element} each @param {string[]} ways */
  function overflows(each, ways) {
    const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(each);
    if (textOverflow === "ellipsis" || webkitLineClamp !== "none") return false;
    return (
      (ways.includes(overflowY) && each.scrollHeight > each.clientHeight + 2) ||
      (ways.includes(overflowX) && each.scrollWidth > each.clientWidth + 2)
    );
  }
  const blocks = all(":not(textarea, input, select, svg, svg *)");
  const page = document.documentElement;
  const miniatures = all("svg.p2-mini").filter((each) => !each.closest(".p2-idea-key"));
  const screens = all(".p2-screen", el).filter((each) => each.querySelector(BOARD));

  return {
    page: el.closest("main")?.className.match(/p2-page-(\w+)/)?.[1] ?? "",
    inNotebook: Boolean(el.closest(".jp-Notebook")),
    hasBoard: all(BOARD).length > 0 && !scope.matches(".p2-lab-book"),
    isSurprise: all(".p2-surprise").length > 0,
    isBookPage: all(".p2-book-page[tabindex='0']").length > 0,
    isStory:
      Boolean(scope.closest(".p2-long-read")) || all(".p2-long-read, .p2-long-list").length > 0,
    controls: controls.filter((each) => !each.closest(REST_OF_LIST)).map(name),
    words: words.filter((word) => /[\p{L}\p{N}]/u.test(word)),
    dark: dark.map(name),
    outOfView: dark.filter((it) => box(it).top < 0 || box(it).bottom > innerHeight + 1).map(name),
    smallTargets: targets.filter((it) => Math.min(box(it).width, box(it).height) < 43.5).map(name),
    scroll: page.scrollHeight - innerHeight,
    sideways: page.scrollWidth - innerWidth,
    scrollers: [scope.closest(".p2-veil") ?? scope, ...blocks]
      .filter((each) => overflows(each, ["auto", "scroll"]))
      .map(name),
    clipped: blocks
      .filter((each) => each.textContent?.trim() && overflows(each, ["hidden", "clip"]))
      .map(name),
    textSizes: texts.map(({ text, parent }) => [textSize(parent), text.slice(0, 30)]),
    cellSizes: [
      ...all(".p2-cell").map((each) => box(each).width),
      ...miniatures.map((each) => 100 * /** @type {any} */ (each).getScreenCTM().a),
    ],
    boardHeight: Math.max(0, ...screens.map((each) => box(each).height)),
  };
}
