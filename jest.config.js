const common = {
  testEnvironment: '<rootDir>/test/support/environment.js',
  roots: ['<rootDir>/test'],
  extensionsToTreatAsEsm: ['.ts'],
  resolver: '<rootDir>/test/support/resolver.cjs',
  transform: { '^.+\\.ts$': '<rootDir>/test/support/transform.js' },
};

export default {
  testTimeout: 120_000,
  // Jest would leave a core free, which is half of a small runner.
  maxWorkers: '100%',
  projects: [
    // Needs only Node and a clone.
    { ...common, displayName: 'quick', testMatch: ['**/*.test.ts', '!**/test/external/**'] },
    // Needs outside programs or the published sample files, or runs long.
    { ...common, displayName: 'external', testMatch: ['**/test/external/**/*.test.ts'] },
  ],
};
