import { groupBy, sortedGroups } from '../io/json.js';
import { count, listed } from '../io/text.js';
import { type Case, inGatedBank } from '../schema/case.js';
import type { Suite } from '../schema/suite.js';
import { type AuditFinding, fault, warning } from './audit-finding.js';
import { graderFaults } from './audit-graders.js';
import { holdoutFaults } from './audit-holdout.js';
import { shortcutWarnings } from './audit-shortcuts.js';
import { bumped, changesBetween, changesText } from './freeze.js';
import { buildManifest, frozenVersions, hashManifest, manifestFile, readManifest } from './manifest.js';

const MIN_CATEGORY_CASES = 5;

export interface Audit {
  cases: number;
  excluded: number;
  findings: AuditFinding[];
  coverage: Record<'category' | 'bank' | 'tag' | 'source', Record<string, number>>;
}

function lateSources(cases: Case[], suiteCutoff: string | undefined): AuditFinding[] {
  return cases.flatMap((item) => {
    const date = item.provenance?.date?.slice(0, 10);
    const cutoff = (item.provenance?.cutoff ?? suiteCutoff)?.slice(0, 10);
    return date && cutoff && date > cutoff
      ? fault('cutoff', item, `the source of ${item.id} is dated ${date}, after its cutoff of ${cutoff}.`)
      : [];
  });
}

const halfPairs = (cases: Case[]): AuditFinding[] =>
  [
    ...groupBy(
      cases.filter(({ pair }) => pair),
      ({ pair = '' }) => pair,
    ),
  ].flatMap(([pair, [side, other]]) =>
    side && !other ? fault('pair', side, `${side.id} is the only side of the pair "${pair}" that runs.`) : [],
  );

function frozenFaults(suite: Suite): AuditFinding[] {
  return frozenVersions(suite).flatMap((version) => {
    const file = manifestFile(suite, version);
    const stored = readManifest(file);
    if (hashManifest(stored) !== stored.sha256 || stored.version !== version)
      return fault(
        'frozen',
        { file, line: 1 },
        `the manifest of ${version} was edited after it was frozen. Restore it from git.`,
      );
    const changes =
      version === suite.settings.dataset.version
        ? changesBetween(stored, buildManifest(suite, stored.schemaVersion))
        : undefined;
    if (!changes?.bump) return [];
    const message = `the frozen version ${version} has changed (${changesText(changes)}). Set \`dataset.version\` to ${bumped(version, changes.bump)} and run \`npx agent-evals freeze\`.`;
    return fault('frozen', suite.source.at(['dataset', 'version']), message);
  });
}

function ungraded(cases: Case[]): AuditFinding[] {
  const bare = cases.filter(({ graders }) => !graders.some(({ required }) => required));
  const message = `${count(bare.length, 'case')} with no required grader (${listed(
    bare.map(({ id }) => id),
    5,
  )}). A run is an error unless the agent returns \`criteria\` or \`pass\`.`;
  return bare[0] ? [warning('graders', bare[0], message)] : [];
}

function coverageWarnings(cases: Case[]): AuditFinding[] {
  const unsourced = [
    ...groupBy(
      cases.filter(({ provenance }) => !provenance?.source),
      ({ file }) => file,
    ).values(),
  ];
  const categories = sortedGroups(cases.filter(inGatedBank), ({ category }) => category);
  return [
    ...unsourced.flatMap((items) =>
      items[0]
        ? warning(
            'provenance',
            items[0],
            `${count(items.length, 'case')} with no \`provenance.source\`: ${listed(
              items.map(({ id }) => id),
              5,
            )}.`,
          )
        : [],
    ),
    ...categories.flatMap(([name, items]) => {
      const [first] = items;
      if (!first) return [];
      return [
        ...(items.some(({ quick, critical }) => quick || critical)
          ? []
          : [warning('quick', first, `the category ${name} has no \`quick\` case.`)]),
        ...(items.length < MIN_CATEGORY_CASES
          ? [
              warning(
                'few',
                first,
                `the category ${name} has ${count(items.length, 'case')}; with under ${MIN_CATEGORY_CASES} its rate says little.`,
              ),
            ]
          : []),
      ];
    }),
  ];
}

/** Looks for what would make the dataset's scores mean less than they seem to. Calls no agent and no model. */
export async function audit(suite: Suite, signal: AbortSignal, runsCommands = true): Promise<Audit> {
  const cases = suite.cases.filter(({ excluded }) => !excluded);
  const tally = (names: string[]) =>
    Object.fromEntries(sortedGroups(names, (name) => name).map(([name, { length }]) => [name, length]));
  return {
    cases: cases.length,
    excluded: suite.cases.length - cases.length,
    findings: [
      ...holdoutFaults(suite, cases),
      ...lateSources(cases, suite.settings.dataset.cutoff),
      ...(await graderFaults(suite, cases, signal, runsCommands)),
      ...halfPairs(cases),
      ...frozenFaults(suite),
      ...suite.warnings.map(({ message, ...place }) => warning('config', place, message)),
      ...ungraded(cases),
      ...coverageWarnings(cases),
      ...shortcutWarnings(cases),
    ],
    coverage: {
      category: tally(cases.map(({ category }) => category)),
      bank: tally(cases.map(({ bank }) => bank)),
      tag: tally(cases.flatMap(({ tags }) => tags)),
      source: tally(cases.map(({ provenance }) => provenance?.source?.replace(/^trace:.*/s, 'trace') ?? 'not given')),
    },
  };
}
