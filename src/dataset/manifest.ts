import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { format1GraderDescriber } from '../baseline/format-1.js';
import { describeGrader, formatNeutral, gradedMetadata } from '../baseline/identity.js';
import { asList, byText, canonical, sha256, shortHash } from '../io/json.js';
import { readJson } from '../io/read-json.js';
import { validateStored } from '../io/validate.js';
import { bank, type Case, type Grader, whyExcluded } from '../schema/case.js';
import type { Dataset } from '../schema/results.js';
import type { Suite } from '../schema/suite.js';
import { readAudit } from './audit-record.js';
import { findRevealed } from './revealed.js';

/** Three hashes, one for each size of version bump that a change to it calls for. */
const facets = {
  success: z.string().describe('What counts as right.'),
  coverage: z.string().describe('What is asked.'),
  notes: z.string().describe('All else.'),
};

const MANIFEST_FORMAT = 2;

const manifestSchema = z.object({
  schemaVersion: z.literal([1, MANIFEST_FORMAT]),
  version: z.string().nullable(),
  sha256: z.string(),
  settings: z.object(facets),
  cases: z.array(z.object({ id: z.string(), category: z.string(), bank, excluded: z.boolean(), ...facets })),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const hashManifest = ({ settings, cases }: Pick<Manifest, 'settings' | 'cases'>): string =>
  sha256(
    [
      canonical(settings),
      ...cases.map((entry) =>
        JSON.stringify([
          entry.id,
          entry.category,
          entry.bank,
          entry.excluded,
          entry.success,
          entry.coverage,
          entry.notes,
        ]),
      ),
    ].join('\n'),
  );

function successHash({ expected, graders, metadata }: Case): string {
  const described = graders.map((grader) => describeGrader(grader)).sort();
  return shortHash([formatNeutral(expected), described, ...asList(gradedMetadata(metadata, graders))]);
}

function format1SuccessHasher(): (item: Case) => string {
  const describe = format1GraderDescriber();
  const filled = ({ type, metadataPaths, options }: Grader) =>
    metadataPaths.length && type !== 'custom' && type !== 'shell'
      ? canonical(Object.values(options).map(formatNeutral))
      : '';
  return ({ expected, graders }) =>
    shortHash([formatNeutral(expected), graders.map((grader) => describe(grader) + filled(grader)).sort()]);
}

const noteKeys = [
  'metadata',
  'tags',
  'quick',
  'critical',
  'trials',
  'timeout',
  'pair',
  'group',
  'provenance',
  'reference',
  'excluded',
] as const;

/** The dataset's identity. Row order, key order, file format and line endings are no part of it. To compare it with a stored manifest, ask for that one's format. */
export function buildManifest(suite: Suite, schemaVersion: Manifest['schemaVersion'] = MANIFEST_FORMAT): Manifest {
  const { version = null, cutoff, guideline, transform, sampling } = suite.settings.dataset;
  const weights = Object.entries(suite.settings.categories)
    .filter(([, { weight }]) => weight !== undefined)
    .map(([name, { weight }]) => [name, weight] as const);
  const settings = {
    success: shortHash({ guideline }),
    coverage: shortHash({ transform, sampling, weights: Object.fromEntries(weights) }),
    notes: shortHash({ cutoff }),
  };
  const hashSuccess = schemaVersion === 1 ? format1SuccessHasher() : successHash;
  const cases = suite.cases
    .map((item) => {
      const { id, category, excluded } = item;
      return {
        id,
        category,
        bank: item.bank,
        excluded: excluded !== undefined,
        success: hashSuccess(item),
        coverage: item.given,
        notes: shortHash(noteKeys.map((key) => (key === 'tags' ? item.tags.toSorted() : item[key]))),
      };
    })
    .sort((a, b) => byText(a.id, b.id));
  return { schemaVersion, version, sha256: hashManifest({ settings, cases }), settings, cases };
}

export const manifestFile = ({ folder }: Suite, version: string): string =>
  join(folder, 'manifests', `${version}.json`);

export const readManifest = (file: string): Manifest =>
  validateStored(manifestSchema, readJson(file), 'manifest', MANIFEST_FORMAT);

export const splitVersion = (version: string): number[] => version.split('.').map(Number);

export function byVersion(a: string, b: string): number {
  const other = splitVersion(b);
  return (
    splitVersion(a)
      .map((part, index) => part - (other[index] ?? 0))
      .find(Boolean) ?? 0
  );
}

/** The versions that are frozen, oldest first. */
export function frozenVersions(suite: Suite): string[] {
  const folder = dirname(manifestFile(suite, '0'));
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => /^(\d+\.\d+\.\d+)\.json$/.exec(name)?.[1] ?? [])
    .sort(byVersion);
}

export function describeDataset(suite: Suite, revealHoldout = false): Dataset {
  const { version, sha256: digest } = buildManifest(suite);
  const stored =
    version && existsSync(manifestFile(suite, version)) ? readManifest(manifestFile(suite, version)) : undefined;
  const inStoredFormat = stored?.schemaVersion === 1 ? buildManifest(suite, 1).sha256 : digest;
  const banks: Record<string, number> = {};
  for (const item of suite.cases) banks[item.bank] = (banks[item.bank] ?? 0) + 1;
  return {
    version,
    sha256: digest,
    frozen: stored ? (stored.sha256 === inStoredFormat ? 'matches' : 'drifted') : 'no',
    banks,
    cutoff: suite.settings.dataset.cutoff,
    sampling: suite.settings.dataset.sampling,
    audit: readAudit(suite, digest),
    reviewed: suite.cases.filter(({ provenance }) => provenance?.reviewed).length,
    revealed: findRevealed(suite, suite.cases).length || undefined,
    excluded: suite.cases.flatMap((item) =>
      item.excluded ? [{ id: item.id, reason: revealHoldout ? item.excluded : whyExcluded(item) }] : [],
    ),
  };
}
