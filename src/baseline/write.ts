import { byText, caseLines, type JsonObject } from '../io/json.js';
import { writeAtomically } from '../io/write-atomically.js';
import {
  type Baseline,
  type BaselineEntry,
  entryKeys,
  type Means,
  type Metric,
  smallestUsage,
} from '../schema/baseline.js';

function formatMeans(means: Means | undefined, metric: Metric): unknown {
  if (!means) return undefined;
  const mean = Number(means[0].toPrecision(4));
  const geometricMean = Number(Math.exp(means[1]).toPrecision(4));
  return Math.abs(geometricMean / Math.max(mean, smallestUsage[metric]) - 1) < 0.002 ? mean : { mean, geometricMean };
}

/** The keys always come in this order, so that an entry that has not changed keeps its line. */
const formatEntry = (entry: BaselineEntry): JsonObject => ({
  ...Object.fromEntries(entryKeys.map((key) => [key, entry[key]])),
  tokens: formatMeans(entry.tokens, 'tokens'),
  cost: formatMeans(entry.cost, 'cost'),
  listCost: formatMeans(entry.listCost, 'cost'),
  seconds: formatMeans(entry.seconds, 'seconds'),
});

/** One line for each case, sorted by id. */
export function writeBaseline(file: string, { cases, ...head }: Baseline): void {
  writeAtomically(file, caseLines({ ...head, cases: cases.toSorted((a, b) => byText(a.id, b.id)).map(formatEntry) }));
}
