import type { Change } from '../changes/change.js';
import { clip } from '../io/text.js';
import type { Blame } from '../schema/results.js';
import type { Tally } from './beliefs.js';
import type { Experiments, Tried } from './experiments.js';
import { type Answer, MAX_BLAME_TRIALS, search } from './search.js';

const MAX_ERRORS_IN_A_ROW = 5;

export interface BrokenCase {
  id: string;
  /** Its trials in the baseline, and in this run. */
  well: Tally;
  broken: Tally;
  /** Absent where there is no request of the default branch to compare with. It gives nothing until one of the case's is seen. */
  listChanges?: () => Change[] | undefined;
}

/** What the searches of one run share. */
interface Progress {
  left: number;
  stopped?: string;
  /** The ids in each answer so far. */
  answers: string[][];
}

const NO_REFERENCE =
  'there is no request from the default branch to compare with. The call cache gets one from the workflow’s run on that branch, or from `npx agent-evals run --as-control` there';

const reasons = {
  many: 'it passes with all the changes undone, and with no few of them',
  luck: 'it passes in new trials with nothing undone',
};

const shown = ({ where, before, after, moved }: Change): Blame['changes'][number] => ({ where, before, after, moved });

const undecided = (id: string, reason: string): Blame => ({
  case: id,
  outcome: 'undecided',
  changes: [],
  passed: 0,
  trials: 0,
  reason,
});

function whyNoMore(progress: Progress, trials: number): string | undefined {
  if (trials > progress.left) progress.stopped ??= `the search did not settle within ${MAX_BLAME_TRIALS} trials`;
  return progress.stopped;
}

/** Runs one case's search as far as the trials go. Where it cannot finish, it says why. */
function* searchCase(
  { id, well, broken }: BrokenCase,
  changes: Change[],
  progress: Progress,
): Experiments<{ answer: Answer; tried: Tried[] } | { why: string }> {
  const ids = changes.map((change) => change.id);
  const hints = progress.answers
    .map((answer) => answer.map((each) => ids.indexOf(each)).sort((a, b) => a - b))
    .filter((indexes) => !indexes.includes(-1));
  const steps = search({ changes: ids.length, well, broken, hints });
  const tried: Tried[] = [];
  let step = steps.next();
  while (!step.done) {
    const { undo, trials } = step.value;
    const last = tried.slice(-MAX_ERRORS_IN_A_ROW).filter(({ passed }) => passed === undefined);
    const erred = `its trials ended in errors: ${clip(last.at(-1)?.error ?? '', 300).replace(/\.$/, '')}`;
    const why = whyNoMore(progress, trials) ?? (last.length === MAX_ERRORS_IN_A_ROW ? erred : undefined);
    if (why) return { why };
    progress.left -= trials;
    const batch = yield Array.from({ length: trials }, () => ({ id, undo: undo.flatMap((index) => ids[index] ?? []) }));
    progress.stopped = batch.stopped;
    tried.push(...batch.tried);
    step = steps.next(batch.tried.flatMap(({ passed }) => passed ?? []));
  }
  return { answer: step.value, tried };
}

function* blameCase(item: BrokenCase, progress: Progress): Experiments<Blame> {
  const { id, listChanges, broken } = item;
  if (!listChanges) return undecided(id, NO_REFERENCE);
  // Trials that were resumed, or joined from shards, have shown this run no request.
  if (!listChanges() && !whyNoMore(progress, 1)) {
    progress.left--;
    progress.stopped = (yield [{ id, undo: [], toLook: true }]).stopped;
  }
  const all = listChanges();
  if (!all) return undecided(id, progress.stopped ?? 'no model request of its own came through the gateway');
  if (!all.length) return { case: id, outcome: 'elsewhere', changes: [], ...broken };
  const changes = all.filter(({ cannotUndo }) => !cannotUndo);
  const stuck = all.find(({ cannotUndo }) => cannotUndo);
  const obstacle = stuck && `a change to the ${stuck.where} cannot be undone, as ${stuck.cannotUndo ?? ''}`;
  const excuse = changes.length ? progress.stopped : obstacle;
  if (excuse) return undecided(id, excuse);

  const ending = yield* searchCase(item, changes, progress);
  if ('why' in ending) return undecided(id, ending.why);
  const { answer, tried } = ending;
  if (answer.kind === 'many' || answer.kind === 'luck') return undecided(id, reasons[answer.kind]);
  if (answer.kind === 'elsewhere' && obstacle) return undecided(id, obstacle);
  const named = answer.kind === 'found' ? answer.undo.flatMap((index) => changes[index] ?? []) : changes;
  const undone = new Set(tried.flatMap(({ undo, missed }) => undo.filter((each) => !missed.includes(each))));
  const lost = named.find((change) => !undone.has(change.id));
  if (lost) return undecided(id, `a change to the ${lost.where} was not found again in the new trials’ requests`);
  const hint = answer.kind === 'found' ? named.map((change) => change.id) : [];
  if (!progress.answers.some((known) => known.join() === hint.join())) progress.answers.push(hint);
  return { case: id, outcome: answer.kind, changes: named.map(shown), passed: answer.passed, trials: answer.trials };
}

/** Finds what broke each case, in order. An answer is tried first on the cases after it. `stopped` says why no trial can be had. */
export function* blameCases(cases: BrokenCase[], stopped?: string): Experiments<Blame[]> {
  const progress: Progress = { left: MAX_BLAME_TRIALS, stopped, answers: [] };
  const blame: Blame[] = [];
  for (const item of cases) blame.push(yield* blameCase(item, progress));
  return blame;
}
