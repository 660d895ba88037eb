import { expect, test } from 'vitest';
import { readCliOutput } from '../../src/formats/coding-clis.js';
import { classify } from '../../src/formats/failure.js';
import { describeThrown } from '../../src/formats/thrown.js';
import { lines } from '../support/project.js';

test.each([
  [{ status: 400, message: 'Your credit balance is too low to access the API.' }, 'fatal'],
  [{ status: 400, error: { error: { message: 'You have reached your specified API usage limits.' } } }, 'fatal'],
  [{ status: 402 }, 'fatal'],
  [{ error: { type: 'error', error: { type: 'overloaded_error' } } }, 'transient'],
  [{ message: '{"type":"error","error":{"type":"overloaded_error"}}' }, 'transient'],
  [{ status_code: 200, body: { error: { type: 'overloaded_error' } } }, 'transient'],
  [{ $metadata: { httpStatusCode: 503 } }, 'transient'],
  [{ name: 'ThrottlingException', $metadata: {} }, 'transient'],
  [{ status: 400, type: 'api_error' }, 'crash'],
  [{ message: 'the cart is overloaded' }, 'crash'],
])('an exception with %j is %s', (fields, fault) => {
  expect(classify(describeThrown(Object.assign(new Error('no'), fields))).fault).toBe(fault);
});

const codexFailed = (message) => ['codex', { type: 'turn.failed', error: { message } }];
const claudeFailed = (more) => [
  'claude',
  { type: 'result', subtype: 'success', is_error: true, api_error_status: null, ...more },
];

test.each([
  [...codexFailed('exceeded retry limit, last status: 429 Too Many Requests'), 'transient'],
  [...codexFailed('unexpected status 401 Unauthorized'), 'fatal'],
  [...codexFailed('Quota exceeded. Check your plan and billing details.'), 'fatal'],
  [...codexFailed('stream disconnected before completion'), 'transient'],
  [...codexFailed('Selected model is at capacity.'), 'transient'],
  [...codexFailed('the sandbox refused'), 'crash'],
  [...claudeFailed({ terminal_reason: 'api_error' }), 'transient'],
  [...claudeFailed({ result: 'Credit balance is too low' }), 'fatal'],
  [...claudeFailed({ terminal_reason: 'prompt_too_long' }), 'crash'],
])('%s ending in %j is %s', (name, event, fault) => {
  expect(() => readCliOutput(name, lines([event]), '')).toThrow(expect.objectContaining({ fault }));
});
