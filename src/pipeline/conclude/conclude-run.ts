import { join } from 'node:path';
import { recordBaseline } from '../../baseline/record.js';
import { shownPath } from '../../io/errors.js';
import { groupBy } from '../../io/json.js';
import { count, listed } from '../../io/text.js';
import type { PageSources } from '../../report/html/details.js';
import type { TrialStore } from '../../run/journal/journal.js';
import type { Regraded } from '../../run/sources/journal-source.js';
import type { Batch } from '../../schema/provisional.js';
import type { Finding, Results } from '../../schema/results.js';
import { completed, CONTROL_FILE } from '../../schema/trial.js';
import type { RunOutcome } from '../collect/collect.js';
import type { RegradeOutcome } from '../collect/gate-chooser.js';
import type { AgentRun } from '../open/open-agents.js';
import type { OpenRun } from '../open/opening.js';
import type { FoundControl } from '../plan/control.js';
import type { PlannedRun } from '../plan/plan-run.js';
import type { Project } from '../plan/project.js';
import { resumeCommand } from '../plan/resumable.js';
import { errorFinding } from './config-findings.js';
import { listFindings } from './findings.js';
import { reportOnGateway } from './gateway-findings.js';
import { carryForward } from './guards.js';
import { findReferences } from './passing-references.js';
import { addVerdict, type Measured, measureRun } from './results.js';
import { listSeenDifferently } from './seen-differently.js';

/** A run's results, and what else goes into its folder. */
export interface RunReport {
  results: Results;
  project?: Project;
  journal?: TrialStore;
  /** A later run moves a resumable journal aside, and overwrites any other. */
  resumable?: boolean;
  control?: FoundControl['used'];
  references?: PageSources['references'];
  /** The provisional entries that the run was compared with. */
  compared?: Batch[];
}

/** A run that was skipped has been planned, and never opened. */
export type RunOfAgent = PlannedRun & Partial<Pick<AgentRun, 'journal' | 'gateway'>>;

/** The figures and findings of a run of the agent. Those of its gateway are also given apart. */
export function assessRun(
  run: RunOfAgent,
  outcome: RunOutcome,
  startedAt: Date,
): { measured: Measured; findings: Finding[]; ofGateway: Finding[] } {
  const seen = run.gateway && reportOnGateway(run.gateway, run.project.suite, run.selection.cases);
  const ofGateway = seen?.findings ?? [];
  const measured = measureRun(run, outcome, startedAt);
  measured.run.notes.push(...(seen?.notes ?? []));
  const findings = listFindings(run, { ...outcome, findings: [...outcome.findings, ...ofGateway] }, measured);
  return { measured, findings, ofGateway };
}

/** A baseline that cannot be written is a finding, so that the trials that were paid for are still reported. */
function tryToRecord({ project, selection, applied, dataset }: PlannedRun, measured: Measured) {
  try {
    const update = { cases: selection.cases, previous: applied?.baseline, dataset };
    const { note, findings } = recordBaseline(project, update, [measured]);
    return { findings, notes: [note] };
  } catch (error) {
    return { findings: [errorFinding(error, project.suite.root)], notes: [] };
  }
}

const hasPaidWork = ({ cases }: Results): boolean =>
  cases.some(({ trials }) => trials.some((trial) => completed(trial) || trial.output !== undefined));

/** Measures the run, records the baseline if that is the job, and decides the verdict. */
export async function concludeRun(run: RunOfAgent, outcome: RunOutcome, startedAt: Date): Promise<RunReport> {
  const { project, mode, selection, journal, gateway } = run;
  const { measured, findings } = assessRun(run, outcome, startedAt);
  if (mode.writesBaseline && findings.every(({ level }) => level === 'warn')) {
    const recorded = tryToRecord(run, measured);
    findings.push(...recorded.findings);
    measured.run.notes.unshift(...recorded.notes);
  }
  const decided = addVerdict(measured, findings, project, selection.skipped ? 'skipped' : mode.whenClean);
  const control = outcome.control?.used;
  const references = await findReferences(decided, project.suite, { control, gateway });
  const hasError = findings.some(({ level }) => level === 'error');
  const provisional = run.options.control.asControl ? carryForward(run, hasError) : undefined;
  const results = { ...decided, provisional, cacheMisses: listSeenDifferently(decided, references, gateway) };
  const unfinished = !outcome.complete || results.verdict === 'error' || mode.partial;
  const resumable = (unfinished && hasPaidWork(results)) || journal?.hasOthers;
  return { results, project, journal, resumable, control, references, compared: run.applied?.provisional?.batches };
}

const notRedoneFindings = (notRedone: Regraded['notRedone']): Finding[] =>
  [...groupBy(notRedone, ({ reason }) => reason)].map(([reason, cases]) => {
    const ids = cases.map(({ id }) => id);
    const message = `${count(ids.length, 'case')} could not be graded again (${listed(ids, 25)}): ${reason}`;
    return { rule: 'errors', level: 'error', subject: 'regrade', message };
  });

/** What only the agent could add to the stored replies, and the command that asks it. */
function missingTrialFindings({ options, head }: PlannedRun, outcome: RegradeOutcome, out: string): Finding[] {
  const control = outcome.control?.used && join(out, CONTROL_FILE);
  const resume = resumeCommand(out, { command: 'run', suite: options.files.suite, variant: head.variant, control });
  if (head.cutShort) {
    const message = `The run that gave these replies was cut short, so they are only a part of what it planned. To finish it: \`${resume}\`.`;
    return [{ rule: 'interrupted', level: 'error', subject: 'regrade', message }];
  }
  const message = `To confirm what looks worse, the gate needs more trials of the agent: \`${resume}\`.`;
  return outcome.wantsMore ? [{ rule: 'baseline', level: 'warn', subject: 'regrade', message, unproven: true }] : [];
}

export function concludeRegrade(
  run: OpenRun,
  outcome: RegradeOutcome,
  { from, out }: { from: string; out: string },
  startedAt: Date,
): RunReport {
  const { project, journal, session } = run;
  const { regraded } = outcome;
  const asRun = measureRun(run, outcome, startedAt);
  // The agent's calls were paid for by the earlier run. This one has spent only what its judges did.
  const spent = { ...session.budget.measured, modelCalls: undefined, saved: undefined, simulator: undefined };
  const measured = {
    ...asRun,
    summary: { ...asRun.summary, ...spent },
    regraded: { from: shownPath(from), ...regraded },
  };
  const own = [
    ...outcome.findings,
    ...notRedoneFindings(regraded.notRedone),
    ...missingTrialFindings(run, outcome, out),
  ];
  const results = addVerdict(measured, listFindings(run, { ...outcome, findings: own }, measured), project);
  return { results, project, journal, control: outcome.control?.used, compared: run.applied?.provisional?.batches };
}
