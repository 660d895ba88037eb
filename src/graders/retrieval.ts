import * as z from 'zod';
import { findUnread } from '../formats/unread.js';
import { decoded } from '../io/exact-json.js';
import { asList, asText, distinct, isObject } from '../io/json.js';
import { clip, count, escapePattern, listed } from '../io/text.js';
import { strict } from '../io/validate.js';
import { anyValue, defineGrader, quoted, requireReported } from './grader.js';

const idKeys = /^(_?id_?|(doc|document|chunk|node)_?id|source|url|uri)$/i;
const textKeys = /^(text|content|page_?content)$/i;
/** LangChain and LlamaIndex keep a passage's id or text one level down. */
const innerKeys = ['metadata', 'node', 'document'];

const tidy = (value: unknown): string => asText(value).normalize().replace(/\s+/g, ' ').trim();
const isScalar = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';
const looksLikeId = (text: string): boolean => /^[!-~]+$/.test(text);

function readPassage(written: unknown): { ids: string[]; texts: string[] } {
  if (isScalar(written)) return { ids: [tidy(written)].filter(looksLikeId), texts: [tidy(written)] };
  // A search with scores gives pairs.
  if (Array.isArray(written) && written.length === 2 && typeof written[1] === 'number') return readPassage(written[0]);
  if (!isObject(written)) return { ids: [], texts: [] };
  const under = (keys: RegExp) =>
    Object.entries(written).flatMap(([key, value]) => (keys.test(key) && isScalar(value) ? tidy(value) : []));
  const inner = innerKeys.map((key) => readPassage(written[key]));
  return {
    ids: [...under(idKeys), ...inner.flatMap(({ ids }) => ids)],
    texts: [...under(textKeys), ...inner.flatMap(({ texts }) => texts)],
  };
}

const asWholeWords = (text: string): RegExp =>
  new RegExp(`${/^\w/.test(text) ? '(?<![\\w-])' : ''}${escapePattern(text)}${/\w$/.test(text) ? '(?![\\w-])' : ''}`);

/** A passage that only mentions an id is not that document, so one word must be the whole of an id or of a text. */
function isFound(wanted: string, passage: unknown): boolean {
  const { ids, texts } = readPassage(passage);
  if (ids.includes(wanted) || texts.includes(wanted)) return true;
  return !looksLikeId(wanted) && texts.some((text) => asWholeWords(wanted).test(text));
}

/** A ban holds only if each passage is known to be another. */
function requireAbsent(wanted: string, passage: unknown, index: number): void {
  const { ids, texts } = readPassage(passage);
  const kind = looksLikeId(wanted) ? 'id' : 'text';
  const problem =
    findUnread(passage) || !(kind === 'id' ? ids : texts).length
      ? `has no \`${kind}\` that could be read`
      : asWholeWords(wanted).test(tidy(passage)) && 'mentions it, but not as its `id` or `text`';
  if (problem)
    throw new Error(
      `whether ${quoted(wanted)} was retrieved cannot be told, because passage ${index + 1} ${problem}. Return each as \`{ id, text }\`.`,
    );
}

/** From a CSV cell, a list comes as text. */
function listWanted(value: unknown): unknown[] {
  const list = typeof value === 'string' && value.startsWith('[') ? decoded(value) : value;
  return asList(list ?? value);
}

export const retrieval = defineGrader({
  options: strict({
    value: anyValue.refine(
      (value) => listWanted(value).length > 0 && listWanted(value).every((item) => isScalar(item) && tidy(item)),
      'must be the id or the text of a passage, or a list of these',
    ),
    k: z.int().positive().optional().describe('How many of the first passages count. Default: all.'),
    threshold: z.number().gt(0).max(1).optional().describe('The share that must be found. Default: 1.'),
  }),
  defaultsToExpected: true,
  defaults: { threshold: 1 },
  grade({ value, k, threshold = 1 }, { reply }, _context, { not }) {
    const passages = requireReported(reply.context, 'context').slice(0, k);
    const wanted = distinct(listWanted(value).map(tidy));
    const missing = wanted.filter((each) => !passages.some((passage) => isFound(each, passage)));
    const score = (wanted.length - missing.length) / wanted.length;
    const among = `among the ${passages.length === k ? 'first ' : ''}${count(passages.length, 'passage')}`;
    if (score >= threshold) {
      const found = wanted.filter((each) => !missing.includes(each));
      return { pass: true, score, reason: `found ${listed(found.map(quoted))} ${among}` };
    }
    if (not)
      for (const each of missing)
        for (const [index, passage] of passages.entries()) requireAbsent(each, passage, index);
    const seen = passages.map((passage) => quoted(clip(readPassage(passage).ids[0] ?? tidy(passage), 40)));
    return {
      pass: false,
      score,
      reason: `did not find ${listed(missing.map(quoted))} ${among}${seen.length ? `: ${listed(seen)}` : ''}`,
    };
  },
});
