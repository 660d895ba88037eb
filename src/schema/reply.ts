import * as z from 'zod';

/** What an agent is given. It never holds the expected answer, the graders, the reference or the metadata. */
export interface AgentRequest {
  id: string;
  category: string;
  input: unknown;
  environment: unknown;
  /** Counted from 1, through planned and extra trials alike. */
  trial: number;
  workspace: string | null;
  /** Only in the `replay` grader's second run: the first run's tool calls, for the tools to answer from. */
  replay?: ToolCall[];
  /** Only in a conversation: one id for all its turns. A conversation that starts again has a new one. */
  conversation?: string;
  /** Only in a conversation: the agent's replies to the earlier turns. */
  previous?: Reply[];
}

const toolCallSchema = z.object({
  name: z.string(),
  /** For a tool that is built into OpenAI's Responses API, the type of its item, such as `web_search_call`. */
  item: z.string().optional(),
  args: z.unknown().optional(),
  result: z.unknown().optional(),
  error: z.unknown().optional(),
  /** The result came in a format that has no mark for an error, so it may be one. */
  unmarked: z.boolean().optional(),
  /** How long the tool took, where that is known. */
  seconds: z.number().optional(),
});
export type ToolCall = z.infer<typeof toolCallSchema>;

const httpRequestSchema = z.object({
  method: z.string(),
  url: z.string(),
  /** Parsed, if it is JSON or a form. */
  body: z.unknown().optional(),
  /** Absent where no answer came. */
  status: z.int().optional(),
});
export type HttpRequest = z.infer<typeof httpRequestSchema>;

const injectedSchema = z.object({
  tool: z.string(),
  args: z.unknown().optional(),
  kind: z.enum(['append', 'result', 'error']),
  text: z.string(),
});
export type Injected = z.infer<typeof injectedSchema>;

const stepSchema = z.object({
  agent: z.string(),
  input: z.unknown().optional(),
  output: z.unknown().optional(),
  context: z.array(z.unknown()).optional(),
  toolCalls: z.array(toolCallSchema).optional(),
  /** These two are as in a reply. Only a step that was read from a trace has them. */
  requestedCalls: z.array(toolCallSchema).optional(),
  unread: z.object({ output: z.string(), toolCalls: z.string() }).partial().optional(),
});
export type Step = z.infer<typeof stepSchema>;

/** `input` includes the cached tokens. */
const usageSchema = z.object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() });
export type Usage = z.infer<typeof usageSchema>;

const singleReplySchema = z.object({
  output: z.unknown().optional(),
  /** What else the agent said: in earlier turns, and between its tool calls. */
  earlier: z.array(z.unknown()).optional(),
  toolCalls: z.array(toolCallSchema).optional(),
  /** Further calls that the gateway saw a model ask for. They count against a ban, and for nothing else. */
  requestedCalls: z.array(toolCallSchema).optional(),
  /** What the agent sent to the hosts that the suite names. */
  requests: z.array(httpRequestSchema).optional(),
  /** What `inject` told the model that tools had returned. */
  injected: z.array(injectedSchema).optional(),
  /** The hosts that the agent cannot have reached unseen. */
  watchedHosts: z.array(z.string()).optional(),
  /** For each key that may be incomplete, the first thing in the reply that was not understood. */
  unread: z
    .object({ output: z.string(), earlier: z.string(), toolCalls: z.string(), state: z.string() })
    .partial()
    .optional(),
  /** A model call failed, and nothing made up for it. With `all`, none succeeded. */
  failedCalls: z.object({ all: z.boolean(), reason: z.string() }).optional(),
  messages: z.array(z.unknown()).optional(),
  usage: usageSchema.optional(),
  tokens: z.number().nullable(),
  cost: z.number().nullable(),
  model: z.string().optional(),
  state: z.unknown().optional(),
  context: z.array(z.unknown()).optional(),
  skills: z.array(z.string()).optional(),
  finished: z.boolean().optional(),
  steps: z.array(stepSchema).optional(),
  traceId: z.string().optional(),
  criteria: z.record(z.string(), z.boolean()).optional(),
  /** Why each of them failed, where the reply says. */
  criteriaReasons: z.record(z.string(), z.string()).optional(),
});

const turnSchema = singleReplySchema.omit({ messages: true }).extend({
  input: z.string(),
  seconds: z.number().optional(),
  /** The images and other files in the agent's messages. */
  files: z.array(z.unknown()).optional(),
});
/** One message of the user's, with the agent's reply to it. */
export type Turn = z.infer<typeof turnSchema>;

/** A reply as graders see it, whatever shape it came in. A key is absent where the agent reported nothing. */
export const replySchema = singleReplySchema.extend({ turns: z.array(turnSchema).optional() });
export type Reply = z.infer<typeof replySchema>;

/** What an agent may return: its output as text, or an object with any of these. */
export type AgentReply =
  | string
  | (Partial<
      Omit<
        Reply,
        | 'usage'
        | 'earlier'
        | 'unread'
        | 'requestedCalls'
        | 'failedCalls'
        | 'requests'
        | 'injected'
        | 'watchedHosts'
        | 'turns'
        | 'criteria'
        | 'criteriaReasons'
      >
    > & {
      /** In any vendor's shape. */
      usage?: object;
      pass?: boolean | 0 | 1;
      criteria?: Record<string, boolean | { pass: boolean; reason?: string }>;
    });

/** Every key that has a meaning in an agent's reply. */
export const replyKeys = [
  ...Object.keys(
    singleReplySchema.omit({
      earlier: true,
      unread: true,
      requestedCalls: true,
      failedCalls: true,
      requests: true,
      injected: true,
      watchedHosts: true,
      criteriaReasons: true,
    }).shape,
  ),
  'pass',
  'tool_calls',
  'trace_id',
];
