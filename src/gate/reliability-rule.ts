import { percent, points } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import type { Thresholds } from '../schema/thresholds.js';
import { rateTest } from '../stats/rate-test.js';
import { least, mean, over, passHat } from '../stats/statistics.js';
import { type CaseHistory, failuresIn, observe, plannedOutcomes } from './case-history.js';

const RELIABILITY_ALPHA = 0.005;

/** Whether the chance of passing every one of several trials fell. */
export function reliabilityFindings(histories: CaseHistory[], { reliability, mode }: Thresholds): Finding[] {
  const compared = histories.flatMap((history) => (history.gated ? (history.compared ?? []) : []));
  const planned = least(compared, ({ history }) => history.item.planned);
  if (!compared.length || planned < 2) return [];
  const cases = compared.flatMap((series) => {
    const outcomes = plannedOutcomes(series).slice(0, planned);
    return outcomes.length === planned ? [observe(series, failuresIn(outcomes))] : [];
  });
  const j = Math.min(
    planned,
    least(cases, ({ m }) => m),
  );
  const before = mean(cases, ({ k, m }) => passHat(k, m, j));
  const now = mean(cases, ({ f }) => passHat(planned - f, planned, j));
  if (!over(before - now, reliability) || (mode === 'evidence' && over(rateTest(cases, planned), RELIABILITY_ALPHA)))
    return [];
  const message = `The chance that a case passes ${j} times out of ${j} (pass^${j}) fell from ${percent(before)} to ${percent(now)}, more than the ${points(reliability)} allowed.`;
  return [{ rule: 'reliability', level: 'fail', scope: 'suite', subject: 'suite', message }];
}
