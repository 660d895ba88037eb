import { readFileSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { shownPath, shownPlace } from '../io/errors.js';
import { generatedFolders } from '../io/fingerprint.js';
import { asList, canonical, distinct } from '../io/json.js';
import { limits } from '../io/limits.js';
import { percent } from '../io/text.js';
import { askedBy, type Case } from '../schema/case.js';
import type { Suite } from '../schema/suite.js';
import { pathMatcher } from '../suite/touched.js';
import { type AuditFinding, fault, warning } from './audit-finding.js';
import { nearCopies } from './near-copies.js';
import { describeRevealed, revealedFile } from './revealed.js';
import { askedIn, splitWords } from './words.js';

/** Fewer words than this turn up in a prompt by chance. */
const QUOTE_WORDS = 4;

const named = (item: Case): string => `${item.id} (${item.bank}, ${shownPlace(item)})`;

function copies(holdouts: Case[], open: Case[]): AuditFinding[] {
  const words = (item: Case) => splitWords(askedIn(item).join(' '));
  const same = new Map(open.map((item) => [item.given, item]));
  const near = nearCopies(holdouts.map(words), open.map(words));
  return holdouts.flatMap((item, index) => {
    // Recorded cases need have no input at all.
    const twin = askedBy(item) === undefined ? undefined : same.get(item.given);
    const other = twin ?? open[near[index]?.index ?? -1];
    if (!other) return [];
    return fault(
      'copy',
      item,
      `the holdout case ${item.id} is ${twin ? 'an exact' : `a near (${percent(near[index]?.similarity ?? 1)} alike)`} copy of ${named(other)}.`,
    );
  });
}

function watchedFiles({ root, folder, settings, namedFiles }: Suite): string[] {
  const patterns = [settings.paths, ...Object.values(settings.categories).map(({ paths }) => paths)]
    .map(asList)
    .filter(({ length }) => length);
  const under = (cwd: string) => globSync('**', { cwd, dot: true, ignore: generatedFolders });
  const matchers = patterns.map(pathMatcher);
  const listed = matchers.length ? under(root).filter((file) => matchers.some((matches) => matches(file))) : [];
  const own = [folder, ...namedFiles].flatMap((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ? under(path).map((file) => resolve(path, file)) : [path],
  );
  // Recorded replies are answers to the cases, and may well repeat them.
  const recorded = settings.agent.recorded && resolve(folder, settings.agent.recorded);
  const isRecorded = (file: string) => recorded !== undefined && (file + sep).startsWith(recorded + sep);
  return distinct([...listed.map((file) => resolve(root, file)), ...own]).filter(
    (file) =>
      !isRecorded(file) && (statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) <= limits.caseFileBytes,
  );
}

/** A tree of the holdout's texts, word by word, so that a file is read once however many cases there are. */
interface Branch {
  next: Map<string, Branch>;
  item?: Case;
}

function quotes(holdouts: Case[], suite: Suite): AuditFinding[] {
  const root: Branch = { next: new Map() };
  for (const item of holdouts) {
    for (const words of askedIn(item)
      .map(splitWords)
      .filter(({ length }) => length >= QUOTE_WORDS)) {
      let branch = root;
      for (const word of words)
        branch = branch.next.get(word) ?? branch.next.set(word, { next: new Map() }).get(word) ?? root;
      branch.item = item;
    }
  }
  const found = new Map<Case, string>();
  for (const file of root.next.size ? watchedFiles(suite) : []) {
    // In source code and JSON a line break is written \n, which must not join two words.
    const words = splitWords(readFileSync(file, 'utf8').replace(/\\[nrt]/g, ' '));
    for (let start = 0; start < words.length; start++) {
      for (
        let at = start, branch = root.next.get(words[at] ?? '');
        branch;
        branch = branch.next.get(words[++at] ?? '')
      ) {
        if (branch.item && branch.item.file !== file) found.set(branch.item, file);
      }
    }
  }
  return [...found].map(([item, file]) =>
    fault('quoted', item, `the holdout case ${item.id} is quoted in ${shownPath(file)}.`),
  );
}

/** A group of several parts is split only if all are the same. One shared part may still be a leak, and gives a warning. */
function splitGroups(holdouts: Case[], open: Case[]): AuditFinding[] {
  const partsOf = ({ group }: Case) => asList(group).toSorted();
  const byGroup = new Map(open.toReversed().map((item) => [canonical(partsOf(item)), item]));
  const byPart = new Map(open.toReversed().flatMap((item) => partsOf(item).map((part) => [part, item] as const)));
  const told = new Set<string>();
  return holdouts.flatMap((item) => {
    const parts = partsOf(item);
    const other = parts.length ? byGroup.get(canonical(parts)) : undefined;
    const sides = (name: string, outside: Case) =>
      `"${name}" is on both sides of the holdout: ${item.id} is in it, and ${named(outside)} is not.`;
    if (other) return fault('group', item, `the group ${sides(asList(item.group).join(', '), other)}`);
    return parts.flatMap((part) => {
      const sharing = byPart.get(part);
      const isNew = told.size < told.add(part).size;
      return sharing && isNew ? warning('group', item, `the part of a group ${sides(part, sharing)}`) : [];
    });
  });
}

/** The ways in which a holdout stops being unseen. */
export function holdoutFaults(suite: Suite, cases: Case[]): AuditFinding[] {
  const holdouts = cases.filter(({ bank }) => bank === 'holdout');
  if (!holdouts.length) return [];
  const open = cases.filter(({ bank }) => bank !== 'holdout');
  return [
    ...splitGroups(holdouts, open),
    ...copies(holdouts, open),
    ...holdouts
      .filter(({ provenance }) => provenance?.tuned)
      .map((item) => fault('tuned', item, `the holdout case ${item.id} is marked \`tuned\`. Move it to another bank.`)),
    ...quotes(holdouts, suite),
    ...describeRevealed(suite, holdouts).map((message) =>
      warning('revealed', { file: revealedFile(suite), line: 1 }, message),
    ),
  ];
}
