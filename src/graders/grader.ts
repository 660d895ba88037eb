import * as z from 'zod';
import type { Media } from '../formats/media.js';
import { asText, type JsonObject } from '../io/json.js';
import type { Deadline } from '../process/deadline.js';
import type { Case, Grader } from '../schema/case.js';
import type { Place } from '../schema/place.js';
import type { Reply, ToolCall } from '../schema/reply.js';
import type { ModelSettings } from '../schema/suite.js';
import type { GraderWorkers } from './workers.js';

/** What is graded: a whole reply, or one step in the shape of a reply. */
export interface Subject {
  case: Case;
  input: unknown;
  reply: Reply;
  seconds?: number;
}

export interface Question<Verdict> {
  /** Ours alone. Nothing from a case, an agent or a trace is ever put in it. */
  instructions: string;
  data: JsonObject;
  /** The files that `data` has labels for. */
  files?: Media[];
  verdict: z.ZodType<Verdict>;
  /** What an answer with no text at all means, if it means anything. */
  ifSilent?: Verdict;
}

/** What a grader may use besides the subject. The run pays for `judge`, `embed` and `rerun` from its budget. */
export interface Context extends Deadline {
  /** Where the agent ran. */
  cwd: string;
  suiteFolder: string;
  /** What the agent changed in its workspace, if it had one. */
  diff?: string;
  workers: GraderWorkers;
  judge: <Verdict>(question: Question<Verdict>, model: ModelChoice) => Promise<Verdict>;
  /** Gives one vector for each text. */
  embed: (texts: string[]) => Promise<number[][]>;
  rerun: (replay: ToolCall[]) => Promise<Reply>;
}

/** A grader's own model: a name on the suite's provider, or settings laid over the suite's. */
export type ModelChoice = string | Partial<ModelSettings> | undefined;

export interface Outcome {
  pass: boolean;
  score?: number;
  /** What was found, worded so that it also explains a failure under `not`. */
  reason: string;
  /** In a conversation, where it was found. */
  turn?: number;
  /** What `reason` is about, in the reply that the grader was given. */
  at?: Place;
}

/** A grader gives an outcome, or throws where it cannot find out. */
export interface GraderType<Options = JsonObject> {
  options: z.ZodType<Options>;
  /** It pays a model for its verdict. */
  judged?: boolean;
  /** That model is the suite's embedder, and not a judge. */
  embeds?: boolean;
  defaultsToExpected?: boolean;
  /** The options' default values. Writing one out does not make it another grader. */
  defaults?: JsonObject;
  /** It runs the user's code, which is handed the whole case. */
  runsCode?: boolean;
  /** Looks only at the output. Negated, it is also run on all else that the agent said. */
  readsText?: boolean;
  /** Needs the place where the agent ran, or the agent itself, so a stored reply or a trace is not enough. */
  live?: boolean;
  /** Throws where the grader could never work. Runs before any agent call. */
  check?(options: Options, context: Pick<Context, 'workers' | 'signal'>, grader: Grader): Promise<unknown>;
  grade(options: Options, subject: Subject, context: Context, grader: Grader): Outcome | Promise<Outcome>;
}

export const defineGrader = <Options extends JsonObject>(type: GraderType<Options>): GraderType => type;

/** A check with nothing to look at must not pass, and `not` must not turn it into one. */
export function requireReported<T>(value: T | undefined | null, key: string): T {
  if (value === undefined || value === null)
    throw new Error(`the reply reports no \`${key}\`, so this cannot be checked.`);
  return value;
}

type UnreadKey = keyof NonNullable<Reply['unread']>;

const unreadAdvice: Record<UnreadKey, [what: string, fix: string]> = {
  output: ['the answer', 'Return it as text or JSON under `output`'],
  earlier: [
    'all that the agent said',
    'Return the answer as text or JSON under `output`, and only messages in a supported format',
  ],
  toolCalls: ['the tool calls', 'Return them as `toolCalls: [{ name, args }]`'],
  state: ['the state', 'Return it as plain JSON'],
};

/** What was not understood may be the very thing that a grader is looking for. */
export function requireUnderstood({ unread, failedCalls }: Reply, ...keys: UnreadKey[]): void {
  if (failedCalls && keys.includes('toolCalls'))
    throw new Error(`this cannot be checked, because ${failedCalls.reason}`);
  for (const key of keys) {
    const [what, fix] = unreadAdvice[key];
    if (unread?.[key])
      throw new Error(`${what} could not be read in full, because the reply has ${unread[key]}. ${fix}.`);
  }
}

export const unreadKeys = ({ unread = {} }: Reply): UnreadKey[] => Object.keys(unread) as UnreadKey[];

export function readOutput(reply: Reply): unknown {
  requireUnderstood(reply, 'output');
  return requireReported(reply.output, 'output');
}

export const outputText = ({ reply }: Subject): string => asText(readOutput(reply)).trim();

export const quoted = (value: unknown): string => (value === undefined ? 'nothing' : JSON.stringify(value));

export const anyValue = z.unknown().refine((value) => value !== undefined, 'is missing');
