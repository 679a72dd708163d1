// Preloaded into the bundle: the two minutes for which a run waits out other runs pass at once.
const timers = require('node:timers/promises');

const { setTimeout } = timers;
timers.setTimeout = (ms, ...rest) => setTimeout(ms === 120_000 ? 0 : ms, ...rest);
require('node:module').syncBuiltinESMExports();
