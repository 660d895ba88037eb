import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { hashAgentWith } from '../../src/baseline/identity.js';
import { shortHash } from '../../src/io/json.js';
import { findServerFiles } from '../../src/suite/server-files.js';
import { project } from '../support/project.js';

test.each([
  ['node server.js', ['server.js']],
  [['node', 'server.js', '$PORT'], ['server.js']],
  ['npm start', ['server.js', 'package.json']],
  ['pnpm run missing', []],
  ['uvicorn app.main:app --port $PORT', ['app/main.py', 'app/tools.py']],
  [['gunicorn', '-b', '127.0.0.1:$PORT', 'app.tools:create()'], ['app/tools.py']],
  ['python -m app.tools', ['app/tools.py']],
  ['flask --app app.tools run', ['app/tools.py']],
])('the files of %j are %j', (start, files) => {
  const { root } = project({
    'server.js': '',
    'package.json': { scripts: { start: 'node server.js' } },
    'app/main.py': 'from app.tools import refund',
    'app/tools.py': '',
  });
  expect(findServerFiles(start, root, root).map((file) => relative(root, file).replaceAll('\\', '/'))).toEqual(files);
});

test('another `start` makes another agent, and one without it keeps its hash', () => {
  const hash = (start) => hashAgentWith({ settings: { agent: { http: { url: 'u', start } } } }, []);
  expect(hash('a')).not.toBe(hash('b'));
  expect(hash()).toBe(shortHash([{ http: 'u', body: undefined, stream: undefined, env: undefined }, []]));
});
