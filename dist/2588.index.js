"use strict";
exports.id = 2588;
exports.ids = [2588];
exports.modules = {

/***/ 15776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ profile)
/* harmony export */ });
const formatted = (pattern, expected) => ({ type: 'string', impact: 'in-place', format: { pattern, expected } });
const seconds = formatted(/^\d+s$/, 'whole seconds, such as "10s"');
const minutes = formatted(/^\d+m$/, 'whole minutes, such as "10m"');
const whole = formatted(/^\d+$/, 'a whole number');
const textFlag = {
    type: 'string',
    impact: 'in-place',
    choices: ['true', 'false'],
    format: { pattern: /^(true|false)$/i, expected: 'true or false' },
};
const flag = { type: 'boolean', impact: 'in-place' };
/** The cluster's `autoScalerProfile`. `absentMeans` is each setting's default. */
const profile = [
    { path: 'scan-interval', ...seconds, absentMeans: '10s' },
    { path: 'scale-down-delay-after-delete', ...seconds, absentMeans: '10s' },
    {
        path: 'new-pod-scale-up-delay',
        ...formatted(/^\d+[smh]$/, 'a whole number and s, m or h'),
        absentMeans: '0s',
    },
    { path: 'scale-down-delay-after-add', ...minutes, absentMeans: '10m' },
    { path: 'scale-down-delay-after-failure', ...minutes, absentMeans: '3m' },
    { path: 'scale-down-unneeded-time', ...minutes, absentMeans: '10m' },
    { path: 'scale-down-unready-time', ...minutes, absentMeans: '20m' },
    { path: 'max-node-provision-time', ...minutes, absentMeans: '15m' },
    { path: 'max-empty-bulk-delete', ...whole, absentMeans: '10' },
    { path: 'max-graceful-termination-sec', ...whole, absentMeans: '600' },
    {
        path: 'max-total-unready-percentage',
        ...formatted(/^(100|\d\d?)$/, 'a whole number from 0 to 100'),
        absentMeans: '45',
    },
    { path: 'ok-total-unready-count', ...whole, absentMeans: '3' },
    {
        path: 'scale-down-utilization-threshold',
        ...formatted(/^(0(\.\d+)?|1(\.0+)?)$/, 'a number from 0 to 1, such as "0.5"'),
        absentMeans: '0.5',
    },
    { path: 'balance-similar-node-groups', ...textFlag, absentMeans: 'false' },
    { path: 'skip-nodes-with-local-storage', ...textFlag, absentMeans: 'false' },
    { path: 'skip-nodes-with-system-pods', ...textFlag, absentMeans: 'true' },
    {
        path: 'expander',
        type: 'string',
        impact: 'in-place',
        absentMeans: 'random',
        choices: ['random', 'least-waste', 'most-pods', 'priority'],
        format: {
            pattern: /^(random|least-waste|most-pods|priority)$/i,
            expected: 'random, least-waste, most-pods or priority',
        },
    },
    { path: 'daemonset-eviction-for-empty-nodes', ...flag, absentMeans: false },
    { path: 'daemonset-eviction-for-occupied-nodes', ...flag, absentMeans: true },
    { path: 'ignore-daemonsets-utilization', ...flag, absentMeans: false },
];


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

/***/ 82588:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readArcClusters: () => (/* binding */ readArcClusters)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_declared_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2640);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48117);
/* harmony import */ var _pools_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85670);
/* harmony import */ var _templates_arm_provenance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23996);
/* harmony import */ var _templates_arm_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47944);
/* harmony import */ var _templates_pools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80345);
/* harmony import */ var _aks_properties_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79984);
/* harmony import */ var _properties_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7239);









