import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { findOwnTreatment, type HostRules } from '../../io/host-patterns.js';
import { distinct } from '../../io/json.js';
import { shippedFile } from '../../io/paths.js';

// The variables by which a process finds the proxy, trusts its certificates, and loads our check on direct connections.

/** Each of these replaces a client's roots. */
const bundleVariables = [
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'AWS_CA_BUNDLE',
  'HTTPLIB2_CA_CERTS',
  'GIT_SSL_CAINFO',
  'PIP_CERT',
  'npm_config_cafile',
];
const proxyVariables = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'];
const SYSTEM_ROOTS = '/etc/ssl/certs/ca-certificates.crt';

const readAll = (files: (string | undefined)[]): string[] =>
  distinct(files).flatMap((file) =>
    file && statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : [],
  );

export interface ProxyEnvironment {
  /** Adds to the variables that one process would otherwise get. `proxy` is the proxy's address with its token. */
  extend: (env: Record<string, string>, proxy: string) => Record<string, string>;
  close: () => void;
}

export function createProxyEnvironment(rules: HostRules, certificate: string): ProxyEnvironment {
  const folder = mkdtempSync(join(tmpdir(), 'agent-evals-'));
  const write = (name: string, certificates: readonly string[]) => {
    writeFileSync(join(folder, name), [...certificates, certificate].join('\n'));
    return join(folder, name);
  };
  const extra = readAll([process.env.NODE_EXTRA_CA_CERTS]);
  const system = readAll([SYSTEM_ROOTS]);
  const inherited = readAll(bundleVariables.map((name) => process.env[name]).filter((file) => file !== SYSTEM_ROOTS));
  const bundle = write('roots.pem', [...(system.length ? system : rootCertificates), ...inherited, ...extra]);
  // The gateway itself honours the inherited NO_PROXY, for whatever it passes on.
  const exempt = ['localhost', '127.0.0.1', '::1']
    .filter((name) => !findOwnTreatment(rules, { hostname: name === '::1' ? `[${name}]` : name }))
    .join(',');
  const shared = {
    ...Object.fromEntries(bundleVariables.map((name) => [name, bundle])),
    NODE_EXTRA_CA_CERTS: write('extra.pem', extra),
    NO_PROXY: exempt,
    no_proxy: exempt,
    AGENT_EVALS_HOSTS: JSON.stringify(rules),
  };
  return {
    extend(env, proxy) {
      const prepend = (name: string, ours: string, separator: string) =>
        [ours, env[name] ?? process.env[name]].filter(Boolean).join(separator);
      return {
        ...env,
        ...shared,
        ...Object.fromEntries(proxyVariables.map((name) => [name, proxy])),
        AGENT_EVALS_PROXY: proxy,
        NODE_OPTIONS: prepend('NODE_OPTIONS', `--require ${JSON.stringify(shippedFile('worker/preload.cjs'))}`, ' '),
        PYTHONPATH: prepend('PYTHONPATH', shippedFile('worker/site'), delimiter),
        PYTHONDONTWRITEBYTECODE: '1',
      };
    },
    close() {
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
