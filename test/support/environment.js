import { setFlagsFromString } from 'node:v8';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

// Each test file loads the product anew, and ends before most optimised code has repaid its making.
// With this budget, V8 optimises only the code that runs for long. Later versions have no such flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');

const BUILT_INS = 'Array, Boolean, JSON, Map, Math, Number, Object, Promise, Set, String, Symbol';

/**
 * In Jest's sandbox, each read of a global passes through native code, which takes about half of
 * the time of our tests. A constant of the same name and value is found first, at no cost.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
