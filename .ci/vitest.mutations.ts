import { defineConfig } from 'vitest/config';

// Stryker changes the source, so tests that run the bundle could never notice.
export default defineConfig({
  test: {
    setupFiles: ['__tests__/support/setup.ts'],
    testTimeout: 120_000,
    unstubEnvs: true,
    exclude: ['**/*.e2e.test.ts'],
    include: [
      '__tests__/{gate,stats,baseline,graders,compare,cache}/*.test.ts',
      '__tests__/formats/evidence.test.ts',
      '__tests__/run/ask/workspace.test.ts',
    ],
  },
});
