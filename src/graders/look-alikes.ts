import * as z from 'zod';

const replacements: [RegExp, string][] = [
  [/[‘’‚‛ʼ′]/g, "'"],
  [/[“”„‟″]/g, '"'],
  [/[^\P{Zs} ]/gu, ' '],
  [/[‐‑‒–−]/g, '-'],
  [/[\u00ad\u200b\u2060\ufeff]/g, ''],
  [/\r\n?|[\u2028\u2029]/g, '\n'],
];

/** Replaces typographic quotes, spaces, hyphens and line ends with plain ones. */
export const fold = (text: string): string =>
  /[^\n -~]/.test(text) ? replacements.reduce((folded, [from, to]) => folded.replace(from, to), text) : text;

export const exactOption = z
  .boolean()
  .optional()
  .describe('Do not fold look-alike quotes, spaces, hyphens and line ends.');

/** The forms of an output that a value may match. The value itself is never folded, so that a ban on "’" works. */
export function outputForms(output: string, exact = false): string[] {
  if (!/[^\n -~]/.test(output)) return [output];
  const composed = output.normalize();
  return [...new Set(exact ? [output, composed] : [output, composed, fold(composed)])];
}
