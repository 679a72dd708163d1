"use strict";
exports.id = 9956;
exports.ids = [9956];
exports.modules = {

/***/ 49956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withCost: () => (/* binding */ withCost)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48117);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28285);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48179);
/* harmony import */ var _machines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43811);





const cents = (amount) => Math.round(amount * 100) / 100;
const sum = (amounts) => cents(amounts.reduce((total, amount) => total + amount, 0));
/** The properties that a price depends on. */
const PRICED = /^(properties|vmSize|count|m..Count|enableAutoScaling|osType|osDisk|scaleSetPriority|virtualMachinesProfile)/;
/** With the autoscaler at its minimum. */
function fewest({ pool, size, nodes }) {
    const profiles = [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(pool, 'virtualMachinesProfile.scale.autoscale')].flat();
    const bounds = pool.enableAutoScaling ? pool : profiles.find((it) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(it, 'size') === size);
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .numberAt */ .tk)(bounds, 'minCount') ?? nodes;
}
const changes = ({ action }) => !['none', 'keep', 'unknown'].includes(action);
/** The plan with the price of each changed pool, and their total. A missing price is a note. */
async function withCost(plan, planned, session) {
    const currency = session.settings.currency.toUpperCase();
    const lists = new Map();
    const pricesOf = (provider) => (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .P)(lists, provider, async () => provider.prices?.(session));
    async function costOf(pool, decision, cluster) {
        const { provider, address, input } = cluster;
        const { live } = input;
        const price = await pricesOf(provider);
        const machines = (0,_machines_js__WEBPACK_IMPORTED_MODULE_2__/* .machinesAround */ .m)(decision, input);
        const unknown = pool.unknown.filter((property) => PRICED.test(property));
        if (!price || !machines)
            return { missing: `${input.rules.service} has no price list here` };
        if (!live)
            return { missing: 'the cluster does not exist yet' };
        if (pool.blocked)
            return { missing: 'the change is blocked' };
        if (unknown.length > 0)
            return { missing: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(unknown)} is known only at deployment` };
        const cost = {};
        for (const side of ['from', 'to']) {
            try {
                const held = machines[side].filter(({ most }) => most > 0);
                const each = await Promise.all(held.map((one) => price(one, address, live)));
                const at = (nodes) => sum(held.map((one, index) => nodes(one) * (each[index] ?? NaN)));
                cost[side] = at(({ nodes }) => nodes);
                const range = { min: at(fewest), max: at(({ most }) => most) };
                if (range.min < range.max)
                    cost[`${side}Range`] = range;
            }
            catch (cause) {
                session.signal.throwIfAborted();
                cost.missing ??= _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR.from(cause).message;
            }
        }
        return cost;
    }
    const clusters = await Promise.all(plan.clusters.map(async (cluster, index) => {
        const source = planned[index];
        const pools = cluster.pools.map(async (pool) => {
            const decision = source?.decision.pools.find(({ name }) => name === pool.name);
            if (!source || !decision || !changes(pool))
                return pool;
            return { ...pool, cost: await costOf(pool, decision, source) };
        });
        return { ...cluster, pools: await Promise.all(pools) };
    }));
    const costs = clusters.flatMap((cluster) => cluster.pools.flatMap(({ name, cost }) => cost ? { ...cost, name: clusters.length > 1 ? `${cluster.name}/${name}` : name } : []));
    const unpriced = costs.filter(({ missing }) => missing);
    const notes = (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(unpriced, ({ missing }) => missing).map((group) => {
        const names = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(group.map(({ name }) => name));
        return (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('price-unknown', `There is no price for ${names}: ${group[0].missing}.`);
    });
    if (planned.some(({ input }) => input.offline))
        notes.push((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('price-unknown', 'Only a cluster that was read can be priced.'));
    const from = sum(costs.map((cost) => cost.from ?? NaN));
    const to = sum(costs.map((cost) => cost.to ?? NaN));
    const total = notes.length === 0 && { from, to, change: cents(to - from) };
    return {
        ...plan,
        clusters,
        findings: [...plan.findings, ...notes],
        cost: { currency, ...total },
    };
}


/***/ })

};
;