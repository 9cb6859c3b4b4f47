import { packedLibraries } from './build/library.mjs';

const common = {
  globals: { REGIMENTS_LIBRARIES: packedLibraries() },
  roots: ['<rootDir>/test'],
  transform: { '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
};

export default {
  testTimeout: 120_000,
  maxWorkers: 3,
  projects: [
    { ...common, displayName: 'node', testMatch: ['**/*.test.ts', '!**/test/browser/**'] },
    // Its set-up may install a browser, and runs only when one of its tests does.
    {
      ...common,
      displayName: 'browser',
      testMatch: ['**/test/browser/*.test.ts'],
      globalSetup: '<rootDir>/test/support/browser-finder.ts',
    },
  ],
};
