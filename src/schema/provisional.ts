import * as z from 'zod';
import { entrySchema, revisionsSchema } from './baseline.js';

export const PROVISIONAL_FILE = 'provisional.json';

const provisionalEntrySchema = z.object({
  entry: entrySchema,
  over: z.string().optional().describe('A hash of the recorded entry that it adds to, if the case had one.'),
});
export type ProvisionalEntry = z.infer<typeof provisionalEntrySchema>;

/** The provisional entries that one run made. */
export const batchSchema = z.object({
  run: z.string(),
  madeAt: z
    .string()
    .refine((text) => z.iso.datetime({ offset: true }).safeParse(text).success, 'is not a date and time'),
  commit: z.string().nullable(),
  carriedAt: z.string().nullable().describe('The descendant of `commit` whose run last carried it forward.'),
  revisions: revisionsSchema,
  entries: z.array(provisionalEntrySchema),
});
export type Batch = z.infer<typeof batchSchema>;

export const provisionalFileSchema = z.object({ schemaVersion: z.literal(1), batches: z.array(batchSchema) });
