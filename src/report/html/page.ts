import { hash } from 'node:crypto';
import { limits } from '../../io/limits.js';
import { clip } from '../../io/text.js';
import type { TrendPoint } from '../../schema/baseline.js';
import type { CaseResult, Results } from '../../schema/results.js';
import { whyNot } from '../../schema/trial.js';
import { describeBefore, findInherited, reproduce, shownChange, sortCases } from '../case-lists.js';
import { findCauses } from '../causes.js';
import { markup } from '../escape.js';
import { pageDetails, type PageSources, type ShownCase } from './details.js';
import { inputImages } from './input-images.js';
import { aboutRun, overview } from './overview.js';
import type { PageCase } from './page-data.js';
import type { ReviewData } from './review-data.js';
import { prepareReview } from './review.js';

/** The bundles of client/. */
export interface PageAssets {
  script: string;
  style: string;
}

const inScript = (json: string): string => json.replaceAll('<', '\\u003c');

function measure({ trials }: CaseResult): Pick<PageCase, 'failed' | 'tokens' | 'seconds'> {
  const failed = new Set<string>();
  for (const { grades } of trials) for (const { name, pass } of grades) if (pass === false) failed.add(name);
  const meanOf = (total: number) => total && Number((total / trials.length).toPrecision(3));
  return {
    failed: failed.size ? [...failed] : undefined,
    tokens: meanOf(trials.reduce((total, { tokens }) => total + (tokens ?? 0), 0)) || undefined,
    seconds: meanOf(trials.reduce((total, { seconds }) => total + seconds, 0)),
  };
}

function pageCase(item: ShownCase): PageCase {
  const { id, category, tags, bank, change, badge, input, trials, graders, keys, cause, sides } = item;
  const counts = (name: string) => graders.find((grader) => grader.name === name)?.required ?? true;
  return {
    id,
    category,
    tags,
    bank: bank === 'regression' ? undefined : bank,
    change: badge ?? change,
    input,
    before: describeBefore(item),
    cause,
    ...measure(item),
    sides: sides?.map(({ name, item: side }) => ({ name, change: side.change, ...measure(side) })),
    trials: trials.map((trial, index) => ({
      key: keys?.[index] ?? String(trial.trial),
      status: trial.status,
      extra: !trial.planned || undefined,
      why: trial.status === 'pass' ? undefined : clip(whyNot(trial, counts), 200),
    })),
  };
}

function* jsonList<T>(id: string, items: Iterable<T>, toJson: (item: T) => string): Generator<string> {
  let comma = '';
  yield `<script type="application/json" id="${id}">[`;
  for (const item of items) {
    yield comma + inScript(toJson(item));
    comma = ',\n';
  }
  yield ']</script>\n';
}

/** One file that needs no network. `above` and `below` are the HTML around the cases. */
export function* buildPage(
  { title, above, below, review }: Record<'title' | 'above' | 'below', string> & { review?: ReviewData },
  cases: ShownCase[],
  sources: PageSources,
  { script, style }: PageAssets,
): Generator<string> {
  yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash('sha256', script, 'base64')}'">
<link rel="icon" href="data:,"><title>${markup(title)}</title><style>${style}</style></head>
<body><main>${cases.length ? '<a class="skip overview" href="#app">Skip to the cases</a>' : ''}<div class="overview">${above}</div><div id="app" tabindex="-1"></div><div class="overview">${below}</div></main>\n`;
  if (cases.length) {
    yield* jsonList('cases', cases, (item) => JSON.stringify(pageCase(item)));
    let room: number = limits.transcriptBytes;
    yield* jsonList('details', pageDetails(cases, sources), (json) => {
      room -= Buffer.byteLength(json);
      return json;
    });
    yield* jsonList('images', inputImages(cases, sources, room), (json) => json);
    if (review) yield* jsonList('review', [review], (data) => JSON.stringify(data));
    yield `<script>${script}</script>\n`;
  }
  yield '</body></html>\n';
}

export function htmlReport(
  results: Results,
  sources: PageSources,
  trend: TrendPoint[],
  assets: PageAssets,
): Generator<string> {
  const { regressions, folded } = sortCases(results);
  const first = new Set([...regressions, ...folded.flatMap(([, some]) => some)]);
  const causeOf = new Map(
    findCauses(results, regressions).flatMap(({ cases: some, title }) => some.map((item) => [item, title])),
  );
  const inherited = findInherited(results);
  const cases = [
    ...Array.from(first, (item) => ({
      ...item,
      reproduce: reproduce(results, [item]),
      cause: causeOf.get(item),
      badge: shownChange(item, inherited),
    })),
    ...results.cases.filter((item) => !item.hidden && !first.has(item)),
  ];
  const title = `${results.suite.name}: ${results.verdict}`;
  return buildPage(
    {
      title,
      above: overview(results, regressions),
      below: aboutRun(results, trend),
      review: prepareReview(results, sources),
    },
    cases,
    sources,
    assets,
  );
}
