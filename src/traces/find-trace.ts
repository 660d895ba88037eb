import type { Trace } from '../formats/trace.js';
import { ConfigError, shownPlace } from '../io/errors.js';
import { listed } from '../io/text.js';
import { isTrace, readTraces } from './read-traces.js';

const IDS_LISTED = 8;

/** The trace with this id, or the only one. */
export async function findTrace(files: string[], wanted: string | undefined, preferred?: string): Promise<Trace> {
  const seen: Trace[] = [];
  let problem = '';
  for await (const found of readTraces(files)) {
    if ('problem' in found) problem ||= ` ${shownPlace(found)}: ${found.problem}`;
    else if (wanted === undefined ? found.trace.id === preferred : isTrace(found.trace.id, wanted)) return found.trace;
    else if (seen.length < IDS_LISTED) seen.push(found.trace);
  }
  const [only, other] = seen;
  if (!only) throw new ConfigError(`no trace of an agent could be read.${problem}`);
  if (wanted === undefined && !other) return only;
  throw new ConfigError(
    `${wanted === undefined ? 'there are several traces' : `there is no trace "${wanted}"`}. Choose one with \`--trace ID\`; the first are ${listed(seen.map(({ id }) => id))}.`,
  );
}
