"use strict";
exports.id = 4274;
exports.ids = [4274];
exports.modules = {

/***/ 54274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var findings_finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/words.js
var words = __webpack_require__(28285);
// EXTERNAL MODULE: ./build/js/shared/report/changes.js
var changes = __webpack_require__(9544);
// EXTERNAL MODULE: ./build/js/shared/report/cost.js
var report_cost = __webpack_require__(36356);
// EXTERNAL MODULE: ./build/js/shared/report/findings.js
var report_findings = __webpack_require__(98067);
;// CONCATENATED MODULE: ./build/js/shared/report/fit.js
/** What a reader needs most comes first. */
const kinds = [
    'deleted or replaced pool',
    'error',
    'row of the table',
    'result',
    'changed pool',
    'change to a cluster',
    'warning',
    'other pool',
    'note',
    'declaration',
    'list of unchanged pools',
    'line of the status',
];
/** Enough for the note on what was left out. */
const NOTE_BYTES = 500;
const size = (text = '') => Buffer.byteLength(text) + 2;
/** Joins a report, leaving out whole entries when it is too long, and saying which. */
function fit(opening, sections, maxBytes) {
    let room = maxBytes - size(opening) - NOTE_BYTES;
    const ranked = sections
        .flatMap((section) => section.entries.map((entry) => ({ section, entry })))
        .sort((a, b) => kinds.indexOf(a.entry.kind) - kinds.indexOf(b.entry.kind));
    const shortest = ({ text, brief = text }) => (size(brief) < size(text) ? brief : text);
    // Every deletion gets its row before any gets its details.
    const chosen = new Map();
    const opened = new Set();
    const leftOut = [];
    for (const kind of kinds) {
        const ofKind = ranked.filter(({ entry }) => entry.kind === kind);
        for (const { section, entry } of ofKind) {
            const cost = size(shortest(entry)) + (opened.has(section) ? 0 : size(section.heading));
            if (cost > room)
                continue;
            room -= cost;
            opened.add(section);
            chosen.set(entry, shortest(entry));
        }
        const missing = ofKind.filter(({ entry }) => !chosen.has(entry)).length;
        if (missing > 0)
            leftOut.push(`${missing} × ${kind}`);
        for (const { entry } of ofKind) {
            const cost = size(entry.text) - size(shortest(entry));
            if (!chosen.has(entry) || cost > room)
                continue;
            room -= cost;
            chosen.set(entry, entry.text);
        }
    }
    const body = sections
        .filter((section) => opened.has(section))
        .map(({ heading, entries }) => [heading, ...entries.map((entry) => chosen.get(entry))].filter(Boolean).join('\n'));
    const shortened = ranked.some(({ entry }) => chosen.get(entry) !== entry.text);
    const missing = leftOut.length > 0 ? ` Left out: ${leftOut.join(', ')}.` : '';
    const note = shortened ? [`**Shortened to fit.**${missing} The log has everything.`] : [];
    return `${[opening, ...note, ...body].join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./build/js/shared/report/fleet.js
var fleet = __webpack_require__(78149);
// EXTERNAL MODULE: ./build/js/shared/report/markdown-text.js
var markdown_text = __webpack_require__(14266);
// EXTERNAL MODULE: ./build/js/shared/report/status.js
var report_status = __webpack_require__(95935);
// EXTERNAL MODULE: ./build/js/shared/report/wording.js
var wording = __webpack_require__(13801);
;// CONCATENATED MODULE: ./build/js/shared/report/markdown.js










const signs = {
    create: '🟢',
    update: '🟡',
    replace: '🔴',
    delete: '🔴',
    blocked: '⛔',
    keep: '🔵',
    none: '⚪',
    unknown: '⚪',
    error: '❌',
    warning: '⚠️',
    note: 'ℹ️',
    done: '✅',
    failed: '❌',
    running: '⏳',
    deferred: '⏳',
    'not-started': '⏸️',
};
const TOO_LONG = 'Too long to show here.';
/** The clusters that one heading names. The table above has them all. */
const MOST_NAMED = 30;
const detailLines = ({ heading, entries }) => [
    heading,
    ...entries.map((entry) => `&emsp;${entry}`),
];
function poolEntry(pool, cluster, currency) {
    const destructive = wording/* isDestructive */.TI(pool);
    const action = destructive ? `**${wording/* actionOf */.qj(pool)}**` : wording/* actionOf */.qj(pool);
    const cells = [
        (0,markdown_text/* code */.aY)(pool.name),
        `${signs[pool.blocked ? 'blocked' : pool.action]} ${action}`,
        wording/* sizeChange */.S8(pool),
    ];
    const { reason } = pool;
    const details = [
        ...(reason ? [(0,markdown_text/* prose */.CS)(reason)] : []),
        ...(0,changes/* poolDetails */.h)(pool, markdown_text/* code */.aY).flatMap(detailLines),
        ...wording/* stepLines */.mR(pool, cluster, markdown_text/* prose */.CS),
        ...(0,report_cost/* poolCost */.ss)(pool.cost, currency),
    ];
    const idle = ['none', 'keep', 'unknown'].includes(pool.action);
    return {
        kind: destructive ? 'deleted or replaced pool' : idle ? 'other pool' : 'changed pool',
        text: (0,markdown_text/* row */.nM)([...cells, details.join('<br/>')]),
        brief: (0,markdown_text/* row */.nM)([...cells, TOO_LONG]),
    };
}
function clusterEntries(cluster, offers, currency) {
    const quiet = cluster.pools.filter(wording/* isQuiet */.rM).map(({ name }) => name);
    const own = (0,changes/* clusterChanges */.G)(cluster, markdown_text/* code */.aY, markdown_text/* prose */.CS).map(({ name, action, details }) => {
        const cells = [name.replace(/^./, (it) => it.toUpperCase()), `${signs.update} ${action}`, ''];
        return {
            kind: 'change to a cluster',
            text: (0,markdown_text/* row */.nM)([...cells, details.flatMap(detailLines).join('<br/>')]),
            brief: (0,markdown_text/* row */.nM)([...cells, TOO_LONG]),
        };
    });
    const pools = cluster.pools.filter((pool) => !wording/* isQuiet */.rM(pool));
    const entries = [...own, ...pools.map((pool) => poolEntry(pool, cluster, currency))];
    if (quiet.length > 0) {
        const cells = [
            (0,words/* counted */.hS)(quiet.length, 'pool'),
            `${signs.none} no change`,
            '',
            wording/* named */.KT(quiet, markdown_text/* code */.aY),
        ];
        entries.push({ kind: 'list of unchanged pools', text: (0,markdown_text/* row */.nM)(cells) });
    }
    const declarations = cluster.pools.flatMap(({ name, declaration }) => {
        if (!declaration || !offers)
            return [];
        const summary = '<summary>How to keep an undeclared pool</summary>';
        const body = `To keep ${(0,markdown_text/* code */.aY)(name)}, declare it:\n\n${(0,markdown_text/* codeBlock */.DV)(declaration)}`;
        return [{ kind: 'declaration', text: `<details>${summary}\n\n${body}\n\n</details>\n` }];
    });
    return { entries, declarations };
}
function clusterSections({ task, plan, outcomes }) {
    // The declaration of an orphan is offered where the deletion is reviewed, and in no later step.
    const offers = task === 'validate' || (task === 'prune-orphan-pools' && !outcomes);
    const head = (0,markdown_text/* tableHead */.PP)(['Pool', 'Action', 'Nodes', 'Details']);
    return (0,fleet/* partsOf */.CI)(plan, markdown_text/* code */.aY, MOST_NAMED, (it) => clusterEntries(it, offers, plan.cost?.currency)).flatMap(({ title, body: { entries, declarations } }) => [
        { heading: `#### ${title}\n\n${head}`, entries },
        { entries: declarations },
    ]);
}
function fleetSection(plan) {
    const [head = [], ...rows] = (0,fleet/* fleetTable */.d)(plan, markdown_text/* code */.aY);
    const entries = rows.map((cells) => ({ kind: 'row of the table', text: (0,markdown_text/* row */.nM)(cells) }));
    return { heading: (0,markdown_text/* tableHead */.PP)(head), entries };
}
function findingEntry(finding) {
    const { severity, message } = finding;
    const place = finding.file ? ` at ${(0,markdown_text/* code */.aY)((0,findings_finding/* describePlace */.df)(finding))}` : '';
    const start = `- ${signs[severity]} **${finding.code}**${place}`;
    return { kind: severity, text: `${start}: ${(0,markdown_text/* prose */.CS)(message)}`, brief: start };
}
/** A task's plan and result for a summary or comment, in at most `maxBytes` of UTF-8. */
function markdownReport(result, maxBytes) {
    const { task, status, plan } = result;
    const [tally, cost] = [wording/* planTally */.cD(plan), (0,report_cost/* totalCost */.cv)(plan)];
    const destruction = wording/* destruction */.d5(plan, (name) => (0,markdown_text/* code */.aY)(name.slice(0, 100)));
    const opening = [
        `### aks-pools ${task}${tally && `: ${tally}`}`,
        `${status === 'done' ? signs.done : signs.failed} ${wording/* verdict */.WJ(result)}`,
        ...(destruction ? [`> ${signs.delete} **Destructive:** the plan ${destruction}.`] : []),
        ...(cost ? [`**Price:** ${cost}.`] : []),
    ];
    const results = wording/* attempted */.zU(result).map((outcome) => {
        const name = (0,markdown_text/* code */.aY)(wording/* outcomeName */.Wm(outcome, plan));
        return {
            kind: 'result',
            text: `- ${signs[outcome.result]} ${name}: ${wording/* outcomeOf */.sG(outcome, plan, markdown_text/* prose */.CS)}`,
        };
    });
    const done = { heading: '#### What was done\n', entries: results };
    const findings = (0,report_findings/* foldedFindings */.jJ)(plan);
    const decisive = { entries: findings.filter(report_findings/* isDecisive */.z).map(findingEntry) };
    const others = findings.filter((finding) => !(0,report_findings/* isDecisive */.z)(finding));
    const found = { heading: '#### Findings\n', entries: others.map(findingEntry) };
    // A fleet's details are long, and would hide the findings.
    const changes = (0,fleet/* isFleet */.xP)(plan)
        ? [fleetSection(plan), found, done, ...clusterSections(result)]
        : [done, ...clusterSections(result), found];
    const sections = [
        decisive,
        ...changes,
        ...(result.overview ? (0,report_status/* statusSections */.r)(result.overview) : []),
    ];
    return fit(opening.join('\n\n'), sections, maxBytes);
}

