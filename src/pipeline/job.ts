import type { ReportContext } from '../report/summary.js';
import type { Spend } from '../io/errors.js';
import type { Batch } from '../schema/provisional.js';
import type { Trial } from '../schema/trial.js';
import type { Touched } from './follow-up/touched-files.js';
import type { AppliedBaseline } from './plan/applied-baseline.js';
import type { Defaults, Flags } from './plan/options.js';
import type { Project } from './plan/project.js';

// What the command line, the Action and the library hand to the pipeline.

/** What was asked for. */
export interface Job {
  flags: Flags;
  defaults?: Defaults;
  /** It may throw, and the job then ends as it does with any other bad configuration. */
  check?: () => void;
  reportContext?: ReportContext;
}

export type JobWithFolder = Job & { flags: { out: string } };

export interface Progress extends Spend {
  done: number;
  total: number;
  failed: number;
  errors: number;
  /** Past the planned trials, and running again what looks worse. */
  confirming: boolean;
}

/** Whoever follows a job, and may cancel it. */
export interface Watcher<Report = unknown> {
  /** Aborted to cancel the job. */
  signal: AbortSignal;
  /** Told when the agent is about to be opened. */
  starting?: (cases: number) => void;
  progress?: (progress: Progress) => void;
  onTrial?: (trial: Trial) => void;
  /** Given the written report if follow-ups are to come, so that the verdict need not wait for them. */
  onVerdict?(report: Report): void | Promise<void>;
  /** Told what cannot wait for the report. */
  say?: (text: string) => void;
}

/** Where provisional entries stay between runs, if that is not in the control that was given. */
export interface ProvisionalStore {
  /** Gives nothing if there are none, not even an empty list. */
  fetch: (applied: AppliedBaseline) => Promise<Batch[] | undefined>;
  /** Rejects if they could not be stored. */
  keep: (batches: Batch[]) => Promise<void>;
  /** Asked where the checkout cannot tell. Gives nothing if it cannot either. */
  isAncestor: (from: string, to: string) => Promise<boolean | undefined>;
  /** Only for a pull request: the files that it changes, if they can be learnt. */
  listChangedFiles?: () => Promise<string[] | undefined>;
}

/** Fetches what is not on this machine. Only the Action needs any of it. */
export interface Storage {
  /** Default: the baseline in the checkout. */
  findBaseline?: (project: Project) => Promise<AppliedBaseline>;
  /** Fetches the trials that are already paid for, and gives their folders. */
  findEarlier?: () => Promise<{ folders: string[]; notes: string[] }>;
  /** Fetches the call cache, once it is known that trials will use it. */
  restoreCalls?: () => Promise<void>;
  provisional?: ProvisionalStore;
  /** The change under test, where the checkout lacks its history. Default: what the checkout tells. */
  findTouched?: (applied: AppliedBaseline) => Promise<Touched | undefined>;
  /** Fetches the control while the planned trials run, and gives its path. */
  fetchControl?: (applied: AppliedBaseline) => Promise<string | undefined>;
}
