// Fetches only the changes to a conference's journal, because the whole of it is long.

/** @typedef {{conference?: {journal: JournalView} | null}} WithJournal */

/**
 * Returns the part of a request's query that says which edition this page has.
 * @param {WithJournal} latest
 */
export function journalQuery({ conference }) {
  const known = conference?.journal;
  return known?.edition ? `&journal=${known.conference}&edition=${known.edition}` : "";
}

/**
 * Puts back the papers that a reply has left out. Returns false if this page lacks them.
 * @param {WithJournal} reply @param {WithJournal} latest
 */
export function restorePapers(reply, latest) {
  const [received, known] = [reply.conference?.journal, latest.conference?.journal];
  if (!received?.since) return true;
  if (known?.conference !== received.conference || known.edition < received.since) return false;
  const papers = [...known.papers];
  for (const paper of received.papers) papers[paper.number - 1] = paper;
  received.papers = papers;
  return true;
}
