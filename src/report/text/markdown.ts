import { clip, count, number } from '../../io/text.js';
import type { CaseResult, Finding, Results } from '../../schema/results.js';
import { BLAME_ICON, blameNotes } from '../blame-notes.js';
import { changeNotes } from '../cache-notes.js';
import { baselineTally, reproduce, sortCases, type Sorted, tally, whatFailed } from '../case-lists.js';
import {
  causeCases,
  causeExample,
  causesHeading,
  findCauses,
  foldFindings,
  pickExamples,
  suspectsNote,
} from '../causes.js';
import { markdown, markdownBlock } from '../escape.js';
import { aboutFacts, type Fact, routingHeader, routingRows, scoreFacts, usageFacts } from '../facts.js';
import { categoryRows, criterionRows, explainRates, type RateRow, tagRows } from '../rate-rows.js';
import { scoreHeader, scoreRows } from '../score-rows.js';
import { headline, icons, levelIcons, nextSteps, otherNotes, type ReportContext, reportTitle } from '../summary.js';

/** GitHub refuses a comment or a check summary of about 65,000 bytes. The rest is room for a marker. */
const MAX_COMMENT_BYTES = 64_000;
/** A report that is too long is made again with fewer rows in each list. */
const STAGES = [25, 10, 4, 1, 0];
const TEXT_CHARACTERS = 800;

const text = (value: string, most = TEXT_CHARACTERS): string => markdown(clip(value, most));

const noteLine = (note: string): string => `- ${markdownBlock(clip(note, TEXT_CHARACTERS))}`;

