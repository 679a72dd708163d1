"use strict";
exports.id = 463;
exports.ids = [463];
exports.modules = {

/***/ 84457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ withRunningVersion),
/* harmony export */   IL: () => (/* binding */ inherit),
/* harmony export */   u$: () => (/* binding */ reasonsToDrop)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48117);
/* harmony import */ var _pools_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31525);
/* harmony import */ var _pools_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97367);
/* harmony import */ var _pools_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85670);
/* harmony import */ var _machines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15931);
/* harmony import */ var _properties_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79984);
/* harmony import */ var _sizes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(715);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39336);








const sizesOf = (pool) => [...new Set((0,_machines_js__WEBPACK_IMPORTED_MODULE_3__/* .machinesOf */ .q)(pool).map(({ size = '' }) => size.toLowerCase()))].sort();
/** Somebody chose the disk, and a Managed one fits every VM size. 128 GB was once every size's default. */
const keepsDisk = (next, live) => live.osDiskType === 'Managed' &&
    next.osDiskType === 'Managed' &&
    ![128, ...sizesOf(live).map(_sizes_js__WEBPACK_IMPORTED_MODULE_6__/* .managedDiskSize */ ._J)].includes(Number(live.osDiskSizeGB ?? 128));
/** Values that still suit the new pool, although something that they depend on changes. */
const STILL_SUITS = {
    osDiskSizeGB: keepsDisk,
    osDiskType: (next, live) => keepsDisk(next, live) || (next.osDiskType === 'Managed' && next.scaleDownMode === 'Deallocate'),
    scaleDownMode: (next) => !(0,_traits_js__WEBPACK_IMPORTED_MODULE_5__/* .isSpot */ .v7)(next) && next.osDiskType !== 'Ephemeral',
    kubeletDiskType: (next) => sizesOf(next).every(_sizes_js__WEBPACK_IMPORTED_MODULE_6__/* .hasLocalDisk */ .XU),
    gpuInstanceProfile: (next) => sizesOf(next).every(_sizes_js__WEBPACK_IMPORTED_MODULE_6__/* .hasMultiInstanceGpu */ .JB),
    'gpuProfile.driver': (next) => sizesOf(next).every(_sizes_js__WEBPACK_IMPORTED_MODULE_6__/* .hasGpu */ .xJ),
};
function differs(path, next, live) {
    // A VirtualMachines pool has its sizes in its scale profile.
    const read = (pool) => (path === 'vmSize' ? sizesOf(pool) : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(pool, path));
    return JSON.stringify(read(next)) !== JSON.stringify(read(live));
}
/** The changed properties because of which the live value of this one is not inherited. */
function reasonsToDrop({ path, dependsOn = [] }, next, live) {
    return STILL_SUITS[path]?.(next, live) ? [] : dependsOn.filter((on) => differs(on, next, live));
}
function without(pool, path) {
    const [group = ''] = path.split('.');
    const rest = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .withValue */ .cO)(pool, path, undefined);
    const left = rest[group];
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(left) && Object.keys(left).length === 0
        ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .withValue */ .cO)(rest, group, undefined)
        : rest;
}
/** @param next The live pool with the template's changes. */
function inherit(next, declared, live) {
    const stale = _properties_js__WEBPACK_IMPORTED_MODULE_4__/* .properties */ .qo.filter((rule) => rule.inherited === false ||
        (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(next, rule.path) === '' ||
        reasonsToDrop(rule, next, live).length > 0);
    const undeclared = [
        ...stale.map(({ path }) => path),
        // The preview settings of a GPU go with its driver.
        ...(stale.some(({ path }) => path === 'gpuProfile.driver') ? ['gpuProfile'] : []),
        // AKS refuses these on a Spot pool, even where the old one shows them.
        ...((0,_traits_js__WEBPACK_IMPORTED_MODULE_5__/* .isSpot */ .v7)(next) ? ['upgradeSettings.maxSurge', 'upgradeSettings.maxUnavailable'] : []),
    ].filter((path) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(declared, path) === undefined);
    const meaningless = _properties_js__WEBPACK_IMPORTED_MODULE_4__/* .properties */ .qo.filter((rule) => !(0,_pools_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .applies */ .Br)(rule, (path) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(next, path)));
    const kept = [...undeclared, ...meaningless.map(({ path }) => path)].reduce(without, next);
    // What the table lacks is never compared, so no change has brought it in.
    return (0,_pools_table_js__WEBPACK_IMPORTED_MODULE_2__/* .unlistedPaths */ .ps)(declared, (0,_pools_table_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(_properties_js__WEBPACK_IMPORTED_MODULE_4__/* .properties */ .qo))
        .map((keys) => keys.join('.'))
        .reduce((pool, path) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .withValue */ .cO)(pool, path, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(declared, path)), withRunningVersion(kept, live));
}
/**
 * After an automatic upgrade, `orchestratorVersion` can lag behind what the nodes run. Sending that
 * on would ask for a downgrade.
 */
function withRunningVersion(next, live) {
    const { orchestratorVersion: asked, currentOrchestratorVersion: running } = live;
    const lags = running && (0,_pools_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)(running, asked) > 0;
    return lags && next.orchestratorVersion === asked
        ? { ...next, orchestratorVersion: running }
        : next;
}


/***/ }),

