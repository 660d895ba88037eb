import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: ['__tests__/support/setup.ts'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
  unstubEnvs: true,
  // Loading the source again for each file would take longer than most files' tests.
  isolate: false,
  chaiConfig: { truncateThreshold: 600 },
};

/** Suites that are slow or need other programs. Each has its own `npm run test:NAME`, and `npm test` runs the rest. */
const apart = {
  e2e: ['__tests__/**/*.e2e.test.ts'],
  browser: [
    '__tests__/report/html/failures.test.ts',
    '__tests__/report/html/page.test.ts',
    '__tests__/report/html/review.test.ts',
  ],
  frameworks: ['__tests__/frameworks/*.test.ts'],
  workflows: ['__tests__/workflows/*.test.ts'],
};

const exclude = ['**/node_modules/**', ...Object.values(apart).flat()];

export default defineConfig({
  test: {
    reporters: ['default', './__tests__/support/totals.ts'],
    // Most tests wait for child processes, so two run at once even on two cores.
    maxWorkers: 2,
    projects: [
      { test: { ...shared, name: 'unit', include: ['__tests__/**/*.test.ts'], exclude } },
      ...Object.entries(apart).map(([name, include]) => ({ test: { ...shared, name, include } })),
    ],
  },
});
