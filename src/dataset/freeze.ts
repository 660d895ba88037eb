import { existsSync } from 'node:fs';
import { ConfigError, shownPath } from '../io/errors.js';
import { caseLines } from '../io/json.js';
import { listed } from '../io/text.js';
import { writeAtomically } from '../io/write-atomically.js';
import type { Suite } from '../schema/suite.js';
import {
  buildManifest,
  byVersion,
  frozenVersions,
  type Manifest,
  manifestFile,
  readManifest,
  splitVersion,
} from './manifest.js';

const bumps = ['major', 'minor', 'patch'] as const;
type Bump = (typeof bumps)[number];

export interface Changes {
  added: string[];
  removed: string[];
  /** Their expected answer or their graders changed. */
  relabelled: string[];
  /** What they ask, their category, their bank or whether they run changed. */
  edited: string[];
  annotated: string[];
  bump?: Bump;
}

export function changesBetween(before: Manifest | undefined, now: Manifest): Changes {
  const earlier = new Map(before?.cases.map((entry) => [entry.id, entry]));
  const present = new Set(now.cases.map(({ id }) => id));
  const differing = (...keys: (keyof Manifest['cases'][number])[]) =>
    now.cases
      .filter((entry) => earlier.has(entry.id) && keys.some((key) => earlier.get(entry.id)?.[key] !== entry[key]))
      .map(({ id }) => id);
  const changes = {
    added: [...present].filter((id) => !earlier.has(id)),
    removed: [...earlier.keys()].filter((id) => !present.has(id)),
    relabelled: differing('success'),
    edited: differing('coverage', 'category', 'bank', 'excluded'),
    annotated: differing('notes'),
  };
  if (!before || before.sha256 === now.sha256) return changes;
  const setting = (facet: 'success' | 'coverage') => before.settings[facet] !== now.settings[facet];
  const covered = changes.added.length + changes.removed.length + changes.edited.length > 0 || setting('coverage');
  return { ...changes, bump: changes.relabelled.length || setting('success') ? 'major' : covered ? 'minor' : 'patch' };
}

export const changesText = (changes: Changes): string =>
  (['added', 'removed', 'relabelled', 'edited', 'annotated'] as const)
    .flatMap((kind) => (changes[kind].length ? `${kind}: ${listed(changes[kind])}` : []))
    .join('; ') || 'the settings under `dataset` or the weights';

export const bumped = (version: string, bump: Bump): string =>
  splitVersion(version)
    .map((part, index) => (index < bumps.indexOf(bump) ? part : index === bumps.indexOf(bump) ? part + 1 : 0))
    .join('.');

export interface Frozen extends Changes {
  version: string;
  sha256: string;
  file: string;
  previous?: string;
  /** False where this very manifest was frozen already. */
  written: boolean;
}

/** Stores the manifest under the dataset's version. A frozen one is never written again. */
export function freeze(suite: Suite): Frozen {
  const manifest = buildManifest(suite);
  const { version, sha256 } = manifest;
  const place = suite.source.at(['dataset', 'version']);
  if (!version)
    throw new ConfigError('the dataset has no version to freeze. Add `dataset: { version: 1.0.0 }`.', place);
  const file = manifestFile(suite, version);
  const same = existsSync(file) ? readManifest(file) : undefined;
  if (same && same.sha256 === buildManifest(suite, same.schemaVersion).sha256)
    return {
      ...changesBetween(manifest, manifest),
      version,
      sha256: same.sha256,
      file: shownPath(file),
      written: false,
    };

  const previous = frozenVersions(suite).at(-1);
  const last = previous ? readManifest(manifestFile(suite, previous)) : undefined;
  const changes = changesBetween(last, buildManifest(suite, last?.schemaVersion));
  const least = previous && bumped(previous, changes.bump ?? 'patch');
  if (least && byVersion(version, least) < 0) {
    const why = {
      major: 'what counts as success changed',
      minor: 'what is covered changed',
      patch: 'only metadata changed',
    }[changes.bump ?? 'patch'];
    throw new ConfigError(
      `${previous} is frozen, and ${why} since (${changesText(changes)}). That takes a ${changes.bump ?? 'patch'} bump: set \`dataset.version\` to ${least}.`,
      place,
    );
  }
  writeAtomically(file, caseLines(manifest));
  return { ...changes, version, sha256, file: shownPath(file), previous, written: true };
}
