import { baselineRate } from '../baseline/match.js';
import { allTrialsRun, type CaseHistory, plannedOutcomes, type Series } from '../gate/case-history.js';
import { collectSeries, type Group } from '../gate/groups.js';
import type { Rates, Summary } from '../schema/results.js';
import { countConversations, sumSpend, type TrialResult } from '../schema/trial.js';
import { changeInterval, least, mean, passAt, passHat, sum, wilson } from '../stats/statistics.js';
import { countModelCalls } from './cache-figures.js';

// Everything shown is from planned trials: cases are run again because they failed, so extra trials would bias a rate.

const plannedPasses = (series: Series): number => plannedOutcomes(series).filter(Boolean).length;

/** Errors and trials that never ran stay in the denominator. */
export const shownRate = (series: Series): number => plannedPasses(series) / series.history.item.planned;

export function measureRates({ members, compared }: Pick<Group, 'members' | 'compared'>): Rates {
  if (!members.length) return { cases: 0, passRate: null, interval: null, baselineRate: null };
  const passRate = mean(members, shownRate);
  const rates = {
    cases: members.length,
    passRate,
    interval: wilson(
      passRate,
      sum(members, ({ history }) => history.item.planned),
    ),
    baselineRate: null,
  };
  if (!compared.length) return rates;
  const differences = compared.map((series) => shownRate(series) - baselineRate(series));
  return {
    ...rates,
    baselineRate: mean(compared, baselineRate),
    compared: {
      cases: compared.length,
      passRate: mean(compared, shownRate),
      change: mean(differences, (d) => d),
      interval: changeInterval(differences),
    },
  };
}

function measureSimulator(trials: TrialResult[]): Pick<Summary, 'simulator'> {
  const figures = countConversations(trials);
  const { conversations, discarded, failed } = figures;
  return conversations ? { simulator: { ...figures, errorRate: (discarded + failed) / conversations } } : {};
}

export function summariseCases(histories: CaseHistory[]): Summary {
  const all = allTrialsRun(histories);
  const planned = allTrialsRun(histories, true);
  const counts = histories.map(({ whole, item }) => [plannedPasses(whole), item.planned] as const);
  const curve = (chance: typeof passAt) =>
    Array.from({ length: histories.length && least(counts, ([, trials]) => trials) }, (_, j) =>
      mean(counts, ([passes, trials]) => chance(passes, trials, j + 1)),
    );
  const passHatK = curve(passHat);
  return {
    ...measureRates(collectSeries(histories)),
    trials: planned.length,
    missingTrials: sum(counts, ([, trials]) => trials) - planned.length,
    extraTrials: all.length - planned.length,
    errors: planned.filter(({ status }) => status === 'error').length,
    // Both are the pass rate at k = 1, and should not differ in the last digit.
    passAtK: [...passHatK.slice(0, 1), ...curve(passAt).slice(1)],
    passHatK,
    ...sumSpend(all),
    ...countModelCalls(all),
    ...measureSimulator(all),
  };
}
