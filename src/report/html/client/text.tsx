import { diffWordsWithSpace } from 'diff';
import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { printable } from '../../escape.js';

/** The text that is searched for, in lower case. */
export const Query = createContext('');

const MAX_DIFF_EDITS = 400;

export const hasQuery = (query: string, ...texts: (string | undefined)[]): boolean =>
  query !== '' && texts.some((text) => text?.toLowerCase().includes(query));

function withHits(text: string, query: string): (string | JSX.Element)[] {
  if (!query) return [text];
  const pattern = new RegExp(`(${query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')})`, 'i');
  return text.split(pattern).map((part, index) => (index % 2 ? <mark class="hit">{part}</mark> : part));
}

/** Text from a case or an agent. It keeps its own direction, and cannot reorder what is around it. What `other` lacks is marked. */
export function Text({ value, other }: { value: string; other?: string }): JSX.Element {
  const query = useContext(Query);
  const text = printable(value);
  const parts =
    other === undefined || other === value
      ? [{ value: text, added: false, removed: false }]
      : (diffWordsWithSpace(printable(other), text, { maxEditLength: MAX_DIFF_EDITS }) ?? [
          { value: text, added: true, removed: false },
        ]);
  return (
    <bdi>
      {parts
        .filter(({ removed }) => !removed)
        .map((part) => (part.added ? <mark class="differs">{part.value}</mark> : withHits(part.value, query)))}
    </bdi>
  );
}

export const Block = ({ code, ...text }: { value: string; other?: string; code?: boolean }): JSX.Element => (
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
