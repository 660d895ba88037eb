import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { caseLines } from '../io/json.js';
import { limits } from '../io/limits.js';
import { shippedFile } from '../io/paths.js';
import { writeAtomically } from '../io/write-atomically.js';
import { htmlReport } from '../report/html/page.js';
import type { ReportContext } from '../report/summary.js';
import { junitReport } from '../report/text/junit.js';
import { markdownReport } from '../report/text/markdown.js';
import type { TrialStore } from '../run/journal.js';
import type { TrendPoint } from '../schema/baseline.js';
import { COMPARISON_FILE } from '../schema/comparison.js';
import type { Results } from '../schema/results.js';

export const outputFiles = { results: 'results.json', markdown: 'report.md', html: 'report.html', junit: 'junit.xml' };

/** TrialStore lines up to the stated size: the first failure of each case, then other failures, then passes. */
function* transcripts({ cases }: Results, journal: TrialStore | undefined): Generator<string> {
  let room: number = limits.transcriptBytes;
  const shown = cases
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => Number(b.change === 'broke') - Number(a.change === 'broke'));
  for (const wanted of ['first failure', 'failure', 'pass']) {
    for (const { id, trials } of shown) {
      const first = trials.find(({ status }) => status !== 'pass');
      for (const each of trials) {
        const rank = each === first ? 'first failure' : each.status === 'pass' ? 'pass' : 'failure';
        const line = rank === wanted ? journal?.readLine({ id, trial: each.trial }, room) : undefined;
        if (line === undefined) continue;
        room -= Buffer.byteLength(line);
        yield line;
      }
    }
  }
}

/** results.json goes first, so that nothing that a report does can cost it. */
export function writeOutputs(
  out: string,
  results: Results,
  extras: { context?: ReportContext; journal?: TrialStore; trend?: TrendPoint[] },
): void {
  writeAtomically(join(out, outputFiles.results), caseLines(results));
  writeAtomically(join(out, outputFiles.markdown), [markdownReport(results, extras.context)]);
  writeAtomically(join(out, outputFiles.junit), junitReport(results));
  writeAtomically(
    join(out, outputFiles.html),
    htmlReport(
      results,
      transcripts(results, extras.journal),
      extras.trend ?? [],
      readFileSync(shippedFile('report/client.js'), 'utf8'),
    ),
  );
}

export function removeOutputs(out: string): void {
  for (const name of [...Object.values(outputFiles), COMPARISON_FILE]) rmSync(join(out, name), { force: true });
}
