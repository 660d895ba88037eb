import { byText, canonical, distinct, sha256 } from '../io/json.js';
import { type Baseline, type BaselineEntry, entriesById } from '../schema/baseline.js';

/** Recording other cases can rewrite an entry's `origin`, and nothing is compared with it. */
const describe = (entry?: BaselineEntry): string => canonical(entry ? { ...entry, origin: null } : null);

/**
 * A hash of the entries that `proposed` adds, changes or deletes, or nothing if there are none. It stays the same when
 * both baselines take in the same change to other entries.
 */
export function hashChangedEntries(base: Baseline | undefined, proposed: Baseline): string | undefined {
  const before = entriesById(base);
  const after = entriesById(proposed);
  const changed = distinct([...before.keys(), ...after.keys()])
    .filter((id) => describe(before.get(id)) !== describe(after.get(id)))
    .sort(byText);
  return changed.length ? sha256(canonical(changed.map((id) => [id, describe(after.get(id))]))) : undefined;
}