/***/ 15931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ machinesOf)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _pools_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31525);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39336);



/** The pool's nodes by VM size, at rest or while AKS rolls them. */
function machinesOf(pool, rolling = false) {
    if (rolling)
        return machinesOf(pool).map(surging);
    const scale = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(pool, 'virtualMachinesProfile.scale');
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(scale)) {
        return [sized(pool, pool, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pool, 'vmSize'), pool.enableAutoScaling === true)];
    }
    return ['manual', 'autoscale'].flatMap((mode) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(scale, mode)
        .filter((profile) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(profile))
        .map((profile) => sized(pool, profile, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(profile, 'size'), mode === 'autoscale')));
}
function sized(pool, counts, size, autoscaled) {
    const bound = (key) => (autoscaled ? ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(counts, key) ?? 0) : 0);
    const nodes = Math.max((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(counts, 'count') ?? (autoscaled ? 0 : 1), bound('minCount'));
    return { pool, size, nodes, most: Math.max(nodes, bound('maxCount')) };
}
/**
 * The extra nodes without which a roll fails. AKS tries for `maxSurge` of them. Short of room, it
 * makes do with one from Kubernetes 1.35, and with none where `maxUnavailable` is set too.
 * A blue-green upgrade builds every new node before it drains any.
 */
function surging(machines) {
    const { pool, nodes, most } = machines;
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlueGreen */ .KS)(pool))
        return { ...machines, nodes: 2 * nodes, most: Math.max(most, 2 * nodes) };
    const inPlace = parseFloat((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pool, 'upgradeSettings.maxUnavailable') ?? '') > 0;
    if (nodes === 0 || inPlace || pool.scaleSetPriority === 'Spot')
        return machines;
    const setting = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pool, 'upgradeSettings.maxSurge') || '1';
    const number = parseFloat(setting) || 0;
    const wanted = setting.endsWith('%') ? Math.ceil((nodes * number) / 100) : number;
    // The sources do not say whether the old or the new version counts, so both must be recent.
    const version = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pool, 'currentOrchestratorVersion') ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pool, 'orchestratorVersion');
    const surge = Math.min(wanted, version && (0,_pools_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)(version, '1.35') >= 0 ? 1 : nodes);
    return { ...machines, nodes: nodes + surge, most: Math.max(most, nodes + surge) };
}


/***/ }),

/***/ 79984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mp: () => (/* binding */ AKS_OWNED),
/* harmony export */   kr: () => (/* binding */ taintFormat),
/* harmony export */   qo: () => (/* binding */ properties)
/* harmony export */ });
/** Labels and taints that AKS adds by itself, such as the Spot pair. */
const AKS_OWNED = /^kubernetes\.azure\.com\//;
const taintFormat = {
    pattern: /^[^\s=:]+(=[^\s=:]*)?:(NoSchedule|PreferNoSchedule|NoExecute)$/,
    expected: 'key=value:NoSchedule, with NoSchedule, PreferNoSchedule or NoExecute',
};
const scaleSet = { unless: { type: 'VirtualMachines' } };
const spot = { onlyWhen: { scaleSetPriority: 'Spot' } };
const onWindows = { newPoolWhen: { osType: 'Windows' } };
const nodes = { type: 'integer', impact: 'in-place', range: [0, 1000], ...scaleSet };
const fixedFlag = { type: 'boolean', impact: 'new-pool' };
const fixedId = { type: 'string', impact: 'new-pool', compare: 'any-case' };
const surge = {
    pattern: /^\d+%?$/,
    expected: 'a number of nodes or a percentage, such as "2" or "33%"',
};
/**
 * Every property of an AKS agent pool at API version 2026-06-01, and those of previews that say how
 * nodes are rolled. Settings that protect, isolate or
 * cap a price have no `dependsOn`: a refused create is better than a pool that quietly lacks them.
 */
