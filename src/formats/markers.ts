// The keys with which a worker sends what JSON cannot hold. worker/agent_evals_replies.py uses the same ones.

/** Describes an object whose content could not be read, such as "a Promise". */
export const UNREAD = '$unread';
/** The list of all that a generator or a stream gave. */
export const STREAM = '$stream';
/** An HTTP response, as `{ status, headers, body }`. */
export const HTTP_RESPONSE = '$response';
/** A framework's result, as a `ModelResponse`. */
export const RESULT = '$result';
