// A conference's journal is long, so a page says which edition it has and gets only the changes.

/** @typedef {{conference?: {journal: JournalView} | null}} WithJournal */

/** For a request's query. @param {WithJournal} latest */
export function editionOf({ conference }) {
  const has = conference?.journal;
  return has?.edition ? `&journal=${has.conference}&edition=${has.edition}` : "";
}

/** Put back the papers that a reply has left out. False if they are not to hand. @param {WithJournal} reply @param {WithJournal} latest */
export function completed(reply, latest) {
  const [news, has] = [reply.conference?.journal, latest.conference?.journal];
  if (!news?.since) return true;
  if (has?.conference !== news.conference || has.edition < news.since) return false;
  const papers = [...has.papers];
  for (const paper of news.papers) papers[paper.number - 1] = paper;
  news.papers = papers;
  return true;
}
