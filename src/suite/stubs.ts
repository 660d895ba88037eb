import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { ConfigError, type Place } from '../io/errors.js';
import { findTreatment, isDecrypted, parseRequestPattern, type Treatment } from '../io/host-patterns.js';
import { isObject } from '../io/json.js';
import { nearest } from '../io/text.js';
import { inside, type Located, validate } from '../io/validate.js';
import { type Grader, requestPatterns } from '../schema/case.js';
import { requestStubSchema, type Stub, type ToolStub, toolStubSchema } from '../schema/stubs.js';
import type { SuiteSettings } from '../schema/suite.js';

function requireHost(
  text: string,
  { gateway }: SuiteSettings,
  fits: (treatment: Treatment | undefined) => boolean,
  [consequence, place]: [string, Place],
): void {
  const pattern = parseRequestPattern(text);
  if (!pattern || fits(findTreatment(gateway?.hosts ?? {}, pattern))) return;
  const others = Object.keys(gateway?.hosts ?? {}).filter((host) => host !== pattern.hostname);
  const guess = nearest(pattern.hostname, others);
  const start = guess ? `Did you mean "${guess}"? If not, add` : 'Add';
  throw new ConfigError(`${consequence} ${start} \`"${pattern.hostname}": stub\` under \`gateway.hosts\`.`, place);
}

function readToolStub(source: Located, { agent }: SuiteSettings): ToolStub {
  const stub = validate(toolStubSchema, source);
  if (agent.model) return { ...stub, place: source.at() };
  throw new ConfigError(
    `a \`tool\` stub is only for the \`model\` agent. This agent runs its own tools, so the real \`${stub.tool}\` would run. Stub the \`request\` that the tool sends, or use \`inject\`.`,
    source.at(['tool']),
  );
}

/** Reads the `stubs` of a case or of the suite. */
export function readStubs(written: unknown[] = [], owner: Located, settings: SuiteSettings): Stub[] {
  return written.map((value, index) => {
    const source = inside(owner, ['stubs', index], value);
    if (isObject(value) && 'tool' in value) return readToolStub(source, settings);
    const stub = validate(requestStubSchema, source);
    const place = source.at();
    const unused = `the host of "${stub.request}" is not stubbed, so the real service would answer.`;
    requireHost(stub.request, settings, (treatment) => treatment === 'stub', [unused, place]);
    const file = stub.file && resolve(dirname(place.file), stub.file);
    if (file && !statSync(file, { throwIfNoEntry: false })?.isFile())
      throw new ConfigError(`file: there is no file "${stub.file ?? ''}" beside this one.`, source.at(['file']));
    return { ...stub, file, place };
  });
}

/** A ban on a host that is not decrypted would always pass. */
export function checkRequestPatterns(graders: Grader[], settings: SuiteSettings, place: Place): void {
  for (const text of graders.flatMap((grader) => requestPatterns(grader))) {
    const unseen = `a \`requests\` grader names "${text}", but the gateway does not read requests to that host.`;
    requireHost(text, settings, isDecrypted, [unseen, place]);
  }
}
