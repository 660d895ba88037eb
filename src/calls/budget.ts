import type { Spend } from '../io/errors.js';
import { amount } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { completed, type Trial } from '../schema/trial.js';
import { paid, paidEarlier } from './cost.js';
import { InFlight } from './in-flight.js';
import { type Attempt, wasRefused } from './record.js';

const kinds = ['tokens', 'cost'] as const;
type Totals = Record<(typeof kinds)[number], number>;
export type Caps = Partial<Totals>;

function addTo(totals: Totals, spend: Spend | undefined): void {
  for (const kind of kinds) totals[kind] += spend?.[kind] ?? 0;
}

/** What a run has spent, agents and judges together, against what it may. `cost.ts` says what each attempt costs. */
export class Budget {
  readonly inFlight: InFlight = new InFlight(this);
  private readonly settled = { tokens: 0, cost: 0 };
  private readonly going = new Set<Attempt>();
  private readonly unmeasured = new Set<string>();
  /** A trial was stopped for want of budget. */
  private refused = false;

  constructor(private readonly caps: Caps) {}

  /** From now on, each call of the attempt counts as soon as it is recorded. */
  open(attempt: Attempt): void {
    this.going.add(attempt);
  }

  settle(attempt: Attempt): void {
    this.going.delete(attempt);
    addTo(this.settled, paid(attempt));
    this.refused ||= wasRefused(attempt, 'over budget');
    if (attempt.reported && (attempt.ending === 'answered' || attempt.ending === 'rejected'))
      this.expect(attempt.reported);
  }

  /** Adds what an earlier run paid for the trials that this one resumes. `counted` are those that count as done. */
  carry(earlier: Trial[], counted: Trial[]): void {
    for (const spend of earlier.flatMap(paidEarlier)) addTo(this.settled, spend);
    for (const trial of counted) if (completed(trial)) this.expect(trial);
  }

  /** Notes what a whole answer failed to report. */
  private expect(spend: Spend): void {
    for (const kind of kinds) if (spend[kind] === null) this.unmeasured.add(kind);
  }

  get spent(): Totals {
    const totals = { ...this.settled };
    for (const attempt of this.going) addTo(totals, paid(attempt));
    return totals;
  }

  /** What was spent, with null where a call did not report it. */
  get measured(): Spend {
    const known = (kind: 'tokens' | 'cost') => (this.unmeasured.has(kind) ? null : this.spent[kind]);
    return { tokens: known('tokens'), cost: known('cost') };
  }

  get isCapped(): boolean {
    return kinds.some((kind) => this.caps[kind] !== undefined);
  }

  get left(): Totals {
    const { tokens = Infinity, cost = Infinity } = this.caps;
    const { spent } = this;
    return { tokens: tokens - spent.tokens, cost: cost - spent.cost };
  }

  get isSpent(): boolean {
    return kinds.some((kind) => this.caps[kind] !== undefined && this.spent[kind] >= this.caps[kind]);
  }

  /** A budget that was met exactly is an error only if trials were left unstarted. */
  findings(cutShort: boolean): Finding[] {
    return kinds.flatMap((kind): Finding[] => {
      const cap = this.caps[kind];
      const spent = this.spent[kind];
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
