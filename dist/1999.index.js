"use strict";
exports.id = 1999;
exports.ids = [1999,2291];
exports.modules = {

/***/ 31999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkTogether: () => (/* binding */ checkTogether),
  preflight: () => (/* binding */ preflight)
});

// EXTERNAL MODULE: ./build/js/shared/providers/aks/live.js
var live = __webpack_require__(17819);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var findings_finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/agreement.js
var agreement = __webpack_require__(78245);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/preflight/inspection.js + 1 modules
var preflight_inspection = __webpack_require__(81927);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/preflight/addresses.js




const SUBNET_ID = /^(\/subscriptions\/[\w-]+\/resourceGroups\/[^/?#\\]+\/providers\/Microsoft\.Network\/virtualNetworks\/\w[\w.-]*)\/subnets\/([^/]+)$/i;
/** A pod subnet hands addresses to a node in blocks of this size. */
const BLOCK = 16;
const AT_MAXIMUM = 'AKS counts autoscaled pools at maxCount, and temporary pools too';
/** Where pods get their addresses, unless their pool has a pod subnet. */
function podSource(inspection) {
    const plugin = (0,agreement/* networkText */.gw)(inspection.input, 'networkPlugin');
    const overlay = (0,value/* sameText */.QV)((0,agreement/* networkText */.gw)(inspection.input, 'networkPluginMode'), 'overlay');
    if (overlay || (0,value/* sameText */.QV)(plugin, 'kubenet'))
        return 'pod-range';
    return (0,value/* sameText */.QV)(plugin, 'azure') ? 'node-subnet' : 'own-plugin';
}
function checkPodRange(inspection) {
    const range = (0,agreement/* networkText */.gw)(inspection.input, 'podCidr') ?? '';
    const prefix = /^[\d.]+\/(\d+)$/.exec(range)?.[1];
    const demand = inspection.need(() => 1)?.atMost;
    if (podSource(inspection) !== 'pod-range' || !prefix || !demand?.extra)
        return [];
    const nodes = demand.now + demand.extra;
    const addresses = 2 ** (32 - Number(prefix));
    if (nodes * 256 <= addresses)
        return [];
    return [
        (0,findings_finding/* error */.z3)('pod-range-too-small', `With ${(0,preflight_inspection/* namesOf */.eZ)(demand.pools)} the cluster needs ${nodes * 256} pod addresses, a /24 for each of ${nodes} nodes, but its pod range ${range} has ${addresses}. ${AT_MAXIMUM}. Lower count or maxCount to ${Math.floor(addresses / 256)} nodes in all, or widen the pod range.`, inspection.placeOf(demand.pools[0])),
    ];
}
async function checkSubnets(inspection) {
    const flat = podSource(inspection) === 'node-subnet';
    // A pool that names no subnet joins the cluster's first. AKS's own network is a /16, left unchecked.
    const [inherited] = inspection.input.live.pools.flatMap(({ properties }) => (0,value/* textAt */.$6)(properties, 'vnetSubnetID') ?? []);
    /** Subnet ids in lower case, each with the addresses that one node takes there. */
    const claimsOf = ({ pool }) => {
        const nodeSubnet = (0,value/* textAt */.$6)(pool, 'vnetSubnetID') || inherited;
        const podSubnet = (0,value/* textAt */.$6)(pool, 'podSubnetID');
        const maxPods = (0,value/* numberAt */.tk)(pool, 'maxPods') || (podSubnet ? 110 : 30);
        const blocks = pool.podIPAllocationMode === 'StaticBlock' ? (maxPods + 1) / BLOCK : 1;
        const claims = new Map();
        if (nodeSubnet)
            claims.set(nodeSubnet.toLowerCase(), flat && !podSubnet ? maxPods + 1 : 1);
        if (podSubnet)
            claims.set(podSubnet.toLowerCase(), Math.ceil(blocks) * BLOCK);
        return claims;
    };
    const subnets = new Set(inspection.machines.flatMap((each) => [...claimsOf(each).keys()]));
    const checks = [...subnets].map(async (id) => {
        const need = inspection.need((machines) => claimsOf(machines).get(id) ?? 0);
        const [, network, name] = SUBNET_ID.exec(id) ?? [];
        if (!need || !network || !name)
            return [];
        const url = `${encodeURI(network)}/usages?api-version=2024-05-01`;
        const read = inspection.list(url, 'read the use of subnets');
        const what = `the addresses of subnet ${name}`;
        const forPods = inspection.machines.some(({ pool }) => (0,value/* sameText */.QV)((0,value/* textAt */.$6)(pool, 'podSubnetID'), id));
        return read.then((usages) => {
            const usage = usages.find((entry) => (0,value/* sameText */.QV)((0,value/* textAt */.$6)(entry, 'id'), id));
            const [used, size] = [Number(usage?.currentValue), Number(usage?.limit)];
            if (!(size > 0))
                return [(0,preflight_inspection/* notChecked */.lb)(what, 'its network reports no such subnet')];
            const claim = { key: id, what: `addresses in subnet ${name}`, used, limit: size };
            inspection.claim(need, { ...claim, code: 'subnet-too-small' });
            return judgeSubnet(inspection, need, { name, used, size, forPods });
        }, (0,preflight_inspection/* skipped */.hT)(what, 'Microsoft.Network/virtualNetworks/usages/read'));
    });
    return (await Promise.all(checks)).flat();
}
function judgeSubnet(inspection, need, { name, used, size, forPods }) {
    const remedy = 'Use fewer nodes or a larger subnet, or lower maxPods where pods take addresses from it.';
    const { now, extra, pools } = need.atMost;
    if (!forPods && extra > 0 && now + extra > size) {
        const message = `With ${(0,preflight_inspection/* namesOf */.eZ)(pools)} the cluster needs ${now + extra} addresses in subnet ${name}, which has ${size}. ${AT_MAXIMUM}. ${remedy}`;
        return [(0,findings_finding/* error */.z3)('subnet-too-small', message, inspection.placeOf(pools[0]))];
    }
    const short = (0,preflight_inspection/* shortfall */.SE)(need, size - used);
    if (!short)
        return [];
    const message = `${short.phrase} addresses in subnet ${name}, for ${(0,preflight_inspection/* namesOf */.eZ)(short.pools)}, but ${used} of ${size} are in use. ${remedy}`;
    const finding = short.certain ? findings_finding/* error */.z3 : findings_finding/* warning */.$e;
    return [finding('subnet-too-small', message, inspection.placeOf(short.pools[0]))];
}

// EXTERNAL MODULE: ./build/js/shared/azure/resource-id.js
var resource_id = __webpack_require__(53420);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/paths.js
var paths = __webpack_require__(64773);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/preflight/locks.js





const LOCKS = '/providers/Microsoft.Authorization/locks';
const ACTION = 'Microsoft.Authorization/locks/read';
/** The locks on a scope, above it and below it. */
async function readLocks(inspection, scope) {
    const locks = await inspection.list(`${scope}${LOCKS}?api-version=2020-05-01`, 'list locks');
    return locks.flatMap((lock) => {
        const [, on, name] = new RegExp(`^(.*)${LOCKS}/(.+)$`, 'i').exec((0,value/* textAt */.$6)(lock, 'id') ?? '') ?? [];
        const level = (0,value/* textAt */.$6)(lock, 'properties.level');
        const binding = level === 'ReadOnly' || level === 'CanNotDelete';
        return on && name && binding ? [{ name, level, scope: on }] : [];
    });
}
function within(path, scope) {
    return `${decodeURIComponent(path)}/`.toLowerCase().startsWith(`${scope.toLowerCase()}/`);
}
/** How the number of nodes changes from each stage to the next. */
function movements({ stages }) {
    const counts = stages.map((stage) => stage.reduce((sum, { nodes }) => sum + nodes, 0));
    return counts.slice(1).map((count, index) => count - (counts[index] ?? 0));
}
async function checkLocks(inspection) {
    const { address, work, input } = inspection;
    const clusterPath = (0,paths/* clusterPathOf */.R)(address);
    const refuse = (lock, verb, stopped) => {
        const hit = stopped.map(({ decision }) => decision);
        if (hit.length === 0)
            return [];
        const message = `The ${lock.level} lock ${lock.name} on ${lock.scope} forbids ${verb} ${(0,preflight_inspection/* namesOf */.eZ)(hit)}. Have its owner lift it for the run.`;
        // Orphans that are only being listed must not hold up a deployment.
        const finding = input.writes || hit.some(({ action }) => action !== 'delete') ? findings_finding/* error */.z3 : findings_finding/* warning */.$e;
        return [finding('resource-locked', message, inspection.placeOf(hit[0]))];
    };
    const onCluster = (lock) => {
        const readOnly = lock.level === 'ReadOnly';
        const hit = work.filter(({ decision, steps }) => steps.some(({ kind, pool = decision.name }) => (readOnly || kind === 'delete') &&
            within(`${clusterPath}/agentPools/${pool}`, lock.scope)));
        return refuse(lock, readOnly ? 'changing' : 'deleting', hit);
    };
    const checks = [
        readLocks(inspection, clusterPath.split('/', 5).join('/'))
            // A role on the cluster alone cannot read its group.
            .catch(() => readLocks(inspection, clusterPath))
            .then((locks) => locks.flatMap(onCluster), (0,preflight_inspection/* skipped */.hT)('locks on the cluster', ACTION)),
    ];
    const nodeGroup = (0,value/* textAt */.$6)(input.live.resource, 'properties.nodeResourceGroup');
    const moving = (test) => work.filter((one) => one.removes || movements(one).some(test));
    const shrinking = moving((by) => by < 0);
    const resizing = moving((by) => by !== 0);
    if (nodeGroup && resizing.length > 0) {
        const path = (0,paths/* subscriptionPathOf */.C)(address) + (0,resource_id/* armPath */.sO) `/resourceGroups/${nodeGroup}`;
        // AKS refuses to remove nodes when anything in this group has a lock, whatever it is on.
        const onNodes = (lock) => lock.level === 'ReadOnly' && within(path, lock.scope)
            ? refuse(lock, 'adding or removing nodes of', resizing)
            : refuse(lock, 'removing nodes of', shrinking);
        checks.push(readLocks(inspection, path).then(
        // A lock that was already reported for the cluster is not reported again.
        (locks) => locks
            .filter((lock) => !(within(clusterPath, lock.scope) && onCluster(lock).length > 0))
            .flatMap(onNodes), (0,preflight_inspection/* skipped */.hT)(`locks in the node resource group ${nodeGroup}`, ACTION)));
    }
    return (await Promise.all(checks)).flat();
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/preflight/ports.js




const PORTS_PER_ADDRESS = 64_000;
/** With a fixed number of outbound ports for each node, the load balancer's addresses cap the nodes. */
function checkOutboundPorts(inspection) {
    const { input } = inspection;
    const type = (0,agreement/* networkText */.gw)(input, 'outboundType') ?? 'loadBalancer';
    const setting = (key) => (0,agreement/* networkSetting */.XO)(input, `loadBalancerProfile.${key}`);
    const ports = Number(setting('allocatedOutboundPorts'));
    const listed = setting('outboundIPs.publicIPs');
    // The size of a prefix is in another resource, so a cluster with one is left to AKS.
    const addresses = setting('outboundIPPrefixes.publicIPPrefixes')
        ? NaN
        : Array.isArray(listed)
            ? listed.length
            : Number(setting('managedOutboundIPs.count') ?? 1);
    const most = Math.floor((PORTS_PER_ADDRESS * addresses) / ports);
    const demand = inspection.need(() => 1)?.atMost;
    if (!(0,value/* sameText */.QV)(type, 'loadBalancer') || !(most > 0) || !demand?.extra)
        return [];
    const nodes = demand.now + demand.extra;
    // AKS has been seen to keep room for a surge node in every pool too.
    const pools = new Set([...input.live.pools, ...demand.pools].map(({ name }) => name)).size;
    if (nodes + pools <= most)
        return [];
    const surge = nodes > most ? '' : ', and AKS may keep room for a surge node in each pool';
    return [
        (nodes > most ? findings_finding/* error */.z3 : findings_finding/* warning */.$e)('outbound-ports-exceeded', `With ${(0,preflight_inspection/* namesOf */.eZ)(demand.pools)} the cluster reaches ${nodes} nodes${surge}, but at ${ports} outbound ports a node its load balancer serves ${most}. Autoscaled pools count at maxCount. Add an outbound address, lower allocatedOutboundPorts, or use fewer nodes.`, inspection.placeOf(demand.pools[0])),
    ];
}

// EXTERNAL MODULE: ./build/js/shared/providers/aks/preflight/quota.js
var quota = __webpack_require__(6633);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/preflight/sizes.js
var preflight_sizes = __webpack_require__(42291);
// EXTERNAL MODULE: ./build/js/shared/model/words.js
var words = __webpack_require__(28285);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/preflight/together.js



const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
/** Judges each quota and subnet that several clusters draw on. */
function checkClaims(claims, atOnce) {
    return (0,maps/* groupBy */.$)(claims, ({ key }) => key).flatMap((shared) => {
        const [{ code, what, used, limit }] = shared;
        const free = Math.max(0, limit - used);
        // A cluster that does not fit alone has a finding of its own.
        if (shared.some(({ demand }) => demand.extra > free))
            return [];
        let held = 0;
        const drawing = [];
        for (const wave of (0,maps/* groupBy */.$)(shared, ({ turn }) => turn)) {
            // Any of a wave's clusters may have finished, and any `atOnce` of them may be at their peak.
            const kept = wave.map(({ demand }) => Math.max(0, demand.lasting));
            const passing = wave.map(({ demand }) => demand.extra - Math.max(0, demand.lasting));
            const peak = held + sum(kept) + sum(passing.sort((a, b) => b - a).slice(0, atOnce));
            drawing.push(...wave.filter(({ demand }) => demand.extra > 0));
            if (peak > free) {
                const names = (0,words/* listed */.KE)(drawing.map(({ cluster }) => cluster));
                const apart = sum(passing) > 0 ? ', lower max-surge, put them in different waves' : '';
                const message = `Together, clusters ${names} need ${peak} more ${what} at their peak, but ${used} of ${limit} are in use. Make room for ${peak - free} more${apart}, or use fewer nodes.`;
                return (drawing.every(({ certain }) => certain) ? findings_finding/* error */.z3 : findings_finding/* warning */.$e)(code, message);
            }
            held += sum(wave.map(({ demand }) => demand.lasting));
        }
        return [];
    });
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/preflight/index.js








/** Whether Azure has room for the plan at its peak, and no lock against it. */
async function preflight(input, address, arm) {
    const inspection = new preflight_inspection/* Inspection */.NR(input, address, arm);
    if (inspection.work.length === 0)
        return [];
    const checks = [checkCompute, checkSubnets, checkLocks].map((check) => check(inspection));
    return [
        ...checkPodRange(inspection),
        ...checkOutboundPorts(inspection),
        ...(await Promise.all(checks)).flat(),
    ];
}
/** Each cluster's own pre-flight has made the reads, and reported what concerns it alone. */
async function checkTogether(waves, atOnce, context) {
    const arm = await context.arm();
    const claims = waves.flatMap((wave, turn) => wave.map(async ({ address, input }) => {
        const inspection = new preflight_inspection/* Inspection */.NR({ ...input, writes: false }, address, arm);
        await Promise.all([checkCompute(inspection), checkSubnets(inspection)]);
        return inspection.claims.map((claim) => ({ ...claim, cluster: address.name, turn }));
    }));
    return checkClaims((await Promise.all(claims)).flat(), atOnce);
}
async function checkCompute(inspection) {
    const { arm, address, input } = inspection;
    const region = (0,live/* regionOf */.AP)(input.live);
    if (!region || (!inspection.need(() => 1) && (0,preflight_sizes/* newSizes */.tC)(inspection).length === 0))
        return [];
    const [sizes, usages] = await Promise.allSettled([
        (0,preflight_sizes.readSizes)(arm, address, input.live),
        inspection.list((0,quota/* usagesUrl */.Gj)(address, region), 'read the vCPU quota'),
    ]);
    const both = 'VM sizes and vCPU quota';
    if (sizes.status === 'rejected')
        return (0,preflight_inspection/* skipped */.hT)(both, 'Microsoft.Compute/skus/read')(sizes.reason);
    if (sizes.value.size === 0)
        return [(0,preflight_inspection/* notChecked */.lb)(both, `Azure lists no sizes for ${region}`)];
    return [
        ...(0,preflight_sizes/* checkSizes */.rU)(inspection, sizes.value, region),
        ...(usages.status === 'rejected'
            ? (0,preflight_inspection/* skipped */.hT)('vCPU quota', 'Microsoft.Compute/locations/usages/read')(usages.reason)
            : (0,quota/* checkQuota */.LB)(inspection, sizes.value, usages.value, region)),
    ];
}


/***/ }),

/***/ 81927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  NR: () => (/* binding */ Inspection),
  Ml: () => (/* binding */ READ_ATTEMPTS),
  eZ: () => (/* binding */ namesOf),
  lb: () => (/* binding */ notChecked),
  SE: () => (/* binding */ shortfall),
  hT: () => (/* binding */ skipped)
});

