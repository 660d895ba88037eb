import { count } from '../../io/text.js';
import type { TrendPoint } from '../../schema/baseline.js';
import type { CaseResult, Finding, Results } from '../../schema/results.js';
import { BLAME_ICON, blameNotes } from '../blame-notes.js';
import { reproduce } from '../case-lists.js';
import { findCauses, foldFindings, type ListedFinding, pickExamples } from '../causes.js';
import type { Table } from '../comparison.js';
import { markup } from '../escape.js';
import { aboutFacts, type Fact, routingHeader, routingRows, scoreFacts, usageFacts } from '../facts.js';
import { categoryRows, criterionRows, explainRates, tagRows } from '../rate-rows.js';
import { scoreHeader, scoreRows } from '../score-rows.js';
import { headline, icons, levelIcons, listNotes, nextSteps } from '../summary.js';
import { causeList } from './cause-list.js';
import { legend, linkTo, rateChart, trendChart } from './charts.js';
import { rich } from './rich.js';

// The parts of the page that need no script.

const MAX_LISTED_FINDINGS = 30;

const definitions = (facts: Fact[]): string =>
  facts.length ? `<dl>${facts.map(([label, value]) => `<dt>${label}</dt><dd>${rich(value)}</dd>`).join('')}</dl>` : '';

export const plainTable = (
  { header, rows }: Table,
  firstCell: (text: string) => string = (text) => `<bdi>${markup(text)}</bdi>`,
): string =>
  rows.length
    ? `<div class="scroll" tabindex="0" role="group" aria-label="${markup(header[0] ?? '')}"><table class="rates"><thead><tr>${header.map((cell) => (cell ? `<th>${markup(cell)}</th>` : '<td></td>')).join('')}</tr></thead><tbody>${rows
        .map(
          ([name = '', ...cells]) =>
            `<tr><th scope="row">${firstCell(name)}</th>${cells.map((cell) => `<td>${markup(cell)}</td>`).join('')}</tr>`,
        )
        .join('')}</tbody></table></div>`
    : '';

function linkFinding({ scope, subject, rule }: Finding, shown: Set<string>): string {
  if (scope === 'case') return shown.has(subject) ? linkTo({ case: subject }, 'Open the case') : '';
  if (scope === 'category') return linkTo({ category: subject, status: 'failing' }, 'See the cases');
  // The filter shows the cases that failed a grader, and a score can fall where none did.
  if (scope === 'criterion') return rule === 'score' ? '' : linkTo({ grade: subject }, 'See the cases');
  if (!shown.size || scope === 'holdout') return '';
  if (rule === 'errors') return linkTo({ status: 'not-passing' }, 'See the cases');
  return ['rate', 'floor', 'reliability'].includes(rule) ? linkTo({ status: 'failing' }, 'See the cases') : '';
}

export function findingList(findings: Finding[], shown: Set<string>, more: string[] = []): string {
  const list = (some: string[]) => (some.length ? `<ul class="findings">${some.join('')}</ul>` : '');
  const line = (finding: ListedFinding): string =>
    `<li>${levelIcons[finding.level]} ${rich(finding.message)} ${finding.alike ? fold('The finding for each case', list(finding.alike.map(line))) : linkFinding(finding, shown)}</li>`;
  const lines = foldFindings(findings).map(line);
  const rest = lines.slice(MAX_LISTED_FINDINGS);
  return (
    list([...lines.slice(0, MAX_LISTED_FINDINGS), ...more.map((each) => `<li>${each}</li>`)]) +
    (rest.length ? `<details><summary>${count(rest.length, 'more finding')}</summary>${list(rest)}</details>` : '')
  );
}

export const noteList = (notes: string[]): string => notes.map((note) => `<p class="quiet">${rich(note)}</p>`).join('');

const fold = (title: string, body: string): string => body && `<details><summary>${title}</summary>${body}</details>`;

export function overview(results: Results, regressions: CaseResult[]): string {
  const { verdict, suite, findings, improvements, cases } = results;
  const criteria = criterionRows(results);
  const byCriterion = rateChart('Criterion', criteria);
  const gated = criteria.some(({ rates }) => rates.tolerance !== undefined);
  const shown = new Set(cases.flatMap(({ id, hidden }) => (hidden ? [] : id)));
  return [
    `<h1>${icons[verdict]} <bdi>${markup(suite.name)}</bdi>: ${markup(headline(results))}</h1>`,
    findingList(findings, shown, [
      ...blameNotes(results).map((note) => `${BLAME_ICON} ${rich(note)}`),
      ...improvements.map((improvement) => `📈 Better: ${rich(improvement)}.`),
    ]),
    causeList(findCauses(results, regressions)),
    regressions.length
      ? `<p>Reproduce: <code>${markup(reproduce(results, pickExamples(results, regressions)))}</code></p>`
      : '',
    noteList([...nextSteps(results), ...listNotes(results)]),
    rateChart('Category', categoryRows(results)),
    gated ? byCriterion : '',
    results.summary.trials && !results.summary.missingTrials ? legend : '',
    noteList(explainRates(results)),
    fold('By tag', rateChart('Tag', tagRows(results))),
    !gated && criteria.length > 1 ? fold('By grader', byCriterion) : '',
    plainTable({ header: scoreHeader(), rows: scoreRows(results) }),
    plainTable({ header: routingHeader, rows: routingRows(results) }),
    definitions(scoreFacts(results)),
  ].join('\n');
}

export const aboutRun = (results: Results, trend: TrendPoint[]): string =>
  trendChart(trend) +
  (results.dataset ? `<h2>About this run</h2>${definitions([...usageFacts(results), ...aboutFacts(results)])}` : '');
