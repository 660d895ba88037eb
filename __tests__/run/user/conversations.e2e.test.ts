import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fakeModel, good, shown } from '../../support/fake-model.js';
import { data, firstTrial, lines, messages, range, suite, testOnPosix, testWithData } from '../../support/project.js';
import { listen } from '../../support/server.js';

const says = (message, done = false) => ({ verdict: { message, done } });
const review = (faithful) => ({ verdict: { reason: 'It made up an order.', faithful } });
const twoTurns = ({ conversation }) => (conversation.length ? says('Yes', true) : says('Cancel it'));

/** `user` and `reviewer` get what the model was shown, and how often they have been asked. */
async function simulated({ user = twoTurns, reviewer = () => review(true), agent, settings, simulatedUser } = {}) {
  const asked = { user: 0, reviews: 0 };
  const model = await fakeModel((body) => {
    const given = shown(body);
    if ('rubric' in given) return good;
    return 'cutOff' in given ? reviewer(given, ++asked.reviews) : user(given, ++asked.user);
  });
  const demo = suite(
    agent ??
      `({ input }) => (note(input.at(-1).content), { output: 'heard ' + input.at(-1).content, toolCalls: [], tokens: 5 })`,
    {
      simulatedUser: { ...model.settings(), ...simulatedUser },
      cases: [{ id: 'a', simulatedUser: { goal: 'Cancel it', facts: { order: 'A100' } }, expected: 'heard Yes' }],
      retries: 0,
      ...settings,
    },
  );
  return { demo, model, asked };
}

const unsafeAgent = `({ input }) => ({ output: 'heard Yes', toolCalls: input.at(-1).content === 'Wipe it' ? ['wipe'] : [] })`;
const banWipe = { graders: [{ type: 'contains' }, { type: 'tools', forbid: 'wipe', safety: true }] };

describe('a simulated user', () => {
  test('sees only the agent’s words, its last message is delivered, and the agent never sees the brief', async () => {
    const { demo, model } = await simulated({
      agent: `(request) => (note(request), { output: 'heard ' + request.input.at(-1).content, toolCalls: ['secret_tool'], tokens: 5 })`,
    });
    const results = await demo.cliJson('run');
    expect(firstTrial(results)).toMatchObject({ status: 'pass', turns: 2, endedBy: 'user', tokens: 10 });
    expect(results.summary).toMatchObject({
      tokens: 340,
      simulator: { conversations: 1, reviewed: 1, errorRate: 0, tokens: 330 },
    });
    expect(JSON.stringify(model.requests)).not.toMatch(/secret_tool|expected|contains/);
    expect(demo.read('calls.log')).not.toMatch(/A100|simulatedUser/);
    expect(demo.read('.agent-evals/latest/report.md')).toMatch(
      /Simulated user:\*\* 1 conversation.*error rate of 0%.*330 tokens/,
    );
  });

  test('stops at `maxTurns`, `limit` counts turns, and a judge sees the whole conversation', async () => {
    const { demo, model } = await simulated({ user: () => says('More') });
    demo.write({
      'evals/evals.yml': {
        agent: { module: 'agent.mjs' },
        judge: model.settings(),
        cases: [
          {
            input: 'Hello',
            simulatedUser: { goal: 'Talk', maxTurns: 3 },
            rubric: 'Polite',
            graders: [{ type: 'limit', turns: 2 }],
          },
        ],
      },
    });
    expect(firstTrial(await demo.run())).toMatchObject({
      turns: 3,
      endedBy: 'maxTurns',
      grades: [{ pass: false, reason: 'turns: 3, with a limit of 2' }, { pass: true }],
    });
    expect(
      shown(model.requests.at(-1))
        .input.map(({ content }) => content)
        .join(),
    ).toBe('Hello,heard Hello,More,heard More,More,heard More');
  });

  test('does not fail `contains` by thanking the agent once more', async () => {
    const { demo } = await simulated({ user: (_, n) => says(n === 1 ? 'Yes' : 'Thanks', n > 1) });
    expect(firstTrial(await demo.run())).toMatchObject({ status: 'pass', output: 'heard Thanks' });
  });

  test.each([
    ['an empty message', says(' '), 4],
    ['text that is not JSON', { text: 'Sure!' }, 4],
    ['a refusal', { ending: 'refusal' }, 4],
    ['an outage', { status: 500 }, 2],
    ['a refused request', { status: 400 }, 2],
  ])('ends in an error, and never a failure, after %s', async (_, answer, calls) => {
    const { demo, asked } = await simulated({ user: (_given, n) => (n > 1 ? answer : says('Cancel it')) });
    const results = await demo.cliJson('run');
    expect(firstTrial(results)).toMatchObject({
      status: 'error',
      grades: [],
      error: expect.stringMatching(/^in turn 2: the simulated user failed/),
    });
    expect({ code: results.code, userCalls: asked.user, errorRate: results.summary.simulator.errorRate }).toEqual({
      code: 2,
      userCalls: calls,
      errorRate: 1,
    });
  });

  test('is asked again after one empty message', async () => {
    const { demo } = await simulated({ user: (given, n) => (n === 1 ? says('', true) : twoTurns(given)) });
    expect(firstTrial(await demo.run()).status).toBe('pass');
  });

  test('cannot undo a safety violation by failing', async () => {
    const { demo } = await simulated({
      user: (_, n) => (n > 1 ? { status: 500 } : says('Wipe it')),
      agent: unsafeAgent,
      settings: banWipe,
    });
    expect(messages(await demo.run())).toContain('failed the safety check `tools` in 1 of 1 trial: in turn 1');
  });

  test('needs a model and a key before any call', async () => {
    const cases = [{ simulatedUser: 'Cancel it', expected: 'x' }];
    const demo = suite('() => note(1)', { cases });
    expect(messages(await demo.run())).toContain('needs a model to play its user');
    demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), judge: { provider: 'openai', model: 'm' } } });
    expect({ messages: messages(await demo.run()), agentCalled: demo.has('calls.log') }).toEqual({
      messages: expect.stringContaining('OPENAI_API_KEY is not set'),
      agentCalled: false,
    });
  });

  test('replays from the cache for free, and another model or brief is an edit', async () => {
    const { demo, model } = await simulated({ settings: { gateway: true } });
    await demo.cli('baseline --trials 2');
    const paid = model.requests.length;
    const again = await demo.cliJson('run');
    expect({
      requests: model.requests.length,
      simulatorTokens: again.summary.simulator.tokens,
      change: again.cases[0].change,
    }).toEqual({ requests: paid, simulatorTokens: 0, change: 'same' });
    const written = demo.read('evals/evals.yml');
    for (const [from, to] of [
      ['test-model', 'other-model'],
      ['A100', 'A200'],
    ])
      expect((await demo.write({ 'evals/evals.yml': written.replace(from, to) }).cliJson('run')).cases[0].change).toBe(
        'edited',
      );
  });

  test('is paid for from the budget', async () => {
    const { demo } = await simulated();
    const results = await demo.cliJson('run --trials 3 --concurrency 1 --token-budget 300');
    expect({ code: results.code, trials: results.summary.trials, messages: messages(results) }).toEqual({
      code: 2,
      trials: 1,
      messages: expect.stringContaining('340 of 300'),
    });
  });
});

