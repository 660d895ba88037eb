import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { format1CaseHash } from '../../baseline/format-1.js';
import { describeDataset } from '../../dataset/manifest.js';
import type { GateInput } from '../../gate/case-history.js';
import { type Decision, gate } from '../../gate/gate.js';
import { checkGraders } from '../../graders/check-graders.js';
import { ConfigError, shownPath } from '../../io/errors.js';
import { groupBy } from '../../io/json.js';
import { count, listed, shellWord } from '../../io/text.js';
import { Journal, readHead } from '../../run/journal/journal.js';
import { readPaidGrades, regradeJournal } from '../../run/sources/journal-source.js';
import { isCurrent } from '../../run/grade/regrade.js';
import { carryOver } from '../../run/journal/resume.js';
import { openSession } from '../../run/session/session.js';
import { withheld } from '../../run/journal/stored-trial.js';
import type { Case } from '../../schema/case.js';
import { COMPARISON_FILE } from '../../schema/comparison.js';
import type { CaseResult, Finding, Results } from '../../schema/results.js';
import type { TrialRecord } from '../../schema/trial.js';
import { baselineInCheckout } from '../plan/applied-baseline.js';
import { conclude, measureRun } from '../conclude/results.js';
import { collectFindings } from '../conclude/findings.js';
import { chooseMode } from '../plan/mode.js';
import { isHidden, type RunOptions } from '../plan/options.js';
import type { Project } from '../plan/project.js';
import { readComparison, readResults } from '../stored/read-results.js';
import type { Watcher } from '../collect/collect.js';
import { selectTrials } from '../plan/select-trials.js';
import { outputFiles } from '../write/write-outputs.js';

// One whole `regrade`: a run's stored replies under today's graders, gated as a run is. No agent is opened.

/** Older journals do not say how, or for which input, each trial was graded. The results beside them do. */
function createStamper(results: CaseResult[], cases: Case[]): (trial: TrialRecord) => TrialRecord {
  const [then, now] = [new Map(results.map((each) => [each.id, each])), new Map(cases.map((each) => [each.id, each]))];
  return (trial) => {
    const [result, item] = [then.get(trial.id), now.get(trial.id)];
    if (trial.given || !item) return trial;
    if (trial.hash) return { ...trial, given: trial.hash === item.hash ? item.given : result?.given };
    if (result?.hash !== format1CaseHash(item)) return trial;
    const keys = result.graders.map(
      ({ name, key }) => [name, item.graders.find((each) => each.format1Key === key)?.key ?? key] as const,
    );
    return { ...trial, hash: item.hash, given: item.given, graders: Object.fromEntries(keys) };
  };
}

/** The gate may want trials that only the agent could give. What it has proved without them stands. */
function decideWithStored(
  input: Omit<GateInput, 'sampling'>,
  recorded: boolean,
): { decision: Decision; wantsMore: boolean } {
  const decide = (sampling: GateInput['sampling']) => gate({ ...input, sampling });
  const open = decide(recorded ? 'fixed' : 'open');
  if (!('more' in open)) return { decision: open, wantsMore: false };
  const stopped = decide('stopped') as Decision;
  const proved = stopped.findings.some(({ level }) => level === 'fail');
  const decision = proved ? stopped : (decide('fixed') as Decision);
  return {
    decision: { ...decision, findings: decision.findings.filter(({ rule }) => rule !== 'interrupted') },
    wantsMore: true,
  };
}

const notRedoneFindings = (notRedone: NonNullable<Results['regraded']>['notRedone']): Finding[] =>
  [...groupBy(notRedone, ({ reason }) => reason)].map(([reason, cases]) => ({
    rule: 'errors',
    level: 'error',
    subject: 'regrade',
    message: `${count(cases.length, 'case')} could not be graded again (${listed(
      cases.map(({ id }) => id),
      25,
    )}): ${reason}`,
  }));

