import { CsvError, parse } from 'csv-parse/sync';
import { ConfigError, type Place, type Warn } from '../io/errors.js';
import { listed } from '../io/text.js';
import type { Located } from '../io/validate.js';

interface Line {
  cells: string[];
  line: number;
  /** The line on which it ends. */
  last: number;
}

const delimiters = [',', ';', '\t', '|'];
const TITLE_LINES = 30;

const headingKey = (heading: string): string => heading.toLowerCase().replace(/[\s_-]+/g, '');

function split(text: string, delimiter: string, firstLine: number, { quote = true, trim = true } = {}): Line[] {
  const lines: Line[] = [];
  let line = firstLine;
  parse(text, {
    delimiter,
    quote,
    relax_column_count: true,
    relax_quotes: true,
    trim,
    on_record: (cells: string[], context) => {
      if (cells.some(Boolean)) lines.push({ cells, line, last: firstLine + context.lines - 1 });
      line = firstLine + context.lines;
      return null;
    },
  });
  return lines;
}

/** Tab-separated files are mostly written with no quoting, so that a quote in one is only a quote. */
function splitLeniently(text: string, delimiter: string, firstLine: number): Line[] {
  try {
    return split(text, delimiter, firstLine);
  } catch (error) {
    if (delimiter !== '\t') throw error;
    return split(text, delimiter, firstLine, { quote: false });
  }
}

/** Each row's cells with the spaces around them, by its line. Nothing is known of a file that only parses when trimmed. */
function readUntrimmed(text: string, delimiter: string, firstLine: number): Map<number, string[]> {
  for (const quote of [true, false]) {
    try {
      return new Map(split(text, delimiter, firstLine, { quote, trim: false }).map(({ line, cells }) => [line, cells]));
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return new Map();
}

/** The header is the line, and the separator the one, that together show the most of the expected columns. */
function findHeader(lines: string[], known: Map<string, string>): { index: number; delimiter: string } | undefined {
  let best: { index: number; delimiter: string } | undefined;
  let most = 0;
  for (const [index, line] of lines.slice(0, TITLE_LINES).entries()) {
    for (const delimiter of delimiters) {
      const found = new Set(
        line.split(delimiter).flatMap((cell) => known.get(headingKey(cell.replaceAll('"', ''))) ?? []),
      ).size;
      if (found > most) {
        best = { index, delimiter };
        most = found;
      }
    }
    // Past a plain header, a row whose text happens to list column names must not take its place.
    if (most >= 2) break;
  }
  return best;
}

interface CsvSettings {
  columns: readonly string[];
  exact?: readonly string[];
  warn?: Warn;
}

/** Rows as objects of text. Headings are matched to `columns` in any letter case, and empty cells are left out. */
export function csvRows(text: string, file: string, { columns, exact = [], warn }: CsvSettings): Located[] {
  if (!text.trim()) return [];
  const known = new Map(columns.map((column) => [headingKey(column), column]));
  const lines = text.split('\n');
  const found = findHeader(lines, known);
  if (!found) {
    throw new ConfigError(
      `no header row names one of the columns ${listed(columns, 6)}. Add one, or map yours with \`fields\`.`,
      { file, line: 1 },
    );
  }
  const table = lines.slice(found.index).join('\n');
  let header: Line | undefined;
  let rows: Line[];
  try {
    [header, ...rows] = splitLeniently(table, found.delimiter, found.index + 1);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const problem =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'a quote at or above this line is never closed'
        : 'a quoted cell has text after its closing quote';
    throw new ConfigError(`this is not valid CSV: ${problem}.`, { file, line: found.index + Number(error.lines) });
  }
  const headings = header?.cells ?? [];
  const names = headings.map((heading) => known.get(headingKey(heading)) ?? heading);
  const twice = names.find((name, index) => name && names.indexOf(name) < index);
  if (twice) throw new ConfigError(`the column "${twice}" stands twice. Rename one.`, { file, line: header?.line });

  // Where the headings are padded too, the spaces only lay the file out.
  const isPadded = lines[found.index]?.split(found.delimiter).some((heading) => heading !== heading.trim());
  const untrimmed = isPadded ? undefined : readUntrimmed(table, found.delimiter, found.index + 1);
  const isExact = names.map((name) => exact.includes(name) || (exact.includes('.') && !columns.includes(name)));
  const asWritten = (cell: string, index: number, line: number) => {
    const whole = isExact[index] ? untrimmed?.get(line)?.[index] : undefined;
    return whole?.trim() === cell.trim() ? whole : cell;
  };

  return rows
    .filter(({ cells }) => cells.join('\n') !== headings.join('\n'))
    .map(({ cells, line, last }) => {
      const place: Place = { file, line };
      const isRow = (each: string) => each.split(found.delimiter).length === headings.length;
      if (last > line && headings.length > 1 && lines.slice(line - 1, last).every(isRow))
        warn?.(
          `lines ${line} to ${last} are read as one row, because a quote opens on the first and closes on the last, yet each looks like a row. To keep a quote as text, double it and put the cell in quotes.`,
          place,
        );
      if (cells.slice(names.findLastIndex(Boolean) + 1).some(Boolean)) {
        throw new ConfigError(
          `the row has more cells than the header has names. Put quotes around a cell that holds "${found.delimiter}".`,
          place,
        );
      }
      const value = Object.fromEntries(
        cells.flatMap((cell, index) => (cell && names[index] ? [[names[index], asWritten(cell, index, line)]] : [])),
      );
      return { value, at: () => place };
    });
}
