import * as z from 'zod';
import { label } from '../records/case.js';
import { ConfigError } from '../records/errors.js';
import { groupBy, type JsonObject, valueAt, withoutNulls } from '../records/json.js';
import { limits } from '../records/limits.js';
import { replyKeys } from '../records/reply.js';
import { type Located, validate } from '../records/validate.js';
import { typedCells } from './cells.js';
import { isTable, readRows } from './documents.js';

/** What a row may say about the request, as against the reply. */
const requestKeys = ['id', 'category', 'trial', 'input', 'expected'];
const identity = z.object({ id: label, category: label.optional() });

interface Recorded {
  replies: Map<string, JsonObject[]>;
  /** One row for each id, for a suite that lists no cases. */
  cases: Located[];
}

export function readRecorded(file: string, fields: Record<string, string> = {}): Recorded {
  const rows = readRows(file, [...requestKeys, ...replyKeys, ...Object.values(fields)], limits.dataFileBytes).map(
    ({ value, at }) => {
      const mapped = {
        ...(value as JsonObject),
        ...Object.fromEntries(Object.entries(fields).map(([ours, theirs]) => [ours, valueAt(value, theirs)])),
      };
      const row = withoutNulls(isTable(file) ? typedCells(mapped, at()) : mapped);
      if (row.id === undefined)
        throw new ConfigError(
          'the row has no `id` to match it with a case. Add one, or map yours with `agent.fields`.',
          at(),
        );
      const reply = Object.fromEntries(
        Object.entries(row).filter(([key]) =>
          Object.keys(fields).length ? replyKeys.includes(key) : !requestKeys.includes(key),
        ),
      );
      return { ...validate(identity, { value: row, at }), expected: row.expected, reply, at };
    },
  );
  const byId = [...groupBy(rows, ({ id }) => id)];
  return {
    replies: new Map(byId.map(([id, group]) => [id, group.map(({ reply }) => reply)])),
    cases: byId.flatMap(([, [first]]) =>
      first ? [{ value: { id: first.id, category: first.category, expected: first.expected }, at: first.at }] : [],
    ),
  };
}
