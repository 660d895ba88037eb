import { setImmediate as nextTurn } from 'node:timers/promises';
import { readHttpBody } from '../formats/http-body.js';
import { describeThrown } from '../formats/thrown.js';
import { CallError } from '../io/errors.js';
import type { Deadline } from '../process/deadline.js';
import { excerpt } from '../process/log.js';
import { Pool } from '../process/pool.js';
import { Server } from '../process/server.js';
import type { Endpoint } from '../schema/suite.js';
import type { AgentKind, Answer } from './agent.js';
import { type Client, post } from './http.js';
import { sendDirectly } from './send.js';
import { readServerEndpoint } from './server-endpoint.js';

const ONE_AT_A_TIME = '\nAnother copy did start. If only one can run at a time, set `concurrency: 1`.';

function explainEnding({ ending }: Server, log: string | undefined): CallError {
  const { fault = 'crash', how = 'was stopped' } = ending ?? {};
  return new CallError(fault, `the server ${how}${excerpt(log)}`, { log });
}

/** Why a request got no whole response. A refused connection means that the server was gone before it was asked. */
async function explainCutOff(server: Server, error: unknown): Promise<CallError> {
  if (error instanceof CallError)
    return new CallError(error.fault, error.message, { ...error.details, log: server.log.take() });
  const log = await server.lastWords();
  const { message, kinds = [] } = describeThrown(error);
  const fault = kinds.includes('ECONNREFUSED') ? 'transient' : (server.ending?.fault ?? 'crash');
  const what = server.ending?.how ?? `gave no whole response (${message})`;
  return new CallError(fault, `the server ${what}${excerpt(log)}`, { log });
}

/** `watched` says that the gateway sees the server's model calls. */
async function ask(
  server: Server,
  client: Client,
  body: string,
  deadline: Deadline,
  watched: boolean,
): Promise<Answer & { seconds: number }> {
  const began = performance.now();
  const response = await post(sendDirectly, client, body, deadline).catch(async (error: unknown) => {
    try {
      deadline.signal.throwIfAborted();
      throw await explainCutOff(server, error);
    } finally {
      // It may still be working on the request, and its model calls would count for the next trial.
      server.stop();
    }
  });
  const seconds = (performance.now() - began) / 1000;
  // Where only the end of the connection ends the response, a crash looks the same, until the process is seen to have ended.
  const delimited = 'content-length' in response.headers || 'transfer-encoding' in response.headers;
  // What it printed before it answered is read in this same turn of the event loop.
  const log =
    delimited && response.status < 300 ? await nextTurn().then(() => server.log.take()) : await server.lastWords();
  if (!delimited && !server.alive) throw explainEnding(server, log);
  try {
    return { raw: readHttpBody(response), seconds, log };
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    // A 500 is how a framework reports an exception. Had a provider's outage caused it, the gateway would say so.
    const threw = watched && response.status === 500 && error.fault === 'transient';
    const message = log ? `${error.message}\nThe server printed${excerpt(log)}` : error.message;
    throw new CallError(threw ? 'crash' : error.fault, message, { ...error.details, log });
  }
}

/** `http` with `start`: each trial that is running has a copy of the agent's server to itself. */
export const serverAgent: AgentKind<Endpoint & { start: string | string[] }> = (endpoint, suite, cwd, routing) => {
  const { clientFor, ...reached } = readServerEndpoint(endpoint, suite);
  const env = { ...suite.variant?.env, AGENT_EVALS_SUITE: suite.folder };
  const settings = { ...reached, command: endpoint.start, cwd, env, createAddress: routing?.createAddress };
  const pool = new Pool({
    create: () => new Server(settings),
    load: (server, deadline) => server.start(deadline),
    explain: (problem, hasLoaded) =>
      `the agent’s server could not be started: ${problem}${hasLoaded && !reached.fixedPort ? ONE_AT_A_TIME : ''}`,
    eager: 1,
    limit: reached.fixedPort ? 1 : undefined,
  });
  return {
    call: (request, context) =>
      pool.lend({ ...context, holdFor: request.conversation }, (server) => {
        // Only a conversation can be left with one that has ended. Its port may be another server's by now.
        if (!server.alive) throw explainEnding(server, server.log.take());
        const client = clientFor(server.port);
        return ask(server, client, client.writeBody(request), context, routing !== undefined);
      }),
    endConversation: pool.letGo.bind(pool),
    close: () => {
      pool.close();
    },
  };
};