const properties = [
    {
        path: 'count',
        ...nodes,
        note: 'Not compared while the autoscaler is on or the pool is stopped.',
    },
    {
        path: 'enableAutoScaling',
        type: 'boolean',
        impact: 'in-place',
        ...scaleSet,
        note: 'Once it is off, the pool gets the declared `count`, or keeps its size.',
    },
    { path: 'minCount', ...nodes },
    { path: 'maxCount', ...nodes },
    {
        path: 'mode',
        type: 'string',
        impact: 'in-place',
        choices: ['System', 'User', 'Gateway'],
        absentMeans: 'User',
        newPoolWhen: { mode: 'Gateway' },
        note: 'A System pool is demoted only once another is healthy.',
    },
    {
        path: 'nodeLabels',
        type: 'map',
        impact: 'in-place',
        owned: AKS_OWNED,
        note: '`kubernetes.azure.com/` labels stay. Declare `{}` to clear the rest.',
    },
    {
        path: 'nodeTaints',
        type: 'list',
        impact: 'in-place',
        owned: AKS_OWNED,
        format: taintFormat,
        note: "`kubernetes.azure.com/` taints stay, as does AKS Automatic's `CriticalAddonsOnly`. Declare `[]` to clear the rest.",
    },
    {
        path: 'tags',
        type: 'map',
        impact: 'in-place',
        owned: /^aks-(managed|pools)-/i,
        note: '`aks-managed-` and `aks-pools-` tags stay.',
        anyCaseKeys: true,
    },
    {
        path: 'scaleDownMode',
        type: 'string',
        impact: 'in-place',
        choices: ['Delete', 'Deallocate'],
        absentMeans: 'Delete',
        dependsOn: ['scaleSetPriority', 'osDiskType'],
    },
    {
        path: 'upgradeSettings.maxSurge',
        type: 'string',
        impact: 'in-place',
        format: surge,
        dependsOn: ['scaleSetPriority'],
    },
    {
        path: 'upgradeSettings.maxUnavailable',
        type: 'string',
        impact: 'in-place',
        format: surge,
        absentMeans: '0',
        dependsOn: ['scaleSetPriority'],
    },
    {
        path: 'upgradeSettings.drainTimeoutInMinutes',
        type: 'integer',
        impact: 'in-place',
        range: [1, 1440],
        unset: [0],
        absentMeans: 30,
    },
    {
        path: 'upgradeSettings.nodeSoakDurationInMinutes',
        type: 'integer',
        impact: 'in-place',
        range: [0, 30],
        absentMeans: 0,
    },
    {
        path: 'upgradeSettings.undrainableNodeBehavior',
        type: 'string',
        impact: 'in-place',
        choices: ['Schedule', 'Cordon'],
        absentMeans: 'Schedule',
    },
    {
        path: 'upgradeSettings.maxBlockedNodes',
        type: 'string',
        impact: 'in-place',
        format: surge,
        note: 'In preview API versions only.',
    },
    {
        path: 'upgradeStrategy',
        type: 'string',
        impact: 'in-place',
        choices: ['Rolling', 'BlueGreen'],
        absentMeans: 'Rolling',
        note: 'In preview API versions only. `BlueGreen` needs room for twice the nodes.',
    },
    {
        path: 'upgradeSettingsBlueGreen',
        type: 'object',
        impact: 'in-place',
        note: 'In preview API versions only.',
    },
    {
        path: 'powerState.code',
        type: 'string',
        impact: 'in-place',
        choices: ['Running', 'Stopped'],
        absentMeans: 'Running',
        note: 'Only a template that declares it stops or starts a pool.',
        inherited: false,
    },
    { path: 'networkProfile.allowedHostPorts', type: 'list', impact: 'in-place' },
    { path: 'networkProfile.applicationSecurityGroups', type: 'list', impact: 'in-place' },
    {
        path: 'virtualMachinesProfile.scale',
        type: 'object',
        impact: 'in-place',
        compare: 'whole',
        note: 'The sizes and counts of a `VirtualMachines` pool.',
        dependsOn: ['type'],
    },
    {
        path: 'orchestratorVersion',
        type: 'string',
        impact: 'rolls-nodes',
        reimages: true,
        compare: 'version',
        inEffect: 'currentOrchestratorVersion',
        format: {
            pattern: /^\d{1,3}\.\d{1,3}(\.\d{1,3})?$/,
            expected: 'a version in quotes, such as "1.33" or "1.33.2"',
        },
        note: 'The control plane must be there first. A replacement inherits the version that the nodes run.',
    },
    {
        path: 'osSKU',
        type: 'string',
        impact: 'rolls-nodes',
        reimages: true,
        ...onWindows,
        choices: [
            'Ubuntu',
            'Ubuntu2204',
            'Ubuntu2404',
            'Ubuntu2604',
            'AzureLinux',
            'AzureLinux3',
            'AzureContainerLinux',
            'Windows2019',
            'Windows2022',
            'Windows2025',
        ],
        aliases: { Mariner: 'AzureLinux', CBLMariner: 'AzureLinux' },
        dependsOn: ['osType'],
    },
    { path: 'enableFIPS', type: 'boolean', impact: 'rolls-nodes', ...onWindows },
    { path: 'securityProfile.enableVTPM', type: 'boolean', impact: 'rolls-nodes', ...onWindows },
    {
        path: 'securityProfile.enableSecureBoot',
        type: 'boolean',
        impact: 'rolls-nodes',
        ...onWindows,
    },
    {
        path: 'securityProfile.sshAccess',
        type: 'string',
        impact: 'rolls-nodes',
        choices: ['LocalUser', 'Disabled', 'EntraId'],
        absentMeans: 'LocalUser',
        rollsFrom: '1.37',
    },
    {
        path: 'localDNSProfile',
        type: 'object',
        impact: 'rolls-nodes',
        maps: ['vnetDNSOverrides', 'kubeDNSOverrides'],
        owned: /^(\.|cluster\.local)$/,
        note: 'Declared overrides replace the live zones. The built-in `.` and `cluster.local` stay.',
    },
    {
        path: 'artifactStreamingProfile.enabled',
        type: 'boolean',
        impact: 'rolls-nodes',
        dependsOn: ['osType'],
    },
    {
        path: 'creationData.sourceResourceId',
        type: 'string',
        impact: 'rolls-nodes',
        reimages: true,
        compare: 'any-case',
        dependsOn: ['vmSize', 'osType', 'osSKU', 'enableFIPS', 'orchestratorVersion'],
    },
    {
        path: 'vmSize',
        ...fixedId,
        ...scaleSet,
        note: 'Under `on-immutable-change: resize` it rolls the nodes instead, [where AKS can](../tasks/resizing.md).',
    },
    { path: 'maxPods', type: 'integer', impact: 'new-pool', range: [10, 250], unset: [0] },
    {
        path: 'osType',
        type: 'string',
        impact: 'new-pool',
        choices: ['Linux', 'Windows'],
        absentMeans: 'Linux',
    },
    {
        path: 'osDiskSizeGB',
        type: 'integer',
        impact: 'new-pool',
        range: [0, 2048],
        unset: [0],
        dependsOn: ['vmSize', 'osDiskType', 'osType'],
        note: 'A Managed disk of a size that somebody chose is inherited on any VM size.',
    },
    {
        path: 'osDiskType',
        type: 'string',
        impact: 'new-pool',
        choices: ['Managed', 'Ephemeral'],
        absentMeans: 'Managed',
        dependsOn: ['vmSize', 'osDiskSizeGB', 'osType', 'scaleDownMode'],
        note: '`Managed` is inherited with a chosen disk size, or with `Deallocate`.',
    },
    {
        path: 'kubeletDiskType',
        type: 'string',
        impact: 'new-pool',
        choices: ['OS', 'Temporary'],
        absentMeans: 'OS',
        dependsOn: ['vmSize'],
        note: 'It is inherited on any size with a local disk.',
    },
    { path: 'availabilityZones', type: 'list', impact: 'new-pool' },
    { path: 'vnetSubnetID', ...fixedId },
    { path: 'podSubnetID', ...fixedId },
    {
        path: 'scaleSetPriority',
        type: 'string',
        impact: 'new-pool',
        choices: ['Regular', 'Spot'],
        absentMeans: 'Regular',
    },
    {
        path: 'scaleSetEvictionPolicy',
        type: 'string',
        impact: 'new-pool',
        choices: ['Delete', 'Deallocate'],
        absentMeans: 'Delete',
        ...spot,
    },
    {
        path: 'spotMaxPrice',
        type: 'number',
        impact: 'new-pool',
        compare: 'price',
        absentMeans: -1,
        ...spot,
    },
    { path: 'enableNodePublicIP', ...fixedFlag },
    { path: 'nodePublicIPPrefixID', ...fixedId, dependsOn: ['enableNodePublicIP'] },
    { path: 'enableEncryptionAtHost', ...fixedFlag },
    { path: 'enableUltraSSD', ...fixedFlag },
    { path: 'kubeletConfig', type: 'object', impact: 'new-pool', dependsOn: ['osType'] },
    { path: 'linuxOSConfig', type: 'object', impact: 'new-pool', dependsOn: ['osType'] },
    { path: 'windowsProfile', type: 'object', impact: 'new-pool', dependsOn: ['osType'] },
    { path: 'proximityPlacementGroupID', ...fixedId },
    { path: 'hostGroupID', ...fixedId },
    {
        path: 'capacityReservationGroupID',
        ...fixedId,
        dependsOn: ['vmSize', 'availabilityZones', 'scaleSetPriority'],
    },
    {
        path: 'networkProfile.nodePublicIPTags',
        type: 'list',
        impact: 'new-pool',
        dependsOn: ['enableNodePublicIP'],
    },
    {
        path: 'gpuInstanceProfile',
        type: 'string',
        impact: 'new-pool',
        choices: ['MIG1g', 'MIG2g', 'MIG3g', 'MIG4g', 'MIG7g'],
        dependsOn: ['vmSize'],
        note: 'It is inherited on any A100, H100 or H200 size.',
    },
    {
        path: 'gpuProfile.driver',
        type: 'string',
        impact: 'new-pool',
        choices: ['Install', 'None'],
        absentMeans: 'Install',
        assumed: true,
        dependsOn: ['vmSize'],
        note: 'It is inherited on any GPU size.',
    },
    {
        path: 'type',
        type: 'string',
        impact: 'new-pool',
        choices: ['VirtualMachineScaleSets', 'VirtualMachines', 'AvailabilitySet'],
        absentMeans: 'VirtualMachineScaleSets',
        assumed: true,
        migration: {
            from: 'AvailabilitySet',
            remedy: 'leaving AvailabilitySet is a migration of the whole cluster, which no new pool can do. Run az aks update --migrate-vmas-to-vms, which makes the type VirtualMachines.',
        },
        note: 'A create always states it.',
    },
    {
        path: 'workloadRuntime',
        type: 'string',
        impact: 'new-pool',
        choices: ['OCIContainer', 'WasmWasi', 'KataVmIsolation'],
        absentMeans: 'OCIContainer',
        assumed: true,
    },
    {
        path: 'messageOfTheDay',
        type: 'string',
        impact: 'new-pool',
        assumed: true,
        dependsOn: ['osType'],
    },
    {
        path: 'podIPAllocationMode',
        type: 'string',
        impact: 'new-pool',
        choices: ['DynamicIndividual', 'StaticBlock'],
        absentMeans: 'DynamicIndividual',
        assumed: true,
    },
    {
        path: 'gatewayProfile.publicIPPrefixSize',
        type: 'integer',
        impact: 'new-pool',
        range: [28, 31],
        absentMeans: 31,
        onlyWhen: { mode: 'Gateway' },
        assumed: true,
    },
    {
        path: 'networkProfile.dranet',
        type: 'object',
        impact: 'new-pool',
        assumed: true,
        dependsOn: ['vmSize'],
    },
    {
        path: 'nodeImageVersion',
        type: 'string',
        impact: 'read-only',
        note: 'AKS would take an exported, older value as a rollback.',
    },
    { path: 'currentOrchestratorVersion', type: 'string', impact: 'read-only' },
    {
        path: 'provisioningState',
        type: 'string',
        impact: 'read-only',
        note: 'A pool that is Failed or Canceled counts as a difference.',
    },
    { path: 'status', type: 'object', impact: 'read-only' },
    { path: 'virtualMachineNodesStatus', type: 'list', impact: 'read-only' },
    { path: 'eTag', type: 'string', impact: 'read-only' },
    ...['storageProfile', 'dnsPrefix', 'fqdn', 'ports'].map((path) => ({
        path,
        type: 'string',
        impact: 'read-only',
        note: 'Left over from early API versions.',
    })),
];


