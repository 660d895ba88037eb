import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { caseLines } from '../../io/json.js';
import { shippedFile } from '../../io/paths.js';
import { writeAtomically } from '../../io/write-atomically.js';
import type { PageSources } from '../../report/html/details.js';
import { htmlReport, type PageAssets } from '../../report/html/page.js';
import type { ReportContext } from '../../report/summary.js';
import { junitReport } from '../../report/text/junit.js';
import { markdownReport } from '../../report/text/markdown.js';
import type { TrialStore } from '../../run/journal/journal.js';
import { redactor } from '../../run/secrets/redact.js';
import type { TrendPoint } from '../../schema/baseline.js';
import { COMPARISON_FILE } from '../../schema/comparison.js';
import type { Results } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';

export const outputFiles = { results: 'results.json', markdown: 'report.md', html: 'report.html', junit: 'junit.xml' };

export const readPageAssets = (): PageAssets => ({
  script: readFileSync(shippedFile('report/client.js'), 'utf8'),
  style: readFileSync(shippedFile('report/client.css'), 'utf8'),
});

export function describeSuite(suite: Suite | undefined): PageSources {
  const cases = new Map(suite?.cases.map((item) => [item.id, item]));
  return { findCase: (id) => cases.get(id), redact: redactor(suite) };
}

/** results.json goes first, so that nothing that a report does can cost it. */
export function writeOutputs(
  out: string,
  results: Results,
  extras: {
    context?: ReportContext;
    journal?: TrialStore;
    trend?: TrendPoint[];
    suite?: Suite;
    references?: PageSources['references'];
  },
): void {
  writeAtomically(join(out, outputFiles.results), caseLines(results));
  writeAtomically(join(out, outputFiles.markdown), [markdownReport(results, extras.context)]);
  writeAtomically(join(out, outputFiles.junit), junitReport(results));
  const sources: PageSources = {
    ...describeSuite(extras.suite),
    references: extras.references,
    readLine: (id, key, mostBytes) => extras.journal?.readLine({ id, trial: Number(key) }, mostBytes),
  };
  writeAtomically(join(out, outputFiles.html), htmlReport(results, sources, extras.trend ?? [], readPageAssets()));
}

export function removeOutputs(out: string): void {
  for (const name of [...Object.values(outputFiles), COMPARISON_FILE]) rmSync(join(out, name), { force: true });
}
