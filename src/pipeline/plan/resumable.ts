import { format1AgentHash } from '../../baseline/format-1.js';
import { hashAgent } from '../../baseline/identity.js';
import { buildManifest } from '../../dataset/manifest.js';
import { revealedFile } from '../../dataset/revealed.js';
import { ConfigError } from '../../io/errors.js';
import { asList, shortHash } from '../../io/json.js';
import { shellWord } from '../../io/text.js';
import { uncommittedHash } from '../../process/git.js';
import { readHead } from '../../run/journal/journal.js';
import type { Suite } from '../../schema/suite.js';
import type { JournalHead } from '../../schema/trial.js';
import type { ResumeOptions } from './options.js';
import type { Project } from './project.js';

// Whether an earlier run's trials may be used by this one.

/** What two runs must have in common to share their trials. */
type Identity = Pick<JournalHead, 'schemaVersion' | 'suite' | 'asked' | 'commit' | 'agent' | 'uncommitted'>;

export const identifyRun = ({ suite, baselineFile, calibrationFile, thresholdsFile }: Project): Identity => ({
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
    calibrationFile,
    revealedFile(suite),
    ...asList(thresholdsFile),
  ]),
});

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

/** A journal never lends its trials to other code. Keeps only the folders that may be resumed. */
export function keepResumable(resume: ResumeOptions, now: Identity, suite: Suite): ResumeOptions {
  const notes = [...resume.notes];
  const folders = resume.folders.filter((folder) => {
    const difference = findDifference(readHead(folder), now, suite);
    if (difference && !resume.ifPossible)
      throw new ConfigError(
        `this run ${difference}, so its trials say nothing of this one. Run without \`--resume\`.`,
        { file: folder },
      );
    if (difference) notes.push(`An earlier run's trials were not reused: it ${difference}.`);
    return !difference;
  });
  return { ...resume, folders, notes };
}

/** Why `--resume` would refuse a folder. A journal that cannot be read must not stop the run that replaces it. */
export function whyNotResumable(folder: string, now: Identity, suite: Suite): string | undefined {
  try {
    return findDifference(readHead(folder), now, suite);
  } catch {
    return 'has a journal that cannot be read';
  }
}

/** The command that goes on with the trials in `folder`, for the same agent and under the same control. */
export const resumeCommand = (
  folder: string,
  { command, suite, variant, control }: { command: string; suite: string; variant?: string; control?: string },
): string =>
  [
    `npx agent-evals ${command} ${shellWord(suite)}`,
    variant && `--variant ${shellWord(variant)}`,
    control && `--control ${shellWord(control)}`,
    `--resume ${shellWord(folder)}`,
  ]
    .filter(Boolean)
    .join(' ');
