import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod';
import { CallError } from '../io/errors.js';
import { asText, isObject, type JsonObject, withoutNulls } from '../io/json.js';
import { readJson } from '../io/read-json.js';
import { inside, type Located, validate } from '../io/validate.js';
import { UNREAD } from './markers.js';

// The Agent Trajectory Interchange Format, which Harbor defines.

const content = z
  .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().nullish() }))])
  .transform((parts) => (typeof parts === 'string' ? parts : parts.flatMap(({ text }) => text ?? []).join('')));
const figure = z.number().min(0).nullish();

const reference = z.object({ trajectory_id: z.string().nullish(), trajectory_path: z.string().nullish() });
const result = z.object({
  source_call_id: z.string().nullish(),
  content: content.nullish(),
  subagent_trajectory_ref: z.array(reference).nullish(),
});

const stepSchema = z.object({
  source: z.enum(['system', 'user', 'agent']),
  message: content,
  tool_calls: z
    .array(z.object({ tool_call_id: z.string(), function_name: z.string(), arguments: z.unknown().optional() }))
    .nullish(),
  observation: z.object({ results: z.array(result) }).nullish(),
  metrics: z
    .object({ prompt_tokens: figure, completion_tokens: figure, cached_tokens: figure, cost_usd: figure })
    .nullish(),
  is_copied_context: z.boolean().nullish(),
});
type Step = z.infer<typeof stepSchema>;

const trajectorySchema = z.object({
  schema_version: z.string().regex(/^ATIF-v1\./, 'only version 1 of ATIF is read'),
  session_id: z.string().nullish(),
  trajectory_id: z.string().nullish(),
  agent: z.object({ model_name: z.string().nullish() }),
  steps: z.array(stepSchema).min(1),
  notes: z.string().nullish(),
  final_metrics: z
    .object({
      total_prompt_tokens: figure,
      total_completion_tokens: figure,
      total_cached_tokens: figure,
      total_cost_usd: figure,
      total_steps: figure,
    })
    .nullish(),
  continued_trajectory_ref: z.string().nullish(),
  subagent_trajectories: z.array(z.unknown()).nullish(),
});
type Trajectory = z.infer<typeof trajectorySchema> & { source: Located };

export const isTrajectory = (value: unknown): boolean =>
  isObject(value) && asText(value.schema_version).startsWith('ATIF-');

/** A reference is followed only to a file in the same folder, and only once. */
function readNeighbour(path: string | null | undefined, from: Located, seen: Set<string>): Located | undefined {
  const file = path && join(dirname(from.at().file), basename(path));
  if (!file || seen.has(file) || !existsSync(file)) return undefined;
  seen.add(file);
  return readJson(file);
}

/** A trajectory, and those in which it is continued. */
function readParts(source: Located, seen: Set<string>): Trajectory[] {
  const part = { ...validate(trajectorySchema, source), source };
  const next = readNeighbour(part.continued_trajectory_ref, source, seen);
  return [part, ...(next ? readParts(next, seen) : [])];
}

const ownSteps = (parts: Trajectory[]): Step[] =>
  parts.flatMap(({ steps }) => steps).filter((step) => !step.is_copied_context);

/** ATIF allows `total_steps` to differ from the steps only where `notes` says why. */
function findMissingPart(parts: Trajectory[]): string | undefined {
  const { continued_trajectory_ref: next, final_metrics: totals, notes } = parts.at(-1) ?? {};
  if (next) return `it is continued in "${next}", which is not beside it`;
  const present = parts.flatMap(({ steps }) => steps).length;
  return !notes && present < (totals?.total_steps ?? 0)
    ? `it has ${present} of its ${asText(totals?.total_steps)} steps`
    : undefined;
}

function callsInStep({ source, tool_calls: calls, observation }: Step): JsonObject[] {
  const results = observation?.results ?? [];
  if (source === 'agent' && !calls?.length && results.some((each) => each.content))
    return [{ [UNREAD]: 'a step that has an observation, and no `tool_calls` to say what the agent did' }];
  // Terminus gives one observation for all the calls of a step.
  const shared = results.find((each) => !each.source_call_id);
  return (calls ?? []).map(({ tool_call_id: id, function_name: name, arguments: args }) => ({
    name,
    args,
    result: (results.find((each) => each.source_call_id === id) ?? shared)?.content,
  }));
}

/** The calls of the agent and of its subagents, with a mark wherever some may be missing. */
function listCalls(parts: Trajectory[], seen: Set<string>): JsonObject[] {
  const callsOf = (subagent: Located | undefined) => {
    const its = subagent && readParts(subagent, seen);
    return its && !findMissingPart(its)
      ? listCalls(its, seen)
      : [{ [UNREAD]: 'a subagent whose whole trajectory is not in the file or beside it' }];
  };
  return parts.flatMap((part) => {
    const embedded = (part.subagent_trajectories ?? []).map((value, index) =>
      inside(part.source, ['subagent_trajectories', index], value),
    );
    const ids = embedded.map(({ value }) => isObject(value) && value.trajectory_id);
    const elsewhere = (step: Step) =>
      (step.observation?.results ?? [])
        .flatMap((each) => each.subagent_trajectory_ref ?? [])
        .filter(({ trajectory_id: id }) => !id || !ids.includes(id))
        .flatMap(({ trajectory_path: path }) => callsOf(readNeighbour(path, part.source, seen)));
    return [
      ...ownSteps([part]).flatMap((step) => [...callsInStep(step), ...elsewhere(step)]),
      ...embedded.flatMap(callsOf),
    ];
  });
}

function readSpend(parts: Trajectory[]): JsonObject {
  const totals = parts.at(-1)?.final_metrics;
  const sum = (key: keyof NonNullable<Step['metrics']>) => {
    const figures = ownSteps(parts).flatMap(({ metrics }) => metrics?.[key] ?? []);
    return figures.length ? figures.reduce((a, b) => a + b) : undefined;
  };
  const usage = withoutNulls({
    input: totals?.total_prompt_tokens ?? sum('prompt_tokens'),
    output: totals?.total_completion_tokens ?? sum('completion_tokens'),
    cacheRead: totals?.total_cached_tokens ?? sum('cached_tokens'),
  });
  return { usage, cost: totals?.total_cost_usd ?? sum('cost_usd') };
}

export interface ReadTrajectory {
  id?: string;
  /** The user's first message. */
  input?: string;
  /** In our own keys. It is an error where the trajectory is not whole. */
  reply: JsonObject | CallError;
}

export function readTrajectory(source: Located): ReadTrajectory {
  const seen = new Set([source.at().file]);
  const parts = readParts(source, seen);
  const [first] = parts;
  const steps = ownSteps(parts);
  const id = first?.trajectory_id ?? first?.session_id ?? undefined;
  const input = first?.steps.find((step) => step.source === 'user')?.message;
  const answered = steps.findLast((step) => step.source !== 'system')?.source === 'agent';
  const missing = findMissingPart(parts) ?? (answered ? undefined : 'it ends before the agent answers');
  if (missing) return { id, input, reply: new CallError('unusable', `the trajectory was cut short: ${missing}.`) };
  const messages = steps.map(({ source: role, message, tool_calls: calls }) => ({
    role: role === 'agent' ? 'assistant' : role,
    content: message,
    tool_calls: calls?.map((call) => ({ id: call.tool_call_id, name: call.function_name, arguments: call.arguments })),
  }));
  const reply = { messages, toolCalls: listCalls(parts, seen), model: first?.agent.model_name, ...readSpend(parts) };
  return { id, input, reply: withoutNulls(reply) };
}
