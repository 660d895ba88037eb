import type { Finding } from '../records/results.js';
import { percent, points } from '../records/text.js';
import type { Thresholds } from '../records/thresholds.js';
import { rateTest } from './rate-test.js';
import { least, mean, over, passHat } from './statistics.js';
import { failuresIn, plannedOf, type Track } from './tracks.js';

const RELIABILITY_ALPHA = 0.005;

/** Whether the chance of passing every one of several trials fell. */
export function reliabilityFindings(tracks: Track[], { reliability, mode }: Thresholds): Finding[] {
  const compared = tracks.flatMap((track) => (track.everyday ? (track.compared ?? []) : []));
  const planned = least(compared, ({ track }) => track.item.planned);
  if (!compared.length || planned < 2) return [];
  const cases = compared.flatMap((series) => {
    const outcomes = plannedOf(series).slice(0, planned);
    return outcomes.length === planned ? [{ k: series.k, m: series.m, f: failuresIn(outcomes) }] : [];
  });
  const j = Math.min(
    planned,
    least(cases, ({ m }) => m),
  );
  const [before, now] = [
    mean(cases, ({ k, m }) => passHat(k, m, j)),
    mean(cases, ({ f }) => passHat(planned - f, planned, j)),
  ];
  if (!over(before - now, reliability) || (mode === 'evidence' && over(rateTest(cases, planned), RELIABILITY_ALPHA)))
    return [];
  const message = `The chance that a case passes ${j} times out of ${j} (pass^${j}) fell from ${percent(before)} to ${percent(now)}, more than the ${points(reliability)} allowed.`;
  return [{ rule: 'reliability', level: 'fail', scope: 'suite', subject: 'suite', message }];
}
