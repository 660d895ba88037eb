import { resolve } from 'node:path';
import { ConfigError } from '../io/errors.js';
import { isObject, type JsonObject, shortHash, tooDeep } from '../io/json.js';
import { limits } from '../io/limits.js';
import { freeName } from '../io/text.js';
import type { Located } from '../io/validate.js';
import type { InProcessFunction } from '../schema/suite.js';

/** Stands for the file that such a suite does not have. Its paths start at the working directory. */
export const SUITE_OBJECT = '(suite)';

const isFunction = (value: unknown): value is InProcessFunction => typeof value === 'function';

/** JSON would drop these or write them as `{}`, and a check that looks for `{}` never fires. */
function refuseLoss(key: string, value: unknown): unknown {
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  const kept = kind === 'Number' ? Number.isFinite(value) : /^(Object|Array|String|Boolean|Null|Undefined)$/.test(kind);
  if (kept) return value;
  const advice = kind === 'RegExp' ? "Write `{ type: 'regex', pattern: 'TEXT' }`." : 'Give it as JSON would hold it.';
  throw new ConfigError(
    `\`${key}\` is ${kind === 'Number' ? String(value) : `a ${kind}`}, which a suite cannot hold. ${advice}`,
    {
      file: resolve(SUITE_OBJECT),
    },
  );
}

/** Turns a suite from code into what its file would hold. Each function becomes a `module` that is named after its source. */
export function readSuiteObject(suite: object): { source: Located; functions: Map<string, InProcessFunction> } {
  const place = { file: resolve(SUITE_OBJECT) };
  if (tooDeep(suite))
    throw new ConfigError(`it is circular, or nested more than ${limits.nesting} levels deep.`, place);
  const names = new Map<InProcessFunction, string>();
  const taken = new Set<string>();
  const nameOf = (code: InProcessFunction) => {
    const name = names.get(code) ?? freeName(`function ${shortHash(String(code))}`, taken);
    names.set(code, name);
    return name;
  };
  const withGraders = (holder: unknown): unknown => {
    if (!isObject(holder)) return holder;
    const { graders, turns } = holder;
    if (!Array.isArray(graders) && !Array.isArray(turns)) return holder;
    return {
      ...holder,
      ...(Array.isArray(graders) && { graders: graders.map(readGrader) }),
      ...(Array.isArray(turns) && { turns: turns.map(withGraders) }),
    };
  };
  const withModule = (settings: unknown): unknown => {
    if (isFunction(settings)) return { module: nameOf(settings) };
    return isObject(settings) && isFunction(settings.module)
      ? { ...settings, module: nameOf(settings.module) }
      : settings;
  };
  const readGrader = (grader: unknown): unknown =>
    isFunction(grader)
      ? { type: 'custom', name: grader.name || undefined, module: nameOf(grader) }
      : withModule(grader);
  const withAgent = (holder: unknown) =>
    isObject(holder) && holder.agent ? { ...holder, agent: withModule(holder.agent) } : holder;

  const value = { ...(withAgent(withGraders(suite)) as JsonObject) };
  value.cases = Array.isArray(value.cases) ? value.cases.map(withGraders) : withGraders(value.cases);
  if (isObject(value.variants))
    value.variants = Object.fromEntries(Object.entries(value.variants).map(([name, each]) => [name, withAgent(each)]));
  // As JSON, it hashes as the same suite in a file does, and the caller's later changes do not reach it.
  return {
    source: { value: JSON.parse(JSON.stringify(value, refuseLoss)), at: () => place },
    functions: new Map(Array.from(names, ([code, name]) => [name, code])),
  };
}
