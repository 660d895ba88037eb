import type { Baseline, Revisions } from '../records/baseline.js';
import { OWN_KEY } from '../records/case.js';
import { distinct } from '../records/json.js';
import type { Finding } from '../records/results.js';
import { count, listed, number } from '../records/text.js';
import { completed } from '../records/trial.js';
import { plannedOf, ranOf, type Track, uncomparedOf } from './tracks.js';

export const THIN_TRIALS = 5;
const OLD_DAYS = 90;
const SUSPICIOUS = { fewest: 5, share: 0.9 };

interface Circumstances {
  baseline: Baseline;
  ageDays: number;
  dataset: string;
  /** All of the suite's, selected or not. */
  cases: { id: string }[];
  revisions: Revisions;
  /** The command that records this suite's baseline. */
  record: string;
}

/** What makes a comparison with this baseline weaker than it looks. None of it changes the verdict. */
export function baselineAdvice(
  tracks: Track[],
  { baseline, ageDays, dataset, cases, revisions, record }: Circumstances,
): Finding[] {
  const compared = tracks.flatMap((track) => track.compared ?? []);
  const thin = compared.filter(({ m }) => m < THIN_TRIALS).length;
  const left = tracks.length - compared.length;
  const present = new Set(cases.map(({ id }) => id));
  const removed = baseline.cases.flatMap(({ id }) => (present.has(id) ? [] : id));
  const regraded = distinct(tracks.flatMap(uncomparedOf));
  const differences = [
    left > 0 && `${count(left, 'case')} new or edited, and not compared`,
    removed.length > 0 && `${count(removed.length, 'case')} removed (${listed(removed)})`,
    regraded.length > 0 && `new or changed graders are not compared (${listed(regraded)})`,
  ].filter(Boolean);
  const usedToFail = compared.filter(({ k, m }) => 2 * k < m);
  const nowPass = usedToFail.filter((series) => plannedOf(series).length && !plannedOf(series).includes(false)).length;
  const changed = (what: 'model' | 'judge') => {
    const [was, is] = [baseline.revisions[what], revisions[what]];
    return (
      was &&
      is &&
      !is.split(', ').every((name) => was.split(', ').includes(name)) &&
      `The ${what} changed from ${was} to ${is} since the baseline. If that is meant to stay, record it with \`${record}\`.`
    );
  };
  return [
    thin > 0 &&
      `The baseline has under ${THIN_TRIALS} trials for ${count(thin, 'case')}, too few to prove most breaks. Record more with \`${record} --trials 10\`.`,
    ageDays > OLD_DAYS &&
      `The baseline is ${number(ageDays)} days old, and models drift. Record it again with \`${record}\`.`,
    (differences.length > 0 || baseline.dataset.sha256 !== dataset) &&
      `The dataset changed since the baseline${differences.length ? `: ${differences.join('; ')}` : ''}. Bring it up to date with \`${record}${regraded.length ? '' : ' --only-changed'}\`.`,
    changed('model'),
    changed('judge'),
    nowPass >= SUSPICIOUS.fewest &&
      nowPass >= SUSPICIOUS.share * usedToFail.length &&
      `Nearly everything improved at once: ${nowPass} of the ${usedToFail.length} cases that used to fail now pass. Read a few replies; a grader that accepts anything, or leaked answers, look the same.`,
  ].flatMap((message): Finding[] =>
    message ? [{ rule: 'baseline', level: 'warn', subject: 'baseline', message }] : [],
  );
}

/** An agent that grades itself can drop a check without any change to the suite. */
export function droppedCriteria(tracks: Track[]): Finding[] {
  const dropped = new Set<string>();
  for (const track of tracks) {
    if (!track.entry || !ranOf(track).some(completed)) continue;
    for (const [name, key] of Object.entries(track.entry.graders))
      if (key.startsWith(OWN_KEY) && !track.graders.some((grader) => grader.key === key)) dropped.add(name);
  }
  return dropped.size
    ? [
        {
          rule: 'weakened',
          level: 'warn',
          subject: 'criteria',
          message: `The agent no longer reports ${listed([...dropped])} on cases where the baseline has it.`,
        },
      ]
    : [];
}
