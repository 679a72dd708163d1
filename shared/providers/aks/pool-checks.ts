import type { Finding } from '../../findings/finding.js';
import { numberAt, sameText, textAt, type JsonObject } from '../../model/value.js';
import { compareVersions } from '../../pools/compare.js';
import { isAutoscaled } from '../../pools/tags.js';
import { objectAt } from '../../system/keys.js';
import { machinesOf } from './machines.js';
import { RESERVED_NAME } from './ownership.js';
import { AKS_OWNED } from './properties.js';
import { ownTaints } from './requests.js';
import {
  isBlueGreen,
  isGateway,
  isSpot,
  isStopped,
  isSystem,
  isVirtualMachines,
  isWindows,
  maxNameLength,
  needsFips,
  osMismatch,
} from './traits.js';
import { poolVersion } from './upgrades/versions.js';

/** Something wrong with one property of a pool. */
export interface Problem {
  code: Finding['code'];
  /** AKS would refuse it, rather than only advise against it. */
  enforced: boolean;
  path: string;
  text: string;
}

/** Makes the problems of one finding code: those that AKS refuses, and those it advises against. */
export const problemsOf = (code: Problem['code']) => ({
  refused: (path: string, text: string): Problem => ({ code, enforced: true, path, text }),
  unwise: (path: string, text: string): Problem => ({ code, enforced: false, path, text }),
});

export interface PoolView {
  name: string;
  /** The pool as it will be. */
  pool: JsonObject;
  /** What the template itself says. */
  stated: JsonObject;
  live: JsonObject;
}

const isZero = (amount: string | undefined) => amount === undefined || /^0*%?$/.test(amount);

function* name({ name, pool }: PoolView): Generator<Problem> {
  const { refused } = problemsOf('pool-name-invalid');
  const most = maxNameLength(pool);
  if (!/^[a-z][a-z0-9]*$/.test(name)) {
    yield refused(
      '',
      'a name has only lower-case letters and digits, and starts with a letter. Rename it.',
    );
  }
  if (name.length > most) {
    yield problemsOf('pool-name-too-long').refused(
      '',
      `the name has ${name.length} characters, and a ${isWindows(pool) ? 'Windows' : 'Linux'} pool may have ${most}. Shorten it.`,
    );
  }
  if (sameText(name, RESERVED_NAME)) yield refused('', 'AKS reserves this name. Choose another.');
}

function* system({ pool, stated }: PoolView): Generator<Problem> {
  if (!isSystem(pool)) return;
  const { refused } = problemsOf('system-pool-rule');
  const { unwise } = problemsOf('system-pool-small');
  const size = isAutoscaled(pool) ? 'minCount' : 'count';
  const least = numberAt(pool, size);
  if (isWindows(pool))
    yield refused('osType', 'a System pool must run Linux. Make it a User pool.');
  if (isSpot(pool))
    yield refused('scaleSetPriority', 'a System pool cannot be Spot. Make it a User pool.');
  if (isStopped(pool))
    yield refused('powerState', 'a System pool cannot be stopped. Make it a User pool.');
  else if (least === 0)
    yield refused(size, `a System pool needs a node. Set ${size} to 1 or more.`);
  if (!isZero(textAt(pool, 'upgradeSettings.maxUnavailable'))) {
    yield refused('upgradeSettings', 'a System pool cannot have maxUnavailable. Use maxSurge.');
  }
  if (ownTaints(pool).some((taint) => !/^CriticalAddonsOnly[=:]|:PreferNoSchedule$/.test(taint))) {
    yield refused(
      'nodeTaints',
      'a System pool takes only the CriticalAddonsOnly taint, and PreferNoSchedule ones. Move the others to a User pool.',
    );
  }
  if (least === 1 && stated[size] === 1) {
    yield unwise(
      size,
      `Microsoft asks for at least 2 nodes in a System pool. Raise ${size} for production.`,
    );
  }
  if (/^Standard_(B|[A-Z]+[12](\D|$))/i.test(textAt(stated, 'vmSize') ?? '')) {
    yield unwise(
      'vmSize',
      'Microsoft asks for at least 4 vCPUs, and no B series, in a System pool. Use a larger size for production.',
    );
  }
}

function* spot({ pool, stated }: PoolView): Generator<Problem> {
  if (!isSpot(pool)) return;
  const { refused, unwise } = problemsOf('spot-pool-rule');
  const price = numberAt(stated, 'spotMaxPrice') ?? -1;
  if (textAt(stated, 'upgradeSettings.maxSurge')) {
    yield refused(
      'upgradeSettings',
      'a Spot pool cannot have upgradeSettings.maxSurge. Remove it.',
    );
  }
  if (!isZero(textAt(stated, 'upgradeSettings.maxUnavailable'))) {
    yield unwise(
      'upgradeSettings',
      'AKS may refuse upgradeSettings.maxUnavailable on a Spot pool. Remove it.',
    );
  }
  const type = textAt(pool, 'type');
  if (type !== undefined && !sameText(type, 'VirtualMachineScaleSets')) {
    yield refused('type', 'a Spot pool must be of type VirtualMachineScaleSets. Change the type.');
  }
  if (price !== -1 && (price <= 0 || Number(price.toFixed(5)) !== price)) {
    yield refused(
      'spotMaxPrice',
      'spotMaxPrice is -1, or above 0 with at most 5 decimals. Correct it.',
    );
  }
}

