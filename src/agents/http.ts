import { classify } from '../formats/failure.js';
import { describeThrown } from '../formats/thrown.js';
import { tooLarge } from '../process/run-command.js';
import { CallError, ConfigError, timedOut } from '../records/errors.js';
import { tryJson } from '../records/json.js';
import { limits } from '../records/limits.js';
import type { AgentSettings } from '../records/suite.js';
import type { AgentKind } from './agent.js';

type Endpoint = NonNullable<AgentSettings['http']>;

const variable = /\$\{(\w+)\}/g;

/** The values that an endpoint's settings hold or read, none of which may reach an output. */
export function secretsOf({ url, headers = {} }: Endpoint): string[] {
  const sent = Object.entries(headers).flatMap(([name, value]) =>
    /^(accept|content-type|user-agent)$/i.test(name) ? [] : [value],
  );
  const read = [url.replace(/^[^?]*/, ''), ...sent].flatMap((text) =>
    [...text.matchAll(variable)].map(([, name = '']) => process.env[name] ?? ''),
  );
  return [...read, ...sent.flatMap((value) => [value, value.replace(/^(Bearer|Basic|Token) /i, '')])];
}

async function bodyOf(response: Response): Promise<string> {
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
  const fill = (text: string) =>
    text.replace(variable, (_, name: string) => {
      const value = process.env[name];
      if (!value)
        throw new ConfigError(
          `agent.http reads \${${name}}, which is not set. Export it, or give it to the workflow step under \`env\`.`,
          place,
        );
      return value.trim();
    });
  const url = fill(endpoint.url);
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new ConfigError(`agent.http: "${endpoint.url}" is not an http or https address.`, place);
  const written = Object.entries(endpoint.headers ?? {}).map(
    ([name, value]) => [name.toLowerCase(), fill(value)] as const,
  );
  const headers = { 'content-type': 'application/json', ...Object.fromEntries(written) };

  return {
    async call(request, { seconds, signal }) {
      const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
      try {
        // Following a redirect would hand the headers to whatever it points at.
        const response = await fetch(url, {
          method: 'POST',
          headers,
          body: JSON.stringify(request),
          redirect: 'manual',
          signal: AbortSignal.any([signal, timeout]),
        });
        const body = await bodyOf(response);
        const { ok, status } = response;
        if (!ok)
          throw classify({
            message: `the agent answered ${status}: ${body}`,
            status,
            body,
            headers: Object.fromEntries(response.headers),
          });
        const value = tryJson(body);
        const labelled = response.headers.get('content-type')?.includes('json');
        if (labelled && value === undefined)
          throw new CallError(
            'unusable',
            `the response is labelled as JSON and is not. It reads: ${JSON.stringify(body)}`,
          );
        return { raw: labelled || typeof value === 'object' ? value : body };
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof CallError) throw error;
        if (timeout.aborted) throw timedOut(seconds);
        throw new CallError('transient', `the agent could not be reached: ${describeThrown(error).message}`);
      }
    },
  };
};
