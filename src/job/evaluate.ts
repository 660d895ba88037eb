import { type OpenAgent, openAgent } from '../agents/open-agent.js';
import { ungated } from '../gate/gate.js';
import { checkoutOf } from '../process/git.js';
import type { Finding, Results } from '../records/results.js';
import { targetOf } from '../records/suite.js';
import { completed } from '../records/trial.js';
import type { Setting } from '../report/story.js';
import type { Journal } from '../run/journal.js';
import { redactor } from '../run/redact.js';
import { execute, type Watcher } from './execute.js';
import { historyOf } from './history.js';
import type { JobOptions } from './options.js';
import { writeOutputs } from './outputs.js';
import { type Comparison, openProject, type Plan, planJob, type Project } from './plan.js';
import { recordBaseline } from './record.js';
import { emptyResults, findingOf, resultsOf } from './results.js';

/** How the command line and the Action differ. */
export interface Host extends Watcher {
  /** The rest of the options. It may throw, and the run then ends as any other bad configuration does. */
  options: () => Partial<JobOptions> | Promise<Partial<JobOptions>>;
  /** Default: the baseline in the checkout. */
  compare?: (project: Project) => Promise<Comparison>;
  setting?: Setting;
  /** Told when the trials are about to start. */
  planned?: (plan: Plan) => void;
}

const unfinished: Finding = {
  rule: 'interrupted',
  level: 'error',
  subject: 'suite',
  message: 'The run was killed before it could finish, or is still going.',
};

function withBaseline(plan: Plan, results: Results): Results {
  if (plan.options.command !== 'baseline' || plan.options.shard || results.verdict !== 'pass') return results;
  const { note, findings } = recordBaseline(plan, [results]);
  return {
    ...results,
    findings: [...results.findings, ...findings],
    run: { ...results.run, notes: [note, ...results.run.notes] },
  };
}

/** A whole `run` or `baseline`. However it ends, even by a kill, `out` holds results that say so. */
export async function evaluate(
  start: Pick<JobOptions, 'command' | 'suite' | 'out'>,
  host: Host,
): Promise<{ results: Results; plan?: Plan }> {
  const startedAt = new Date();
  const { setting } = host;
  // An earlier run's pass must not be left standing for this one.
  writeOutputs(start.out, emptyResults(start, startedAt, [unfinished]), { setting });
  let plan: Plan | undefined;
  let agent: OpenAgent | undefined;
  let journal: Journal | undefined;
  let results: Results | undefined;
  try {
    const options = { ...(await host.options()), ...start };
    const project = openProject(options);
    // A worker starts up while the rest is planned. Other kinds wait, as a change that is skipped needs no key.
    if (targetOf(project.suite.settings.agent)) agent = openAgent(project.suite);
    plan = await planJob(options, project, host.compare);
    const redact = redactor(plan.suite);
    if (plan.skipped) {
      const decision = ungated({ cases: [], trials: [], thresholds: plan.thresholds, supply: 'stopped' });
      results = resultsOf(plan, { decision, findings: [], cutShort: false, reused: 0 }, startedAt, redact);
    } else {
      host.planned?.(plan);
      const ending = await execute(plan, (agent ??= openAgent(plan.suite)), host, redact);
      ({ journal } = ending);
      results = resultsOf(plan, ending, startedAt, redact);
      results = withBaseline(plan, results);
    }
  } catch (error) {
    const finding = host.signal.aborted
      ? { ...unfinished, message: 'The run was cancelled before its first trial.' }
      : findingOf(error, checkoutOf('.').root);
    results ??= emptyResults(start, startedAt, []);
    results = {
      ...results,
      verdict: 'error',
      suite: { name: plan?.suite.name ?? start.suite, path: start.suite },
      findings: [redactor(plan?.suite)(finding), ...results.findings],
    };
  } finally {
    agent?.close();
  }
  writeOutputs(start.out, results, {
    setting,
    journal,
    history: plan?.comparison.baseline && historyOf(plan.baselineFile),
  });
  const paidFor = results.cases.some(({ trials }) =>
    trials.some((trial) => completed(trial) || trial.output !== undefined),
  );
  journal?.mark(!paidFor || (results.run.complete && results.verdict !== 'error' && !results.run.shard));
  journal?.close();
  return { results, plan };
}
