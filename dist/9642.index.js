"use strict";
exports.id = 9642;
exports.ids = [9642,2291];
exports.modules = {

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


/***/ }),

/***/ 89642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openWorkloads: () => (/* binding */ openWorkloads)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/words.js
var words = __webpack_require__(28285);
;// CONCATENATED MODULE: ./build/js/shared/system/promises.js
/** Like `Promise.all`, but a failure is thrown only once every call has ended. */
async function allEnded(calls) {
    await Promise.allSettled(calls);
    await Promise.all(calls);
}

// EXTERNAL MODULE: ./build/js/shared/kubernetes/api/client.js
var api_client = __webpack_require__(43977);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/objects.js
// The parts of Kubernetes objects that rehearsing and draining read.
const HOSTNAME = 'kubernetes.io/hostname';
/** The annotation on the nodes that we cordoned. */
const CORDON_MARK = 'aks-pools/cordoned';
function isReady({ status }) {
    return !!status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True');
}
/** A pod that is shutting down can still be Ready, but no longer counts. */
function isServing(pod) {
    return isReady(pod) && !pod.metadata.deletionTimestamp;
}
/** The scheduler's words. Empty for a pod that has a node. */
const whyUnscheduled = ({ spec, status }) => (!spec.nodeName && status?.conditions?.find(({ type }) => type === 'PodScheduled')?.message) ||
    '';
/** The scheduler gives these reasons for a node that is full. */
const lacksRoom = (pod) => /Insufficient|Too many pods|free ports|max volume count/.test(whyUnscheduled(pod));
function takesPods(node) {
    return isReady(node) && !node.spec.unschedulable;
}
const ownerOf = ({ metadata }) => metadata.ownerReferences?.find((it) => it.controller);
function controllerOf(pod) {
    return ownerOf(pod)?.kind;
}
/**
 * Such as `Deployment shop/web`, or `Pod shop/debug` without a controller. A Deployment's
 * ReplicaSets are named after it and their hash, so it is known without the right to read either.
 */
function workloadOf(pod) {
    const { namespace, labels = {} } = pod.metadata;
    const { kind, name } = ownerOf(pod) ?? { kind: 'Pod', name: pod.metadata.name };
    const hash = `-${labels['pod-template-hash']}`;
    return kind === 'ReplicaSet' && name.endsWith(hash)
        ? `Deployment ${namespace}/${name.slice(0, -hash.length)}`
        : `${kind} ${namespace}/${name}`;
}
const priorityOf = ({ spec }) => spec.priority ?? 0;
const isDaemon = (pod) => controllerOf(pod) === 'DaemonSet';
/** DaemonSet and mirror pods belong to their node: evicted, they would only come back. */
function mustLeave(pod) {
    const mirror = pod.metadata.annotations?.['kubernetes.io/config.mirror'] !== undefined;
    return !mirror && controllerOf(pod) !== 'DaemonSet';
}
/** The kinds whose pods are runs. Any other controller keeps a service, whatever the restart policy. */
const RUNS = /(Job|Run|Runner|Workflow|SparkApplication|Pod)$/;
/** It runs to completion, as the pods of a Job do. */
function runsToCompletion(pod) {
    return (pod.spec.restartPolicy ?? 'Always') !== 'Always' && RUNS.test(controllerOf(pod) ?? 'Pod');
}
/** A pod that its controller replaces, and that should then be Ready again. */
function isLongRunning(pod) {
    return !!controllerOf(pod) && mustLeave(pod) && !runsToCompletion(pod);
}
/** Marked as not safe to evict, for the cluster autoscaler or for node auto-provisioning. */
function isMarkedUnsafe({ metadata: { annotations = {} } }) {
    return (annotations['cluster-autoscaler.kubernetes.io/safe-to-evict'] === 'false' ||
        annotations['karpenter.sh/do-not-disrupt'] === 'true');
}
/** The label of our temporary budgets that allow no eviction. */
const HOLD = 'aks-pools/hold';
const isHold = ({ metadata }) => !!metadata.labels?.[HOLD];
function isExhausted(budget) {
    return budget.status?.disruptionsAllowed === 0;
}
function nameOf({ metadata }) {
    return `${metadata.namespace}/${metadata.name}`;
}

// EXTERNAL MODULE: ./build/js/shared/kubernetes/api/queries.js
var queries = __webpack_require__(79912);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/cordon.js







/** On a node that is closed while pods are put back: the pool that they go back to. */
const CLOSED_FOR = 'aks-pools/cordoned-for';
const CALLS_AT_ONCE = 32;
const isOurs = ({ metadata }) => !!metadata.annotations?.[CORDON_MARK];
/** A node that has gone needs no change. */
async function patchNode(client, name, patch) {
    await client.send('PATCH', `/api/v1/nodes/${name}`, patch).catch((cause) => {
        if (!(cause instanceof api_client/* KubeError */.a && cause.status === 404))
            throw cause;
    });
}
/** Our own cordons. Its calls go on after the run's signal has aborted, but only briefly. */
class Cordons {
    context;
    client;
    limit = (0,p_limit["default"])(CALLS_AT_ONCE);
    /** By node, the pool that each cordon is for. It names what is left when no list can be had. */
    held = new Map();
    constructor(context) {
        this.context = context;
        this.client = context.lastingClient;
    }
    /**
     * Cordons those of the nodes that are not cordoned yet, for the sake of that pool.
     * @param elsewhere They are closed so that pods go back to the pool.
     */
    async place(pool, nodes, elsewhere = false) {
        const open = nodes.filter(({ spec }) => !spec.unschedulable);
        const calls = open.map((node) => this.limit(() => {
            this.context.runtime.signal.throwIfAborted();
            this.held.set(node.metadata.name, pool);
            const other = elsewhere ? pool : null;
            return patchNode(this.client, node.metadata.name, {
                metadata: { annotations: { [CORDON_MARK]: 'true', [CLOSED_FOR]: other } },
                spec: { unschedulable: true },
            });
        }));
        // No cordon may still be on its way when a failure leads to the uncordon.
        await allEnded(calls);
        if (open.length > 0)
            this.context.log(pool, `cordoned ${(0,words/* counted */.hS)(open.length, 'node')}`);
    }
    /**
     * Lifts the cordons that were placed elsewhere for the pool's sake, and ours in the pool.
     * @param which With `elsewhere` the pool's own all stay, and with names the ones on those nodes.
     */
    async lift(pool, which = new Set()) {
        let left = [...this.held].filter(([, owner]) => owner === pool).map(([name]) => name);
        let lifted = 0;
        const concerns = (node) => node.metadata.annotations?.[CLOSED_FOR] === pool ||
            (which !== 'elsewhere' &&
                this.context.poolOf(node) === pool &&
                !which.has(node.metadata.name));
        try {
            const nodes = (await (0,queries/* listNodes */.iR)(this.client)).filter(isOurs).filter(concerns);
            left = nodes.map(({ metadata }) => metadata.name);
            const calls = left.map((name) => this.limit(async () => {
                await patchNode(this.client, name, {
                    metadata: { annotations: { [CORDON_MARK]: null, [CLOSED_FOR]: null } },
                    spec: { unschedulable: null },
                });
                left = left.filter((other) => other !== name);
                this.held.delete(name);
                lifted++;
            }));
            await allEnded(calls);
        }
        catch (cause) {
            if (!(cause instanceof finding/* Failure */.HR))
                throw cause;
            const why = cause instanceof api_client/* KubeError */.a ? `${cause.said}.` : cause.message;
            const remedy = left.length > 0
                ? `${(0,words/* counted */.hS)(left.length, 'node')} may still be cordoned. Run again, or run: kubectl uncordon ${left.join(' ')}`
                : `Look for cordoned nodes with: kubectl get nodes --selector ${this.context.poolLabel}=${pool}`;
            throw new finding/* Failure */.HR('kubectl-failed', `Pool ${pool} could not be uncordoned: ${why} ${remedy}`);
        }
        finally {
            if (lifted > 0)
                this.context.log(pool, `uncordoned ${(0,words/* counted */.hS)(lifted, 'node')}`);
        }
    }
}

// EXTERNAL MODULE: ./build/js/shared/system/time.js
var time = __webpack_require__(58385);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/wording.js



