import { errorCodes, errorsOf } from './compare.js';
import { announces } from './announces.js';
import { converges } from './converges.js';
import type { Breach, Evidence, Violation } from './evidence.js';
import { harmToPods } from './harm.js';
import { harmToNodes } from './nodes.js';
import { order } from './order.js';
import { planned } from './planned.js';
import { keepsTimedScaling } from './scaling.js';
import { truthful } from './truthful.js';
import { keepsToWindows } from './windows.js';

/** Rule 5: no secure value is in any output. */
function* keepsSecrets({ runs, secrets }: Evidence): Generator<Breach> {
  for (const { role, log, shown, result, documents, declared } of runs) {
    const text = JSON.stringify([log, shown, result, documents]);
    for (const secret of secrets.filter((it) => text.includes(it))) {
      const side = JSON.stringify(declared).includes(secret)
        ? 'the template'
        : 'outside the template';
      yield [`secret from ${side} is shown`, `${secret} in the ${role} run`];
    }
  }
}

/** Rule 6: a sound edit in a sound world is not refused. */
function* goesThrough({ runs, ordinary }: Evidence): Generator<Breach> {
  for (const run of ordinary ? runs.filter(({ role }) => role !== 'earlier') : []) {
    if (run.faults.length > 0 || run.contested || !['approval', 'first'].includes(run.role)) return;
    if (run.result?.status === 'failed')
      yield [`refused with ${errorCodes(run)}`, errorsOf(run)[0]?.message ?? ''];
  }
}

const checks: [Violation['rule'], (evidence: Evidence) => Iterable<Breach>][] = [
  [1, planned],
  [1, order],
  [1, keepsToWindows],
  [1, announces],
  [2, harmToPods],
  [2, harmToNodes],
  [3, truthful],
  [3, keepsTimedScaling],
  [4, converges],
  [5, keepsSecrets],
  [6, goesThrough],
];

/** Every rule that was broken, once for each symptom. */
export function judge(evidence: Evidence): Violation[] {
  const all = checks.flatMap(([rule, check]) =>
    [...check(evidence)].map(([symptom, detail]) => ({ rule, symptom, detail })),
  );
  return all.filter((one, at) => all.findIndex(({ symptom }) => symptom === one.symptom) === at);
}
