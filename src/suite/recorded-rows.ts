import { statSync } from 'node:fs';
import * as z from 'zod';
import { CallError, ConfigError, type Warn } from '../io/errors.js';
import { groupBy, type JsonObject, valueAt, withoutNulls } from '../io/json.js';
import { limits } from '../io/limits.js';
import { clip, listed } from '../io/text.js';
import { type Located, validate } from '../io/validate.js';
import { label } from '../schema/case.js';
import { replyKeys } from '../schema/reply.js';
import { type AgentSettings, isLogFormat } from '../schema/suite.js';
import { typedCells } from './cells.js';
import { hintAtRows, isTable, readRows } from './documents.js';
import { adviseOnLog, logFormats } from './logs/formats.js';
import type { RecordedTrial } from './logs/log.js';

/** What a row may say about the request, as against the reply. */
export const requestKeys = ['id', 'category', 'trial', 'input', 'expected'];
const identity = z.object({ id: label, category: label.optional() });

interface Recorded {
  replies: Map<string, (JsonObject | CallError)[]>;
  /** One row for each id, for a suite that lists no cases. */
  cases: Located[];
}

/** A reply needs one of these for any grader to have something to look at. */
const evidenceKeys = ['output', 'messages', 'toolCalls', 'tool_calls', 'steps', 'state', 'skills', 'criteria', 'pass'];

const hasEvidence = (row: JsonObject): boolean => evidenceKeys.some((key) => key in row);

/** The reply in a row, or the error that its trial ends in. The row itself is never taken for the output. */
function replyIn(row: JsonObject): JsonObject | CallError {
  const problem = row.error ? ` It has the error ${clip(JSON.stringify(row.error), 200)}.` : '';
  if (!hasEvidence(row) || (problem && row.output === ''))
    return new CallError('unusable', `the recorded row has no output.${problem}`);
  return Object.fromEntries(Object.entries(row).filter(([key]) => replyKeys.includes(key)));
}

function readPlainRows(file: string, { fields = {}, rows: path }: AgentSettings, warn: Warn): RecordedTrial[] {
  if (statSync(file).isDirectory())
    throw new ConfigError('this is not a file. If it is the folder of a Harbor job, add `format: atif`.', { file });
  const columns = [...requestKeys, ...replyKeys, ...Object.values(fields)];
  const written = readRows(file, {
    columns,
    mostBytes: limits.dataFileBytes,
    rows: path,
    expected: fields.expected,
    exact: [fields.output ?? 'output'],
    warn,
  });
  const mapped = written.map(({ value, at }) => {
    const renamed = Object.entries(fields).map(([ours, theirs]) => [ours, valueAt(value, theirs)] as const);
    return {
      row: { ...(value as JsonObject), ...Object.fromEntries(renamed.filter(([, item]) => item !== undefined)) },
      at,
    };
  });
  const [first] = mapped;
  const hasReplies = mapped.some(({ row }) => hasEvidence(row));
  const advice = first && (!hasReplies || first.row.id === undefined) && adviseOnLog(first.row);
  if (advice) throw new ConfigError(advice, first.at());
  if (first && !hasReplies)
    throw new ConfigError(
      `no row has an \`output\`, \`messages\` or grades. This row has: ${listed(Object.keys(first.row))}. Map the answer with \`agent.fields: { output: KEY }\`.${hintAtRows(written)}`,
      first.at(),
    );
  return mapped.map(({ row: cells, at }) => {
    const row = withoutNulls(isTable(file) ? typedCells(cells, at()) : cells);
    if (row.id === undefined)
      throw new ConfigError(
        'the row has no `id` to match it with a case. Add one, or map yours with `agent.fields`.',
        at(),
      );
    return { ...validate(identity, { value: row, at }), expected: row.expected, reply: replyIn(row), at };
  });
}

export function readRecorded(file: string, agent: AgentSettings, warn: Warn): Recorded {
  const rows = isLogFormat(agent.format) ? logFormats[agent.format].read(file, warn) : readPlainRows(file, agent, warn);
  const byId = [...groupBy(rows, ({ id }) => id.normalize().trim())];
  return {
    replies: new Map(byId.map(([id, group]) => [id, group.map(({ reply }) => reply)])),
    cases: byId.flatMap(([id, [first]]) =>
      first
        ? [{ value: { id, category: first.category, input: first.input, expected: first.expected }, at: first.at }]
        : [],
    ),
  };
}
