import { nameSuiteIn } from '../io/default-suite.js';
import { amount, count, dollars, duration, listed, number, percent } from '../io/text.js';
import { metrics } from '../schema/baseline.js';
import type { Dataset, Results, Summary } from '../schema/results.js';
import { crashed } from '../schema/trial.js';

export type Fact = [label: string, value: string];

const known = (facts: [string, string | false | null | undefined][]): Fact[] =>
  facts.filter((fact): fact is Fact => Boolean(fact[1]));

export const spentText = ({ tokens, cost }: { tokens: number | null; cost: number | null }): string =>
  `${tokens === null ? 'tokens unknown' : count(tokens, 'token')}, ${cost === null ? 'cost unknown' : dollars(cost)}`;

const describeSimulator = (figures: NonNullable<Summary['simulator']>): string =>
  `${count(figures.conversations, 'conversation')}, of which ${number(figures.discarded)} left the brief and ${number(figures.failed)} failed (an error rate of ${percent(figures.errorRate)}). Its part of what was spent: ${spentText(figures)}`;

export function usageFacts({ summary, usage, run }: Results): Fact[] {
  const labels = { tokens: 'Tokens per trial', cost: 'Cost per trial', seconds: 'Time per trial' };
  return known([
    ['Spent', `${spentText(summary)}, ${duration(run.seconds)}`],
    ['Simulated user', summary.simulator && describeSimulator(summary.simulator)],
    ...metrics.map((metric): [string, string | undefined] => {
      const change = usage?.[metric];
      return [
        labels[metric],
        change && `${amount(metric, change.now)}; the baseline has ${amount(metric, change.baseline)}`,
      ];
    }),
  ]);
}

/** Scores that only some suites have. */
export function scoreFacts({ summary, pairConsistency }: Results): Fact[] {
  if (summary.missingTrials) return [];
  const k = summary.passHatK.length;
  return known([
    [`pass^${k}`, k > 1 && `${percent(summary.passHatK[k - 1] ?? 0)} pass all ${k} trials`],
    [`pass@${k}`, k > 1 && `${percent(summary.passAtK[k - 1] ?? 0)} pass at least one`],
    ['Weighted by traffic', summary.weightedRate !== undefined && percent(summary.weightedRate)],
    ['Pairs with both sides right', pairConsistency !== undefined && percent(pairConsistency)],
  ]);
}

export const routingHeader = [
  'Skill',
  'Fired rightly',
  'Fired wrongly',
  'Missed',
  'Rightly quiet',
  'Precision',
  'Recall',
];

export const routingRows = ({ routing = {} }: Results): string[][] =>
  Object.entries(routing).map(([skill, { tp, fp, fn, tn, precision, recall }]) => [
    skill,
    ...[tp, fp, fn, tn].map(number),
    ...[precision, recall].map((share) => (share === null ? '–' : percent(share))),
  ]);

function describeAudit({ audit, reviewed }: Dataset, suite: string): string | undefined {
  if (!audit) return undefined;
  const { status, date = '', faults = 0, warnings = 0, commands } = audit;
  const found = `${status} on ${date}, with ${count(faults, 'fault')} and ${count(warnings, 'warning')}${commands ? '' : ', and with no command run'}`;
  return `${status === 'not run' ? nameSuiteIn('none for this dataset; `npx agent-evals check` makes one', suite) : found}${reviewed ? `; ${count(reviewed, 'case')} marked as reviewed` : ''}`;
}

/** Findings speak of every bank, and call a case ungraded when it crashes with no baseline. The summary does neither. */
function countMishaps(cases: Results['cases'], { errors }: Summary): string[] {
  const trials = cases.flatMap((item) => item.trials);
  const crashes = trials.filter(crashed).length;
  const others = trials.filter(({ status }) => status === 'error').length - errors;
  return [
    count(errors, 'error') + (others > 0 ? ` (and ${number(others)} in other banks or further trials)` : ''),
    ...(crashes ? [`${number(crashes)} crashed or unfinished`] : []),
  ];
}

export function aboutFacts({ suite, dataset, summary, banks, baseline, revisions, run, cases: all }: Results): Fact[] {
  const frozen = { matches: 'frozen', drifted: 'drifted from its frozen version', no: 'not frozen' };
  const pairs = (table: object) =>
    Object.entries(table).flatMap(([name, value]) => (value ? `${name} ${String(value)}` : []));
  const apart = Object.entries(banks ?? {}).flatMap(([bank, { cases }]) =>
    bank === 'dev' || bank === 'regression' ? [] : `; ${number(cases)} in the ${bank} bank`,
  );
  const trials = [
    `${number(summary.trials + summary.missingTrials)} planned`,
    `${number(summary.extraTrials)} to confirm`,
    ...countMishaps(all, summary),
    ...(summary.missingTrials ? [`${number(summary.missingTrials)} not run`] : []),
  ];
  return known([
    [
      'Dataset',
      dataset && `${dataset.version ?? 'no version'}, \`${dataset.sha256.slice(0, 12)}\`, ${frozen[dataset.frozen]}`,
    ],
    ['Cutoff', dataset?.cutoff],
    ['Sampling', dataset?.sampling],
    ['Audit', dataset && describeAudit(dataset, suite.path)],
    ['Banks', dataset && pairs(dataset.banks).join(', ')],
    [
      'Ran',
      dataset && `${count(summary.cases, 'case')}${run.subset ? ` of the subset ${run.subset}` : ''}${apart.join('')}`,
    ],
    ['Trials', dataset && trials.join(', ')],
    ['Excluded', dataset && listed(dataset.excluded.map(({ id, reason }) => `${id} (${reason})`))],
    ['Variant', run.variant],
    ['Gate', !run.compared && run.mode],
    [
      'Baseline',
      dataset &&
        run.command === 'run' &&
        (baseline
          ? `${baseline.source}, recorded ${count(baseline.ageDays, 'day')} ago${baseline.commit ? ` at \`${baseline.commit.slice(0, 7)}\`` : ''}`
          : 'none'),
    ],
    [
      'Guarded cases',
      summary.guarded &&
        `${number(summary.guarded.recorded)} recorded, ${number(summary.guarded.provisional)} provisional, ${number(summary.guarded.unguarded)} unguarded`,
    ],
    ['Commit', run.commit && `\`${run.commit.slice(0, 7)}\``],
    ['Revisions', revisions && pairs(revisions).join(', ')],
  ]);
}
