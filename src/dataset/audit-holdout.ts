import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { shownPath, shownPlace } from '../io/errors.js';
import { generatedFolders } from '../io/fingerprint.js';
import { asList, distinct, groupBy } from '../io/json.js';
import { limits } from '../io/limits.js';
import { percent } from '../io/text.js';
import { askedBy, type Case } from '../schema/case.js';
import type { Suite } from '../schema/suite.js';
import { pathMatcher } from '../suite/touched.js';
import { type AuditFinding, fault } from './audit-finding.js';
import { nearCopies } from './near-copies.js';
import { askedIn, splitWords } from './words.js';

/** Fewer words than this turn up in a prompt by chance. */
const QUOTE_WORDS = 4;

const named = (item: Case): string => `${item.id} (${item.bank}, ${shownPlace(item)})`;

function copies(held: Case[], open: Case[]): AuditFinding[] {
  const words = (item: Case) => splitWords(askedIn(item).join(' '));
  const same = new Map(open.map((item) => [item.given, item]));
  const near = nearCopies(held.map(words), open.map(words));
  return held.flatMap((item, index) => {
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
  const recorded = resolve(folder, settings.agent.recorded ?? '.');
  return distinct([...listed.map((file) => resolve(root, file)), ...own]).filter(
    (file) =>
      file !== recorded && (statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) <= limits.caseFileBytes,
  );
}

/** A tree of the holdout's texts, word by word, so that a file is read once however many cases there are. */
interface Branch {
  next: Map<string, Branch>;
  item?: Case;
}

function quotes(held: Case[], suite: Suite): AuditFinding[] {
  const root: Branch = { next: new Map() };
  for (const item of held) {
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

/** The ways in which a holdout stops being unseen. */
export function holdoutFaults(suite: Suite, cases: Case[]): AuditFinding[] {
  const held = cases.filter(({ bank }) => bank === 'holdout');
  if (!held.length) return [];
  const open = cases.filter(({ bank }) => bank !== 'holdout');
  const openGroups = groupBy(
    open.filter(({ group }) => group),
    ({ group = '' }) => group,
  );
  return [
    ...held.flatMap((item) => {
      const other = openGroups.get(item.group ?? '')?.[0];
      return other
        ? fault(
            'group',
            item,
            `the group "${item.group ?? ''}" is on both sides of the holdout: ${item.id} is in it, and ${named(other)} is not.`,
          )
        : [];
    }),
    ...copies(held, open),
    ...held
      .filter(({ provenance }) => provenance?.tuned)
      .map((item) => fault('tuned', item, `the holdout case ${item.id} is marked \`tuned\`. Move it to another bank.`)),
    ...quotes(held, suite),
  ];
}
