// The Kubernetes client brings a copy of undici that Node 20 cannot load. The bundle leaves that copy
// out, and Jest maps it away. The search runs the compiled code as it is, so it lends the client ours.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const theirs = createRequire(require.resolve('@kubernetes/client-node')).resolve('undici');
require('undici');
require.cache[theirs] = require.cache[require.resolve('undici')];
