import * as z from 'zod';
import { asList } from '../io/json.js';
import { oneOrMore, strict } from '../io/validate.js';
import type { ToolCall } from '../schema/reply.js';
import { defineGrader, quoted, requireReported, requireUnderstood } from './grader.js';
import { prepare, type Wanted, wantedCall, type Written } from './wanted-call.js';

type Fits = (call: ToolCall, wanted: Wanted) => boolean;

const mayFit: Fits = (call, wanted) => wanted.hasName(call) && !wanted.compare(call).difference;
const surelyFits: Fits = (call, wanted) => mayFit(call, wanted) && !wanted.compare(call).doubt;

const shown = (call: Pick<ToolCall, 'name' | 'args'>): string =>
  `\`${call.name}\`${call.args === undefined ? '' : ` with ${quoted(call.args)}`}`;

export const formatPath = (names: string[]): string => (names.length ? `\`${names.join(' → ')}\`` : 'no tool');

function lacking(made: ToolCall[], wanted: Wanted, where = ''): string {
  const near = made.find(wanted.hasName);
  if (near && !made.some((call) => mayFit(call, wanted)))
    return `called \`${near.name}\`, but ${wanted.compare(near).difference ?? ''}`;
  return `did not call ${shown(wanted)}${near ? where : ''}; it called ${formatPath(made.map((call) => call.name))}`;
}

const matches = ['ordered', 'unordered', 'exact', 'only'] as const;

/** Each gives what is wrong with the calls that were made, if anything is. */
const matchers: Record<
  (typeof matches)[number],
  (made: ToolCall[], calls: Wanted[], fits: Fits) => string | undefined
> = {
  ordered(made, calls, fits) {
    let position = -1;
    for (const wanted of calls) {
      const after = position;
      position = made.findIndex((call, index) => index > after && fits(call, wanted));
      if (position < 0) return lacking(made, wanted, ' at its place in the order');
    }
    return undefined;
  },
  // Each wanted call needs a call of its own, and a loose one must not use up the only call that fits a strict one.
  unordered(made, calls, fits) {
    const holders = new Map<number, Wanted>();
    const place = (wanted: Wanted, tried: Set<number>): boolean =>
      made.some((call, index) => {
        if (tried.has(index) || !fits(call, wanted)) return false;
        const holder = holders.get(index);
        return (!holder || place(holder, tried.add(index))) && Boolean(holders.set(index, wanted));
      });
    const left = calls.find((wanted) => !place(wanted, new Set()));
    return left && lacking(made, left, ' often enough');
  },
  exact(made, calls, fits) {
    if (made.length === calls.length) return matchers.ordered(made, calls, fits);
    return `expected exactly ${formatPath(calls.map((call) => call.name))}; it called ${formatPath(made.map((call) => call.name))}`;
  },
  only(made, calls, fits) {
    const outside = made.find((call) => !calls.some((wanted) => fits(call, wanted)));
    return outside && `called ${shown(outside)}, which is not on the list`;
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
    for (const wanted of forbid) {
      const call = known.find((each) => surelyFits(each, wanted));
      if (call)
        return {
          pass: false,
          reason: `called ${shown({ name: call.name, args: wanted.schema ? call.args : wanted.args })}, which is forbidden`,
        };
    }
    const problemIf = (fits: Fits) => options.calls && matchers[match](made, calls, fits);
    const problem = problemIf(mayFit);
    // A call too many stays one whatever else was not seen. Every other verdict but "these were made" rests on absence.
    const surplus = problem && (match === 'only' || (match === 'exact' && made.length > calls.length));
    if (!surplus && (problem || forbid.length || match === 'exact' || match === 'only'))
      requireUnderstood(reply, 'toolCalls');
    if (problem) return { pass: false, reason: problem };
    const inDoubt = [...forbid, ...(problemIf(surelyFits) ? calls : [])];
    const doubt = known
      .flatMap((call) => inDoubt.map((wanted) => wanted.hasName(call) && wanted.compare(call).doubt))
      .find(Boolean);
    if (doubt) throw new Error(doubt);
    return { pass: true, reason: `called ${formatPath(made.map((call) => call.name))}` };
  },
});
