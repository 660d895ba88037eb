import { setFlagsFromString } from 'node:v8';

/**
 * Has V8 collect garbage sooner from now on. Left alone, it lets some 200 MB of parsed text pile up in a process that
 * streams. Short runs are faster without this, so it is only for work that is known to be large.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=50');
}
