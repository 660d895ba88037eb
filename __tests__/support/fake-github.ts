import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { listen } from './server.js';

const ajv = new Ajv({ strict: false, validateFormats: false });
const lenient = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });

const routes = JSON.parse(readFileSync(new URL('github-routes.json', import.meta.url), 'utf8')).routes.map((route) => ({
  ...route,
  pattern: new RegExp(`^${route.path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
  validParameters: lenient.compile({ type: 'object', properties: route.parameters, additionalProperties: false }),
  // The description tells a finished check run from a queued one by a discriminator, and both branches fit either.
  validBody: ajv.compile(
    route.body
      ? { ...route.body, oneOf: undefined, anyOf: route.body.anyOf ?? route.body.oneOf, additionalProperties: false }
      : true,
  ),
}));

/** The limits that the description leaves out. */
function overLimit({ body, output }) {
  const texts = [body, output?.summary, output?.text].filter(Boolean);
  return (
    texts.some((text) => Buffer.byteLength(text) > 65_000) ||
    [output, ...(output?.annotations ?? [])].some((each) => each?.title?.length > 255)
  );
}

/**
 * GitHub's REST API over a real repository. Every request is checked against GitHub's OpenAPI description, and one
 * that does not fit is kept in `invalid`. `fail(id, answer, { times, after })` makes a route fail.
 */
export async function fakeGitHub(origin, storage) {
  const hub = { comments: [], checks: [], requests: [], invalid: [], readOnly: false, pull: { labels: [], files: [] } };
  const faults = [];
  let lastId = 0;
  const missing = { status: 404, body: { message: 'Not Found' } };
  const fromGit = (...args) => {
    try {
      return { body: execFileSync('git', args, { cwd: origin, stdio: 'pipe', maxBuffer: 1 << 26 }) };
    } catch {
      return missing;
    }
  };
  const page = (items, { page: number = 1, per_page: size = 30 }, url) => {
    url.searchParams.set('page', number + 1);
    return {
      body: items.slice((number - 1) * Math.min(size, 100), number * Math.min(size, 100)),
      headers: number * size < items.length ? { link: `<${url}>; rel="next"` } : {},
    };
  };
  const check = (id) => hub.checks.find((each) => each.id === id);
  const answers = {
    'repos/get-content': ({ ref, path }, { headers }) =>
      headers.accept.includes('raw') ? fromGit('show', `${ref}:${path}`) : { body: { content: '' } },
    'repos/get-commit': ({ ref }) => fromGit('rev-parse', '--verify', `${ref}^{commit}`),
    'repos/compare-commits-with-basehead'({ basehead }) {
      const [from, to] = basehead.split('...');
      const status = fromGit('merge-base', '--is-ancestor', from, to) === missing ? 'diverged' : 'ahead';
      return {
        body: {
          status,
          merge_base_commit: { sha: String(fromGit('merge-base', from, to).body).trim() },
          files: String(fromGit('diff', '--name-only', basehead).body)
            .split('\n')
            .filter(Boolean)
            .map((filename) => ({ filename })),
        },
      };
    },
    'pulls/get': () => ({ body: { labels: hub.pull.labels.map((name) => ({ name })), head: hub.pull.head } }),
    'pulls/list-files': (given, { url }) =>
      page(
        hub.pull.files.map((filename) => ({ filename })),
        given,
        url,
      ),
    'users/get-authenticated': () => ({ status: 403, body: { message: 'Resource not accessible by integration' } }),
    'issues/list-comments': (given, { url }) => page(hub.comments, given, url),
    'issues/create-comment': (_, { json }) => ({
      status: 201,
      body: hub.comments[hub.comments.push({ id: ++lastId, user: { type: 'Bot' }, ...json }) - 1],
    }),
    'issues/update-comment': ({ comment_id: id }, { json }) => ({
      body: Object.assign(
        hub.comments.find((each) => each.id === id),
        json,
      ),
    }),
    'issues/delete-comment': ({ comment_id: id }) => ({
      status: 204,
      comments: (hub.comments = hub.comments.filter((each) => each.id !== id)),
    }),
    'checks/create': (_, { json }) => ({
      status: 201,
      body: hub.checks[hub.checks.push({ id: ++lastId, ...json }) - 1],
    }),
    'checks/update'({ check_run_id: id }, { json }) {
      check(id).output = {
        ...json.output,
        annotations: [...check(id).output.annotations, ...(json.output.annotations ?? [])],
      };
      return { body: {} };
    },
    'checks/get': ({ check_run_id: id }) => ({
      body: { output: { annotations_count: check(id).output.annotations.length } },
    }),
    'checks/list-for-ref': ({ ref }) => ({ body: { check_runs: hub.checks.filter((each) => each.head_sha === ref) } }),
    'actions/list-workflow-run-artifacts': () => ({
      body: {
        total_count: storage.artifacts.length,
        artifacts: storage.artifacts.map(({ id, name, zip }) => ({ id, name, size_in_bytes: zip.length })),
      },
    }),
    'actions/download-artifact': ({ artifact_id: id }) => ({
      status: 302,
      headers: { location: storage.artifacts[id - 1].url },
    }),
  };

  const server = await listen((request) => {
    const { method, url, json } = request;
    const route = routes.find((each) => each.method === method && each.pattern.test(url.pathname));
    const inPath = Object.entries(route?.pattern.exec(url.pathname).groups ?? {}).map(([name, value]) => [
      name,
      decodeURIComponent(value),
    ]);
    const given = Object.fromEntries([...inPath, ...url.searchParams]);
    if (!route?.validParameters(given) || !route.validBody(json) || overLimit(json ?? {})) {
      hub.invalid.push(
        `${method} ${url.pathname}: ${JSON.stringify(route?.validParameters.errors ?? route?.validBody.errors)}`,
      );
      return { status: 422, body: { message: 'Validation Failed' } };
    }
    hub.requests.push(route.id);
    if (hub.readOnly && method !== 'GET')
      return { status: 403, body: { message: 'Resource not accessible by integration' } };
    const fault = faults.find((each) => each.id === route.id && each.times-- > 0);
    const answer = !fault || fault.after ? answers[route.id](given, request) : undefined;
    return fault ? { body: { message: 'Something went wrong' }, ...fault.answer } : answer;
  });
  return Object.assign(hub, server, {
    fail: (id, answer, options) => faults.push({ id, answer, times: Infinity, ...options }),
  });
}
