import { exitCodes, type Results } from '../../schema/results.js';
import { findInherited, shownChange, sortCases, tally, whatFailed } from '../case-lists.js';
import { markup } from '../escape.js';
import { aboutFacts } from '../facts.js';
import { headline } from '../summary.js';

/**
 * One test for the verdict and one for each case. Other CI systems go red on any failed test, so a case fails here only
 * if it is what makes the run red; one that merely did not pass is skipped, with the reason.
 */
export function* junitReport(results: Results): Generator<string> {
  const { verdict, suite, findings, run } = results;
  const { blamed } = sortCases(results);
  const cases = results.cases.filter(({ hidden }) => !hidden);
  const inherited = findInherited(results);
  const code = exitCodes[verdict];
  const passed = ({ trials }: (typeof cases)[number]) =>
    trials.length > 0 && trials.every(({ status }) => status === 'pass');
  const skipped = cases.filter((item) => !blamed.has(item) && !passed(item)).length;
  const totals = `name="${markup(suite.name)}" tests="${cases.length + 1}" failures="${blamed.size + Number(code === 1)}" errors="${Number(code === 2)}" skipped="${skipped}" time="${run.seconds}"`;
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n<testsuite ${totals}>\n<properties>\n`;
  for (const [label, value] of aboutFacts(results))
    yield `<property name="${markup(label)}" value="${markup(value)}"/>\n`;
  const tag = code === 1 ? 'failure' : 'error';
  const told = `<${tag} message="${markup(headline(results))}">${markup(findings.map(({ message }) => message).join('\n'))}</${tag}>`;
  yield `</properties>\n<testcase classname="agent-evals" name="verdict">${code ? told : ''}</testcase>\n`;
  for (const item of cases) {
    const seconds = item.trials.reduce((total, trial) => total + trial.seconds, 0);
    const why =
      !passed(item) &&
      (item.trials.length
        ? markup(`${shownChange(item, inherited)}, passed ${tally(item)}: ${whatFailed(item)}`)
        : 'not run');
    const kind = blamed.has(item) ? 'failure' : 'skipped';
    // GitLab shows only an element's text, and other systems only its message.
    const body = why ? `<${kind} message="${why}">${why}</${kind}>` : '';
    yield `<testcase classname="${markup(item.category)}" name="${markup(item.id)}" file="${markup(item.file ?? '')}" line="${item.line ?? 1}" time="${seconds.toFixed(3)}">${body}</testcase>\n`;
  }
  yield '</testsuite>\n</testsuites>\n';
}
