"use strict";
exports.id = 6297;
exports.ids = [6297,2043,2291];
exports.modules = {

/***/ 46297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SizeAdviser: () => (/* binding */ SizeAdviser),
/* harmony export */   adviseOnSizes: () => (/* binding */ adviseOnSizes),
/* harmony export */   endDates: () => (/* binding */ endDates)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_declared_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(2640);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(48117);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28285);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(48179);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56366);
/* harmony import */ var _live_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17819);
/* harmony import */ var _machines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15931);
/* harmony import */ var _preflight_inspection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81927);
/* harmony import */ var _preflight_quota_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6633);
/* harmony import */ var _preflight_sizes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42291);
/* harmony import */ var _prices_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52043);
/* harmony import */ var _resize_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7637);
/* harmony import */ var _sizes_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(715);
/* harmony import */ var _upgrades_retirements_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36703);
/* harmony import */ var _upgrades_versions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72886);
















const MOST = 3;
/** Series that run any pod. The others are offered only to a pool that has one of their kind. */
const GENERAL = /^(DS?|E|F)$/i;
const quotaLists = new WeakMap();
const priceLists = new WeakMap();
const advice = new WeakMap();
const amount = (size, capability) => Number(size?.capabilities[capability] ?? 0);
const coresOf = (size) => amount(size, 'vCPUsAvailable') || size.vcpus;
/** The sizes and the quota of one cluster's region. Each is read once a run, and only when asked for. */
class SizeAdviser {
    address;
    cluster;
    context;
    constructor(address, cluster, context) {
        this.address = address;
        this.cluster = cluster;
        this.context = context;
    }
    /** Whether the quota holds the pool at this size. Undefined when it cannot be read. */
    async hasQuota(pool, size, held) {
        const url = (0,_preflight_quota_js__WEBPACK_IMPORTED_MODULE_6__/* .usagesUrl */ .Gj)(this.address, (0,_live_js__WEBPACK_IMPORTED_MODULE_3__/* .regionOf */ .AP)(this.cluster));
        const arm = await this.context.arm();
        const read = () => arm.list(url, 'read the vCPU quota', undefined, _preflight_inspection_js__WEBPACK_IMPORTED_MODULE_5__/* .READ_ATTEMPTS */ .Ml);
        const known = (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_12__/* .cached */ .P)(quotaLists, arm, () => new Map());
        const usages = await (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_12__/* .cached */ .P)(known, url, read).catch(() => undefined);
        const nodes = (0,_machines_js__WEBPACK_IMPORTED_MODULE_4__/* .machinesOf */ .q)(pool)[0]?.nodes ?? 0;
        return (usages &&
            (0,_preflight_quota_js__WEBPACK_IMPORTED_MODULE_6__/* .quotasOf */ .hw)(pool, size).every((quota) => {
                const usage = (0,_preflight_quota_js__WEBPACK_IMPORTED_MODULE_6__/* .usageOf */ .Fs)(usages, quota);
                // The old nodes give their vCPUs back one by one, so all but the last count as free.
                const freed = held && (0,_preflight_quota_js__WEBPACK_IMPORTED_MODULE_6__/* .quotasOf */ .hw)(pool, held).includes(quota) ? held.vcpus * (nodes - 1) : 0;
                const needed = Math.max(size.vcpus, nodes * size.vcpus - freed);
                return !!usage && needed <= Number(usage.limit) - Number(usage.currentValue);
            }));
    }
    /**
     * A sentence with the nearest sizes, each of another family. Empty when the catalogue cannot be read.
     * @param pool The pool as it is wanted. No size is offered that is smaller than its own.
     * @param exhausted Azure has run out of that size, so its whole family is passed over.
     */
    async instead(name, pool, live, exhausted = false) {
        const arm = await this.context.arm();
        const sizes = await (0,_preflight_sizes_js__WEBPACK_IMPORTED_MODULE_7__.readSizes)(arm, this.address, this.cluster).catch(() => undefined);
        const listed = (of) => sizes?.get((0,_model_value_js__WEBPACK_IMPORTED_MODULE_13__/* .textAt */ .$6)(of, 'vmSize')?.toLowerCase() ?? '');
        const held = listed(live?.properties);
        const like = listed(pool) ?? held;
        if (!sizes || !like)
            return '';
        const options = [];
        for (const size of sizes.values()) {
            const next = { ...pool, vmSize: size.name };
            if (size === like || size === held || (exhausted && size.family === like.family))
                continue;
            if (!standsIn(size, like, sizes) || (0,_preflight_sizes_js__WEBPACK_IMPORTED_MODULE_7__/* .unavailability */ .Z_)(size.name, pool, sizes, ''))
                continue;
            if ((0,_upgrades_retirements_js__WEBPACK_IMPORTED_MODULE_10__/* .retirementOf */ .T8)(size.name, sizes) ||
                !(0,_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .misfits */ .gX)(next, (0,_sizes_js__WEBPACK_IMPORTED_MODULE_14__/* .hardwareOf */ .is)(size.name, sizes)).next().done)
                continue;
            const quota = await this.hasQuota(pool, size, held);
            const resizes = !!live && !(0,_resize_js__WEBPACK_IMPORTED_MODULE_9__/* .resizeObstacle */ .y)(live, next, sizes);
            if (quota !== false)
                options.push({ size, next, quota, resizes });
        }
        const rank = ({ size, resizes }) => {
            const [own, other] = [(0,_sizes_js__WEBPACK_IMPORTED_MODULE_14__/* .partsOf */ .CI)(size.name), (0,_sizes_js__WEBPACK_IMPORTED_MODULE_14__/* .partsOf */ .CI)(like.name)];
            const disk = /d/.test(own.features) && pool.osDiskType !== 'Ephemeral';
            const vendor = /a/.test(own.features) !== /a/.test(other.features);
            // The smallest come first. Among equals: a resize, a current generation, no disk to pay for.
            return [size.vcpus, size.memoryGb, !resizes, own.generation < 5, disk, vendor].map(Number);
        };
        const ranks = new Map(options.map((option) => [option, rank(option)]));
        options.sort((a, b) => ranks.get(a)?.reduce((by, it, at) => by || it - (ranks.get(b)?.[at] ?? 0), 0) ?? 0);
        const best = (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_12__/* .groupBy */ .$)(options, ({ size }) => size.family)
            .slice(0, MOST)
            .map(([first]) => first);
        if (best.length === 0)
            return `No other size in ${(0,_live_js__WEBPACK_IMPORTED_MODULE_3__/* .regionOf */ .AP)(this.cluster)} fits pool ${name} as it is declared, in its zones and within the quota.`;
        const described = best.map(async ({ size, next, resizes }) => {
            const gpus = amount(size, 'GPUs');
            const facts = [
                (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(coresOf(size), 'vCPU'),
                `${size.memoryGb} GB`,
                gpus > 0 && (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(gpus, 'GPU'),
                await this.price(next, size.name),
                live && (resizes ? 'a resize' : 'a replacement'),
            ];
            return `${size.name} (${facts.filter(Boolean).join(', ')})`;
        });
        const choice = new Intl.ListFormat('en-GB', { type: 'disjunction' });
        const unchecked = best.some(({ quota }) => !quota) ? ' Their quota could not be read.' : '';
        const unpriced = this.isPriced ? '' : ' Set cost to see their prices.';
        return `Pool ${name} could have ${choice.format(await Promise.all(described))}.${unchecked}${unpriced}`;
    }
    /** The price list is another host, which is called only by those who ask for prices. */
    get isPriced() {
        return this.context.settings.cost || !!this.context.settings.pricesUrl;
    }
    async price(pool, size) {
        if (!this.isPriced)
            return undefined;
        const { context } = this;
        const priceOf = (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_12__/* .cached */ .P)(priceLists, context, () => (0,_prices_index_js__WEBPACK_IMPORTED_MODULE_8__.prices)(context));
        return priceOf({ pool, size, nodes: 1, most: 1 }, this.address, this.cluster).then((price) => `${price.toFixed(2)} ${context.settings.currency.toUpperCase()} a node a month`, () => 'no price listed');
    }
}
/** Whether a node of `size` runs the same images as one of `like`, and has as much of everything. */
function standsIn(size, like, sizes) {
    const [own, other] = [(0,_sizes_js__WEBPACK_IMPORTED_MODULE_14__/* .hardwareOf */ .is)(size.name, sizes), (0,_sizes_js__WEBPACK_IMPORTED_MODULE_14__/* .hardwareOf */ .is)(like.name, sizes)];
    const { series } = (0,_sizes_js__WEBPACK_IMPORTED_MODULE_14__/* .partsOf */ .CI)(size.name);
    const kin = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_13__/* .sameText */ .QV)(series, (0,_sizes_js__WEBPACK_IMPORTED_MODULE_14__/* .partsOf */ .CI)(like.name).series);
    return ((kin || (GENERAL.test(series) && !/^[HLM]/i.test((0,_sizes_js__WEBPACK_IMPORTED_MODULE_14__/* .partsOf */ .CI)(like.name).series))) &&
        own.architecture === other.architecture &&
        own.confidential === other.confidential &&
        coresOf(size) >= coresOf(like) &&
        size.memoryGb >= like.memoryGb &&
        own.gpus >= other.gpus &&
        amount(size, 'MaxDataDiskCount') >=
            Math.min(amount(like, 'MaxDataDiskCount'), 2 * like.vcpus) &&
        (own.states('PremiumIO', 'True') || !other.states('PremiumIO', 'True')));
}
/** A note for each pool that the plan works on, and whose size is retiring or cannot be had. */
async function adviseOnSizes({ address, input }, shortOfQuota, context) {
    const { live: cluster, sizes = new Map(), now } = input;
    const adviser = new SizeAdviser(address, cluster, context);
    async function isTroubled({ live }, pool) {
        const [name = '', old = ''] = [pool, live?.properties].map((it) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_13__/* .textAt */ .$6)(it, 'vmSize'));
        const retires = (0,_upgrades_retirements_js__WEBPACK_IMPORTED_MODULE_10__/* .retirementOf */ .T8)(name, sizes);
        if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_13__/* .sameText */ .QV)(name, old))
            return !!retires && (0,_upgrades_retirements_js__WEBPACK_IMPORTED_MODULE_10__/* .isNear */ .HQ)(retires, now);
        const [size, held] = [sizes.get(name.toLowerCase()), sizes.get(old.toLowerCase())];
        if (!size || retires || (0,_preflight_sizes_js__WEBPACK_IMPORTED_MODULE_7__/* .unavailability */ .Z_)(name, pool, sizes, ''))
            return true;
        if (!(0,_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .misfits */ .gX)(pool, (0,_sizes_js__WEBPACK_IMPORTED_MODULE_14__/* .hardwareOf */ .is)(name, sizes)).next().done)
            return true;
        return shortOfQuota && (await adviser.hasQuota(pool, size, held)) === false;
    }
    const findings = [];
    for (const decision of input.pools) {
        const { name, declared, finalProperties: pool, action, live } = decision;
        if (!declared || !pool?.vmSize || action === 'none' || !(await isTroubled(decision, pool)))
            continue;
        const text = await adviser.instead(name, pool, live);
        if (text)
            findings.push((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('size-alternatives', text, (0,_model_declared_js__WEBPACK_IMPORTED_MODULE_15__/* .propertyPlace */ .R5)(declared, 'vmSize')));
    }
    return findings;
}
/** What a live cluster runs on that has an end date, with the sizes to move to. */
async function endDates(address, cluster, context) {
    const adviser = new SizeAdviser(address, cluster, context);
    const pools = cluster.pools.map((live) => ({ ...live, live, finalProperties: live.properties }));
    const input = { live: cluster, pools, now: context.clock.now() };
    return Promise.all((0,_upgrades_retirements_js__WEBPACK_IMPORTED_MODULE_10__/* .endDatesOf */ .wC)(input, (0,_upgrades_versions_js__WEBPACK_IMPORTED_MODULE_11__/* .controlPlaneVersion */ .Eb)(cluster)).map(async (ending) => {
        const { what, date, near, message } = ending;
        const users = cluster.pools.filter((pool) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_13__/* .sameText */ .QV)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_13__/* .textAt */ .$6)(pool.properties, 'vmSize'), what));
        // The pools of a fleet are mostly alike, and weighing every size takes milliseconds for each.
        const sentences = users.map((pool) => {
            const like = [
                address.subscriptionId,
                cluster.resource.location,
                pool.name,
                (0,_model_value_js__WEBPACK_IMPORTED_MODULE_13__/* .omit */ .cJ)(pool.properties, 'eTag'),
            ];
            const known = (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_12__/* .cached */ .P)(advice, context, () => new Map());
            return (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_12__/* .cached */ .P)(known, JSON.stringify(like), () => adviser.instead(pool.name, pool.properties, pool));
        });
        const names = ending.pools.map(({ name }) => name);
        const moves = (await Promise.all(sentences)).filter(Boolean);
        return { what, date, near, message, pools: names, moves };
    }));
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


