import * as z from 'zod';

const position = z.int().positive();

/** Where in a reply a grader failed. Each number counts from 1, within the turn and the step if those are given. */
export const placeSchema = z
  .object({
    turn: position,
    step: position,
    call: position.describe('One of `toolCalls`.'),
    requestedCall: position.describe('One of `requestedCalls`.'),
    request: position.describe('One of `requests`.'),
    earlier: position.describe('One of the texts in `earlier`.'),
    output: z.literal(true).describe('The answer.'),
  })
  .partial();
export type Place = z.infer<typeof placeSchema>;
