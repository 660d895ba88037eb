import * as z from 'zod';
import { asList, asText, type JsonObject, valueAt } from '../io/json.js';
import { limits } from '../io/limits.js';
import { oneOrMore, strict } from '../io/validate.js';
import { asLocalFile, type CaseFile, mapFiles } from './files.js';
import { type Injection, injectionSchema, type Stub } from './stubs.js';

/** An id, category or tag. A number is read as text. */
export const label = z
  .union([
    z.string(),
    z.number().refine((n) => Math.abs(n) <= Number.MAX_SAFE_INTEGER, 'is too long for a number; put it in quotes'),
  ])
  .transform((value) => String(value).normalize().trim())
  .refine((text) => text !== '', 'must not be empty');

export const trialCount = z.int().min(1).max(limits.trialsPerCase);
export const timeout = z.number().positive().max(limits.timeoutSeconds);
export const fixture = z.union([z.string().min(1), z.record(z.string(), z.string().min(1))]);
export const bank = z.enum(['regression', 'dev', 'holdout', 'challenge']);
export const isoDate = z
  .string()
  .refine((text) => /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text)), 'write the date as YYYY-MM-DD');

const words = z.string().trim().min(1);

const provenance = strict({
  source: z.string().optional(),
  date: isoDate.optional(),
  cutoff: isoDate.optional(),
  license: z.string().optional(),
  guideline: label.optional(),
  transform: label.optional(),
  hardness: label.optional(),
  hardnessSource: label.optional().describe('What makes the case hard, or how it was found.'),
  hardnessTarget: label.optional().describe('The model or agent that it was built against.'),
  round: label.optional().describe('The round of collection that it comes from.'),
  tuned: z.boolean().optional(),
  reviewed: z.union([z.boolean(), z.string()]).optional(),
});

export const turnCount = z.int().min(1).max(limits.turns);

const briefSchema = strict({
  goal: words.describe('What the user wants.'),
  persona: words.optional().describe('Who the user is, and how they write.'),
  facts: z.unknown().optional().describe('What the user knows, and tells when asked.'),
  maxTurns: turnCount.optional(),
});
export type Brief = z.infer<typeof briefSchema>;

const message = z.union([words, z.array(z.union([words, strict({ $file: z.string() })])).min(1)]);

export const turnSchema = strict({
  input: message.optional().describe('Text, or a list of texts and files.'),
  role: z.literal('user').optional(),
  content: message.optional().describe('The same as input.'),
  graders: z.array(z.unknown()).optional().describe('They see the reply to this turn alone.'),
});

/** A case as users write it. Graders are checked apart, each against its own type's options. */
export const caseSchema = strict({
  id: label.optional().describe('Unique. Default: a short hash of what the agent is given.'),
  category: label.optional(),
  input: z
    .unknown()
    .optional()
    .describe('Text, chat messages or any JSON. `{ $file: PATH }` in it is an image, a PDF or audio.'),
  prompt: z.unknown().optional().describe('The same as input.'),
  turns: z
    .array(
      z.union([
        message.transform((input) => ({ input, graders: undefined })),
        turnSchema
          .refine(({ input, content }) => !input !== !content, 'give the user’s message as `input`')
          .transform(({ input, content = '', graders }) => ({ input: input ?? content, graders })),
      ]),
    )
    .min(1)
    .optional()
    .describe('User messages, sent one after another.'),
  simulatedUser: z
    .union([words.transform((goal): Brief => ({ goal })), briefSchema])
    .optional()
    .describe('The brief from which a model plays the user, or only its goal. The agent never sees it.'),
  environment: z.unknown().optional().describe('Starting state, handed to the agent.'),
  stubs: z
    .array(z.unknown())
    .optional()
    .describe('Answers in place of a service or a tool. The first that matches is used.'),
  inject: z.array(injectionSchema).optional().describe('Changes to what the model is told that a tool returned.'),
  expected: z
    .unknown()
    .optional()
    .describe('The default value of equals, contains, number, json, similar and retrieval.'),
  graders: z.array(z.unknown()).optional(),
  checks: oneOrMore(words).optional().describe('Shell commands that must exit 0.'),
  rubric: oneOrMore(words).optional().describe('What a judge must find, one grade each.'),
  forbidden: oneOrMore(words).optional().describe('What a judge must not find, one grade each.'),
  expected_skill: words.optional(),
  forbidden_skill: words.optional(),
  trials: trialCount.optional(),
  runs: trialCount.optional().describe('The same as trials.'),
  timeout: timeout.optional(),
  quick: z.boolean().optional(),
  critical: z.boolean().optional(),
  tags: oneOrMore(label).optional(),
  fixture: fixture.optional().describe('A folder, or {place: folder}, copied into a fresh workspace.'),
  setup: oneOrMore(words).optional(),
  bank: bank.optional(),
  holdout: z.boolean().optional(),
  pair: label.optional(),
  group: oneOrMore(label)
    .optional()
    .describe(
      'Cases of one group stay on one side of the holdout, and count as one in `compare`. A list is one group with several parts.',
    ),
  provenance: provenance.optional(),
  reference: z
    .unknown()
    .optional()
    .describe('A known good reply. With a workspace, its `fixture` and `setup` make a known good solution.'),
  excluded: z.string({ error: 'give the reason why the case is not run, as text' }).trim().min(1).optional(),
  metadata: z.unknown().optional().describe('Graders see it; the agent does not.'),
});

