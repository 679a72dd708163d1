"use strict";
exports.id = 5536;
exports.ids = [5536];
exports.modules = {

/***/ 25536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(70560);
;// CONCATENATED MODULE: ./build/js/package.json
const package_namespaceObject = /*#__PURE__*/JSON.parse('{"rE":"1.2.0","h_":"Add, update and delete AKS node pools from the ARM or Bicep template you already have"}');
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/hosting/hosted-run.js + 73 modules
var hosted_run = __webpack_require__(36495);
// EXTERNAL MODULE: ./build/js/shared/inputs/table.js
var table = __webpack_require__(63630);
;// CONCATENATED MODULE: ./build/js/shared/inputs/tasks.js
/** How each task introduces itself, in manifests and help. */
const taskDescriptions = {
    validate: {
        title: 'Validate AKS node pools',
        help: 'Check a template and show what it would change in the live cluster. Never writes to the cloud.',
    },
    'deploy-incremental': {
        title: 'Deploy AKS node pools',
        help: 'Create and update the pools that a template declares. Never deletes an undeclared pool.',
    },
    'prune-orphan-pools': {
        title: 'Prune orphan AKS node pools',
        help: 'Delete the live pools that no template declares. Only lists them unless confirmed or approved.',
    },
    'set-autoscaler': {
        title: 'Set the AKS autoscaler',
        help: "Turn the autoscaler on or off, and set bounds, count and the cluster's profile. Touches nothing else.",
    },
    sync: {
        title: 'AKS node pools from a template',
        help: 'Validate a template, create and update its pools and, when asked, delete the others, in one step.',
    },
};

// EXTERNAL MODULE: ./build/js/shared/model/settings.js
var settings = __webpack_require__(76591);
// EXTERNAL MODULE: ./build/js/shared/system/harmless.js
var harmless = __webpack_require__(76639);
// EXTERNAL MODULE: ./build/js/shared/inputs/spelling.js
var spelling = __webpack_require__(63842);
;// CONCATENATED MODULE: ./build/js/cli/flags.js



const placeholders = {
    text: '<text>',
    lines: '<text>',
    file: '<file>',
    url: '<url>',
    boolean: '[bool]',
    integer: '<n>',
    minutes: '<n>',
    choice: '<choice>',
    list: '<list>',
};
function helpFor({ help, type, choices = [], default: fallback, variable }) {
    const notes = [
        choices.some((choice) => !help.includes(choice)) && choices.join(', '),
        type !== 'boolean' && fallback && `default: ${fallback}`,
        variable && `env: ${variable}`,
    ].filter(Boolean);
    const text = (0,spelling/* respell */.an)(help, 'terminal').replaceAll('`', '');
    return notes.length > 0 ? `${text} (${notes.join('; ')})` : text;
}
/** Gives a command a flag for each input. The object returned fills as the arguments are parsed. */
function addInputs(command, names) {
    const flags = {};
    for (const name of names) {
        const input = table/* inputs */.QL[name];
        // A secret has a hidden flag, or the refusal of an unknown one would print its value.
        const option = new esm/* Option */.c$(`--${name} ${placeholders[input.type]}`, helpFor(input));
        command.addOption(option.helpGroup(`${table/* groups */.TN[input.group]}:`).hideHelp(input.secret ?? false));
        command.on(`option:${name}`, (value) => {
            if (input.secret) {
                command.error(`error: Other users can read a command line. Set ${input.variable} instead.`);
            }
            // An unset shell variable must not turn an approved run into an unapproved one.
            if (name === 'plan-file' && !value?.trim()) {
                command.error('error: --plan-file is empty. Name the file, or leave the flag out.');
            }
            const earlier = flags[name];
            // Letting the last of two templates win would make orphans of the first one's pools.
            if (earlier !== undefined && input.type !== 'list' && input.type !== 'lines') {
                const remedy = input.group === 'template' ? ', or list several in --deployments' : '';
                command.error(`error: --${name} is given twice. Give it once${remedy}.`);
            }
            flags[name] = [earlier, value ?? 'true'].filter((text) => text !== undefined).join('\n');
        });
    }
    return flags;
}
/** Reads the value of a flag that is not in the table of inputs. */
function numberUpTo(most, form = /^\d+(\.\d+)?$/) {
    return (text) => {
        if (form.test(text) && Number(text) <= most)
            return Number(text);
        throw new esm/* InvalidArgumentError */.Di(`Give a number from 0 to ${most}.`);
    };
}
const FLAG = /^--?[a-z][\w-]*(?==|$)/i;
/**
 * Refuses a flag where a value should be. With `KEEP` unset, `--keep $KEEP --dry-run` would
 * otherwise keep a pool named `--dry-run`, and write.
 */
function refuseSwallowedFlags(program, [name, ...args]) {
    const command = program.commands.find((one) => one.name() === name);
    if (!command)
        return;
    const optionOf = (flag) => command.options.find(({ long, short }) => flag === long || flag === short);
    for (const [at, flag] of args.entries()) {
        const next = FLAG.exec(args[at + 1] ?? '')?.[0];
        if (next === undefined || !optionOf(flag)?.required)
            continue;
        // Overrides may be written -count=3.
        if (flag === '--parameters' && !optionOf(next) && args[at + 1] !== next)
            continue;
        command.error(`error: ${flag} has no value: ${next} follows it. Check for an unset variable. If that is the value, join the two with "=".`);
    }
}

// EXTERNAL MODULE: ./build/js/cli/terminal.js
var cli_terminal = __webpack_require__(94051);
;// CONCATENATED MODULE: ./build/js/cli/program.js










const EXAMPLES = `
Examples:
  aks-pools demo
  aks-pools init
  aks-pools validate --stage prod
  aks-pools validate --template-file main.bicep --resource-group-name rg
  aks-pools sync --template-file main.bicep --resource-group-name rg --prune

Exit codes: 0 done, 1 failed, 2 changes found under --fail-on changes.`;
const ENVIRONMENT = `
Secrets come from the environment only: AZURE_ACCESS_TOKEN or AZURE_CLIENT_SECRET.
With neither, and no client id, the login left by az login is used.
Any flag can also be set as a variable, such as AKS_POOLS_RESOURCE_GROUP_NAME.`;
/** Runs the command line with these arguments, and returns the exit code. */
async function runCli(args, given = {}) {
    const { env, stdout, stderr } = process;
    const terminal = { env, stdout, stderr, ...given };
    let exitCode = 0;
    const program = new esm/* Command */.uB('aks-pools')
        .description(`${package_namespaceObject.h_}.`)
        .version(package_namespaceObject.rE)
        .configureHelp({ minWidthToWrap: 30 })
        .exitOverride()
        .showHelpAfterError('Add --help to see what the command takes.')
        .configureOutput({
        writeOut: (text) => terminal.stdout.write(text),
        writeErr: (text) => terminal.stderr.write(text),
        outputError: (text, write) => write(`${(0,harmless/* harmless */.I)(text.trim())}\n`),
    })
        .addHelpText('after', EXAMPLES);
    for (const task of settings/* taskNames */.ui) {
        const command = program.command(task).description(taskDescriptions[task].help);
        const names = (0,table/* inputsOf */.Vc)(task, 'terminal').map(([name]) => name);
        const flags = addInputs(command, names);
        command
            .option('--json', 'Prints the plan alone on stdout, and everything else on stderr.')
            .addHelpText('after', ENVIRONMENT)
            .action(async ({ json }) => {
            const log = json ? terminal.stderr : terminal.stdout;
            const { result } = await new hosted_run/* HostedRun */.F((0,cli_terminal/* terminalPlatform */.C)(terminal, flags, log)).run(task);
            if (json)
                terminal.stdout.write(`${(0,harmless/* harmlessJson */.E)(result.plan, 2)}\n`);
            exitCode = hosted_run/* exitCodes */.h[result.status];
        });
    }
    // Commands other than the tasks.
    program
        .command('demo')
        .description('Run the tasks against a simulated cluster: plan, add, change a size and prune.')
        .action(async () => {
        const { demo } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(690), __webpack_require__.e(1178), __webpack_require__.e(2422)]).then(__webpack_require__.bind(__webpack_require__, 72422));
        // The demo has a cluster and a template of its own, whatever the folder's aks-pools.yml says.
        exitCode = await demo((step, own) => runCli([...step, '--config-file=none'], own), terminal);
    });
    const starter = program
        .command('init')
        .description('Write aks-pools.yml, the pipelines for its stages, and a script that gives them access.')
        .option('--folder <folder>', 'Your repository. By default, the current folder.')
        .option('--repository <url>', 'Its address on GitHub or in Azure Repos. By default, origin.')
        .option('--branch <name>', 'The branch that deploys. By default, the default branch.')
        .option('--source <owner/repo>', "GitHub: your copy of aks-pools. By default, this clone's origin.")
        .option('--commit <id>', "GitHub: the commit of that copy. By default, this clone's.")
        .option('--stages <name=group...>', 'In order. A group may be SUBSCRIPTION/GROUP, and end in :CLUSTER.')
        .option('--approval', 'Each deployment waits for you, and may prune.')
        .option('--no-approval', 'Deployments do not wait, and do not prune.')
        .option('--approval-environment <name>', 'The environment that deploys (default: node-pools).')
        .option('--patch-deployments', 'Lets the writers restart Deployments, which is a large right.')
        .option('--no-patch-deployments', 'Withholds that right without asking.')
        .option('--force', 'Replaces pipelines and scripts that exist, though never aks-pools.yml.');
    const answers = addInputs(starter, [
        'config-file',
        'template-file',
        'parameters-file',
        'deployments',
        'subscription-id',
        'resource-group-name',
        'cluster-name',
    ]);
    starter.action(async (options) => {
        const { init } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8714), __webpack_require__.e(3360), __webpack_require__.e(3948)]).then(__webpack_require__.bind(__webpack_require__, 73948));
        await init(options, answers, terminal, process.stdin.isTTY ? process.stdin : undefined);
    });
    const exporter = program
        .command('export')
        .description("Write a live cluster's pools as Bicep or ARM, or convert an ACS template to an AKS one.")
        .option('--format <bicep|arm>', 'By default arm for a .json file, and otherwise bicep.')
        .option('--output <file>', 'Where to write it. By default, stdout.')
        .addHelpText('after', ENVIRONMENT);
    const names = (0,table/* inputsOf */.Vc)('validate', 'terminal')
        .filter(([, { group }]) => ['config', 'template', 'target', 'signIn'].includes(group))
        .map(([name]) => name);
    const flags = addInputs(exporter, names);
    exporter.action(async (options) => {
        const { exportTemplate } = await __webpack_require__.e(/* import() */ 2276).then(__webpack_require__.bind(__webpack_require__, 62276));
        exitCode = await exportTemplate(options, { names, flags }, terminal);
    });
    const status = program
        .command('status')
        .description('Show the pools of a cluster, a group, a subscription or every stage, and what needs attention.')
        .option('--json', 'Prints JSON, as docs/status.schema.json describes it.')
        .option('--kubernetes', "Reads the pods' requests, however many clusters there are.")
        .option('--no-kubernetes', 'Reads only Azure.')
        .addHelpText('after', ENVIRONMENT);
    const statusNames = (0,table/* inputsOf */.Vc)('validate', 'terminal')
        .filter(([, { group }]) => ['config', 'target', 'cost', 'signIn'].includes(group))
        .map(([name]) => name);
    const statusFlags = addInputs(status, statusNames);
    status.action(async (options) => {
        const { showStatus } = await __webpack_require__.e(/* import() */ 2420).then(__webpack_require__.bind(__webpack_require__, 82420));
        exitCode = await showStatus(options, { names: statusNames, flags: statusFlags }, terminal);
    });
    program
        .command('simulate')
        .description('Serve a simulated cluster on this machine, to rehearse a pipeline without Azure.')
        .option('--cluster-file <file...>', 'The output of az aks show, a file for each cluster. By default, a sample cluster.')
        .option('--port <n>', 'By default, a free one.', numberUpTo(65_535, /^\d+$/))
        .option('--operation-seconds <n>', 'How long an operation takes (default: 2).', numberUpTo(86_400))
        .option('--settings-file <file>', 'Also writes the variables to set to this file.')
        .option('--vm-size <name...>', 'Offers sizes that are not among the common ones.')
        .option('--behaviour <switch=choice...>', 'Picks a behaviour where that of AKS is uncertain.')
        .action(async (options) => {
        const { simulate } = await Promise.all(/* import() */[__webpack_require__.e(1178), __webpack_require__.e(2023)]).then(__webpack_require__.bind(__webpack_require__, 92023));
        await simulate({ ...options, print: (line) => terminal.stdout.write(`${line}\n`) });
    });
    try {
        refuseSwallowedFlags(program, args);
        await program.parseAsync(args, { from: 'user' });
        return exitCode;
    }
    catch (cause) {
        if (cause instanceof esm/* CommanderError */.b7)
            return cause.exitCode;
        new hosted_run/* HostedRun */.F((0,cli_terminal/* terminalPlatform */.C)(terminal, {}, terminal.stderr)).report([
            finding/* Failure */.HR.from(cause).finding,
        ]);
        return hosted_run/* exitCodes */.h.failed;
    }
}


