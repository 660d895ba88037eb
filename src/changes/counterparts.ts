import { distinct } from '../io/json.js';
import type { Asked, Reference } from './reference.js';
import { type Sentence, splitSentences } from './sentences.js';
import type { Setup } from './setup.js';
import { overlap, wordsOf } from './words.js';

// An agent may have several prompts, such as a router's and a guardrail's. This finds the one that a request is a version of.

export interface Counterpart {
  setup: Setup;
  /** The keys of its sentences, and the names of tools and settings, that the default branch itself varies. */
  varying: Set<string>;
  /** It is another case's. */
  borrowed: boolean;
}

/** How many of the suite's setups, the commonest first, a request is compared with. */
export const MAX_SHARED = 30;
/** Setups that are this alike are taken for versions of one prompt. */
const ALIKE = 0.5;
/** Short prompts that fill one template may share no more than this. */
const RELATED = 0.3;

interface Features {
  sentences: Sentence[];
  keys: Set<string>;
  words: Set<string>;
  tools: Set<string>;
  fields: Map<string, string>;
  values: Set<string>;
}

export class Counterparts {
  private readonly features = new WeakMap<Setup, Features>();
  private readonly varyingInSuite = new Map<Setup, Set<string>>();
  private readonly shared: Setup[];

  constructor(
    private readonly reference: Reference,
    private readonly ignore: RegExp[],
  ) {
    const uses = new Map<Setup, number>();
    for (const { asked } of reference.cases.values())
      for (const { setup } of asked) uses.set(setup, (uses.get(setup) ?? 0) + 1);
    this.shared = [...uses]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_SHARED)
      .map(([setup]) => setup);
  }

  sentencesOf(setup: Setup): Sentence[] {
    return this.describe(setup).sentences;
  }

  /** `own` is what the default branch asks in this case, and `others` what this run has asked in it. */
  find({ setup, first }: Pick<Asked, 'setup' | 'first'>, own: Asked[], others: Setup[]): Counterpart | undefined {
    const same = own.find((each) => each.setup === setup);
    if (same) return this.ofOwn(same, own);
    // A prompt that another request has plainly kept is not this one's, unless the two are much alike.
    const fits = (candidate: Setup) => {
      const likeness = this.likeness(setup, candidate);
      return (
        likeness >= ALIKE || others.every((other) => this.likeness(other, candidate) < Math.max(ALIKE, 2 * likeness))
      );
    };
    const ownSetups = own.map((each) => each.setup);
    const nearest = this.rank(setup, ownSetups).find(fits);
    const asked = own.find((each) => each.setup === nearest);
    if (asked && first) return this.ofOwn(asked, own);
    // The model may have taken a way that it never took in this case on the default branch, but did in another.
    const distance = (other?: Setup) => (other ? 1 - this.likeness(setup, other) : Infinity);
    const borrowed = this.rank(setup, this.shared).find(fits);
    const isNearer = distance(borrowed) < distance(nearest) / 2 && (!own.length || distance(borrowed) <= 1 - RELATED);
    if (borrowed && isNearer) return this.borrow(borrowed);
    return asked && this.ofOwn(asked, own);
  }

  /** What only one trial sent, where another trial sent something else in its place, is a time or an id. */
  private ofOwn({ setup, trials }: Asked, own: Asked[]): Counterpart {
    const once = own.filter(
      (other) => trials.length === 1 && other.trials.length === 1 && other.trials[0] !== trials[0],
    );
    const others = this.rank(
      setup,
      once.map((other) => other.setup),
    );
    return { setup, varying: this.findVarying(setup, others.slice(0, 1)), borrowed: false };
  }

  private borrow(setup: Setup): Counterpart {
    const varying =
      this.varyingInSuite.get(setup) ?? this.findVarying(setup, [...this.shared, ...this.reference.earlier]);
    this.varyingInSuite.set(setup, varying);
    return { setup, varying, borrowed: true };
  }

  private findVarying(setup: Setup, others: Setup[]): Set<string> {
    const { keys, fields } = this.describe(setup);
    const related = others.filter((other) => this.likeness(setup, other) >= RELATED);
    return new Set(
      related
        .map((other) => this.describe(other))
        .flatMap((other) => [
          ...[...keys].filter((key) => !other.keys.has(key)),
          ...distinct([...fields.keys(), ...other.fields.keys()]).filter(
            (name) => fields.get(name) !== other.fields.get(name),
          ),
        ]),
    );
  }

  private rank(setup: Setup, candidates: Setup[]): Setup[] {
    return candidates
      .map((candidate) => ({ candidate, likeness: this.likeness(setup, candidate) }))
      .sort((a, b) => b.likeness - a.likeness)
      .map(({ candidate }) => candidate);
  }

  /** From 0 to 1. System text counts most, and what neither has does not count. */
  private likeness(first: Setup, second: Setup): number {
    const a = this.describe(first);
    const b = this.describe(second);
    const weights = { keys: 3, words: 4, tools: 2, values: 1 };
    const parts = (['keys', 'words', 'tools', 'values'] as const).filter((part) => a[part].size + b[part].size);
    const total = parts.reduce((sum, part) => sum + weights[part], 0);
    return total ? parts.reduce((sum, part) => sum + weights[part] * overlap(a[part], b[part]), 0) / total : 1;
  }

  private describe(setup: Setup): Features {
    const known = this.features.get(setup);
    if (known) return known;
    const sentences = splitSentences(setup.system, this.ignore);
    const keys = sentences.slice(1, -1).map(({ key }) => key);
    const fields = new Map([...setup.settings, ...setup.tools].map(({ where, text }) => [where, text]));
    const features = {
      sentences,
      keys: new Set(keys),
      words: wordsOf(keys.join(' ')),
      tools: new Set(setup.tools.map(({ where }) => where)),
      fields,
      values: new Set([...fields].map(([where, text]) => `${where} ${text}`)),
    };
    this.features.set(setup, features);
    return features;
  }
}