// EXTERNAL MODULE: ./build/js/shared/cloud/cloud-error.js
var cloud_error = __webpack_require__(89662);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/words.js
var words = __webpack_require__(28285);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/js/shared/model/timeline.js
var model_timeline = __webpack_require__(41601);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/machines.js
var machines = __webpack_require__(15931);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/preflight/demand.js



/** The cluster's own job is split by the pools that it rolls. */
function workOf({ timeline: whole, pools, live, }) {
    return (0,maps/* groupBy */.$)(whole, ({ job }) => job).flatMap((timeline) => {
        const [{ job }] = timeline;
        const touched = (0,model_timeline/* poolsTouchedBy */.pf)(timeline);
        const owners = pools.filter(({ name }) => (job ? name === job : touched.has(name)));
        const disruptions = (0,model_timeline/* disruptionsOf */.gl)(timeline);
        return owners.map((decision) => ({
            decision,
            steps: timeline.map(({ step }) => step),
            stages: (0,model_timeline/* machineStages */.fv)(timeline, job ? touched : new Set([decision.name]), live.pools, machines/* machinesOf */.q),
            disruptive: disruptions.length > 0,
            removes: disruptions.some(({ how, resumes }) => how !== 'taint' && !resumes),
        }));
    });
}
/**
 * How much of something, such as a family's vCPUs, the plan takes. What one pool gives back is
 * counted on only where we delete its machines, which has ended before any later disruption begins.
 */
