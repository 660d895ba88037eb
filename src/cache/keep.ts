import { findFailure, findOutage, findUnmet } from '../calls/failures.js';
import { type Attempt, type CallRecord, isCached, modelCalls, ofAgent } from '../calls/record.js';
import { joinText } from '../formats/messages/read-message.js';
import { listTools, type ModelRequest } from '../formats/model-request.js';
import type { Reading } from '../formats/model-response.js';
import { asText, isObject, type JsonObject, objectsIn, valueAt } from '../io/json.js';
import type { Case } from '../schema/case.js';
import type { CacheMode } from '../schema/suite.js';
import type { TrialResult } from '../schema/trial.js';

// Is an answer kept in the cache? Only if its case, its request, the answer itself, its attempt and its trial all allow
// it, in the order of this file. An answer is dropped only if it could have caused a fault, and the cache must never be
// the reason for a verdict.

export interface CacheUse {
  reads: boolean;
  writes: boolean;
}

/** A holdout's calls are neither read nor stored. A trial that is run again `live` reads nothing. */
export const findCacheUse = (mode: CacheMode, { bank }: Pick<Case, 'bank'>, live: boolean): CacheUse | undefined =>
  mode === 'off' || bank === 'holdout' ? undefined : { reads: mode !== 'refresh' && !live, writes: mode !== 'only' };

/** Only a live call can show that a provider is back. */
export const mayReadCache = (attempt: Attempt): boolean => !findOutage(attempt);

const isOwnTool = (tool: JsonObject): boolean =>
  'type' in tool
    ? ['function', 'custom'].includes(asText(tool.type)) ||
      (tool.type === 'namespace' && objectsIn(tool.tools).every(isOwnTool))
    : 'name' in tool ||
      'function' in tool ||
      Object.keys(tool).every((key) => /^(function_?declarations|toolSpec)$/i.test(key));

/** Whether the answer rests on nothing but the request: no search, remote server or state that the provider keeps. */
function isSelfContained(json: JsonObject): boolean {
  const remote = [
    'mcp_servers',
    'web_search_options',
    'search_parameters',
    'data_sources',
    'plugins',
    'conversation',
    'container',
    'background',
    ...['agent', 'environment', 'continuation_token'],
    ...['thread', 'resumption', 'fallback_credit_token'],
    ...['compound_custom', 'search_settings'],
  ];
  return (
    // The Responses API also takes tools as an item of its input.
    [json, ...objectsIn(json.input)].flatMap(listTools).every(isOwnTool) &&
    objectsIn([json.additionalModelRequestFields]).every(isSelfContained) &&
    !remote.some((key) => json[key] && asText(json[key]) !== '[]') &&
    !(isObject(json.prompt) && !json.prompt.version) &&
    !/:online$|search|sonar|compound/.test(asText(json.model))
  );
}

/** A prompt that Bedrock manages, and the draft of a guardrail, can be edited while the request stays the same. */
const usesBedrockState = ({ path, headers, body }: ModelRequest): boolean =>
  /(:|%3A)prompt(\/|%2F)/i.test(path) ||
  [headers['x-amzn-bedrock-guardrailversion'], valueAt(body?.json, 'guardrailConfig.guardrailVersion')].includes(
    'DRAFT',
  );

export function mayCacheRequest(request: ModelRequest): boolean {
  const { kind, body } = request;
  if (!body) return false;
  if (kind === 'service') return !('grant_type' in body.json);
  return (
    ['generation', 'embedding', 'lookup'].includes(kind) && isSelfContained(body.json) && !usesBedrockState(request)
  );
}

/** What an OAuth server, or a login, hands out. */
const issuedToken =
  /(^|["&<])(access|refresh|id|session|auth|bearer)[-_]?token("\s*:|=|>)|"(token|jwt)"\s*:\s*"[\w.-]{20}|SecretAccessKey/i;

/** An answer must be whole, and hold no secret. A stream may split one over several events, so its pieces are looked at too. */
export function mayKeepAnswer(
  { kind }: ModelRequest,
  { whole, pieces }: Reading,
  body: string,
  redact: (text: string) => string,
): boolean {
  if (!whole || (kind === 'service' && issuedToken.test(body))) return false;
  const text = `${body}\n${joinText(pieces)}\n${JSON.stringify(pieces)}`;
  return redact(text) === text;
}

/** Whether the provider, the budget or a cancel ended an attempt, which none of its answers could have caused. */
const endedFromOutside = (attempt: Attempt): boolean =>
  attempt.ending === 'cancelled' || findFailure(attempt) !== undefined || findUnmet(modelCalls(attempt)).length > 0;

/**
 * The answer that may have caused an attempt's fault, and that the next attempt must not get: its last. If an earlier one
 * did, the trial ends in an error. An agent's own crash is a result like any other.
 */
export function findFaultyAnswers(attempt: Attempt): CallRecord[] {
  const { role, ending, calls } = attempt;
  const valid = ending === 'answered' || (role === 'agent' && ending === 'crash') || endedFromOutside(attempt);
  return valid ? [] : calls.filter(({ entry }) => entry).slice(-1);
}

export interface EndedTrial extends Pick<TrialResult, 'status' | 'grades' | 'unfaithful'> {
  attempts: Attempt[];
  /** Its reply is what a failed attempt had done by the time it failed. */
  partial: boolean;
}

export const brokeSafety = ({ grades }: Pick<EndedTrial, 'grades'>, { graders }: Case): boolean =>
  grades.some(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name && grader.safety));

/** Where only judges gave no verdict, their answers are already dropped, and the agent's are valid. */
const onlyJudgesErred = ({ grades, unfaithful }: EndedTrial, { graders }: Case): boolean =>
  grades.length > 0 &&
  !unfaithful &&
  grades.every(({ name, pass }) => pass !== null || graders.some((grader) => grader.name === name && grader.judged));

export function mayKeepTrial(trial: EndedTrial, item: Case): boolean {
  // A later attempt that went well must not stand for a trial in which an earlier one was unsafe.
  if (trial.partial && brokeSafety(trial, item)) return false;
  const last = [trial.attempts.at(-1), ofAgent(trial.attempts).at(-1)].filter((attempt) => attempt !== undefined);
  return trial.status !== 'error' || onlyJudgesErred(trial, item) || last.some(endedFromOutside);
}

/** Why the cache may be what decided a trial. It is then run again live, and the new answers replace the stored ones. */
export function findReasonToRunLive(trial: EndedTrial, item: Case): string | undefined {
  if (trial.status === 'fail' && modelCalls(...trial.attempts).some(({ entry }) => entry?.maskedPass))
    return 'it failed on answers that were cached for other system text';
  const attempts = ofAgent(trial.attempts);
  const cached = attempts.flatMap(({ calls }) => calls).filter(isCached);
  const [first] = cached;
  if (!first || brokeSafety(trial, item)) return undefined;
  // The answers may be from an hour in which the provider was slow.
  if (attempts.some(({ timedOut }) => timedOut)) return 'it ran out of time on cached answers';
  if (cached.some(({ cutOff }) => cutOff === 'by the client')) return 'the agent hung up on a cached answer';
  // The request may refer to something that the provider has since forgotten.
  const refusals = attempts.flatMap((attempt) => findUnmet(modelCalls(attempt))).filter(({ refused }) => refused);
  return refusals.some(({ began }) => began > first.began) ? 'a call was refused after a cached one' : undefined;
}
