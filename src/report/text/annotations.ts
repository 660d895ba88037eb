import { distinct, groupBy } from '../../io/json.js';
import { clip, listed } from '../../io/text.js';
import type { Annotation, Results } from '../../schema/results.js';
import { describeBlame, quoteChange } from '../blame-notes.js';
import { baselineTally, reproduce, sortCases, tally, whatFailed } from '../case-lists.js';
import { printable } from '../escape.js';

/** A note on the line of each failing case, and of each fault in the configuration, the gravest first. */
export function buildAnnotations(results: Results): Annotation[] {
  const { regressions, blamed } = sortCases(results);
  const byCase = groupBy(
    results.findings.filter(({ scope }) => scope === 'case'),
    ({ subject }) => subject,
  );
  const faults = results.findings
    .filter(({ scope }) => scope !== 'case')
    .map(({ file, line, level, rule, message }) => ({ file, line, failure: level !== 'warn', title: rule, message }));
  const cases = regressions.map((item) => ({
    file: item.file,
    line: item.line,
    failure: blamed.has(item),
    title: `${clip(item.id, 150)}: passed ${tally(item)} (baseline: ${baselineTally(item)})`,
    message: [
      whatFailed(item),
      ...(byCase.get(item.id) ?? []).map(({ message }) => message),
      `Reproduce: ${reproduce(results, [item])}`,
    ].join('\n'),
  }));
  return [...faults, ...cases].flatMap(({ file, line = 1, failure, title, message }) =>
    file && !file.startsWith('../')
      ? [
          {
            file,
            line: Math.max(1, line),
            level: failure ? 'failure' : 'warning',
            title: printable(title),
            message: clip(printable(message), 3000),
          },
        ]
      : [],
  );
}

/** A note on each line that blame has named. They come after the verdict, and are added to its check run. */
export function blameAnnotations({ blame = [] }: Results): Annotation[] {
  const named = blame
    .filter(({ outcome }) => outcome === 'found')
    .flatMap((entry) =>
      entry.changes.flatMap(({ file, line, ...change }) => (file && line ? { entry, change, file, line } : [])),
    );
  return [...groupBy(named, ({ file, line }) => `${line} ${file}`).values()].flatMap((some) => {
    const [first] = some;
    if (!first) return [];
    const entries = distinct(some.map(({ entry }) => entry));
    const title = `This change broke ${listed(
      entries.map((entry) => clip(entry.case, 60)),
      3,
    )}`;
    const message = [...entries.map((entry) => describeBlame([entry], first)), quoteChange(first.change)].join('\n');
    const { file, line } = first;
    return { file, line, level: 'failure', title: printable(title), message: clip(printable(message), 3000) };
  });
}