function* operatingSystem({ pool, stated }: PoolView): Generator<Problem> {
  const { refused } = problemsOf('windows-pool-rule');
  const mismatch = osMismatch(textAt(stated, 'osSKU'), pool);
  if (mismatch) yield refused('osSKU', mismatch);
  if (needsFips(pool) && stated.enableFIPS === false)
    yield refused('enableFIPS', 'Windows2025 needs FIPS. Set enableFIPS to true, or leave it out.');
  for (const path of isWindows(pool) ? ['linuxOSConfig', 'messageOfTheDay'] : []) {
    if (Object.keys(stated[path] ?? {}).length > 0)
      yield refused(path, `a Windows pool cannot have ${path}. Remove it.`);
  }
}

function* labels({ pool, stated, live }: PoolView): Generator<Problem> {
  const { refused, unwise } = problemsOf('label-reserved');
  const existing = objectAt(live, 'nodeLabels');
  for (const key of Object.keys(objectAt(stated, 'nodeLabels'))) {
    const spotLabel = isSpot(pool) && key === 'kubernetes.azure.com/scalesetpriority';
    if (spotLabel || Object.hasOwn(existing, key)) continue;
    if (AKS_OWNED.test(key) || key.startsWith('kubernetes.io/')) {
      yield refused('nodeLabels', `label ${key} has a reserved prefix. Use a prefix of your own.`);
    } else if (key.startsWith('node-role.kubernetes.io/')) {
      yield unwise(
        'nodeLabels',
        `a kubelet may not set label ${key}, which has failed pools after AKS accepted them. Use a prefix of your own.`,
      );
    }
  }
}

function* combinations({ pool, stated, live }: PoolView): Generator<Problem> {
  const { refused, unwise } = problemsOf('settings-conflict');
  if (pool.scaleDownMode === 'Deallocate' && pool.osDiskType === 'Ephemeral') {
    yield refused(
      'scaleDownMode',
      'scaleDownMode Deallocate needs a Managed OS disk. Change one of them.',
    );
  }
  const snapshot = (of: JsonObject) => textAt(of, 'creationData.sourceResourceId');
  const rises = compareVersions(poolVersion(pool), poolVersion(live)) > 0;
  if (rises && snapshot(stated) && sameText(snapshot(stated), snapshot(live))) {
    yield refused(
      'creationData',
      'its snapshot holds the version that it is to leave. Declare a snapshot of the new version, or remove creationData.',
    );
  }
  const [surge, unavailable] = ['maxSurge', 'maxUnavailable'].map((key) =>
    textAt(pool, `upgradeSettings.${key}`),
  );
  if (stated.upgradeSettings && !isZero(surge) && !isZero(unavailable)) {
    yield unwise(
      'upgradeSettings',
      'maxSurge and maxUnavailable together are in preview: short of room for a surge, AKS takes nodes out of service instead. Unless that is meant, declare one of them as "0".',
    );
  }
  if (isBlueGreen(pool) && (isVirtualMachines(pool) || !isZero(unavailable))) {
    yield refused(
      'upgradeStrategy',
      'BlueGreen goes with neither maxUnavailable nor a VirtualMachines pool. Change one of them.',
    );
  }
  const nodes = numberAt(pool, 'count') ?? 0;
  if (nodes > 0 && stated.maxPods && nodes * (numberAt(stated, 'maxPods') ?? Infinity) < 30) {
    yield (isSystem(pool) ? refused : unwise)(
      'maxPods',
      'count times maxPods is below the 30 pods that AKS asks room for. Raise one of them.',
    );
  }
  if (isGateway(pool)) {
    const most = 2 ** (32 - (numberAt(pool, 'gatewayProfile.publicIPPrefixSize') ?? 31));
    if (isAutoscaled(pool) || isWindows(pool) || nodes > most) {
      yield refused(
        'mode',
        `a Gateway pool runs Linux, has no autoscaler and, with this prefix size, at most ${most} nodes. Correct it.`,
      );
    }
  }
  const size = textAt(stated, 'vmSize');
  if (isVirtualMachines(pool) && size && !machinesOf(pool).some((it) => sameText(it.size, size))) {
    const text =
      'a VirtualMachines pool ignores count and vmSize. Declare virtualMachinesProfile.scale.';
    yield unwise('vmSize', text);
  } else if (isVirtualMachines(pool) && stated.virtualMachinesProfile && stated.count) {
    const text =
      'virtualMachinesProfile.scale sizes this pool, so count and vmSize are not applied. Remove them.';
    yield unwise('count', text);
  }
  const sized = stated.enableAutoScaling === true || stated.count !== undefined;
  if (isVirtualMachines(pool) && sized && stated.virtualMachinesProfile === undefined) {
    yield refused(
      'count',
      'a VirtualMachines pool is not sized by count or enableAutoScaling. Declare virtualMachinesProfile.scale.',
    );
  }
}

/** The rules that need only the pool itself. */
export const poolChecks = [name, system, spot, operatingSystem, labels, combinations];
