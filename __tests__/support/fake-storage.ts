import { listen } from './server.js';

/** Someone without write access can start these, and they run on the default branch's ref. */
const LOW_TRUST = ['pull_request_target', 'issue_comment', 'workflow_run'];

/** A run writes to the first scope, which is its own ref, and reads them in this order. */
function cacheAccess({ name, ref, payload }) {
  const base = payload.pull_request?.base.ref;
  const branches = [base, payload.repository.default_branch].filter(Boolean).map((each) => `refs/heads/${each}`);
  return { scopes: [ref, ...branches], mode: LOW_TRUST.includes(name) ? 'read' : 'write' };
}

const writeToken = (claims) => `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.unsigned`;
const readToken = (header) => JSON.parse(Buffer.from(header.split('.')[1], 'base64url').toString());

/** The artifact and cache services, as far as their real clients use them. */
export async function fakeStorage() {
  const [blobs, blocks] = [new Map(), new Map()];
  const state = { artifacts: [], caches: [], down: false, downloadsWaitFor: undefined };
  const address = (name) => `${server.url}/account/container/${encodeURIComponent(name)}.zip`;
  const methods = {
    CreateArtifact: ({ name, workflow_run_backend_id: run }) =>
      state.artifacts.some((each) => each.name === name && each.run === run)
        ? undefined
        : { ok: true, signed_upload_url: address(run + name) },
    FinalizeArtifact: ({ name, workflow_run_backend_id: run }) => ({
      ok: true,
      artifact_id: String(
        state.artifacts.push({
          id: state.artifacts.length + 1,
          name,
          run,
          url: address(run + name),
          zip: blobs.get(address(run + name)),
        }),
      ),
    }),
    ListArtifacts: ({ id_filter: only, workflow_run_backend_id: run }) => ({
      artifacts: state.artifacts
        .filter((each) => each.run === run && (!only || String(each.id) === only))
        .map(({ id, name, zip }) => ({
          workflow_run_backend_id: run,
          database_id: String(id),
          name,
          size: String(zip.length),
        })),
    }),
    GetSignedArtifactURL: ({ name, workflow_run_backend_id: run }) => ({ signed_url: address(run + name) }),
    CreateCacheEntry: ({ key }, { scopes: [scope], mode }) =>
      mode === 'write'
        ? {
            ok: !state.caches.some((each) => each.key === key && each.scope === scope),
            signed_upload_url: address(scope + key),
          }
        : { ok: false, message: 'cache write denied: token has no writable scopes' },
    FinalizeCacheEntryUpload: ({ key, version }, { scopes: [scope] }) => ({
      ok: true,
      entry_id: String(state.caches.push({ key, version, scope, archive: blobs.get(address(scope + key)) })),
    }),
    GetCacheEntryDownloadURL({ key, restore_keys: prefixes = [], version }, { scopes }) {
      // Every prefix is tried in one scope before any is in the next, so a pull request's entry shadows a better match.
      const found = scopes
        .map((scope) => state.caches.filter((each) => each.scope === scope && each.version === version))
        .flatMap((visible) =>
          [key, ...prefixes].map((prefix) => visible.findLast((each) => each.key.startsWith(prefix))),
        )
        .find(Boolean);
      return found
        ? { ok: true, matched_key: found.key, signed_download_url: address(found.scope + found.key) }
        : { ok: false };
    },
  };
  const server = await listen(async ({ method, url, headers, raw, json }) => {
    if (url.pathname.startsWith('/twirp/')) {
      if (state.down) return { status: 403, body: { code: 'permission_denied', msg: 'storage is off' } };
      const body = methods[url.pathname.split('/').at(-1)](json, readToken(headers.authorization));
      return body
        ? { body }
        : { status: 409, body: { code: 'already_exists', msg: 'an artifact with this name already exists' } };
    }
    const name = url.origin + url.pathname;
    if (method !== 'PUT') {
      await state.downloadsWaitFor;
      return { body: blobs.get(name), headers: { 'content-length': blobs.get(name).length } };
    }
    const part = url.searchParams.get('comp');
    const listed = () => [...raw.toString().matchAll(/<Latest>(.+?)</g)].map(([, id]) => blocks.get(name + id));
    if (part === 'block') blocks.set(name + url.searchParams.get('blockid'), raw);
    else blobs.set(name, part === 'blocklist' ? Buffer.concat(listed()) : raw);
    return { status: 201 };
  });
  const env = (happened) => ({
    ACTIONS_RESULTS_URL: `${server.url}/`,
    ACTIONS_RUNTIME_TOKEN: writeToken({ scp: `Actions.Results:${happened.runId}:job`, ...cacheAccess(happened) }),
    ACTIONS_CACHE_MODE: cacheAccess(happened).mode,
    ACTIONS_CACHE_SERVICE_V2: 'true',
  });
  return Object.assign(state, { env, close: server.close, replace: (artifact, zip) => blobs.set(artifact.url, zip) });
}
