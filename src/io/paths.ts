import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path from `root`, with forward slashes on every system. */
export const pathFrom = (root: string, file: string): string => relative(root, file).replaceAll('\\', '/');

/**
 * The path of a file that ships in dist/ beside the bundle, from src/io as from dist/main. It is put together at run time
 * because ncc copies any file that a literal path names into the bundle, and points the code at that copy.
 */
export const shippedFile = (path: string): string =>
  join(dirname(fileURLToPath(import.meta.url)), ...`../../dist/${path}`.split('/'));