function demandOf(work, live, measure) {
    const total = (stage) => stage.reduce((sum, machines) => sum + measure(machines), 0);
    const shares = work.map(({ decision, steps, stages, disruptive: alone }) => {
        const amounts = stages.map(total);
        const [first = 0] = amounts;
        const peak = Math.max(...amounts) - first;
        const frees = !!decision.temporary || steps.some(({ kind }) => kind === 'delete-nodes');
        return { decision, peak, lasting: (amounts.at(-1) ?? 0) - first, alone, frees };
    });
    let held = shares.reduce((sum, { peak, alone }) => sum + (alone ? 0 : peak), 0);
    let extra = held;
    for (const { peak, lasting, frees } of shares.filter(({ alone }) => alone)) {
        extra = Math.max(extra, held + peak);
        held += frees ? lasting : Math.max(0, lasting);
    }
    return {
        now: total(live.pools.flatMap(({ properties }) => (0,machines/* machinesOf */.q)(properties))),
        extra,
        lasting: shares.reduce((sum, { lasting }) => sum + lasting, 0),
        pools: shares
            .filter(({ peak }) => peak > 0)
            .sort((a, b) => b.peak - a.peak)
            .map(({ decision }) => decision),
    };
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/preflight/inspection.js





const READ_ATTEMPTS = 3;
/** Several plans may be tried on one reading of a cluster. They share their reads, by URL. */
const reads = new WeakMap();
/** One plan under examination, as every check sees it. */
class Inspection {
    input;
    address;
    arm;
    work;
    claims = [];
    constructor(input, address, arm) {
        this.input = input;
        this.address = address;
        this.arm = arm;
        this.work = workOf(input);
    }
    /** Every pool's machines at every stage of the plan. */
    get machines() {
        return this.work.flatMap(({ stages }) => stages.flat());
    }
    /** Undefined when the plan takes no more of it than the cluster does now. */
    need(perNode) {
        const demand = (count) => demandOf(this.work, this.input.live, (machines) => machines[count] * perNode(machines));
        const need = { planned: demand('nodes'), atMost: demand('most') };
        return need.planned.extra > 0 || need.atMost.extra > 0 ? need : undefined;
    }
    claim({ planned: demand }, on) {
        this.claims.push({ ...on, key: on.key.toLowerCase(), demand, certain: !isParked(demand) });
    }
    /** Gives up after a few attempts, so that a failing service does not hold up the run. */
    list(url, doing) {
        const known = (0,maps/* cached */.P)(reads, this.input.live, () => new Map());
        return (0,maps/* cached */.P)(known, url, () => this.arm.list(url, doing, undefined, READ_ATTEMPTS));
    }
    placeOf(decision, property) {
        const { places, place = this.input.declared.place } = decision?.declared ?? {};
        return (property && places?.[property]) || place;
    }
}
/** Deallocated machines already hold their quota and addresses, and AKS does not say how many it has. */
const isParked = ({ pools }) => pools.some(({ live }) => live?.properties.scaleDownMode === 'Deallocate');
/** How far a need exceeds what is free, for certain or only as the autoscalers add nodes. */
function shortfall({ planned, atMost }, free) {
    if (planned.extra > Math.max(free, 0)) {
        const phrase = `At its peak the plan needs ${planned.extra} more`;
        return {
            certain: !isParked(planned),
            phrase,
            missing: planned.extra - free,
            pools: planned.pools,
        };
    }
    const growth = atMost.now + atMost.extra - planned.now;
    if (atMost.extra === 0 || growth <= free)
        return undefined;
    const phrase = `With every autoscaler at maxCount the cluster would need ${growth} more`;
    return { certain: false, phrase, missing: growth - free, pools: atMost.pools };
}
/** Such as "pools a, b". */
function namesOf(pools) {
    const names = [...new Set(pools.map(({ name }) => name))];
    return `${names.length === 1 ? 'pool' : 'pools'} ${(0,words/* listed */.KE)(names, 5)}`;
}
/**
 * Turns a failed read into a note. A cancellation still ends the run.
 * @param action The Azure action that the read needs.
 */
function skipped(what, action) {
    return (cause) => {
        if (!(cause instanceof finding/* Failure */.HR) || /^(timed-out|interrupted)$/.test(cause.finding.code)) {
            throw cause;
        }
        const { status, serviceCode } = cause instanceof cloud_error/* CloudError */.K ? cause.details : {};
        const why = status === 403
            ? `the signed-in identity lacks ${action}`
            : `the read failed (${serviceCode || status || cause.finding.code})`;
        return [notChecked(what, why)];
    };
}
function notChecked(what, why) {
    return (0,finding/* note */.N4)('preflight-skipped', `Pre-flight did not check ${what}: ${why}.`);
}


/***/ }),

