import { describeHttpRequest, matchesRequest } from '../formats/http-request.js';
import { clip } from '../io/text.js';
import type { HttpRequest } from '../schema/reply.js';
import { isToolStub, type RequestStub, type Stub } from '../schema/stubs.js';

/** The stubs of one trial, and how often each has answered. */
export class TrialStubs {
  private readonly answers = new Map<Stub, number>();
  private readonly stubs: RequestStub[];

  constructor(stubs: Stub[]) {
    this.stubs = stubs.flatMap((stub) => (isToolStub(stub) ? [] : stub));
  }

  /** The first stub that matches, and that has answers left. */
  take(request: HttpRequest): RequestStub | undefined {
    const used = (stub: Stub) => this.answers.get(stub) ?? 0;
    const found = this.stubs.find((stub) => used(stub) < (stub.times ?? Infinity) && matchesRequest(request, stub));
    if (found) this.answers.set(found, used(found) + 1);
    return found;
  }

  /** An agent that starts again meets the same answers again. */
  reset(): void {
    this.answers.clear();
  }
}

export function describeUnstubbed(request: HttpRequest): string {
  const { host, pathname } = new URL(request.url);
  const stub = `{ request: ${JSON.stringify(`${request.method} ${host}${pathname}`)}, json: {} }`;
  return `no stub answers \`${clip(describeHttpRequest(request), 300)}\`. Add one under \`stubs\`, such as: ${stub}`;
}
