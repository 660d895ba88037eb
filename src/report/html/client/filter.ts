import { listEvents, toText } from '../../events.js';
import type { ChatEvent, PageCase, PageTrial } from '../page-data.js';
import type { View } from './address.js';
import { cases, casesOf, details, findTranscript, firstTrial, isComparison, variantOf } from './data.js';
import { searchWords } from './search-words.js';

const has = ({ trials }: PageCase, wanted: PageTrial['status']) => trials.some(({ status }) => status === wanted);
const changed = (wanted: PageCase['change']) => (item: PageCase) => item.change === wanted;

export const statuses = new Map<string, [label: string, test: (item: PageCase) => boolean]>([
  ['all', ['All', () => true]],
  ['differs', ['Differs', ({ change }) => isComparison && (change === 'broke' || change === 'fixed')]],
  ['broke', ['Broke', changed('broke')]],
  ['inherited', ['Inherited', changed('inherited')]],
  ['suspect', ['Suspect', changed('suspect')]],
  ['failing', ['Has a failure', (item) => has(item, 'fail')]],
  ['error', ['Has an error', (item) => has(item, 'error')]],
  ['not-passing', ['Has a failure or an error', (item) => has(item, 'fail') || has(item, 'error')]],
  ['flaky', ['Passed and failed', (item) => has(item, 'pass') && has(item, 'fail')]],
  ['passing', ['Passed every trial', (item) => has(item, 'pass') && !has(item, 'fail') && !has(item, 'error')]],
  ['fixed', ['Fixed', changed('fixed')]],
  ['new', ['New', changed('new')]],
  ['edited', ['Edited', changed('edited')]],
  ['not-run', ['Not run', changed('not-run')]],
]);

export const countPasses = (trials: PageTrial[]): number => trials.filter(({ status }) => status === 'pass').length;

const { compare } = new Intl.Collator('en', { numeric: true });
const passRate = ({ trials }: PageCase) => (trials.length ? countPasses(trials) / trials.length : 2);

export const orders = new Map<string, [label: string, order?: (a: PageCase, b: PageCase) => number]>([
  ['', ['Worst first']],
  ['id', ['Id', (a, b) => compare(a.id, b.id)]],
  ['category', ['Category', (a, b) => compare(a.category, b.category)]],
  ['rate', ['Lowest pass rate', (a, b) => passRate(a) - passRate(b)]],
  ['tokens', ['Most tokens', (a, b) => (b.tokens ?? 0) - (a.tokens ?? 0)]],
  ['time', ['Slowest', (a, b) => b.seconds - a.seconds]],
]);

/** Only what a trial's page shows is searched, so a match can always be seen there. */
const index = new Map<PageCase, { shared: string; trials: string[] }>();

function indexCase(item: PageCase) {
  const eventText = ({ name, text, result, input, context = [] }: ChatEvent) => [name, text, result, input, ...context];
  const join = (parts: (string | undefined)[]) => parts.filter(Boolean).join('\n').toLowerCase();
  const { asked = [], given = {}, graders = [], seen = [] } = details.get(item.id) ?? {};
  const entry = {
    shared: join([
      item.id,
      item.category,
      ...(item.tags ?? []),
      item.input,
      ...asked.flatMap(eventText),
      ...Object.values(given),
      ...seen.flatMap(({ before, after }) => [before, after]),
      ...graders.flatMap(({ name, expects }) => [name, expects]),
    ]),
    trials: item.trials.map(({ key, why }) => {
      const trial = findTranscript(item.id, key);
      if (!trial) return join([why]);
      const { reply, error, diff, log, grades } = trial;
      const extras = [reply?.state, ...(reply?.context ?? []), reply?.traceId].map(toText);
      return join([
        ...listEvents(trial).flatMap(eventText),
        ...grades.flatMap(({ name, reason }) => [name, reason]),
        trial.unfaithful,
        error,
        diff,
        log,
        ...extras,
      ]);
    }),
  };
  index.set(item, entry);
  return entry;
}

/** Reads the transcripts a little at a time, so that the first search does not have to. */
export function prepareSearch(from = 0): void {
  for (const item of cases.slice(from, from + 500)) if (!index.has(item)) indexCase(item);
  if (from < cases.length) setTimeout(prepareSearch, 0, from + 500);
}

export interface Row {
  item: PageCase;
  /** The trial that its link opens: one that has the text, if some is searched for. */
  trial?: string;
}

/** The cases that have every word, in one trial or in what the trials share. */
function search(all: PageCase[], text: string): Row[] {
  const words = searchWords(text.toLowerCase());
  return all.flatMap((item) => {
    const found = words.length ? (index.get(item) ?? indexCase(item)) : undefined;
    const lacking = words.filter((word) => !found?.shared.includes(word));
    if (!lacking.length) return { item, trial: firstTrial(item)?.key };
    const trials = item.trials.filter((_, at) => lacking.every((word) => found?.trials[at]?.includes(word)));
    return trials.length ? { item, trial: firstTrial({ ...item, trials })?.key } : [];
  });
}

/** Each filter counts its choices among the hits, so the last search is kept. */
const lastSearch = new Map<PageCase[], { text: string; rows: Row[] }>();

/** Narrowed to a variant, a case's status and rate are those of that variant, without the reference beside it. */
export const ownTrials = (item: PageCase, { variant }: View): PageCase =>
  variant && isComparison ? { ...item, trials: item.trials.filter(({ key }) => variantOf(key) === variant) } : item;

export function filterCases(view: View): Row[] {
  const { status = 'all', category, tag, bank, grade, cause, variant, text = '', sort = '' } = view;
  const all = casesOf(variant);
  const last = lastSearch.get(all);
  const hits = last?.text === text ? last.rows : search(all, text);
  lastSearch.set(all, { text, rows: hits });
  const test = statuses.get(status)?.[1] ?? (() => true);
  const rows = hits.filter(
    ({ item }) =>
      (!category || item.category === category) &&
      (!tag || item.tags?.includes(tag)) &&
      (!bank || (item.bank ?? 'regression') === bank) &&
      (!grade || item.failed?.includes(grade)) &&
      (!cause || item.cause === cause) &&
      test(ownTrials(item, view)),
  );
  const order = orders.get(sort)?.[1];
  return order ? rows.sort((a, b) => order(ownTrials(a.item, view), ownTrials(b.item, view))) : rows;
}