/***/ 6633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fs: () => (/* binding */ usageOf),
/* harmony export */   Gj: () => (/* binding */ usagesUrl),
/* harmony export */   LB: () => (/* binding */ checkQuota),
/* harmony export */   hw: () => (/* binding */ quotasOf)
/* harmony export */ });
/* harmony import */ var _azure_resource_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53420);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48117);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64773);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81927);





const usagesUrl = (address, region) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .subscriptionPathOf */ .C)(address) +
    (0,_azure_resource_id_js__WEBPACK_IMPORTED_MODULE_0__/* .armPath */ .sO) `/providers/Microsoft.Compute/locations/${region}/usages?api-version=2024-07-01`;
const usageOf = (usages, quota) => usages.find((entry) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameText */ .QV)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(entry, 'name.value'), quota));
/** The quotas on which the pool's nodes draw at this size. */
function quotasOf(pool, size) {
    // A reservation or a dedicated host took its quota when it was made.
    if (!size || pool.capacityReservationGroupID || pool.hostGroupID)
        return [];
    return pool.scaleSetPriority === 'Spot' ? ['lowPriorityCores'] : [size.family, 'cores'];
}
function checkQuota(inspection, sizes, usages, region) {
    const sizeOf = ({ size = '' }) => sizes.get(size.toLowerCase());
    const drawsOn = (machines) => quotasOf(machines.pool, sizeOf(machines));
    const findings = [...new Set(inspection.machines.flatMap(drawsOn))].flatMap((quota) => {
        const need = inspection.need((machines) => drawsOn(machines).includes(quota) ? (sizeOf(machines)?.vcpus ?? 0) : 0);
        if (!need)
            return [];
        const usage = usageOf(usages, quota);
        if (!usage)
            return (0,_inspection_js__WEBPACK_IMPORTED_MODULE_3__/* .notChecked */ .lb)(`the ${quota} quota`, `Azure lists none for ${region}`);
        const [used, limit] = [Number(usage.currentValue), Number(usage.limit)];
        const what = `vCPUs of the quota "${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(usage, 'name.localizedValue') ?? quota}" in ${region}`;
        const key = `${inspection.address.subscriptionId} ${region} ${quota}`;
        inspection.claim(need, { key, code: 'quota-exceeded', what, used, limit });
        const short = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_3__/* .shortfall */ .SE)(need, limit - used);
        if (!short)
            return [];
        return (short.certain ? _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3 : _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)('quota-exceeded', `${short.phrase} ${what}, for ${(0,_inspection_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(short.pools)}, but ${used} of ${limit} are in use. Raise the quota to at least ${limit + short.missing}, or use fewer or other nodes.`, inspection.placeOf(short.pools[0]));
    });
    const unsized = inspection.need(({ size }) => (size ? 0 : 1));
    if (!unsized?.planned.extra)
        return findings;
    const what = `the quota for ${(0,_inspection_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(unsized.planned.pools)}`;
    return [...findings, (0,_inspection_js__WEBPACK_IMPORTED_MODULE_3__/* .notChecked */ .lb)(what, 'with no vmSize, AKS picks the size')];
}


