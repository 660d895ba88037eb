import { isCredential, isKeyParameter } from '../formats/credentials.js';
import type { ModelRequest } from '../formats/model-request.js';
import { asText, byText } from '../io/json.js';

/** What a request asks of a service, without its keys: its address, and its body. */
export function describeServiceRequest({ method, upstream, path, body }: ModelRequest): {
  address: string;
  content: string;
} {
  const [where = '', query] = path.split(/\?(.*)/s);
  const parameters = [...new URLSearchParams(query)].filter(([name, value]) => !isKeyParameter(name, value));
  const fields = Object.entries(body?.json ?? {});
  const rest = fields.filter(([name, value]) => !isKeyParameter(name, value));
  return {
    address: `${method} ${upstream.origin}${where}${parameters.length ? `?${new URLSearchParams(parameters).toString()}` : ''}`,
    content:
      rest.length < fields.length
        ? asText(Object.fromEntries(rest.sort(([a], [b]) => byText(a, b))))
        : (body?.text ?? ''),
  };
}

/** Cookies are credentials, and the others describe one transfer. */
export const isStoredHeader = (name: string, value: unknown): value is string =>
  typeof value === 'string' &&
  !isCredential(name, value) &&
  !/^(date|connection|keep-alive|transfer-encoding|content-(length|encoding|type)|alt-svc|trailer|upgrade)$/.test(name);
