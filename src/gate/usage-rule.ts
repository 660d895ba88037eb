import { measureMeans } from '../baseline/usage-means.js';
import { amount, count, percent } from '../io/text.js';
import { type Means, type Metric, metrics, smallestUsage } from '../schema/baseline.js';
import type { Finding, Results } from '../schema/results.js';
import type { Thresholds } from '../schema/thresholds.js';
import { completed } from '../schema/trial.js';
import { mean, over, pairedRise, sum } from '../stats/statistics.js';
import { allTrialsRun, type CaseHistory, type GateInput } from './case-history.js';
import type { TrialWanted } from './next-trials.js';
import { plannedSample, repeatedSample, type UsageSample, warmSample } from './warm-trials.js';
import { unsettled } from './wording.js';

const USAGE_ALPHA = 0.005;
const MIN_PAIRED_CASES = 5;

const listCompared = (histories: CaseHistory[]): CaseHistory[] =>
  histories.filter(({ gated, compared, entry }) => gated && compared && metrics.some((metric) => entry?.[metric]));

function pairMeans(samples: UsageSample[], metric: Metric | 'listCost'): { before: Means; now: Means }[] {
  return samples.flatMap(({ history, trials }) => {
    const before = history.entry?.[metric];
    const now = before && measureMeans(trials, metric);
    return before && now ? [{ before, now }] : [];
  });
}

const averages = (pairs: ReturnType<typeof pairMeans>) => ({
  baseline: mean(pairs, ({ before }) => before[0]),
  now: mean(pairs, ({ now }) => now[0]),
});

export function compareUsage(histories: CaseHistory[]): Results['usage'] {
  const compared = listCompared(histories);
  return Object.fromEntries(
    metrics
      .map(
        (metric) =>
          [metric, pairMeans(compared.map(metric === 'seconds' ? plannedSample : warmSample), metric)] as const,
      )
      .flatMap(([metric, pairs]) => (pairs.length ? [[metric, averages(pairs)]] : [])),
  );
}

/** `measure` says which figure stands for the metric. */
function riseFinding(
  samples: UsageSample[],
  metric: Metric,
  { increase, mode }: Thresholds,
  measure: Metric | 'listCost' = metric,
): Finding | undefined {
  const pairs = pairMeans(samples, measure);
  const { baseline, now } = averages(pairs);
  const rise = now / Math.max(baseline, smallestUsage[metric]) - 1;
  const limit = increase[metric];
  if (!(limit === undefined ? over(rise, 0.25) && over(now - baseline, 1) : over(rise, limit))) return undefined;
  const title = {
    tokens: 'Tokens per trial',
    cost: 'Cost per trial',
    listCost: 'Cost per trial, at list price,',
    seconds: 'Time per trial',
  }[measure];
  const summary = `${title} rose${baseline ? ` by ${percent(rise)},` : ''} from ${amount(metric, baseline)} to ${amount(metric, now)} over ${count(pairs.length, 'case')}`;
  const finding = { rule: metric, scope: 'suite', subject: 'suite' } as const;
  if (limit === undefined)
    return { ...finding, level: 'warn', message: `${summary}. Set \`increase.seconds\` to gate on it.` };
  const differences = pairs.map((pair) => pair.now[1] - pair.before[1]);
  const proven =
    mode !== 'evidence' || (pairs.length >= MIN_PAIRED_CASES && !over(pairedRise(differences), USAGE_ALPHA));
  return {
    ...finding,
    level: proven ? 'fail' : 'warn',
    message: `${summary}; the limit is ${percent(limit)}.${proven ? '' : ' Too few cases show it to rule out chance.'}`,
  };
}

