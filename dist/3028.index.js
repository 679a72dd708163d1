"use strict";
exports.id = 3028;
exports.ids = [3028];
exports.modules = {

/***/ 33028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./build/js/shared/azure/identity.js
var identity = __webpack_require__(35114);
// EXTERNAL MODULE: ./build/js/shared/hosting/hosted-run.js + 73 modules
var hosted_run = __webpack_require__(36495);
// EXTERNAL MODULE: ./build/js/shared/hosting/pipeline-step.js + 3 modules
var pipeline_step = __webpack_require__(54274);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var findings_finding = __webpack_require__(1704);
;// CONCATENATED MODULE: ./build/js/actions/federation.js


/** The job's OIDC token. */
function jobFederation({ env, mask }, audience) {
    if (!env.ACTIONS_ID_TOKEN_REQUEST_URL) {
        throw new findings_finding/* Failure */.HR('sign-in-failed', 'Could not sign in with OIDC: this job may not ask for a token. Add "id-token: write" to its permissions. A pull request from a fork never gets it: use offline: true there.');
    }
    return {
        async assertion() {
            const token = await (0,core/* getIDToken */.V9)(audience);
            mask(token);
            return token;
        },
    };
}

// EXTERNAL MODULE: ./build/js/shared/inputs/table.js
var table = __webpack_require__(63630);
// EXTERNAL MODULE: ./build/js/shared/model/words.js
var words = __webpack_require__(28285);
;// CONCATENATED MODULE: ./build/js/actions/misspelt.js



/**
 * The runner passes on inputs that an action does not declare. A task that writes stops at one that
 * looks like a slip, since going on without a `dry_run` or `kep` could delete machines.
 */
function misspeltInputs(task, env) {
    const known = (0,table/* inputsOf */.Vc)(task, 'github').map(([name]) => name);
    const dashless = known.map((name) => name.replaceAll('-', ''));
    return Object.entries(env).flatMap(([variable, value]) => {
        const typed = variable.slice('INPUT_'.length).toLowerCase();
        if (!variable.startsWith('INPUT_') || !value || Object.hasOwn(table/* inputs */.QL, typed))
            return [];
        const meant = known[dashless.indexOf((0,words/* nearMiss */.bi)(typed.replace(/[-_]/g, ''), dashless) ?? '')];
        if (!meant || env[`INPUT_${meant.toUpperCase()}`] === value)
            return [];
        const finding = task === 'validate' ? findings_finding/* warning */.$e : findings_finding/* error */.z3;
        return [finding('input-misspelt', `There is no input ${typed}. Did you mean ${meant}?`)];
    });
}

;// CONCATENATED MODULE: ./build/js/actions/main.js









const annotators = { error: core/* error */.z3, warning: core/* warning */.$e, note: core/* notice */.lm };
/** Runs a task as a GitHub action, and returns the exit code. */
async function main(task) {
    const { env } = process;
    const { status } = await (0,pipeline_step/* runStep */.e)(task, {
        name: 'github',
        env,
        colour: env.GITHUB_ACTIONS === 'true' && !env.NO_COLOR,
        tempFolder: env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(),
        input: (name) => core/* getInput */.V4(name, { trimWhitespace: false }),
        checkInputs: () => misspeltInputs(task, env),
        print: core/* info */.pq,
        mask: core/* setSecret */.Pq,
        setOutput: core/* setOutput */.uH,
        annotate({ severity, code, file, line }, text) {
            // GitHub finds the line only from a path that starts at the repository's root.
            const path = file && (0,external_node_path_.relative)(env.GITHUB_WORKSPACE ?? '.', file).replaceAll('\\', '/');
            annotators[severity](text, { title: code, file: path, startLine: line });
        },
        async writeSummary(markdown) {
            if (env.GITHUB_STEP_SUMMARY)
                await (0,promises_.appendFile)(env.GITHUB_STEP_SUMMARY, markdown);
        },
        chooseSignIn: (settings, runtime) => ({
            identity: (0,identity/* chooseIdentity */.y)(settings, () => jobFederation(runtime, settings.audience)),
        }),
        async openPullRequest({ githubToken }) {
            const { openPullRequest } = await Promise.all(/* import() */[__webpack_require__.e(2413), __webpack_require__.e(2159)]).then(__webpack_require__.bind(__webpack_require__, 62159));
            return openPullRequest(githubToken);
        },
    });
    return hosted_run/* exitCodes */.h[status];
}


/***/ })

};
;