import { findNodeAtLocation, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { ConfigError, type Place } from '../records/errors.js';
import { tooDeep, tryJson } from '../records/json.js';
import { limits } from '../records/limits.js';
import type { Located } from '../records/validate.js';
import { likelyCause } from './likely-cause.js';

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

export function parseJson(text: string, file: string, firstLine = 1): unknown {
  const value = tryJson(text);
  if (value === undefined || tooDeep(value)) refuse(text, file, firstLine);
  return value;
}

function lineFinder(text: string): (offset: number) => number {
  // Rows are asked for in file order, so counting goes on from the last answer.
  let [from, line] = [0, 1];
  return (offset) => {
    if (offset < from) [from, line] = [0, 1];
    for (; from < offset; from++) if (text.charCodeAt(from) === 10) line++;
    return line;
  };
}

export function jsonDocument(text: string, file: string): Located {
  const lineAt = lineFinder(text);
  let tree: Node | undefined;
  return {
    value: parseJson(text, file),
    at(path = []) {
      let node = (tree ??= parseTree(text));
      for (const key of path) node = (node && typeof key !== 'symbol' && findNodeAtLocation(node, [key])) || node;
      return { file, line: lineAt(node?.offset ?? 0) };
    },
  };
}

export function jsonLines(text: string, file: string): Located[] {
  return text.split('\n').flatMap((content, index) => {
    const line = index + 1;
    // Trimming also drops the byte-order mark that joining two files leaves in the middle.
    const row = content.trim();
    return row ? [{ value: parseJson(row, file, line), at: () => ({ file, line }) }] : [];
  });
}