/***/ }),

/***/ 94051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ terminalPlatform)
/* harmony export */ });
/* harmony import */ var _shared_azure_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35114);
/* harmony import */ var _shared_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1704);
/* harmony import */ var _shared_inputs_spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63842);
/* harmony import */ var _shared_inputs_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63630);
/* harmony import */ var _shared_system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91601);





function fileFederation({ env, mask }) {
    const file = env.AZURE_FEDERATED_TOKEN_FILE;
    if (!file) {
        throw new _shared_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('sign-in-failed', 'There is a client id, but nothing to prove it with. Set AZURE_CLIENT_SECRET or AZURE_FEDERATED_TOKEN_FILE, or pass --auth-type azure-cli to use the login left by az login.');
    }
    return {
        async assertion() {
            const token = (await (0,_shared_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .y)(file, 'the federated token')).trim();
            mask(token);
            return token;
        },
    };
}
/** @param log Where lines for people go. */
function terminalPlatform(terminal, flags, log) {
    const { env, clock, transport } = terminal;
    return {
        name: 'terminal',
        env,
        clock,
        kubernetesTransport: terminal.kubernetesTransport,
        colour: log.hasColors?.() ?? false,
        input(name) {
            const { variable, group } = _shared_inputs_table_js__WEBPACK_IMPORTED_MODULE_3__/* .inputs */ .QL[name];
            // The variables of a sign-in belong together, so the file replaces none of them.
            const usual = variable && group === 'signIn' ? env[variable] : undefined;
            return flags[name] ?? (env[(0,_shared_inputs_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .flagVariable */ .Zf)(name)] || usual);
        },
        // A shell that was set up for dev must not send stage prod to dev's subscription.
        defaults: { 'subscription-id': env[_shared_inputs_table_js__WEBPACK_IMPORTED_MODULE_3__/* .inputs */ .QL['subscription-id'].variable] },
        print: (line) => log.write(`${line}\n`),
        chooseSignIn: (settings, runtime) => ({
            identity: (0,_shared_azure_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseIdentity */ .y)(settings, () => fileFederation(runtime)),
            transportTo: () => transport,
        }),
    };
}


/***/ })

};
;