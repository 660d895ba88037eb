import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readTrend } from '../../baseline/trend.js';
import { caseLines } from '../../io/json.js';
import { shippedFile } from '../../io/paths.js';
import { writeAtomically } from '../../io/write-atomically.js';
import { readCaseFileWithin } from '../../models/case-file.js';
import type { PageSources } from '../../report/html/details.js';
import { htmlReport, type PageAssets } from '../../report/html/page.js';
import type { ReportContext } from '../../report/summary.js';
import { junitReport } from '../../report/text/junit.js';
import { markdownReport } from '../../report/text/markdown.js';
import { redactor } from '../../run/secrets/redact.js';
import { type Batch, PROVISIONAL_FILE } from '../../schema/provisional.js';
import type { Suite } from '../../schema/suite.js';
import { CONTROL_FILE } from '../../schema/trial.js';
import type { RunReport } from '../conclude/conclude-run.js';
import { addVerdict, emptyResults } from '../conclude/results.js';
import type { Job } from '../job.js';
import { stripControl } from '../plan/control.js';
import { writeBatches } from '../stored/provisional-file.js';
import { outputFiles, removeOutputs } from '../stored/run-folder.js';
import type { Output } from './output.js';

export const readPageAssets = (): PageAssets => ({
  script: readFileSync(shippedFile('report/client.js'), 'utf8'),
  style: readFileSync(shippedFile('report/client.css'), 'utf8'),
});

export function describeSuite(suite: Suite | undefined): PageSources {
  const cases = new Map(suite?.cases.map((item) => [item.id, item]));
  return { findCase: (id) => cases.get(id), readFile: readCaseFileWithin, redact: redactor(suite) };
}

/** results.json goes first, so that nothing that a report does can cost it. */
export function writeRun(out: string, report: RunReport, context?: ReportContext): void {
  const { results, project, journal, resumable, control, references } = report;
  writeAtomically(join(out, outputFiles.results), caseLines(results));
  writeAtomically(join(out, outputFiles.markdown), [markdownReport(results, context)]);
  writeAtomically(join(out, outputFiles.junit), junitReport(results));
  const sources: PageSources = {
    ...describeSuite(project?.suite),
    references,
    readLine: (id, key, mostBytes) => journal?.readLine({ id, trial: Number(key) }, mostBytes),
  };
  const trend = results.baseline && project ? readTrend(project.baselineFile) : [];
  writeAtomically(join(out, outputFiles.html), htmlReport(results, sources, trend, readPageAssets()));
  // The control's own folder may be gone by the time this run is graded again.
  const copy = resolve(out, CONTROL_FILE);
  if (control && resolve(control.path) !== copy) writeAtomically(copy, caseLines(stripControl(control.results)));
  if (report.compared?.length) writeBatches(join(out, PROVISIONAL_FILE), report.compared);
  journal?.writeHead({ finished: !resumable, control: control?.results.run.id });
}

/** `carried` are the provisional entries that a control must hand on however it ends. */
export const runOutput = ({ flags, reportContext }: Job, carried?: Batch[]): Output<RunReport> => ({
  noun: 'run',
  clear() {
    if (flags.out !== undefined) removeOutputs(flags.out);
  },
  unchecked: (finding, startedAt, project) => ({
    results: addVerdict(
      { ...emptyResults(flags, startedAt, project?.suite.name), provisional: carried },
      [finding],
      project,
    ),
    project,
  }),
  write(report) {
    if (flags.out !== undefined) writeRun(flags.out, report, reportContext);
  },
});
