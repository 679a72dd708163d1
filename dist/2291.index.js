"use strict";
exports.id = 2291;
exports.ids = [2291];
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


/***/ })

};
;