/** What the gate and a baseline need to know of a grader. */
export const graderRef = z.object({
  name: z.string(),
  /** A hash of the definition, with its code. Graders are matched with the baseline's by this, or else by name. */
  key: z.string(),
  required: z.boolean(),
  safety: z.boolean(),
});
export type GraderRef = z.infer<typeof graderRef>;

export interface Grader extends GraderRef {
  type: string;
  not: boolean;
  step?: string;
  /** The scripted turn that it grades, counted from 1. */
  turn?: number;
  judged: boolean;
  /** Declared by the case, not by the suite. */
  own: boolean;
  /** Its key in files of format 1. */
  format1Key: string;
  /** The dotted paths of the case's metadata that it can read, with `.` for all. */
  metadataPaths: string[];
  /** With templates filled in, checked against the type's schema. */
  options: JsonObject;
  /** The file that declares it, against which its paths are resolved. */
  file: string;
}

/** The requests that a `requests` grader names. */
export const requestPatterns = ({ type, options }: Grader): string[] =>
  type === 'requests'
    ? [...asList(options.sent), ...asList(options.forbid)].map((wanted) => asText(valueAt(wanted, 'request')))
    : [];

/** Where in a workspace a file or folder is laid, and its absolute source. */
export type Fixture = [place: string, source: string][];

export interface Case {
  id: string;
  category: string;
  input?: unknown;
  turns?: string[];
  /** The turns as they are written, if one is a list of texts and files. */
  turnParts?: unknown[];
  /** The files that its input or its turns name. */
  files?: CaseFile[];
  simulatedUser?: Brief;
  environment?: unknown;
  /** Its own, and then the suite's. */
  stubs?: Stub[];
  inject?: Injection[];
  expected?: unknown;
  graders: Grader[];
  trials?: number;
  timeout?: number;
  quick: boolean;
  critical: boolean;
  tags: string[];
  fixture: Fixture;
  setup: string[];
  bank: z.infer<typeof bank>;
  pair?: string;
  group?: string | string[];
  provenance?: z.infer<typeof provenance>;
  reference?: unknown;
  excluded?: string;
  metadata?: unknown;
  file: string;
  line: number;
  /** A hash of what the agent is given. */
  given: string;
  /** A hash of all that makes the case `edited` when it changes. */
  hash: string;
}

/** The banks that make up `full`, and that the case and category rules apply to. */
export const inGatedBank = (item: Pick<Case, 'bank'>): boolean => item.bank === 'regression' || item.bank === 'dev';

export const isConversation = ({ turns, simulatedUser }: Case): boolean => (turns ?? simulatedUser) !== undefined;

/** What a case asks, in whichever way it does. Recorded replies may come with none. */
export const askedBy = ({ input, turns, simulatedUser }: Pick<Case, 'input' | 'turns' | 'simulatedUser'>): unknown =>
  input ?? turns ?? simulatedUser?.goal;

/** A case as users' own graders see it. */
export type CaseView = Pick<
  Case,
  | 'id'
  | 'category'
  | 'input'
  | 'turns'
  | 'simulatedUser'
  | 'environment'
  | 'expected'
  | 'tags'
  | 'reference'
  | 'metadata'
>;

export function publicCase({
  id,
  category,
  input,
  turns,
  simulatedUser,
  environment,
  expected,
  tags,
  reference,
  metadata,
  files,
}: Case): CaseView {
  const asked = mapFiles(input, files, asLocalFile);
  return { id, category, input: asked, turns, simulatedUser, environment, expected, tags, reference, metadata };
}

/** An agent's own criterion has no definition to hash, so its key is this and its name. */
export const OWN_KEY = 'reply:';

/** How the rubric begins that a case's `forbidden` key stands for. */
export const FORBIDDEN_RUBRIC = 'The agent does not do the following:';

export type PlannedCase = Case & { planned: number };

export const WITHHELD = 'withheld, as the case is in the holdout';

/** The reason for leaving a holdout case out often tells what is in it. */
export const whyExcluded = ({ bank: its, excluded = '' }: Case): string => (its === 'holdout' ? WITHHELD : excluded);
