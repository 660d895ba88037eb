import type { Case } from '../../schema/case.js';
import { completed, crashed, type Trial } from '../../schema/trial.js';

/** After this many tries with no success at all, the rest would go the same way, and be paid for. */
const MAX_TRIES_WITHOUT_SUCCESS = 10;

/** Notices an agent, a judge or a custom grader that never works. */
export class CircuitBreaker {
  private failures = 0;
  /** For each grader, how often it gave no verdict. */
  private readonly silences = new Map<string, number>();
  private readonly working = new Set<string>();

  constructor(private agentWorks: boolean) {}

  /** Gives the reason to stop the run, if this trial is one. */
  note(trial: Trial, { graders }: Case): string | undefined {
    for (const { name, pass, reason } of trial.grades) {
      const grader = graders.find((each) => each.name === name);
      if (!grader?.required || !(grader.judged || grader.type === 'custom')) continue;
      this.agentWorks ||= !crashed(trial);
      if (pass !== null) this.working.add(name);
      if (this.working.has(name)) continue;
      const times = (this.silences.get(name) ?? 0) + 1;
      this.silences.set(name, times);
      if (times === MAX_TRIES_WITHOUT_SUCCESS)
        return `\`${name}\` gave no verdict in its first ${MAX_TRIES_WITHOUT_SUCCESS} trials${reason ? `: ${reason}` : '.'}`;
    }
    this.agentWorks ||= completed(trial);
    return !this.agentWorks && ++this.failures === MAX_TRIES_WITHOUT_SUCCESS
      ? `${MAX_TRIES_WITHOUT_SUCCESS} trials crashed or ended in an error before any completed.`
      : undefined;
  }
}
