import type { Setup } from './setup.js';

/** One of the distinct setups that a case's trials sent. */
export interface Asked {
  setup: Setup;
  trials: number[];
  /** A trial began with it, so no answer of the model's led to it. */
  first?: boolean;
  signed?: boolean;
}

export interface AskedCase {
  /** Changes when what the agent is given does. */
  given: string;
  asked: Asked[];
}

/** What the default branch asks. Equal setups are one object. */
export interface Reference {
  cases: Map<string, AskedCase>;
  /** Setups from its earlier commits. They show which text differs from case to case, and nothing is compared with them. */
  earlier: Setup[];
}