/***/ }),

/***/ 52043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prices: () => (/* binding */ prices)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/live.js
var aks_live = __webpack_require__(17819);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/preflight/sizes.js
var preflight_sizes = __webpack_require__(42291);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/sizes.js
var aks_sizes = __webpack_require__(715);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/traits.js
var traits = __webpack_require__(39336);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/prices/disk.js


/** Each tier's number and GiB. A disk is billed as the smallest tier that holds it. */
const TIERS = [
    [4, 32],
    [6, 64],
    [10, 128],
    [15, 256],
    [20, 512],
    [30, 1024],
    [40, 2048],
];
/** Unless told otherwise, AKS puts the OS disk on the machine's own storage when it fits there. */
const defaultsToEphemeral = (pool, size) => size.states('EphemeralOSDiskSupported', 'True') &&
    pool.scaleDownMode !== 'Deallocate' &&
    !!size.localDisks?.some(({ gib }) => gib >= ((0,value/* numberAt */.tk)(pool, 'osDiskSizeGB') || 128));
/** The product and meter of a node's OS disk. Undefined for an ephemeral one, which is free. */
function diskMeter(pool, size, vcpus) {
    const type = (0,value/* textAt */.$6)(pool, 'osDiskType');
    if (type ? (0,value/* sameText */.QV)(type, 'Ephemeral') : defaultsToEphemeral(pool, size))
        return undefined;
    const gib = (0,value/* numberAt */.tk)(pool, 'osDiskSizeGB') || (0,aks_sizes/* managedDiskGib */.De)(vcpus);
    const [tier = 50] = TIERS.find(([, holds]) => gib <= holds) ?? [];
    return size.states('PremiumIO', 'True')
        ? { productName: 'Premium SSD Managed Disks', meterName: `P${tier} LRS Disk` }
        : { productName: 'Standard HDD Managed Disks', meterName: `S${tier} LRS Disk` };
}

