"use strict";
exports.id = 8760;
exports.ids = [8760];
exports.modules = {

/***/ 29940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ runStep)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1704);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43935);
/* harmony import */ var _report_outputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89066);
/* harmony import */ var _hosted_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44880);






/** GitHub drops a step's summary above 1 MiB. */
const MAX_SUMMARY_BYTES = 1000 * 1000;
/** Runs a task as a step of a pipeline: the log, then outputs, summary and review comments. */
function runStep(task, platform) {
    const step = new _hosted_run_js__WEBPACK_IMPORTED_MODULE_5__/* .HostedRun */ .F(platform);
    return step.guarded(() => runAndPublish(task, step, platform));
}
async function runAndPublish(task, step, platform) {
    const planFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(platform.tempFolder, `aks-pools-plan-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.json`);
    const { result, settings } = await step.run(task, task === 'validate' ? planFile : undefined);
    for (const [name, value] of (0,_report_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .stepOutputs */ .tH)(result, platform.name))
        platform.setOutput(name, value);
    // A failed step with no error would leave the run's page without a reason.
    if (result.status !== 'done' && !(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrors */ .Cs)(result.plan.findings)) {
        const found = result.status === 'changes' ? 'changes' : 'warnings';
        step.report([(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('fail-on', `There are ${found}, and fail-on is ${settings?.failOn}.`)]);
    }
    const findings = result.plan.findings.map((finding) => step.respelt(finding));
    const shown = { ...result, plan: { ...result.plan, findings } };
    try {
        await platform.writeSummary((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownReport */ .q)(shown, MAX_SUMMARY_BYTES));
    }
    catch (cause) {
        const { message } = cause;
        step.report([(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('summary-not-written', `There is no summary: ${message}`)]);
    }
    if (settings?.comment) {
        const { keepComments } = await __webpack_require__.e(/* import() */ 4487).then(__webpack_require__.bind(__webpack_require__, 44487));
        step.report(await keepComments(shown, settings, platform, step.log));
    }
    return result;
}


/***/ }),

/***/ 43935:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ markdownReport)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var findings_finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/report/changes.js
var changes = __webpack_require__(9544);
// EXTERNAL MODULE: ./build/js/shared/report/cost.js
var report_cost = __webpack_require__(36356);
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
// EXTERNAL MODULE: ./build/js/shared/system/harmless.js
var harmless = __webpack_require__(76639);
;// CONCATENATED MODULE: ./build/js/shared/report/markdown-text.js
// Other people's text in Markdown. Backslashes would not do: GitHub links mentions, addresses and
// issue numbers after it has rendered them. Only code is left alone.

