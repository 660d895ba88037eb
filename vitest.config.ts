import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: ['__tests__/support/setup.ts'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
  unstubEnvs: true,
  chaiConfig: { truncateThreshold: 600 },
};

export default defineConfig({
  test: {
    reporters: ['default', './__tests__/support/totals.ts'],
    // Most tests wait for child processes, so two run at once even on two cores.
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          include: ['__tests__/**/*.test.ts'],
          exclude: ['__tests__/{workflows,frameworks}/**'],
        },
      },
      { test: { ...shared, name: 'workflows', include: ['__tests__/workflows/*.test.ts'] } },
      { test: { ...shared, name: 'frameworks', include: ['__tests__/frameworks/*.test.ts'] } },
    ],
  },
});
