import type { Rates, Summary } from '../records/results.js';
import { spendOf } from '../records/trial.js';
import { type Group, seriesOf } from './groups.js';
import { changeInterval, least, mean, passAt, passHat, sum, wilson } from './statistics.js';
import { plannedOf, ranOf, type Series, type Track } from './tracks.js';

// Everything shown is from planned trials: cases are run again because they failed, so extra trials would bias a rate.

const passesOf = (series: Series): number => plannedOf(series).filter(Boolean).length;

/** Errors and trials that never ran stay in the denominator. */
export const shownRate = (series: Series): number => passesOf(series) / series.track.item.planned;

export function ratesOf({ members, compared }: Pick<Group, 'members' | 'compared'>): Rates {
  if (!members.length) return { cases: 0, passRate: null, interval: null, baselineRate: null };
  const passRate = mean(members, shownRate);
  const rates = {
    cases: members.length,
    passRate,
    interval: wilson(
      passRate,
      sum(members, ({ track }) => track.item.planned),
    ),
    baselineRate: null,
  };
  if (!compared.length) return rates;
  const differences = compared.map((series) => shownRate(series) - series.k / series.m);
  return {
    ...rates,
    baselineRate: mean(compared, ({ k, m }) => k / m),
    compared: {
      cases: compared.length,
      passRate: mean(compared, shownRate),
      change: mean(differences, (d) => d),
      interval: changeInterval(differences),
    },
  };
}

export function summaryOf(tracks: Track[]): Summary {
  const all = tracks.flatMap((track) => ranOf(track));
  const planned = tracks.flatMap((track) => ranOf(track, track.item.planned));
  const counts = tracks.map(({ whole, item }) => [passesOf(whole), item.planned] as const);
  const curve = (chance: typeof passAt) =>
    Array.from({ length: tracks.length && least(counts, ([, trials]) => trials) }, (_, j) =>
      mean(counts, ([passes, trials]) => chance(passes, trials, j + 1)),
    );
  const passHatK = curve(passHat);
  return {
    ...ratesOf(seriesOf(tracks)),
    trials: planned.length,
    missingTrials: sum(counts, ([, trials]) => trials) - planned.length,
    extraTrials: all.length - planned.length,
    errors: planned.filter(({ status }) => status === 'error').length,
    // Both are the pass rate at k = 1, and should not differ in the last digit.
    passAtK: [...passHatK.slice(0, 1), ...curve(passAt).slice(1)],
    passHatK,
    ...spendOf(all),
  };
}
