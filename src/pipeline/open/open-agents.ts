import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { openAgent } from '../../agents/open-agent.js';
import { recordRevealed } from '../../dataset/revealed.js';
import type { Gateway } from '../../gateway/gateway.js';
import type { Rewriter } from '../../gateway/steps/rewrite.js';
import { checkGraders } from '../../graders/check-graders.js';
import { requireKey } from '../../models/keys.js';
import { canRegrade, isCurrent, stampGrading } from '../../run/grade/regrade.js';
import { Journal, readHead, storeInMemory, type TrialStore } from '../../run/journal/journal.js';
import { carryOver } from '../../run/journal/resume.js';
import { withheld } from '../../run/journal/stored-trial.js';
import type { Session } from '../../run/session/session.js';
import { AgentSource } from '../../run/sources/agent-source.js';
import { findCasesWithNoTools } from '../../run/sources/run-evidence.js';
import { requireSimulatorModel } from '../../run/user/simulated-user.js';
import type { PlannedCase } from '../../schema/case.js';
import { JOURNAL_HEAD } from '../../schema/trial.js';
import type { Storage } from '../job.js';
import { isHidden } from '../plan/options.js';
import type { PlannedRun } from '../plan/plan-run.js';
import { openGateway, routeThrough } from './open-gateway.js';
import { type Opening, type OpenRun, startSession } from './opening.js';

export interface AgentRun extends OpenRun<AgentSource> {
  gateway?: Gateway;
  /** The same agent, with a journal in the subfolder `name`. So no gate sees its trials, even on `--resume` or `regrade`. */
  openFollowUp: (name: string) => Promise<AgentSource>;
  /** The same agent, with its model asked otherwise. No journal is written, so nothing can resume or pool its trials. */
  openExperiment: (experiment: Rewriter[]) => AgentSource;
}

/** Finds all that can be found wrong without a paid call. */
async function checkBeforePaying(
  { project, selection }: PlannedRun,
  session: Session,
  gateway?: Gateway,
): Promise<void> {
  const { suite } = project;
  const { cases } = selection;
  const needsKeys = !gateway?.cacheOnly;
  const graders = cases.flatMap((item) => item.graders);
  await checkGraders(graders, suite, session.createContext(), needsKeys);
  const simulator = !suite.recorded && cases.some(({ simulatedUser }) => simulatedUser) && requireSimulatorModel(suite);
  if (simulator && needsKeys) requireKey(simulator, 'the simulated user', suite.source.at(['simulatedUser']));
}

/** Starts the run's journal, with the trials of the runs that are being resumed. */
async function openJournal(run: PlannedRun, cases: PlannedCase[], { keep }: Opening): Promise<TrialStore> {
  const { project, options, mode, head } = run;
  if (options.out === undefined) return storeInMemory();
  const journal = keep(new Journal(options.out, head));
  const all = new Map(project.suite.cases.map((item) => [item.id, item]));
  const selected = new Map(cases.map((item) => [item.id, item]));
  await carryOver(options.resume.folders, journal, (trial) => {
    const item = selected.get(trial.id);
    const known = item ?? all.get(trial.id);
    // A trial that does not say how it was graded comes from a journal whose whole dataset was found to be the same.
    const stamped = trial.graders || !known ? trial : { ...trial, ...stampGrading(known) };
    const record = known && isHidden(known, options) ? withheld(stamped) : stamped;
    const current = item !== undefined && isCurrent(record, item);
    // A baseline holds planned trials only: extra ones were run because of how the first went.
    const wanted = item !== undefined && (!mode.forBaseline || (trial.planned && trial.trial <= item.planned));
    return {
      record,
      current,
      use: wanted && (current || canRegrade(record, item)),
      planned: trial.trial <= (item?.planned ?? 0),
    };
  });
  journal.begin();
  return journal;
}

/** The run, as if it were kept in a subfolder. A subfolder that an earlier run left behind is not resumed. */
function inSubfolder(run: PlannedRun, name: string): PlannedRun {
  const { options, head } = run;
  const out = options.out === undefined ? undefined : join(options.out, name);
  const folders = options.resume.folders
    .map((folder) => join(folder, name))
    .filter((folder) => existsSync(join(folder, JOURNAL_HEAD)) && readHead(folder).id === head.id);
  if (out !== undefined) mkdirSync(out, { recursive: true });
  return { ...run, options: { ...options, out, resume: { ...options.resume, folders } } };
}

/**
 * Opens runs whose replies come from the agent. `makeRoom` moves earlier trials out of their folders. It is called only
 * once every run has passed its checks, so that a missing key leaves those trials where they are.
 */
export async function openAgents<Run extends PlannedRun>(
  runs: [Run, ...Run[]],
  opening: Opening,
  { restoreCalls }: Storage,
  makeRoom: () => void,
): Promise<(Run & AgentRun)[]> {
  const { keep } = opening;
  // The first run's limits hold for all.
  const session = startSession(runs[0], opening);
  if (runs.some(({ project, options }) => project.suite.settings.gateway && options.cache.mode !== 'off'))
    await restoreCalls?.();
  const checked = [];
  for (const run of runs) {
    const { suite } = run.project;
    opening.watcher.starting?.(run.selection.cases.length);
    const gateway = keep(await openGateway(run, session.budget));
    const agent = keep(openAgent(suite, routeThrough(gateway)));
    await checkBeforePaying(run, session, gateway);
    checked.push({ run, agent, gateway });
  }
  makeRoom();
  const open = [];
  for (const { run, agent, gateway } of checked) {
    const { project, options, selection, mode } = run;
    if (options.revealHoldout && options.out !== undefined) recordRevealed(project.suite, selection.cases);
    const cases = selection.cases.map((item) => ({ ...item, planned: Math.max(item.planned, mode.plannedUpTo) }));
    const journal = await openJournal(run, cases, opening);
    const hidden = new Set(cases.filter((item) => isHidden(item, options)).map(({ id }) => id));
    const withNoTools = findCasesWithNoTools(run.applied?.baseline, cases);
    const settings = { suite: project.suite, agent, session, gateway, cases, hidden, withNoTools };
    const source = new AgentSource({ ...settings, journal });
    const openFollowUp = async (name: string) =>
      new AgentSource({
        ...settings,
        journal: await openJournal(inSubfolder(run, name), cases, opening),
        proven: true,
      });
    const openExperiment = (experiment: Rewriter[]) =>
      new AgentSource({ ...settings, journal: storeInMemory(), proven: true, witnesses: source.trials, experiment });
    open.push({ ...run, session, journal, source, gateway, openFollowUp, openExperiment });
  }
  return open;
}
