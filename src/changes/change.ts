/** One thing that a model is asked differently from the default branch. */
export interface Change {
  /** The same for the same edit in every case of a run. */
  id: string;
  /** Such as `system prompt`, `model`, ``definition of `refund` `` or ``setting `temperature` ``. */
  where: string;
  /** Whole lines or sentences, or a tool's or a setting's JSON, redacted. It is empty for something that was added. */
  before: string;
  after: string;
  moved?: boolean;
  /** Why it cannot be undone, as a clause that can follow "because". */
  cannotUndo?: string;
}

/** A change as one request shows it. */
export interface Difference extends Omit<Change, 'id'> {
  /** The sentences on either side of it. */
  neighbours?: string[];
  /** It is in a place that the default branch itself fills differently from one request to another. */
  varies?: boolean;
}

export const SYSTEM_PROMPT = 'system prompt';
export const MODEL = 'model';
export const TOOL_ORDER = 'order of the tools';
/** Where a request has no counterpart on the default branch. */
export const NEW_PROMPT = 'list of prompts';

export const HOLDS_SECRET = 'the default branch’s text holds a secret, which was redacted';