const CLUSTER = 'microsoft.hybridcontainerservice/provisionedclusterinstances';
const readArcClusters = (resources) => {
    const findings = [];
    const unnamed = new Set();
    const read = (0,_templates_pools_js__WEBPACK_IMPORTED_MODULE_4__/* .gatherClusters */ .n)(resources.map(withTags), {
        kind: 'arc',
        clusterType: CLUSTER,
        clusterOf: (resource) => clusterOf(resource, findings),
        settingsOf,
        defaultName(cluster) {
            const name = (0,_templates_arm_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinText */ ._V)([cluster, '-nodepool1']);
            unnamed.add((0,_templates_arm_text_js__WEBPACK_IMPORTED_MODULE_3__/* .nameKey */ .Rc)(name));
            return name;
        },
    });
    for (const cluster of read.clusters) {
        cluster.pools = cluster.pools.map((pool) => withoutAksProperties(pool, findings));
        for (const { name, place } of [...cluster.pools, ...cluster.dormant]) {
            if (!unnamed.has((0,_templates_arm_text_js__WEBPACK_IMPORTED_MODULE_3__/* .nameKey */ .Rc)(name)))
                continue;
            const reason = `an inline pool has no name, and the live one may be called other than ${name}`;
            cluster.gaps.push({ reason, place });
        }
    }
    return { ...read, findings: [...read.findings, ...findings] };
};
/** The resource is always named `default`. It extends a connected cluster, which has the name. */
function clusterOf(resource, findings) {
    const { scope = '', subscriptionId, resourceGroup, place } = resource;
    const segments = (0,_templates_arm_text_js__WEBPACK_IMPORTED_MODULE_3__/* .segmentsOf */ .OD)(scope);
    const [type = '', name = ''] = segments.slice(-2);
    if ((0,_templates_arm_text_js__WEBPACK_IMPORTED_MODULE_3__/* .nameKey */ .Rc)(type) !== 'connectedclusters' || name === '') {
        if (scope instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .Unknown */ .$r)
            return { name: scope, subscriptionId, resourceGroup };
        if (resource.condition !== false) {
            const message = 'The scope of this resource names no connected cluster. Set scope (parent_id in Terraform) to the Microsoft.Kubernetes/connectedClusters resource.';
            findings.push((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('arc-scope-invalid', message, place));
        }
        return { name: new _model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .Unknown */ .$r('its scope names none'), subscriptionId, resourceGroup };
    }
    if ((0,_templates_arm_text_js__WEBPACK_IMPORTED_MODULE_3__/* .nameKey */ .Rc)(segments[1] ?? '') !== 'subscriptions') {
        return { name, subscriptionId, resourceGroup };
    }
    // A part that only an unset input leaves unknown is dropped, so that it matches a relative scope.
    const unlessUnset = (part, input) => (0,_templates_arm_provenance_js__WEBPACK_IMPORTED_MODULE_2__/* .cluesOf */ .uC)(part).identity === input ? undefined : part;
    return {
        name,
        subscriptionId: unlessUnset(segments[2], 'subscription'),
        resourceGroup: unlessUnset(segments[4], 'resource-group-name'),
    };
}
function settingsOf(cluster) {
    const at = (...path) => (0,_templates_pools_js__WEBPACK_IMPORTED_MODULE_4__/* .peek */ .s)(cluster, 'properties', ...path)?.value ?? null;
    return {
        autoScalerProfile: at('autoScalerProfile'),
        controlPlane: { count: at('controlPlane', 'count') },
    };
}
/** Shows a child pool's tags among its properties, where the planner has those of every kind. */
function withTags(resource) {
    if (resource.type === CLUSTER || !(0,_templates_pools_js__WEBPACK_IMPORTED_MODULE_4__/* .peek */ .s)(resource, 'tags')?.value)
        return resource;
    const through = (look) => (...path) => {
        const [first, second, ...rest] = path;
        if (first === 'properties' && second === 'tags')
            return look('tags', ...rest);
        const reading = look(...path);
        if (first !== 'properties' || second !== undefined)
            return reading;
        const value = reading?.value ?? {};
        const outline = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value) ? { ...value, tags: null } : value;
        return { place: resource.place, sensitive: false, ...reading, value: outline };
    };
    return {
        ...resource,
        read: through((...path) => resource.read(...path)),
        peek: through((...path) => (0,_templates_pools_js__WEBPACK_IMPORTED_MODULE_4__/* .peek */ .s)(resource, ...path)),
    };
}
function withoutAksProperties(pool, findings) {
    const foreign = Object.keys(pool.properties).filter((key) => (0,_pools_table_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(_aks_properties_js__WEBPACK_IMPORTED_MODULE_5__/* .properties */ .qo).has((0,_pools_table_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(key)) && !(0,_pools_table_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(_properties_js__WEBPACK_IMPORTED_MODULE_6__/* .properties */ .qo).has((0,_pools_table_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(key)));
    for (const key of foreign.filter((name) => pool.properties[name] !== null)) {
        const hint = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .sameText */ .QV)(key, 'orchestratorVersion') ? " Pools run the cluster's version." : '';
        findings.push((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('arc-aks-only', `Pool ${pool.name}: ${key} exists on AKS, but not on Azure Arc.${hint} Remove it.`, (0,_model_declared_js__WEBPACK_IMPORTED_MODULE_8__/* .propertyPlace */ .R5)(pool, key)));
    }
    return { ...pool, properties: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .omit */ .cJ)(pool.properties, ...foreign) };
}


/***/ }),

/***/ 7239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ME: () => (/* binding */ profile),
/* harmony export */   T5: () => (/* binding */ writable),
/* harmony export */   qo: () => (/* binding */ properties)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _aks_profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15776);
/* harmony import */ var _aks_properties_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79984);



