/** The words of a search. Several in quotation marks are one phrase. */
export const searchWords = (query: string): string[] =>
  Array.from(query.matchAll(/"([^"]+)"|\S+/g), ([word, phrase]) => phrase ?? word);

/** Finds any of the words, and the longest where one starts another. */
export const hitPattern = (query: string): RegExp =>
  new RegExp(
    searchWords(query)
      .sort((a, b) => b.length - a.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
      .join('|'),
    'gi',
  );
