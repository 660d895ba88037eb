import type { Trace } from '../formats/trace.js';
import { ConfigError, type Place, shownPlace } from '../io/errors.js';
import { canonical } from '../io/json.js';
import { listed } from '../io/text.js';
import { isTrace, readTraces } from './read-traces.js';

const IDS_LISTED = 8;

/** The trace with this id, or the only one. Different traces that share the id are refused, as either may be meant. */
export async function findTrace(files: string[], wanted: string | undefined, preferred?: string): Promise<Trace> {
  const seen: Trace[] = [];
  let match: (Place & { trace: Trace }) | undefined;
  let problem = '';
  for await (const found of readTraces(files)) {
    if ('problem' in found) problem ||= ` ${shownPlace(found)}: ${found.problem}`;
    else if (wanted === undefined ? found.trace.id === preferred : isTrace(found.trace.id, wanted)) {
      match ??= found;
      if (canonical(match.trace) !== canonical(found.trace))
        throw new ConfigError(
          `this trace has the same id as another, at ${shownPlace(match)}. Copy the one that you mean to a file of its own.`,
          found,
        );
    } else if (seen.length < IDS_LISTED) seen.push(found.trace);
  }
  if (match) return match.trace;
  const [only, other] = seen;
  if (!only) throw new ConfigError(`no trace of an agent could be read.${problem}`);
  if (wanted === undefined && !other) return only;
  throw new ConfigError(
    `${wanted === undefined ? 'there are several traces' : `there is no trace "${wanted}"`}. Choose one with \`--trace ID\`; the first are ${listed(seen.map(({ id }) => id))}.`,
  );
}

/** The traces with this id in one file, in its order. */
export async function listTraces(file: string, id: string): Promise<(Place & { trace: Trace })[]> {
  const all = [];
  for await (const found of readTraces([file])) if ('trace' in found && isTrace(found.trace.id, id)) all.push(found);
  return all;
}