/** Cost gates at list price. A rise that may be only a lost discount, for cached prompts or quiet hours, warns. */
function costFinding(
  samples: UsageSample[],
  thresholds: Thresholds,
  tokensRose: boolean,
  baselineModel?: string | null,
): Finding | undefined {
  const paid = riseFinding(samples, 'cost', thresholds);
  const discounted = (advice: string): Finding | undefined =>
    paid && { ...paid, level: 'warn', message: `${paid.message} ${advice}` };
  // While a baseline is being replaced case by case, the cases that have list prices speak for it only if they are most.
  if (2 * pairMeans(samples, 'listCost').length > pairMeans(samples, 'cost').length)
    return (
      riseFinding(samples, 'cost', thresholds, 'listCost') ??
      discounted(
        'At list price it did not. Either the run fell in the provider’s peak hours, or less of the prompt was cached by the provider. A baseline’s repeats are cached, but a change can also defeat that cache.',
      )
    );
  const trials = allTrialsRun(samples.map(({ history }) => history));
  const sameModel = trials.every(({ model }) => !model || baselineModel?.split(', ').includes(model));
  if (tokensRose || !sameModel || !trials.some(({ cacheable }) => cacheable)) return paid;
  return discounted(
    'The model and the tokens are the same, so the provider’s prompt cache may explain it. Record the baseline again to compare list prices.',
  );
}

const isFailure = ({ level }: Finding): boolean => level === 'fail';

function spendFindings(samples: UsageSample[], { thresholds, baseline }: GateInput): Finding[] {
  const tokens = riseFinding(samples, 'tokens', thresholds);
  const cost = costFinding(samples, thresholds, Boolean(tokens), baseline?.revisions.model);
  return [tokens, cost].filter((finding) => finding !== undefined);
}

/** A worker may also start up in a later trial than its first, but only once: it can explain one case's rise. */
function isBeyondStartUp({ rule }: Finding, samples: UsageSample[], workers: number, input: GateInput): boolean {
  const metric = rule === 'tokens' ? 'tokens' : 'cost';
  const others = samples
    .map((sample) => ({ sample, rise: sum(pairMeans([sample], metric), ({ before, now }) => now[0] - before[0]) }))
    .sort((a, b) => b.rise - a.rise)
    .slice(workers)
    .map(({ sample }) => sample);
  return spendFindings(others, input).some((finding) => finding.rule === rule && isFailure(finding));
}

/**
 * The trials on which tokens and cost are judged. If the planned ones show a rise, the cases that had only cold trials run
 * again. If the run then still fails, and starting up could explain it, so do the others.
 */
function sampleSpend(histories: CaseHistory[], input: GateInput): UsageSample[] {
  const compared = listCompared(histories);
  const planned = compared.map(plannedSample);
  const visible = histories.filter(({ item }) => item.bank !== 'holdout');
  const workers = allTrialsRun(visible, true).filter(({ cold }) => cold).length;
  if (!workers || !spendFindings(planned, input).length) return planned;
  const warm = compared.map(warmSample);
  if (warm.some(({ missing }) => missing.length)) return warm;
  const failures = spendFindings(warm, input).filter(isFailure);
  if (failures.every((finding) => isBeyondStartUp(finding, warm, workers, input))) return warm;
  // A case that had no figure in its planned trials showed no rise to confirm.
  return planned.map((sample) => (sample.trials.some(completed) ? repeatedSample(sample.history) : sample));
}

/** `more` are the trials that would confirm a rise. Without them, it fails the run only if no more can ever be had. */
export function usageRule(histories: CaseHistory[], input: GateInput): { findings: Finding[]; more: TrialWanted[] } {
  const samples = sampleSpend(histories, input);
  const more = input.sampling === 'fixed' ? [] : samples.flatMap(({ missing }) => missing);
  const blocked = samples.some((sample) => sample.blocked);
  const spend = spendFindings(samples, input).map((finding): Finding => {
    if (more.length)
      return {
        ...finding,
        level: 'warn',
        message: `${finding.message} It was not confirmed on workers that had started up.`,
      };
    return blocked && isFailure(finding)
      ? unsettled({ scope: 'suite', subject: 'suite' }, `The rise in ${finding.rule}`)
      : finding;
  });
  const seconds = riseFinding(listCompared(histories).map(plannedSample), 'seconds', input.thresholds);
  return { findings: seconds ? [...spend, seconds] : spend, more };
}
