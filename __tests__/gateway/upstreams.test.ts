import { expect, test } from 'vitest';
import { findUpstreams } from '../../src/gateway/upstreams.js';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { echo, suite } from '../support/project.js';

const url = 'http://127.0.0.1:9/v1';

test.each([
  ['nothing points to Azure', true, '', {}],
  ['an Azure endpoint is set', false, `AZURE_OPENAI_ENDPOINT=${url}`, {}],
  ['an Azure key is empty, as on a fork', false, 'AZURE_OPENAI_API_KEY=', {}],
  ['Azure is an upstream', false, '', { AZURE_OPENAI_ENDPOINT: url }],
  ['it is set beside Azure', true, `AZURE_OPENAI_API_KEY=fake\nOPENAI_API_BASE=${url}`, {}],
  ['it is an upstream beside Azure', true, 'AZURE_OPENAI_API_KEY=fake', { OPENAI_API_BASE: url }],
])('where %s, routing OPENAI_API_BASE is %s', (_, routed, env, extra) => {
  const upstreams = findUpstreams(openSuite(suite(echo, {}, { 'evals/.env': env }).path('evals')), extra);
  expect({ old: upstreams.has('OPENAI_API_BASE'), current: upstreams.has('OPENAI_BASE_URL') }).toEqual({
    old: routed,
    current: true,
  });
});
