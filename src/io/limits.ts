export const MB = 1024 * 1024;
export const DAY_MS = 86_400_000;

/** Every size past which input is refused or shortened. docs/limits.md states them for users. */
export const limits = {
  /** Of a case's input, in results.json. */
  inputCharacters: 300,
  replyBytes: 16 * MB,
  caseFileBytes: 64 * MB,
  inputFileBytes: 20 * MB,
  yamlFileBytes: 8 * MB,
  dataFileBytes: 256 * MB,
  resultsBytes: 2000 * MB,
  gatewayBodyBytes: 32 * MB,
  callCacheBytes: 500 * MB,
  /** Shorter values turn up in ordinary text. */
  shortestSecret: 8,
  nesting: 100,
  yamlAliases: 10_000,
  yamlValues: 5_000_000,
  patternSeconds: 2,
  trialsPerCase: 1000,
  /** Of a simulated conversation. */
  turns: 200,
  concurrency: 256,
  timeoutSeconds: 86_400,
  retryAfterSeconds: 300,
  shownCharacters: 2000,
  reasonCharacters: 600,
  transcriptBytes: 8 * MB,
  /** The sample of judged answers that the HTML report deals. */
  reviewAnswers: 100,
  reviewBytes: 4 * MB,
} as const;
