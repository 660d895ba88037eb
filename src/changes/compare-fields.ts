import { distinct } from '../io/json.js';
import { REDACTED } from '../io/secret-names.js';
import { type Difference, HOLDS_SECRET, MODEL, TOOL_ORDER } from './change.js';
import type { Field, Setup } from './setup.js';

export const findField = (fields: Field[], where: string): Field | undefined =>
  fields.find((field) => field.where === where);

function compareOrder(old: Field[], now: Field[]): Difference[] {
  const names = (tools: Field[], others: Field[]) =>
    tools.flatMap(({ where }) => (findField(others, where) ? where.replace(/^.*?`|`$/g, '') : [])).join(', ');
  const before = names(old, now);
  const after = names(now, old);
  return before === after ? [] : [{ where: TOOL_ORDER, before, after, moved: true }];
}

/** The model, each setting and each tool that differs. `varying` names those that the default branch itself varies. */
export function compareFields(old: Setup, now: Setup, varying: Set<string>): Difference[] {
  const oldFields = [...old.settings, ...old.tools];
  const fields = [...now.settings, ...now.tools];
  const changed = distinct([...fields, ...oldFields].map(({ where }) => where)).flatMap((where): Difference[] => {
    const before = findField(oldFields, where)?.text ?? '';
    const after = findField(fields, where)?.text ?? '';
    return before === after ? [] : [{ where, before, after }];
  });

  function findObstacle({ where, before }: Difference): string | undefined {
    if (old.protocol !== now.protocol) return 'the default branch calls another API';
    if (where === MODEL && old.host !== now.host) return 'the default branch calls another provider';
    return before.includes(REDACTED) ? HOLDS_SECRET : undefined;
  }
  return [...changed, ...compareOrder(old.tools, now.tools)].map((difference) => ({
    ...difference,
    cannotUndo: findObstacle(difference),
    varies: varying.has(difference.where),
  }));
}
