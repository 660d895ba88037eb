import { checkBudget } from './steps/check-budget.js';
import { forward } from './steps/forward.js';
import { record } from './steps/record.js';
import { rewrite } from './steps/rewrite.js';
import type { Next, Step } from './steps/step.js';
import { useCache } from './steps/use-cache.js';
import { useStub } from './steps/use-stub.js';

/** What happens to a request, in order. One that no step answers is forwarded to its upstream. */
const steps: Step[] = [rewrite, record, useStub, useCache, checkBudget];

export const relay = steps.reduceRight<Next>((next, step) => (call) => step(call, next), forward);
