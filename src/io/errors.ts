import { relative } from 'node:path';

export interface Place {
  file: string;
  line?: number;
}

export interface Warning extends Place {
  message: string;
}

export type Warn = (message: string, place: Place) => void;

/** A path as the user would type it from here. */
export const shownPath = (file: string): string => relative(process.cwd(), file).replaceAll('\\', '/') || '.';

export const shownPlace = ({ file, line }: Place): string => shownPath(file) + (line ? `:${line}` : '');

/** Something the user has to fix before anything can be checked. */
export class ConfigError extends Error {
  constructor(
    readonly problem: string,
    readonly place?: Place,
    readonly rule: 'config' | 'baseline' = 'config',
  ) {
    super(place ? `${shownPlace(place)}: ${problem}` : problem);
  }
}

/**
 * - `crash`: the agent's own fault, so the trial fails.
 * - `transient`: infrastructure; worth another try.
 * - `fatal`: every later call would end the same way, so the run stops.
 * - `unusable`: something came back, but nothing can be learnt from it.
 */
export type Fault = 'crash' | 'transient' | 'fatal' | 'unusable';

export interface Spend {
  tokens: number | null;
  cost: number | null;
}

interface CallDetails {
  status?: number;
  /** Seconds. */
  retryAfter?: number;
  log?: string;
  /** What the call cost although it failed. */
  spent?: Spend;
  timedOut?: boolean;
}

export class CallError extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
    readonly details: CallDetails = {},
  ) {
    super(message);
  }
}

export const timedOut = (seconds: number, log?: string): CallError =>
  new CallError('crash', `timed out after ${Number(seconds.toFixed(2))} s`, { log, timedOut: true });

export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));