/***/ }),

/***/ 90463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JC: () => (/* binding */ role),
/* harmony export */   Qt: () => (/* binding */ forCreate),
/* harmony export */   T5: () => (/* binding */ writable),
/* harmony export */   YY: () => (/* binding */ carryOver),
/* harmony export */   _n: () => (/* binding */ ownTaints),
/* harmony export */   cF: () => (/* binding */ createKey),
/* harmony export */   kY: () => (/* binding */ asApplied),
/* harmony export */   mG: () => (/* binding */ API_VERSION),
/* harmony export */   pr: () => (/* binding */ nextWrite)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48117);
/* harmony import */ var _pools_override_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77608);
/* harmony import */ var _pools_taints_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14013);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66228);
/* harmony import */ var _inheritance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84457);
/* harmony import */ var _properties_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79984);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39336);







const API_VERSION = '2026-06-01';
const READ_ONLY = _properties_js__WEBPACK_IMPORTED_MODULE_3__/* .properties */ .qo.filter(({ impact }) => impact === 'read-only').map(({ path }) => path);
const SIZING = [..._pools_override_js__WEBPACK_IMPORTED_MODULE_0__/* .SCALING */ .Y2, 'virtualMachinesProfile.scale'];
const writable = (properties) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .omit */ .cJ)(properties, ...READ_ONLY);
function forCreate(properties) {
    // The default type has changed before, and only a scale set can be Spot.
    const type = properties.virtualMachinesProfile ? 'VirtualMachines' : 'VirtualMachineScaleSets';
    const fips = (0,_traits_js__WEBPACK_IMPORTED_MODULE_4__/* .needsFips */ .gW)(properties) && { enableFIPS: true };
    const stated = { type, mode: 'User', ...fips, ...(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .omit */ .cJ)(writable(properties), 'powerState') };
    return (0,_traits_js__WEBPACK_IMPORTED_MODULE_4__/* .isVirtualMachines */ .uD)(stated) ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .omit */ .cJ)(stated, 'count', 'vmSize') : { count: 1, ...stated };
}
/** AKS takes one kind of operation per request. This gives the changes of the kind that goes first. */
function nextWrite(changes, live) {
    const failed = live.state === 'failed';
    const has = (name) => changes.some(({ property }) => property === name);
    const resizes = has('vmSize');
    // A pool must have a node before it becomes a System pool, and a failed one may be too large.
    const scaleFirst = failed || changes.some(({ property, to }) => property === 'mode' && (0,_traits_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystem */ .yQ)({ mode: to }));
    // The pool grows before a resize and shrinks after it, so it is never both few and small.
    const shrinks = changes.some(({ property, from, to }) => SIZING.includes(property) && typeof to === 'number' && to < Number(from));
    const turn = ({ property, to, impact }) => {
        if (property === 'powerState.code')
            return to === 'Running' ? 0 : 10;
        // Any write resumes a failed roll, so the first one carries the size and the pace that are wanted.
        if (property === 'vmSize')
            return failed ? 1 : 5;
        if (property.startsWith('upgrade'))
            return failed ? (resizes ? 1 : 2) : 3;
        if (SIZING.includes(property))
            return resizes && shrinks ? 7 : scaleFirst ? 2 : 4;
        // The tag that records the scaling to go back to must not come after the new scaling.
        if (property === 'tags' && failed && (0,_pools_override_js__WEBPACK_IMPORTED_MODULE_0__/* .overrideOf */ .Oe)({ tags: to }))
            return shrinks ? 2 : 1;
        // A rollback's image goes with its version, and so does the snapshot of a version.
        if (['orchestratorVersion', 'nodeImageVersion'].includes(property))
            return 8;
        if (property.startsWith('creationData') && has('orchestratorVersion'))
            return 8;
        // Other settings wait for a resize, so that its refusal leaves the pool as it was.
        return impact !== 'in-place' ? 9 : resizes ? 6 : 3;
    };
    const first = Math.min(...changes.map(turn));
    return changes.filter((change) => turn(change) === first);
}
function carryOver(merged, declared, live) {
    const kept = (0,_inheritance_js__WEBPACK_IMPORTED_MODULE_2__/* .inherit */ .IL)(merged, declared, live);
    // AKS adds its own entries to a new pool, and refuses most of them from anyone else.
    return {
        ...kept,
        ...((0,_traits_js__WEBPACK_IMPORTED_MODULE_4__/* .needsFips */ .gW)(kept) && declared.enableFIPS === undefined && { enableFIPS: true }),
        nodeLabels: entriesOutside(kept, 'nodeLabels', _properties_js__WEBPACK_IMPORTED_MODULE_3__/* .AKS_OWNED */ .Mp),
        nodeTaints: ownTaints(kept),
        tags: entriesOutside(kept, 'tags', /^aks-managed-/i),
    };
}
const CRITICAL_ONLY = 'CriticalAddonsOnly=true:NoSchedule';
/** AKS Automatic taints its System pools whatever was declared, so that taint stays. */
function asApplied(wanted, pool, cluster) {
    const { nodeTaints } = wanted;
    const added = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .sameText */ .QV)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)(cluster.resource, 'sku.name'), 'Automatic') &&
        (0,_traits_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystem */ .yQ)(pool.properties) &&
        ownTaints(pool.properties).includes(CRITICAL_ONLY);
    return added && Array.isArray(nodeTaints) && !nodeTaints.includes(CRITICAL_ONLY)
        ? { ...wanted, nodeTaints: [...nodeTaints, CRITICAL_ONLY] }
        : wanted;
}
function entriesOutside(properties, key, owned) {
    const entries = Object.entries((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(properties, key));
    return Object.fromEntries(entries.filter(([name]) => !owned.test(name)));
}
const ownTaints = (pool) => (0,_pools_taints_js__WEBPACK_IMPORTED_MODULE_6__/* .taintsOf */ .fl)(pool).filter((taint) => !_properties_js__WEBPACK_IMPORTED_MODULE_3__/* .AKS_OWNED */ .Mp.test(taint));
/** What the scheduler can tell pools apart by, other than their names. */
function role(properties) {
    const labels = Object.entries(entriesOutside(properties, 'nodeLabels', _properties_js__WEBPACK_IMPORTED_MODULE_3__/* .AKS_OWNED */ .Mp));
    const traits = [_traits_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystem */ .yQ, _traits_js__WEBPACK_IMPORTED_MODULE_4__/* .isSpot */ .v7, _traits_js__WEBPACK_IMPORTED_MODULE_4__/* .isWindows */ .uF].map((test) => test(properties));
    return JSON.stringify([
        traits,
        labels.map((label) => JSON.stringify(label)).sort(),
        ownTaints(properties).sort(),
    ]);
}
/** Creates in one pod subnet run in turn, because at once they can collide. */
const createKey = (properties) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)(properties, 'podSubnetID')?.toLowerCase();


