import { distinct, groupBy, sortedGroups } from '../io/json.js';
import { type BaselineEntry, failedTrials } from '../schema/baseline.js';
import { type Case, type GraderRef, OWN_KEY } from '../schema/case.js';
import type { CaseResult } from '../schema/results.js';
import { COMPLETED, countConversations, crashed, toolUses, totalSpend, type TrialResult } from '../schema/trial.js';
import { format1CaseHash } from './format-1.js';
import { collectScores, recordScores, scoreIn } from './scores.js';
import { measureMeans } from './usage-means.js';

const orNothing = <T extends object>(value: T): T | undefined => (Object.keys(value).length ? value : undefined);

function usualPath(trials: TrialResult[]): string[] | undefined {
  const paths = trials.flatMap(({ status, tools }) => (status === 'pass' && tools ? [tools] : []));
  return [...groupBy(paths, (path) => JSON.stringify(path)).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

function tallyToolErrors(trials: TrialResult[]): BaselineEntry['toolErrors'] {
  const uses = trials.flatMap((trial, index) => toolUses(trial).map((use) => ({ ...use, trial: index + 1 })));
  const trialsOf = (some: typeof uses) => distinct(some.map(({ trial }) => trial));
  const rows = sortedGroups(uses, ({ name }) => name).map(([name, all]) => {
    const erred = trialsOf(all.filter(({ errors }) => errors));
    return [name, { called: trialsOf(all).length, erred: orNothing(erred) }] as const;
  });
  return orNothing(Object.fromEntries(rows));
}

/** Results with no `given` have the hashes of format 1. */
function upgradeResult(run: CaseResult, item: Case): CaseResult {
  if (run.given) return run;
  const keys = new Map(item.graders.map(({ format1Key, key }) => [format1Key, key]));
  const graders = run.graders.map((grader) => ({ ...grader, key: keys.get(grader.key) ?? grader.key }));
  return { ...run, graders, hash: run.hash === format1CaseHash(item) ? item.hash : '' };
}

/** What an entry says of where its case belongs. It follows the case without new trials. */
export const describeCase = (
  item: Case,
): Pick<BaselineEntry, 'id' | 'category' | 'bank' | 'tags' | 'quick' | 'critical'> => ({
  id: item.id,
  category: item.category,
  bank: item.bank === 'regression' ? undefined : item.bank,
  tags: orNothing(item.tags.toSorted()),
  quick: item.quick || undefined,
  critical: item.critical || undefined,
});

/**
 * A case's baseline entry, from the planned, graded trials of one or more runs. Only graders that the case still has
 * unchanged are kept, under their present names.
 */
export function buildEntry(item: Case, runs: CaseResult[]): BaselineEntry | undefined {
  const samples = runs
    .map((run) => upgradeResult(run, item))
    .flatMap((run) =>
      run.hash === item.hash
        ? run.trials.filter(({ planned, status }) => planned && status !== 'error').map((trial) => ({ run, trial }))
        : [],
    );
  if (!samples.length) return undefined;
  const ran = new Map(samples.flatMap(({ run }) => run.graders).map((grader) => [grader.key, grader]));
  const graders: GraderRef[] = [
    ...item.graders.filter(({ key }) => ran.has(key)),
    ...[...ran.values()].filter(({ key }) => key.startsWith(OWN_KEY)),
  ];
  const numbersWhere = (test: (sample: (typeof samples)[number]) => boolean) =>
    samples.flatMap((sample, index) => (test(sample) ? [index + 1] : []));
  const byVerdict = (verdict: false | null) =>
    graders.map(({ name, key }): [string, number[]] => [
      name,
      numbersWhere(({ run, trial }) => {
        const then = run.graders.find((grader) => grader.key === key)?.name;
        return (
          (trial.grades.find((grade) => grade.name === then)?.pass ?? null) === verdict &&
          (verdict === false || !crashed(trial))
        );
      }),
    ]);
  const table = (rows: [string, number[]][]) =>
    orNothing(Object.fromEntries(rows.filter(([, numbers]) => numbers.length)));
  const names = (test: (grader: GraderRef) => boolean) => orNothing(graders.filter(test).map(({ name }) => name));
  const trials = samples.map(({ trial }) => trial);
  const failed = table([[COMPLETED, numbersWhere(({ trial }) => crashed(trial))], ...byVerdict(false)]);
  const optional = names(({ required }) => !required);
  const attempts = runs.flatMap((run) => (run.hash === item.hash ? run.trials.filter(({ planned }) => planned) : []));
  const { reviewed, discarded } = countConversations(attempts);
  const extra = totalSpend(trials.map(({ overhead }) => overhead));
  const each = (total: number | null) => (total === null ? null : Number((total / trials.length).toPrecision(4)));
  const keys = Object.fromEntries(graders.map(({ name, key }) => [name, key]));
  const scoresOf = (key: string) =>
    recordScores(
      samples.flatMap(({ run, trial }) => scoreIn(trial, run.graders.find((grader) => grader.key === key)?.name) ?? []),
      item.graders.find((grader) => grader.key === key)?.not,
    );
  return {
    ...describeCase(item),
    passed: trials.length - failedTrials({ failed, optional }).size,
    trials: trials.length,
    failed,
    ungraded: table(byVerdict(null)),
    scores: collectScores(keys, scoresOf),
    tools: usualPath(trials),
    toolErrors: tallyToolErrors(trials),
    offeredTools: trials.some(({ offeredTools }) => offeredTools) || trials[0]?.offeredTools,
    offered: samples.findLast(({ run }) => run.offered)?.run.offered,
    tokens: measureMeans(trials, 'tokens'),
    cost: measureMeans(trials, 'cost'),
    listCost: measureMeans(trials, 'listCost'),
    seconds: measureMeans(trials, 'seconds'),
    overhead:
      (extra.tokens ?? extra.cost) === null ? undefined : { tokens: each(extra.tokens), cost: each(extra.cost) },
    conversations: reviewed ? { reviewed, discarded } : undefined,
    graders: keys,
    optional,
    safety: names(({ safety }) => safety),
    hash: item.hash,
    given: item.given,
  };
}
