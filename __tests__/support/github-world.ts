import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { fakeGitHub } from './fake-github.js';
import { fakeStorage } from './fake-storage.js';
import { bundled, git, project, start } from './project.js';

const about = { full_name: 'acme/shop', name: 'shop', owner: { login: 'acme' }, default_branch: 'main' };

/** The values in one of the runner's files, such as $GITHUB_OUTPUT. */
const valuesIn = (text) =>
  Object.fromEntries(
    [...text.matchAll(/^(.+)<<(ghadelimiter_\S+)\r?\n([^]*?)\r?\n\2/gm)].map(([, name, , value]) => [name, value]),
  );

/** Reads one file of an artifact, or lists them. */
export const unzip = (zip, name = '') =>
  execFileSync(
    'python3',
    [
      '-c',
      'import io,sys,zipfile; z=zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read())); sys.stdout.buffer.write(z.read(sys.argv[1]) if sys.argv[1] else " ".join(sorted(z.namelist())).encode())',
      name,
    ],
    { input: zip, encoding: 'utf8', maxBuffer: 1 << 28 },
  );

/** A repository on a stand-in for GitHub, and the events that happen to it. `origin` is a project with its files. */
export async function world(origin) {
  origin.commit({ '.gitignore': '.agent-evals/\nout/\ncalls.log\n' });
  const storage = await fakeStorage();
  const hub = await fakeGitHub(origin.root, storage);
  onTestFinished(() => {
    hub.close();
    storage.close();
    expect(hub.invalid).toEqual([]);
  });
  let runs = 100;
  let lastPull;

  /** A one-commit checkout, as actions/checkout makes it. */
  function checkout(branch, path = '.') {
    const folder = project();
    git(folder.root, 'clone', '--depth=1', '--branch', branch, pathToFileURL(origin.root).href, path);
    return folder;
  }

  const event = (name, branch = 'main', payload = {}) => ({
    name,
    branch,
    ref: `refs/heads/${branch}`,
    sha: git(origin.root, 'rev-parse', branch),
    runId: ++runs,
    payload: { repository: about, ...payload },
  });

  /** Pushes files to the pull request's branch. `meanwhile` lands on main after the event's base.sha. */
  function pullRequest(files = {}, { from = about.full_name, meanwhile, number = 7 } = {}) {
    const run = (...args) => git(origin.root, ...args);
    const base = { sha: run('rev-parse', 'main'), ref: 'main' };
    // A pull request with a new number starts from main.
    run('checkout', ...(number === lastPull ? [] : ['-B']), 'change');
    lastPull = number;
    hub.pull.head = { sha: origin.commit(files), ref: 'change', repo: { full_name: from } };
    hub.pull.files = run('diff', '--name-only', 'main...change').split('\n').filter(Boolean);
    run('checkout', 'main');
    if (meanwhile) origin.commit(meanwhile);
    run('checkout', '-B', 'test-merge');
    run('merge', '--no-ff', '--message=Merge', 'change');
    run('checkout', 'main');
    return {
      ...event('pull_request', 'test-merge', {
        action: 'synchronize',
        number,
        pull_request: { number, head: hub.pull.head, base, labels: hub.pull.labels.map((name) => ({ name })) },
      }),
      ref: `refs/pull/${number}/merge`,
    };
  }

  /** Adds a label to the pull request of an event, and gives the event that this starts. */
  function label(happened, name = 'evals-accepted') {
    hub.pull.labels = [...new Set([...hub.pull.labels, name])];
    const pull = { ...happened.payload.pull_request, labels: hub.pull.labels.map((each) => ({ name: each })) };
    const payload = { ...happened.payload, action: 'labeled', label: { name }, pull_request: pull };
    return { ...happened, runId: ++runs, payload };
  }

  /** Puts the last pull request in the merge queue, on top of main or `behind` an earlier entry of the queue. */
  function mergeGroup({ behind } = {}) {
    const run = (...args) => git(origin.root, ...args);
    const parent = behind?.sha ?? run('rev-parse', 'main');
    const branch = `gh-readonly-queue/main/pr-${lastPull}-${parent}`;
    run('checkout', '-B', branch, parent);
    run('merge', '--no-ff', '--message=Merge', 'change');
    const head = { head_sha: run('rev-parse', 'HEAD'), head_ref: `refs/heads/${branch}` };
    run('checkout', 'main');
    return event('merge_group', branch, {
      action: 'checks_requested',
      merge_group: { ...head, base_sha: parent, base_ref: 'refs/heads/main' },
    });
  }

  /** Runs the bundle's main step and then its post step, as a runner would. `during` is given the main step's process. */
  async function action(happened, inputs = {}, { env = {}, during, attempt = 1, path = '.' } = {}) {
    const folder = checkout(happened.branch, path);
    const runner = project({ 'event.json': happened.payload, output: '', state: '', summary: '', 'temp/.keep': '' });
    const given = Object.entries({ 'github-token': 'token-of-the-job', matrix: 'null', ...inputs }).map(
      ([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)],
    );
    const settings = {
      ...Object.fromEntries(given),
      ...storage.env(happened),
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: hub.url,
      GITHUB_SERVER_URL: 'https://github.com',
      GITHUB_REPOSITORY: about.full_name,
      GITHUB_EVENT_NAME: happened.name,
      GITHUB_EVENT_PATH: runner.path('event.json'),
      GITHUB_SHA: happened.sha,
      GITHUB_REF: happened.ref,
      GITHUB_RUN_ID: String(happened.runId),
      GITHUB_RUN_ATTEMPT: String(attempt),
      GITHUB_WORKFLOW: 'Evals',
      GITHUB_WORKFLOW_REF: `${about.full_name}/.github/workflows/evals.yml@${happened.ref}`,
      GITHUB_JOB: 'evals',
      GITHUB_WORKSPACE: folder.root,
      GITHUB_OUTPUT: runner.path('output'),
      GITHUB_STATE: runner.path('state'),
      GITHUB_STEP_SUMMARY: runner.path('summary'),
      RUNNER_TEMP: runner.path('temp'),
      ...env,
    };
    const running = start(process.execPath, [bundled('action.js')], { cwd: folder.root, env: settings });
    await during?.(running.child, folder);
    const main = await running;
    const outputs = valuesIn(runner.read('output'));
    const state = Object.entries(valuesIn(runner.read('state'))).map(([name, value]) => [`STATE_${name}`, value]);
    const post = await start(process.execPath, [bundled('post.js')], {
      cwd: folder.root,
      env: { ...settings, ...Object.fromEntries(state) },
    });
    return {
      code: main.code,
      log: main.stdout + main.stderr,
      post,
      outputs,
      summary: runner.read('summary'),
      folder,
      calls: folder.rows(`${path}/calls.log`),
    };
  }

  const uploaded = (index = -1) => JSON.parse(unzip(storage.artifacts.at(index).zip, 'results.json'));
  return { origin, hub, storage, checkout, event, pullRequest, label, mergeGroup, action, uploaded };
}
