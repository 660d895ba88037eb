import { randomUUID } from 'node:crypto';
import { readHttpBody } from '../formats/http-body.js';
import { describeThrown } from '../formats/thrown.js';
import { CallError, ConfigError, timedOut } from '../io/errors.js';
import { asText } from '../io/json.js';
import { limits } from '../io/limits.js';
import { noTimeouts } from '../models/no-timeouts.js';
import { tooLarge } from '../process/run-command.js';
import { fillHeaders, fillVariables, headerSecrets, variableValues } from '../process/variables.js';
import type { Endpoint } from '../schema/suite.js';
import type { AgentKind } from './agent.js';
import { bodyTemplate } from './body-template.js';

/** The values that an endpoint's settings hold or read, none of which may reach an output. */
export const endpointSecrets = ({ url, headers, body }: Endpoint): string[] => [
  ...variableValues(url.replace(/^[^?]*/, '') + asText(body)),
  ...headerSecrets(headers),
];

async function readBody(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > limits.replyBytes) throw tooLarge('the response');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export const httpAgent: AgentKind<Endpoint> = (endpoint, { source }) => {
  const place = source.at(['agent', 'http']);
  const url = fillVariables(endpoint.url, 'agent.http', place);
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new ConfigError(`agent.http: "${endpoint.url}" is not an http or https address.`, place);
  const headers = { 'content-type': 'application/json', ...fillHeaders(endpoint.headers, 'agent.http', place) };
  const buildBody = bodyTemplate(endpoint.body, place);

  return {
    async call(request, { seconds, signal }) {
      const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
      try {
        // Following a redirect would hand the headers to whatever it points at.
        const response = await fetch(url, {
          ...noTimeouts,
          method: 'POST',
          headers,
          body: JSON.stringify(buildBody(request, request.conversation ?? randomUUID())),
          redirect: 'manual',
          signal: AbortSignal.any([signal, timeout]),
        });
        const body = await readBody(response);
        return { raw: readHttpBody({ status: response.status, headers: Object.fromEntries(response.headers), body }) };
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof CallError) throw error;
        if (timeout.aborted) throw timedOut(seconds);
        throw new CallError('transient', `the agent could not be reached: ${describeThrown(error).message}`);
      }
    },
  };
};
