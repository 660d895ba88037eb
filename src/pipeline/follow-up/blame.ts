import { blameCases } from '../../blame/blame-cases.js';
import { defineWell, type IsWell, listBroken } from '../../blame/broken-cases.js';
import { findUntested, TRIALS_WITHOUT_CHANGES } from '../../blame/untested.js';
import type { Gateway } from '../../gateway/gateway.js';
import { errorMessage } from '../../io/errors.js';
import { pathFrom } from '../../io/paths.js';
import { redactor } from '../../run/secrets/redact.js';
import { entriesById } from '../../schema/baseline.js';
import { type Blame, type CaseResult, countPasses, type Results } from '../../schema/results.js';
import type { RunReport } from '../conclude/conclude-run.js';
import type { Storage } from '../job.js';
import type { AgentRun } from '../open/open-agents.js';
import { findObstacle, followUpWithExperiments, type Inquiry, justAdd } from './experiments.js';
import type { Addendum, FollowUp } from './follow-up.js';
import { placeBlame, touchedInCheckout } from './touched-files.js';

const notes = {
  noGateway: 'Blame needs to see the model’s requests. Add `gateway: true` to the suite.',
  noCase: 'Blame was not tried, as no case outside the holdout fails steadily enough.',
  nothingShown: 'No case is new or fixed, so none shows what this change improves.',
};

/** The answer stands without its line, so a file that cannot be read costs only that. */
async function addPlaces(blame: Blame[], run: AgentRun, { findTouched }: Storage): Promise<Addendum> {
  const { project, applied, options, session } = run;
  const { suite } = project;
  const unplaced = { fields: { blame } };
  if (!applied || session.stopper.cancelled.aborted || !blame.some(({ outcome }) => outcome === 'found'))
    return unplaced;
  const folders = [options.out, options.cache.folder].flatMap((folder) =>
    folder ? `${pathFrom(suite.root, folder)}/` : [],
  );
  const isOutput = (file: string) => [...folders, '.agent-evals/'].some((folder) => file.startsWith(folder));
  try {
    const touched = findTouched ? await findTouched(applied) : touchedInCheckout(suite);
    return touched ? { fields: { blame: await placeBlame(blame, project, touched, isOutput) } } : unplaced;
  } catch (error) {
    const why = redactor(suite)(errorMessage(error));
    return { ...unplaced, notes: [`Blame gives no line, because the changed files could not be read: ${why}`] };
  }
}

function inquireIntoBreaks(run: AgentRun, gateway: Gateway, results: Results, storage: Storage): Inquiry<Blame[]> {
  const entries = entriesById(run.applied?.baseline);
  const cases = new Map(results.cases.map((item) => [item.id, item]));
  const wellFor = (item: CaseResult | undefined): IsWell =>
    item ? defineWell(item, entries.get(item.id)) : () => undefined;
  const broken = listBroken(results, wellFor).map((item) => ({
    ...item,
    listChanges: gateway.changes.hasReference ? () => gateway.changesOf(item.id) : undefined,
  }));
  const hide = (blame: Blame[]) =>
    blame.map(({ reason, ...entry }) => ({ ...entry, reason: redactor(run.project.suite)(gateway.hideKeys(reason)) }));
  return {
    steps: blameCases(broken, findObstacle(run, gateway)),
    wellFor: (id) => wellFor(cases.get(id)),
    conclude: (blame) => (blame.length ? addPlaces(hide(blame), run, storage) : { notes: [notes.noCase] }),
  };
}

function inquireIntoNewCases(run: AgentRun, gateway: Gateway, results: Results): Inquiry<string[]> | undefined {
  const visible = results.cases.filter(({ bank }) => bank !== 'holdout');
  if (!visible.some(({ id }) => gateway.changesOf(id)?.length)) return undefined;
  const added = visible.filter(({ change }) => change === 'new');
  const showsNothing = !results.cases.some(({ change }) => change === 'new' || change === 'fixed');
  const passing = added.filter((item) => countPasses(item) === item.trials.length);
  const candidates = findObstacle(run, gateway) ? [] : passing;
  const warn = ({ id, file, line }: CaseResult) => ({
    rule: 'untested' as const,
    scope: 'case' as const,
    subject: id,
    message: `The new case ${id} passes ${TRIALS_WITHOUT_CHANGES} of ${TRIALS_WITHOUT_CHANGES} trials with the changes to the model’s instructions, tools and settings undone, so it does not test them.`,
    file,
    line,
  });
  return {
    steps: findUntested(candidates.map(({ id }) => ({ id, changes: gateway.changesOf(id) }))),
    wellFor:
      () =>
      ({ status }) =>
        status === 'error' ? undefined : status === 'pass',
    conclude: (untested) => ({
      warnings: added.filter(({ id }) => untested.includes(id)).map(warn),
      notes: showsNothing ? [notes.nothingShown] : [],
    }),
  };
}

/** With `blame`, a red run goes on to find what broke its cases, and a green one whether its new cases test the change. */
export function examineChanges(run: AgentRun, { results }: RunReport, storage: Storage): FollowUp<RunReport>[] {
  const { gateway, options, mode, project } = run;
  if (!options.blame || !mode.compares || project.suite.recorded) return [];
  if (results.verdict === 'fail' || results.verdict === 'tradeoff')
    return gateway
      ? followUpWithExperiments('Blame', run, gateway, () => inquireIntoBreaks(run, gateway, results, storage))
      : [justAdd({ notes: [notes.noGateway] })];
  // With no baseline every case is new, and on the default branch the change is already merged.
  if (results.verdict !== 'pass' || !gateway || !results.baseline || options.control.asControl) return [];
  return followUpWithExperiments('Testing the new cases', run, gateway, () =>
    inquireIntoNewCases(run, gateway, results),
  );
}
