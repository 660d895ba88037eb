import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { messages, suite } from '../../support/project.js';

const LATEST = '.agent-evals/latest';
const strict = { 'evals/thresholds.yml': 'floor: 1' };

const written = (demo) =>
  readdirSync(demo.path(LATEST))
    .map((name) => demo.read(`${LATEST}/${name}`))
    .join('\n');

test.each([
  ['OPENAI_API_KEYS', 'first-0123456789abcdef,hunter2-0123456789abcdef', 'hunter2-0123456789abcdef'],
  ['OPENAI_API_KEY2', 'hunter2-0123', 'hunter2-0123'],
  ['DB_PWD', 'hunter2-0123', 'hunter2-0123'],
  ['STORE_CONNECTION_STRING', 'Server=db;Password=hunter2-0123', 'hunter2-0123'],
  ['SERVICE_ACCOUNT', '{"private_key":"hunter2-0123"}', 'hunter2-0123'],
  ['DATABASE_URL', 'postgres://app:hunter2%40%2F0123@db/shop', 'hunter2@/0123'],
])('the secret in %s reaches no file, whole or cut short', async (name, value, secret) => {
  const cases = [0, 50, 70, 110, 150, 190, 290, 590, 1990].map((length) => ({
    id: `c${length}`,
    input: length,
    expected: 'other',
  }));
  const demo = suite(`({ input }) => '.'.repeat(input) + process.env.SAID + '.'.repeat(3000)`, { cases }, strict);
  const { code, stdout } = await demo.cli('run', { [name]: value, SAID: secret });
  expect({ code, leaked: (written(demo) + stdout).includes('hunter2') }).toEqual({ code: 1, leaked: false });
});

test('a holdout’s words reach no report through a refusal or the reason for leaving it out', async () => {
  const cases = [
    { id: 'open', input: 'hello', expected: 'hello' },
    { id: 'h1', bank: 'holdout', input: 'hidden question', expected: 'x' },
    { id: 'h2', bank: 'holdout', input: 'other', expected: 'x', excluded: 'hidden reason' },
  ];
  const demo = suite(
    `({ id, input }) => { if (id !== 'open') throw { status: 403, message: 'Refused: ' + input }; return input }`,
    { cases },
  );
  const results = await demo.cliJson('run --subset release');
  expect({ code: results.code, messages: messages(results) }).toEqual({
    code: 2,
    messages: expect.stringContaining('holdout'),
  });
  expect(written(demo)).not.toMatch(/hidden (question|reason)/);
});
