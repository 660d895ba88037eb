import * as z from 'zod';
import { listMedia } from '../formats/media.js';
import { ConfigError } from '../io/errors.js';
import { asList, asText } from '../io/json.js';
import { strict } from '../io/validate.js';
import type { ModelSettings, Suite } from '../schema/suite.js';
import { anyValue, defineGrader, outputText, quoted } from './grader.js';

const THRESHOLD = 0.8;

export function requireEmbedder({ settings, source }: Pick<Suite, 'settings' | 'source'>): ModelSettings {
  if (settings.embedder) return settings.embedder;
  throw new ConfigError(
    'the `similar` grader needs a model to embed with. Add `embedder: { provider: openai, model: text-embedding-3-small }` to the suite.',
    source.at(['embedder']),
  );
}

const dot = (a: number[], b: number[]): number => a.reduce((sum, each, index) => sum + each * (b[index] ?? 0), 0);
const cosine = (a: number[], b: number[]): number => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

const hasTexts = (value: unknown): boolean =>
  asList(value).length > 0 && asList(value).every((item) => item !== null && asText(item).trim());

export const similar = defineGrader({
  options: strict({
    value: anyValue.refine(hasTexts, 'is empty, and nothing can be compared with that'),
    threshold: z.number().gt(0).max(1).optional().describe('The least cosine similarity. Default: 0.8.'),
  }),
  judged: true,
  embeds: true,
  defaultsToExpected: true,
  defaults: { threshold: THRESHOLD },
  readsText: true,
  async grade({ value, threshold = THRESHOLD }, subject, context) {
    const output = outputText(subject);
    if (listMedia(subject.reply.output).length) throw new Error('the output has a file, and only text is embedded.');
    // Providers refuse to embed nothing.
    if (!output) return { pass: false, score: 0, reason: 'the output is empty' };
    const wanted = asList(value).map(asText);
    const [own = [], ...others] = await context.embed([output, ...wanted]);
    const scores = others.map((other) => Number(Math.max(0, cosine(own, other)).toFixed(4)));
    const score = Math.max(...scores);
    if (Number.isNaN(score)) throw new Error('the embeddings cannot be compared.');
    const pass = score >= threshold;
    return {
      pass,
      score,
      reason: `a similarity of ${score}, ${pass ? 'at least' : 'under'} ${threshold}, between ${quoted(wanted[scores.indexOf(score)])} and ${quoted(output)}`,
    };
  },
});
