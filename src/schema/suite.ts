import * as z from 'zod';
import type { Warning } from '../io/errors.js';
import { parseHost, treatments } from '../io/host-patterns.js';
import { limits } from '../io/limits.js';
import { type Located, oneOrMore, strict } from '../io/validate.js';
import { type Case, fixture, type Fixture, isoDate, label, timeout, trialCount, turnCount } from './case.js';
import type { Stub } from './stubs.js';
import { DEFAULT_MAX_STEPS, mcpServerSchema, type ToolDefinition } from './tools.js';

const text = z.string().min(1);
const fieldMap = z.record(z.string(), text);
const rowsPath = text.optional().describe('The dotted path to the list of rows in the file.');
const globs = oneOrMore(text);

const webAddress = text.refine((url) => /^https?:/.test(url) && URL.canParse(url), 'is not an http or https address');

export const modelSchema = strict({
  provider: z.enum(['anthropic', 'openai']),
  model: text,
  baseUrl: webAddress.optional().describe('Any server that speaks the provider’s protocol.'),
  apiKeyEnv: text.optional().describe('Default: ANTHROPIC_API_KEY or OPENAI_API_KEY.'),
  headers: z.record(z.string(), z.string()).optional().describe('Sent with each call. ${VAR} reads the environment.'),
  temperature: z.number().min(0).max(2).optional().describe('Sent only when set.'),
  maxTokens: z.int().positive().optional(),
});

export const judgeSchema = strict({
  ...modelSchema.shape,
  output: z
    .enum(['schema', 'json'])
    .optional()
    .describe('`json` is for a provider that has no JSON Schema mode. Default: schema.'),
});
export type ModelSettings = z.infer<typeof judgeSchema>;

const embedderSchema = strict({
  ...modelSchema.omit({ temperature: true, maxTokens: true }).shape,
  provider: z.literal('openai', 'must be openai, which also means any server that speaks its protocol'),
});

const modelAgentSchema = strict({
  ...modelSchema.shape,
  system: text.optional().describe('A file that holds the system prompt.'),
  tools: z
    .union([text, z.array(z.record(z.string(), z.unknown()))])
    .optional()
    .describe('Definitions as OpenAI, Anthropic or MCP write them: a file, or a list.'),
  mcp: z.array(mcpServerSchema).min(1).optional().describe('MCP servers whose tools the model is given.'),
  maxSteps: z
    .int()
    .positive()
    .optional()
    .describe(`The most model calls for one answer. Default: ${DEFAULT_MAX_STEPS}.`),
}).refine(({ tools, mcp, maxSteps }) => tools ?? mcp ?? !maxSteps, {
  error: 'without `tools` or `mcp` there is only one step',
  path: ['maxSteps'],
});
export type ModelAgentSettings = z.infer<typeof modelAgentSchema>;

export const agentKinds = ['module', 'python', 'command', 'http', 'model', 'recorded'] as const;

export const logFormatNames = ['promptfoo', 'inspect', 'atif'] as const;
export type LogFormatName = (typeof logFormatNames)[number];
export const isLogFormat = (format: string | undefined): format is LogFormatName =>
  logFormatNames.some((name) => name === format);

const commandLine = z.union([text, z.array(label.or(z.literal(''))).min(1)]);

const endpointSchema = strict({
  start: commandLine
    .optional()
    .describe('The command that runs the agent’s server on $PORT, once for each concurrent trial.'),
  ready: text
    .optional()
    .describe('A path that answers once the server is ready. Default: the port accepts a connection.'),
  url: text,
  headers: z.record(z.string(), z.string()).optional(),
  body: z.unknown().optional().describe('JSON with placeholders such as {{input}}. Default: the whole request.'),
  stream: text.optional().describe('The dotted path to the text of each server-sent event.'),
}).refine((http) => !http.ready || http.start, {
  error: 'only a server that `start` runs is waited for',
  path: ['ready'],
});
export type Endpoint = z.infer<typeof endpointSchema>;