/***/ }),

/***/ 42291:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z_: () => (/* binding */ unavailability),
/* harmony export */   rU: () => (/* binding */ checkSizes),
/* harmony export */   readSizes: () => (/* binding */ readSizes),
/* harmony export */   tC: () => (/* binding */ newSizes)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48117);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48179);
/* harmony import */ var _live_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17819);
/* harmony import */ var _machines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15931);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64773);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81927);







/** The list takes megabytes and does not change during a run. */
const lists = new WeakMap();
/** The sizes of the cluster's region. */
async function readSizes(arm, address, live) {
    const filter = encodeURIComponent(`location eq '${(0,_live_js__WEBPACK_IMPORTED_MODULE_1__/* .regionOf */ .AP)(live)}'`);
    const url = `${(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .subscriptionPathOf */ .C)(address)}/providers/Microsoft.Compute/skus?api-version=2021-07-01&$filter=${filter}`;
    const known = (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .P)(lists, arm, () => new Map());
    return (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .P)(known, url, () => arm.list(url, 'list VM sizes', undefined, _inspection_js__WEBPACK_IMPORTED_MODULE_4__/* .READ_ATTEMPTS */ .Ml).then(toSizes));
}
const zonesAt = (value, path) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .listAt */ .gT)(value, path).map(String);
function toSizes(skus) {
    const sizes = new Map();
    for (const sku of skus.filter(({ resourceType }) => resourceType === 'virtualMachines')) {
        const restrictions = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .listAt */ .gT)(sku, 'restrictions').filter((item) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(item));
        const closed = restrictions.flatMap((item) => zonesAt(item, 'restrictionInfo.zones'));
        const regional = restrictions.find(({ type }) => type === 'Location');
        const capabilities = Object.fromEntries((0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .listAt */ .gT)(sku, 'capabilities').map((item) => [
            (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .textAt */ .$6)(item, 'name') ?? '',
            (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .textAt */ .$6)(item, 'value'),
        ]));
        const name = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .textAt */ .$6)(sku, 'name') ?? '';
        sizes.set(name.toLowerCase(), {
            name,
            family: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .textAt */ .$6)(sku, 'family') ?? '',
            vcpus: Number(capabilities.vCPUs ?? 0),
            memoryGb: Number(capabilities.MemoryGB ?? 0),
            capabilities,
            zones: zonesAt((0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .listAt */ .gT)(sku, 'locationInfo')[0], 'zones')
                .filter((zone) => !closed.includes(zone))
                .sort(),
            restricted: regional && ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .textAt */ .$6)(regional, 'reasonCode') ?? 'restricted'),
        });
    }
    return sizes;
}
/** The sizes that pools are to get and do not have yet. A size already in use needs no check. */
function newSizes({ work, input }) {
    return work.flatMap(({ decision }) => {
        const wanted = decision.steps.flatMap((step) => {
            if (step.kind !== 'create' && step.kind !== 'update')
                return [];
            const live = input.live.pools.find(({ name }) => name === step.pool);
            const present = step.kind === 'update' && live ? (0,_machines_js__WEBPACK_IMPORTED_MODULE_2__/* .machinesOf */ .q)(live.properties) : [];
            return (0,_machines_js__WEBPACK_IMPORTED_MODULE_2__/* .machinesOf */ .q)(step.properties).flatMap(({ size, pool }) => size && !present.some((machines) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .sameText */ .QV)(machines.size, size))
                ? [[size, { decision, name: size, pool }]]
                : []);
        });
        return [...new Map(wanted).values()];
    });
}
function checkSizes(inspection, sizes, region) {
    return newSizes(inspection).flatMap(({ decision, name, pool }) => {
        const [property, problem] = unavailability(name, pool, sizes, region) ?? [];
        if (!problem)
            return [];
        const message = `Pool ${decision.name} asks for ${name}, which ${problem}`;
        return (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('size-unavailable', message, inspection.placeOf(decision, property));
    });
}
/** Why the subscription cannot have the size in the pool's zones, with the remedy. */
function unavailability(name, pool, sizes, region) {
    const size = sizes.get(name.toLowerCase());
    if (!size) {
        const remedy = `Check the spelling, or pick a size from az vm list-skus --location ${region}.`;
        return ['vmSize', `is not offered in ${region}. ${remedy}`];
    }
    if (size.restricted) {
        const remedy = 'Pick another size, or ask Azure support for access.';
        return ['vmSize', `this subscription cannot have in ${region} (${size.restricted}). ${remedy}`];
    }
    const closed = zonesAt(pool, 'availabilityZones').filter((zone) => /^\d+$/.test(zone) && !size.zones.includes(zone));
    if (closed.length === 0)
        return undefined;
    const remedy = size.zones.length > 0
        ? `Limit availabilityZones to ${size.zones.join(', ')}`
        : 'Leave out availabilityZones';
    return [
        'availabilityZones',
        `this subscription cannot have in zone ${closed.join(' or ')} of ${region}. ${remedy}, or pick another size.`,
    ];
}


/***/ })

};
;