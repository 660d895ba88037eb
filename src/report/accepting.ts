import { distinct } from '../io/json.js';
import { shellWord } from '../io/text.js';
import type { Finding, Results } from '../schema/results.js';

/** Where the advice on accepting a change is read. */
export interface AcceptContext {
  pullRequest?: boolean;
  acceptLabel?: string;
  /** The baseline's path, where it is not the default. */
  baseline?: string;
}

/** Past this, nobody would read the command before running it. */
const MAX_COMMAND_LENGTH = 1000;

/** These would not survive in a line of code in Markdown. */
const unquotable = /[`|\p{C}]|\s\s|[^\S ]/u;

/** Gives nothing where a failure is of more than cases that can be named, so that everything must be recorded. */
function listAffected(failures: Finding[], { cases, regressions }: Results): string[] | undefined {
  const recordable = cases.filter(({ bank }) => bank !== 'holdout' && bank !== 'challenge');
  const broken = failures.flatMap(({ scope, subject }) => (scope === 'case' ? [subject] : []));
  // A fall that is spread over many cases shows in only some of them in any one run, so its whole group is affected.
  const onlyBrokenFell = regressions.every(({ id, blamed }) => !blamed || broken.includes(id));
  const named = failures.map(({ rule, scope, subject }) =>
    recordable
      .filter(({ id, category }) => {
        if (scope === 'case') return id === subject;
        if (rule === 'rate' && scope !== 'holdout' && onlyBrokenFell) return broken.includes(id);
        return scope === 'category' && category === subject;
      })
      .map(({ id }) => id),
  );
  const ids = distinct(named.flat());
  const fits = ids.join(' --case ').length <= MAX_COMMAND_LENGTH && !ids.some((id) => unquotable.test(id));
  return fits && named.every((each) => each.length) ? ids : undefined;
}

/** What to do if the change is intended. A new baseline does not help against a floor or a safety check. */
export function acceptingStep(results: Results, context: AcceptContext): string | undefined {
  const failures = results.findings.filter(
    ({ level, rule }) => level === 'fail' && rule !== 'safety' && rule !== 'floor',
  );
  if (!failures.length) return undefined;
  const ids = listAffected(failures, results) ?? [];
  const flag = (name: string, value?: string) => (value ? [`--${name}`, value] : []);
  const words = [
    results.suite.path,
    ...flag('variant', results.run.variant),
    ...flag('baseline', context.baseline),
    ...ids.flatMap((id) => flag('case', id)),
  ];
  const record = `\`npx agent-evals baseline ${words.map(shellWord).join(' ')}\``;
  const start = 'If the change is intended, fix what the cases expect,';
  if (!context.pullRequest) return `${start} then run ${record} and commit the file.`;
  const input = ids.length && !ids.some((id) => id.includes(',')) ? ` and \`cases\` set to \`${ids.join(',')}\`` : '';
  return `${start} commit the result of ${record} to this pull request, and then add the label \`${context.acceptLabel ?? ''}\`. With no local key, a run of the Action on this branch with \`command: baseline\`${input} uploads that file.`;
}
