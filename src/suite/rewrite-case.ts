import { readFileSync } from 'node:fs';
import { isMap, parseDocument as parseYaml, visit, type YAMLMap } from 'yaml';
import { ConfigError } from '../io/errors.js';
import { tryExactJson } from '../io/exact-json.js';
import { asText, canonical, isObject, type JsonObject } from '../io/json.js';
import { writeAtomically } from '../io/write-atomically.js';
import type { Case } from '../schema/case.js';

type Change = (row: JsonObject) => JsonObject;
type Rewritten = { text: string; row: JsonObject } | undefined;

function rewriteLine(text: string, { id, line }: Case, change: Change): Rewritten {
  const lines = text.split('\n');
  const old = lines[line - 1] ?? '';
  const before = tryExactJson(old.trim());
  if (!isObject(before) || asText(before.id) !== id) return undefined;
  const row = change(before);
  return {
    row,
    text: lines
      .with(
        line - 1,
        old.replace(old.trim(), () => JSON.stringify(row)),
      )
      .join('\n'),
  };
}

/** Only the keys that change are touched, so comments stay. */
function rewriteYaml(text: string, { id }: Case, change: Change): Rewritten {
  const document = parseYaml(text, { merge: true });
  const found: YAMLMap[] = [];
  visit(document, (_, node) => {
    if (!isMap(node) || !['input', 'prompt', 'turns', 'simulatedUser'].some((key) => node.has(key))) return undefined;
    if (asText(node.get('id')) === id) found.push(node);
    return visit.SKIP;
  });
  const [node] = found;
  if (!node || document.errors.length) return undefined;
  const before = node.toJS(document) as JsonObject;
  const row = change(before);
  for (const [key, value] of Object.entries(row)) {
    if (value === undefined) node.delete(key);
    else if (canonical(value) !== canonical(before[key])) node.set(key, document.createNode(value));
  }
  return { row, text: document.toString({ lineWidth: 0 }) };
}

/** Changes one case in the file that holds it, and gives its new row. */
export function rewriteCase(item: Case, change: Change): JsonObject {
  const rewrite = /\.(jsonl|ndjson)$/i.test(item.file)
    ? rewriteLine
    : /\.ya?ml$/i.test(item.file)
      ? rewriteYaml
      : undefined;
  const rewritten = rewrite?.(readFileSync(item.file, 'utf8'), item, change);
  if (!rewritten)
    throw new ConfigError(
      'only a case that has its own `id` in a JSON Lines or YAML file can be amended. Edit this one by hand.',
      item,
    );
  writeAtomically(item.file, [rewritten.text]);
  return rewritten.row;
}
