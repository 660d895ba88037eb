interface Dispatcher {
  dispatch: (options: object, handler: unknown) => boolean;
}

/** Where Node's `fetch` keeps its dispatcher. Version 8 of undici changed the interface, and the key with it. */
const key = Symbol.for(`undici.globalDispatcher.${parseInt(process.versions.undici ?? '0') >= 8 ? 2 : 1}`);

const dispatcher: Dispatcher = {
  dispatch: (options, handler) =>
    (Reflect.get(globalThis, key) as Dispatcher).dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
};

/**
 * Options for `fetch`, which otherwise gives up after 300 s of silence, whatever the suite's `timeout` says. The request
 * still goes through the process's own dispatcher, and so through its proxy.
 */
export const noTimeouts = { dispatcher } as RequestInit;
