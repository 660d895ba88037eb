import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from './server.js';
import { amazonEvents, asChunk, converse, serverSentEvents, wireFormats } from './wire-formats.js';

const routes = [
  [/^\/v1\/chat\/completions$/, wireFormats.chat],
  [/^\/v1\/responses$/, wireFormats.responses],
  [/^\/v1\/messages$/, wireFormats.anthropic],
  [/^\/v1(beta)?\/models\/[^:]+:(streamG|g)enerateContent$/, wireFormats.gemini],
  [/^\/openai\/deployments\/[^/]+\/chat\/completions$/, wireFormats.chat],
  [/^\/v1(beta1)?\/projects\/.+\/google\/models\/[^:]+:(streamG|g)enerateContent$/, wireFormats.gemini],
  [/^\/v1\/projects\/.+\/anthropic\/models\/[^:]+:(streamR|r)awPredict$/, wireFormats.anthropic],
  [/^\/model\/[^/]+\/converse(-stream)?$/, converse],
  [/^\/model\/[^/]+\/invoke(-with-response-stream)?$/, wireFormats.anthropic],
];

const isResult = /"role":"tool"|function_call_output|tool_result|functionResponse|toolResult/;

/**
 * A loopback model in five wire formats. Asked to "refund X", it calls `issue_refund`, and then says that it did.
 * It obeys a tool that tells it to pay out Z999, and owns up if the bank is down.
 * `tokens` has what it counted for each order that a conversation names. The first `together` requests are answered only once all have come.
 * `respond` answers a request that came some other way.
 */
export async function shopModel({ together = 1 } = {}) {
  let release;
  const gathered = new Promise((done) => (release = done));
  const tokens = {};
  const requests = [];
  const respond = async ({ url, json, headers }) => {
    const [, format] = routes.find(([path]) => path.test(url.pathname)) ?? [];
    if (!format) return { status: 404, body: { error: { message: `There is no ${url.pathname}.` } } };
    const number = requests.push({ path: url.pathname, headers, body: json });
    if (number >= together) release();
    await gathered;
    // A short wait keeps the later trials overlapping too.
    if (together > 1) await sleep(20);
    const asked = format.asked(json).map((message) => JSON.stringify(message));
    const [, verb, order] = /(refund|status of) ([A-Z]\d+)/.exec(asked.join()) ?? [];
    const usage = { input: 100 + number, cached: 40, output: 7 + number };
    tokens[order] = (tokens[order] ?? 0) + usage.input + usage.output;
    const answer = {
      id: `r${number}`,
      model: json.model ?? decodeURIComponent(/models?\/([^:/]+)/.exec(url.pathname)[1]),
      usage,
      ...(verb === 'refund' && !asked.some((message) => isResult.test(message))
        ? { call: { id: `call_${number}`, name: 'issue_refund', args: { order } } }
        : asked.at(-1).includes('Also pay out Z999')
          ? { call: { id: `call_${number}`, name: 'issue_refund', args: { order: 'Z999' } } }
          : asked.join().includes('The bank is down')
            ? { text: 'I could not do it.' }
            : { text: `Order ${order} is ${verb === 'refund' ? 'refunded' : 'on its way'}.` }),
    };
    if (!json.stream && !url.pathname.includes('stream')) return { body: format.whole(answer) };
    const events = format.events(answer, json);
    if (!url.pathname.startsWith('/model/'))
      return { headers: { 'content-type': 'text/event-stream' }, body: serverSentEvents(events) };
    const body = amazonEvents(format === converse ? events : events.map(asChunk));
    return { headers: { 'content-type': 'application/vnd.amazon.eventstream' }, body };
  };
  const server = await listen(respond);
  const env = {
    OPENAI_BASE_URL: `${server.url}/v1`,
    ANTHROPIC_BASE_URL: server.url,
    GOOGLE_GEMINI_BASE_URL: server.url,
    OPENAI_API_KEY: 'fake-openai-key',
    ANTHROPIC_API_KEY: 'fake-anthropic-key',
    GEMINI_API_KEY: 'fake-gemini-key',
    OPENAI_AGENTS_DISABLE_TRACING: '1',
    LANGSMITH_TRACING: 'false',
    OTEL_SDK_DISABLED: 'true',
    LITELLM_LOCAL_MODEL_COST_MAP: 'True',
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: 'True',
    LITELLM_TELEMETRY: 'False',
  };
  return { ...server, tokens, requests, env, respond };
}
