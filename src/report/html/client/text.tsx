import { diffWordsWithSpace } from 'diff';
import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { printable } from '../../escape.js';
import { withoutImages } from './inline-images.js';
import { hitPattern, searchWords } from './search-words.js';

/** The text that is searched for, in lower case. */
export const Query = createContext('');

const MAX_DIFF_EDITS = 400;

export const hasQuery = (query: string, ...texts: (string | undefined)[]): boolean =>
  searchWords(query).some((word) => texts.some((text) => text?.toLowerCase().includes(word)));

/** How many unchanged characters a brief text keeps on either side of a change. */
const CONTEXT = 120;

/** The part of a text that starts at `from`, with what lies in a hit marked. A hit may begin or end in another part. */
function withHits(part: string, from: number, hits: RegExpExecArray[]): (string | JSX.Element)[] {
  const pieces: (string | JSX.Element)[] = [];
  let at = 0;
  for (const { index, 0: hit } of hits) {
    const start = Math.max(0, index - from);
    const end = Math.min(part.length, index + hit.length - from);
    if (start >= end) continue;
    pieces.push(part.slice(at, start), <mark class="hit">{part.slice(start, end)}</mark>);
    at = end;
  }
  return [...pieces, part.slice(at)];
}

interface TextProps {
  value: string;
  other?: string;
  /** Leaves out the middle of each long stretch that is unchanged. */
  brief?: boolean;
}

/** Text from a case or an agent. It keeps its own direction, and cannot reorder what is around it. What `other` lacks is marked. */
export function Text({ value, other, brief }: TextProps): JSX.Element {
  const query = useContext(Query);
  const text = printable(withoutImages(value));
  const hits = query ? [...text.matchAll(hitPattern(query))] : [];
  const parts =
    other === undefined || other === value
      ? [{ value: text, added: false, removed: false }]
      : (diffWordsWithSpace(printable(withoutImages(other)), text, { maxEditLength: MAX_DIFF_EDITS }) ?? [
          { value: text, added: true, removed: false },
        ]);
  const shown: (string | JSX.Element)[] = [];
  let from = 0;
  for (const { value: part, added } of parts.filter(({ removed }) => !removed)) {
    const slice = (start: number, end?: number) => withHits(part.slice(start, end), from + start, hits);
    if (added) shown.push(<mark class="differs">{slice(0)}</mark>);
    else if (brief && part.length > 3 * CONTEXT)
      shown.push(...slice(0, CONTEXT), ' … ', ...slice(part.length - CONTEXT));
    else shown.push(...slice(0));
    from += part.length;
  }
  return <bdi>{shown}</bdi>;
}

export const Block = ({ code, ...text }: TextProps & { code?: boolean }): JSX.Element => (
  <div class={code ? 'text code' : 'text'} dir={code ? 'ltr' : 'auto'}>
    <Text {...text} />
  </div>
);

const LONG = 1500;

/** A text that is folded away when it is long, unless it has what is searched for. */
export function Folded({
  title,
  always,
  ...text
}: {
  title: string;
  always?: boolean;
  value: string;
  other?: string;
  code?: boolean;
}): JSX.Element {
  const query = useContext(Query);
  const differs = text.other !== undefined && text.other !== text.value;
  return (
    <details open={hasQuery(query, text.value) || (text.value.length < LONG && (!always || differs))}>
      <summary>
        {title}
        {text.value.length >= LONG && ` (${text.value.length.toLocaleString('en')} characters)`}
      </summary>
      <Block {...text} />
    </details>
  );
}
