import { asList, canonical, groupBy } from '../io/json.js';
import { changeInterval, sum } from '../stats/statistics.js';

// Cases of one `group`, such as the paraphrases of a question, tend to move together, so they are one unit of evidence.

export interface Unit {
  cases: number;
  /** The sum of its cases' differences in pass rate. */
  change: number;
}

/** A list is one group, in whatever order its parts are written. */
export const nameGroup = (group: string | string[] | undefined): string | undefined =>
  asList(group).length ? canonical(asList(group).toSorted()) : undefined;

export function joinUnits(differences: { group?: string | string[]; change: number }[]): Unit[] {
  const named = differences.map(({ group, change }, index) => ({ name: nameGroup(group) ?? String(index), change }));
  return Array.from(groupBy(named, ({ name }) => name).values(), (members) => ({
    cases: members.length,
    change: sum(members, ({ change }) => change),
  }));
}

/**
 * The interval of the mean difference over cases, with its spread taken between units. Like `changeInterval`, which it
 * equals where no cases share a group, it imagines one more unit each way. These have the size of an average case's unit.
 */
export function unitInterval(units: Unit[], z: number, scale = 1): [number, number] {
  const cases = sum(units, (unit) => unit.cases);
  if (cases === units.length)
    return changeInterval(
      units.map(({ change }) => change),
      z,
      scale,
    );
  const imagined = sum(units, (unit) => unit.cases ** 2) / cases;
  const size = scale * cases + 2 * imagined;
  const centre = (scale * sum(units, ({ change }) => change)) / size;
  const squares = scale * sum(units, (unit) => (unit.change - unit.cases * centre) ** 2);
  const reach = (z * Math.sqrt(squares + 2 * imagined ** 2 * (1 + centre ** 2))) / size;
  return [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
}
