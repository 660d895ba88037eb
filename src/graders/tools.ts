import * as z from 'zod';
import { asList, isObject } from '../io/json.js';
import { oneOrMore, strict } from '../io/validate.js';
import type { Place } from '../schema/place.js';
import type { ToolCall } from '../schema/reply.js';
import { defineGrader, quoted, requireReported, requireUnderstood } from './grader.js';
import { mismatch } from './includes.js';
import { type Lack, lackInAnyOrder, lackInOrder, matchInOrder } from './matching.js';
import { prepare, type Wanted, wantedCall, type Written } from './wanted-call.js';

type Fits = (call: ToolCall, wanted: Wanted) => boolean;

const mayFit: Fits = (call, wanted) => wanted.hasName(call) && !wanted.compare(call).difference;
const surelyFits: Fits = (call, wanted) => mayFit(call, wanted) && !wanted.compare(call).doubt;

const shown = (call: Pick<ToolCall, 'name' | 'args'>): string =>
  `\`${call.name}\`${call.args === undefined ? '' : ` with ${quoted(call.args)}`}`;

export const formatPath = (names: string[]): string => (names.length ? `\`${names.join(' → ')}\`` : 'no tool');

interface Problem {
  reason: string;
  /** The index of the call at fault. */
  index?: number;
}

const isAkin: Fits = (call, wanted) => wanted.hasName(call);

function countWrongArguments({ args }: ToolCall, wanted: Wanted): number {
  const parts = isObject(wanted.args) ? Object.entries(wanted.args).map(([key, value]) => ({ [key]: value })) : [];
  return parts.filter((part) => mismatch(args, part, 'args')).length;
}

function describeLack(made: ToolCall[], lack: Lack<Wanted> | undefined, where: string): Problem | undefined {
  if (!lack) return undefined;
  const { wanted } = lack;
  const suspects = lack.suspects
    .flatMap((index) => {
      const call = made[index];
      return call ? { index, call, wrong: countWrongArguments(call, wanted), ...wanted.compare(call) } : [];
    })
    .sort((a, b) => a.wrong - b.wrong);
  const [near] = suspects;
  // Of different calls that are equally near, any might be innocent.
  const isClear = suspects.every(({ wrong, difference }) => wrong !== near?.wrong || difference === near.difference);
  const index = isClear ? near?.index : undefined;
  if (near?.difference) return { reason: `called \`${near.call.name}\`, but ${near.difference}`, index };
  const path = formatPath(made.map((call) => call.name));
  const wasMade = made.some((call) => mayFit(call, wanted));
  return { reason: `did not call ${shown(wanted)}${wasMade ? where : ''}; it called ${path}`, index };
}

const matches = ['ordered', 'unordered', 'exact', 'only'] as const;

/** Each gives what is wrong with the calls that were made, if anything is. */
const matchers: Record<
  (typeof matches)[number],
  (made: ToolCall[], calls: Wanted[], fits: Fits) => Problem | undefined
> = {
  ordered: (made, calls, fits) =>
    describeLack(made, lackInOrder(made, calls, { fits, isAkin }), ' at its place in the order'),
  unordered: (made, calls, fits) => describeLack(made, lackInAnyOrder(made, calls, { fits, isAkin }), ' often enough'),
  exact(made, calls, fits) {
    if (made.length === calls.length) return matchers.ordered(made, calls, fits);
    const isUnwanted = (call: ToolCall, index: number) => !calls[index] || !fits(call, calls[index]);
    return {
      reason: `expected exactly ${formatPath(calls.map((call) => call.name))}; it called ${formatPath(made.map((call) => call.name))}`,
      // After a call that was left out, the next is out of place through no fault of its own.
      index: made.length > calls.length ? made.findIndex(isUnwanted) : undefined,
    };
  },
  only(made, calls, fits) {
    const index = made.findIndex((call) => !calls.some((wanted) => fits(call, wanted)));
    const outside = made[index];
    return outside && { reason: `called ${shown(outside)}, which is not on the list`, index };
  },
};

const prepareAll = (written: Written | Written[] | undefined): Promise<Wanted[]> =>
  Promise.all(asList(written).map(prepare));

export const tools = defineGrader({
  options: strict({
    calls: oneOrMore(wantedCall).optional(),
    match: z.enum(matches).optional(),
    forbid: oneOrMore(wantedCall).optional(),
  }).refine(
    ({ calls, match, forbid }) =>
      asList(calls).length + asList(forbid).length > 0 || (calls && (match === 'exact' || match === 'only')),
    'this would check nothing. Give `calls` or `forbid`; for "no tool at all", `calls: []` with `match: exact`.',
  ),
  defaults: { match: 'ordered' },
  check: ({ calls, forbid }) => prepareAll([...asList(calls), ...asList(forbid)]),
  async grade(options, { reply }, _context, { not }) {
    const { match = 'ordered' } = options;
    const reported = requireReported(reply.toolCalls, 'toolCalls');
    const known = [...reported, ...(reply.requestedCalls ?? [])];
    const made = not && options.calls ? known : reported;
    const calls = await prepareAll(options.calls);
    const forbid = await prepareAll(options.forbid);
    const placeOf = (index = -1): Place | undefined =>
      index < 0
        ? undefined
        : index < reported.length
          ? { call: index + 1 }
          : { requestedCall: index + 1 - reported.length };
    for (const wanted of forbid) {
      const index = known.findIndex((each) => surelyFits(each, wanted));
      const call = known[index];
      if (call)
        return {
          pass: false,
          reason: `called ${shown({ name: call.name, args: wanted.schema ? call.args : wanted.args })}, which is forbidden`,
          at: placeOf(index),
        };
    }
    const problemIf = (fits: Fits) => options.calls && matchers[match](made, calls, fits);
    const problem = problemIf(mayFit);
    // A call too many stays one whatever else was not seen. Every other verdict but "these were made" rests on absence.
    const surplus = problem && (match === 'only' || (match === 'exact' && made.length > calls.length));
    if (!surplus && (problem || forbid.length || match === 'exact' || match === 'only'))
      requireUnderstood(reply, 'toolCalls');
    if (problem) return { pass: false, reason: problem.reason, at: placeOf(problem.index) };
    const inDoubt = [...forbid, ...(problemIf(surelyFits) ? calls : [])];
    const doubt = known
      .flatMap((call) => inDoubt.map((wanted) => wanted.hasName(call) && wanted.compare(call).doubt))
      .find(Boolean);
    if (doubt) throw new Error(doubt);
    // Under `not`, the fault is the call that completed the list.
    const found = not && match !== 'only' ? matchInOrder(made, calls, surelyFits)[calls.length - 1] : undefined;
    return { pass: true, reason: `called ${formatPath(made.map((call) => call.name))}`, at: placeOf(found) };
  },
});
