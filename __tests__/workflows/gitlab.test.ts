// Runs the manual's GitLab recipe. ../other-tools/README.md says how to install what it needs.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { filesIn, sections } from '../support/docs.js';
import { agentFile, bundled, echoCases, git, project, start, suite } from '../support/project.js';
import { listen } from '../support/server.js';

const isIsolated = Object.keys(networkInterfaces()).every((name) => name === 'lo');
const isInstalled = !spawnSync('sh', ['-c', 'command -v gitlab-ci-local']).status;

const breaking = (...ids) => ({
  'evals/agent.mjs': agentFile(`({ id, input }) => (${JSON.stringify(ids)}.includes(id) ? 'no' : input)`),
});

test.runIf(isIsolated && isInstalled)(
  'the GitLab recipe is green, red for a break, and green for a break that the control has',
  { timeout: 600_000 },
  async () => {
    const home = project();
    const demo = suite('({ input }) => input', { cases: echoCases(4) }).write({
      ...filesIn(sections.find(({ title }) => title === 'docs/gitlab.md: the top')),
      '.gitignore': 'node_modules\n.agent-evals\n.gitlab-ci-local\nout\n',
      // A package that starts the bundle stands in for the released one.
      'package.json': { devDependencies: { 'agent-evals': 'file:tool' } },
      'tool/package.json': { name: 'agent-evals', version: '1.0.0', bin: 'cli.sh' },
      'tool/cli.sh': `#!/bin/sh\nexec node ${bundled('cli.js')} "$@"\n`,
    });
    execFileSync('npm', ['install', '--offline', '--no-audit'], { cwd: demo.root, stdio: 'pipe' });
    await demo.run({ command: 'baseline' });
    let base = demo.commit();
    git(demo.root, 'remote', 'add', 'origin', 'http://127.0.0.1/acme/shop.git');

    const api = await listen(({ url, headers }) => {
      const isWanted = url.pathname + url.search === '/projects/7/jobs/artifacts/main/download?job=control';
      return isWanted && headers['job-token'] === 'stand-in' && home.has('control.zip')
        ? { body: readFileSync(home.path('control.zip')) }
        : { status: 404 };
    });
    onTestFinished(api.close);

    async function runJob(name, variables) {
      const all = {
        CI_API_V4_URL: api.url,
        CI_PROJECT_ID: 7,
        CI_JOB_TOKEN: 'stand-in',
        CI_DEFAULT_BRANCH: 'main',
        ...variables,
      };
      const flags = Object.entries(all).flatMap(([key, value]) => ['--variable', `${key}=${value}`]);
      demo.write({ '.agent-evals': null, '.gitlab-ci-local': null });
      const { code, stdout, stderr } = await start(
        'gitlab-ci-local',
        [name, '--force-shell-executor', '--shell-isolation', ...flags],
        { cwd: demo.root, env: { HOME: home.root, npm_config_offline: 'true' } },
      );
      const folder = `.gitlab-ci-local/artifacts/${name}/.agent-evals/${name}`;
      if (!demo.has(`${folder}/results.json`)) throw new Error(stdout + stderr);
      const failures = demo.read(`${folder}/junit.xml`).matchAll(/<testcase [^>]*\bname="(c\d)"[^>]*>\s*<failure/g);
      const { verdict } = demo.json(`${folder}/results.json`);
      return { green: code === 0, verdict, failed: [...failures].map(([, id]) => id) };
    }

    async function mergeRequest(files, labels = '') {
      git(demo.root, 'checkout', '-B', 'change', 'main');
      demo.commit(files);
      demo.commit();
      // A merge request's checkout has no branch of the target's name.
      git(demo.root, 'branch', '-m', 'main', 'hidden');
      const outcome = await runJob('evals', {
        CI_PIPELINE_SOURCE: 'merge_request_event',
        CI_MERGE_REQUEST_DIFF_BASE_SHA: base,
        CI_MERGE_REQUEST_LABELS: labels,
      });
      git(demo.root, 'branch', '-m', 'hidden', 'main');
      git(demo.root, 'checkout', 'main');
      return outcome;
    }

    expect(await mergeRequest({})).toEqual({ green: true, verdict: 'pass', failed: [] });

    await demo.write(breaking('c0')).run({ command: 'baseline' });
    const lowered = { ...breaking('c0'), 'evals/baseline.json': demo.read('evals/baseline.json') };
    git(demo.root, 'checkout', '.');
    expect(await mergeRequest(lowered)).toEqual({ green: false, verdict: 'fail', failed: ['c0'] });
    expect(await mergeRequest(lowered, 'docs,evals-accepted')).toMatchObject({ green: true, failed: [] });

    base = demo.commit(breaking('c0'));
    expect(await runJob('control', { CI_COMMIT_BRANCH: 'main' })).toEqual({
      green: true,
      verdict: 'fail',
      failed: ['c0'],
    });
    execFileSync('python3', ['-m', 'zipfile', '-c', home.path('control.zip'), '.agent-evals'], {
      cwd: demo.path('.gitlab-ci-local/artifacts/control'),
    });
    expect(await mergeRequest({})).toEqual({ green: true, verdict: 'inconclusive', failed: [] });
    expect(await mergeRequest(breaking('c0', 'c1'))).toEqual({ green: false, verdict: 'fail', failed: ['c1'] });
  },
);
