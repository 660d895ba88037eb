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

/** The trial to open first. In a comparison, that is one in which a variant departs from the reference. */
export function firstTrial({ trials }: PageCase): PageTrial | undefined {
  const [first] = trials;
  const departs = trials.find(
    ({ key, status }) => variantOf(key) !== variantOf(first?.key ?? '') && status !== first?.status,
  );
  return (
    departs ??
    trials.find(({ status }) => status === 'fail') ??
    trials.find(({ status }) => status === 'error') ??
    first
  );
}
