import { randomUUID } from 'node:crypto';
import { type HttpResponse, readHttpBody } from '../formats/http-body.js';
import { describeThrown } from '../formats/thrown.js';
import { CallError, ConfigError, type Place, timedOut } from '../io/errors.js';
import { asText } from '../io/json.js';
import { limits } from '../io/limits.js';
import type { Deadline } from '../process/deadline.js';
import { tooLarge } from '../process/run-command.js';
import { fillHeaders, fillVariables, headerSecrets, variableValues } from '../process/variables.js';
import type { AgentRequest } from '../schema/reply.js';
import type { Endpoint } from '../schema/suite.js';
import type { AgentKind } from './agent.js';
import { bodyTemplate } from './body-template.js';
import { type Incoming, sendToService, type Transport } from './send.js';

/** The values that an endpoint's settings hold or read, none of which may reach an output. */
export const endpointSecrets = ({ url, headers, body }: Endpoint): string[] => [
  ...variableValues(url.replace(/^[^?]*/, '') + asText(body)),
  ...headerSecrets(headers),
];

async function readBody(response: Incoming): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body) {
    bytes += chunk.length;
    if (bytes > limits.replyBytes) throw tooLarge('the response');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** An endpoint with its variables filled in. */
export interface Client {
  url: string;
  headers: Record<string, string>;
  writeBody: (request: AgentRequest) => string;
}

export function createClient(endpoint: Endpoint, place: Place): Client {
  const url = fillVariables(endpoint.url, 'agent.http', place);
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new ConfigError(`agent.http: "${endpoint.url}" is not an http or https address.`, place);
  const headers = { 'content-type': 'application/json', ...fillHeaders(endpoint.headers, 'agent.http', place) };
  const buildBody = bodyTemplate(endpoint.body, place);
  return {
    url,
    headers,
    writeBody: (request) => JSON.stringify(buildBody(request, request.conversation ?? randomUUID())),
  };
}

/** Reads a response to its end. A failure of the connection is thrown as it is, since whose fault that is depends on the server. */
export async function post(
  send: Transport,
  { url, headers }: Client,
  body: string,
  { seconds, signal }: Deadline,
): Promise<HttpResponse> {
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  try {
    const response = await send(url, { method: 'POST', headers, body, signal: AbortSignal.any([signal, timeout]) });
    const text = await readBody(response);
    // A response that only the end of its connection delimits ends without an error when it is cut off.
    timeout.throwIfAborted();
    signal.throwIfAborted();
    return { status: response.status, headers: Object.fromEntries(response.headers), body: text };
  } catch (error) {
    signal.throwIfAborted();
    throw timeout.aborted && !(error instanceof CallError) ? timedOut(seconds) : error;
  }
}

/** A server that someone else runs. */
export const httpAgent: AgentKind<Endpoint> = (endpoint, { source }) => {
  const place = source.at(['agent', 'http']);
  if (/\$PORT\b/.test(endpoint.url))
    throw new ConfigError('agent.http: $PORT is set only with `start`. Add that, or write the port’s number.', place);
  const client = createClient(endpoint, place);
  return {
    async call(request, deadline) {
      try {
        return { raw: readHttpBody(await post(sendToService, client, client.writeBody(request), deadline)) };
      } catch (error) {
        deadline.signal.throwIfAborted();
        if (error instanceof CallError) throw error;
        throw new CallError('transient', `the agent could not be reached: ${describeThrown(error).message}`);
      }
    },
  };
};