const assumed = 'Whether it can be changed is not documented, so it is treated as fixed.';
/** Every property of an agent pool at API version 2024-01-01. */
const properties = [
    {
        path: 'count',
        type: 'integer',
        impact: 'in-place',
        range: [1, 200],
        absentMeans: 1,
        note: 'At most 64, except in the pool that a cluster is created with. Not compared while the autoscaler is on.',
    },
    {
        path: 'enableAutoScaling',
        type: 'boolean',
        impact: 'in-place',
        note: 'Once it is off, the pool gets the declared `count`, or keeps its size.',
    },
    { path: 'minCount', type: 'integer', impact: 'in-place', note: 'At least 1.' },
    { path: 'maxCount', type: 'integer', impact: 'in-place', note: 'At most 64.' },
    { path: 'nodeLabels', type: 'map', impact: 'in-place', note: 'Declare `{}` to clear them.' },
    {
        path: 'nodeTaints',
        type: 'list',
        impact: 'in-place',
        format: _aks_properties_js__WEBPACK_IMPORTED_MODULE_1__/* .taintFormat */ .kr,
        note: 'Declare `[]` to clear them.',
    },
    {
        path: 'tags',
        anyCaseKeys: true,
        type: 'map',
        impact: 'in-place',
        owned: /^aks-pools-/i,
        note: 'Written beside `properties` on a child resource. `aks-pools-` tags stay.',
    },
    { path: 'vmSize', type: 'string', impact: 'new-pool', compare: 'any-case', note: assumed },
    {
        path: 'osType',
        type: 'string',
        impact: 'new-pool',
        choices: ['Linux', 'Windows'],
        absentMeans: 'Linux',
        note: assumed,
    },
    {
        path: 'osSKU',
        type: 'string',
        impact: 'new-pool',
        choices: ['CBLMariner', 'Windows2019', 'Windows2022'],
        note: assumed,
    },
    {
        path: 'maxPods',
        type: 'integer',
        impact: 'new-pool',
        unset: [0],
        absentMeans: 110,
        note: assumed,
    },
    {
        path: 'kubernetesVersion',
        type: 'string',
        impact: 'read-only',
        note: "Pools run the cluster's version.",
    },
    {
        path: 'provisioningState',
        type: 'string',
        impact: 'read-only',
        note: 'A pool that is Failed or Canceled counts as a difference.',
    },
    { path: 'status', type: 'object', impact: 'read-only' },
];
const READ_ONLY = properties.filter(({ impact }) => impact === 'read-only').map(({ path }) => path);
const writable = (pool) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .omit */ .cJ)(pool, ...READ_ONLY);
const profileDifferences = {
    // The reference writes the default without a unit, and the manual's examples have one.
    'scan-interval': {
        format: { pattern: /^\d+s?$/, expected: 'whole seconds, such as "10s"' },
        compare: 'any-case',
        aliases: { '10': '10s' },
    },
    'scale-down-delay-after-delete': {
        format: { pattern: /^\d+[sm]$/, expected: 'whole minutes or seconds, such as "1m"' },
        absentMeans: undefined,
        note: 'By default, the `scan-interval`.',
    },
    'skip-nodes-with-local-storage': { absentMeans: 'true' },
};
/** The cluster's `autoScalerProfile`: the settings of AKS that are text. */
const profile = _aks_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .profile */ .M
    .filter(({ type }) => type === 'string')
    .map((rule) => ({ ...rule, ...profileDifferences[rule.path] }));


