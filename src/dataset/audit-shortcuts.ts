import { statSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { generatedFolders } from '../io/fingerprint.js';
import { asText, groupBy, isObject, objectsIn } from '../io/json.js';
import { clip, number } from '../io/text.js';
import { type Case, WITHHELD } from '../schema/case.js';
import { type AuditFinding, warning } from './audit-finding.js';
import { askedIn, splitWords } from './words.js';

const MAX_DISTINCT_LABELS = 10;
const MIN_CASES_PER_SIDE = 5;
/** A shortcut makes at most this share of the mistakes of always guessing the commoner side. */
const MISTAKES = 0.2;

interface Example {
  item: Case;
  label: string;
  length: number;
  /** Each in the words of a finding. */
  features: Set<string>;
}

function wordsIn(value: unknown, where: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => wordsIn(item, where));
  if (isObject(value))
    return Object.entries(value).flatMap(([key, item]) => [
      `the key "${clip(key, 40)}" in \`${where}\``,
      ...wordsIn(item, `${where}.${clip(key, 40)}`),
    ]);
  return splitWords(asText(value)).map((word) => `the word "${word}" in \`${where}\``);
}

/** All that the agent is given besides the input's text. `listFiles` gives the names in a fixture. */
const otherFeatures = (
  { id, category, input, environment, setup, fixture }: Case,
  listFiles: (from: string) => string[],
): string[] => [
  ...wordsIn(isObject(input) ? input : objectsIn(input).filter(({ role }) => role === 'system'), 'input'),
  ...wordsIn(environment, 'environment'),
  ...fixture
    .flatMap(([place, from]) => [place, ...listFiles(from)])
    .flatMap(splitWords)
    .map((word) => `the word "${word}" in the name of a file in the workspace`),
  ...wordsIn(setup, 'setup'),
  `the category ${category}, which the agent is told,`,
  ...splitWords(id.replace(/\d+/g, ' ')).map((word) => `the word "${word}" in the id, which the agent is told,`),
];

function labelOf({ expected, graders }: Case): string {
  const skill = graders.find(({ type }) => type === 'skill');
  return expected === undefined && skill
    ? `${skill.not ? 'not ' : ''}${asText(skill.options.value)}`
    : asText(expected);
}

/** The simplest rule that tells the label from the rest, with the number of cases that it gets wrong. */
function bestRule(examples: Example[], label: string, positives: number): [rule: string, mistakes: number] {
  let best: [string, number] = ['', Infinity];
  const consider = (rule: string, hits: number, misses: number) => {
    const wrong = positives - hits + misses;
    const mistakes = Math.min(wrong, examples.length - wrong);
    // Of equal rules, the one about the input's own words is the easiest to act on.
    if (mistakes < best[1] || (mistakes === best[1] && rule.endsWith('"') && !best[0].endsWith('"')))
      best = [rule, mistakes];
  };
  const counts = new Map<string, [hits: number, misses: number]>();
  for (const example of examples) {
    for (const word of example.features) {
      const [hits, misses] = counts.get(word) ?? [0, 0];
      counts.set(word, example.label === label ? [hits + 1, misses] : [hits, misses + 1]);
    }
  }
  for (const [word, [hits, misses]] of counts) consider(word, hits, misses);
  let hits = 0;
  for (const [index, example] of examples.entries()) {
    hits += Number(example.label === label);
    if (example.length !== examples[index + 1]?.length)
      consider(`input length (over ${number(example.length)} characters or not)`, hits, index + 1 - hits);
  }
  return best;
}

/** Labels that an agent could get right without understanding the input. */
export function shortcutWarnings(cases: Case[]): AuditFinding[] {
  const byLabel = groupBy(cases.filter(labelOf), labelOf);
  if (byLabel.size > MAX_DISTINCT_LABELS) return [];
  const files = new Map<string, string[]>();
  const listFiles = (from: string) => {
    if (!files.has(from))
      files.set(
        from,
        statSync(from, { throwIfNoEntry: false })?.isDirectory()
          ? globSync('**', { cwd: from, dot: true, ignore: generatedFolders })
          : [],
      );
    return files.get(from) ?? [];
  };
  const examples = [...byLabel]
    .flatMap(([label, items]) =>
      items.map((item) => {
        const text = askedIn(item).join(' ');
        const features = new Set([
          ...splitWords(text).map((word) => `the word "${word}"`),
          ...otherFeatures(item, listFiles),
        ]);
        return { item, label, length: text.length, features };
      }),
    )
    .sort((a, b) => a.length - b.length);
  // Of two labels, what predicts one predicts the other.
  return [...byLabel].slice(0, byLabel.size === 2 ? 1 : undefined).flatMap(([label, items]) => {
    const smaller = Math.min(items.length, examples.length - items.length);
    const [rule, mistakes] = bestRule(examples, label, items.length);
    if (!items[0] || smaller < MIN_CASES_PER_SIDE || mistakes >= MISTAKES * smaller) return [];
    const visible = examples.filter(({ item }) => item.bank !== 'holdout');
    const onlyInHoldout =
      !visible.some((example) => example.label === label) ||
      (examples.some(({ features }) => features.has(rule)) && !visible.some(({ features }) => features.has(rule)));
    if (onlyInHoldout)
      return warning(
        'shortcut',
        items[0],
        `one feature alone predicts the label of ${items[0].id}. It is ${WITHHELD}.`,
      );
    return warning(
      'shortcut',
      items[0],
      `${rule} alone predicts the label "${clip(label, 40)}" in ${number(examples.length - mistakes)} of ${number(examples.length)} cases. Add cases that break the pattern.`,
    );
  });
}
