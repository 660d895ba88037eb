import { join } from 'node:path';
import { caseLines } from '../records/json.js';
import { limits } from '../records/limits.js';
import type { Results } from '../records/results.js';
import type { TrendPoint } from '../report/html-charts.js';
import { htmlReport } from '../report/html.js';
import { junitReport } from '../report/junit.js';
import { markdownReport } from '../report/markdown.js';
import type { Setting } from '../report/story.js';
import type { Journal } from '../run/journal.js';
import { writeWhole } from '../run/write-whole.js';

export const outputFiles = { results: 'results.json', markdown: 'report.md', html: 'report.html', junit: 'junit.xml' };

/** Journal lines up to the stated size: the first failure of each case, then other failures, then passes. */
function* transcripts({ cases }: Results, journal: Journal | undefined): Generator<string> {
  let room: number = limits.transcriptBytes;
  const shown = cases
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => Number(b.change === 'broke') - Number(a.change === 'broke'));
  for (const wanted of [0, 1, 2]) {
    for (const { id, trials } of shown) {
      const first = trials.find(({ status }) => status !== 'pass');
      for (const each of trials) {
        const rank = each === first ? 0 : each.status === 'pass' ? 2 : 1;
        const line = rank === wanted ? journal?.lineOf({ id, trial: each.trial }, room) : undefined;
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
  extras: { setting?: Setting; journal?: Journal; history?: TrendPoint[] },
): void {
  writeWhole(join(out, outputFiles.results), caseLines(results));
  writeWhole(join(out, outputFiles.markdown), [markdownReport(results, extras.setting)]);
  writeWhole(join(out, outputFiles.junit), junitReport(results));
  writeWhole(
    join(out, outputFiles.html),
    htmlReport(results, transcripts(results, extras.journal), extras.history ?? []),
  );
}
