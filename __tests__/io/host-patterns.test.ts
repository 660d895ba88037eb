import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { treatConnection } from '../../src/io/host-patterns.js';
import { repository } from '../support/project.js';

const rules = {
  '*': 'deny',
  '*.example': 'cache',
  '*.pay.example': 'stub',
  'docs.pay.example': 'pass',
  'Docs.Pay.Example:8443': 'model',
  'localhost:9000': 'stub',
};
const table = [
  ['other.test', 443, 'deny'],
  ['search.example', 443, 'cache'],
  ['eu.api.pay.example', 443, 'stub'],
  ['pay.example.test', 443, 'deny'],
  ['apixpay.example', 443, 'cache'],
  ['docs.pay.example', 443, 'pass'],
  ['docs.pay.example', 8443, 'model'],
  ['localhost', 9000, 'stub'],
  ['localhost', 5432, 'pass'],
  ['127.0.0.1', 80, 'pass'],
];

test.each(table)('%s on port %d is treated as `%s`', (hostname, port, treatment) => {
  expect(treatConnection(rules, { hostname, port })).toBe(treatment);
});

test('the check in Python treats every host alike', () => {
  const script = `import json, sitecustomize; print(json.dumps([sitecustomize.treatment(h, p) for h, p, _ in ${JSON.stringify(table)}]))`;
  const env = {
    ...process.env,
    PYTHONPATH: join(repository, 'src/worker/site'),
    AGENT_EVALS_HOSTS: JSON.stringify(rules),
  };
  expect(JSON.parse(execFileSync('python3', ['-B', '-c', script], { env }))).toEqual(
    table.map(([, , treatment]) => treatment),
  );
});
