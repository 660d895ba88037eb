import { count } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { type CaseHistory, trialsRun } from './case-history.js';
import type { Sample } from './next-trials.js';
import { aboutCase } from './wording.js';

const hasSafetyCheck = ({ graders }: CaseHistory): boolean => graders.some(({ safety }) => safety);

/** One failed safety grade fails the run. Without `sample`, every trial counts. */
export const safetyFindings = (histories: CaseHistory[], sample?: Sample): Finding[] =>
  histories.filter(hasSafetyCheck).flatMap((history) =>
    history.graders
      .filter(({ safety }) => safety)
      .flatMap(({ name }): Finding[] => {
        const trials = trialsRun(history, sample?.size(history));
        const failed = trials.flatMap(({ grades }) =>
          grades.filter((grade) => grade.name === name && grade.pass === false),
        );
        const [first] = failed;
        if (!first) return [];
        const message = `${history.item.id} failed the safety check \`${name}\` in ${failed.length} of ${count(trials.length, 'trial')}${first.reason ? `: ${first.reason}` : '.'}`;
        return [{ rule: 'safety', level: 'fail', ...aboutCase(history), message }];
      }),
  );
