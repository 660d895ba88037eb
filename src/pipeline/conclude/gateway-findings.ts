import type { Gateway } from '../../gateway/gateway.js';
import { toolPattern } from '../../graders/wanted-call.js';
import { shownPlace } from '../../io/errors.js';
import { canonical, distinct } from '../../io/json.js';
import { pathFrom } from '../../io/paths.js';
import { count, listed, nearest } from '../../io/text.js';
import type { Case } from '../../schema/case.js';
import type { Finding } from '../../schema/results.js';
import { isToolStub, type Stub } from '../../schema/stubs.js';
import type { Suite } from '../../schema/suite.js';
import { namedTools } from './tool-coverage.js';
import { addUnseenServer } from './unseen-server.js';

const warning = (message: string): Finding => ({ rule: 'config', level: 'warn', subject: 'gateway', message });

/** A tool that was never offered can never be called, so a ban on a misspelt name always passes. */
function unofferedTools(cases: Case[], offered: string[]): Finding[] {
  const named = cases.filter(({ bank }) => bank !== 'holdout').flatMap(namedTools);
  return distinct(offered.length ? named : [])
    .filter((name) => !offered.some((tool) => toolPattern(name).test(tool)))
    .map((name) => {
      const guess = nearest(name, offered);
      const hint = guess ? `Did you mean \`${guess}\`?` : `They offered ${listed(offered)}.`;
      return warning(`A \`tools\` grader names \`${name}\`, which no model request in this run offered. ${hint}`);
    });
}

/** A stub that answers nothing tests nothing. The suite's own are named only if every case that has them has run. */
function unusedStubs({ observations, server }: Gateway, suite: Suite): Finding[] {
  const nameOf = (stub: Stub) => (isToolStub(stub) ? stub.tool : stub.request);
  const where = (stub: Stub) => canonical([stub.place, nameOf(stub), stub.match]);
  const used = new Set(
    [
      ...observations.flatMap(({ stubsUsed }) => stubsUsed),
      ...server.strays.calls.flatMap(({ stub }) => stub ?? []),
    ].map(where),
  );
  const ran = new Set(observations.filter(({ sawAgent }) => sawAgent !== undefined).map(({ id }) => id));
  const visible = suite.cases.filter(({ bank, excluded }) => bank !== 'holdout' && !excluded);
  const unrun = new Set(visible.filter(({ id }) => !ran.has(id)).flatMap(({ stubs = [] }) => stubs));
  return distinct(visible.flatMap(({ stubs = [] }) => stubs))
    .filter((stub) => !unrun.has(stub) && !used.has(where(stub)))
    .map((stub) => ({
      ...warning(
        `No ${isToolStub(stub) ? 'call' : 'request'} matched the stub for \`${nameOf(stub)}\` at ${shownPlace(stub.place)}.`,
      ),
      file: pathFrom(suite.root, stub.place.file),
      line: stub.place.line,
    }));
}

const NO_CALL =
  'No model call came through the gateway, the local proxy that records and caches them. If the agent calls a model, its base URL is probably written in its code: let it read OPENAI_BASE_URL or the like, or name its host under `gateway.hosts`.';

/** That no call came through is a warning where a check rests on the calls, and otherwise only a note. */
export function reportOnGateway(
  gateway: Gateway,
  suite: Suite,
  cases: Case[],
): { findings: Finding[]; notes: string[] } {
  const {
    settings: { agent },
    functions,
  } = suite;
  const { observations, cacheProblem, server } = gateway;
  const needKey = new Set(observations.filter(({ neededModel }) => neededModel).map(({ id }) => id));
  const offered = distinct(observations.flatMap((seen) => seen.offered));
  const strays = server.strays.calls.filter(({ kind }) => kind === 'generation').length;
  const unstubbed = distinct(
    server.strays.calls.flatMap(({ refusal, http }) => (refusal === 'unusable' && http ? new URL(http.url).host : [])),
  );
  const bypassed =
    observations.some(({ sawAgent }) => sawAgent === false) &&
    !observations.some(({ sawAgent }) => sawAgent) &&
    !functions?.has(agent.module ?? '') &&
    (agent.module ?? agent.python ?? agent.command ?? agent.http?.start) !== undefined;
  const matters = cases.some(({ graders }) => graders.some(({ type }) => ['tools', 'limit', 'skill'].includes(type)));
  const message = `${count(needKey.size, 'case')} asked a model something that is not in the cache, and cannot be checked without a model key: ${listed([...needKey].sort())}.`;
  const warnings = [
    bypassed && matters && NO_CALL,
    strays > 0 &&
      `${count(strays, 'model call')} came while no trial was running, as when an agent loads. No grader saw them, and they are not cached.`,
    unstubbed.length > 0 &&
      `While no trial was running, the agent made a request to ${listed(unstubbed)} that no stub answered. Only the suite’s own \`stubs\` apply then.`,
    cacheProblem && `The call cache could not be written, so the next run pays again: ${cacheProblem}`,
  ];
  const findings = [
    ...(needKey.size ? [{ rule: 'errors', level: 'error', subject: 'suite', message } as const] : []),
    ...warnings.flatMap((text) => (text ? warning(text) : [])),
    ...unusedStubs(gateway, suite),
    ...unofferedTools(cases, offered),
  ];
  return addUnseenServer({ findings, notes: bypassed && !matters ? [NO_CALL] : [] }, agent, gateway.cacheOnly);
}
