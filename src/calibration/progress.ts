import type { SavedJudge } from '../schema/calibration.js';
import { binomialCdf } from '../stats/statistics.js';
import { measureAgreement } from './agreement.js';

const ALPHA = 0.05;

/** How a judge does against its saved self, on the labelled answers that both were measured on. */
export interface Progress {
  date: string;
  kappa: number | null;
  shared: number;
  /** Answers on which it disagreed with the label then, and agrees now. */
  fixed: number;
  broken: number;
  direction: 'better' | 'worse' | 'same' | 'unknown';
  /** By a one-sided sign test, chance would rarely give such a difference. */
  clear: boolean;
}

export function compareWithSaved(before: SavedJudge, now: SavedJudge): Progress {
  const inBoth = (then: string[], later: string[]) => {
    const known = new Set(then);
    return later.filter((key) => known.has(key)).length;
  };
  const shared = inBoth([...before.agreed, ...before.disagreed], [...now.agreed, ...now.disagreed]);
  const fixed = inBoth(before.disagreed, now.agreed);
  const broken = inBoth(before.agreed, now.disagreed);
  return {
    date: before.date,
    kappa: measureAgreement(before.confusion).kappa,
    shared,
    fixed,
    broken,
    direction: !shared ? 'unknown' : fixed === broken ? 'same' : fixed > broken ? 'better' : 'worse',
    clear: fixed !== broken && binomialCdf(Math.min(fixed, broken), fixed + broken, 0.5) <= ALPHA,
  };
}
