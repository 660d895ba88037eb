import { type Attempt, ofAgent } from '../../calls/record.js';
import { findTreatment, type HostRules, parseRequestPattern } from '../../io/host-patterns.js';
import { asList, distinct } from '../../io/json.js';
import { type Case, requestPatterns } from '../../schema/case.js';
import type { Reply } from '../../schema/reply.js';
import type { AgentSettings } from '../../schema/suite.js';

// Which of an agent's requests are seen, and for which hosts a request that was not seen was not sent.

const pythonPrograms = ['python', 'uvicorn', 'gunicorn', 'hypercorn', 'fastapi', 'flask'];

/** The language of the agent's process, where that is certain. A shell or a launcher may start a program in any. */
function findRuntime({ module, python, command, http, model }: Partial<AgentSettings>): 'node' | 'python' | undefined {
  if (model?.mcp) {
    const runtimes = distinct(model.mcp.map((server) => findRuntime({ command: server.command })));
    return runtimes.length === 1 ? runtimes[0] : undefined;
  }
  if (module ?? python) return module ? 'node' : 'python';
  const written = asList(command ?? http?.start).join(' ');
  const [, program = ''] = /^(?:\S*[\\/])?([a-z]+)[\d.]*\s[^|;&`]*$/.exec(written) ?? [];
  return program === 'node' ? program : pythonPrograms.includes(program) ? 'python' : undefined;
}

export const namedHosts = ({ graders }: Pick<Case, 'graders'>): string[] =>
  distinct(graders.flatMap(requestPatterns).flatMap((text) => parseRequestPattern(text)?.hostname ?? []));

/** Node sends every connection to a named host through the gateway. Python refuses direct ones to a stubbed host. */
export function findGuardedHosts(rules: HostRules, agent: AgentSettings, item: Case): string[] {
  const runtime = findRuntime(agent);
  const exact = Object.keys(rules).filter((text) => !/[*:]/.test(text));
  return distinct([...exact, ...namedHosts(item)]).filter(
    (hostname) => runtime === 'node' || (runtime === 'python' && findTreatment(rules, { hostname }) === 'stub'),
  );
}

/** The hosts to which a request came through. */
export const reachedHosts = (attempts: Attempt[]): string[] =>
  distinct(
    ofAgent(attempts)
      .flatMap(({ calls }) => calls)
      .flatMap(({ http }) => (http && http.method !== 'CONNECT' ? new URL(http.url).hostname : [])),
  );

/** What a reply says of its requests is what really left the agent, whatever the agent claims. */
export const listRequests = (attempt: Attempt, guarded: string[]): Pick<Reply, 'requests' | 'watchedHosts'> => ({
  requests: attempt.calls.flatMap(({ http }) => http ?? []),
  watchedHosts: distinct([...guarded, ...reachedHosts([attempt])]),
});
