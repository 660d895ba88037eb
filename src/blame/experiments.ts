// What the searches ask of whoever can run the agent. They are generators, so that they stay pure.

/** One trial of a case, with the changes that have these ids undone. */
export interface Wanted {
  id: string;
  undo: string[];
  /** It is run only so that its requests are seen. */
  toLook?: boolean;
}

export interface Tried extends Wanted {
  /** Absent for a trial that ended in an error, which is no evidence. */
  passed?: boolean;
  error?: string;
  /** Those of `undo` that its requests did not have, or kept. */
  missed: string[];
}

export interface Batch {
  tried: Tried[];
  /** Why no more trials can be had, as a clause that can follow "because". */
  stopped?: string;
}

export type Experiments<Result> = Generator<Wanted[], Result, Batch>;
