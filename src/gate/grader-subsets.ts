import { baselineRate, type Tally } from '../baseline/match.js';

// A case that failed one grader in the baseline fails as a whole whatever its other graders say. So that those still
// guard something, the case and rate rules look at a part of its graders.

/** The baseline's record under these graders together. */
type TallyOf = (names: string[]) => Tally | undefined;

/** Whether a case passed often enough in the baseline for one failure to make it a suspect. */
export const wasReliable = ({ baselinePasses, baselineTrials }: Tally): boolean =>
  5 * baselinePasses >= 3 * baselineTrials;

/** The graders that the case passed most often, as many as it reliably passed together. */
export function reliableGraders(names: string[], tallyOf: TallyOf): string[] {
  const rate = (name: string) => {
    const tally = tallyOf([name]);
    return tally ? baselineRate(tally) : 0;
  };
  return names
    .filter(rate)
    .sort((a, b) => rate(b) - rate(a))
    .reduce<string[]>((kept, name) => {
      const tally = tallyOf([...kept, name]);
      return tally && wasReliable(tally) ? [...kept, name] : kept;
    }, []);
}

/**
 * Whether a grader almost never passes, in the baseline and in the planned trials together. A rate cannot pick graders
 * by the baseline alone: those that stay would be partly the lucky ones, and their return to normal would look like a fall.
 */
export const isHopeless = ({ baselinePasses, baselineTrials }: Tally, planned: boolean[]): boolean =>
  10 * (baselinePasses + planned.filter(Boolean).length) <= baselineTrials + planned.length;
