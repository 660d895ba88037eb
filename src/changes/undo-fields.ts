import type { Edit } from '../formats/tool-results.js';
import { asText, distinct, isObject, type JsonObject, objectsIn, tryJson, valueAt } from '../io/json.js';
import { MODEL, TOOL_ORDER } from './change.js';
import { findField } from './compare-fields.js';
import { type Field, modelInPath, type Setup } from './setup.js';

/** The tools in the order of one side. One that only the other side has follows the tool that it followed there. */
function arrange(tools: Field[], order: Field[], otherOrder: Field[]): Field[] {
  const arranged = order.flatMap(({ where }) => findField(tools, where) ?? []);
  let next = 0;
  for (const tool of otherOrder.flatMap(({ where }) => findField(tools, where) ?? [])) {
    if (!arranged.includes(tool)) arranged.splice(next, 0, tool);
    next = arranged.indexOf(tool) + 1;
  }
  return arranged;
}

function writeTools(tools: Field[]): unknown[] {
  const items: unknown[] = [];
  let members: unknown[] = [];
  for (const [index, { text, group }] of tools.entries()) {
    if (group && asText(group) !== asText(tools[index - 1]?.group))
      items.push({ ...(tryJson(group[1]) as JsonObject), [group[0]]: (members = []) });
    (group ? members : items).push(tryJson(text));
  }
  return items;
}

function undoTools(json: JsonObject, old: Field[], now: Field[], undone: Set<string>): Edit[] {
  const both = [...now, ...old];
  if (!undone.has(TOOL_ORDER) && !both.some(({ where }) => undone.has(where))) return [];
  const chosen = [...now.filter(({ where }) => !undone.has(where)), ...old.filter(({ where }) => undone.has(where))];
  const tools = undone.has(TOOL_ORDER) ? arrange(chosen, old, now) : arrange(chosen, now, old);
  return distinct(both.map(({ path }) => path.join('.'))).map((list) => {
    const items = writeTools(tools.filter(({ path }) => path.join('.') === list));
    const cachePoints = objectsIn(valueAt(json, list)).filter(({ cachePoint }) => cachePoint);
    return { path: list.split('.'), value: items.length ? [...items, ...cachePoints] : undefined };
  });
}

/** Joins the edits inside each group of settings, which may have to be made, or removed once it is empty. */
function joinNested(json: JsonObject, edits: Edit[]): Edit[] {
  const nested = edits.filter(({ path }) => path.length > 1);
  const groups = distinct(nested.map(({ path: [name = ''] }) => name)).map((name) => {
    const inside = nested
      .filter(({ path }) => path[0] === name)
      .map(({ path: [, key = ''], value }) => [key, value] as const);
    const value = { ...(isObject(json[name]) && json[name]), ...Object.fromEntries(inside) };
    return { path: [name], value: asText(value) === '{}' ? undefined : value };
  });
  return [...edits.filter(({ path }) => path.length === 1), ...groups];
}

/** Gives the tools and settings that `undone` names their old values. `now` is the request's own setup, unredacted. */
export function undoFields(
  { json, path: address }: { json: JsonObject; path: string },
  old: Setup,
  now: Setup,
  undone: Set<string>,
): { edits: Edit[]; path: string } {
  const settings = [...undone].flatMap((where): Edit[] => {
    const text = findField(old.settings, where)?.text;
    const { path = [] } = findField(now.settings, where) ?? findField(old.settings, where) ?? {};
    return path.length ? [{ path, value: where === MODEL ? text : tryJson(text ?? '') }] : [];
  });
  const model = undone.has(MODEL) ? findField(old.settings, MODEL)?.text : undefined;
  return {
    edits: joinNested(json, [...settings, ...undoTools(json, old.tools, now.tools, undone)]),
    path: model ? address.replace(modelInPath, () => model) : address,
  };
}
