"use strict";
exports.id = 2420;
exports.ids = [2420,2450];
exports.modules = {

/***/ 82420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  showStatus: () => (/* binding */ showStatus)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/js/shared/engine/registry.js
var registry = __webpack_require__(70334);
// EXTERNAL MODULE: ./build/js/shared/engine/status.js + 1 modules
var engine_status = __webpack_require__(22450);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var findings_finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/declared.js
var declared = __webpack_require__(2640);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
;// CONCATENATED MODULE: ./build/js/shared/commands/status.js






/** Each API server costs calls, and a private one a time-out, so a fleet's are read only on request. */
const MOST_REACHED = 10;
const AT_ONCE = 8;
async function read(address, session) {
    const provider = await (0,registry/* loadProvider */.Cg)(address.kind);
    const api = await provider.connect?.(address, session, (0,declared/* undeclaredCluster */.CZ)(address));
    const live = await api?.read();
    return api && live ? [{ provider, address: api.address, live }] : [];
}
async function find({ name, ...scope }, session) {
    const provider = await (0,registry/* loadProvider */.Cg)(registry/* DEFAULT_KIND */.zR);
    // A role on one cluster may not list its group.
    const found = name && scope.resourceGroup
        ? await read({ kind: registry/* DEFAULT_KIND */.zR, name, ...scope }, session)
        : ((await provider.listAll?.(scope, session)) ?? [])
            .filter(({ address }) => !name || (0,value/* sameText */.QV)(address.name, name))
            .map((listed) => ({ ...listed, provider }));
    if (!name || found.length > 0)
        return found;
    const where = scope.resourceGroup ? `resource group ${scope.resourceGroup}` : 'the subscription';
    throw new findings_finding/* Failure */.HR('cluster-not-found', `There is no cluster ${name} in ${where}. Check the name, the group and the subscription.`);
}
/** The inputs' cluster, group or subscription, or the groups of their `deployments`. */
function scopesOf({ settings }) {
    const { sources, clusterName } = settings;
    const [name, group, subscription] = clusterName?.split('/').reverse() ?? [];
    const scopes = (sources.length > 0 ? sources : [settings]).map((source) => ({
        name,
        resourceGroup: group ?? source.resourceGroupName ?? settings.resourceGroupName,
        subscriptionId: subscription ?? source.subscriptionId ?? settings.subscriptionId,
    }));
    return [...new Map(scopes.map((scope) => [JSON.stringify(scope), scope])).values()];
}
/**
 * The AKS clusters that the inputs name. It reads no template and writes nothing.
 * @param kubernetes Whether to read the pods' requests. By default, for a few clusters.
 */
async function readStatus(session, kubernetes) {
    const limit = (0,p_limit["default"])(AT_ONCE);
    const all = (await limit.map(scopesOf(session), (scope) => find(scope, session))).flat();
    const found = [...new Map(all.map((one) => [(0,declared/* clusterKey */.MX)(one.address), one])).values()];
    const reaches = kubernetes ?? found.length <= MOST_REACHED;
    const findings = [];
    if (kubernetes === undefined && !reaches) {
        const message = `Requests are not shown for more than ${MOST_REACHED} clusters. Add --kubernetes to read them all.`;
        findings.push((0,findings_finding/* note */.N4)('kubernetes-unavailable', message));
    }
    const sightings = await limit.map(found, async (listed) => {
        const { provider, address, live } = listed;
        // A list may leave out why a pool has failed.
        const unexplained = live.pools.some(({ state, problem }) => state === 'failed' && !problem);
        const [sighting = listed] = unexplained ? await read(address, session).catch(() => []) : [];
        if (!reaches || live.state === 'stopped')
            return sighting;
        const requests = await provider
            .requests?.(address, live, { ...session, log() { } })
            .catch((cause) => {
            session.signal.throwIfAborted();
            const { code, message } = findings_finding/* Failure */.HR.from(cause).finding;
            return void findings.push((0,findings_finding/* note */.N4)(code, `${address.name}: Requests are not shown. ${message}`));
        });
        return { ...sighting, requests };
    });
    const status = await (0,engine_status.statusOf)(sightings, session);
    return { ...status, findings: [...findings, ...status.findings] };
}

// EXTERNAL MODULE: ./build/js/shared/engine/session.js
var engine_session = __webpack_require__(47997);
// EXTERNAL MODULE: ./build/js/shared/hosting/hosted-run.js + 73 modules
var hosted_run = __webpack_require__(36495);
// EXTERNAL MODULE: ./build/js/shared/inputs/config.js
var config = __webpack_require__(9986);
// EXTERNAL MODULE: ./build/js/shared/inputs/parse.js
var parse = __webpack_require__(72185);
// EXTERNAL MODULE: ./build/js/shared/report/findings.js
var report_findings = __webpack_require__(98067);
// EXTERNAL MODULE: ./build/js/shared/report/status.js
var report_status = __webpack_require__(95935);
// EXTERNAL MODULE: ./build/js/shared/report/text.js
var report_text = __webpack_require__(29422);
// EXTERNAL MODULE: ./build/js/shared/system/harmless.js
var harmless = __webpack_require__(76639);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/js/cli/terminal.js
var cli_terminal = __webpack_require__(94051);
;// CONCATENATED MODULE: ./build/js/cli/status.js














/** The flags of each reading: one for every stage of aks-pools.yml, unless a stage or a target is named. */
async function readings({ flags }, terminal) {
    const platform = (0,cli_terminal/* terminalPlatform */.C)(terminal, flags, terminal.stderr);
    if (platform.input('stage'))
        return [flags];
    const { stages = [] } = (await (0,config/* readConfig */.X)(platform.input('config-file'))) ?? {};
    if (stages.length <= 1)
        return [flags];
    const targets = ['subscription-id', 'resource-group-name', 'cluster-name'];
    if (targets.some((name) => platform.input(name)))
        return [{ ...flags, 'config-file': 'none' }];
    return stages.map(({ name }) => ({ ...flags, stage: name }));
}
/** A stage that cannot be read is an error that hides no other stage. */
async function status_read({ names, flags }, options, terminal) {
    const run = new hosted_run/* HostedRun */.F((0,cli_terminal/* terminalPlatform */.C)(terminal, flags, terminal.stderr));
    // Only the groups of `deployments` are used, and no template is opened.
    const settings = await (0,parse/* parseSettings */.P$)(await run.inputs([...names, 'deployments']), 'terminal');
    const prefix = settings.stage ? `Stage ${settings.stage}: ` : '';
    return run.withHost(settings, async (host) => {
        const session = (0,engine_session/* openSession */.f)(settings, host);
        try {
            return session.secrets.scrubAll(await readStatus(session, options.kubernetes));
        }
        catch (cause) {
            const { finding } = findings_finding/* Failure */.HR.from(cause);
            if (host.signal.aborted)
                throw cause;
            const findings = [{ ...finding, message: prefix + session.secrets.scrub(finding.message) }];
            return { formatVersion: 1, clusters: [], findings };
        }
        finally {
            session.close();
        }
    });
}
/** Prints the status on stdout, and how it was read on stderr. Gives the exit code. */
async function showStatus(options, inputs, terminal) {
    const parts = [];
    for (const flags of await readings(inputs, terminal))
        parts.push(await status_read({ ...inputs, flags }, options, terminal));
    const currencies = new Set(parts.flatMap(({ currency }) => currency ?? []));
    if (currencies.size > 1)
        throw new findings_finding/* Failure */.HR('inputs-conflict', 'The stages are priced in different currencies. Set --currency.');
    // Stages that share a group find the same clusters, and which stage owns them is then not known.
    const clusters = (0,maps/* groupBy */.$)(parts.flatMap((part) => part.clusters), (cluster) => (0,declared/* clusterKey */.MX)({ kind: 'aks', ...cluster })).map(([first, again]) => (again ? { ...first, stage: undefined } : first));
    const findings = parts.flatMap((part) => part.findings);
    const [currency] = currencies;
    const status = { formatVersion: 1, currency, clusters: (0,engine_status/* byAttention */._)(clusters), findings };
    const { stdout, stderr } = terminal;
    if (options.json)
        stdout.write(`${(0,harmless/* harmlessJson */.E)(status, 2)}\n`);
    else if (clusters.length > 0 || !(0,findings_finding/* hasErrors */.Cs)(findings))
        stdout.write((0,report_status/* statusLines */.C)(status)
            .map((line) => `${(0,report_text/* paint */.nI)(line, stdout.hasColors?.() ?? false)}\n`)
            .join(''));
    for (const finding of (0,report_findings/* foldedFindings */.jJ)(status))
        stderr.write(`${(0,report_text/* paint */.nI)((0,report_text/* findingLine */.mC)(finding), stderr.hasColors?.() ?? false)}\n`);
    return (0,findings_finding/* hasErrors */.Cs)(findings) ? hosted_run/* exitCodes */.h.failed : hosted_run/* exitCodes */.h.done;
}


/***/ }),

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


