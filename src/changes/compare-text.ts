import { distinct } from '../io/json.js';
import { REDACTED } from '../io/secret-names.js';
import { align, between, type Pair } from './align.js';
import { type Difference, HOLDS_SECRET, SYSTEM_PROMPT } from './change.js';
import { joinSentences, plainSpace, type Sentence, startsLine } from './sentences.js';

export interface TextRules {
  /** Whether somebody wrote the difference between two sentences' masked texts, which makes it a change after all. */
  isWritten?: (before: string[], after: string[]) => boolean;
  /** The keys of the old sentences that the default branch itself does not always send. */
  varying?: Set<string>;
}

/** A place in the two texts laid over each other. Its sentence is in the old text, in the new one, or in both. */
export interface Place {
  old?: number;
  now?: number;
  /** The sentence stands here only if this change is undone. */
  restoredBy?: Difference;
  /** The sentence stands here unless this change is undone. */
  removedBy?: Difference;
  edit?: Difference;
}

export interface TextComparison {
  old: Sentence[];
  now: Sentence[];
  differences: Difference[];
  places: Place[];
  /** The change to the space before a new sentence. */
  spacing: Map<number, Difference>;
}

const HOLDS_MASK = 'the default branch’s text holds something that `gateway.ignore` masks';

const pick = (sentences: Sentence[], positions: number[]): Sentence[] => positions.flatMap((at) => sentences[at] ?? []);

/** Sentences that follow each other on one line are added, or removed, together. */
function groupByLine(sentences: Sentence[], positions: number[]): number[][] {
  const lines: number[][] = [];
  for (const at of positions) {
    const last = lines.at(-1);
    if (last?.at(-1) === at - 1 && !pick(sentences, [at]).some(startsLine)) last.push(at);
    else lines.push([at]);
  }
  return lines;
}

/** Each sentence that was added, removed or edited, each block that moved, and any other change of spacing. */
export function compareText(old: Sentence[], now: Sentence[], { isWritten, varying }: TextRules = {}): TextComparison {
  const keysOf = (sentences: Sentence[]) => sentences.map(({ key }) => key);
  const { kept, moves } = align(keysOf(old), keysOf(now));
  const varies = (at: number) => varying?.has(old[at]?.key ?? '') ?? false;

  function describe(from: number[], to: number[]): Difference {
    const lost = pick(old, from);
    const before = joinSentences(lost);
    const text = from.length ? old : now;
    const positions = from.length ? from : to;
    const around = [(positions[0] ?? 0) - 1, (positions.at(-1) ?? 0) + 1];
    const isMasked = lost.some(({ masked }) => masked.length);
    return {
      where: SYSTEM_PROMPT,
      before,
      after: joinSentences(pick(now, to)),
      cannotUndo: before.includes(REDACTED) ? HOLDS_SECRET : isMasked ? HOLDS_MASK : undefined,
      neighbours: keysOf(pick(text, around)).map((key, side) => `${side} ${key}`),
      varies: from.length > 0 && from.every(varies),
    };
  }

  function findEdit([from, to]: Pair): Difference | undefined {
    const before = old[from];
    const after = now[to];
    if (!before || !after || before.text === after.text) return undefined;
    const edit = describe([from], [to]);
    if (before.key !== after.key) return edit;
    if (!isWritten?.(before.masked, after.masked)) return undefined;
    return edit.cannotUndo === HOLDS_MASK ? { ...edit, cannotUndo: undefined } : edit;
  }

  const movedFrom = new Map<number, Place>();
  const movedTo = new Map<number, Place>();
  for (const pairs of moves) {
    const from = pairs.map(([at]) => at);
    const to = pairs.map(([, at]) => at);
    const move = { ...describe(from, to), moved: true, cannotUndo: undefined };
    for (const pair of pairs) {
      const place = { old: pair[0], now: pair[1], edit: findEdit(pair) };
      movedFrom.set(place.old, { ...place, restoredBy: move });
      movedTo.set(place.now, { ...place, removedBy: move });
    }
  }

  /** What lies between two sentences that stayed. Where as many lines came as went, each took another's place. */
  function listBetween(start: Pair, end: Pair): Place[] {
    const from = between(start[0], end[0]);
    const to = between(start[1], end[1]);
    const removed = groupByLine(
      old,
      from.filter((at) => !movedFrom.has(at)),
    );
    const added = groupByLine(
      now,
      to.filter((at) => !movedTo.has(at)),
    );
    const replaced = removed.length === added.length;
    const removals = removed.map((line, index) => describe(line, (replaced && added[index]) || []));
    const besideVarying = [start[0], ...from, end[0]].some(varies);
    const additions = replaced ? removals : added.map((line) => ({ ...describe([], line), varies: besideVarying }));
    const byPosition = (lines: number[][], changes: Difference[]) =>
      new Map(lines.flatMap((line, index) => line.map((at) => [at, changes[index]] as const)));
    const removalAt = byPosition(removed, removals);
    const additionAt = byPosition(added, additions);
    const gone = from.map((at) => movedFrom.get(at) ?? { old: at, restoredBy: removalAt.get(at) });
    const come = to.map((at) => movedTo.get(at) ?? { now: at, removedBy: additionAt.get(at) });
    // A line that is restored stands where its replacement did.
    const woven = come.flatMap((place) => [
      ...gone.splice(0, replaced ? gone.findLastIndex((each) => each.restoredBy === place.removedBy) + 1 : Infinity),
      place,
    ]);
    return [...woven, ...gone];
  }
  const places = kept.flatMap((pair, index): Place[] => [
    ...listBetween(kept[index - 1] ?? pair, pair),
    { old: pair[0], now: pair[1], edit: findEdit(pair) },
  ]);

  const inNow = places.filter(({ restoredBy }) => !restoredBy);
  const spacing = new Map<number, Difference>();
  for (const [to, { old: from, edit }] of inNow.entries()) {
    const previous = inNow[to - 1];
    if (from === undefined || previous?.old !== from - 1) continue;
    if (plainSpace(old[from]?.lead ?? '') === plainSpace(now[to]?.lead ?? '')) continue;
    spacing.set(to, edit ?? previous.edit ?? { ...describe([from - 1, from], [to - 1, to]), cannotUndo: undefined });
  }
  const differences = places.flatMap(({ restoredBy, removedBy, edit, now: to = -1 }) =>
    [spacing.get(to), restoredBy, removedBy, edit].filter((each) => each !== undefined),
  );
  return { old, now, places, spacing, differences: distinct(differences) };
}
