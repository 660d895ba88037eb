import { unescape } from 'node:querystring';

// What the path of a POST says: the kind of call, and with some providers the model.

const bedrockCall = /\/model\/([^?]+)\/(converse(-stream)?|invoke(-with-response-stream)?|count-tokens)(\?|$)/;

/** The first that matches counts. Bedrock's InvokeModel and Vertex's `:predict` serve every kind of model. */
const kinds = [
  [/[/:](count[-_]?tokens(:rawPredict)?|computeTokens|input_tokens|moderations|rerank|tokenize)$/i, 'lookup'],
  [/\/model\/[^/]*\.rerank[^/]*\/invoke$|\/guardrail\/.+\/version\/\d+\/apply$/, 'lookup'],
  [/\/embeddings$|:(embedContent|batchEmbedContents)$/, 'embedding'],
  [/\/model\/.*[.-]embed[^/]*\/invoke$|\/models\/[^/]*embedding[^/]*:predict$/, 'embedding'],
  [/\/model\/.*(titan-image|nova-canvas|stability\.)[^/]*\/invoke$|\/models\/imagen[^/]*:predict$/, 'other'],
  [/\/(chat\/completions|responses(\/compact)?|messages|interactions)$|:(streamG|g)enerateContent$/, 'generation'],
  [/:(streamR|r)awPredict$/, 'generation'],
  [bedrockCall, 'generation'],
  [/\/(files|uploads)$|\/(audio|images|vector_stores|traces|event_logging)\/|\/guardrail\/.+\/apply$/i, 'other'],
] as const;

/** `path` has no query. */
export const findKind = (path: string) => kinds.find(([pattern]) => pattern.test(path))?.[1] ?? 'unknown';

/** A model's id, or an ARN that does not say which model it stands for, such as that of an application's profile. */
export function findBedrockModel(path: string): string | undefined {
  const id = bedrockCall.exec(path)?.[1];
  return id && unescape(id).replace(/^arn:.*:(foundation-model|inference-profile)\//, '');
}

/** Google's model, or Azure's deployment. */
export function findModelInPath(path: string): string | undefined {
  const [, model, deployment] = /\/models\/([^/:?]+):|\/deployments\/([^/?]+)\//.exec(path) ?? [];
  const name = model ?? deployment;
  return name && unescape(name);
}
