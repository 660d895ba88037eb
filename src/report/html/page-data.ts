import type { Injected } from '../../schema/reply.js';
import type { TrialRecord } from '../../schema/trial.js';
import type { ShownChange } from '../case-lists.js';

// What report.html holds for its script.

/** One thing that happened in a conversation, in whatever format it was reported. */
export interface ChatEvent {
  kind: 'system' | 'user' | 'agent' | 'call' | 'requested' | 'request' | 'step' | 'unread';
  text: string;
  /** The tool, or the agent that took a step. */
  name?: string;
  result?: string;
  failed?: boolean;
  /** What the model was told of a call by `inject`. */
  injected?: Injected;
  seconds?: number;
  turn?: number;
  /** What a step was given, and what it retrieved. */
  input?: string;
  context?: string[];
  /** It is part of the step before it. */
  inStep?: boolean;
  /** The keys of the places by which a grade may point at it. */
  places?: string[];
}

/** A trial as the list has it. Its `key` is its number, after the variant's name in a comparison. */
export interface PageTrial {
  key: string;
  status: 'pass' | 'fail' | 'error';
  /** It was run to confirm, and not planned. */
  extra?: boolean;
  why?: string;
}

export interface PageCase {
  id: string;
  category: string;
  tags?: string[];
  bank?: string;
  change: ShownChange;
  /** The start of the input. */
  input?: string;
  /** How it did in the baseline or the control, in words. */
  before?: string;
  /** The grades that failed in any trial. */
  failed?: string[];
  /** The title of its cause in the overview. */
  cause?: string;
  /** Means over its trials. */
  tokens?: number;
  seconds: number;
  trials: PageTrial[];
  /** In a comparison, how each variant did. The reference is first. */
  sides?: ({ name: string } & Pick<PageCase, 'change' | 'failed' | 'tokens' | 'seconds'>)[];
}

/** What is shown of a case beside its trials. */
export interface CaseDetail {
  id: string;
  place?: string;
  asked: ChatEvent[];
  /** `asked` has only the start of the input. */
  cut?: boolean;
  /** Further things that the agent or the simulated user was given. */
  given?: Record<string, string>;
  graders: {
    name: string;
    expects?: string;
    optional?: boolean;
    safety?: boolean; /** A model or the user's code words its reasons. */
    prose?: boolean;
  }[];
  /** The baseline's usual tool path. */
  path?: string[];
  reproduce?: string;
  /** How the model's requests differ from the default branch's, or else from those of a passing trial in the cache. */
  seen?: { where: string; before: string; after: string; moved?: boolean }[];
  /** The whole system prompts, where one has changed. */
  prompts?: string[];
  /** The keys of passing trials from outside this run, the best first. */
  references?: string[];
}

export type Transcript = Pick<TrialRecord, 'id' | 'status' | 'grades'> &
  Partial<TrialRecord> & {
    /** Default: its number. */
    key?: string;
    /** Its messages, read. */
    chat?: ChatEvent[];
    /** The files in the agent's messages. */
    files?: unknown[];
    /** Said of a trial that is not whole. */
    note?: string;
  };

/** An image in a case's input. Of those with one `key`, only the first has the `src`, and only if it fits. */
export interface PageImage {
  id: string;
  name: string;
  key: string;
  src?: string;
}

export type PageDetail = { case: CaseDetail } | { trial: Transcript };
