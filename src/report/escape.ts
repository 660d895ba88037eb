import type { Annotation } from '../schema/results.js';

// Text from cases, agents and judges stays text in every format.

// Terminal escapes, and the marks that reorder text, could make a report show something other than what it says.
const controls = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]|\p{Cs}/gu;

export const printable = (text: string): string => text.replace(/\r\n?/g, '\n').replace(controls, '\ufffd');

export const oneLine = (text: string): string => printable(text).replace(/\s+/g, ' ');

/** For HTML and XML, in text or in an attribute. */
export const markup = (text: string): string =>
  printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Runs `plain` on the text and `code` on what stands in single backticks. */
const withCode = (text: string, plain: (part: string) => string, code: (part: string) => string): string =>
  text
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((part, index) => (index % 2 ? code(part) : plain(part)))
    .join('');

/** A sentence of ours as text and `code`. What stands in quotation marks is an agent's, and keeps its backticks. */
export function splitCode(text: string): { text: string; code?: boolean }[] {
  return text
    .split(/("(?:[^"\\\n]|\\.)*"?|(?<!`)`[^`\n]+`(?!`))/)
    .map((part, index) =>
      index % 2 && part.startsWith('`') ? { text: part.slice(1, -1), code: true } : { text: part },
    );
}

const ZERO_WIDTH_SPACE = '\u200b';
const entities: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '`': '&#96;',
  '|': '&#124;',
  '\\': '&#92;',
};

const plainMarkdown = (text: string): string =>
  text
    // GitHub makes mentions, references and links of these wherever they stand.
    .replace(/@|#(?=\d)|:(?=\/\/)|www(?=\.)|GH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[&<>`|\\]/g, (character) => entities[character] ?? '')
    .replace(/[*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');

/** One line of Markdown that is safe in a table cell, a list item or a heading. */
export const markdown = (text: string): string =>
  withCode(oneLine(text), plainMarkdown, (code) => (code.includes('|') ? plainMarkdown(code) : `\`${code}\``));

/** For the start of a block, where some characters have a further meaning. */
export const markdownBlock = (text: string): string =>
  markdown(text)
    .trimStart()
    .replace(/^[#+=-]|(?<=^\d+)[.)]/, '\\$&');

/** A runner obeys `::command` at the start of a line, and `##[command]` anywhere. */
export const logText = (text: string): string =>
  printable(text)
    .replace(/^(\s*:):/gm, `$1${ZERO_WIDTH_SPACE}:`)
    .replace(/##(?=\w*\[)/g, `#${ZERO_WIDTH_SPACE}#`);

/** The same for JSON, in a way that parses to the same value. */
export const logJson = (json: string): string => json.replace(/##(?=\w*\[)/g, '#\\u0023');

/** The line that makes a runner show an annotation. */
export function workflowAnnotation({ file, line, level, title, message }: Annotation): string {
  const encoded = (text: string, special: RegExp) => logText(text).replace(special, encodeURIComponent);
  const property = (text: string) => encoded(text, /[%\n:,]/g);
  const place = property(file);
  const heading = property(title);
  return `::${level === 'failure' ? 'error' : 'warning'} file=${place},line=${line},title=${heading}::${encoded(message, /[%\n]/g)}\n`;
}
