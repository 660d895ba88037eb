import type { Attempt } from '../calls/record.js';
import type { ModelRequest } from '../formats/model-request.js';
import { byText } from '../io/json.js';
import { AskedSetups, type SetupTable } from './asked-setups.js';
import { ChangeIds } from './change-ids.js';
import { type Change, type Difference, NEW_PROMPT } from './change.js';
import { compareFields } from './compare-fields.js';
import { compareText, type TextComparison, type TextRules } from './compare-text.js';
import { type Counterpart, Counterparts } from './counterparts.js';
import type { Asked, Reference } from './reference.js';
import type { Setup } from './setup.js';
import { overlap } from './words.js';

export interface ChangeSettings extends Pick<TextRules, 'isWritten'> {
  ignore: RegExp[];
  redact: (text: string) => string;
  /** Gives nothing where there is no request of the default branch. */
  readReference: (table: SetupTable) => Reference | undefined;
}

/** How one request differs from its counterpart. */
export interface Comparison {
  counterpart: Counterpart;
  text: TextComparison;
  ids: Map<Difference, string>;
}

const SIGNED = 'the request is signed';

/** What a run's trials were asked differently from the default branch. */
export class RunChanges {
  readonly asked: AskedSetups;
  /** Attempts whose requests have changes undone. They do not show what the agent asks. */
  readonly experiments = new WeakSet<Attempt>();
  private readonly begun = new WeakSet<Attempt>();
  private readonly ids = new ChangeIds();
  private readonly comparisons = new WeakMap<Setup, Comparison[]>();
  private readonly known = new Map<string, Change>();
  private loaded?: { reference?: Reference; counterparts?: Counterparts };
  private certain?: Set<string>;

  constructor(private readonly settings: ChangeSettings) {
    this.asked = new AskedSetups(settings.redact);
  }

  see(trial: { id: string; given: string; trial: number }, attempt: Attempt, request: ModelRequest): void {
    if (this.experiments.has(attempt)) return;
    if (!this.asked.add({ ...trial, first: !this.begun.has(attempt) }, request)) return;
    this.begun.add(attempt);
    this.certain = undefined;
  }

  get hasReference(): boolean {
    return this.load().reference !== undefined;
  }

  /** Gives nothing where the default branch, or this run, has no request to compare. */
  of(id: string): Change[] | undefined {
    const asked = this.asked.cases.get(id)?.asked;
    if (!asked || !this.load().reference) return undefined;
    const changes = new Map<string, Change>();
    for (const each of asked)
      for (const [{ where, before, after, moved, cannotUndo }, changeId] of this.compare(id, each)?.ids ??
        this.describeNew(each)) {
        const change = { id: changeId, where, before, after, moved, cannotUndo: each.signed ? SIGNED : cannotUndo };
        if (!changes.has(changeId)) changes.set(changeId, change);
        this.known.set(changeId, change);
      }
    return [...changes.values()];
  }

  /** A change that `of` has given for any case. */
  find(changeId: string): Change | undefined {
    return this.known.get(changeId);
  }

  /** Text that the default branch itself varies is no change, unless a case that can tell has the same change. */
  compare(id: string, asked: Pick<Asked, 'setup' | 'first'>): Comparison | undefined {
    const certain = (this.certain ??= this.listCertain());
    const comparison = this.compareAll(id, asked);
    const ids = [...(comparison?.ids ?? [])].filter(([{ varies }, changeId]) => !varies || certain.has(changeId));
    return comparison && { ...comparison, ids: new Map(ids) };
  }

  /** Cases are taken in one order, so that ids do not depend on which trial came first. */
  private listCertain(): Set<string> {
    return new Set(
      [...this.asked.cases]
        .sort(([a], [b]) => byText(a, b))
        .flatMap(([id, { asked }]) => asked.flatMap((each) => this.compareAll(id, each) ?? []))
        .filter(({ counterpart }) => !counterpart.borrowed)
        .flatMap(({ ids }) => [...ids].flatMap(([{ varies }, changeId]) => (varies ? [] : changeId))),
    );
  }

  private compareAll(id: string, asked: Pick<Asked, 'setup' | 'first'>): Comparison | undefined {
    const { reference, counterparts } = this.load();
    const { setup } = asked;
    const now = this.asked.cases.get(id);
    const then = reference?.cases.get(id);
    // A case that was edited may put other text in the prompt.
    const own = then && then.given === (now ?? then).given ? then.asked : [];
    const others = (now?.asked ?? []).map((each) => each.setup).filter((other) => other !== setup);
    const counterpart = counterparts?.find(asked, own, others);
    if (!counterparts || !counterpart) return undefined;
    const { varying, borrowed } = counterpart;
    // Most cases send the same setup, and did on the default branch.
    const made = this.comparisons.get(setup) ?? [];
    const known = made.find(
      ({ counterpart: other }) =>
        other.setup === counterpart.setup && other.borrowed === borrowed && overlap(other.varying, varying) === 1,
    );
    if (known) return known;
    const rules = { varying, isWritten: this.settings.isWritten };
    const text = compareText(counterparts.sentencesOf(counterpart.setup), counterparts.sentencesOf(setup), rules);
    const ids = this.ids.assign([...text.differences, ...compareFields(counterpart.setup, setup, varying)]);
    this.comparisons.set(setup, [...made, { counterpart, text, ids }]);
    return { counterpart, text, ids };
  }

  private describeNew({ setup: { system, settings } }: Asked): Map<Difference, string> {
    const after = system[0]?.trim().split('\n')[0] ?? settings[0]?.text ?? '';
    const cannotUndo = 'the default branch makes no such request';
    return this.ids.assign([{ where: NEW_PROMPT, before: '', after, cannotUndo, neighbours: [NEW_PROMPT] }]);
  }

  private load(): NonNullable<typeof this.loaded> {
    if (this.loaded) return this.loaded;
    const reference = this.settings.readReference(this.asked.table);
    this.loaded = { reference, counterparts: reference && new Counterparts(reference, this.settings.ignore) };
    return this.loaded;
  }
}