function describeBudget(budget) {
    const { currentHealthy = 0, desiredHealthy = 0 } = budget.status ?? {};
    return `${nameOf(budget)} (${currentHealthy} healthy, ${desiredHealthy} required)`;
}
/** Names gathered under the reason that they share. */
class Reasons {
    names = new Map();
    add(reason, name) {
        (0,maps/* cached */.P)(this.names, reason, () => new Set()).add(name);
    }
    /** One sentence for each reason. */
    sentences(most) {
        return [...this.names]
            .map(([reason, names]) => `${(0,words/* listed */.KE)([...names], most)}: ${reason}.`)
            .join(' ');
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/backlog.js
// Pods that waited for room before the run start on its new nodes while the old ones still serve.
// Their workloads cannot keep that gain once the old nodes go, so no wait insists on it.


class Backlog {
    found;
    /** The counts from before an unfinished roll, whose extra nodes may have started such pods. */
    beforeRoll = new Map();
    /** Only the run's first look counts, as a pod that waits later may be one that we evicted. */
    note(pods) {
        if (this.found)
            return pods;
        const crowded = new Set(pods.filter(lacksRoom).map(workloadOf));
        const members = crowded.size > 0 ? pods.filter((it) => crowded.has(workloadOf(it))) : [];
        this.found = new Map((0,maps/* groupBy */.$)(members, workloadOf).map((some) => [
            workloadOf(some[0]),
            { ready: some.filter(isServing).length, waiting: some.filter(lacksRoom).length },
        ]));
        return pods;
    }
    /** How many of so many Ready pods the workload has only gained by extra nodes. */
    gainOf(workload, count) {
        const { ready = count, waiting = 0 } = this.found?.get(workload) ?? {};
        const before = this.beforeRoll.get(workload) ?? count;
        return Math.max(0, Math.min(waiting, count - ready), count - before);
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/readiness.js




/** How long a change must last to be believed: a pod's being Ready, or a workload's having shrunk. */
const STEADY_MS = 10_000;
/** A pod with no readiness probe is Ready before it can crash, so the last one that it relieves stays this much longer. */
const PROOF_MS = 30_000;
/** Of a workload's Ready pods, as in a Deployment's own rolling update. */
const SHARE_DOWN = 0.25;
/** Pods often crash once or twice while what they depend on starts. */
const CRASHES = 3;
const FLAP_MS = 60_000;
/** The kubelet tries a failed pull again after ten seconds. */
const STUCK_MS = 20_000;
const readiness_CALLS_AT_ONCE = 16;
/** How many of a workload's pods may be down together. Any but a ReplicaSet's may need a quorum. */
function spareOf(pod, wanted) {
    return controllerOf(pod) === 'ReplicaSet' ? Math.max(1, Math.floor(wanted * SHARE_DOWN)) : 1;
}
/**
 * Follows workloads by listing pods, as the role need not allow more. A workload that has fewer pods
 * than before was scaled down or deleted, unless we evicted the missing pods or it still asks for them.
 */
class ReadinessTracker {
    list;
    replicasOf;
    clock;
    backlog;
    /** Those that had not ended at the last look. */
    pods = [];
    tallies = new Map();
    evicted = new Set();
    /** Pods whose loss is accepted. They count for nothing, and no successor is waited for. */
    writtenOff = new Set();
    followed = new Set();
    beginnings = new Map();
    failures = new Set();
    sightings;
    /** An older list must never follow a newer one. */
    inTurn = (0,p_limit["default"])(1);
    constructor(list, replicasOf, clock, backlog = new Backlog()) {
        this.list = list;
        this.replicasOf = replicasOf;
        this.clock = clock;
        this.backlog = backlog;
    }
    /** A role without `watch` sees anew only the expected workloads, and those of these pods. */
    look(also) {
        const concern = (pod) => this.followed.has(workloadOf(pod)) || (also !== 'all' && !!also?.(pod));
        return this.inTurn(async () => {
            this.observe(await this.list(also === 'all' || !this.sightings ? undefined : concern));
            const shrunk = [...this.followed].filter((it) => this.isUnexplained(this.tally(it)));
            await (0,p_limit["default"])(readiness_CALLS_AT_ONCE).map(shrunk, async (workload) => {
                const tally = this.tally(workload);
                const replicas = await this.replicasOf(workload);
                tally.asked = { replicas, at: this.clock.now() };
            });
        });
    }
    /** It has shrunk, perhaps as a quota or a webhook keeps the pods that AKS evicted from being created again. */
    isUnexplained(tally) {
        const { size, count, asked } = tally;
        if (size >= count)
            return false;
        return !asked || (this.uncreated(tally) > 0 && this.clock.now() - asked.at >= STEADY_MS);
    }
    uncreated({ asked, pods, missingReplacements }) {
        return Math.max(0, (asked?.replicas ?? 0) - pods.length - missingReplacements);
    }
    observe(all) {
        const now = this.clock.now();
        const pods = all.filter(({ status }) => status?.phase !== 'Failed');
        const earlier = this.sightings;
        const before = new Map([...this.tallies.values()].map((tally) => [tally, this.kept(tally)]));
        const blinked = new Set();
        this.pods = pods;
        this.sightings = new Map();
        for (const tally of this.tallies.values())
            tally.pods = [];
        for (const pod of pods.filter(isLongRunning)) {
            const tally = this.tally(workloadOf(pod));
            tally.pods.push(pod);
            const last = earlier?.get(pod.metadata.uid);
            if (!last && tally.missingReplacements > 0)
                tally.missingReplacements--;
            if (last?.pod === pod) {
                this.sightings.set(pod.metadata.uid, last);
                continue;
            }
            const restarts = restartsOf(pod);
            const ready = pod.status?.conditions?.find(({ type }) => type === 'Ready');
            const mark = JSON.stringify([restarts, ready]);
            const fell = last?.readySince !== undefined && last.mark !== mark;
            if (fell)
                blinked.add(pod);
            const proven = !earlier && restarts === 0;
            const since = proven ? -Infinity : fell ? now : (last?.readySince ?? now);
            this.sightings.set(pod.metadata.uid, {
                pod,
                mark,
                readySince: isServing(pod) ? since : undefined,
                fresh: last?.fresh ?? !!earlier,
                faltered: fell || !!last?.faltered,
            });
        }
        // A workload whose new pods fail as fast as they come has none to show, yet has not shrunk.
        const failed = all.filter((pod) => pod.status?.phase === 'Failed' && isLongRunning(pod));
        for (const pod of earlier ? failed : []) {
            if (this.failures.has(pod.metadata.uid) || pod.metadata.deletionTimestamp)
                continue;
            Object.assign(this.tally(workloadOf(pod)), { failure: pod, sizeSince: now });
        }
        this.failures = new Set(failed.map(({ metadata }) => metadata.uid));
        for (const [workload, tally] of this.tallies) {
            const kept = this.kept(tally).length;
            // Someone else removed all the rest, so the workload was deleted and owes nothing.
            if (kept === 0 && before.get(tally)?.length)
                tally.missingReplacements = 0;
            const size = kept + tally.missingReplacements;
            if (size !== tally.size)
                Object.assign(tally, { size, sizeSince: now, asked: undefined });
            const unbroken = this.ready(workload).filter((pod) => !blinked.has(pod));
            tally.wholeSince =
                unbroken.length >= this.wanted(workload) ? (tally.wholeSince ?? now) : undefined;
        }
    }
    tally(workload) {
        let tally = this.tallies.get(workload);
        if (!tally) {
            tally = { pods: [], count: 0, missingReplacements: 0, size: 0, sizeSince: this.clock.now() };
            this.tallies.set(workload, tally);
        }
        return tally;
    }
    kept({ pods }) {
        return pods.filter(({ metadata: { uid } }) => !this.evicted.has(uid) && !this.writtenOff.has(uid));
    }
    /** Raises the Ready count that the workload must get back to, by default to what it has now. */
    expect(workload, count = this.ready(workload).filter((it) => !this.flaps(it)).length) {
        const tally = this.tally(workload);
        this.followed.add(workload);
        tally.count = Math.max(tally.count, count);
    }
    /** As `expect`, for a count that holds even where pods waited for room before this run. */
    insist(workload, count) {
        this.expect(workload, count);
        const tally = this.tally(workload);
        tally.firm = Math.max(tally.firm ?? 0, count);
    }
    /** As `insist`, for a count from before a roll. What the roll's extra nodes have added since is not owed. */
    recall(workload, count) {
        this.insist(workload, count);
        this.backlog.beforeRoll.set(workload, count);
    }
    /** A pod that keeps crashing is Ready for a moment after each restart, and was failing anyway. */
    flaps(pod) {
        const since = pod.status?.conditions?.find(({ type }) => type === 'Ready')?.lastTransitionTime;
        return restartsOf(pod) >= CRASHES && this.clock.now() - Date.parse(since ?? '') < FLAP_MS;
    }
    podsOf(workload) {
        return this.tally(workload).pods;
    }
    lastFailure(workload) {
        return this.tally(workload).failure;
    }
    ready(workload) {
        return this.kept(this.tally(workload)).filter(isServing);
    }
    /** How many pods its controller keeps, Ready or not. */
    members(workload) {
        const tally = this.tally(workload);
        const staying = this.kept(tally).filter(({ metadata }) => !metadata.deletionTimestamp);
        return staying.length + tally.missingReplacements;
    }
    wanted(workload) {
        const tally = this.tally(workload);
        const { count, sizeSince, pods } = tally;
        const size = tally.size + this.uncreated(tally);
        const gain = this.gainOf(workload);
        const kept = count - (gain && Math.min(gain, pods.filter(lacksRoom).length));
        const isSettled = this.clock.now() - sizeSince >= STEADY_MS && !!tally.asked;
        return isSettled ? Math.min(kept, size) : kept;
    }
    /** The Ready count that a later run must get back to. */
    owed(workload) {
        return Math.min(this.wanted(workload), this.tally(workload).count - this.gainOf(workload));
    }
    gainOf(workload) {
        const { count, firm = 0 } = this.tally(workload);
        return Math.min(this.backlog.gainOf(workload, count), count - firm);
    }
    isShort(workload) {
        return this.ready(workload).length < this.wanted(workload);
    }
    /** Whether it has had its count for that long, at every look and between them. */
    hasHeld(workload, ms) {
        const { count, wholeSince = Infinity } = this.tally(workload);
        return count === 0 || (!this.isShort(workload) && this.clock.now() - wholeSince >= ms);
    }
    /** Starts the time of `hasHeld` afresh. */
    restartSoak(workload) {
        this.tally(workload).wholeSince = undefined;
    }
    /** Whether each evicted pod has a successor, and each of those a node. */
    isPlaced(workload) {
        const { missingReplacements, pods } = this.tally(workload);
        return missingReplacements === 0 && pods.every(({ spec }) => spec.nodeName);
    }
    /** A new pod that was Ready, and then was not. */
    hasFaltered({ metadata }) {
        const sighting = this.sightings?.get(metadata.uid);
        return !!sighting?.fresh && sighting.faltered;
    }
    /** For how long a condition has held each time that it was asked about. */
    lasted(key, holds) {
        if (!holds)
            this.beginnings.delete(key);
        const now = this.clock.now();
        return holds ? now - (0,maps/* cached */.P)(this.beginnings, key, () => now) : 0;
    }
    /** It keeps crashing, or cannot get its image or configuration, so waiting will not help. */
    isFailing(pod) {
        if (isReady(pod) || pod.metadata.deletionTimestamp)
            return false;
        if (waitsFor(pod, /CrashLoop/))
            return restartsOf(pod) >= CRASHES;
        return this.lasted(pod.metadata.uid, isStuck(pod)) >= STUCK_MS;
    }
    /** Whether so many of the pods that count are failing that the workload cannot get its count back. */
    isDoomed(workload, counts) {
        const { pods, failure } = this.tally(workload);
        const failing = pods.filter((pod) => counts(pod) && this.isFailing(pod)).length;
        if (failing > 0)
            return this.members(workload) - failing < this.wanted(workload);
        // A pod that is never restarted fails for good at its first crash.
        const crashed = failure && containersOf(failure).some((it) => it.state?.terminated?.exitCode);
        return !!crashed && this.isShort(workload) && pods.every(isServing);
    }
    isSteady({ metadata: { uid } }, ms = STEADY_MS) {
        return this.clock.now() - (this.sightings?.get(uid)?.readySince ?? Infinity) >= ms;
    }
    /**
     * Whether its workload can do without the pod now. A single replica has to go down.
     * @param steadyMs How long some other pod must have been Ready.
     */
    canSpare(pod, steadyMs = STEADY_MS) {
        if (!isLongRunning(pod) || !isServing(pod) || this.writtenOff.has(pod.metadata.uid))
            return true;
        const workload = workloadOf(pod);
        this.expect(workload);
        const [ready, wanted] = [this.ready(workload), this.wanted(workload)];
        if (wanted - ready.length >= spareOf(pod, wanted))
            return false;
        const isOther = ({ metadata }) => metadata.uid !== pod.metadata.uid;
        return wanted <= 1 || ready.some((it) => isOther(it) && this.isSteady(it, steadyMs));
    }
    /**
     * Counts the pod as gone before its eviction is sent, so that a drain of another pool cannot take
     * its sibling meanwhile. The function given back undoes that.
     */
    markEvicted(pod) {
        const { uid } = pod.metadata;
        if (!isLongRunning(pod) || this.evicted.has(uid) || this.writtenOff.has(uid))
            return () => undefined;
        const tally = this.tally(workloadOf(pod));
        this.evicted.add(uid);
        tally.missingReplacements++;
        tally.failure = undefined;
        return () => {
            this.evicted.delete(uid);
            tally.missingReplacements = Math.max(0, tally.missingReplacements - 1);
        };
    }
}
const containersOf = ({ status }) => [
    ...(status?.initContainerStatuses ?? []),
    ...(status?.containerStatuses ?? []),
];
const waitsFor = (pod, reason) => containersOf(pod).some(({ state }) => reason.test(state?.waiting?.reason ?? ''));
/** An image that cannot be pulled, or a container that keeps failing. */
const isStuck = (pod) => waitsFor(pod, /BackOff|Err|Invalid/);
function restartsOf(pod) {
    return containersOf(pod).reduce((sum, it) => sum + (it.restartCount ?? 0), 0);
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/not-ready.js
// Why workloads are not Ready, from their pods' own status: the documented role cannot read events.




const MOST_WORKLOADS = 10;
/** Such as `Deployment shop/web (2 of 3 Ready)`. */
function describeCounts(tracker, workloads) {
    const describe = (workload) => `${workload} (${tracker.ready(workload).length} of ${tracker.wanted(workload)} Ready)`;
    return (0,words/* listed */.KE)(workloads.map(describe), MOST_WORKLOADS);
}
/** Sentences that name the workloads and their pods, with the scheduler's or kubelet's reason. */
function explainNotReady(tracker, workloads) {
    const reasons = new Reasons();
    for (const workload of workloads.slice(0, MOST_WORKLOADS)) {
        const ailing = tracker
            .podsOf(workload)
            .filter((pod) => !isServing(pod) || tracker.hasFaltered(pod));
        const failure = tracker.lastFailure(workload);
        if (failure)
            ailing.push(failure);
        const causes = ailing.filter(({ metadata }) => !metadata.deletionTimestamp);
        for (const pod of causes.length > 0 ? causes : ailing)
            reasons.add(troubleOf(pod), nameOf(pod));
        if (ailing.length > 0)
            continue;
        const why = tracker.isShort(workload)
            ? 'its controller created no new pod; look at its events'
            : 'its pods did not stay Ready';
        reasons.add(why, workload);
    }
    return `${describeCounts(tracker, workloads)}. ${reasons.sentences()}`;
}
function explainPods(pods) {
    const reasons = new Reasons();
    for (const pod of pods)
        reasons.add(troubleOf(pod), nameOf(pod));
    return reasons.sentences();
}
function troubleOf(pod) {
    const { metadata, spec, status = {} } = pod;
    const quote = (said) => [
        said?.reason,
        said?.message
            ?.replace(/\s+/g, ' ')
            .slice(0, 400)
            .replace(/[. ]+$/, ''),
    ]
        .filter(Boolean)
        .join(': ');
    const condition = (wanted) => status.conditions?.find(({ type }) => type === wanted);
    if (metadata.deletionTimestamp)
        return 'still shutting down';
    if (status.phase === 'Failed')
        return quote(status) || 'failed';
    if (!spec.nodeName)
        return quote(condition('PodScheduled')) || 'not scheduled';
    const containers = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
    const { state, lastState } = containers.find(({ ready, state }) => !ready && state?.terminated?.exitCode !== 0) ??
        containers.find(({ restartCount }) => restartCount) ??
        {};
    const ended = state?.terminated ?? lastState?.terminated;
    const exit = ended ? ` (last exit: ${ended.reason ?? 'Error'}, code ${ended.exitCode})` : '';
    if (isServing(pod))
        return `did not stay Ready, ${restartsOf(pod)} restarts${exit}`;
    return (quote(state?.waiting) || quote(condition('Ready')) || 'not Ready') + exit;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/temporary-budgets.js
// The disruption budgets that a run makes for a roll, as objects of the API server.




/** The label of all of them. Its value is the pool that is rolled, or `cluster`. */
const ROLL = 'aks-pools/roll';
/** More pods than any workload has. */
const ALL_PODS = 100_000;
const MOST_OWNERS = 20;
const collectionOf = ({ metadata }) => `/apis/policy/v1/namespaces/${metadata.namespace}/poddisruptionbudgets`;
const pathOf = (budget) => `${collectionOf(budget)}/${budget.metadata.name}`;
/** @param suffix Tells the budgets of one workload apart. */
function metadataFor(pod, roll, suffix = '') {
    const name = `aks-pools-${workloadOf(pod).replace(/ .*\//, '-').toLowerCase()}`;
    return {
        name: name.slice(0, 253 - suffix.length).replace(/[.-]+$/, '') + suffix,
        namespace: pod.metadata.namespace,
        labels: { [ROLL]: roll },
    };
}
/**
 * A budget that lets none of these pods go, which all have the same labels. They own it, so that
 * Kubernetes removes one that a killed run has left once they have gone.
 */
function holdOf(pods, roll) {
    const { labels: matchLabels = {} } = pods[0].metadata;
    const hash = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(matchLabels)).digest('hex');
    const { labels, ...named } = metadataFor(pods[0], roll, `-${hash.slice(0, 8)}`);
    const ownerReferences = pods
        .slice(0, MOST_OWNERS)
        .map(({ metadata: { name, uid } }) => ({ apiVersion: 'v1', kind: 'Pod', name, uid }));
    const metadata = { ...named, labels: { ...labels, [HOLD]: 'true' }, ownerReferences };
    return { metadata, spec: { selector: { matchLabels }, minAvailable: ALL_PODS } };
}
/** Gives the server's words if it refuses for good. */
async function createBudget(client, { metadata, spec }) {
    try {
        await client.send('POST', collectionOf({ metadata }), {
            apiVersion: 'policy/v1',
            kind: 'PodDisruptionBudget',
            metadata,
            // A pod that fails must stay free to move, or the roll could not be turned round.
            spec: { ...spec, unhealthyPodEvictionPolicy: 'AlwaysAllow' },
        });
    }
    catch (cause) {
        if (!(cause instanceof api_client/* KubeError */.a) || cause.retryAfterMs !== undefined)
            throw cause;
        if (cause.status !== 409)
            return cause.said;
    }
    return undefined;
}
/** One that has gone needs no change. */
async function changeBudget(client, budget, patch) {
    await client.send(patch ? 'PATCH' : 'DELETE', pathOf(budget), patch).catch((cause) => {
        if (!(cause instanceof api_client/* KubeError */.a && cause.status === 404))
            throw cause;
    });
}
const deleteBudget = (client, budget) => changeBudget(client, budget);
/**
 * Deletes the holds that a run left on a pool whose roll has ended, as they would block our own drain.
 * False if a fault that may pass has prevented that.
 */
async function dropHolds({ client }, pool) {
    try {
        const holds = (await (0,queries/* listBudgets */.J_)(client)).filter(isHold);
        const rolls = new Set([pool, 'cluster']);
        for (const hold of holds.filter(({ metadata }) => rolls.has(metadata.labels?.[ROLL])))
            await deleteBudget(client, hold);
        return true;
    }
    catch (cause) {
        if (!(cause instanceof api_client/* KubeError */.a))
            throw cause;
        return cause.status === 403;
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/ready-counts.js
// The Ready counts from before a drain or a roll, kept on the pool's nodes. Without them, a run that
// follows a killed or failed one would take the pods that it broke for pods that were never Ready.





/** A JSON object, such as `{"Deployment shop/web":3}`. */
const READY_COUNTS = 'aks-pools/ready-counts';
const BEFORE_ROLL = 'aks-pools/before-roll';
/** The same from before a roll of the pool, or else of the whole cluster. See `RollCounts`. */
const beforeRoll = (pool) => (pool ? `${BEFORE_ROLL}.${pool}` : BEFORE_ROLL);
const ready_counts_CALLS_AT_ONCE = 16;
function countsIn({ metadata }, annotation) {
    try {
        const text = metadata.annotations?.[annotation] ?? '{}';
        const counts = JSON.parse(text);
        return Object.entries(counts).filter(([, count]) => Number.isInteger(count));
    }
    catch {
        return [];
    }
}
const countsOn = (node) => countsIn(node, READY_COUNTS);
/** Without counts, it takes the annotation off the node. */
function writeCounts(client, { metadata }, annotation, counts = []) {
    const text = counts.length > 0 ? JSON.stringify(Object.fromEntries(counts)) : null;
    return patchNode(client, metadata.name, { metadata: { annotations: { [annotation]: text } } });
}
const notNoted = (said) => `the Ready counts could not be noted for a later run: ${said}`;
/** Must come before the first eviction from each node. */
async function noteCounts(context, nodes, workloadsOn, countOf = (workload) => context.tracker.owed(workload)) {
    await (0,p_limit["default"])(ready_counts_CALLS_AT_ONCE).map(nodes, async (node) => {
        const noted = new Map(countsOn(node));
        const higher = workloadsOn(node)
            .map((workload) => [workload, countOf(workload)])
            .filter(([workload, count]) => count > (noted.get(workload) ?? 0));
        if (higher.length === 0)
            return;
        await writeCounts(context.client, node, READY_COUNTS, [...noted, ...higher]);
    });
}
/** Has the tracker expect the counts that earlier runs left on the nodes, and gives their workloads. */
function expectNoted(tracker, nodes) {
    const counts = nodes.flatMap(countsOn);
    for (const [workload, count] of counts)
        tracker.insist(workload, count);
    return [...new Set(counts.map(([workload]) => workload))];
}
/**
 * Removes the counts from each node that is back in service, once its workloads have them again.
 * Counts that stay behind do no harm while they are met, so this never fails a run.
 * @param drained A pool whose drain has waited for the counts from before its roll, which go too.
 * @param heldMs How long the workloads that this run follows must have had their counts. A pod that
 * is about to crash is Ready too, so a caller that has not waited for them asks for the soak.
 */
async function dropMetCounts(context, { drained, heldMs = 0 } = {}) {
    const annotations = drained ? [READY_COUNTS, beforeRoll(drained)] : [READY_COUNTS];
    if (context.runtime.signal.aborted)
        return;
    await dropMet(context, annotations, heldMs).catch(() => undefined);
}
async function dropMet(context, annotations, heldMs) {
    const { client, tracker } = context;
    const notes = (await (0,queries/* listNodes */.iR)(client))
        .filter((node) => !isOurs(node))
        .flatMap((node) => annotations.map((name) => ({ node, name, counts: countsIn(node, name) })))
        .filter(({ counts }) => counts.length > 0);
    if (notes.length === 0)
        return;
    await tracker.look('all');
    // The tracker follows no DaemonSet.
    const daemons = new Map((0,maps/* groupBy */.$)(tracker.pods.filter(isDaemon), workloadOf).map((it) => [workloadOf(it[0]), it]));
    // A workload that lacks pods has been scaled down only if it asks for fewer.
    const shrunk = notes
        .flatMap(({ counts }) => counts)
        .flatMap(([workload, count]) => (tracker.podsOf(workload).length < count ? workload : []));
    const asked = new Map(await (0,p_limit["default"])(ready_counts_CALLS_AT_ONCE).map(new Set(shrunk), async (it) => [it, await (0,queries/* replicasOf */.N4)(client, it)]));
    const isMet = ([workload, count]) => {
        const agents = daemons.get(workload);
        const ready = agents?.filter(isServing) ?? tracker.ready(workload);
        const { length } = agents ?? tracker.podsOf(workload);
        const hasHeld = heldMs > 0 ? tracker.hasHeld(workload, heldMs) : !tracker.isShort(workload);
        return hasHeld && ready.length >= Math.min(count, Math.max(length, asked.get(workload) ?? 0));
    };
    const met = notes.filter(({ counts }) => counts.every(isMet));
    await (0,p_limit["default"])(ready_counts_CALLS_AT_ONCE).map(met, ({ node, name }) => writeCounts(client, node, name));
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/roll-counts.js
// The Ready counts from before a roll, kept until a run has seen that they are met again. A roll goes
// on after its run was killed, and replaces its own nodes' annotations. So the counts are kept on a
// node of another pool or, where the roll takes every node, on a budget that selects no pod.




const isBudget = (holder) => 'namespace' in holder.metadata;
/** The budgets that hold such counts. */
const listHoldingBudgets = ({ client }) => (0,queries/* orNone */.u9)((0,queries/* listBudgets */.J_)(client, `${BEFORE_ROLL}=true`));
/** The pools whose counts these hold. Undefined stands for the whole cluster. */
function rollsHeldBy(holders) {
    const keys = holders.flatMap(({ metadata }) => Object.keys(metadata.annotations ?? {}));
    return new Set(keys.filter((key) => key.startsWith(BEFORE_ROLL)).map((key) => key.split('.')[1]));
}
/**
 * Has the tracker expect the Ready counts that earlier runs noted for the pool, and gives all nodes.
 * Other counts are expected too if this pool carries the workload. An earlier run may have moved it
 * here from another pool, and a pool that is made anew after a roll of the cluster cannot be rolled back.
 */
async function recallCounts(context, pool) {
    const { tracker } = context;
    const nodes = await (0,queries/* listNodes */.iR)(context.client);
    const holders = [...nodes, ...(await listHoldingBudgets(context))];
    const before = (it) => new RollCounts(context, it, holders).earlier;
    const carried = context.carriedBy(pool);
    const own = nodes.filter((node) => context.poolOf(node) === pool);
    for (const [workload] of [...before(pool), ...own.flatMap(countsOn)])
        carried.add(workload);
    for (const [workload, count] of [...before(pool), ...before()])
        if (carried.has(workload))
            tracker.recall(workload, count);
    for (const [workload, count] of nodes.flatMap(countsOn))
        if (carried.has(workload))
            tracker.insist(workload, count);
    return nodes;
}
/** Before these nodes go: copies the counts that they hold for other pools to budgets, which outlast them. */
async function rescueCounts(context, leaving) {
    for (const pool of rollsHeldBy(leaving)) {
        const { earlier } = new RollCounts(context, pool, leaving);
        await new RollCounts(context, pool, []).note([...earlier], []);
    }
}
class RollCounts {
    context;
    pool;
    /** By workload, what an earlier run noted. */
    earlier;
    annotation;
    holders;
    /** @param pool Undefined for a roll of the whole cluster. */
    constructor(context, pool, candidates) {
        this.context = context;
        this.pool = pool;
        this.annotation = beforeRoll(pool);
        this.holders = candidates.filter(({ metadata }) => metadata.annotations?.[this.annotation]);
        this.earlier = new Map(this.holders.flatMap((it) => countsIn(it, this.annotation)));
    }
    /**
     * Of two rolls that have not ended well, the first has the counts to get back to.
     * @param others The nodes that the roll leaves alone.
     */
    async note(counts, others) {
        if (counts.length === 0 || this.holders.length > 0)
            return;
        // The oldest node is the least likely to be scaled away.
        const age = ({ metadata }) => metadata.creationTimestamp ?? '';
        const [oldest] = others.toSorted((a, b) => age(a).localeCompare(age(b)));
        const holder = oldest ?? this.budgetWith(counts);
        this.holders = [holder];
        const client = this.context.lastingClient;
        const refusal = await (isBudget(holder)
            ? createBudget(client, holder)
            : writeCounts(client, holder, this.annotation, counts)).catch(wordsOf);
        if (refusal)
            this.context.log(this.pool ?? 'workloads', notNoted(refusal));
    }
    async drop() {
        const client = this.context.lastingClient;
        for (const holder of this.holders.splice(0)) {
            await (isBudget(holder)
                ? deleteBudget(client, holder)
                : writeCounts(client, holder, this.annotation)).catch(wordsOf);
        }
    }
    budgetWith(counts) {
        const labels = { [BEFORE_ROLL]: 'true' };
        const annotations = { [this.annotation]: JSON.stringify(Object.fromEntries(counts)) };
        return {
            metadata: {
                name: this.annotation.replace('/', '-'),
                namespace: 'default',
                labels,
                annotations,
            },
            spec: { selector: { matchLabels: labels }, maxUnavailable: 1 },
        };
    }
}
/** A roll needs no right to write the counts, so a refusal never fails a run. */
function wordsOf(cause) {
    if (cause instanceof api_client/* KubeError */.a)
        return cause.said;
    throw cause;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/work.js





/** A pod that an eviction would harm for good, and that is not failing anyway. */
const isAtWork = (pod) => (runsToCompletion(pod) || isMarkedUnsafe(pod)) &&
    !pod.metadata.deletionTimestamp &&
    !isStuck(pod);
/** See `Workloads.awaitWork`. Pods that start meanwhile are not waited for, or a busy pool could never roll. */
async function awaitWork(context, pool) {
    const label = pool ?? 'workloads';
    const tracker = context.newTracker();
    let working;
    const names = () => (0,words/* listed */.KE)(working?.map(nameOf) ?? []);
    const done = await context.until(label, {
        async look() {
            const nodes = pool ? await context.nodesOf(pool) : undefined;
            await tracker.look();
            const exposed = nodes && new Set(nodes.map(({ metadata }) => metadata.name));
            const known = working && new Set(working.map(({ metadata }) => metadata.uid));
            working = tracker.pods
                .filter((pod) => mustLeave(pod) && isAtWork(pod))
                .filter(({ spec: { nodeName } }) => exposed?.has(nodeName) ?? nodeName)
                .filter(({ metadata }) => known?.has(metadata.uid) ?? true);
            return working.length === 0;
        },
        progress: () => `the change waits for ${names()} to finish`,
    });
    if (done || context.policy.interrupts)
        return;
    throw new finding/* Failure */.HR('drain-blocked', `The change to ${pool ? `pool ${pool}` : 'the cluster'} was not begun, as these are still at work or marked as not safe to evict after ${(0,time/* duration */.p0)(context.timeOutMs)}: ${names()}. Run again once they have finished, or set allow: interrupted-work, which goes on after the time-out.`);
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/selectors.js
/** The key under which a candidate gives its node's name. */
const NODE_NAME = 'metadata.name';
const labelOf = (labels, key) => labels && Object.hasOwn(labels, key) ? labels[key] : undefined;
function meets(value, { operator, values = [] }) {
    if (value === undefined)
        return operator === 'NotIn' || operator === 'DoesNotExist';
    switch (operator) {
        case 'In':
            return values.includes(value);
        case 'NotIn':
            return !values.includes(value);
        case 'Gt':
            return Number(value) > Number(values[0]);
        case 'Lt':
            return Number(value) < Number(values[0]);
        default:
            return operator === 'Exists';
    }
}
function asRequirements(labels = {}) {
    return Object.entries(labels).map(([key, value]) => ({ key, operator: 'In', values: [value] }));
}
/** Doubt counts as yes. */
const mayMeet = (node, rule) => node.valuesOf(rule.key)?.some((value) => meets(value, rule)) ?? true;
function allows(selector, node) {
    return (selector?.nodeSelectorTerms.some(({ matchExpressions = [], matchFields = [] }) => {
        const rules = [...matchExpressions, ...matchFields];
        return rules.length > 0 && rules.every((rule) => mayMeet(node, rule));
    }) ?? true);
}
const nodeAffinityOf = ({ spec }) => spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
/** Whether the pod's node selector and required affinity allow the node. */
function selects(pod, node) {
    return (asRequirements(pod.spec.nodeSelector).every((rule) => mayMeet(node, rule)) &&
        allows(nodeAffinityOf(pod), node));
}
function tolerationsOf({ spec }, taint) {
    return (spec.tolerations ?? []).filter(({ key, operator, value = '', effect }) => (!key || key === taint.key) &&
        (!effect || effect === taint.effect) &&
        (operator === 'Exists' || value === (taint.value ?? '')));
}
function tolerates(pod, taint) {
    return taint.effect === 'PreferNoSchedule' || tolerationsOf(pod, taint).length > 0;
}
const toleratesAll = (pod, { taints }) => taints.every((taint) => tolerates(pod, taint));
/** Whether the labels and taints of a node that exists let the pod run there. */
function admits({ metadata, spec: { taints = [] } }, pod) {
    const valuesOf = (key) => [
        key === NODE_NAME ? metadata.name : labelOf(metadata.labels, key),
    ];
    return selects(pod, { valuesOf, taints }) && toleratesAll(pod, { valuesOf, taints });
}
/** A toleration with a time limit only puts the eviction off. */
function isEvictedBy(pod, taint) {
    return (taint.effect === 'NoExecute' &&
        tolerationsOf(pod, taint).every(({ tolerationSeconds }) => tolerationSeconds !== undefined));
}
/** A missing selector matches no pod, and an empty one matches all. */
function matcherOf(selector) {
    if (!selector)
        return () => false;
    const rules = [...asRequirements(selector.matchLabels), ...(selector.matchExpressions ?? [])];
    return ({ metadata }) => rules.every((rule) => meets(labelOf(metadata.labels, rule.key), rule));
}
function covers({ metadata, spec }, pod) {
    return metadata.namespace === pod.metadata.namespace && matcherOf(spec.selector)(pod);
}

// EXTERNAL MODULE: ./build/js/shared/kubernetes/scheduling/demands.js
var scheduling_demands = __webpack_require__(30026);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/neighbours.js
// The hard rules by which pods keep to, away from, or level with other pods.


const antiAffinityOf = ({ spec }) => spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
const hardSpreadsOf = ({ spec }) => spec.topologySpreadConstraints?.filter((it) => it.whenUnsatisfiable === 'DoNotSchedule') ?? [];
/** Gives the rules for any of these pods. Equal terms share one topology group, so each is counted once. */
function neighboursAmong(pods) {
    // Only the keys that some rule names are indexed.
    const byKey = new Map();
    const labelled = (key, value) => (0,maps/* cached */.P)(byKey, key, () => {
        const byValue = new Map();
        for (const pod of pods)
            (0,maps/* cached */.P)(byValue, labelOf(pod.metadata.labels, key), () => []).push(pod);
        return byValue;
    }).get(value) ?? [];
    const topologies = new Map();
    const topologyOf = ({ metadata: { namespace } }, term) => (0,maps/* cached */.P)(topologies, JSON.stringify([namespace, term]), () => {
        const { namespaceSelector, topologyKey, labelSelector } = term;
        const namespaces = term.namespaces?.length ? term.namespaces : [namespace];
        const [label] = Object.entries(labelSelector?.matchLabels ?? {});
        const members = (label ? labelled(...label) : pods)
            .filter(({ metadata }) => namespaceSelector || namespaces.includes(metadata.namespace))
            .filter(matcherOf(labelSelector));
        const doubtful = Object.keys(namespaceSelector ?? {}).length > 0;
        return { key: topologyKey, pods: new Set(members), doubtful };
    });
    const shunnedBy = new Map();
    for (const pod of pods) {
        for (const term of antiAffinityOf(pod))
            (0,maps/* cached */.P)(shunnedBy, topologyOf(pod, term), () => new Set()).add(pod);
    }
    const hostileTo = new Map();
    for (const [shunned, by] of shunnedBy) {
        const hostile = { ...shunned, pods: by };
        for (const pod of shunned.pods)
            (0,maps/* cached */.P)(hostileTo, pod, () => []).push(hostile);
    }
    return (pod) => {
        const wanted = (pod.spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? []).map((term) => topologyOf(pod, term));
        return {
            avoids: [
                ...antiAffinityOf(pod).map((term) => topologyOf(pod, term)),
                ...(hostileTo.get(pod) ?? []),
            ],
            // The scheduler counts only pods that meet all the affinity terms at once.
            joins: wanted.map(({ key, pods }) => ({
                key,
                pods: new Set([...pods].filter((it) => wanted.every((one) => one.pods.has(it)))),
            })),
            spreads: hardSpreadsOf(pod).map((spread) => {
                const { topologyKey, labelSelector, matchLabelKeys = [] } = spread;
                const alike = matchLabelKeys.flatMap((key) => {
                    const value = labelOf(pod.metadata.labels, key);
                    return value === undefined ? [] : { key, operator: 'In', values: [value] };
                });
                const matchExpressions = [...(labelSelector?.matchExpressions ?? []), ...alike];
                const selector = labelSelector && { ...labelSelector, matchExpressions };
                return { ...spread, topology: topologyOf(pod, { topologyKey, labelSelector: selector }) };
            }),
        };
    };
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/placement.js
// What the two ways of placing pods share: proof.ts finds what is certain, and trial.ts what is likely.





const CORDON = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
/** The nodes that are still possible, and what ruled out the last ones. */
class Choice {
    nodes;
    obstacle;
    constructor(nodes, obstacle = { kind: 'labels' }) {
        this.nodes = nodes;
        this.obstacle = obstacle;
    }
    keep(obstacle, test) {
        return this.nodes.length === 0 ? this : new Choice(this.nodes.filter(test), obstacle);
    }
}
const claimsOf = ({ metadata, spec }) => spec.volumes?.flatMap(({ persistentVolumeClaim: claim }) => claim ? `${metadata.namespace}/${claim.claimName}` : []) ?? [];
/** What the node has free beside these pods. */
function roomOn(node, pods) {
    const used = (0,scheduling_demands/* sumOf */.XN)(pods.map(scheduling_demands/* demandsOf */.wu));
    return (resource) => Math.max(0, ((0,scheduling_demands/* isPort */.sW)(resource) ? scheduling_demands/* ONE */.xr : node.allocatable(resource)) - (used.get(resource) ?? 0));
}
/** The scheduler passes over a node that lacks a label by which the pod is to be spread. */
function hasSpreadKeys(pod, node) {
    return hardSpreadsOf(pod).every(({ topologyKey }) => node.valuesOf(topologyKey)?.some((value) => value !== undefined) ?? true);
}
const isLasting = (pod, clusterPods) => !clusterPods.isFailing(pod) &&
    !runsToCompletion(pod) &&
    (pod.spec.schedulerName ?? 'default-scheduler') === 'default-scheduler';
/** What of a pod's spec and surroundings bears on its placing. It is the same in every snapshot. */
function readerOf(clusterPods) {
    const { pods, volumes } = clusterPods;
    const neighboursOf = neighboursAmong(pods);
    const read = (pod) => {
        const { nodeSelector, affinity, tolerations, topologySpreadConstraints, priority } = pod.spec;
        const attached = claimsOf(pod).flatMap((claim) => volumes.get(claim) ?? []);
        const keys = hardSpreadsOf(pod).map(({ topologyKey }) => topologyKey);
        const where = JSON.stringify([nodeSelector, nodeAffinityOf(pod), tolerations, keys, attached]);
        const rest = [affinity, topologySpreadConstraints, priority, [...(0,scheduling_demands/* demandsOf */.wu)(pod)]];
        const kind = JSON.stringify([workloadOf(pod), isLasting(pod, clusterPods), where, rest]);
        return { attached, where, kind, neighbours: neighboursOf(pod) };
    };
    const known = new Map();
    return (pod) => (0,maps/* cached */.P)(known, pod, () => read(pod));
}
const readers = new WeakMap();
function groupsOf({ nodes, moving }, clusterPods) {
    const read = (0,maps/* cached */.P)(readers, clusterPods, () => readerOf(clusterPods));
    const open = new Choice(nodes.filter(({ role }) => role !== 'leaving'));
    const choices = new Map();
    return (0,maps/* groupBy */.$)(moving, (pod) => read(pod).kind).map((pods) => {
        const [pod] = pods;
        const { attached, where, neighbours } = read(pod);
        const choice = (0,maps/* cached */.P)(choices, where, () => open
            .keep({ kind: 'labels' }, (node) => selects(pod, node) && hasSpreadKeys(pod, node))
            .keep({ kind: 'taints' }, (node) => toleratesAll(pod, node))
            .keep({ kind: 'volume' }, (node) => attached.every((volume) => allows(volume, node))));
        return {
            pod,
            pods,
            demands: (0,scheduling_demands/* demandsOf */.wu)(pod),
            lasting: isLasting(pod, clusterPods),
            choice,
            ...neighbours,
        };
    });
}
/** Pods that run where the scheduler would no longer put them. Its rules hold only as it places one. */
function misplacedAmong(nodes) {
    const all = nodes.flatMap((node) => node.pods.map((pod) => ({ node, pod })));
    const neighboursOf = neighboursAmong(all.map(({ pod }) => pod));
    const members = new Map();
    const domainOf = (node, { key }) => node.valuesOf(key)?.[0];
    return nodes.flatMap((node) => {
        const used = [...(0,scheduling_demands/* sumOf */.XN)(node.pods.map(scheduling_demands/* demandsOf */.wu))];
        const room = roomOn(node, []);
        if (used.some(([resource, amount]) => amount > room(resource)))
            return node.pods;
        return node.pods.filter((pod) => {
            const isNear = (topology) => (0,maps/* cached */.P)(members, topology, () => all.filter((it) => topology.pods.has(it.pod))).some((it) => it.pod !== pod && domainOf(it.node, topology) === domainOf(node, topology));
            const { avoids, joins } = neighboursOf(pod);
            const allowed = selects(pod, node) && hasSpreadKeys(pod, node) && toleratesAll(pod, node);
            return !allowed || avoids.some(isNear) || !joins.every(isNear);
        });
    });
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/data.js
// The data that lives on one node, and is lost when that node is deleted or reimaged.




/** The keys by which Kubernetes and the drivers of local storage name one node. */
const NODE_KEY = /(^|[/.])(hostname|node|nodename|nodeid|name)$/i;
const claimOf = ({ spec: { claimRef } }) => `${claimRef?.namespace}/${claimRef?.name}`;
/** The claims of the pod's ephemeral volumes. */
const scratchClaimsOf = (pod) => pod.spec.volumes?.flatMap((it) => (it.ephemeral ? `${nameOf(pod)}-${it.name}` : [])) ?? [];
/** A volume whose claim was deleted holds nothing that a pod will ask for again. */
const isBound = ({ spec, status }) => !!spec.claimRef && !/^(Released|Failed)$/.test(status?.phase ?? '');
/** As `key=value`, the labels of the nodes that hold the volume. None for storage on the network. */
function homesOf({ spec }) {
    return (spec.nodeAffinity?.required?.nodeSelectorTerms ?? [])
        .flatMap(({ matchExpressions = [], matchFields = [] }) => [...matchExpressions, ...matchFields])
        .filter(({ key, operator }) => operator === 'In' && (spec.local || NODE_KEY.test(key)))
        .flatMap(({ key, values = [] }) => values.map((value) => `${key}=${value}`));
}
/** A StatefulSet is taken to keep state in a directory that it may write to. A socket or device holds none. */
function writesToHost(pod) {
    const { volumes = [], containers, initContainers = [] } = pod.spec;
    return volumes.some(({ name, hostPath }) => {
        if (!hostPath || controllerOf(pod) !== 'StatefulSet')
            return false;
        if (/Socket|Device/.test(hostPath.type ?? '') || VOLATILE.test(hostPath.path))
            return false;
        const mounts = [...containers, ...initContainers]
            .flatMap(({ volumeMounts = [] }) => volumeMounts)
            .filter((mount) => mount.name === name);
        return mounts.length === 0 || mounts.some(({ readOnly }) => !readOnly);
    });
}
const VOLATILE = /^\/(proc|sys|dev|run|var\/run|etc\/localtime)(\/|$)/;
class LocalData {
    claimsAt = new Map();
    local = new Set();
    constructor(volumes) {
        for (const volume of volumes.filter(isBound)) {
            const homes = homesOf(volume);
            for (const home of homes)
                (0,maps/* cached */.P)(this.claimsAt, home, () => []).push(claimOf(volume));
            // A hostPath volume that names no node is wherever its pod is.
            if (homes.length > 0 || volume.spec.hostPath)
                this.local.add(claimOf(volume));
        }
    }
    /** Whether the pod has a claim that cannot follow it to another node. */
    ties(pod) {
        return claimsOf(pod).some((claim) => this.local.has(claim));
    }
    /** An ephemeral volume does not count: it ends with its pod anyway, as an `emptyDir` does. */
    claimsOn({ metadata }, pods) {
        const scratch = pods.flatMap(scratchClaimsOf);
        const claims = [
            ...Object.entries({ ...metadata.labels, [NODE_NAME]: metadata.name }).flatMap((label) => this.claimsAt.get(label.join('=')) ?? []),
            ...pods
                .filter((pod) => !isDaemon(pod))
                .flatMap(claimsOf)
                .filter((claim) => this.local.has(claim)),
        ];
        return [...new Set(claims)].filter((claim) => !scratch.includes(claim));
    }
    /** What the node holds, in words. */
    on(node, pods) {
        return [
            ...this.claimsOn(node, pods).map((claim) => `the local volume of claim ${claim}`),
            ...pods.filter(writesToHost).map((pod) => `the hostPath of pod ${nameOf(pod)}`),
        ].map((what) => `${what} on ${node.metadata.name}`);
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/evict.js



const evict_CALLS_AT_ONCE = 16;
/**
 * Evicts those of the pods that their workloads can spare now.
 * @param deletes Goes past disruption budgets.
 */
async function evict({ client, tracker, policy, runtime, soakMs }, pods, deletes = runtime.settings.ignorePodDisruptionBudgets) {
    // A refusal is the budget's answer, and after any other fault the next look shows what happened.
    const once = client.with({ attempts: 1 });
    const send = ({ metadata: { namespace, name, uid } }) => {
        const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
        // A StatefulSet's next pod has the same name, and must be left alone.
        const deleteOptions = { apiVersion: 'v1', kind: 'DeleteOptions', preconditions: { uid } };
        if (deletes)
            return once.send('DELETE', path, deleteOptions);
        return once.send('POST', `${path}/eviction`, {
            apiVersion: 'policy/v1',
            kind: 'Eviction',
            metadata: { namespace, name },
            deleteOptions,
        });
    };
    const chosen = pods.flatMap((pod) => pod.metadata.deletionTimestamp ||
        (policy.watches && !tracker.canSpare(pod, Math.min(PROOF_MS, soakMs)))
        ? []
        : [{ pod, undo: tracker.markEvicted(pod) }]);
    const result = { accepted: [], refused: new Map() };
    await (0,p_limit["default"])(evict_CALLS_AT_ONCE).map(chosen, async ({ pod, undo }) => {
        try {
            await send(pod);
            result.accepted.push(pod);
        }
        catch (cause) {
            undo();
            if (!(cause instanceof api_client/* KubeError */.a))
                throw cause;
            result.refused.set(pod, cause.said);
        }
    });
    return result;
}
/** A budget that is not met holds even the pods that fail it. Those that serve nobody are deleted, given that right. */
async function evictOrDelete(context, pods, isUseless) {
    const { accepted, refused } = await evict(context, pods);
    const held = [...refused].flatMap(([pod, why]) => (isByBudget(why) && isUseless(pod) ? pod : []));
    const deleted = (await evict(context, held, true)).accepted;
    for (const pod of deleted)
        refused.delete(pod);
    return { accepted: [...accepted, ...deleted], refused };
}
function isByBudget(refusal) {
    return /(violate the pod's disruption |PodDisruption)budget/i.test(refusal);
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/blocked.js






/**
 * Names the pods that hold a drain up, with those that would next, and says what to do.
 * @param obstacles Why each pod did not leave, in the API server's words if it refused.
 * @param waiting The nodes that the drain did not get to.
 */
async function explainBlock({ client, tracker }, obstacles, waiting) {
    const budgets = await (0,queries/* orNone */.u9)((0,queries/* listBudgets */.J_)(client));
    const heldBy = (pod) => {
        const names = budgets.filter((budget) => covers(budget, pod)).map(describeBudget);
        if (names.length === 0)
            return 'held by a disruption budget';
        return `held by ${names.length > 1 ? 'overlapping budgets' : 'disruption budget'} ${(0,words/* listed */.KE)(names)}`;
    };
    const reasons = new Reasons();
    for (const [pod, why] of obstacles)
        reasons.add(isByBudget(why) ? heldBy(pod) : why, nameOf(pod));
    if (![...obstacles.values()].some(isByBudget)) {
        return `${reasons.sentences()} Remove the cause or raise drain-timeout-minutes, then run again.`;
    }
    const exhausted = budgets.filter(isExhausted);
    for (const pod of tracker.pods.filter(mustLeave)) {
        const ahead = waiting.includes(pod.spec.nodeName ?? '');
        if (ahead && exhausted.some((budget) => covers(budget, pod)))
            reasons.add(heldBy(pod), nameOf(pod));
    }
    return `${reasons.sentences()} Give the pods somewhere else to run or relax their budgets, then run again; ignore-pod-disruption-budgets overrides them.`;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/preemptions.js


const nodeOf = ({ spec, status }) => spec.nodeName ?? status?.nominatedNodeName;
/** Finds the services that moved pods have pushed off nodes which the change itself leaves alone. */
class Preemptions {
    tracker;
    /** By node, the moved pod there that has the highest priority. */
    arrivals = new Map();
    known = new Set();
    servingOn = new Map();
    readyBefore = new Map();
    /** @param isEmptied Whether the change takes the node's pods anyway. */
    constructor(tracker, isEmptied) {
        this.tracker = tracker;
        for (const pod of tracker.pods) {
            this.known.add(pod.metadata.uid);
            if (!isServing(pod) || !isLongRunning(pod))
                continue;
            const workload = workloadOf(pod);
            this.readyBefore.set(workload, (this.readyBefore.get(workload) ?? 0) + 1);
            if (!isEmptied(nodeOf(pod)))
                (0,maps/* cached */.P)(this.servingOn, nodeOf(pod), () => []).push(pod);
        }
    }
    /** The pods that a role without `watch` must keep an eye on. */
    concerns(pod) {
        const arrival = this.arrivals.get(nodeOf(pod));
        return !!arrival && priorityOf(pod) < priorityOf(arrival);
    }
    /**
     * Each workload that lost a pod where a moved one of higher priority came, with that pod. The tracker
     * expects the Ready counts of those that are not among the moved ones.
     */
    find(moved) {
        const { tracker } = this;
        const fresh = [...moved]
            .flatMap((workload) => tracker.podsOf(workload))
            .filter((pod) => nodeOf(pod) && !this.known.has(pod.metadata.uid))
            .sort((a, b) => priorityOf(a) - priorityOf(b));
        this.arrivals = new Map(fresh.map((pod) => [nodeOf(pod), pod]));
        return [...this.arrivals].flatMap(([node, by]) => (this.servingOn.get(node) ?? []).flatMap((pod) => {
            if (priorityOf(pod) >= priorityOf(by))
                return [];
            const workload = workloadOf(pod);
            const stays = ({ metadata }) => metadata.uid === pod.metadata.uid && !metadata.deletionTimestamp;
            if (tracker.podsOf(workload).some(stays))
                return [];
            if (!moved.has(workload))
                tracker.expect(workload, this.readyBefore.get(workload));
            return { workload, by };
        }));
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/bystanders.js



/** A DaemonSet's pod that is older was not broken by this change. */
const LONG_AGO_MS = 7 * 86_400_000;
/** What a drain can take down without evicting it: pods that moved ones preempt, and DaemonSets. */
class Bystanders {
    context;
    scope;
    pool;
    preemptions;
    /** The DaemonSets that were Ready on the cordoned nodes. */
    daemons;
    pools;
    constructor(context, scope, pool, nodes) {
        this.context = context;
        this.scope = scope;
        this.pool = pool;
        const { tracker } = context;
        this.pools = new Map(nodes.map((node) => [node.metadata.name, context.poolOf(node)]));
        this.preemptions = new Preemptions(tracker, (node) => scope.closed.has(node));
        const served = (pod) => isDaemon(pod) && isServing(pod) && scope.closed.has(nodeOf(pod));
        this.daemons = new Set(tracker.pods.filter(served).map(workloadOf));
    }
    /** The pods that a role without `watch` must keep an eye on. */
    concerns(pod) {
        return isDaemon(pod)
            ? !isServing(pod) && this.daemons.has(workloadOf(pod))
            : this.preemptions.concerns(pod);
    }
    /** Has the drain follow the workloads that moved pods have preempted, and gives those that are new to it. */
    followPreempted() {
        const carried = this.context.carriedBy(this.pool);
        return this.preemptions.find(carried).flatMap(({ workload, by }) => {
            (0,maps/* cached */.P)(this.context.preemptors, workload, () => new Set()).add(by.metadata.uid);
            if (carried.has(workload))
                return [];
            carried.add(workload);
            return workload;
        });
    }
    /** The pods of each DaemonSet that has none Ready on a pool that takes over, or on any other node. */
    daemonsDown() {
        const { tracker, successors } = this.context;
        const poolOf = (pod) => this.pools.get(nodeOf(pod));
        const hosts = new Set([...this.preemptions.arrivals.values()].map(poolOf));
        const isRecent = ({ metadata }) => !(this.context.now() - Date.parse(metadata.creationTimestamp ?? '') > LONG_AGO_MS);
        const takesOver = (pod, pool = poolOf(pod)) => !!pool && isRecent(pod) && (successors.has(pool) || hosts.has(pool));
        const elsewhere = tracker.pods.filter((pod) => isDaemon(pod) &&
            pod.spec.nodeName &&
            !pod.metadata.deletionTimestamp &&
            !this.scope.closed.has(pod.spec.nodeName) &&
            this.daemons.has(workloadOf(pod)));
        const groups = (0,maps/* groupBy */.$)(elsewhere, workloadOf).flatMap((pods) => [
            pods,
            ...(0,maps/* groupBy */.$)(pods, poolOf).filter((inPool) => inPool.some((pod) => takesOver(pod))),
        ]);
        return [...new Set(groups.filter((pods) => !pods.some(isServing)).flat())];
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/scope.js





const CORDON_TAINT = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
const nameOfNode = ({ metadata }) => metadata.name;
const placeOf = (pod) => `${workloadOf(pod)} ${pod.spec.nodeName}`;
/** The nodes that one drain cordons and empties, and the pods that must leave them. */
class Scope {
    context;
    cordons;
    order;
    /** The nodes to empty, and the pods on each that must leave, as of the last look. */
    nodes = new Map();
    /** The names of the nodes that are cordoned for this drain. */
    closed = new Set();
    poolSize = 0;
    /** The pods that each node had when it was cordoned. */
    original = new Set();
    vacated = new Set();
    named;
    constructor(context, cordons, order) {
        this.context = context;
        this.cordons = cordons;
        this.order = order;
        this.named = order.nodes && new Set(order.nodes.map((name) => name.toLowerCase()));
    }
    /** Lifts the cordons of earlier runs that this drain does not need. */
    async begin() {
        const { context, order, named } = this;
        this.requireNodes((await context.nodesOf(order.pool)).map(nameOfNode));
        const home = order.cordons === 'nodes' ? named : undefined;
        context.homes.set(order.pool, home);
        await this.cordons.lift(order.pool, home ?? 'elsewhere');
    }
    /** A machine without a node must not pass for an empty one, unless it plainly never joined. */
    requireNodes(present) {
        const { pool, machines } = this.order;
        // A scale set's machines differ only in their last six characters.
        const isLikeANode = (name) => present.some((it) => it.startsWith(name.slice(0, -6)));
        const unmatched = [...(this.named ?? [])].filter((name) => !present.includes(name));
        const doubtful = unmatched.filter((it) => machines > 0 || (present.length > 0 && !isLikeANode(it)));
        if (doubtful.length === 0 && (present.length > 0 || machines === 0))
            return;
        const which = doubtful.length > 0 ? (0,words/* listed */.KE)(doubtful) : `its ${(0,words/* counted */.hS)(machines, 'machine')}`;
        throw new finding/* Failure */.HR('nodes-not-found', `Pool ${pool} cannot be drained, as Kubernetes has no node for ${which}. Compare kubectl get nodes --selector ${this.context.poolLabel}=${pool} with az aks machine list, then run again; drain: aks goes on without a drain.`);
    }
    /** Cordons at every look, to catch nodes that join the pool during the drain. */
    async look(concern) {
        const { context, order, named } = this;
        const all = await context.nodesOf(order.pool);
        const nodes = all.filter((node) => named?.has(nameOfNode(node)) ?? true);
        const closing = order.cordons === 'pool' ? all : nodes;
        const news = closing.filter((it) => !it.spec.unschedulable || !this.closed.has(nameOfNode(it)));
        const reopened = news.filter((it) => this.closed.has(nameOfNode(it)));
        // Unlike kubectl, a run takes our mark off with the cordon.
        if (reopened.length > 0)
            await order.reopened?.(!reopened.every(isOurs));
        for (const node of news)
            this.closed.delete(nameOfNode(node));
        await this.cordons.place(order.pool, closing);
        await context.tracker.look(concern === 'all' || news.length > 0 ? 'all' : (pod) => this.holds(pod) || concern(pod));
        this.closed = new Set(closing.map(nameOfNode));
        this.poolSize = all.length;
        const isNew = new Set(news.map(nameOfNode));
        const podsOn = new Map(nodes.map((node) => [nameOfNode(node), []]));
        for (const pod of context.tracker.pods.filter((it) => this.holds(it))) {
            if (isNew.has(pod.spec.nodeName))
                this.original.add(pod.metadata.uid);
            podsOn.get(pod.spec.nodeName ?? '')?.push(pod);
        }
        this.nodes = new Map(nodes.map((node) => [
            node,
            // A node that is down never confirms that a pod has ended.
            (podsOn.get(nameOfNode(node)) ?? []).filter(({ metadata }) => isReady(node) || !metadata.deletionTimestamp),
        ]));
    }
    /** Whether the pod is on a cordoned node, and is of a kind that this drain moves. */
    holds(pod) {
        if (!this.closed.has(pod.spec.nodeName) || !mustLeave(pod))
            return false;
        return this.order.taints?.some((taint) => isEvictedBy(pod, taint)) ?? true;
    }
    returned() {
        return [...this.nodes.values()].flat().filter((pod) => this.cameBack(pod));
    }
    noteEvicted(pod) {
        this.vacated.add(placeOf(pod));
    }
    /** A pod that tolerates the cordon, or names its node, comes back as often as it is evicted. */
    cameBack(pod) {
        if (this.original.has(pod.metadata.uid))
            return false;
        return tolerates(pod, CORDON_TAINT) || this.vacated.has(placeOf(pod));
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/give-up.js









const workloadsOf = (pods) => (0,words/* listed */.KE)([...new Set(pods.map(workloadOf))]);
/**
 * Throws once a drain cannot succeed, as waiting out the time-out would keep a service down for longer.
 * @param awaited Pods that must become Ready, though no Ready count shows it.
 */
function giveUpIfCertain(context, scope, pool, awaited) {
    const { tracker } = context;
    // An operator may pin a pod to each node, and such a pod is meant to end with its node.
    const isPinned = (pod) => !tolerates(pod, CORDON_TAINT) && /^(Replica|Stateful)Set$/.test(controllerOf(pod) ?? '');
    const pinned = scope.returned().filter(isPinned);
    if (pinned.length > 0) {
        throw new finding/* Failure */.HR('drain-blocked', `${workloadsOf(pinned)} came back to a cordoned node of pool ${pool}, and would end with that node. Remove nodeName from the pod template, then run again.`);
    }
    const carried = [...context.carriedBy(pool)];
    const doomed = carried.filter((it) => tracker.isDoomed(it, (pod) => !scope.holds(pod)));
    const failing = awaited.filter((pod) => tracker.isFailing(pod) && !doomed.includes(workloadOf(pod)));
    // A pod may crash only because another workload, which it needs, is still starting.
    const isStarting = (it) => !doomed.includes(it) &&
        tracker.ready(it).length === 0 &&
        tracker.isShort(it) &&
        tracker.podsOf(it).some((pod) => pod.spec.nodeName && !isStuck(pod));
    if (doomed.length + failing.length === 0 || carried.some(isStarting))
        return;
    throw new finding/* Failure */.HR('workloads-not-ready', `These fail on the nodes that take over from pool ${pool}: ${explainFailing(context, doomed, failing)} Remove the cause, then run again.`);
}
/** A pool that is held for a scale-in cannot grow, so a pod that was steered to it has room now or never. */
function giveUpIfCrowded(context, pool) {
    const { tracker } = context;
    if (!context.homes.get(pool))
        return;
    const crowded = context.shortAfter(pool).filter((it) => tracker.podsOf(it).some(whyUnscheduled));
    if (tracker.lasted(`crowded ${pool}`, !!crowded[0]) < PROOF_MS)
        return;
    throw new finding/* Failure */.HR('workloads-not-ready', `These fail on another pool, and have no place on the nodes that pool ${pool} keeps: ${explainNotReady(tracker, crowded)} Remove the cause, then run again.`);
}
/**
 * A pod that comes back to a cordoned node ends with it, and no wait shows whether it can start
 * elsewhere. So the nodes that would have taken it must not all have gone during the drain.
 * @param before The cluster's nodes when the drain began.
 */
async function giveUpIfPlaceless(context, scope, pool, before) {
    const hasPlace = (pod, nodes) => nodes.some((node) => !scope.closed.has(node.metadata.name) && admits(node, pod));
    const back = scope.returned().filter((pod) => isLongRunning(pod) && hasPlace(pod, before));
    if (back.length === 0)
        return;
    let open = [];
    await context.persist(pool, async () => {
        open = (await (0,queries/* listNodes */.iR)(context.client)).filter((node) => !isOurs(node));
    });
    const placeless = back.filter((pod) => !hasPlace(pod, open));
    if (placeless.length === 0)
        return;
    throw new finding/* Failure */.HR('drain-blocked', `${workloadsOf(placeless)} came back to pool ${pool}, and the other nodes that could take it have gone or are being drained. Let any other run end, then run again.`);
}
function explainFailing({ tracker }, workloads, pods) {
    const counts = workloads.length > 0 && explainNotReady(tracker, workloads);
    return [counts, pods.length > 0 && `${workloadsOf(pods)}. ${explainPods(pods)}`]
        .filter(Boolean)
        .join(' ');
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/members.js





/** How long a replica that was down before the drain is given to come up. */
const PATIENCE_MS = 120_000;
const QUOTAS_MS = 10_000;
const ordinalOf = ({ metadata }) => Number(metadata.name.split('-').at(-1));
/**
 * A pod of the same ReplicaSet that waits for room. Other waiting pods may take the room that an
 * eviction frees, so the evicted pod could not even be put back. Where pods keep apart, the eviction
 * itself may open a place.
 */
function crowdedSibling(pod, pods) {
    const { affinity, topologySpreadConstraints } = pod.spec;
    const keepsApart = affinity?.podAntiAffinity ?? topologySpreadConstraints;
    if (controllerOf(pod) !== 'ReplicaSet' || keepsApart)
        return undefined;
    const hashOf = ({ metadata }) => metadata.labels?.['pod-template-hash'];
    return pods.find((it) => lacksRoom(it) && hashOf(it) === hashOf(pod));
}
/**
 * Holds back the healthy pods of a workload that has fewer Ready than it wants, through no eviction
 * of ours. The missing ones get a chance to come up. If they stay down, the rest still move, unless
 * that would cost a quorum or a member for good.
 */
class Members {
    context;
    leaves;
    downSince = new Map();
    lists = new Map();
    quotas;
    quotasAreDue = 0;
    /** @param leaves Whether the drain is about to move a pod. */
    constructor(context, leaves) {
        this.context = context;
        this.leaves = leaves;
    }
    /** Why the pod must stay for now, if it must. */
    async holdOn(pod) {
        const { tracker, timeOutMs } = this.context;
        const workload = workloadOf(pod);
        if (!isLongRunning(pod) || !isServing(pod))
            return undefined;
        if (tracker.writtenOff.has(pod.metadata.uid))
            return undefined;
        const quota = await this.exceededQuota(pod);
        if (quota)
            return `kept, as exceeded ${quota} would refuse its successor (raise it)`;
        if (tracker.isShort(workload))
            return undefined;
        const [ready, members] = [tracker.ready(workload), tracker.members(workload)];
        const sibling = ready.length <= tracker.owed(workload) && crowdedSibling(pod, tracker.podsOf(workload));
        if (sibling)
            return `kept, as ${nameOf(sibling)} finds no room, and so its own successor would find none (add nodes, or lower the requests)`;
        const waiting = 'waiting for a replica that was not Ready to come up';
        // A pod that keeps crashing is Ready for a moment after each restart.
        const surplus = this.downSince.has(workload) && ready.length > tracker.wanted(workload);
        if (surplus && !ready.every((it) => tracker.isSteady(it)))
            return waiting;
        if (members - ready.length < spareOf(pod, members))
            return undefined;
        const now = this.context.now();
        const down = tracker.podsOf(workload).filter((it) => !isReady(it));
        const mayCome = down.length === 0 ||
            down.some((it) => it.metadata.deletionTimestamp || this.leaves(it) || !isStuck(it));
        const waited = now - (0,maps/* cached */.P)(this.downSince, workload, () => now);
        if (mayCome && waited < Math.min(PATIENCE_MS, timeOutMs / 2))
            return waiting;
        if (controllerOf(pod) === 'ReplicaSet')
            return undefined;
        const { namespace } = pod.metadata;
        const earlier = down.find((it) => ordinalOf(it) < ordinalOf(pod));
        if (earlier && controllerOf(pod) === 'StatefulSet') {
            const path = `/apis/apps/v1/namespaces/${namespace}/statefulsets`;
            const [set] = await this.list(path, `metadata.name=${workload.split('/')[1]}`);
            if (set?.spec.podManagementPolicy !== 'Parallel')
                return `a StatefulSet that starts its pods in order recreates none while ${nameOf(earlier)} is not Ready (repair that pod)`;
        }
        if (ready.length !== Math.floor(members / 2) + 1)
            return undefined;
        // A budget is the owner's own word on how many must stay.
        const budgets = await this.list(`/apis/policy/v1/namespaces/${namespace}/poddisruptionbudgets`);
        if (budgets.some((budget) => covers(budget, pod)))
            return undefined;
        return `only ${ready.length} of ${members} members are Ready, so an eviction could cost their quorum (repair the others, or add a disruption budget that allows it)`;
    }
    /** The plan cannot foresee every pod that a scale-in moves. A quota in the way may be raised meanwhile. */
    async exceededQuota(pod) {
        const { context } = this;
        if (!this.quotas || (this.quotas.exceeded(pod) && context.now() > this.quotasAreDue)) {
            this.quotas = await context.quotas();
            this.quotasAreDue = context.now() + QUOTAS_MS;
        }
        return this.quotas.exceeded(pod);
    }
    list(path, fieldSelector = '') {
        const read = () => (0,queries/* orNone */.u9)(this.context.client.list(path, { fieldSelector }));
        return (0,maps/* cached */.P)(this.lists, path + fieldSelector, read);
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/steer.js





/**
 * The scheduler may put a moved pod on any pool, not only on the one that takes over. Where it fails
 * there, and its workload runs on the one that takes over or that one is built otherwise, the third
 * pool is closed until the drain ends and the pod is moved again. Gives the pods that were moved.
 * @param secondPods The new pods of single replicas, which can try again freely while the old ones serve.
 */
async function steer(context, cordons, pool, secondPods) {
    const { tracker } = context;
    // In a scale-in, the pool's own open nodes take over.
    const successors = new Set([...context.successors, ...(context.homes.get(pool) ? [pool] : [])]);
    const ofShort = context.shortAfter(pool).flatMap((workload) => tracker.podsOf(workload));
    const failing = [...new Set([...ofShort, ...secondPods])].filter((pod) => tracker.isFailing(pod));
    if (failing.length === 0 || successors.size === 0)
        return [];
    const nodes = await (0,queries/* listNodes */.iR)(context.client);
    const pools = new Map(nodes.map((node) => [node.metadata.name, context.poolOf(node) ?? '']));
    const poolOf = ({ spec }) => pools.get(spec.nodeName) ?? pool;
    const closed = new Set(nodes.flatMap((it) => (it.spec.unschedulable ? it.metadata.name : [])));
    const isOnSuccessor = (pod) => successors.has(poolOf(pod)) && (poolOf(pod) !== pool || !closed.has(pod.spec.nodeName));
    const builds = new Map(nodes.map((it) => [it.metadata.name, context.buildOf(it)]));
    const open = nodes.filter((it) => takesPods(it) && successors.has(context.poolOf(it) ?? ''));
    function mayRunOnSuccessor(pod) {
        const ready = tracker.ready(workloadOf(pod));
        const differs = (node) => builds.get(node) !== builds.get(pod.spec.nodeName);
        return (ready.some(isOnSuccessor) ||
            (ready.some(({ spec }) => differs(spec.nodeName)) &&
                open.some((node) => differs(node.metadata.name) && admits(node, pod))));
    }
    const strays = failing.filter((pod) => poolOf(pod) !== pool &&
        !isOnSuccessor(pod) &&
        (secondPods.includes(pod) || mayRunOnSuccessor(pod)));
    const closing = new Set(strays.map(poolOf));
    await cordons.place(pool, nodes.filter((node) => closing.has(context.poolOf(node))), true);
    const { accepted } = await evictOrDelete(context, strays, () => true);
    if (accepted.length > 0)
        context.log(pool, `moving ${(0,words/* counted */.hS)(accepted.length, 'pod')} again: ${(0,words/* listed */.KE)(accepted.map(nameOf))}`);
    return accepted;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/surge.js








/** On a Deployment's pod template, and so on the pods that a restart makes. */
const RESTARTED = 'aks-pools/restarted-at';
/** On a Deployment whose `minReadySeconds` we have raised: the value to give back. */
const MIN_READY = 'aks-pools/min-ready-seconds';
/** The labels of AKS's own add-ons, which AKS puts back as they were. */
const MANAGED = ['addonmanager.kubernetes.io/mode', 'kubernetes.azure.com/managedby'];
const surge_CALLS_AT_ONCE = 16;
/**
 * Whether restarting a Deployment's rollout makes its only pod's successor Ready before that pod
 * ends. A rolling update with a surge is the owner's consent to two copies at once.
 * @param isShared Whether a claim, as `namespace/name`, can be mounted on two nodes.
 */
function canSurge({ metadata, spec, status = {} }, pod, isShared) {
    const { type = 'RollingUpdate', rollingUpdate = {} } = spec.strategy ?? {};
    const { maxSurge = '25%', maxUnavailable = '25%' } = rollingUpdate;
    const amount = (value) => parseFloat(String(value));
    // Of one replica, a percentage that may be unavailable is rounded down.
    const overlaps = amount(maxSurge) > 0 && amount(maxUnavailable) < (typeof maxUnavailable === 'string' ? 100 : 1);
    const atRest = status.replicas === 1 &&
        status.updatedReplicas === 1 &&
        (status.observedGeneration ?? 0) >= (metadata.generation ?? 0);
    const claims = (pod.spec.volumes ?? []).flatMap((it) => it.persistentVolumeClaim ?? []);
    // The old pod would keep its successor out of a whole zone.
    const avoided = pod.spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    return ((spec.replicas ?? 1) === 1 &&
        type === 'RollingUpdate' &&
        overlaps &&
        atRest &&
        !spec.paused &&
        !MANAGED.some((label) => metadata.labels?.[label]) &&
        !spec.template.spec.nodeName &&
        claims.every(({ claimName }) => isShared(`${metadata.namespace}/${claimName}`)) &&
        (avoided ?? []).every(({ topologyKey }) => topologyKey === HOSTNAME));
}
const stampOf = ({ metadata }) => metadata?.annotations?.[RESTARTED];
/** An earlier run, or a call whose answer was lost, has restarted the pod's Deployment. */
const isRestarting = ({ spec: { template } }, pod) => !!stampOf(template) && stampOf(template) !== stampOf(pod);
/** Moves single replicas by restarting their rollouts, where the identity may patch Deployments. */
class Restarts {
    context;
    pool;
    tracker;
    proofMs;
    /** By uid, the pods whose Deployments are replacing them. */
    underWay = new Map();
    tried = new Set();
    /** For the pods whose Deployments have a raised `minReadySeconds`, the value that it had. */
    slowed = new Map();
    limit = (0,p_limit["default"])(surge_CALLS_AT_ONCE);
    /** As they stood before our first restart, whose second pod may fill one for a while. */
    quotas;
    /** @param proofMs How long a successor must be Ready before its Deployment ends the old pod. */
    constructor(context, pool, tracker, proofMs) {
        this.context = context;
        this.pool = pool;
        this.tracker = tracker;
        this.proofMs = proofMs;
    }
    /** How much longer the pods take to go for the proof of their successors. No time-out may count that. */
    get addedMs() {
        return this.underWay.size > 0 ? this.proofMs : 0;
    }
    /** Restarts the Deployments of those pods that can surge, and gives those pods. */
    async begin(pods) {
        const { tracker, context: { lister }, } = this;
        const singles = pods.filter((pod) => {
            const [workload, { uid }] = [workloadOf(pod), pod.metadata];
            // A restart that shows no second pod may have been reverted by the Deployment's operator.
            if (this.tried.has(uid))
                return this.underWay.has(uid) && tracker.members(workload) === 1 && isServing(pod);
            return workload.startsWith('Deployment ') && isServing(pod) && tracker.wanted(workload) <= 1;
        });
        for (const verb of ['patch', 'list'])
            if (singles.length === 0 || !(await lister.may(verb, 'deployments.apps')))
                return [];
        this.quotas ??= await this.context.quotas();
        const fresh = singles.filter(({ metadata }) => !this.tried.has(metadata.uid));
        const calls = singles.map((pod) => this.limit(() => this.restart(pod)));
        // No restart may still be on its way when a failure leads to the undoing.
        await allEnded(calls);
        return fresh.filter(({ metadata }) => this.underWay.has(metadata.uid));
    }
    async restart(pod) {
        const { client, lister } = this.context;
        const { uid } = pod.metadata;
        const [path, name] = surge_pathOf(pod);
        const [found] = await client.list(path, { fieldSelector: `metadata.name=${name}` });
        let restarted = !!found && isRestarting(found, pod);
        const noted = found?.metadata.annotations?.[MIN_READY];
        const minReady = Number(noted ?? found?.spec.minReadySeconds ?? 0);
        if (noted)
            this.slowed.set(pod, minReady);
        if (found && !restarted && !this.tried.has(uid)) {
            const hasClaims = pod.spec.volumes?.some((it) => it.persistentVolumeClaim);
            const volumes = hasClaims
                ? await (0,queries/* orNone */.u9)(lister.list('/api/v1/persistentvolumes'))
                : [];
            const isShared = (claim) => volumes.some(({ spec: { claimRef, accessModes } }) => `${claimRef?.namespace}/${claimRef?.name}` === claim &&
                accessModes?.some((mode) => mode.endsWith('Many')));
            if (canSurge(found, pod, isShared) && !this.quotas?.isFull(pod)) {
                const minReadySeconds = Math.ceil(this.proofMs / 1000);
                const slows = minReady < minReadySeconds;
                if (slows)
                    this.slowed.set(pod, minReady);
                const { resourceVersion } = found.metadata;
                restarted = await this.patch(client, pod, {
                    metadata: {
                        resourceVersion,
                        ...(slows && { annotations: { [MIN_READY]: `${minReady}` } }),
                    },
                    spec: {
                        ...stamped(new Date(this.context.now()).toISOString()),
                        ...(slows && { minReadySeconds }),
                    },
                });
            }
        }
        this.tried.add(uid);
        if (restarted)
            this.underWay.set(uid, pod);
        else
            this.underWay.delete(uid);
    }
    /** False when a policy refuses the patch. */
    async patch(client, pod, patch) {
        try {
            await client.send('PATCH', surge_pathOf(pod).join('/'), patch);
            return true;
        }
        catch (cause) {
            if (cause instanceof api_client/* KubeError */.a && [400, 403, 404, 422].includes(cause.status ?? 0))
                return false;
            throw cause;
        }
    }
    /** The new pods of the Deployments that are replacing these, by default of all. */
    successors(pods = [...this.underWay.values()]) {
        const all = pods.flatMap((pod) => this.tracker.podsOf(workloadOf(pod)));
        return all.filter(({ metadata }) => !this.underWay.has(metadata.uid));
    }
    whyKept(pod) {
        const [next] = this.successors([pod]);
        if (next && isServing(next) && !restartsOf(next))
            return 'kept, as its Deployment does not end it although its successor is Ready';
        return next
            ? `kept until its successor is Ready, which is not: ${troubleOf(next)}`
            : 'kept, as its Deployment can create no second pod, and so perhaps none after an eviction (look for a full ResourceQuota or a webhook that refuses)';
    }
    /** Gives `minReadySeconds` back to the Deployments whose old pods have gone, or else to all. */
    async finish(all = false) {
        const serves = (pod) => this.tracker.ready(workloadOf(pod)).some((it) => it.metadata.uid === pod.metadata.uid);
        const done = [...this.slowed].filter(([pod]) => all || !serves(pod));
        await this.limit.map(done, async ([pod, seconds]) => {
            await this.patch(this.context.lastingClient, pod, {
                metadata: { annotations: { [MIN_READY]: null } },
                spec: { minReadySeconds: seconds || null },
            });
            this.slowed.delete(pod);
        });
    }
    /** Gives each Deployment whose old pod still serves that pod's template back, which ends the rollout. */
    async undo(only) {
        const { tracker, context } = this;
        const left = (only ?? tracker.pods).filter((it) => this.underWay.has(it.metadata.uid) && isServing(it));
        await this.limit.map(left, async (pod) => {
            const patch = { spec: stamped(stampOf(pod) ?? null) };
            if (await this.patch(context.lastingClient, pod, patch).catch(() => false)) {
                this.underWay.delete(pod.metadata.uid);
                this.tried.delete(pod.metadata.uid);
            }
            else
                context.log(this.pool, `the restart of ${workloadOf(pod)} is still under way`);
        });
        await this.finish(!only).catch(() => {
            const left = (0,words/* listed */.KE)([...this.slowed.keys()].map(workloadOf));
            context.log(this.pool, `minReadySeconds of ${left} is still raised`);
        });
    }
}
const stamped = (value) => ({
    template: { metadata: { annotations: { [RESTARTED]: value } } },
});
function surge_pathOf(pod) {
    const collection = `/apis/apps/v1/namespaces/${pod.metadata.namespace}/deployments`;
    return [collection, workloadOf(pod).split('/')[1] ?? ''];
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/drain.js





















/** Of the pool's nodes. It bounds how many single replicas are down together. */
const SHARE_AT_ONCE = 0.1;
const SAFE_TO_EVICT = 'cluster-autoscaler.kubernetes.io/safe-to-evict';
/** A long-running pod that nothing recreates. */
const isUnmanaged = (pod) => !controllerOf(pod) && !runsToCompletion(pod);
/**
 * One drain: a first node alone, the rest in groups, then the pods that are given time, then the
 * soak. Unmanaged pods, and those whose local volumes go with their nodes, are last of all.
 */
class Drain {
    context;
    cordons;
    order;
    carried;
    scope;
    members;
    restarts;
    bystanders;
    /** Of the whole cluster. None when the workloads are not watched. */
    nodesAtStart = [];
    /** The nodes whose turn has come. */
    opened = new Set();
    /** Why each pod that was due at the last look has not been evicted. */
    refused = new Map();
    hasSteered = false;
    hasDroppedHolds = false;
    moved = 0;
    lastMove = 0;
    isEnding;
    patienceEnds;
    constructor(context, cordons, order) {
        this.context = context;
        this.cordons = cordons;
        this.order = order;
        this.carried = context.carriedBy(order.pool);
        this.scope = new Scope(context, cordons, order);
        this.members = new Members(context, (pod) => this.mayGo(pod));
        this.restarts = new Restarts(context, order.pool, context.tracker, Math.min(PROOF_MS, context.soakMs));
        this.isEnding = !context.policy.watches;
        this.patienceEnds = context.now() + context.timeOutMs;
    }
    async run() {
        await this.empty().finally(() => this.restarts.undo());
        if (this.hasSteered)
            await this.cordons.lift(this.order.pool, 'elsewhere');
        await giveUpIfPlaceless(this.context, this.scope, this.order.pool, this.nodesAtStart);
        const back = this.scope.returned();
        if (back.length > 0) {
            const message = `${(0,words/* listed */.KE)(back.map(nameOf))} came back to pool ${this.order.pool}, as they tolerate its cordon or name their node, and go down with its nodes. Narrow their tolerations.`;
            this.order.warn((0,finding/* warning */.$e)('pods-interrupted', message));
        }
        this.log(`drained ${(0,words/* counted */.hS)(this.opened.size, 'node')}, ${(0,words/* counted */.hS)(this.moved, 'pod')} moved`);
    }
    async empty() {
        const { context, carried } = this;
        let proven = !context.policy.watches || carried.size > 0;
        await context.persist(this.order.pool, () => this.begin());
        // What an earlier run left down must recover, and the DaemonSets must run, before more is risked.
        if (context.shortAfter(this.order.pool).length > 0 || this.daemonsDown().length > 0)
            await this.settle(0);
        do {
            while (this.waiting().length > 0) {
                const nodeGroup = this.nextNodeGroup(proven);
                await this.open(nodeGroup);
                await this.settle(proven ? 0 : STEADY_MS);
                proven = true;
            }
            if (!context.policy.watches)
                break;
            await this.outwait();
            if (this.unsettled(context.soakMs).length > 0) {
                this.log(`${this.tally()}; the workloads must stay Ready for ${(0,time/* duration */.p0)(context.soakMs)}`);
            }
            await this.settle(context.soakMs);
            await context.persist(this.order.pool, () => this.scope.look('all'));
            this.isEnding ||= this.waiting().length === 0;
            await this.settle(context.soakMs);
        } while (this.waiting().length > 0 || this.remaining().length > 0);
    }
    async begin() {
        const { context, order, scope } = this;
        await scope.begin();
        await scope.look('all');
        if (!context.policy.watches)
            return;
        const claiming = [...scope.nodes.values()].flat().filter((it) => it.spec.volumes);
        if (context.policy.severity['local-data-loss'] !== 'error' &&
            !order.taints &&
            claiming.length > 0) {
            const data = new LocalData(await (0,queries/* orNone */.u9)(context.lister.list('/api/v1/persistentvolumes')));
            for (const pod of claiming)
                if (data.ties(pod))
                    context.tracker.writtenOff.add(pod.metadata.uid);
        }
        for (const node of scope.nodes.keys())
            for (const workload of this.follow(node))
                context.tracker.expect(workload);
        // After the pods, as another run notes its counts before it evicts.
        this.nodesAtStart = await recallCounts(context, order.pool);
        await rescueCounts(context, [...scope.nodes.keys()]);
        this.bystanders = new Bystanders(context, scope, order.pool, this.nodesAtStart);
    }
    podsOn(node) {
        return this.scope.nodes.get(node) ?? [];
    }
    /** Takes the node's workloads into account, and gives them. */
    follow(node) {
        const workloads = this.podsOn(node).filter(isLongRunning).map(workloadOf);
        for (const workload of workloads) {
            if (!this.carried.has(workload))
                this.context.tracker.expect(workload);
            this.carried.add(workload);
        }
        return workloads;
    }
    waiting() {
        return [...this.scope.nodes.keys()].filter(({ metadata }) => !this.opened.has(metadata.name));
    }
    /**
     * Empty nodes cost nothing, so they join any group. The largest pods move first, as the scheduler
     * spreads small ones over all the new nodes, and may then leave none with room for a large one.
     */
    nextNodeGroup(proven) {
        const empty = this.waiting().filter((node) => this.podsOn(node).length === 0);
        const loaded = this.waiting()
            .filter((node) => this.podsOn(node).length > 0)
            .map((node) => ({ node, largest: (0,scheduling_demands/* mostOf */.Fx)(this.podsOn(node).map(scheduling_demands/* demandsOf */.wu)).get('cpu') ?? 0 }))
            .sort((a, b) => b.largest - a.largest)
            .map(({ node }) => node);
        if (proven)
            return [...empty, ...loaded.slice(0, Math.ceil(this.scope.poolSize * SHARE_AT_ONCE))];
        // The first node must put the new place to the test, and take down as little as it can.
        const risk = (node) => {
            const serving = this.podsOn(node).filter((pod) => isLongRunning(pod) && isServing(pod) && !this.isSpared(pod));
            const single = serving.filter((pod) => this.context.tracker.wanted(workloadOf(pod)) === 1);
            return serving.length > 0 ? single.length : Number.MAX_SAFE_INTEGER;
        };
        return [...empty, ...loaded.sort((a, b) => risk(a) - risk(b)).slice(0, 1)];
    }
    async open(nodeGroup) {
        const { context } = this;
        if (context.policy.watches) {
            await context.persist(this.order.pool, () => noteCounts(context, nodeGroup, (it) => this.follow(it)));
        }
        const pods = nodeGroup.flatMap((node) => this.podsOn(node));
        const from = (0,words/* listed */.KE)([...new Set(pods.map(({ spec }) => spec.nodeName ?? ''))]);
        if (from)
            this.log(`${this.tally()}; evicting ${(0,words/* counted */.hS)(pods.length, 'pod')} from ${from}`);
        const unmanaged = pods.filter(isUnmanaged).map(nameOf);
        if (unmanaged.length > 0)
            this.log(`no controller will recreate ${(0,words/* listed */.KE)(unmanaged)}`);
        for (const { metadata } of nodeGroup)
            this.opened.add(metadata.name);
    }
    daemonsDown() {
        return this.bystanders?.daemonsDown() ?? [];
    }
    /** The pods on opened nodes that have yet to go. */
    remaining() {
        return [...this.scope.nodes]
            .flatMap(([{ metadata }, pods]) => (this.opened.has(metadata.name) ? pods : []))
            .filter((pod) => !this.scope.cameBack(pod));
    }
    deservesTime(pod) {
        return this.context.policy.watches && isAtWork(pod);
    }
    /** An unmanaged pod that came after the plan is a loss that nobody has accepted. */
    isSpared(pod) {
        const { policy } = this.context;
        const accepted = policy.severity['unmanaged-pods'] !== 'error' ||
            pod.metadata.annotations?.[SAFE_TO_EVICT] === 'true';
        if (isUnmanaged(pod) && isServing(pod) && !accepted)
            return true;
        return this.deservesTime(pod) && (!policy.interrupts || this.context.now() < this.patienceEnds);
    }
    mayGo(pod) {
        const { scope } = this;
        const isLost = isUnmanaged(pod) || this.context.tracker.writtenOff.has(pod.metadata.uid);
        const isLast = isLost && !this.isEnding;
        return scope.holds(pod) && !scope.cameBack(pod) && !this.isSpared(pod) && !isLast;
    }
    /** A pod that fails on a cordoned node goes before its siblings, as the move may make them whole. */
    due() {
        const { tracker } = this.context;
        const remaining = this.remaining();
        const atTurn = new Set(remaining.map(workloadOf));
        const failing = [...this.carried]
            .flatMap((it) => (atTurn.has(it) || tracker.isShort(it) ? tracker.podsOf(it) : []))
            .filter((pod) => !isReady(pod) && !pod.metadata.deletionTimestamp);
        return [...new Set([...remaining, ...failing])].filter((pod) => this.mayGo(pod));
    }
    async advance() {
        const { context, scope, restarts, bystanders } = this;
        await scope.look((pod) => !!bystanders?.concerns(pod));
        let due = this.due();
        const held = new Map();
        if (bystanders) {
            const preempted = bystanders.followPreempted();
            if (preempted.length > 0) {
                this.log(`moved pods have preempted ${(0,words/* listed */.KE)(preempted)}`);
                await noteCounts(context, [...scope.nodes.keys()].slice(-1), () => preempted);
            }
            if ((await steer(context, this.cordons, this.order.pool, restarts.successors())).length > 0) {
                this.hasSteered = true;
                return;
            }
            if (this.hasSteered)
                giveUpIfCrowded(context, this.order.pool);
            giveUpIfCertain(context, scope, this.order.pool, [
                ...restarts.successors(),
                ...this.daemonsDown(),
            ]);
            await restarts.finish();
            const restarted = await restarts.begin(due);
            if (restarted.length > 0)
                this.log(`restarting ${(0,words/* listed */.KE)(restarted.map(workloadOf))}`);
            this.noteMoves(restarted);
            for (const pod of due) {
                const surges = restarts.underWay.has(pod.metadata.uid);
                if (surges)
                    context.tracker.restartSoak(workloadOf(pod));
                const why = surges ? restarts.whyKept(pod) : await this.members.holdOn(pod);
                if (why)
                    held.set(pod, why);
            }
            due = due.filter((pod) => !held.has(pod));
        }
        // An earlier run may have moved them to where they crash, and have been cut off before it put them back.
        const { tracker } = context;
        const isBroken = (pod) => !!bystanders && isStuck(pod) && (tracker.isShort(workloadOf(pod)) || tracker.isFailing(pod));
        const { accepted, refused } = await evictOrDelete(context, due, isBroken);
        this.refused = new Map([...held, ...refused]);
        this.noteMoves(accepted);
        if (!this.hasDroppedHolds && [...refused.values()].some(isByBudget))
            this.hasDroppedHolds = await dropHolds(context, this.order.pool);
    }
    noteMoves(pods) {
        const { context, scope } = this;
        this.moved += pods.length;
        for (const pod of pods) {
            scope.noteEvicted(pod);
            context.tracker.restartSoak(workloadOf(pod));
            // Pacing takes time, so a drain that gets on is not timed out.
            if (context.policy.watches && scope.original.has(pod.metadata.uid))
                this.lastMove = context.now();
        }
        const cut = pods.filter((pod) => this.deservesTime(pod)).map(nameOf);
        if (cut.length === 0)
            return;
        const message = `${(0,words/* listed */.KE)(cut)} were still at work or marked as not safe to evict, and were moved from pool ${this.order.pool} after ${(0,time/* duration */.p0)(context.timeOutMs)}. Raise drain-timeout-minutes to give them longer.`;
        this.order.warn((0,finding/* warning */.$e)('pods-interrupted', message));
    }
    unsettled(holdMs) {
        const { tracker } = this.context;
        return [...this.carried].filter((it) => holdMs > 0 ? !tracker.hasHeld(it, holdMs) : tracker.isShort(it));
    }
    /** Waits until the due pods have gone, and each workload has had its Ready count for that long. */
    async settle(holdMs) {
        const { context } = this;
        this.lastMove = context.now();
        const done = await context.until(this.order.pool, {
            look: async () => {
                await this.advance();
                return this.due().length + this.unsettled(holdMs).length + this.daemonsDown().length === 0;
            },
            progress: () => this.progress(this.due()),
            announced: holdMs > STEADY_MS,
            deadline: () => this.lastMove + context.timeOutMs + holdMs + this.restarts.addedMs,
        });
        if (done)
            return;
        // A pod that is slow to shut down, or is refused, is the cause of its own workload's state.
        const ending = this.due().filter(({ metadata }) => metadata.deletionTimestamp);
        const held = new Set([...ending, ...this.refused.keys()].map(workloadOf));
        const isDown = (it) => context.tracker.podsOf(it).some((pod) => !isReady(pod) && !pod.metadata.deletionTimestamp) &&
            context.tracker.isShort(it);
        const failed = this.unsettled(holdMs).filter((it) => !held.has(it) || isDown(it));
        if (failed.length + this.daemonsDown().length === 0)
            throw await this.blocked(this.due());
        throw new finding/* Failure */.HR('workloads-not-ready', `After pods left pool ${this.order.pool}, these were not as Ready as before within ${(0,time/* duration */.p0)(context.timeOutMs)}: ${explainFailing(context, failed, this.daemonsDown())} Remove the cause, or raise drain-timeout-minutes if they are only slow, then run again.`);
    }
    /** Gives running Jobs and marked pods what is left of the time-out. */
    async outwait() {
        const spared = () => this.remaining().filter((pod) => this.isSpared(pod));
        if (spared().length === 0)
            return;
        this.log(this.progress(spared()));
        const done = await this.context.until(this.order.pool, {
            look: () => this.advance().then(() => spared().length === 0),
            progress: () => this.progress(spared()),
            announced: true,
            deadline: () => this.patienceEnds,
        });
        if (!done && spared().length > 0)
            throw await this.blocked(spared());
    }
    async blocked(pods) {
        const why = (pod) => {
            if (pod.metadata.deletionTimestamp)
                return 'evicted, but still shutting down';
            if (!this.isSpared(pod))
                return 'waiting for another replica to stay Ready';
            if (!this.deservesTime(pod))
                return 'nothing would recreate it (allow: unmanaged-pods accepts that)';
            const state = runsToCompletion(pod)
                ? 'still running to completion'
                : 'marked as not safe to evict';
            return `${state} (allow: interrupted-work evicts it after the time-out)`;
        };
        const obstacles = new Map(pods.map((pod) => [pod, this.refused.get(pod) ?? why(pod)]));
        const waiting = this.waiting().map(({ metadata }) => metadata.name);
        return new finding/* Failure */.HR('drain-blocked', `Draining pool ${this.order.pool} was blocked for ${(0,time/* duration */.p0)(this.context.timeOutMs)}. ${await explainBlock(this.context, obstacles, waiting)}`);
    }
    tally() {
        const busy = new Set(this.remaining().map(({ spec }) => spec.nodeName));
        const done = this.scope.nodes.size - this.waiting().length - busy.size;
        return `${done} of ${(0,words/* counted */.hS)(this.scope.nodes.size, 'node')} done, ${(0,words/* counted */.hS)(this.moved, 'pod')} moved`;
    }
    progress(pods) {
        const { tracker } = this.context;
        const short = this.unsettled(0);
        const daemons = [...new Set(this.daemonsDown().map(workloadOf))];
        const awaited = [
            daemons.length > 0 && (0,words/* listed */.KE)(daemons),
            short.length > 0 && describeCounts(tracker, short),
            pods.length > 0 && `${(0,words/* listed */.KE)(pods.map(nameOf))} to leave`,
        ].filter(Boolean);
        return `${this.tally()}; waiting for ${awaited.join(', and for ') || 'the workloads to stay Ready'}`;
    }
    log(clause) {
        this.context.log(this.order.pool, clause);
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/put-back.js









/** Other people's pods cannot start in a closed pool either, so it is not closed for long. */
const LONGEST_CLOSURE_MS = 180_000;
/**
 * Brings the pods that fail elsewhere back to a pool that has been uncordoned. Those that wait for
 * a node come back by themselves. The others are evicted while the pool where they fail is
 * cordoned, or the scheduler would choose it again. So are the pods that preempted others.
 */
async function bringBack(context, cordons, pool) {
    const { client, tracker, preemptors, buildOf } = context;
    const carried = context.carriedBy(pool);
    const isOwn = (node) => context.homes.get(pool)?.has(node.metadata.name) ?? context.poolOf(node) === pool;
    let ownNames = new Set();
    await context.persist(pool, async () => {
        await tracker.look('all');
        const nodes = await recallCounts(context, pool);
        ownNames = new Set(nodes.filter(isOwn).map(({ metadata }) => metadata.name));
    });
    const present = new Set(tracker.pods.map(({ metadata }) => metadata.uid));
    // A pod that comes later is only starting, until it crashes.
    const isSuspect = (pod) => present.has(pod.metadata.uid) || isStuck(pod) || tracker.hasFaltered(pod);
    const failingPools = new Set([pool]);
    const failingBuilds = new Set();
    /** The nodes of a size or version that the pods did not come from. */
    const unproven = new Set();
    const broughtBack = new Set();
    // A pod that is brought back may land on such a node, and its siblings may be on one. They may crash only after a while.
    const hasStrayed = (pod) => unproven.has(pod.spec.nodeName) &&
        (!present.has(pod.metadata.uid) || broughtBack.has(workloadOf(pod)));
    // So may a pod that was moved away less than a soak ago, and the noted counts go once this wait is over.
    const isOnTrial = (pod) => !ownNames.has(pod.spec.nodeName) && isServing(pod) && !tracker.isSteady(pod, context.soakMs);
    const isInDoubt = (pod) => hasStrayed(pod) || isOnTrial(pod);
    const holdOf = (it) => Math.min(context.soakMs, tracker.podsOf(it).some(isInDoubt) ? Infinity : PROOF_MS);
    const unsettled = () => [...carried].filter((it) => !tracker.hasHeld(it, holdOf(it)));
    const end = context.now() + context.timeOutMs + context.soakMs;
    /** A half-rolled pool has nodes of two builds, and a workload may run on only the one that it came from. */
    function awayFor(workloads, nodes) {
        const own = nodes.filter(isOwn);
        const proven = [...new Set(workloads)].flatMap((workload) => {
            const hosts = new Set(tracker.ready(workload).map(({ spec }) => spec.nodeName));
            const serving = own.filter(({ metadata }) => hosts.has(metadata.name));
            const former = own.filter((node) => countsOn(node).some(([it]) => it === workload));
            return [serving, former, own].find((it) => it.length > 0) ?? [];
        });
        const builds = new Set(proven.map(buildOf));
        const home = new Set(own.filter((node) => builds.has(buildOf(node))));
        return nodes.filter((node) => !home.has(node));
    }
    let closedAt;
    let held = [];
    const look = async () => {
        await tracker.look();
        const ousting = new Set([...preemptors].flatMap(([it, uids]) => (tracker.isShort(it) ? [...uids] : [])));
        const isAiling = (pod) => ousting.has(pod.metadata.uid) ||
            tracker.hasFaltered(pod) ||
            (!isReady(pod) && tracker.isShort(workloadOf(pod)));
        const ailing = [...carried]
            .flatMap((workload) => tracker.podsOf(workload).filter(isAiling))
            .filter((pod) => isSuspect(pod) && !pod.metadata.deletionTimestamp)
            .filter(({ spec }) => spec.nodeName);
        const nodes = ailing.length > 0 ? await (0,queries/* listNodes */.iR)(client) : [];
        const away = awayFor(ailing.map(workloadOf), nodes);
        const byName = new Map(away.map((node) => [node.metadata.name, node]));
        const nodeOf = ({ spec }) => byName.get(spec.nodeName ?? '');
        const strays = ailing.filter(nodeOf);
        held = [];
        if (strays.length > 0) {
            closedAt ??= context.now();
            for (const pod of strays)
                broughtBack.add(workloadOf(pod));
            // A size or version that the pods did not come from may be the cause, so all such nodes are closed.
            const proven = new Set(nodes.filter((it) => !byName.has(it.metadata.name)).map(buildOf));
            for (const node of away)
                if (!proven.has(buildOf(node)))
                    unproven.add(node.metadata.name);
            for (const node of strays.flatMap((it) => nodeOf(it) ?? [])) {
                failingPools.add(context.poolOf(node));
                if (!proven.has(buildOf(node)))
                    failingBuilds.add(buildOf(node));
            }
            const closing = away.filter((it) => failingPools.has(context.poolOf(it)) || failingBuilds.has(buildOf(it)));
            await cordons.place(pool, closing, true);
            held = await remove(context, pool, strays);
        }
        else if (closedAt !== undefined) {
            const overdue = context.now() - closedAt >= LONGEST_CLOSURE_MS;
            if (!overdue && !unsettled().every((it) => preemptors.has(it) || tracker.isPlaced(it)))
                return false;
            await cordons.lift(pool, 'elsewhere');
            closedAt = undefined;
        }
        return closedAt === undefined && unsettled().length === 0;
    };
    const done = await context
        .until(pool, {
        look,
        progress: () => `putting back, and waiting for ${describeCounts(tracker, unsettled())}`,
        deadline: () => Math.min(end, held.length > 0 ? (closedAt ?? 0) + LONGEST_CLOSURE_MS : end),
    })
        .finally(() => (closedAt === undefined ? undefined : cordons.lift(pool, 'elsewhere')));
    if (done || unsettled().length === 0) {
        if (carried.size > 0)
            context.log(pool, 'its workloads are as Ready as before');
        return;
    }
    const remedy = held.length > 0
        ? `${(0,words/* listed */.KE)(held.map(nameOf))} could be neither evicted nor deleted: cordon their nodes and delete them with kubectl. A disruption budget with unhealthyPodEvictionPolicy: AlwaysAllow lets such pods go.`
        : `Later drains wait for these counts too, which are in the node annotation ${READY_COUNTS}, unless workload-checks is off.`;
    throw new finding/* Failure */.HR('workloads-not-ready', `Pool ${pool} takes pods again, but these have not recovered: ${explainNotReady(tracker, unsettled())} ${remedy}`);
}
/** Whether the workloads that a change to the pool left short fail only on other pools, and we may move them. */
async function hasStrays(context, pool) {
    const { tracker, lister } = context;
    const nodes = await recallCounts(context, pool);
    if (context.carriedBy(pool).size === 0)
        return false;
    await tracker.look('all');
    const own = new Set(nodes.filter((it) => context.poolOf(it) === pool).map(({ metadata }) => metadata.name));
    const failing = context
        .shortAfter(pool)
        .flatMap((it) => tracker.podsOf(it))
        .filter((pod) => !isReady(pod) && (isStuck(pod) || restartsOf(pod) > 0));
    if (failing.length === 0 || failing.some(({ spec }) => own.has(spec.nodeName)))
        return false;
    return (await lister.may('patch', 'nodes')) && lister.may('create', 'pods/eviction');
}
/** Gives the pods that could not be removed. */
async function remove(context, pool, pods) {
    const { accepted: gone, refused } = await evictOrDelete(context, pods, (pod) => !isReady(pod));
    if (gone.length > 0) {
        context.log(pool, `bringing back ${(0,words/* counted */.hS)(gone.length, 'pod')}: ${(0,words/* listed */.KE)(gone.map(nameOf))}`);
    }
    return [...refused.keys()];
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./build/js/shared/kubernetes/api/slim.js
var slim = __webpack_require__(29411);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/pod-cache.js




const PODS = '/api/v1/pods';
/** Pods that wait for a node, and those that have failed, are included. */
const fieldSelector = 'status.phase!=Succeeded';
/** A watch that gave this many changes may have ended before it caught up. */
const BACKLOG = 1000;
const MOST_WATCHES = 5;
/** Labels that name an application, and that its next pods therefore have too. */
const APP_LABELS = ['app.kubernetes.io/name', 'app', 'k8s-app'];
const VALUES_IN_A_CALL = 100;
const pod_cache_CALLS_AT_ONCE = 8;
/**
 * The cluster's pods: listed once, and then brought up to date by short watches. The client
 * library's informer would keep whole objects, and knows neither our transport nor our clock.
 */
class PodCache {
    client;
    pods = new Map();
    version;
    mayWatch = true;
    /** What a role without `watch` lists: by `namespace label`, the label's values. */
    scopes = new Map();
    inTurn = (0,p_limit["default"])(1);
    constructor(client) {
        this.client = client;
    }
    look(concern) {
        return this.inTurn(async () => {
            const known = this.version !== undefined;
            if (!known || !(this.mayWatch && (await this.catchUp()))) {
                await (known && concern && !this.mayWatch ? this.listSome(concern) : this.listAll());
            }
            return [...this.pods.values()];
        });
    }
    async listAll() {
        const { items, version } = await this.client.snapshot(PODS, { fieldSelector }, slim/* slimPod */.bc);
        this.pods = new Map();
        for (const pod of items)
            this.pods.set(pod.metadata.uid, pod);
        this.version = version;
    }
    /** False when only a list will do: the server has forgotten our version, or forbids the watch. */
    async catchUp() {
        for (let watches = 0; this.version && watches < MOST_WATCHES; watches++) {
            const query = { fieldSelector, resourceVersion: this.version };
            const events = await this.client.changes(PODS, query).catch((cause) => {
                if (!(cause instanceof api_client/* KubeError */.a && [403, 410].includes(cause.status ?? 0)))
                    throw cause;
                this.mayWatch = cause.status === 410;
            });
            if (!events)
                return false;
            for (const { type, object } of events) {
                if (type === 'DELETED')
                    this.pods.delete(object.metadata.uid);
                else if (type !== 'BOOKMARK')
                    this.pods.set(object.metadata.uid, (0,slim/* slimPod */.bc)(object));
                this.version = object.metadata.resourceVersion;
            }
            if (events.length < BACKLOG)
                return true;
        }
        return false;
    }
    /** Scopes are kept, as a workload that is between two pods has none to be found by. */
    async listSome(concern) {
        const all = [...this.pods.values()];
        for (const { metadata } of all.filter(concern)) {
            const label = APP_LABELS.find((key) => metadata.labels?.[key]) ?? '';
            const values = (0,maps/* cached */.P)(this.scopes, `${metadata.namespace} ${label}`, () => new Set());
            values.add(metadata.labels?.[label] ?? '');
        }
        const calls = [...this.scopes].flatMap(([scope, set]) => {
            const [namespace, label] = scope.split(' ');
            if (label && this.scopes.has(`${namespace} `))
                return [];
            const values = [...set];
            return Array.from({ length: Math.ceil(values.length / VALUES_IN_A_CALL) }, () => ({
                path: `/api/v1/namespaces/${namespace}/pods`,
                labelSelector: label ? `${label} in (${values.splice(0, VALUES_IN_A_CALL).join()})` : '',
            }));
        });
        const lists = await (0,p_limit["default"])(pod_cache_CALLS_AT_ONCE).map(calls, ({ path, labelSelector }) => this.client.list(path, { fieldSelector, labelSelector }, slim/* slimPod */.bc));
        for (const { metadata } of all) {
            const isListed = (label) => this.scopes.get(`${metadata.namespace} ${label}`)?.has(metadata.labels?.[label] ?? '');
            if (isListed('') || APP_LABELS.some(isListed))
                this.pods.delete(metadata.uid);
        }
        for (const pod of lists.flat())
            this.pods.set(pod.metadata.uid, pod);
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/quotas.js
// What ResourceQuotas mean for a pod that is moved. One with scopes may not be meant for the pod.



/** What a pod is charged under one of a quota's names, such as `requests.cpu` or `count/pods`. */
function chargeOf(pod, name) {
    const charges = name.startsWith('limits.')
        ? (0,scheduling_demands/* sumOf */.XN)(pod.spec.containers.map(({ resources }) => (0,scheduling_demands/* amountsOf */.pn)(resources?.limits)))
        : (0,scheduling_demands/* demandsOf */.wu)(pod);
    return charges.get(name.replace(/^(count\/|requests\.|limits\.)/, '')) ?? 0;
}
function limitsOf(quota) {
    const { spec, status: { hard = {}, used = {} } = {} } = quota;
    if (spec.scopes?.length || spec.scopeSelector)
        return [];
    const taken = (0,scheduling_demands/* amountsOf */.pn)(used);
    return [...(0,scheduling_demands/* amountsOf */.pn)(hard)].map(([name, most]) => ({
        name,
        room: most - (taken.get(name) ?? 0),
        words: `ResourceQuota ${nameOf(quota)} (${name}: ${used[name]} used, ${hard[name]} allowed)`,
    }));
}
class Quotas {
    /** By namespace. */
    limits;
    constructor(quotas) {
        const groups = (0,maps/* groupBy */.$)(quotas, ({ metadata }) => metadata.namespace);
        this.limits = new Map(groups.map((it) => [it[0].metadata.namespace, it.flatMap(limitsOf)]));
    }
    /** In words, a quota that was lowered below its use. It spares the pod, but refuses its successor. */
    exceeded(pod) {
        const limits = this.limits.get(pod.metadata.namespace);
        return limits?.find(({ name, room }) => room < 0 && chargeOf(pod, name) > 0)?.words;
    }
    /** There is room for the pod's successor, but only once the pod has ended. */
    isFull(pod) {
        const limits = this.limits.get(pod.metadata.namespace) ?? [];
        return (!this.exceeded(pod) &&
            limits.some(({ name, room }) => 0 <= room && room < chargeOf(pod, name)));
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/context.js








const SHORTEST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;
const PROGRESS_EVERY_MS = 30_000;
const REPEAT_EVERY_MS = 300_000;
/** What all the work on one cluster's pods shares, for the length of a run. */
class DrainContext {
    client;
    runtime;
    poolLabel;
    buildOf;
    tracker;
    lister;
    /** For putting things back. Its calls go on after the run's signal has aborted, but only briefly. */
    lastingClient;
    /** The pools whose nodes were waited for, as they are to take pods over. */
    successors = new Set();
    /** By pool, the nodes that its last drain cordoned, unless those were all. */
    homes = new Map();
    /** By workload, the moved pods that took the places of its own. */
    preemptors = new Map();
    backlog = new Backlog();
    cache;
    moved = new Map();
    /**
     * @param poolLabel The label that holds the name of a node's pool.
     * @param buildOf What a roll changes about a node.
     */
    constructor(client, runtime, poolLabel, buildOf) {
        this.client = client;
        this.runtime = runtime;
        this.poolLabel = poolLabel;
        this.buildOf = buildOf;
        this.cache = new PodCache(client);
        this.lister = (0,queries/* listerOf */.HW)(client, () => this.look());
        this.tracker = this.newTracker();
        const grace = new AbortController();
        (0,external_node_events_.setMaxListeners)(0, grace.signal);
        const tooLate = () => grace.abort(new api_client/* KubeError */.a('no answer before the task had to end'));
        runtime.signal.addEventListener('abort', () => setTimeout(tooLate, time/* GRACE_MS */.g3).unref());
        this.lastingClient = client.with({ signal: grace.signal });
    }
    newTracker() {
        const replicas = (workload) => (0,queries/* replicasOf */.N4)(this.client, workload);
        return new ReadinessTracker((it) => this.look(it), replicas, this.runtime.clock, this.backlog);
    }
    async look(concern) {
        return this.backlog.note(await this.cache.look(concern));
    }
    get policy() {
        return this.runtime.policy;
    }
    get timeOutMs() {
        return this.runtime.settings.drainTimeoutMinutes * 60_000;
    }
    /** Even without a soak, a pod that crashes at once must not pass for Ready. */
    get soakMs() {
        return Math.max(STEADY_MS, this.policy.soakMs);
    }
    now() {
        return this.runtime.clock.now();
    }
    poolOf(node) {
        return node.metadata.labels?.[this.poolLabel];
    }
    nodesOf(pool) {
        return (0,queries/* listNodes */.iR)(this.client, `${this.poolLabel}=${pool}`);
    }
    /** None without the right to list them. */
    async quotas() {
        return new Quotas(await (0,queries/* orNone */.u9)(this.client.list('/api/v1/resourcequotas')));
    }
    /** The workloads that the pool's drained nodes carried, in every batch so far. */
    carriedBy(pool) {
        const workloads = this.moved.get(pool) ?? new Set();
        this.moved.set(pool, workloads);
        return workloads;
    }
    /** Those of `carriedBy` that have fewer Ready pods than they are owed. */
    shortAfter(pool) {
        return [...this.carriedBy(pool)].filter((it) => this.tracker.isShort(it));
    }
    log(label, clause) {
        this.runtime.log(`${label}: ${clause}.`);
    }
    /**
     * Looks until the answer is yes, or the deadline has passed. A failed call is tried again too, as
     * an API server may restart; it is thrown only if the last look fails.
     */
    async until(label, { look, progress, announced, deadline }) {
        const start = this.now();
        const end = deadline ?? (() => start + this.timeOutMs);
        let reported = start;
        let said;
        for (;;) {
            const began = this.now();
            let fault;
            try {
                if (await look())
                    return true;
            }
            catch (cause) {
                if (!(cause instanceof api_client/* KubeError */.a) || this.now() >= end())
                    throw cause;
                fault = cause;
            }
            const now = this.now();
            if (now >= end())
                return false;
            if (announced)
                said ??= progress?.();
            if (now - reported >= PROGRESS_EVERY_MS) {
                const state = fault ? `trying again after: ${fault.said}` : progress?.();
                if (state !== said || now - reported >= REPEAT_EVERY_MS) {
                    this.log(label, `${state} (${(0,time/* duration */.p0)(now - start)})`);
                    [said, reported] = [state, now];
                }
            }
            // A long wait, or a cluster that is slow to list, is looked at less often.
            const pause = Math.max(SHORTEST_PAUSE_MS, (now - start) / 10, now - began);
            const { clock, signal } = this.runtime;
            await clock.sleep(Math.min(pause, LONGEST_PAUSE_MS, end() - now), signal);
        }
    }
    /** Repeats work that a passing fault of the API server broke off. */
    async persist(label, work) {
        await this.until(label, { look: () => work().then(() => true) });
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/census.js
// What the rehearsal knows of a cluster's workloads, and how each pod takes the loss of its node.


const HOUR = 3_600_000;
/** The kubelet's back-off takes about half an hour to get this far. */
const MANY_RESTARTS = 10;
/** AKS runs it, so a user could do nothing about a warning. */
const isAddOn = ({ metadata }) => metadata.labels?.['kubernetes.azure.com/managedby'] === 'aks';
class Census {
    pods;
    waiting;
    bound;
    controllers;
    quotas;
    canSurge;
    now;
    volumes;
    data;
    shared;
    ready;
    /**
     * @param pods Those that are on a node.
     * @param waiting The pods of services for which no node has room.
     * @param controllers Those that could be listed, by names such as `Deployment shop/web`.
     * @param canSurge Undefined without the right to restart Deployments.
     */
    constructor(pods, waiting, bound, controllers, quotas, canSurge, now) {
        this.pods = pods;
        this.waiting = waiting;
        this.bound = bound;
        this.controllers = controllers;
        this.quotas = quotas;
        this.canSurge = canSurge;
        this.now = now;
        this.volumes = new Map(bound.map((it) => [claimOf(it), it.spec.nodeAffinity?.required]));
        this.data = new LocalData(bound);
        const isShared = ({ spec }) => spec.accessModes?.some((mode) => mode.endsWith('Many'));
        this.shared = new Set(bound.filter(isShared).map(claimOf));
    }
    /** How many Ready pods the pod's workload has. */
    readyOf(pod) {
        if (!this.ready) {
            this.ready = new Map();
            for (const workload of this.pods.filter(isServing).map(workloadOf))
                this.ready.set(workload, (this.ready.get(workload) ?? 0) + 1);
        }
        return this.ready.get(workloadOf(pod)) ?? 0;
    }
    /** It was broken long before this plan. A pod that has only just crashed may be back in a minute. */
    isFailing(pod) {
        if (isReady(pod))
            return false;
        const { conditions = [], containerStatuses = [] } = pod.status ?? {};
        const since = conditions.find(({ type }) => type === 'Ready')?.lastTransitionTime;
        return (this.now - Date.parse(since ?? pod.metadata.creationTimestamp ?? '') > HOUR ||
            containerStatuses.some(({ ready, restartCount = 0 }) => !ready && restartCount >= MANY_RESTARTS));
    }
    /** A service that nothing would recreate, and whose owner has not said that it may go. */
    isUnmanaged(pod) {
        const mark = pod.metadata.annotations?.['cluster-autoscaler.kubernetes.io/safe-to-evict'];
        return !controllerOf(pod) && !runsToCompletion(pod) && mark !== 'true' && !this.isFailing(pod);
    }
    isAtWork(pod) {
        return (runsToCompletion(pod) || isMarkedUnsafe(pod)) && !this.isFailing(pod);
    }
    /** Its template has a `nodeName`, which the pod itself does not show. */
    isPinned(pod) {
        return !!this.controllers.get(workloadOf(pod))?.spec.template?.spec.nodeName;
    }
    /** A drain of ours starts its successor before it ends. */
    surges(pod) {
        const deployment = controllerOf(pod) === 'ReplicaSet' && this.controllers.get(workloadOf(pod));
        if (!deployment || this.quotas.isFull(pod))
            return false;
        return !!this.canSurge?.(deployment, pod, (it) => this.shared.has(it));
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/pacing.js
// The disruption budgets that workloads without one need during a roll. Only a budget makes the
// service wait for a moved pod, so without one it can take every replica before any is back.





const labelsOf = ({ metadata }) => Object.entries(metadata.labels ?? {});
/** Replicas that share a disk on one node, or must be near other pods, may be unable to move one by one. */
function moveTogether([first, ...others]) {
    const sharesDisk = (pod) => pod.spec.nodeName === first.spec.nodeName &&
        claimsOf(pod).some((claim) => claimsOf(first).includes(claim));
    const near = first.spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    return others.every(sharesDisk) || !!near?.some((it) => it.topologyKey.endsWith('/hostname'));
}
/**
 * The workloads with no budget of which a roll can take more than they can spare. A ReplicaSet
 * keeps half of its Ready pods, and any other controller a majority, as it may need a quorum.
 * @param services The long-running pods of the whole cluster, which are grouped once for all rolls.
 * @returns A function of the pods that one roll takes.
 */
function unpacedAmong(services, budgets) {
    const members = new Map((0,maps/* groupBy */.$)(services, workloadOf).map((it) => [workloadOf(it[0]), it]));
    let index;
    const keyOf = ({ metadata }, label) => `${metadata.namespace} ${label.join('=')}`;
    function selectsOthers(pod, labels) {
        if (!index) {
            index = new Map();
            for (const it of services)
                for (const label of labelsOf(it))
                    (0,maps/* cached */.P)(index, keyOf(it, label), () => []).push(it);
        }
        const sharers = labels.map((label) => index?.get(keyOf(pod, label)) ?? []);
        const [fewest] = sharers.sort((a, b) => a.length - b.length);
        const matches = matcherOf({ matchLabels: Object.fromEntries(labels) });
        return fewest?.some((it) => workloadOf(it) !== workloadOf(pod) && matches(it)) ?? true;
    }
    function needOf(taken) {
        const pods = members.get(workloadOf(taken[0])) ?? [];
        const [first, ...others] = pods.filter(isServing);
        if (!first || others.length === 0 || isAddOn(first))
            return [];
        const ready = [first, ...others];
        const half = ready.length / 2;
        const kind = controllerOf(first);
        const keep = kind === 'ReplicaSet' ? Math.ceil(half) : Math.min(others.length, Math.floor(half) + 1);
        if (taken.filter(isServing).length <= ready.length - keep)
            return [];
        if (budgets.some((budget) => ready.some((pod) => covers(budget, pod))))
            return [];
        const common = labelsOf(first).filter(([key, value]) => pods.every(({ metadata }) => metadata.labels?.[key] === value));
        if (moveTogether(ready) || selectsOthers(first, common))
            return [{ ready }];
        // maxUnavailable never blocks a workload that is scaled down meanwhile, but works only for a controller with a scale.
        const limit = /^(Replica|Stateful)Set$/.test(kind ?? '')
            ? { maxUnavailable: pods.length - keep }
            : { minAvailable: keep };
        return [{ ready, spec: { selector: { matchLabels: Object.fromEntries(common) }, ...limit } }];
    }
    return (rolled) => (0,maps/* groupBy */.$)(rolled.filter(isLongRunning), workloadOf).flatMap(needOf);
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/roll-budgets.js








const roll_budgets_CALLS_AT_ONCE = 16;
/** Of the nodes before a roll, and again of those that it adds. */
const roll_budgets_MOST_OWNERS = 20;
/** Well below the time that AKS takes to bring up a roll's first node. */
const RENEW_EVERY_MS = 15_000;
/** The order of a roll is not known, so the owners are spread evenly, and end with the last node. */
function ownersAmong(nodes) {
    const stride = Math.ceil(nodes.length / roll_budgets_MOST_OWNERS);
    return nodes
        .filter((_, at) => (nodes.length - 1 - at) % stride === 0)
        .map(({ metadata: { name, uid } }) => ({ apiVersion: 'v1', kind: 'Node', name, uid }));
}
/**
 * The temporary disruption budgets of one roll. Once the roll has added nodes, those and the old
 * nodes own the budgets, so that Kubernetes removes the budgets at the end of a roll whose run was killed.
 * No node is sure to last through a roll of the whole cluster, so a later run removes those of such a roll.
 */
class RollBudgets {
    context;
    pool;
    nodes;
    ours = [];
    owners;
    renewalIsDue = 0;
    /** The nodes that had pods at the start, until the roll's first new nodes have become owners. */
    known;
    limit = (0,p_limit["default"])(roll_budgets_CALLS_AT_ONCE);
    /** What the log and the budgets call the roll. */
    label;
    constructor(context, pool, nodes = []) {
        this.context = context;
        this.pool = pool;
        this.nodes = nodes;
        this.label = pool ?? 'cluster';
    }
    /**
     * See `Watch.pace`. Gives the cluster's budgets. Without the rights it does nothing, and the plan
     * has judged that.
     */
    async add(pods, begins) {
        const { context, label, nodes } = this;
        const names = new Set(nodes.map(({ metadata }) => metadata.name));
        const services = pods.filter((it) => isLongRunning(it) && !it.metadata.deletionTimestamp);
        let refusal;
        let found;
        await context.persist(label, async () => {
            if (!(await (0,queries/* mayAddBudgets */.t)(context.lister)))
                return;
            found = await (0,queries/* listBudgets */.J_)(context.client);
            const all = found.filter((it) => !isHold(it));
            if (begins) {
                await this.limit.map(found.filter(isHold), (it) => deleteBudget(context.client, it));
                found = all;
            }
            this.ours = all.filter(({ metadata }) => metadata.labels?.[ROLL] === label);
            const leftovers = new Set(all.filter(({ metadata }) => metadata.labels?.[ROLL]).map(pathOf));
            const rolled = services.filter(({ spec }) => names.has(spec.nodeName));
            const needy = unpacedAmong(services, all)(rolled);
            const calls = needy.map(({ ready: [pod], spec }) => this.limit(async () => {
                const said = spec && (await this.create(pod, spec, leftovers));
                refusal ??= said && `${workloadOf(pod)} has none, and ours was refused: ${said}`;
            }));
            // No budget may still be on its way when a failure leads to the removal.
            await allEnded(calls);
        });
        if (refusal && begins) {
            throw new finding/* Failure */.HR('roll-unpaced', `The roll was not begun, as only a disruption budget keeps it from taking every replica at once. ${refusal}. Give the workload a budget, or set workload-checks: off.`);
        }
        if (this.ours.length === 0)
            return found;
        if (this.pool)
            this.known = new Set(pods.flatMap(({ spec }) => spec.nodeName ?? []));
        context.log(label, `${(0,words/* counted */.hS)(this.ours.length, 'temporary disruption budget')} in place`);
        return found;
    }
    /** Gives the server's words if it refuses for good. */
    async create(pod, spec, leftovers) {
        const { client } = this.context;
        const budget = { metadata: metadataFor(pod, this.label), spec };
        this.ours.push(budget);
        // One that an earlier run left under this name selects pods that have since been replaced.
        if (leftovers.has(pathOf(budget)))
            await deleteBudget(client, budget);
        return createBudget(client, budget);
    }
    /** Two runs share the budgets of a pool, and the one that ends first removes them. So those that have gone are made again. */
    async renew(nodesNow) {
        const { context, label, owners } = this;
        if (this.ours.length === 0 || context.now() < this.renewalIsDue)
            return;
        const present = new Set((await (0,queries/* listBudgets */.J_)(context.client, `${ROLL}=${label}`)).map(pathOf));
        const missing = this.ours.filter((it) => !present.has(pathOf(it)));
        // Kubernetes removes them once their owners have gone, which is at the roll's end.
        const uids = new Set(owners?.map(({ uid }) => uid));
        const isOver = missing.length > 0 &&
            owners &&
            !(await nodesNow()).some(({ metadata }) => uids.has(metadata.uid));
        await allEnded((isOver ? [] : missing).map(({ metadata: { name, namespace, labels }, spec }) => {
            const metadata = { name, namespace, labels, ownerReferences: owners };
            return this.limit(() => createBudget(context.client, { metadata, spec }));
        }));
        this.renewalIsDue = context.now() + RENEW_EVERY_MS;
    }
    /** AKS drains its surge nodes after the last old node has gone, so the old nodes alone must not own the budgets. */
    async follow(pods, nodesNow) {
        const { known, nodes } = this;
        const unknown = pods.flatMap(({ spec }) => (known?.has(spec.nodeName) === false && spec.nodeName) || []);
        if (unknown.length === 0)
            return;
        const old = new Set(nodes.map(({ metadata }) => metadata.uid));
        const added = (await nodesNow()).filter(({ metadata }) => !old.has(metadata.uid));
        if (added.length > 0) {
            this.owners = [...ownersAmong(nodes), ...ownersAmong(added)];
            await this.changeAll({ metadata: { ownerReferences: this.owners } });
        }
        for (const name of unknown)
            known?.add(name);
        if (added.length > 0)
            this.known = undefined;
    }
    /** Removes the budgets of an earlier run's roll. */
    async removeLeftovers() {
        this.ours = await (0,queries/* orNone */.u9)((0,queries/* listBudgets */.J_)(this.context.client, `${ROLL}=${this.label}`));
        await this.remove();
    }
    /** It never fails a run, since a budget that stays behind lets half of its pods go. */
    async remove() {
        try {
            await this.changeAll();
            this.ours = [];
        }
        catch (cause) {
            if (!(cause instanceof finding/* Failure */.HR))
                throw cause;
            const command = `kubectl delete pdb --all-namespaces --selector ${ROLL}=${this.label}`;
            this.context.log(this.label, `temporary budgets may be left, which this removes: ${command}`);
        }
    }
    async changeAll(patch) {
        await this.limit.map(this.ours, (budget) => changeBudget(this.context.client, budget, patch));
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/soak.js



/** Waits until the workloads have kept their counts through the soak. If they do not, it says why. */
async function soak(context, label, tracker, workloads, afterLook) {
    if (workloads.length === 0)
        return undefined;
    const { soakMs, timeOutMs } = context;
    const end = context.now() + timeOutMs + soakMs;
    const unsettled = () => workloads.filter((it) => !tracker.hasHeld(it, soakMs));
    const goal = `${(0,words/* counted */.hS)(workloads.length, 'workload')} to stay Ready for ${(0,time/* duration */.p0)(soakMs)}`;
    context.log(label, `waiting for ${goal}`);
    for (const workload of workloads)
        tracker.restartSoak(workload);
    const done = await context.until(label, {
        look: async () => {
            await tracker.look();
            await afterLook?.();
            return unsettled().length === 0;
        },
        progress: () => {
            const short = workloads.filter((it) => tracker.isShort(it));
            return `waiting for ${describeCounts(tracker, short) || goal}`;
        },
        announced: true,
        deadline: () => end,
    });
    return done ? undefined : explainNotReady(tracker, unsettled());
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/harm.js
// Whether a roll that the service makes is breaking workloads, surely enough to stop it.






/** How long a replacement may be without a node, or not exist, while half of its workload is down. */
const UNPLACED_MS = 20_000;
/** How long it may then take to start. */
const SLOWEST_START_MS = 300_000;
/** How long a repair that is under way is given to show. */
const RECOVERY_MS = 60_000;
const isKept = (pod) => !!controllerOf(pod) && !runsToCompletion(pod);
const isAlive = ({ metadata }) => !metadata.deletionTimestamp;
/** A pod of another revision fails through its owner's rollout, and not through its node. */
const revisionOf = ({ metadata: { labels = {} } }) => labels['pod-template-hash'] ?? labels['controller-revision-hash'];
const readySpotNodes = (nodes) => [...nodes].filter((it) => isReady(it) && it.metadata.labels?.['kubernetes.azure.com/scalesetpriority'] === 'spot').length;
class RollHarm {
    context;
    tracker;
    nodes;
    spotNodes;
    /** The workloads that have been seen to fail, with their Ready counts from before the roll. */
    harmed = new Map();
    courses = new Map();
    /**
     * @param nodes Lists the nodes that are rolled.
     * @param spotNodes How many of those were Spot nodes, and Ready.
     * @param isExposed Picks the pods whose workloads are followed.
     */
    constructor(context, tracker, nodes, spotNodes, isExposed) {
        this.context = context;
        this.tracker = tracker;
        this.nodes = nodes;
        this.spotNodes = spotNodes;
        const kept = tracker.pods.filter((pod) => isKept(pod) && isAlive(pod));
        for (const before of (0,maps/* groupBy */.$)(kept, workloadOf)) {
            if (!before.some((pod) => isServing(pod) && isExposed(pod)))
                continue;
            const seen = new Set(before.map(({ metadata }) => metadata.uid));
            const ready = before.filter(isServing).length;
            this.courses.set(workloadOf(before[0]), { before, ready, seen, last: before, owed: 0 });
        }
    }
    /** Looks, and names the pods that fail. */
    async look(only = isKept) {
        const follows = (pod) => only(pod) && this.courses.has(workloadOf(pod));
        await this.tracker.look(follows);
        const alive = (0,maps/* groupBy */.$)(this.tracker.pods.filter((pod) => isAlive(pod) && follows(pod)), workloadOf);
        const now = new Map(alive.map((pods) => [workloadOf(pods[0]), pods]));
        let listed;
        const nodes = () => (listed ??= this.nodes().then((all) => new Map(all.map((it) => [it.metadata.name, it]))));
        const sentences = [];
        for (const [workload, course] of this.courses) {
            if (!course.before.every(only))
                continue;
            const pods = now.get(workload) ?? [];
            await this.advance(course, pods, nodes);
            const failing = await this.failing(course, pods, nodes);
            // A Spot pool rolls with no surge, so its pods may have to wait until their node is back.
            const waits = this.spotNodes > 0 &&
                !pods.every(isReady) &&
                readySpotNodes((await nodes()).values()) < this.spotNodes;
            const culprits = failing.length > 0 ? failing : this.stalled(workload, course, pods, waits);
            if (!culprits)
                continue;
            this.harmed.set(workload, course.ready);
            const counts = `${workload} (${pods.filter(isServing).length} of ${course.ready} Ready)`;
            sentences.push(`${counts}. ${explainPods(culprits) || 'Its controller creates no new pods.'}`);
        }
        return sentences.slice(0, 10).join(' ') || undefined;
    }
    /** Names the DaemonSets that an earlier roll broke, and that still lack the Ready counts noted then. */
    async unrecovered(noted) {
        const follows = (pod) => isDaemon(pod) && isAlive(pod) && noted.has(workloadOf(pod));
        if (![...noted.keys()].some((it) => it.startsWith('DaemonSet ')))
            return undefined;
        await this.tracker.look(follows);
        const sentences = (0,maps/* groupBy */.$)(this.tracker.pods.filter(follows), workloadOf).flatMap((pods) => {
            const workload = workloadOf(pods[0]);
            const [count, ready] = [noted.get(workload) ?? 0, pods.filter(isServing).length];
            const stuck = pods.filter((pod) => !isReady(pod) && isStuck(pod));
            if (ready >= count || stuck.length === 0)
                return [];
            this.harmed.set(workload, count);
            return `${workload} (${ready} of ${count} Ready). ${explainPods(stuck)}`;
        });
        return sentences.slice(0, 10).join(' ') || undefined;
    }
    /** The Ready count that each workload had when it was first seen. */
    get counts() {
        return [...this.courses].map(([workload, { ready }]) => [workload, ready]);
    }
    /** Whether any pod has been replaced. */
    get hasMoved() {
        return [...this.courses.values()].some(({ before, seen }) => seen.size > before.length);
    }
    /** A pod that leaves a node which is in service was scaled down, and is not owed. */
    async advance(course, pods, nodes) {
        const uids = new Set(pods.map(({ metadata }) => metadata.uid));
        const gone = course.last.filter((it) => !uids.has(it.metadata.uid) && !isDaemon(it));
        const live = gone.length > 0 ? await nodes() : undefined;
        const taken = gone.filter(({ spec }) => live?.get(spec.nodeName ?? '')?.spec.unschedulable);
        const { size } = course.seen;
        for (const uid of uids)
            course.seen.add(uid);
        const owed = course.owed + taken.length - (course.seen.size - size);
        course.owed = Math.max(0, Math.min(owed, course.before.length - pods.length));
        course.last = pods;
    }
    /** The new pods that fail, if there are more of them than were down anyway. */
    async failing({ before, ready }, pods, nodes) {
        let ailing = pods.filter((pod) => !isReady(pod) && (isStuck(pod) || restartsOf(pod) > 0));
        if (ailing.length === 0)
            return [];
        const old = new Set(before.map(({ metadata }) => metadata.uid));
        const proven = new Set(before.filter(isServing).map(revisionOf));
        // A restart of ours makes a revision too.
        const isProven = (pod) => proven.has(revisionOf(pod)) || !before.some((it) => stampOf(it) === stampOf(pod));
        ailing = ailing.filter((pod) => !old.has(pod.metadata.uid) && isProven(pod));
        const daemon = ailing.some(isDaemon);
        const rolled = daemon ? await nodes() : undefined;
        const counts = ({ spec }) => rolled?.has(spec.nodeName ?? '') ?? true;
        const anyway = daemon
            ? before.filter((it) => !isServing(it) && counts(it)).length
            : before.length - ready;
        const suspects = ailing.filter(counts);
        const certain = suspects.filter((pod) => this.tracker.isFailing(pod));
        // One early crash may be chance, and a node's agents often restart while it boots.
        return certain.length > anyway || (!daemon && suspects.length > anyway + 1) ? suspects : [];
    }
    /** The replacements that do not come, once half of a workload is down. */
    stalled(workload, { before, ready, owed }, pods, waits) {
        const { tracker, context } = this;
        const anyway = before.length - ready;
        const down = pods.filter((pod) => !isReady(pod) && !isDaemon(pod));
        const unplaced = owed + down.filter(({ spec }) => !spec.nodeName).length - anyway;
        const lost = owed + down.length - anyway;
        const isHalved = !waits && lost >= 2 && pods.filter(isServing).length * 2 <= ready;
        const slowest = Math.min(SLOWEST_START_MS, context.timeOutMs);
        const isStranded = tracker.lasted(`unplaced ${workload}`, !waits && unplaced > 0) >= UNPLACED_MS;
        const isOverdue = tracker.lasted(`halved ${workload}`, isHalved) >= slowest;
        return isOverdue || (isHalved && isStranded && unplaced >= 2) ? down : undefined;
    }
}
/**
 * See `Workloads.harmOfRoll`. A workload counts if it lacks the Ready pods that a run noted, or if
 * its pods fail on every node of one build in the pool and are Ready on another.
 * @param wasAborted Somebody stopped the roll. If no note says why, pods that are Ready nowhere count too.
 * @param temporary A pool that is emptied before the roll is resumed. Pods that fail there are no harm of the roll.
 */
async function harmOfRoll(context, pool, wasAborted, temporary) {
    if (!context.policy.watches)
        return undefined;
    const tracker = context.newTracker();
    let sentences = [];
    const look = async () => {
        const nodes = await context.nodesOf(pool);
        const builds = new Map(nodes.map((node) => [node.metadata.name, context.buildOf(node)]));
        const buildAt = ({ spec }) => builds.get(spec.nodeName ?? '');
        await tracker.look((pod) => !!buildAt(pod));
        const noted = new Map(nodes.flatMap(countsOn));
        const leaving = temporary ? await context.nodesOf(temporary) : [];
        const excused = new Set(leaving.map(({ metadata }) => metadata.name));
        const kept = tracker.pods.filter((pod) => isKept(pod) && isAlive(pod));
        sentences = (0,maps/* groupBy */.$)(kept, workloadOf).flatMap((pods) => {
            const workload = workloadOf(pods[0]);
            const ready = pods.filter(isServing);
            const isShort = ready.length < Math.min(noted.get(workload) ?? 0, pods.length);
            const isTheNode = (pod) => {
                const peers = ready.filter((it) => buildAt(it) && revisionOf(it) === revisionOf(pod));
                const isTelling = peers.length > 0 || (wasAborted && noted.size === 0 && !ready[0]);
                return isStuck(pod) && isTelling && peers.every((it) => buildAt(it) !== buildAt(pod));
            };
            const failing = pods.filter((it) => !isReady(it) &&
                !excused.has(it.spec.nodeName) &&
                (isShort || (buildAt(it) && isTheNode(it))));
            const counts = `${workload} (${ready.length} of ${pods.length} Ready)`;
            return failing.length > 0 ? `${counts}. ${explainPods(failing)}` : [];
        });
        return sentences.length === 0;
    };
    const end = context.now() + RECOVERY_MS;
    await context.until(pool, {
        look,
        progress: () => 'waiting for pods that fail',
        deadline: () => end,
    });
    return sentences.slice(0, 10).join(' ') || undefined;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/holds.js
// Keeps the service's drain off the pods that a roll must not simply evict: a Deployment's only
// replica until its successor runs, and work in progress until it has finished.














const holds_CALLS_AT_ONCE = 16;
/** How long an autoscaler is given to make room for a second pod. */
const ROOM_MS = 180_000;
/** How long a controller may take to create one, as while a webhook's own pods move. */
const CREATION_MS = 300_000;
/**
 * A hold is a disruption budget that allows no eviction. AKS refuses to begin a roll while there is
 * one anywhere in the cluster, so holds exist only while a roll is watched.
 */
class Holds {
    context;
    tracker;
    label;
    /** By name. Null where the hold was refused, or would cover another workload. */
    placed = new Map();
    /** Holds that were sent with no answer, and so may or may not exist. */
    unsure = new Set();
    /** The uids of single replicas that are left to the service after all. */
    freed = new Set();
    /** The nodes that were cordoned at the last look. */
    closed = new Set();
    /** Nodes that have been cordoned and are open again, and so have had their turn. */
    done = new Set();
    restarts;
    limit = (0,p_limit["default"])(holds_CALLS_AT_ONCE);
    inTurn = (0,p_limit["default"])(1);
    old;
    known;
    theirs;
    deployments;
    /**
     * @param nodes Those that are rolled.
     * @param budgets All that the cluster has. The holds among them are an earlier run's, and become ours.
     */
    constructor(context, tracker, label, nodes, budgets) {
        this.context = context;
        this.tracker = tracker;
        this.label = label;
        this.restarts = new Restarts(context, label, tracker, PROOF_MS);
        this.old = new Set(nodes.map(({ metadata }) => metadata.name));
        this.known = new Set(tracker.pods.map(({ spec }) => spec.nodeName));
        this.theirs = budgets.filter((it) => !isHold(it));
        for (const hold of budgets.filter(isHold))
            this.placed.set(nameOf(hold), hold);
    }
    /** Brings the holds up to date with the tracker's last look. Gives sentences on the replicas that cannot move. */
    tend(signal) {
        return this.inTurn(async () => {
            signal.throwIfAborted();
            const { context, tracker, old, known, done } = this;
            const singles = await this.singles();
            // The service drains the nodes that it has added for the roll too.
            const isRolled = ({ spec: { nodeName } }) => !!nodeName && (old.has(nodeName) || !known.has(nodeName));
            const working = context.policy.interrupts
                ? []
                : tracker.pods.filter((pod) => isAtWork(pod) && mustLeave(pod) && isRolled(pod));
            await this.hold([...singles, ...working]);
            const cordoned = singles[0] ? await (0,queries/* listNodes */.iR)(context.client, '', true) : [];
            const closed = new Set(cordoned.map(({ metadata }) => metadata.name));
            for (const name of this.closed)
                if (!closed.has(name))
                    done.add(name);
            this.closed = closed;
            const due = singles.filter(({ spec }) => closed.has(spec.nodeName));
            return this.move(due.filter((pod) => this.placed.get(nameOf(holdOf([pod], this.label)))));
        });
    }
    /** It never fails a run. */
    release() {
        return this.inTurn(async () => {
            await this.restarts.undo();
            await this.hold([]).catch((cause) => {
                if (!(cause instanceof finding/* Failure */.HR))
                    throw cause;
                const names = (0,words/* listed */.KE)([...this.placed].flatMap(([name, hold]) => (hold ? name : [])));
                this.context.log(this.label, `delete these disruption budgets, which stop any roll: ${names}`);
            });
        });
    }
    /** The only replicas on old nodes that a second pod could take over from. */
    async singles() {
        const { tracker, context } = this;
        const alone = tracker.pods.filter((pod) => this.old.has(pod.spec.nodeName) &&
            !this.done.has(pod.spec.nodeName) &&
            isServing(pod) &&
            workloadOf(pod).startsWith('Deployment ') &&
            tracker.wanted(workloadOf(pod)) <= 1 &&
            !this.freed.has(pod.metadata.uid) &&
            !tolerates(pod, CORDON));
        for (const verb of ['patch', 'list'])
            if (!alone[0] || !(await context.lister.may(verb, 'deployments.apps')))
                return [];
        this.deployments ??= new Map((await (0,queries/* orNone */.u9)(context.client.list('/apis/apps/v1/deployments'))).map((it) => [
            `Deployment ${nameOf(it)}`,
            it,
        ]));
        return alone.filter((pod) => {
            const found = this.deployments?.get(workloadOf(pod));
            return found && (canSurge(found, pod, () => true) || isRestarting(found, pod));
        });
    }
    /** Leaves holds on just these pods. A pod that has a budget is left to that one, as two would block it for good. */
    async hold(pods) {
        const { placed, unsure, context, label } = this;
        const groups = (0,maps/* groupBy */.$)(pods, (pod) => nameOf(holdOf([pod], label)));
        const wanted = new Map(groups.map((some) => [nameOf(holdOf(some, label)), some]));
        const removals = [...placed]
            .filter(([name]) => !wanted.has(name))
            .map(([name, hold]) => async () => {
            if (hold)
                await deleteBudget(context.lastingClient, hold);
            placed.delete(name);
        });
        const additions = [...wanted]
            .filter(([name]) => !placed.has(name) || unsure.has(name))
            .map(([name, some]) => async () => {
            const hold = holdOf(some, label);
            const isFree = !this.theirs.some((it) => covers(it, some[0])) && this.isOwn(hold, some[0]);
            placed.set(name, isFree ? hold : null);
            if (!isFree)
                return;
            unsure.add(name);
            const said = await createBudget(context.client, hold);
            unsure.delete(name);
            if (!said)
                return;
            placed.set(name, null);
            context.log(label, `${workloadOf(some[0])} cannot be held, as its budget was refused: ${said}`);
        });
        await allEnded([...additions, ...removals].map((call) => this.limit(call)));
    }
    /** Whether the hold covers no other workload, as is sure with the labels that Deployments and Jobs add. */
    isOwn(hold, pod) {
        const { labels = {} } = pod.metadata;
        if (labels['pod-template-hash'] ?? labels['batch.kubernetes.io/controller-uid'])
            return true;
        return this.tracker.pods.every((it) => !covers(hold, it) || workloadOf(it) === workloadOf(pod));
    }
    /** Starts the successors of the single replicas whose nodes are being drained. */
    async move(due) {
        const { context, tracker, restarts, label } = this;
        const begun = await restarts.begin(due);
        if (begun[0])
            context.log(label, `restarting ${(0,words/* listed */.KE)(begun.map(workloadOf))}`);
        const stuck = due.flatMap((pod) => {
            const { uid } = pod.metadata;
            const [next] = restarts.successors([pod]);
            const waited = tracker.lasted(`held ${uid}`, true);
            if (!restarts.underWay.has(uid) || (next && lacksRoom(next) && waited >= ROOM_MS)) {
                this.freed.add(uid);
                return [];
            }
            const patience = next?.spec.nodeName ? context.timeOutMs : CREATION_MS;
            if (!(next && tracker.isFailing(next)) && waited < patience)
                return [];
            return `${nameOf(pod)} was for ${(0,time/* duration */.p0)(waited)} ${restarts.whyKept(pod)}.`;
        });
        await restarts.undo(due.filter(({ metadata }) => this.freed.has(metadata.uid)));
        return stuck.slice(0, 10).join(' ') || undefined;
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/watch.js
// Waiting for what the service does: new nodes, and pods that it moves itself.















/** Enough nodes that the counts outlast a scale-in, and few enough to write at once. */
const NODES_WITH_COUNTS = 10;
const CHECK_EVERY_MS = 30_000;
const HARM_PAUSE_MS = 3000;
const isDaemonSet = (workload) => workload.startsWith('DaemonSet ');
async function awaitNodes(context, pool, wanted, check) {
    context.successors.add(pool);
    let checked = context.now();
    let nodes = [];
    const ready = () => nodes.filter(takesPods).length;
    const state = () => `${ready()} of ${(0,words/* counted */.hS)(wanted, 'node')} Ready and schedulable`;
    const done = await context.until(pool, {
        look: async () => {
            nodes = await context.nodesOf(pool);
            if (ready() >= wanted)
                return true;
            if (context.now() - checked < CHECK_EVERY_MS)
                return false;
            checked = context.now();
            await check?.();
            return false;
        },
        progress: () => `waiting, with ${state()}`,
    });
    if (done)
        return;
    const others = nodes.filter((node) => !takesPods(node)).map(({ metadata }) => metadata.name);
    throw new finding/* Failure */.HR('nodes-not-ready', `Pool ${pool} has ${state()} after ${(0,time/* duration */.p0)(context.timeOutMs)}, so no more pods were moved to it. ` +
        (others.length > 0
            ? `Look at ${(0,words/* listed */.KE)(others)} with kubectl describe node, then run again.`
            : 'Find out why its machines have not joined the cluster, then run again.'));
}
/**
 * See `Workloads.watch`.
 * @param earlier The counts from before a roll, where the caller has found them.
 */
async function watchWorkloads(context, pool, expect, earlier) {
    const idle = () => Promise.resolve();
    if (!context.policy.watches)
        return { verify: idle, pace: idle, letGo: idle, release: idle, harm: aborted };
    const label = pool ?? 'workloads';
    const tracker = context.newTracker();
    const selector = pool && `${context.poolLabel}=${pool}`;
    const nodesNow = (client = context.client) => (0,queries/* listNodes */.iR)(client, selector);
    let all = [];
    await context.persist(label, async () => {
        all = await (0,queries/* listNodes */.iR)(context.client);
        await tracker.look();
    });
    const isRolled = (node) => !pool || context.poolOf(node) === pool;
    const rolled = all.filter(isRolled);
    const others = all.filter((it) => !isRolled(it));
    const kept = earlier ?? new RollCounts(context, pool, [...others, ...(await listHoldingBudgets(context))]);
    const nodes = pool ? rolled : [];
    const names = new Set(nodes.map(({ metadata }) => metadata.name));
    const isExposed = (pod) => !pool || names.has(pod.spec.nodeName);
    const noted = expectNoted(tracker, nodes);
    if (noted.length > 0)
        await context.persist(label, () => tracker.look());
    // The roll may be the cure of what an earlier one broke, and must then not be stopped for it.
    const broken = new Set(noted.filter((it) => tracker.isShort(it)));
    const roll = new RollHarm(context, tracker, nodesNow, readySpotNodes(rolled), (it) => isExposed(it) && !broken.has(workloadOf(it)));
    const running = tracker.pods.filter((it) => isLongRunning(it) && isExposed(it)).map(workloadOf);
    for (const workload of new Set(running)) {
        if (expect === 'all')
            tracker.insist(workload, tracker.members(workload));
        else
            tracker.expect(workload);
    }
    for (const [workload, count] of kept.earlier)
        tracker.recall(workload, count);
    const recalled = [...noted, ...kept.earlier.keys()];
    const workloads = [...new Set([...running, ...recalled])].filter((it) => !isDaemonSet(it));
    const preemptions = pool && new Preemptions(tracker, (node) => names.has(node));
    const budgets = new RollBudgets(context, pool, rolled);
    let holds;
    // A roll replaces the nodes and their annotations, so the counts are written only after it.
    const written = new Set();
    async function noteShort(client = context.client) {
        // The tracker follows no DaemonSet, so the count of one that fails is that from before the roll.
        const daemons = new Map([...roll.harmed].filter(([it]) => !workloads.includes(it)));
        const short = [...workloads.filter((it) => tracker.isShort(it)), ...daemons.keys()].filter((it) => !written.has(it));
        const countOf = (it) => daemons.get(it) ?? tracker.owed(it);
        if (expect === 'all' || short.length === 0)
            return;
        for (const workload of short)
            written.add(workload);
        try {
            for (const own of (0,maps/* groupBy */.$)(await nodesNow(client), (it) => context.poolOf(it) ?? '')) {
                // A pool that waited for the pods that fail on another would keep that one from being cured.
                const here = pool ? short : failingOn(own, tracker.pods).filter((it) => short.includes(it));
                await noteCounts({ client, tracker }, own.slice(0, NODES_WITH_COUNTS), () => here, countOf);
            }
        }
        catch (cause) {
            if (!(cause instanceof api_client/* KubeError */.a))
                throw cause;
            for (const workload of short)
                written.delete(workload);
            context.log(label, notNoted(cause.said));
        }
    }
    async function verify() {
        let daemons;
        await context.persist(label, () => roll.look());
        if (preemptions) {
            const moved = new Set(workloads);
            preemptions.find(moved);
            await context.persist(label, () => tracker.look((pod) => preemptions.concerns(pod)));
            const ousted = preemptions.find(moved).map(({ workload }) => workload);
            workloads.push(...new Set(ousted.filter((it) => !moved.has(it))));
        }
        const isUntouched = pool && expect === 'as-now' && !roll.hasMoved && recalled.length === 0;
        if (isUntouched && !workloads.some((it) => tracker.isShort(it)))
            return kept.drop();
        const trouble = await soak(context, label, tracker, workloads, noteShort);
        if (!trouble) {
            await context.persist(label, async () => {
                const counts = new Map([...nodes.flatMap(countsOn), ...kept.earlier]);
                daemons = (await roll.look(isDaemon)) ?? (await roll.unrecovered(counts));
            });
        }
        if (trouble ?? daemons) {
            throw new finding/* Failure */.HR('workloads-not-ready', `${trouble ? `${(0,time/* duration */.p0)(context.timeOutMs)} after` : 'After'} the change to ${pool ? `pool ${pool}` : 'the cluster'}, these are not Ready, or do not stay so: ${trouble ?? daemons} Remove the cause or revert the change, then run again.`);
        }
        await kept.drop();
        if (noted.length + written.size > 0)
            await dropMetCounts(context);
    }
    async function harm(signal) {
        const { clock } = context.runtime;
        let said = '';
        const outlast = (cause) => {
            if (!(cause instanceof finding/* Failure */.HR))
                throw cause;
            const why = cause instanceof api_client/* KubeError */.a ? cause.said : cause.finding.code;
            if (said !== why && !signal.aborted && !context.runtime.signal.aborted)
                context.log(label, `the pods cannot be seen just now: ${why}`);
            said = why;
        };
        for (;; await clock.sleep(HARM_PAUSE_MS, signal)) {
            // Each goes on when another fails: the holds protect most while no pod can be seen.
            const found = (await roll.look().catch(outlast)) ??
                (await holds?.tend(signal).catch(outlast)) ??
                (await budgets.follow(tracker.pods, nodesNow).then(() => undefined, outlast)) ??
                (await budgets.renew(nodesNow).then(() => undefined, outlast));
            signal.throwIfAborted();
            if (!found)
                continue;
            // The abort must not wait for a server that is slow.
            await noteShort(context.client.with({ seconds: 5, attempts: 1 }));
            return found;
        }
    }
    return {
        verify,
        async pace(begins) {
            const found = await budgets.add(tracker.pods, begins);
            await kept.note(roll.counts.map(([it, ready]) => [it, isDaemonSet(it) ? ready : tracker.owed(it)]), others);
            await rescueCounts(context, rolled);
            holds = found && new Holds(context, tracker, pool ?? 'cluster', rolled, found);
        },
        letGo: async () => holds?.release(),
        async release(mayHaveRolled) {
            const unused = !mayHaveRolled && kept.earlier.size === 0 && kept.drop();
            // The one hurried attempt before an abort may have failed.
            const notes = roll.harmed.size > 0 && noteShort(context.lastingClient);
            await Promise.all([unused, notes, holds?.release(), budgets.remove()]);
        },
        harm: (signal) => Promise.race([harm(signal), aborted(signal)]),
    };
}
/** The workloads that have a pod which is not Ready on one of these nodes. */
function failingOn(nodes, pods) {
    const names = new Set(nodes.map(({ metadata }) => metadata.name));
    return pods.filter((it) => names.has(it.spec.nodeName) && !isReady(it)).map(workloadOf);
}
async function aborted(signal) {
    if (!signal.aborted)
        await (0,external_node_events_.once)(signal, 'abort');
    throw signal.reason;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/earlier-rolls.js
// Waiting for what an earlier run left short, or did not see to its end.








/** See `Workloads.awaitRecovery`. */
async function awaitRecovery(context, pool) {
    if (!context.policy.watches)
        return;
    const label = pool ?? 'workloads';
    let nodes = [];
    let holders = [];
    await context.persist(label, async () => {
        nodes = await (0,queries/* listNodes */.iR)(context.client);
        holders = [...nodes, ...(await listHoldingBudgets(context))];
    });
    const marked = nodes.filter((node) => context.poolOf(node) !== pool && countsOn(node).length > 0);
    // A run that was killed in a roll has noted only the counts from before it.
    const unseen = [...rollsHeldBy(holders)].flatMap((it) => (it && it !== pool ? it : []));
    if (marked.length + unseen.length === 0)
        return;
    const tracker = context.newTracker();
    const earlier = unseen
        .flatMap((it) => [...new RollCounts(context, it, holders).earlier])
        .filter(([workload]) => !isDaemonSet(workload));
    for (const [workload, count] of earlier)
        tracker.recall(workload, count);
    const workloads = new Set([...expectNoted(tracker, marked), ...earlier.map(([it]) => it)]);
    const trouble = await soak(context, label, tracker, [...workloads]);
    if (!trouble)
        return dropMetCounts(context);
    const pools = (0,words/* listed */.KE)([
        ...new Set([...marked.flatMap((it) => context.poolOf(it) ?? []), ...unseen]),
    ]);
    throw new finding/* Failure */.HR('workloads-not-ready', `The upgrade does not go on, as these have not recovered from an earlier change to ${pools}: ${trouble} Repair them or roll that change back, then run again. workload-checks: off goes on regardless.`);
}
/** See `Workloads.awaitUnseenRolls`. */
async function awaitUnseenRolls(context, except) {
    // The run has done its work, and has no sign of such a roll yet, so a fault here does not fail it.
    const lists = [(0,queries/* listNodes */.iR)(context.client), listHoldingBudgets(context)];
    const holders = (await Promise.all(lists).catch(() => [])).flat();
    for (const pool of rollsHeldBy(holders)) {
        if (pool && except.includes(pool))
            continue;
        const kept = new RollCounts(context, pool, holders);
        if (context.policy.watches) {
            context.log(pool ?? 'cluster', 'no run has seen its last roll end well');
            await (await watchWorkloads(context, pool, 'as-now', kept)).verify();
        }
        if (!pool)
            await new RollBudgets(context, pool).removeLeftovers();
        await kept.drop();
    }
}

// EXTERNAL MODULE: ./build/js/shared/pools/predicates.js
var predicates = __webpack_require__(39154);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/paths.js
var paths = __webpack_require__(64773);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/preflight/sizes.js
var sizes = __webpack_require__(42291);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/workloads/access.js + 2 modules
var access = __webpack_require__(77295);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/workloads/pools.js
var workloads_pools = __webpack_require__(68743);
// EXTERNAL MODULE: ./build/js/shared/model/policy.js
var model_policy = __webpack_require__(43596);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/limit.js
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/spread.js
// What a hard spread over host names certainly allows while we drain.




/**
 * For each such spread of the group, the most of its pods that each open node can take, and all of them together.
 *
 * The scheduler counts a cordoned node as a host, and our drain removes none until all pods have
 * moved. So the last pod sees an empty host, and needs a node with fewer than `maxSkew` pods. While
 * there is one, no other node gets more than `2 * maxSkew - 1`.
 * @param isFirm Whether a pod is sure to stay on its node.
 */
function placesBySpread({ pod, pods, spreads }, open, { nodes }, isFirm) {
    const byHost = spreads.filter((it) => it.topologyKey === HOSTNAME && it.nodeTaintsPolicy !== 'Honor');
    // An autoscaler may add the node for the last pod after the others have filled up.
    if (byHost.length === 0 || open.some(({ role }) => role === 'spare'))
        return [];
    const drained = new Set(nodes
        .filter((it) => it.role === 'leaving' && selects(pod, it) && hasSpreadKeys(pod, it))
        .flatMap((it) => it.valuesOf(HOSTNAME) ?? []));
    if (tolerates(pod, CORDON) || !pods.every(({ spec }) => drained.has(spec.nodeName)))
        return [];
    const moving = new Set(pods);
    const isKnown = (it) => (moving.has(it) || isFirm(it)) && workloadOf(it) === workloadOf(pod);
    return byHost
        .filter(({ topology }) => pods.every((it) => topology.pods.has(it)))
        .filter(({ topology }) => [...topology.pods].every(isKnown))
        .map(({ maxSkew, topology }) => {
        const staying = open.map((node) => node.pods.filter((it) => topology.pods.has(it)).length);
        const each = staying.map((count) => Math.max(0, 2 * maxSkew - 1 - count));
        const takesLast = staying.some((count) => count < maxSkew);
        const most = takesLast ? total(each) + 1 - maxSkew : 0;
        return { obstacle: { kind: 'spread' }, each, most };
    });
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/proof.js
// What no scheduler could place, in any order. Every doubt is settled in the pods' favour.






function prove(snapshot, clusterPods) {
    const groups = groupsOf(snapshot, clusterPods);
    const firm = firmPods(snapshot, groups);
    const rooms = new Map([...firm].map(([node, pods]) => [node, roomOn(node, pods)]));
    const room = (node, resource) => rooms.get(node)?.(resource) ?? 0;
    const settled = new Set(snapshot.nodes.flatMap(({ pods }) => pods.filter(mustLeave)));
    const roaming = clusterPods.pods.filter((pod) => !settled.has(pod));
    const barred = new Map();
    const isBarred = (node, topology) => {
        const taken = (0,maps/* cached */.P)(barred, topology, () => {
            const holders = [...firm].filter(([, pods]) => pods.some((pod) => topology.pods.has(pod)));
            const domains = holders.map(([holder]) => holder.valuesOf(topology.key) ?? []);
            return new Set(domains.filter(({ length }) => length === 1).flat());
        });
        return !!node.valuesOf(topology.key)?.every((value) => value !== undefined && taken.has(value));
    };
    const near = (choice, topology) => {
        if (roaming.some((pod) => topology.pods.has(pod)))
            return choice;
        const domains = snapshot.nodes
            .filter(({ pods }) => pods.some((pod) => topology.pods.has(pod)))
            .map((node) => node.valuesOf(topology.key));
        if (domains.includes(undefined))
            return choice;
        const values = new Set(domains.flat());
        return choice.keep({ kind: 'affinity' }, (node) => node.valuesOf(topology.key)?.some((it) => it !== undefined && values.has(it)) ?? true);
    };
    // This set holds nearly every pod of the cluster, and only a spread by host needs it.
    let staying;
    const isFirm = (pod) => (staying ??= new Set([...firm.values()].flat())).has(pod);
    const stranded = [];
    const movable = new Map();
    for (const group of groups) {
        const avoids = group.avoids.filter(({ doubtful }) => !doubtful);
        let roomy = group.joins.reduce(near, group.choice);
        for (const [resource, amount] of group.demands)
            roomy = roomy.keep({ kind: 'room', resource, amount }, (it) => room(it, resource) >= amount);
        const choice = roomy.keep({ kind: 'anti-affinity' }, (node) => !avoids.some((topology) => isBarred(node, topology)));
        const spreads = placesBySpread(group, choice.nodes, snapshot, isFirm);
        const limit = choice.nodes[0] && limitOf(group, choice.nodes, avoids, room, spreads);
        const { places = 0, obstacle = choice.obstacle } = limit ?? {};
        if (places < group.pods.length)
            stranded.push({ group, places, obstacle });
        else if (group.lasting)
            movable.set(group, choice.nodes);
    }
    return { stranded, shortage: shortageAmong(movable, snapshot.nodes, room) };
}
/**
 * The same moment with the services that a moving pod could preempt moving too. If they cannot all be
 * placed, one is lost whichever the scheduler picks. A negative priority marks a placeholder.
 */
function withPreempted(snapshot, clusterPods) {
    const firm = firmPods(snapshot, groupsOf(snapshot, clusterPods));
    const isService = (pod) => mustLeave(pod) && isLasting(pod, clusterPods) && priorityOf(pod) >= 0;
    const weak = new Set([...firm].flatMap(([{ pods }, kept]) => pods.filter((it) => !kept.includes(it) && isService(it))));
    if (weak.size === 0)
        return undefined;
    for (const pod of misplacedAmong(snapshot.nodes))
        weak.delete(pod);
    return {
        nodes: snapshot.nodes.map((it) => ({ ...it, pods: it.pods.filter((pod) => !weak.has(pod)) })),
        moving: [...snapshot.moving, ...weak],
    };
}
/** The pods that are sure to stay on each node: a Job may finish, and a lower priority be preempted. */
function firmPods({ nodes }, groups) {
    const highest = new Map();
    for (const { pod, choice } of groups.filter(({ pod }) => pod.spec.preemptionPolicy !== 'Never')) {
        for (const node of choice.nodes)
            highest.set(node, Math.max(highest.get(node) ?? -Infinity, priorityOf(pod)));
    }
    const isFirm = (pod, node) => !runsToCompletion(pod) && priorityOf(pod) >= (highest.get(node) ?? -Infinity);
    return new Map(nodes.map((node) => [node, node.pods.filter((pod) => isFirm(pod, node))]));
}
/** The most pods of the group that these nodes can hold, and what allows no more. */
function limitOf(group, nodes, avoids, room, others) {
    const limits = [...group.demands].map(([resource, amount]) => ({
        obstacle: { kind: 'room', resource, amount },
        each: nodes.map((node) => Math.floor(room(node, resource) / amount)),
        most: Infinity,
    }));
    for (const { key } of avoids.filter((topology) => group.pods.every((pod) => topology.pods.has(pod)))) {
        // Pods that avoid one another get one place in each domain. Nodes without the label are in none.
        const domains = nodes.map((node) => node.valuesOf(key) ?? [undefined]);
        const values = new Set(domains.flat());
        limits.push({
            obstacle: { kind: 'anti-affinity' },
            each: domains.map((possible) => (possible.includes(undefined) ? Infinity : 1)),
            most: values.has(undefined) ? Infinity : values.size,
        });
    }
    limits.push(...others);
    const alone = limits.map(({ each, most }) => Math.min(total(each), most));
    const tightest = Math.min(...alone);
    const together = nodes.map((_, index) => Math.min(...limits.map(({ each }) => each[index] ?? 0)));
    return {
        places: Math.min(tightest, total(together)),
        obstacle: limits[alone.indexOf(tightest)]?.obstacle,
    };
}
/** Tries each group's nodes, and then all, against the groups that can go nowhere else. */
function shortageAmong(movable, nodes, room) {
    const bits = new Map(nodes.map((node, index) => [node, 1n << BigInt(index)]));
    const bitOf = (node) => bits.get(node) ?? 0n;
    const confined = new Map();
    for (const [group, open] of movable) {
        const set = open.reduce((all, node) => all | bitOf(node), 0n);
        (0,maps/* cached */.P)(confined, set, () => []).push(group);
    }
    const sets = [...confined.keys()];
    for (const set of [...sets, sets.reduce((all, one) => all | one, 0n)]) {
        const groups = [...confined].flatMap(([own, some]) => ((own | set) === set ? some : []));
        const within = nodes.filter((node) => bitOf(node) & set);
        const demands = groups.flatMap(({ pods, demands }) => pods.map(() => demands));
        for (const [resource, needed] of (0,scheduling_demands/* sumOf */.XN)(demands)) {
            const free = total(within.map((node) => room(node, resource)));
            const asking = (least) => groups.flatMap(({ pods, demands }) => ((demands.get(resource) ?? 0) >= least ? pods : []));
            if (needed > free)
                return { pods: asking(1), resource, needed, free };
            for (const each of new Set(groups.flatMap(({ demands }) => demands.get(resource) ?? []))) {
                const pods = asking(each);
                const places = total(within.map((node) => Math.floor(room(node, resource) / each)));
                if (pods.length > places)
                    return { pods, resource, needed: pods.length, free: places, each };
            }
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/trial.js
// Plays the scheduler. Which pod is left over depends on the order of arrival, so several are tried.



const MOST_TRIALS = 24;
/** Pods times nodes, over all the trials of a plan. It bounds the time that a large cluster takes. */
const EFFORT = 2_000_000;
/** Like the scheduler, a trial stops looking once it has this many nodes to choose from. */
const ENOUGH_NODES = 100;
/**
 * The groups of which some trial left a pod over, and why.
 * @param snapshots How many share the effort.
 */
function tryPlacing(snapshot, clusterPods, snapshots) {
    const size = ({ demands }) => demands.get('cpu') ?? 0;
    const groups = groupsOf(snapshot, clusterPods).sort((a, b) => size(a) - size(b));
    const start = new Start(snapshot.nodes, groups);
    const affordable = Math.floor(EFFORT / snapshots / (snapshot.moving.length * snapshot.nodes.length + 1));
    const trials = Math.max(1, Math.min(MOST_TRIALS, affordable));
    const leftOver = new Map();
    for (let index = 0; index < trials; index++) {
        // Upwards and downwards in size, each time from another group, so that each comes last in turn.
        const order = index % 2 === 0 ? groups : groups.toReversed();
        const first = Math.floor(((index >> 1) * groups.length) / Math.ceil(trials / 2));
        const queue = [...order.slice(first), ...order.slice(0, first)];
        for (const [group, obstacle] of new Trial(start, index % 3 === 2).run(queue)) {
            if (!leftOver.has(group))
                leftOver.set(group, obstacle);
        }
    }
    return leftOver;
}
/** Where the pods go in one order of arrival. Those that find no place are left out. */
function placeOnce(snapshot, clusterPods) {
    const groups = groupsOf(snapshot, clusterPods);
    const trial = new Trial(new Start(snapshot.nodes, groups), false);
    trial.run(groups);
    const arrivals = new Map();
    for (const [{ pods }, homes] of trial.homes) {
        for (const [at, pod] of pods.entries()) {
            const node = snapshot.nodes[homes[at] ?? -1];
            if (node)
                (0,maps/* cached */.P)(arrivals, node, () => []).push(pod);
        }
    }
    return arrivals;
}
/** What is the same in every trial. */
class Start {
    nodes;
    /** The topology groups that each moving pod is counted in. */
    topologiesOf = new Map();
    /** A node for each pod of the topology group that stays. */
    members = new Map();
    rooms = [];
    domains = new Map();
    open = new Map();
    spreads = new Map();
    constructor(nodes, groups) {
        this.nodes = nodes;
        const topologies = groups.flatMap((it) => [
            ...it.avoids,
            ...it.joins,
            ...it.spreads.map(({ topology }) => topology),
        ]);
        for (const topology of new Set(topologies)) {
            this.members.set(topology, []);
            for (const pod of topology.pods)
                (0,maps/* cached */.P)(this.topologiesOf, pod, () => []).push(topology);
        }
        for (const [index, { pods }] of topologies.length > 0 ? nodes.entries() : []) {
            for (const pod of pods)
                this.topologiesOf.get(pod)?.forEach((it) => this.members.get(it)?.push(index));
        }
    }
    /** Worked out on first use, since most nodes of a large cluster are never looked at. */
    roomOn(index, resource) {
        const node = this.nodes[index];
        return node ? (this.rooms[index] ??= roomOn(node, node.pods))(resource) : 0;
    }
    /** Sites whose value cannot be foreseen are taken to share one. */
    domainsOf(key) {
        return (0,maps/* cached */.P)(this.domains, key, () => this.nodes.map((it) => (it.valuesOf(key) ?? ['?'])[0]));
    }
    openTo({ choice }) {
        return (0,maps/* cached */.P)(this.open, choice, () => {
            const open = new Set(choice.nodes);
            return this.nodes.flatMap((node, index) => (open.has(node) ? index : []));
        });
    }
    /** The nodes that count in a spread, and the domains of those that exist from the start. */
    spreadOver({ pod, choice }, spread) {
        const { topologyKey, nodeAffinityPolicy, nodeTaintsPolicy } = spread;
        const known = (0,maps/* cached */.P)(this.spreads, choice, () => new Map());
        return (0,maps/* cached */.P)(known, [topologyKey, nodeAffinityPolicy, nodeTaintsPolicy].join(), () => {
            const counts = (node) => hasSpreadKeys(pod, node) &&
                (nodeAffinityPolicy === 'Ignore' || selects(pod, node)) &&
                (nodeTaintsPolicy !== 'Honor' || toleratesAll(pod, node));
            const among = this.nodes.flatMap((node, index) => (counts(node) ? index : []));
            const present = among.filter((index) => this.nodes[index]?.role !== 'spare');
            return [new Set(among), new Set(present.map((index) => this.domainsOf(topologyKey)[index]))];
        });
    }
}
class Trial {
    start;
    scatters;
    /** The node of each pod that has been placed, in the order of its group. */
    homes = new Map();
    free = new Map();
    members = new Map();
    /** The spare nodes that have been given a pod. */
    added = new Set();
    /** The emptier, the higher, as the scheduler prefers. A spare node is added only when no other will do. */
    scores = [];
    /** How far into a choice's nodes the first one was that took a pod. */
    cursors = new Map();
    /** @param scatters Keeps a workload's pods apart before all else, as soft rules often do. */
    constructor(start, scatters) {
        this.start = start;
        this.scatters = scatters;
    }
    /** A pod that found no place is tried again, since it may have waited for one that came later. */
    run(queue) {
        const { homes } = this;
        for (const group of queue)
            homes.set(group, []);
        const stuck = new Map();
        for (let progress = true; progress;) {
            progress = false;
            stuck.clear();
            for (const [group, placed] of homes) {
                while (placed.length < group.pods.length && !stuck.has(group)) {
                    const rules = this.rulesFor(group);
                    const node = this.best(group, rules, placed);
                    if (node === undefined)
                        stuck.set(group, this.obstacleTo(group, rules));
                    else
                        this.put(group, node, placed);
                    progress ||= node !== undefined;
                }
            }
        }
        return stuck;
    }
    freeOf(resource) {
        const free = (0,maps/* cached */.P)(this.free, resource, () => []);
        return (node) => (free[node] ??= this.start.roomOn(node, resource));
    }
    membersOf(topology) {
        return (0,maps/* cached */.P)(this.members, topology, () => [...(this.start.members.get(topology) ?? [])]);
    }
    scoreOf(node) {
        const share = (resource) => {
            const part = this.freeOf(resource)(node) / (this.start.nodes[node]?.allocatable(resource) ?? 0);
            return Number.isNaN(part) ? 1 : part;
        };
        return share('cpu') + share('memory');
    }
    put({ pod, demands }, node, placed) {
        placed.push(node);
        for (const [resource, amount] of demands)
            (0,maps/* cached */.P)(this.free, resource, () => [])[node] = this.freeOf(resource)(node) - amount;
        for (const topology of this.start.topologiesOf.get(pod) ?? [])
            this.membersOf(topology).push(node);
        if (this.start.nodes[node]?.role === 'spare')
            this.added.add(node);
        this.scores[node] = this.scoreOf(node);
    }
    best(group, rules, placed) {
        const used = this.scatters ? new Set(placed) : undefined;
        let best;
        let highest = -Infinity;
        const open = this.start.openTo(group);
        const from = this.cursors.get(group.choice) ?? 0;
        for (let step = 0, found = 0; step < open.length && found < ENOUGH_NODES; step++) {
            const at = (from + step) % open.length;
            const node = open[at] ?? 0;
            const idle = this.start.nodes[node]?.role === 'spare' && !this.added.has(node);
            if ((idle && best !== undefined) || !rules.every((rule) => rule[1](node)))
                continue;
            if (!idle && found++ === 0 && open.length > ENOUGH_NODES)
                this.cursors.set(group.choice, at);
            const score = idle
                ? -9
                : (this.scores[node] ??= this.scoreOf(node)) - (used?.has(node) ? 2 : 0);
            if (score > highest)
                [best, highest] = [node, score];
        }
        return best;
    }
    /** The rule that takes away the last nodes. */
    obstacleTo(group, rules) {
        let nodes = this.start.openTo(group);
        let last = group.choice.obstacle;
        for (const [obstacle, allows] of rules) {
            if (nodes.length > 0)
                [nodes, last] = [nodes.filter(allows), obstacle];
        }
        return last;
    }
    /** How many pods of the topology group each domain has. */
    census(topology, among) {
        const domains = this.start.domainsOf(topology.key);
        const counts = new Map();
        for (const node of this.membersOf(topology)) {
            const domain = domains[node];
            if (domain !== undefined && (!among || among.has(node)))
                counts.set(domain, (counts.get(domain) ?? 0) + 1);
        }
        return { domains, counts, around: (node) => counts.get(domains[node]) ?? 0 };
    }
    rulesFor(group) {
        const rules = [];
        for (const [resource, amount] of group.demands) {
            const free = this.freeOf(resource);
            rules.push([{ kind: 'room', resource, amount }, (node) => free(node) >= amount]);
        }
        for (const topology of group.avoids) {
            const { around } = this.census(topology);
            rules.push([{ kind: 'anti-affinity' }, (node) => around(node) === 0]);
        }
        for (const topology of group.joins) {
            const { domains, counts, around } = this.census(topology);
            // The first of some pods that want one another may go anywhere.
            const first = counts.size === 0 && topology.pods.has(group.pod);
            rules.push([
                { kind: 'affinity' },
                (it) => (first ? domains[it] !== undefined : around(it) > 0),
            ]);
        }
        for (const spread of group.spreads) {
            const { minDomains = 1, maxSkew, topology } = spread;
            const [among, present] = this.start.spreadOver(group, spread);
            const { domains, counts, around } = this.census(topology, among);
            const added = [...this.added].filter((node) => among.has(node) && !present.has(domains[node]));
            const all = present.size + new Set(added.map((node) => domains[node])).size;
            const least = all < minDomains || counts.size < all ? 0 : Math.min(...counts.values());
            const most = least + maxSkew - (topology.pods.has(group.pod) ? 1 : 0);
            rules.push([{ kind: 'spread' }, (node) => around(node) <= most]);
        }
        return rules;
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/waiting.js
// Pods that already wait for room are ahead in the scheduler's queue, so they get a new node before
// the pods that it was added for.




/** The most queues that are tried, which bounds the time when many workloads wait. */
const MOST_QUEUES = 8;
const isService = (pod) => isLongRunning(pod) && priorityOf(pod) >= 0;
/**
 * The waiting pods that get a place, and the moving ones that some order of arrival then leaves
 * without. One such order is enough, since a pod that has lost its room to them never gets it back.
 * @param snapshots How many share the effort of the trials.
 */
function crowdedOut(snapshot, census, snapshots) {
    // A pod that finds no room preempts the lowest priority, which is harmless only if no service has it too.
    const lowest = census.pods
        .filter(isService)
        .reduce((least, pod) => Math.min(least, priorityOf(pod)), Infinity);
    const waiting = census.waiting.filter((pod) => priorityOf(pod) >= lowest);
    // Among pods of one priority, any may be next. A moving workload fares worst when its own waiting
    // pods come last, so each such workload does in turn.
    const moves = new Set(snapshot.moving.map(workloadOf));
    const both = new Set(waiting.map(workloadOf).filter((workload) => moves.has(workload)));
    const turns = [undefined, ...both].slice(0, MOST_QUEUES);
    for (const last of turns) {
        const found = crowdedOutWith(last, waiting, snapshot, census, snapshots * turns.length);
        if (found)
            return found;
    }
    return undefined;
}
/** @param last The workload whose waiting pods are behind all others of their priority. */
function crowdedOutWith(last, waiting, snapshot, census, snapshots) {
    const isLast = (pod) => workloadOf(pod) === last;
    const queue = waiting.toSorted((a, b) => priorityOf(b) - priorityOf(a) || Number(isLast(a)) - Number(isLast(b)));
    const arrivals = placeOnce({ nodes: snapshot.nodes, moving: queue }, census);
    const winners = [...arrivals.values()].flat();
    if (winners.length === 0)
        return undefined;
    const leftOver = (some) => [...tryPlacing(some, census, snapshots).keys()].flatMap(({ lasting, pod, pods }) => lasting && isService(pod) ? pods : []);
    const taken = (it) => ({ ...it, pods: [...it.pods, ...(arrivals.get(it) ?? [])] });
    const nodes = snapshot.nodes.map(taken);
    // Pods that could go anywhere may still be put on the nodes that others depend on.
    const contested = snapshot.nodes.map((it) => arrivals.has(it) ? taken(it) : { ...it, role: 'spare' });
    // A workload loses nothing when one of its pods takes the place of another, yet both compete with the rest.
    const gainers = new Set(winners.map(workloadOf));
    const spared = new Set(snapshot.moving.filter(isLast).slice(0, winners.filter(isLast).length));
    const needed = snapshot.moving.filter((pod) => !spared.has(pod));
    const short = [
        ...[nodes, contested]
            .flatMap((some) => leftOver({ nodes: some, moving: snapshot.moving }))
            .filter((pod) => !gainers.has(workloadOf(pod))),
        ...(spared.size > 0 ? leftOver({ nodes, moving: needed }).filter(isLast) : []),
    ];
    const anyway = new Set(short.length > 0 ? leftOver(snapshot) : []);
    // A pod that an unlucky order leaves over in any case is their loser only if they take its nodes.
    const competes = (pod) => [...arrivals].some(([node, pods]) => selects(pod, node) &&
        toleratesAll(pod, node) &&
        pods.some((it) => workloadOf(it) !== workloadOf(pod)));
    const losers = (0,maps/* groupBy */.$)(short, workloadOf).flatMap((pods) => competes(pods[0]) ? pods : pods.filter((pod) => !anyway.has(pod)));
    return losers.length > 0 ? { losers, winners } : undefined;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/findings.js
// Words which of the pods that a plan displaces have no place, and how certain that is.











const MOST_NAMES = 100;
const REASONS = {
    labels: 'no remaining or planned pool has the labels that they select or spread by (give a pool those labels)',
    taints: 'every pool that they select has a taint that they do not tolerate (add a toleration)',
    volume: 'no node open to them is in the zone, or is the node, that their volume is tied to (keep a pool there, or move the data first)',
    affinity: 'no node open to them is near the pods that their affinity requires (relax it)',
    'anti-affinity': 'too few nodes or zones are left for their anti-affinity (add some, or make the rule a preference)',
    spread: 'their topology spread cannot be kept, in which cordoned and tainted nodes count too (set nodeTaintsPolicy: Honor, or add nodes where there are few)',
};
function describeObstacle(obstacle) {
    if (obstacle.kind !== 'room')
        return REASONS[obstacle.kind];
    const { resource, amount } = obstacle;
    if ((0,scheduling_demands/* isPort */.sW)(resource))
        return `too few nodes have ${resource} free (add nodes)`;
    if (resource === 'pods')
        return 'the nodes open to them are at maxPods (raise it, or add nodes)';
    const remedy = resource === scheduling_demands/* DISKS */.pi ? '' : ', or lower the requests';
    return `too little room is left for ${(0,scheduling_demands/* describeAmount */.c$)(resource, amount)} each (choose larger or more nodes${remedy})`;
}
function describeShortage({ pods, resource, needed, free, each }) {
    const sums = each
        ? `${(0,scheduling_demands/* describeAmount */.c$)(resource, each)} or more each, and the nodes open to them have room for ${free}`
        : `${(0,scheduling_demands/* describeAmount */.c$)(resource, needed)} together, and the nodes open to them have ${(0,scheduling_demands/* describeAmount */.c$)(resource, free)} free`;
    return `${(0,words/* counted */.hS)(pods.length, 'pod')} need ${sums} (${findings_workloadsOf(pods)}). Choose larger or more nodes, or let a pool autoscale further.`;
}
/** Workloads under their reasons, and how many of their pods are meant. */
class Tally {
    pods = 0;
    reasons = new Reasons();
    add(pod, reason, pods = 1) {
        this.reasons.add(reason, workloadOf(pod));
        this.pods += pods;
    }
    toString() {
        return this.reasons.sentences(MOST_NAMES);
    }
}
const findings_workloadsOf = (pods) => (0,words/* listed */.KE)([...new Set(pods.map(workloadOf))], MOST_NAMES);
function unplaceable(snapshot, census) {
    const { stranded, shortage } = prove(snapshot, census);
    return stranded
        .flatMap(({ group }) => (group.lasting ? group.pods : []))
        .concat(shortage?.pods ?? []);
}
/** Takes a plan's displacements in order. A pod is reported at the first that leaves it no place. */
class Placing {
    census;
    policy;
    moments;
    stranded = new Set();
    /** As many of `stranded` as the latest change certainly leaves without a node. */
    homeless = new Set();
    doubted = new Set();
    short = new Set();
    constructor(census, policy, 
    /** How many moments the whole plan has. All of them share the time for trials. */
    moments) {
        this.census = census;
        this.policy = policy;
        this.moments = moments;
    }
    of(change) {
        const { subject, place, listedOnly, moments, partial } = change;
        const { census, stranded } = this;
        const [certain, passing, likely] = [new Tally(), new Tally(), new Tally()];
        const crowded = [];
        this.homeless.clear();
        for (const pod of change.exposed.filter((it) => census.isPinned(it))) {
            const reason = 'pinned to their node by nodeName (select a label instead)';
            (isLasting(pod, census) && !partial ? certain : passing).add(pod, reason);
            stranded.add(pod);
        }
        const rest = ({ nodes, moving }) => ({
            nodes,
            moving: moving.filter((pod) => !stranded.has(pod)),
        });
        const noteShortage = (pods, sentence) => {
            if (pods.some((pod) => !this.short.has(pod)))
                crowded.push(sentence);
            for (const pod of pods)
                this.short.add(pod);
        };
        const remade = change.pods.filter((pod) => controllerOf(pod) && isLasting(pod, census));
        for (const pods of (0,maps/* groupBy */.$)(remade, (pod) => census.quotas.exceeded(pod))) {
            const quota = census.quotas.exceeded(pods[0]);
            if (!quota)
                continue;
            const reason = `exceeded ${quota} refuses new pods (raise it)`;
            if (partial)
                for (const pod of pods)
                    likely.add(pod, reason);
            else
                noteShortage(pods, `${findings_workloadsOf(pods)}: ${reason}.`);
        }
        for (const { best, expected } of moments) {
            const leftOver = expected.flatMap((it) => [...tryPlacing(rest(it), census, this.moments)]);
            // Where every trial succeeds, there is nothing to prove.
            if (leftOver.length === 0)
                continue;
            const atBest = best();
            const proof = prove(rest(atBest), census);
            for (const { group, places, obstacle } of proof.stranded) {
                const reason = (obstacle.kind === 'labels' && change.pinned(group.pod)) || describeObstacle(obstacle);
                (group.lasting ? certain : passing).add(group.pod, reason, group.pods.length - places);
                for (const pod of group.pods)
                    stranded.add(pod);
                for (const pod of group.lasting ? group.pods.slice(places) : [])
                    this.homeless.add(pod);
            }
            const contested = !proof.shortage && withPreempted(rest(atBest), census);
            const shortage = contested ? prove(contested, census).shortage : proof.shortage;
            const cause = contested ? 'Pods of a higher priority would preempt others for good: ' : '';
            if (shortage)
                noteShortage(shortage.pods, cause + describeShortage(shortage));
            const isKnown = (pod) => [this.doubted, stranded, this.short].some((it) => it.has(pod));
            for (const [{ pod, pods }, obstacle] of leftOver) {
                if (!pods.every(isKnown))
                    likely.add(pod, describeObstacle(obstacle));
                for (const one of pods)
                    this.doubted.add(one);
            }
        }
        for (const opening of census.waiting.length > 0 ? change.openings : []) {
            const { losers, winners } = crowdedOut(rest(opening()), census, this.moments) ?? {};
            if (!losers || !winners)
                continue;
            const sentence = `Pods of ${findings_workloadsOf(winners)} already wait for a node, and can take the room of ${findings_workloadsOf(losers)}. Add nodes for them, or scale them down or lower their priority first.`;
            noteShortage(losers, sentence);
        }
        for (const pod of change.exposed.filter((it) => it.spec.resourceClaims && !stranded.has(it)))
            likely.add(pod, 'their resource claims are not judged (check that other nodes have such devices)');
        const refused = certain.pods + crowded.length > 0;
        const zoneBound = (refused ? [] : moments)
            .flatMap(({ lopsided }) => lopsided())
            .flatMap((it) => unplaceable(rest(it), census))
            .filter((pod) => !this.short.has(pod) && this.short.add(pod));
        const nowhere = (tally, ...more) => [
            `${subject} leaves ${more.length > 0 ? 'some pods' : (0,words/* counted */.hS)(tally.pods, 'pod')} with nowhere to go.`,
            ...(tally.pods > 0 ? [String(tally)] : []),
            ...more,
        ].join(' ');
        const accepts = this.policy.watches ? ' To accept that, set workload-checks: off.' : '';
        const stop = (0,model_policy/* findingFor */.Vm)(this.policy, 'no-place', listedOnly);
        const doubt = `${subject} may leave pods with no place. ${String(likely)}`;
        const uneven = `${subject} can leave ${findings_workloadsOf(zoneBound)} with nowhere to go: in a resize AKS picks the zone of each new node, and may leave too few in theirs. Set on-immutable-change: replace, which keeps the zones level.`;
        return [
            refused ? stop('pods-stranded', nowhere(certain, ...crowded) + accepts, place) : [],
            zoneBound.length > 0 ? stop('pods-stranded', uneven + accepts, place) : [],
            passing.pods > 0 ? (0,finding/* warning */.$e)('pods-stranded', nowhere(passing), place) : [],
            likely.pods > 0 ? (0,finding/* warning */.$e)('pods-may-not-fit', doubt, place) : [],
        ].flat();
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/evictions.js
// What a change costs even where every pod has a place: data, work, and moments without service.










/** Those of the pods whose workload would have no Ready pod left, were that many of their nodes emptied at once. */
function downTogether(pods, nodes, census) {
    const services = pods.filter((it) => isServing(it) && controllerOf(it) && !runsToCompletion(it));
    return (0,maps/* groupBy */.$)(services, workloadOf)
        .filter((some) => some.length === census.readyOf(some[0]))
        .filter((all) => new Set(all.map(({ spec }) => spec.nodeName)).size <= nodes)
        .flat();
}
/** @param pods Those of the change that no earlier change has been judged for. */
function costsOf(change, pods, census, { blocking, reported }, policy, { stranded, homeless }) {
    const { subject, place, listedOnly, partial, data, drained } = change;
    const findings = [];
    /** A refusal ends with the line that accepts its risk. */
    function report(risk, code, message, remedy) {
        const refuses = policy.severity[risk] === 'error';
        const advice = refuses ? ` ${remedy} To accept the loss, set allow: ${risk}.` : '';
        findings.push((0,model_policy/* findingFor */.Vm)(policy, risk, listedOnly)(code, message + advice, place));
    }
    const evicts = `${subject} ${partial ? 'may evict' : 'evicts'}`;
    const some = (them) => (partial ? 'up to ' : '') + (0,words/* counted */.hS)(them.length, 'pod');
    const scratch = change.pods.filter(({ spec }) => spec.volumes?.some(({ emptyDir }) => emptyDir));
    const lost = scratch.length > 0 ? ` The emptyDir data of ${some(scratch)} is lost.` : '';
    if (change.pods.length > 0)
        findings.push((0,finding/* note */.N4)('pods-move', `${subject} moves ${some(change.pods)}.${lost}`, place));
    if (data.length > 0) {
        const tied = change.exposed.some((pod) => census.data.ties(pod));
        const waits = tied ? ' A pod cannot start again until its lost claim is deleted.' : '';
        const message = `${subject} ${partial ? 'may destroy' : 'destroys'} data that is kept on its nodes: ${(0,words/* listed */.KE)(data, MOST_NAMES)}.${waits}`;
        report('local-data-loss', 'local-data-lost', message, 'Move the data first.');
    }
    const bare = pods.filter((pod) => census.isUnmanaged(pod));
    if (bare.length > 0) {
        const message = `${evicts} ${(0,words/* counted */.hS)(bare.length, 'pod')} that nothing will recreate: ${(0,words/* listed */.KE)(bare.map(nameOf), MOST_NAMES)}.`;
        const remedy = `Give them a controller, or the annotation cluster-autoscaler.kubernetes.io/safe-to-evict: "true".`;
        report('unmanaged-pods', 'pods-unmanaged', message, remedy);
    }
    const working = policy.watches ? pods.filter((pod) => census.isAtWork(pod)) : [];
    if (working.length > 0) {
        const found = `${evicts} pods that run to completion or are marked as not safe to evict: ${findings_workloadsOf(working)}.`;
        const fate = `The ${working.every((pod) => drained.has(pod)) ? 'drain' : 'run'} waits up to drain-timeout-minutes for them, and then ${policy.interrupts ? 'evicts them' : 'backs out'}.`;
        const refuses = policy.severity['interrupted-work'] === 'error';
        const message = refuses ? found : `${found} ${fate}`;
        report('interrupted-work', 'pods-not-safe-to-evict', message, 'Let them finish first.');
    }
    const warn = (code, message) => findings.push((0,model_policy/* findingFor */.Vm)(policy, 'passing-harm')(code, message, place));
    const ours = pods.filter((pod) => !stranded.has(pod) && !isAddOn(pod) && !census.data.ties(pod));
    // A pod that our drain keeps up is still evicted by a roll that follows.
    const rolled = new Set(change.rolls.flatMap((roll) => roll.pods));
    const staysUp = (pod) => policy.watches && drained.has(pod) && !rolled.has(pod) && census.surges(pod);
    const single = ours.filter((pod) => isLongRunning(pod) && isServing(pod) && census.readyOf(pod) === 1 && !staysUp(pod));
    if (single.length > 0) {
        const message = `${evicts} the only Ready pod of ${findings_workloadsOf(single)}, which will be down briefly. Add a replica to whatever must stay up.`;
        warn('single-replica', message);
    }
    const returning = ours.filter((pod) => drained.has(pod) && controllerOf(pod) && !runsToCompletion(pod) && tolerates(pod, CORDON));
    if (returning.length > 0) {
        const message = `${evicts} pods that tolerate the cordon, so they may return to their node and be down briefly when it goes: ${findings_workloadsOf(returning)}. Narrow the tolerations of whatever must stay up.`;
        warn('briefly-down', message);
    }
    // Where pods may be stranded, their budget still stops the change midway, and leaves the pool Failed.
    const ending = policy.watches ? [] : [...homeless].filter(isServing);
    const broken = blocking.filter((it) => ending.filter((pod) => covers(it, pod)).length > (it.status?.disruptionsAllowed ?? Infinity));
    if (broken.length > 0) {
        const message = `${subject} cannot finish: these disruption budgets need pods that will have no place: ${(0,words/* listed */.KE)(broken.map(describeBudget))}. Relax them, or set ignore-pod-disruption-budgets.`;
        findings.push((listedOnly ? finding/* warning */.$e : finding/* error */.z3)('budget-unsatisfiable', message, place));
    }
    const exhausted = blocking.filter((budget) => isExhausted(budget) &&
        ![...broken, ...reported].includes(budget) &&
        change.pods.some((pod) => covers(budget, pod)));
    if (exhausted.length > 0) {
        const message = `${subject} can be blocked while these disruption budgets allow no eviction: ${(0,words/* listed */.KE)(exhausted.map(describeBudget))}. Add healthy replicas or relax them first.`;
        findings.push((0,finding/* warning */.$e)('budget-exhausted', message, place));
    }
    return findings;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/later.js










/** A pod such as each workload would start next, by workload. */
function nextPods({ controllers }, running) {
    const next = new Map();
    for (const pod of running.filter((it) => controllerOf(it) && !runsToCompletion(it))) {
        // The affinity of a DaemonSet's pod names its own node.
        const own = isDaemon(pod) && { affinity: undefined };
        (0,maps/* cached */.P)(next, workloadOf(pod), () => ({ ...pod, spec: { ...pod.spec, ...own } }));
    }
    for (const [workload, { metadata, spec }] of controllers) {
        if (!next.has(workload) && !spec.jobTemplate && spec.replicas !== 0)
            continue;
        const { template } = spec.jobTemplate?.spec ?? spec;
        const labels = template.metadata?.labels;
        next.set(workload, { metadata: { ...metadata, labels, uid: '' }, spec: template.spec });
    }
    return next;
}
const takes = (node, pod) => selects(pod, node) &&
    toleratesAll(pod, node) &&
    [...(0,scheduling_demands/* demandsOf */.wu)(pod)].every(([resource, amount]) => amount <= roomOn(node, [])(resource));
/**
 * @param running The pods on the pools that the plan touches.
 * @param reported The workloads that another finding names for the same cause.
 */
function unableToStart(census, running, [before, after], reported, policy, placeOf) {
    const losses = [];
    function check(name, test) {
        if ([...after.values()].some(test))
            return true;
        const [pool] = [...before].find(([, node]) => test(node)) ?? [];
        if (pool !== undefined)
            losses.push({ pool, name });
        return false;
    }
    const owners = new Map();
    const judged = new Set(census.bound.length > 0 ? census.pods.flatMap(claimsOf) : []);
    for (const [workload, pod] of nextPods(census, running)) {
        const starts = reported.has(workload) || isAddOn(pod) || check(workload, (it) => takes(it, pod));
        if (starts)
            for (const key of [workload, ...claimsOf(pod)])
                owners.set(key, pod);
    }
    for (const volume of census.bound) {
        const [claim, zone] = [claimOf(volume), volume.spec.nodeAffinity?.required];
        if (!zone || !isBound(volume) || judged.has(claim) || homesOf(volume).length > 0)
            continue;
        // A StatefulSet's claims are named TEMPLATE-SET-ORDINAL, and either name may have hyphens.
        const { namespace, name = '' } = volume.spec.claimRef ?? {};
        const words = name.split('-').slice(1, -1);
        const sets = words.map((_, at) => `StatefulSet ${namespace}/${words.slice(at).join('-')}`);
        const pod = [claim, ...sets].map((key) => owners.get(key)).find(Boolean);
        check(`a pod with the idle volume of claim ${claim}`, (node) => allows(zone, node) && (!pod || takes(node, pod)));
    }
    return (0,maps/* groupBy */.$)(losses, ({ pool }) => pool).map((group) => {
        const { pool } = group[0];
        const names = group.map(({ name }) => name);
        const message = `After this plan no pool can start what pool ${pool} can start now: ${(0,words/* listed */.KE)(names, MOST_NAMES)}. Give another pool the labels, zones and size that they need, or change their selectors and tolerations.`;
        return (0,model_policy/* findingFor */.Vm)(policy, 'passing-harm')('cannot-start-later', message, placeOf(pool));
    });
}

// EXTERNAL MODULE: ./build/js/shared/model/timeline.js
var model_timeline = __webpack_require__(41601);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/traits.js
var traits = __webpack_require__(39336);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/disks.js
// A node attaches only so many Azure disks. Slots are counted like any resource that pods request.





const DRIVER = 'disk.csi.azure.com';
/** Pods that share a disk may share its slot too, so only the first of them is charged. */
function withDisks(pods, volumes) {
    const disks = volumes.filter(({ spec }) => spec.csi?.driver === DRIVER || spec.azureDisk);
    const uncharged = new Set(disks.map(claimOf));
    const bound = new Set(volumes.map(claimOf));
    return pods.map((pod) => {
        // A disk is made only once its pod has a node, so the scheduler's reason must tell of it.
        const lacksSlots = /max volume count/.test(whyUnscheduled(pod));
        const own = [...claimsOf(pod), ...scratchClaimsOf(pod)].filter((it) => uncharged.delete(it) || (lacksSlots && !bound.has(it)));
        if (own.length === 0)
            return pod;
        const overhead = { ...pod.spec.overhead, [scheduling_demands/* DISKS */.pi]: String(own.length) };
        return { ...pod, spec: { ...pod.spec, overhead } };
    });
}
/** The scheduler keeps to the count that the driver reports, and Azure to that of the size. */
function withDiskSlots(nodes, csiNodes, sizes) {
    const drivers = new Map(csiNodes.map(({ metadata, spec }) => [metadata.name, spec.drivers]));
    return nodes.map((node) => {
        const { name, labels } = node.metadata;
        const reported = drivers.get(name)?.find((it) => it.name === DRIVER)?.allocatable?.count;
        const size = sizes?.get(labels?.[workloads_pools/* SIZE_LABEL */.Tz]?.toLowerCase() ?? '');
        const slots = String(Math.min(reported ?? Infinity, (0,workloads_pools/* diskSlotsOf */.em)(size)));
        const allocatable = { ...node.status.allocatable, [scheduling_demands/* DISKS */.pi]: slots };
        return { ...node, status: { ...node.status, allocatable } };
    });
}

// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/pools/tags.js
var tags = __webpack_require__(82769);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/moments.js





const VERBS = {
    delete: 'Deleting',
    stop: 'Stopping',
    'scale-in': 'Scaling in',
    taint: 'Tainting',
};
const resizes = (step) => step.kind === 'update' && step.changes.some(({ property }) => property === 'vmSize');
function moments_labelsOf({ properties }) {
    const { nodeLabels } = (0,tags/* unmarked */.u7)(properties);
    return (0,value/* isObject */.Gv)(nodeLabels) ? nodeLabels : {};
}
const dropsLabel = (before, after) => Object.entries(moments_labelsOf(before)).some(([key, value]) => moments_labelsOf(after)[key] !== value);
function verbOf(timeline, decision) {
    if (decision?.action === 'delete')
        return 'Deleting';
    if (decision?.temporary)
        return 'Replacing';
    if (decision?.rebuild)
        return 'Exchanging nodes of';
    const losses = (0,model_timeline/* disruptionsOf */.gl)(timeline).map(({ how }) => VERBS[how]);
    if (losses.includes('Stopping'))
        return 'Stopping';
    return (losses.find(Boolean) ?? (timeline.some(({ step }) => resizes(step)) ? 'Resizing' : 'Rolling'));
}
/** Plays one job's steps on the pools. A hand-over in batches is one moment: that of its end. */
function play(timeline, pools) {
    const moments = [];
    const emptied = [];
    let losing;
    /** The last drain named its nodes, so the scale-in that follows takes those and no others. */
    let named = false;
    for (const { step, poolsAfter, disruptions } of timeline) {
        const poolAfter = (name) => (0,predicates/* findPool */.CA)({ pools: poolsAfter }, name);
        const name = step.pool;
        if (name !== undefined) {
            const [before, pool] = [pools.get(name), poolAfter(name)];
            const loses = resizes(step) || disruptions.some(({ how }) => VERBS[how]);
            // The pods have moved by the time that their pool is made anew, or loses a label.
            const renews = pool && (!before || dropsLabel(before.pool, pool));
            if (losing && (loses ? name !== losing : renews && name === losing)) {
                moments.push(new Map(pools));
                losing = undefined;
            }
            if (loses)
                losing = name;
            const picked = step.kind === 'drain' && step.machines?.[0] ? step.machines : undefined;
            if (step.kind === 'drain')
                named = !!picked;
            const gone = picked ? new Set([...(before?.gone ?? []), ...picked]) : before?.gone;
            const shrinks = disruptions.find(({ how, by }) => how === 'scale-in' && !(named && by === 'us'));
            if (!pool)
                pools.delete(name);
            else if (!before || pool.stopped || resizes(step))
                pools.set(name, { pool, resized: resizes(step) });
            else
                pools.set(name, {
                    ...before,
                    pool,
                    gone,
                    ...(shrinks && { keeps: pool.nodes, blind: shrinks.by === 'us' }),
                });
            // While we drain part of a pool its autoscaler is held, so the pods need a place without it.
            if (gone && loses)
                moments.push(new Map(pools));
        }
        for (const roll of disruptions.filter(({ how }) => how === 'roll')) {
            const [atStep, pool] = [pools.get(roll.pool), poolAfter(roll.pool)];
            if (atStep && pool)
                pools.set(roll.pool, { ...atStep, pool, rolledAs: pool });
            if (atStep?.live && pool)
                emptied.push(new Map(pools).set(roll.pool, { pool }));
        }
    }
    const rolls = (0,model_timeline/* disruptionsOf */.gl)(timeline).some(({ how }) => how === 'roll');
    return { moments: losing || rolls ? [...moments, new Map(pools)] : moments, emptied };
}
const momentOf = (live) => new Map(live
    .filter(({ state }) => state !== 'deleting')
    .map((pool) => [pool.name, { pool, live: pool }]));
/** @param pools The pools as they are, which become the pools as the plan leaves them. */
function stagesOf(pools, all, whole) {
    const deleted = new Set(all.filter(({ action }) => action === 'delete').map(({ name }) => name));
    return (0,maps/* groupBy */.$)(whole, ({ job }) => (job !== undefined && deleted.has(job) ? true : job))
        .map((timeline) => {
        const decisions = all.filter(({ name }) => timeline.some(({ job }) => job === name));
        const rolls = (0,model_timeline/* disruptionsOf */.gl)(timeline).filter(({ how }) => how === 'roll');
        const { moments, emptied } = play(timeline, pools);
        return {
            verb: verbOf(timeline, decisions[0]),
            decisions,
            timeline,
            rolled: [...new Set(rolls.map(({ pool }) => pool))],
            moments: decisions[0]?.action === 'delete' ? moments.slice(-1) : moments,
            emptied,
        };
    })
        .filter(({ moments }) => moments.length > 0);
}

// EXTERNAL MODULE: ./build/js/shared/providers/aks/machines.js
var aks_machines = __webpack_require__(15931);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/new-nodes.js







const HOST_LABELS = [HOSTNAME, NODE_NAME];
class NewNodes {
    today;
    rehearsal;
    /** Labels that no pool declares. Whatever put them on nodes may put them on new ones. */
    foreign = new Set();
    /** The pods of each DaemonSet. */
    daemons;
    constructor(today, pods, rehearsal) {
        this.today = today;
        this.rehearsal = rehearsal;
        for (const pool of rehearsal.live.pools) {
            const declared = (0,workloads_pools/* labelsOf */.PC)(pool);
            const keys = today.nodesOf(pool.name).flatMap((it) => Object.keys(it.metadata.labels ?? {}));
            for (const key of keys)
                if (!Object.hasOwn(declared, key))
                    this.foreign.add(key);
        }
        this.daemons = (0,maps/* groupBy */.$)(pods.filter(isDaemon), workloadOf);
    }
    /** The nodes that the pool gains, and as many of its autoscaler's as the pods could use. */
    of(atStep, present, pods, best) {
        const { pool, live } = atStep;
        // A lowered `maxCount` may be under the `count` that the pool still shows.
        const most = (pool.properties.enableAutoScaling ? (0,value/* numberAt */.tk)(pool.properties, 'maxCount') : undefined) ??
            (0,aks_machines/* machinesOf */.q)(pool.properties).reduce((sum, { most }) => sum + most, 0);
        // A pool that is started gets back a number of nodes that Azure does not show.
        const limit = live?.stopped
            ? Infinity
            : pool.properties.enableAutoScaling || pool.properties.virtualMachinesProfile
                ? most
                : 0;
        const total = Math.min(Math.max(pool.nodes, limit), Math.max(pool.nodes, present) + pods);
        if (total <= present)
            return [];
        const shape = { taints: (0,workloads_pools/* taintsOf */.fl)(pool), allocatable: this.allocatable(atStep, best) };
        const labelled = this.labelling(atStep, best);
        const daemons = this.daemonsOn({ ...shape, valuesOf: labelled(0), pods: [] }, atStep, best);
        return Array.from({ length: total - present }, (_, index) => ({
            ...shape,
            valuesOf: labelled(present + index),
            pods: daemons,
            role: present + index < pool.nodes ? undefined : 'spare',
        }));
    }
    labelling({ pool, live, keeps }, best) {
        const siblings = (live ? this.today.nodesOf(pool.name) : []).map((it) => relabelled(it, live, pool));
        const zones = (0,workloads_pools/* zoneLabelsOf */.TR)(pool.properties, this.today.location);
        const zonal = !!pool.properties.availabilityZones;
        const architecture = this.sizeOf(pool)?.capabilities.CpuArchitectureType;
        const derived = this.derivedLabelsOf(pool);
        const fixed = {
            ...(0,workloads_pools/* labelsOf */.PC)(pool),
            ...(architecture && { 'kubernetes.io/arch': /arm/i.test(architecture) ? 'arm64' : 'amd64' }),
        };
        const seen = (key) => siblings.flatMap((valuesOf) => valuesOf(key));
        const possible = new Map();
        const valuesOf = (key) => {
            if (Object.hasOwn(fixed, key) || key === workloads_pools/* SPOT_LABEL */.aE)
                return [labelOf(fixed, key)];
            const zoned = zones.flatMap((labels) => labelOf(labels, key) ?? []);
            if (zoned.length > 0)
                return zonal ? zoned : [...new Set([...seen(key), ...zoned])];
            if (siblings.length > 0 && key !== 'topology.kubernetes.io/zone')
                return [...new Set(seen(key))];
            const own = derived.get(key);
            if (own)
                return [...new Set([...own, ...this.spellings(key, own)])];
            return workloads_pools/* PLATFORM_LABEL */.Lm.test(key) || (best && this.foreign.has(key)) ? undefined : [undefined];
        };
        return (index) => (key) => {
            if (HOST_LABELS.includes(key)) {
                const unborn = `${pool.name} ${index}`;
                return best && keeps !== undefined && index < keeps
                    ? [unborn, ...seen(key).filter(Boolean)]
                    : [unborn];
            }
            const values = (0,maps/* cached */.P)(possible, key, () => valuesOf(key));
            // AKS deals a pool's nodes out over its zones in turn.
            return best || !values || derived.has(key) || key === workloads_pools/* SIZE_LABEL */.Tz
                ? values
                : [values[zonal ? index % values.length : 0]];
        };
    }
    derivedLabelsOf(pool) {
        const size = (0,workloads_pools/* sizeLabelsOf */.yZ)((0,value/* textAt */.$6)(pool.properties, 'vmSize'), this.sizeOf(pool));
        return new Map(Object.entries({ ...(0,workloads_pools/* osLabelsOf */.h8)(pool), ...size }));
    }
    /** What the label says on the nodes for which it is derived alike, in case AKS writes it otherwise. */
    spellings(key, [value]) {
        return this.rehearsal.live.pools
            .filter((pool) => this.derivedLabelsOf(pool).get(key)?.[0] === value)
            .flatMap(({ name }) => this.today.nodesOf(name))
            .flatMap(({ metadata }) => labelOf(metadata.labels, key) ?? []);
    }
    sizeOf({ properties }) {
        const [machines, other] = (0,aks_machines/* machinesOf */.q)(properties);
        return other ? undefined : this.rehearsal.sizes?.get(machines?.size?.toLowerCase() ?? '');
    }
    /** Measured on the pool's own nodes or on nodes like them, or else worked out from the size. */
    allocatable({ pool, live }, best) {
        const { properties } = pool;
        const { pools } = this.rehearsal.live;
        const measure = (some) => (0,scheduling_demands/* mostOf */.Fx)(some
            .flatMap(({ name }) => this.today.nodesOf(name))
            .map((it) => (0,scheduling_demands/* amountsOf */.pn)(it.status.allocatable)));
        const own = measure(live && !properties.virtualMachinesProfile ? [live] : []);
        if (own.size > 0)
            return (resource) => own.get(resource) ?? 0;
        const build = ({ properties }) => JSON.stringify([
            properties.vmSize,
            properties.maxPods,
            properties.osType ?? 'Linux',
        ]).toLowerCase();
        const alike = measure(properties.vmSize ? pools.filter((it) => build(it) === build(pool)) : []);
        const stated = (0,value/* numberAt */.tk)(properties, 'maxPods') || undefined;
        const usual = stated ?? (0,value/* numberAt */.tk)(pools[0]?.properties, 'maxPods') ?? 30;
        const size = this.sizeOf(pool);
        const estimate = size && (0,workloads_pools/* allocatableOf */.AY)(size, properties, best ? (stated ?? 30) : usual, best);
        return (resource) => {
            if (resource === 'pods')
                return scheduling_demands/* ONE */.xr * (best ? (stated ?? 250) : usual);
            const measured = ['cpu', 'memory', scheduling_demands/* DISKS */.pi].includes(resource)
                ? alike.get(resource)
                : undefined;
            const estimated = estimate?.get(resource);
            return best && measured && estimated
                ? Math.max(measured, estimated)
                : (measured ?? estimated ?? Infinity);
        };
    }
    /**
     * A DaemonSet's pods do not show its node affinity. So one is certain to come only if it is on
     * every node of the same pool, or for a new pool on every node that would have it.
     */
    daemonsOn(simulated, { pool, live }, best) {
        const admits = (pod, node) => selects({ ...pod, spec: { ...pod.spec, affinity: undefined } }, node) &&
            toleratesAll(pod, node);
        const surely = {
            ...simulated,
            valuesOf: (key) => {
                const values = simulated.valuesOf(key);
                return values?.length === 1 ? values : [undefined];
            },
        };
        const own = live ? this.today.nodesOf(pool.name) : [];
        const models = (own.length > 0 ? own : this.today.nodes).filter(isReady);
        const names = new Set(models.map(({ metadata }) => metadata.name));
        return this.daemons.flatMap((pods) => {
            const hosts = new Set(pods.map(({ spec }) => spec.nodeName));
            const pod = pods.find(({ spec }) => names.has(spec.nodeName));
            if (!pod || !admits(pod, best ? surely : simulated))
                return [];
            const skips = (it) => !hosts.has(it.metadata.name) && admits(pod, this.today.present(it, true));
            return best && models.some(skips) ? [] : pod;
        });
    }
}
/** A node's labels once its pool has been updated in place. */
function relabelled({ metadata }, before, after) {
    const isUpdated = before && after && before !== after;
    const labels = isUpdated
        ? { ...(0,value/* omit */.cJ)(metadata.labels ?? {}, ...Object.keys((0,workloads_pools/* labelsOf */.PC)(before))), ...(0,workloads_pools/* labelsOf */.PC)(after) }
        : metadata.labels;
    const isReimaged = isUpdated && before.properties.osSKU !== after.properties.osSKU;
    const os = new Map(isReimaged ? Object.entries((0,workloads_pools/* osLabelsOf */.h8)(after)) : []);
    return (key) => os.get(key) ?? [key === NODE_NAME ? metadata.name : labelOf(labels, key)];
}
/** Node auto-provisioning makes a node to measure, in no pool. */
function provisioned(index) {
    return {
        valuesOf: (key) => workloads_pools/* NAME_LABELS */.qG.includes(key)
            ? [undefined]
            : HOST_LABELS.includes(key)
                ? [`new ${index}`]
                : undefined,
        taints: [],
        allocatable: () => Infinity,
        pods: [],
        role: 'spare',
    };
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/node-model.js










/** Taints by which Kubernetes and the autoscaler mark a passing state. */
const PASSING_TAINT = /^(node(\.cloudprovider)?\.kubernetes\.io\/|DeletionCandidate)/;
const scalesIn = (moment) => [...moment.values()].some(({ live, keeps }) => live && keeps);
const provisions = ({ resource }) => (0,value/* textAt */.$6)(resource, 'properties.nodeProvisioningProfile.mode') === 'Auto';
const poolOf = (node) => node.metadata.labels?.[workloads_pools/* POOL_LABEL */._7] ?? '';
/** The cluster's nodes and pods as they are, from which any moment of the plan is drawn. */
class NodeModel {
    nodes;
    rehearsal;
    podsOn = new Map();
    measured = new Map();
    nodesIn = new Map();
    /** The nodes of no pool. */
    outside;
    newNodes;
    location;
    constructor(nodes, pods, rehearsal) {
        this.nodes = nodes;
        this.rehearsal = rehearsal;
        for (const pod of pods)
            (0,maps/* cached */.P)(this.podsOn, pod.spec.nodeName, () => []).push(pod);
        const byAge = nodes.toSorted((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1));
        for (const node of byAge)
            (0,maps/* cached */.P)(this.nodesIn, poolOf(node), () => []).push(node);
        this.outside = nodes.filter((it) => !rehearsal.live.pools.some(({ name }) => name === poolOf(it)));
        this.location = (0,value/* textAt */.$6)(rehearsal.live.resource, 'location') ?? '';
        this.newNodes = new NewNodes(this, pods, rehearsal);
    }
    /** The pool's pods that do not belong to their node. */
    podsIn(pool) {
        return this.nodesOf(pool).flatMap((node) => this.movingOff(node));
    }
    movingOff(node) {
        return this.podsOf(node).filter(mustLeave);
    }
    /** The nodes that are gone by this moment, or among which a scale-in has picked. */
    lost(moment) {
        // What an earlier deletion is already taking is not this plan's doing.
        const pools = this.rehearsal.live.pools.filter(({ state }) => state !== 'deleting');
        return pools.flatMap(({ name }) => {
            const { live, keeps, gone } = moment.get(name) ?? {};
            if (!live || keeps !== undefined)
                return this.nodesOf(name);
            return gone ? this.nodesOf(name).filter(({ metadata }) => gone.has(metadata.name)) : [];
        });
    }
    /** The pods that need another node by this moment, or that may after a scale-in. */
    exposed(moment) {
        const barred = [...moment].flatMap(([name, atStep]) => atStep.live && (atStep.live !== atStep.pool || atStep.rolledAs)
            ? this.nodesOf(name).flatMap((node) => this.movingOff(node).filter(barredFrom(node, atStep)))
            : []);
        return [...new Set([...this.lost(moment).flatMap((node) => this.movingOff(node)), ...barred])];
    }
    /** Each node outside the pools counts as a pool of its own. */
    offer(moment) {
        const offer = new Map();
        for (const [name, atStep] of moment) {
            const { pool } = atStep;
            if (pool.stopped || !(0,aks_machines/* machinesOf */.q)(pool.properties).some(({ most }) => most > 0))
                continue;
            const valuesOf = this.newNodes.labelling({ ...atStep, keeps: 1 }, true)(0);
            const allocatable = this.newNodes.allocatable(atStep, true);
            offer.set(name, { valuesOf, taints: (0,workloads_pools/* taintsOf */.fl)(pool), allocatable, pods: [] });
        }
        for (const node of this.outside)
            offer.set(node.metadata.name, this.present(node, true));
        return provisions(this.rehearsal.live) ? offer.set('', provisioned(0)) : offer;
    }
    /**
     * A scale-in may keep any of a pool's nodes, so all the pool's pods are placed afresh.
     * @param drained The nodes that are sure to be there, cordoned, until all their pods have moved.
     */
    atBest(moment, drained = []) {
        const { nodes, moving } = this.draw(moment, true, () => []);
        if (!scalesIn(moment))
            return { nodes: [...nodes, ...drained.map((it) => this.leaving(it))], moving };
        // A pod that breaks a rule where it is may keep its node, and so proves nothing. But a blind
        // drain could not put such a pod back, so it must have a place.
        const asTheyAre = this.nodes.map((node) => this.present(node, true, moment.get(poolOf(node))));
        const misplaced = new Set(misplacedAmong(asTheyAre));
        const mayStay = [...moment].flatMap(([name, { keeps, blind, gone }]) => keeps && !blind
            ? this.podsIn(name).filter(({ spec }) => !gone?.has(spec.nodeName ?? ''))
            : []);
        const unsure = new Set(mayStay.filter((pod) => misplaced.has(pod)));
        return { nodes, moving: moving.filter((pod) => !unsure.has(pod)) };
    }
    /**
     * AKS tends to remove the newest nodes in a scale-in, but does not promise to. So both ends are tried.
     * @param leaving The pools whose nodes are still there, cordoned, while their pods move.
     * @param drained As for `atBest`.
     */
    asExpected(moment, leaving, drained = []) {
        const going = leaving.flatMap((name) => {
            const { live, gone } = moment.get(name) ?? {};
            return this.nodesOf(name).filter(({ metadata }) => !live || gone?.has(metadata.name));
        });
        const cordoned = [...new Set([...going, ...drained])].map((node) => this.leaving(node));
        return [false, ...(scalesIn(moment) ? [true] : [])].map((newest) => {
            const keep = (nodes, count) => (newest ? nodes.toReversed() : nodes).slice(0, count);
            const { nodes, moving } = this.draw(moment, false, keep);
            return { nodes: [...nodes, ...cordoned], moving };
        });
    }
    leaving(node) {
        const simulated = this.present(node, false);
        return { ...simulated, taints: [...simulated.taints, CORDON], pods: [], role: 'leaving' };
    }
    /**
     * The nodes that the first drain of a job empties, where the plan knows which they are. At a later
     * moment they stand for the nodes that are drained then, if no pod is left to the service to move.
     * @param moment Its index among those of the job.
     */
    drained(timeline, moment) {
        const step = timeline.find((it) => it.step.kind === 'drain')?.step;
        if (step?.kind !== 'drain' || step.taints)
            return [];
        if (moment > 0 && (0,model_timeline/* disruptionsOf */.gl)(timeline).some(({ by }) => by !== 'us'))
            return [];
        const isEmptied = ({ metadata }) => step.machines?.includes(metadata.name) ?? step.keep === 0;
        return this.nodesOf(step.pool).filter(isEmptied);
    }
    /** As expected, with an autoscaler's nodes for so many waiting pods too. A scale-in makes no room for them. */
    openings(moments, waiting) {
        return moments
            .filter((moment) => !scalesIn(moment))
            .map((moment) => () => this.draw(moment, false, () => [], waiting));
    }
    /** @param keep Picks the nodes that a scale-in leaves. */
    draw(moment, best, keep, others = 0) {
        const exposed = this.exposed(moment);
        const needy = exposed.length + others;
        const drawn = this.outside.map((node) => this.present(node, best));
        for (const atStep of [...moment.values()].filter(({ pool }) => !pool.stopped)) {
            const { pool, live, keeps, gone } = atStep;
            // At best, a node that is not Ready makes way for a new one.
            const own = (live ? this.nodesOf(pool.name) : []).filter((it) => !gone?.has(it.metadata.name) && (!best || isReady(it)));
            const kept = keeps === undefined ? own : keep(own, keeps);
            drawn.push(...kept.map((node) => this.present(node, best, atStep)), ...this.newNodes.of(atStep, kept.length, needy, best));
        }
        if (provisions(this.rehearsal.live))
            drawn.push(...Array.from({ length: needy }, (_, index) => provisioned(index)));
        const staying = new Set(drawn.flatMap(({ pods }) => pods));
        return {
            nodes: drawn,
            moving: exposed.filter((pod) => controllerOf(pod) && !staying.has(pod)),
        };
    }
    nodesOf(pool) {
        return this.nodesIn.get(pool) ?? [];
    }
    podsOf(node) {
        return this.podsOn.get(node.metadata.name) ?? [];
    }
    /** A node that exists, with the labels and taints that its pool has by then. */
    present(node, best, atStep = {}) {
        const { pool, live } = atStep;
        const isBarred = barredFrom(node, atStep);
        const { metadata, spec, status } = node;
        const [added, removed] = pool && live ? [(0,workloads_pools/* newTaints */.Wi)(live, pool), (0,workloads_pools/* newTaints */.Wi)(pool, live)] : [[], []];
        // A run lifts its own cordons from a pool that is to take pods.
        const cordoned = spec.unschedulable && !labelOf(metadata.annotations, CORDON_MARK);
        const own = (0,workloads_pools/* without */.FF)(spec.taints ?? [], [CORDON, ...removed]);
        const allocatable = (0,maps/* cached */.P)(this.measured, node, () => (0,scheduling_demands/* amountsOf */.pn)(status.allocatable));
        return {
            valuesOf: relabelled(node, live, pool),
            taints: [
                ...own.filter(({ key }) => !best || !PASSING_TAINT.test(key)),
                ...added,
                ...(cordoned || !isReady(node) ? [CORDON] : []),
            ],
            allocatable: (resource) => allocatable.get(resource) ?? 0,
            pods: this.podsOf(node).filter((pod) => !isBarred(pod)),
        };
    }
}
/** A new taint evicts the pod, or a roll does and the node comes back as one that the pod cannot use. */
function barredFrom(node, { pool, live, rolledAs }) {
    const added = pool && live && pool !== live ? (0,workloads_pools/* newTaints */.Wi)(live, pool) : [];
    const reborn = rolledAs && {
        valuesOf: relabelled(node, live, rolledAs),
        taints: (0,workloads_pools/* taintsOf */.fl)(rolledAs),
    };
    return (pod) => added.some((taint) => isEvictedBy(pod, taint)) ||
        (!!reborn && mustLeave(pod) && !(selects(pod, reborn) && toleratesAll(pod, reborn)));
}

// EXTERNAL MODULE: ./build/js/shared/pools/compare.js
var compare = __webpack_require__(31525);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/rolls.js












const IMAGE_LABEL = 'kubernetes.azure.com/node-image-version';
/** How many of the pool's nodes AKS may drain at a time. */
function batchOf({ properties, nodes }) {
    const sizes = ['maxSurge', 'maxUnavailable'].map((key) => {
        const setting = (0,value/* textAt */.$6)(properties, `upgradeSettings.${key}`) ?? '';
        const number = parseFloat(setting) || 0;
        return setting.endsWith('%') ? Math.ceil((nodes * number) / 100) : number;
    });
    return Math.max(1, sizes.reduce((sum, size) => sum + size));
}
/** The pool lacks machines, and each of its nodes has the version, image and size that the pool states. */
function onlyFailedToGrow(pool, own) {
    const { state, properties } = pool;
    const stated = ['currentOrchestratorVersion', 'nodeImageVersion', 'vmSize'];
    const build = `v${stated.map((key) => (0,value/* textAt */.$6)(properties, key)).join()}`;
    const { orchestratorVersion: asked = '', currentOrchestratorVersion: reached = '' } = properties;
    const isWhole = own.every((node) => (0,value/* sameText */.QV)(buildOf(node), build));
    const isShort = state === 'failed' && (0,predicates/* lacksMachines */.pH)(pool) && !(0,predicates/* wasAborted */.l_)(pool);
    return isShort && isWhole && (0,compare/* compareVersions */.Zy)(asked, reached) === 0;
}
/** The timeline without the rolls that a repair would resume, where the pool only failed to grow. */
function withoutIdleRepairs({ live, timeline }, model) {
    const grew = live.pools.filter((pool) => onlyFailedToGrow(pool, model.nodesOf(pool.name)));
    return timeline.map((entry) => ({
        ...entry,
        disruptions: entry.disruptions.filter(({ pool, resumes }) => !resumes || !(0,predicates/* findPool */.CA)({ pools: grew }, pool)),
    }));
}
/** What a roll changes about a node. */
const buildOf = ({ metadata: { labels = {} }, status }) => [status.nodeInfo?.kubeletVersion, labels[IMAGE_LABEL], labels[workloads_pools/* SIZE_LABEL */.Tz]].join();
/** Whether a change of these properties redirects the roll that left these nodes. Any other write resumes a resize. */
function isTurned(nodes, turns) {
    const differ = (of) => new Set(nodes.map(of)).size > 1;
    if (differ(({ metadata }) => metadata.labels?.[workloads_pools/* SIZE_LABEL */.Tz]))
        return turns.includes('vmSize');
    const upgrading = differ(({ status }) => status.nodeInfo?.kubeletVersion);
    return turns.some((property) => !upgrading || property.endsWith('Version'));
}
/** AKS's automatic budgets ask for every pod, and their controller adds replicas once a node is cordoned. */
const givesWay = ({ metadata }) => metadata.annotations?.ownedBy === 'EvictionAutoScaler';
/** It would allow no eviction even if every pod were healthy. */
function isImpossible(budget, pods) {
    const { expectedPods = 0, desiredHealthy = 0 } = budget.status ?? {};
    return (expectedPods > 0 &&
        desiredHealthy >= expectedPods &&
        pods.some((pod) => mustLeave(pod) && covers(budget, pod)));
}
/** AKS may refuse an upgrade for any such budget. It is sure to where it cannot drain a node. */
function refusedRolls(budgets, rolled, model, { live, pools, upgrades }, policy) {
    const forced = (0,value/* valueAt */.fK)(live.resource, 'properties.upgradeSettings.overrideSettings.forceUpgrade');
    const insisting = live.pools.flatMap(({ name, properties }) => {
        const { finalProperties = properties, declared } = pools.find((it) => it.name === name) ?? {};
        const skips = (0,value/* textAt */.$6)(finalProperties, 'upgradeSettings.undrainableNodeBehavior') === 'Cordon';
        return rolled.includes(name) && !skips ? { name, declared } : [];
    });
    return budgets.map((budget) => {
        const held = insisting.find(({ name }) => model.podsIn(name).some((pod) => covers(budget, pod)));
        const target = held
            ? `roll pool ${held.name}`
            : upgrades?.path.length
                ? 'upgrade the cluster'
                : undefined;
        const certain = target && forced !== true;
        const outcome = `AKS ${certain ? 'will' : 'may'} refuse to ${target ?? `roll ${(0,words/* listed */.KE)(rolled)}`}`;
        const message = `Disruption budget ${nameOf(budget)} requires every one of its pods, so it can never allow an eviction, and ${outcome}. Add a replica, lower minAvailable or raise maxUnavailable.`;
        return (certain ? (0,model_policy/* findingFor */.Vm)(policy, 'budgets') : finding/* warning */.$e)('budget-unsatisfiable', message, held?.declared?.place);
    });
}
/**
 * What the rolls of these changes mean for the workloads that have no disruption budget.
 * @param mayPace The writer gives them temporary ones.
 */
function pacingOf(changes, census, budgets, policy, mayPace) {
    const rolls = changes.flatMap((change) => change.rolls.map((roll) => [roll, change]));
    if (rolls.length === 0)
        return [];
    const unpaced = unpacedAmong(census.pods.filter(isLongRunning), budgets);
    return rolls.flatMap(([{ pool, pods, atOnce, spot, regrouped }, { place, listedOnly }]) => {
        const passing = (message) => (0,model_policy/* findingFor */.Vm)(policy, 'passing-harm')('briefly-down', message, place);
        if (spot && pods.length > 0) {
            return passing(`AKS rolls Spot pool ${pool} with no drain and no surge, so disruption budgets do not protect ${findings_workloadsOf(pods)}. Run whatever must stay up on another pool too.`);
        }
        const rolled = new Set(pods);
        const all = unpaced(pods);
        const podsOf = (test) => all.filter(test).flatMap((it) => it.ready);
        const goesAtOnce = ({ ready }) => ready.every((pod) => rolled.has(pod)) &&
            (regrouped || new Set(ready.map(({ spec }) => spec.nodeName)).size <= atOnce);
        const takes = (some) => `AKS drains ${(0,words/* counted */.hS)(atOnce, 'node')} of pool ${pool} at a time, which can take every Ready pod of ${findings_workloadsOf(some)} at once.`;
        const findings = [];
        const bound = podsOf((it) => goesAtOnce(it) && (!it.spec || !policy.watches));
        if (bound.length > 0)
            findings.push(passing(`${takes(bound)} Give each a disruption budget.`));
        const [needy, endangered] = [
            podsOf((it) => it.spec),
            podsOf((it) => it.spec && goesAtOnce(it)),
        ];
        if (!policy.watches || needy.length === 0)
            return findings;
        const remedy = `Give each a disruption budget, or grant the right to list, create, patch and delete poddisruptionbudgets, so that the run adds temporary ones (docs/tasks/draining.md).`;
        if (mayPace) {
            const message = `While pool ${pool} rolls, a temporary disruption budget keeps half of the pods of ${findings_workloadsOf(needy)} up.`;
            return [...findings, (0,finding/* note */.N4)('roll-paced', message, place)];
        }
        if (endangered.length === 0) {
            const message = `AKS does not wait for the pods of ${findings_workloadsOf(needy)} while it rolls pool ${pool}. ${remedy}`;
            return [...findings, passing(message)];
        }
        const message = `${takes(endangered)} ${remedy} To accept the outage, set workload-checks: off.`;
        return [...findings, (0,model_policy/* findingFor */.Vm)(policy, 'budgets', listedOnly)('roll-unpaced', message, place)];
    });
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/scale-in.js














/** Bounds the trials of one choice, as if so many moments shared the effort. */
const SHARE = 8;
const scale_in_nameOf = ({ metadata }) => metadata.name;
const zoneOf = ({ metadata }) => labelOf(metadata.labels, 'topology.kubernetes.io/zone');
const ANOTHER_NODE = {
    valuesOf: (key) => (HOST_LABELS.includes(key) ? [''] : undefined),
    taints: [],
};
function nodesByPool(timeline, stages, model, census, policy, ignoresBudgets) {
    const chosen = new Map();
    const ownDrainOf = (name) => {
        const stage = stages.find(({ decisions: [it] }) => it?.name === name && it.action !== 'delete');
        if (!policy.watches && !ignoresBudgets)
            return undefined;
        if (!stage)
            return;
        const entries = stage.timeline.filter(({ disruptions }) => disruptions.some(({ pool, how, by }) => pool === name && by === 'service' && how !== 'roll'));
        const before = (0,predicates/* findPool */.CA)({ pools: entries[0]?.poolsBefore ?? [] }, name);
        const after = (0,predicates/* findPool */.CA)({ pools: entries.at(-1)?.poolsAfter ?? [] }, name);
        if (!before || !after)
            return undefined;
        const { temporary, rebuild = [] } = stage.decisions[0] ?? {};
        // The nodes that `rebuild` exchanges have gone by then.
        const nodes = model
            .nodesOf(name)
            .filter((it) => !rebuild.some((one) => (0,value/* sameText */.QV)(one, scale_in_nameOf(it))));
        if (rebuild.length > after.nodes && !temporary)
            return [];
        const pods = [name, temporary ?? []].flat().flatMap((it) => model.podsIn(it));
        // The nodes of a rebuilt or rolled pool do not exist yet, so the run chooses among them.
        const earlier = timeline.slice(0, timeline.findIndex(({ step }) => step === entries[0]?.step));
        const isRolled = (0,model_timeline/* disruptionsOf */.gl)(earlier).some(({ pool, how, resumes }) => pool === name && how === 'roll' && !resumes);
        // Pods that earlier jobs move may land on any node here, so no choice of the service's is known to be safe.
        const moved = stages
            .slice(0, stages.indexOf(stage))
            .flatMap((it) => [...(0,model_timeline/* poolsTouchedBy */.pf)(it.timeline)].flatMap((pool) => model.podsIn(pool)));
        if (temporary || isRolled)
            return pods[0] || moved[0] || policy.mustDrain ? [] : undefined;
        const [first] = nodes;
        if (!first)
            return undefined;
        const samples = [{}, { live: before, pool: after }].map((it) => model.present(first, true, it));
        const arrivals = moved.filter((pod) => samples.some((sample) => selects(pod, sample) && toleratesAll(pod, sample)));
        const exposed = [...pods, ...arrivals];
        if (after.stopped)
            return exposed.length > 0 || policy.mustDrain ? nodes : undefined;
        const fits = (gone) => {
            const moment = new Map(stage.moments.at(-1));
            chosen.set(name, { keeps: undefined, gone: new Set(gone.map(scale_in_nameOf)) });
            for (const [pool, atStep] of moment)
                moment.set(pool, { ...atStep, ...chosen.get(pool) });
            return model.asExpected(moment, []).every((it) => tryPlacing(it, census, SHARE).size === 0);
        };
        const scaleIn = new ScaleIn(nodes, before, after, model, census);
        // AKS heeds budgets in a scale-in, whatever it is sent.
        const insists = policy.mustDrain ||
            arrivals.length > 0 ||
            mayStray(pods, before, stage, model) ||
            (ignoresBudgets && pods.length > 0);
        const shrinks = after.nodes < before.nodes;
        const taints = (0,workloads_pools/* newTaints */.Wi)(before, after);
        const evicts = exposed.some((pod) => taints.some((taint) => isEvictedBy(pod, taint)));
        if (!evicts && (!shrinks || (!insists && scaleIn.isHarmless(pods, fits))))
            return;
        const going = shrinks ? scaleIn.choose(fits) : [];
        return evicts ? [...new Set([...going, ...nodes])] : going;
    };
    return new Map([...(0,model_timeline/* poolsTouchedBy */.pf)(timeline)].map((pool) => [
        pool,
        { present: model.nodesOf(pool).map(scale_in_nameOf), ownDrain: ownDrainOf(pool)?.map(scale_in_nameOf) },
    ]));
}
/** Some pod may land on nodes of another size or version, where it may fail. Only a drain of ours can bring it back. */
function mayStray(pods, from, stage, model) {
    const moment = stage.moments.at(-1) ?? new Map();
    const buildOf = ({ properties }) => ['vmSize', 'osSKU', 'currentOrchestratorVersion'].map((key) => (0,value/* textAt */.$6)(properties, key)).join();
    const samples = (0,maps/* groupBy */.$)(pods, workloadOf).map(([pod]) => pod);
    return [...model.offer(moment)].some(([name, node]) => {
        const { pool } = moment.get(name) ?? {};
        if (!pool || name === from.name || (0,value/* sameText */.QV)(buildOf(pool), buildOf(from)))
            return false;
        return samples.some((pod) => selects(pod, node) && toleratesAll(pod, node));
    });
}
class ScaleIn {
    nodes;
    before;
    after;
    model;
    census;
    count;
    constructor(nodes, before, after, model, census) {
        this.nodes = nodes;
        this.before = before;
        this.after = after;
        this.model = model;
        this.census = census;
        this.count = Math.min(before.nodes - after.nodes, nodes.length);
    }
    /** Whichever nodes AKS takes. A doubt counts as no, since a drain of ours costs only time. */
    isHarmless(pods, fits) {
        const { nodes, count, census, model } = this;
        const members = pods.filter((pod) => controllerOf(pod) === 'StatefulSet');
        const mayGoTogether = (some) => some.length > (count > 1 ? 1 : new Set(some.map(({ spec }) => spec.nodeName)).size);
        const fullest = nodes.toSorted((a, b) => model.movingOff(b).length - model.movingOff(a).length);
        return (!nodes.some((node) => this.losses(node) > 0) &&
            !pods.some((pod) => census.isAtWork(pod) || this.isChoosy(pod)) &&
            downTogether(pods, count, census).length === 0 &&
            !(0,maps/* groupBy */.$)(members, workloadOf).some(mayGoTogether) &&
            [fullest, nodes, nodes.toReversed()].every((order) => fits(order.slice(0, count))));
    }
    /** Zones stay level, unless the pods have a place only when the choosy ones are left where they are. */
    choose(fits) {
        const [level, sparing] = [this.cheapest(false), this.cheapest(true)];
        return [level, sparing, level].find(fits) ?? level;
    }
    /** Not every node of the pool will do for the pod. */
    isChoosy(pod) {
        const { podAffinity, podAntiAffinity, nodeAffinity } = pod.spec.affinity ?? {};
        return ([podAffinity, podAntiAffinity, nodeAffinity].some((it) => it?.requiredDuringSchedulingIgnoredDuringExecution) ||
            hardSpreadsOf(pod).length > 0 ||
            !!pod.spec.resourceClaims ||
            Object.keys(pod.spec.nodeSelector ?? {}).some((key) => /(zone|instance-type)$/.test(key)) ||
            claimsOf(pod).some((claim) => this.census.volumes.get(claim)));
    }
    /** How many things go for good with the node. */
    losses(node) {
        const { census, model } = this;
        const ending = model
            .movingOff(node)
            .filter((pod) => census.isUnmanaged(pod) ||
            census.isPinned(pod) ||
            census.quotas.exceeded(pod) ||
            !selects(pod, ANOTHER_NODE));
        return ending.length + census.data.on(node, model.podsOf(node)).length;
    }
    /** A pool of several VM sizes loses a number of each. */
    mayGo(node, gone) {
        if ((0,aks_machines/* machinesOf */.q)(this.before.properties).length < 2)
            return true;
        const sizeOf = ({ metadata }) => labelOf(metadata.labels, workloads_pools/* SIZE_LABEL */.Tz) ?? '';
        const held = ({ properties }) => (0,aks_machines/* machinesOf */.q)(properties)
            .filter(({ size = '' }) => (0,value/* sameText */.QV)(size, sizeOf(node)))
            .reduce((sum, { nodes }) => sum + nodes, 0);
        const taken = gone.filter((it) => sizeOf(it) === sizeOf(node)).length;
        return taken < held(this.before) - held(this.after);
    }
    cheapest(sparesChoosy) {
        const { census, model } = this;
        const disks = census.bound
            .filter((volume) => isBound(volume) && homesOf(volume).length === 0)
            .flatMap(({ spec }) => spec.nodeAffinity?.required ?? []);
        const zones = (0,maps/* groupBy */.$)(this.nodes.toReversed(), zoneOf).map((nodes) => {
            const sample = model.present(nodes[0], true);
            return { nodes, left: nodes.length, hasDisks: disks.some((it) => allows(it, sample)) };
        });
        const open = zones.flatMap((zone) => zone.nodes.map((node) => {
            const pods = model.movingOff(node);
            const count = (test) => pods.filter(test).length;
            const spent = !isReady(node) || !!labelOf(node.metadata.annotations, CORDON_MARK);
            const state = spent ? 0 : node.spec.unschedulable ? 1 : 2;
            const choosy = count((pod) => this.isChoosy(pod));
            const busy = [count((pod) => census.isAtWork(pod)), sparesChoosy ? choosy : 0];
            const moves = [
                count((it) => isServing(it) && census.readyOf(it) === 1),
                choosy,
                pods.length,
            ];
            const losses = this.losses(node);
            // Costs are compared in order, so each matters only where all before it are equal.
            const costs = () => [
                losses,
                +(zone.hasDisks && zone.left === 1),
                state,
                ...busy,
                -zone.left,
                ...moves,
            ];
            return { node, zone, costs };
        }));
        const gone = [];
        while (gone.length < this.count) {
            let best;
            for (const [at, { node, costs: costsOf }] of open.entries()) {
                const costs = costsOf();
                const lead = costs
                    .map((cost, index) => cost - (best?.costs[index] ?? Infinity))
                    .find(Boolean);
                if ((lead ?? 0) < 0 && this.mayGo(node, gone))
                    best = { at, costs };
            }
            const [taken] = best ? open.splice(best.at, 1) : [];
            if (!taken)
                break;
            taken.zone.left--;
            gone.push(taken.node);
        }
        return gone;
    }
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/zones.js
// A resize adds each batch of nodes to the emptiest zones and then deletes old ones wherever they
// are, so a zone can end up with less than its share. An upgrade reimages nodes where they stand.



/** For each zone of each resized pool: the moment at its best, but with as few nodes there as AKS may leave. */
function lopsided(moment, best, location) {
    return [...moment.values()].flatMap(({ pool, resized }) => {
        const zones = pool.properties.availabilityZones ? (0,workloads_pools/* zoneLabelsOf */.TR)(pool.properties, location) : [];
        if (!resized || zones.length < 2)
            return [];
        const lastBatch = ((pool.nodes - 1) % batchOf(pool)) + 1;
        const atPeak = Math.floor((pool.nodes + lastBatch) / zones.length);
        const fewest = Math.max(0, atPeak - Math.ceil(lastBatch / zones.length));
        const { nodes, moving } = best();
        const own = nodes.filter((it) => !it.role && it.valuesOf(workloads_pools/* POOL_LABEL */._7)?.[0] === pool.name);
        const elsewhere = new Set(own.slice(fewest));
        return zones.map((zone) => {
            const moved = (node) => ({
                ...node,
                valuesOf: (key) => node.valuesOf(key)?.filter((it) => !it || it !== labelOf(zone, key)),
            });
            return { moving, nodes: nodes.map((node) => (elsewhere.has(node) ? moved(node) : node)) };
        });
    });
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/rehearse.js
























const CONTROLLERS = {
    Deployment: 'apps',
    StatefulSet: 'apps',
    DaemonSet: 'apps',
    CronJob: 'batch',
};
/** The list, or why it cannot be had. */
function tryList(api, path, needed = true) {
    return (needed ? api.list(path) : Promise.resolve([])).then((items) => ({ items, refusal: undefined }), (cause) => {
        if (!(cause instanceof finding/* Failure */.HR) || /^(interrupted|timed-out)$/.test(cause.finding.code))
            throw cause;
        return { items: [], refusal: cause.message };
    });
}
async function listControllers(api) {
    const controllers = new Map();
    const lists = await Promise.all(Object.entries(CONTROLLERS).map(async ([kind, group]) => {
        const plural = `${kind.toLowerCase()}s`;
        const { items, refusal } = await tryList(api, `/apis/${group}/v1/${plural}`);
        return { kind, items, plural, refusal };
    }));
    for (const { kind, items } of lists)
        for (const it of items)
            controllers.set(`${kind} ${nameOf(it)}`, it);
    return { controllers, unlisted: lists.flatMap((it) => (it.refusal ? it.plural : [])) };
}
async function rehearse(api, rehearsal, policy, ignorePodDisruptionBudgets, now, readSizes) {
    const { live, pools, timeline, upgrades, listsDeletions } = rehearsal;
    const [start, end] = [momentOf(live.pools), momentOf(live.pools)];
    const planned = stagesOf(end, pools, timeline);
    const raised = !!upgrades?.path.length;
    const narrows = planned.length > 0 || [...end.values()].some(workloads_pools/* takesFewerPods */.o1);
    if (!narrows && !raised && !pools.some(predicates/* trustsZero */.m2))
        return { findings: [], nodes: new Map() };
    const [nodes, all, bound] = await Promise.all([
        api.list('/api/v1/nodes'),
        api.list('/api/v1/pods'),
        tryList(api, '/api/v1/persistentvolumes', narrows),
    ]);
    const staying = all.filter(({ metadata }) => !metadata.deletionTimestamp);
    const charged = withDisks(staying, bound.items);
    const pods = charged.filter(({ spec }) => spec.nodeName);
    const waiting = charged.filter((pod) => lacksRoom(pod) && isLongRunning(pod));
    const attaches = pods.some(({ spec }) => spec.overhead?.[scheduling_demands/* DISKS */.pi]);
    const drivers = await tryList(api, '/apis/storage.k8s.io/v1/csinodes', attaches);
    // The list of sizes takes megabytes, so a plan that adds no node has not read it.
    const sizes = rehearsal.sizes ?? (drivers.refusal ? await readSizes() : undefined);
    const model = new NodeModel(withDiskSlots(nodes, drivers.items, sizes), pods, { live, sizes });
    const stages = stagesOf(momentOf(live.pools), pools, withoutIdleRepairs(rehearsal, model));
    const rolled = stages.flatMap((stage) => stage.rolled);
    const rolls = raised || rolled.length > 0;
    const [quotas, budgets, { controllers, unlisted }, mayRestart, mayPace] = await Promise.all([
        tryList(api, '/api/v1/resourcequotas', stages.length > 0),
        tryList(api, '/apis/policy/v1/poddisruptionbudgets', rolls || (stages.length > 0 && !ignorePodDisruptionBudgets)),
        listControllers(api),
        stages.length > 0 && api.may('patch', 'deployments.apps'),
        // A validate may have fewer rights than the writer will.
        rolled.length > 0 && policy.watches && (listsDeletions || (0,queries/* mayAddBudgets */.t)(api)),
    ]);
    const surges = mayRestart ? canSurge : undefined;
    const census = new Census(pods, waiting, bound.items, controllers, new Quotas(quotas.items), surges, now);
    const changes = displacementsOf(stages, model, census, listsDeletions);
    // A writer removes the holds that a killed run has left.
    const lasting = budgets.items.filter((it) => !isHold(it));
    const standing = lasting.filter((it) => !givesWay(it));
    const impossible = rolls ? standing.filter((it) => isImpossible(it, pods)) : [];
    const obstacles = { blocking: ignorePodDisruptionBudgets ? [] : standing, reported: impossible };
    const placing = new Placing(census, policy, changes.flatMap((it) => it.moments).length);
    const judged = new Set();
    const findings = changes.flatMap((change) => {
        const fresh = change.pods.filter((pod) => !judged.has(pod) && judged.add(pod));
        const places = placing.of(change);
        return [...costsOf(change, fresh, census, obstacles, policy, placing), ...places];
    });
    const touched = [...(0,model_timeline/* poolsTouchedBy */.pf)(timeline)].flatMap((pool) => model.nodesOf(pool));
    findings.push(...pacingOf(changes, census, lasting, policy, mayPace), ...refusedRolls(impossible, rolled, model, rehearsal, policy), ...unableToStart(census, touched.flatMap((node) => model.podsOf(node)), [model.offer(start), model.offer(end)], new Set([...placing.stranded].map(workloadOf)), policy, (pool) => pools.find(({ name }) => name === pool)?.declared?.place));
    const skipped = (make, check, lists, why = '') => {
        const message = `The plan does not check ${check}: that takes the right to list ${lists} (docs/tasks/draining.md). ${why}`;
        findings.push(make('workload-check-skipped', message.trim()));
    };
    const onlyListed = (some) => some.every((it) => it.listedOnly);
    const atStake = changes.filter((it) => it.nodes > 0 || it.pods.some((pod) => claimsOf(pod)[0]));
    if (bound.refusal && atStake.length > 0) {
        // A validate may have fewer rights than the writer will, so only `strict` makes this its error.
        const insists = policy.severity['optional-check'] === 'error' && !onlyListed(atStake);
        const risk = (0,model_policy/* uncheckedRisk */.aU)(policy, !onlyListed(atStake.filter((it) => it.nodes > 0)));
        const ofWriter = (0,model_policy/* findingFor */.Vm)(policy, risk, onlyListed(atStake));
        const why = `${bound.refusal} A writer goes on without this check only with drain: aks.`;
        skipped(listsDeletions ? (insists ? finding/* error */.z3 : finding/* warning */.$e) : ofWriter, 'whether local volumes are lost', 'persistentvolumes', policy.severity[risk] === 'error' ? why : bound.refusal);
    }
    else if (bound.refusal)
        unlisted.push('persistentvolumes');
    const evicting = changes.filter((change) => change.pods.length > 0);
    if (budgets.refusal && (rolls || evicting.length > 0)) {
        const make = (0,model_policy/* findingFor */.Vm)(policy, 'optional-check', !rolls && onlyListed(evicting));
        skipped(make, 'disruption budgets', 'poddisruptionbudgets', budgets.refusal);
    }
    // These rights are beyond the documented role, so not even `strict` asks for them.
    if (narrows && unlisted.length > 0)
        skipped(finding/* note */.N4, 'idle workloads, or pods pinned by nodeName', (0,words/* listed */.KE)(unlisted));
    if (evicting.length > 0 && quotas.refusal)
        skipped(finding/* note */.N4, 'resource quotas', 'resourcequotas');
    if (evicting.length > 0 && drivers.refusal && !sizes)
        skipped(finding/* note */.N4, 'disk limits', 'csinodes');
    return {
        findings,
        nodes: nodesByPool(timeline, stages, model, census, policy, ignorePodDisruptionBudgets),
    };
}
/** A pod or a node counts in the first stage that takes it. */
function displacementsOf(stages, model, census, listsDeletions) {
    const seen = new Set();
    const isNew = (it) => !seen.has(it) && !!seen.add(it);
    return stages.map((stage) => {
        const { verb, decisions, timeline, rolled, moments } = stage;
        const names = verb === 'Rolling' ? rolled : decisions.map(({ name }) => name);
        const touched = [...(0,model_timeline/* poolsTouchedBy */.pf)(timeline)];
        const homeless = moments.flatMap((moment) => model.exposed(moment));
        const exposed = homeless.filter(isNew);
        const rolls = rolled.flatMap((name) => {
            // A temporary pool has gone again by the last moment.
            const pool = timeline
                .map(({ poolsAfter: pools }) => (0,predicates/* findPool */.CA)({ pools }, name))
                .findLast(Boolean);
            if (!pool)
                return [];
            // Where the same job moves pods first, any of them may share a node by the time of the roll.
            const moved = decisions.length > 0 && (0,model_timeline/* disruptionsOf */.gl)(timeline).some(({ how }) => how !== 'roll');
            const pods = (moved ? touched : [name]).flatMap((one) => model.podsIn(one));
            const spot = (0,traits/* isSpot */.v7)(pool.properties);
            return { pool: name, pods, atOnce: batchOf(pool), spot, regrouped: moved };
        });
        const nodes = [
            ...moments.flatMap((moment) => model.lost(moment)),
            ...rolled.flatMap((pool) => model.nodesOf(pool)),
        ].filter(isNew);
        // A lost volume is reported as a loss, and must not strand its pod as well.
        for (const claim of nodes.flatMap((node) => census.data.claimsOn(node, model.podsOf(node))))
            census.volumes.delete(claim);
        const disruptions = (0,model_timeline/* disruptionsOf */.gl)(timeline);
        // A roll that is under way goes on whatever this run does.
        const underWay = timeline.every((it) => it.step.kind === 'await-roll' || !it.disruptions[0]);
        return {
            subject: `${verb} ${names.length > 1 ? 'pools' : 'pool'} ${(0,words/* listed */.KE)(names)}`,
            place: decisions[0]?.declared?.place,
            listedOnly: (listsDeletions && verb === 'Deleting') || underWay,
            pods: [...new Set([...exposed, ...rolls.flatMap(({ pods }) => pods)])],
            exposed,
            drained: new Set(disruptions.some(({ how }) => how === 'drain') ? exposed : []),
            nodes: nodes.length,
            data: nodes.flatMap((node) => census.data.on(node, model.podsOf(node))),
            rolls,
            partial: verb === 'Scaling in' &&
                rolled.length === 0 &&
                names.some((it) => moments.at(-1)?.get(it)?.keeps),
            moments: (homeless.length > 0 ? moments : []).map((moment, index) => {
                const drained = model.drained(timeline, index);
                return {
                    best: () => model.atBest(moment, drained),
                    lopsided: () => lopsided(moment, () => model.atBest(moment), model.location),
                    expected: model.asExpected(moment, index === 0 ? touched : [], drained),
                };
            }),
            openings: model.openings([...(homeless.length > 0 ? moments : []), ...stage.emptied], census.waiting.length),
            pinned: (pod) => pinning(pod, touched, stage),
        };
    });
}
function pinning(pod, pools, { verb, decisions }) {
    const rules = nodeAffinityOf(pod)?.nodeSelectorTerms.flatMap((it) => it.matchExpressions ?? []);
    const names = workloads_pools/* NAME_LABELS */.qG.flatMap((label) => [
        pod.spec.nodeSelector?.[label],
        ...(rules ?? []).flatMap((it) => (it.key === label && it.operator === 'In' && it.values) || []),
    ]);
    if (!pools.some((pool) => names.includes(pool)))
        return undefined;
    const standIn = pools.find((pool) => pool !== decisions[0]?.name);
    return verb === 'Replacing' && standIn
        ? `pinned to the pool's name, so they cannot run on temporary pool ${standIn} (select a label from nodeLabels instead)`
        : "pinned to the pool's name (select a label that another pool has)";
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/index.js
















/**
 * Throws a `Failure` unless the API server answers and allows all that the purpose needs, so that
 * a drain does not find out midway.
 */
async function openWorkloads(address, live, arm, context, purpose) {
    const { ignorePodDisruptionBudgets } = context.settings;
    const rights = [
        ['list', 'nodes'],
        ['list', 'pods'],
    ];
    if (purpose === 'drain') {
        rights.push(['get', 'nodes'], ['patch', 'nodes']);
        rights.push(ignorePodDisruptionBudgets ? ['delete', 'pods'] : ['create', 'pods/eviction']);
    }
    const log = purpose === 'glance' ? () => undefined : context.log;
    const client = await (0,access/* connect */.N)({
        clusterPath: (0,paths/* clusterPathOf */.R)(address),
        cluster: live.resource,
        arm,
        context: { ...context, log },
    }, rights);
    const drains = new DrainContext(client, context, workloads_pools/* POOL_LABEL */._7, buildOf);
    const cordons = new Cordons(drains);
    return {
        rehearse: (rehearsal) => rehearse(drains.lister, rehearsal, context.policy, ignorePodDisruptionBudgets, context.clock.now(), () => (0,sizes.readSizes)(arm, address, live).catch(() => undefined)),
        awaitReady: (pool, nodes, check) => awaitNodes(drains, pool, nodes, check),
        async drain(order) {
            const taints = order.taints && (0,workloads_pools/* taintsOf */.fl)({ properties: { nodeTaints: [...order.taints] } });
            await new Drain(drains, cordons, { ...order, taints }).run();
            await dropMetCounts(drains, { drained: order.pool });
        },
        async putBack(pool) {
            await cordons.lift(pool);
            if (drains.policy.watches)
                await bringBack(drains, cordons, pool);
            await dropMetCounts(drains);
        },
        hasStrays: (pool) => hasStrays(drains, pool),
        async uncordon(pool) {
            await cordons.lift(pool);
            await dropMetCounts(drains, { heldMs: drains.soakMs });
        },
        awaitRecovery: (pool) => awaitRecovery(drains, pool),
        awaitUnseenRolls: (except) => awaitUnseenRolls(drains, except),
        awaitWork: (pool) => awaitWork(drains, pool),
        watch: (pool, expect = 'as-now') => watchWorkloads(drains, pool, expect),
        versionsOf: async (pool) => (await drains.nodesOf(pool)).map(({ status }) => status.nodeInfo?.kubeletVersion?.replace(/^v/, '') ?? ''),
        harmOfRoll: async (pool, turns, temporary) => {
            const nodes = await drains.nodesOf(pool.name);
            return onlyFailedToGrow(pool, nodes) || isTurned(nodes, turns)
                ? undefined
                : harmOfRoll(drains, pool.name, (0,predicates/* wasAborted */.l_)(pool), temporary);
        },
    };
}


/***/ })

};
;