/***/ }),

/***/ 715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   De: () => (/* binding */ managedDiskGib),
/* harmony export */   JB: () => (/* binding */ hasMultiInstanceGpu),
/* harmony export */   XU: () => (/* binding */ hasLocalDisk),
/* harmony export */   _J: () => (/* binding */ managedDiskSize),
/* harmony export */   is: () => (/* binding */ hardwareOf),
/* harmony export */   xJ: () => (/* binding */ hasGpu)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48117);

function partsOf(size) {
    const [, series = '', cores, features = '', generation = 1] = /^standard_([a-z]+)(\d+)(?:-\d+)?([a-z]*)(?:.*_v(\d+))?/i.exec(size) ?? [];
    return { series, cores: Number(cores), features, generation: Number(generation) };
}
/** From the fourth generation on, a general-purpose size has a disk of its own only with a "d". */
function hasLocalDisk(size) {
    const { series, features, generation } = partsOf(size);
    return generation < 4 || /d/i.test(features) || /^[HLN]/i.test(series);
}
/** The gigabytes that AKS gives a Managed OS disk, which grow with the vCPUs. */
const managedDiskGib = (vcpus) => 128 * 2 ** [8, 16, 64].filter((least) => vcpus >= least).length;
const managedDiskSize = (size) => managedDiskGib(partsOf(size).cores);
const hasGpu = (size) => /^standard_n[cdgv]/i.test(size);
/** Whether its GPU can be split into instances. */
const hasMultiInstanceGpu = (size) => /_(A100|H100|H200)_|^standard_nd96asr_v4$/i.test(size);
const PLACES = [
    ['CacheDisk', 'cache', 'CachedDiskBytes', 2 ** 30],
    ['ResourceDisk', 'temporary disk', 'MaxResourceVolumeMB', 1024],
    ['NvmeDisk', 'NVMe disk', 'NvmeDiskSizeInMiB', 1024],
];
function hardwareOf(name, sizes) {
    const listed = sizes?.get(name.toLowerCase())?.capabilities;
    const { series, features, generation } = partsOf(name);
    const states = (capability, value) => !!listed?.[capability]?.split(',').some((item) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameText */ .QV)(item.trim(), value));
    const arm = listed?.CpuArchitectureType
        ? states('CpuArchitectureType', 'Arm64')
        : /p/i.test(features);
    // The Arm64 sizes of the sixth generation kept SCSI.
    const nvmeByName = !listed && generation >= 6 && !arm;
    const ephemeral = listed ? !states('EphemeralOSDiskSupported', 'False') : hasLocalDisk(name);
    const localDisks = PLACES.filter(([key]) => !listed?.SupportedEphemeralOSDiskPlacements ||
        states('SupportedEphemeralOSDiskPlacements', key))
        .map(([, place, key, unit]) => ({ place, gib: Math.floor(Number(listed?.[key] ?? 0) / unit) }))
        .filter(({ gib }) => gib > 0);
    return {
        name,
        architecture: arm ? 'Arm64' : 'x64',
        confidential: !!listed?.ConfidentialComputingType || /^(DC|EC|NCC)$/i.test(series),
        gpus: Number(listed?.GPUs ?? hasGpu(name)),
        scsi: listed?.DiskControllerTypes ? states('DiskControllerTypes', 'SCSI') : !nvmeByName,
        nvme: nvmeByName || states('DiskControllerTypes', 'NVMe'),
        generations: listed?.HyperVGenerations?.match(/\d/g)?.map(Number),
        localDisks: !ephemeral ? [] : localDisks.length > 0 ? localDisks : undefined,
        states,
    };
}


