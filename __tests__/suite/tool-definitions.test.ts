import { expect, test } from 'vitest';
import { graderTypes } from '../../src/graders/types.js';
import { readDocument } from '../../src/suite/documents.js';
import { loadSuite } from '../../src/suite/load.js';
import { project } from '../support/project.js';

function load(model, { settings, files, variant } = {}) {
  const agent = { model: { provider: 'openai', model: 'm', ...model } };
  const demo = project({ 'evals.yml': { agent, cases: [{ input: 'x' }], ...settings }, ...files });
  return loadSuite(readDocument(demo.path('evals.yml')), graderTypes, { root: demo.root, commit: null }, { variant });
}

const about = { name: 'get', description: 'Gets.' };
const parameters = { type: 'object', properties: { id: { type: 'string' } } };

test.each([
  ['Chat Completions', [{ type: 'function', function: { ...about, parameters } }]],
  ['the Responses API', [{ type: 'function', ...about, parameters }]],
  ['Anthropic', [{ ...about, input_schema: parameters, cache_control: { type: 'ephemeral' } }]],
  ['MCP', { tools: [{ ...about, inputSchema: parameters, annotations: {} }] }],
])('a file of definitions for %s is read, and counts as the agent’s', (_, written) => {
  expect(load({ tools: 'tools.json' }, { files: { 'tools.json': written } })).toMatchObject({
    tools: [{ ...about, parameters }],
    agentFiles: [expect.stringMatching(/tools\.json$/)],
  });
});

test.each([
  [{ tools: 'none.json' }, 'agent.model.tools: there is no "none.json"'],
  [{ tools: [] }, 'the list of tools is empty'],
  [{ tools: [{ ...about, paramters: parameters }] }, /evals\.yml:\d+: unknown key "paramters"/],
  [{ tools: [{ ...about, parameters: { type: 'string' } }] }, 'must be the JSON Schema of an object'],
  [{ tools: [about, about] }, '"get" is defined twice'],
  [{ tools: [{ type: 'web_search' }] }, 'is built into a provider'],
  [{ mcp: [{ command: 'x', url: 'http://127.0.0.1' }] }, 'exactly one of `command` and `url`'],
  [{ mcp: [{ command: 'x', headers: {} }] }, 'only a server with a `url` has headers'],
  [{ maxSteps: 3 }, 'there is only one step'],
])('%j is refused', (model, problem) => {
  expect(() => load(model)).toThrow(problem);
});

test('a tool stub needs one answer, and is refused for an agent that runs its own tools', () => {
  expect(() => load({}, { settings: { stubs: [{ tool: 'get' }] } })).toThrow('give one of `json`, `text` and `error`');
  const settings = { agent: { command: 'x' }, cases: [{ input: 'x', stubs: [{ tool: 'get', text: '' }] }] };
  expect(() => load({}, { settings })).toThrow('the real `get` would run');
});

test('a server’s source is the agent’s, and a variant’s variables are not pasted into its command', () => {
  const mcp = [{ command: 'node server.mjs ${MODE}' }, { url: 'http://127.0.0.1/${MODE}' }];
  const settings = { variants: { b: { env: { MODE: 'b', OTHER: 'c' } } } };
  expect(load({ mcp }, { settings, variant: 'b', files: { 'server.mjs': '' } })).toMatchObject({
    agentFiles: [expect.stringMatching(/server\.mjs$/)],
    settings: { agent: { model: { mcp: [mcp[0], { url: 'http://127.0.0.1/b' }] } } },
  });
});
