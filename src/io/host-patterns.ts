// Hosts and requests as suites name them. The preload for Node agents shares this file, so it imports nothing.

export const treatments = ['model', 'cache', 'stub', 'pass', 'deny'] as const;
export type Treatment = (typeof treatments)[number];
export type HostRules = Record<string, Treatment>;

export const isDecrypted = (treatment: Treatment | undefined): boolean =>
  treatment === 'model' || treatment === 'cache' || treatment === 'stub';

export interface Destination {
  hostname: string;
  /** Absent in a pattern that covers every port. */
  port?: number;
}

/** `*` stands for any text, dots and slashes included. */
export const matchesGlob = (glob: string, text: string): boolean =>
  new RegExp(`^${glob.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replace(/\*+/g, '.*')}$`, 's').test(text);

export function parseHost(text: string): Destination | undefined {
  const [, name, port] = /^(\[[\da-f:]+\]|[\w*.-]+?)\.?(?::(\d{1,5}))?$/.exec(text.toLowerCase()) ?? [];
  return name ? { hostname: name, port: port ? Number(port) : undefined } : undefined;
}

export const destinationOf = ({ hostname, port, protocol }: URL): Required<Destination> => ({
  hostname: hostname.replace(/\.$/, ''),
  port: Number(port || (protocol === 'https:' ? 443 : 80)),
});

export const covers = (pattern: Destination, { hostname, port }: Destination): boolean =>
  matchesGlob(pattern.hostname, hostname) &&
  (pattern.port === undefined || port === undefined || pattern.port === port);

/** An exact name comes before any glob, then the longer name, and then the one with a port. */
const specificity = ({ hostname, port }: Destination): number =>
  (hostname.includes('*') ? 0 : 1000) + hostname.replaceAll('*', '').length + (port ? 0.5 : 0);

/** How the most specific pattern that covers a host says to treat it. */
export function findTreatment(rules: HostRules, destination: Destination): Treatment | undefined {
  const covering = Object.entries(rules).flatMap(([text, treatment]) => {
    const pattern = parseHost(text);
    return pattern && covers(pattern, destination) ? { treatment, rank: specificity(pattern) } : [];
  });
  return covering.sort((a, b) => b.rank - a.rank)[0]?.treatment;
}

/** As `findTreatment`, but for `*`, which is about strangers, and says nothing of loopback or of an upstream. */
export const findOwnTreatment = (rules: HostRules, destination: Destination): Treatment | undefined =>
  findTreatment(Object.fromEntries(Object.entries(rules).filter(([text]) => text !== '*')), destination);

export const isLoopback = (hostname: string): boolean =>
  /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** What happens to a connection that an agent makes. */
export const treatConnection = (rules: HostRules, destination: Destination): Treatment =>
  (isLoopback(destination.hostname) ? findOwnTreatment : findTreatment)(rules, destination) ?? 'pass';

export interface RequestPattern extends Destination {
  method?: string;
  path?: string;
}

/** Reads `POST api.example.com/v1/refunds`, in which the method, a scheme and the path are optional. */
export function parseRequestPattern(text: string): RequestPattern | undefined {
  const [, method, host = '', path] =
    /^(?:([a-z]+) +)?(?:https?:\/\/)?([^/\s?#]+)(\/[^\s?#]*)?$/i.exec(text.trim()) ?? [];
  const destination = parseHost(host);
  return destination && { ...destination, method: method?.toUpperCase(), path };
}
