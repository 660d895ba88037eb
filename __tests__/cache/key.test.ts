import { expect, test } from 'vitest';
import { keyRequest } from '../../src/cache/key.js';
import { requestOf } from '../support/model-request.js';

test.each([
  ['a search model', { model: 'gpt-4o-search-preview' }],
  ['one of Perplexity’s models', { model: 'sonar-pro' }],
  ['an online model of OpenRouter', { model: 'openai/gpt-5:online' }],
  ['the provider’s own tool', { tools: [{ type: 'web_search' }] }],
  ['such a tool beside one of the agent’s', { tools: [{ type: 'function' }, { type: 'web_search' }] }],
  ['such a tool among its input', { input: [{ tools: [{ type: 'web_search' }] }] }],
  ['such a tool in a namespace', { tools: [{ type: 'namespace', tools: [{ type: 'function' }, { type: 'mcp' }] }] }],
  ['Gemini’s search', { tools: [{ googleSearch: {} }] }],
  ['Gemini’s search beside functions', { tools: [{ functionDeclarations: [], googleSearch: {} }] }],
  ['a remote MCP server', { mcp_servers: [{ name: 'shop' }] }],
  ['options for a web search', { web_search_options: {} }],
  ['search parameters', { search_parameters: { mode: 'on' } }],
  ['a data source', { data_sources: [{ type: 'azure_search' }] }],
  ['a plugin', { plugins: [{ id: 'web' }] }],
  ['a conversation that the provider keeps', { conversation: 'conv_1' }],
  ['a container', { container: 'container_1' }],
  ['an answer that is fetched later', { background: true }],
  ['an unversioned stored prompt', { prompt: { id: 'p1' } }],
])('a request with %s has no key', (_, body) => {
  expect(keyRequest(requestOf({ model: 'm', ...body }), [])).toBeUndefined();
});

test.each([
  ['a function', { tools: [{ type: 'function', function: { name: 'search' } }] }],
  ['a custom tool', { tools: [{ type: 'custom', name: 'patch' }] }],
  ['a tool that has only a name', { tools: [{ name: 'look_up' }] }],
  ['a namespace of functions', { tools: [{ type: 'namespace', tools: [{ type: 'function' }] }] }],
  ['Gemini’s functions, in either spelling', { tools: [{ functionDeclarations: [] }, { function_declarations: [] }] }],
  ['an empty list of MCP servers', { mcp_servers: [] }],
  ['`background` turned off', { background: false }],
  ['a versioned stored prompt', { prompt: { id: 'p1', version: '2' } }],
  ['a model with “:online” inside its name', { model: 'shop:online-orders' }],
])('a request with %s has a key', (_, body) => {
  expect(keyRequest(requestOf({ model: 'm', ...body }), [])?.key).toMatch(/^[0-9a-f]{32}$/);
});