function fenceFor(text, shortest) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((most, { length }) => Math.max(most, length + 1), shortest));
}
function code(raw) {
    const text = (0,harmless/* harmless */.I)(raw).trim() || '""';
    const fence = fenceFor(text, 1);
    return fence.length > 1 ? `${fence} ${text} ${fence}` : `\`${text}\``;
}
const PLAIN_WORD = /^(\p{L}+(['-]\p{L}+)*|\d{1,6})$/u;
/** A sentence in which everything but plain words is code. Never put it at the start of a line. */
function prose(text) {
    return (0,harmless/* harmless */.I)(text).replace(/\S+/g, (token) => {
        const [, open = '', word = '', close = ''] = /^(\(?"?)(.+?)("?\)?[.,;:?]?)$/.exec(token) ?? [];
        return open + (PLAIN_WORD.test(word) ? word : code(word)) + close;
    });
}
function codeBlock(text) {
    const fence = fenceFor(text, 3);
    return [fence, ...text.trimEnd().split(/\r?\n/).map(harmless/* harmless */.I), fence].join('\n');
}
/** A pipe ends a cell even inside code, and renderers disagree on one that follows a backslash. */
function row(cells) {
    const escape = (cell) => cell.replace(/(?<=\\)\|/g, '\\u007c').replaceAll('|', '\\|');
    return `| ${cells.map(escape).join(' | ')} |`;
}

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
    'not-started': '⏸️',
};
const TOO_LONG = 'Too long to show here.';
/** The clusters that one heading names. The table above has them all. */
const MOST_NAMED = 30;
const detailLines = ({ heading, entries }) => [
    heading,
    ...entries.map((entry) => `&emsp;${entry}`),
];
function poolEntry(pool, currency) {
    const destructive = wording/* isDestructive */.TI(pool);
    const action = destructive ? `**${wording/* actionOf */.qj(pool)}**` : wording/* actionOf */.qj(pool);
    const cells = [
        code(pool.name),
        `${signs[pool.blocked ? 'blocked' : pool.action]} ${action}`,
        wording/* sizeChange */.S8(pool),
    ];
    const details = [
        ...(pool.reason ? [prose(pool.reason)] : []),
        ...(0,changes/* poolDetails */.h)(pool, code).flatMap(detailLines),
        ...wording/* stepLines */.mR(pool, prose),
        ...(0,report_cost/* poolCost */.s)(pool.cost, currency),
    ];
    const idle = ['none', 'keep', 'unknown'].includes(pool.action);
    return {
        kind: destructive ? 'deleted or replaced pool' : idle ? 'other pool' : 'changed pool',
        text: row([...cells, details.join('<br/>')]),
        brief: row([...cells, TOO_LONG]),
    };
}
const tableHead = (cells) => `${row(cells)}\n|${'---|'.repeat(cells.length)}`;
function clusterEntries(cluster, currency) {
    const quiet = cluster.pools.filter(wording/* isQuiet */.rM).map(({ name }) => name);
    const folded = quiet.length > wording/* MOST_UNCHANGED */.wf;
    const own = (0,changes/* clusterChanges */.G)(cluster, code, prose).map(({ name, action, details }) => {
        const cells = [name.replace(/^./, (it) => it.toUpperCase()), `${signs.update} ${action}`, ''];
        return {
            kind: 'change to a cluster',
            text: row([...cells, details.flatMap(detailLines).join('<br/>')]),
            brief: row([...cells, TOO_LONG]),
        };
    });
    const pools = cluster.pools.filter((pool) => !folded || !wording/* isQuiet */.rM(pool));
    const entries = [...own, ...pools.map((pool) => poolEntry(pool, currency))];
    if (folded) {
        const cells = [`${quiet.length} pools`, `${signs.none} no change`, '', wording/* named */.KT(quiet, code)];
        entries.push({ kind: 'list of unchanged pools', text: row(cells) });
    }
    const declarations = cluster.pools.flatMap(({ name, declaration }) => {
        if (!declaration)
            return [];
        const summary = '<summary>How to keep an undeclared pool</summary>';
        const body = `To keep ${code(name)}, declare it:\n\n${codeBlock(declaration)}`;
        return [{ kind: 'declaration', text: `<details>${summary}\n\n${body}\n\n</details>\n` }];
    });
    return { entries, declarations };
}
function clusterSections(plan) {
    const head = tableHead(['Pool', 'Action', 'Nodes', 'Details']);
    return (0,fleet/* partsOf */.CI)(plan, code, MOST_NAMED, (it) => clusterEntries(it, plan.cost?.currency)).flatMap(({ title, body: { entries, declarations } }) => [
        { heading: `#### ${title}\n\n${head}`, entries },
        { entries: declarations },
    ]);
}
function fleetSection(plan) {
    const [head = [], ...rows] = (0,fleet/* fleetTable */.d)(plan, code);
    const entries = rows.map((cells) => ({ kind: 'row of the table', text: row(cells) }));
    return { heading: tableHead(head), entries };
}
function findingEntry(finding) {
    const { severity, message } = finding;
    const place = finding.file ? ` at ${code((0,findings_finding/* describePlace */.df)(finding))}` : '';
    const start = `- ${signs[severity]} **${finding.code}**${place}`;
    return { kind: severity, text: `${start}: ${prose(message)}`, brief: start };
}
/** A task's plan and result for a summary or comment, in at most `maxBytes` of UTF-8. */
function markdownReport(result, maxBytes) {
    const { task, status, plan } = result;
    const [tally, cost] = [wording/* planTally */.cD(plan), (0,report_cost/* totalCost */.c)(plan)];
    const destruction = wording/* destruction */.d5(plan, (name) => code(name.slice(0, 100)));
    const opening = [
        `### aks-pools ${task}${tally && `: ${tally}`}`,
        `${status === 'done' ? signs.done : signs.failed} ${wording/* verdict */.WJ(result)}`,
        ...(destruction ? [`> ${signs.delete} **Destructive:** the plan ${destruction}.`] : []),
        ...(cost ? [`**Price:** ${cost}.`] : []),
    ];
    const results = wording/* attempted */.zU(result).map((outcome) => {
        const name = code(wording/* outcomeName */.Wm(outcome, plan));
        return {
            kind: 'result',
            text: `- ${signs[outcome.result]} ${name}: ${wording/* outcomeOf */.sG(outcome, prose)}`,
        };
    });
    const done = { heading: '#### What was done\n', entries: results };
    const found = {
        heading: '#### Findings\n',
        entries: wording/* worstFirst */.md((0,fleet/* foldedFindings */.jJ)(plan)).map(findingEntry),
    };
    // A fleet's details are long, and would hide the findings.
    const sections = (0,fleet/* isFleet */.xP)(plan)
        ? [fleetSection(plan), found, done, ...clusterSections(plan)]
        : [done, ...clusterSections(plan), found];
    return fit(opening.join('\n\n'), sections, maxBytes);
}


/***/ }),

