/** What bounds one call. */
export interface Deadline {
  seconds: number;
  /** Aborted when the run is cancelled. */
  signal: AbortSignal;
}

/** Calls `stop` when time is up or the run is cancelled, until the function returned is called. */
export function watch({ seconds, signal }: Deadline, stop: (why: 'timeout' | 'cancel') => void): () => void {
  const cancel = () => {
    stop('cancel');
  };
  const timer = setTimeout(stop, seconds * 1000, 'timeout');
  signal.addEventListener('abort', cancel);
  return () => {
    clearTimeout(timer);
    signal.removeEventListener('abort', cancel);
  };
}