/***/ }),

/***/ 39336:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ sumOver),
/* harmony export */   KS: () => (/* binding */ isBlueGreen),
/* harmony export */   No: () => (/* binding */ isGateway),
/* harmony export */   bG: () => (/* binding */ profileNodes),
/* harmony export */   gW: () => (/* binding */ needsFips),
/* harmony export */   id: () => (/* binding */ isStopped),
/* harmony export */   ru: () => (/* binding */ osMismatch),
/* harmony export */   uD: () => (/* binding */ isVirtualMachines),
/* harmony export */   uF: () => (/* binding */ isWindows),
/* harmony export */   v7: () => (/* binding */ isSpot),
/* harmony export */   ws: () => (/* binding */ maxNameLength),
/* harmony export */   yQ: () => (/* binding */ isSystem)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48117);

const has = (path, value) => (properties) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameText */ .QV)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(properties, path), value);
const isSystem = has('mode', 'System');
const isGateway = has('mode', 'Gateway');
const isBlueGreen = has('upgradeStrategy', 'BlueGreen');
const isSpot = has('scaleSetPriority', 'Spot');
const isWindows = has('osType', 'Windows');
const isStopped = has('powerState.code', 'Stopped');
/** Its only image is a FIPS image. */
const needsFips = has('osSKU', 'Windows2025');
/** Such a pool has no `count` or `vmSize`: its scale profile holds them. */
const isVirtualMachines = has('type', 'VirtualMachines');
const maxNameLength = (properties) => (isWindows(properties) ? 6 : 12);
/** What is wrong when an `osSKU` is for the other operating system. */
function osMismatch(sku, pool) {
    if (!sku || /^Windows/i.test(sku) === isWindows(pool))
        return undefined;
    return `osSKU does not go with osType ${isWindows(pool) ? 'Windows' : 'Linux'}. Change one of them.`;
}
/** Adds up a number over a list, or over the lone object that early API versions have in its place. */
function sumOver(properties, list, key) {
    const entries = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .listAt */ .gT)(properties, list);
    return entries.reduce((sum, entry) => sum + ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .numberAt */ .tk)(entry, key) ?? 0), 0);
}
/** The nodes that a `VirtualMachines` pool starts with. */
function profileNodes(properties) {
    if (!isVirtualMachines(properties))
        return undefined;
    return (sumOver(properties, 'virtualMachinesProfile.scale.manual', 'count') +
        sumOver(properties, 'virtualMachinesProfile.scale.autoscale', 'minCount'));
}


/***/ })

};
;