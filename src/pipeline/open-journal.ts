import { randomUUID } from 'node:crypto';
import { hashAgent } from '../baseline/identity.js';
import { shownPath } from '../io/errors.js';
import { shellWord } from '../io/text.js';
import { uncommittedHash } from '../process/git.js';
import { Journal, readHead, setAside } from '../run/journal.js';
import { carryOver } from '../run/resume.js';
import type { PlannedCase } from '../run/runner.js';
import { withheld } from '../run/stored-trial.js';
import type { Suite } from '../schema/suite.js';
import type { JournalHead } from '../schema/trial.js';
import type { Mode } from './mode.js';
import { isHidden, type RunOptions } from './options.js';

export function createJournalHead(
  suite: Suite,
  dataset: string,
  selection: JournalHead['selection'],
  resume: string[] = [],
): JournalHead {
  return {
    schemaVersion: 1,
    // A resumed run is the same run, and must not be pooled with itself.
    id: resume[0] === undefined ? randomUUID() : readHead(resume[0]).id,
    suite: suite.name,
    dataset,
    commit: suite.commit,
    agent: hashAgent(suite),
    uncommitted: uncommittedHash(suite),
    selection,
    finished: false,
  };
}

/** Starts the journal in `options.out`, with the trials of the runs that are being resumed. */
export async function openJournal(
  head: JournalHead,
  cases: PlannedCase[],
  options: RunOptions,
  mode: Mode,
  say?: (text: string) => void,
): Promise<Journal> {
  const { out, resume = [] } = options;
  const aside = resume.some((folder) => shownPath(folder) === shownPath(out)) ? undefined : setAside(out);
  if (aside) {
    const command = `agent-evals ${options.command} ${shellWord(options.suite)} --resume ${shellWord(shownPath(aside))}`;
    say?.(`The last run here did not finish, and its trials were moved aside. To go on with it: ${command}`);
  }
  const journal = new Journal(out, head);
  const byId = new Map(cases.map((item) => [item.id, item]));
  await carryOver(resume, journal, (trial) => {
    const item = byId.get(trial.id);
    // A baseline holds planned trials only: extra ones were run because of how the first went.
    if (!item || (mode.forBaseline && !trial.planned)) return undefined;
    return { ...(isHidden(item, options) ? withheld(trial) : trial), planned: trial.trial <= item.planned };
  });
  journal.begin();
  return journal;
}
