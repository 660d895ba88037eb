import { markup, splitCode } from '../escape.js';

/** One of our own sentences as HTML, with its `code` set as code. */
export const rich = (text: string): string =>
  splitCode(text)
    .map((part) => (part.code ? `<code>${markup(part.text)}</code>` : markup(part.text)))
    .join('');
