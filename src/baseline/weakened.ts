import { distinct, own } from '../io/json.js';
import { count, listed, percent, scoreText } from '../io/text.js';
import { type Baseline, type BaselineEntry, entriesById, metrics, THIN_TRIALS } from '../schema/baseline.js';
import { type Case, inGatedBank, OWN_KEY } from '../schema/case.js';
import type { Finding, Results } from '../schema/results.js';
import { groupBounds, isGated, scoreToleranceOf, type Thresholds } from '../schema/thresholds.js';
import { over } from '../stats/statistics.js';
import { findScores, STEADY_SCORE } from './scores.js';

const warning = (subject: string, message: string): Finding => ({
  rule: 'weakened',
  level: 'warn',
  subject,
  message: `This change ${message}.`,
});

const lowered = (what: string, before = 0, now = 0): string[] =>
  over(before, now)
    ? [now ? `lowers ${what} from ${percent(before)} to ${percent(now)}` : `removes ${what} of ${percent(before)}`]
    : [];

const widened = (what: string, before = Infinity, now = Infinity, show = percent): string[] =>
  over(now, before)
    ? [now < Infinity ? `widens ${what} from ${show(before)} to ${show(now)}` : `removes ${what} of ${show(before)}`]
    : [];

function groupChanges(table: 'categories' | 'criteria', before: Thresholds, now: Thresholds): string[] {
  return distinct(['*', ...Object.keys(before[table]), ...Object.keys(now[table])]).flatMap((name) => {
    const title = name === '*' ? `all ${table}` : name;
    if (table === 'criteria' && !isGated(before, name)) return [];
    if (table === 'criteria' && !isGated(now, name))
      return [`stops gating ${name === '*' ? title : `the criterion ${name}`}`];
    const was = groupBounds(before[table], name);
    const is = groupBounds(now[table], name);
    return [
      ...lowered(`the floor of ${title}`, was.floor, is.floor),
      ...widened(`the tolerance of ${title}`, was.tolerance, is.tolerance),
      ...(table === 'criteria'
        ? widened(
            `${name === '*' ? 'the general' : `${name}’s`} \`scoreTolerance\``,
            scoreToleranceOf(before, name),
            scoreToleranceOf(now, name),
            String,
          )
        : []),
    ];
  });
}

export function weakenedThresholds(before: Thresholds, now: Thresholds): Finding[] {
  const added = (from: string[], to: string[]) => to.filter((id) => !from.includes(id));
  const quarantined = added(before.quarantine, now.quarantine);
  const demoted = added(now.critical, before.critical);
  return [
    ...lowered('the suite’s floor', before.floor, now.floor),
    ...widened('the suite’s tolerance', before.tolerance, now.tolerance),
    ...groupChanges('categories', before, now),
    ...groupChanges('criteria', before, now),
    ...widened('`reliability`', before.reliability, now.reliability),
    ...widened('`errorRate`', before.errorRate, now.errorRate),
    ...metrics.flatMap((metric) => widened(`\`increase.${metric}\``, before.increase[metric], now.increase[metric])),
    quarantined.length > 0 && `quarantines ${listed(quarantined)}`,
    demoted.length > 0 && `takes ${listed(demoted)} off the critical list`,
    now.brokenCases > before.brokenCases && `raises \`brokenCases\` from ${before.brokenCases} to ${now.brokenCases}`,
    before.inconclusive === 'fail' && now.inconclusive === 'warn' && 'lets an inconclusive run pass',
    before.toolErrors === 'fail' && now.toolErrors === 'warn' && 'lets a tool’s new errors pass',
    before.deterministic && !now.deterministic && 'turns `deterministic` off',
    before.provisional && !now.provisional && 'turns `provisional` off',
    before.mode !== now.mode && `changes \`mode\` from ${before.mode} to ${now.mode}`,
  ].flatMap((message) => (message ? warning('thresholds', message) : []));
}

function loosened(entry: BaselineEntry, item: Case | undefined): string | undefined {
  if (!item) return 'deletes';
  if (item.excluded) return 'excludes';
  if (item.hash !== entry.hash) return 'edits';
  if (
    inGatedBank({ bank: entry.bank ?? 'regression' })
      ? !inGatedBank(item)
      : item.bank === 'challenge' && entry.bank !== 'challenge'
  )
    return 'moves to a bank that gates less';
  const kept = ([name, key]: [string, string]) =>
    key.startsWith(OWN_KEY) ||
    entry.optional?.includes(name) ||
    item.graders.some(
      (grader) => grader.key === key && grader.required && (grader.safety || !entry.safety?.includes(name)),
    );
  if (!Object.entries(entry.graders).every(kept)) return 'removes, changes or relaxes a grader of';
  if (entry.critical && !item.critical) return 'takes `critical` off';
  return entry.quick && !item.quick ? 'takes `quick` off' : undefined;
}

