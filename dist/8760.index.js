"use strict";
exports.id = 8760;
exports.ids = [8760];
exports.modules = {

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
// EXTERNAL MODULE: ./build/js/shared/hosting/pipeline-step.js + 3 modules
var pipeline_step = __webpack_require__(54274);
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