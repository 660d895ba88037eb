import { listen } from './server.js';

const tokenFor = (run) =>
  `e30.${Buffer.from(JSON.stringify({ scp: `Actions.Results:${run}:job` })).toString('base64url')}.unsigned`;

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
    CreateCacheEntry: ({ key }) => ({
      ok: !state.caches.some((each) => each.key === key),
      signed_upload_url: address(key),
    }),
    FinalizeCacheEntryUpload: ({ key, version }) => ({
      ok: true,
      entry_id: String(state.caches.push({ key, version })),
    }),
    GetCacheEntryDownloadURL({ key, restore_keys: prefixes = [], version }) {
      const found = [key, ...prefixes]
        .map((prefix) => state.caches.findLast((each) => each.version === version && each.key.startsWith(prefix)))
        .find(Boolean);
      return found ? { ok: true, matched_key: found.key, signed_download_url: address(found.key) } : { ok: false };
    },
  };
  const server = await listen(async ({ method, url, raw, json }) => {
    if (url.pathname.startsWith('/twirp/')) {
      if (state.down) return { status: 403, body: { code: 'permission_denied', msg: 'storage is off' } };
      const body = methods[url.pathname.split('/').at(-1)](json);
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
  const env = (run) => ({
    ACTIONS_RESULTS_URL: `${server.url}/`,
    ACTIONS_RUNTIME_TOKEN: tokenFor(run),
    ACTIONS_CACHE_SERVICE_V2: 'true',
  });
  return Object.assign(state, { env, close: server.close, replace: (artifact, zip) => blobs.set(artifact.url, zip) });
}
