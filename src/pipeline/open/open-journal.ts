import { format1AgentHash } from '../../baseline/format-1.js';
import { hashAgent } from '../../baseline/identity.js';
import { buildManifest } from '../../dataset/manifest.js';
import { revealedFile } from '../../dataset/revealed.js';
import { ConfigError, shownPath } from '../../io/errors.js';
import { asList, shortHash } from '../../io/json.js';
import { shellWord } from '../../io/text.js';
import { uncommittedHash } from '../../process/git.js';
import { Journal, readHead, setAside, storeInMemory, type TrialStore } from '../../run/journal/journal.js';
import { canRegrade, isCurrent, stampGrading } from '../../run/grade/regrade.js';
import { carryOver } from '../../run/journal/resume.js';
import { withheld } from '../../run/journal/stored-trial.js';
import type { PlannedCase } from '../../schema/case.js';
import type { Suite } from '../../schema/suite.js';
import type { JournalHead } from '../../schema/trial.js';
import type { Mode } from '../plan/mode.js';
import { isHidden, type RunOptions } from '../plan/options.js';
import type { Project } from '../plan/project.js';

export const createJournalHead = ({
  suite,
  baselineFile,
  thresholdsFile,
}: Project): Omit<JournalHead, 'id' | 'dataset' | 'selection'> => ({
  schemaVersion: 1,
  suite: suite.name,
  asked: shortHash([
    suite.cases.map(({ id, given }) => `${given} ${id}`).sort(),
    suite.fixture.map(([place]) => place),
  ]),
  commit: suite.commit,
  agent: hashAgent(suite),
  uncommitted: uncommittedHash(suite, [
    ...suite.gradingFiles,
    baselineFile,
    revealedFile(suite),
    ...asList(thresholdsFile),
  ]),
  finished: false,
});

type Identity = ReturnType<typeof createJournalHead>;

/** Why an earlier run's trials say nothing of this one, if that is so. */
function findDifference(then: JournalHead, now: Identity, suite: Suite): string | undefined {
  // The first journals do not say how each trial was graded, so for them the graders must be the same too.
  const first = then.asked === undefined;
  if (then.suite !== now.suite) return `is of another suite (${then.suite}, and now it is ${now.suite})`;
  if (first ? then.dataset !== buildManifest(suite, 1).sha256 : then.asked !== now.asked)
    return 'is of another dataset, as cases were added, removed or edited since';
  const short = (commit: string | null) => commit?.slice(0, 12) ?? 'none';
  if (then.commit !== now.commit)
    return `is of another commit (${short(then.commit)}, and now it is ${short(now.commit)})`;
  const { agent, uncommitted } = first ? { agent: format1AgentHash(suite), uncommitted: uncommittedHash(suite) } : now;
  if (then.agent !== agent) return 'is of another agent, as its settings or files were edited since';
  return then.uncommitted === uncommitted
    ? undefined
    : 'may be of another agent, as files in the repository were edited since';
}

/** A journal never lends its trials to other code. Gives the options with only the folders that may be resumed. */
export function checkResumable(options: RunOptions, now: Identity, suite: Suite): RunOptions {
  const notes = [...(options.notes ?? [])];
  const resume = options.resume?.filter((folder) => {
    const difference = findDifference(readHead(folder), now, suite);
    if (difference && !options.resumeIfPossible)
      throw new ConfigError(
        `this run ${difference}, so its trials say nothing of this one. Run without \`--resume\`.`,
        { file: folder },
      );
    if (difference) notes.push(`An earlier run's trials were not reused: it ${difference}.`);
    return !difference;
  });
  return { ...options, resume, notes };
}

/** Why `--resume` would refuse a folder. A journal that cannot be read must not stop the run that replaces it. */
export function whyNotResumable(folder: string, now: Identity, suite: Suite): string | undefined {
  try {
    return findDifference(readHead(folder), now, suite);
  } catch {
    return 'has a journal that cannot be read';
  }
}

/** Says where unfinished trials went, and suggests `command` only where it would resume them. */
export function describeAside(what: string, folder: string, obstacle: string | undefined, command: string): string {
  const ended = `The last ${what} here did not finish or ended in an error`;
  return obstacle
    ? `${ended}, so its trials were moved to ${shownPath(folder)}. This one cannot resume it, because it ${obstacle}.`
    : `${ended}, so its trials were moved aside. To go on with it: ${command} --resume ${shellWord(shownPath(folder))}`;
}

/** Starts the journal in `options.out`, with the trials of the runs that are being resumed. */
export async function openJournal(
  head: JournalHead,
  suite: Suite,
  cases: PlannedCase[],
  options: RunOptions,
  mode: Mode,
  say?: (text: string) => void,
): Promise<TrialStore> {
  const { out, resume = [] } = options;
  if (out === undefined) return storeInMemory();
  const aside = resume.some((folder) => shownPath(folder) === shownPath(out)) ? undefined : setAside(out);
  if (aside) {
    const command = `npx agent-evals ${options.command} ${shellWord(options.suite)}${options.variant ? ` --variant ${options.variant}` : ''}`;
    say?.(describeAside('run', aside, whyNotResumable(aside, head, suite), command));
  }
  const journal = new Journal(out, head);
  const [all, selected] = [
    new Map(suite.cases.map((item) => [item.id, item])),
    new Map(cases.map((item) => [item.id, item])),
  ];
  await carryOver(resume, journal, (trial) => {
    const item = selected.get(trial.id);
    const known = item ?? all.get(trial.id);
    // A trial that does not say how it was graded comes from a journal whose whole dataset was found to be the same.
    const stamped = trial.graders || !known ? trial : { ...trial, ...stampGrading(known) };
    const record = known && isHidden(known, options) ? withheld(stamped) : stamped;
    const current = item !== undefined && isCurrent(record, item);
    // A baseline holds planned trials only: extra ones were run because of how the first went.
    const wanted = item !== undefined && (!mode.forBaseline || (trial.planned && trial.trial <= item.planned));
    return {
      record,
      current,
      use: wanted && (current || canRegrade(record, item)),
      planned: trial.trial <= (item?.planned ?? 0),
    };
  });
  journal.begin();
  return journal;
}
