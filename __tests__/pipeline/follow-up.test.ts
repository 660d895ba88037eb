import { expect, test } from 'vitest';
import { orderFrom } from '../../src/pipeline/collect/collect.js';
import { chooseByGate } from '../../src/pipeline/collect/gate-chooser.js';
import { concludeRun } from '../../src/pipeline/conclude/conclude-run.js';
import { followUpOnRun } from '../../src/pipeline/follow-up/follow-up.js';
import { openAgents } from '../../src/pipeline/open/open-agents.js';
import { runPipeline } from '../../src/pipeline/pipeline.js';
import { chooseMode } from '../../src/pipeline/plan/mode.js';
import { planRun } from '../../src/pipeline/plan/plan-run.js';
import { runOutput } from '../../src/pipeline/write/write-run.js';
import { messages, suite } from '../support/project.js';

/** Runs one passing case, whose later trials fail, with the follow-ups that `list` makes from the open run. */
async function runWith(list, watcher?) {
  const demo = suite(`({ input, trial }) => ({ output: trial > 1 ? '' : input, tokens: 10 })`);
  const job = { flags: { command: 'run', suite: demo.path('evals'), out: demo.path('out') } };
  await runPipeline(
    job,
    { signal: new AbortController().signal, ...watcher?.(demo) },
    {
      plan: (options, load) => planRun(load(options.files), options, chooseMode(options)),
      open: (run, opening) => openAgents([run], opening, {}, () => undefined),
      chooser: (_, [run]) => chooseByGate(run, Promise.resolve({ notes: [] })),
      conclude: (outcome, { runs: [run], startedAt }) => concludeRun(run, outcome, startedAt),
      followUps: (_, { runs: [run] }) => list(run),
      output: runOutput(job),
    },
  );
  return { demo, results: demo.json('out/results.json') };
}

function secondTrial(run) {
  let source;
  return followUpOnRun('The second trial', async (stopped) => {
    source ??= await run.openFollowUp('more');
    if (!stopped && !source.trials.length) return { more: orderFrom(source, [{ id: 'a', trial: 2 }]) };
    return { outcome: { trials: source.trials, notes: [`It made ${source.trials.length}.`] } };
  });
}

test('a follow-up starts once the verdict is written and posted, and keeps its trials apart', async () => {
  const posted = [];
  const { demo, results } = await runWith(
    (run) => [secondTrial(run)],
    (demo) => ({
      onVerdict: () =>
        void posted.push({ verdict: demo.json('out/results.json').verdict, begun: demo.has('out/more') }),
    }),
  );
  expect(posted).toEqual([{ verdict: 'pass', begun: false }]);
  expect(results).toMatchObject({ verdict: 'pass', summary: { tokens: 20 }, run: { notes: ['It made 1.'] } });
  expect(demo.rows('out/trials.jsonl')).toMatchObject([{ trial: 1 }]);
  expect(demo.rows('out/more/trials.jsonl')).toMatchObject([{ trial: 2, status: 'fail' }]);
});

test('a follow-up that fails leaves the verdict and a warning, and the next one still runs', async () => {
  const failing = followUpOnRun('The search', () => Promise.reject(new Error('no luck')));
  const { results } = await runWith((run) => [failing, secondTrial(run)]);
  expect(results).toMatchObject({ verdict: 'pass', run: { notes: ['It made 1.'] } });
  expect(messages(results)).toContain('The search failed, which leaves the verdict as it was: no luck');
});

test('a cancel during a follow-up leaves the verdict', async () => {
  const cancel = new AbortController();
  const { results } = await runWith(
    (run) => [secondTrial(run)],
    () => ({ signal: cancel.signal, onVerdict: () => cancel.abort() }),
  );
  expect(results).toMatchObject({ verdict: 'pass', run: { complete: true, notes: ['It made 0.'] } });
});