export const agentSchema = strict({
  module: text.optional().describe('A JavaScript or TypeScript file; #name picks a named export.'),
  python: text.optional().describe('file.py:function'),
  command: commandLine.optional(),
  http: z.union([text.transform((url): Endpoint => ({ url })), endpointSchema]).optional(),
  model: modelAgentSchema.optional(),
  recorded: z
    .union([text, strict({ path: text, rows: rowsPath, fields: fieldMap.optional() })])
    .optional()
    .describe('A file of replies made elsewhere, one row per trial.'),
  interpreter: text.optional(),
  format: z
    .enum(['text', 'json', 'claude', 'codex', ...logFormatNames])
    .optional()
    .describe('What a `command` prints, or which tool wrote a `recorded` file.'),
  cwd: text.optional(),
  unwrap: z.boolean().optional().describe('Drop a leading <think> block, and a code fence around the whole answer.'),
  rows: rowsPath,
  fields: fieldMap.optional().describe('Our reply keys, mapped to a foreign reply’s.'),
})
  .refine(
    (agent) => agentKinds.filter((kind) => agent[kind] !== undefined).length === 1,
    `give exactly one of ${agentKinds.join(', ')}`,
  )
  .refine((agent) => !agent.format || isLogFormat(agent.format) || agent.command, {
    error: `only a \`command\` agent has this format. A \`recorded\` one has ${logFormatNames.join(', ')}`,
    path: ['format'],
  })
  .refine((agent) => !isLogFormat(agent.format) || agent.recorded, {
    error: 'only a `recorded` agent has this format',
    path: ['format'],
  })
  .refine((agent) => !agent.rows || agent.recorded, { error: 'only a `recorded` agent has rows', path: ['rows'] })
  // A recorded file may be named as a file of cases is, with its settings beside its path.
  .transform(({ recorded, ...agent }) =>
    typeof recorded === 'object'
      ? {
          ...agent,
          recorded: recorded.path,
          rows: recorded.rows ?? agent.rows,
          fields: recorded.fields ?? agent.fields,
        }
      : { ...agent, recorded },
  )
  .refine((agent) => !isLogFormat(agent.format) || !(agent.rows ?? agent.fields), {
    error: 'a file in this format is read as it is, so remove `rows` and `fields`',
    path: ['format'],
  });
export type AgentSettings = z.infer<typeof agentSchema>;

export const caseFileSchema = strict({
  path: text,
  rows: rowsPath,
  fields: fieldMap.optional(),
  skill: text.optional(),
});

const perMillion = z.number().min(0);

function isPattern(pattern: string): boolean {
  try {
    return !new RegExp(pattern).test('');
  } catch {
    return false;
  }
}

export const gatewaySchema = strict({
  upstreams: z
    .record(z.string().regex(/^\w+$/, 'is not the name of a variable'), webAddress)
    .default({})
    .describe('More variables to point at the gateway, each with its default.'),
  hosts: z
    .record(z.string(), z.enum(treatments))
    .superRefine((hosts, context) => {
      for (const host of Object.keys(hosts).filter((each) => !parseHost(each)))
        context.addIssue({
          code: 'custom',
          path: [host],
          message: 'is not a host. Write a name or a glob, with no scheme or path, and a port if you like',
        });
    })
    .default({})
    .describe('How the agent’s own connections to each host are treated.'),
  ignore: z
    .array(text.refine(isPattern, 'is not a regular expression that matches some text'))
    .default([])
    .describe('Patterns that are masked in system text before requests are matched.'),
  maxAge: z.number().positive().default(7).describe('Days for which a cached call is used.'),
  pace: z.enum(['auto', 'all']).default('auto').describe('`all` replays every cached answer at its recorded pace.'),
});
export type GatewaySettings = z.infer<typeof gatewaySchema>;

export const cacheModes = ['auto', 'only', 'refresh', 'off'] as const;
export type CacheMode = (typeof cacheModes)[number];

