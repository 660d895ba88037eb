import type { Budget } from './budget.js';

// A call's cost is known only when it ends. Until then it counts by an estimate, or a hundred calls at once would all
// find the budget unspent.

const CHARACTERS_PER_TOKEN = 4;
/** Assumed until the run has seen an answer, and a price. */
const FIRST_ANSWER_TOKENS = 4000;
const FIRST_DOLLARS_PER_TOKEN = 1e-5;

/** Ends a call's claim on the budget. `tokens` is what it really took, if that is known. */
export type Release = (tokens?: number) => void;

/** The live calls that have begun and not ended, and those that wait for room beside them. */
export class InFlight {
  /** The size of each call's request, in tokens. */
  private readonly going = new Set<{ asked: number }>();
  private readonly waiting = new Set<{ asked: number; admit: () => void }>();
  /** The most that a call has taken beyond the size of its request. */
  private largestAnswer?: number;

  constructor(private readonly budget: Pick<Budget, 'left' | 'spent' | 'isSpent'>) {}

  /** Whether a call could begin now. One call always may, so that the budget can be used to its end. */
  hasRoom(characters: number): boolean {
    return !this.waiting.size && this.fits(characters / CHARACTERS_PER_TOKEN);
  }

  begin(characters: number): Release {
    const call = { asked: characters / CHARACTERS_PER_TOKEN };
    this.going.add(call);
    return (tokens) => {
      if (tokens) this.largestAnswer = Math.max(this.largestAnswer ?? 0, tokens - call.asked);
      // By the next turn of the event loop, the call's record counts in its place.
      setImmediate(() => {
        this.going.delete(call);
        this.admitWaiting();
      });
    };
  }

  /** Begins a call once it fits, the budget is spent, or its client has hung up. */
  beginInTurn(characters: number, hungUp: AbortSignal): Promise<Release> {
    return new Promise((resolve) => {
      const admit = () => {
        if (this.waiting.delete(waiter)) resolve(this.begin(characters));
      };
      const waiter = { asked: characters / CHARACTERS_PER_TOKEN, admit };
      this.waiting.add(waiter);
      hungUp.addEventListener('abort', admit, { once: true });
    });
  }

  private admitWaiting(): void {
    for (const { asked, admit } of this.waiting) {
      if (!this.fits(asked)) return;
      admit();
    }
  }

  private fits(asked: number): boolean {
    if (!this.going.size || this.budget.isSpent) return true;
    const { left, spent } = this.budget;
    const answer = this.largestAnswer ?? FIRST_ANSWER_TOKENS;
    const tokens = [...this.going].reduce((sum, call) => sum + call.asked + answer, asked + answer);
    const price = spent.cost && spent.tokens ? spent.cost / spent.tokens : FIRST_DOLLARS_PER_TOKEN;
    return tokens <= left.tokens && tokens * price <= left.cost;
  }
}
