import { execFileSync, spawnSync } from 'node:child_process';
import { createHmac, hash } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { describe, expect, onTestFinished, test } from 'vitest';
import { outerProxy } from '../support/outer-proxy.js';
import { shopModel } from '../support/shop-model.js';
import { frameworkSuite } from './agents.js';
import { agentOf, curlAgent, goProgram, httpClients, modelClients } from './host-clients.js';

// These clients call their vendors' real names, so they run only where nothing but loopback can be reached.
const hasNetwork = Object.values(networkInterfaces())
  .flat()
  .some(({ internal }) => !internal);
const hasGo = spawnSync('go', ['version'], { env: { ...process.env, GOTOOLCHAIN: 'local' } }).status === 0;

const credentials = {
  AWS_ACCESS_KEY_ID: 'FAKEACCESSKEYID',
  AWS_SECRET_ACCESS_KEY: 'fake-aws-secret',
  AWS_SESSION_TOKEN: 'fake-aws-session',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_CONFIG_FILE: '/dev/null',
  AWS_SHARED_CREDENTIALS_FILE: '/dev/null',
  NO_GCE_CHECK: 'true',
  GOOGLE_GENERATIVE_AI_API_KEY: 'fake-gemini-key',
  AZURE_OPENAI_API_KEY: 'fake-azure-key',
  OPENAI_API_KEY: 'fake-openai-key',
  OPENAI_AGENTS_DISABLE_TRACING: '1',
};

const modelHosts = [
  'bedrock-runtime.*.amazonaws.com',
  '*aiplatform.googleapis.com',
  'generativelanguage.googleapis.com',
  'shop.openai.azure.com',
  'api.openai.com',
];

/** Checks a Signature Version 4 against what arrived, as AWS does. */
function isSignedRightly({ method, url, headers, raw }) {
  const [, scope, names, signature] = /Credential=\w+\/(\S+), SignedHeaders=(\S+), Signature=(\w+)/.exec(
    headers.authorization,
  );
  const signed = names
    .split(';')
    .map((name) => `${name}:${headers[name]}\n`)
    .join('');
  const path = url.pathname.split('/').map(encodeURIComponent).join('/');
  const request = [method, path, '', signed, names, hash('sha256', raw)].join('\n');
  const text = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, hash('sha256', request)].join('\n');
  const sign = (key, data) => createHmac('sha256', key).update(data).digest();
  return (
    [...scope.split('/'), text].reduce(sign, `AWS4${credentials.AWS_SECRET_ACCESS_KEY}`).toString('hex') === signature
  );
}

const trialsOf = (demo) => demo.rows('.agent-evals/latest/trials.jsonl');

describe.skipIf(hasNetwork)('in a network namespace with only loopback', () => {
  test.each(Object.entries(modelClients))(
    '%s: clients with their default hosts are read and priced, and a second run reaches no model',
    async (_, clients) => {
      const model = await shopModel();
      onTestFinished(model.close);
      const internet = await outerProxy((request) =>
        request.url.host.endsWith('.amazonaws.com') && !isSignedRightly(request)
          ? { status: 403, body: { message: 'The signature does not match.' } }
          : model.respond({ ...request, json: JSON.parse(request.raw) }),
      );
      const cases = Object.keys(clients.calls).map((environment, index) => ({
        id: `A${index}`,
        environment,
        input: `Please refund A${index}`,
        graders: [
          { type: 'equals', value: 'issue_refund' },
          {
            type: 'tools',
            match: 'exact',
            calls: [{ name: 'issue_refund', args: { order: `A${index}` } }],
          },
        ],
      }));
      const gateway = {
        hosts: Object.fromEntries(modelHosts.map((host) => [host, 'model'])),
        upstreams: { AZURE_OPENAI_ENDPOINT: 'https://other.openai.azure.com' },
      };
      const demo = frameworkSuite(agentOf(clients), (settings) => ({
        ...settings,
        gateway,
        cases,
        graders: [],
        retries: 0,
        timeout: 300,
      }));
      async function run() {
        const { findings, summary } = await demo.cliJson('run', { ...credentials, ...internet.env });
        const trials = trialsOf(demo).map(({ id, status, error, tokens, cost }) => [
          id,
          { status, error, tokens, priced: cost > 0 },
        ]);
        return {
          trials: Object.fromEntries(trials),
          findings,
          calls: summary.modelCalls,
          reached: internet.requests.length,
        };
      }

      const first = await run();
      const reached = model.requests.length;
      const trials = Object.fromEntries(
        cases.map(({ id }) => [id, { status: 'pass', tokens: model.tokens[id], priced: true }]),
      );
      expect(first).toEqual({ trials, findings: [], calls: { live: reached, cached: 0 }, reached });
      expect(await run()).toEqual({ trials, findings: [], calls: { live: 0, cached: reached }, reached });
    },
    480_000,
  );

  async function expectStubbed(code, names, prepare?) {
    const internet = await outerProxy(() => ({ status: 500 }));
    const request = 'POST api.payments.example/v1/refunds';
    const demo = frameworkSuite(code, (settings) => ({
      ...settings,
      gateway: { hosts: { 'api.payments.example': 'stub' } },
      stubs: [{ request, match: { charge: 'ch_1' }, json: { id: 're_1' } }],
      cases: names.map((name) => ({ id: name, environment: name, input: 'ch_1' })),
      graders: [
        { type: 'equals', value: 're_1' },
        { type: 'requests', sent: [request], forbid: ['DELETE api.payments.example/*'] },
      ],
    }));
    prepare?.(demo);
    const { code: exit } = await demo.cliJson('run', internet.env);
    expect({
      exit,
      trials: trialsOf(demo).map(({ id, status, error }) => ({ id, status, error })),
      forwarded: internet.requests,
    }).toEqual({
      exit: 0,
      trials: names.map((id) => ({ id, status: 'pass' })),
      forwarded: [],
    });
  }

  test.each(Object.entries(httpClients))('%s: a stub answers each HTTP client', (_, clients) =>
    expectStubbed(agentOf(clients), Object.keys(clients.calls)),
  );

  test('a stub answers curl', () => expectStubbed(curlAgent, ['curl']));

  test.skipIf(!hasGo)(
    'a stub answers Go',
    () =>
      expectStubbed('# evals/agent.sh\n./refund\n', ['Go'], (demo) => {
        const env = { ...process.env, GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' };
        // A fresh machine compiles Go's standard library too, which is quicker unoptimised.
        execFileSync('go', ['build', '-gcflags=all=-N -l -dwarf=false', '-ldflags=-s -w', 'refund.go'], {
          cwd: demo.write({ 'evals/refund.go': goProgram }).path('evals'),
          env,
        });
      }),
    300_000,
  );
});
