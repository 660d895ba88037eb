import { distinct } from '../io/json.js';
import { count, listed, number, shellWord } from '../io/text.js';
import { type Baseline, THIN_TRIALS } from '../schema/baseline.js';
import { OWN_KEY } from '../schema/case.js';
import type { Finding, Results } from '../schema/results.js';
import { completed } from '../schema/trial.js';
import { type CaseHistory, failedMost, plannedOutcomes, trialsRun, uncomparedGraders } from './case-history.js';

const OLD_DAYS = 90;
const CASES_IN_COMMAND = 25;
const SUSPICIOUS = { fewest: 5, share: 0.9 };

/** What makes a comparison with this baseline weaker than it looks. None of it changes the verdict. */
export function baselineWarnings(
  histories: CaseHistory[],
  baseline: Baseline,
  results: Pick<Results, 'suite' | 'baseline' | 'revisions' | 'summary'>,
): Finding[] {
  const ageDays = results.baseline?.ageDays ?? 0;
  const record = `npx agent-evals baseline ${shellWord(results.suite.path)}`;
  const compared = histories.flatMap((history) => history.compared ?? []);
  const thin = compared.filter(({ baselineTrials }) => baselineTrials < THIN_TRIALS).length;
  const added = histories.filter(({ entry }) => !entry);
  const edited = histories.filter((history) => history.edited);
  const ids = (some: CaseHistory[]) => listed(some.map(({ item }) => item.id));
  const removed = (baseline.removed ?? []).map(({ id }) => id);
  const regraded = distinct(histories.flatMap(uncomparedGraders));
  const differences = [
    added.length > 0 && `${count(added.length, 'case')} new, and not compared (${ids(added)})`,
    edited.length > 0 && `${count(edited.length, 'case')} edited, and still compared (${ids(edited)})`,
    removed.length > 0 && `${count(removed.length, 'case')} removed (${listed(removed)})`,
    regraded.length > 0 && `new graders are not compared (${listed(regraded)})`,
  ].filter(Boolean);
  // `--only-changed` knows only the file, so it would also record over each provisional entry.
  const affected = histories.filter((history) => !history.entry || history.edited || uncomparedGraders(history).length);
  const flags = results.summary.guarded?.provisional
    ? affected.slice(0, CASES_IN_COMMAND).map(({ item }) => `--case=${shellWord(item.id)}`)
    : ['--only-changed'];
  const update = flags.length ? ` Bring it up to date with \`${record} ${flags.join(' ')}\`.` : '';
  const usedToFail = compared.filter(({ history }) => failedMost(history));
  const nowPass = usedToFail.filter(
    (series) => plannedOutcomes(series).length && !plannedOutcomes(series).includes(false),
  ).length;
  const changed = (what: 'model' | 'judge') => {
    const was = baseline.revisions[what];
    const is = results.revisions?.[what];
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
    differences.length > 0 && `The dataset changed since the baseline: ${differences.join('; ')}.${update}`,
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
export function droppedCriteria(histories: CaseHistory[]): Finding[] {
  const dropped = new Set<string>();
  for (const history of histories) {
    if (!history.entry || !trialsRun(history).some(completed)) continue;
    for (const [name, key] of Object.entries(history.entry.graders))
      if (
        key.startsWith(OWN_KEY) &&
        !history.occasional.includes(name) &&
        !history.graders.some((grader) => grader.key === key)
      )
        dropped.add(name);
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
