import { count, listed, number } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { countConversations } from '../schema/trial.js';
import { fisher, over, sum } from '../stats/statistics.js';
import { allTrialsRun, type CaseHistory, trialsRun } from './case-history.js';

// An agent that got worse can drive the simulated user off the brief. Those conversations are discarded, and its failures with them.

const ALPHA = 0.025;
const SMALLEST_RISE = 0.05;

/** Fisher's exact test of the share that was discarded. Gives the figures in words if it rose. */
function findRise(histories: CaseHistory[], onlyPlanned: boolean, alpha: number): string | undefined {
  const now = countConversations(allTrialsRun(histories, onlyPlanned));
  const before = (key: 'reviewed' | 'discarded') => sum(histories, ({ entry }) => entry?.conversations?.[key] ?? 0);
  const reviewed = before('reviewed');
  const discarded = before('discarded');
  const rose =
    over(now.discarded / now.reviewed, discarded / reviewed + SMALLEST_RISE) &&
    fisher(reviewed - discarded, reviewed, now.discarded, now.reviewed) < alpha;
  return rose
    ? `${number(now.discarded)} of ${count(now.reviewed, 'conversation')}, against ${number(discarded)} of ${number(reviewed)} in the baseline`
    : undefined;
}

export function discardFindings(histories: CaseHistory[]): Finding[] {
  const recorded = histories.filter(({ counted, entry }) => counted && entry?.conversations);
  const ids = (some: CaseHistory[]) => listed(some.map(({ item }) => item.id));
  const tally = (history: CaseHistory) => countConversations(trialsRun(history));
  const unreviewed = recorded.filter((history) =>
    trialsRun(history).some(
      ({ endedBy, status, simulator }) => endedBy && status !== 'error' && simulator?.reviewed === 0,
    ),
  );
  // Extra trials go to the cases that look worse, so they count only in a test of their own case.
  const overall = findRise(recorded, true, ALPHA);
  const risen = recorded.filter((history) =>
    overall ? tally(history).discarded : findRise([history], false, ALPHA / recorded.length),
  );
  const findings: Finding[] = [];
  if (risen.length) {
    const message = `The simulated user left its brief in ${overall ?? findRise(risen, false, 1) ?? 'more conversations than in the baseline'} (${ids(risen)}). The agent may be leading it astray, and discarded conversations do not count against the agent. Read the cases with \`npx agent-evals show\`.`;
    findings.push({ rule: 'simulator', level: 'warn', subject: 'simulated user', message, unproven: true });
  }
  if (unreviewed.length) {
    const message = `The baseline's conversations were reviewed, and this run's were not (${ids(unreviewed)}). Set \`simulatedUser.review\` to true, or record the baseline again.`;
    findings.push({ rule: 'weakened', level: 'warn', subject: 'simulated user', message });
  }
  return findings;
}
