import { describeThrown } from '../formats/thrown.js';
import { timedOut } from '../io/errors.js';
import { tryExactJson } from '../io/exact-json.js';
import { limits } from '../io/limits.js';
import type { InProcessFunction } from '../schema/suite.js';
import { resolveReply, toJson, watchKeys } from '../worker/serialise.js';
import { watch } from './deadline.js';
import { tooLarge } from './run-command.js';
import type { WorkerPool } from './worker-pool.js';
import type { Returned } from './worker.js';

export type FunctionRunner = Pick<WorkerPool, 'warm' | 'check' | 'call' | 'letGo' | 'close'>;

/** The functions that have returned once in this process. */
const startedUp = new WeakSet<InProcessFunction>();

/** Both ways go through JSON, as with a worker, so that the function can change neither a case nor a reply that it has given. */
async function callOnCopy(code: InProcessFunction, payload: unknown, keys?: string[]): Promise<Returned> {
  const copy = JSON.parse(JSON.stringify(payload)) as { reply?: Record<string, unknown> };
  const used = keys && watchKeys(copy.reply, keys);
  const began = performance.now();
  const seconds = () => (performance.now() - began) / 1000;
  const cold = !startedUp.has(code) || undefined;
  let text: string;
  try {
    text = toJson([await resolveReply(code(copy))]);
  } catch (error) {
    return {
      thrown: { ...describeThrown(error), stack: error instanceof Error ? error.stack : undefined },
      seconds: seconds(),
    };
  }
  startedUp.add(code);
  if (text.length > limits.replyBytes) throw tooLarge('the reply');
  return {
    value: (tryExactJson(text) as unknown[] | undefined)?.[0],
    used: used && [...used],
    seconds: seconds(),
    cold,
  };
}

const nothing = () => undefined;

/** Runs a function in this process. After a timeout or a cancel it is no longer waited for, but it cannot be stopped. */
export const inProcess = (code: InProcessFunction): FunctionRunner => ({
  call: (payload, _cwd, deadline, keys) =>
    new Promise((resolve, reject) => {
      deadline.signal.throwIfAborted();
      const unwatch = watch(deadline, (why) => {
        unwatch();
        reject(why === 'timeout' ? timedOut(deadline.seconds) : (deadline.signal.reason as Error));
      });
      callOnCopy(code, payload, keys).then(
        (returned) => {
          unwatch();
          // A function that never yields keeps the timer from firing.
          if (returned.seconds > deadline.seconds) reject(timedOut(deadline.seconds));
          else resolve(returned);
        },
        (error: unknown) => {
          unwatch();
          reject(error instanceof Error ? error : new Error(String(error)));
        },
      );
    }),
  check: () => Promise.resolve(),
  warm: nothing,
  letGo: nothing,
  close: nothing,
});