/***/ }),

/***/ 80345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ gatherClusters),
/* harmony export */   s: () => (/* binding */ peek)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48117);
/* harmony import */ var _pools_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54633);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66228);
/* harmony import */ var _clusters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65250);
/* harmony import */ var _doubts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(427);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83482);







/** Reads a part that no pool depends on: nothing is fetched for it, and no error is reported. */
function peek(resource, ...path) {
    return resource.peek ? resource.peek(...path) : resource.read(...path);
}
const INLINE = ['properties', 'agentPoolProfiles'];
/**
 * One declaration for each resource: the clusters with their inline pools, then the child pools,
 * which ARM applies later. `readDeclarations` merges them in that order.
 */
function gatherClusters(resources, layout) {
    const findings = [];
    const declare = (resource) => new Declaration(resource, layout, findings);
    const isCluster = ({ type }) => type === layout.clusterType;
    const clusters = resources.filter(isCluster).map((resource) => declare(resource).asCluster());
    const keysOf = (declarations, on) => {
        const chosen = declarations.filter(({ condition }) => (condition !== false) === on);
        return new Set(chosen.map(({ cluster }) => (0,_clusters_js__WEBPACK_IMPORTED_MODULE_3__/* .addressKey */ .IY)(cluster)));
    };
    const [on, off] = [keysOf(clusters, true), keysOf(clusters, false)];
    const children = resources
        .filter((resource) => !isCluster(resource))
        .map((resource) => {
        const child = declare(resource);
        const key = (0,_clusters_js__WEBPACK_IMPORTED_MODULE_3__/* .addressKey */ .IY)(child.cluster);
        return child.asChild(off.has(key) && !on.has(key));
    });
    // A switched-off cluster of unknown name becomes a gap, as its pools may be another cluster's.
    const all = [...clusters, ...children];
    const live = keysOf(all, true);
    const gaps = [];
    const kept = [];
    for (const { cluster } of all) {
        const { name, place, dormant } = cluster;
        if (!(name instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .Unknown */ .$r) || live.has((0,_clusters_js__WEBPACK_IMPORTED_MODULE_3__/* .addressKey */ .IY)(cluster)))
            kept.push(cluster);
        else if (cluster.gaps.length > 0 || dormant.some(({ why }) => why === 'cluster-off')) {
            gaps.push({
                reason: `the name of a cluster whose condition is false is unknown because ${name.reason}`,
                place,
            });
        }
    }
    return { clusters: kept, gaps, findings };
}
/** What one resource says of one cluster. */
class Declaration {
    resource;
    layout;
    findings;
    cluster;
    condition;
    constructor(resource, layout, findings) {
        this.resource = resource;
        this.layout = layout;
        this.findings = findings;
        this.condition = resource.condition;
        const { place } = resource;
        this.cluster = {
            kind: layout.kind,
            ...layout.clusterOf(resource),
            place,
            pools: [],
            dormant: [],
            gaps: [],
        };
    }
    asCluster() {
        const { resource, layout, cluster, condition } = this;
        if (condition !== false)
            cluster.properties = layout.settingsOf(resource);
        const list = this.outline(INLINE);
        this.doubtStrays('agentpoolprofiles');
        if (list?.value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .Unknown */ .$r)
            this.gap('the list of pools is unknown', list.value, list.place);
        else if (list && list.value !== null && !Array.isArray(list.value))
            this.invalid('agentPoolProfiles must be an array.', list.place);
        const seen = new Set();
        for (const [index, item] of (Array.isArray(list?.value) ? list.value : []).entries()) {
            const path = [...INLINE, index];
            const { place } = peek(resource, ...path) ?? resource;
            const given = resource.read(...path, 'name')?.value ??
                ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(item) ? layout.defaultName?.(cluster.name, index) : undefined);
            const name = typeof given === 'number' ? String(given) : given;
            if (!(name instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .Unknown */ .$r) && (typeof name !== 'string' || name === '')) {
                this.invalid(`Item ${index + 1} of agentPoolProfiles must be an object with a name.`, place);
                continue;
            }
            if (typeof name === 'string' && seen.has(name.toLowerCase()) && condition !== false) {
                const message = `agentPoolProfiles lists ${name} twice. Rename or remove one.`;
                this.findings.push((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('pool-declared-twice', message, place));
            }
            if (typeof name === 'string')
                seen.add(name.toLowerCase());
            this.add(name, path, place, 'cluster-off');
        }
        return this;
    }
    asChild(clusterIsOff) {
        const { names, place, incomplete } = this.resource;
        this.add(names.at(-1) ?? '', ['properties'], place, clusterIsOff ? 'cluster-off' : 'pool-off');
        this.doubtStrays();
        if (incomplete)
            for (const pool of this.cluster.pools)
                pool.incomplete ??= incomplete;
        return this;
    }
    add(name, path, place, off) {
        const { condition, cluster } = this;
        if (condition instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .Unknown */ .$r) {
            const pool = typeof name === 'string' ? `pool ${name}` : 'a pool';
            this.gap(`it is unknown whether ${pool} is deployed,`, condition, place);
            if (typeof name === 'string')
                cluster.dormant.push({ name, why: 'undecided', place });
        }
        else if (name instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .Unknown */ .$r) {
            if (condition || off === 'cluster-off')
                this.gap('the name of a pool is unknown', name, place);
        }
        else if (condition)
            cluster.pools.push(this.pool(name, path, place));
        else {
            const because = off === 'pool-off' ? this.resource.whyOff?.() : undefined;
            cluster.dormant.push({ name, why: off, place, ...(because && { because }) });
        }
    }
    pool(name, path, place) {
        // ACS allowed underscores in a name, and none of its pools is left to lose.
        if (this.layout.kind !== 'acs')
            this.refuseTokens(name, name, place);
        const version = peek(this.resource, 'apiVersion')?.value;
        const pool = {
            name,
            properties: {},
            place,
            places: {},
            sensitive: [],
            ...(typeof version === 'string' && { apiVersion: version }),
        };
        const body = this.outline(path)?.value ?? {};
        if (body instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .Unknown */ .$r)
            return { ...pool, incomplete: body };
        if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(body))
            this.invalid(`The properties of pool ${name} must be an object.`, place);
        for (const key of Object.keys((0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(body) ? body : {})) {
            const reading = key.toLowerCase() === 'name' ? undefined : this.resource.read(...path, key);
            if (!reading)
                continue;
            (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .setKey */ .qL)(pool.properties, key, reading.value);
            (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .setKey */ .qL)(pool.places, key, reading.place);
            if (reading.sensitive)
                pool.sensitive.push(key);
            else if (!(0,_pools_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .isFreeText */ .ik)(key))
                this.refuseTokens(name, reading.value, reading.place);
            this.findings.push(...(this.layout.review?.(name, key, reading) ?? []));
        }
        return pool;
    }
    refuseTokens(pool, value, place) {
        const found = (0,_pools_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(value).map(_placeholders_js__WEBPACK_IMPORTED_MODULE_5__/* .placeholderInName */ .UE).find(Boolean);
        if (found)
            this.findings.push((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_5__/* .unreplaced */ .w6)(`Pool ${pool}`, found, place));
    }
    /** Reads a list or object for its shape only, so that errors in unused members go unreported. */
    outline(path) {
        const reading = peek(this.resource, ...path);
        return reading?.value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .Unknown */ .$r ? this.resource.read(...path) : reading;
    }
    doubtStrays(expected) {
        const { resource } = this;
        const body = peek(resource, 'properties');
        const { findings, gaps } = (0,_doubts_js__WEBPACK_IMPORTED_MODULE_4__/* .reportOf */ .EI)((0,_doubts_js__WEBPACK_IMPORTED_MODULE_4__/* .strayLists */ .B5)(body?.value, body?.place ?? resource.place, expected));
        this.findings.push(...findings);
        this.cluster.gaps.push(...gaps);
    }
    gap(what, cause, place) {
        this.cluster.gaps.push({ reason: `${what} because ${cause.reason}`, place });
    }
    invalid(problem, place) {
        if (this.condition === false)
            this.cluster.gaps.push({ reason: 'a list of pools is malformed', place });
        else
            this.findings.push((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('template-invalid', `${problem} Correct it.`, place));
    }
}


/***/ })

};
;