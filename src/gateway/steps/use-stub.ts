import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RequestStub } from '../../schema/stubs.js';
import { describeUnstubbed } from '../stubs.js';
import { type Answer, type Call, refuse, type Step } from './step.js';

const nothingRead = { pieces: [], usage: [] };

async function answerWith(stub: RequestStub, { outgoing, hungUp }: Call): Promise<Answer> {
  const { status = 200, json, text = '', file, delay } = stub;
  const isJson = json !== undefined || file?.endsWith('.json');
  const body = file ? await readFile(file) : json === undefined ? text : JSON.stringify(json);
  const answer = { source: 'stub', stub, reading: nothingRead } as const;
  if (delay) await sleep(delay * 1000, undefined, { signal: hungUp }).catch(() => undefined);
  if (hungUp.aborted) return { ...answer, received: { headers: {}, ending: 'hung up' } };
  outgoing.statusCode = status;
  outgoing.setHeader('content-type', isJson ? 'application/json' : file ? 'application/octet-stream' : 'text/plain');
  for (const [name, value] of Object.entries(stub.headers ?? {})) outgoing.setHeader(name, value);
  outgoing.end(body);
  return { ...answer, received: { status, headers: {}, ending: 'complete' } };
}

function refuseAsUnusable({ outgoing }: Call, problem: string): Answer {
  refuse(outgoing, 400, problem);
  return { source: 'gateway', refusal: 'unusable', problem, reading: nothingRead };
}

/** Answers for a host that is stubbed or denied. Nothing is passed on to either, and nor is a request that could not be rewritten. */
export const useStub: Step = async (call, next) => {
  const { treatment, http, line, outgoing, unwritable } = call;
  if (unwritable) return refuseAsUnusable(call, unwritable);
  if (treatment === 'deny') {
    refuse(outgoing, 403, 'This host is denied by gateway.hosts in the eval suite.');
    return { source: 'gateway', reading: nothingRead, received: { status: 403, headers: {}, ending: 'complete' } };
  }
  if (treatment !== 'stub' || !http) return next(call);
  const stub = line.trial.stubs?.take(http);
  return stub ? answerWith(stub, call) : refuseAsUnusable(call, describeUnstubbed(http));
};
