import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { openAgent } from '../../agents/open-agent.js';
import { MAX_COMPARISON_TRIALS, nextRound } from '../../compare/next-round.js';
import type { Side } from '../../compare/side.js';
import { describeDataset } from '../../dataset/manifest.js';
import { recordRevealed } from '../../dataset/revealed.js';
import { ungated } from '../../gate/gate.js';
import type { Gateway } from '../../gateway/gateway.js';
import { ConfigError, shownPath } from '../../io/errors.js';
import { asList, distinct, groupBy } from '../../io/json.js';
import { shellWord } from '../../io/text.js';
import { isUnfinished, nameAsideFolder, readHead, type TrialStore } from '../../run/journal/journal.js';
import { runInLanes } from '../../run/session/lanes.js';
import { redactor } from '../../run/secrets/redact.js';
import { Runner } from '../../run/sources/agent-source.js';
import { openSession } from '../../run/session/session.js';
import { DEFAULT_MARGIN } from '../../schema/comparison.js';
import type { Finding } from '../../schema/results.js';
import { JOURNAL_HEAD, type Trial } from '../../schema/trial.js';
import { conclude, measureRun } from '../conclude/results.js';
import { revealedHoldout, suiteWarnings } from '../conclude/config-findings.js';
import { reportOnGateway } from '../conclude/gateway-findings.js';
import { chooseMode } from '../plan/mode.js';
import { openGateway, routeThrough } from '../open/open-gateway.js';
import {
  checkResumable,
  createJournalHead,
  describeAside,
  openJournal,
  whyNotResumable,
} from '../open/open-journal.js';
import { openSuite } from '../plan/open-suite.js';
import { isHidden, type RunOptions } from '../plan/options.js';
import { openProject } from '../plan/project.js';
import type { Compared } from '../conclude/comparison.js';
import { checkBeforePaying, type Watcher } from '../collect/collect.js';
import { selectTrials } from '../plan/select-trials.js';
import { removeOutputs, writeOutputs } from '../write/write-outputs.js';

// The trials of a comparison. Each variant is a run with a folder of its own, and all share one budget and one set of lanes.

export type CompareOptions = RunOptions & { out: string; variants?: string[] };

export const variantFolder = (out: string, name: string): string => join(out, 'variants', name);

/** With one name given, that variant is compared with the suite's first. */
function chooseVariants({ suite: path, variants: named = [] }: CompareOptions): string[] {
  const { settings, source } = openSuite(path);
  const all = Object.keys(settings.variants);
  const names = distinct(named.flatMap((name) => name.split(/\s*[,\n]\s*/)).filter(Boolean));
  const chosen = names.length > 1 ? names : distinct([...(names.length ? all.slice(0, 1) : all), ...names]);
  if (chosen.length < 2)
    throw new ConfigError(
      'a comparison needs two variants, such as `variants: { current: {}, mini: { env: { MODEL: gpt-5-mini } } }`.',
      source.at(['variants']),
    );
  return chosen.sort((a, b) => all.indexOf(a) - all.indexOf(b));
}

/** Plans a variant's run. Nothing is started or written yet. */
function planVariant(name: string, given: CompareOptions) {
  const resume = given.resume
    ?.map((folder) => variantFolder(folder, name))
    .filter((folder) => existsSync(join(folder, JOURNAL_HEAD)));
  const own = { ...given, variant: name, out: variantFolder(given.out, name), resume, defaultCache: 'off' as const };
  const project = openProject(own);
  const identity = createJournalHead(project);
  const options = { ...checkResumable(own, identity, project.suite), out: own.out };
  const mode = { ...chooseMode(options), compares: false };
  const selection = selectTrials(project, options, mode, { source: '' });
  const dataset = describeDataset(project.suite, options.revealHoldout);
  const id = options.resume?.[0] === undefined ? randomUUID() : readHead(options.resume[0]).id;
  const head = { ...identity, id, dataset: dataset.sha256, selection: selection.kept };
  return { name, project, options, mode, selection, dataset, head };
}

type Planned = ReturnType<typeof planVariant>;
type Running = Planned & { runner: Runner; journal: TrialStore; gateway?: Gateway };

function toSide({ name, project, selection, runner }: Running): Side {
  const trials = groupBy(runner.finished, ({ id }) => id);
  return {
    name,
    fixed: Boolean(project.suite.recorded),
    cases: selection.cases.map((item) => ({
      ...item,
      trials: trials.get(item.id) ?? [],
      counted: item.bank !== 'challenge' && !project.thresholds.quarantine.includes(item.id),
    })),
  };
}

/** The variant's own results and reports, which `show`, `view` and `compare --from` read. */
function writeVariant(run: Running, level: number, stops: Finding[], startedAt: Date): void {
  const { project, options, runner, journal, dataset, head } = run;
  const fixed = Boolean(project.suite.recorded);
  const cases = run.selection.cases.map((item) => ({
    ...item,
    planned: fixed ? item.planned : Math.max(item.planned, level),
  }));
  const decision = ungated({ cases, trials: runner.finished, thresholds: project.thresholds, sampling: 'stopped' });
  const outcome = { decision, findings: [], complete: !stops.length, reused: runner.reused };
  const circumstances = { applied: { source: '' }, dataset, head, startedAt };
  const measured = measureRun(project, { ...run.selection, cases }, outcome, circumstances, options);
  measured.run.compared = true;
  writeOutputs(options.out, conclude(measured, [...stops, ...decision.findings], project, 'inconclusive'), {
    journal,
    suite: project.suite,
  });
  journal.setFinished(!stops.length && !journal.hasOthers);
}

