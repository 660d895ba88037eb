import { describeCase } from '../baseline/build-entry.js';
import { gatedEntries, meanPassRate } from '../baseline/recording-warnings.js';
import { type Baseline, BASELINE_FORMAT, entriesById } from '../schema/baseline.js';
import type { Case } from '../schema/case.js';
import type { Batch } from '../schema/provisional.js';
import { overlay } from './apply.js';

/** The baseline with the provisional entries of the chosen cases recorded in it, which retires them. */
export function adoptEntries(
  recorded: Baseline | undefined,
  batches: Batch[],
  {
    suite,
    cases,
    chosen,
    dataset,
  }: { suite: string; cases: Case[]; chosen: Set<string>; dataset: Baseline['dataset'] },
): { baseline: Baseline; adopted: string[] } | undefined {
  const { baseline, provisional, made } = overlay(recorded, batches, cases);
  const adopted = new Set([...provisional].filter((id) => chosen.has(id)));
  if (!baseline || !adopted.size) return undefined;
  const inFile = entriesById(recorded);
  const laid = entriesById(baseline);
  const entries = cases.flatMap((item) => {
    const entry = (adopted.has(item.id) ? laid : inFile).get(item.id);
    if (!entry || item.excluded) return [];
    const origin = adopted.has(item.id) ? made.get(item.id)?.at(-1)?.origin : entry.origin;
    return [{ ...entry, ...describeCase(item), origin }];
  });
  const gated = gatedEntries(entries);
  return {
    baseline: {
      ...baseline,
      schemaVersion: BASELINE_FORMAT,
      suite,
      passRate: Number(meanPassRate(gated.length ? gated : entries).toFixed(4)),
      dataset: recorded?.dataset ?? { version: dataset.version, sha256: dataset.sha256 },
      cases: entries,
      removed: undefined,
    },
    adopted: [...adopted],
  };
}
