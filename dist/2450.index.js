"use strict";
exports.id = 2450;
exports.ids = [2450];
exports.modules = {

/***/ 22450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ byAttention),
  statusOf: () => (/* binding */ statusOf)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/pools/lineage.js
var pools_lineage = __webpack_require__(80615);
// EXTERNAL MODULE: ./build/js/shared/pools/override.js
var pools_override = __webpack_require__(77608);
// EXTERNAL MODULE: ./build/js/shared/pools/tags.js
var tags = __webpack_require__(82769);
// EXTERNAL MODULE: ./build/js/shared/pools/versions.js
var versions = __webpack_require__(85853);
;// CONCATENATED MODULE: ./build/js/shared/pools/status.js





/** AKS builds an image about every week, so this many days mean that nothing updates the pool. */
const OLD_IMAGE_DAYS = 90;
const FULL = 0.9;
/** An image's name ends in its date: `202412.10.0`, `2024.12.10` or, on Windows, `20348.2966.241211`. */
function imageAgeDays(image, now) {
    const [, year, month, day] = /-20(\d\d)\.?(\d\d)\.(\d\d)(?:\.\d+)?$/.exec(image) ??
        /\.(\d\d)(\d\d)(\d\d)$/.exec(image) ??
        [];
    const built = Date.parse(`20${year}-${month}-${day}T00:00Z`);
    return Number.isNaN(built) ? undefined : Math.max(0, Math.floor((now - built) / 86_400_000));
}
function remedyFor({ declaredName, current, successor, phase }) {
    const unless = 'Unless a run is at work on it,';
    if (successor)
        return `The replacement of ${declaredName} is unfinished, with ${successor.name} standing in. ${unless} run deploy-incremental with on-immutable-change: replace.`;
    if (phase === 'leaving')
        return `Its removal is unfinished. ${unless} run prune-orphan-pools, or declare the pool and run deploy-incremental.`;
    const task = current && (0,tags/* capacityOf */.A$)(current) ? 'deploy-incremental with the same rebuild' : 'the same task';
    return `A run has held its size, and may have cordoned its nodes. ${unless} run ${task} again.`;
}
function poolStatus(pool, pools, rules, now, requests) {
    const { name, properties, nodes, status, problem, stopped } = pool;
    const image = (0,value/* textAt */.$6)(properties, 'nodeImageVersion');
    const version = (0,versions/* versionOf */.E4)(pool, rules);
    const age = imageAgeDays(image ?? '', now);
    const lineage = (0,pools_lineage/* lineageOf */.bQ)((0,pools_lineage/* declaredNameOf */.bx)(pool), pools);
    const unfinished = lineage.phase === 'settled' ? undefined : { phase: lineage.phase, remedy: remedyFor(lineage) };
    const override = (0,pools_override/* overrideOf */.Oe)(properties);
    const [min = 0, max = 0] = ['minCount', 'maxCount'].map((key) => (0,value/* numberAt */.tk)(properties, key));
    const autoscale = (0,tags/* isAutoscaled */.Q5)(properties) ? { min, max } : undefined;
    const isFull = !!requests && Object.values(requests).some((it) => it.requested > FULL * it.allocatable);
    // The two pools of a replacement have one thing to say between them.
    const speaks = name === (lineage.current ?? lineage.successor)?.name;
    const attention = [
        pool.state === 'failed' &&
            `It is ${status}${problem ? `: ${problem.replace(/\.$/, '')}` : ''}. Remove the cause and run deploy-incremental, or name it in rebuild.`,
        speaks && unfinished?.remedy,
        (0,tags/* isUnverified */.sU)(pool) &&
            'A change to it left workloads short. Repair them or revert the change, and run deploy-incremental.',
        override && !override.until && (0,pools_override/* unreadableOverride */.Sj)(override).replace(/^i/, 'I'),
        override &&
            !(0,pools_override/* isInForce */.fx)(override, now) &&
            `The scaling that was set until ${override.until} has run out. Run a deploy, or set-autoscaler with restore.`,
        isFull &&
            nodes >= (autoscale?.max ?? 0) &&
            `Its pods request over ${FULL * 100}% of it, and it cannot grow. Raise ${autoscale ? 'maxCount' : 'count'}.`,
        !stopped &&
            nodes > 0 &&
            (age ?? 0) > OLD_IMAGE_DAYS &&
            `Its node image is ${age} days old. Deploy with upgrade: node-images.`,
    ];
    return {
        name,
        mode: (0,value/* textAt */.$6)(properties, 'mode'),
        vmSizes: (rules.machines?.(properties, false) ?? [{ size: (0,value/* textAt */.$6)(properties, 'vmSize') }]).flatMap(({ size }) => size ?? []),
        nodes: stopped ? 0 : nodes,
        autoscale,
        version: typeof version === 'string' ? version : undefined,
        image,
        imageAgeDays: age,
        state: stopped && pool.state === 'ready' ? 'Stopped' : status,
        problem,
        unfinished,
        override: override && {
            until: override.until,
            before: override.before && (0,pools_override/* describeScaling */.Rk)(override.before),
            inForce: (0,pools_override/* isInForce */.fx)(override, now),
        },
        requests,
        attention: attention.filter((line) => typeof line === 'string'),
    };
}

// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/shared/engine/status.js



/** 2 for a failure, 1 for anything else that needs attention. */
const urgency = ({ state, attention }) => /^(failed|cancell?ed)$/i.test(state) ? 2 : Math.min(1, attention.length);
function byAttention(clusters) {
    const rank = (cluster) => Math.max(urgency(cluster), ...cluster.pools.map(urgency));
    return clusters.toSorted((a, b) => rank(b) - rank(a));
}
/** Describes clusters that have been read, for `status` and the drift check. */
async function statusOf(sightings, session) {
    const { cost, currency, stage } = session.settings;
    const findings = [];
    const lists = new Map();
    async function priceOf(pool, { provider, address, live }) {
        const price = await (0,maps/* cached */.P)(lists, provider, async () => provider.prices?.(session));
        const machines = provider.rules.machines?.(pool.properties, false);
        if (!price || !machines)
            return undefined;
        let total = 0;
        for (const one of pool.stopped || live.state === 'stopped' ? [] : machines) {
            const nodes = machines.length === 1 ? pool.nodes : one.nodes;
            if (nodes > 0)
                total += nodes * (await price(one, address, live));
        }
        return Math.round(total * 100) / 100;
    }
    async function describe(sighting) {
        const { provider, address, live, requests } = sighting;
        const pools = [];
        for (const pool of live.pools) {
            // The pools of a stopped cluster may have been filled in for a plan.
            const seen = live.state === 'stopped' ? { ...pool, stopped: true } : pool;
            const status = poolStatus(seen, live.pools, provider.rules, session.clock.now(), requests?.get(pool.name));
            if (cost)
                status.monthlyCost = await priceOf(pool, sighting).catch((cause) => {
                    session.signal.throwIfAborted();
                    const message = `${address.name}: There is no price for ${pool.name}: ${finding/* Failure */.HR.from(cause).message}.`;
                    return void findings.push((0,finding/* note */.N4)('price-unknown', message));
                });
            pools.push(status);
        }
        const endDates = (await provider.endDates?.(address, live, session)) ?? [];
        return {
            name: address.name,
            resourceGroup: address.resourceGroup,
            subscriptionId: address.subscriptionId,
            stage,
            version: provider.rules.controlPlaneVersion?.(live),
            state: live.state === 'stopped' ? 'Stopped' : live.status,
            pools: pools.sort((a, b) => urgency(b) - urgency(a)),
            endDates,
            attention: [
                ...(live.state === 'failed'
                    ? [`The cluster is ${live.status}. Its activity log says why.`]
                    : []),
                ...endDates.filter(({ near }) => near).map(({ message }) => message),
            ],
        };
    }
    const clusters = byAttention(await Promise.all(sightings.map(describe)));
    return {
        formatVersion: 1,
        ...(cost && { currency: currency.toUpperCase() }),
        clusters,
        findings,
    };
}


/***/ })

};
;