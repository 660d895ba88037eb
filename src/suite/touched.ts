import picomatch from 'picomatch';
import type { Warning } from '../io/errors.js';
import { asList } from '../io/json.js';
import { pathFrom } from '../io/paths.js';
import type { Case } from '../schema/case.js';
import type { Suite } from '../schema/suite.js';

/** A folder's name covers what is in it, and a pattern that starts with `!` takes files away. */
export function pathMatcher(patterns: string[]): (file: string) => boolean {
  const widen = (list: string[]) =>
    list.map((pattern) => pattern.replace(/^!?(\.?\/)?|\/$/g, '')).flatMap((pattern) => [pattern, `${pattern}/**`]);
  const wanted = patterns.filter((pattern) => !pattern.startsWith('!'));
  const ignore = widen(patterns.filter((pattern) => pattern.startsWith('!')));
  const matches = picomatch(wanted.length ? widen(wanted) : ['**'], { dot: true, ignore });
  return (file) => patterns.length > 0 && matches(file);
}

/** Tells whether a path from the repository's root is the suite's: in its folder, named by it, or among `alsoOwn`. */
export function ownedBy(suite: Suite, alsoOwn: string[] = []): (file: string) => boolean {
  const own = [suite.folder, ...suite.namedFiles, ...alsoOwn].map((path) => pathFrom(suite.root, path));
  return (file) => own.some((path) => path === '' || file === path || file.startsWith(`${path}/`));
}

interface Reach {
  skipped: boolean;
  /** Categories that the change cannot have affected. */
  untouched: Set<string>;
}

/** What a change to `changed` can affect. `alsoOwn` are further files that belong to the suite, such as the workflow. */
export function findReach(suite: Suite, changed: string[], alsoOwn: string[]): Reach {
  const isOwn = ownedBy(suite, alsoOwn);
  const inSuite = pathMatcher(asList(suite.settings.paths));
  const claims = Object.entries(suite.settings.categories).flatMap(([name, { paths }]) =>
    paths ? [{ name, has: pathMatcher(asList(paths)) }] : [],
  );
  const claimed = (file: string) => claims.some(({ has }) => has(file));

  const relevant = suite.settings.paths
    ? changed.filter((file) => isOwn(file) || inSuite(file) || claimed(file))
    : changed;
  const touchesAll = !relevant.length || relevant.some((file) => isOwn(file) || !claimed(file));
  return {
    skipped: suite.settings.paths !== undefined && !relevant.length,
    untouched: new Set(touchesAll ? [] : claims.filter(({ has }) => !relevant.some(has)).map(({ name }) => name)),
  };
}

/** Drops the judges that a case can do without. */
export function withoutJudges(item: Case): Case {
  if (item.critical || !item.graders.some(({ judged, required }) => required && !judged)) return item;
  return { ...item, graders: item.graders.filter(({ judged, safety }) => safety || !judged) };
}

/** A pattern that matches no file is a mistake, and would skip every change. `listFiles` gives the repository's files. */
export function findDeadPaths({ settings, source }: Suite, listFiles: () => string[]): Warning[] {
  const lists = [
    { paths: settings.paths, at: ['paths'] },
    ...Object.entries(settings.categories).map(([name, { paths }]) => ({ paths, at: ['categories', name, 'paths'] })),
  ];
  let files: string[] | undefined;
  return lists.flatMap(({ paths, at }) => {
    if (paths === undefined) return [];
    const written = asList(paths);
    const exceptions = written.filter((pattern) => pattern.startsWith('!'));
    const wanted = written.filter((pattern) => !pattern.startsWith('!'));
    const isDead = (patterns: string[]) => !(files ??= listFiles()).some(pathMatcher(patterns));
    const dead = wanted.length
      ? wanted.filter((pattern) => isDead([pattern, ...exceptions]))
      : isDead(written)
        ? [written.join(', ')]
        : [];
    return dead.map((pattern) => ({
      message: `paths: "${pattern}" matches no file, so no change is skipped. Patterns start at the repository's root.`,
      ...source.at(at),
    }));
  });
}
