import { isInSetup, quoteDifference } from '../../cache/misses.js';
import type { Gateway } from '../../gateway/gateway.js';
import { canonical } from '../../io/json.js';
import { type Counted, firstMiss, groupMisses } from '../../metrics/cache-figures.js';
import type { PageSources } from '../../report/html/details.js';
import type { CaseResult, Results } from '../../schema/results.js';

/**
 * What each case's model saw differently: all that changed since the default branch, or else since a cached trial that
 * passed, or else whatever made it miss the cache. The first two are the same however often the run is repeated.
 */
export function listSeenDifferently(
  { cases, regressions }: Results,
  references: NonNullable<PageSources['references']>,
  gateway: Pick<Gateway, 'changesOf'> | undefined,
): Results['cacheMisses'] {
  const blamed = new Set(regressions.filter((item) => item.blamed).map(({ id }) => id));
  const changesOf = new Map(cases.map(({ id }) => [id, gateway?.changesOf(id)]));
  const compared = [...changesOf.values()].filter((changes) => changes !== undefined);
  // An edit is quoted as its first case has it, whatever text of their own the others have around it.
  const examples = new Map(compared.toReversed().flatMap((changes) => changes.map((change) => [change.id, change])));
  const quotes = new Map([...examples].map(([id, change]) => [id, { ...quoteDifference(change), id }]));
  const byWords = new Map([...quotes.values()].map((quote) => [canonical({ ...quote, id: undefined }), quote]));

  function listFor(item: CaseResult): Counted[] {
    const seen = (blamed.has(item.id) && references.get(item.id)?.seen?.map(quoteDifference)) || [];
    const missed = firstMiss(item);
    const elsewhere = [...missed, ...seen].filter((difference) => !isInSetup(difference)).slice(0, 1);
    const changes = changesOf.get(item.id);
    if (changes) return [...changes.flatMap(({ id }) => quotes.get(id) ?? []), ...elsewhere];
    const inSetup = (seen.some(isInSetup) ? seen : missed).filter(isInSetup);
    // A trial that another job made may have been compared with an earlier push, so it can only confirm a change.
    const current = compared.length ? inSetup.flatMap((miss) => byWords.get(canonical(miss)) ?? []) : inSetup;
    return [...current, ...elsewhere];
  }
  return groupMisses(cases, listFor);
}
