import { asList, asText, type JsonObject, mapStrings, tryJson, valueAt } from '../io/json.js';
import type { Case } from '../schema/case.js';

// A check that cannot fire passes every run. These are the ways in which people write one without noticing.

export interface Mistake {
  message: string;
  /** Set where no author can have meant it, or where a safety check depends on it. */
  refuse?: boolean;
}

interface WrittenGrader {
  type: string;
  not: boolean;
  safety: boolean;
  critical?: boolean;
  /** Before its templates are filled in. */
  options: JsonObject;
}

const otherPlaceholder = /\{\{\s*(?!(?:expected|input|metadata)(?:\.[^{}\s]+)?\s*\}\})([\w.]+)\s*(?:\|[^{}]*)?\}\}/g;

/** Placeholders that are not ours. One that names something of the case was surely meant to be filled in. */
function placeholderMistakes(names: string[], item: Pick<Case, 'input' | 'metadata'>): Mistake[] {
  return names.map((name) => {
    const key = name.replace(/^vars\./, '');
    const root = (['metadata', 'input'] as const).find((each) => valueAt(item[each], key) !== undefined);
    if (root) return { message: `{{${name}}} is never filled in. Write {{${root}.${key}}}.`, refuse: true };
    return {
      message: `{{${name}}} is taken as plain text. Only {{expected}}, {{input}} and {{metadata.KEY}} are filled in.`,
    };
  });
}

function valueMistakes({ type, not, safety, options: written }: WrittenGrader, options: JsonObject): Mistake[] {
  const { value, pattern } = options;
  const mistakes: (Mistake | false)[] = [
    type === 'contains' &&
      not &&
      options.any === undefined &&
      asList(value).length > 1 && {
        message:
          'with `not`, a list fails only if the output has all of it. Add `any: true` to ban each item, or `any: false` if that is meant.',
        refuse: safety,
      },
    type === 'contains' &&
      not &&
      typeof value === 'string' &&
      Array.isArray(tryJson(value)) && {
        message:
          'the value is one text that looks like a list, as from a CSV cell, so its items are not looked for. Put the grader, as JSON, in a `graders` column.',
        refuse: safety,
      },
    type === 'retrieval' &&
      not &&
      options.threshold === undefined &&
      asList(tryJson(asText(value)) ?? value).length > 1 && {
        message:
          'with `not`, a list fails only if all of it is retrieved. Add `threshold: 0.01` to ban each item, or `threshold: 1` if that is meant.',
        refuse: true,
      },
    /^\{\{\s*(expected|input)\s*\}\}$/.test(asText(written.pattern)) &&
      /[\\^$.*+?()[\]{}|]/.test(asText(pattern)) && {
        message: `a pattern that is only ${asText(written.pattern)} takes the value as a regular expression, in which "." matches anything. To match it as text, write "(${asText(written.pattern)})". Keep patterns in \`metadata\`.`,
      },
  ];
  return mistakes.filter((mistake) => mistake !== false);
}

/** Gives a function that finds the mistakes in a grader, once a case has filled in its options. */
export function mistakeFinder(
  grader: WrittenGrader,
): (options: JsonObject, item: Pick<Case, 'input' | 'metadata'>) => Mistake[] {
  const names: string[] = [];
  mapStrings({ ...grader.options, cmd: undefined }, (text) => {
    for (const [, name = ''] of text.matchAll(otherPlaceholder)) names.push(name);
  });
  const critical =
    grader.critical && !grader.safety
      ? [
          {
            message:
              '`critical: true` on a grader only means `required`, which is the default. For one failure to fail the run, write `safety: true`.',
          },
        ]
      : [];
  return (options, item) => [...critical, ...placeholderMistakes(names, item), ...valueMistakes(grader, options)];
}
