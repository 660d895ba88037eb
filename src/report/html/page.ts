import { hash } from 'node:crypto';
import type { TrendPoint } from '../../schema/baseline.js';
import type { CaseResult, Results } from '../../schema/results.js';
import { cacheNotes } from '../cache-notes.js';
import { baselineTally, reproduce, sortCases, whatFailed } from '../case-lists.js';
import { markup, withCode } from '../escape.js';
import { aboutFacts, type Fact, routingHeader, routingRows, scoreFacts, usageFacts } from '../facts.js';
import { categoryRows, criterionRows } from '../rate-rows.js';
import { headline, icons, levelIcons, nextSteps } from '../summary.js';
import { legend, rateChart, trendChart } from './charts.js';
import type { PageCase } from './page-case.js';
import { style } from './style.js';

const MOST_FINDINGS = 30;
const MOST_RATES = 200;

const rich = (text: string): string => withCode(text, markup, (code) => `<code>${markup(code)}</code>`);

const inScript = (json: string): string => json.replaceAll('<', '\\u003c');

const definitions = (facts: Fact[]): string =>
  `<dl>${facts.map(([label, value]) => `<dt>${label}</dt><dd>${rich(value)}</dd>`).join('')}</dl>`;

function pageCase(item: CaseResult): PageCase {
  const { id, category, change, input, file, line, baseline, trials } = item;
  const letters = trials.reduce(
    (all, { trial, status, planned }) => all.padEnd(trial - 1) + (planned ? status.toUpperCase() : status).charAt(0),
    '',
  );
  return {
    id,
    category,
    change,
    input,
    place: file && `${file}:${line ?? 1}`,
    before: baseline && baselineTally(item),
    path: baseline?.tools,
    why: whatFailed(item) || undefined,
    trials: letters,
  };
}

function overview(results: Results, regressions: CaseResult[]): string {
  const { verdict, suite, findings, improvements, run } = results;

  const lines = [
    ...findings.slice(0, MOST_FINDINGS).map(({ level, message }) => `${levelIcons[level]} ${rich(message)}`),
    ...(findings.length > MOST_FINDINGS
      ? [`${findings.length - MOST_FINDINGS} more findings are in results.json.`]
      : []),
    ...improvements.map((improvement) => `📈 Better: ${rich(improvement)}.`),
  ];
  const criteria = criterionRows(results).slice(0, MOST_RATES);
  const [gated, byCriterion] = [
    criteria.some(({ rates }) => rates.tolerance !== undefined),
    rateChart('Criterion', criteria),
  ];
  const cells = (tag: string, row: string[]) =>
    `<tr>${row.map((cell) => `<${tag}>${markup(cell)}</${tag}>`).join('')}</tr>`;
  return `<h1>${icons[verdict]} ${markup(`${suite.name}: ${headline(results)}`)}</h1>
<ul class="findings">${lines.map((line) => `<li>${line}</li>`).join('')}</ul>
${regressions.length ? `<p>Reproduce: <code>${markup(reproduce(results, regressions))}</code></p>` : ''}
${[...nextSteps(results), ...cacheNotes(results), ...run.notes].map((step) => `<p class="quiet">${rich(step)}</p>`).join('')}
${rateChart('Category', categoryRows(results).slice(0, MOST_RATES))}${gated ? byCriterion : ''}${results.summary.cases ? legend : ''}
${!gated && criteria.length > 1 ? `<details><summary>Criteria</summary>${byCriterion}</details>` : ''}
${
  results.routing
    ? `<table class="rates"><thead>${cells('th', routingHeader)}</thead>${routingRows(results)
        .map((row) => cells('td', row))
        .join('')}</table>`
    : ''
}
${definitions(scoreFacts(results))}`;
}

const browser = `<h2>Cases</h2>
<div id="filters"><input id="search" type="search" aria-label="Search" placeholder="Search ids, inputs and transcripts"><span id="count" class="quiet" role="status"></span></div>
<div id="browser"><div><table><thead><tr><th>Case</th><th>Change</th><th>Baseline</th><th>Trials (outlined: run to confirm)</th></tr></thead><tbody id="grid"></tbody></table>
<button id="more">Show more</button></div><section id="detail" tabindex="0" aria-label="The chosen trial"></section></div>`;

/** One file that needs no network. `transcripts` are lines of the journal, and `script` is the bundle of client/. */
export function* htmlReport(
  results: Results,
  transcripts: Iterable<string>,
  trend: TrendPoint[],
  script: string,
): Generator<string> {
  const { regressions, folded } = sortCases(results);
  const cases = new Set([
    ...regressions,
    ...folded.flatMap(([, some]) => some),
    ...results.cases.filter(({ hidden }) => !hidden),
  ]);
  yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash('sha256', script, 'base64')}'">
<title>${markup(`${results.suite.name}: ${results.verdict}`)}</title><style>${style}</style></head>
<body><main>${overview(results, regressions)}${cases.size ? browser : ''}${trendChart(trend)}
${results.dataset ? `<h2>About this run</h2>${definitions([...usageFacts(results), ...aboutFacts(results)])}` : ''}</main>\n`;
  if (cases.size) {
    let comma = '';
    yield '<script type="application/json" id="cases">[';
    for (const item of cases) {
      yield comma + inScript(JSON.stringify(pageCase(item)));
      comma = ',\n';
    }
    comma = '';
    yield ']</script>\n<script type="application/json" id="transcripts">[';
    for (const line of transcripts) {
      yield comma + inScript(line);
      comma = ',\n';
    }
    yield `]</script>\n<script>${script}</script>\n`;
  }
  yield '</body></html>\n';
}
