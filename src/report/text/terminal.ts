import { styleText } from 'node:util';
import { asList, groupBy } from '../../io/json.js';
import { clip, count, number } from '../../io/text.js';
import { exitCodes, type Finding, type Results } from '../../schema/results.js';
import { blameNotes } from '../blame-notes.js';
import { baselineTally, reproduce, sortCases, tally, whatFailed } from '../case-lists.js';
import {
  type Cause,
  causeCases,
  causeExample,
  causesHeading,
  findCauses,
  foldFindings,
  pickExamples,
  suspectsNote,
} from '../causes.js';
import { oneLine } from '../escape.js';
import { routingHeader, routingRows } from '../facts.js';
import { notableFacts } from '../notable-facts.js';
import { categoryRows, criterionRows, explainRates, type RateRow } from '../rate-rows.js';
import { scoreHeader, scoreRows } from '../score-rows.js';
import { headline, icons, listNotes, nextSteps, type ReportContext } from '../summary.js';

const MAX_TERMINAL_ROWS = 15;

/** Columns padded to fit. Those from the second up to `lastFigure` are figures, and stand to the right. */
export function columns(rows: string[][], lastFigure = Infinity): string {
  const clean = rows.map((row) => row.map(oneLine));
  const widths =
    clean[0]?.map((_, column) => clean.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)) ?? [];
  const pad = (cell: string, column: number) =>
    column && column <= lastFigure ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return clean.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}

export const paragraphs = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');

const andMore = (total: number, what: string, shown = MAX_TERMINAL_ROWS): string =>
  total > shown ? `\n  … and ${count(total - shown, `more ${what}`)}` : '';

/** Only a long list of one kind about single cases is cut short, so that it cannot push out a warning or an error. */
function pickFindings(findings: Finding[]): Finding[] {
  const kinds = groupBy(
    findings.filter(({ scope }) => scope === 'case'),
    ({ level, rule }) => `${level} ${rule}`,
  );
  const surplus = new Set([...kinds.values()].flatMap((kind) => kind.slice(MAX_TERMINAL_ROWS)));
  return findings.filter((finding) => !surplus.has(finding));
}

/** Leaves out each column that has only dashes under its heading. */
function withoutEmptyColumns(rows: string[][]): string[][] {
  const isUsed = (rows[0] ?? []).map((_, column) => rows.slice(1).some((row) => row[column] !== '–'));
  return rows.map((row) => row.filter((_, column) => isUsed[column]));
}

function rateTable(title: string, rows: RateRow[]): string | false {
  const body = rows.map(({ name, rates, cells, icon }) => [
    `${clip(name, 40)} (${number(rates.cases)})`,
    ...cells,
    icon,
  ]);
  return (
    rows.length > 0 &&
    columns(
      withoutEmptyColumns([
        [title, 'Baseline', 'This run', 'Change', 'Floor', ''],
        ...body.slice(0, 4 * MAX_TERMINAL_ROWS),
      ]),
    ) + andMore(rows.length - 3 * MAX_TERMINAL_ROWS, 'row')
  );
}

const causeLines = (causes: Cause[]): string =>
  [
    `${causesHeading(causes)}:`,
    ...causes
      .slice(0, MAX_TERMINAL_ROWS)
      .flatMap((cause) => [
        `  ${oneLine(`${count(cause.cases.length, 'case')}: ${cause.title} (${causeCases(cause)}).`)}`,
        `    ${oneLine(causeExample(cause))}`,
      ]),
    ...asList(suspectsNote(causes)),
  ].join('\n') + andMore(causes.length, 'way');

/** The report for a terminal or a log. It reads as the comment does. */
export function terminalReport(results: Results, colour: boolean, context?: ReportContext): string {
  const { verdict, suite, improvements } = results;
  const findings = foldFindings(results.findings);
  const paint = (style: Parameters<typeof styleText>[0], text: string) =>
    colour ? styleText(style, text, { validateStream: false }) : text;
  const tint = exitCodes[verdict] ? 'red' : verdict === 'pass' ? 'green' : 'yellow';
  const { regressions, folded } = sortCases(results);
  const causes = findCauses(results, regressions);
  const criteria = criterionRows(results);
  const scores = scoreRows(results);
  const caseRows = regressions
    .slice(0, MAX_TERMINAL_ROWS)
    .map((item) => [clip(item.id, 60), baselineTally(item), tally(item), whatFailed(item)]);
  const facts = notableFacts(results);
  const shownFindings = pickFindings(findings);
  return paragraphs([
    paint(['bold', tint], oneLine(`${icons[verdict]} ${suite.name}: ${headline(results)}`)),
    [
      ...shownFindings.map(
        ({ level, message }) =>
          `  ${paint(level === 'warn' ? 'yellow' : 'red', level.padEnd(5))} ${oneLine(clip(message, 1500))}`,
      ),
      ...blameNotes(results).map((note) => `  ${paint('cyan', 'blame')} ${oneLine(note)}`),
      ...improvements.map((improvement) => `  ${paint('green', 'up   ')} ${oneLine(improvement)}.`),
    ].join('\n') + andMore(findings.length, 'finding', shownFindings.length),
    rateTable('Category', categoryRows(results)),
    criteria.some(({ rates }) => rates.tolerance !== undefined) && rateTable('Criterion', criteria),
    explainRates(results).map(oneLine).join('\n'),
    scores.length > 0 &&
      columns([scoreHeader(), ...scores.slice(0, MAX_TERMINAL_ROWS)]) + andMore(scores.length, 'score'),
    results.routing && columns([routingHeader, ...routingRows(results)]),
    causes.length
      ? causeLines(causes)
      : regressions.length > 0 &&
        columns([['Case', 'Baseline', 'This run', 'What failed'], ...caseRows], 2) +
          andMore(regressions.length, 'case'),
    folded
      .map(([title, cases]) =>
        oneLine(
          `${number(cases.length)} ${title}: ${clip(
            cases
              .slice(0, 20)
              .map(({ id }) => id)
              .join(', '),
            100,
          )}`,
        ),
      )
      .join('\n'),
    [
      ...(regressions.length ? [`Reproduce: ${reproduce(results, pickExamples(results, regressions))}`] : []),
      ...nextSteps(results, context),
      ...listNotes(results),
    ]
      .map(oneLine)
      .join('\n'),
    facts.length > 0 &&
      paint(
        'dim',
        columns(
          facts.map(([label, value]) => [label, value.replaceAll('`', '')]),
          0,
        ),
      ),
  ]);
}
