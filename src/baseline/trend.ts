import { basename, dirname } from 'node:path';
import { git } from '../process/git.js';
import type { TrendPoint } from '../schema/baseline.js';

const MAX_TREND_POINTS = 50;

/** The baseline's pass rate at each commit that changed it, oldest first. A one-commit checkout has no history. */
export function readTrend(baselineFile: string): TrendPoint[] {
  const folder = dirname(baselineFile);
  const name = basename(baselineFile);
  const commits = [
    ...(git(['log', `-${MAX_TREND_POINTS}`, '--format=%H %cs', '--', name], folder) ?? '').matchAll(/(\w+) (\S+)/g),
  ];
  if (commits.length < 2) return [];
  const found =
    git(
      [
        'grep',
        '--no-color',
        '--no-line-number',
        '-e',
        '^ *"passRate": ',
        ...commits.map(([, commit = '']) => commit),
        '--',
        name,
      ],
      folder,
    ) ?? '';
  const rates = new Map(
    [...found.matchAll(/^(\w+):.*"passRate": ([\d.]+)/gm)].map(([, commit, rate]) => [commit, Number(rate)]),
  );
  return commits.reverse().flatMap(([, commit = '', date = '']) => {
    const passRate = rates.get(commit);
    return passRate === undefined ? [] : [{ commit, date, passRate }];
  });
}
