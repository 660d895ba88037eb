import type { Span } from '../calls/record.js';
import { byText, shortHash } from '../io/json.js';
import type { PlannedCase } from '../schema/case.js';
import type { GatewaySettings } from '../schema/suite.js';
import type { CacheStore, Listed } from './store.js';

// Which trials get their cached answers as slowly as they came. An instant answer can win a race that it loses live, and
// hides a client's timeout. Pacing costs time and no money.

const SAMPLE_SIZE = 8;
const SLOWEST = 4;

const isGuarded = ({ critical, graders }: PlannedCase): boolean => critical || graders.some(({ safety }) => safety);

const overlap = (spans: Span[]): boolean =>
  spans.toSorted((a, b) => a.began - b.began).some(({ began }, index, all) => began < (all[index - 1]?.ended ?? 0));

/** The slowest cases, and others spread by the hash of their ids. A case that was failing anyway would show no break. */
function drawSample(store: CacheStore, cases: PlannedCase[]): Set<string> {
  const candidates = cases
    .filter((item) => !isGuarded(item))
    .map(({ id, bank }) => {
      const calls = store.list({ id, trial: 1 }).filter(({ ofAgent }) => ofAgent);
      const longest = calls.reduce((most, { began, ended }) => Math.max(most, ended - began), -1);
      const telling = bank !== 'challenge' && calls.some(({ passed }) => passed);
      return { id, longest, rank: telling ? 0 : 1, hash: shortHash(id) };
    })
    .filter(({ longest }) => longest >= 0);
  const slowest = candidates.toSorted((a, b) => a.rank - b.rank || b.longest - a.longest).slice(0, SLOWEST);
  const others = candidates
    .filter((candidate) => !slowest.includes(candidate))
    .sort((a, b) => a.rank - b.rank || byText(a.hash, b.hash));
  return new Set([...slowest, ...others].slice(0, SAMPLE_SIZE).map(({ id }) => id));
}

export type IsPaced = (item: PlannedCase, trial: number, stored: Listed[]) => boolean;

export function choosePace(pace: GatewaySettings['pace'], store: CacheStore, cases: PlannedCase[]): IsPaced {
  if (pace === 'all') return () => true;
  const sample = drawSample(store, cases);
  return (item, trial, stored) =>
    isGuarded(item) || sample.has(item.id) || trial > item.planned || overlap(stored.filter(({ ofAgent }) => ofAgent));
}
