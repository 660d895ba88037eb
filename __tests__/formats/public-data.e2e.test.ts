import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { readTraces } from '../../src/traces/read-traces.js';
import { data, echo, firstTrial, lines, messages, project, suite, testWithData } from '../support/project.js';

const rounded = (values) => values.map((value) => Number(value.toFixed(3)));

testWithData('tau-bench gives its published pass^k, and its 1,164 tool calls', async () => {
  const agent = {
    recorded: data('tau-bench/gpt-4o-airline.json'),
    fields: { id: 'task_id', messages: 'traj', pass: 'reward' },
  };
  const { summary, cases } = await project({ 'evals/evals.yml': { agent } }).cliJson('run');
  const trials = cases.flatMap((item) => item.trials);
  expect([rounded(summary.passHatK), rounded(summary.passAtK)]).toEqual([
    [0.42, 0.273, 0.22, 0.2],
    [0.42, 0.567, 0.66, 0.72],
  ]);
  expect(trials.flatMap(({ tools }) => tools)).toHaveLength(1164);
  expect(trials.filter(({ tools }) => tools.includes('transfer_to_human_agents'))).toHaveLength(48);
  expect(cases.filter((item) => new Set(item.trials.map(({ status }) => status)).size > 1)).toHaveLength(26);
});

testWithData('the number grader agrees with all 5,276 GSM8K labels', async () => {
  const rows = readFileSync(data('gsm8k/example_model_solutions.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const models = ['6b_finetuning', '6b_verification', '175b_finetuning', '175b_verification'];
  const { cases } = await project({
    'evals/evals.yml': { agent: { recorded: 'replies.jsonl' }, cases: 'cases.jsonl', graders: [{ type: 'number' }] },
    'evals/cases.jsonl': lines(rows.map((row, id) => ({ id, input: row.question, expected: row.ground_truth }))),
    'evals/replies.jsonl': lines(
      rows.flatMap((row, id) => models.map((model) => ({ id, output: row[model].solution }))),
    ),
  }).cliJson('run');
  const verdicts = cases.flatMap(({ trials }) => trials.map(({ status }) => status === 'pass'));
  expect(verdicts).toHaveLength(5276);
  expect(verdicts).toEqual(rows.flatMap((row) => models.map((model) => row[model].is_correct)));
});

const casesOf = (cases) => openSuite(suite(echo, { cases, graders: [] }).path('evals')).cases;

testWithData('OpenAI’s evals load through fields, and get ids of their own', () => {
  const cases = casesOf({
    path: data('openai-evals/pattern_identification.samples.v0.jsonl'),
    fields: { expected: 'ideal' },
  });
  expect(new Set(cases.map(({ id }) => id)).size).toBe(250);
  expect(() => casesOf(data('openai-evals/lfs-pointer.samples.jsonl'))).toThrow(/Git LFS pointer/);
});

testWithData('skill-creator’s files load as they are', () => {
  expect(casesOf(data('skill-creator/ab-testing.evals.json'))).toHaveLength(7);
  expect(casesOf(data('skill-creator/bpmn.evals.json'))).toHaveLength(16);
  const triggers = casesOf({ path: data('skill-creator/bpmn.trigger*.json'), skill: 'bpmn' });
  expect([triggers.length, triggers.filter(({ graders }) => !graders[0].not).length]).toEqual([30, 16]);
});

function transcript(name, format) {
  const command = [
    process.execPath,
    '-e',
    'process.stdout.write(fs.readFileSync(process.argv[1]))',
    data(`transcripts/${name}.jsonl`),
  ];
  return suite(echo, { agent: { command, format }, graders: [{ type: 'regex', pattern: '.' }] }).cliJson('run');
}

testWithData('a claude transcript counts its subagent’s tokens', async () => {
  const trial = firstTrial(await transcript('claude-subagent', 'claude'));
  expect(trial).toMatchObject({
    output: 'The answer is **42**.',
    tools: ['ToolSearch', 'Agent'],
    tokens: 84_790,
    cost: expect.closeTo(0.1175, 4),
  });
});

testWithData('a codex transcript gives its commands, and a failed turn is never a pass', async () => {
  expect(firstTrial(await transcript('codex-commands', 'codex'))).toMatchObject({
    tools: Array(3).fill('command_execution'),
    tokens: 30_874,
    cost: null,
  });
  const failed = await transcript('codex-failed-turn', 'codex');
  expect([failed.code, messages(failed)]).toEqual([2, expect.stringContaining('failed turn')]);
});

async function tracesIn(name) {
  const found = [];
  for await (const { trace } of readTraces([data(`traces/${name}.json`)])) found.push(trace);
  return found;
}

testWithData('an OpenInference trace gives its question, passages and answer', async () => {
  const [trace, ...others] = await tracesIn('openinference-rag');
  expect(others).toEqual([]);
  expect(trace).toMatchObject({
    id: expect.stringMatching(/^[0-9a-f]{32}$/),
    input: "what was meta's revenue in Q4 2023",
    reply: { output: expect.stringMatching(/^Meta.*\$40\.1 billion\.$/), toolCalls: [] },
  });
  expect(trace.reply.context).toHaveLength(3);
});

testWithData('a Tempo trace gives its one tool call, and counts each model call once', async () => {
  const reply = {
    output: expect.stringContaining('two Helm releases'),
    toolCalls: [{ name: 'helm_list_releases' }],
    tokens: 4777,
  };
  expect(await tracesIn('tempo-genai')).toMatchObject([{ input: 'list all helm releases\n', reply }]);
});
