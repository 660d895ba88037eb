import { measureMeans } from '../baseline/usage-means.js';
import { amount, count, percent } from '../io/text.js';
import { type Means, type Metric, metrics, smallestUsage } from '../schema/baseline.js';
import type { Finding, Results } from '../schema/results.js';
import type { Thresholds } from '../schema/thresholds.js';
import { mean, over, pairedRise } from '../stats/statistics.js';
import { allTrialsRun, type CaseHistory, trialsRun } from './case-history.js';

const USAGE_ALPHA = 0.005;
const MIN_PAIRED_CASES = 5;

function pairMeans(histories: CaseHistory[], metric: Metric | 'listCost'): { before: Means; now: Means }[] {
  const recorded = histories.filter(({ gated, compared }) => gated && compared);
  return recorded.flatMap((history) => {
    const before = history.entry?.[metric];
    const now = before && measureMeans(trialsRun(history, history.item.planned), metric);
    return before && now ? [{ before, now }] : [];
  });
}

const averages = (pairs: ReturnType<typeof pairMeans>) => ({
  baseline: mean(pairs, ({ before }) => before[0]),
  now: mean(pairs, ({ now }) => now[0]),
});

export function compareUsage(histories: CaseHistory[]): Results['usage'] {
  return Object.fromEntries(
    metrics
      .map((metric) => [metric, pairMeans(histories, metric)] as const)
      .flatMap(([metric, pairs]) => (pairs.length ? [[metric, averages(pairs)]] : [])),
  );
}

/** `measure` says which figure stands for the metric. */
function riseFinding(
  histories: CaseHistory[],
  metric: Metric,
  { increase, mode }: Thresholds,
  measure: Metric | 'listCost' = metric,
): Finding | undefined {
  const pairs = pairMeans(histories, measure);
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

/** Cost gates at list price. A rise that may be only a lost discount for cached prompts warns. */
function costFinding(
  histories: CaseHistory[],
  thresholds: Thresholds,
  tokensRose: boolean,
  baselineModel?: string | null,
): Finding | undefined {
  const paid = riseFinding(histories, 'cost', thresholds);
  const discounted = (advice: string): Finding | undefined =>
    paid && { ...paid, level: 'warn', message: `${paid.message} ${advice}` };
  // While a baseline is being replaced case by case, the cases that have list prices speak for it only if they are most.
  if (2 * pairMeans(histories, 'listCost').length > pairMeans(histories, 'cost').length)
    return (
      riseFinding(histories, 'cost', thresholds, 'listCost') ??
      discounted(
        'At list price it did not, so less of the prompt was cached by the provider. A baseline’s repeats are, but a change can also defeat that cache.',
      )
    );
  const trials = allTrialsRun(histories);
  const sameModel = trials.every(({ model }) => !model || baselineModel?.split(', ').includes(model));
  if (tokensRose || !sameModel || !trials.some(({ cacheable }) => cacheable)) return paid;
  return discounted(
    'The model and the tokens are the same, so the provider’s prompt cache may explain it. Record the baseline again to compare list prices.',
  );
}

export function usageFindings(
  histories: CaseHistory[],
  thresholds: Thresholds,
  baselineModel?: string | null,
): Finding[] {
  const tokens = riseFinding(histories, 'tokens', thresholds);
  return [
    tokens,
    costFinding(histories, thresholds, Boolean(tokens), baselineModel),
    riseFinding(histories, 'seconds', thresholds),
  ].filter((finding) => finding !== undefined);
}
