import { applyEdits, modify } from 'jsonc-parser';
import type { Attempt } from '../../calls/record.js';
import { isSigned } from '../../formats/credentials.js';
import { isFollowUp, type ModelRequest, readModelRequest } from '../../formats/model-request.js';
import type { Edit } from '../../formats/tool-results.js';
import type { JsonObject } from '../../io/json.js';
import type { Call, Step } from './step.js';

export interface Rewrite {
  edits: Edit[];
  /** The request's new path, where that changes too. */
  path?: string;
}

/** Changes what a model is asked in one trial. */
export interface Rewriter {
  /** What it is for, as the subject of a sentence. */
  purpose: string;
  rewrite: (json: JsonObject, attempt: Attempt, request: ModelRequest) => Rewrite;
}

function rewriteWith(call: Call, rewriter: Rewriter): Call {
  const { request, line } = call;
  const impossible = (why: string) => ({
    ...call,
    unwritable: `${rewriter.purpose} cannot change the request to ${request.upstream.host}, because ${why}.`,
  });
  if (!request.body) return impossible('it is too large, or in a protocol that the gateway does not read');
  // The parsed copy only describes images, and the text keeps long numbers and the order of keys.
  const { edits, path = request.path } = rewriter.rewrite(
    JSON.parse(request.body.text) as JsonObject,
    line.attempt,
    request,
  );
  if (!edits.length && path === request.path) return call;
  if (isSigned(request))
    return impossible('it is signed. With Bedrock, use an API key, as in AWS_BEARER_TOKEN_BEDROCK');
  const body = Buffer.from(
    edits.reduce((text, edit) => applyEdits(text, modify(text, edit.path, edit.value, {})), request.body.text),
  );
  const headers = { ...request.headers, 'content-length': undefined, 'content-encoding': undefined };
  return { ...call, body, request: readModelRequest({ ...request, path, headers }, body) };
}

/** Changes a request before anything else sees it, so that the record and the cache have what the model is really asked. */
export const rewrite: Step = (call, next) => {
  const { request, line } = call;
  const asksModel = request.kind === 'generation' && !isFollowUp(request);
  return next(asksModel ? (line.trial.rewriters ?? []).reduce(rewriteWith, call) : call);
};
