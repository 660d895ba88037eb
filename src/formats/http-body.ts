import { CallError } from '../io/errors.js';
import { tryExactJson } from '../io/exact-json.js';
import { parseEvents } from './event-stream.js';
import { classify } from './failure.js';
import { STREAM } from './markers.js';

export interface HttpResponse {
  status: number;
  headers: Record<string, string | undefined>;
  body: string;
}

/** What an agent's HTTP response holds: text, JSON or a stream of events. A failure is a `CallError`. */
export function readHttpBody({ status, headers, body }: HttpResponse): unknown {
  if (status < 200 || status > 299)
    throw classify({ message: `the agent answered ${status}: ${body}`, status, body, headers });
  const type = headers['content-type'] ?? '';
  if (type.includes('text/event-stream')) return { [STREAM]: parseEvents(body) };
  const value = tryExactJson(body);
  if (/ndjson|jsonl/.test(type)) {
    const lines = body.split('\n').filter((line) => line.trim());
    // One line may be a whole reply.
    if (lines.length !== 1) return { [STREAM]: lines.map((line) => tryExactJson(line) ?? line) };
  }
  if (!type.includes('json')) return typeof value === 'object' ? value : body;
  if (value !== undefined) return value;
  throw new CallError('unusable', `the response is labelled as JSON and is not. It reads: ${JSON.stringify(body)}`);
}
