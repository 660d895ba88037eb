import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from '../../io/errors.js';
import { tryJson, valueAt } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { readJson } from '../../io/read-json.js';
import { readLines } from '../../io/read-lines.js';
import { validateStored } from '../../io/validate.js';
import { writeAtomically } from '../../io/write-atomically.js';
import {
  CONTROL_FILE,
  JOURNAL,
  JOURNAL_HEAD,
  type JournalHead,
  journalHeadSchema,
  journalLineSchema,
  type Trial,
  type TrialRecord,
} from '../../schema/trial.js';
import { shortenTrial } from './stored-trial.js';

export const trialKey = ({ id, trial }: Pick<Trial, 'id' | 'trial'>): string => `${trial} ${id}`;

export function readHead(folder: string, purpose = 'resume'): JournalHead {
  const file = join(folder, JOURNAL_HEAD);
  if (existsSync(file)) return validateStored(journalHeadSchema, readJson(file), 'journal');
  throw new ConfigError(
    `there is no run to ${purpose} here, as ${JOURNAL_HEAD} is missing. Give the folder that \`--out\` named.`,
    { file: folder },
  );
}

/** Older journals say only in these words that a trial was never answered. */
const upgrade = (trial: TrialRecord): TrialRecord =>
  trial.error === 'not graded again: the run has no reply for it.' ? { ...trial, unanswered: true } : trial;

/** The trials in a folder's journal. A last line that a kill cut short is passed over; damage anywhere else is an error. */
export async function* readJournal(folder: string): AsyncGenerator<TrialRecord> {
  const file = join(folder, JOURNAL);
  if (!existsSync(file)) return;
  let line = 0;
  let torn = 0;
  for await (const text of readLines(file, limits.dataFileBytes)) {
    line++;
    if (text === '') continue;
    if (torn)
      throw new ConfigError('this line of the journal is damaged. Delete it, and its trial runs again.', {
        file,
        line: torn,
      });
    const value = tryJson(text ?? '');
    const place = { file, line };
    if (value === undefined) torn = line;
    else yield upgrade(validateStored(journalLineSchema, { value, at: () => place }, 'journal line'));
  }
}

export function isUnfinished(out: string): boolean {
  const head = join(out, JOURNAL_HEAD);
  const hasTrials = existsSync(head) && Boolean(statSync(join(out, JOURNAL), { throwIfNoEntry: false })?.size);
  return hasTrials && !valueAt(readJson(head).value, 'finished');
}

export const nameAsideFolder = (out: string): string =>
  join(out, `unfinished-${new Date().toISOString().replace(/\D/g, '')}`);

/** Moves the trials of a run that did not finish out of a new run's way, and gives the folder that now has them. */
export function setAside(out: string): string | undefined {
  if (!isUnfinished(out)) return undefined;
  const folder = nameAsideFolder(out);
  mkdirSync(folder);
  for (const name of [JOURNAL, JOURNAL_HEAD]) renameSync(join(out, name), join(folder, name));
  // The new run may have been given this very file as its control.
  if (existsSync(join(out, CONTROL_FILE))) copyFileSync(join(out, CONTROL_FILE), join(folder, CONTROL_FILE));
  return folder;
}

/** Where a run keeps its trials. */
export type TrialStore = Pick<
  Journal,
  'add' | 'has' | 'trials' | 'readLine' | 'hasOthers' | 'keep' | 'begin' | 'writeHead' | 'close'
>;

export const readWhole = (journal: TrialStore, trial: Pick<Trial, 'id' | 'trial'>): TrialRecord =>
  JSON.parse(journal.readLine(trial) ?? '{}') as TrialRecord;

/** For a run that writes no file. Only an error can be asked for again, so no other trial is kept whole. */
export function storeInMemory(): TrialStore {
  const entries = new Map<string, { trial: Trial; line?: string }>();
  const nothing = () => undefined;
  return {
    add(whole, planned = whole.planned) {
      const trial = shortenTrial(whole, planned);
      entries.set(trialKey(trial), { trial, line: whole.status === 'error' ? JSON.stringify(whole) : undefined });
      return trial;
    },
    has: (trial) => entries.has(trialKey(trial)),
    readLine: (trial) => entries.get(trialKey(trial))?.line,
    get trials() {
      return Array.from(entries.values(), ({ trial }) => trial);
    },
    hasOthers: false,
    keep: nothing,
    begin: nothing,
    writeHead: nothing,
    close: nothing,
  };
}

/** trials.jsonl. Each trial is on disk before the next starts in its place, and only a shortened form stays in memory. */
export class Journal {
  private readonly entries = new Map<string, { trial: Trial; offset: number; bytes: number }>();
  private readonly draft: string;
  private file: number;
  private size = 0;

  /** Until `begin`, lines go to a draft, as the journal in `out` may be one that is being resumed. */
  constructor(
    private readonly out: string,
    private readonly head: JournalHead,
  ) {
    this.draft = join(out, `${JOURNAL}.new`);
    writeFileSync(this.draft, '');
    this.file = openSync(this.draft, 'a+');
  }

  begin(): void {
    // Windows does not rename a file that is open.
    closeSync(this.file);
    renameSync(this.draft, join(this.out, JOURNAL));
    this.file = openSync(join(this.out, JOURNAL), 'a+');
    this.writeHead({ finished: false });
  }

  writeHead(ending: Pick<JournalHead, 'finished' | 'control'>): void {
    writeAtomically(join(this.out, JOURNAL_HEAD), [JSON.stringify({ ...this.head, ...ending }), '\n']);
  }

  /** Whether it holds trials that this run does not use. */
  hasOthers = false;

  /** Keeps a trial that this run does not use, as a later one may. */
  keep(whole: TrialRecord): void {
    this.write(whole);
    this.hasOthers = true;
  }

  /** A later line for the same trial takes the earlier one's place. The line keeps the `planned` that its trial ran as. */
  add(whole: TrialRecord, planned = whole.planned): Trial {
    const offset = this.size;
    const bytes = this.write(whole);
    const trial = shortenTrial(whole, planned);
    this.entries.set(trialKey(trial), { trial, offset, bytes });
    return trial;
  }

  private write(whole: TrialRecord): number {
    const line = `${JSON.stringify(whole)}\n`;
    const bytes = Buffer.byteLength(line);
    if (writeSync(this.file, line) < bytes) throw new Error(`${JOURNAL} could not be written whole. Is the disk full?`);
    this.size += bytes;
    return bytes;
  }

  has(trial: Pick<Trial, 'id' | 'trial'>): boolean {
    return this.entries.has(trialKey(trial));
  }

  get trials(): Trial[] {
    return Array.from(this.entries.values(), ({ trial }) => trial);
  }

  /** The trial's line, unless it is longer than `mostBytes`. */
  readLine(trial: Pick<Trial, 'id' | 'trial'>, mostBytes = Infinity): string | undefined {
    const entry = this.entries.get(trialKey(trial));
    if (!entry || entry.bytes > mostBytes) return undefined;
    const buffer = Buffer.allocUnsafe(entry.bytes - 1);
    readSync(this.file, buffer, 0, buffer.length, entry.offset);
    return buffer.toString();
  }

  close(): void {
    closeSync(this.file);
  }
}