export async function regradeProject(project: Project, given: RunOptions, { signal }: Watcher, startedAt: Date) {
  const { suite, thresholds } = project;
  const { regrade: from = '', out = '' } = given;
  const before = existsSync(join(from, outputFiles.results)) ? readResults(from) : undefined;
  // A journal that stands beside a comparison is an older run's.
  if (existsSync(join(from, COMPARISON_FILE)) && !before)
    throw new ConfigError(
      `this folder holds a comparison. Give one variant's run, such as \`--from ${shellWord(Object.values(readComparison(from).folders)[0] ?? 'DIR')}\`.`,
      { file: from },
    );
  const earlier = readHead(from, 'grade again');
  if (earlier.suite !== suite.name)
    throw new ConfigError(`this run is of the suite "${earlier.suite}" and not "${suite.name}".`, { file: from });
  const mode = chooseMode(given);
  const applied = baselineInCheckout(project, mode);
  const selection = selectTrials(project, { ...given, resume: [from] }, mode, applied);
  const dataset = describeDataset(suite, given.revealHoldout);
  // The replies are still the earlier run's, so its id, commit and agent stay, and it is never pooled with itself.
  const cutShort = earlier.cutShort ?? !(before?.run.complete ?? earlier.finished);
  const head = { ...earlier, dataset: dataset.sha256, cutShort, finished: false };
  const session = openSession(suite, signal, selection.caps, given.concurrency);
  try {
    await checkGraders(
      selection.cases.flatMap(({ graders }) => graders),
      suite,
      session.createContext(),
    );
    const selected = new Map(selection.cases.map((item) => [item.id, item]));
    const paid = await readPaidGrades(out, selected);
    const journal = new Journal(out, head);
    const stamp = createStamper(before?.cases ?? [], suite.cases);
    await carryOver([from], journal, (trial) => {
      const [item, record] = [selected.get(trial.id), stamp(trial)];
      const current = item !== undefined && isCurrent(record, item);
      return {
        record: item && isHidden(item, given) ? withheld(record) : record,
        use: item !== undefined,
        planned: trial.planned,
        current,
      };
    });
    journal.begin();
    for (const [id, trials] of groupBy(
      journal.trials.filter(({ planned }) => planned),
      ({ id }) => id,
    ))
      Object.assign(selected.get(id) ?? {}, { planned: Math.max(...trials.map(({ trial }) => trial)) });

    const regraded = await regradeJournal(suite, selection.cases, journal, session, {
      concurrency: given.concurrency ?? suite.settings.concurrency,
      paid,
    });
    const { cases, unselected, picked } = selection;
    const input = { cases, trials: journal.trials, baseline: applied.baseline, thresholds, unselected, picked };
    const { decision, wantsMore } = decideWithStored(input, Boolean(suite.recorded));
    const { stopper, budget } = session;
    const findings = [...stopper.findings(regraded.notRedone.length > 0), ...notRedoneFindings(regraded.notRedone)];
    const resume = `\`npx agent-evals run ${shellWord(given.suite)} --resume ${shellWord(out)}\``;
    if (cutShort) {
      const message = `The run that gave these replies was cut short, so they are only a part of what it planned. To finish it: ${resume}.`;
      findings.push({ rule: 'interrupted', level: 'error', subject: 'regrade', message });
    }
    const complete = !cutShort && !regraded.notRedone.length && !stopper.halted.aborted;
    const outcome = { decision, findings, complete, reused: 0 };
    const measured = measureRun(project, selection, outcome, { applied, dataset, head, startedAt }, given);
    measured.regraded = { from: shownPath(from), ...regraded };
    measured.summary = {
      ...measured.summary,
      ...budget.measured,
      modelCalls: undefined,
      saved: undefined,
      simulator: undefined,
    };
    if (wantsMore && !cutShort) {
      const message = `To confirm what looks worse, the gate needs more trials of the agent: ${resume}.`;
      findings.push({ rule: 'baseline', level: 'warn', subject: 'regrade', message, unproven: true });
    }
    const results = conclude(measured, collectFindings(project, selection, outcome, applied, measured, true), project);
    return { results, journal, resumable: false };
  } finally {
    session.close();
  }
}