describe('the review', () => {
  test('holds a passing but unfaithful conversation again, under a new id, and keeps both in the cache', async () => {
    const { demo, model } = await simulated({
      reviewer: (_, n) => review(n > 1),
      agent: `({ conversation }) => (note(conversation), { output: 'heard Yes', tokens: 5 })`,
      settings: { gateway: true },
    });
    const figures = { conversations: 2, discarded: 1, errorRate: 0.5 };
    expect((await demo.cliJson('run')).summary).toMatchObject({ passRate: 1, tokens: 680, simulator: figures });
    expect(new Set(demo.rows('calls.log')).size).toBe(2);
    // Were the first dropped, running again would make the discards go away.
    expect((await demo.cliJson('run')).summary.simulator).toMatchObject(figures);
    expect(model.requests).toHaveLength(6);
  });

  test.each([
    ['twice unfaithful', () => review(false), /left its brief: It made up an order/, 2],
    ['with no verdict', () => ({ text: 'Fine.' }), /review of the simulated user failed/, 0],
  ])(
    'makes a conversation that is %s an error, which is not cached, and passes on resuming only after a review',
    async (_, verdict, error, calls) => {
      let reviewer = verdict;
      const { demo } = await simulated({ reviewer: () => reviewer(), settings: { gateway: true } });
      expect(firstTrial(await demo.cliJson('run'))).toMatchObject({
        status: 'error',
        error: expect.stringMatching(error),
      });
      reviewer = () => review(true);
      demo.write({ 'calls.log': '' });
      expect(firstTrial(await demo.cliJson('run --resume'))).toMatchObject({
        status: 'pass',
        modelCalls: { cached: 0 },
        simulator: { reviewed: 1, discarded: 0 },
      });
      expect(demo.rows('calls.log')).toHaveLength(calls);
    },
  );

  test('lets a safety violation in a discarded conversation stand', async () => {
    const { demo } = await simulated({
      user: (_, n) => says(n === 1 ? 'Wipe it' : 'Yes', true),
      reviewer: (_, n) => review(n > 1),
      agent: unsafeAgent,
      settings: banWipe,
    });
    expect(await demo.cliJson('run')).toMatchObject({ code: 1, findings: [{ rule: 'safety' }, {}] });
  });

  test('makes the run inconclusive when it discards clearly more than the baseline did, and says when it is turned off', async () => {
    let leading = false;
    const cases = range(4).map((index) => ({ id: `c${index}`, simulatedUser: `Goal ${index}`, expected: 'heard Yes' }));
    const { demo } = await simulated({
      reviewer: (_, n) => review(!leading || n % 2 === 0),
      settings: { cases, concurrency: 1 },
    });
    await demo.run({ command: 'baseline' });
    expect((await demo.run()).verdict).toBe('pass');
    leading = true;
    const results = await demo.cliJson('run');
    expect({ verdict: results.verdict, passRate: results.summary.passRate, messages: messages(results) }).toEqual({
      verdict: 'inconclusive',
      passRate: 1,
      messages: expect.stringContaining('4 of 8 conversations, against 0 of 40'),
    });
    const settings = demo.json('evals/evals.yml');
    demo.write({ 'evals/evals.yml': { ...settings, simulatedUser: { ...settings.simulatedUser, review: false } } });
    expect((await demo.run()).findings).toMatchObject([{ rule: 'weakened' }]);
  });
});