/***/ 78760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/azure-pipelines-task-lib/internal.js
var internal = __webpack_require__(28202);
;// CONCATENATED MODULE: ./build/js/tasks/no-debug-log.js
// The task library writes whatever it reads to the debug log, from the moment it is imported. That
// includes overrides that we do not yet know to be secret, so this is imported before it.

(0,internal._setStdStream)({
    write: (text) => text.startsWith('##vso[task.debug]') || process.stdout.write(text),
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/azure-pipelines-task-lib/task.js
var azure_pipelines_task_lib_task = __webpack_require__(70358);
// EXTERNAL MODULE: ./build/js/shared/hosting/pipeline-step.js
var pipeline_step = __webpack_require__(29940);
// EXTERNAL MODULE: ./build/js/shared/inputs/spelling.js
var spelling = __webpack_require__(63842);
// EXTERNAL MODULE: ./build/js/shared/inputs/table.js
var table = __webpack_require__(63630);
;// CONCATENATED MODULE: ./build/js/tasks/main.js









function input(name) {
    const { type, group } = table/* inputs */.QL[name];
    const value = azure_pipelines_task_lib_task.getInput((0,spelling/* camelCase */.xQ)(name));
    if (!value || type !== 'file' || group !== 'template')
        return value;
    // The agent makes a `filePath` input absolute, and turns an empty one into the sources' folder.
    if (!azure_pipelines_task_lib_task.filePathSupplied((0,spelling/* camelCase */.xQ)(name)))
        return undefined;
    const path = (0,external_node_path_.relative)('.', value);
    return (0,external_node_path_.isAbsolute)(value) && !path.startsWith('..') ? path || undefined : value;
}
/** Runs a task on an Azure Pipelines agent, which takes the result from a command. */
async function main(task) {
    // The task library's handlers print a stack trace and let the task run on. The step has its own.
    process.removeAllListeners('uncaughtException').removeAllListeners('unhandledRejection');
    const { env } = process;
    const tempFolder = env.AGENT_TEMPDIRECTORY || (0,external_node_os_.tmpdir)();
    const { status } = await (0,pipeline_step/* runStep */.e)(task, {
        name: 'pipelines',
        env,
        colour: Boolean(env.TF_BUILD) && !env.NO_COLOR,
        tempFolder,
        input,
        print: (line) => console.log(line),
        mask: (secret) => azure_pipelines_task_lib_task.setSecret(secret),
        setOutput: (name, value) => azure_pipelines_task_lib_task.setVariable(name, value, false, true),
        annotate({ severity, code, file, line }, text) {
            if (severity === 'note')
                return console.log(`note: ${text} [${code}]`);
            const type = severity === 'error' ? azure_pipelines_task_lib_task.IssueType.Error : azure_pipelines_task_lib_task.IssueType.Warning;
            azure_pipelines_task_lib_task.logIssue(type, text, file, line, undefined, code);
        },
        async writeSummary(markdown) {
            const file = (0,external_node_path_.join)(tempFolder, `aks-pools-summary-${(0,external_node_crypto_.randomUUID)()}.md`);
            await (0,promises_.writeFile)(file, markdown);
            azure_pipelines_task_lib_task.addAttachment('Distributedtask.Core.Summary', `aks-pools ${task}`, file);
        },
        async chooseSignIn(_, runtime) {
            const { serviceConnection } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(690), __webpack_require__.e(4257)]).then(__webpack_require__.bind(__webpack_require__, 64257));
            return serviceConnection(input('azure-resource-manager-connection'), runtime);
        },
        async openPullRequest() {
            const { openPullRequest } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(690), __webpack_require__.e(3712)]).then(__webpack_require__.bind(__webpack_require__, 43712));
            return openPullRequest();
        },
    });
    azure_pipelines_task_lib_task.setResult(status === 'done' ? azure_pipelines_task_lib_task.TaskResult.Succeeded : azure_pipelines_task_lib_task.TaskResult.Failed, '');
    return 0;
}


/***/ })

};
;