export async function compareVariants(
  given: CompareOptions,
  { signal, progress, say }: Watcher,
  startedAt: Date,
): Promise<Compared> {
  const plans = chooseVariants(given).map((name) => planVariant(name, given));
  const [{ project, selection }] = plans as [Planned];
  const { suite, thresholds } = project;
  if (given.resume && !given.resumeIfPossible && !plans.some(({ options }) => options.resume?.length))
    throw new ConfigError('there is no comparison to resume here. Give the folder that `--out` named.', {
      file: given.resume[0] ?? '',
    });
  const concurrency = given.concurrency ?? suite.settings.concurrency;
  const session = openSession(suite, signal, selection.caps, concurrency);
  const opened: { close: () => void }[] = [session];
  try {
    const agents = [];
    for (const plan of plans) {
      const gateway = await openGateway(plan.project.suite, plan.options);
      if (gateway) gateway.server.meter = session.budget;
      opened.push(...asList(gateway));
      const agent = openAgent(plan.project.suite, routeThrough(gateway));
      opened.push(agent);
      await checkBeforePaying(plan.project.suite, plan.selection.cases, session, gateway);
      agents.push({ plan, agent, gateway });
    }
    if (!given.resume?.some((folder) => shownPath(folder) === shownPath(given.out)))
      setComparisonAside(given, plans, say);

    if (given.revealHoldout) recordRevealed(suite, selection.cases);

    const runs = new Map<string, Running>();
    const counts = { done: 0, total: 0, failed: 0, errors: 0, confirming: false };
    const onTrial = ({ status }: Trial) => {
      counts.total = Math.max(counts.total, ++counts.done);
      if (status !== 'pass') counts[status === 'fail' ? 'failed' : 'errors']++;
      progress?.({ ...counts, ...session.budget.spent });
    };
    for (const { plan, agent, gateway } of agents) {
      const {
        name,
        project: { suite: own },
        options,
        mode,
        head,
      } = plan;
      // Every case gets the same further trials, whatever its own results, so all of them count as planned.
      const cases = plan.selection.cases.map((item) => ({
        ...item,
        planned: Math.max(item.planned, MAX_COMPARISON_TRIALS),
      }));
      mkdirSync(options.out, { recursive: true });
      removeOutputs(options.out);
      const journal = await openJournal(head, own, cases, options, mode);
      opened.push(journal);
      const hidden = new Set(cases.filter((item) => isHidden(item, options)).map(({ id }) => id));
      const settings = { agent, session, gateway, cases, concurrency, journal, hidden, onTrial };
      const runner = new Runner({ ...settings, suite: own, redact: redactor(own), secondTry: new Set() });
      runs.set(name, { ...plan, runner, journal, gateway });
      await runner.regradeCarried();
    }

    const settings = {
      margin: given.margin ?? DEFAULT_MARGIN,
      errorRate: thresholds.errorRate,
      single: thresholds.deterministic,
    };
    const listSides = () => Array.from(runs.values(), toSide);
    let round = nextRound(listSides(), settings);
    for (; round.more.length && !session.stopper.stopped; round = nextRound(listSides(), settings)) {
      counts.total += round.more.length;
      await runInLanes(round.more, concurrency, session.stopper, async (next) =>
        runs.get(next.variant)?.runner.runOne(next),
      );
    }

    const stopped = session.stopper.findings(round.more.length > 0);
    const stops = stopped.filter(({ level }) => level === 'error');
    const findings = [...stopped, ...revealedHoldout(suite, selection.cases), ...suiteWarnings(suite)];
    for (const run of runs.values()) {
      const reached = toSide(run).cases.map(({ trials }) => Math.max(1, ...trials.map(({ trial }) => trial)));
      // In a comparison that finished, only cases with errors can be a round ahead of the rest.
      const level = reached.reduce((a, b) => (stops.length ? Math.max(a, b) : Math.min(a, b)));
      writeVariant(run, Math.min(level, MAX_COMPARISON_TRIALS), stops, startedAt);
      if (run.gateway) findings.push(...reportOnGateway(run.gateway, run.project.suite, run.selection.cases).findings);
    }
    const folders = Object.fromEntries(plans.map(({ name, options }) => [name, shownPath(options.out)]));
    return {
      name: suite.name,
      suite,
      sides: listSides(),
      analyses: round.analyses,
      settings,
      findings: redactor(suite)(findings),
      folders,
    };
  } finally {
    for (const each of opened.reverse()) each.close();
  }
}

/** Moves an unfinished comparison out of the way as a whole, so that it can still be resumed. */
function setComparisonAside({ out, suite }: CompareOptions, plans: Planned[], say?: Watcher['say']): void {
  const unfinished = plans.filter(({ options }) => isUnfinished(options.out));
  if (!unfinished.length) return;
  const obstacle = unfinished
    .map(({ options, head, project }) => whyNotResumable(options.out, head, project.suite))
    .find(Boolean);
  const folder = nameAsideFolder(out);
  mkdirSync(folder);
  renameSync(variantFolder(out, ''), variantFolder(folder, ''));
  say?.(describeAside('comparison', folder, obstacle, `npx agent-evals compare ${shellWord(suite)}`));
}