const fold = (title: string, body: string): string =>
  body && `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;

const encodePath = (path: string): string =>
  Buffer.from(path)
    .toString()
    .split('/')
    .map(encodeURIComponent)
    .join('/')
    .replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));

class Page {
  private readonly side: string;

  constructor(
    private readonly results: Results,
    private readonly sorted: Sorted,
    private readonly context: ReportContext,
    private readonly most: number,
  ) {
    this.side = context.pullRequest ? 'This PR' : 'This run';
  }

  render(): string {
    const { results, sorted, context } = this;
    const { verdict, findings, improvements } = results;
    const weakening = ({ rule }: Finding) => rule === 'weakened';
    const listed = foldFindings(findings.filter((finding) => !weakening(finding)));
    const criteria = criterionRows(results);
    const gatedCriteria = criteria.some(({ rates }) => rates.tolerance !== undefined);
    const links = [
      context.artifact && `[Download the full report](${context.artifact})`,
      context.run && `[Workflow run](${context.run})`,
    ];
    return `${[
      `### ${icons[verdict]} ${text(reportTitle(results, context))}: ${text(headline(results))}`,
      this.list(
        findings.filter(weakening),
        ({ message }) => `- ${icons.inconclusive} **Weakened:** ${text(message)}`,
        'warning',
      ),
      this.list(listed, ({ level, message }) => `- ${levelIcons[level]} ${text(message)}`, 'finding'),
      this.list(blameNotes(results), (note) => `- ${BLAME_ICON} ${text(note, 2 * TEXT_CHARACTERS)}`, 'answer'),
      this.list(improvements, (improvement) => `- 📈 Better: ${text(improvement)}.`, 'improvement'),
      this.rates('Category', categoryRows(results)),
      gatedCriteria && this.rates('Criterion', criteria),
      ...explainRates(results).map((note) => `_${text(note)}_`),
      this.table(
        scoreHeader(this.side),
        '--:',
        scoreRows(results),
        (row) => row.map((cell) => text(cell, 100)),
        'score',
      ),
      this.table(routingHeader, '--:', routingRows(results), (row) => row.map((cell) => text(cell, 100)), 'skill'),
      scoreFacts(results)
        .map(([label, value]) => `**${label}:** ${value}`)
        .join(' · '),
      this.regressions(),
      sorted.regressions.length > 0 && this.command(reproduce(results, pickExamples(results, sorted.regressions))),
      ...nextSteps(results, context).map((step) => markdownBlock(clip(step, TEXT_CHARACTERS))),
      // Any one of the changes may be the one that matters, so they get far more rows than other lists.
      this.list(changeNotes(results), noteLine, 'change', this.most ** 2),
      this.list(otherNotes(results), noteLine, 'note'),
      this.accepted(),
      ...sorted.folded.map(([title, cases]) => fold(`${number(cases.length)} ${title}`, this.cases(cases))),
      fold(
        'The finding for each case',
        this.list(
          listed.flatMap(({ alike = [] }) => alike),
          ({ message }) => `- ${markdownBlock(clip(message, TEXT_CHARACTERS))}`,
          'finding',
        ),
      ),
      fold('Tags', this.rates('Tag', tagRows(results))),
      !gatedCriteria && fold('Criteria', this.rates('Criterion', criteria)),
      results.summary.trials > 0 && fold('Tokens, cost and time', this.facts(usageFacts(results))),
      fold('About this run', this.facts(aboutFacts(results))),
      links.filter(Boolean).join(' · '),
    ]
      .filter(Boolean)
      .join('\n\n')}\n`;
  }

  private list<T>(items: T[], line: (item: T) => string, what: string, most = this.most): string {
    const rest = items.length - most;
    const shown = items.slice(0, most).map(line).join('\n');
    return rest > 0 ? `${shown}\n\n_${count(rest, `more ${what}`)} left out here; results.json has them all._` : shown;
  }

  private table<T>(
    header: string[],
    alignment: string,
    items: T[],
    cells: (item: T) => string[],
    what: string,
  ): string {
    if (!items.length) return '';
    const row = (values: string[]) => `| ${values.join(' | ')} |`;
    const rule = header.map((title, index) => (index && title && title !== 'What failed' ? alignment : '---'));
    return `${row(header)}\n|${rule.join('|')}|\n${this.list(items, (item) => row(cells(item)), what)}`;
  }

  private rates(title: string, rows: RateRow[]): string {
    const cells = ({ name, rates, cells: figures, icon }: RateRow) => [
      `${text(name, 100)} (${number(rates.cases)})`,
      ...figures,
      icon,
    ];
    return this.table([title, 'Baseline', this.side, 'Change', 'Floor', ''], '--:', rows, cells, 'row');
  }

  private regressions(): string {
    const { regressions } = this.sorted;
    const causes = findCauses(this.results, regressions);
    if (!causes.length) return this.cases(regressions);
    const lines = this.list(
      causes,
      (cause) =>
        `- **${count(cause.cases.length, 'case')}:** ${text(cause.title)} (${text(causeCases(cause))}).\n  - ${text(causeExample(cause))}`,
      'way',
    );
    return [`**${causesHeading(causes)}:**`, lines, suspectsNote(causes), fold('Each case', this.cases(regressions))]
      .filter(Boolean)
      .join('\n\n');
  }

  private cases(cases: CaseResult[]): string {
    const { blob } = this.context;
    const name = ({ id, file, line }: CaseResult) => {
      const shown = text(id.replaceAll('`', "'"), 100);
      return blob && file && file.length < 300 && !file.split('/').includes('..')
        ? `[${shown}](${blob}/${encodePath(file)}#L${line ?? 1})`
        : shown;
    };
    return this.table(
      ['Case', 'Baseline', this.side, 'What failed'],
      '--:',
      cases,
      (item) => [name(item), baselineTally(item), tally(item), text(whatFailed(item))],
      'case',
    );
  }

  /** A command has to stay exact to be of use, so it is fenced and not escaped. */
  private command(command: string): string {
    if (command.length > 2000 || /\p{Cc}/u.test(command)) return '';
    const fence = '`'.repeat(1 + Math.max(0, ...(command.match(/`+/g) ?? []).map(({ length }) => length)));
    return `Reproduce: ${fence}${command}${fence}`;
  }

  private accepted(): string {
    const { accepted } = this.results;
    if (!accepted?.length) return '';
    const shown = (side?: { passed: number; trials: number }) => (side ? `${side.passed}/${side.trials}` : '–');
    const table = this.table(
      ['Case', 'Base branch', 'This PR’s baseline'],
      '--:',
      accepted,
      ({ id, from, to }) => [text(id, 100), shown(from), shown(to)],
      'case',
    );
    return `**Accepted by label.** What this pull request’s baseline moves:\n\n${table}`;
  }

  private facts(facts: Fact[]): string {
    return facts
      .map(([label, value]) => `- **${label}:** ${text(value, this.most ? TEXT_CHARACTERS : 100)}`)
      .join('\n');
  }
}

/** The pull request comment, which is also the check's and the job's summary. */
export function markdownReport(results: Results, context: ReportContext = {}): string {
  const sorted = sortCases(results);
  let report = '';
  for (const most of STAGES) {
    report = new Page(results, sorted, context, most).render();
    if (Buffer.byteLength(report) <= MAX_COMMENT_BYTES) break;
  }
  return report;
}
