import { asText, isObject, type JsonObject, objectsIn, own } from '../../io/json.js';

// Gemini can stream a call as several parts: one with its name, and then its arguments, a JSON path at a time.

type Key = string | number;

const segment = /\.([^.[\]]+)|\[(\d+)\]|\['([^'\\]*)'\]|\["([^"\\]*)"\]/g;

function parsePath(path: string): Key[] | undefined {
  if (path.replace(segment, '') !== '$' || path.length > 500) return undefined;
  return [...path.matchAll(segment)].map(
    ([, name, index, single, double]) => name ?? single ?? double ?? Number(index),
  );
}

function changed(value: unknown, [key, ...rest]: Key[], change: (old: unknown) => unknown): unknown {
  if (key === undefined) return change(value);
  if (typeof key === 'string') {
    const table = isObject(value) ? value : {};
    return { ...table, [key]: changed(own(table, key), rest, change) };
  }
  const list = Array.isArray(value) ? (value as unknown[]) : [];
  return list.toSpliced(key, 1, changed(list[key], rest, change));
}

/** A call that did not end, or has a path that is not understood, is left with arguments that are not known. */
function joinCall(fragments: JsonObject[]): JsonObject {
  const { id, name } = fragments[0] ?? {};
  const unfinished = { id, name, willContinue: true };
  if (fragments.at(-1)?.willContinue) return unfinished;
  let args: unknown = Object.fromEntries(
    fragments.flatMap((each) => Object.entries(isObject(each.args) ? each.args : {})),
  );
  for (const { jsonPath, stringValue: text, numberValue, boolValue } of fragments.flatMap((each) =>
    objectsIn(each.partialArgs),
  )) {
    const path = parsePath(asText(jsonPath));
    if (!path) return unfinished;
    args = changed(args, path, (old) =>
      typeof text === 'string' ? asText(old) + text : (numberValue ?? boolValue ?? null),
    );
  }
  return { id, name, args };
}

/** Puts one whole call in the place of the parts that it was streamed in. */
export function joinStreamedCalls(parts: JsonObject[]): JsonObject[] {
  const joined: { part: JsonObject; fragments?: JsonObject[] }[] = [];
  let open: JsonObject[] | undefined;
  for (const part of parts) {
    const call = part.functionCall;
    if (!isObject(call)) {
      joined.push({ part });
      continue;
    }
    const fragments = open && !call.name ? open : [];
    if (fragments !== open) joined.push(call.willContinue || call.partialArgs ? { part, fragments } : { part });
    fragments.push(call);
    open = call.willContinue ? fragments : undefined;
  }
  return joined.map(({ part, fragments }) => (fragments ? { ...part, functionCall: joinCall(fragments) } : part));
}
