import { join } from 'node:path';
import { buildHistories } from '../../gate/case-history.js';
import { safetyFindings } from '../../gate/safety-rule.js';
import { errorMessage, shownPath } from '../../io/errors.js';
import { count, listed } from '../../io/text.js';
import { overlay } from '../../provisional/apply.js';
import { countGuarded, findGaps, type Gap } from '../../provisional/gaps.js';
import { allowanceFor, chooseTrials, makeEntries } from '../../provisional/gather.js';
import type { AgentSource } from '../../run/sources/agent-source.js';
import type { Results } from '../../schema/results.js';
import { JOURNAL, type Trial } from '../../schema/trial.js';
import { orderFrom } from '../collect/collect.js';
import type { RunReport } from '../conclude/conclude-run.js';
import type { ProvisionalStore } from '../job.js';
import type { AgentRun } from '../open/open-agents.js';
import type { AppliedProvisional } from '../plan/provisional.js';
import { type Addendum, type FollowUp, followUpOnRun } from './follow-up.js';

const FOLDER = 'provisional';

function safetyWarnings({ selection, project, options }: AgentRun, trials: Trial[]): Addendum['warnings'] {
  const histories = buildHistories({
    cases: selection.cases,
    trials,
    thresholds: project.thresholds,
    sampling: 'fixed',
  });
  const where = shownPath(join(options.out ?? '', FOLDER, JOURNAL));
  return safetyFindings(histories).map(({ rule, scope, subject, message }) => ({
    rule,
    scope,
    subject,
    message: `After the verdict, in the trials for a provisional entry (${where}), ${message}`,
  }));
}

function describeEntries(
  run: AgentRun,
  applied: AppliedProvisional,
  results: Results,
  gaps: Gap[],
  trials: Trial[],
): Addendum {
  const { suite, thresholds } = run.project;
  const { recorded } = applied;
  const { revisions, provisional: carried = [] } = results;
  const entries = makeEntries(gaps, trials, { cases: suite.cases, recorded, thresholds });
  const made = new Set(entries.map(({ entry }) => entry.id));
  const waiting = gaps.filter(({ result, streak }) => !streak && !made.has(result.id)).length;
  const { id, commit } = results.run;
  const batch =
    revisions && entries.length
      ? [{ run: id, madeAt: new Date().toISOString(), commit, carriedAt: commit, revisions, entries }]
      : [];
  const notes = [
    made.size > 0 &&
      `Made provisional entries for ${count(made.size, 'case')} (${listed([...made])}), with ${count(trials.length, 'further trial')}.`,
    !made.size && trials.length > 0 && `${count(trials.length, 'further trial')} gave no provisional entry.`,
    waiting > 0 && `${count(waiting, 'case')} will be tried for a provisional entry in a later run.`,
  ];
  return {
    trials,
    warnings: safetyWarnings(run, trials),
    notes: notes.filter((note) => note !== false),
    fields: { provisional: [...carried, ...batch] },
    guarded: countGuarded(results.cases, overlay(recorded, [...applied.batches, ...batch], suite.cases), thresholds),
  };
}

/** Storing what is carried forward shows that new entries could be stored too. */
async function findObstacle(
  { options }: AgentRun,
  { provisional = [], run }: Results,
  store?: ProvisionalStore,
): Promise<string | undefined> {
  if (options.out === undefined) return 'this run has no `out` folder';
  if (run.uncommitted) return 'they would stand for this commit, and there are edits that are not committed';
  try {
    await store?.keep(provisional);
    return undefined;
  } catch (error) {
    return errorMessage(error).replace(/\.$/, '');
  }
}

/** After a control's verdict, runs the trials that the baseline lacks. A run with an error may not have shown the agent as it is. */
export function gatherEntries(run: AgentRun, { results }: RunReport, store?: ProvisionalStore): FollowUp<RunReport>[] {
  const applied = run.applied?.provisional;
  if (!applied || !results.provisional || results.findings.some(({ level }) => level === 'error')) return [];
  const { suite, thresholds } = run.project;
  const gaps = findGaps(results.cases, applied, thresholds).filter(({ result }) => !applied.reserved.has(result.id));
  if (!gaps.length) return [];
  const allowance = suite.recorded ? 0 : allowanceFor(results.summary.trials);
  let source: AgentSource | undefined;
  return [
    followUpOnRun('Making provisional entries', async (stopped) => {
      if (!source) {
        const obstacle = await findObstacle(run, results, store);
        const message = `No trial was spent on provisional entries, because they could not be stored: ${obstacle ?? ''}.`;
        if (obstacle) return { outcome: { warnings: [{ rule: 'baseline', subject: 'provisional', message }] } };
        source = await run.openFollowUp(FOLDER);
      }
      const more = stopped ? [] : chooseTrials(gaps, source.trials, allowance);
      return more.length
        ? { more: orderFrom(source, more) }
        : { outcome: describeEntries(run, applied, results, gaps, source.trials) };
    }),
  ];
}
