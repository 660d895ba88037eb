import type { Stopper } from './stopper.js';

/** Does the work in order until the run is stopped. Each lane takes the next piece as soon as it is free, so a slow one holds up no other. */
export async function runInLanes<Piece>(
  pieces: Piece[],
  concurrency: number,
  stopper: Stopper,
  work: (piece: Piece) => Promise<void>,
): Promise<void> {
  const queue = pieces.values();
  const lane = async () => {
    for (const next of queue) {
      if (stopper.stopped) return;
      try {
        await work(next);
      } catch (error) {
        const cancelled = error === stopper.cancelled.reason || (error instanceof Error && error.name === 'AbortError');
        if (!cancelled) stopper.stop(`agent-evals itself failed: ${String(error)}`);
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, pieces.length) }, lane));
}
