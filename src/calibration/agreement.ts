import { type Agreement, type Confusion, countAnswers } from '../schema/calibration.js';
import { wilson } from '../stats/statistics.js';

export function countConfusion(verdicts: { label: boolean; judge: boolean }[]): Confusion {
  const of = (label: boolean, judge: boolean) =>
    verdicts.filter((each) => each.label === label && each.judge === judge).length;
  return { tp: of(true, true), fp: of(false, true), fn: of(true, false), tn: of(false, false) };
}

const share = (part: number, whole: number): number | null => (whole ? part / whole : null);

/** The interval of Cohen's kappa is Wilson's for the agreement, put on kappa's scale, so that it is never a point. */
export function measureAgreement(confusion: Confusion): Agreement {
  const { tp, fp, fn, tn } = confusion;
  const answers = countAnswers(confusion);
  const agreement = share(tp + tn, answers);
  const shares = { confusion, agreement, missedFailures: share(fp, fp + tn), failedPasses: share(fn, tp + fn) };
  const chance = ((tp + fp) * (tp + fn) + (tn + fn) * (tn + fp)) / answers ** 2;
  if (agreement === null || chance === 1) return { ...shares, kappa: null, interval: null };
  const scaled = (rate: number) => Math.max(-1, (rate - chance) / (1 - chance));
  const [low, high] = wilson(agreement, answers);
  return { ...shares, kappa: scaled(agreement), interval: [scaled(low), scaled(high)] };
}
