/** One place that a search can lead to: a section, a glossary term, a routine or an instruction. */
export interface Entry {
  url: string;
  /** The title of its page. */
  page: string;
  title: string;
  text: string;
}

/** A classic script, as those load from a folder too. It sets `searchEntries`. */
export const ENTRIES_SCRIPT = 'search-entries.js';

declare global {
  var searchEntries: Entry[];
}