export const suiteSchema = strict({
  $schema: z.string().optional(),
  name: label.optional(),
  agent: agentSchema,
  variants: z
    .record(
      z
        .string()
        .regex(/^[a-z][\w.-]*$/i, 'a variant’s name starts with a letter, and has only letters, digits and _ . -'),
      strict({
        env: z
          .record(
            z.string().regex(/^\w+$/, 'is not the name of a variable'),
            z.union([z.string(), z.number(), z.boolean()]).transform(String),
          )
          .optional()
          .describe('Variables for the agent. ${VAR} reads the environment.'),
        agent: z.record(z.string(), z.unknown()).optional().describe('Merged over the suite’s agent.'),
      }).nullable(),
    )
    .default({})
    .describe('Other versions of the agent, for `compare`. The first is the reference.'),
  cases: z.unknown().optional(),
  graders: z.array(z.unknown()).default([]),
  stubs: z.array(z.unknown()).optional().describe('Answers for every case, after its own.'),
  fixture: fixture.optional().describe('Files copied into every case’s workspace, before the case’s own fixture.'),
  trials: trialCount.default(1),
  concurrency: z.int().min(1).max(limits.concurrency).default(8),
  timeout: timeout.default(120).describe('Seconds per trial.'),
  retries: z.int().min(0).max(10).default(3).describe('For infrastructure errors only.'),
  budget: strict({ tokens: z.int().positive().optional(), cost: z.number().positive().optional() }).default({}),
  judge: judgeSchema.optional(),
  embedder: embedderSchema.optional().describe('The model of the `similar` grader.'),
  simulatedUser: strict({
    ...judgeSchema.partial().shape,
    maxTurns: turnCount.default(10),
    review: z.boolean().default(true).describe('Have a model check that the user kept to the brief.'),
  })
    .prefault({})
    .describe('The model that plays the user. Default: the judge’s.'),
  gateway: z
    .union([z.boolean().transform((on) => (on ? gatewaySchema.parse({}) : undefined)), gatewaySchema])
    .optional()
    .describe('See the agent’s model calls, and cache them.'),
  prices: z
    .record(
      z.string(),
      strict({
        input: perMillion,
        output: perMillion,
        cacheRead: perMillion.optional(),
        cacheWrite: perMillion.optional(),
      }),
    )
    .default({})
    .describe('Dollars per million tokens, by model. They win over the built-in prices.'),
  paths: globs.optional().describe('From the repository root. A pull request that touches none is skipped.'),
  categories: z
    .record(z.string(), strict({ paths: globs.optional(), weight: z.number().min(0).max(1).optional() }))
    .default({}),
  dataset: strict({
    version: z
      .string({ error: 'write it as MAJOR.MINOR.PATCH' })
      .regex(/^\d+\.\d+\.\d+$/, 'write it as MAJOR.MINOR.PATCH')
      .optional(),
    cutoff: isoDate.optional(),
    guideline: label.optional(),
    transform: label.optional(),
    sampling: label.optional(),
  }).default({}),
});
export type SuiteSettings = z.infer<typeof suiteSchema>;

export type InProcessFunction = (payload: unknown) => unknown;

export interface Suite {
  name: string;
  file: string;
  folder: string;
  /** The repository's top folder; outside a repository, the working directory. */
  root: string;
  commit: string | null;
  settings: SuiteSettings;
  source: Located;
  /** The variant that `settings.agent` stands for, if one was chosen. */
  variant?: { name: string; env: Record<string, string> };
  /** The functions of a suite that was given as an object, by the name that stands for each as a `module`. */
  functions?: Map<string, InProcessFunction>;
  cases: Case[];
  fixture: Fixture;
  /** The suite's own. Each case has them too. */
  stubs: Stub[];
  /** The `model` agent's `tools`. */
  tools?: ToolDefinition[];
  /** A `recorded` agent's rows, by case. */
  recorded?: Map<string, unknown[]>;
  /** The files and folders that make up the agent, as far as the suite names them. */
  agentFiles: string[];
  /** The files that say what is asked and how it is graded. Editing them does not change the agent. */
  gradingFiles: string[];
  /** Set where a pattern under `paths` matches no file, so that nothing can be concluded from it. */
  hasDeadPaths?: boolean;
  /** What loaded, but probably does not do what its author meant. */
  warnings: Warning[];
  /** Every file and folder that the suite names. */
  namedFiles: string[];
}

export interface Target {
  language: 'module' | 'python';
  file: string;
  name: string;
}

/** Splits `agent.ts#name` or `agent.py:name`. */
export function parseTarget({ module, python }: { module?: string; python?: string }): Target | undefined {
  if (module !== undefined) {
    const [, file = module, name = 'default'] = /^(.*)#([\w$]+)$/.exec(module) ?? [];
    return { language: 'module', file, name };
  }
  if (python === undefined) return undefined;
  const [, file = python, name = 'run'] = /^(.*):(\w+)$/.exec(python) ?? [];
  return { language: 'python', file, name };
}
