import { matchEntry } from '../baseline/match.js';
import { collectScores, findScores } from '../baseline/scores.js';
import { own } from '../io/json.js';
import { type BaselineEntry, failedTrials, THIN_TRIALS } from '../schema/baseline.js';
import { type GraderRef, OWN_KEY } from '../schema/case.js';
import { COMPLETED } from '../schema/trial.js';
import { type GuardedCase, keepsGuard } from './keeps-guard.js';

// What a provisional entry adds to the entry that a case already has. It fills a gap, and changes nothing else.

/** With a half in place of a fifth, lucky streaks of flaky cases would become entries, and raise false alarms. */
export const hardlyPassed = ({ passed, trials }: BaselineEntry): boolean => 5 * passed <= trials;

const listGraders = ({ graders, optional = [], safety = [] }: BaselineEntry): GraderRef[] =>
  Object.entries(graders).map(([name, key]) => ({
    name,
    key,
    required: !optional.includes(name),
    safety: safety.includes(name),
  }));

export function findLackingGraders(entry: BaselineEntry, graders: GraderRef[]): GraderRef[] {
  const { shared, occasional } = matchEntry(entry, entry.hash, graders);
  return graders.filter(
    ({ name, key }) => !shared.has(name) && !(key.startsWith(OWN_KEY) && occasional.includes(name)),
  );
}

type ToolRecord = NonNullable<BaselineEntry['toolErrors']>[string];

const joinTools = ({ toolErrors }: BaselineEntry, kept: [string, ToolRecord][]): BaselineEntry['toolErrors'] =>
  kept.length ? { ...toolErrors, ...Object.fromEntries(kept) } : toolErrors;

/** A recorded score stays, unless it is of a grader that the case mostly failed, and so guards nothing. */
function chooseScores(held: BaselineEntry, added: BaselineEntry): BaselineEntry['scores'] {
  const mostlyFailed = (key: string) =>
    Object.entries(held.failed ?? {}).some(
      ([name, { length }]) => own(held.graders, name) === key && 2 * length > held.trials,
    );
  return collectScores(
    added.graders,
    (key, name) => (mostlyFailed(key) ? undefined : findScores(held, key)) ?? own(added.scores, name),
  );
}

/** The recorded figures and sound tools stay, so that a rise in tokens, cost or time on the default branch does not become normal. */
const replaceTrials = (held: BaselineEntry, added: BaselineEntry): BaselineEntry => ({
  ...added,
  scores: chooseScores(held, added),
  tokens: held.tokens ?? added.tokens,
  cost: held.cost ?? added.cost,
  listCost: held.cost ? held.listCost : added.listCost,
  seconds: held.seconds ?? added.seconds,
  conversations: held.conversations ?? added.conversations,
  toolErrors: joinTools(
    added,
    Object.entries(held.toolErrors ?? {}).filter(([, { erred }]) => !erred),
  ),
});

/** Sets one grader's verdicts beside those that the entry has, trial by trial. */
function addGrader(held: BaselineEntry, added: BaselineEntry, grader: GraderRef): BaselineEntry {
  // A grader that has been renamed still has its old name here.
  const name = own(held.graders, grader.name) ? `${grader.name} ${grader.key}` : grader.name;
  const numbers = Array.from({ length: held.trials }, (_, index) => index + 1);
  const unknown = [...(own(added.ungraded, grader.name) ?? []), ...(own(added.failed, COMPLETED) ?? [])];
  const withRow = (table: BaselineEntry['failed'], row: number[]) => (row.length ? { ...table, [name]: row } : table);
  const withName = (names: string[] | undefined, belongs: boolean) => (belongs ? [...(names ?? []), name] : names);
  const failed = withRow(
    held.failed,
    numbers.filter((trial) => own(added.failed, grader.name)?.includes(trial)),
  );
  const score = own(added.scores, grader.name);
  const optional = withName(held.optional, !grader.required);
  return {
    ...held,
    passed: held.trials - failedTrials({ failed, optional }).size,
    failed,
    ungraded: withRow(
      held.ungraded,
      numbers.filter((trial) => trial > added.trials || unknown.includes(trial)),
    ),
    scores: score ? { ...held.scores, [name]: score } : held.scores,
    graders: { ...held.graders, [name]: grader.key },
    optional,
    safety: withName(held.safety, grader.safety),
    toolErrors: joinTools(added, Object.entries(held.toolErrors ?? {})),
  };
}

/** Gives `held` itself where the provisional entry has nothing to add, or could add it only by guarding less. */
export function combine(item: GuardedCase, held: BaselineEntry | undefined, added: BaselineEntry): BaselineEntry {
  if (!held) return added;
  const isFix = hardlyPassed(held) && added.passed === added.trials;
  const isThicker = held.trials < THIN_TRIALS && added.trials > held.trials;
  if ((isFix || isThicker) && keepsGuard(item, held, added)) return replaceTrials(held, added);
  const lacking = findLackingGraders(held, listGraders(added));
  if (!lacking.length) return held;
  const withAll = lacking.reduce((entry, grader) => addGrader(entry, added, grader), held);
  if (keepsGuard(item, held, withAll)) return withAll;
  return lacking.reduce((entry, grader) => {
    const withOne = addGrader(entry, added, grader);
    return keepsGuard(item, held, withOne) ? withOne : entry;
  }, held);
}