/***/ }),

/***/ 14266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   PP: () => (/* binding */ tableHead),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   nM: () => (/* binding */ row)
/* harmony export */ });
/* harmony import */ var _system_harmless_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76639);
// Other people's text in Markdown. Backslashes would not do: GitHub links mentions, addresses and
// issue numbers after it has rendered them. Only code is left alone.

function fenceFor(text, shortest) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((most, { length }) => Math.max(most, length + 1), shortest));
}
function code(raw) {
    const text = (0,_system_harmless_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .I)(raw).trim() || '""';
    const fence = fenceFor(text, 1);
    return fence.length > 1 ? `${fence} ${text} ${fence}` : `\`${text}\``;
}
const PLAIN_WORD = /^(\p{L}+(['-]\p{L}+)*|\d{1,6})$/u;
/** A sentence in which everything but plain words is code. Never put it at the start of a line. */
function prose(text) {
    return (0,_system_harmless_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .I)(text).replace(/\S+/g, (token) => {
        const [, open = '', word = '', close = ''] = /^(\(?"?)(.+?)("?\)?[.,;:?]?)$/.exec(token) ?? [];
        return open + (PLAIN_WORD.test(word) ? word : code(word)) + close;
    });
}
function codeBlock(text) {
    const fence = fenceFor(text, 3);
    return [fence, ...text.trimEnd().split(/\r?\n/).map(_system_harmless_js__WEBPACK_IMPORTED_MODULE_0__/* .harmless */ .I), fence].join('\n');
}
/** A pipe ends a cell even inside code, and renderers disagree on one that follows a backslash. */
function row(cells) {
    const escape = (cell) => cell.replace(/(?<=\\)\|/g, '\\u007c').replaceAll('|', '\\|');
    return `| ${cells.map(escape).join(' | ')} |`;
}
const tableHead = (cells) => `${row(cells)}\n|${'---|'.repeat(cells.length)}`;


/***/ }),

/***/ 95935:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ statusLines),
/* harmony export */   r: () => (/* binding */ statusSections)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28285);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48179);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36356);
/* harmony import */ var _fleet_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78149);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14266);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29422);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13801);