// EXTERNAL MODULE: ./build/js/shared/report/outputs.js + 2 modules
var outputs = __webpack_require__(51112);
// EXTERNAL MODULE: ./build/js/shared/hosting/hosted-run.js + 73 modules
var hosted_run = __webpack_require__(36495);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/shared/hosting/review.js






/** With the marker, this is under GitHub's limit of 65,536 characters. */
const MAX_COMMENT_BYTES = 65_000;
/** With more clusters than this, or with waves, one comment holds them all. */
const MOST_COMMENTS = 5;
const OUTDATED = 'This plan is out of date. See the other comments of this step.';
const marker = (step, cluster) => `<!-- aks-pools ${step} ${cluster} -->`;
/**
 * What tells this step's comments from those of other steps, even when it fails before it finds a
 * cluster. Overrides may be secret, so they are left out.
 */
function stepKey({ sources, subscriptionId, resourceGroupName, clusterName, stage, }) {
    const files = sources
        .flatMap(({ templateFile, parametersFile }) => [templateFile, parametersFile])
        .map((file) => file && (0,external_node_path_.relative)('.', file).replaceAll('\\', '/'));
    const target = [subscriptionId, resourceGroupName, clusterName].map((one) => one?.toLowerCase());
    return (0,outputs/* digest */.br)([files, target, ...(stage ? [stage.toLowerCase()] : [])]);
}
/** Goes above a report. A stage's name has no character that could end the code span. */
const stageLine = (settings) => settings?.stage ? `Stage \`${settings.stage}\`\n\n` : '';
/** Keeps a template's comments up to date, one for each cluster or one for a fleet. Trouble comes back as a warning. */
async function keepComments(result, settings, platform, log) {
    const step = stepKey(settings);
    const { clusters } = result.plan;
    const isFleet = clusters.length > MOST_COMMENTS || clusters.some(({ wave }) => wave);
    // Clusters whose names are unknown have one key, and share a comment.
    const groups = new Map();
    for (const cluster of clusters)
        (0,maps/* cached */.P)(groups, marker(step, isFleet ? 'fleet' : (0,outputs/* clusterDigest */.T7)(cluster)), () => []).push(cluster);
    const noCluster = marker(step, 'none');
    try {
        const pullRequest = await platform.openPullRequest(settings);
        if (!pullRequest) {
            log('No comment is posted, since this run is not for a pull request.');
            return [];
        }
        const ours = (await pullRequest.comments()).filter(({ body }) => body.startsWith(`<!-- aks-pools ${step} `));
        const markerOf = ({ body }) => body.slice(0, body.indexOf('-->') + 3);
        // A run that found no cluster overwrites the earlier comments, so that nobody trusts an old
        // plan.
        if (groups.size === 0) {
            for (const key of ours.length > 0 ? ours.map(markerOf) : [noCluster])
                groups.set(key, []);
        }
        for (const [key, group] of groups) {
            const plan = { ...result.plan, clusters: group };
            const body = `${key}\n\n${stageLine(settings)}${markdownReport({ ...result, plan }, MAX_COMMENT_BYTES)}`;
            const [old] = [key, noCluster].flatMap((one) => ours.filter((it) => markerOf(it) === one));
            if (old)
                ours.splice(ours.indexOf(old), 1);
            if (!old)
                await pullRequest.add(body);
            else if (old.body.trim() !== body.trim())
                await old.edit(body);
        }
        for (const old of ours) {
            const body = `${markerOf(old)}\n\n${OUTDATED}`;
            if (old.body.trim() !== body)
                await old.edit(body);
        }
        log(`The plan is in ${(0,words/* counted */.hS)(groups.size, 'comment')} on the pull request.`);
        return [];
    }
    catch (cause) {
        const reason = cause instanceof findings_finding/* Failure */.HR ? cause.message : `${cause.message}.`;
        return [(0,findings_finding/* warning */.$e)('comment-not-posted', `The plan is not on the pull request: ${reason}`)];
    }
}

