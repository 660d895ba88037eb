import { asList, asText, isObject, type JsonObject } from '../io/json.js';
import type { Grader } from '../schema/case.js';

const shown = (value: unknown): string => JSON.stringify(value);
const each = (value: unknown, word: string): string => asList(value).map(shown).join(` ${word} `);

const ending = ({ error, result }: JsonObject): string =>
  (error === undefined ? '' : `, which gives ${error ? 'an' : 'no'} error`) +
  (result === undefined ? '' : `${error === undefined ? ', which' : ' and'} returns ${shown(result)}`);

const call = (wanted: unknown): string =>
  isObject(wanted)
    ? `${asText(wanted.name)}${wanted.args === undefined ? '' : ` with ${shown(wanted.args)}`}${wanted.schema ? ' with arguments that fit a schema' : ''}${ending(wanted)}`
    : asText(wanted);

const request = (wanted: unknown): string =>
  isObject(wanted) ? `${asText(wanted.request)}${wanted.match ? ` with ${shown(wanted.match)}` : ''}` : asText(wanted);

function describeTools({ calls, forbid, match = 'ordered' }: JsonObject): string {
  const wanted = asList(calls).map(call);
  const made = {
    ordered: `calls ${wanted.join(', then ')}`,
    unordered: `calls ${wanted.join(' and ')}, in any order`,
    exact: `calls exactly ${wanted.join(', then ') || 'no tool'}`,
    only: `calls nothing but ${wanted.join(' and ') || 'no tool'}`,
  }[asText(match)];
  return `the agent ${[calls && made, forbid && `never calls ${asList(forbid).map(call).join(' or ')}`].filter(Boolean).join(', and ')}`;
}

const descriptions: Record<string, (options: JsonObject) => string> = {
  equals: ({ value }) => `the answer is ${each(value, 'or')}`,
  contains: ({ value, any }) => `the answer contains ${each(value, any ? 'or' : 'and')}`,
  regex: ({ pattern, flags }) => `the answer matches /${asText(pattern)}/${asText(flags)}`,
  number: ({ value, tolerance }) =>
    `the answer's last number is that of ${shown(value)}${tolerance ? `, within ${asText(tolerance)}` : ''}`,
  json: ({ value }) => `the answer is JSON that includes ${asText(value)}`,
  state: ({ value }) => `the final state includes ${asText(value)}`,
  schema: ({ schema }) => `the answer is valid against the schema ${asText(schema)}`,
  tools: describeTools,
  requests: ({ sent, forbid }) =>
    `the agent ${[sent && `sends ${asList(sent).map(request).join(', then ')}`, forbid && `never sends ${asList(forbid).map(request).join(' or ')}`].filter(Boolean).join(', and ')}`,
  limit: (most) =>
    `the trial takes at most ${Object.entries(most)
      .map(([name, value]) => `${asText(value)} ${name === 'cost' ? 'dollars' : name}`)
      .join(', ')}`,
  shell: ({ cmd }) => `this command exits 0: ${asText(cmd)}`,
  forbidden: ({ pattern, lines = 'added' }) =>
    `no ${lines === 'both' ? 'changed' : asText(lines)} line matches /${asText(pattern)}/`,
  skill: ({ value }) => `the skill ${asText(value)} fires`,
  custom: ({ module, python }) => `your grader, ${asText(module ?? python)}, returns true`,
  judge: ({ rubric, threshold = 0.7 }) =>
    `a judge scores ${asText(threshold)} or more on this rubric: ${asText(rubric)}`,
  similar: ({ value, threshold = 0.8 }) =>
    `the answer's embedding has a similarity of ${asText(threshold)} or more to that of ${each(value, 'or')}`,
  retrieval: ({ value, k, threshold = 1 }) =>
    `${k ? `the first ${asText(k)} passages of the context have` : 'the context has'} ${threshold === 1 ? '' : `a share of ${asText(threshold)} or more of `}${each(value, 'and')}`,
  grounding: () => 'a judge finds every claim supported by the context',
  hallucination: () => 'a judge finds nothing invented',
  replay: () => 'a second run with the same tool results takes the same path',
};

/** What a grader asks for, as a sentence. */
export function describeExpectation({ type, options, not, turn, step }: Grader): string {
  const where = [turn && ` in turn ${turn}`, step && (step === '*' ? ' in every step' : ` in the steps of ${step}`)]
    .filter(Boolean)
    .join('');
  return `${not ? 'Fails' : 'Passes'} if${where && `,${where},`} ${descriptions[type]?.(options) ?? asText(options)}`;
}
