import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readHistory } from '../formats/messages/read-history.js';
import { splitTurns } from '../formats/messages/turns.js';
import type { Trace } from '../formats/trace.js';
import { graderTypes } from '../graders/types.js';
import { ConfigError, type Place } from '../io/errors.js';
import { asList, asText, isObject, type JsonObject, withoutNulls } from '../io/json.js';
import { pathFrom } from '../io/paths.js';
import { clip, shellWord, suggestion } from '../io/text.js';
import { redactor } from '../run/secrets/redact.js';
import type { Case } from '../schema/case.js';
import { mapFileReferences, mapFiles } from '../schema/files.js';
import type { ToolCall } from '../schema/reply.js';
import { DRAFTS } from '../suite/case-rows.js';
import type { LoadedSuite } from '../suite/load.js';
import { rewriteCase } from '../suite/rewrite-case.js';
import { withCase } from './plain-trace.js';
import { scrub } from './scrub.js';

export interface DraftOptions {
  case?: string;
  category?: string;
  expected?: string;
}

export interface Draft {
  file: string;
  row: JsonObject;
  id: string;
}

export const UNREAD_DRAFT = 'a draft that nobody has read yet';
const UNFINISHED = /^a draft (with no grader|that cannot be graded|that nobody has read) yet/;

export const defaultId = ({ id }: Trace): string => `trace-${id.slice(0, 12)}`;

/** The user's messages, if there were several and all are text, and the tool calls that answered the earlier ones. */
function readConversation({ reply, history }: Trace): { turns?: string[]; earlierCalls: ToolCall[] } {
  const messages = history?.() ?? [];
  // Without an answer, the last message would be taken for a goodbye.
  const answered = messages === reply.messages ? messages : [...messages, { role: 'assistant', content: '' }];
  const turns = (reply.turns ?? splitTurns(answered)).map(({ input }) => input);
  if (turns.length < 2 || !turns.every((text) => text.trim())) return { earlierCalls: [] };
  return { turns, earlierCalls: messages === reply.messages ? [] : readHistory(messages).toolCalls };
}

/** Whoever wrote to the agent must not choose a file of the repository to be sent to it, so a reference becomes text. */
const withoutFiles = (input: unknown): unknown => mapFileReferences(JSON.parse(JSON.stringify(input)), asText);

/** The keys of a case that come from a trace. Its tools' answers go into the environment, where the agent can read them. */
export function describeTrace(suite: LoadedSuite, given: Trace, folder: string): JsonObject {
  const item = suite.cases.find(({ id }) => id === given.caseId);
  const trace = withCase(given, item);
  const { id, input, environment, reply } = trace;
  if (input === undefined)
    throw new ConfigError(
      `the trace ${id} does not record what the agent was asked. Turn on content capture in its instrumentation.`,
    );
  const clean = (value: unknown) => scrub(redactor(suite)(value));
  const { turns, earlierCalls } = readConversation(trace);
  const toolCalls = [...earlierCalls, ...(reply.toolCalls ?? [])]
    .filter(({ result, error }) => result !== undefined || error !== undefined)
    .map(({ name, args, result, error }) => ({ name, args, result, error }));
  const around = environment === undefined || isObject(environment) ? environment : { value: environment };
  // Even an empty list keeps the `model` agent from its live tools.
  const sealed = suite.settings.agent.model?.mcp ? { toolCalls: [], ...around } : environment;
  // A trial of one of the suite's own cases has that case's input, whose files the loader has checked.
  const asked =
    item?.files && input === item.input
      ? mapFiles(input, item.files, ({ path }) => ({ $file: pathFrom(folder, path) }))
      : withoutFiles(clean(input));
  return {
    input: turns ? undefined : asked,
    turns: clean(turns),
    environment: clean(toolCalls.length ? { ...around, toolCalls } : sealed),
    provenance: {
      source: `trace:${id}`,
      date: new Date(trace.startedAt ?? Date.now()).toISOString().slice(0, 10),
      transform: 'contact and card details replaced',
      reviewed: false,
    },
    metadata: withoutNulls({
      observed: clip(asText(clean(reply.output)), 2000),
      feedback: trace.feedback,
      escalated: trace.escalated,
    }),
  };
}

