import type { Spend } from '../io/errors.js';
import { amount } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { completed, lessSaved, type Trial } from '../schema/trial.js';

const kinds = ['tokens', 'cost'] as const;
export type Caps = Partial<Record<(typeof kinds)[number], number>>;

/** What a run has spent, agents and judges together, against what it may. */
export class Budget {
  readonly spent = { tokens: 0, cost: 0 };
  private readonly unmeasured = new Set<string>();

  private refused = false;

  constructor(private readonly caps: Caps) {}

  add(spend: Spend | undefined): void {
    for (const kind of kinds) this.spent[kind] += spend?.[kind] ?? 0;
  }

  /** Notes what a completed call failed to report. */
  expect(spend: Spend): void {
    for (const kind of kinds) if (spend[kind] === null) this.unmeasured.add(kind);
  }

  /** Adds a call that completed. */
  charge(spend: Spend): void {
    this.add(spend);
    this.expect(spend);
  }

  /** Adds what an earlier run paid for the trials that this one resumes. `counted` are those that count as done. */
  carry(earlier: Trial[], counted: Trial[]): void {
    for (const { tokens, cost, overhead, saved } of earlier) {
      this.add(lessSaved({ tokens, cost }, saved));
      this.add(overhead);
    }
    for (const trial of counted) if (completed(trial)) this.expect(trial);
  }

  /** Notes that a trial was stopped for want of budget. */
  refuse(): void {
    this.refused = true;
  }

  /** What was spent, with null where a call did not report it. */
  get measured(): Spend {
    const known = (kind: 'tokens' | 'cost') => (this.unmeasured.has(kind) ? null : this.spent[kind]);
    return { tokens: known('tokens'), cost: known('cost') };
  }

  get isSpent(): boolean {
    return kinds.some((kind) => this.spent[kind] >= (this.caps[kind] ?? Infinity));
  }

  /** A budget that was met exactly is an error only if trials were left unstarted. */
  findings(cutShort: boolean): Finding[] {
    return kinds.flatMap((kind): Finding[] => {
      const [cap, spent] = [this.caps[kind], this.spent[kind]];
      if (cap === undefined) return [];
      const name = kind === 'tokens' ? 'token' : 'cost';
      if (spent > cap + 1e-9 || ((cutShort || this.refused) && spent >= cap)) {
        const message = `The ${name} budget is spent: ${amount(kind, spent)} of ${amount(kind, cap)}. Raise \`${name}-budget\`; a resumed run keeps the trials already paid for.`;
        return [{ rule: 'budget', level: 'error', subject: kind, message }];
      }
      if (!this.unmeasured.has(kind)) return [];
      const fix =
        kind === 'tokens'
          ? 'Return `usage` or `tokens` in the reply.'
          : 'Return `cost`, or `usage` and `model`; a model with no known price needs an entry under `prices`.';
      return [
        {
          rule: 'budget',
          level: 'warn',
          subject: kind,
          message: `The ${name} budget cannot be measured, because not every call reported its ${kind}. ${fix}`,
        },
      ];
    });
  }
}
