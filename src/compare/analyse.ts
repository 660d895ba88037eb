import { distinct } from '../io/json.js';
import type { VariantOutcome } from '../schema/comparison.js';
import { completed } from '../schema/trial.js';
import { criticalValue, over, sum } from '../stats/statistics.js';
import { listSafetyChecks, rateAt, type Side, type SideCase } from './side.js';
import { joinUnits, type Unit, unitInterval } from './units.js';

export interface CompareSettings {
  margin: number;
  errorRate: number;
}

export interface PairedCase {
  item: SideCase;
  before: number;
  after: number;
}

/** One variant against the reference, on their first `level` trials of each case. */
export interface VariantAnalysis {
  level: number;
  outcome: VariantOutcome;
  pairs: PairedCase[];
  /** How many groups, and cases outside any, the pairs are. */
  units: number;
  interval: [number, number];
  moreCases?: number;
  /** The cases of the reference that have no verdict on one side, through errors or because the variant's run lacks them. */
  ungraded: string[];
  /** Those cases, or a setup in which nothing works, keep it from having an outcome. */
  blocked: boolean;
  unsafe: boolean;
}

function classify([low, high]: [number, number], margin: number, unsafe: boolean): VariantOutcome {
  if (!unsafe && low > 0) return 'better';
  if (!unsafe && low > -margin) return 'no-worse';
  return high < 0 ? 'worse' : 'undecided';
}

const MAX_SUGGESTED_CASES = 1e6;

function countMoreCases(units: Unit[], z: number, margin: number): number | undefined {
  const length = sum(units, ({ cases }) => cases);
  for (let more = 1; more < MAX_SUGGESTED_CASES; more = Math.ceil(more * 1.1))
    if (classify(unitInterval(units, z, 1 + more / length), margin, false) !== 'undecided')
      return Number(more.toPrecision(2));
  return undefined;
}

export function analyse(
  reference: Side,
  variant: Side,
  level: number,
  alpha: number,
  { margin, errorRate }: CompareSettings,
): VariantAnalysis {
  const items = new Map(variant.cases.map((item) => [item.id, item]));
  const pairs: PairedCase[] = [];
  const ungraded: string[] = [];
  for (const other of reference.cases.filter(({ counted }) => counted)) {
    const item = items.get(other.id);
    const before = rateAt(reference, other, level);
    const after = item?.counted ? rateAt(variant, item, level) : undefined;
    if (!item || before === undefined || after === undefined) ungraded.push(other.id);
    else pairs.push({ item: { ...item, group: item.group ?? other.group }, before, after });
  }
  const checks = listSafetyChecks(variant);
  const unsafe = checks.some(({ grades }) => grades.some(({ pass }) => !pass));
  const unchecked = checks.filter(({ grades }) => !grades.length).map(({ id }) => id);
  // Crashes with nothing beside them tell of a broken setup, and not of the variant.
  const works = [reference, variant].every(({ cases }) => cases.some(({ trials }) => trials.some(completed)));
  const units = joinUnits(pairs.map(({ item, before, after }) => ({ group: item.group, change: after - before })));
  const z = criticalValue(alpha);
  const interval = unitInterval(units, z);
  const found = classify(interval, margin, unsafe);
  const blocked =
    !works ||
    !pairs.length ||
    // Two agents that fail everything are equal, and that says nothing for either.
    (found === 'no-worse' && pairs.every(({ before, after }) => !before && !after)) ||
    unchecked.length > 0 ||
    over(ungraded.length / (ungraded.length + pairs.length), errorRate);
  const outcome = blocked ? 'undecided' : found;
  const moreCases = outcome === 'undecided' && !blocked && !unsafe ? countMoreCases(units, z, margin) : undefined;
  return {
    level,
    outcome,
    pairs,
    units: units.length,
    interval,
    moreCases,
    ungraded: distinct([...ungraded, ...unchecked]),
    blocked,
    unsafe,
  };
}