;// CONCATENATED MODULE: ./build/js/shared/hosting/pipeline-step.js







/** GitHub drops a step's summary above 1 MiB. */
const MAX_SUMMARY_BYTES = 1000 * 1000;
/** Runs a task as a step of a pipeline: the log, then outputs, summary and review comments. */
function runStep(task, platform) {
    const step = new hosted_run/* HostedRun */.F(platform);
    return step.guarded(() => runAndPublish(task, step, platform));
}
async function runAndPublish(task, step, platform) {
    const planFile = (0,external_node_path_.join)(platform.tempFolder, `aks-pools-plan-${(0,external_node_crypto_.randomUUID)()}.json`);
    const { result, settings } = await step.run(task, task === 'validate' ? planFile : undefined);
    for (const [name, value] of (0,outputs/* stepOutputs */.tH)(result, platform.name))
        platform.setOutput(name, value);
    // A failed step with no error would leave the run's page without a reason.
    if (result.status !== 'done' && !(0,findings_finding/* hasErrors */.Cs)(result.plan.findings)) {
        const found = result.status === 'changes' ? 'changes' : 'warnings';
        step.report([(0,findings_finding/* error */.z3)('fail-on', `There are ${found}, and fail-on is ${settings?.failOn}.`)]);
    }
    const findings = result.plan.findings.map((finding) => step.respelt(finding));
    const shown = { ...result, plan: { ...result.plan, findings } };
    try {
        await platform.writeSummary(stageLine(settings) + markdownReport(shown, MAX_SUMMARY_BYTES));
    }
    catch (cause) {
        const { message } = cause;
        step.report([(0,findings_finding/* warning */.$e)('summary-not-written', `There is no summary: ${message}`)]);
    }
    if (settings?.comment) {
        step.report(await keepComments(shown, settings, platform, step.log));
    }
    return result;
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