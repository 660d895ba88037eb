import { shownPlace, type Warn } from '../io/errors.js';
import { groupBy, type JsonObject } from '../io/json.js';
import { count, freeName } from '../io/text.js';
import type { Case } from '../schema/case.js';
import type { CaseRow } from './foreign-cases.js';

/** Builds the cases. Rows with no `id` that ask the same would get the same one, so the later ones are numbered. */
export function buildCases(rows: CaseRow[], build: (row: CaseRow) => Case, warn: Warn): Case[] {
  const built = rows.map((row) => ({ row, item: build(row) }));
  const taken = new Set(built.map(({ item }) => item.id));
  const firsts = new Map(built.toReversed().map(({ item }) => [item.id, item]));
  const isRepeat = ({ row, item }: (typeof built)[number]) =>
    firsts.get(item.id) !== item && ((row.value as JsonObject).id ?? undefined) === undefined;
  for (const [repeat, ...more] of groupBy(built.filter(isRepeat), ({ item }) => item.file).values()) {
    const first = repeat && firsts.get(repeat.item.id);
    const others = more.length ? `, as ${count(more.length, 'more row repeats', 'more rows repeat')} another` : '';
    if (first)
      warn(
        `this row has the same input as ${shownPlace(first)}${others}. Each runs as a case of its own. Remove it, or give it an \`id\`.`,
        repeat.item,
      );
  }
  return built.map((each) => {
    const { row, item } = each;
    if (!isRepeat(each)) return item;
    return build({ ...row, value: { ...(row.value as JsonObject), id: freeName(item.id, taken) } });
  });
}
