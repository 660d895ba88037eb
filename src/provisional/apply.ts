import { pairCases } from '../baseline/align.js';
import { describeCase } from '../baseline/build-entry.js';
import { groupBy, shortHash } from '../io/json.js';
import { type Baseline, BASELINE_FORMAT, type BaselineEntry, entriesById } from '../schema/baseline.js';
import type { Case } from '../schema/case.js';
import type { Batch, ProvisionalEntry } from '../schema/provisional.js';
import { combine } from './combine.js';

/** A recorded baseline with provisional entries laid over it. */
export interface Overlay {
  /** What the gate compares with. */
  baseline?: Baseline;
  /** The ids of the cases whose entry in it is provisional, wholly or in part. */
  provisional: Set<string>;
  /** For each case, the entries that have been paid for, oldest first. Some may have added nothing. */
  made: Map<string, BaselineEntry[]>;
  /** The batches without their retired entries. Each entry has its case's present id, category and marks. */
  batches: Batch[];
  /** The entries in `batches` that match no case. */
  orphans: Set<ProvisionalEntry>;
}

/** Changes when the case is recorded again, even at the same count, and not when any other case is. */
export const stampEntry = (entry: BaselineEntry | undefined, recorded: Baseline | undefined): string | undefined =>
  entry && shortHash([entry.origin?.run ?? recorded?.runs?.[0] ?? '', entry.passed, entry.trials, entry.failed]);

/** A case may have several entries, and pairing is one to one. So first entries are paired first, and then second ones. */
export function findCases(batches: Batch[], cases: Case[]): Map<BaselineEntry, Case> {
  const entries = batches.flatMap((batch) => batch.entries.map(({ entry }) => entry));
  const byId = [...groupBy(entries, ({ id }) => id).values()];
  const found = new Map<BaselineEntry, Case>();
  for (let depth = 0; ; depth++) {
    const layer = byId.flatMap((same) => same[depth] ?? []);
    if (!layer.length) return found;
    for (const [item, entry] of pairCases(cases, layer)) found.set(entry, item);
  }
}

/** With no file, the oldest entries stand for the whole. */
export const emptyBaseline = ({ madeAt, commit, revisions }: Batch): Baseline => ({
  schemaVersion: BASELINE_FORMAT,
  suite: '',
  passRate: 0,
  recordedAt: madeAt,
  commit,
  dataset: { version: null, sha256: '' },
  revisions,
  cases: [],
});

/** `recorded` is aligned with `cases`. The batches are oldest first, and all were made at ancestors of this commit. */
export function overlay(recorded: Baseline | undefined, given: Batch[], cases: Case[]): Overlay {
  const caseOf = findCases(given, cases);
  const inFile = entriesById(recorded);
  const removedInFile = new Map(recorded?.removed?.map((entry) => [entry.id, entry]));
  const held = new Map(inFile);
  const removed = new Map(removedInFile);
  const made = new Map<string, BaselineEntry[]>();
  const orphans = new Set<ProvisionalEntry>();
  const batches: Batch[] = [];
  for (const batch of given) {
    const entries: ProvisionalEntry[] = [];
    for (const stored of batch.entries) {
      const item = caseOf.get(stored.entry);
      const under = item
        ? inFile.get(item.id)
        : stored.over === undefined
          ? undefined
          : removedInFile.get(stored.entry.id);
      if (stored.over !== stampEntry(under, recorded)) continue;
      if (!item) {
        const other = removed.get(stored.entry.id);
        if (!other || stored.entry.passed / stored.entry.trials > other.passed / other.trials)
          removed.set(stored.entry.id, stored.entry);
        orphans.add(stored);
        entries.push(stored);
        continue;
      }
      const entry = { ...stored.entry, id: item.id, origin: { run: batch.run, agent: batch.revisions.agent } };
      held.set(item.id, combine(item, held.get(item.id), entry));
      made.set(item.id, [...(made.get(item.id) ?? []), entry]);
      entries.push({ ...stored, entry: { ...stored.entry, ...describeCase(item) } });
    }
    if (entries.length) batches.push({ ...batch, entries });
  }
  const [oldest] = batches;
  return {
    baseline: oldest
      ? { ...(recorded ?? emptyBaseline(oldest)), cases: [...held.values()], removed: [...removed.values()] }
      : recorded,
    provisional: new Set([...made.keys()].filter((id) => held.get(id) !== inFile.get(id))),
    made,
    batches,
    orphans,
  };
}

const batchKey = ({ run, madeAt }: Batch): string => `${run} ${madeAt}`;

/** For runs that overlapped. What was stored first stays first, so a slow run of an older commit replaces nothing. */
export function mergeBatches(stored: Batch[], ours: Batch[]): Batch[] {
  return [...new Map([...stored, ...ours].map((batch) => [batchKey(batch), batch])).values()];
}

export const isAmong = (batch: Batch, others: Batch[]): boolean =>
  others.some((other) => batchKey(other) === batchKey(batch));