/** Whether a grader needs the case's expected answer, or is one of its own that is handed it. */
function readsExpected(suite: LoadedSuite, row: JsonObject, place: Place): boolean {
  if (suite.declared.some(({ needsAnswer }) => needsAnswer)) return true;
  try {
    const { graders } = suite.buildCase({
      value: { ...row, expected: undefined, excluded: undefined },
      at: () => place,
    });
    return row.graders !== undefined && graders.some(({ type, judged }) => judged || graderTypes[type]?.runsCode);
  } catch (error) {
    if (error instanceof ConfigError) return true;
    throw error;
  }
}

/** Gives an expected answer its grader. A draft that still could not be graded is excluded, with the reason. */
function finish(suite: LoadedSuite, draft: JsonObject, place: Place, addsGrader: boolean): JsonObject {
  const row = { ...draft };
  if (addsGrader && !readsExpected(suite, row, place)) row.graders = [...asList(row.graders), { type: 'contains' }];
  if (UNFINISHED.test(asText(row.excluded))) row.excluded = undefined;
  try {
    if (!suite.buildCase({ value: row, at: () => place }).graders.length) row.excluded ??= 'a draft with no grader yet';
  } catch (error) {
    // A case that was running must not be taken out of the suite by an amendment.
    if (!(error instanceof ConfigError) || (place.line && !draft.excluded)) throw error;
    row.excluded = `a draft that cannot be graded yet: ${error.problem}`;
  }
  return row;
}

export const findTwin = ({ cases }: LoadedSuite, trace: Trace | undefined): Case | undefined =>
  trace && cases.find(({ provenance }) => provenance?.source === `trace:${trace.id}`);

/** Appends the trace to the suite's drafts as a case. With `excluded`, it does not run even if it could. */
export function addDraft(
  suite: LoadedSuite,
  trace: Trace,
  { case: name, category, expected }: DraftOptions,
  excluded?: string,
): Draft {
  const { provenance, metadata, ...asked } = describeTrace(suite, trace, suite.folder);
  const id = name ?? defaultId(trace);
  const twin = findTwin(suite, trace);
  const namesake = suite.cases.find((item) => item.id === id);
  if (twin)
    throw new ConfigError(
      `this trace is already the case ${twin.id}. To amend it, add \`--case ${shellWord(twin.id)} --update\`.`,
      twin,
    );
  if (namesake)
    throw new ConfigError(
      `the id "${id}" is taken. Give another with \`--case ID\`, or amend that case with \`--update\`.`,
      namesake,
    );
  const file = join(suite.folder, DRAFTS);
  // With no baseline entry yet, only a critical case can turn a run red.
  const draft = {
    id,
    category,
    ...asked,
    expected,
    graders: undefined,
    critical: true,
    tags: ['production'],
    provenance,
    metadata,
  };
  const row = { ...finish(suite, draft, { file }, expected !== undefined), ...(excluded && { excluded }) };
  const unended = existsSync(file) && /[^\n]$/.test(readFileSync(file, 'utf8'));
  appendFileSync(file, `${unended ? '\n' : ''}${JSON.stringify(row)}\n`);
  return { file, row, id };
}

/** Amends a case in its own file, with what the options and the trace give. Its other keys stay. */
export function updateCase(
  suite: LoadedSuite,
  trace: Trace | undefined,
  { case: name, category, expected }: DraftOptions,
): Draft {
  const item = name === undefined ? findTwin(suite, trace) : suite.cases.find(({ id }) => id === name);
  if (!item)
    throw new ConfigError(
      name === undefined
        ? 'say which case to amend with `--case ID`.'
        : `the suite has no case "${name}". ${suggestion(
            name,
            suite.cases.map(({ id }) => id),
          )}`,
    );
  if (!trace && (category ?? expected) === undefined)
    throw new ConfigError('there is nothing to amend. Give a trace, `--expected` or `--category`.');
  const row = rewriteCase(item, (before) => {
    // The trace that it was made from must not undo what a person has since edited.
    const fromTrace =
      trace && (findTwin(suite, trace) !== item || (category ?? expected) === undefined)
        ? describeTrace(suite, trace, dirname(item.file))
        : undefined;
    const merged = (key: string) => ({
      ...(isObject(before[key]) && before[key]),
      ...(fromTrace?.[key] as JsonObject),
    });
    const amended = {
      ...before,
      ...(fromTrace && {
        ...fromTrace,
        prompt: undefined,
        provenance: merged('provenance'),
        metadata: merged('metadata'),
      }),
      ...withoutNulls({ category, expected }),
    };
    return finish(suite, amended, item, expected !== undefined && before.expected === undefined);
  });
  return { file: item.file, row, id: item.id };
}
