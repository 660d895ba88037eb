import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { excerpt } from '../../src/process/log.js';

test('an excerpt of a Python traceback starts with the error, and keeps only the frame that raised it', () => {
  const program = 'def connect():\n    raise ValueError("no key")\ndef main():\n    connect()\nmain()';
  const { stderr } = spawnSync('python3', ['-c', program], { encoding: 'utf8' });
  expect(excerpt(`starting\n${stderr}stopped`).split(/\r?\n/)).toEqual([
    ': starting',
    'ValueError: no key',
    '  File "<string>", line 2, in connect',
    'stopped',
  ]);
});
