import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createJiti } from 'jiti';
import { casesOf, folderWith, ours } from './workloads.mjs';

const jiti = createJiti(import.meta.url);
const { fakeGitHub } = await jiti.import('../__tests__/support/fake-github.ts');
const { fakeStorage } = await jiti.import('../__tests__/support/fake-storage.ts');

/** Gives a function that times the Action in `dist` on an ordinary pull request, against the tests' stand-in for GitHub. */
export function prepareAction(root, dist) {
  const stamps = join(root, 'stamps');
  const javascript = `({ input }) => (process.getBuiltinModule('fs').appendFileSync(${JSON.stringify(stamps)}, Date.now() + '\\n'), input)`;
  folderWith(ours(join(root, 'evals'), casesOf(25), { javascript, paths: ['prompts/**'] }), {
    'thresholds.yml': 'floor: 80%',
  });
  // A path that matches no file would be warned of.
  folderWith(join(root, 'prompts'), { 'system.md': '' });
  const run = (file, ...args) => execFileSync(file, args, { cwd: root, encoding: 'utf8' }).trim();
  run(process.execPath, join(dist, 'cli.js'), 'baseline');
  for (const args of ['init --quiet --initial-branch=main', 'add evals prompts', 'commit --quiet --message=Start'])
    run('git', '-c', 'user.name=bench', '-c', 'user.email=bench@localhost', ...args.split(' '));
  const sha = run('git', 'rev-parse', 'HEAD');
  const payload = {
    pull_request: { number: 1, head: { sha }, base: { sha, ref: 'main' } },
    repository: { default_branch: 'main' },
  };
  folderWith(root, { 'event.json': payload, output: '' });

  let id = 0;
  return async () => {
    id++;
    rmSync(stamps);
    // A GitHub that remembered the last run would hand its trials to this one.
    const storage = await fakeStorage();
    const hub = await fakeGitHub(root, storage);
    Object.assign(hub.pull, { head: { sha }, files: ['prompts/system.md'] });
    const files = Object.fromEntries(
      ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'].map((name) => [name, join(root, 'output')]),
    );
    const github = {
      GITHUB_API_URL: hub.url,
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: join(root, 'event.json'),
      GITHUB_RUN_ID: id,
    };
    // A fresh runner has no compile cache.
    const env = {
      ...process.env,
      ...storage.env({ name: 'pull_request', ref: 'refs/pull/1/merge', runId: id, payload }),
      ...files,
      ...github,
      'INPUT_GITHUB-TOKEN': 'stand-in',
      RUNNER_TEMP: root,
      NODE_DISABLE_COMPILE_CACHE: '1',
    };
    const began = Date.now();
    const [code] = await once(
      spawn(process.execPath, [join(dist, 'action.js')], { cwd: root, env, stdio: 'ignore' }),
      'exit',
    );
    if (code || hub.comments.length !== 1) throw new Error('the Action did not pass and comment');
    hub.close();
    storage.close();
    return { seconds: (parseInt(readFileSync(stamps, 'utf8')) - began) / 1000, requests: hub.requests.length };
  };
}
