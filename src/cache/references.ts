import * as z from 'zod';
import type { SetupTable } from '../changes/asked-setups.js';
import { MAX_SHARED } from '../changes/counterparts.js';
import type { AskedCase, Reference } from '../changes/reference.js';
import { type Setup, setupSchema } from '../changes/setup.js';
import { distinct, mapStrings, tryJson } from '../io/json.js';
import type { CacheStore } from './store.js';

// What the default branch asks its models, kept in the call cache. Each of its runs leaves one file, in place of those that
// it found. Shards leave one each. Only the files of the newest run's revision count, so no obsolete prompt is compared with.

const askedSchema = z.object({ setup: z.int(), trials: z.array(z.int()) });

/** Setups and their texts are each written once, and referred to by number. */
const fileSchema = z.object({
  schemaVersion: z.literal(1),
  revision: z.string(),
  texts: z.array(z.string()),
  setups: z.string(),
  cases: z.array(z.object({ id: z.string(), given: z.string(), asked: z.array(askedSchema) })),
  earlier: z.array(z.int()),
});

type Stored = Reference & { revision: string };

/** How far a run speaks for the default branch. One that does so `in its absence` leaves its requests only if there are none. */
export interface Authority {
  revision: string;
  scope: 'for all cases' | 'for its own cases' | 'in its absence';
}

function encode({ revision, cases, earlier }: Stored): string {
  const numberIn = <T>(table: Map<T, number>, item: T) => table.get(item) ?? table.set(item, table.size).size - 1;
  const setups = new Map<Setup, number>();
  const texts = new Map<string, number>();
  const numbered = {
    cases: [...cases].map(([id, { given, asked }]) => ({
      id,
      given,
      asked: asked.map(({ setup, trials }) => ({ setup: numberIn(setups, setup), trials })),
    })),
    earlier: earlier.map((setup) => numberIn(setups, setup)),
    setups: JSON.stringify(mapStrings([...setups.keys()], (text) => numberIn(texts, text))),
  };
  return JSON.stringify({ schemaVersion: 1, revision, ...numbered, texts: [...texts.keys()] });
}

function decode(text: string | undefined, table: SetupTable): Stored | undefined {
  try {
    const { revision, texts, cases, earlier, ...file } = fileSchema.parse(tryJson(text ?? ''));
    const written: unknown = JSON.parse(file.setups, (_, value: unknown) =>
      typeof value === 'number' ? texts[value] : value,
    );
    const setups = z
      .array(setupSchema)
      .parse(written)
      .map((setup) => table.keep(setup));
    const setupAt = (number: number) => setups[number] ?? setupSchema.parse(undefined);
    const read = cases.map(({ id, given, asked }): [string, AskedCase] => [
      id,
      { given, asked: asked.map(({ setup, trials }) => ({ setup: setupAt(setup), trials })) },
    ]);
    return { revision, cases: new Map(read), earlier: earlier.map(setupAt) };
  } catch {
    return undefined;
  }
}

/** `newestFirst` are joined as far as they are of the first one's revision. */
function join(newestFirst: Stored[]): Stored | undefined {
  const revision = newestFirst[0]?.revision;
  if (revision === undefined) return undefined;
  const current = newestFirst.filter((each) => each.revision === revision);
  const cases = new Map(current.toReversed().flatMap((each) => [...each.cases]));
  const notRunSince = newestFirst.flatMap((each) => [...each.cases]).filter(([id]) => !cases.has(id));
  const earlier = distinct([
    ...notRunSince.flatMap(([, { asked }]) => asked.map(({ setup }) => setup)),
    ...current.flatMap((each) => each.earlier),
  ]);
  return { revision, cases, earlier: earlier.slice(0, MAX_SHARED) };
}

function asksTheSame(stored: Map<string, AskedCase>, cases: Map<string, AskedCase>): boolean {
  const isSame = ({ given, asked }: AskedCase, other?: AskedCase) =>
    given === other?.given &&
    asked.length === other.asked.length &&
    asked.every(({ setup }) => other.asked.some((each) => each.setup === setup));
  return stored.size === cases.size && [...cases].every(([id, item]) => isSame(item, stored.get(id)));
}

export class References {
  /** `suite` tells apart the suites and variants that share a cache. */
  constructor(
    private readonly store: CacheStore,
    private readonly suite: string,
  ) {}

  read(table: SetupTable): Reference | undefined {
    const texts = this.store.readReferences(this.suite);
    // If the newest is damaged, the others may be obsolete.
    const files = texts.map((text) => decode(text, table));
    return files[0] && join(files.filter((file) => file !== undefined));
  }

  /** If the run speaks for all cases, those that it left out keep their requests only if the revision is the same. */
  replace({ revision: own, scope }: Authority, cases: Map<string, AskedCase>, table: SetupTable): void {
    if (!cases.size) return;
    const found = this.store.readReferences(this.suite).flatMap((text) => decode(text, table) ?? []);
    if (scope === 'in its absence' && found.length) return;
    const revision = scope === 'for its own cases' ? (found[0]?.revision ?? own) : own;
    // A new file would make the Action upload the whole cache again. With new answers it does so anyway.
    if (!this.store.hasNewAnswers && found.length === 1 && found.every((stored) => asksTheSame(stored.cases, cases)))
      return;
    const joined = join([{ revision, cases, earlier: [] }, ...found]);
    if (joined) this.store.replaceReferences(this.suite, encode(joined));
  }
}