/** The base branch's cases are known from its baseline. */
export function weakenedCases(base: Baseline, cases: Case[]): Finding[] {
  const byId = new Map(cases.map((item) => [item.id, item]));
  const changed = new Map<string, string[]>();
  const removed = new Set(base.removed);
  for (const entry of [...base.cases, ...removed]) {
    const how = loosened(entry, removed.has(entry) ? undefined : byId.get(entry.id));
    if (how && !changed.get(how)?.push(entry.id)) changed.set(how, [entry.id]);
  }
  return [...changed].map(([how, ids]) => warning('cases', `${how} ${count(ids.length, 'case')}: ${listed(ids)}`));
}

/** The entries that differ between two baselines, the furthest fall first. */
export function movesBetween(
  base: Baseline | undefined,
  proposed: Baseline | undefined,
): NonNullable<Results['accepted']> {
  const before = entriesById(base);
  const after = entriesById(proposed);
  for (const entry of base?.removed ?? [])
    if (!before.has(entry.id) && !after.has(entry.id)) before.set(entry.id, entry);
  const counts = (entry?: BaselineEntry) => entry && { passed: entry.passed, trials: entry.trials };
  const rate = (side?: { passed: number; trials: number }) => (side ? side.passed / side.trials : 0);
  return distinct([...before.keys(), ...after.keys()])
    .map((id) => ({ id, from: counts(before.get(id)), to: counts(after.get(id)) }))
    .filter(({ from, to }) => !from || !to || rate(from) !== rate(to))
    .sort((a, b) => rate(a.to) - rate(a.from) - (rate(b.to) - rate(b.from)));
}

/** Fewer trials at the same rate prove less, as when 10 of 10 becomes 1 of 1. */
function thinned(base: Baseline, proposed: Baseline): Finding[] {
  const before = entriesById(base);
  const ids = proposed.cases
    .filter(({ id, trials }) => trials < Math.min(THIN_TRIALS, before.get(id)?.trials ?? 0))
    .map(({ id }) => id);
  return ids.length
    ? [
        warning(
          'baseline',
          `leaves under ${THIN_TRIALS} trials in the baseline of ${count(ids.length, 'case')}: ${listed(ids)}`,
        ),
      ]
    : [];
}

/** A grader that is gone has a warning of its own. One that was edited is known by its name. */
const worseScores = (before: BaselineEntry, now: BaselineEntry): string[] =>
  Object.entries(before.scores ?? {}).flatMap(([name, was]) => {
    const key = own(before.graders, name) ?? '';
    const isKept = Object.values(now.graders).includes(key);
    const is = isKept ? findScores(now, key) : own(now.scores, name);
    if (!is) return isKept ? `\`${name}\` from ${scoreText(was.mean)} to none` : [];
    const isWorse = is.not === was.not && over((was.not ? -1 : 1) * (was.mean - is.mean), STEADY_SCORE);
    return isWorse ? `\`${name}\` from ${scoreText(was.mean)} to ${scoreText(is.mean)}` : [];
  });

/** The gate watches only the tools that never erred. */
const newlyErring = (before: BaselineEntry, now: BaselineEntry): string[] =>
  Object.entries(before.toolErrors ?? {}).flatMap(([tool, { erred }]) =>
    !erred && own(now.toolErrors, tool)?.erred ? `\`${tool}\`` : [],
  );

/** One warning for all the entries in which `find` finds something. */
function changedEntries(
  base: Baseline,
  proposed: Baseline,
  what: string,
  find: (before: BaselineEntry, now: BaselineEntry) => string[],
): Finding[] {
  const earlier = entriesById(base);
  const changed = proposed.cases.flatMap((entry) => {
    const before = earlier.get(entry.id);
    const found = before ? find(before, entry) : [];
    return found.length ? `${entry.id} (${found.join(', ')})` : [];
  });
  return changed.length ? [warning('baseline', `${what} ${count(changed.length, 'case')}: ${listed(changed)}`)] : [];
}

export function weakenedBaseline(base: Baseline, proposed: Baseline | undefined, cases: Case[]): Finding[] {
  if (!proposed) return [warning('baseline', 'deletes the baseline')];
  const present = new Set(cases.map(({ id }) => id));
  const lower = movesBetween(base, proposed).flatMap(({ id, from, to }) => {
    if (!from || !present.has(id) || (to && to.passed / to.trials > from.passed / from.trials)) return [];
    return [`${id} (${from.passed}/${from.trials} to ${to ? `${to.passed}/${to.trials}` : 'no entry'})`];
  });
  return [
    ...(lower.length
      ? [warning('baseline', `lowers the baseline of ${count(lower.length, 'case')}: ${listed(lower)}`)]
      : []),
    ...thinned(base, proposed),
    ...changedEntries(base, proposed, 'records a worse score for', worseScores),
    ...changedEntries(base, proposed, 'records errors as normal for a tool that had none, in', newlyErring),
  ];
}
