import type { CaseDetail, PageCase, PageDetail, PageTrial, Transcript } from '../page-data.js';

const read = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? '[]');

export const cases = read('cases') as PageCase[];
export const casesById = new Map(cases.map((item) => [item.id, item]));
export const details = new Map<string, CaseDetail>();
const transcripts = new Map<string, Transcript>();

for (const detail of read('details') as PageDetail[]) {
  if ('case' in detail) details.set(detail.case.id, detail.case);
  else transcripts.set(`${detail.trial.key ?? detail.trial.trial ?? ''} ${detail.trial.id}`, detail.trial);
}

export const findTranscript = (id: string, key: string): Transcript | undefined => transcripts.get(`${key} ${id}`);

export const leftOut = cases.reduce(
  (total, { id, trials }) => total + trials.filter(({ key }) => !findTranscript(id, key)).length,
  0,
);

export const variantOf = (key: string): string => key.slice(0, Math.max(0, key.lastIndexOf(':')));

export const isComparison = cases.some(({ trials }) => trials.some(({ key }) => variantOf(key)));

const outside = new Map([
  ['control', 'a passing trial from the control'],
  ['cache', 'a passing trial from the cache'],
]);

export const nameTrial = (key: string): string =>
  outside.get(key) ?? (variantOf(key) ? key.replace(/:(\d+)$/, ', trial $1') : `trial ${key}`);

/** In a comparison, the reference first. */
export const variants = [...new Set(cases.flatMap(({ sides = [] }) => sides.map(({ name }) => name)))];

const gravity = ({ change }: PageCase): number => ['fixed', 'broke'].indexOf(change);
const narrowed = new Map<string, PageCase[]>();

/** The cases as one variant did in them, with its trials and the reference's. With no variant, all cases as they are. */
export function casesOf(variant?: string): PageCase[] {
  if (!variant || !isComparison) return cases;
  const some =
    narrowed.get(variant) ??
    cases
      .flatMap((item) => {
        const side = item.sides?.find(({ name }) => name === variant);
        const trials = item.trials.filter(({ key }) => [variants[0], variant].includes(variantOf(key)));
        return side ? { ...item, failed: undefined, tokens: undefined, ...side, sides: [side], trials } : [];
      })
      .sort((a, b) => gravity(b) - gravity(a));
  narrowed.set(variant, some);
  return some;
}

/** The variants that gave a case its badge. */
export const movedIn = ({ sides = [], change }: PageCase): string[] =>
  change === 'broke' || change === 'fixed' ? sides.flatMap((side) => (side.change === change ? side.name : [])) : [];

/** The trial to open first. In a comparison, it is of a variant that broke or fixed the case, and shows that. */
export function firstTrial(item: PageCase): PageTrial | undefined {
  const names = [movedIn(item), item.sides?.length === 1 ? item.sides.map(({ name }) => name) : []];
  const pools = names.map((some) => item.trials.filter(({ key }) => some.includes(variantOf(key))));
  const trials = pools.find(({ length }) => length) ?? item.trials;
  const wanted = isComparison && item.change === 'fixed' ? ['pass'] : ['fail', 'error'];
  return wanted.map((status) => trials.find((trial) => trial.status === status)).find(Boolean) ?? trials[0];
}
