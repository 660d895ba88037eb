import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { limits } from '../../io/limits.js';
import { writeAtomically } from '../../io/write-atomically.js';
import { comparisonPage } from '../../report/html/comparison-page.js';
import { readJournal } from '../../run/journal/journal.js';
import type { VariantComparison } from '../../schema/comparison.js';
import type { Suite } from '../../schema/suite.js';
import { readResults } from '../stored/read-results.js';
import { describeSuite, outputFiles, readPageAssets } from './write-outputs.js';

/** The page is made from the variants' own results and journals, which is all that `compare --from` has. */
export async function writeComparisonPage(file: string, comparison: VariantComparison, suite?: Suite): Promise<void> {
  const folders = Object.entries(comparison.folders).filter(([, folder]) =>
    existsSync(join(folder, outputFiles.results)),
  );
  const differing = new Set(comparison.cases.map(({ id }) => id));
  const lines = new Map<string, string>();
  // Memory holds little more than the page can, with the cases that differ first.
  for (const wanted of [true, false]) {
    for (const [name, folder] of folders) {
      let room = limits.transcriptBytes / folders.length;
      for await (const trial of readJournal(folder)) {
        const line = differing.has(trial.id) === wanted ? JSON.stringify(trial) : '';
        if (!line || line.length > room) continue;
        room -= line.length;
        lines.set(`${name}:${trial.trial} ${trial.id}`, line);
      }
    }
  }
  const sides = folders.map(([name, folder]) => ({ name, cases: readResults(folder).cases }));
  const sources = { ...describeSuite(suite), readLine: (id: string, key: string) => lines.get(`${key} ${id}`) };
  writeAtomically(file, comparisonPage(comparison, sides, sources, readPageAssets()));
}
