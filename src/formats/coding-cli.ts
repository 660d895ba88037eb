import type { CallError } from '../io/errors.js';
import type { JsonObject } from '../io/json.js';

/** How to read the events that a coding agent's command line prints. */
export interface CodingCli {
  /** The flags that make it print them. */
  flags: string;
  /** Returns `undefined` if there is no final event, and throws the failure that one reports. */
  reply: (events: JsonObject[]) => JsonObject | undefined;
  /** The failure to report if this event, the last so far, says that the provider is being tried again. */
  outage: (event: JsonObject) => CallError | undefined;
}
