import { join, resolve } from 'node:path';
import { ConfigError } from '../../io/errors.js';
import { caseLines, distinct } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { writeAtomically } from '../../io/write-atomically.js';
import { comparisonPage } from '../../report/html/comparison-page.js';
import { comparisonMarkdown } from '../../report/text/comparison.js';
import { readJournal } from '../../run/journal/journal.js';
import { COMPARISON_FILE, type VariantComparison } from '../../schema/comparison.js';
import type { Results } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import { type ComparisonReport, emptyComparison } from '../conclude/conclude-comparison.js';
import { openSuite } from '../plan/open-suite.js';
import { folderOf, hasResults, outputFiles, readResults, removeOutputs } from '../stored/run-folder.js';
import type { Output } from './output.js';
import { describeSuite, readPageAssets, writeRun } from './write-run.js';

/** Finished runs keep only the start of each input. A suite has the rest, for the cases that have not changed since. */
function findSuiteOf(runs: Results[], given: string): Suite | undefined {
  const describe = ({ id, hash }: { id: string; hash: string }) => `${hash} ${id}`;
  const ran = new Set(runs.at(-1)?.cases.map(describe));
  for (const path of distinct([given, ...runs.map(({ suite }) => suite.path)])) {
    try {
      const suite = openSuite(path);
      const cases = suite.cases.filter((item) => ran.has(describe(item)));
      if (cases.length) return { ...suite, cases };
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
    }
  }
  return undefined;
}

/** The page is made from the variants' own results and journals, which is all that `compare --from` has. */
async function writeComparisonPage(file: string, comparison: VariantComparison, suite?: Suite): Promise<void> {
  const folders = Object.entries(comparison.folders).filter(([, folder]) => hasResults(folder));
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
  const sides = folders.map(([name, folder]) => ({ name, ...readResults(folder) }));
  const sources = {
    ...describeSuite(suite ?? findSuiteOf(sides, comparison.suite.path)),
    readLine: (id: string, key: string) => lines.get(`${key} ${id}`),
  };
  writeAtomically(file, comparisonPage(comparison, sides, sources, readPageAssets()));
}

/** `from` are the finished runs that are compared. Their results must stay, even if one of them is in `out`. */
export const comparisonOutput = (
  { suite: path, out }: { suite: string; out: string },
  from: string[] = [],
): Output<ComparisonReport> => ({
  noun: 'comparison',
  clear() {
    if (!from.some((run) => folderOf(run) === resolve(out))) removeOutputs(out);
  },
  unchecked: (finding) => emptyComparison(path, finding),
  async write({ comparison, suite, variants }) {
    for (const { folder, report } of variants) writeRun(folder, report);
    writeAtomically(join(out, COMPARISON_FILE), caseLines(comparison));
    writeAtomically(join(out, outputFiles.markdown), [comparisonMarkdown(comparison)]);
    await writeComparisonPage(join(out, outputFiles.html), comparison, suite);
  },
});
