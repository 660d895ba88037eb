import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { echoCases, suite } from '../../support/project.js';

test('secrets are graded as they are, and then reach no output in any spelling', async () => {
  const secret = 'sk-live/"quoted"+0123456789';
  const agent = `({ id }) => {
    const key = process.env.SHOP_API_KEY;
    const all = [key, encodeURIComponent(key), Buffer.from('user:' + key).toString('base64'), JSON.stringify({ key }), process.env.DATABASE_URL].join(' ');
    console.log(all);
    if (id === 'c1') throw new Error(all);
    return { output: (id === 'c2' ? 'x'.repeat(1985) : '') + all, toolCalls: [{ name: 'call', args: { [key]: all } }] };
  }`;
  const demo = suite(agent, {
    cases: echoCases(3),
    graders: [{ type: 'regex', pattern: 'sk-live' }, { type: 'contains' }],
  });
  const { stdout, stderr } = await demo.cli('run --out out', {
    SHOP_API_KEY: secret,
    DATABASE_URL: 'postgres://app:hunter2hunter2@db/x',
  });
  const written = [stdout, stderr, ...readdirSync(demo.path('out')).map((name) => demo.read(`out/${name}`))].join('\n');
  expect(demo.json('out/results.json').cases[0].trials[0].grades[0].pass).toBe(true);
  expect(written).toContain('[redacted]');
  for (const piece of [
    'sk-live/',
    'sk-live%2F',
    '0123456789',
    'hunter2',
    Buffer.from(`user:${secret}`).toString('base64').slice(10, 30),
  ])
    expect(written.replaceAll('/sk-live/', '')).not.toContain(piece);
});