// EXTERNAL MODULE: ./node_modules/@azure/core-rest-pipeline/dist/esm/index.js + 38 modules
var esm = __webpack_require__(20690);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/js/shared/cloud/cloud-error.js
var cloud_error = __webpack_require__(89662);
// EXTERNAL MODULE: ./build/js/shared/cloud/retry.js
var retry = __webpack_require__(67002);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/prices/retail.js






const PUBLIC_SERVICE = 'https://prices.azure.com';
const PATH = '/api/retail/prices';
const ATTEMPTS = 3;
const TIMEOUT_MS = 15_000;
/** One size in one region fits on a page. More pages than this mean that the filter was ignored. */
const MOST_PAGES = 10;
/** Azure's Retail Prices API. It has a pipeline of its own, with no credential in it. */
class RetailPrices {
    context;
    answers = new Map();
    inTurn = (0,p_limit["default"])(4);
    /** Once the service has failed it is asked no more, so that it cannot hold up the plan. */
    fault;
    constructor(context) {
        this.context = context;
    }
    /** The pay-as-you-go rows with these values, which are case-sensitive. Throws `CloudError`. */
    rows(values) {
        const filter = Object.entries({ ...values, priceType: 'Consumption' })
            .map(([key, value]) => `${key} eq '${value.replaceAll("'", "''")}'`)
            .join(' and ');
        return (0,maps/* cached */.P)(this.answers, filter, () => this.inTurn(() => {
            if (this.fault)
                throw this.fault;
            return this.pages(filter).catch((cause) => Promise.reject((this.fault = cause)));
        }));
    }
    async pages(filter) {
        const { pricesUrl = PUBLIC_SERVICE, currency } = this.context.settings;
        const url = new URL(pricesUrl);
        if (url.pathname === '/')
            url.pathname = PATH;
        url.searchParams.set('api-version', '2023-01-01-preview');
        url.search += `&currencyCode='${currency.toUpperCase()}'&$filter=${encodeURIComponent(filter)}`;
        const rows = [];
        let next = url.href;
        for (let page = 0; page < MOST_PAGES; page++) {
            const mayRetry = (_, faults) => faults < ATTEMPTS;
            const body = await (0,retry/* retry */.L)(() => this.get(next), 'Prices', this.context, mayRetry);
            const items = (0,value/* valueAt */.fK)(body, 'Items');
            if (!Array.isArray(items))
                throw failure(url, 'did not answer with prices');
            rows.push(...items.filter((item) => (0,value/* isObject */.Gv)(item)));
            next = (0,value/* textAt */.$6)(body, 'NextPageLink') ?? '';
            if (!next)
                return rows;
            if (!URL.canParse(next) || new URL(next).origin !== url.origin)
                throw failure(url, 'pointed to another address');
        }
        throw failure(url, 'sent too many pages');
    }
    async get(url) {
        const { signal } = this.context;
        const { httpClient = (0,esm/* createDefaultHttpClient */.fl)(), ...options } = (await this.context.arm()).transportTo(url) ?? {};
        const none = { maxRetries: 0 };
        const pipeline = (0,esm/* createPipelineFromOptions */.Fp)({
            ...options,
            retryOptions: none,
            redirectOptions: none,
        });
        pipeline.removePolicy({ name: esm/* formDataPolicyName */.sI });
        const request = (0,esm/* createPipelineRequest */.G6)({
            url,
            timeout: TIMEOUT_MS,
            abortSignal: signal,
            allowInsecureConnection: true,
        });
        const { status, bodyAsText } = await pipeline
            .sendRequest(httpClient, request)
            .catch(({ code, message }) => {
            signal.throwIfAborted();
            throw failure(new URL(url), `could not be reached (${code ?? message})`, true);
        });
        if (status !== 200)
            throw failure(new URL(url), `answered ${status}`, status === 429 || status >= 500, status);
        try {
            return JSON.parse(bodyAsText ?? '');
        }
        catch {
            return null;
        }
    }
}
function failure({ origin }, what, passing = false, status) {
    const fault = passing ? 'transient' : 'permanent';
    return new cloud_error/* CloudError */.K('price-unknown', `${origin} ${what}`, { fault, status });
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/prices/index.js








const HOURS_A_MONTH = 730;
const unknown = (why) => new finding/* Failure */.HR('price-unknown', why);
const prices_text = (row, key) => (0,value/* textAt */.$6)(row, key) ?? '';
/** Monthly list prices of a node: its machine and its managed OS disk. */
function prices(context) {
    const retail = new RetailPrices(context);
    /** The price that is in force. Rows that still disagree give none. */
    function choose(rows, unit, what) {
        const startOf = (row) => Date.parse(prices_text(row, 'effectiveStartDate'));
        const begun = rows.filter((row) => row.type === 'Consumption' &&
            row.unitOfMeasure === unit &&
            (0,value/* sameText */.QV)(prices_text(row, 'currencyCode'), context.settings.currency) &&
            startOf(row) <= context.clock.now());
        const newest = Math.max(...begun.map(startOf));
        const current = begun.filter((row) => startOf(row) === newest);
        const [price, ...others] = new Set(current.map((row) => (0,value/* numberAt */.tk)(row, 'retailPrice') ?? 0));
        if (others.length > 0)
            throw unknown(`Azure lists several prices for ${what}`);
        if (!price || price < 0)
            throw unknown(`Azure lists no price for ${what}`);
        return price;
    }
    return async ({ pool, size: name }, address, live) => {
        if (!name)
            throw unknown('with no vmSize, AKS picks the size');
        if (pool.hostGroupID)
            throw unknown('a dedicated host is billed in place of its machines');
        const armRegionName = (0,aks_live/* regionOf */.AP)(live).replaceAll(' ', '').toLowerCase();
        const sizes = await (0,preflight_sizes.readSizes)(await context.arm(), address, live).catch(() => {
            throw unknown('the VM sizes could not be read, which takes Microsoft.Compute/skus/read');
        });
        const size = sizes.get(name.toLowerCase());
        if (!size)
            throw unknown(`${name} is not offered in ${armRegionName}`);
        const [windows, spot] = [(0,traits/* isWindows */.uF)(pool), (0,traits/* isSpot */.v7)(pool)];
        // Linux products have no common name, so they are what is left without Windows and Cloud Services.
        const isProduct = (product) => !/Cloud ?Services/i.test(product) && /\bWin(dows)?\b/i.test(product) === windows;
        const machine = { serviceName: 'Virtual Machines', armRegionName, armSkuName: size.name };
        const rows = (await retail.rows(machine)).filter((row) => row.armSkuName === size.name &&
            isProduct(prices_text(row, 'productName')) &&
            !/(Low Priority|Expired|Free)$/.test(prices_text(row, 'meterName')) &&
            prices_text(row, 'skuName').endsWith(' Spot') === spot);
        const kind = `${size.name}${windows ? ' with Windows' : ''}${spot ? ' as Spot' : ''}`;
        const monthly = HOURS_A_MONTH * choose(rows, '1 Hour', `${kind} in ${armRegionName}`);
        const disk = diskMeter(pool, (0,aks_sizes/* hardwareOf */.is)(name, sizes), size.vcpus);
        if (!disk)
            return monthly;
        const disks = (await retail.rows({ armRegionName, ...disk })).filter((row) => row.productName === disk.productName && row.meterName === disk.meterName);
        return monthly + choose(disks, '1/Month', `a ${disk.meterName} in ${armRegionName}`);
    };
}


/***/ })

};
;