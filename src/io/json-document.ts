import { findNodeAtLocation, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { ConfigError, type Place } from './errors.js';
import { restoreSpellings } from './exact-json.js';
import { tooDeep, tryJson, valueAt } from './json.js';
import { likelyCause } from './likely-cause.js';
import { limits } from './limits.js';
import { keepsSpelling } from './spelling.js';
import type { Located } from './validate.js';

export const nestingError = (place: Place): ConfigError =>
  new ConfigError(`values are nested more than ${limits.nesting} levels deep, which is the limit.`, place);

/** `JSON.parse` does not say on which line it stopped, so a text that it refuses is scanned again. */
function refuse(text: string, file: string, firstLine: number): never {
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number) => {
    if (++depth > limits.nesting) throw nestingError({ file, line: firstLine + line });
  };
  const leave = () => {
    depth--;
  };
  visit(
    text,
    {
      onArrayBegin: enter,
      onObjectBegin: enter,
      onArrayEnd: leave,
      onObjectEnd: leave,
      onError: (code, _offset, _length, line, column) => {
        const problem = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        throw new ConfigError(
          `this is not valid JSON: ${problem} at column ${column + 1}.${likelyCause('JSON', text, line + 1)}`,
          {
            file,
            line: firstLine + line,
          },
        );
      },
    },
    { disallowComments: true },
  );
  throw new ConfigError('this is not valid JSON.', { file, line: firstLine });
}

/** A number whose last zero, or last digits, parsing would lose. */
const mayLoseSpelling = /(?<![\d."])(\d{16}|\d+\.\d*0\s*[,\]}])/;

/** `textKeys` are keys under which a number is meant as text. They do not cover `18.0`, which is how programs write 18. */
export function parseJson(text: string, file: string, firstLine = 1, textKeys?: readonly string[]): unknown {
  const value = tryJson(text);
  if (value === undefined || tooDeep(value)) refuse(text, file, firstLine);
  if (!textKeys || !mayLoseSpelling.test(text)) return value;
  return restoreSpellings(value, text, (spelling, path) => {
    const inList = typeof path.at(-1) === 'number';
    const above = inList ? path.slice(0, -1) : path;
    const place = { key: above.at(-1), inList, type: valueAt(value, [...above.slice(0, -1), 'type'].join('.')) };
    return keepsSpelling(spelling, place, /\.\d+0$/.test(spelling) ? ['expected', ...textKeys] : []);
  });
}

function lineFinder(text: string): (offset: number) => number {
  // Rows are asked for in file order, so counting goes on from the last answer.
  let from = 0;
  let line = 1;
  return (offset) => {
    if (offset < from) {
      from = 0;
      line = 1;
    }
    for (; from < offset; from++) if (text.charCodeAt(from) === 10) line++;
    return line;
  };
}

export function jsonDocument(text: string, file: string, textKeys?: readonly string[]): Located {
  const lineAt = lineFinder(text);
  let tree: Node | undefined;
  return {
    value: parseJson(text, file, 1, textKeys),
    at(path = []) {
      let node = (tree ??= parseTree(text));
      for (const key of path) node = (node && typeof key !== 'symbol' && findNodeAtLocation(node, [key])) || node;
      return { file, line: lineAt(node?.offset ?? 0) };
    },
  };
}

export function jsonLines(text: string, file: string, textKeys: readonly string[]): Located[] {
  return text.split('\n').flatMap((content, index) => {
    const line = index + 1;
    // Trimming also drops the byte-order mark that joining two files leaves in the middle.
    const row = content.trim();
    return row ? [{ value: parseJson(row, file, line, textKeys), at: () => ({ file, line }) }] : [];
  });
}
