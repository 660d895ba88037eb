import * as z from 'zod';
import { asList } from '../records/json.js';
import type { ToolCall } from '../records/reply.js';
import { oneOrMore, strict } from '../records/validate.js';
import { defineGrader, evidence, quoted } from './grader.js';
import { mismatch } from './includes.js';

const name = z.string().min(1);
const wantedCall = z.union([
  name.transform((tool) => ({ name: tool, args: undefined })),
  strict({ name, args: z.unknown().optional() }),
]);
type Wanted = z.infer<typeof wantedCall>;

const fits = (call: ToolCall | undefined, wanted: Wanted): boolean =>
  call?.name === wanted.name && (wanted.args === undefined || !mismatch(call.args, wanted.args, 'args'));

const shown = (call: Wanted): string =>
  `\`${call.name}\`${call.args === undefined ? '' : ` with ${quoted(call.args)}`}`;

export const pathOf = (names: string[]): string => (names.length ? `\`${names.join(' → ')}\`` : 'no tool');

function lacking(made: ToolCall[], wanted: Wanted, where = ''): string {
  const near = made.find((call) => call.name === wanted.name);
  if (near && !made.some((call) => fits(call, wanted)))
    return `called \`${wanted.name}\`, but ${mismatch(near.args, wanted.args, 'args') ?? ''}`;
  return `did not call ${shown(wanted)}${near ? where : ''}; it called ${pathOf(made.map((call) => call.name))}`;
}

const matchers: Record<
  'ordered' | 'unordered' | 'exact' | 'only',
  (made: ToolCall[], calls: Wanted[]) => string | undefined
> = {
  ordered(made, calls) {
    let position = -1;
    for (const wanted of calls) {
      const after = position;
      position = made.findIndex((call, index) => index > after && fits(call, wanted));
      if (position < 0) return lacking(made, wanted, ' at its place in the order');
    }
    return undefined;
  },
  // Each wanted call needs a call of its own, and a loose one must not use up the only call that fits a strict one.
  unordered(made, calls) {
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
  exact(made, calls) {
    if (made.length === calls.length) return matchers.ordered(made, calls);
    return `expected exactly ${pathOf(calls.map((call) => call.name))}; it called ${pathOf(made.map((call) => call.name))}`;
  },
  only(made, calls) {
    const outside = made.find((call) => !calls.some((wanted) => fits(call, wanted)));
    return outside && `called ${shown(outside)}, which is not on the list`;
  },
};

export const tools = defineGrader({
  options: strict({
    calls: oneOrMore(wantedCall).optional(),
    match: z.enum(['ordered', 'unordered', 'exact', 'only']).optional(),
    forbid: oneOrMore(wantedCall).optional(),
  }).refine(
    ({ calls, match, forbid }) =>
      asList(calls).length + asList(forbid).length > 0 || (calls && (match === 'exact' || match === 'only')),
    'this would check nothing. Give `calls` or `forbid`; for "no tool at all", `calls: []` with `match: exact`.',
  ),
  grade({ calls, match = 'ordered', forbid }, { reply }) {
    const made = evidence(reply.toolCalls, 'toolCalls');
    const banned = asList(forbid).find((wanted) => made.some((call) => fits(call, wanted)));
    const problem = banned ? `called ${shown(banned)}` : calls && matchers[match](made, asList(calls));
    return { pass: !problem, reason: problem ?? `called ${pathOf(made.map((call) => call.name))}` };
  },
});
