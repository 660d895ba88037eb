import { expect, test } from 'vitest';
import { readCliOutput } from '../../src/formats/coding-clis.js';
import { readReply } from '../../src/formats/reply.js';
import { lines } from '../support/project.js';

test('a codex item of a new kind leaves the tool calls unknown', () => {
  const events = [{ type: 'item.completed', item: { id: '1', type: 'teleport' } }, { type: 'turn.completed' }];
  expect(readReply(readCliOutput('codex', lines(events), '')).unread.toolCalls).toContain('"teleport"');
});
