// The folders that the benchmark runs in. Each tool gets the same cases, the same agent and one `contains` check.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { seeded } from './random.mjs';

const range = (length) => Array.from({ length }, (_, index) => index);
const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const casesOf = (size) =>
  range(size).map((n) => ({ id: `case-${n}`, input: `Please repeat the number ${n}.`, expected: `number ${n}` }));

export function folderWith(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return folder;
}

export function ours(folder, cases, { javascript = '({ input }) => input', pythonSleep, ...settings } = {}) {
  const agent = pythonSleep === undefined ? { module: 'agent.mjs' } : { python: 'agent.py:run' };
  return folderWith(folder, {
    'evals.yml': { agent, cases: 'cases.jsonl', graders: [{ type: 'contains' }], ...settings },
    'cases.jsonl': lines(cases),
    'agent.mjs': `export default ${javascript};`,
    'agent.py': `import time\ndef run(request):\n    time.sleep(${pythonSleep})\n    return request["input"]\n`,
  });
}

export const oursFromCode = (folder, cases) =>
  folderWith(folder, {
    'cases.json': cases,
    'run.mjs': `import { readFileSync } from 'node:fs';
import { evaluate } from ${JSON.stringify(pathToFileURL('dist/index.js'))};
const cases = JSON.parse(readFileSync('cases.json', 'utf8'));
const { verdict } = await evaluate({ agent: ({ input }) => input, cases, graders: [{ type: 'contains' }] });
process.exitCode = Number(verdict !== 'pass');`,
  });

export const vitestEvals = (folder, cases) =>
  folderWith(folder, {
    'cases.json': cases,
    'vitest.config.mjs': 'export default {};',
    'agent.test.mjs': `import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createHarness, describeEval } from 'vitest-evals';
const harness = createHarness({ name: 'echo', run: async ({ input }) => ({ output: input, events: [{ type: 'message', role: 'assistant', content: input }] }) });
describeEval('echo', { harness }, (it) => {
  for (const { id, input, expected } of JSON.parse(readFileSync('cases.json', 'utf8'))) it(id, async ({ run }) => expect((await run(input)).output).toContain(expected));
});`,
  });

export const promptfoo = (folder, cases, pythonSleep) =>
  folderWith(folder, {
    'promptfooconfig.json': {
      prompts: ['{{input}}'],
      providers: [pythonSleep === undefined ? 'echo' : { id: 'file://agent.py', config: { workers: 8 } }],
      tests: cases.map(({ input, expected }) => ({ vars: { input }, assert: [{ type: 'contains', value: expected }] })),
    },
    'agent.py': `import time\ndef call_api(prompt, options, context):\n    time.sleep(${pythonSleep})\n    return {"output": prompt}\n`,
  });

/** Questions from one template and a skewed vocabulary, so that many share their commonest words. A fifth are held out. */
export function auditCases(size) {
  const random = seeded(1);
  const word = () => `w${Math.floor(3000 * random() ** 3)}`;
  return range(size).map((n) => ({
    id: n,
    input: `Please tell me about ${range(20).map(word).join(' ')}`,
    expected: `answer ${n}`,
    reference: `The answer ${n}.`,
    holdout: n % 5 === 0,
  }));
}

function otlpLine(n, text) {
  const said = (role, content) => JSON.stringify([{ role, parts: [{ type: 'text', content }] }]);
  const span = (id, parentSpanId, attributes) => ({
    traceId: n.toString(16).padStart(32, 'f'),
    spanId: id.repeat(16),
    parentSpanId,
    attributes: Object.entries(attributes).map(([key, stringValue]) => ({
      key: `gen_ai.${key}`,
      value: { stringValue },
    })),
  });
  const chat = span('b', 'a'.repeat(16), {
    'operation.name': 'chat',
    'input.messages': said('user', text),
    'output.messages': said('assistant', text),
  });
  return {
    resourceSpans: [
      { scopeSpans: [{ spans: [chat, span('a', '', { 'operation.name': 'invoke_agent', 'agent.name': 'support' })] }] },
    ],
  };
}

/** A file of 1 GB: replies of about 2 kB, or OTLP exports of about 3 kB. */
export function gigabyteOf(kind, file) {
  const text = 'The parcel left our warehouse today. '.repeat(27);
  writeFileSync(file, '');
  for (let bytes = 0, n = 0; bytes < 2 ** 30;) {
    const batch = lines(
      range(2000).map(() =>
        kind === 'OTLP' ? otlpLine(n++, text) : { traceId: `t${n++}`, input: text, output: text },
      ),
    );
    appendFileSync(file, batch);
    bytes += batch.length;
  }
}