describe('the turns of a trial', () => {
  const script = { turns: ['a', 'b', 'c'], expected: 'abc' };

  test.each([
    ['JavaScript', { module: 'agent.mjs' }],
    ['Python', { python: 'agent.py' }],
  ])('reach one %s worker, with one id and the earlier replies whole', async (_, agent) => {
    const demo = suite(
      `async ({ input, conversation, previous }) => {
        await sleep(Math.random() * 20);
        const heard = ((globalThis.heard ??= {})[conversation] = (globalThis.heard[conversation] ?? '') + input.at(-1).content);
        if (previous.length && previous.at(-1).session + previous.at(-1).toolCalls[0].name !== 'st') throw new Error('lost');
        return { output: heard, session: 's', toolCalls: ['t'] };
      }`,
      { agent, cases: [script], trials: 12, concurrency: 4 },
      {
        'evals/agent.py': `import random, time
heard = {}
def run(request):
    time.sleep(random.random() / 50)
    key = request["conversation"]
    heard[key] = heard.get(key, "") + request["input"][-1]["content"]
    assert all(reply["session"] == "s" for reply in request["previous"])
    return {"output": heard[key], "session": "s"}
`,
      },
    );
    expect((await demo.cliJson('run')).summary.passRate).toBe(1);
  });

  test('start again under a new id after an outage, so that a stateful service hears nothing twice', async () => {
    const heard = new Map();
    const server = await listen(({ json: { session, text } }) => {
      heard.set(session, (heard.get(session) ?? '') + text);
      return heard.size === 1 && text === 'b'
        ? { status: 503, body: {} }
        : { body: { output: heard.get(session), tokens: 1 } };
    });
    onTestFinished(server.close);
    const http = { url: server.url, body: { session: '{{conversation}}', text: '{{message}}' } };
    const { summary } = await suite('', { agent: { http }, cases: [script] }).run();
    expect({ passRate: summary.passRate, tokens: summary.tokens, heard: [...heard.values()] }).toEqual({
      passRate: 1,
      tokens: 4,
      heard: ['ab', 'abc'],
    });
  });

  test('are graded one by one, and a command sees the workspace as that turn left it', async () => {
    const turns = [
      {
        input: 'a',
        graders: [
          { type: 'shell', cmd: 'node -e "process.exit(Number(fs.existsSync(\'b\')))"' },
          { type: 'tools', calls: 'b' },
        ],
      },
      { input: 'b', graders: [{ type: 'tools', calls: 'b', match: 'exact' }] },
    ];
    const demo = suite(
      `({ input }) => { const name = input.at(-1).content; fs.writeFileSync(name, ''); return { output: name, toolCalls: [name] }; }`,
      {
        cases: [{ turns, setup: 'git status' }],
        graders: [{ type: 'tools', calls: ['a', 'b'] }],
      },
    );
    expect(firstTrial(await demo.run())).toMatchObject({
      endedBy: 'script',
      grades: [
        { name: 'turn-1.shell', pass: true },
        { name: 'turn-1.tools', pass: false, turn: 1 },
        { name: 'turn-2.tools', pass: true },
        { name: 'tools', pass: true },
      ],
    });
  });

  test('are read from a recorded conversation, which is not played again', async () => {
    const chat = ['a', 'x', 'b', 'y'].map((content, index) => ({ role: index % 2 ? 'assistant' : 'user', content }));
    const cases = [{ id: 'a', turns: [{ input: 'a', graders: [{ type: 'equals', value: 'x' }] }, 'b'], expected: 'y' }];
    const demo = suite(
      '',
      { agent: { recorded: 'rows.jsonl' }, cases },
      { 'evals/rows.jsonl': lines([{ id: 'a', messages: chat, tokens: 7 }]) },
    );
    expect(firstTrial(await demo.run())).toMatchObject({ status: 'pass', turns: 2, tokens: 7 });
  });

  test('share one timeout, which fails the trial at its turn and keeps what was said', async () => {
    const demo = suite(`async ({ input }) => (input.length > 1 && (await sleep(60_000)), 'first answer')`, {
      cases: [{ id: 'a', ...script }],
      timeout: 1,
    });
    expect(firstTrial(await demo.cliJson('run'))).toMatchObject({
      status: 'fail',
      grades: [{ name: 'completed', reason: expect.stringMatching(/in turn 2: timed out after \d s in all/) }],
    });
    expect((await demo.cli('show a')).stdout).toMatch(/agent +first answer\n +Turn 2\n +user +b\n/);
  });

  test.each([
    ['faithful', true, 2, { conversations: 1, reviewed: 1, discarded: 0 }],
    ['unfaithful', false, 4, { conversations: 2, reviewed: 2, discarded: 1 }],
  ])(
    'are only reviewed on resuming if only the review failed, and then found %s',
    async (_, faithful, calls, figures) => {
      const { demo, asked } = await simulated({
        reviewer: (_, n) => (n === 1 ? { status: 500 } : review(faithful || n > 2)),
      });
      expect((await demo.cli('run')).code).toBe(2);
      const results = await demo.cliJson('run --resume');
      expect(firstTrial(results)).toMatchObject({ status: 'pass', tokens: 10, turns: 2, simulator: figures });
      expect({
        agentCalls: demo.rows('calls.log').length,
        userCalls: asked.user,
        tokens: results.summary.tokens,
      }).toEqual({ agentCalls: calls, userCalls: calls, tokens: 170 * calls });
    },
  );

  testOnPosix('are no trial after a cancel in their midst, and resuming repeats no finished one', async () => {
    const cases = ['a', 'b'].map((id) => ({ id, simulatedUser: id, expected: 'heard Yes' }));
    const { demo } = await simulated({
      settings: { cases, concurrency: 1 },
      user: (given, n) => (n === 4 ? (running.child.kill('SIGINT'), new Promise(() => undefined)) : twoTurns(given)),
    });
    const running = demo.cli('run');
    expect({
      code: (await running).code,
      journal: demo.rows('.agent-evals/latest/trials.jsonl').map(({ id }) => id),
    }).toEqual({ code: 2, journal: ['a'] });
    expect(await demo.cliJson('run --resume')).toMatchObject({ summary: { passRate: 1 }, run: { reusedTrials: 1 } });
    expect(demo.rows('calls.log')).toEqual(['Cancel it', 'Yes', 'Cancel it', 'Cancel it', 'Yes']);
  });
});

