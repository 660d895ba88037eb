import { type Document, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from 'yaml';
import { ConfigError, errorMessage, type Place } from '../io/errors.js';
import { nestingError } from '../io/json-document.js';
import { likelyCause } from '../io/likely-cause.js';
import { limits } from '../io/limits.js';
import { keepsSpelling } from '../io/spelling.js';
import { number } from '../io/text.js';
import type { Located } from '../io/validate.js';

/** YAML reads `007` as 7, the id `1.10` as 1.1 and the phone number +4400 as 4400, which their authors never mean. */
function keepSpelling(document: Document, textKeys: readonly string[]): void {
  const keys = ['id', 'category', 'expected', ...textKeys];
  visit(document, {
    Scalar(key, node, ancestors) {
      const { value, source = '' } = node;
      if (key === 'key' || typeof value !== 'number' || String(value) === source) return;
      const inList = isSeq(ancestors.at(-1));
      const [map, pair] = ancestors.slice(inList ? -3 : -2);
      const place = { key: isPair(pair) && String(pair.key), inList, type: isMap(map) && map.get('type') };
      if (/^(0\d|\+\d{4})/.test(source) || keepsSpelling(source, place, keys)) node.value = source;
    },
  });
}

/** Aliases share their values, so a small file can stand for an endless one. */
function checkExpansion(root: unknown, place: Place): void {
  let values = 0;
  const walk = (value: unknown, depth: number): void => {
    values += typeof value === 'string' ? 1 + value.length / 16 : 1;
    if (values > limits.yamlValues)
      throw new ConfigError(
        `its aliases expand to over ${number(limits.yamlValues)} values, which is the limit.`,
        place,
      );
    if (typeof value !== 'object' || value === null) return;
    if (depth >= limits.nesting) throw nestingError(place);
    for (const item of Object.values(value)) walk(item, depth + 1);
  };
  walk(root, 0);
}

function findOffset(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

export function yamlDocuments(text: string, file: string, textKeys: readonly string[] = []): Located[] {
  const lineCounter = new LineCounter();
  const placeAt = (offset: number) => ({ file, line: lineCounter.linePos(offset).line });
  return parseAllDocuments(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'silent' }).flatMap(
    (document) => {
      const [error] = document.errors;
      if (error?.code === 'RESOURCE_EXHAUSTION') throw nestingError(placeAt(error.pos[0]));
      if (error) {
        const place = placeAt(error.pos[0]);
        throw new ConfigError(
          `this is not valid YAML: ${error.message}.${likelyCause('YAML', text, place.line)}`,
          place,
        );
      }
      const at: Located['at'] = (path = []) => placeAt(findOffset(document, path));
      let value: unknown;
      try {
        keepSpelling(document, textKeys);
        value = document.toJS({ maxAliasCount: limits.yamlAliases });
      } catch (cause) {
        if (cause instanceof RangeError) throw nestingError(at());
        throw new ConfigError(
          `its YAML aliases cannot be used (the limit is ${number(limits.yamlAliases)}): ${errorMessage(cause)}`,
          at(),
        );
      }
      checkExpansion(value, at());
      return value === null ? [] : [{ value, at }];
    },
  );
}
