import { groupBy } from '../io/json.js';
import type { Baseline, BaselineEntry } from '../schema/baseline.js';
import { askedBy, type Case } from '../schema/case.js';
import { format1CaseHash, format1GradersRevision } from './format-1.js';

// Pairs each case with its baseline entry, so that no edit takes a case out of the comparison.

type Pairs = Map<Case, BaselineEntry>;

/** Pairs what is still unpaired, wherever exactly one case and one entry have a key. */
function pairBy(
  pairs: Pairs,
  cases: Case[],
  entries: BaselineEntry[],
  caseKey: (item: Case) => string,
  entryKey: (entry: BaselineEntry) => string,
): void {
  const taken = new Set(pairs.values());
  const free = groupBy(
    entries.filter((entry) => !taken.has(entry)),
    entryKey,
  );
  if (!free.size) return;
  for (const [key, [item, twin]] of groupBy(
    cases.filter((each) => !pairs.has(each)),
    caseKey,
  )) {
    const [entry, other] = free.get(key) ?? [];
    if (item && entry && !twin && !other) pairs.set(item, entry);
  }
}

/** By what the agent is given where that is unambiguous, and otherwise by id. */
export function pairCases(cases: Case[], entries: BaselineEntry[]): Pairs {
  const pairs: Pairs = new Map();
  const current = entries.filter(({ given }) => given);
  const old = entries.filter(({ given }) => !given);
  const idAndHash = ({ id, hash }: { id: string; hash: string }) => `${hash} ${id}`;
  pairBy(pairs, cases, current, idAndHash, idAndHash);
  pairBy(pairs, cases, old, (item) => idAndHash({ id: item.id, hash: format1CaseHash(item) }), idAndHash);
  // Recorded replies may come with no input, and then only their ids tell them apart.
  const withInput = cases.filter((item) => askedBy(item) !== undefined);
  pairBy(
    pairs,
    withInput,
    current,
    ({ hash }) => hash,
    ({ hash }) => hash,
  );
  pairBy(pairs, withInput, old, format1CaseHash, ({ hash }) => hash);
  pairBy(
    pairs,
    withInput,
    current,
    ({ given }) => given,
    ({ given = '' }) => given,
  );
  // Once ids are seen to have moved from one case to another, an id alone would pair a case with its neighbour.
  const ids = new Set(entries.map(({ id }) => id));
  const renumbered = [...pairs].some(([item, entry]) => item.id !== entry.id && ids.has(item.id));
  const byId = ({ id, given }: { id: string; given?: string }) => (renumbered ? `${given ?? ''} ${id}` : id);
  pairBy(pairs, cases, entries, byId, byId);
  return pairs;
}

/** Format 1 has no hash of a custom grader's code in its entries, but has one of all graders together. */
function codeIsUnchanged(
  { revisions, dataset }: Baseline,
  pairs: Pairs,
  cases: Case[],
  format1Dataset: () => string,
): boolean {
  const recorded = [...pairs].flatMap(([item, entry]) =>
    item.graders.filter(({ format1Key }) => Object.values(entry.graders).includes(format1Key)),
  );
  if (!recorded.some(({ type }) => type === 'custom')) return true;
  const all = cases.flatMap(({ graders }) => graders);
  return (
    [recorded, all].some((graders) => format1GradersRevision(graders) === revisions.graders) ||
    format1Dataset() === dataset.sha256
  );
}

/** Gives an entry of format 1 today's hashes, wherever the old ones still match. */
function upgrade(entry: BaselineEntry, item: Case, sameCode: boolean): BaselineEntry {
  const keys = new Map(
    item.graders.filter(({ type }) => sameCode || type !== 'custom').map(({ format1Key, key }) => [format1Key, key]),
  );
  const graders = Object.fromEntries(Object.entries(entry.graders).map(([name, key]) => [name, keys.get(key) ?? key]));
  return {
    ...entry,
    graders,
    ...(entry.hash === format1CaseHash(item) && { hash: item.hash, given: item.given, tags: item.tags }),
  };
}

/** Gives each entry the id of the case that it matches, and sets apart those that match none. */
export function alignBaseline(baseline: Baseline, cases: Case[], format1Dataset: () => string): Baseline {
  const pairs = pairCases(cases, baseline.cases);
  const sameCode = baseline.schemaVersion !== 1 || codeIsUnchanged(baseline, pairs, cases, format1Dataset);
  const taken = new Set(pairs.values());
  return {
    ...baseline,
    cases: [...pairs].map(([item, entry]) => ({
      ...(entry.given ? entry : upgrade(entry, item, sameCode)),
      id: item.id,
    })),
    removed: baseline.cases.filter((entry) => !taken.has(entry)),
  };
}
