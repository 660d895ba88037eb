import type { Place } from '../schema/place.js';
import type { Grade } from '../schema/trial.js';

/** Such as "turn 2, tool call 3". It is also the key by which an event is found. */
export const placeKey = ({ turn, step, call, requestedCall, request, earlier, output }: Place): string =>
  [
    turn && `turn ${turn}`,
    step && `step ${step}`,
    call && `tool call ${call}`,
    requestedCall && `requested call ${requestedCall}`,
    request && `request ${request}`,
    earlier && `earlier message ${earlier}`,
    output && 'the answer',
  ]
    .filter(Boolean)
    .join(', ');

/** Where a grade failed, in words, less what its reason says already. */
export const describePlace = ({ at, turn }: Grade): string =>
  at && !at.output && !at.earlier ? placeKey({ ...at, turn: turn ? undefined : at.turn }) : '';

/** The grades that failed a trial, by the key of the place where each did. */
export type Faults = Map<string, Grade[]>;

/** `counts` tells which grades decide the trial. The others are never at fault. */
export function findFaults(grades: Grade[], counts: (name: string) => boolean): Faults {
  const faults: Faults = new Map();
  for (const grade of grades) {
    const key = grade.pass === false && grade.at && counts(grade.name) && placeKey(grade.at);
    if (key) faults.set(key, [...(faults.get(key) ?? []), grade]);
  }
  return faults;
}

export const faultsAt = (faults: Faults | undefined, places: string[] = []): Grade[] =>
  places.flatMap((key) => faults?.get(key) ?? []);