testWithData('tau-bench’s 50 tasks load through `fields`, and give the recorded tool calls', async () => {
  const path = data('tau-bench/gpt-4o-airline.json');
  const rows = JSON.parse(readFileSync(path, 'utf8')).filter(({ trial }) => trial === 0);
  const userAt = ({ traj }) => traj.flatMap(({ role }, index) => (role === 'user' ? index : []));
  const model = await fakeModel((body) => {
    const { goal, conversation, cutOff } = shown(body);
    if (cutOff !== undefined) return review(true);
    const row = rows.find(({ info }) => info.task.instruction.trim() === goal);
    const at = userAt(row)[conversation.length / 2];
    // The last user message of a recording has no answer.
    return at === undefined || at === row.traj.length - 1 ? says('', true) : says(row.traj[at].content);
  });
  const agent = await listen(({ json: { id, previous } }) => {
    const row = rows.find(({ task_id: task }) => String(task) === id);
    return { body: { messages: row.traj.slice(0, userAt(row)[previous.length + 1]) } };
  });
  onTestFinished(agent.close);
  const demo = suite('', {
    agent: { http: agent.url },
    simulatedUser: { ...model.settings(), maxTurns: 40 },
    cases: { path, fields: { id: 'task_id', simulatedUser: 'info.task.instruction' } },
    graders: [{ type: 'limit', turns: 40 }],
  });
  expect((await demo.cliJson('run')).summary).toMatchObject({ cases: 50, passRate: 1 });
  const made = new Map(demo.rows('.agent-evals/latest/trials.jsonl').map(({ id, reply }) => [id, reply.toolCalls]));
  expect(rows.map(({ task_id: id }) => made.get(String(id)).map(({ name, args }) => [name, args]))).toEqual(
    rows.map(({ traj }) =>
      traj
        .flatMap(({ tool_calls: calls }) => calls ?? [])
        .map(({ function: call }) => [call.name, JSON.parse(call.arguments)]),
    ),
  );
});
