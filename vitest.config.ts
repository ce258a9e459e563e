import { defineConfig } from 'vitest/config';

const project = (name: string, testTimeout: number) => ({
  test: { name, testTimeout, hookTimeout: testTimeout, include: [`tests/${name}/**/*.test.ts`] },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', 120_000),
      project('conformance', 300_000),
      project('package', 600_000),
    ],
  },
});
