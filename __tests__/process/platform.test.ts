import { expect, test } from 'vitest';
import { channelType, findInterpreter, shellCouldNotRun } from '../../src/process/platform.js';

test('on Windows, Python is found where a virtual environment keeps it', () => {
  expect([undefined, '.venv/bin/python3', 'py'].map((written) => findInterpreter(written, 'win32'))).toEqual([
    'python',
    '.venv\\Scripts\\python.exe',
    'py',
  ]);
  expect(findInterpreter(undefined, 'linux')).toBe('python3');
});

test('a Node worker gets a pipe that can be read and written at once', () => {
  expect({ javascript: channelType('javascript'), python: channelType('python') }).toEqual({
    javascript: 'overlapped',
    python: 'pipe',
  });
});

test('a command that cmd.exe could not find is told apart from one that failed', () => {
  expect(shellCouldNotRun('cd app && pytest -q', 1, "'pytest' is not recognized as a command", 'win32')).toBe(true);
  expect(shellCouldNotRun('pytest -q', 1, '1 failed', 'win32')).toBe(false);
  expect(shellCouldNotRun('pytest -q', 1, "no module 'pytest'", 'linux')).toBe(false);
});