function bar(share) {
    if (!share?.allocatable)
        return '';
    const part = share.requested / share.allocatable;
    const filled = Math.min(10, Math.round(part * 10));
    return `${'█'.repeat(filled).padEnd(10, '░')} ${Math.round(part * 100)}%`;
}
/** The heading and a row for each pool, without the columns that are empty. */
function tableOf(pools, currency, quote) {
    const rows = pools.map(({ autoscale, version, imageAgeDays, monthlyCost, ...pool }) => [
        quote(pool.name) + (pool.mode === 'System' ? ' (System)' : ''),
        pool.vmSizes.map(quote).join(', '),
        `${pool.nodes}${autoscale ? ` (${autoscale.min}-${autoscale.max})` : ''}`,
        version ? quote(version) : '',
        imageAgeDays === undefined ? '' : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(imageAgeDays, 'day'),
        quote(pool.state),
        bar(pool.requests?.cpu),
        bar(pool.requests?.memoryGiB),
        monthlyCost === undefined ? '' : (0,_cost_js__WEBPACK_IMPORTED_MODULE_4__/* .money */ .TG)(monthlyCost),
    ]);
    const head = [
        'Pool',
        'Size',
        'Nodes',
        'Version',
        'Image',
        'State',
        'CPU',
        'Memory',
        `${currency} a month`,
    ];
    return [head, ...rows].map((cells) => cells.filter((_, at) => rows.some((other) => other[at])));
}
/** Each sentence once, after the clusters or pools of which it is said. */
const once = (said, quote, sentence) => (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(said, ({ text }) => text).map((alike) => `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(alike.map(({ name }) => name), quote, 5)}: ${sentence(alike[0].text)}`);
function titleOf({ name, resourceGroup, stage, version, state }, quote) {
    const where = [
        resourceGroup && ` in ${quote(resourceGroup)}`,
        stage && `, stage ${quote(stage)}`,
    ];
    const facts = [version && `Kubernetes ${quote(version)}`, state !== 'Succeeded' && quote(state)];
    return [`Cluster ${quote(name)}${where.join('')}`, facts.filter(Boolean).join(', ')]
        .filter(Boolean)
        .join(': ');
}
/** @param hasDates The report's findings give the end dates already. */
function viewOf({ clusters, currency }, quote, sentence, hasDates = false) {
    const nameOf = (0,_fleet_js__WEBPACK_IMPORTED_MODULE_1__/* .namer */ .wf)({ clusters });
    const say = (of) => once(clusters.flatMap((it) => of(it, nameOf(it))), quote, sentence);
    const pools = clusters.flatMap((cluster) => cluster.pools);
    const nodes = pools.reduce((sum, pool) => sum + pool.nodes, 0);
    const total = pools.reduce((sum, { monthlyCost = NaN }) => sum + monthlyCost, 0);
    const price = total > 0 ? `, ${(0,_cost_js__WEBPACK_IMPORTED_MODULE_4__/* .money */ .TG)(total)} ${currency} a month at list prices` : '';
    const attention = say((cluster, name) => [
        ...cluster.pools.flatMap((pool) => pool.attention.map((text) => ({ name: `${name}/${pool.name}`, text }))),
        ...cluster.attention
            .filter((text) => !hasDates || !cluster.endDates.some(({ message }) => message === text))
            .map((text) => ({ name, text })),
    ]);
    const scaling = say((cluster, name) => cluster.pools.flatMap(({ name: pool, override }) => override?.until && override.inForce
        ? {
            name: `${name}/${pool}`,
            text: `Deploys leave its scaling until ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .moment */ .n$)(override.until)}. restore puts back ${override.before}.`,
        }
        : []));
    const ahead = say(({ endDates }, name) => endDates
        .flatMap(({ near, message, moves }) => (near || hasDates ? moves : [message, ...moves]))
        .map((text) => ({ name, text })));
    return {
        totals: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(clusters.length, 'cluster')}, ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(pools.length, 'pool')}, ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(nodes, 'node')}${price}`,
        attention,
        tables: clusters.map((it) => ({
            title: titleOf(it, quote),
            rows: tableOf(it.pools, currency, quote),
        })),
        lists: Object.entries({ 'Scaling in force': scaling, 'End dates': ahead }),
    };
}
function statusLines(status) {
    const { totals, attention, tables, lists } = viewOf(status, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B);
    const part = (title, lines) => lines.length > 0
        ? [
            { text: '' },
            { text: title, style: 'bold' },
            ...lines.map((it) => ({ ...it, text: `  ${it.text}` })),
        ]
        : [];
    const calm = attention.length === 0 && tables.length > 0 ? ' Nothing needs attention.' : '';
    return [
        { text: `${totals}.${calm}`, style: 'bold' },
        ...part('Needs attention', attention.map((text) => ({ text: `! ${text}`, style: 'yellow' }))),
        ...tables.flatMap(({ title, rows }) => part(title, (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .tableLines */ .oW)(rows))),
        ...lists.flatMap(([title, lines]) => part(title, lines.map((text) => ({ text })))),
    ];
}
function statusSections(status) {
    const { totals, attention, tables, lists } = viewOf(status, _markdown_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY, _markdown_text_js__WEBPACK_IMPORTED_MODULE_6__/* .prose */ .CS, true);
    const list = (heading, lines, kind = 'line of the status') => ({
        heading: `#### ${heading}\n`,
        entries: lines.map((text) => ({ kind, text: `- ${text}` })),
    });
    return [
        { entries: [{ kind: 'warning', text: `### Status: ${totals}` }] },
        list('Needs attention', attention, 'warning'),
        ...tables.map(({ title, rows: [head = [], ...rows] }) => ({
            heading: `#### ${title}\n\n${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_6__/* .tableHead */ .PP)(head)}`,
            entries: rows.map((cells) => ({ kind: 'line of the status', text: (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_6__/* .row */ .nM)(cells) })),
        })),
        ...lists.map(([title, lines]) => list(title, lines)),
    ];
}


/***/ })

};
;