import { own } from '../io/json.js';
import type { BaselineEntry } from '../schema/baseline.js';
import { type Case, type GraderRef, OWN_KEY } from '../schema/case.js';
import { COMPLETED } from '../schema/trial.js';

/** How a case relates to its baseline entry. */
export interface Match {
  entry?: BaselineEntry;
  /** For each grader that the entry has too, its name there. */
  shared: Map<string, string>;
  /** The case, or one of the shared graders, has changed since it was recorded. It is compared all the same. */
  edited: boolean;
  /** The graders that decide a trial are not the recorded ones any more, so whole trials are compared. */
  replaced: boolean;
  /** The agent's own grades that some baseline replies left out. They can fail a trial, and no trial needs them to pass. */
  occasional: string[];
}

export interface Tally {
  baselinePasses: number;
  baselineTrials: number;
}

/** `pass` is the agent's verdict on the whole trial and not a new check, so it counts even if the baseline never saw it. */
function occasionalGrades(entry: BaselineEntry, graders: GraderRef[]): string[] {
  const leftOut = Object.keys(entry.ungraded ?? {}).filter((name) => entry.graders[name] === OWN_KEY + name);
  return [...leftOut, ...(own(entry.graders, 'pass') ? [] : ['pass'])].filter(
    (name) => !graders.some((grader) => grader.name === name && grader.key !== OWN_KEY + name),
  );
}

/** Graders are matched by their definition, so one that was only renamed keeps its record, and otherwise by name. */
export function pairGraders(keys: Record<string, string>, graders: GraderRef[]) {
  const shared = new Map<string, string>();
  const free = new Map(Object.entries(keys));
  const pairWhere = (fits: (grader: GraderRef, name: string, key: string) => boolean) => {
    for (const grader of graders) {
      const [name] = (!shared.has(grader.name) && [...free].find((recorded) => fits(grader, ...recorded))) || [];
      if (name !== undefined && free.delete(name)) shared.set(grader.name, name);
    }
  };
  pairWhere((grader, name, key) => grader.key === key && grader.name === name);
  pairWhere((grader, _, key) => grader.key === key);
  const unchanged = shared.size;
  pairWhere((grader, name) => grader.name === name);
  return { shared, free, unchanged };
}

export function matchEntry(entry: BaselineEntry | undefined, hash: string, graders: GraderRef[]): Match {
  if (!entry) return { shared: new Map(), edited: false, replaced: false, occasional: [] };
  const { shared, free, unchanged } = pairGraders(entry.graders, graders);
  const required = graders.filter((grader) => grader.required);
  const added = required.filter(({ name }) => !shared.has(name)).length;
  const occasional = occasionalGrades(entry, graders);
  const lost = [...free.keys()].some((name) => !entry.optional?.includes(name) && !occasional.includes(name));
  const replaced = added > 0 && (lost || added === required.length);
  return { entry, shared, replaced, occasional, edited: entry.hash !== hash || shared.size > unchanged || replaced };
}

/** Whether an entry is up to date: it has this very case, under all of its graders as they are now. */
export function isRecorded(
  entry: BaselineEntry | undefined,
  { hash, graders }: Pick<Case, 'hash' | 'graders'>,
): boolean {
  const { shared, edited } = matchEntry(entry, hash, graders);
  return entry !== undefined && !edited && shared.size === graders.length;
}

/**
 * The baseline's record under the named graders together. A crash fails them all, and a trial with no verdict is left out.
 * The `occasional` grades count only where they failed.
 */
export function tallyBaseline({ entry, shared }: Match, names: string[], occasional: string[] = []): Tally | undefined {
  if (!entry || !names.length) return undefined;
  const before = names.map((name) => shared.get(name) ?? '');
  const failed = new Set([COMPLETED, ...before, ...occasional].flatMap((name) => own(entry.failed, name) ?? []));
  const unknown = new Set(
    before
      .flatMap((name) => (occasional.includes(name) ? [] : (own(entry.ungraded, name) ?? [])))
      .filter((trial) => !failed.has(trial)),
  );
  const baselineTrials = entry.trials - unknown.size;
  return baselineTrials ? { baselinePasses: baselineTrials - failed.size, baselineTrials } : undefined;
}

export const baselineRate = ({ baselinePasses, baselineTrials }: Tally): number => baselinePasses / baselineTrials;
