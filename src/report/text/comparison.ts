import { clip, count } from '../../io/text.js';
import type { VariantComparison } from '../../schema/comparison.js';
import {
  comparisonHeadline,
  comparisonNotes,
  comparisonSentences,
  comparisonTables,
  type Table,
} from '../comparison.js';
import { markdown, markdownBlock, oneLine } from '../escape.js';
import { icons, levelIcons, type ReportContext, reportTitle } from '../summary.js';
import { columns, paragraphs } from './terminal.js';

const MAX_TABLE_ROWS = 25;
const MAX_COMMENT_BYTES = 64_000;

const restOf = (comparison: VariantComparison): string[] =>
  comparisonSentences(comparison).slice(comparison.complete ? 1 : 0);

const leftOut = ({ rows }: Table, most: number): string =>
  rows.length > most ? `${count(rows.length - most, 'more row')} left out here; comparison.json has them all.` : '';

function renderMarkdown(comparison: VariantComparison, context: ReportContext, most: number): string {
  const row = (cells: string[]) => `| ${cells.map((cell) => markdown(clip(cell, 100))).join(' | ')} |`;
  const table = (each: Table) =>
    each.rows.length > 0 &&
    paragraphs([
      [row(each.header), `|---|${'--:|'.repeat(each.header.length - 1)}`, ...each.rows.slice(0, most).map(row)].join(
        '\n',
      ),
      leftOut(each, most),
    ]);
  const list = (lines: string[]) =>
    lines
      .slice(0, MAX_TABLE_ROWS)
      .map((line) => `- ${markdownBlock(clip(line, 800))}`)
      .join('\n');
  return `${paragraphs([
    `### ${comparison.complete ? '⚖️' : icons.error} ${markdown(`${reportTitle(comparison, context)}: ${comparisonHeadline(comparison)}`)}`,
    list([
      ...comparison.findings.map(({ level, message }) => `${levelIcons[level]} ${message}`),
      ...restOf(comparison),
    ]),
    ...Object.values(comparisonTables(comparison)).map(table),
    list(comparisonNotes(comparison)),
    context.artifact && `[Download the full report](${context.artifact})`,
  ])}\n`;
}

/** The pull request comment and the job summary. */
export function comparisonMarkdown(comparison: VariantComparison, context: ReportContext = {}): string {
  const whole = renderMarkdown(comparison, context, MAX_TABLE_ROWS);
  return Buffer.byteLength(whole) <= MAX_COMMENT_BYTES ? whole : renderMarkdown(comparison, context, 2);
}

export const comparisonTerminal = (comparison: VariantComparison): string =>
  paragraphs([
    [comparisonHeadline(comparison), ...restOf(comparison)].map(oneLine).join('\n'),
    comparison.findings.map(({ level, message }) => `  ${level.padEnd(5)} ${oneLine(message)}`).join('\n'),
    ...Object.values(comparisonTables(comparison)).map(
      (table) =>
        table.rows.length > 0 &&
        `${columns([table.header, ...table.rows.slice(0, MAX_TABLE_ROWS)])}\n  ${leftOut(table, MAX_TABLE_ROWS)}`.trimEnd(),
    ),
    comparisonNotes(comparison).map(oneLine).join('\n'),
  ]);
