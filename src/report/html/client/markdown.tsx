import { diffWordsWithSpace } from 'diff';
import { Marked, type MarkedToken, type Token, type Tokens } from 'marked';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { withoutImages } from './inline-images.js';
import { Block, Text } from './text.js';

// Markdown is only read into tokens here, and each becomes an element of our own with text in it. So nothing that an
// agent or a judge writes is ever HTML, an image or a link.

/** The reader takes more than linear time on some texts. */
const MAX_MARKDOWN_LENGTH = 10_000;
const MAX_DIFF_EDITS = 400;

// A link's definition would vanish from the text, and "~5 to ~7" is not struck out.
const reader = new Marked({ tokenizer: { def: () => undefined, del: () => undefined, url: () => undefined } });

/** Draws the next piece of text. Pieces are drawn in their order. */
type Write = (text: string) => ComponentChildren;

const cells = (row: Tokens.TableCell[], Cell: 'th' | 'td', write: Write): JSX.Element => (
  <tr>
    {row.map(({ tokens }) => (
      <Cell>{draw(tokens, write)}</Cell>
    ))}
  </tr>
);

function drawToken(token: MarkedToken, write: Write): ComponentChildren {
  switch (token.type) {
    case 'space':
      return null;
    case 'paragraph':
      return <p>{draw(token.tokens, write)}</p>;
    // A real heading would join the page's own outline.
    case 'heading':
      return <p class="heading">{draw(token.tokens, write)}</p>;
    case 'blockquote':
      return <blockquote>{draw(token.tokens, write)}</blockquote>;
    case 'strong':
      return <b>{draw(token.tokens, write)}</b>;
    case 'em':
      return <i>{draw(token.tokens, write)}</i>;
    case 'codespan':
      return <code>{write(token.text)}</code>;
    case 'code':
      return <pre class="code">{write(token.text)}</pre>;
    case 'hr':
      return <hr />;
    case 'list': {
      const items = token.items.map(({ tokens }) => <li>{draw(tokens, write)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'table':
      return (
        <table>
          <thead>{cells(token.header, 'th', write)}</thead>
          <tbody>{token.rows.map((row) => cells(row, 'td', write))}</tbody>
        </table>
      );
    case 'link':
      return token.text === token.href ? write(token.raw) : [draw(token.tokens, write), write(` (${token.href})`)];
    case 'text':
      return token.tokens ? draw(token.tokens, write) : write(token.raw);
    default:
      return write(token.raw);
  }
}

const draw = (tokens: Token[], write: Write): ComponentChildren =>
  tokens.map((token) => drawToken(token as MarkedToken, write));

/** Nothing where the text is JSON, or cannot be read. */
function read(written: string): Token[] | undefined {
  const text = withoutImages(written);
  if (text.length > MAX_MARKDOWN_LENGTH || /^\s*(\{|\[\s*["[{\d])/.test(text)) return undefined;
  try {
    return reader.lexer(text);
  } catch {
    return undefined;
  }
}

function plainText(tokens: Token[]): string {
  const pieces: string[] = [];
  draw(tokens, (text) => pieces.push(text));
  return pieces.join('\n');
}

/** Marks the words that `other` lacks, as they stand once the Markdown of both is taken away. */
function writeAgainst(text: string, other = text): Write {
  const parts = diffWordsWithSpace(other, text, { maxEditLength: MAX_DIFF_EDITS }) ?? [
    { value: text, added: true, removed: false },
  ];
  let length = 0;
  const spans = parts
    .filter(({ removed }) => !removed)
    .map(({ value, added }) => ({ start: length, end: (length += value.length), added }));
  let from = 0;
  return (piece) => {
    const offset = from;
    from += piece.length + 1;
    return spans
      .filter(({ start, end }) => end > offset && start < offset + piece.length)
      .map(({ start, end, added }) => {
        const part = <Text value={piece.slice(Math.max(0, start - offset), end - offset)} />;
        return added ? <mark class="differs">{part}</mark> : part;
      });
  };
}

const withoutSpace = (text: string): string => text.replace(/\s/g, '');

/** A text that may be Markdown. Graders see it as it was written, so a button shows that too. */
export function Markdown({ value, other }: { value: string; other?: string }): JSX.Element {
  const [asWritten, setAsWritten] = useState(false);
  const tokens = useMemo(() => read(value), [value]);
  const text = tokens && plainText(tokens);
  if (!tokens || text === undefined || withoutSpace(text) === withoutSpace(withoutImages(value)))
    return <Block value={value} other={other} />;
  const otherTokens = other === undefined ? undefined : read(other);
  return (
    <div class="formatted">
      <button
        aria-pressed={asWritten}
        onClick={() => {
          setAsWritten(!asWritten);
        }}
      >
        As written
      </button>
      {asWritten ? (
        <Block value={value} other={other} />
      ) : (
        <div class="markdown">{draw(tokens, writeAgainst(text, otherTokens ? plainText(otherTokens) : other))}</div>
      )}
    </div>
  );
}
