"use strict";
exports.id = 6495;
exports.ids = [6495];
exports.modules = {

/***/ 23366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ chooseCloud),
/* harmony export */   db: () => (/* binding */ namedCloud),
/* harmony export */   fI: () => (/* binding */ cloudAt)
/* harmony export */ });
/* harmony import */ var _model_clouds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15972);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);


const cloud = (name, resourceManagerUrl, authorityHost) => ({
    name,
    resourceManagerUrl,
    audience: resourceManagerUrl,
    authorityHost,
});
const clouds = _model_clouds_js__WEBPACK_IMPORTED_MODULE_0__/* .azureClouds */ .S.map(({ name, manager, login }) => cloud(name, `https://${manager}`, `https://${login}`));
const publicCloud = clouds[0];
function namedCloud(name) {
    return clouds.find((known) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameText */ .QV)(known.name, name));
}
/** A custom endpoint is its own audience, so that it never gets a token that Azure would accept. */
function cloudAt(url) {
    const endpoint = url.replace(/\/$/, '');
    const known = clouds.find(({ resourceManagerUrl }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameText */ .QV)(resourceManagerUrl, endpoint));
    return known ?? cloud(endpoint, endpoint);
}
/** The cloud that the inputs ask for, else the one that comes with the sign-in. */
function chooseCloud(settings, own = publicCloud) {
    const { environment, resourceManagerUrl, authorityHost } = settings;
    const moved = resourceManagerUrl && resourceManagerUrl !== own.resourceManagerUrl;
    const base = namedCloud(environment) ?? (moved ? cloudAt(resourceManagerUrl) : own);
    return {
        ...base,
        resourceManagerUrl: resourceManagerUrl ?? base.resourceManagerUrl,
        authorityHost: authorityHost ?? base.authorityHost,
    };
}


/***/ }),

/***/ 35114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ describeIdentity),
/* harmony export */   y: () => (/* binding */ chooseIdentity)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);

/**
 * The one identity that the inputs ask for. There is no falling back to another.
 * @param federation Throws a `Failure` when this host has no OIDC token to offer.
 */
function chooseIdentity(settings, federation) {
    const { authType, accessToken, clientSecret, clientId, tenantId, subscriptionId } = settings;
    if (authType === 'identity')
        return { method: 'managed-identity', clientId };
    if (authType !== 'azure-cli' && authType !== 'service-principal' && accessToken) {
        return { method: 'access-token', token: accessToken.replace(/^Bearer\s+/i, '') };
    }
    if (authType === 'azure-cli' ||
        (authType !== 'service-principal' && !clientSecret && !clientId)) {
        // az takes one or the other, and a subscription implies its tenant.
        return { method: 'azure-cli', ...(tenantId ? { tenantId } : { subscription: subscriptionId }) };
    }
    if (!clientId || !tenantId) {
        const missing = [!clientId && 'client-id', !tenantId && 'tenant-id'].filter(Boolean);
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('sign-in-failed', `Cannot sign in with ${clientSecret ? 'a client secret' : 'OIDC'} yet. Set ${missing.join(' and ')}.`);
    }
    return clientSecret
        ? { method: 'client-secret', clientId, tenantId, secret: clientSecret }
        : { method: 'oidc', clientId, tenantId, ...federation() };
}
/** Completes "Signing in with …". */
function describeIdentity(identity) {
    switch (identity.method) {
        case 'access-token':
            return 'the given access token';
        case 'client-secret':
            return `a client secret for application ${identity.clientId}`;
        case 'certificate':
            return `a certificate for application ${identity.clientId}`;
        case 'oidc':
            return `OIDC as application ${identity.clientId}`;
        case 'managed-identity':
            return identity.clientId
                ? `managed identity ${identity.clientId}`
                : "this machine's managed identity";
        case 'azure-cli':
            return "the Azure CLI's login";
    }
}


/***/ }),

/***/ 70554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ lookupIn)
/* harmony export */ });
/* harmony import */ var _resource_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53420);

/** The live facts that a template may ask for, read from ARM. */
function lookupIn(context) {
    return {
        subscriptionId: async () => (await context.arm()).subscriptionId(),
        cloud: async () => (await context.arm()).cloud,
        async resource(id, apiVersion) {
            const url = `${(0,_resource_id_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOfId */ .af)(id)}?api-version=${encodeURIComponent(apiVersion)}`;
            return (await context.arm()).get(url, `read ${id}`);
        },
    };
}


/***/ }),

/***/ 53420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _f: () => (/* binding */ locateGroup),
/* harmony export */   af: () => (/* binding */ pathOfId),
/* harmony export */   sO: () => (/* binding */ armPath)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);

/** An ARM path from a template whose variable parts each stay one segment. */
function armPath(literals, ...segments) {
    for (const segment of segments) {
        // URL parsers resolve these even when they are escaped.
        if (/^\.{0,2}$/.test(segment)) {
            throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('cluster-address-unknown', `"${segment}" cannot name an Azure resource. Correct the name.`);
        }
    }
    return String.raw(literals, ...segments.map(encodeURIComponent));
}
/** A whole resource id as a path. */
const pathOfId = (id) => id.split('/').map(encodeURIComponent).join('/');
/** Completes the address of an Azure cluster, and gives the path of its resource group. */
async function locateGroup(address, arm) {
    const { resourceGroup } = address;
    if (!resourceGroup) {
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('cluster-address-unknown', `The resource group of cluster ${address.name} is not known. Set resource-group-name.`);
    }
    const subscriptionId = address.subscriptionId ?? (await arm.subscriptionId());
    return {
        address: { ...address, resourceGroup, subscriptionId },
        groupPath: armPath `/subscriptions/${subscriptionId}/resourceGroups/${resourceGroup}`,
    };
}


/***/ }),

/***/ 89662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ CloudError)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);

/** A refusal or failure from a cloud service. */
class CloudError extends _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    answer;
    details;
    remedy;
    /** @param answer What went wrong. The message is the answer, followed by the remedy. */
    constructor(code, answer, details, remedy) {
        super(code, remedy ? `${answer} ${remedy}` : answer);
        this.answer = answer;
        this.details = details;
        this.remedy = remedy;
    }
}


/***/ }),

/***/ 63631:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ readExisting)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);

/** Reads a cluster that was there when the run began. */
async function readExisting(api) {
    const cluster = await api.read();
    if (cluster)
        return cluster;
    throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('cluster-not-found', `Cluster ${api.address.name} was deleted during the run.`);
}


/***/ }),

/***/ 93519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ awaitOperation),
/* harmony export */   z: () => (/* binding */ readWhenIdle)
/* harmony export */ });
/* harmony import */ var _system_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58385);

/** A sign of life comes after two minutes, and then ever more rarely, up to this. */
const RAREST_REPORT_MS = 600_000;
const FIRST_REPORT_MS = 120_000;
/** Polls until the work ends, with a line of progress now and then. */
async function awaitOperation(operation, label, { clock, log }) {
    const started = clock.now();
    let reported = started;
    let asked = 0;
    for (;;) {
        await clock.sleep(Math.max((0,_system_time_js__WEBPACK_IMPORTED_MODULE_0__/* .pollInterval */ .dq)(clock.now() - started), Math.min(asked, _system_time_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_RETRY_AFTER_MS */ .Q)));
        const { done, status, retryAfterMs = 0 } = await operation.poll();
        if (done)
            return;
        asked = retryAfterMs;
        const gap = Math.min(Math.max(FIRST_REPORT_MS, reported - started), RAREST_REPORT_MS);
        if (clock.now() - reported < gap)
            continue;
        reported = clock.now();
        log(`${label}: ${status || 'in progress'}, ${(0,_system_time_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(reported - started)} elapsed`);
    }
}
/**
 * Reads the cluster once no operation holds it, since it accepts no pool write until then.
 * @param isHeld By default, whether an operation on the cluster itself runs.
 */
async function readWhenIdle(api, runtime, isHeld = (live) => live.state === 'busy') {
    let live = await api.read();
    if (!live || !isHeld(live))
        return live;
    const { name } = api.address;
    const cause = live.state === 'busy' ? `the cluster, which is ${live.status}` : 'running operations';
    runtime.log(`${name}: waiting for ${cause}`);
    const poll = async () => {
        live = await api.read();
        return { done: !live || !isHeld(live), status: live?.status };
    };
    await awaitOperation({ poll }, name, runtime);
    return live;
}


/***/ }),

/***/ 67002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ retry)
/* harmony export */ });
/* harmony import */ var _system_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58385);
/* harmony import */ var _cloud_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89662);


const CAUSES = {
    busy: 'another operation is in progress',
    stale: 'it changed meanwhile',
    transient: 'a passing fault',
    'network-clash': 'operations clashed on the network, so they now go one at a time',
};
/**
 * Repeats `attempt` after each fault that may pass, until the run's deadline.
 * @param label What the log calls the work.
 * @param mayRetry Narrows the faults that are retried. `faults` counts this one.
 */
async function retry(attempt, label, { clock, log }, mayRetry = () => true) {
    for (let faults = 0;;) {
        try {
            return await attempt(faults);
        }
        catch (cause) {
            if (!(cause instanceof _cloud_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CloudError */ .K))
                throw cause;
            const { fault, serviceCode, status, retryAfterMs = 0 } = cause.details;
            if (fault === 'permanent' || !mayRetry(cause, ++faults))
                throw cause;
            // Throttling says exactly when the next request is let through.
            const throttled = status === 429 && retryAfterMs > 0;
            const wait = Math.max(retryAfterMs, (0,_system_time_js__WEBPACK_IMPORTED_MODULE_1__/* .backoff */ .JN)(throttled ? 1 : faults));
            const why = status === 429 ? 'the service is throttling' : CAUSES[fault];
            log(`${label}: ${why} (${serviceCode || status || 'no answer'}); trying again in ${(0,_system_time_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(wait)}`);
            await clock.sleep(wait);
        }
    }
}


/***/ }),

/***/ 43811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ vCpusOf),
/* harmony export */   m: () => (/* binding */ machinesAround)
/* harmony export */ });
/* harmony import */ var _pools_predicates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39154);

/**
 * The running machines of a pool and its temporary pool, now and at the end, in the numbers that the
 * plan shows. Undefined for a kind that does not describe its machines.
 */
function machinesAround({ name, temporary, timeline, finalProperties }, { rules, live }) {
    const { machines } = rules;
    if (!machines)
        return undefined;
    const among = (pools, nodesOf) => pools
        .filter((pool) => [name, temporary].includes(pool.name) && !pool.stopped)
        .flatMap((pool) => {
        const all = machines(pool.properties, false);
        return all.length === 1 ? all.map((one) => ({ ...one, nodes: nodesOf(pool) })) : all;
    });
    const from = among(live?.pools ?? [], ({ nodes }) => nodes);
    const end = timeline.at(-1)?.poolsAfter;
    if (end)
        return { from, to: among(end, _pools_predicates_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesAtRest */ .XB) };
    const exists = live && (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_0__/* .findPool */ .CA)(live, name);
    return { from, to: exists || !finalProperties ? from : machines(finalProperties, false) };
}
/** Undefined unless every size is known. */
function vCpusOf(pools, input) {
    const { sizes } = input;
    if (!sizes)
        return undefined;
    const total = (side) => pools
        .flatMap((pool) => machinesAround(pool, input)?.[side] ?? [])
        .reduce((sum, { size = '', nodes }) => sum + nodes * (sizes.get(size.toLowerCase())?.vcpus ?? NaN), 0);
    const [from, to] = [total('from'), total('to')];
    return Number.isNaN(from + to) ? undefined : { from, to };
}


/***/ }),

/***/ 70334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ loadProvider),
/* harmony export */   Xc: () => (/* binding */ readers),
/* harmony export */   zR: () => (/* binding */ DEFAULT_KIND)
/* harmony export */ });
/** What a cluster is taken to be when there is no template to say. */
const DEFAULT_KIND = 'aks';
// Each provider and reader is a chunk of its own, so that a run loads only the kinds that it meets.
const providers = {
    aks: () => Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(690), __webpack_require__.e(9269), __webpack_require__.e(463), __webpack_require__.e(966)]).then(__webpack_require__.bind(__webpack_require__, 966)),
    arc: () => Promise.all(/* import() */[__webpack_require__.e(463), __webpack_require__.e(7670)]).then(__webpack_require__.bind(__webpack_require__, 37670)),
    acs: () => __webpack_require__.e(/* import() */ 9909).then(__webpack_require__.bind(__webpack_require__, 49909)),
    ack: () => __webpack_require__.e(/* import() */ 8869).then(__webpack_require__.bind(__webpack_require__, 88869)),
};
const readers = {
    azure: {
        aks: async () => (await Promise.all(/* import() */[__webpack_require__.e(463), __webpack_require__.e(4012)]).then(__webpack_require__.bind(__webpack_require__, 34012))).readAksClusters,
        arc: async () => (await __webpack_require__.e(/* import() */ 2588).then(__webpack_require__.bind(__webpack_require__, 82588))).readArcClusters,
        acs: async () => (await Promise.all(/* import() */[__webpack_require__.e(463), __webpack_require__.e(443)]).then(__webpack_require__.bind(__webpack_require__, 80443))).readAcsClusters,
    },
    ros: async () => (await __webpack_require__.e(/* import() */ 3341).then(__webpack_require__.bind(__webpack_require__, 73341))).readRos,
};
async function loadProvider(kind) {
    return (await providers[kind]()).provider;
}


/***/ }),

/***/ 47997:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1704);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43596);
/* harmony import */ var _system_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41699);
/* harmony import */ var _system_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58385);





const LONGEST_TIMER_MS = 2 ** 31 - 1;
const CARRY_ON = 'That stops no operation in the cloud. Run the task again to carry on.';
function openSession(settings, host) {
    const controller = new AbortController();
    const { signal } = controller;
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, signal);
    const interrupt = () => controller.abort(new _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('interrupted', `The task was cancelled. ${CARRY_ON}`));
    const timeOut = () => controller.abort(new _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('timed-out', `The task reached timeout-minutes (${settings.timeoutMinutes}). ${CARRY_ON}`));
    const allowed = settings.timeoutMinutes * 60_000;
    const deadline = host.clock.now() + allowed;
    // The timer ends a request or program that hangs. Waiting is measured on the host's clock.
    const timer = setTimeout(timeOut, Math.min(allowed, LONGEST_TIMER_MS));
    host.signal.addEventListener('abort', interrupt);
    if (host.signal.aborted)
        interrupt();
    const clock = {
        now: () => host.clock.now(),
        async sleep(ms, other) {
            const left = Math.max(0, deadline - host.clock.now());
            try {
                await host.clock.sleep(Math.min(ms, left), other ? AbortSignal.any([signal, other]) : signal);
                if (ms >= left)
                    timeOut();
            }
            finally {
                signal.throwIfAborted();
            }
        },
    };
    const secrets = new _system_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .Secrets */ .S();
    let arm;
    let lastSignIn;
    async function connect() {
        const [signIn, { ArmClient }] = await Promise.all([
            host.signIn(session),
            Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(690), __webpack_require__.e(9269), __webpack_require__.e(6949)]).then(__webpack_require__.bind(__webpack_require__, 66949)),
        ]);
        const credential = {
            async getToken(scopes, options) {
                const token = await signIn.credential.getToken(scopes, options);
                if ([scopes].flat().includes(signIn.scope))
                    lastSignIn = { ...signIn, credential: { getToken: () => Promise.resolve(token) } };
                return token;
            },
        };
        return new ArmClient({ ...signIn, credential }, session);
    }
    function afterCancel() {
        const context = {
            ...session,
            signal: AbortSignal.timeout(_system_time_js__WEBPACK_IMPORTED_MODULE_4__/* .GRACE_MS */ .g3),
            async arm() {
                const { ArmClient } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(690), __webpack_require__.e(9269), __webpack_require__.e(6949)]).then(__webpack_require__.bind(__webpack_require__, 66949));
                return lastSignIn ? new ArmClient(lastSignIn, context) : session.arm();
            },
        };
        return context;
    }
    const session = {
        settings,
        policy: (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .policyOf */ .US)(settings),
        secrets,
        warnings: [],
        clock,
        signal,
        env: host.env,
        kubernetesTransport: host.kubernetesTransport,
        log: (line) => host.log(secrets.scrub(line)),
        mask(secret) {
            secrets.add(secret);
            host.mask(secret);
        },
        arm: () => (arm ??= connect()),
        afterCancel,
        showPlan: (plan) => host.showPlan?.(secrets.scrubAll(plan)),
        close() {
            clearTimeout(timer);
            host.signal.removeEventListener('abort', interrupt);
        },
    };
    for (const secret of [settings.accessToken, settings.clientSecret, settings.githubToken])
        if (secret)
            secrets.add(secret);
    return session;
}


/***/ }),

/***/ 70641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pt: () => (/* binding */ FORECASTS),
/* harmony export */   Pw: () => (/* binding */ overruled),
/* harmony export */   i7: () => (/* binding */ requireForecasts)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);

/**
 * Our forecasts of what the service would refuse. They can be wrong, so a user may overrule them.
 * A code belongs here only if the plan is whole in spite of it, and the service has the last word.
 * Guards and approvals never do, because nothing else would stop the harm.
 */
const FORECASTS = [
    'property-range',
    'property-format',
    'choice-misspelt',
    'property-not-in-version',
    'pool-name-invalid',
    'pool-name-too-long',
    'system-pool-rule',
    'spot-pool-rule',
    'windows-pool-rule',
    'label-reserved',
    'settings-conflict',
    'version-above-control-plane',
    'version-skew',
    'version-not-offered',
    'upgrade-path-unchecked',
    'os-blocks-upgrade',
    'rollback-refused',
    'cluster-too-large',
    'quota-exceeded',
    'size-unavailable',
    'size-unfit',
    'outbound-ports-exceeded',
    'subnet-too-small',
    'pod-range-too-small',
    'resource-locked',
    'budget-unsatisfiable',
    'arc-aks-only',
    'arc-pool-name',
    'arc-limit',
    'arc-os-mismatch',
    'ack-pool-invalid',
];
/** Refuses a code that `ignore-findings` cannot lift. `input` is its name as the host spells it. */
function requireForecasts(codes, input) {
    const other = codes.find((code) => !FORECASTS.some((known) => known === code.toLowerCase()));
    if (other === undefined)
        return;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-invalid', `${input} lists ${JSON.stringify(other)}, which is not the code of a forecast. Guards and approvals cannot be overruled. Remove it, or use one of: ${FORECASTS.join(', ')}.`);
}
/** Applies `ignore-findings`: each listed forecast becomes a warning, and the others name the input. */
function overruled(findings, codes) {
    return findings.map((finding) => {
        const { severity, code, message } = finding;
        if (severity !== 'error' || !FORECASTS.includes(code))
            return finding;
        if (codes.some((listed) => listed.toLowerCase() === code))
            return {
                ...finding,
                severity: 'warning',
                message: `${message} Overruled by ignore-findings.`,
            };
        const hint = ` If this forecast is wrong, add ${code} to ignore-findings.`;
        return message.endsWith(hint) ? finding : { ...finding, message: message + hint };
    });
}


/***/ }),

/***/ 36495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ HostedRun),
  h: () => (/* binding */ exitCodes)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var findings_finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/system/abort.js
var abort = __webpack_require__(46160);
// EXTERNAL MODULE: ./build/js/shared/azure/clouds.js
var clouds = __webpack_require__(23366);
// EXTERNAL MODULE: ./build/js/shared/azure/identity.js
var azure_identity = __webpack_require__(35114);
;// CONCATENATED MODULE: ./build/js/shared/azure/sign-in.js




const remedies = {
    'client-secret': 'Check the tenant and client ids, and that the secret is its value, not its id, and has not expired.',
    certificate: 'Check that the certificate is registered on the application and has not expired.',
    oidc: "Check the tenant and client ids, and that the application has a federated credential for this job's subject.",
    'managed-identity': 'Check that the job runs on an Azure machine that has this identity.',
    'azure-cli': 'Run az login or the azure/login action first, for the tenant of this subscription.',
};
const NETWORK_REMEDY = 'Check the network and any proxy. A private certificate authority goes in NODE_EXTRA_CA_CERTS.';
/** Remedies for what was said, which beat those for the method. */
const knownCauses = [
    [
        /AADSTS700213/,
        'Give the identity a federated credential with exactly the subject that was presented. A GitHub repository created or renamed since 15 July 2026 presents repo:OWNER@ID/REPO@ID, not repo:OWNER/REPO.',
    ],
    [
        /AADSTS700024/,
        'The OIDC assertion has expired, and az cannot renew one. With client-id and tenant-id, this task gets a new one each time.',
    ],
    [/self.signed cert|unable to (verify|get)|\bE(CONN|NOTFOUND|TIMEDOUT|AI_AGAIN)/, NETWORK_REMEDY],
];
async function signIn(choice, settings, runtime) {
    const { identity, source, transportTo = () => undefined } = choice;
    let { cloud: ownCloud, subscriptionId } = choice;
    const cloudIsGiven = settings.environment ?? settings.resourceManagerUrl;
    const cli = identity.method === 'azure-cli' ? await __webpack_require__.e(/* import() */ 7814).then(__webpack_require__.bind(__webpack_require__, 7814)) : undefined;
    if (cli && !cloudIsGiven) {
        const account = await cli.cliAccount(runtime);
        ownCloud = cli.cliCloud(account);
        subscriptionId = account.subscriptionId;
    }
    const cloud = (0,clouds/* chooseCloud */.R8)(settings, ownCloud);
    const method = (0,azure_identity/* describeIdentity */.C)(identity) + (source ? `, from ${source}` : '');
    runtime.log(`Signing in to ${cloud.name} with ${method}.`);
    let credential;
    if (identity.method === 'access-token') {
        runtime.mask(identity.token);
        const token = { token: identity.token, expiresOnTimestamp: Number.MAX_SAFE_INTEGER };
        credential = { getToken: () => Promise.resolve(token) };
    }
    else {
        const { createCredential } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(690), __webpack_require__.e(9216), __webpack_require__.e(3916)]).then(__webpack_require__.bind(__webpack_require__, 73916));
        const create = (onUnreachable) => createCredential(identity, cloud, transportTo, onUnreachable);
        credential = explained(create, method, remedies[identity.method], runtime);
    }
    return {
        credential,
        resourceManagerUrl: cloud.resourceManagerUrl,
        cloud: cloud.name,
        scope: `${cloud.audience}/.default`,
        transport: transportTo(cloud.resourceManagerUrl),
        transportTo,
        defaultSubscription: async () => subscriptionId ?? (await cli?.cliAccount(runtime))?.subscriptionId,
    };
}
/** A credential that masks its tokens, stops when the task does, and explains its failures. */
function explained(create, method, remedy, runtime) {
    let credential;
    let unreachable;
    return {
        async getToken(scopes, options) {
            unreachable = undefined;
            try {
                // Its constructor checks the ids, and may throw as well.
                credential ??= create((reason) => (unreachable = reason));
                // The Azure CLI's credential ignores the signal and waits for its program.
                const token = await (0,abort/* untilAborted */.E)(credential.getToken(scopes, options), runtime.signal);
                if (token)
                    runtime.mask(token.token);
                return token;
            }
            catch (cause) {
                if (cause instanceof findings_finding/* Failure */.HR)
                    throw cause;
                const why = reasonFor(cause, remedy, unreachable);
                throw new findings_finding/* Failure */.HR('sign-in-failed', `Could not sign in with ${method}: ${why}`);
            }
        },
    };
}
/** What went wrong, then what to do about it. */
function reasonFor({ message }, remedy, unreachable) {
    if (unreachable)
        return `${unreachable}. ${NETWORK_REMEDY}`;
    const [said = ''] = message.trim().split(/\.?\s*(?:\n|Trace ID:|$)/);
    return `${said}. ${knownCauses.find(([pattern]) => pattern.test(said))?.[1] ?? remedy}`;
}

// EXTERNAL MODULE: ./build/js/shared/plan/approval/seal.js
var seal = __webpack_require__(69633);
// EXTERNAL MODULE: ./build/js/shared/plan/document.js
var plan_document = __webpack_require__(56943);
// EXTERNAL MODULE: ./build/js/shared/system/keyed-hash.js
var keyed_hash = __webpack_require__(7189);
// EXTERNAL MODULE: ./build/js/shared/engine/machines.js
var machines = __webpack_require__(43811);
;// CONCATENATED MODULE: ./build/js/shared/engine/document.js





/** The plan as people and later tasks see it. */
async function planDocument(clusters, findings, deployment, session) {
    const plan = {
        formatVersion: 1,
        clusters: await Promise.all(clusters.map((cluster) => describe(cluster, deployment, session))),
        findings: (0,findings_finding/* distinct */.dM)(findings),
        ...(deployment && { deployment: { digest: deployment.digest, specs: deployment.specs } }),
    };
    if (!session.settings.cost || clusters.length === 0)
        return plan;
    const { withCost } = await __webpack_require__.e(/* import() */ 9956).then(__webpack_require__.bind(__webpack_require__, 49956));
    return withCost(plan, clusters, session);
}
async function describe(cluster, deployment, { secrets }) {
    const { address, decision, input } = cluster;
    const document = (0,plan_document/* clusterDocument */.M)(address, decision, {
        seal: (0,seal/* sealWith */.Qv)((0,keyed_hash/* keyedHash */.N)(input.live)),
        scrub: (text) => secrets.scrub(text),
    });
    const vCpus = (name) => (0,machines/* vCpusOf */.h)(decision.pools.filter((pool) => pool.name === (name ?? pool.name)), input);
    const plan = {
        ...document,
        ...(input.sizes && {
            pools: document.pools.map((pool) => ({ ...pool, vCpus: vCpus(pool.name) })),
            vCpus: vCpus(),
        }),
        ...deployment?.settings(address),
        wave: cluster.wave?.number,
        version: input.live && input.rules.controlPlaneVersion?.(input.live),
        ...(!input.offline && !input.live && { create: true }),
    };
    if (!plan.pools.some(({ orphan }) => orphan))
        return plan;
    const { withDeclarations } = await __webpack_require__.e(/* import() */ 6820).then(__webpack_require__.bind(__webpack_require__, 6820));
    return withDeclarations(plan, cluster);
}
function withFindings(plan, findings) {
    return { ...plan, findings: (0,findings_finding/* distinct */.dM)([...plan.findings, ...findings]) };
}

;// CONCATENATED MODULE: ./build/js/shared/engine/result.js


const onlyWaits = ({ deferred, steps = [] }) => !!deferred && steps.every((step) => step.deferred);
/** Work that only waits for its window is no drift: the last deploy did all that it could. */
const withoutWaitingWork = (cluster) => ({
    ...cluster,
    upgrade: cluster.upgrade?.deferred ? undefined : cluster.upgrade,
    pools: cluster.pools.filter((pool) => !onlyWaits(pool)),
});
function resultOf(task, { failOn }, { plan, outcomes, unconfirmed, planFile, deploymentOutputs, overview }) {
    const pools = plan.clusters.flatMap((cluster) => cluster.pools);
    const done = outcomes?.filter(({ result, action, begun }) => result === 'done' || (begun && ['create', 'update'].includes(action)));
    const names = (wanted) => done?.filter(({ action }) => action === wanted).flatMap(({ pool }) => pool ?? []) ??
        pools
            .filter((pool) => pool.action === wanted && !pool.blocked && !onlyWaits(pool) && !unconfirmed)
            .map(({ name }) => name);
    const changes = plan.clusters.some(plan_document/* hasChanges */.i) || !!done?.length;
    const warns = failOn === 'warning' && plan.findings.some(({ severity }) => severity === 'warning');
    const drifted = failOn === 'changes' && plan.clusters.map(withoutWaitingWork).some(plan_document/* hasChanges */.i);
    return {
        task,
        status: (0,findings_finding/* hasErrors */.Cs)(plan.findings) || warns ? 'failed' : drifted ? 'changes' : 'done',
        plan,
        outcomes,
        overview,
        outputs: {
            hasChanges: changes,
            created: names('create'),
            updated: names('update'),
            replaced: names('replace'),
            deleted: names('delete'),
            orphans: pools.filter(({ orphan }) => orphan).map(({ name }) => name),
            deferred: outcomes?.filter(({ result }) => result === 'deferred').flatMap(({ pool }) => pool ?? []) ??
                pools.filter(({ deferred }) => deferred).map(({ name }) => name),
            planFile,
            clusters: plan.clusters.map((cluster) => {
                const { kind, name, resourceGroup, subscriptionId, wave } = cluster;
                return { kind, name, resourceGroup, subscriptionId, wave, hasChanges: (0,plan_document/* hasChanges */.i)(cluster) };
            }),
            monthlyCostChange: plan.cost?.change,
            deploymentOutputs,
        },
    };
}
/** The result of a command that this finding stopped. */
function failedResult(finding, plan) {
    return {
        plan: {
            formatVersion: 1,
            clusters: [],
            ...plan,
            findings: [...(plan?.findings ?? []), finding],
        },
    };
}

// EXTERNAL MODULE: ./build/js/shared/engine/session.js
var engine_session = __webpack_require__(47997);
// EXTERNAL MODULE: ./build/js/shared/model/declared.js
var model_declared = __webpack_require__(2640);
// EXTERNAL MODULE: ./build/js/shared/model/words.js
var words = __webpack_require__(28285);
// EXTERNAL MODULE: ./build/js/shared/model/plan.js
var plan = __webpack_require__(55189);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/pools/compare.js
var compare = __webpack_require__(31525);
// EXTERNAL MODULE: ./build/js/shared/pools/predicates.js
var predicates = __webpack_require__(39154);
// EXTERNAL MODULE: ./build/js/shared/pools/printable.js
var printable = __webpack_require__(54633);
// EXTERNAL MODULE: ./build/js/shared/pools/tags.js
var pools_tags = __webpack_require__(82769);
;// CONCATENATED MODULE: ./build/js/shared/plan/prune/identity.js



/** What cannot change on a pool, apart from free text, and the size to which it can grow by itself. */
function identityOf({ properties, nodes, id }, rules) {
    const telling = rules.properties.filter(({ path, impact, type, choices }) => impact === 'new-pool' &&
        (choices ||
            ['integer', 'boolean'].includes(type) ||
            /^(vmSize|availabilityZones)$/.test(path)));
    const values = telling.flatMap(({ path }) => {
        const value = (0,model_value/* valueAt */.fK)(properties, path);
        return value === undefined || value === null ? [] : [[path, value]];
    });
    if (id)
        values.unshift(['id', id]);
    const scaling = (0,pools_tags/* unmarked */.u7)(properties);
    const bounds = rules.machines?.(scaling, false).reduce((sum, { most }) => sum + most, 0);
    const most = bounds ?? ((0,pools_tags/* isAutoscaled */.Q5)(scaling) ? (0,model_value/* numberAt */.tk)(scaling, 'maxCount') : 0);
    return { properties: Object.fromEntries(values), maxNodes: Math.max(nodes, most ?? 0) };
}
/** A clause that says why a pool of `nodes` nodes cannot be the one that was shown. */
function differenceFrom(shown, now, nodes) {
    const text = (value) => [value ?? []]
        .flat()
        .map((part) => JSON.stringify(part))
        .sort()
        .join(', ');
    // A key that only one side has may come from another release or API version.
    const [key, was] = Object.entries(shown.properties).find(([key, value]) => key in now.properties && !(0,model_value/* sameText */.QV)(text(value), text(now.properties[key]))) ?? [];
    if (key)
        return `its ${key} is ${text(now.properties[key])}, and was ${text(was)}`;
    return nodes > shown.maxNodes
        ? `it has ${(0,words/* counted */.hS)(nodes, 'node')}, and had at most ${shown.maxNodes}`
        : undefined;
}

;// CONCATENATED MODULE: ./build/js/shared/plan/approval/approval.js









/**
 * What an approved action allows later: an earlier attempt may have done part of it. A resize is an
 * update, so an approved replacement covers one, and an approved resize covers no replacement.
 */
const COVERS = {
    create: ['create', 'update'],
    update: ['update'],
    replace: ['replace', 'update'],
    delete: ['delete'],
};
/**
 * The steps that an approved action covers without listing them: they depend on the pool's size and
 * tags at the time. Any other kind of step must be in the approved plan.
 */
const IMPLIED_STEPS = {
    create: ['update'],
    update: ['update', 'drain', 'delete-nodes'],
    replace: ['create', 'update', 'drain', 'delete-nodes', 'delete'],
    delete: ['update', 'drain', 'delete'],
};
/** Errors for everything that `fresh` would do beyond the approved plan. */
function checkApproval(fresh, approved, file) {
    const unaffected = new Set(approved.clusters.filter((one) => one.unaffected).map(model_declared/* clusterKey */.MX));
    const sound = unaffected.size > 0 && fresh.clusters.every((cluster) => unaffected.has((0,model_declared/* clusterKey */.MX)(cluster)));
    const differences = (0,findings_finding/* hasErrors */.Cs)(approved.findings) && !sound
        ? ['it has errors, so it cannot have been approved']
        : [
            ...deploymentDifferences(fresh, approved),
            ...fresh.clusters.flatMap((cluster) => clusterDifferences(cluster, approved)),
        ];
    return differences.map((difference) => stalePlan(file, difference));
}
const stalePlan = (file, difference) => (0,findings_finding/* error */.z3)('plan-stale', `The plan in ${file} does not cover this run: ${difference}. Run validate again, and approve the new plan.`);
function deploymentDifferences({ deployment }, approved) {
    const { specs } = approved.deployment ?? {};
    if (deployment && specs && specs !== deployment.specs)
        return ['a template spec has changed'];
    if (!deployment || deployment.digest === approved.deployment?.digest)
        return [];
    return [
        approved.deployment
            ? 'the template or its parameters have changed'
            : 'it was made without deploy-template',
    ];
}
function clusterDifferences(cluster, approved) {
    const before = approved.clusters.find((other) => (0,model_declared/* clusterKey */.MX)(other) === (0,model_declared/* clusterKey */.MX)(cluster));
    if (before?.pools.some(({ action }) => action === 'unknown') ??
        approved.clusters.some(({ nodes, pools }) => !nodes && pools.length > 0)) {
        return ['it was made offline'];
    }
    if (!before)
        return [
            `it does not include cluster ${cluster.name}${cluster.resourceGroup ? ` in ${cluster.resourceGroup}` : ''}`,
        ];
    if (cluster.create && !before.create)
        return [`cluster ${cluster.name} no longer exists`];
    const extra = settingsDifference(cluster, before);
    if (extra)
        return [
            `${extra.property} of cluster ${cluster.name} would change in a way that the plan does not show`,
        ];
    const step = cluster.upgrade?.steps.find(({ version, pool, restarts }) => !before.upgrade?.steps.some((one) => (0,compare/* compareVersions */.Zy)(one.version, version) === 0 &&
        one.pool === pool &&
        (one.restarts > 0 || restarts === 0)));
    if (step)
        return [`it lacks the step "${step.description}"`];
    return cluster.pools.flatMap((pool) => {
        const difference = poolDifference(pool, before);
        return difference ? [`pool ${pool.name} ${difference}`] : [];
    });
}
function settingsDifference(cluster, before) {
    const { profile = [], settings = [], leftOut = [] } = cluster;
    // 1.0.0 listed no settings, and 1.1.0 none that the template leaves out. Their digest covers those.
    const listed = isOfEarlierRelease(before)
        ? settings.filter(({ to }) => before.settings && to !== null)
        : [...settings, ...leftOut];
    const approved = [before.profile, before.settings, before.leftOut].flatMap((list) => list ?? []);
    return [...profile, ...listed].find((change) => !approved.some((one) => (0,seal/* isSame */.Ft)(change, comparable(one, change, before))));
}
/** A plan of 1.0.0 or 1.1.0 has no timeline. A later one has, unless it approves nothing. */
const isOfEarlierRelease = ({ timeline }) => !timeline;
/** Earlier releases showed live text that is now hidden, so only the rest can be compared. */
function comparable(approved, now, cluster) {
    if (!isOfEarlierRelease(cluster))
        return approved;
    const like = (then, value) => {
        if (value === plan/* HIDDEN */.RG || (Array.isArray(value) && (0,printable/* textsOf */.CB)(value).includes(plan/* HIDDEN */.RG)))
            return value;
        if (!(0,model_value/* isObject */.Gv)(then) || !(0,model_value/* isObject */.Gv)(value))
            return then;
        return Object.fromEntries(Object.entries(then).map(([key, it]) => [key, like(it, value[key])]));
    };
    return { ...approved, from: like(approved.from, now.from), to: like(approved.to, now.to) };
}
function poolDifference(pool, cluster) {
    const before = (0,predicates/* findPool */.CA)(cluster, pool.name);
    const { action } = pool;
    if (!before && !pool.declared) {
        const ours = cluster.pools.some(({ steps = [] }) => steps.some((step) => (0,model_value/* sameText */.QV)(step.pool, pool.name)));
        if (pool.orphan && !ours)
            return 'appeared after approval';
    }
    if (action === 'none' || action === 'keep')
        return undefined;
    if (!before)
        return `would be ${action}d, and is not in the plan`;
    if (!before.blocked && resumesUpgrade(pool, cluster))
        return undefined;
    if (before.blocked || !COVERS[before.action]?.includes(action)) {
        return `would be ${action}d, and the plan says "${before.action}"${before.blocked ? ', blocked' : ''}`;
    }
    const rebuilt = pool.rebuild?.find((name) => !before.rebuild?.some((it) => (0,model_value/* sameText */.QV)(it, name)));
    if (rebuilt)
        return `would have ${rebuilt} rebuilt, which the plan does not`;
    const covered = [
        ...(IMPLIED_STEPS[before.action] ?? []),
        ...(before.steps ?? []).map(operationOf),
        // A pool that the plan changes may have failed since, and is then repaired first.
        ...(pool.changes.some(({ property }) => property === 'provisioningState') ? ['update'] : []),
    ];
    const step = pool.steps?.find((one) => !covered.includes(operationOf(one)));
    if (step)
        return `needs a step that the plan does not have: ${step.description}`;
    if (action === 'delete')
        return deletionDifference(pool, before);
    if (before.action !== 'update') {
        const difference = declaredDifference(pool, before);
        if (difference || before.action === 'create')
            return difference;
    }
    const changed = pool.changes.map(({ property }) => property.split('.')[0]);
    const secure = sealDifference(pool, before, (key) => changed.includes(key));
    if (secure)
        return secure;
    const extra = pool.changes.find((change) => !isApproved(change, before, cluster));
    return (extra &&
        `would change ${extra.property} from ${JSON.stringify(extra.from)} to ${JSON.stringify(extra.to)}, which the plan does not`);
}
/** An approved upgrade of the cluster rolls the pool, and has failed there. The repair only goes on with that roll. */
const resumesUpgrade = ({ name, action, changes, steps = [] }, { upgrade }) => action === 'update' &&
    changes.length === 1 &&
    changes[0]?.property === 'provisioningState' &&
    steps.length === 1 &&
    steps[0]?.kind === 'update' &&
    !!upgrade?.steps.some(({ pool = name, restarts }) => restarts > 0 && (0,model_value/* sameText */.QV)(pool, name));
const operationOf = ({ kind, operation }) => operation ?? kind;
function deletionDifference(pool, before) {
    const changed = pool.identity &&
        differenceFrom(before.identity ?? identityInFirstRelease(before), pool.identity, pool.nodes?.from ?? 0);
    return changed && `is not the one whose deletion was approved: ${changed}`;
}
/** A plan of 1.0.0 has no identity, but the declaration that it offers for an orphan says as much. */
function identityInFirstRelease({ declaration = '', nodes, }) {
    const vmSize = /\bvmSize"?: ['"](\w+)/.exec(declaration)?.[1];
    const maxCount = Number(/\bmaxCount"?: (\d+)/.exec(declaration)?.[1] ?? 0);
    return { properties: vmSize ? { vmSize } : {}, maxNodes: Math.max(nodes?.from ?? 0, maxCount) };
}
function declaredDifference(pool, before) {
    // A value that was unknown at approval was approved as whatever it would turn out to be.
    const known = ({ declared = {} }) => before.unknown.reduce((rest, path) => (0,model_value/* withValue */.cO)(rest, path, undefined), declared);
    const [now, then] = [known(pool), known(before)];
    const changed = [...new Set([...Object.keys(now), ...Object.keys(then)])].filter((key) => !(0,seal/* equal */.LC)(now[key], then[key]));
    return changed.length > 0
        ? `is now declared with another ${changed.join(', ')}`
        : sealDifference(pool, before, () => true);
}
function sealDifference(pool, { seals = {}, unknown }, matters) {
    for (const [key, seal] of Object.entries(seals)) {
        if (!matters(key) || unknown.some((path) => path.split('.')[0] === key))
            continue;
        if (seal === null)
            return `takes its ${key} from a secure value, which an approval can cover only once the cluster exists. Give that value in a parameter that is not secure, or add it after the cluster is created`;
        if (seal !== pool.seals?.[key])
            return `now takes another secure value for its ${key}`;
    }
    return undefined;
}
function isApproved(change, before, cluster) {
    const { property, from, to } = change;
    if (property === 'provisioningState')
        return true;
    // That tag goes last, so it may be all that an earlier attempt has left of the change to the tags.
    if (before.override?.ends && (0,seal/* equal */.LC)(to, {}) && (0,printable/* endsOverride */.d5)(change))
        return true;
    const approved = before.changes.find((one) => one.property === property);
    // The service installs the newest image, which may have appeared since.
    if (property === 'nodeImageVersion')
        return !!approved && (0,seal/* equal */.LC)(from, approved.from);
    // A plan says 1.35 where a resumed run knows the patch that the control plane got.
    if (property === 'orchestratorVersion' && approved)
        return (0,compare/* compareVersions */.Zy)(to, approved.to) === 0 && (0,compare/* compareVersions */.Zy)(from, approved.from) === 0;
    if (property === 'count' && sizeMayMove(before))
        return (0,seal/* equal */.LC)(to, approved?.to ?? (0,model_value/* valueAt */.fK)(before.declared, 'count'));
    // A scale-in that we drain for can take several writes, of which an earlier attempt may have made some.
    if (property === 'count' && approved && before.steps?.some(({ kind }) => kind === 'drain')) {
        const isBetween = Number(to) < Number(from) && Number(from) < Number(approved.from);
        if (isBetween && (0,seal/* equal */.LC)(to, approved.to))
            return true;
    }
    return !!approved && (0,seal/* isSame */.Ft)(change, comparable(approved, change, cluster));
}
/** Whether the live count could change between approval and this step without anyone writing it. */
function sizeMayMove(pool) {
    const { action, changes, steps = [], rebuild } = pool;
    return (action === 'replace' ||
        // The pool grows for a while when a node is exchanged, or a replacement is given up.
        !!rebuild ||
        steps.some(({ kind }) => kind === 'delete') ||
        changes.some(({ property }) => ['enableAutoScaling', 'powerState.code'].includes(property)));
}

// EXTERNAL MODULE: ./build/js/shared/pools/diff.js
var diff = __webpack_require__(97367);
// EXTERNAL MODULE: ./build/js/shared/pools/override.js
var pools_override = __webpack_require__(77608);
// EXTERNAL MODULE: ./build/js/shared/pools/wanted.js
var pools_wanted = __webpack_require__(10083);
;// CONCATENATED MODULE: ./build/js/shared/plan/approval/approved-deletions.js







/** Changes that decide whether a pool can take another's pods. */
const MAKES_ROOM = /^(count|enableAutoScaling|m..Count|mode|nodeLabels|nodeTaints|powerState|virtualMachinesProfile)/;
/** Errors for each pool that was to make room for this run's deletions, and will not have. */
function checkRoomMade(fresh, decisions, approved, { rules, now: time }, file) {
    const deleted = fresh.pools.filter(({ action }) => action === 'delete').map(({ name }) => name);
    if (deleted.length === 0)
        return [];
    const scalings = deleted.flatMap((name) => (0,pools_override/* overrideOf */.Oe)((0,predicates/* findPool */.CA)(decisions, name)?.live?.properties ?? {}) ?? []);
    return approved.pools.flatMap((before) => {
        const { name, action } = before;
        const changes = before.changes.filter(({ property, from, to, impact }) => (impact === 'new-pool' || MAKES_ROOM.test(property)) &&
            !(typeof to === 'number' && Number(from) > to));
        if (!before.declared || (action !== 'create' && changes.length === 0))
            return [];
        const now = (0,predicates/* findPool */.CA)(fresh, name);
        const decision = (0,predicates/* findPool */.CA)(decisions, name);
        const end = decision?.action === 'none' ? decision.live?.properties : decision?.finalProperties;
        // A secure value is hidden in the plan, so it cannot be compared.
        const shown = changes.filter(({ to }) => ![plan/* HIDDEN */.RG, plan/* MASK */.v5].some((mask) => JSON.stringify(to).includes(mask)));
        const wanted = (0,diff/* withChanges */.AW)({}, shown);
        const [missing] = end
            ? (0,diff/* diffPool */.uM)(rules.properties, (0,pools_wanted/* wantedOf */.Lm)(wanted, rules.properties), end, false)
            : [];
        const until = action === 'create' && !(0,pools_override/* overrideOf */.Oe)(end ?? {}) && before.override?.until;
        const lacksScaling = scalings.some((it) => it.until === until && (0,pools_override/* isInForce */.fx)(it, time));
        const problem = !now?.declared
            ? 'is no longer declared'
            : (declaredDifference(now, before) ??
                (lacksScaling ? `does not take over the scaling that is set until ${until}` : undefined) ??
                (missing &&
                    `does not have its new ${missing.property} yet, which deploy-incremental gives it`));
        const difference = `it deletes ${(0,words/* listed */.KE)(deleted)} together with a change to pool ${name}, which ${problem}`;
        return problem ? [stalePlan(file, difference)] : [];
    });
}
/** The orphans that the approved plan deletes and this run leaves. */
function deletionsLeft(fresh, approved) {
    const pools = approved.pools.filter(({ action, blocked }) => action === 'delete' && !blocked);
    return fresh.pools
        .filter(({ name, orphan, action }) => orphan && action === 'keep' && (0,predicates/* findPool */.CA)({ pools }, name))
        .map(({ name }) => name);
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/js/shared/cloud/cloud-error.js
var cloud_error = __webpack_require__(89662);
// EXTERNAL MODULE: ./build/js/shared/model/timeline.js
var model_timeline = __webpack_require__(41601);
// EXTERNAL MODULE: ./build/js/shared/pools/lineage.js
var lineage = __webpack_require__(80615);
// EXTERNAL MODULE: ./build/js/shared/plan/effects.js
var effects = __webpack_require__(21082);
// EXTERNAL MODULE: ./build/js/shared/plan/steps.js
var steps = __webpack_require__(14223);
;// CONCATENATED MODULE: ./build/js/shared/plan/deferral.js
// Which steps wait for a window. The plan and the run use the same rule, so the plan marks what the run leaves.






/** When the next window opens, as an ISO time. Undefined while work that displaces pods may start. */
function closedUntil({ calendar }, now) {
    const opens = calendar?.opensAt(now) ?? now;
    return opens > now ? new Date(opens).toISOString().replace('.000', '') : undefined;
}
const deferredUntil = (opens) => new findings_finding/* Failure */.HR('work-deferred', `it waits for the window that opens at ${opens}.`);
/**
 * Whether the step begins to displace pods, or only serves one that will. Work that is in hand goes
 * on, since drained nodes and an unchecked roll cannot rest, and so does putting things back.
 */
function needsWindow(step, state, rules) {
    if (state.undoing || state.unverified || step.kind === 'uncordon' || step.kind === 'await-roll')
        return false;
    if (step.kind === 'note-workloads')
        return needsWindow(step.before, state, rules);
    if ((0,steps/* isTidying */.pJ)(step))
        return false;
    // Finishing this job's own failed write is part of that write.
    const retries = state.attempted.some(({ kind, pool }) => pool === step.pool && (kind === 'create' || kind === 'update'));
    if (retries && (0,steps/* isRepair */.c3)(step))
        return false;
    const disruptions = (0,effects/* disruptionsBy */.En)(step, state, rules).filter((it) => !(retries && it.resumes));
    if (disruptions.length > 0)
        return disruptions.some(({ how, by }) => how === 'drain' || by === 'service');
    if (step.pool === undefined)
        return false;
    const pool = (0,predicates/* findPool */.CA)(state, step.pool);
    const { phase } = (0,lineage/* lineageOf */.bQ)(pool ? (0,lineage/* declaredNameOf */.bx)(pool) : step.pool, state.pools);
    // A new pool that is only held at its first size displaces nothing.
    const marks = 'properties' in step ? (0,pools_tags/* progressTagsOf */.Wj)((0,pools_tags/* withTag */.Rd)(step.properties, pools_tags/* UNVERIFIED */.Yg)) : [];
    return marks.some((tag) => tag !== pools_tags/* HELD */._r || step.kind !== 'create') || phase !== 'settled';
}

// EXTERNAL MODULE: ./build/js/shared/plan/job.js
var plan_job = __webpack_require__(91959);
;// CONCATENATED MODULE: ./build/js/shared/plan/approval/gate.js
// The one gate. A run chooses each step afresh from what it reads, and the step is taken only if the
// plan that was shown covers it and the policy allows it.












/** Throws unless the job may take this step from this state. */
function admit(step, state, job, { rules, policy, settings }, 
/** When the next window opens, if none is open for this job. */
opens) {
    if (opens && needsWindow(step, state, rules))
        throw deferredUntil(opens);
    // Waiting harms nothing.
    if (!(0,effects/* effectOf */.$x)(step).listedAs || (0,steps/* isTidying */.pJ)(step))
        return;
    const decision = (0,plan_job/* poolOf */.e9)(job);
    const disruptions = (0,effects/* disruptionsBy */.En)(step, state, rules);
    const news = (decision
        ? beyondDecision(step, state, decision, !!settings.planFile)
        : beyondTimeline(step, job)) ??
        disruptions.map((one) => unplanned(one, job, state)).find(Boolean);
    const subject = step.pool ? `Pool ${step.pool}` : 'The cluster';
    if (news) {
        const message = `${subject} is left alone: ${news} since the plan was made. Plan again.`;
        throw new findings_finding/* Failure */.HR('plan-stale', message);
    }
    const displaces = disruptions.some(({ nodes, resumes }) => nodes > 0 && !resumes);
    const mustCheck = policy.connects && policy.severity.unchecked === 'error';
    if (displaces && mustCheck && rules.drains && !state.cordons) {
        const message = `${subject} is left alone: the step "${step.description}" displaces pods, and the run has no connection to Kubernetes. Run again.`;
        throw new findings_finding/* Failure */.HR('kubernetes-unavailable', message);
    }
}
/** The job has tried a step that changes something, and not only waited. */
const hasBegun = ({ attempted }) => attempted.some((one) => (0,effects/* effectOf */.$x)(one).listedAs);
function beyondDecision(step, state, decision, approved) {
    // A count of 0 skips the drain, and Azure can report one while nodes run.
    const emptied = (0,predicates/* findPool */.CA)(state, decision.name)?.nodes === 0 && !!decision.live?.nodes;
    const drains = decision.steps.some(({ kind }) => kind === 'drain');
    if (emptied && drains && !hasBegun(state))
        return 'its count has fallen to 0';
    // The steps of a replacement or a deletion follow from the sizes and tags that the pools have by then.
    if (decision.temporary || (decision.action !== 'update' && decision.action !== 'none'))
        return undefined;
    if (step.kind === 'create')
        return 'it has been deleted';
    if (step.kind === 'delete')
        return 'a replacement of it has begun';
    if (step.kind !== 'update' || (drains && (0,steps/* addsMarks */.PR)(step)))
        return undefined;
    const planned = new Set(decision.changes.map(({ property }) => property));
    if (drains || sizeMayMove(decision))
        planned.add('count');
    // Even without an approval, a roll that was not planned could run beside another one.
    const extra = step.changes.find((change) => planned.has(change.property)
        ? approved && dropsUnseen(change, decision)
        : approved || change.impact !== 'in-place');
    return extra && `its ${extra.property} has changed`;
}
/** The write takes a tag or a label away, or overwrites it, that came after the plan was made. */
function dropsUnseen({ property, from, to }, { changes }) {
    const shown = changes.find((it) => it.property === property);
    const known = [to, shown?.from, shown?.to].map((it) => ((0,model_value/* isObject */.Gv)(it) ? it : {}));
    return Object.entries((0,model_value/* omit */.cJ)((0,model_value/* isObject */.Gv)(from) ? from : {}, pools_tags/* OVERRIDE */.X5, ...pools_tags/* PROGRESS_TAGS */.gE)).some(([key, value]) => !known.some((entries) => (0,seal/* equal */.LC)(entries[key] ?? null, value ?? null)));
}
function beyondTimeline(step, { timeline }) {
    const shown = timeline.some(({ step: one }) => one.kind === step.kind && one.pool === step.pool);
    return shown ? undefined : `the step "${step.description}" has become necessary`;
}
/** A disruption that the plan lacks was not rehearsed, and may overlap with the work on other pools. */
function unplanned({ pool, nodes, how, by, resumes }, job, state) {
    const decision = (0,plan_job/* poolOf */.e9)(job);
    // Trying this job's own failed write again does no more than that write would have done.
    // But somebody has stopped a cancelled operation on purpose.
    const isStopped = (0,predicates/* wasAborted */.l_)((0,predicates/* findPool */.CA)(state, pool));
    const retries = resumes && !isStopped && (hasBegun(state) || decision?.live?.state === 'busy');
    if (nodes === 0 || retries || decision?.temporary || decision?.action === 'delete')
        return undefined;
    const shown = (0,model_timeline/* disruptionsOf */.gl)(job.timeline).some((one) => (0,model_value/* sameText */.QV)(one.pool, pool) &&
        one.how === how &&
        // What we were to drain has not been judged safe to leave to the service.
        (by === 'us' || one.by === by) &&
        (how !== 'scale-in' || nodes <= one.nodes));
    if (shown)
        return undefined;
    return resumes
        ? 'its last operation has failed'
        : `a ${how} of ${(0,words/* counted */.hS)(nodes, 'node')} has become necessary`;
}
/** Errors for what a plan that is made again during a run disrupts beyond the plan that was shown. */
function unshownDisruptions(again, shown) {
    const known = (0,model_timeline/* disruptionsOf */.gl)(shown);
    // Who drains depends on the pods at the time, and a drain of ours only makes a shown loss of nodes safer.
    const covers = (one, { pool, how }) => one.pool === pool &&
        (one.how === how || (how === 'drain' && ['scale-in', 'stop', 'taint'].includes(one.how)));
    return (0,model_timeline/* disruptionsOf */.gl)(again)
        .filter((news) => news.nodes > 0 && !known.some((one) => covers(one, news)))
        .slice(0, 1)
        .map(({ pool, how }) => (0,findings_finding/* error */.z3)('plan-stale', `The rest of the template is deployed, and no pool was changed: a ${how} of ${pool} has become necessary, which the plan did not show. Plan again.`));
}

// EXTERNAL MODULE: ./build/js/shared/cloud/cluster-api.js
var cluster_api = __webpack_require__(63631);
// EXTERNAL MODULE: ./build/js/shared/cloud/retry.js
var retry = __webpack_require__(67002);
// EXTERNAL MODULE: ./build/js/shared/pools/ignore.js
var ignore = __webpack_require__(92226);
// EXTERNAL MODULE: ./build/js/shared/pools/patterns.js
var pools_patterns = __webpack_require__(11271);
;// CONCATENATED MODULE: ./build/js/shared/plan/pool/override.js
// Scaling that set-autoscaler has set with `until`. While it lasts, the template's scaling is set aside.






/** @param carrier The pool or, between its deletion and its rebuilding, its temporary pool. */
function withOverride(asked, carrier, { now, rules, scaling, settings: { restore } }, findings) {
    if (!carrier)
        return asked;
    const { name, wanted, ignores } = asked;
    const resting = (0,pools_tags/* unmarked */.u7)(carrier.properties);
    const found = (0,pools_override/* overrideOf */.Oe)(resting);
    const [text, until] = [found?.text, scaling?.until];
    if (found && !found.before && !(restore && scaling?.explicit)) {
        const finding = until || restore ? findings_finding/* error */.z3 : findings_finding/* warning */.$e;
        findings.push(finding('override-unreadable', `Pool ${name}: ${(0,pools_override/* unreadableOverride */.Sj)(found)}`));
    }
    else if (until && !carrier.stopped) {
        const before = found?.before ?? (0,pools_override/* scalingOf */.Bv)(resting);
        const plan = { until, before: (0,pools_override/* describeScaling */.Rk)(before), withheld: [] };
        return { ...asked, override: { found: text, tag: (0,pools_override/* overrideTag */.Do)(until, before), plan } };
    }
    if (!found)
        return asked;
    const relevant = (0,ignore/* withIgnores */.EP)(wanted, name, ignores, resting);
    const plan = { until: found.until, before: found.before && (0,pools_override/* describeScaling */.Rk)(found.before) };
    const hasRunOut = !(0,pools_override/* isInForce */.fx)(found, now) && !scaling?.explicit;
    if ((restore || hasRunOut) && !carrier.stopped) {
        // What the template leaves out or ignores goes back too, or it would stay as set for ever.
        const stated = Object.entries(relevant).filter(([key, it]) => (0,pools_override/* isScaling */.C$)(key) && (0,model_value/* isKnown */.qE)(it));
        return {
            ...asked,
            wanted: { ...wanted, ...found.before, ...Object.fromEntries(stated) },
            ignores: ignores.filter(({ keys }) => !(0,pools_override/* isScaling */.C$)(keys[0])),
            override: { found: text, plan: { ...plan, ends: true, withheld: [] } },
        };
    }
    const withheld = scaling?.explicit
        ? []
        : (0,diff/* diffPool */.uM)(rules.properties, relevant, resting, carrier.stopped).filter(changesScaling);
    return {
        ...asked,
        wanted: scaling?.explicit ? wanted : (0,model_value/* omit */.cJ)(wanted, ...pools_override/* SCALING */.Y2),
        override: { found: text, tag: text, plan: { ...plan, withheld } },
    };
}
const changesScaling = ({ property }) => (0,pools_override/* isScaling */.C$)(property);
/**
 * Adds the change to the tag. The tag is written before the scaling and removed after it, so a run
 * that is cut off never loses the scaling to go back to.
 */
function withOverrideTag(changes, override, properties) {
    const text = (0,pools_override/* overrideOf */.Oe)(properties)?.text;
    // A tag that is newer than the plan is another run's, and so is the scaling.
    if (text !== undefined && text !== override?.found && text !== override?.tag)
        return changes.filter((change) => !changesScaling(change));
    if (!override || text === override.tag || override.tag === override.found)
        return changes;
    if (override.tag === undefined && changes.some(changesScaling))
        return changes;
    const { tags: to = null } = (0,pools_tags/* withTag */.Rd)((0,diff/* withChanges */.AW)(properties, changes), pools_tags/* OVERRIDE */.X5, override.tag);
    return [
        ...changes.filter(({ property }) => property !== 'tags'),
        { property: 'tags', from: properties.tags ?? null, to, impact: 'in-place' },
    ];
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/desired-pool.js








/** How a live pool differs from the declaration, setting aside any work of ours in progress. */
function compareWith({ name, wanted, ignores, rules, resizes, override, }, { properties, stopped }) {
    const relevant = (0,ignore/* withIgnores */.EP)(wanted, name, ignores, properties);
    const resting = (0,pools_tags/* unmarked */.u7)(properties);
    const changes = (0,diff/* diffPool */.uM)(rules.properties, relevant, resting, stopped);
    return withOverrideTag(changes, override, resting).map((change) => resizes && change.property === 'vmSize' ? { ...change, impact: 'rolls-nodes' } : change);
}
/** As `compareWith`. The pool that was read for the plan has been compared already. */
function changesFor(desired, pool) {
    return pool === desired.live ? desired.changes : compareWith(desired, pool);
}
/** What every run gives the pool from the template. */
const statedBy = ({ name, wanted, ignores }) => (0,pools_wanted/* knownParts */.s8)((0,ignore/* withIgnores */.EP)(wanted, name, ignores));
function states(desired, properties) {
    const stated = statedBy(desired);
    return properties.every((property) => property in stated);
}
/** The declared values that the pool will still lack after its changes, because they are ignored. */
function ignoredChanges({ name, wanted, ignores, rules, live, changes, }) {
    if (!live || !ignores.some(({ pool }) => (0,pools_patterns/* fits */.l)(name, pool)))
        return [];
    const after = (0,diff/* withChanges */.AW)((0,pools_tags/* unmarked */.u7)(live.properties), changes);
    // A live key that the template does not have is no edit of the template's.
    return (0,diff/* diffPool */.uM)(rules.properties, wanted, after, live.stopped).filter(({ from, to }) => (0,model_value/* isObject */.Gv)(to)
        ? Object.entries(to).some(([key, value]) => !(0,model_value/* isObject */.Gv)(from) || JSON.stringify(from[key]) !== JSON.stringify(value))
        : to !== null);
}
/** What creating the pool from its declaration sends. */
function initialProperties({ wanted, rules, predecessorNodes = 0, override, }) {
    const known = (0,pools_tags/* withTag */.Rd)((0,pools_wanted/* knownParts */.s8)(wanted), pools_tags/* OVERRIDE */.X5, override?.tag);
    const properties = rules.properties
        .filter((rule) => !(0,diff/* applies */.Br)(rule, (path) => (0,model_value/* valueAt */.fK)(known, path)))
        .reduce((result, { path }) => (0,model_value/* withValue */.cO)(result, path, undefined), known);
    if (!(0,pools_tags/* isAutoscaled */.Q5)(properties))
        return rules.forCreate({
            ...(predecessorNodes > 0 && { count: predecessorNodes }),
            ...(0,model_value/* omit */.cJ)(properties, 'minCount', 'maxCount'),
        });
    const [count, min, max] = ['count', 'minCount', 'maxCount'].map((name) => (0,model_value/* numberAt */.tk)(properties, name));
    const size = Math.min(max ?? Infinity, Math.max(count ?? 0, min ?? 0, predecessorNodes));
    const created = rules.forCreate({ ...properties, count: size });
    // Where an autoscaled pool starts at its minimum whatever is sent, that minimum is raised at first.
    const needed = Math.min(size, predecessorNodes);
    return (0,predicates/* nodesOf */.Nh)(rules, created) < needed ? rules.forCreate((0,pools_tags/* heldAt */.Jf)(properties, needed)) : created;
}
/** Why the pool's changes cannot be made by a resize in place, as a clause. Undefined when they can. */
function resizeObstacle({ rules, sizes }, live, changes) {
    const other = changes.find((change) => (0,diff/* needsNewPool */.y5)(change) && change.property !== 'vmSize');
    if (other)
        return `${other.property} changes too`;
    if (!rules.resizeObstacle)
        return `${rules.service} does not resize pools`;
    return rules.resizeObstacle(live, (0,diff/* withChanges */.AW)((0,pools_tags/* unmarked */.u7)(live.properties), changes), sizes);
}
/** Whether the pool that `rebuild` names is still the old one. */
const isToRebuild = ({ rebuild, name }, { attempted }) => !!rebuild && !attempted.some(({ kind, pool }) => kind === 'create' && pool === name);

// EXTERNAL MODULE: ./build/js/shared/pools/versions.js
var pools_versions = __webpack_require__(85853);
// EXTERNAL MODULE: ./build/js/shared/pools/table.js
var pools_table = __webpack_require__(85670);
;// CONCATENATED MODULE: ./build/js/shared/pools/normalize.js





const TYPE_NAMES = {
    integer: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
    string: 'text',
    list: 'an array',
    map: 'an object of text values',
    object: 'an object',
};
function normalizePool(pool, table, findings) {
    const wireName = (key) => (0,pools_table/* treeOf */.g7)(table).get((0,pools_table/* keyOf */.TN)(key))?.name ?? key;
    const places = Object.fromEntries(Object.entries(pool.places ?? {}).map(([key, place]) => [wireName(key), place]));
    const writeOnly = table.filter(({ compare }) => compare === 'never').map(({ path }) => path);
    const sensitive = [...(pool.sensitive?.map(wireName) ?? []), ...writeOnly];
    const subject = {
        label: `Pool ${pool.name}`,
        place: (key) => (0,model_declared/* propertyPlace */.R5)({ ...pool, places }, key),
        sensitive: (key) => sensitive.includes(key),
    };
    return {
        ...pool,
        places,
        sensitive,
        properties: normalize(pool.properties, table, subject, findings),
    };
}
/**
 * Values as the service would read them: wire names, proper types, no nulls. A value that cannot
 * be read is reported and left out.
 */
function normalize(values, table, subject, findings) {
    function readGroup(object, group, parents) {
        const entries = Object.entries(object).flatMap(([key, value]) => {
            if (value === null)
                return [];
            const entry = group.get((0,pools_table/* keyOf */.TN)(key));
            const name = entry?.name ?? key;
            const path = [...parents, name].join('.');
            const root = parents[0] ?? name;
            const shown = (part) => subject.sensitive(root) ? 'a secure value' : JSON.stringify(part).slice(0, 200);
            const report = (code, text, make = findings_finding/* error */.z3) => void findings.push(make(code, `${subject.label}: ${path} ${text}`, subject.place(root)));
            let read;
            if (!entry)
                read = readUnlisted(key, value, group, report);
            else if (value instanceof model_value/* Unknown */.$r)
                read = value;
            else if (entry.rule)
                read = readValue(value, entry.rule, report, shown);
            else if (entry.group && (0,model_value/* isObject */.Gv)(value))
                read = readGroup(value, entry.group, [...parents, name]);
            else if (value !== '')
                report('property-type', `must be an object, not ${shown(value)}. Correct it.`);
            return read === undefined ? [] : [[name, read]];
        });
        return Object.fromEntries(entries);
    }
    return readGroup(values, (0,pools_table/* treeOf */.g7)(table), []);
}
function readUnlisted(key, value, group, report) {
    const meant = (0,words/* nearMiss */.bi)(key, (0,pools_table/* namesIn */.wX)(group));
    if (meant)
        return report('property-misspelt', `is not a property, and is ignored. Did you mean ${meant}?`, findings_finding/* warning */.$e);
    const text = 'is not a known property. A new pool gets it, but it is never compared or updated. Remove it unless it is in preview, or newer than aks-pools.';
    report('property-unknown', text, findings_finding/* warning */.$e);
    return value;
}
function readValue(value, rule, report, shown) {
    if (rule.impact === 'read-only')
        return value;
    if (value === '')
        return rule.type === 'string' ? value : undefined;
    const typed = coerce(value, rule.type);
    if (typed === undefined)
        return report('property-type', `must be ${TYPE_NAMES[rule.type]}, not ${shown(value)}. Correct it.`);
    if (rule.unset?.some((sentinel) => sentinel === typed))
        return typed;
    const { range, format, choices } = rule;
    if (range && typeof typed === 'number' && (typed < range[0] || typed > range[1])) {
        report('property-range', `is ${shown(typed)}. Use a value from ${range[0]} to ${range[1]}.`);
    }
    for (const item of Array.isArray(typed) ? typed : [typed]) {
        if (format && typeof item === 'string' && item !== '' && !format.pattern.test(item)) {
            report('property-format', `has ${shown(item)}. Write ${format.expected}.`);
        }
    }
    if (!choices || typeof typed !== 'string')
        return typed;
    const known = [...choices, ...Object.keys(rule.aliases ?? {})];
    const choice = known.find((name) => (0,model_value/* sameText */.QV)(name, typed));
    if (choice)
        return choice;
    // Digits suggest a release that is newer than the table, such as the next Ubuntu.
    const meant = /\d/.test(typed) ? undefined : (0,words/* nearMiss */.bi)(typed, known);
    if (meant)
        report('choice-misspelt', `is ${shown(typed)}. Did you mean ${meant}?`);
    else
        report('choice-unknown', `is ${shown(typed)}, which may be refused. Known values: ${choices.join(', ')}.`, findings_finding/* warning */.$e);
    return typed;
}
/** Undefined when the value is not of the type, however generously it is read. */
function coerce(value, type) {
    switch (type) {
        case 'integer':
        case 'number': {
            const quoted = typeof value === 'string' && /^\s*[-+]?\d+(\.\d+)?\s*$/.test(value);
            const number = quoted ? Number(value) : value;
            const fits = type === 'integer' ? Number.isSafeInteger(number) : Number.isFinite(number);
            return fits ? number : undefined;
        }
        case 'boolean':
            if (typeof value === 'string' && /^(true|false)$/i.test(value.trim()))
                return /true/i.test(value);
            return typeof value === 'boolean' ? value : undefined;
        case 'string':
            return typeof value === 'object' ? undefined : String(value);
        case 'list':
            if (!Array.isArray(value))
                return undefined;
            return value.filter((item) => item !== null).map((item) => coerce(item, 'string') ?? item);
        case 'map': {
            if (!(0,model_value/* isObject */.Gv)(value))
                return Array.isArray(value) && value.length === 0 ? {} : undefined;
            const entries = Object.entries(value)
                .filter(([, item]) => item !== null)
                .map(([key, item]) => [key, item instanceof model_value/* Unknown */.$r ? item : coerce(item, 'string')]);
            return entries.some(([, item]) => item === undefined)
                ? undefined
                : Object.fromEntries(entries);
        }
        case 'object':
            return (0,model_value/* isObject */.Gv)(value) ? value : undefined;
    }
}

;// CONCATENATED MODULE: ./build/js/shared/plan/upgrade/way-back.js

const versionChange = (step) => step.kind === 'update'
    ? step.changes.find(({ property }) => /Version$/.test(property))
    : undefined;
/** The step gives a pool's nodes another Kubernetes version or node image. */
const changesVersion = (step) => step.kind === 'upgrade-image' || !!versionChange(step);
const WAY_BACK_FROM_EARLIER = 'An earlier run began this change. To go back, declare the size that its plan shows, or the version or image with allow: rollback.';
/** A sentence that tells the user how to undo a step after which workloads are down. */
function wayBack(step) {
    if (step.kind === 'await-roll' || (0,steps/* isRepair */.c3)(step) || (0,steps/* isTidying */.pJ)(step))
        return WAY_BACK_FROM_EARLIER;
    if (step.kind === 'upgrade-cluster') {
        const pools = ' To take a pool back, declare its earlier orchestratorVersion, and deploy with allow: rollback within seven days.';
        return `A control plane cannot be rolled back.${step.withPools ? pools : ''}`;
    }
    if (step.kind === 'upgrade-image')
        return `To go back, declare the earlier nodeImageVersion that the plan shows for ${step.pool}, and deploy with allow: rollback within seven days.`;
    const size = step.kind === 'update' && step.changes.find(({ property }) => property === 'vmSize');
    if (size)
        return `To go back, declare the earlier vmSize of ${step.pool} again, and deploy.`;
    const version = versionChange(step);
    if (version && version.from === version.to)
        return 'Run again to finish the rollback.';
    return version
        ? `To go back, declare ${version.property} ${JSON.stringify(version.from)} for ${step.pool}, and deploy with allow: rollback within seven days.`
        : 'To go back, revert the template and deploy again.';
}

;// CONCATENATED MODULE: ./build/js/shared/plan/health-gates.js







/**
 * The service is replacing the pool's nodes, for an earlier run or for somebody else. No source says
 * which status a resize shows, so a run that resizes takes any update for one.
 */
const isRolling = ({ state, status }, { onImmutableChange }) => state === 'busy' &&
    (onImmutableChange === 'resize' ? /^(upgrading|updating|resizing)/i : /^upgrading/i).test(status);
/** @param own The job's pool. A job on the cluster itself answers for the roll of every pool. */
function withHealthGates(next, own, { policy, rules, settings, live }) {
    const { current, successor } = (0,lineage/* lineageOf */.bQ)(own ?? '', live?.pools ?? []);
    // A failed pool is drained without a tag, so it may have the cordons of a run that was killed.
    const wasFailed = current?.state === 'failed';
    const wasLeaving = current && ((0,pools_tags/* leavingOf */.RJ)(current) || (0,pools_tags/* isHeld */.i7)(current) || (successor && wasFailed));
    /** A run that was draining the pool may even have a cordon on its way, and no tag is left to tell of it. */
    function lateCordons(pool, state) {
        if (state.created.has(pool) || state.undoing || !(0,predicates/* findPool */.CA)(state, pool))
            return undefined;
        if (wasLeaving && !state.waitedOut)
            return (0,steps/* waitOut */.ak)(pool);
        return state.uncordoned.has(pool) ? undefined : uncordon(pool);
    }
    /** Taking that tag off is followed by a wait for the workloads, which puts it back if they are still short. */
    function verified(state) {
        const pool = (0,predicates/* findPool */.CA)(state, own ?? '');
        if (!pool || !(0,pools_tags/* isUnverified */.sU)(pool) || pool.stopped || state.undoing)
            return undefined;
        return state.cordons || !policy.connects ? (0,steps/* unmarkStep */.$T)(pool) : undefined;
    }
    function chosen(state) {
        const step = next(state) ?? verified(state);
        const pool = step?.kind === 'wait' ? step.pool : undefined;
        if (!pool || !isRolling(pool, settings) || pool.name !== (own ?? pool.name))
            return step;
        const description = `wait for the roll of ${pool.name} that is under way`;
        return { kind: 'await-roll', pool: pool.name, description };
    }
    /** The window closed while the job waited for another's operation, so the noted write was never begun. */
    const missedWindow = (step, state) => state.windowClosed &&
        !state.attempted.some((it) => (0,effects/* progressKey */.Bk)(it) === (0,effects/* progressKey */.Bk)(step)) &&
        needsWindow(step, { ...state, unverified: undefined }, rules);
    return (state) => {
        const step = chosen(state);
        if (!state.cordons || step?.kind === 'wait' || step?.kind === 'stop')
            return step;
        const { unverified } = state;
        if (unverified) {
            // A write whose answer was lost is sent again, or is found to be rolling already.
            const goesOn = step?.kind === 'await-roll'
                ? step.pool === (unverified.pool ?? step.pool)
                : step && (0,effects/* progressKey */.Bk)(step) === (0,effects/* progressKey */.Bk)(unverified) && !missedWindow(step, state);
            return goesOn ? step : awaitWorkloads(unverified);
        }
        if (!step) {
            // Another run may have finished the work, and taken the marks off a pool that we have cordoned.
            const closed = [...state.drained.keys()].find((it) => (0,predicates/* findPool */.CA)(state, it) && !state.uncordoned.has(it));
            if (closed)
                return uncordon(closed);
            return current && (wasLeaving || wasFailed) ? lateCordons(current.name, state) : undefined;
        }
        if (step.kind === 'update' && (0,steps/* clearsMarks */.bk)(step) && !state.uncordoned.has(step.pool))
            return uncordon(step.pool);
        // The run that was draining the pool may have an eviction on its way, which ours would add to.
        const takesBack = step.kind === 'drain' &&
            step.pool !== own &&
            current &&
            (0,pools_tags/* leavingOf */.RJ)(current) &&
            !state.undoing &&
            !state.created.has(current.name);
        if (takesBack && !state.attempted.some(({ kind }) => kind === 'wait-out'))
            return (0,steps/* waitOut */.ak)(step.pool);
        const displaces = (0,effects/* disruptionsBy */.En)(step, state, rules).some(({ by, nodes }) => by === 'service' && nodes > 0);
        const vouches = step.kind === 'update' &&
            !state.undoing &&
            !(0,pools_tags/* isUnverified */.sU)(step) &&
            (0,pools_tags/* isUnverified */.sU)((0,predicates/* findPool */.CA)(state, step.pool) ?? step);
        return policy.watches && (displaces || (0,steps/* isUpgrade */.JR)(step) || vouches) ? noteWorkloads(step) : step;
    };
}
const scopeOf = ({ pool }) => pool ?? 'the cluster';
const noteWorkloads = (before) => ({
    kind: 'note-workloads',
    pool: before.pool,
    before,
    description: `note the Ready workloads of ${scopeOf(before)}`,
});
const awaitWorkloads = (after) => ({
    kind: 'await-workloads',
    pool: after.pool,
    wayBack: wayBack(after),
    description: `wait until the workloads of ${scopeOf(after)} are Ready again`,
});
/** Our marks are how a later run knows of cordons, so the cordons go before the marks do. */
const uncordon = (pool) => ({
    kind: 'uncordon',
    pool,
    description: `lift any cordon of ours from ${pool}`,
});

;// CONCATENATED MODULE: ./build/js/shared/plan/state.js
const newRecord = (cordons) => ({
    cordons,
    drained: new Map(),
    created: new Set(),
    claimed: new Set(),
    deleteOnly: new Set(),
    refusedMarks: new Map(),
    droppedMarks: new Set(),
    tookOver: false,
    waitedOut: false,
    uncordoned: new Set(),
    attempted: [],
});
/** Only the last step of each kind and pool is kept, as a replacement in batches has thousands. */
function attempting(step, state) {
    const others = state.attempted.filter(({ kind, pool }) => kind !== step.kind || pool !== step.pool);
    return { ...state, attempted: [...others, step] };
}

;// CONCATENATED MODULE: ./build/js/shared/plan/forecast.js





/** The pools as they will be once the running operations have succeeded. */
function settled(pools) {
    return pools
        .filter(({ state }) => state !== 'deleting')
        .map((pool) => (pool.state === 'busy' ? { ...pool, state: 'ready' } : pool));
}
/** Far more than any job needs, even one that moves a node at a time. It only ends a loop of ours. */
const stepLimit = (state) => 80 + 20 * (0,predicates/* totalNodes */.K7)(state);
/**
 * Plays the steps that a writer would take from these pools, so that the plan shows exactly those.
 * @param job The job's pool. Undefined for work on the cluster itself.
 * @param pools Settled. The job meets the roll of its own pool all the same, as it must watch that roll.
 */
function forecast(next, job, pools, input) {
    const { live, rules, cordons } = input;
    const asMet = (pool) => {
        if (pool.state !== 'ready' || pool.name !== (job ?? pool.name))
            return pool;
        const busy = { ...pool, state: 'busy' };
        return isRolling(busy, input.settings) ? busy : pool;
    };
    const cluster = live?.state === 'busy' ? { ...live, state: 'ready' } : live;
    const start = { cluster, pools: pools.map(asMet), ...newRecord(cordons) };
    const timeline = [];
    let state = start;
    let surplus = 0;
    const opens = closedUntil(input, input.now);
    let deferred = input.defersAll;
    for (let step = next(state); step && step.kind !== 'wait'; step = next(state)) {
        if (step.kind === 'stop')
            return { timeline: [], steps: [], pools, surplus: 0, finding: step.finding };
        if (timeline.length > stepLimit(start))
            throw new Error(`Planning does not end: ${step.description}`);
        const [poolsBefore, disruptions] = [state.pools, (0,effects/* disruptionsBy */.En)(step, state, rules)];
        if (opens && needsWindow(step, state, rules))
            deferred = true;
        state = (0,effects/* effectOf */.$x)(step).after(step, attempting(step, state), rules);
        timeline.push({ job, step, poolsBefore, poolsAfter: state.pools, disruptions, deferred });
        surplus = Math.max(surplus, (0,predicates/* totalNodes */.K7)(state) - (0,predicates/* totalNodes */.K7)(start));
    }
    const steps = timeline.map(({ step }) => step).filter((step) => (0,effects/* effectOf */.$x)(step).listedAs);
    return {
        timeline,
        steps,
        pools: settled(state.pools),
        surplus,
        deferred: deferred && steps.length > 0 ? opens : undefined,
    };
}

// EXTERNAL MODULE: ./build/js/shared/plan/listing.js
var listing = __webpack_require__(73232);
;// CONCATENATED MODULE: ./build/js/shared/plan/upgrade/upgrade.js











/** The template's version, when it is above the control plane's and `upgrade` does not raise that. */
function versionAhead({ declared, live, rules, settings }) {
    if (!live || settings.upgrade.includes('control-plane'))
        return undefined;
    const stated = (0,model_value/* textAt */.$6)(declared.properties, 'kubernetesVersion');
    const running = rules.controlPlaneVersion?.(live);
    return running && (0,compare/* compareVersions */.Zy)(stated, running) > 0 ? stated : undefined;
}
/** The version to which the template's deployment raises the control plane, before any pool is written. */
const deployedVersion = (input) => input.deploysFirst ? versionAhead(input) : undefined;
/** The template's version, when nothing in this run raises the control plane to it. */
const unappliedVersion = (input) => input.settings.deployTemplate ? undefined : versionAhead(input);
/** Under `upgrade: pools`, the version that a live pool gets when it states none. */
function followedVersion(live, input) {
    const { upgrades, settings, rules } = input;
    const rule = (0,pools_versions/* versionRule */.Ju)(rules);
    if (!rule || !upgrades || !live || live.stopped || !settings.upgrade.includes('pools'))
        return {};
    return { [rule.path]: upgrades.path.at(-1) ?? deployedVersion(input) ?? upgrades.version };
}
/** What still differs from the version and image that the pool is to go back to. */
function rollbackChanges({ rollback = {}, rules }, live) {
    return Object.entries(rollback).flatMap(([property, to]) => {
        const isVersion = property === (0,pools_versions/* versionRule */.Ju)(rules)?.path;
        const from = isVersion ? (0,pools_versions/* versionOf */.E4)(live, rules) : (live.properties[property] ?? null);
        // A pool whose image roll was stopped still shows the earlier image, which some nodes have left.
        const differs = isVersion
            ? (0,compare/* compareVersions */.Zy)(from, to) > 0
            : from !== to || live.state === 'failed';
        return differs ? [{ property, from, to, impact: 'rolls-nodes' }] : [];
    });
}
/** The service installs whichever image is newest by then, so the step is done once the image is another. */
function imageStep({ image, live: planned }, live) {
    if (!image ||
        live.stopped ||
        live.properties.nodeImageVersion !== planned?.properties.nodeImageVersion)
        return undefined;
    const description = `install the newest node image on ${live.name}, rolling its nodes`;
    return { kind: 'upgrade-image', pool: live.name, image, description };
}
function statedVersion({ name }, { pools }, rules) {
    const [pool, rule] = [pools.find((one) => (0,model_value/* sameText */.QV)(one.name, name)), (0,pools_versions/* versionRule */.Ju)(rules)];
    return pool && rule && (0,model_value/* textAt */.$6)(normalizePool(pool, rules.properties, []).properties, rule.path);
}
/** The change is to a setting by which the service rolls the pool. */
const setsPace = ({ property }) => property.startsWith('upgrade');
function nextForControlPlane({ path, wholeCluster, maxSkew }, { rules, declared }, desiredPools, { cluster, pools }) {
    if (!cluster)
        return undefined;
    if (cluster.state === 'busy')
        return { kind: 'wait' };
    const current = cluster.version ?? rules.controlPlaneVersion?.(cluster) ?? '';
    // The cluster shows a version as soon as it is asked for, so a failed one may not have it.
    const unfinished = cluster.state === 'failed' && path.find((one) => (0,compare/* compareVersions */.Zy)(one, current) === 0);
    const version = unfinished || path.find((one) => (0,compare/* compareVersions */.Zy)(one, current) > 0);
    if (!version)
        return undefined;
    const wait = (0,steps/* waitForAny */.Hc)(...pools);
    if (wait)
        return wait;
    const trailing = pools.filter((pool) => !wholeCluster && (0,pools_versions/* minorOf */.Hs)(version) - (0,pools_versions/* minorOf */.Hs)((0,pools_versions/* versionOf */.E4)(pool, rules)) > maxSkew);
    const pool = trailing.find(({ properties }) => rules.essential.test(properties)) ?? trailing[0];
    // This job comes before the pools' own, so it applies the settings by which it will roll them.
    for (const rolled of wholeCluster ? pools : pool && !unfinished ? [pool] : []) {
        const desired = desiredPools.find(({ name }) => name === rolled.name);
        const changes = desired ? changesFor(desired, rolled) : [];
        const pace = changes.filter(setsPace);
        if (pace.length > 0)
            return (0,steps/* updateStep */.yV)(rolled, pace);
    }
    if (pool && !unfinished) {
        // A pool goes no further than its declared version, where that is far enough.
        const stated = statedVersion(pool, declared, rules);
        const suffices = stated && (0,pools_versions/* minorOf */.Hs)(version) - (0,pools_versions/* minorOf */.Hs)(stated) <= maxSkew;
        const to = suffices && (0,compare/* compareVersions */.Zy)(stated, current) < 0 ? stated : current;
        const description = `upgrade ${pool.name} to ${to}, as it may not trail ${version} by more than ${maxSkew} minor versions`;
        return (0,steps/* updateStep */.yV)(pool, (0,pools_versions/* versionChanges */.cv)(pool, to, rules), description);
    }
    const description = `upgrade the control plane ${wholeCluster ? 'and every pool ' : ''}to ${version}`;
    return { kind: 'upgrade-cluster', version, withPools: wholeCluster, description };
}
/** Undefined when the control plane stays. */
function planUpgrade(input, desiredPools) {
    const { upgrades, rules, live } = input;
    const to = upgrades?.path.at(-1);
    if (!upgrades || !live || !to)
        return undefined;
    const own = (state) => nextForControlPlane(upgrades, input, desiredPools, state);
    const next = withHealthGates(own, undefined, input);
    const { timeline, pools, deferred } = forecast(next, undefined, settled(live.pools), input);
    const steps = timeline.flatMap((entry) => {
        const { step } = entry;
        if (!(0,effects/* effectOf */.$x)(step).listedAs)
            return [];
        const result = (0,predicates/* findPool */.CA)({ pools: entry.poolsAfter }, step.pool ?? '');
        const reached = result ? (0,pools_versions/* versionOf */.E4)(result, rules) : 'version' in step && step.version;
        const version = typeof reached === 'string' ? reached : '';
        const { pool, description } = step;
        return [{ version, pool, description, restarts: (0,listing/* restartsOf */.wN)(entry) ?? 0 }];
    });
    const job = { target: 'cluster', timeline, after: [], watchesCluster: true, next };
    return { plan: { from: upgrades.version, to, steps, deferred }, job, pools };
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/failed-pool.js
// The ways out for a declared pool whose last operation failed or was cancelled.











/** What failed was a create or a scale-out. A pool that lacks machines can have a roll aborted or stuck too. */
const failedToGrow = (pool) => (0,predicates/* lacksMachines */.pH)(pool) && !(0,predicates/* wasAborted */.l_)(pool) && !/drain|upgrad/i.test(pool.problem ?? '');
/** No machine of it came up, so it runs no pod. */
const neverBuilt = ({ state, machines }) => state === 'failed' && machines === 0;
/** It failed after a run had tagged it for deletion. The service may then accept only another delete. */
const seemsHalfDeleted = (pool) => pool.state === 'failed' && (0,pools_tags/* leavingOf */.RJ)(pool) === 'whole';
function onlyDeletable({ name, declared }) {
    const message = `A delete of pool ${name} has begun, so it accepts no other change and can only be rebuilt. Run with on-immutable-change: replace and rebuild: ${name}, or rename it in the template and prune.`;
    return (0,steps/* stop */.ds)('delete-begun', message, declared.place);
}
/** Any write resumes a roll that failed, and a successor would inherit its version. Neither may undo a revert. */
function refuseResumedRoll(desired, live) {
    const { name, rules, wanted, ignores, clusterVersion, rollback, declared } = desired;
    const rule = (0,pools_versions/* versionRule */.Ju)(rules);
    if (!rule || live.state !== 'failed' || rollback || failedToGrow(live))
        return undefined;
    const stated = wanted[rule.path] ? (0,ignore/* withIgnores */.EP)(wanted, name, ignores)[rule.path] : clusterVersion;
    const reached = (0,pools_versions/* versionOf */.E4)(live, rules);
    if (typeof stated !== 'string' || (0,compare/* compareVersions */.Zy)(stated, reached) >= 0)
        return undefined;
    // A pool may have been above its template for long, as under an auto-upgrade channel.
    if (desired.upgraded && (0,pools_versions/* versionOf */.E4)(desired.live ?? live, rules) === reached)
        return undefined;
    const message = `Pool ${name} is ${live.status} at ${JSON.stringify(reached)}, and the template has ${stated}. Any write would go on rolling the newer version out. To go back, declare ${rule.path} "${stated}" and run with allow: rollback. To finish the roll, declare ${JSON.stringify(reached)}.`;
    return (0,steps/* stop */.ds)('roll-unfinished', message, (0,model_declared/* propertyPlace */.R5)(declared, rule.path));
}
/**
 * The properties by which the step gives a failed pool's roll another goal. Such a pool shows the version
 * or size that it was heading for, and only a rollback names an image. Undefined unless it has failed.
 */
function turnsOf(step, pool) {
    if (pool.state !== 'failed')
        return undefined;
    const turns = ({ property, impact, to }) => property === 'nodeImageVersion' ||
        (impact === 'rolls-nodes' && (0,model_value/* valueAt */.fK)(pool.properties, property) !== to);
    return (step.kind === 'update' ? step.changes.filter(turns) : []).map(({ property }) => property);
}
const notResumed = (pool, harm) => (0,findings_finding/* error */.z3)('roll-harmful', `Pool ${pool} has an unfinished roll, which is not resumed while pods fail on its new nodes. ${harm} Repair the workload, or go back: declare the earlier size, or the earlier version or image with allow: rollback.`);
function rollbackStep(desired, live) {
    const changes = rollbackChanges(desired, live);
    const to = JSON.stringify(changes[0]?.to ?? '').replaceAll('"', '');
    return changes[0] && (0,steps/* updateStep */.yV)(live, changes, `roll ${live.name} back to ${to}`);
}
/** A pool that failed in a write of this job is repaired before its other changes, which may wait days for a window. */
function repairFirst(desired, live, state) {
    const write = desired.live?.state === 'ready' && (0,steps/* failedWrite */.XK)(live, state);
    if (!write || write.changes.some(({ impact }) => impact === 'rolls-nodes'))
        return undefined;
    const isOther = ({ property }) => !write.changes.some((it) => it.property === property);
    return changesFor(desired, live).some(isOther) ? (0,steps/* updateStep */.yV)(live, []) : undefined;
}
/** On a failed pool, the changes that redirect its roll go before any write that would resume it. */
function redirectRoll(desired, live, changes) {
    if (live.state !== 'failed' || failedToGrow(live))
        return undefined;
    const rolls = changes.filter(({ impact }) => impact === 'rolls-nodes');
    const back = rollbackStep(desired, live);
    return back ?? (rolls[0] && (0,steps/* updateStep */.yV)(live, desired.rules.nextWrite(rolls, live)));
}
/** A new pool whose minimum is raised to the size of the pool that it takes over from gets that size before it is released. */
function repairHeld(pool) {
    const { state, properties } = pool;
    const isRaised = Number(properties.minCount) > Number((0,pools_tags/* thawed */.uG)(properties).minCount);
    return state === 'failed' && (0,pools_tags/* isAutoscaled */.Q5)(properties) && isRaised
        ? (0,steps/* updateStep */.yV)(pool, [])
        : undefined;
}
/** Has the service try either pool of a replacement again. */
const repairStep = (desired, pool) => (pool.name === desired.name ? redirectRoll(desired, pool, []) : undefined) ??
    (0,steps/* updateStep */.yV)(pool, []);
/**
 * Single machines are deleted only from a sound pool. One that failed to grow would fail again in a
 * repair, so it first gives up the machines that it never got.
 */
function mendBeforeScaleIn(live, write) {
    const { machines = 0 } = live;
    const sizes = ({ property }) => property === 'count' || property === 'maxCount';
    if (!(0,predicates/* lacksMachines */.pH)(live) || !write.some(sizes))
        return (0,steps/* updateStep */.yV)(live, []);
    return (0,steps/* updateStep */.yV)(live, write.map((it) => (sizes(it) ? { ...it, to: Math.max(Number(it.to), machines) } : it)));
}

;// CONCATENATED MODULE: ./build/js/shared/plan/replace/capacity.js




const sizeOf = (properties) => (0,model_value/* textAt */.$6)(properties, 'vmSize') ?? '';
/** A pool that failed to grow, at the size that it really has. */
function asBuilt(pool) {
    const { nodes, machines = nodes, properties } = pool;
    if (machines === nodes)
        return pool;
    const counted = machines > 0 && typeof properties.count === 'number';
    return {
        ...pool,
        nodes: machines,
        properties: { ...properties, ...(counted && { count: machines }) },
    };
}
const capacityNow = ({ nodes, machines = nodes, properties }) => ({
    nodes: machines,
    size: sizeOf(properties),
});
const withCapacity = (properties, { nodes, size }) => (0,pools_tags/* withTag */.Rd)(properties, pools_tags/* CAPACITY */.$5, `${nodes} ${size}`.trim());
/** The nodes of this pool that have as many vCPUs and GPUs and as much memory. As many nodes, if a size is unknown. */
function equivalent({ nodes, size }, pool, { sizes }) {
    const [from, to] = [size, sizeOf(pool)].map((name) => sizes?.get(name.toLowerCase()));
    if (!from || !to)
        return nodes;
    const amounts = ({ vcpus, memoryGb, capabilities }) => [
        vcpus,
        memoryGb,
        Number(capabilities.GPUs ?? 0),
    ];
    const offered = amounts(to);
    const needed = amounts(from).flatMap((amount, at) => offered[at] ? Math.ceil((nodes * amount) / offered[at]) : []);
    return needed.length > 0 ? Math.max(...needed) : nodes;
}
/** The nodes with which a pool of these properties holds the whole capacity. */
function fullSize(capacity, pool, desired) {
    const { count } = (0,ignore/* withIgnores */.EP)(desired.wanted, desired.name, desired.ignores);
    // A fixed count that the template leaves out is inherited. Any pool keeps a node in each zone.
    const inherits = typeof count !== 'number' && !(0,pools_tags/* isAutoscaled */.Q5)((0,pools_tags/* unmarked */.u7)(pool));
    const zones = Array.isArray(pool.availabilityZones) ? pool.availabilityZones.length : 0;
    return Math.max(equivalent(capacity, pool, desired), Math.min(capacity.nodes, inherits ? Infinity : zones));
}
/** Such a pool has no `count`: a scale profile gives its size. */
const sizedByProfile = ({ rules }, properties) => rules.nodes?.(properties) !== undefined;
/** The extra nodes that `max-surge` allows. A pool whose machines cannot go singly is replaced whole. */
function surgeOf(outgoing, successor, full, desired) {
    const whole = !(0,predicates/* isHealthy */.Wr)(outgoing) ||
        // Deallocated machines are listed among the running ones, and cannot be told from them.
        outgoing.properties.scaleDownMode === 'Deallocate' ||
        [outgoing.properties, successor].some((properties) => sizedByProfile(desired, properties));
    return whole ? full : (surgeLimit(full, desired) ?? full);
}
/** `max-surge` in nodes, for a pool of this size. Undefined under `auto`. */
function surgeLimit(nodes, { maxSurge }) {
    const number = parseInt(maxSurge);
    if (Number.isNaN(number))
        return undefined;
    return maxSurge.endsWith('%') ? Math.max(1, Math.floor((nodes * number) / 100)) : number;
}
/** The surge counts nodes of the new size. Going back to larger ones takes fewer, to fit in the same quota. */
function withSurgeBack(desired, original, temporary) {
    const surge = Number(desired.maxSurge);
    if (Number.isNaN(surge))
        return desired;
    const covering = equivalent({ ...capacityNow(temporary), nodes: surge + 1 }, original.properties, desired);
    return { ...desired, maxSurge: String(Math.max(1, Math.min(surge, covering - 1))) };
}
/**
 * The next batch. The successor grows before the outgoing pool shrinks, and by at least as much, so
 * that the two pools together never hold less than the whole capacity.
 */
function nextBatch(capacity, outgoing, successor, desired) {
    const recorded = fullSize(capacity, outgoing.properties, desired);
    const extra = Math.max(0, outgoing.nodes - recorded);
    const from = recorded + extra;
    const grown = extra > 0 ? fullSize(capacityNow(outgoing), successor.properties, desired) : 0;
    const full = Math.max(fullSize(capacity, successor.properties, desired), grown);
    if (outgoing.nodes === 0 || full === 0)
        return { grow: full, keep: 0, outgrown: false };
    const covering = (left) => ((from - left) * full) / from;
    const allowed = Math.floor(covering(outgoing.nodes)) + surgeOf(outgoing, successor.properties, full, desired);
    const grow = Math.min(full, Math.max(allowed, Math.ceil(covering(outgoing.nodes - 1))));
    const keep = Math.ceil((from * Math.max(0, full - Math.max(grow, successor.nodes))) / full);
    return { grow, keep, outgrown: extra > 0 };
}

;// CONCATENATED MODULE: ./build/js/shared/plan/replace/retire.js





/** Stops or delays whatever would take away the cluster's last healthy essential pool. */
function guardEssential(pool, { pools }, { essential }) {
    if (!essential.test(pool.properties))
        return undefined;
    const others = pools.filter((other) => other.name !== pool.name && essential.test(other.properties));
    if (others.some(predicates/* isHealthy */.Wr))
        return undefined;
    const message = `${pool.name} is the only healthy ${essential.noun}, and a cluster needs one. Declare another ${essential.noun}: it is added first.`;
    return (0,steps/* waitForAny */.Hc)(...others) ?? (0,steps/* stop */.ds)('last-essential-pool', message);
}
/** Stops a run that has lost a pool to another. The run reads again before it believes this. */
function anotherRun(what) {
    const message = `Another run is at work on this cluster: ${what}. Nothing more is removed. Let that run end, then run again.`;
    return (0,steps/* stop */.ds)('another-run', message);
}
/**
 * Tags a pool as leaving, and freezes the autoscaler of one that we drain, which would grow it meanwhile.
 *
 * A run removes a pool only after one read has shown the tag on it and none on its successors. Of
 * two runs that go opposite ways, at least one therefore sees the other. A tag that a run finds on
 * a successor before it has set its own may be a dead run's, so it is taken off. That write changes
 * the pool's ETag, which voids a delete that a living run has on its way.
 *
 * @param keep The nodes that stay after the next removal.
 */
function claim(pool, successors, keep, state, { rules, allow }) {
    const { name, properties } = pool;
    const leaving = (0,pools_tags/* leavingOf */.RJ)(pool);
    const rival = successors.find(pools_tags/* leavingOf */.RJ);
    if (state.claimed.has(name)) {
        if (rival)
            return anotherRun(`it is removing ${rival.name}, which was to take over from ${name}`);
        if (!leaving)
            return anotherRun(`it has taken ${name} back, or created it anew`);
    }
    if (rival)
        return (0,steps/* restoring */.IU)(rival, (0,pools_tags/* withTag */.Rd)(rival.properties, pools_tags/* LEAVING */.tT, undefined));
    if ((0,steps/* failedInMarking */.Ig)(pool, state))
        return (0,steps/* updateStep */.yV)(pool, []);
    // A failed pool may refuse all but a delete. It is nobody's successor, and an empty one holds nothing.
    const untagged = !(0,predicates/* isHealthy */.Wr)(pool) || (pool.nodes === 0 && !(0,pools_tags/* isAutoscaled */.Q5)(properties));
    // Once the pool has gone, only the tag of a held successor has its bounds.
    const obstacle = (!untagged || successors.some(pools_tags/* isHeld */.i7)) && markObstacle(pool, successors, state);
    if (obstacle && !allow.includes('unmarked-removal'))
        return unmarkable(name, obstacle);
    if (untagged)
        return undefined;
    if (state.refusedMarks.has(name)) {
        const message = `Pool ${name} refuses the write that freezes its autoscaler, which would undo each batch. Set max-surge: 100%, or rename the pool in the template.`;
        const regrows = keep > 0 && (0,pools_tags/* isAutoscaled */.Q5)(properties);
        return regrows ? (0,steps/* stop */.ds)('replace-blocked', message) : undefined;
    }
    const how = keep > 0 ? 'batches' : (leaving ?? 'whole');
    // The freeze leaves the bounds in a tag alone, so an earlier write must have shown that tags stick.
    const untried = (0,pools_tags/* isAutoscaled */.Q5)(properties) && !leaving && !(0,lineage/* isTemporary */.ey)(pool) && state.created.size === 0;
    if (!rules.drains || untried)
        return (0,steps/* markStep */.OL)(pool, (0,pools_tags/* withTag */.Rd)(properties, pools_tags/* LEAVING */.tT, how), `mark ${name} as leaving`);
    const description = (0,pools_tags/* isAutoscaled */.Q5)(properties)
        ? `freeze the autoscaler of ${name}`
        : `mark ${name} as being drained`;
    // Should this write lose a temporary pool its tags, only the label tells a later run of its cordons.
    const original = (0,pools_tags/* replacedPoolOf */.ON)(pool);
    const named = original && !leaving ? (0,pools_tags/* standingIn */.qV)(properties, original) : properties;
    return (0,steps/* markStep */.OL)(pool, (0,pools_tags/* withTag */.Rd)((0,pools_tags/* frozen */.JP)(named), pools_tags/* LEAVING */.tT, how), description);
}
/** Why no other run can learn from the tags that the pool is leaving, or where its pods have gone. */
function markObstacle(pool, successors, { refusedMarks, droppedMarks }) {
    // A temporary pool that has lost its tags is no other run's successor, so it can always go.
    const bare = !(0,lineage/* isTemporary */.ey)(pool) && [pool, ...successors].find(({ name }) => droppedMarks.has(name));
    if (!bare)
        return refusedMarks.get(pool.name);
    return `Pool ${bare.name} came back without the aks-pools-* tags that were written to it. A policy drops them, unless another run took them off at once.`;
}
function unmarkable(name, obstacle) {
    const message = `Pool ${name} is not removed, because it cannot be tagged as leaving, and only that tag keeps another run from removing its successor. ${obstacle} Let the identity write that tag, or make sure that no other run is at work on this cluster and add unmarked-removal to allow.`;
    return (0,steps/* stop */.ds)('pool-unmarkable', message);
}
/** Removes all but `keep` of a claimed pool's nodes. It drains first, as a delete cannot be taken back. */
function remove(pool, successors, keep, state) {
    const { name } = pool;
    const nodes = pool.nodes - keep;
    const some = `${(0,words/* counted */.hS)(nodes, 'node')} of ${name}`;
    // Without an ETag, a late request of another run cannot be voided, only waited out.
    // deleteMachines takes no ETag. A late one from another run would delete machines of the pool
    // that is rebuilt under this name.
    const freesName = keep === 0 && (0,pools_tags/* leavingOf */.RJ)(pool) === 'batches';
    // A failed pool is removed without the tag, so a delete of a failed successor may be on its way too.
    const unsure = successors.some((one) => (0,predicates/* findPool */.CA)(state, one.pool)?.state === 'failed');
    if ((!pool.eTag || state.tookOver || freesName || unsure) && !state.waitedOut)
        return (0,steps/* waitOut */.ak)(name);
    // The service drains the nodes that it takes when the count is lowered.
    if (keep > 0 && !state.cordons)
        return (0,steps/* updateStep */.yV)(pool, [
            { property: 'count', from: pool.nodes, to: keep, impact: 'in-place' },
        ]);
    // A pool that failed on its way to a count of 0 shows that count, and may still have pods.
    const mayHavePods = nodes > 0 || pool.state === 'failed';
    if (state.cordons && mayHavePods && state.drained.get(name) !== keep) {
        const description = `move the pods off ${keep > 0 ? some : name}`;
        return { kind: 'drain', pool: name, nodes, keep, successors, description };
    }
    if (keep > 0)
        return { kind: 'delete-nodes', pool: name, nodes, keep, description: `delete ${some}` };
    return {
        kind: 'delete',
        pool: name,
        description: `delete ${name} and its ${(0,words/* counted */.hS)(nodes, 'node')}`,
    };
}

;// CONCATENATED MODULE: ./build/js/shared/plan/replace/hand-over.js






/** Creates the pool that takes over from `source`, at the size of the first batch. */
function createSuccessor(desired, pool, settings, source, label) {
    const capacity = (0,pools_tags/* capacityOf */.A$)({ properties: settings }) ?? (0,pools_tags/* capacityOf */.A$)(source) ?? capacityNow(source);
    const empty = { nodes: 0, properties: settings };
    const { grow, keep } = nextBatch(capacity, asBuilt(source), empty, desired);
    let properties = sizedByProfile(desired, settings) ? settings : (0,pools_tags/* heldAt */.Jf)(settings, grow);
    // Declared nodes beyond `max-surge` come last, when the other pool has gone.
    const most = keep > 0 ? grow : Math.max(grow, surgeLimit(capacity.nodes, desired) ?? Infinity);
    // The autoscaler would bring a pool that starts small up to its minimum at once.
    if (keep > 0 || Number(properties.count) > most)
        properties = { ...((0,pools_tags/* isAutoscaled */.Q5)(settings) ? (0,pools_tags/* frozen */.JP)(settings) : settings), count: most };
    const nodes = (0,predicates/* nodesOf */.Nh)(desired.rules, properties);
    if (nodes < grow)
        return tooSmall(desired, pool, nodes, grow);
    return {
        kind: 'create',
        pool,
        properties,
        description: `create ${label} with ${(0,words/* counted */.hS)(nodes, 'node')}`,
    };
}
/**
 * The next step in moving the pods of one pool of a replacement to the other, and deleting it.
 * @param undoes The original pool only gets back the size that it had.
 */
function handOver(desired, outgoing, successor, state, undoes = false) {
    const { rules } = desired;
    const temporary = outgoing.name === desired.name ? successor : outgoing;
    const recorded = (0,pools_tags/* capacityOf */.A$)(temporary);
    const capacity = recorded ?? capacityNow(undoes ? successor : outgoing);
    // A temporary pool that failed never had the nodes that it reports.
    const neverProvisioned = outgoing === temporary && outgoing.state === 'failed';
    // A temporary pool of fixed count and another VM size can exceed the original's capacity only because
    // node counts are rounded up. Those extra nodes are no demand, so the successor need not match them.
    const oversized = outgoing === temporary &&
        !(0,pools_tags/* isAutoscaled */.Q5)((0,pools_tags/* unmarked */.u7)(outgoing.properties)) &&
        capacityNow(outgoing).size !== capacityNow(successor).size;
    const counts = neverProvisioned || undoes || oversized
        ? Math.min(outgoing.nodes, fullSize(capacity, outgoing.properties, desired))
        : asBuilt(outgoing).nodes;
    const { grow, keep, outgrown } = neverProvisioned && !recorded
        ? { grow: 0, keep: 0, outgrown: false }
        : nextBatch(capacity, { ...outgoing, nodes: counts }, successor, desired);
    // Once machines have gone, only the tag says how large the pool was.
    const record = () => (0,steps/* markStep */.OL)(temporary, withCapacity(temporary.properties, capacityNow(outgoing)), `note the size of ${outgoing.name} on ${temporary.name}`);
    return (guardEssential(outgoing, state, rules) ??
        claim(outgoing, [successor], keep, state, desired) ??
        (keep > 0 && (!recorded || outgrown) ? record() : undefined) ??
        (successor.nodes < grow ? growStep(desired, successor, grow) : undefined) ??
        remove(outgoing, [{ pool: successor.name, nodes: grow }], keep, state));
}
function growStep(desired, pool, nodes) {
    if (sizedByProfile(desired, pool.properties))
        return tooSmall(desired, pool.name, pool.nodes, nodes);
    // The autoscaler ignores a count, and follows a raised minimum only in its own time.
    if ((0,pools_tags/* isAutoscaled */.Q5)(pool.properties))
        return (0,steps/* freezeStep */.Wq)(pool);
    return (0,steps/* updateStep */.yV)(pool, [{ property: 'count', from: pool.nodes, to: nodes, impact: 'in-place' }]);
}
function tooSmall(desired, pool, nodes, needed) {
    const problem = `${pool} would take over from ${(0,words/* counted */.hS)(needed, 'node')} with only ${nodes}.`;
    return replaceBlocked(desired, `${problem} Declare at least ${needed} in its scale profile, and shrink it afterwards.`);
}
function replaceBlocked({ name, declared }, why) {
    return (0,steps/* stop */.ds)('replace-blocked', `Pool ${name} cannot be replaced: ${why}`, declared.place);
}

;// CONCATENATED MODULE: ./build/js/shared/plan/replace/successor.js










/** The settings of the pool that is to take over from `source`: the declared ones, and the rest inherited. */
function successorOf(desired, source) {
    const { rules, wanted } = desired;
    const built = asBuilt(source);
    const before = (0,pools_tags/* unmarked */.u7)(built.properties);
    // A new pool cannot be given an earlier image, but it can start at the version that is gone back to.
    const back = rollbackChanges(desired, built).filter(({ property }) => property !== 'nodeImageVersion');
    const merged = (0,diff/* withChanges */.AW)(before, [...changesFor(desired, built), ...back]);
    return rules.forCreate(rules.replacement?.carryOver(merged, (0,pools_wanted/* knownParts */.s8)(wanted), before) ?? merged);
}
/**
 * A pool with no machine has no pods to hand over, so its temporary pool only keeps its settings
 * while it is gone. That takes no node, unless the size is one of those settings.
 */
function temporarySettings(desired, source) {
    const settings = successorOf(desired, source);
    const empty = neverBuilt(source) &&
        !desired.rules.essential.test(settings) &&
        ((0,pools_tags/* isAutoscaled */.Q5)(settings) ? states(desired, pools_override/* AUTOSCALER */.E8) : states(desired, ['count']));
    return empty && !sizedByProfile(desired, settings)
        ? { ...(0,model_value/* omit */.cJ)(settings, 'minCount', 'maxCount'), enableAutoScaling: false, count: 0 }
        : settings;
}
/** What a new pool with these properties has although the template does not state it. */
function inheritedBy(created, { rules, wanted }) {
    const properties = (0,pools_tags/* unmarked */.u7)(created);
    return Object.fromEntries(rules.properties.flatMap(({ path, impact, compare, absentMeans = false }) => {
        const value = (0,model_value/* valueAt */.fK)(properties, path) ?? null;
        const shown = impact !== 'read-only' && compare !== 'never' && path !== 'count' && value !== absentMeans;
        const isSet = value !== '' && !(0,seal/* equal */.LC)(value, null);
        return shown && isSet && (0,model_value/* valueAt */.fK)(wanted, path) === undefined ? [[path, value]] : [];
    }));
}
/**
 * How a temporary pool differs from the one that would be made now. It may come from an earlier
 * template, and the rebuilt pool would inherit from it a setting that has since been withdrawn.
 */
function staleSettings(desired, original, temporary) {
    const { rules } = desired;
    // A value that is ignored or unknown is inherited, like one that is left out.
    const wanted = statedBy(desired);
    const [expected, actual] = [successorOf(desired, original), (0,pools_tags/* unmarked */.u7)(temporary.properties)];
    const inherited = rules.properties.flatMap((rule) => {
        const { path, type, absentMeans, dependsOn = [] } = rule;
        const same = (other) => (0,model_value/* sameText */.QV)(JSON.stringify((0,model_value/* valueAt */.fK)(original.properties, other)), JSON.stringify((0,model_value/* valueAt */.fK)(actual, other)));
        // The service has chosen these for the temporary pool itself.
        const chosen = rule.compare === 'version' || !dependsOn.every(same);
        if (chosen || pools_override/* SCALING */.Y2.includes(path) || (0,model_value/* valueAt */.fK)(wanted, path) !== undefined)
            return [];
        const none = type === 'list' ? [] : type === 'map' ? {} : type === 'boolean' ? false : undefined;
        const value = (0,model_value/* valueAt */.fK)(expected, path) ?? absentMeans ?? none;
        return value === undefined ? [] : [[rule, value]];
    });
    const settings = inherited.reduce((all, [{ path }, value]) => (0,model_value/* withValue */.cO)(all, path, value), {});
    // Another run may have ended a scaling with `until` on the original alone.
    if ((0,pools_tags/* tag */.Tc)(actual, pools_tags/* OVERRIDE */.X5) !== undefined && (0,pools_tags/* tag */.Tc)(original.properties, pools_tags/* OVERRIDE */.X5) === undefined) {
        const { tags: to = null } = (0,pools_tags/* withTag */.Rd)(actual, pools_tags/* OVERRIDE */.X5, undefined);
        return [{ property: 'tags', from: actual.tags ?? null, to, impact: 'in-place' }];
    }
    return [
        // A declared stop is for the rebuilt pool: the temporary one must run until then.
        ...changesFor(desired, temporary).filter(({ property }) => property !== 'powerState.code' && !pools_override/* SCALING */.Y2.includes(property)),
        ...(0,diff/* diff */.Ui)(rules.properties, (0,pools_wanted/* wantedOf */.Lm)(settings, rules.properties), actual),
    ];
}

;// CONCATENATED MODULE: ./build/js/shared/plan/replace/replace.js













/** A free name for the temporary pool. The same inputs give the same name. */
function temporaryName(name, maxLength, taken) {
    for (let attempt = 0;; attempt++) {
        const suffix = attempt === 0 ? 'tmp' : `t${attempt}`;
        const candidate = name.toLowerCase().slice(0, maxLength - suffix.length) + suffix;
        if (!taken.has(candidate))
            return candidate;
    }
}
function startReplacement(desired, live, state) {
    const { name, temporary } = desired;
    if ((0,predicates/* findPool */.CA)(state, temporary))
        return replaceBlocked(desired, `another pool has taken the name ${temporary}. Run again, and a free name is chosen.`);
    const [earlier] = supersededIn(desired, state);
    const settings = (0,pools_tags/* standingIn */.qV)(temporarySettings(desired, live), name);
    const properties = withCapacity((0,pools_tags/* withTag */.Rd)(settings, pools_tags/* REBUILT */.g$, desired.rebuild ? 'pending' : undefined), (earlier && (0,pools_tags/* capacityOf */.A$)(earlier)) ?? capacityNow(live));
    return createSuccessor(desired, temporary, properties, live, `temporary pool ${temporary}`);
}
/** The temporary pools of earlier templates that are still there. */
const supersededIn = ({ name, superseded }, state) => superseded
    .flatMap((other) => (0,predicates/* findPool */.CA)(state, other) ?? [])
    .filter((pool) => (0,model_value/* sameText */.QV)((0,lineage/* declaredNameOf */.bx)(pool), name));
function continueReplacement(desired, { live, temporary, outdated }, state) {
    const { name, rules } = desired;
    if (temporary.stopped)
        return replaceBlocked(desired, `its temporary pool ${temporary.name} is stopped. Start it, then run again.`);
    const earlier = supersededIn(desired, state).find((pool) => pool !== temporary);
    if (earlier && (0,predicates/* isHealthy */.Wr)(temporary))
        return (0,steps/* waitForAny */.Hc)(earlier) ?? handOver(desired, earlier, temporary, state);
    if (!live) {
        const rebuilt = desired.rebuild === undefined ? undefined : 'true';
        const settings = (0,pools_tags/* withTag */.Rd)(successorOf(desired, temporary), pools_tags/* REBUILT */.g$, rebuilt);
        return createSuccessor(desired, name, settings, temporary, `${name} anew`);
    }
    // The template wants no pod on the pool, so those on the temporary pool need a place elsewhere too.
    if (live.stopped && (0,model_value/* valueAt */.fK)(desired.wanted, 'powerState.code') === 'Stopped')
        return (guardEssential(temporary, state, rules) ??
            claim(temporary, [], 0, state, desired) ??
            remove(temporary, [], 0, state));
    if (live.stopped)
        return replaceBlocked(desired, `it is stopped. Start it, then run again.`);
    const usable = !changesFor(desired, temporary).some(diff/* needsNewPool */.y5);
    // Either pool may hold the pods, so neither is deleted until the other is healthy.
    const refused = ({ name }) => state.deleteOnly.has(name);
    if (live.state === 'failed' && temporary.state === 'failed') {
        // A plan must not count on the repair of a pool whose delete has probably begun.
        const isLost = refused(temporary) || (seemsHalfDeleted(temporary) && !seemsHalfDeleted(live));
        return repairStep(desired, (usable && !isLost) || refused(live) ? temporary : live);
    }
    // Between two batches the healthy pool is too small to carry the pods alone, so the failed pool is
    // repaired. If the template has changed, the failed pool may have a size that cannot be had, so the
    // healthy pool grows instead, unless quota leaves no room for that.
    const capacity = (0,pools_tags/* capacityOf */.A$)(temporary);
    const [failed, healthy] = live.state === 'failed' ? [live, temporary] : [temporary, live];
    const inBatches = capacity && healthy.nodes < fullSize(capacity, healthy.properties, desired);
    if (failed.state === 'failed' && inBatches && (usable || desired.shortOfRoom) && !refused(failed))
        return repairStep(desired, failed);
    if (live.state === 'failed' && !outdated) {
        // A repair may roll the pods onto the temporary pool, whose build is being given up. So that pool goes first.
        const mayGo = !usable && state.cordons && !guardEssential(temporary, state, rules);
        if (mayGo && !refused(live) && canTakeBack(live, state))
            return handOver(desired, temporary, live, state, true);
        const deleteBegun = refused(live) || (!inBatches && /delet|drain/i.test(live.problem ?? ''));
        // Rebuilding a pool that matches its template takes leave to replace, and a reason beyond its
        // state: it is the rebuilt pool, and never came up. An original with machines is repaired.
        const rebuilds = desired.onImmutableChange === 'replace' &&
            (deleteBegun || seemsHalfDeleted(live) || neverBuilt(live) || (usable && !live.machines));
        if (!rebuilds)
            return deleteBegun ? onlyDeletable(desired) : repairStep(desired, live);
    }
    // The pods must not be moved onto the version that the pool is to go back from.
    const goesBack = !outdated && (0,predicates/* isHealthy */.Wr)(live) && !state.created.has(live.name);
    const rollback = goesBack && rollbackStep(desired, live);
    if (rollback)
        return rollback;
    if (temporary.state === 'failed' || (!outdated && live.state !== 'failed'))
        return handOver(desired, temporary, live, state);
    const stale = outdated && (0,predicates/* isHealthy */.Wr)(live) && !state.created.has(temporary.name)
        ? staleSettings(desired, live, temporary)
        : [];
    if (stale.some(diff/* needsNewPool */.y5))
        return handOver(desired, temporary, live, state);
    // A temporary pool of 1.1.0 has only the tag. A policy may drop that in this write, and leave an orphan.
    const labelled = { ...temporary, properties: (0,pools_tags/* standingIn */.qV)(temporary.properties, live.name) };
    if (stale.length > 0)
        return (0,steps/* updateStep */.yV)(labelled, rules.nextWrite(stale, temporary));
    return handOver(desired, live, temporary, state);
}
/** Gives up a replacement while the original pool is still there: the pods go back, and the temporary pool goes. */
function undoReplacement(desired, state) {
    const [live, temporary] = [(0,predicates/* findPool */.CA)(state, desired.name), (0,predicates/* findPool */.CA)(state, desired.temporary)];
    const wait = (0,steps/* waitForAny */.Hc)(live, temporary);
    if (wait || !live || (!(0,predicates/* isHealthy */.Wr)(live) && !canTakeBack(live, state)))
        return wait;
    if (!isToRebuild(desired, state) && !changesFor(desired, live).some(diff/* needsNewPool */.y5))
        return undefined;
    if (!temporary)
        return (0,predicates/* isHealthy */.Wr)(live) ? (0,steps/* unmarkStep */.$T)(live) : undefined;
    if (!(0,model_value/* sameText */.QV)((0,lineage/* declaredNameOf */.bx)(temporary), live.name))
        return undefined;
    // The last healthy essential pool cannot go. An original that failed in this run has no roll to resume.
    if (!(0,predicates/* isHealthy */.Wr)(live) && guardEssential(temporary, state, desired.rules))
        return desired.live?.state === 'ready' ? (0,steps/* updateStep */.yV)(live, []) : undefined;
    return handOver(withSurgeBack(desired, live, temporary), temporary, live, state, true);
}
/** A failed pool that still has all the machines with which its replacement began, and that no delete has touched. */
const canTakeBack = (pool, state) => pool.machines === pool.nodes &&
    !(0,pools_tags/* leavingOf */.RJ)(pool) &&
    !/delet/i.test(pool.problem ?? '') &&
    !hasShrunk(pool.name, state);
const isOfRebuild = ({ properties }) => (0,pools_tags/* tag */.Tc)(properties, pools_tags/* REBUILT */.g$) !== undefined;
/** Whether the pool shows that it is not the rebuilt one: it is tagged to go, has failed with all its machines, or is built otherwise than the temporary pool. */
const isOriginal = ({ rules: { properties } }, pool, temporary) => (!(0,pools_tags/* leavingOf */.RJ)(temporary) && (!!(0,pools_tags/* leavingOf */.RJ)(pool) || pool.machines === pool.nodes)) ||
    (isOfRebuild(temporary) && !isOfRebuild(pool)) ||
    (0,diff/* diff */.Ui)(properties, (0,pools_wanted/* wantedOf */.Lm)(temporary.properties, properties), pool.properties).some(diff/* needsNewPool */.y5);
/** Whether batches have left the pool with fewer nodes than its replacement began with. */
function hasShrunk(name, state) {
    const { current, successor } = (0,lineage/* lineageOf */.bQ)(name, state.pools);
    const capacity = successor && (0,pools_tags/* capacityOf */.A$)(successor);
    return !!capacity && (current?.nodes ?? 0) < capacity.nodes;
}

// EXTERNAL MODULE: ./build/js/shared/system/time.js
var time = __webpack_require__(58385);
;// CONCATENATED MODULE: ./build/js/shared/apply/refusals.js
// Refusals that no read foretells. A job notes each, and chooses its next step with that knowledge.




/** What the refusal of this step adds to the record. Throws when the job cannot go round it. */
function learnFrom(cause, step, state) {
    if (!(cause instanceof cloud_error/* CloudError */.K) || !('properties' in step))
        throw cause;
    const { fault, status = 0, serviceCode = '' } = cause.details;
    // A lock or an expired sign-in stops a delete too.
    if (fault !== 'permanent' || ![400, 403, 409].includes(status) || /Locked/.test(serviceCode))
        throw cause;
    const { pool, properties } = step;
    const live = (0,predicates/* findPool */.CA)(state, pool);
    const tags = (0,pools_tags/* progressTagsOf */.Wj)(properties);
    if (serviceCode === 'OperationNotAllowed' && /deletion/i.test(cause.message)) {
        if (!state.deleteOnly.has(pool))
            return { deleteOnly: new Set(state.deleteOnly).add(pool) };
    }
    else if (live && step.kind === 'update' && (0,steps/* addsMarks */.PR)(step) && tags.includes(pools_tags/* LEAVING */.tT)) {
        return { refusedMarks: new Map(state.refusedMarks).set(pool, cause.answer) };
    }
    else if (tags.length > 0 &&
        (0,pools_tags/* progressTagsOf */.Wj)(live?.properties ?? {}).length === 0 &&
        /Policy/.test(serviceCode)) {
        const otherwise = live
            ? `leave the drain to the service with drain: aks`
            : `rename the pool in the template and prune with allow: unmarked-removal`;
        const way = `If the policy is against the tags ${tags.join(' and ')}, exempt aks-pools-* tags from it, or ${otherwise}.`;
        throw new cloud_error/* CloudError */.K(cause.finding.code, `${cause.message} ${way}`, cause.details);
    }
    throw cause;
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/js/shared/cloud/poll.js
var cloud_poll = __webpack_require__(93519);
;// CONCATENATED MODULE: ./build/js/shared/apply/deletion.js

/** Another delete can cancel ours and still remove the pool, so the pool has the last word on a failure. */
async function startDelete(api, pool) {
    const operation = await api.deletePool(pool);
    return {
        poll: () => operation.poll().catch(async (cause) => {
            if (!(cause instanceof cloud_error/* CloudError */.K) || cause.finding.code !== 'operation-failed')
                throw cause;
            const left = await api.readPool(pool.name);
            if (left && left.state !== 'deleting')
                throw cause;
            return { done: !left, status: left?.status };
        }),
    };
}

// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/shared/apply/machines.js




/**
 * The machines that the plan chose, or else those that a batch takes: from each zone in turn, so that those which stay are balanced.
 * Deleting some does not change the order of the rest. Two runs therefore pick the same machines,
 * and a late request of one cannot take the pool below what the other keeps.
 */
async function machinesToGo({ pool, nodes, keep, machines: chosen }, api) {
    const machines = (await api.listMachines?.(pool)) ?? [];
    if (machines.length !== nodes + keep) {
        throw new findings_finding/* Failure */.HR('replace-blocked', `Pool ${pool} reports ${(0,words/* counted */.hS)(nodes + keep, 'node')} and lists ${(0,words/* counted */.hS)(machines.length, 'machine')}, so none is deleted. Another run may be at work on it. Run again.`);
    }
    if (chosen?.length) {
        const named = machines.filter(({ name }) => chosen.some((node) => (0,model_value/* sameText */.QV)(node, name)));
        if (named.length === nodes)
            return named.map(({ name }) => name);
        const message = `Pool ${pool} is left alone: it no longer has all of ${(0,words/* listed */.KE)(chosen)}, which the plan chose. Plan again.`;
        throw new findings_finding/* Failure */.HR('plan-stale', message);
    }
    const sorted = machines.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
    return (0,maps/* groupBy */.$)(sorted, ({ zone }) => zone)
        .flatMap((inZone) => inZone.map((machine, rank) => ({ ...machine, rank })))
        .sort((a, b) => a.rank - b.rank || b.zone.localeCompare(a.zone, 'en'))
        .slice(keep)
        .map(({ name }) => name);
}

;// CONCATENATED MODULE: ./build/js/shared/apply/executors.js










/** A request that has not arrived after this long has been given up by its sender. */
const REQUEST_LIFETIME_MS = 120_000;
const executors = {
    create: ({ pool, properties }, { api, write }) => write(() => api.createPool(pool, properties)),
    update: ({ pool, properties, changes }, { api, state, write }) => write(() => api.updatePool(livePool(state, pool), properties, changes)),
    async drain(step, execution) {
        const { workloads = unsupported(), notes, api } = execution;
        for (const { pool, nodes } of step.successors) {
            // An interrupted run may have cordoned the pool that now takes the pods back.
            await workloads.uncordon(pool);
            await workloads.awaitReady(pool, nodes, async () => {
                if (await api.readPool(pool))
                    return;
                const message = `Pool ${pool}, which was to take the pods of ${step.pool}, has been deleted, so another run may be at work. Let that run end, then run again.`;
                throw new findings_finding/* Failure */.HR('another-run', message);
            });
        }
        const machines = step.keep > 0 ? await machinesToGo(step, api) : undefined;
        await workloads.drain({
            pool: step.pool,
            nodes: machines,
            cordons: step.machines ? 'nodes' : 'pool',
            taints: step.taints,
            machines: (0,predicates/* findPool */.CA)(execution.state, step.pool)?.state === 'failed' ? 0 : step.nodes,
            // Two drains that go opposite ways would leave the pods no open node until one timed out. So
            // would a drain beside a run that puts the pods back, and keeps the pool's tags until it has.
            async reopened(byRun) {
                const before = livePool(execution.state, step.pool);
                const now = (0,pools_tags/* isHeld */.i7)(before) && (await api.readPool(step.pool));
                const isBack = now && (!(0,pools_tags/* isHeld */.i7)(now) || ((0,pools_tags/* leavingOf */.RJ)(before) && !(0,pools_tags/* leavingOf */.RJ)(now)));
                if (byRun || (isBack && !execution.state.droppedMarks.has(step.pool)))
                    throw findings_finding/* Failure */.HR.of(anotherRun(`it has taken ${step.pool} back`).finding);
            },
            warn: (finding) => execution.runtime.warnings.push(finding),
        });
        notes.emptied.set(step.pool, machines ?? []);
    },
    'wait-out': (_, { runtime }) => runtime.clock.sleep(REQUEST_LIFETIME_MS),
    'delete-nodes': ({ pool }, { api, notes, write }) => write(() => api.deleteMachines?.(pool, notes.emptied.get(pool) ?? []) ?? unsupported()),
    'upgrade-image': ({ pool }, { api, state, write }) => write(() => api.upgradeImage?.(livePool(state, pool)) ?? unsupported()),
    'upgrade-cluster': ({ version, withPools }, { api, input, state, write }) => write(() => api.upgradeCluster?.(liveCluster(state), version, withPools, input.policy) ?? unsupported()),
    delete: ({ pool }, { api, state, write }) => write(() => startDelete(api, livePool(state, pool))),
    profile: ({ profile }, { api, state, write }) => write(() => api.setProfile?.(liveCluster(state), profile) ?? unsupported()),
    // One deployment serves every cluster of the run, so the engine sends it before any job starts.
    deploy: unsupported,
    async 'note-workloads'({ pool, before }, { workloads = unsupported(), input, notes, state }) {
        // A roll that did harm looks finished to a rerun, which must not spread that version.
        if ((0,steps/* isUpgrade */.JR)(before))
            await workloads.awaitRecovery(pool);
        const live = (0,predicates/* findPool */.CA)(state, pool ?? '');
        const planned = (0,predicates/* findPool */.CA)(input.live ?? state, pool ?? '')?.state ?? 'ready';
        const mayWait = before.kind !== 'await-roll' && !state.undoing;
        // The plan has judged the pools that had failed by then, but not one whose roll has failed since.
        const turns = live && planned !== 'failed' && mayWait && !(0,lineage/* isTemporary */.ey)(live) && turnsOf(before, live);
        const harm = turns && (await workloads.harmOfRoll(live, turns));
        if (harm)
            throw findings_finding/* Failure */.HR.of(notResumed(live.name, harm));
        // After a failed write of this job's own, there is a roll to resume only if that write was one.
        const mayResume = notes.rolls || planned !== 'ready' || before.kind === 'await-roll';
        const disruptions = (0,effects/* disruptionsBy */.En)(before, state, input.rules);
        notes.rolls = disruptions.some(({ how, resumes }) => how === 'roll' && (mayResume || !resumes));
        // The plan leaves nodes to the service where no pod is at work, but a Job may have started since.
        const removes = disruptions.some(({ how, by }) => by === 'service' && /^(scale-in|stop)$/.test(how));
        if ((notes.rolls || removes) && mayWait)
            await workloads.awaitWork(pool);
        const expect = before.kind === 'await-roll' ? input.policy.expects : 'as-now';
        notes.sent = false;
        notes.watch = await workloads.watch(pool, expect);
        if (notes.rolls)
            await notes.watch.pace(mayWait);
    },
    async 'await-workloads'({ wayBack }, { notes: { watch = unsupported() } }) {
        await watch.release(true);
        await watch.verify().catch((cause) => {
            if (!(cause instanceof findings_finding/* Failure */.HR) || cause.finding.code !== 'workloads-not-ready')
                throw cause;
            throw new findings_finding/* Failure */.HR(cause.finding.code, `${cause.message} ${wayBack}`);
        });
    },
    'await-roll': ({ pool }, { state, waitFor }) => waitFor(livePool(state, pool)),
    uncordon: ({ pool }, { workloads = unsupported() }) => workloads.uncordon(pool),
};
const execute = (step, execution) => executors[step.kind](step, execution);
function livePool(state, name) {
    const pool = (0,predicates/* findPool */.CA)(state, name);
    if (!pool)
        throw new Error(`A step was planned for ${name}, which is not live`);
    return pool;
}
const liveCluster = ({ cluster, pools }) => cluster ? { ...cluster, pools: [...pools] } : unsupported();
function unsupported() {
    throw new Error('A step was planned that this cluster cannot take');
}

;// CONCATENATED MODULE: ./build/js/shared/apply/marks.js



/**
 * The progress tags that one job has written. A policy can drop them from every write, and the job
 * then still has to know which pool is temporary and which bounds to give back.
 */
class Marks {
    /** For each pool, the last write with such tags, until a read has shown the tags. */
    unseen = new Map();
    dropped = new Set();
    note(step) {
        if (step.kind !== 'create' && step.kind !== 'update' && step.kind !== 'delete')
            return;
        const marked = step.kind !== 'delete' && (0,pools_tags/* progressTagsOf */.Wj)(step.properties).length > 0;
        if (marked)
            this.unseen.set(step.pool, step.properties);
        else
            this.unseen.delete(step.pool);
    }
    /** The pools that newly show such a write without its tags. Another run would have restored the scaling too. */
    missingFrom(pools) {
        return pools.flatMap((pool) => {
            const { name, properties } = pool;
            const sent = this.unseen.get(name);
            if (!sent || (0,predicates/* isBusy */.A5)(pool))
                return [];
            if ((0,pools_tags/* progressTagsOf */.Wj)(properties).length > 0)
                this.unseen.delete(name);
            else if ((0,pools_tags/* isAutoscaled */.Q5)(properties) === (0,pools_tags/* isAutoscaled */.Q5)(sent) && !this.dropped.has(name))
                return [name];
            return [];
        });
    }
    /** The pool with the tags that it was sent and did not keep. */
    recalled(pool) {
        const sent = this.dropped.has(pool.name) && this.unseen.get(pool.name);
        if (!sent)
            return pool;
        const properties = (0,pools_tags/* progressTagsOf */.Wj)(sent).reduce((tagged, tag) => (0,pools_tags/* withTag */.Rd)(tagged, tag, (0,model_value/* textAt */.$6)(sent.tags, tag)), pool.properties);
        return { ...pool, properties };
    }
}

;// CONCATENATED MODULE: ./build/js/shared/apply/roll.js
// Stops a roll that takes a service down. AKS goes on replacing nodes whatever becomes of the pods.





/** The run ends, and the service carries on with the roll. */
class RollGoesOn extends findings_finding/* Failure */.HR {
}
/** Waits for the operation while watching the workloads, and aborts it once new pods fail. */
async function awaitRoll(operation, roll, label, context) {
    const { runtime } = context;
    const ended = new AbortController();
    let harm;
    let fault;
    const watching = roll.watch.harm(ended.signal).then((found) => (harm = found), (cause) => (fault = ended.signal.aborted ? undefined : { cause }));
    void watching.then(() => ended.abort());
    const clock = { ...runtime.clock, sleep: (ms) => runtime.clock.sleep(ms, ended.signal) };
    try {
        return await (0,cloud_poll/* awaitOperation */.m)(operation, label, { ...runtime, clock });
    }
    catch (cause) {
        if (harm === undefined || cause !== ended.signal.reason)
            throw fault ? fault.cause : cause;
    }
    finally {
        ended.abort();
        await watching;
        // After harm they stay, as they stop the roll even where it cannot be aborted.
        if (harm === undefined)
            await roll.watch.letGo();
    }
    await roll_abort(operation, roll, harm, label, context);
}
async function roll_abort(operation, { step, ours }, harm, label, { api, runtime }) {
    const subject = step.pool ? `The roll of pool ${step.pool}` : 'The roll of the cluster';
    function byHand(why) {
        const remedy = `Stop it now with: ${api.abort?.command(step.pool)}`;
        runtime.log(`${label}: pods fail on the new nodes, and ${why}. ${remedy}`);
        const message = `${subject} is taking pods down, and ${why}. ${harm} ${wayBack(step)} ${remedy}`;
        return new RollGoesOn('roll-harmful', message);
    }
    // Looking at our own operation just before the abort shows that it is the one that is running.
    const send = async () => {
        if ((await operation.poll()).done)
            return undefined;
        if (!ours || !api.abort)
            throw byHand('this run did not begin it, so it does not abort it');
        runtime.log(`${label}: pods fail on the new nodes, so the roll is aborted`);
        return api.abort.send(step.pool).catch((cause) => {
            if (!(cause instanceof cloud_error/* CloudError */.K) || cause.details.fault !== 'permanent')
                throw cause;
            if (cause.details.status === 409)
                return undefined;
            throw byHand(`the abort was refused (${cause.details.serviceCode ?? cause.details.status})`);
        });
    };
    const stopped = new findings_finding/* Failure */.HR('roll-harmful', `${subject} was stopped, because pods fail on its new nodes. ${harm} ${wayBack(step)}`);
    try {
        const aborting = await (0,retry/* retry */.L)(send, label, runtime);
        // A roll that has ended by itself is judged by the wait for its workloads.
        if (!aborting)
            return;
        await (0,cloud_poll/* awaitOperation */.m)(aborting, label, runtime);
    }
    catch (cause) {
        if (!(cause instanceof cloud_error/* CloudError */.K))
            throw cause;
        // Losing sight of an operation does not end it.
        if (cause.finding.code === 'permission-denied')
            throw byHand('it is not known to have stopped');
        // Our operation ends in an error once it is cancelled, by this abort or by one whose answer was lost.
    }
    throw stopped;
}

;// CONCATENATED MODULE: ./build/js/shared/apply/step-runner.js















/** Takes the steps of one job, and remembers how far it got. */
class StepRunner {
    job;
    context;
    /** What the service was at work on when we last knew. */
    running;
    /** The writes that succeeded. */
    taken = [];
    /** After a failure: sentences on what was put back, and what is left. */
    aftermath = [];
    record;
    /** The pool of a drain that has begun and not ended. */
    draining;
    /** The pools that this job may have cordoned. */
    cordoned = new Set();
    marks = new Marks();
    notes = { emptied: new Map() };
    hasFailed = false;
    /** What the log calls the job. */
    label;
    constructor(job, context) {
        this.job = job;
        this.context = context;
        this.label = (0,plan_job/* poolOf */.e9)(job)?.name ?? context.api.address.name;
        this.record = newRecord(!!context.workloads);
    }
    /** Every step of every job is taken here, and so passes the gate. */
    async take(step, state) {
        const { context, notes } = this;
        admit(step, state, this.job, context.input, this.nextWindow());
        this.record = attempting(step, this.record);
        const log = (line) => context.runtime.log(`${this.label}: ${line}`);
        const write = (start) => context.inTurn(async () => {
            context.runtime.signal.throwIfAborted();
            log(step.description);
            await this.watch(step.description, start, this.rollIn(step)).catch((cause) => {
                throw withWayBack(cause, step);
            });
            this.taken.push(step);
            this.marks.note(step);
        });
        // A write is announced when its turn comes.
        if (step.kind === 'drain' || !(0,effects/* effectOf */.$x)(step).listedAs)
            log(step.description);
        if (step.kind === 'drain')
            this.cordoned.add((this.draining = step.pool));
        await execute(step, { ...context, state, notes, write, waitFor: (pool) => this.waitFor(pool) });
        this.draining = undefined;
        // Its waits may have outlasted the window, and the write that it notes would count as in hand.
        if (step.kind === 'note-workloads')
            admit(step, state, this.job, context.input, this.nextWindow());
        this.record = (0,effects/* effectOf */.$x)(step).after(step, attempting(step, state), context.input.rules);
    }
    /** After a failure. A roll that goes on keeps its temporary budgets. */
    async endRoll() {
        this.hasFailed = true;
        if (!this.running)
            await this.notes.watch?.release(!!this.notes.sent);
    }
    /** Undefined while a window is open for this job. */
    deferral() {
        const opens = this.nextWindow();
        return opens ? deferredUntil(opens) : undefined;
    }
    /** What the plan showed as deferred stays so, even if the window has opened since. */
    nextWindow() {
        const { input, runtime, behindDeferred } = this.context;
        const now = runtime.clock.now();
        const held = behindDeferred ? new Date(now).toISOString() : undefined;
        return closedUntil(input, input.now) ?? closedUntil(input, now) ?? held;
    }
    /** Waits for an operation that someone else, or an earlier attempt, started on a pool or the cluster. */
    async waitFor(busy) {
        const { api, runtime } = this.context;
        if (!busy)
            return void (await (0,cloud_poll/* readWhenIdle */.z)(api, runtime));
        const { name, status } = busy;
        runtime.log(`${this.label}: waiting for ${name}, which is ${status}`);
        const poll = async () => {
            const pool = await api.readPool(name);
            return { done: !pool || !(0,predicates/* isBusy */.A5)(pool), status: pool && `${name} is ${pool.status}` };
        };
        // When the answer to our own write was lost, the pool shows the values that it was sent.
        const { unverified: step, attempted } = this.record;
        const ours = step?.kind === 'update' &&
            attempted.some((one) => (0,effects/* progressKey */.Bk)(one) === (0,effects/* progressKey */.Bk)(step)) &&
            step.changes.every(({ property, to }) => (0,model_value/* valueAt */.fK)(busy.properties, property) === to);
        await this.watch(`${name} is ${status}`, () => Promise.resolve({ poll }), this.roll(ours));
    }
    /** The roll whose workloads were noted, until they have been waited for. */
    roll(ours) {
        const [step, { watch, rolls }] = [this.record.unverified, this.notes];
        return step && watch && rolls ? { step, watch, ours } : undefined;
    }
    /** A write that puts a pool back into service after a failed roll is no part of that roll. */
    rollIn(step) {
        return (0,steps/* isTidying */.pJ)(step) && this.hasFailed ? undefined : this.roll(true);
    }
    async watch(description, start, roll) {
        const { runtime } = this.context;
        let accepted = false;
        try {
            const operation = await start();
            accepted = this.notes.sent = true;
            await (roll
                ? awaitRoll(operation, roll, this.label, this.context)
                : (0,cloud_poll/* awaitOperation */.m)(operation, this.label, runtime));
        }
        catch (cause) {
            this.notes.sent ||= !(cause instanceof cloud_error/* CloudError */.K && cause.details.fault === 'permanent');
            // Losing sight of an operation, as when the token expires, does not end it.
            const { code } = findings_finding/* Failure */.HR.from(cause).finding;
            const ended = cause instanceof cloud_error/* CloudError */.K
                ? code !== 'permission-denied'
                : code === 'roll-harmful' && !(cause instanceof RollGoesOn);
            if (runtime.signal.aborted || (accepted && !ended))
                this.running = description;
            throw cause;
        }
    }
}
/** A roll that AKS accepted and then gave up may have left nodes on the new version or image. */
function withWayBack(cause, step) {
    if (!changesVersion(step) ||
        !(cause instanceof cloud_error/* CloudError */.K) ||
        cause.finding.code !== 'operation-failed')
        return cause;
    return new cloud_error/* CloudError */.K('operation-failed', `${cause.message} ${wayBack(step)}`, cause.details);
}
/** Descriptions of steps in one line. A replacement in batches can have hundreds. */
function summarized(steps) {
    const omitted = steps.length - 10;
    return (omitted > 1 ? [...steps.slice(0, 4), `${omitted} more steps`, ...steps.slice(-6)] : steps).join('; ');
}

;// CONCATENATED MODULE: ./build/js/shared/apply/restore.js










/** How long a cancelled run lets the autoscaler wait for the cordons to be lifted. */
const UNCORDON_MS = 1500;
/**
 * Leaves the pools of a failed job in working order: uncordoned, and with their autoscalers back.
 * Gives sentences on what is left, and the first failure that kept something from being put back.
 */
async function restorePools(names, runner, context) {
    const { runtime, workloads } = context;
    const { aborted } = runtime.signal;
    if (aborted && runner.taken.length === 0 && runner.cordoned.size === 0 && !runner.running)
        return { left: [] };
    let failure;
    async function lift(name) {
        return (workloads?.uncordon(name) ?? Promise.resolve()).then(() => [], (cause) => {
            const refusal = findings_finding/* Failure */.HR.from(cause);
            failure ??= refusal;
            return [`nodes of ${name} are still cordoned (${refusal.message.replace(/\.$/, '')})`];
        });
    }
    async function thaw(name, lifting) {
        const left = new Set();
        const attempt = async () => {
            const api = aborted ? await context.reopen() : context.api;
            const read = await api?.readPool(name);
            const pool = read && runner.marks.recalled(read);
            left.clear();
            if (!api || !pool || pool.state === 'deleting')
                return;
            if ((0,lineage/* isTemporary */.ey)(pool))
                left.add(`temporary pool ${name}`);
            // A successor that is only held at a minimum keeps that until the replacement ends.
            const raised = Number(pool.properties.minCount) > Number((0,pools_tags/* thawed */.uG)(pool.properties).minCount);
            const step = raised && (0,pools_tags/* isAutoscaled */.Q5)(pool.properties) && !(0,pools_tags/* leavingOf */.RJ)(pool) ? undefined : (0,steps/* thawStep */.N5)(pool);
            // A killed run may have cordoned a pool that has no tag to tell of it.
            const isUntagged = !step && ((0,lineage/* isTemporary */.ey)(pool) || pool.state === 'failed');
            if (isUntagged && !lifting && !aborted)
                for (const what of await lift(name))
                    left.add(what);
            if (step?.kind !== 'update')
                return;
            const frozen = !(0,pools_tags/* isAutoscaled */.Q5)(pool.properties) &&
                (0,pools_tags/* isAutoscaled */.Q5)(step.properties) &&
                `the autoscaler of ${name} is off`;
            if (frozen)
                left.add(frozen);
            if (!(0,predicates/* isHealthy */.Wr)(pool) && !(0,steps/* failedInMarking */.Ig)(pool, runner.record))
                return;
            // A cancelled job has seconds left, so it sends the write and does not wait for it.
            if (aborted) {
                const late = (0,promises_.setTimeout)(UNCORDON_MS, undefined, { ref: false });
                const lifted = (await Promise.race([lifting ?? lift(name), late]))?.length === 0;
                // While there may be cordons, the tag stays, for the next run to lift them.
                const tagged = (0,pools_tags/* withTag */.Rd)(step.properties, pools_tags/* HELD */._r, (0,model_value/* textAt */.$6)(pool.properties.tags, pools_tags/* HELD */._r));
                const sent = lifted ? step : (0,steps/* markStep */.OL)(pool, tagged, step.description);
                if (sent?.kind !== 'update')
                    return;
                await api.updatePool(pool, sent.properties, sent.changes);
                runtime.log(`${runner.label}: ${step.description} (sent)`);
            }
            else {
                const state = { ...runner.record, pools: [pool] };
                if (workloads)
                    await runner.take(uncordon(name), state);
                await runner.take(step, state);
            }
            if (frozen)
                left.delete(frozen);
        };
        await (aborted ? attempt() : (0,retry/* retry */.L)(attempt, runner.label, runtime)).catch((cause) => {
            failure ??= findings_finding/* Failure */.HR.from(cause);
            if (left.size === 0)
                left.add(`${name} may still be frozen`);
        });
        return [...left];
    }
    const work = names.flatMap((name) => {
        const lifting = runner.cordoned.has(name) ? lift(name) : undefined;
        return [lifting ?? Promise.resolve([]), thaw(name, lifting)];
    });
    const left = (await Promise.all(work)).flat();
    return { left: left.length > 0 ? [`Left for the next run: ${left.join('; ')}.`] : [], failure };
}
/** After a change whose workloads did not come back. It gives up in silence, as the run fails anyway. */
async function markUnverified(name, runner, { api, runtime }) {
    const attempt = async () => {
        const pool = await api.readPool(name);
        if (!pool || !(0,predicates/* isHealthy */.Wr)(pool) || pool.stopped || (0,lineage/* isTemporary */.ey)(pool))
            return;
        const tagged = (0,pools_tags/* withTag */.Rd)(pool.properties, pools_tags/* UNVERIFIED */.Yg, 'true');
        const step = (0,steps/* markStep */.OL)(pool, tagged, `note on ${name} that workloads are short`);
        if (step)
            await runner.take(step, { ...runner.record, pools: [pool] });
    };
    await (0,retry/* retry */.L)(attempt, runner.label, runtime).catch(() => undefined);
}
/** Brings back the pods that a roll or an earlier drain has sent to another pool, on which they fail. */
async function fetchStrays(name, { aftermath }, { workloads }) {
    if (!(await workloads?.hasStrays(name).catch(() => false)))
        return undefined;
    const failure = await workloads?.putBack(name).then(() => undefined, (cause) => findings_finding/* Failure */.HR.from(cause));
    if (!failure)
        aftermath.push(`The pods that failed on another pool run on ${name} again.`);
    return failure;
}

;// CONCATENATED MODULE: ./build/js/shared/apply/run-job.js











/** Reads to allow for a service that is slow to show a write. */
const MOST_REREADS = 5;
/** A step that keeps coming back between others is being undone by another writer. */
const MOST_RETURNS = 3;
/** The pods could not be moved, so carrying on would leave a service down. */
const HARM = ['drain-blocked', 'workloads-not-ready', 'nodes-not-ready'];
/** Takes a job's steps until none is left, and gives the state then. If that fails, it puts things back. */
async function runJob(job, runner, context) {
    try {
        return await converge(job, runner, context);
    }
    catch (cause) {
        await runner.endRoll();
        const { finding } = findings_finding/* Failure */.HR.from(cause);
        const { draining, running } = runner;
        const changed = runner.record.unverified?.pool;
        if (changed && finding.code === 'workloads-not-ready') {
            runner.record = { ...runner.record, unverified: undefined };
            await markUnverified(changed, runner, context);
        }
        // By now the pool has that tag or has failed, either of which tells a later run to look for cordons.
        if (changed && !running && ['workloads-not-ready', 'roll-harmful'].includes(finding.code)) {
            const { message } = (await fetchStrays(changed, runner, context)) ?? {};
            if (message)
                runner.aftermath.push(`Putting things back did not succeed: ${message}`);
        }
        const decision = (0,plan_job/* poolOf */.e9)(job);
        if (!decision || !job.watchesCluster)
            throw cause;
        // An earlier run may have been kept from putting pods back, and that does not wait for a window.
        const defers = finding.code === 'work-deferred';
        const stranded = defers && context.input.policy.watches && (await fetchStrays(decision.name, runner, context));
        const { length } = runner.taken;
        let short;
        if (draining && !context.runtime.signal.aborted) {
            const undoes = HARM.includes(finding.code) && context.input.policy.watches;
            // Undoing drains the temporary pool, so it is no way out when that very drain has failed.
            const undo = undoes && draining === decision.name ? job.undo : undefined;
            short = await backOut(undo, draining, job, runner, context);
        }
        else if (finding.code === 'pool-unmarkable' && job.undo) {
            await backOut(job.undo, decision.name, job, runner, context);
        }
        const names = new Set([decision.name, ...decision.steps.flatMap((step) => step.pool ?? [])]);
        // The run that won relies on what it holds, so the loser gives up only its own claim.
        const own = finding.code === 'another-run' ? runner.record.claimed : names;
        const { left, failure } = await restorePools([...own], runner, context);
        const undone = runner.taken.splice(length).map(({ description }) => description);
        if (undone.length > 0)
            runner.aftermath.push(`Put back: ${summarized(undone)}.`);
        runner.aftermath.push(...left);
        // A revert need not drain this pool again, and only the tag then has it look at the workloads.
        if (short === decision.name)
            await markUnverified(short, runner, context);
        runner.running ??= running;
        // A deferral exits 0, which must not hide cordons, a frozen autoscaler or crashing pods until the next window.
        throw (defers && (failure ?? stranded)) || cause;
    }
}
/** Gives the pool whose workloads putting back has left short. */
async function backOut(undo, pool, job, runner, context) {
    const { api, runtime, workloads } = context;
    runner.draining = undefined;
    runner.record = { ...runner.record, undoing: true };
    try {
        try {
            await workloads?.putBack(pool);
            runner.cordoned.delete(pool);
        }
        catch (cause) {
            // While some pods are still down, the temporary pool may hold the only ones that are up. But
            // a pool that has lost machines may have no room for them until undoing has grown it again.
            if (!undo || !hasShrunk(pool, await read(job, api)))
                throw cause;
        }
        if (undo)
            await converge({ ...job, next: undo }, runner, context);
        runner.aftermath.push(`Pool ${pool} is kept, and takes pods again.`);
        return undefined;
    }
    catch (cause) {
        const { code, message } = findings_finding/* Failure */.HR.from(cause).finding;
        runner.aftermath.push(`Putting things back did not succeed: ${message}`);
        const second = runner.draining;
        if (second && !runtime.signal.aborted)
            return backOut(undefined, second, job, runner, context);
        return code === 'workloads-not-ready' && !runtime.signal.aborted ? pool : undefined;
    }
}
/** Reads, chooses the next step, takes it, and again until none is left. */
async function converge(job, runner, context) {
    const { api, runtime } = context;
    const { marks } = runner;
    const decision = (0,plan_job/* poolOf */.e9)(job);
    // A create needs no first read: it fails, harmlessly, if the pool has appeared since the plan.
    let unread = decision?.action === 'create' && !decision.live;
    let succeeded = [];
    let rereads = 0;
    /** Gives the state once nothing is left to do. */
    async function advance(faults) {
        // A fault may have undone earlier steps, so taking one of them again is progress.
        if (faults > 0)
            succeeded = [];
        const live = unread ? { pools: [] } : await read(job, api);
        unread = false;
        const bare = marks.missingFrom(live.pools);
        if (bare.length > 0 && ++rereads < MOST_REREADS)
            return runtime.clock.sleep((0,time/* backoff */.JN)(rereads));
        for (const name of bare)
            marks.dropped.add(name);
        const pools = live.pools.map((pool) => marks.recalled(pool));
        const windowClosed = !!runner.deferral();
        const state = { ...runner.record, ...live, pools, droppedMarks: marks.dropped, windowClosed };
        const next = job.next(state);
        if (!next)
            return state;
        if (next.kind === 'wait') {
            // Another run may be deleting the pool that we have drained, to make one of the same name.
            if (next.pool?.state === 'deleting')
                runner.record = (0,effects/* undrained */.vj)(runner.record, next.pool.name);
            return runner.waitFor(next.pool);
        }
        const key = next.kind === 'stop' ? next.finding.code : (0,effects/* progressKey */.Bk)(next);
        const justTaken = key === succeeded.at(-1);
        // Our own write that does not show yet looks like no effect, or like another run undoing it.
        if ((justTaken || key === 'another-run') && ++rereads < MOST_REREADS)
            return runtime.clock.sleep((0,time/* backoff */.JN)(rereads));
        // What stops the job may be the very work that an earlier job has left for the window.
        if (next.kind === 'stop')
            throw (context.behindDeferred && runner.deferral()) || findings_finding/* Failure */.HR.of(next.finding);
        const { attempts, listedAs } = (0,effects/* effectOf */.$x)(next);
        const sent = succeeded.filter((earlier) => earlier === key).length;
        if (sent >= (justTaken ? attempts : MOST_RETURNS))
            throw notConverged(next, state);
        rereads = 0;
        try {
            await runner.take(next, state);
            if (listedAs)
                succeeded.push(key);
        }
        catch (cause) {
            runner.record = { ...runner.record, ...learnFrom(cause, next, state) };
        }
    }
    for (;;) {
        const end = await (0,retry/* retry */.L)(advance, runner.label, runtime);
        if (end)
            return end;
    }
}
async function read(job, api) {
    const decision = (0,plan_job/* poolOf */.e9)(job);
    const cluster = job.watchesCluster ? await (0,cluster_api/* readExisting */.Y)(api) : undefined;
    const pools = [...(cluster?.pools ?? [])];
    // A list can come back short, so a pool of this job counts as gone only when a read of it says so.
    const own = [
        decision?.name,
        decision?.temporary,
        ...(decision?.steps ?? []).map(({ pool }) => pool),
    ];
    for (const name of new Set(own)) {
        const pool = name && !(0,predicates/* findPool */.CA)({ pools }, name) && (await api.readPool(name));
        if (pool)
            pools.push(pool);
    }
    return { cluster, pools };
}
function notConverged({ pool, description }, state) {
    const problem = pool && (0,predicates/* findPool */.CA)(state, pool)?.problem;
    return new findings_finding/* Failure */.HR('not-converged', `The step "${description}" was accepted, yet reading the ${pool ? 'pool' : 'cluster'} back shows no effect${problem ? ` (${problem})` : ''}. Look for another writer or a policy that undoes it${pool ? ', or list the property in ignore-changes' : ''}.`);
}

;// CONCATENATED MODULE: ./build/js/shared/apply/schedule.js









/**
 * Runs the jobs of one cluster, as many at once as is safe. A failure stops only what waits for it.
 * @param jobs In an order in which each comes after those it waits for.
 */
async function applyJobs(jobs, base, maxParallel) {
    const slots = (0,p_limit["default"])(maxParallel);
    const lanes = new Map();
    const context = { ...base, inTurn: writeGate(maxParallel) };
    const outcomes = new Map();
    function inLane({ lane }, work) {
        if (lane === undefined)
            return slots(work);
        const queue = lanes.get(lane) ?? (0,p_limit["default"])(1);
        lanes.set(lane, queue);
        return queue(() => slots(work));
    }
    for (const job of jobs) {
        const earlier = [...outcomes].filter(([other]) => other.target === 'cluster' || job.target === 'cluster');
        const run = async () => {
            await Promise.all(earlier.map(([, outcome]) => outcome));
            const needed = await Promise.all(job.after.flatMap((other) => outcomes.get(other) ?? []));
            const unfinished = needed.find((other) => other && !isSound(other));
            if (unfinished)
                return skipped(job, context, unfinished);
            const deferred = needed.filter((other) => other?.result === 'deferred');
            // A pool may need the version that the control plane has yet to get.
            const upgrade = deferred.find((other) => other?.pool === undefined);
            if (upgrade) {
                const begun = upgrade.begun && isWrittenFirst(job) && { begun: upgrade.begun };
                return { ...outcomeOf(job, context.api.address, 'deferred'), ...begun };
            }
            return inLane(job, () => attempt(job, { ...context, behindDeferred: deferred.length > 0 }));
        };
        outcomes.set(job, run());
    }
    return (await Promise.all(outcomes.values())).filter((outcome) => outcome !== undefined);
}
/** The cluster's job writes to this job's pool before it has to wait for a window. */
const isWrittenFirst = (job) => job.after
    .flatMap(({ target, timeline }) => (target === 'cluster' ? timeline : []))
    .some(({ step, deferred }) => step.kind === 'update' && step.pool === (0,plan_job/* poolOf */.e9)(job)?.name && !deferred);
/** Lets writes through together until they clash on the network, and one at a time from then on. */
function writeGate(maxParallel) {
    const gate = (0,p_limit["default"])(maxParallel);
    return (work) => gate(async () => {
        try {
            await work();
        }
        catch (cause) {
            if (cause instanceof cloud_error/* CloudError */.K && cause.details.fault === 'network-clash')
                gate.concurrency = 1;
            throw cause;
        }
    });
}
/** Nothing went wrong. */
const isSound = ({ result }) => result === 'done' || result === 'deferred';
function outcomeOf(job, cluster, result, elapsedMs = 0, finding) {
    const { name: pool, action = 'none' } = (0,plan_job/* poolOf */.e9)(job) ?? {};
    return {
        cluster,
        pool,
        action: action === 'none' ? 'update' : action,
        result,
        elapsedMs,
        finding,
    };
}
function skipped(job, { api, runtime }, cause) {
    const message = `${titleOf(job)} was left alone, because it waits for ${cause.pool ?? 'the cluster'}, which did not succeed. Fix that, then run again.`;
    const finding = runtime.signal.aborted ? undefined : (0,findings_finding/* error */.z3)('not-attempted', message);
    return outcomeOf(job, api.address, 'not-started', 0, finding);
}
const titleOf = ({ target }) => (target === 'cluster' ? 'The cluster' : `Pool ${target.name}`);
/** Undefined for a pool that only had to be waited for. */
async function attempt(job, context) {
    const { clock, signal } = context.runtime;
    const { address } = context.api;
    if (signal.aborted)
        return outcomeOf(job, address, 'not-started');
    const started = clock.now();
    const runner = new StepRunner(job, context);
    try {
        const state = await runJob(job, runner, context);
        if ((0,plan_job/* poolOf */.e9)(job)?.action === 'none' && runner.taken.length === 0)
            return undefined;
        const reimaged = runner.taken.find(({ kind }) => kind === 'upgrade-image')?.pool;
        const image = reimaged && (0,model_value/* textAt */.$6)((0,predicates/* findPool */.CA)(state, reimaged)?.properties, 'nodeImageVersion');
        return {
            ...outcomeOf(job, address, 'done', clock.now() - started),
            ...(image && { detail: `installed image ${image}` }),
        };
    }
    catch (cause) {
        if (cause instanceof findings_finding/* Failure */.HR && cause.finding.code === 'work-deferred' && !signal.aborted) {
            const detail = explain(cause, job, runner).message.replace(/\.$/, '');
            const outcome = outcomeOf(job, address, 'deferred', clock.now() - started);
            // A write whose answer was lost has changed the pool too.
            return { ...outcome, detail, ...(hasBegun(runner.record) && { begun: true }) };
        }
        const idle = runner.taken.length === 0 && cause === signal.reason;
        const result = runner.running ? 'running' : idle ? 'not-started' : 'failed';
        return outcomeOf(job, address, result, clock.now() - started, explain(cause, job, runner));
    }
}
/** The cause, with what was done and what is still running. */
function explain(cause, job, { running, taken, aftermath }) {
    const { finding } = findings_finding/* Failure */.HR.from(cause);
    const cutOff = ['timed-out', 'interrupted'].includes(finding.code);
    const parts = [
        finding.message,
        running && `Still running in the cloud: ${running}.`,
        taken.length > 0 && `Done so far: ${summarized(taken.map(({ description }) => description))}.`,
        ...aftermath,
        cutOff && !running && taken.length === 0 && `${titleOf(job)} is unfinished.`,
    ];
    const declared = (0,plan_job/* poolOf */.e9)(job)?.declared?.place;
    const place = finding.file === undefined && declared?.file ? declared : {};
    return { ...finding, ...place, message: parts.filter(Boolean).join(' ') };
}

;// CONCATENATED MODULE: ./build/js/shared/engine/fleet/order.js
// The order in which the clusters of a run are changed, and what a wave waits for before the next starts.



/** Clusters of one subscription share AKS's request limits, so more at once would only queue. */
const CLUSTERS_AT_WORK = 10;
const waveOf = ({ wave }) => wave?.number ?? 1;
/** Without `waves` there is one. */
function inWaves(clusters) {
    return (0,maps/* groupBy */.$)(clusters, waveOf).sort(([a], [b]) => waveOf(a) - waveOf(b));
}
const hasWork = ({ decision }) => decision.jobs.some((job) => (0,plan_job/* poolOf */.e9)(job)?.action !== 'none');
/** The clusters whose workloads a later wave waits for. */
function awaitedClusters(clusters, { settings }) {
    // A pipeline gives each cluster a job of its own, which cannot see whether later waves have work.
    // A deployment may change any cluster, although its pools have no work.
    const lastAtWork = settings.clusterName || settings.deployTemplate
        ? Infinity
        : Math.max(...clusters.filter(hasWork).map(waveOf));
    // A cluster with nothing to do is still awaited, since an earlier run may have harmed it. A
    // stopped one runs nothing that could be waited for.
    return clusters.filter(({ wave, input }) => wave && !wave.last && wave.number < lastAtWork && input.live?.state !== 'stopped');
}
/**
 * Notes what the cluster's workloads must come back to. The function given back waits until the next
 * wave may start, or says why it may not. Where workloads cannot be seen, only the time is waited.
 */
async function prepareSoak(cluster, { clock, settings, policy, signal }) {
    // If this cluster has nothing left to change, an earlier run changed it and may have caused any
    // pod that is down. So every pod must be Ready.
    const expect = hasWork(cluster) ? policy.expects : 'all';
    const soak = (await cluster.workloads?.watch(undefined, expect))?.verify ??
        (() => clock.sleep((settings.soakMinutes ?? 0) * 60_000));
    const remedy = ' The next wave needs all its pods Ready, as an earlier run may be the cause. Repair the workloads, or take the cluster out of waves.';
    return () => soak().then(() => [], (cause) => {
        const { finding } = findings_finding/* Failure */.HR.from(cause);
        const more = expect === 'all' && !signal.aborted ? remedy : '';
        return [{ ...finding, message: finding.message + more }];
    });
}

;// CONCATENATED MODULE: ./build/js/shared/engine/unseen-rolls.js
// A roll goes on after its run was killed, and the pool then matches the template. Only the counts
// that the run noted in Kubernetes tell that nobody has looked at its pods since.



/** Waits for the workloads of such rolls. A cluster whose pods cannot be seen has had no roll that we watched. */
async function checkUnseenRolls(cluster, outcomes) {
    const { api, decision, input, unwatched } = cluster;
    const { live, policy } = input;
    const looks = policy.connects && !unwatched && decision.pools.some(({ declared }) => declared);
    if (!live || live.state === 'stopped' || !looks)
        return [];
    // A pool that is not at rest, or is tagged, gets a job of its own from the run that deploys it.
    const own = decision.pools
        .filter(({ declared, live: it }) => declared && it?.state === 'ready' && !it.stopped)
        .filter(({ live: it }) => !policy.watches || !(it && (0,pools_tags/* isUnverified */.sU)(it)))
        .map(({ name }) => name);
    // A job that waits for a window exits 0, which must not hide what an aborted roll has left down.
    const ended = outcomes.filter(({ result }) => result === 'done' || result === 'deferred');
    own.push(...ended.flatMap(({ pool }) => pool ?? []));
    const others = live.pools.map(({ name }) => name).filter((name) => !own.includes(name));
    const workloads = cluster.workloads ??
        (await api?.openWorkloads?.(live, 'glance', policy).catch(() => undefined));
    try {
        await workloads?.awaitUnseenRolls(others);
        return [];
    }
    catch (cause) {
        const { finding } = findings_finding/* Failure */.HR.from(cause);
        if (finding.code !== 'workloads-not-ready')
            return [finding];
        return [{ ...finding, message: `${finding.message} ${WAY_BACK_FROM_EARLIER}` }];
    }
}

;// CONCATENATED MODULE: ./build/js/shared/engine/apply-plan.js









/** The outcomes of a plan that was not applied. */
function notStarted(clusters, result = 'not-started') {
    return clusters.flatMap(({ address, decision }) => decision.jobs
        .filter((job) => (0,plan_job/* poolOf */.e9)(job)?.action !== 'none')
        .map((job) => outcomeOf(job, address, result)));
}
/** Applies a plan that has passed every check. A wave starts when the one before has succeeded. */
async function applyPlan({ plan, clusters }, session) {
    const outcomes = [];
    const findings = [];
    const awaited = new Set(awaitedClusters(clusters, session));
    const waves = inWaves(clusters);
    for (const [index, wave] of waves.entries()) {
        const number = wave[0]?.wave?.number;
        const title = `Wave ${number}`;
        if (waves.length > 1) {
            const names = wave.filter(hasWork).map(({ label }) => label);
            session.log(`${title}: ${names.length > 0 ? `changing ${(0,words/* listed */.KE)(names)}` : 'nothing to change'}`);
        }
        const applied = await (0,p_limit["default"])(CLUSTERS_AT_WORK).map(wave, (cluster) => applyCluster(cluster, awaited.has(cluster), clusters.length > 1, session));
        outcomes.push(...applied.flatMap((cluster) => cluster.outcomes));
        findings.push(...applied.flatMap((cluster) => cluster.findings));
        // Work that never began has no finding of its own to say why.
        if (findings.length === 0 && !outcomes.every(isSound))
            findings.push(findings_finding/* Failure */.HR.from(session.signal.reason).finding);
        const later = waves.slice(index + 1).flat();
        if (!(0,findings_finding/* hasErrors */.Cs)(findings) && outcomes.some(({ result }) => result === 'deferred')) {
            const detail = `it waits for wave ${number}`;
            outcomes.push(...notStarted(later, 'deferred').map((outcome) => ({ ...outcome, detail })));
            break;
        }
        if (!(0,findings_finding/* hasErrors */.Cs)(findings)) {
            const soaks = applied.flatMap(({ soak }) => soak ?? []);
            const { soakMinutes = 0 } = session.settings;
            if (soaks.length > 0 && soakMinutes > 0)
                session.log(`${title}: soaking for ${(0,time/* duration */.p0)(soakMinutes * 60_000)}`);
            findings.push(...(await Promise.all(soaks.map((soak) => soak()))).flat());
        }
        if (!(0,findings_finding/* hasErrors */.Cs)(findings))
            continue;
        const left = later.filter(hasWork).map(({ label }) => label);
        if (left.length > 0) {
            const message = `${title} did not succeed, so no later wave was started. Left as they were: ${(0,words/* listed */.KE)(left)}.`;
            findings.push((0,findings_finding/* error */.z3)('wave-stopped', message));
        }
        outcomes.push(...notStarted(later));
        break;
    }
    return { plan: withFindings(plan, findings), outcomes };
}
/** @param several Pools of several clusters may share a name, so findings name the cluster. */
async function applyCluster(cluster, awaited, several, session) {
    const { address, api, decision, input, workloads, log, provider } = cluster;
    if (!api)
        return { outcomes: [], findings: [] };
    const named = (finding) => several ? { ...finding, message: `${cluster.label}: ${finding.message}` } : finding;
    let soak;
    try {
        if (awaited)
            soak = await prepareSoak(cluster, session);
    }
    catch (cause) {
        return { outcomes: notStarted([cluster]), findings: [named(findings_finding/* Failure */.HR.from(cause).finding)] };
    }
    const reopen = async () => provider.connect?.(address, session.afterCancel(), input.declared);
    const context = { api, reopen, input, runtime: { ...session, log }, workloads };
    const atOnce = Math.min(session.settings.maxParallel, input.rules.maxParallel ?? Infinity);
    const outcomes = (await applyJobs(decision.jobs, context, atOnce)).map((outcome) => ({
        ...outcome,
        finding: outcome.finding && named(outcome.finding),
    }));
    const findings = outcomes.flatMap(({ finding }) => finding ?? []);
    if (!(0,findings_finding/* hasErrors */.Cs)(findings) && !session.signal.aborted)
        findings.push(...(await checkUnseenRolls(cluster, outcomes)).map(named));
    return {
        outcomes,
        findings,
        soak: soak && (async () => (await soak()).map(named)),
    };
}

;// CONCATENATED MODULE: ./build/js/shared/engine/deploy-first.js







const failedWith = (findings) => ({
    plan: { formatVersion: 1, clusters: [], findings },
});
/** Each wave has a deployment of its own, which leaves the live clusters of the other waves alone. */
async function deployFirst(first, deployment, planAgain, session) {
    let { plan } = first;
    const outcomes = [];
    const deploymentOutputs = {};
    const waves = inWaves(first.clusters);
    for (const [index, wave] of waves.entries()) {
        const number = wave[0]?.wave?.number;
        const names = (clusters) => (0,words/* listed */.KE)(clusters.map(({ address }) => address.name));
        if (waves.length > 1)
            session.log(`Wave ${number}: deploying the template for ${names(wave)}`);
        const started = session.clock.now();
        const { outputs, errors } = await deployment.deploy(wave.map(({ address }) => address));
        Object.assign(deploymentOutputs, outputs);
        if (index === 0)
            outcomes.push(...(await createdByArm(first, session.clock.now() - started)));
        const done = errors.length > 0 ? failedWith(errors) : await applyWave(wave, planAgain, session);
        plan = withFindings(amended(plan, done.plan), done.plan.findings);
        outcomes.push(...(done.outcomes ?? []));
        const left = done.outcomes ? [] : wave;
        const failed = (0,findings_finding/* hasErrors */.Cs)(plan.findings);
        if (!failed && !outcomes.some(({ result }) => result === 'deferred'))
            continue;
        const later = waves.slice(index + 1).flat();
        const isNew = ({ cluster, pool }) => !outcomes.some((one) => one.cluster === cluster && one.pool === pool);
        outcomes.push(...notStarted([...left, ...later], failed ? 'not-started' : 'deferred').filter(isNew));
        const [tell, why] = failed ? [findings_finding/* error */.z3, 'did not succeed'] : [findings_finding/* note */.N4, 'waits for a window'];
        const message = `Wave ${number} ${why}, so no later wave was started. Left as they were: ${names(later)}.`;
        if (later.length > 0)
            plan = withFindings(plan, [tell('wave-stopped', message)]);
        break;
    }
    return { plan, outcomes, deploymentOutputs };
}
/** The network and the control plane came first, so the pools are planned against what resulted. */
async function applyWave(wave, planAgain, session) {
    let second;
    try {
        second = await planAgain(wave[0]?.wave?.number);
    }
    catch (cause) {
        return failedWith([findings_finding/* Failure */.HR.from(cause).finding]);
    }
    // The deployment may have settled values that were unknown, but what it brings to light displaces no pod.
    const news = second.clusters.flatMap(({ address, decision }) => {
        const shown = wave.find((one) => (0,model_declared/* clusterKey */.MX)(one.address) === (0,model_declared/* clusterKey */.MX)(address));
        return shown?.input.live ? unshownDisruptions(decision.timeline, shown.decision.timeline) : [];
    });
    const plan = withFindings(second.plan, news);
    return (0,findings_finding/* hasErrors */.Cs)(plan.findings)
        ? { plan, outcomes: notStarted(second.clusters) }
        : applyPlan({ ...second, plan }, session);
}
const RESULTS = { ready: 'done', failed: 'failed', busy: 'running', deleting: 'failed' };
/** The pools that came with a new cluster, which they may have done even if the deployment failed. */
async function createdByArm({ clusters }, elapsedMs) {
    const outcomes = clusters.map(async ({ address, api, input }) => {
        const live = input.live ? undefined : await api?.read().catch(() => undefined);
        return (live?.pools ?? []).map(({ name, state }) => ({
            cluster: address,
            pool: name,
            action: 'create',
            result: RESULTS[state],
            elapsedMs,
        }));
    });
    return (await Promise.all(outcomes)).flat();
}
/** The plan that was shown, with the work that came to light only after the deployment. */
function amended(shown, later) {
    const clusters = shown.clusters.map((cluster) => {
        const after = later.clusters.find((other) => (0,model_declared/* clusterKey */.MX)(other) === (0,model_declared/* clusterKey */.MX)(cluster));
        const pools = new Map(cluster.pools.map((pool) => [pool.name, pool]));
        for (const pool of after?.pools ?? []) {
            const isCreated = pools.get(pool.name)?.action === 'create' && pool.action !== 'create';
            if (!isCreated)
                pools.set(pool.name, pool);
        }
        return { ...cluster, pools: [...pools.values()] };
    });
    return { ...shown, clusters };
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/shared/system/files.js
var files = __webpack_require__(91601);
;// CONCATENATED MODULE: ./build/js/shared/engine/plan-file.js




async function writePlanFile(file, plan) {
    try {
        await (0,external_node_fs_promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
        await (0,external_node_fs_promises_.writeFile)(file, `${JSON.stringify(plan, null, 2)}\n`);
    }
    catch (cause) {
        throw new findings_finding/* Failure */.HR('plan-unreadable', `Cannot write the plan to ${file}: ${cause.message}. Set plan-file to a path that can be written.`);
    }
}
async function readPlanFile(file) {
    const text = await (0,files/* readText */.y)(file, 'the plan file');
    const [{ planSchema }, { parseJson }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(8050), __webpack_require__.e(8905)]).then(__webpack_require__.bind(__webpack_require__, 78905)),
        Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 10958)),
    ]);
    const json = parseJson(text, file);
    const [issue] = planSchema.safeParse(json).error?.issues ?? [];
    // The JSON itself is returned, because the schema's copy would lack a key such as `__proto__`.
    if (!issue)
        return json;
    const problem = issue.path[0] === 'formatVersion'
        ? 'its formatVersion is not 1'
        : `${issue.path.join('.') || 'its content'} is missing or malformed`;
    throw new findings_finding/* Failure */.HR('plan-unreadable', `${file} is not a plan that this release can read: ${problem}. Give the file that validate wrote, and use the same release for both.`, { file });
}

// EXTERNAL MODULE: ./build/js/shared/findings/overrule.js
var overrule = __webpack_require__(70641);
;// CONCATENATED MODULE: ./build/js/shared/plan/pool/stopped-cluster.js




/**
 * A stopped cluster as it will be once started, as far as that can be known. Its pools all report
 * that they are stopped and empty, so each is taken to have its declared power state and size.
 */
function asStarted(live, { declared, rules }) {
    const pools = live.pools.map((pool) => {
        const entry = declared.pools.find(({ name }) => (0,model_value/* sameText */.QV)(name, pool.name));
        const stated = (0,pools_wanted/* knownParts */.s8)(entry ? normalizePool(entry, rules.properties, []).properties : {});
        if (rules.isStopped?.(stated))
            return pool;
        const size = (0,pools_tags/* isAutoscaled */.Q5)(pool.properties)
            ? (0,model_value/* numberAt */.tk)(pool.properties, 'minCount')
            : (0,model_value/* numberAt */.tk)(stated, 'count');
        const count = pool.nodes || (size ?? 0);
        const properties = { ...pool.properties, count, powerState: { code: 'Running' } };
        return { ...pool, stopped: false, nodes: count, properties };
    });
    return { ...live, pools };
}

;// CONCATENATED MODULE: ./build/js/shared/engine/rebuild.js


/** A node's name starts with its pool's: `aks-work-…`, or `akswork…` on Windows. */
const isNamedAfter = (node, pool) => [`aks-${pool}-`, `aks${pool}0`].some((start) => node.toLowerCase().startsWith(start.toLowerCase()));
/** By pool, those of its machines that `rebuild` names. */
async function machinesToExchange(api, { settings, live }) {
    const found = new Map();
    for (const { name: pool } of live?.pools ?? []) {
        if (!settings.rebuild.some((node) => isNamedAfter(node, pool)))
            continue;
        const named = ((await api.listMachines?.(pool)) ?? [])
            .map(({ name }) => name.toLowerCase())
            .filter((name) => settings.rebuild.some((node) => (0,model_value/* sameText */.QV)(node, name)));
        if (named.length > 0)
            found.set(pool, named);
    }
    return found;
}
/** Each name in `rebuild` must mean something in one of the run's clusters. */
function checkRebuild(names, clusters) {
    if (clusters.some(({ input }) => input.offline))
        return [];
    const declared = clusters.flatMap(({ decision, input }) => decision.pools
        .filter((pool) => pool.declared)
        .map(({ name }) => ({ name, nodes: input.exchanges?.get(name) ?? [] })));
    return names.flatMap((wanted) => {
        if (declared.some(({ name, nodes }) => [name, ...nodes].some((it) => (0,model_value/* sameText */.QV)(it, wanted))))
            return [];
        // A rerun of an exchange that has succeeded must succeed too.
        const pool = declared.find(({ name }) => isNamedAfter(wanted, name));
        return pool
            ? (0,findings_finding/* warning */.$e)('rebuild-request', `Pool ${pool.name} has no node ${wanted}, so none is exchanged for it. If it was not exchanged already, check the name with kubectl get nodes.`)
            : (0,findings_finding/* error */.z3)('rebuild-request', `rebuild names ${wanted}, which is neither a declared pool nor a node of one. Correct the name.`);
    });
}

;// CONCATENATED MODULE: ./build/js/shared/engine/facts.js






/** Plans one cluster, with the facts that its plan turns out to need. An idle plan costs no request. */
async function planWithFacts(loaded, planner, session) {
    const { api } = loaded;
    const { settings } = session;
    const input = { ...loaded.input };
    const { live, declared, rules } = input;
    const findings = [];
    if (live?.state === 'stopped')
        input.live = asStarted(live, input);
    if (api &&
        live &&
        api.readUpgrades &&
        (settings.upgrade.length > 0 || settings.allow.includes('rollback'))) {
        const pools = declared.pools.map((pool) => normalizePool(pool, rules.properties, []));
        input.upgrades = await api
            .readUpgrades(input.live ?? live, { ...declared, pools })
            .catch((cause) => void findings.push(findings_finding/* Failure */.HR.from(cause).finding));
    }
    else if (settings.upgrade.length > 0 && !rules.controlPlaneVersion) {
        const message = `upgrade is not available for ${rules.service}. Leave it out, and upgrade the cluster with that service's own tools.`;
        findings.push((0,findings_finding/* error */.z3)('upgrade-unsupported', message, declared.place));
    }
    if (api && live && settings.rebuild.length > 0)
        input.exchanges = await machinesToExchange(api, input).catch((cause) => void findings.push(findings_finding/* Failure */.HR.from(cause).finding));
    let decision = planner(input);
    if (decision.findings.some(({ code }) => code === 'roll-unfinished')) {
        input.upgraded = await upgradedPools(loaded, session);
        decision = planner(input);
    }
    if (live && needsSizes(decision, input)) {
        input.sizes = await api?.readSizes?.(live);
        if (input.sizes)
            decision = planner(input);
    }
    return {
        ...loaded,
        input,
        decision: { ...decision, findings: [...findings, ...decision.findings] },
    };
}
/** Azure shows a version as soon as it is asked for, so only the nodes tell whether a failed pool has it. */
async function upgradedPools({ api, input }, { signal }) {
    const { live, rules, policy } = input;
    const upgraded = new Set();
    if (!live || !api?.openWorkloads || !policy.connects)
        return upgraded;
    try {
        const workloads = await api.openWorkloads(live, 'watch', policy);
        for (const pool of live.pools.filter(({ state }) => state === 'failed')) {
            const versions = await workloads.versionsOf(pool.name);
            const seen = versions.length > 0 || pool.nodes === 0;
            if (seen && versions.every((version) => version === (0,pools_versions/* versionOf */.E4)(pool, rules)))
                upgraded.add(pool.name);
        }
    }
    catch (cause) {
        // Without the nodes' versions, the refusal stands.
        if (!(cause instanceof findings_finding/* Failure */.HR) || signal.aborted)
            throw cause;
    }
    return upgraded;
}
/** The list takes megabytes, so it is read only for a plan that brings up nodes or is priced. */
function needsSizes({ timeline, pools }, { settings, rules, live }) {
    // Whether a pool can be resized in place follows from its two sizes.
    if (pools.some(({ changes }) => changes.some(({ property }) => property === 'vmSize')))
        return true;
    const total = (stage = []) => stage.reduce((sum, { nodes }) => sum + nodes, 0);
    return ([...(0,model_timeline/* poolsTouchedBy */.pf)(timeline)].some((name) => {
        const own = timeline.filter(({ step }) => (step.pool ?? name) === name);
        if (settings.cost || own.some(({ step }) => step.kind === 'create'))
            return true;
        const stages = (0,model_timeline/* machineStages */.fv)(own, new Set([name]), live?.pools ?? [], rules.machines ?? (() => []));
        return stages.some((stage) => total(stage) > total(stages[0]));
    }) || timeline.some(({ job, step }) => job !== undefined && step.pool !== job));
}

// EXTERNAL MODULE: ./build/js/shared/model/policy.js
var model_policy = __webpack_require__(43596);
;// CONCATENATED MODULE: ./build/js/shared/engine/fleet/checks.js
// What concerns the clusters of a run together: their order, and what is checked across them.





/** Comes after each cluster's own checks, and before the first write. */
async function checkFleet(clusters, writer, session) {
    const waves = inWaves(clusters);
    const findings = [unwatchedWaves(awaitedClusters(clusters, session), writer, session.policy)];
    for (const [{ provider }, other] of (0,maps/* groupBy */.$)(clusters.filter(hasWork), (it) => it.provider)) {
        if (!other || !provider.checkTogether)
            continue;
        const plans = waves.map((wave) => wave.flatMap(({ provider: own, address, input, decision: { pools, timeline } }) => own === provider && input.live
            ? { address, input: { ...input, live: input.live, pools, timeline } }
            : []));
        findings.push(await provider.checkTogether(plans, CLUSTERS_AT_WORK, session));
    }
    return findings.flat();
}
/** One finding for all the clusters whose workloads cannot be watched, with the first one's cause. */
function unwatchedWaves(awaited, writer, policy) {
    const clusters = awaited.filter(({ unwatched }) => unwatched);
    const names = clusters.map(({ label }) => label);
    if (!policy.watches || names.length === 0)
        return [];
    const first = names.length > 1 ? `In ${names[0]}: ` : '';
    const message = `The next wave cannot wait for the workloads of ${(0,words/* listed */.KE)(names)} to be Ready. ${first}${clusters[0]?.unwatched}`;
    // A validate may have fewer rights than the writer will.
    const make = writer
        ? (0,model_policy/* findingFor */.Vm)(policy, 'unchecked')
        : policy.severity['optional-check'] === 'error'
            ? findings_finding/* error */.z3
            : findings_finding/* warning */.$e;
    return [
        (policy.mustDrain ? findings_finding/* error */.z3 : make)('wave-unwatched', `${message} With drain: aks, only the time is waited.`),
    ];
}

// EXTERNAL MODULE: ./build/js/shared/azure/lookup.js
var lookup = __webpack_require__(70554);
// EXTERNAL MODULE: ./build/js/shared/templates/read.js + 2 modules
var templates_read = __webpack_require__(30364);
;// CONCATENATED MODULE: ./build/js/shared/engine/fleet/waves.js



const partsOf = ({ name, resourceGroup, subscriptionId }) => [
    name,
    resourceGroup,
    subscriptionId,
];
const fullName = ({ name, resourceGroup }) => [resourceGroup, name].filter(Boolean).join('/');
/** A pattern is for `name`, `group/name` or `subscription/group/name`. */
function matches(cluster, pattern) {
    const parts = partsOf(cluster);
    return pattern
        .split('/')
        .reverse()
        .every((wanted, at) => parts[at] !== undefined && (0,pools_patterns/* fits */.l)(parts[at], wanted));
}
const IS_LIST = /^\s*(\[|-\s)/;
/** The patterns of each wave, from one line for each or from a YAML list with one entry for each. */
async function patternsOf(text) {
    let lines = text.split(/[\r\n]+/).map((line) => line.replace(/#.*/, ''));
    if (IS_LIST.test(text)) {
        const list = (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9055)]).then(__webpack_require__.bind(__webpack_require__, 49055))).parseYaml(text, { name: 'waves' });
        const entries = [list].flat().map((entry) => [entry].flat());
        if (entries.flat().some((pattern) => typeof pattern === 'object')) {
            const message = 'waves is not a list of names. Write it as [[dev], [stage, canary]].';
            throw new findings_finding/* Failure */.HR('waves-invalid', message);
        }
        lines = entries.map((entry) => entry.join(' '));
    }
    return lines.map((line) => line.match(/[^\s,]+/g) ?? []).filter((line) => line.length > 0);
}
/**
 * Reads `waves`, and gives each cluster's wave. The first line that matches counts.
 * @param clusters Every declared one.
 */
async function readWaves(text, clusters, offline) {
    const lines = await patternsOf(text);
    const indexOf = (cluster) => {
        const index = lines.findIndex((line) => line.some((pattern) => matches(cluster, pattern)));
        return index === -1 ? lines.length : index;
    };
    const canJudge = (pattern) => {
        const needed = offline ? pattern.split('/').length : 1;
        return clusters.every((cluster) => !partsOf(cluster).slice(0, needed).includes(undefined));
    };
    const judged = lines.flat().every(canJudge) ? lines : [];
    // A slip here would send a cluster out in the wrong turn, so every pattern must place one.
    for (const [index, patterns] of judged.entries()) {
        for (const pattern of patterns) {
            const fitting = clusters.filter((cluster) => matches(cluster, pattern));
            if (fitting.some((cluster) => indexOf(cluster) === index))
                continue;
            const problem = fitting.length === 0
                ? `matches no cluster. The templates declare ${namesOf(clusters, pattern)}. Correct or remove it`
                : `matches only ${namesOf(fitting, pattern)}, which an earlier line already takes. Put the narrower pattern first, tell clusters of one name apart as group/name, or remove it`;
            throw new findings_finding/* Failure */.HR('waves-invalid', `In waves, "${pattern}" of wave ${index + 1} ${problem}.`);
        }
    }
    const last = Math.max(...clusters.filter(({ name }) => name !== undefined).map(indexOf));
    const [only = [], second] = judged;
    const oneLine = only.length > 1 && !second && !IS_LIST.test(text);
    return {
        waveOf: (cluster) => ({ number: indexOf(cluster) + 1, last: indexOf(cluster) >= last }),
        findings: oneLine ? doubtOneLine(text, only, last === 0) : [],
    };
}
const namesOf = (clusters, pattern) => (0,words/* listed */.KE)(clusters.map((cluster) => (pattern.includes('/') ? fullName(cluster) : `${cluster.name}`)));
/** `dev, stage, prod` on one line is one wave, though it reads like three. */
function doubtOneLine(text, patterns, takesAll) {
    const quoted = (0,words/* listed */.KE)(patterns.map((pattern) => JSON.stringify(pattern)), 50);
    const apart = `For one after another, give each its own line, or write [${quoted}].`;
    if (takesAll) {
        const message = `waves has one line, which is one wave, so every cluster would change at once. ${apart} For all at once, remove waves.`;
        throw new findings_finding/* Failure */.HR('waves-invalid', message);
    }
    // Text that ends its line was written as a block, in which each line is plainly a wave.
    if (/[\r\n]/.test(text))
        return [];
    const message = `waves has one line, so ${(0,words/* listed */.KE)(patterns)} change at once, before the other clusters. ${apart} If at once is meant, write [[${quoted}]].`;
    return [(0,findings_finding/* warning */.$e)('waves-one-line', message)];
}

;// CONCATENATED MODULE: ./build/js/shared/engine/listed-clusters.js


/** A list may hold many clusters that are not ours, so a few are cheaper to read singly. */
const FEWEST_TO_LIST = 5;
/** Finds the declared clusters in one list for each subscription. */
function listedClusters(all, session) {
    const scopeOf = ({ kind, subscriptionId }) => `${kind} ${typeof subscriptionId === 'string' ? subscriptionId.toLowerCase() : ''}`;
    const lists = new Map();
    async function list(provider, address, scope) {
        const peers = all.filter((other) => scopeOf(other) === scope);
        if (!provider.list || peers.length < FEWEST_TO_LIST)
            return [];
        // A role on the clusters alone may not list them. Any other fault shows in the single reads.
        return provider.list(address, peers, session).catch(() => []);
    }
    return async (provider, address, declared) => {
        const scope = scopeOf(declared);
        const found = await (0,maps/* cached */.P)(lists, scope, async () => {
            const entries = await list(provider, address, scope);
            return new Map(entries.map((entry) => [(0,model_declared/* clusterKey */.MX)(entry.address), entry.live]));
        });
        return found.get((0,model_declared/* clusterKey */.MX)(address));
    };
}

// EXTERNAL MODULE: ./build/js/shared/engine/registry.js
var registry = __webpack_require__(70334);
;// CONCATENATED MODULE: ./build/js/shared/engine/load-clusters.js










const CLUSTERS_AT_ONCE = 8;
/** Reads the templates, then each cluster. One that cannot be read does not hide the others. */
async function loadClusters(session, mode, planner) {
    const declarations = await declare(session);
    for (const secret of declarations.secrets)
        session.mask(secret);
    const { clusters } = declarations;
    // Planning from a broken template would bury its error under the consequences.
    if ((0,findings_finding/* hasErrors */.Cs)(declarations.findings))
        return { loadedClusters: [], findings: declarations.findings };
    if (clusters.length === 0)
        throw noCluster(declarations, session);
    const { upgrade, allow, waves, offline } = session.settings;
    const order = waves?.trim()
        ? await readWaves(waves, await allNames(clusters, session), offline)
        : undefined;
    // The list only tells which clusters need nothing. Every other plan is made from single reads,
    // which check one answer against another. Upgrades and deployments find work that it cannot see.
    const findListed = listedClusters(clusters, session);
    const listIsEnough = !mode.deploysFirst && upgrade.length === 0 && !allow.includes('rollback');
    const readUnchanged = async ({ provider, address, input }) => {
        if (!listIsEnough)
            return undefined;
        const live = await findListed(provider, address, input.declared);
        if (live?.state !== 'ready')
            return undefined;
        const { jobs, pools, findings } = planner({ ...input, live, offline: false });
        const differs = pools.some(({ orphan, skipped }) => orphan || skipped.length > 0);
        return jobs.length > 0 || differs || (0,findings_finding/* hasErrors */.Cs)(findings) ? undefined : live;
    };
    const names = clusters.flatMap(({ name }) => known(name)?.toLowerCase() ?? []).sort();
    const shared = new Set(names.filter((name, at) => name === names[at + 1]));
    const read = await (0,p_limit["default"])(CLUSTERS_AT_ONCE).map(clusters, (cluster) => {
        const declared = { ...cluster, gaps: [...cluster.gaps, ...declarations.gaps] };
        const { name = '', resourceGroup } = namedAs(cluster);
        const label = resourceGroup && shared.has(name.toLowerCase()) ? `${resourceGroup}/${name}` : name;
        const labelled = (line) => line.startsWith(`${name}: `) ? label + line.slice(name.length) : `${label}/${line}`;
        const log = (line) => session.log(name && clusters.length > 1 ? labelled(line) : line);
        return loadCluster(declared, label, { ...session, log }, mode, readUnchanged);
    });
    return {
        loadedClusters: read.map(({ loaded }) => ({
            ...loaded,
            wave: order?.waveOf(namedAs(loaded.input.declared)),
        })),
        findings: [
            ...declarations.findings,
            ...(order?.findings ?? []),
            ...read.flatMap(({ findings }) => findings),
        ],
    };
}
const known = (value) => value instanceof model_value/* Unknown */.$r ? undefined : value;
const namedAs = ({ name, resourceGroup, subscriptionId }) => ({
    name: known(name),
    resourceGroup: known(resourceGroup),
    subscriptionId: known(subscriptionId),
});
/** `waves` speaks of the whole fleet, even when `cluster-name` picks one cluster of it. */
async function allNames(picked, session) {
    const { settings } = session;
    const { clusters } = settings.clusterName && settings.sources.length > 0
        ? await declare({ ...session, settings: { ...settings, clusterName: undefined } })
        : { clusters: [] };
    return (clusters.length > 1 ? clusters : picked).map(namedAs);
}
function declare(session) {
    const { settings } = session;
    if (settings.sources.length > 0)
        return (0,templates_read/* readDeclarations */.m)(settings, session, registry/* readers */.Xc, settings.offline ? undefined : (0,lookup/* lookupIn */.I)(session));
    const { clusterName: name, resourceGroupName: resourceGroup, subscriptionId } = settings;
    if (!name)
        throw new findings_finding/* Failure */.HR('cluster-address-unknown', 'No cluster is named. Set template-file, or cluster-name and resource-group-name.');
    const cluster = (0,model_declared/* undeclaredCluster */.CZ)({ kind: registry/* DEFAULT_KIND */.zR, name, resourceGroup, subscriptionId });
    return { clusters: [cluster], gaps: [], findings: [], secrets: [] };
}
function noCluster({ gaps: [gap] }, { settings }) {
    const { templateFile, parametersFile } = settings.sources[0] ?? {};
    const place = gap?.place ?? { file: templateFile ?? parametersFile ?? '' };
    const remedy = gap
        ? `One may be hidden: ${gap.reason}.`
        : 'Check that this is the right template, and that its parameter file is given.';
    return new findings_finding/* Failure */.HR('no-cluster', `No cluster and no node pool is declared. ${remedy}`, place);
}
function unknownAddress({ name, resourceGroup, subscriptionId }) {
    const parts = [
        { part: 'name', why: name },
        { part: 'resource group', why: resourceGroup },
        { part: 'subscription', why: subscriptionId },
    ];
    return parts.find((entry) => entry.why instanceof model_value/* Unknown */.$r);
}
async function loadCluster(declared, label, session, { writes, deploysFirst, checksOnly }, readUnchanged) {
    const { settings, policy } = session;
    const provider = await (0,registry/* loadProvider */.Cg)(declared.kind);
    const loaded = {
        address: { kind: declared.kind, ...namedAs(declared), name: known(declared.name) ?? '' },
        provider,
        label,
        log: session.log,
        input: {
            declared,
            now: session.clock.now(),
            offline: true,
            deploysFirst,
            cordons: policy.connects && !!provider.rules.drains,
            policy,
            rules: provider.rules,
            settings,
        },
    };
    const unread = (...findings) => ({ loaded, findings });
    if (!provider.connect) {
        return unread((checksOnly ? findings_finding/* warning */.$e : findings_finding/* error */.z3)('service-retired', provider.retired ?? '', declared.place));
    }
    const unknown = unknownAddress(declared);
    if (unknown && (!settings.offline || unknown.part === 'name')) {
        const remedy = unknown.part === 'name' ? 'Set cluster-name, or pass' : 'Pass';
        const message = `The cluster's ${unknown.part} is unknown because ${unknown.why.reason}. ${remedy} the value as a parameter.`;
        return unread((settings.offline ? findings_finding/* note */.N4 : findings_finding/* error */.z3)('cluster-address-unknown', message, declared.place));
    }
    if (settings.offline)
        return unread();
    try {
        const api = await provider.connect(loaded.address, session, declared);
        const { name, resourceGroup, subscriptionId } = (loaded.address = api.address);
        const live = (await readUnchanged(loaded)) ??
            (await (writes && !settings.dryRun ? (0,cloud_poll/* readWhenIdle */.z)(api, session) : api.read()));
        if (!live && !(deploysFirst && declared.properties)) {
            const where = resourceGroup
                ? ` in resource group ${resourceGroup} of subscription ${subscriptionId}`
                : '';
            const remedy = declared.properties && resourceGroup ? ', or create it first (deploy-template does)' : '';
            return unread((0,findings_finding/* error */.z3)('cluster-not-found', `There is no cluster ${name}${where}. Check the name and where it is looked for${remedy}.`, declared.place));
        }
        return {
            loaded: { ...loaded, api, input: { ...loaded.input, live, offline: false } },
            findings: [],
        };
    }
    catch (cause) {
        return unread(findings_finding/* Failure */.HR.from(cause).finding);
    }
}

// EXTERNAL MODULE: ./build/js/shared/system/keys.js
var keys = __webpack_require__(66228);
;// CONCATENATED MODULE: ./build/js/shared/engine/pool-lists.js
// An entry of `keep` or `ignore-changes` that names nothing protects nothing, so it is reported.






const WIDE = /^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u;
/** The names that a pool of each kind can have, in lower case. */
const poolNames = {
    aks: /^[a-z][a-z0-9]{0,11}$/,
    arc: WIDE,
    acs: WIDE,
    ack: WIDE,
};
const poolsOf = ({ declared, live }) => [...declared.pools, ...(live?.pools ?? [])];
const pool_lists_namesOf = (input) => [...poolsOf(input), ...input.declared.dormant].map(({ name }) => name);
/** Checks the entries against all the clusters of a run, since each may be meant for only one. */
function checkPoolLists(clusters) {
    const { keep = [], ignoreChanges = [] } = clusters[0]?.settings ?? {};
    return [
        ...keep.flatMap((entry) => checkKeep(entry, clusters)),
        ...ignoreChanges.flatMap((entry) => checkIgnore(entry, clusters)),
    ];
}
function checkKeep(entry, clusters) {
    if (clusters.flatMap(pool_lists_namesOf).some((name) => (0,pools_patterns/* fits */.l)(name, entry)))
        return [];
    const legal = clusters.some(({ declared }) => (0,pools_patterns/* canFit */.E)(poolNames[declared.kind], entry));
    if (!legal || entry.includes('.*')) {
        const remedy = /[$%{]/.test(entry)
            ? 'Define the variable that it names'
            : 'Write a name, or a pattern with * for any text and ? for one character';
        const message = `keep lists "${entry}", which matches no name that a pool can have. ${remedy}.`;
        return [(0,findings_finding/* error */.z3)('input-invalid', message)];
    }
    const undeclared = clusters.flatMap(({ declared, live }) => (live?.pools ?? [])
        .map(({ name }) => name)
        .filter((name) => !declared.pools.some((pool) => (0,pools_patterns/* fits */.l)(pool.name, name))));
    const unkept = undeclared.filter((name) => !clusters[0]?.settings.keep.some((it) => (0,pools_patterns/* fits */.l)(name, it)));
    const meant = (0,words/* nearMiss */.bi)(entry, unkept);
    const message = `keep lists "${entry}", which matches no pool. Did you mean ${meant}?`;
    return meant ? [(0,findings_finding/* warning */.$e)('entry-unmatched', message)] : [];
}
function checkIgnore(entry, clusters) {
    // The planner refuses an entry whose property is not in the table.
    const readings = clusters.flatMap((input) => (0,ignore/* parseIgnores */.zc)([entry], input.rules.properties, []).map((ignore) => ({ input, ...ignore })));
    const [first] = readings;
    if (!first)
        return [];
    const unmatched = (problem) => [
        (0,findings_finding/* warning */.$e)('entry-unmatched', `ignore-changes lists "${entry}", but ${problem}`),
    ];
    const matching = readings.filter(({ input, pool }) => pool === '*' || pool_lists_namesOf(input).some((name) => (0,pools_patterns/* fits */.l)(name, pool)));
    if (matching.length === 0) {
        const meant = (0,words/* nearMiss */.bi)(first.pool, clusters.flatMap(pool_lists_namesOf));
        const remedy = meant ? `Did you mean ${meant}?` : 'Correct it, or remove it.';
        return unmatched(`no pool matches ${first.pool}. ${remedy}`);
    }
    // The table does not list the keys within a map or an object. Only the pools can tell.
    const names = matching.some(({ input, pool, keys }) => input.offline ||
        input.rules.properties.some(({ path }) => `${path}.`.startsWith(`${keys.join('.')}.`)) ||
        poolsOf(input).some(({ name, properties }) => (0,pools_patterns/* fits */.l)(name, pool) && mayHave(properties, keys)));
    return names ? [] : unmatched(`no pool has ${first.keys.join('.')}. Correct it, or remove it.`);
}
function mayHave(value, [key, ...rest]) {
    if (key === undefined || value instanceof model_value/* Unknown */.$r)
        return value !== undefined;
    return (0,model_value/* isObject */.Gv)(value) && mayHave((0,keys/* field */.ZZ)(value, key), rest);
}

;// CONCATENATED MODULE: ./build/js/shared/engine/preflight.js





const OUT_OF_ROOM = [
    'quota-exceeded',
    'subnet-too-small',
    'pod-range-too-small',
    'outbound-ports-exceeded',
];
/**
 * Checks that the service has room for the plan. Under `max-surge: auto`, a replacement that does
 * not fit whole is planned again in the largest batches that do.
 */
async function preflight(cluster, planner, writes) {
    const { api, input } = cluster;
    const { live, settings } = input;
    const check = async ({ pools, timeline }) => {
        if (!api?.preflight || !live || (0,model_timeline/* poolsTouchedBy */.pf)(timeline).size === 0)
            return [];
        return api
            .preflight({ ...input, live, pools, timeline, writes })
            .catch((cause) => [findings_finding/* Failure */.HR.from(cause).finding]);
    };
    const fits = (findings) => !(0,overrule/* overruled */.Pw)(findings, settings.ignoreFindings).some(({ code, severity }) => severity === 'error' && OUT_OF_ROOM.includes(code));
    const whole = await check(cluster.decision);
    const peaks = cluster.decision.pools
        .filter(({ temporary }) => temporary)
        .map(({ nodes }) => nodes.peak);
    let best = { cluster, findings: whole };
    if (fits(whole) || peaks.length === 0 || !(0,model_value/* sameText */.QV)(settings.maxSurge, 'auto'))
        return best;
    // Should nothing fit, the smallest surge is what is reported, since it asks for the least.
    for (let [low, high] = [1, Math.max(...peaks)]; low <= high;) {
        const surge = Math.floor((low + high) / 2);
        const decision = planner({ ...input, surge });
        const found = await check(decision);
        if (fits(found) || surge === 1)
            best = { cluster: { ...cluster, decision, input: { ...input, surge } }, findings: found };
        if (fits(found))
            low = surge + 1;
        else
            high = surge - 1;
    }
    return best;
}
/**
 * An unfinished replacement holds quota that its end gives back. A shortage in another cluster is
 * then not certain, and refusing the run would keep that replacement from ever ending.
 */
function inDoubtBeside(others, findings) {
    const holder = others.find(({ input }) => input.live?.pools.some(lineage/* isTemporary */.ey));
    if (!holder)
        return findings;
    const doubt = `The run goes on, as the unfinished replacement in ${holder.label} may give enough back.`;
    return findings.map((it) => it.code === 'quota-exceeded' && it.severity === 'error'
        ? { ...it, severity: 'warning', message: `${it.message} ${doubt}` }
        : it);
}

// EXTERNAL MODULE: ./build/js/shared/plan/disruptions.js
var plan_disruptions = __webpack_require__(84202);
;// CONCATENATED MODULE: ./build/js/shared/engine/workload-checks.js







/** A validate may have fewer rights than the writer will, so only `strict` makes this its error. */
function severityOf({ decision, input: { policy } }, writer) {
    const deploys = decision.jobs.some(({ target, timeline }) => (target === 'cluster' || target.action !== 'delete') && (0,model_timeline/* disruptionsOf */.gl)(timeline).length > 0);
    if (writer)
        return (0,model_policy/* findingFor */.Vm)(policy, 'unchecked');
    return deploys && policy.severity['optional-check'] === 'error' ? findings_finding/* error */.z3 : findings_finding/* warning */.$e;
}
/** Undefined when no pod is at stake. A count of 0 is not believed where the pool is deleted. */
function unchecked({ code, message }, cluster, writer) {
    const { policy, rules, live = { pools: [] } } = cluster.input;
    const displaces = ({ nodes, how, pool }) => nodes > 0 || (how === 'delete' && !(0,predicates/* findPool */.CA)(live, pool)?.stopped);
    const { timeline, pools } = cluster.decision;
    if (!(0,model_timeline/* disruptionsOf */.gl)(timeline).some(displaces) && !pools.some(predicates/* trustsZero */.m2)) {
        const short = live.pools.filter(pools_tags/* isUnverified */.sU).map(({ name }) => name);
        const text = `An earlier change to ${(0,words/* listed */.KE)(short)} left workloads short, and whether they have recovered cannot be checked. ${message}`;
        return short.length > 0 ? (0,findings_finding/* warning */.$e)(code, text) : undefined;
    }
    const removes = (0,model_timeline/* disruptionsOf */.gl)(timeline).some((it) => displaces(it) && it.how !== 'taint');
    const risk = (0,model_policy/* uncheckedRisk */.aU)(policy, writer && removes);
    const remedy = policy.severity[risk] === 'error'
        ? `To go on without the checks, and leave the pods to ${rules.service}, set drain: aks.`
        : `The pods are left to ${rules.service}.`;
    const text = `What becomes of the displaced pods cannot be checked. ${message} ${remedy}`;
    return (writer ? (0,model_policy/* findingFor */.Vm)(policy, risk) : severityOf(cluster, writer))(code, text);
}
/** For a kind of cluster whose pods we cannot see. No roll is known there, so a repair displaces none. */
function undrainable(cluster, writer) {
    const { policy, rules } = cluster.input;
    const disruptions = (0,model_timeline/* disruptionsOf */.gl)(cluster.decision.timeline);
    const pools = disruptions.filter(({ nodes, resumes }) => nodes > 0 && !resumes);
    if (pools.length === 0 || policy.undrained)
        return [];
    const names = (0,words/* listed */.KE)([...new Set(pools.map(({ pool }) => pool))]);
    const message = `The plan takes nodes from the pods of ${names}, and aks-pools can neither check nor drain the pods of ${rules.service}. Move the pods yourself, then accept that with drain: aks.`;
    return [
        (policy.mustDrain ? findings_finding/* error */.z3 : severityOf(cluster, writer))('kubernetes-unavailable', message),
    ];
}
/** A pool that reports no node is not drained, and freezing its autoscaler would write that 0. */
function disagreeingCounts({ decision }, nodes, writer) {
    return decision.pools.flatMap(({ name, live, timeline, action, changes, declared }) => {
        const present = nodes.get(name)?.present.length ?? 0;
        const fixesCount = (0,model_timeline/* disruptionsOf */.gl)(timeline).length > 0 || (0,predicates/* trustsZero */.m2)({ live, changes });
        if (!live || !(0,predicates/* isHealthy */.Wr)(live) || live.nodes > 0 || present === 0 || !fixesCount)
            return [];
        const message = `Azure reports no node for pool ${name}, and Kubernetes has ${(0,words/* counted */.hS)(present, 'node')} in it, whose pods would go undrained. Run again once the two agree.`;
        return (writer || action !== 'delete' ? findings_finding/* error */.z3 : findings_finding/* warning */.$e)('count-disagrees', message, declared?.place);
    });
}
/** A roll that failed or was stopped is not taken further while pods fail on the nodes that it made. */
async function harmfulRolls({ decision, input }, workloads) {
    if (!input.policy.watches || !input.live)
        return [];
    const findings = [];
    const failed = input.live.pools.filter(({ state }) => state === 'failed');
    for (const live of failed) {
        const { name } = live;
        // A replacement repairs its temporary pool only to move the pods.
        if (decision.pools.some(({ temporary }) => temporary === name))
            continue;
        const first = decision.timeline.find(({ step, disruptions }) => step.kind !== 'await-roll' &&
            disruptions.some(({ pool, how }) => pool === name && how === 'roll'))?.step;
        const turns = first && turnsOf(first, live);
        const { temporary } = (0,predicates/* findPool */.CA)(decision, name) ?? {};
        const earlier = decision.timeline.slice(0, decision.timeline.findIndex(({ step }) => step === first));
        const isEmptied = earlier.some(({ step }) => step.kind === 'delete' && step.pool === temporary);
        const harm = turns && (await workloads.harmOfRoll(live, turns, isEmptied ? temporary : undefined));
        if (harm)
            findings.push(notResumed(name, harm));
    }
    return findings;
}

;// CONCATENATED MODULE: ./build/js/shared/engine/settle.js






const has = (timeline, ...kinds) => timeline.some(({ step }) => kinds.includes(step.kind));
/** Gives the cluster with the plan that a writer can carry out, and what its checks found. */
async function settlePlan(planned, planner, purpose, session) {
    const sized = await preflight(planned, planner, purpose.writer);
    const { cluster, findings } = await connected(sized.cluster, planner, purpose, session);
    const { input, decision, workloads } = cluster;
    const all = [...inDoubtBeside(purpose.others, sized.findings), ...findings];
    const writes = purpose.writer && !session.settings.dryRun;
    const needsAccess = has(decision.timeline, 'drain', 'uncordon', 'note-workloads');
    if (!writes || workloads || !needsAccess || (0,findings_finding/* hasErrors */.Cs)(all))
        return { cluster, findings: all };
    // Without the API server a writer cordons and watches nothing, and the plan must show that.
    const blind = { ...input, cordons: false };
    return { cluster: { ...cluster, input: blind, decision: planner(blind) }, findings: all };
}
async function connected(cluster, planner, { writer, awaited }, { settings, signal, policy }) {
    const { api, decision, input } = cluster;
    const { live, rules } = input;
    const { timeline } = decision;
    if (!api || !live || live.state === 'stopped' || !policy.connects)
        return { cluster, findings: [] };
    if (!api.openWorkloads) {
        const unwatched = `aks-pools does not read the pods of ${rules.service}.`;
        return { cluster: { ...cluster, unwatched }, findings: undrainable(cluster, writer) };
    }
    const writes = writer && !settings.dryRun;
    const disruptions = (0,model_timeline/* disruptionsOf */.gl)(timeline);
    // Only the rehearsal tells whether a scale-in, a stop or a taint may be left to the service.
    // AKS heeds disruption budgets in a scale-in, so ignoring them takes a drain of ours too.
    const mayDrain = has(timeline, 'drain') ||
        ((policy.watches || settings.ignorePodDisruptionBudgets) &&
            disruptions.some(({ how }) => how !== 'roll'));
    const cordons = writes && (mayDrain || has(timeline, 'uncordon'));
    const needed = cordons ||
        // A count of 0 is not believed where the pool is deleted.
        disruptions.some(({ nodes, how }) => nodes > 0 || how === 'delete') ||
        mayDrain ||
        decision.pools.some(predicates/* trustsZero */.m2) ||
        has(timeline, 'note-workloads') ||
        (policy.watches && timeline.some(({ step }) => (0,plan_disruptions/* narrowsPlacement */.wi)(step)));
    if (!needed && !(awaited && policy.watches))
        return { cluster, findings: [] };
    let workloads;
    try {
        workloads = await api.openWorkloads(live, cordons ? 'drain' : 'watch', policy);
        return await rehearsed({ ...cluster, workloads }, workloads, planner, writer);
    }
    catch (cause) {
        const { finding } = findings_finding/* Failure */.HR.from(cause);
        const { code, message } = finding;
        const result = (...findings) => ({
            cluster: { ...cluster, workloads, unwatched: workloads ? undefined : message },
            findings,
        });
        const insists = policy.mustDrain && cordons && !workloads;
        if (signal.aborted || code === 'internal-error' || insists)
            return result(finding);
        if (!needed)
            return result();
        const found = writes || policy.watches ? unchecked(finding, cluster, writer) : undefined;
        return result(found ?? (0,findings_finding/* note */.N4)(code, `The plan does not say which pods move. ${message}`));
    }
}
/** Tries the plan on the pods that run now. Where we must drain first, it plans and tries again. */
async function rehearsed(cluster, workloads, planner, writer) {
    const { decision, input } = cluster;
    const { live } = input;
    if (!live)
        return { cluster, findings: [] };
    const { pools, timeline } = decision;
    const listsDeletions = !writer;
    const { findings, nodes } = await workloads.rehearse({
        ...input,
        live,
        pools,
        timeline,
        listsDeletions,
    });
    const ownDrains = new Map([...nodes].flatMap(([pool, { ownDrain }]) => (ownDrain ? [[pool, [...ownDrain]]] : [])));
    if (ownDrains.size > 0 && !input.ownDrains) {
        const again = { ...input, ownDrains };
        return rehearsed({ ...cluster, input: again, decision: planner(again) }, workloads, planner, writer);
    }
    const more = [
        ...disagreeingCounts(cluster, nodes, writer),
        ...(await harmfulRolls(cluster, workloads)),
    ];
    return { cluster, findings: [...findings, ...more] };
}

;// CONCATENATED MODULE: ./build/js/shared/engine/stopped.js


/** A stopped cluster accepts no write, so it stops a writer, but only one that has work for it. */
function checkStopped(cluster, mode) {
    const { live, declared, settings } = cluster.input;
    if (live?.state !== 'stopped')
        return [];
    const say = (make, more) => [
        make('cluster-stopped', `Cluster ${cluster.label} is stopped, ${more}`, declared.place),
    ];
    const unseen = 'so the sizes of its pools and their workloads are not checked.';
    // A deployment writes the cluster itself, and a stopped pool does not show whether `count` differs.
    if (!hasWork(cluster) && !mode.deploysFirst && settings.count === undefined)
        return say(mode.writes ? findings_finding/* warning */.$e : findings_finding/* note */.N4, `${unseen} Nothing else needs to change there.`);
    return mode.checksOnly
        ? say(findings_finding/* warning */.$e, `${unseen} Start it (az aks start) before deploying.`)
        : say(findings_finding/* error */.z3, 'and accepts no pool operation. Start it (az aks start), then run again.');
}

;// CONCATENATED MODULE: ./build/js/shared/engine/prepare.js















/** Reads, plans and checks. It writes nothing, and what it finds is in the plan. */
async function prepareRun(session, planner, mode) {
    const { ignoreFindings, offline, dryRun, window, freeze, rebuild } = session.settings;
    const calendar = window || freeze ? (await Promise.all(/* import() */[__webpack_require__.e(8714), __webpack_require__.e(5904)]).then(__webpack_require__.bind(__webpack_require__, 85904))).readCalendar(window, freeze) : undefined;
    const { loadedClusters, findings } = await loadClusters(session, mode, planner);
    // What is found about the run as a whole, and so about each of its clusters.
    const common = checkPoolLists(loadedClusters.map(({ input }) => input));
    const limit = (0,p_limit["default"])(CLUSTERS_AT_WORK);
    const due = loadedClusters.filter(({ wave }) => !mode.wave || wave?.number === mode.wave);
    let clusters = await limit.map(due, (loaded) => {
        const surge = mode.surges?.get((0,model_declared/* clusterKey */.MX)(loaded.address));
        return planWithFacts({ ...loaded, input: { ...loaded.input, calendar, surge } }, planner, session);
    });
    if (!(0,findings_finding/* hasErrors */.Cs)([...findings, ...common]) && !mode.wave)
        common.push(...checkRebuild(rebuild, clusters));
    findings.push(...common, ...clusters.flatMap((cluster) => checkStopped(cluster, mode)));
    // Pools of several clusters may share a name, and so a finding.
    const about = ({ label }, own) => clusters.length > 1 && label
        ? own.map((one) => ({ ...one, message: `${label}: ${one.message}` }))
        : own;
    const planned = () => (0,overrule/* overruled */.Pw)(clusters.flatMap((cluster) => about(cluster, cluster.decision.findings)), ignoreFindings);
    let deployment;
    const checked = [];
    const fails = (own) => (0,findings_finding/* hasErrors */.Cs)((0,overrule/* overruled */.Pw)(own, ignoreFindings));
    // A pipeline changes the clusters that could be planned, so validate checks those to the end.
    const goesOn = mode.checksOnly && !mode.deploysFirst && !(0,findings_finding/* hasErrors */.Cs)(common);
    const isPlanned = ({ input, decision }) => !input.offline && !fails(decision.findings);
    let sound = [];
    if ((goesOn || !(0,findings_finding/* hasErrors */.Cs)([...findings, ...planned()])) && !offline) {
        const awaited = awaitedClusters(clusters, session);
        const settled = await limit.map(clusters, (cluster) => !isPlanned(cluster)
            ? { cluster, findings: [] }
            : settlePlan(cluster, planner, {
                writer: mode.writes,
                awaited: awaited.includes(cluster),
                others: clusters.filter((it) => it !== cluster),
            }, session));
        clusters = settled.map(({ cluster }) => cluster);
        const found = settled.flatMap(({ cluster, findings: own }) => about(cluster, own));
        checked.push(...(0,overrule/* overruled */.Pw)(found, ignoreFindings));
        const together = inDoubtBeside(clusters, await checkFleet(clusters.filter(isPlanned), mode.writes, session));
        checked.push(...(0,overrule/* overruled */.Pw)(together, ignoreFindings));
        if (goesOn && !fails(together))
            sound = settled.flatMap(({ cluster, findings: own }) => isPlanned(cluster) && !fails(own) ? cluster : []);
        try {
            if (mode.deploysFirst)
                deployment = await prepare(session, clusters, mode.writes && !dryRun);
            checked.push(...(deployment?.findings ?? []));
        }
        catch (cause) {
            checked.push(findings_finding/* Failure */.HR.from(cause).finding);
        }
    }
    const shortOfQuota = checked.some(({ code, severity }) => code === 'quota-exceeded' && severity === 'error');
    const advice = await limit.map(clusters, async (cluster) => {
        const { provider, address, input, decision } = cluster;
        if (!input.live || !input.sizes)
            return [];
        const review = { address, input: { ...input, ...decision, live: input.live } };
        return about(cluster, (await provider.adviseOnSizes?.(review, shortOfQuota, session)) ?? []);
    });
    checked.push(...advice.flat());
    const plan = await planDocument(clusters, [...findings, ...planned(), ...checked], deployment, session);
    for (const [at, cluster] of (0,findings_finding/* hasErrors */.Cs)(plan.findings) ? plan.clusters.entries() : [])
        if (sound.some((one) => one === clusters[at]))
            cluster.unaffected = true;
    return { plan, clusters, deployment };
}
async function prepare(session, clusters, writes) {
    const { prepareDeployment } = await __webpack_require__.e(/* import() */ 4631).then(__webpack_require__.bind(__webpack_require__, 34631));
    const known = clusters.map(({ input: { declared, live }, ...rest }) => ({
        ...rest,
        declared,
        live,
    }));
    return prepareDeployment(session, known, registry/* readers */.Xc, writes);
}

;// CONCATENATED MODULE: ./build/js/shared/engine/write.js










/**
 * What every writer does: plan, check everything, show the plan, and only then write.
 * @param sayLeft The severity of an approved deletion that this run leaves.
 */
async function planAndWrite(session, planner, { sayLeft = findings_finding/* note */.N4 } = {}) {
    const { planFile, deployTemplate, dryRun } = session.settings;
    const approved = planFile ? await readPlanFile(planFile) : undefined;
    /** Whatever the plan would do beyond the approved one is among its errors. */
    async function planWithinApproval(mode) {
        const planned = await prepareRun(session, planner, { ...mode, writes: true });
        if (!planFile || !approved || (0,findings_finding/* hasErrors */.Cs)(planned.plan.findings))
            return planned;
        const fresh = session.secrets.scrubAll(planned.plan);
        const findings = checkApproval(fresh, approved, planFile);
        for (const [at, cluster] of (0,findings_finding/* hasErrors */.Cs)(findings) ? [] : fresh.clusters.entries()) {
            const before = approved.clusters.find((other) => (0,model_declared/* clusterKey */.MX)(other) === (0,model_declared/* clusterKey */.MX)(cluster));
            const own = planned.clusters[at];
            if (!before || !own)
                continue;
            findings.push(...checkRoomMade(cluster, own.decision, before, own.input, planFile));
            const left = (0,words/* listed */.KE)(deletionsLeft(cluster, before));
            const message = `The plan in ${planFile} also deletes ${left} from ${cluster.name}, which this run leaves. Run prune-orphan-pools with that plan, or sync with prune.`;
            if (left)
                findings.push(sayLeft('deletions-left', message));
        }
        return { ...planned, plan: withFindings(planned.plan, findings) };
    }
    const planned = await planWithinApproval({ deploysFirst: deployTemplate });
    const { plan, deployment } = planned;
    session.showPlan(plan);
    if (dryRun)
        return { plan };
    if ((0,findings_finding/* hasErrors */.Cs)(plan.findings))
        return { plan, outcomes: notStarted(planned.clusters) };
    if (!deployment)
        return applyPlan(planned, session);
    const surges = new Map(planned.clusters.map(({ address, input }) => [(0,model_declared/* clusterKey */.MX)(address), input.surge]));
    const planAgain = (wave) => planWithinApproval({ deploysFirst: false, wave, surges });
    return deployFirst(planned, deployment, planAgain, session);
}

;// CONCATENATED MODULE: ./build/js/shared/plan/decision.js
/** A pool that the task does nothing to. */
function untouched(live, name = live?.name ?? '') {
    const size = live?.nodes ?? 0;
    const nodes = { from: size, to: size, peak: size };
    const idle = { changes: [], skipped: [], steps: [], timeline: [] };
    return { name, action: 'none', live, finalProperties: live?.properties, nodes, ...idle };
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/bounds.js




const BOUNDS = ['minCount', 'maxCount'];
/** The autoscaler rules that every kind of cluster shares. */
function checkBounds({ name, declared, finalProperties, live }) {
    if (!declared || !finalProperties || declared.incomplete)
        return [];
    const { properties } = declared;
    const problem = (code, path, text) => [
        (0,findings_finding/* error */.z3)(code, `Pool ${name}: ${text}`, (0,model_declared/* propertyPlace */.R5)(declared, path)),
    ];
    if (live?.stopped || properties.enableAutoScaling instanceof model_value/* Unknown */.$r)
        return [];
    const [min, max] = BOUNDS.map((bound) => (0,model_value/* numberAt */.tk)(properties, bound) ?? (0,model_value/* numberAt */.tk)(finalProperties, bound));
    if (!(properties.enableAutoScaling ?? (0,pools_tags/* isAutoscaled */.Q5)(finalProperties))) {
        // Zero is how many templates spell "no bound".
        const stray = BOUNDS.filter((bound) => (0,model_value/* numberAt */.tk)(properties, bound));
        // `until` or `ignore-changes` may keep the autoscaler on, also for a pool that is being rebuilt.
        if (!stray[0] || (0,pools_tags/* isAutoscaled */.Q5)(finalProperties))
            return [];
        return problem('bounds-without-autoscaler', stray[0], `${stray.join(' and ')} cannot be set while the autoscaler is off. Turn it on, or leave the bounds out.`);
    }
    const missing = BOUNDS.filter((bound) => finalProperties[bound] === undefined && (live || properties[bound] === undefined));
    if (missing.length > 0 && (0,pools_tags/* isAutoscaled */.Q5)(finalProperties)) {
        return problem('bounds-missing', 'enableAutoScaling', `the autoscaler needs ${missing.join(' and ')}. Set both bounds to values that are known and not ignored.`);
    }
    const [low, high] = live && (0,pools_tags/* isAutoscaled */.Q5)(finalProperties)
        ? BOUNDS.map((bound) => (0,model_value/* numberAt */.tk)(finalProperties, bound))
        : [min, max];
    if (low === undefined || high === undefined || low <= high)
        return [];
    return problem('bounds-reversed', 'minCount', `minCount (${low}) is above maxCount (${high}). Correct one of them.`);
}

// EXTERNAL MODULE: ./build/js/shared/pools/taints.js
var pools_taints = __webpack_require__(14013);
;// CONCATENATED MODULE: ./build/js/shared/plan/pool/own-drain.js
// Takes nodes out of a pool that stays, having drained them ourselves: for a scale-in, a stop, a
// NoExecute taint, or the exchange of a node. The pool is held meanwhile, so that its autoscaler keeps
// still and a later run knows of the cordons. A failed pool is not, as the tag would resume its roll.













/** Bounds that the template lacks survive the freeze in a tag alone, so that tag is written and seen first. */
function hold(desired, live, { droppedMarks }, properties = live.properties) {
    const { name } = live;
    const freeze = (0,steps/* markStep */.OL)(live, (0,pools_tags/* frozen */.JP)(properties), `hold the size of ${name} while it is drained`);
    const turnsOff = changesFor(desired, live).some(({ property }) => property === 'enableAutoScaling');
    if (droppedMarks.has(name) && !desired.allow.includes('unmarked-removal')) {
        const message = `Pool ${name} is not drained: it came back without the aks-pools-* tag that tells a later run of its cordons and of its autoscaler's bounds. Exempt those tags from the policy that drops them, or add unmarked-removal to allow.`;
        return (0,steps/* stop */.ds)('pool-unmarkable', message);
    }
    if (!(0,pools_tags/* isAutoscaled */.Q5)(properties) || turnsOff || states(desired, pools_override/* AUTOSCALER */.E8))
        return freeze;
    return (0,steps/* markStep */.OL)(live, (0,pools_tags/* withHeldTag */.aP)(properties), `note the bounds of ${name} in a tag`) ?? freeze;
}
const scaleTo = (live, to) => (0,steps/* updateStep */.yV)(live, [{ property: 'count', from: live.nodes, to, impact: 'in-place' }]);
function removeNodes(live, nodes, among, state, ready = 0) {
    const { name: pool } = live;
    const [machines, keep] = [among.slice(0, nodes), live.nodes - nodes];
    if (state.drained.get(pool) === keep) {
        const description = `delete ${(0,words/* counted */.hS)(nodes, 'node')} of ${pool}`;
        return { kind: 'delete-nodes', pool, nodes, keep, description };
    }
    const successors = ready > 0 ? [{ pool, nodes: ready }] : [];
    const description = `move the pods off ${(0,words/* listed */.KE)(machines, 5) || `${(0,words/* counted */.hS)(nodes, 'node')} of ${pool}`}`;
    return { kind: 'drain', pool, nodes, keep, machines, successors, description };
}
const atRest = (live) => ({ ...live, properties: (0,pools_tags/* unmarked */.u7)(live.properties) });
/** How a write of these changes takes nodes from pods, other than by a roll. */
function lossBy(changes, { rules }, live, state) {
    const pool = atRest(live);
    return (0,effects/* disruptionsBy */.En)((0,steps/* updateStep */.yV)(pool, changes), { ...state, pools: [pool] }, rules).find(({ how }) => how !== 'roll');
}
const wasEmptied = ({ name }, { attempted }) => attempted.some((it) => it.kind === 'drain' && it.pool === name && it.keep === 0 && !it.successors[0] && !it.taints);
/**
 * The changes that can be made in place now. A label stays and a taint waits until we have drained
 * for a scale-in or a stop, so that pods which fail elsewhere can still come back.
 */
function changesDue(desired, live, state) {
    const changes = changesFor(desired, live).filter((change) => !(0,diff/* needsNewPool */.y5)(change));
    if (!desired.ownDrain || !state.cordons || !changes.some(plan_disruptions/* narrows */.zC))
        return changes;
    const rest = changes.filter((it) => !(0,plan_disruptions/* narrows */.zC)(it));
    // A pool that is above its maximum shows a scale-in in any write, even in an empty one.
    if (rest.length === 0)
        return changes;
    const { how } = lossBy(rest, desired, live, state) ?? {};
    return how === 'scale-in' || (how === 'stop' && !wasEmptied(live, state)) ? rest : changes;
}
/** Undefined when the pool's next write takes no node from a pod, or may be left to the service. */
function drainFirst(desired, live, state) {
    const { ownDrain, rules, name: pool } = desired;
    const changes = changesDue(desired, live, state);
    const drains = ownDrain && state.cordons;
    const healthy = (0,predicates/* isHealthy */.Wr)(live);
    if (!(drains || (healthy && (0,pools_tags/* isHeld */.i7)(live))) || changes.length === 0)
        return undefined;
    const write = rules.nextWrite(changes, atRest(live));
    const loss = lossBy(write, desired, live, state);
    if (!loss && !(healthy && (0,pools_tags/* isHeld */.i7)(live)))
        return undefined;
    // Another write, such as of tags, may come before the new bounds, which must not wait for it.
    if (!loss)
        return release(live, lossBy(changes, desired, live, state) ? write : changes);
    if (!drains)
        return undefined;
    // A stopped pool takes no write, so it is released before the stop, once it has been drained.
    if (loss.how === 'stop' && wasEmptied(live, state))
        return undefined;
    const some = loss.how === 'scale-in' && loss.nodes < live.nodes;
    const first = healthy
        ? hold(desired, live, state)
        : (redirectRoll(desired, live, changes) ?? (some ? mendBeforeScaleIn(live, write) : undefined));
    if (first)
        return first;
    if (some)
        return removeNodes(live, Math.min(loss.nodes, ownDrain.length || Infinity), ownDrain, state);
    const tainting = write.filter(({ property }) => loss.how === 'taint' && property === 'nodeTaints');
    if (state.drained.get(pool) === 0) {
        const whole = !healthy || sizedByProfile(desired, live.properties);
        return tainting.length > 0 || whole
            ? (0,steps/* updateStep */.yV)(live, whole ? write : tainting)
            : scaleTo(live, 0);
    }
    const taints = (0,pools_taints/* newNoExecuteTaints */.aU)(live.properties, (0,diff/* withChanges */.AW)(live.properties, tainting));
    const which = taints.length > 0 ? `that ${(0,words/* listed */.KE)(taints)} would evict ` : '';
    return {
        kind: 'drain',
        pool,
        nodes: live.nodes,
        keep: 0,
        successors: [],
        ...(taints.length > 0 && { taints }),
        description: `move the pods ${which}off ${pool}`,
    };
}
/** The pool gets its new bounds as it is released, or its old autoscaler would bring the nodes back. */
function release(live, write) {
    const bounds = write.filter(({ property }) => pools_override/* AUTOSCALER */.E8.includes(property));
    return (0,steps/* restoring */.IU)(live, (0,diff/* withChanges */.AW)((0,pools_tags/* unmarked */.u7)(live.properties), bounds));
}
/** Adds a node for each that `rebuild` names, and then removes those. Undefined once that is done. */
function exchangeNodes(desired, live, state) {
    const { exchange } = desired;
    if (!exchange || !(0,predicates/* isHealthy */.Wr)(live))
        return undefined;
    if (!state.cordons) {
        const message = `Deleting a machine does not drain it, so a node of ${live.name} cannot be exchanged under drain: aks, or without the API server. Let the run reach Kubernetes, or name the whole pool in rebuild.`;
        return { kind: 'stop', finding: (0,findings_finding/* error */.z3)('rebuild-request', message) };
    }
    // Once the pool has grown, only its tag says how large it was. If another run has taken the tag
    // off, the drain that still awaits its delete says so, unless it is that of a later scale-in.
    const isOwn = (it) => it.kind === 'drain' && it.machines?.[0] === exchange[0];
    const nodes = state.attempted.some(isOwn) && state.drained.get(live.name);
    const capacity = (0,pools_tags/* capacityOf */.A$)(live) ?? { ...capacityNow(live), ...(nodes && { nodes }) };
    const removed = state.attempted.some(({ kind, pool }) => kind === 'delete-nodes' && pool === live.name);
    if (removed && live.nodes <= capacity.nodes)
        return undefined;
    const grown = capacity.nodes + exchange.length;
    return (hold(desired, live, state, withCapacity(live.properties, capacity)) ??
        (live.nodes < grown
            ? scaleTo(live, grown)
            : removeNodes(live, exchange.length, exchange, state, capacity.nodes)));
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/converge.js

















/** The next thing that brings one declared pool closer to its declaration. */
function nextForPool(desired, state) {
    const live = (0,predicates/* findPool */.CA)(state, desired.name);
    const immutableChanges = live ? changesFor(desired, live).filter(diff/* needsNewPool */.y5) : [];
    const outdated = isToRebuild(desired, state) ||
        (immutableChanges.length > 0 && desired.onImmutableChange !== 'skip');
    const candidate = (0,predicates/* findPool */.CA)(state, desired.temporary);
    const ours = candidate && (0,model_value/* sameText */.QV)((0,lineage/* declaredNameOf */.bx)(candidate), desired.name);
    const [earlier] = supersededIn(desired, state);
    const mustGo = !!live && seemsHalfDeleted(live) && desired.onImmutableChange === 'replace';
    const temporary = ours ? candidate : outdated || mustGo ? undefined : earlier;
    const early = (0,steps/* waitForAny */.Hc)(live, temporary) ??
        checkCreated(desired, [live, temporary], state) ??
        (live && refuseResumedRoll(desired, live));
    if (early)
        return early;
    if (live && outdated) {
        // Replacing a pool that has no machine moves no pod, so it needs no leave.
        const asked = neverBuilt(live)
            ? { ...desired, onImmutableChange: 'replace' }
            : desired;
        const refusal = refuseReplacement(asked, live, immutableChanges);
        if (refusal)
            return refusal;
        if (!temporary)
            return startReplacement(desired, live, state);
    }
    if (temporary)
        return continueReplacement(desired, { live, temporary, outdated }, state);
    if (!live)
        return unknownInCreate(desired) ?? create(desired);
    if (mustGo && desired.temporary)
        return startReplacement(desired, live, state);
    return state.deleteOnly.has(live.name) ? onlyDeletable(desired) : update(desired, live, state);
}
/** If the service makes a pool other than it was asked to, replacing it would only do that again. */
function checkCreated(desired, pools, { created }) {
    for (const pool of pools) {
        const immutableChanges = pool && created.has(pool.name) ? changesFor(desired, pool).filter(diff/* needsNewPool */.y5) : [];
        if (!pool || immutableChanges.length === 0)
            continue;
        const message = `Pool ${pool.name} was created, yet it differs from the template in ${describeChanges(desired, immutableChanges)}. Declare the value that the service gives, or list the property in ignore-changes.`;
        return (0,steps/* stop */.ds)('not-converged', message, desired.declared.place);
    }
    return undefined;
}
function create(desired) {
    const properties = initialProperties(desired);
    const size = (0,words/* counted */.hS)((0,predicates/* nodesOf */.Nh)(desired.rules, properties), 'node');
    return {
        kind: 'create',
        pool: desired.name,
        properties,
        description: `create ${desired.name} with ${size}`,
    };
}
function update(desired, live, state) {
    const own = repairFirst(desired, live, state) ??
        exchangeNodes(desired, live, state) ??
        drainFirst(desired, live, state);
    if (own)
        return own;
    const changes = changesDue(desired, live, state);
    // That tag goes last, as any change may be what brings the workloads back. But a stopped pool takes no write.
    const stops = () => desired.rules.isStopped?.((0,diff/* withChanges */.AW)(live.properties, changes));
    const isMarked = (0,pools_tags/* progressTagsOf */.Wj)(live.properties).some((it) => it !== pools_tags/* UNVERIFIED */.Yg || stops());
    const first = redirectRoll(desired, live, changes) ??
        (changes.length === 0 ? repairHeld(live) : undefined) ??
        (live.stopped || !isMarked ? undefined : (0,steps/* unmarkStep */.$T)(live)) ??
        (state.created.has(live.name) ? undefined : rollbackStep(desired, live));
    if (first)
        return first;
    if (changes.length === 0)
        return live.state === 'failed' ? (0,steps/* updateStep */.yV)(live, []) : imageStep(desired, live);
    const demoted = !desired.rules.essential.test((0,diff/* withChanges */.AW)(live.properties, changes));
    const guard = demoted ? guardEssential(live, state, desired.rules) : undefined;
    return guard ?? (0,steps/* updateStep */.yV)(live, desired.rules.nextWrite(changes, live));
}
function unknownInCreate({ name, wanted, declared }) {
    const [path, why] = (0,pools_wanted/* unknownParts */.dm)(wanted)[0] ?? ['its list of properties', declared.incomplete];
    if (!why)
        return undefined;
    return (0,steps/* stop */.ds)('unknown-in-create', `Pool ${name} cannot be created: ${path} is unknown because ${why.reason}. Deploy what it depends on first (or set deploy-template: true), or pass the value as a parameter.`, (0,model_declared/* propertyPlace */.R5)(declared, path));
}
/** Such as `vmSize ("Standard_D4s_v5" to "Standard_D8s_v5")`. */
function describeChanges({ declared }, changes) {
    const each = changes.map((change) => {
        const { property, from, to } = (0,printable/* shownChange */.c_)(change, declared);
        return `${property} ${to === plan/* HIDDEN */.RG ? plan/* HIDDEN */.RG : `(${JSON.stringify(from)} to ${JSON.stringify(to)})`}`;
    });
    return each.join(', ');
}
function refuseReplacement(desired, live, immutableChanges) {
    const { name, rules, onImmutableChange } = desired;
    const place = (0,model_declared/* propertyPlace */.R5)(desired.declared, immutableChanges[0]?.property ?? '');
    const migration = (0,diff/* migrationFor */.W$)(rules.properties, immutableChanges);
    if (migration)
        return (0,steps/* stop */.ds)('needs-migration', `Pool ${name}: ${migration}`, place);
    const what = describeChanges(desired, immutableChanges);
    const sized = !!rules.resizeObstacle && immutableChanges.some(({ property }) => property === 'vmSize');
    const obstacle = sized && resizeObstacle(desired, live, changesFor(desired, live));
    if (sized && !obstacle && onImmutableChange === 'fail') {
        const message = `Pool ${name}: changing ${what} restarts every node. Set on-immutable-change: resize, which does that in place, as an upgrade does; or replace, which moves the pods twice and can back out; or leave the pool as it is with skip or ignore-changes.`;
        return (0,steps/* stop */.ds)('needs-new-pool', message, place);
    }
    const problem = what
        ? `Pool ${name}: ${rules.service} ${(0,diff/* cannot */.Oz)(rules.properties, immutableChanges)} change ${what} on ${obstacle ? `this pool, because ${obstacle}` : 'an existing pool'}.`
        : `Pool ${name} cannot be rebuilt.`;
    const rename = 'Rename the pool in the template and prune the old one, which moves workloads once';
    if (onImmutableChange === 'fail' || !rules.replacement) {
        const replace = rules.replacement
            ? 'set on-immutable-change: replace, which keeps the name and moves them twice; '
            : '';
        const leave = 'or leave the pool as it is with on-immutable-change: skip or ignore-changes.';
        return (0,steps/* stop */.ds)('needs-new-pool', `${problem} ${rename}; ${replace}${leave}`, place);
    }
    if (live.stopped) {
        return (0,steps/* stop */.ds)('replace-stopped', `${problem} It is stopped, and replacing it would start it. Start it first, or rename it in the template.`, place);
    }
    return unknownInCreate(desired);
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/remarks.js










/** Where the template asks for something that will not happen, and other things worth knowing. */
function remarks(desired, { live, finalProperties = {}, skipped, steps }) {
    const { name, wanted, declared, rules } = desired;
    const findings = [];
    const add = (make, code, path, text) => findings.push(make(code, `Pool ${name}: ${text}`, (0,model_declared/* propertyPlace */.R5)(declared, path)));
    for (const rule of rules.properties) {
        const [{ path, onlyWhen }, value] = [rule, (0,model_value/* valueAt */.fK)(wanted, rule.path)];
        if (!onlyWhen || !value || (0,diff/* applies */.Br)(rule, (it) => (0,model_value/* valueAt */.fK)(finalProperties, it)))
            continue;
        if ((0,compare/* changedValue */.g7)(rule, value, finalProperties) === undefined)
            continue;
        const needs = Object.entries(onlyWhen).map(([key, it]) => `${key} is ${JSON.stringify(it)}`);
        const text = `${path} is not applied, as it counts only when ${(0,words/* listed */.KE)(needs)}.`;
        add(findings_finding/* note */.N4, 'property-not-applicable', path, text);
    }
    if (!live)
        return findings;
    if (skipped[0]) {
        add(findings_finding/* warning */.$e, 'change-skipped', skipped[0].property, `${describeChanges(desired, skipped)} would need a new pool, and on-immutable-change is skip.`);
    }
    for (const rule of rules.properties.filter(({ compare }) => compare === 'version')) {
        const [version, running] = [(0,model_value/* valueAt */.fK)(wanted, rule.path), (0,compare/* runningVersion */.c1)(rule, live.properties)];
        if (!desired.rollback && typeof version === 'string' && (0,compare/* compareVersions */.Zy)(version, running) < 0) {
            add(findings_finding/* warning */.$e, 'version-not-lowered', rule.path, `it runs ${JSON.stringify(running)}, and a version is never lowered. Raise ${rule.path} in the template, or leave it out.`);
        }
    }
    for (const [path, why] of [
        ...(0,pools_wanted/* unknownParts */.dm)(wanted),
        ...(declared.incomplete ? [['part of it', declared.incomplete]] : []),
    ]) {
        add(findings_finding/* note */.N4, 'unknown-not-compared', path, `${path} is unknown because ${why.reason}, so it is left as it is.`);
    }
    if (wanted.enableAutoScaling === undefined &&
        (0,pools_tags/* isAutoscaled */.Q5)(finalProperties) &&
        typeof wanted.count === 'number' &&
        wanted.count !== live.nodes) {
        add(findings_finding/* note */.N4, 'count-left-to-autoscaler', 'count', 'its autoscaler is on, so count is not applied. Declare enableAutoScaling: false to fix its size.');
    }
    if (live.stopped && (rules.isStopped?.(finalProperties) ?? true))
        add(findings_finding/* note */.N4, 'pool-stopped', '', 'it is stopped and stays so. Its size is compared again once it runs.');
    if ((0,predicates/* isBusy */.A5)(live))
        add(findings_finding/* note */.N4, 'pool-busy', '', `it is ${live.status}. A writer waits for that, then compares it again.`);
    const first = steps.find((step) => step.kind === 'create');
    const zones = [finalProperties.availabilityZones ?? []].flat().length;
    const start = first && (0,predicates/* nodesOf */.Nh)(rules, first.properties);
    if (start && start < Math.min(zones, live.nodes)) {
        add(findings_finding/* warning */.$e, 'surge-below-zones', 'availabilityZones', `its successor starts with ${(0,words/* counted */.hS)(start, 'node')} for ${zones} zones, so a pod with a zonal volume may find no node, and the run would back out. Allow a max-surge of ${zones}.`);
    }
    return findings;
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/declared-pool.js

















/** The pool as it is and as declared, with no action yet. */
function comparePool(desired, action) {
    const { live, name, declared } = desired;
    const finalProperties = declaredProperties(desired);
    const missing = action === 'none' && !live;
    const reason = missing ? 'it does not exist yet; deploy-incremental creates it' : undefined;
    return { ...untouched(live, name), action, declared, finalProperties, reason };
}
function declaredProperties({ live, changes, wanted }) {
    return live ? (0,diff/* withChanges */.AW)((0,pools_tags/* unmarked */.u7)(live.properties), changes) : (0,pools_wanted/* knownParts */.s8)(wanted);
}
function stageOf(desired) {
    const { test } = desired.rules.essential;
    if (test(declaredProperties(desired)))
        return 'essential';
    return desired.live && test(desired.live.properties) ? 'demotion' : 'ordinary';
}
/**
 * Plans one declared pool.
 * @param start The pools as earlier jobs will leave them.
 */
function planPool(asked, input, start, findings) {
    const desired = rollsAnyway(asked, start) ? { ...asked, image: undefined } : asked;
    const gated = (next) => withHealthGates(next, desired.name, input);
    const converge = (to) => gated((state) => nextForPool(to, state));
    const ahead = forecast(converge(desired), desired.name, start, input);
    const decision = decisionOf(desired, input, start, ahead);
    findings.push(...(ahead.finding ? [ahead.finding] : []), ...remarks(desired, decision));
    const { action, steps, timeline, live, temporary, finalProperties } = decision;
    // A busy pool shows the values that it is heading for, so it is watched until it has them.
    const watched = temporary || (live && (0,predicates/* isBusy */.A5)(live)) || action === 'update';
    if (decision.blocked || (steps.length === 0 && !watched))
        return { decision, pools: ahead.pools };
    const stage = stageOf(desired);
    const createKey = action === 'create' ? desired.rules.createKey?.(finalProperties ?? {}) : undefined;
    // A replacement that the plan did not show is never begun.
    const planned = action !== 'replace' && desired.onImmutableChange === 'replace'
        ? { ...desired, onImmutableChange: 'fail' }
        : desired;
    const job = {
        target: decision,
        stage,
        timeline,
        lane: createKey,
        watchesCluster: !!temporary || stage === 'demotion' || steps.some(({ kind }) => kind === 'drain'),
        next: converge(planned),
        undo: action === 'replace' ? gated((state) => undoReplacement(desired, state)) : undefined,
    };
    return { decision, job, pools: ahead.pools };
}
/** A rebuild and some rolls give the nodes a new image by themselves. */
function rollsAnyway(desired, start) {
    const { image, live, changes, rollback, rules, onImmutableChange } = desired;
    if (!image || !live)
        return false;
    const upgraded = (0,pools_versions/* versionOf */.E4)((0,predicates/* findPool */.CA)({ pools: start }, live.name) ?? live, rules) !== (0,pools_versions/* versionOf */.E4)(live, rules);
    const rolls = ({ impact, property }) => impact === 'rolls-nodes'
        ? rules.properties.some(({ path, reimages }) => path === property && reimages)
        : impact === 'new-pool' && onImmutableChange !== 'skip';
    return upgraded || !!rollback || changes.some(rolls);
}
function decisionOf(desired, input, start, ahead) {
    const { steps } = ahead;
    const now = input.live?.pools ?? [];
    const live = (0,predicates/* findPool */.CA)({ pools: start }, desired.name);
    const temporary = (0,predicates/* findPool */.CA)({ pools: start }, desired.temporary);
    // A replacement is unfinished until its temporary pool is gone, as that delete may yet fail.
    const temporaryNow = (0,predicates/* findPool */.CA)({ pools: now }, desired.temporary);
    const compared = live ?? temporary;
    const differences = compared ? changesFor(desired, compared) : [];
    const skipped = desired.onImmutableChange === 'skip' ? differences.filter(diff/* needsNewPool */.y5) : [];
    // The cluster's upgrade applies these before it rolls the pool. They are listed and approved here.
    const paced = desired.changes.filter((it) => setsPace(it) && live && !differences.some(({ property }) => property === it.property));
    const changes = [...paced, ...differences.filter((change) => !skipped.includes(change))];
    let action = steps.length + paced.length > 0 || ahead.finding ? 'update' : 'none';
    // A replacement is given up when the template no longer asks for another pool than the original.
    const givenUp = (live?.state === 'ready' || (live?.state === 'failed' && !ahead.finding)) &&
        !!temporaryNow &&
        !desired.rebuild &&
        !changes.some(diff/* needsNewPool */.y5) &&
        (changesFor(desired, temporaryNow).some(diff/* needsNewPool */.y5) ||
            isOriginal(desired, live, temporaryNow)) &&
        !steps.some(({ kind }) => kind === 'create');
    if (givenUp)
        action = 'update';
    else if (temporaryNow ||
        desired.rebuild ||
        changes.some(diff/* needsNewPool */.y5) ||
        steps.some(({ kind }) => kind === 'delete'))
        action = 'replace';
    else if (!live)
        action = 'create';
    else if (action === 'update')
        changes.push(...laterChanges(changes, ahead.timeline, live));
    if (live && (live.state === 'failed' || desired.rollback)) {
        // Its roll may be turned back in the middle of a replacement.
        const own = ahead.timeline.filter(({ step }) => step.pool === live.name);
        changes.push(...laterChanges(changes, own, live).filter((it) => it.impact === 'rolls-nodes'));
    }
    if (live?.state === 'failed') {
        changes.push({
            property: 'provisioningState',
            from: live.status,
            to: 'Succeeded',
            impact: (0,model_timeline/* disruptionsOf */.gl)(ahead.timeline).some(({ resumes, nodes }) => resumes && nodes > 0)
                ? 'rolls-nodes'
                : 'in-place',
        });
    }
    const end = (0,predicates/* findPool */.CA)(ahead, desired.name);
    const created = steps.findLast((step) => step.kind === 'create');
    const base = comparePool(desired, action);
    const from = (live?.nodes ?? 0) + (temporary?.nodes ?? 0);
    const to = ahead.finding ? from : !end ? 0 : steps.length > 0 ? (0,predicates/* nodesAtRest */.XB)(end) : end.nodes;
    return {
        ...base,
        live: (0,predicates/* findPool */.CA)({ pools: now }, desired.name),
        finalProperties: ahead.finding
            ? live
                ? base.finalProperties
                : initialProperties(desired)
            : end?.properties,
        changes,
        skipped,
        ignored: ignoredChanges(desired),
        override: desired.override?.plan,
        steps,
        timeline: ahead.timeline,
        deferred: ahead.deferred,
        rebuild: desired.rebuild ? [desired.name] : desired.exchange,
        nodes: { from, to, peak: Math.max(to, from + ahead.surplus) },
        ...(ahead.finding && { blocked: true }),
        temporary: action === 'replace' || givenUp ? desired.temporary : undefined,
        inherited: action === 'replace' && created ? inheritedBy(created.properties, desired) : undefined,
        reason: givenUp
            ? `its replacement is given up, and temporary pool ${desired.temporary} goes`
            : (declared_pool_reasonFor(live, temporaryNow) ?? sizeOrRebuild(desired, input)),
    };
}
/** Changes that only the steps show: a new image, a rollback, or the size of a pool once it is started. */
function laterChanges(known, timeline, live) {
    const from = live?.properties.nodeImageVersion ?? null;
    const isExchanged = ({ properties }) => (0,pools_tags/* progressTagsOf */.Wj)(properties).includes(pools_tags/* CAPACITY */.$5);
    return timeline
        .flatMap(({ step }) => {
        if ('image' in step)
            return [{ property: 'nodeImageVersion', from, to: step.image, impact: 'rolls-nodes' }];
        if (step.kind !== 'update')
            return [];
        const isPassing = (0,steps/* clearsMarks */.bk)(step) || (0,steps/* addsMarks */.PR)(step) || isExchanged(step);
        return step.changes.filter(({ impact }) => !isPassing || impact === 'rolls-nodes');
    })
        .filter(({ property }) => !known.some((change) => change.property === property));
}
function declared_pool_reasonFor(live, temporary) {
    if (temporary?.state === 'deleting')
        return `an earlier replacement is unfinished until temporary pool ${temporary.name} goes, whose delete is under way`;
    if (temporary)
        return `an earlier replacement is unfinished, with ${temporary.name} standing in`;
    if (live?.state === 'failed')
        return `it is in state ${live.status}${live.problem ? `: ${live.problem}` : ''}`;
    if (!live || live.stopped)
        return undefined;
    if ((0,pools_tags/* isHeld */.i7)(live))
        return 'an earlier run left it held';
    return (0,pools_tags/* isUnverified */.sU)(live) ? 'an earlier change to it left workloads short' : undefined;
}
/** Says whether a change of size is a resize or a replacement, and why. */
function sizeOrRebuild(desired, { settings, rules }) {
    const { live, changes, exchange } = desired;
    if (desired.rebuild)
        return 'rebuild names it';
    if (exchange)
        return `rebuild names ${(0,words/* listed */.KE)(exchange)}`;
    if (desired.resizes)
        return `${rules.service} resizes it in place, rolling its nodes as in an upgrade`;
    const sized = changes.some(({ property }) => property === 'vmSize');
    if (!live || !sized || settings.onImmutableChange !== 'resize')
        return undefined;
    return `it cannot be resized in place, because ${resizeObstacle(desired, live, changes)}`;
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/desired-pools.js














/** Normalizes each declared pool, and compares it with the live one. */
function desiredPoolsOf(pools, input, findings) {
    const { rules, settings, deploysFirst } = input;
    const livePools = input.live?.pools ?? [];
    const ignores = (0,ignore/* parseIgnores */.zc)(settings.ignoreChanges, rules.properties, findings);
    const declaredNames = new Set(pools.map(({ name }) => name.toLowerCase()));
    const taken = new Set([
        ...declaredNames,
        ...[...livePools, ...input.declared.dormant].map(({ name }) => name.toLowerCase()),
    ]);
    const undeclared = livePools.filter((pool) => !declaredNames.has(pool.name.toLowerCase()));
    function temporariesFor(asked, live, rebuild) {
        const { name, wanted } = asked;
        const ours = undeclared.filter((pool) => (0,model_value/* sameText */.QV)((0,pools_tags/* replacedPoolOf */.ON)(pool), name));
        const suits = (pool) => !compareWith(asked, pool).some(diff/* needsNewPool */.y5);
        // A pool that a policy has stripped of its tags has lost its own bounds, and must not take the place of one that has them.
        const toRebuild = live && live.state !== 'deleting' && (rebuild || !suits(live));
        const usable = ours.filter(({ properties }) => !toRebuild || (0,pools_tags/* tag */.Tc)(properties, pools_tags/* REPLACES */.Et));
        let temporary = (usable.find(suits) ?? (isStranded(live, usable, suits, input) ? undefined : usable[0]))?.name;
        if (!temporary && rules.replacement) {
            const longest = rules.replacement.maxNameLength({
                ...live?.properties,
                ...(0,pools_wanted/* knownParts */.s8)(wanted),
            });
            taken.add((temporary = temporaryName(name, longest, taken)));
        }
        const superseded = ours.map((pool) => pool.name).filter((other) => other !== temporary);
        return { temporary: temporary ?? '', superseded };
    }
    return pools.map((pool) => {
        const declared = normalizePool(pool, rules.properties, findings);
        const live = (0,predicates/* findPool */.CA)({ pools: livePools }, pool.name);
        const stated = (0,pools_wanted/* wantedOf */.Lm)(declared.properties, rules.properties);
        const wanted = (live && input.live && rules.asApplied?.(stated, live, input.live)) ?? stated;
        // The create is checked again once the deployment has made what the unknown values refer to.
        const deferred = deploysFirst && !live;
        const templated = {
            name: live?.name ?? pool.name,
            wanted: deferred ? (0,pools_wanted/* knownParts */.s8)(wanted) : { ...followedVersion(live, input), ...wanted },
            ignores,
            rules,
        };
        const { successor } = (0,lineage/* lineageOf */.bQ)(templated.name, livePools);
        // A pool that is being deleted is planned as if it were gone.
        const present = live?.state === 'deleting' ? undefined : live;
        const asked = withOverride(templated, present ?? successor, input, findings);
        const differences = present ? compareWith(asked, present) : [];
        const named = settings.rebuild.some((name) => (0,model_value/* sameText */.QV)(name, pool.name));
        const rebuild = named && !!present && !(0,pools_tags/* progressTagsOf */.Wj)(present.properties).includes(pools_tags/* REBUILT */.g$);
        // A replacement that has begun is finished as one.
        const resizes = settings.onImmutableChange === 'resize' &&
            !!present &&
            !named &&
            !(0,lineage/* isInReplacement */.AU)(present, livePools) &&
            differences.some(({ property }) => property === 'vmSize') &&
            !resizeObstacle(input, present, differences);
        const skips = settings.onImmutableChange === 'skip';
        // A pool that was made anew has new machines under the old names.
        const isAnew = !!present && !!successor && !isOriginal(asked, present, successor);
        const stays = !named && !isAnew && (skips || !differences.some(diff/* needsNewPool */.y5));
        return {
            ...asked,
            declared,
            live: present,
            changes: resizes ? compareWith({ ...asked, resizes }, present) : differences,
            resizes,
            rebuild: named ? rebuild : undefined,
            exchange: stays ? input.exchanges?.get(asked.name) : undefined,
            ownDrain: input.ownDrains?.get(asked.name),
            onImmutableChange: named || settings.onImmutableChange === 'resize' ? 'replace' : settings.onImmutableChange,
            allow: settings.allow,
            maxSurge: input.surge?.toString() ?? settings.maxSurge,
            shortOfRoom: input.surge !== undefined,
            sizes: input.sizes,
            image: input.upgrades?.images[asked.name],
            rollback: input.upgrades?.rollbacks[asked.name],
            ...temporariesFor(asked, live, rebuild),
            upgraded: !present ||
                (present.state !== 'failed' && !isRolling(present, settings)) ||
                input.upgraded?.has(asked.name),
            clusterVersion: (0,model_value/* textAt */.$6)(input.declared.properties, 'kubernetesVersion'),
        };
    });
}
/**
 * The pool has failed, its temporary pool cannot carry the pods alone, and the template wants neither.
 * Their size may be one that cannot be had, so a further temporary pool takes over, if there is room.
 * So it does when the pool failed to grow, or must be rebuilt as its delete may have begun: its pods
 * must not be moved to a build that was given up.
 */
function isStranded(live, [temporary], suits, { surge }) {
    if (live?.state !== 'failed' || !temporary || surge !== undefined)
        return false;
    if (suits(live))
        return seemsHalfDeleted(live);
    return (temporary.state === 'failed' ||
        ((0,predicates/* lacksMachines */.pH)(live) && !neverBuilt(live)) ||
        (0,pools_tags/* leavingOf */.RJ)(temporary) === 'batches' ||
        temporary.nodes < ((0,pools_tags/* capacityOf */.A$)(temporary)?.nodes ?? 0));
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/profile.js





/** Checks the wanted autoscaler profile, and gives how the live one differs from it. */
function planProfile(profile, place, { rules, live }, findings) {
    if (!(0,model_value/* isObject */.Gv)(profile) || rules.profile.length === 0)
        return [];
    const subject = { label: 'Autoscaler profile', place: () => place, sensitive: () => false };
    const wanted = (0,pools_wanted/* wantedOf */.Lm)(normalize(profile, rules.profile, subject, findings), rules.profile);
    return live ? (0,diff/* diff */.Ui)(rules.profile, wanted, live.profile ?? {}) : [];
}
/** The job that merges these changes into the cluster's whole autoscaler profile. */
function profileJob(changes, pools, input) {
    const next = ({ cluster }) => {
        if (cluster?.state === 'busy')
            return { kind: 'wait' };
        const { profile = {}, state } = cluster ?? {};
        const shown = ({ property, to }) => (0,model_value/* sameText */.QV)(JSON.stringify((0,model_value/* valueAt */.fK)(profile, property)), JSON.stringify(to));
        // A failed cluster can show the wanted values without having them.
        if (changes.every(shown) && state !== 'failed')
            return undefined;
        const description = 'update the autoscaler profile';
        return { kind: 'profile', profile: (0,diff/* withChanges */.AW)(profile, changes), changes, description };
    };
    const { timeline } = forecast(next, undefined, pools, input);
    return { target: 'cluster', timeline, after: [], watchesCluster: true, next };
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/predecessors.js





/** The pool, without the labels whose keys the other one lacks. */
function withLabelsOf(other, pool) {
    const property = Object.keys(pool).find((key) => /labels$/i.test(key)) ?? '';
    const [labels, wanted] = [pool[property], other[property]];
    if (!(0,model_value/* isObject */.Gv)(labels))
        return pool;
    const extra = Object.keys(labels).filter((key) => !((0,model_value/* isObject */.Gv)(wanted) && key in wanted));
    return { ...pool, [property]: (0,model_value/* omit */.cJ)(labels, ...extra) };
}
/** The pool, without the taints that the other one lacks. A pool is often tainted before it is given up. */
function withTaintsOf(other, pool) {
    const property = Object.keys(pool).find((key) => /^(node)?taints$/i.test(key)) ?? '';
    const [taints, wanted] = [pool[property], other[property]];
    if (!Array.isArray(taints))
        return pool;
    const common = taints.filter((it) => Array.isArray(wanted) && wanted.some((one) => (0,seal/* equal */.LC)(one, it)));
    return { ...pool, [property]: common };
}
/**
 * For each new pool, the orphans that it may be the rename of. A label that only one of the two has,
 * or a taint that only the orphan has, does not hide an orphan that no other new pool matches.
 */
function predecessorsOf(added, orphans, rules) {
    const originalOf = (pool) => (0,lineage/* declaredNameOf */.bx)(pool).toLowerCase();
    const all = [...new Set(orphans.map(originalOf))].map((name) => ({
        name,
        pools: orphans.filter((pool) => originalOf(pool) === name),
    }));
    const taken = new Set(added.map((desired) => rules.role(initialProperties(desired))));
    const those = (fits) => all.filter(({ pools }) => pools.some(({ properties }) => fits((0,pools_tags/* unmarked */.u7)(properties))));
    function matching(fresh) {
        const role = rules.role(fresh);
        const isNear = (found) => {
            const old = withTaintsOf(fresh, found);
            const [was, shared] = [rules.role(found), rules.role(withLabelsOf(fresh, old))];
            // Pools with no label in common serve different pods, unless they differ only in that one has none.
            const isKin = shared !== rules.role(withLabelsOf({}, old)) ||
                (was === rules.role(old) && [role, was].includes(shared));
            return !taken.has(was) && shared === rules.role(withLabelsOf(old, fresh)) && isKin;
        };
        const exact = those((old) => rules.role(old) === role);
        return exact.length > 0 ? exact : those(isNear);
    }
    return new Map(added.map((desired) => [desired, matching(initialProperties(desired))]));
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/renames.js
// What a renamed pool takes over from its orphan: the size, and a scaling that is still in force.









function withRenames(desiredPools, orphans, input, findings) {
    if (orphans.length === 0)
        return [...desiredPools];
    // A pool that is being deleted is created anew.
    const pools = (input.live?.pools ?? []).filter(({ state }) => state !== 'deleting');
    const added = desiredPools.filter(({ name, temporary }) => !(0,predicates/* findPool */.CA)({ pools }, name) && !(0,predicates/* findPool */.CA)({ pools }, temporary));
    const pairs = predecessorsOf(added, orphans, input.rules);
    const carried = new Set(desiredPools.map(({ override }) => override?.found));
    const heirs = new Map(orphans
        .filter((it) => !(0,lineage/* isTemporary */.ey)(it) && !carried.has((0,pools_override/* overrideOf */.Oe)(it.properties)?.text))
        .flatMap((orphan) => passScalingOn(orphan, pairs, input, findings)));
    return desiredPools.map((desired) => {
        const others = added.filter((other) => other !== desired);
        const old = pairs.get(desired) ?? [];
        return old.length > 0 ? sized(heirs.get(desired) ?? desired, old, others, findings) : desired;
    });
}
/**
 * The new pool, and the same with the orphan's scaling and its end. Where the pairing is unclear, a
 * warning says that the scaling stays behind.
 */
function passScalingOn(orphan, pairs, input, findings) {
    const found = (0,pools_override/* overrideOf */.Oe)(orphan.properties);
    if (!found?.until || !(0,pools_override/* isInForce */.fx)(found, input.now))
        return [];
    const scaling = (0,pools_override/* scalingOf */.Bv)((0,pools_tags/* unmarked */.u7)(orphan.properties));
    const [[heir, old = []] = [], ...rivals] = [...pairs].filter(([, it]) => it.some(({ pools }) => pools.includes(orphan)));
    if (heir && rivals.length === 0 && old.length === 1) {
        const held = withOverride(heir, orphan, input, findings);
        return [[heir, { ...held, wanted: { ...held.wanted, ...scaling } }]];
    }
    const message = `Orphan ${orphan.name} is set to ${(0,pools_override/* describeScaling */.Rk)(scaling)} until ${found.until}, and no new pool takes that over. Before it is pruned, run set-autoscaler with until on the pool that is to carry its pods.`;
    if (orphan.nodes > 0)
        findings.push((0,findings_finding/* warning */.$e)('override-left-behind', message));
    return [];
}
/**
 * A renamed pool starts at the orphan's size unless the template forbids that, so that pruning moves
 * the pods onto nodes that are already there.
 * @param added The other new pools.
 */
function sized(desired, old, added, findings) {
    const { rules } = desired;
    const roleOf = (one) => rules.role(initialProperties(one));
    const others = added.filter((other) => roleOf(other) === roleOf(desired));
    const sizeOf = (pool) => Math.max(pool.machines ?? pool.nodes, (0,pools_tags/* capacityOf */.A$)(pool)?.nodes ?? 0);
    const before = old.reduce((sum, { pools }) => sum + Math.max(...pools.map(sizeOf)), 0);
    // With several on either side it is unknown which takes over from which, so there is only a warning.
    const renamed = old.length === 1 && others.length === 0 ? { ...desired, predecessorNodes: before } : desired;
    const startOf = (one) => (0,predicates/* nodesOf */.Nh)(rules, initialProperties(one));
    const nodes = startOf(renamed);
    if (others.reduce((sum, other) => sum + startOf(other), nodes) < before) {
        const setting = renamed.predecessorNodes && (0,pools_tags/* isAutoscaled */.Q5)(initialProperties(renamed)) ? 'maxCount' : 'count';
        const names = (0,words/* listed */.KE)(old.map(({ name }) => name));
        const message = `Pool ${desired.name} starts with ${(0,words/* counted */.hS)(nodes, 'node')}, and ${old.length > 1 ? `orphans ${names} have` : `orphan ${names} has`} ${before}. If it is to take over, check that the pods fit, or raise ${setting} before pruning.`;
        findings.push((0,findings_finding/* warning */.$e)('successor-smaller', message, desired.declared.place));
    }
    return renamed;
}

;// CONCATENATED MODULE: ./build/js/shared/plan/prune/guards.js
// Each guard gives clauses that complete "Nothing is pruned from <cluster>: …", with their remedy.






const at = (place) => (place ? ` (${(0,findings_finding/* describePlace */.df)(place)})` : '');
/** Why the declared pools may not be all that the cluster should have. */
function incompleteListReasons({ declared, rules }) {
    const gaps = declared.gaps.map(({ reason, place }) => `${reason}${at(place)}, so the list of pools may be incomplete. Make it known`);
    if (gaps.length > 0)
        return gaps;
    if (declared.pools.length === 0 && !declared.dormant.some(({ why }) => why === 'cluster-off')) {
        return [
            'the templates declare no pool for it. Give every template and parameter file that does, through deployments',
        ];
    }
    return rules.incompleteListReasons?.(declared) ?? [];
}
function lacksEssential(orphans, pools, { rules }) {
    const { noun, test } = rules.essential;
    const essential = pools.filter(({ properties }) => test(properties));
    if (essential.length === 0 ||
        essential.some((pool) => (0,predicates/* isHealthy */.Wr)(pool) && !orphans.includes(pool.name)))
        return [];
    return [
        `the declared and kept pools include no healthy ${noun}. Give every template that declares its pools through deployments, or list the others in keep`,
    ];
}
const sameRole = (a, b, { role }) => role((0,pools_tags/* unmarked */.u7)(a.properties)) === role((0,pools_tags/* unmarked */.u7)(b.properties));
function unreadySuccessors(desiredPools, pools, orphans) {
    return desiredPools.flatMap((desired) => {
        const { name, wanted, rules } = desired;
        const pool = (0,predicates/* findPool */.CA)({ pools }, name);
        if (pool && (0,pools_tags/* leavingOf */.RJ)(pool)) {
            return [
                `another run is at work on declared pool ${name}, or stopped while removing it, and it may be meant to take over. Let that run end, or run deploy-incremental first`,
            ];
        }
        const takesOver = pool && orphans.some((orphan) => orphan.nodes > 0 && sameRole(orphan, pool, rules));
        const size = takesOver &&
            changesFor(desired, pool).find(({ property, to }) => /^(count|minCount)$/.test(property) && Number(to) > pool.nodes);
        if (size)
            return [
                `declared pool ${name} has ${pool.nodes} of its ${(0,words/* counted */.hS)(Number(size.to), 'node')}, and it may be meant to take over. Run deploy-incremental first`,
            ];
        const parked = pool?.state === 'ready' && rules.isStopped?.((0,pools_wanted/* knownParts */.s8)(wanted));
        if (pool && ((0,predicates/* isHealthy */.Wr)(pool) || parked))
            return [];
        const state = pool
            ? pool.stopped
                ? 'is stopped'
                : `is in state ${pool.status}`
            : 'does not exist yet';
        const remedy = pool?.stopped
            ? 'Start it, or declare it as stopped'
            : 'Run deploy-incremental first';
        return [`declared pool ${name} ${state}, and it may be meant to take over. ${remedy}`];
    });
}
/** What the inputs do not allow: so many deletions, or one that the service makes costly. */
function deletionLimitReasons(orphans, { rules, settings, live }) {
    const refusals = orphans.flatMap((pool) => (live && rules.deleteRefusals?.(pool, settings, live)) ?? []);
    if (orphans.length <= settings.maxDeletions)
        return refusals;
    const names = orphans.map(({ name }) => name).join(', ');
    return [
        ...refusals,
        `it has ${(0,words/* counted */.hS)(orphans.length, 'orphan')} (${names}), and max-deletions is ${settings.maxDeletions}. Check that the right template and parameters were given, then raise it`,
    ];
}
function pruneRefusal(make, { input: { declared } }, cause) {
    const name = typeof declared.name === 'string' ? declared.name : 'the cluster';
    return make('prune-refused', `Nothing is pruned from ${name}: ${cause.replace(/\.?$/, '.')}`, declared.place);
}

;// CONCATENATED MODULE: ./build/js/shared/plan/prune/undeclared.js





function keepReason(pool, { declared, live, rules, settings }) {
    const pattern = settings.keep.find((entry) => (0,pools_patterns/* fits */.l)(pool.name, entry));
    if (pattern)
        return `keep matches it with "${pattern}"`;
    if ((0,pools_tags/* isKept */.t8)(pool))
        return 'it is tagged aks-pools-keep=true';
    if (declared.dormant.some(({ name, why }) => why === 'cluster-off' && (0,model_value/* sameText */.QV)(name, pool.name))) {
        return 'it is declared inside a cluster whose condition is false';
    }
    if (declared.dormant.some(({ name, why }) => why === 'existing' && (0,model_value/* sameText */.QV)(name, pool.name)))
        return 'the template refers to it as existing';
    return live && rules.keepReason(pool, live);
}
/** The live pools that are neither declared nor standing in for one that is. */
function findUndeclared(desiredPools, input) {
    const taken = new Set(desiredPools
        .flatMap(({ name, temporary, superseded }) => [name, temporary, ...superseded])
        .map((name) => name.toLowerCase()));
    return (input.live?.pools ?? [])
        .filter(({ name }) => !taken.has(name.toLowerCase()))
        .map((pool) => {
        const kept = keepReason(pool, input);
        if (kept || !(0,lineage/* isTemporary */.ey)(pool))
            return { pool, kept };
        const original = (0,lineage/* declaredNameOf */.bx)(pool);
        // A temporary pool shares the fate of the pool that it replaces. Only a prune ever touches it.
        const twin = (0,predicates/* findPool */.CA)(input.live ?? { pools: [] }, original) ?? { ...pool, name: original };
        if (!taken.has(original.toLowerCase()) && !keepReason(twin, input))
            return { pool };
        return { pool, kept: `it is the temporary pool of ${original} (tag ${pools_tags/* REPLACES */.Et})` };
    });
}
const orphansOf = ({ undeclared }) => undeclared.filter(({ kept }) => !kept).map(({ pool }) => pool);
const orphanNames = (pruning) => orphansOf(pruning).map(({ name }) => name);

;// CONCATENATED MODULE: ./build/js/shared/plan/prune/orphan-steps.js








/** Kept pools that can run the orphan's pods. One that is being replaced keeps its capacity by itself. */
function keptPeers(orphan, { undeclared, pools, input }) {
    return undeclared
        .filter(({ pool, kept }) => kept &&
        (0,predicates/* isHealthy */.Wr)(pool) &&
        sameRole(pool, orphan, input.rules) &&
        !(0,lineage/* isInReplacement */.AU)(pool, pools))
        .map(({ pool }) => pool);
}
/** The next step in deleting one orphan. */
function nextForOrphan({ pool: planned }, pruning, state) {
    const { input, desiredPools } = pruning;
    const { rules } = input;
    const { allow } = input.settings;
    const { name } = planned;
    const pool = (0,predicates/* findPool */.CA)(state, name);
    if (!pool)
        return undefined;
    const declared = desiredPools.flatMap((desired) => (0,predicates/* findPool */.CA)(state, desired.name) ?? []);
    const peers = keptPeers(planned, pruning).map((peer) => (0,predicates/* findPool */.CA)(state, peer.name) ?? peer.name);
    const present = peers.filter((peer) => typeof peer !== 'string');
    const wait = (0,steps/* waitForAny */.Hc)(pool, ...declared, ...present);
    if (wait)
        return wait;
    const lost = peers.find((peer) => typeof peer === 'string');
    if (lost)
        return anotherRun(`it has deleted ${lost}, which was kept and may have been meant to take over`);
    // The guards hold at every step, not only when the plan was made.
    if (planned.state === 'deleting' && pool.state !== 'failed')
        return anotherRun(`it has created ${name} anew`);
    const changed = differenceFrom(identityOf(planned, rules), identityOf(pool, rules), pool.nodes);
    const kept = (0,lineage/* declaredNameOf */.bx)(pool) === (0,lineage/* declaredNameOf */.bx)(planned)
        ? keepReason(pool, input)
        : 'it is a temporary pool';
    const [cause] = [
        ...(kept ? [`${name} must now stay, as ${kept}. Run again`] : []),
        ...(changed ? [`${name} is no longer the pool that was planned: ${changed}. Plan again`] : []),
        ...unreadySuccessors(desiredPools, state.pools, [pool]),
        ...lacksEssential(orphanNames(pruning), state.pools, input),
    ];
    if (cause)
        return { kind: 'stop', finding: pruneRefusal(findings_finding/* error */.z3, pruning, cause) };
    const successors = declared
        .filter((other) => other.nodes > 0 && sameRole(other, pool, rules))
        .map((other) => ({ pool: other.name, nodes: Math.min(other.nodes, pool.nodes) }));
    return claim(pool, present, 0, state, { rules, allow }) ?? remove(pool, successors, 0, state);
}

;// CONCATENATED MODULE: ./build/js/shared/plan/prune/orphans.js











/** Decides the fate of the undeclared pools. */
function planUndeclared(pruning, prune, findings) {
    const { causes, complete } = judge(pruning, prune);
    findings.push(...causes.map((cause) => pruneRefusal(prune === 'delete' ? findings_finding/* error */.z3 : findings_finding/* warning */.$e, pruning, cause)));
    const jobs = [];
    function withJob(decision, entry) {
        const { input } = pruning;
        const { name } = decision;
        const next = withHealthGates((state) => nextForOrphan(entry, pruning, state), name, input);
        // Each deletion starts from what the one before leaves, so none counts on the pool of another.
        const pools = jobs.flatMap(({ timeline }) => timeline).at(-1)?.poolsAfter ?? pruning.pools;
        const { steps, timeline, deferred } = forecast(next, name, pools, input);
        const target = { ...decision, steps, timeline, deferred };
        jobs.push({ target, timeline, stage: 'deletion', watchesCluster: true, next });
        return target;
    }
    const decisions = pruning.undeclared.map((entry) => {
        const { pool, kept } = entry;
        const stays = {
            ...untouched(pool),
            action: 'keep',
            reason: kept,
            ...(!kept && { orphan: true }),
        };
        if (kept || prune === 'no')
            findings.push(...leftHeld(entry, pruning.pools));
        if (kept)
            return stays;
        if (prune === 'no')
            return {
                ...stays,
                reason: `${whyOrphan(pool, pruning.input)}; prune-orphan-pools deletes it`,
            };
        // Against an incomplete list, a pool is not even known to be an orphan.
        if (causes[0])
            return { ...stays, action: complete ? 'delete' : 'keep', blocked: true, reason: causes[0] };
        return withJob({
            ...stays,
            action: 'delete',
            finalProperties: undefined,
            nodes: { ...stays.nodes, to: 0 },
            reason: whyOrphan(pool, pruning.input),
            identity: identityOf(pool, pruning.input.rules),
        }, entry);
    });
    return { decisions, jobs };
}
/** No run writes to a pool that it only keeps, so nothing would undo a prune of it that was cut off. */
function leftHeld({ pool, kept }, pools) {
    if (!(0,pools_tags/* isHeld */.i7)(pool) || (0,lineage/* isInReplacement */.AU)(pool, pools))
        return [];
    const { enableAutoScaling, minCount, maxCount } = (0,pools_tags/* thawed */.uG)(pool.properties);
    const scaling = enableAutoScaling
        ? ` let it autoscale from ${Number(minCount)} to ${Number(maxCount)} nodes,`
        : '';
    const message = `Pool ${pool.name} ${kept ? 'is kept' : 'stays'}, but a prune of it has begun, and its nodes may be cordoned. Unless that prune is still running, ${kept ? '' : 'prune again, or '}declare the pool and deploy. Or uncordon it by hand,${scaling} and remove its tags ${pools_tags/* HELD */._r} and ${pools_tags/* LEAVING */.tT}.`;
    return [(0,findings_finding/* warning */.$e)('pool-held', message)];
}
/** What stands in the way of pruning. With no orphan there is nothing to refuse. */
function judge(pruning, prune) {
    const { input, desiredPools, pools } = pruning;
    const orphans = orphansOf(pruning);
    if (prune === 'no' || orphans.length === 0)
        return { causes: [], complete: true };
    const doubted = incompleteListReasons(input);
    const incomplete = doubted.length > 0 ? doubted : lacksEssential(orphanNames(pruning), pools, input);
    const complete = incomplete.length === 0;
    return {
        causes: [
            ...incomplete,
            ...unreadySuccessors(desiredPools, pools, orphans),
            ...(complete ? deletionLimitReasons(orphans, input) : []),
        ],
        complete,
    };
}
/** A pool that the template has behind a false condition is easily pruned by a mistyped parameter. */
function whyOrphan({ name }, { declared }) {
    const off = declared.dormant.find((pool) => pool.why === 'pool-off' && (0,model_value/* sameText */.QV)(pool.name, name));
    if (!off)
        return 'no template declares it';
    return `it is declared at ${(0,findings_finding/* describePlace */.df)(off.place)}, but its condition is false${off.because ? `, because ${off.because}` : ''}`;
}

;// CONCATENATED MODULE: ./build/js/shared/plan/cluster.js














/** Decides what the task does to each declared and each live pool, and gives the jobs that do it. */
function planCluster(input, work) {
    const { declared, live, offline } = input;
    const findings = declared.gaps.map(({ reason, place }) => (0,findings_finding/* warning */.$e)('pools-incomplete', `Some pools may have been missed: ${reason}. Nothing is pruned until that is known.`, place));
    const now = live?.pools ?? [];
    let desiredPools = desiredPoolsOf(declared.pools, input, findings);
    const undeclared = findUndeclared(desiredPools, input);
    const deploys = work.deploy && !offline;
    if (deploys) {
        const orphans = undeclared.filter(({ kept }) => !kept).map(({ pool }) => pool);
        desiredPools = withRenames(desiredPools, orphans, input, findings);
    }
    const upgrade = deploys ? planUpgrade(input, desiredPools) : undefined;
    if (deploys)
        findings.push(...(input.upgrades?.findings ?? []));
    const later = upgrade?.plan.deferred ? { ...input, defersAll: true } : input;
    const deployment = deploys
        ? planDesiredPools(desiredPools, later, findings, upgrade?.pools)
        : {
            decisions: desiredPools.map((desired) => comparePool(desired, offline ? 'unknown' : 'none')),
            jobs: [],
            pools: settled(now),
        };
    const pruning = planUndeclared({ input, desiredPools, undeclared, pools: deployment.pools }, work.prune, findings);
    // In a deployment, a temporary pool's steps and nodes are listed under the pool that it replaces.
    const temporaries = deploys ? [] : desiredPools.flatMap((desired) => keptTemporary(desired, now));
    const pools = [...deployment.decisions, ...temporaries, ...pruning.decisions];
    const profile = planProfile(declared.properties?.autoScalerProfile, declared.place, input, findings);
    if (profile.length > 0 && work.deploy && !input.deploysFirst) {
        const names = profile.map(({ property }) => property).join(', ');
        findings.push((0,findings_finding/* note */.N4)('profile-differs', `The cluster's autoscaler profile differs from the template in ${names}. set-autoscaler applies it.`, declared.place));
    }
    return checked({
        pools,
        jobs: (0,plan_job/* linkJobs */.b3)([...deployment.jobs, ...pruning.jobs], upgrade?.job),
        profile: [],
        upgrade,
        declaredVersion: work.deploy ? unappliedVersion(input) : undefined,
        findings,
    }, input);
}
/** Plans the pools in the order in which they depend on each other, and gives the end state. */
function planDesiredPools(desiredPools, input, findings, pools = settled(input.live?.pools ?? [])) {
    // Each pool is planned alone to find its place in the order, and then from what the pools before it leave.
    const rankAlone = (desired) => {
        const { timeline } = planPool(desired, input, pools, []).decision;
        return (0,plan_job/* rankOf */.IQ)({ stage: stageOf(desired), timeline }, lentTo(desired, pools));
    };
    const rank = new Map(desiredPools.map((desired) => [desired, rankAlone(desired)]));
    const decisions = new Map();
    const jobs = [];
    for (const desired of desiredPools.toSorted((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0))) {
        const planned = planPool(desired, input, pools, findings);
        pools = planned.pools;
        decisions.set(desired, planned.decision);
        if (planned.job)
            jobs.push(planned.job);
    }
    return {
        decisions: desiredPools.flatMap((desired) => decisions.get(desired) ?? []),
        jobs,
        pools,
    };
}
/** A pool grows for a while when its nodes are exchanged, or when it takes its pods back. */
function lentTo({ live, temporary, exchange = [] }, pools) {
    const standIn = (0,predicates/* findPool */.CA)({ pools }, temporary);
    const grown = standIn && live ? live.nodes - ((0,pools_tags/* capacityOf */.A$)(standIn)?.nodes ?? 0) : 0;
    return Math.max(grown, exchange.length);
}
function keptTemporary({ name, temporary }, pools) {
    const live = (0,predicates/* findPool */.CA)({ pools }, temporary);
    if (!live)
        return [];
    const reason = `it is the temporary pool of ${name}, which deploy-incremental removes when the replacement ends`;
    return [{ ...untouched(live), action: 'keep', reason }];
}
/** Joins the jobs' steps into the timeline, and adds what the service would refuse or advise against. */
function checked(decision, input) {
    const { pools, jobs } = decision;
    const timeline = [...deploymentTimeline(input), ...jobs.flatMap((job) => job.timeline)];
    const findings = [
        ...decision.findings,
        ...pools.flatMap(checkBounds),
        ...input.rules.check({ ...input, pools, timeline }),
    ];
    return { ...decision, timeline, findings };
}
function deploymentTimeline(input) {
    if (!input.deploysFirst || input.offline)
        return [];
    const version = deployedVersion(input);
    const raises = version ? `, which upgrades the control plane to ${version}` : '';
    const description = `deploy the rest of the template${raises}`;
    const pools = settled(input.live?.pools ?? []);
    const step = { kind: 'deploy', version, description };
    return [{ step, poolsBefore: pools, poolsAfter: pools, disruptions: [] }];
}

;// CONCATENATED MODULE: ./build/js/shared/commands/deploy-incremental.js


/** Creates, updates and replaces declared pools. */
function deployIncremental(session) {
    return planAndWrite(session, (input) => planCluster(input, { deploy: true, prune: 'no' }));
}

;// CONCATENATED MODULE: ./build/js/shared/commands/prune-orphan-pools.js




/** Deletes the orphans when that is confirmed or approved, and otherwise lists them. */
async function pruneOrphanPools(session) {
    const { confirm, planFile } = session.settings;
    if (confirm || planFile)
        return planAndWrite(session, (input) => planCluster(input, { deploy: false, prune: 'delete' }));
    const mode = { writes: false, deploysFirst: false };
    const { plan } = await prepareRun(session, (input) => planCluster(input, { deploy: false, prune: 'list' }), mode);
    if (plan.clusters.some(({ pools }) => pools.some(({ orphan }) => orphan))) {
        plan.findings.push((0,findings_finding/* note */.N4)('prune-not-confirmed', 'Nothing was deleted. To delete the orphans, set confirm: true, or give an approved plan-file.'));
    }
    session.showPlan(plan);
    return { plan, unconfirmed: true };
}

;// CONCATENATED MODULE: ./build/js/shared/plan/pool/autoscaler.js













/** The plan of set-autoscaler: the inputs' settings or, without any, the template's. */
function planAutoscaler(input) {
    const { declared, live, rules, settings } = input;
    if (!live)
        return { pools: [], jobs: [], timeline: [], profile: [], findings: [] };
    const now = live.pools;
    const findings = [];
    const { enabled, minCount, maxCount, count, poolName, profile, restore } = settings;
    const given = Object.entries({ enableAutoScaling: enabled, minCount, maxCount, count }).filter(([, value]) => value !== undefined);
    const explicit = Object.fromEntries(given);
    const fromTemplate = given.length === 0 && !restore && (poolName.length > 0 || !profile);
    const chosen = withoutUnfit(choose(now, poolName, findings), explicit, input, findings);
    const pools = fromTemplate
        ? declaredScaling(input, poolName.length > 0 ? chosen : undefined, findings)
        : chosen.map(({ name }) => ({
            name,
            properties: explicit,
            place: declared.place,
        }));
    if (!fromTemplate)
        findings.push(...chosen.flatMap((pool) => checkRequest(pool, explicit, restore)));
    const free = pools.filter(({ name }) => isFree(name, now, findings));
    // ignore-changes sets the template's values aside, never those that this task was given.
    const scope = {
        ...input,
        settings: fromTemplate ? settings : { ...settings, ignoreChanges: [] },
    };
    const { decisions, jobs, pools: end, } = planDesiredPools(desiredPoolsOf(free, scope, findings), input, findings);
    const profileFindings = [];
    const changes = profile
        ? planProfile(profile, undefined, input, profileFindings)
        : planProfile(fromTemplate && poolName.length === 0 ? declared.properties?.autoScalerProfile : undefined, declared.place, input, findings);
    // A key that was asked for and cannot be set is a failure, not a remark.
    findings.push(...profileFindings.map((finding) => ({ ...finding, severity: 'error' })));
    if (profile && rules.profile.length === 0) {
        findings.push((0,findings_finding/* error */.z3)('autoscaler-request', `${rules.service} has no autoscaler profile to set. Remove the profile input.`));
    }
    const all = now.map((pool) => decisions.find((decision) => decision.live === pool) ?? untouched(pool));
    const allJobs = [
        ...(0,plan_job/* linkJobs */.b3)(jobs),
        ...(changes.length > 0 ? [profileJob(changes, end, input)] : []),
    ];
    return checked({ pools: all, jobs: allJobs, profile: changes, findings }, input);
}
function choose(pools, patterns, findings) {
    const candidates = pools.filter((pool) => !(0,lineage/* isTemporary */.ey)(pool));
    for (const pattern of patterns.filter((entry) => !candidates.some(({ name }) => (0,pools_patterns/* fits */.l)(name, entry)))) {
        const names = candidates.map(({ name }) => name).join(', ');
        findings.push((0,findings_finding/* error */.z3)('pool-not-found', `pool-name "${pattern}" matches no pool. The cluster has: ${names}.`));
    }
    return candidates.filter(({ name }) => patterns.some((pattern) => (0,pools_patterns/* fits */.l)(name, pattern)));
}
/** A pattern passes over the pools that cannot take the request. A pool that is named is refused later. */
function withoutUnfit(chosen, request, { live, rules, settings: { poolName, restore, until } }, findings) {
    const toZero = [request.count, request.minCount, request.maxCount].includes(0);
    function obstacle(pool) {
        const { name, properties, stopped } = pool;
        if (!live || (!toZero && !until))
            return undefined;
        if (toZero && rules.essential.test(properties))
            return `a ${rules.essential.noun} cannot go to zero`;
        if (rules.nodes?.(properties) !== undefined)
            return 'its scale profile sets its size';
        if (isInHand(name, live.pools))
            return 'its replacement or removal is unfinished';
        return stopped ? 'it is stopped' : rules.keepReason(pool, live);
    }
    return chosen.filter((pool) => {
        const named = poolName.some((entry) => (0,model_value/* sameText */.QV)(entry, pool.name));
        if (restore && Object.keys(request).length === 0 && !(0,pools_override/* overrideOf */.Oe)(pool.properties)) {
            const message = `Pool ${pool.name} has no scaling that was set with until, so there is nothing to restore.`;
            // A repair may resume a roll, which nobody asks for with restore.
            const repair = `${message} It is ${pool.status}: run deploy-incremental to repair it.`;
            if (pool.state === 'failed')
                findings.push((0,findings_finding/* warning */.$e)('pool-passed-over', repair));
            else if (named)
                findings.push((0,findings_finding/* note */.N4)('pool-passed-over', message));
            return false;
        }
        const why = !named && obstacle(pool);
        if (why)
            findings.push((0,findings_finding/* note */.N4)('pool-passed-over', `Pool ${pool.name} is passed over: ${why}.`));
        return !why;
    });
}
/** The declared pools that are live, cut down to their scaling. */
function declaredScaling({ declared, live }, chosen, findings) {
    const pools = chosen ?? live?.pools ?? [];
    if (chosen?.length && !declared.pools.some(({ name }) => (0,predicates/* findPool */.CA)({ pools }, name))) {
        findings.push((0,findings_finding/* error */.z3)('autoscaler-request', 'No template declares the pools that pool-name matches. Set enabled, min-count, max-count or count.'));
    }
    return declared.pools.flatMap((pool) => {
        if ((0,predicates/* findPool */.CA)({ pools }, pool.name)) {
            const scaling = Object.entries(pool.properties).filter(([key]) => pools_override/* SCALING */.Y2.map(pools_table/* keyOf */.TN).includes((0,pools_table/* keyOf */.TN)(key)));
            return [{ ...pool, properties: Object.fromEntries(scaling) }];
        }
        if (!chosen)
            findings.push((0,findings_finding/* warning */.$e)('pool-not-found', `Pool ${pool.name} does not exist yet. deploy-incremental creates it.`, pool.place));
        return [];
    });
}
/** A setting that was asked for by name must not be dropped in silence. */
function checkRequest({ name, properties, stopped }, request, restore) {
    if (stopped)
        return [
            (0,findings_finding/* warning */.$e)('pool-stopped', `Pool ${name} is stopped, so its scaling is left as it is. Start it, then run again.`),
        ];
    const base = (restore ? (0,pools_override/* overrideOf */.Oe)(properties)?.before : undefined) ?? (0,pools_tags/* unmarked */.u7)(properties);
    if (request.count === undefined || !(request.enableAutoScaling ?? (0,pools_tags/* isAutoscaled */.Q5)(base)))
        return [];
    const message = `Pool ${name}: the autoscaler owns count while it is on. Set enabled: false to fix the size, or use min-count.`;
    return [(request.enableAutoScaling ? findings_finding/* warning */.$e : findings_finding/* error */.z3)('autoscaler-request', message)];
}
/** A pool that is only held, as by a scale-in that was cut off, is released by the next write. */
function isInHand(name, pools) {
    const { current, phase } = (0,lineage/* lineageOf */.bQ)(name, pools);
    const serves = !!current && ((0,lineage/* isTemporary */.ey)(current) || !!(0,pools_tags/* capacityOf */.A$)(current));
    return serves || (phase !== 'settled' && phase !== 'held');
}
function isFree(name, pools, findings) {
    const held = isInHand(name, pools);
    if (held) {
        findings.push((0,findings_finding/* error */.z3)('pool-held', `Pool ${name} is part of an unfinished replacement or prune, which would undo these settings. Run deploy-incremental or prune-orphan-pools to finish it first.`));
    }
    return !held;
}

;// CONCATENATED MODULE: ./build/js/shared/commands/set-autoscaler.js



/** Sets the scaling of live pools and the cluster's autoscaler profile, and nothing else. */
async function setAutoscaler(session) {
    const { sources, poolName, enabled, minCount, maxCount, count, profile, until, restore } = session.settings;
    const scales = [enabled, minCount, maxCount, count].some((value) => value !== undefined);
    if (until && restore)
        throw new findings_finding/* Failure */.HR('inputs-conflict', 'restore ends what until begins. Set only one of them.');
    if ((scales || until || restore) && poolName.length === 0) {
        throw new findings_finding/* Failure */.HR('autoscaler-request', 'No pool is named. Set pool-name to names or patterns; * is every pool.');
    }
    if (sources.length === 0 && !scales && !restore && (!profile || poolName.length > 0)) {
        throw new findings_finding/* Failure */.HR('autoscaler-request', 'There is nothing to set. Give enabled, min-count, max-count, count or profile, or a template-file.');
    }
    const time = until && (await Promise.all(/* import() */[__webpack_require__.e(8714), __webpack_require__.e(4137)]).then(__webpack_require__.bind(__webpack_require__, 24137))).readUntil(until, session.clock.now());
    const scaling = { until: time, explicit: scales };
    return planAndWrite(session, (input) => planAutoscaler({ ...input, scaling }));
}

;// CONCATENATED MODULE: ./build/js/shared/commands/sync.js



/** Deploys and, when asked, prunes, from one plan: a refusal of either stops both before any write. */
function sync(session) {
    const prune = session.settings.prune ? 'delete' : 'no';
    return planAndWrite(session, (input) => planCluster(input, { deploy: true, prune }), {
        sayLeft: findings_finding/* warning */.$e,
    });
}

;// CONCATENATED MODULE: ./build/js/shared/commands/validate.js





/** Plans a deployment and the prune after it. The plan file is written even when that fails. */
async function validate(session) {
    const { planFile, deployTemplate, failOn } = session.settings;
    let report;
    try {
        const mode = { writes: false, deploysFirst: deployTemplate, checksOnly: true };
        const { plan, clusters } = await prepareRun(session, (input) => planCluster(input, { deploy: true, prune: 'list' }), mode);
        session.showPlan(plan);
        report = { plan };
        if (failOn === 'changes') {
            const read = clusters.flatMap(({ input: { live }, ...rest }) => live ? { ...rest, live } : []);
            const { statusOf } = await __webpack_require__.e(/* import() */ 2450).then(__webpack_require__.bind(__webpack_require__, 22450));
            if (read.length > 0)
                report.overview = await statusOf(read, session);
        }
    }
    catch (cause) {
        report = failedResult(findings_finding/* Failure */.HR.from(cause).finding);
    }
    if (!planFile)
        return report;
    try {
        await writePlanFile(planFile, session.secrets.scrubAll(report.plan));
        return { ...report, planFile };
    }
    catch (cause) {
        return failedResult(findings_finding/* Failure */.HR.from(cause).finding, report.plan);
    }
}

;// CONCATENATED MODULE: ./build/js/shared/commands/run.js









const commands = {
    validate: validate,
    'deploy-incremental': deployIncremental,
    'prune-orphan-pools': pruneOrphanPools,
    'set-autoscaler': setAutoscaler,
    sync: sync,
};
/** The core's one entry point. It reports failure in its result, and does not throw. */
async function runTask(task, settings, host) {
    const session = (0,engine_session/* openSession */.f)(settings, host);
    let report;
    try {
        report = await commands[task](session);
    }
    catch (cause) {
        report = failedResult(findings_finding/* Failure */.HR.from(cause).finding);
    }
    finally {
        session.close();
    }
    const plan = withFindings(report.plan, session.warnings);
    return session.secrets.scrubAll(resultOf(task, settings, { ...report, plan }));
}

// EXTERNAL MODULE: ./build/js/shared/inputs/config.js
var config = __webpack_require__(9986);
// EXTERNAL MODULE: ./build/js/shared/inputs/overlay.js
var overlay = __webpack_require__(95050);
// EXTERNAL MODULE: ./build/js/shared/inputs/parse.js
var parse = __webpack_require__(72185);
// EXTERNAL MODULE: ./build/js/shared/inputs/spelling.js
var spelling = __webpack_require__(63842);
// EXTERNAL MODULE: ./build/js/shared/inputs/table.js
var table = __webpack_require__(63630);
// EXTERNAL MODULE: ./build/js/shared/report/findings.js
var report_findings = __webpack_require__(98067);
// EXTERNAL MODULE: ./build/js/shared/report/outputs.js + 2 modules
var outputs = __webpack_require__(51112);
// EXTERNAL MODULE: ./build/js/shared/report/text.js
var report_text = __webpack_require__(29422);
// EXTERNAL MODULE: ./build/js/shared/system/clock.js
var clock = __webpack_require__(40088);
// EXTERNAL MODULE: ./build/js/shared/system/harmless.js
var harmless = __webpack_require__(76639);
// EXTERNAL MODULE: ./build/js/shared/system/secrets.js
var secrets = __webpack_require__(41699);
;// CONCATENATED MODULE: ./build/js/shared/hosting/hosted-run.js
















const exitCodes = { done: 0, failed: 1, changes: 2 };
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** One run on one host. Everything that it shows is scrubbed and made harmless here. */
class HostedRun {
    platform;
    secrets = new secrets/* Secrets */.S();
    reported = new Set();
    stop = new AbortController();
    fault;
    planShown = false;
    purpose = 'review';
    constructor(platform) {
        this.platform = platform;
    }
    mask = (secret) => {
        for (const form of this.secrets.add(secret)) {
            // A host drops or mangles an output that holds a masked value, so our own words stay unmasked.
            if (!(0,outputs/* isOutputWording */.OA)(form, this.platform.name))
                this.platform.mask?.(form);
        }
    };
    log = (text) => this.print([{ text }]);
    /** Shows each finding that has not been shown yet. */
    report(findings) {
        for (const finding of (0,report_findings/* worstFirst */.md)(this.secrets.scrubAll(findings))) {
            const key = `${finding.code} ${(0,report_text/* findingText */.NK)(finding)}`;
            if (this.reported.has(key))
                continue;
            this.reported.add(key);
            const shown = this.respelt(finding);
            if (this.platform.annotate) {
                const file = shown.file && (0,harmless/* harmless */.I)(shown.file);
                this.platform.annotate({ ...shown, file }, (0,harmless/* harmless */.I)((0,report_text/* findingText */.NK)(shown)));
            }
            else
                this.print([(0,report_text/* findingLine */.mC)(shown)]);
        }
    }
    /** A finding that names inputs as this host spells them. */
    respelt(finding) {
        return { ...finding, message: (0,spelling/* respell */.an)(finding.message, this.platform.name) };
    }
    /** Shows an error that nothing expected, and stops the task as a cancellation would. */
    fail = (cause) => {
        const failure = findings_finding/* Failure */.HR.from(cause ?? 'an empty error');
        this.fault ??= failure.finding;
        this.stop.abort(failure);
        this.report([failure.finding]);
    };
    /** While `work` runs, an uncaught error or unhandled rejection does not end the process. */
    async guarded(work) {
        process.on('uncaughtException', this.fail);
        try {
            return await work();
        }
        finally {
            process.off('uncaughtException', this.fail);
        }
    }
    /** Lends `work` a host whose signal aborts when the process is asked to stop, or at a fault. */
    async withHost(settings, work) {
        const { platform, stop } = this;
        const interrupt = () => stop.abort(new findings_finding/* Failure */.HR('interrupted', 'The command was cancelled.'));
        for (const signal of STOP_SIGNALS)
            process.on(signal, interrupt);
        try {
            const host = {
                clock: platform.clock ?? clock/* systemClock */.m,
                signal: stop.signal,
                env: platform.env,
                kubernetesTransport: platform.kubernetesTransport,
                log: this.log,
                mask: this.mask,
                signIn: async (runtime) => signIn(await platform.chooseSignIn(settings, runtime), settings, runtime),
                showPlan: (plan) => this.showPlan(this.secrets.scrubAll(plan)),
            };
            return await this.guarded(() => work(host));
        }
        finally {
            for (const signal of STOP_SIGNALS)
                process.off(signal, interrupt);
        }
    }
    /**
     * These inputs, from the step, else from aks-pools.yml, else from the surroundings.
     * @param fromFile Those that the file may give.
     */
    async inputs(names, fromFile = names) {
        const { platform } = this;
        const given = Object.fromEntries(names.map((name) => [name, platform.input(name)]));
        for (const name of names)
            if (table/* inputs */.QL[name].secret)
                this.mask(given[name] ?? '');
        const { raw, said } = await (0,config/* withConfig */.N)(given, fromFile, platform.name);
        if (said)
            this.log(said);
        return (0,overlay/* overlay */.L)(platform.defaults ?? {}, raw);
    }
    /**
     * Reads the inputs, runs the task and shows how it went. `settings` is undefined when the inputs
     * could not be read.
     * @param usualPlanFile Used when `plan-file` is blank.
     */
    async run(task, usualPlanFile) {
        const { platform } = this;
        const names = (0,table/* inputsOf */.Vc)(task, platform.name).map(([name]) => name);
        const planFile = (names.includes('plan-file') && platform.input('plan-file')?.trim()) || usualPlanFile;
        const findings = platform.checkInputs?.() ?? [];
        let settings;
        try {
            const raw = { ...(await this.inputs(names)), 'plan-file': planFile };
            settings = await (0,parse/* parseTaskSettings */.gX)(task, raw, platform.name);
        }
        catch (cause) {
            // After a misspelt input nothing more is reported, since that is why another is missing.
            if (!(0,findings_finding/* hasErrors */.Cs)(findings))
                findings.push(findings_finding/* Failure */.HR.from(cause).finding);
        }
        this.report(findings);
        if (settings)
            this.purpose = (0,report_text/* purposeOf */.eK)(task, settings);
        const ran = settings && !(0,findings_finding/* hasErrors */.Cs)(findings)
            ? await this.withHost(settings, (host) => runTask(task, settings, host)).catch(this.fail)
            : undefined;
        if (this.fault)
            findings.push(this.fault);
        const result = ran ?? (await refusal(task, this.secrets.scrubAll(findings), planFile));
        try {
            const shown = this.presentable(result);
            if (!this.planShown && shown.plan.clusters.length > 0)
                this.showPlan(shown.plan);
            this.report((0,report_findings/* foldedFindings */.jJ)(shown.plan));
            this.print((0,report_text/* resultLines */.DW)(shown));
        }
        catch (cause) {
            this.fail(cause);
        }
        return { result: this.presentable(result), settings };
    }
    /** The result without secrets. A fault takes the place of the cancellation that it caused. */
    presentable(result) {
        if (!this.fault)
            return this.secrets.scrubAll(result);
        const others = result.plan.findings.filter(({ code }) => code !== 'interrupted');
        const plan = { ...result.plan, findings: (0,findings_finding/* distinct */.dM)([...others, this.fault]) };
        return this.secrets.scrubAll({ ...result, status: 'failed', plan });
    }
    showPlan(plan) {
        this.planShown = true;
        this.print((0,report_text/* planLines */.HN)(plan, this.purpose));
        this.report((0,report_findings/* foldedFindings */.jJ)(plan));
    }
    print(lines) {
        for (const { text, style } of lines) {
            this.platform.print((0,report_text/* paint */.nI)({ text: this.secrets.scrub(text), style }, this.platform.colour));
        }
    }
}
/** The result of a task that never started. An older plan must not stay in validate's plan file. */
async function refusal(task, findings, file) {
    const plan = { formatVersion: 1, clusters: [], findings };
    const planFile = task === 'validate' && file
        ? await writePlanFile(file, plan).then(() => file, () => undefined)
        : undefined;
    return resultOf(task, parse/* defaultSettings */.L6, { plan, planFile });
}


/***/ }),

/***/ 9986:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withConfig),
/* harmony export */   X: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48117);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28285);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91601);
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95050);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63842);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63630);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94778);
// Finds aks-pools.yml, and lays a step's inputs over those of its stage.










/**
 * Reads and checks the whole file. Undefined when none is named and the folder has none.
 * @param named The `config-file` input.
 */
async function readConfig(named, folder = '.') {
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_8__/* .sameText */ .QV)(named, 'none'))
        return undefined;
    const usual = ['aks-pools.yml', 'aks-pools.yaml'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    const [file, other] = named ? [named] : usual.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    if (!file)
        return undefined;
    if (other)
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('config-invalid', `There are both ${file} and ${other}. Keep one.`);
    const { parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5781)]).then(__webpack_require__.bind(__webpack_require__, 25781));
    return parseConfig(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .y)(file, 'the configuration file'), file);
}
/** The stage that `stage` names, or the only one. Undefined when there are no stages. */
function pickStage(config, wanted, host) {
    const stages = config?.stages ?? [];
    if (!wanted && stages.length <= 1)
        return stages[0];
    const stage = stages.find(({ name }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_8__/* .sameText */ .QV)(name, wanted));
    if (stage)
        return stage;
    const input = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_5__/* .spell */ .lO)('stage', host);
    const names = stages.map(({ name }) => name);
    const problem = !config
        ? `${input} is "${wanted}", but there is no aks-pools.yml in the working directory. Check out the repository first, or set ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_5__/* .spell */ .lO)('config-file', host)}`
        : stages.length === 0
            ? `${input} is "${wanted}", but the file has no stages. Add it under stages, or remove ${input}`
            : `${wanted ? `There is no stage "${wanted}"` : 'There are several stages'}. Set ${input} to one of: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(names, 50)}`;
    throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('stage-unknown', `${problem}.`, config && { file: config.file });
}
/**
 * The step's inputs over those of the file. `said` tells the log what was read.
 * @param names The keys that are this task's own. The file's others are passed over.
 */
async function withConfig(given, names, host) {
    const [named, wanted] = ['config-file', 'stage'].map((name) => String((0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .readValue */ .w)((0,_spelling_js__WEBPACK_IMPORTED_MODULE_5__/* .spell */ .lO)(name, host), _table_js__WEBPACK_IMPORTED_MODULE_6__/* .inputs */ .QL[name], given[name]?.trim() ?? '')));
    const config = await readConfig(named);
    const stage = pickStage(config, wanted, host);
    if (!config)
        return { raw: given };
    const own = Object.fromEntries(names.map((name) => [name, (stage ?? config).inputs[name]]));
    const raw = { ...(0,_overlay_js__WEBPACK_IMPORTED_MODULE_9__/* .overlay */ .L)(own, given), stage: stage?.name };
    // A variable left in a shell, or a value stored in a form, would beat the file unseen.
    const beaten = names.filter((name) => own[name] && own[name] !== raw[name]);
    const but = beaten.length > 0 ? `, but not its ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(beaten, 50)}, which this run sets` : '';
    return { raw, said: `Using ${stage ? `stage ${stage.name} of ` : ''}${config.file}${but}.` };
}


/***/ }),

/***/ 95050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ overlay)
/* harmony export */ });
/** `upper` beats `lower`, input by input. A blank input is not given. */
function overlay(lower, upper) {
    const given = Object.fromEntries(Object.entries(upper).filter(([, text]) => text?.trim()));
    const kept = { ...lower };
    // `deployments` and the single inputs are two ways to name the templates, so each beats the other.
    if (given['template-file'])
        delete kept.deployments;
    if (given.deployments && (kept['template-file'] || kept['parameters-file'])) {
        for (const name of ['template-file', 'parameters-file', 'parameters'])
            delete kept[name];
    }
    return { ...kept, ...given };
}


/***/ }),

/***/ 72185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ defaultSettings),
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   gX: () => (/* binding */ parseTaskSettings)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _findings_overrule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70641);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63842);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63630);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94778);





/** Far above what any host passes in one variable. */
const MAX_INPUT_LENGTH = 1024 * 1024;
function readValues(raw, host) {
    const entries = _table_js__WEBPACK_IMPORTED_MODULE_3__/* .allInputs */ .j3.flatMap(([name, input]) => {
        const typed = raw[name]?.replace(/^\uFEFF/, '') ?? '';
        if (typed.length > MAX_INPUT_LENGTH) {
            throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('limit-exceeded', `${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(name, host)} is over the input size limit of 1 MB. Move the values to a file.`);
        }
        // An empty list is how a step or a stage clears lines that it would inherit.
        if (input.type === 'lines' && name !== 'deployments' && typed.trim() === '[]')
            return [];
        // The first line's indentation matters to YAML.
        const text = typed.trim() ? (input.type === 'lines' ? typed : typed.trim()) : input.default;
        if (text === undefined)
            return input.type === 'list' ? [[(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .camelCase */ .xQ)(name), []]] : [];
        return [[(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .camelCase */ .xQ)(name), (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .readValue */ .w)((0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(name, host), input, text)]];
    });
    return Object.fromEntries(entries);
}
/** What a task is given when no input is set. */
const defaultSettings = {
    ...readValues({}, 'terminal'),
    sources: [],
    profile: undefined,
    variables: undefined,
};
/** Throws a `Failure` that names the input as the host spells it. */
async function parseSettings(raw, host) {
    const { templateFile, parametersFile, parameters, deployments, profile, variables, ...plain } = readValues(raw, host);
    const named = (name) => (0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(name, host);
    const single = { templateFile, parametersFile, parameters };
    const hasSingle = Object.values(single).some(Boolean);
    if (hasSingle && deployments) {
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('inputs-conflict', `${named('deployments')} takes the place of ${named('template-file')}, ${named('parameters-file')} and ${named('parameters')}. Move those into its list, or remove it.`);
    }
    if (plain.rewrittenTemplateFile && !plain.deployTemplate) {
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('inputs-conflict', `${named('rewritten-template-file')} saves what ${named('deploy-template')} submits. Turn that on, or remove it.`);
    }
    (0,_findings_overrule_js__WEBPACK_IMPORTED_MODULE_1__/* .requireForecasts */ .i7)(plain.ignoreFindings, named('ignore-findings'));
    const settings = { ...plain, sources: hasSingle ? [single] : [] };
    if (deployments) {
        const { readDeployments } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5518)]).then(__webpack_require__.bind(__webpack_require__, 85518));
        settings.sources = readDeployments(deployments, host);
    }
    if (variables) {
        const { readVariables } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6483)]).then(__webpack_require__.bind(__webpack_require__, 36483));
        settings.variables = readVariables(variables, named('variables'));
    }
    if (profile) {
        const { readProfile } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1971)]).then(__webpack_require__.bind(__webpack_require__, 91971));
        settings.profile = readProfile(profile, named('profile'));
    }
    for (const [index, source] of settings.sources.entries()) {
        if (source.templateFile || /\.bicepparam$/i.test(source.parametersFile ?? ''))
            continue;
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-missing', deployments
            ? `Entry ${index + 1} of ${named('deployments')} has no template. Give it a template-file.`
            : `There are parameters but no template. Set ${named('template-file')}.`);
    }
    return settings;
}
/** `parseSettings`, and the inputs that this task cannot do without. */
async function parseTaskSettings(task, raw, host) {
    const settings = await parseSettings(raw, host);
    if (settings.sources.length === 0 && task !== 'set-autoscaler') {
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-missing', `There is no template. Set ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)('template-file', host)} to the file that declares the pools.`);
    }
    if (raw['pool-name']?.trim() && settings.poolName.length === 0) {
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-invalid', `${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)('pool-name', host)} is an empty list. Name a pool, or skip this step.`);
    }
    // The plan must show no deletion that will not happen.
    if (task === 'validate' && raw.prune?.trim() && !settings.prune)
        settings.keep = ['*'];
    if (settings.offline && settings.failOn === 'changes') {
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('inputs-conflict', `A run that is offline sees no changes, so it could never fail on them. Remove ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)('offline', host)} or ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)('fail-on', host)}.`);
    }
    return settings;
}


/***/ }),

/***/ 63842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   Zf: () => (/* binding */ flagVariable),
/* harmony export */   an: () => (/* binding */ respell),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   xQ: () => (/* binding */ camelCase)
/* harmony export */ });
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63630);

function camelCase(name) {
    return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}
/** The environment variable that can be set instead of a flag. */
function flagVariable(name) {
    return `AKS_POOLS_${name.toUpperCase().replaceAll('-', '_')}`;
}
/** What is left of a name when letter case and word separators do not count. */
function bare(name) {
    return name.toLowerCase().replace(/[-_ ]/g, '');
}
const byName = new Map(_table_js__WEBPACK_IMPORTED_MODULE_0__/* .allInputs */ .j3);
/** An input's or output's name as it is typed on a host. */
function spell(name, host) {
    if (host === 'github')
        return name;
    if (host === 'pipelines')
        return camelCase(name);
    const input = byName.get(name);
    return input?.secret && input.variable ? input.variable : `--${name}`;
}
// A one-word name is also an ordinary word, so it counts only before one of its values.
const wordings = _table_js__WEBPACK_IMPORTED_MODULE_0__/* .allInputs */ .j3.flatMap(([name, { type, choices = [] }]) => {
    const values = type === 'boolean' ? ['true', 'false'] : choices;
    return [
        ...(values.length > 0 ? [`${name}: (?:${values.join('|')})`] : []),
        ...(name.includes('-') ? [name] : []),
    ];
});
const mentions = new RegExp(`(?<=^|[\\s\`(])(?:${wordings.join('|')})(?![\\w/-]|\\.\\w)`, 'g');
/** Respells the inputs that a sentence names in kebab-case. */
function respell(sentence, host) {
    if (host === 'github')
        return sentence;
    return sentence.replace(mentions, (mention) => {
        const [name = '', ...value] = mention.split(': ');
        return [spell(name, host), ...value].join(host === 'terminal' ? ' ' : ': ');
    });
}


/***/ }),

/***/ 63630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QL: () => (/* binding */ inputs),
/* harmony export */   TN: () => (/* binding */ groups),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   j3: () => (/* binding */ allInputs)
/* harmony export */ });
/* unused harmony export hostNames */
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76591);

const hostNames = ['github', 'pipelines', 'terminal'];
const groups = {
    config: 'Configuration file',
    template: 'Template',
    target: 'Cluster',
    changes: 'Changes',
    pruning: 'Pruning',
    draining: 'Workloads',
    autoscaler: 'Autoscaler',
    review: 'Review and approval',
    cost: 'Cost',
    running: 'Running',
    signIn: 'Sign-in',
};
const validate = 'validate';
const deploy = 'deploy-incremental';
const prune = 'prune-orphan-pools';
const autoscaler = 'set-autoscaler';
const sync = 'sync';
const writers = [deploy, prune, autoscaler, sync];
const template = { group: 'template', tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui };
const target = { group: 'target', tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui, type: 'text' };
const changes = { group: 'changes', tasks: [validate, deploy, sync] };
const pruning = { group: 'pruning', tasks: [validate, prune, sync] };
const draining = { group: 'draining', tasks: writers };
const scaling = { group: 'autoscaler', tasks: [autoscaler] };
const review = { group: 'review', tasks: [validate] };
const cloud = { group: 'signIn', tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui };
const identity = { ...cloud, type: 'text', hosts: ['github', 'terminal'] };
const off = { type: 'boolean', default: 'false' };
const oneRun = { stepOnly: 'it is meant for one run' };
const tokenAddress = { stepOnly: 'a token is sent there' };
const config = { group: 'config', tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui, stepOnly: 'it says what to read' };
/** Every input. The parser, the manifests, the flags and docs/reference/inputs.md are all made from this. */
const inputs = {
    'config-file': {
        ...config,
        type: 'file',
        label: 'Configuration file',
        help: 'A file that holds inputs. By default `aks-pools.yml`, if the working directory has it. `none` reads no file.',
    },
    stage: {
        ...config,
        type: 'text',
        label: 'Stage',
        help: 'The stage of the configuration file to use. Required when it has several.',
    },
    'template-file': {
        ...template,
        type: 'file',
        label: 'Template',
        help: 'The ARM JSON or Bicep template that declares the pools. Also a ROS template, or a Terraform plan as JSON.',
    },
    'parameters-file': {
        ...template,
        type: 'file',
        label: 'Parameter file',
        help: 'A JSON or `.bicepparam` parameter file. A `.bicepparam` file names its template, so it may stand alone.',
    },
    parameters: {
        ...template,
        type: 'lines',
        label: 'Parameter overrides',
        help: 'Values that beat the parameter file: a JSON or YAML map, `key=value` pairs, or `-key value`.',
    },
    'secure-parameters': {
        ...template,
        type: 'lines',
        secret: true,
        variable: 'AKS_POOLS_SECURE_PARAMETERS',
        label: 'Secure parameter overrides',
        help: 'Secret overrides, in the syntax of `parameters`. Each goes to every deployment that declares it.',
    },
    deployments: {
        ...template,
        type: 'lines',
        label: 'Several deployments',
        help: 'For pools spread over several deployments: a YAML list whose entries each have their own template, parameters and, if need be, subscription, group and location.',
    },
    'expand-variables': {
        ...template,
        ...off,
        label: 'Expand variables',
        help: 'Fills `${NAME}` and `${NAME=default}` in a JSON parameter file from the environment, as azd does.',
    },
    variables: {
        ...template,
        type: 'lines',
        label: 'Variables',
        help: 'Values for `expand-variables` that beat the environment: a JSON or YAML map, or `NAME=value` lines.',
    },
    'subscription-id': {
        ...target,
        variable: 'AZURE_SUBSCRIPTION_ID',
        label: 'Subscription',
        help: "The subscription of the template's deployment. By default, the one that comes with the sign-in.",
    },
    'resource-group-name': {
        ...target,
        label: 'Resource group',
        help: "The resource group of the template's deployment.",
    },
    location: {
        ...target,
        label: 'Location',
        help: "The location that the template's expressions see. Online, it is looked up when needed.",
    },
    'deployment-name': {
        ...target,
        label: 'Deployment name',
        help: "The deployment name that the template's expressions see. For ROS, the stack's name.",
    },
    'cluster-name': {
        ...target,
        label: 'Cluster',
        help: 'Picks one declared cluster, or names the only one when its name cannot be evaluated. Write `group/name` or `subscription/group/name` when several share a name. Without it, every declared cluster is handled.',
    },
    'pool-name': {
        ...scaling,
        type: 'list',
        label: 'Pools',
        help: 'The pools to change: names, or patterns such as `work*`.',
    },
    enabled: {
        ...scaling,
        type: 'boolean',
        label: 'Autoscaler on',
        help: 'Turns the autoscaler on or off. Without it, the autoscaler stays as it is.',
    },
    'min-count': {
        ...scaling,
        type: 'integer',
        label: 'Fewest nodes',
        help: "The autoscaler's lower bound.",
    },
    'max-count': {
        ...scaling,
        type: 'integer',
        label: 'Most nodes',
        help: "The autoscaler's upper bound.",
    },
    count: {
        ...scaling,
        type: 'integer',
        label: 'Node count',
        help: 'The number of nodes while the autoscaler is off.',
    },
    until: {
        ...scaling,
        ...oneRun,
        type: 'text',
        label: 'Keep this scaling until',
        help: 'A duration such as `48h` or `3d`, or an ISO time with its offset. Until then, deploys and drift checks leave this scaling alone.',
    },
    restore: {
        ...scaling,
        ...oneRun,
        ...off,
        label: 'Restore the scaling',
        help: 'Ends the scaling that was set with `until`, and puts back what the pool had before it.',
    },
    profile: {
        ...scaling,
        type: 'lines',
        label: 'Autoscaler profile',
        help: "Settings for the whole cluster's autoscaler: a JSON or YAML map, or pairs such as `scan-interval=30s`.",
    },
    'ignore-changes': {
        ...changes,
        tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui,
        type: 'list',
        label: 'Properties to leave alone',
        help: 'Properties left to someone else, such as `count`, `work.maxCount` or `tags.owner`.',
    },
    'on-immutable-change': {
        ...changes,
        type: 'choice',
        choices: ['fail', 'resize', 'replace', 'skip'],
        default: 'fail',
        label: 'When a change needs a new pool',
        help: 'When a change needs a new pool: `fail` before any write, `replace` the pool through a temporary one, or `skip` that change. `resize` changes `vmSize` in place where AKS can, and otherwise replaces.',
    },
    rebuild: {
        ...changes,
        ...oneRun,
        type: 'list',
        label: 'Pools or nodes to rebuild',
        help: 'Pools to replace, or nodes to exchange, although nothing differs from the template.',
    },
    'max-surge': {
        ...changes,
        type: 'text',
        format: {
            pattern: /^(auto|[1-9]\d{0,3} ?%?)$/i,
            expected: 'a number of nodes, a percentage such as 33%, or auto',
        },
        default: 'auto',
        label: 'Extra nodes in a replacement',
        help: 'How many extra nodes a replacement may hold, as a number or a percentage. `auto` is the most that quota and addresses allow, up to the whole pool.',
    },
    upgrade: {
        ...changes,
        type: 'list',
        choices: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .upgradeScopes */ ._B,
        label: 'What to upgrade',
        help: "Raises the `control-plane` to the template's version, lets `pools` that state no version follow it, or installs the newest `node-images`. By default, none.",
    },
    'deploy-template': {
        ...changes,
        ...off,
        label: 'Deploy the rest of the template',
        help: "Also deploys everything else in the template, in ARM's Incremental mode.",
    },
    'rewritten-template-file': {
        ...changes,
        type: 'file',
        label: 'Save the submitted template',
        help: 'Where to save the template as `deploy-template` submits it, for inspection.',
    },
    allow: {
        ...changes,
        tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui,
        type: 'list',
        choices: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .allowances */ .Gj,
        label: 'Risks to accept',
        help: 'The risks that you accept. `local-data-loss` destroys data on nodes, `unmanaged-pods` ends pods that nothing recreates, and `interrupted-work` cuts Jobs and marked pods short. `unmarked-removal` removes a pool that refuses our tags, which is unsafe beside another run. `rollback` lowers the version of an AKS pool. ACK has `buy-prepaid`, `strand-prepaid` and `undrained-removal`.',
    },
    'ignore-findings': {
        ...changes,
        tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui,
        type: 'list',
        label: 'Forecasts to overrule',
        help: 'Codes of errors to treat as warnings. It lifts only forecasts of what the service would refuse, never a guard or an approval.',
    },
    'api-version': {
        ...changes,
        tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui,
        type: 'text',
        format: {
            pattern: /^\d{4}-\d\d-\d\d(-preview)?$/i,
            expected: 'a version such as 2026-06-01 or 2026-01-02-preview',
        },
        label: 'AKS API version',
        help: "The AKS API version for pools. By default ours, or the template's when it declares a property that ours lacks.",
    },
    prune: {
        ...pruning,
        ...off,
        tasks: [validate, sync],
        label: 'Delete orphans',
        help: 'After deploying, sync deletes the live pools that no template declares. validate plans those deletions unless this is set to `false`.',
    },
    confirm: {
        ...pruning,
        ...oneRun,
        ...off,
        tasks: [prune],
        label: 'Delete the orphans',
        help: 'Deletes the orphans. Without this or `plan-file`, they are only listed.',
    },
    keep: {
        ...pruning,
        type: 'list',
        label: 'Pools to keep',
        help: 'Pools that are never pruned: names, or patterns such as `gpu*`.',
    },
    'max-deletions': {
        ...pruning,
        type: 'integer',
        default: '3',
        label: 'Most deletions',
        help: 'With more orphans than this in a cluster, none is deleted.',
    },
    'workload-checks': {
        ...draining,
        tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui,
        type: 'choice',
        choices: ['standard', 'strict', 'off'],
        default: 'standard',
        label: 'Workload checks',
        help: '`standard` refuses a change that would strand pods or lose data, and backs out if moved pods fail. `strict` also refuses what `standard` would wait for, and insists on every optional check. `off` only warns, but still protects data.',
    },
    'soak-minutes': {
        ...draining,
        type: 'minutes',
        least: 0,
        label: 'Soak time in minutes',
        help: 'How long workloads must stay Ready before old nodes are deleted, the next pool rolls or the next wave starts. By default 2 where pods were moved, and otherwise 0.',
    },
    drain: {
        ...draining,
        tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui,
        type: 'choice',
        choices: ['auto', 'kubectl', 'aks'],
        default: 'auto',
        label: 'Who drains',
        help: 'Who moves the pods. With `kubectl` this task does, and can back out. With `aks` the service does, and no workload is checked. `auto` is like `kubectl`, but leaves a safe scale-in to AKS.',
    },
    'drain-timeout-minutes': {
        ...draining,
        type: 'minutes',
        default: '30',
        label: 'Drain time-out in minutes',
        help: 'How long a drain waits for new nodes, or for the pods of one node to be Ready elsewhere, before it backs out.',
    },
    'ignore-pod-disruption-budgets': {
        ...draining,
        ...off,
        label: 'Ignore pod disruption budgets',
        help: 'Removes pods even when a disruption budget forbids it.',
    },
    offline: {
        ...review,
        ...off,
        label: 'Offline',
        help: 'Checks the template with no credentials and no network, as for a pull request from a fork.',
    },
    'restore-modules': {
        ...review,
        ...off,
        label: 'Restore public modules',
        help: 'Under `offline`, still downloads the public Bicep modules that are missing, with no credentials.',
    },
    'fail-on': {
        ...review,
        type: 'choice',
        choices: ['error', 'warning', 'changes'],
        default: 'error',
        label: 'Fail on',
        help: 'What fails the task: an `error`, also a `warning`, or also `changes`, for a drift check.',
    },
    comment: {
        ...review,
        ...off,
        hosts: ['github', 'pipelines'],
        label: 'Comment on the pull request',
        help: 'Keeps the plan in one pull request comment for each cluster and template, or in one for a fleet.',
    },
    'github-token': {
        ...review,
        type: 'text',
        hosts: ['github'],
        secret: true,
        label: 'GitHub token',
        help: "The token for `comment`, which needs `pull-requests: write`. By default, the job's own.",
    },
    'plan-file': {
        ...review,
        ...oneRun,
        type: 'file',
        tasks: [validate, deploy, prune, sync],
        label: 'Plan file',
        help: 'validate writes the plan here, even when it fails. Any other task reads it, and does only what was approved. In a pipeline, validate defaults to a temporary file.',
    },
    cost: {
        ...off,
        group: 'cost',
        tasks: [validate, sync],
        label: 'Price the plan',
        help: 'Shows the monthly list price of each changed pool, before and after.',
    },
    currency: {
        group: 'cost',
        tasks: [validate, sync],
        type: 'text',
        format: { pattern: /^[a-z]{3}$/i, expected: 'a currency code such as USD or EUR' },
        default: 'USD',
        label: 'Currency',
        help: 'The currency of the prices.',
    },
    'prices-url': {
        group: 'cost',
        tasks: [validate, sync],
        type: 'url',
        label: 'Prices URL',
        help: "Where prices are read, with no token. By default, Azure's Retail Prices API.",
    },
    waves: {
        group: 'running',
        tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui,
        type: 'lines',
        label: 'Waves',
        help: 'The order of the clusters, with one line or list entry of names or patterns for each wave. Clusters that match none go last.',
    },
    window: {
        group: 'running',
        tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui,
        type: 'lines',
        label: 'Maintenance windows',
        help: 'Lines such as `Mon-Thu 22:00-05:00 Europe/Berlin`. Outside them, work that displaces pods is deferred.',
    },
    freeze: {
        group: 'running',
        tasks: _model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNames */ .ui,
        type: 'lines',
        label: 'Freezes',
        help: 'Lines such as `2026-12-20..2027-01-03`, in UTC or a time zone given after the days. On those days, work that displaces pods is deferred, whatever `window` says.',
    },
    'dry-run': {
        ...off,
        group: 'running',
        tasks: writers,
        label: 'Dry run',
        help: 'Shows the plan and changes nothing.',
    },
    'timeout-minutes': {
        group: 'running',
        tasks: writers,
        type: 'minutes',
        default: '180',
        label: 'Time-out in minutes',
        help: "The whole task's deadline. Reaching it aborts nothing in the cloud.",
    },
    'max-parallel': {
        group: 'running',
        tasks: writers,
        type: 'integer',
        least: 1,
        default: '10',
        label: 'Operations at once',
        help: 'The most operations at once in one cluster.',
    },
    'azure-resource-manager-connection': {
        ...identity,
        stepOnly: 'the agent must be given the connection before the job starts',
        hosts: ['pipelines'],
        label: 'Azure Resource Manager connection',
        help: 'The service connection to sign in with. An offline run needs none.',
    },
    'client-id': {
        ...identity,
        variable: 'AZURE_CLIENT_ID',
        label: 'Client id',
        help: "The application or managed identity to sign in as. With no secret, the job's OIDC token proves it.",
    },
    'tenant-id': {
        ...identity,
        variable: 'AZURE_TENANT_ID',
        label: 'Tenant id',
        help: 'The Microsoft Entra tenant to sign in to.',
    },
    'client-secret': {
        ...identity,
        secret: true,
        variable: 'AZURE_CLIENT_SECRET',
        label: 'Client secret',
        help: 'The secret that goes with `client-id`.',
    },
    'access-token': {
        ...identity,
        secret: true,
        variable: 'AZURE_ACCESS_TOKEN',
        label: 'Access token',
        help: 'A Resource Manager token to use as it is. It cannot be renewed, so it must outlast the run.',
    },
    'auth-type': {
        ...identity,
        type: 'choice',
        choices: ['auto', 'service-principal', 'identity', 'azure-cli'],
        default: 'auto',
        label: 'Sign-in method',
        help: "`auto` picks the method from the other inputs. `service-principal` insists on a secret or OIDC, `identity` uses the machine's managed identity, and `azure-cli` the login left by `az login`.",
    },
    audience: {
        ...identity,
        hosts: ['github'],
        default: 'api://AzureADTokenExchange',
        label: 'OIDC audience',
        help: "The audience that the application's federated credential expects of the job's OIDC token.",
    },
    environment: {
        ...cloud,
        type: 'choice',
        choices: ['AzureCloud', 'AzureUSGovernment', 'AzureChinaCloud'],
        label: 'Cloud',
        help: 'A named cloud. By default, that of the service connection or `az login`, else `AzureCloud`.',
    },
    'resource-manager-url': {
        ...cloud,
        ...tokenAddress,
        type: 'url',
        label: 'Resource Manager URL',
        help: 'The Resource Manager endpoint of a custom cloud, or of the simulator.',
    },
    'authority-host': {
        ...cloud,
        ...tokenAddress,
        type: 'url',
        label: 'Authority host',
        help: 'The sign-in endpoint of a custom cloud, or of the simulator.',
    },
};
const allInputs = Object.entries(inputs);
/** The inputs that a task takes on a host. */
function inputsOf(task, host) {
    return allInputs.filter(([, { tasks, hosts = hostNames }]) => tasks.includes(task) && hosts.includes(host));
}


/***/ }),

/***/ 94778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readValue)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63842);


/** A week. Timers overflow at about 25 days. */
const MAX_MINUTES = 7 * 24 * 60;
const either = (words) => `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
const unquoted = (text) => text.trim().replace(/^(["'])(.*)\1$/s, '$2');
/** Also takes a list typed as JSON or YAML, such as the output of an earlier task. */
function entriesOf(text) {
    // Quotes may be around one entry or around several, and no name holds any.
    return text
        .replace(/^["']?\[(.*)\]["']?$/s, '$1')
        .split(/[\r\n]/)
        .flatMap((line) => line.replace(/^\s*- |(^|\s)#.*/g, '').split(','))
        .map((entry) => entry.replace(/(^|[\s;])["']|["'](?=$|[\s;])/g, '$1').trim())
        .filter(Boolean);
}
/**
 * Reads one input's text, which is not blank.
 * @param name As the host spells it.
 */
function readValue(name, input, text) {
    const refuse = (expected, found = text) => {
        const shown = found.length > 80 ? `${found.slice(0, 80)}…` : found;
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-invalid', `${name} is "${shown}". Set it to ${expected}.`);
    };
    const choose = (word, choices = []) => choices.find((choice) => (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .bare */ .$B)(choice) === (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .bare */ .$B)(word)) ?? refuse(either(choices), word);
    const word = unquoted(text);
    switch (input.type) {
        case 'text':
        case 'file':
            if (input.format && !input.format.pattern.test(word))
                return refuse(input.format.expected);
            return /[\r\n]/.test(word) ? refuse('a single line') : word;
        case 'lines':
            return text;
        case 'boolean':
            return choose(word, ['true', 'false']) === 'true';
        case 'choice':
            return choose(word, input.choices);
        case 'list': {
            // An unexpanded $(variable) is refused, since as a pool name it would keep or ignore nothing.
            if (text.includes('$('))
                return refuse('a list, or define the variable that it names');
            // Only a tag's key may hold a space, so elsewhere one can only be meant to separate.
            const entries = entriesOf(text).flatMap((entry) => /(^|\.)tags\./i.test(entry) ? entry : (entry.match(/[^\s;]+/g) ?? []));
            return input.choices ? entries.map((entry) => choose(entry, input.choices)) : entries;
        }
        case 'integer': {
            const { least = 0 } = input;
            const valid = /^\d{1,9}$/.test(word) && Number(word) >= least;
            return valid ? Number(word) : refuse(`a whole number, ${least} or more`);
        }
        case 'minutes': {
            const minutes = /^[\d.]+$/.test(word) ? Number(word) : NaN;
            const valid = (minutes > 0 || minutes === input.least) && minutes <= MAX_MINUTES;
            const from = input.least === 0 ? 'from 0' : 'above 0';
            return valid ? minutes : refuse(`a number of minutes ${from} and up to ${MAX_MINUTES}`);
        }
        case 'url': {
            const url = URL.canParse(word) ? new URL(word) : undefined;
            if (url?.username || url?.password)
                return refuse('a URL without credentials', url.origin);
            return url?.protocol === 'https:' && !url.search && !url.hash
                ? url.href.replace(/\/$/, '')
                : refuse('an https:// URL with no query');
        }
    }
}


/***/ }),

/***/ 15972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ azureClouds)
/* harmony export */ });
/** The domains from which each cloud's addresses are made. */
const azureClouds = [
    {
        name: 'AzureCloud',
        manager: 'management.azure.com',
        portal: 'portal.azure.com',
        login: 'login.microsoftonline.com',
        base: 'windows.net',
        vault: 'vault.azure.net',
        registry: 'azurecr.io',
    },
    {
        name: 'AzureChinaCloud',
        manager: 'management.chinacloudapi.cn',
        portal: 'portal.azure.cn',
        login: 'login.chinacloudapi.cn',
        base: 'chinacloudapi.cn',
        vault: 'vault.azure.cn',
        registry: 'azurecr.cn',
    },
    {
        name: 'AzureUSGovernment',
        manager: 'management.usgovcloudapi.net',
        portal: 'portal.azure.us',
        login: 'login.microsoftonline.us',
        base: 'usgovcloudapi.net',
        vault: 'vault.usgovcloudapi.net',
        registry: 'azurecr.us',
    },
];


/***/ }),

/***/ 2640:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ undeclaredCluster),
/* harmony export */   Eh: () => (/* binding */ clusterKinds),
/* harmony export */   MX: () => (/* binding */ clusterKey),
/* harmony export */   R5: () => (/* binding */ propertyPlace)
/* harmony export */ });
const clusterKinds = ['aks', 'arc', 'acs', 'ack'];
/** Where a property was written, or else its pool. */
function propertyPlace(pool, path) {
    const [key = ''] = path.split('.');
    return (pool.places && Object.hasOwn(pool.places, key) && pool.places[key]) || pool.place;
}
/** Equal for two addresses of one cluster, in whatever letter case. */
const clusterKey = ({ kind, subscriptionId, resourceGroup, name }) => [kind, subscriptionId, resourceGroup, name].join('/').toLowerCase();
/** A cluster that the inputs name, with no template. */
function undeclaredCluster(address) {
    return { ...address, place: { file: '' }, pools: [], dormant: [], gaps: [] };
}


/***/ }),

/***/ 55189:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CN: () => (/* binding */ stepKinds),
/* harmony export */   RG: () => (/* binding */ HIDDEN),
/* harmony export */   o1: () => (/* binding */ actions),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
const actions = [
    'create',
    'update',
    'replace',
    'delete',
    'keep',
    'none',
    'unknown',
];
const stepKinds = ['create', 'update', 'drain', 'delete'];
/** Stands for a value that derives from a secure parameter, and for live text that may. */
const HIDDEN = '(secure)';
/** Stands for a secret within any text. */
const MASK = '***';


/***/ }),

/***/ 43596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   Vm: () => (/* binding */ findingFor),
/* harmony export */   aU: () => (/* binding */ uncheckedRisk)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
// What displacing pods may cost. This is the only place that reads `workload-checks`, `drain` and
// the words of `allow` that concern workloads.

/** Each risk with its severity under `workload-checks: standard`, `strict` and `off`. */
const risks = {
    /** A pod would have no node to run on. */
    'no-place': ['error', 'error', 'warning'],
    /** A node would go that holds a local volume, or a StatefulSet's writable `hostPath`. Data does not come back, so `off` does not accept this. */
    'local-data-loss': ['error', 'error', 'error'],
    /** A long-running pod would end that nothing recreates. */
    'unmanaged-pods': ['error', 'error', 'warning'],
    /** A pod that runs to completion, or is marked as not safe to evict, must be waited for. */
    'interrupted-work': ['note', 'error', 'note'],
    /** Something is down for a moment, or cannot start later. */
    'passing-harm': ['warning', 'warning', 'warning'],
    /** A roll would be refused for a disruption budget, or would ignore the budgets. */
    budgets: ['error', 'error', 'warning'],
    /** The API server cannot be used, or this kind of cluster cannot be drained. */
    unchecked: ['error', 'error', 'warning'],
    /** A check that can only warn needs a right beyond the documented role. */
    'optional-check': ['note', 'error', 'note'],
};
function policyOf({ workloadChecks, drain, allow, soakMinutes = 2, }) {
    const column = { standard: 0, strict: 1, off: 2 }[workloadChecks];
    // A word of `allow` accepts the risk of its name. The plan still says what will be lost.
    const severities = Object.entries(risks).map(([risk, row]) => [
        risk,
        allow.some((word) => word === risk) ? 'warning' : row[column],
    ]);
    return {
        connects: drain !== 'aks',
        mustDrain: drain === 'kubectl',
        undrained: workloadChecks !== 'strict' && drain !== 'kubectl' && allow.includes('undrained-removal'),
        watches: workloadChecks !== 'off',
        expects: workloadChecks === 'strict' ? 'all' : 'as-now',
        interrupts: workloadChecks === 'off' || allow.includes('interrupted-work'),
        soakMs: soakMinutes * 60_000,
        severity: Object.fromEntries(severities),
    };
}
/** Nodes whose volumes cannot be seen may hold data, so removing them unchecked needs that loss accepted. */
const uncheckedRisk = ({ severity }, removesNodes) => removesNodes && severity['local-data-loss'] === 'error' ? 'local-data-loss' : 'unchecked';
/**
 * Makes the findings for one risk.
 * @param listedOnly The change is shown and not made by this run, so it cannot be an error.
 */
function findingFor({ severity }, risk, listedOnly = false) {
    return { error: listedOnly ? _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e : _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3, warning: _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, note: _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4 }[severity[risk]];
}


/***/ }),

/***/ 76591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gj: () => (/* binding */ allowances),
/* harmony export */   _B: () => (/* binding */ upgradeScopes),
/* harmony export */   ui: () => (/* binding */ taskNames)
/* harmony export */ });
const taskNames = [
    'validate',
    'deploy-incremental',
    'prune-orphan-pools',
    'set-autoscaler',
    'sync',
];
/** Risks to money or workloads that are taken only when asked for. */
const allowances = [
    'buy-prepaid',
    'strand-prepaid',
    'undrained-removal',
    'rollback',
    'local-data-loss',
    'unmanaged-pods',
    'interrupted-work',
    'unmarked-removal',
];
const upgradeScopes = ['control-plane', 'pools', 'node-images'];


/***/ }),

/***/ 41601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fv: () => (/* binding */ machineStages),
/* harmony export */   gl: () => (/* binding */ disruptionsOf),
/* harmony export */   lB: () => (/* binding */ disruptionKinds),
/* harmony export */   pf: () => (/* binding */ poolsTouchedBy)
/* harmony export */ });
const disruptionKinds = ['drain', 'roll', 'scale-in', 'stop', 'taint', 'delete'];
const disruptionsOf = (timeline) => timeline.flatMap(({ disruptions }) => disruptions);
/** The pools that the steps write to or disrupt. */
const poolsTouchedBy = (timeline) => new Set([
    ...timeline.flatMap(({ step }) => step.pool ?? []),
    ...disruptionsOf(timeline).map(({ pool }) => pool),
]);
/**
 * The machines that the named pools hold: now, then during and after each step. A resumed roll
 * is not counted as surging, since its extra nodes may be there already.
 */
function machineStages(timeline, names, now, machinesOf) {
    const machines = (pools, rolling = []) => pools
        .filter(({ name }) => names.has(name))
        .flatMap(({ name, properties }) => machinesOf(properties, rolling.some(({ pool }) => pool === name)));
    const stages = timeline.flatMap(({ step, poolsBefore, poolsAfter, disruptions }) => {
        const resizes = step.kind === 'update' && step.changes.some((it) => it.property === 'vmSize');
        const rolls = disruptions.filter(({ how, resumes }) => how === 'roll' && (resizes || !resumes));
        const [before, after] = [machines(poolsBefore), machines(poolsAfter)];
        if (rolls.length === 0)
            return [after];
        const surging = machines(poolsAfter, rolls);
        if (!resizes)
            return [surging, after];
        // A resize starts with a few new nodes beside all the old, and ends with a few old beside all the new.
        const surge = (of) => of.map((each, at) => ({
            ...each,
            nodes: (surging[at]?.nodes ?? 0) - (after[at]?.nodes ?? 0),
            most: (surging[at]?.most ?? 0) - (after[at]?.most ?? 0),
        }));
        return [[...before, ...surge(after)], [...after, ...surge(before)], after];
    });
    return [machines(now), ...stages];
}


/***/ }),

/***/ 48117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   $r: () => (/* binding */ Unknown),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   IX: () => (/* binding */ findUnknown),
/* harmony export */   QV: () => (/* binding */ sameText),
/* harmony export */   cJ: () => (/* binding */ omit),
/* harmony export */   cO: () => (/* binding */ withValue),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   gT: () => (/* binding */ listAt),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   tk: () => (/* binding */ numberAt)
/* harmony export */ });
/** Something a template sets but that cannot be worked out before deployment. */
class Unknown {
    reason;
    /** @param reason Completes "… is unknown because …". Never holds a secret. */
    constructor(reason) {
        this.reason = reason;
    }
}
function isObject(value) {
    return (typeof value === 'object' &&
        value !== null &&
        !Array.isArray(value) &&
        !(value instanceof Unknown));
}
/** The first unknown part of a value, at any depth. */
function findUnknown(value) {
    if (value instanceof Unknown)
        return value;
    if (typeof value !== 'object' || value === null)
        return undefined;
    for (const part of Object.values(value)) {
        const unknown = findUnknown(part);
        if (unknown)
            return unknown;
    }
    return undefined;
}
function isKnown(value) {
    return findUnknown(value) === undefined;
}
function valueAt(root, path) {
    let value = root;
    for (const key of path.includes('.') ? path.split('.') : [path]) {
        if (value instanceof Unknown)
            return value;
        value = isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    }
    return value;
}
/** A copy of `root` with the dotted path set, or removed when `value` is undefined. */
function withValue(root, path, value) {
    const [key = '', ...rest] = path.split('.');
    if (rest.length === 0)
        return value === undefined ? omit(root, key) : { ...root, [key]: value };
    const child = valueAt(root, key);
    if (!isObject(child) && value === undefined)
        return root;
    return { ...root, [key]: withValue(isObject(child) ? child : {}, rest.join('.'), value) };
}
function omit(object, ...keys) {
    return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
function textAt(root, path) {
    const value = valueAt(root, path);
    return typeof value === 'string' ? value : undefined;
}
function numberAt(root, path) {
    const value = valueAt(root, path);
    return typeof value === 'number' ? value : undefined;
}
function listAt(root, path) {
    return [valueAt(root, path) ?? []].flat();
}
/** Azure compares names, types and ids without regard to letter case. */
function sameText(a, b) {
    return a?.toLowerCase() === b?.toLowerCase();
}


/***/ }),

/***/ 28285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   bi: () => (/* binding */ nearMiss),
/* harmony export */   hS: () => (/* binding */ counted)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** Such as `1 node` or `3 nodes`. */
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** Such as `a, b and 3 more`. */
function listed(names, most = 10) {
    const more = names.length - most;
    return names.slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
/** The known word that `word` is a slip or two of the keyboard away from, if any. */
function nearMiss(word, known) {
    const typed = word.toLowerCase();
    if (typed.length > 200)
        return undefined;
    const near = known.filter((name) => Math.abs(name.length - typed.length) <= 2);
    const lower = near.map((name) => name.toLowerCase());
    const best = lower.length > 0 ? (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, lower) : '';
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, best) <= (best.length < 5 ? 1 : 2) ? near[lower.indexOf(best)] : undefined;
}


/***/ }),

/***/ 69633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   JW: () => (/* binding */ sealed),
/* harmony export */   LC: () => (/* binding */ equal),
/* harmony export */   Qv: () => (/* binding */ sealWith)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48117);

const sealWith = (hash) => (subject, value) => hash(canonical({ [subject.toLowerCase()]: value }));
/** `shown`, with a seal of the values that it stands for if it hides any. */
function sealed(shown, values, owner, seal) {
    const real = { ...shown, ...values };
    if (equal(real.from, shown.from) && equal(real.to, shown.to))
        return shown;
    // Taking our tags off a pool can turn an empty collection into none.
    const from = equal(real.from, null) ? null : real.from;
    return { ...shown, seal: seal(`${owner}/${shown.property}`, { from, to: real.to }) };
}
function canonical(value) {
    if (Array.isArray(value))
        return `[${value.map(canonical).sort().join()}]`;
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return JSON.stringify(value ?? null);
    const entries = Object.entries(value).map(([key, part]) => `${JSON.stringify(key)}:${canonical(part)}`);
    return `{${entries.sort().join()}}`;
}
/** Equal whatever the order of keys and items, which the service does not keep. */
function equal(a, b) {
    // The service does not tell an empty collection from none.
    const [left, right] = [a, b].map((value) => canonical(value).replace(/^(\{\}|\[\])$/, 'null'));
    return left === right;
}
/** Whether a change is the one that was shown, in what is hidden too. */
const isSame = (now, shown) => now.property === shown.property &&
    equal(now.from, shown.from) &&
    equal(now.to, shown.to) &&
    (!shown.seal || shown.seal === now.seal);


/***/ }),

/***/ 84202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ disruptionsOfUpdate),
/* harmony export */   cc: () => (/* binding */ rollsOf),
/* harmony export */   wi: () => (/* binding */ narrowsPlacement),
/* harmony export */   zC: () => (/* binding */ narrows)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _pools_taints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14013);


function rollsOf(pools, resumes = false) {
    return pools
        .filter((pool) => pool !== undefined)
        .map(({ name, nodes }) => ({
        pool: name,
        nodes,
        how: 'roll',
        by: 'service',
        ...(resumes && { resumes }),
    }));
}
/** @param drained We have moved the pods that the write would take the nodes from. */
function disruptionsOfUpdate(before, after, changes, drained, rules) {
    const one = (how, nodes) => nodes > 0 ? [{ pool: before.name, nodes, how, by: drained ? 'us' : 'service' }] : [];
    if (after.stopped && !before.stopped)
        return one('stop', before.nodes);
    const rolls = changes.some(({ impact }) => impact === 'rolls-nodes');
    // Any write to a failed pool has the service finish what failed, which may have been a roll.
    const canRoll = rules.properties.some(({ impact }) => impact === 'rolls-nodes');
    const resumes = !rolls && canRoll && before.state === 'failed';
    const taints = (0,_pools_taints_js__WEBPACK_IMPORTED_MODULE_0__/* .newNoExecuteTaints */ .aU)(before.properties, after.properties).length > 0;
    return [
        ...(rolls || resumes ? rollsOf([before], resumes) : []),
        ...one('taint', taints ? before.nodes : 0),
        ...one('scale-in', before.nodes - after.nodes),
    ];
}
/** The change takes a label away or adds a taint, so a pod that could start on the pool may no longer. */
function narrows({ property, from, to }) {
    const entries = (value) => ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? Object.entries(value) : [value ?? []].flat()).map((it) => JSON.stringify(it));
    const lacks = (all, some) => entries(some).some((it) => !entries(all).includes(it));
    return property === 'nodeLabels' ? lacks(to, from) : property === 'nodeTaints' && lacks(from, to);
}
const narrowsPlacement = (step) => step.kind === 'update' && step.changes.some((it) => narrows(it) || it.property === 'mode');


/***/ }),

/***/ 56943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ clusterDocument),
/* harmony export */   i: () => (/* binding */ hasChanges)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55189);
/* harmony import */ var _pools_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54633);
/* harmony import */ var _pools_wanted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10083);
/* harmony import */ var _approval_seal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69633);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91959);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73232);






/** A cluster's plan as people and later tasks see it. */
function clusterDocument(address, { pools, profile, upgrade, declaredVersion, jobs, timeline }, hiding) {
    const { kind, name, resourceGroup, subscriptionId } = address;
    const compared = pools.length > 0 && pools.every(({ action }) => action !== 'unknown');
    return {
        kind,
        name,
        resourceGroup,
        subscriptionId,
        declaredVersion,
        pools: pools.map((pool) => ({ ...poolDocument(pool, hiding), after: awaitedBy(pool, jobs) })),
        ...(profile.length > 0 && { profile }),
        ...(upgrade && { upgrade: upgrade.plan }),
        ...(timeline.length > 0 && { timeline: (0,_listing_js__WEBPACK_IMPORTED_MODULE_3__/* .timelineSteps */ .VO)(timeline) }),
        ...(compared && { nodes: clusterNodes(pools) }),
    };
}
/** The pools that this pool's job waits for, without those that an earlier disruption has waited for. */
function awaitedBy(pool, jobs) {
    const { after = [] } = jobs.find(({ target }) => target === pool) ?? {};
    const nearest = after.slice(Math.max(0, after.findLastIndex(_job_js__WEBPACK_IMPORTED_MODULE_2__/* .isDisruptive */ .Oy)));
    const names = nearest.flatMap((job) => (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .poolOf */ .e9)(job)?.name ?? []);
    return names.length > 0 ? names : undefined;
}
/** Pools grow before others go, and only one temporary pool exists at a time. */
function clusterNodes(pools) {
    const sizes = pools.map(({ nodes }) => ({ ...nodes, larger: Math.max(nodes.from, nodes.to) }));
    const sum = (key) => sizes.reduce((total, size) => total + size[key], 0);
    const extra = sizes.reduce((most, { peak, larger }) => Math.max(most, peak - larger), 0);
    return { from: sum('from'), to: sum('to'), peak: sum('larger') + extra };
}
function poolDocument(decision, hiding) {
    const { name, action, declared, nodes, steps, orphan, blocked, reason } = decision;
    const isHidden = (path) => declared?.sensitive?.some((key) => key === path.split('.')[0]);
    const hide = (change) => (0,_approval_seal_js__WEBPACK_IMPORTED_MODULE_4__/* .sealed */ .JW)((0,_pools_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .shownChange */ .c_)(change, declared), change, name, hiding.seal);
    const values = Object.entries((0,_pools_wanted_js__WEBPACK_IMPORTED_MODULE_1__/* .knownParts */ .s8)(declared?.properties ?? {}));
    return {
        name,
        action,
        ...(declared && {
            declared: Object.fromEntries(values.map(([key, value]) => [key, isHidden(key) ? _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .RG : value])),
        }),
        seals: declared && sealsOf(declared, hiding),
        unknown: declared ? unknownNames(declared) : [],
        changes: decision.changes.map(hide),
        ...(decision.skipped.length > 0 && { skipped: decision.skipped.map(hide) }),
        ...(!!decision.ignored?.length && { ignored: decision.ignored.map(hide) }),
        ...(decision.override && {
            override: { ...decision.override, withheld: decision.override.withheld.map(hide) },
        }),
        ...(!!decision.rebuild?.length && { rebuild: decision.rebuild }),
        ...(action !== 'unknown' && { nodes }),
        ...(steps.length > 0 && {
            steps: (0,_listing_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedSteps */ .iM)(decision.timeline),
            outline: (0,_listing_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOf */ .W4)(decision),
        }),
        // Live text may have come from a secret that these templates know nothing of.
        inherited: decision.inherited &&
            Object.fromEntries(Object.entries(decision.inherited).map(([path, value]) => [
                path,
                (0,_pools_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .isPlainText */ .KA)(value, path) ? value : _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .RG,
            ])),
        identity: decision.identity,
        placement: action === 'delete' || orphan ? placementOf(decision) : undefined,
        orphan,
        deferred: decision.deferred,
        blocked,
        reason,
        ...(declared?.place.file && declared.place),
    };
}
/** A password is left unsealed: those who can read the key cannot read a password, and could test guesses. */
function sealsOf({ name, properties, sensitive }, { seal, scrub }) {
    const values = { name, ...(0,_pools_wanted_js__WEBPACK_IMPORTED_MODULE_1__/* .knownParts */ .s8)(properties) };
    const seals = Object.entries(values).flatMap(([key, value]) => {
        const texts = (0,_pools_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .textsOf */ .CB)(value);
        const secure = sensitive?.includes(key) || texts.some((text) => scrub(text) === _model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .MASK */ .v5);
        const masked = texts.some((text) => scrub(text) !== text);
        if (!(secure || masked) || /password/i.test(key))
            return [];
        const hash = seal(`${name}/${key}`, value);
        return hash || secure ? [[key, hash ?? null]] : [];
    });
    return seals.length > 0 ? Object.fromEntries(seals) : undefined;
}
function placementOf({ live }) {
    const entries = Object.entries(live?.properties ?? {}).filter(([key, value]) => _pools_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .PLACEMENT */ .El.test(key) && !(0,_approval_seal_js__WEBPACK_IMPORTED_MODULE_4__/* .equal */ .LC)(value, null));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
function unknownNames({ properties, incomplete }) {
    return [...(0,_pools_wanted_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownParts */ .dm)(properties).map(([path]) => path), ...(incomplete ? ['properties'] : [])];
}
/** Whether the cluster differs from its template. An orphan counts, even for a task that does not prune. */
function hasChanges(cluster) {
    const { pools, profile, create, upgrade, declaredVersion, settings } = cluster;
    const differs = ({ action, orphan }) => orphan || !['none', 'keep', 'unknown'].includes(action);
    return (!!(create ?? upgrade ?? declaredVersion) ||
        !!settings?.length ||
        !!profile?.length ||
        pools.some(differs));
}


/***/ }),

/***/ 21082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ effectOf),
/* harmony export */   Bk: () => (/* binding */ progressKey),
/* harmony export */   En: () => (/* binding */ disruptionsBy),
/* harmony export */   vj: () => (/* binding */ undrained)
/* harmony export */ });
/* unused harmony export effects */
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48117);
/* harmony import */ var _pools_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97367);
/* harmony import */ var _pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39154);
/* harmony import */ var _pools_tags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82769);
/* harmony import */ var _pools_versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85853);
/* harmony import */ var _disruptions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84202);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14223);







/** What the steps that only wait have in common. */
const waits = { key: () => [], attempts: 1 };
const effects = {
    create: {
        listedAs: 'create',
        after: ({ pool, properties }, state, rules) => ({
            ...released(withProperties(state, pool, properties, rules), pool),
            created: new Set(state.created).add(pool),
        }),
        key: () => [],
        attempts: 1,
    },
    update: {
        listedAs: 'update',
        after(step, state, rules) {
            const { pool, properties, changes } = step;
            const before = (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(state, pool);
            const written = withProperties(state, pool, withValuesInEffect(properties, changes, rules), rules);
            const result = (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(written, pool);
            // While the pool had no mark of ours, another run may have given it pods again.
            const marked = (0,_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .addsMarks */ .PR)(step) ? undrained(written, pool) : written;
            if (result && (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .leavingOf */ .RJ)(result))
                return claimed(marked, pool);
            if (!(0,_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .clearsMarks */ .bk)(step))
                return marked;
            const seized = !!before && (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .leavingOf */ .RJ)(before) === 'batches' && !state.claimed.has(pool);
            return { ...released(written, pool), tookOver: state.tookOver || seized };
        },
        disruptions(step, state, rules) {
            const before = (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(state, step.pool);
            const after = (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(effects.update.after(step, state, rules), step.pool);
            const drained = state.drained.get(step.pool) === 0;
            return before && after
                ? (0,_disruptions_js__WEBPACK_IMPORTED_MODULE_5__/* .disruptionsOfUpdate */ .RG)(before, after, step.changes, drained, rules)
                : [];
        },
        key: ({ changes }) => changes.map(({ property, to }) => [property, to]),
        attempts: 3,
    },
    drain: {
        listedAs: 'drain',
        after: ({ pool, keep }, state) => ({
            ...claimed(state, pool),
            drained: new Map(state.drained).set(pool, keep),
        }),
        disruptions: ({ pool, nodes }) => [{ pool, nodes, how: 'drain', by: 'us' }],
        key: ({ nodes, keep }) => [nodes, keep],
        attempts: 3,
    },
    'wait-out': {
        ...waits,
        after: ({ pool }, state) => ({ ...claimed(state, pool), waitedOut: true }),
    },
    'delete-nodes': {
        listedAs: 'update',
        after({ pool, keep }, state, rules) {
            const properties = { ...(0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(state, pool)?.properties, count: keep };
            return claimed(released(withProperties(state, pool, properties, rules), pool), pool);
        },
        disruptions: ({ pool, nodes }) => [{ pool, nodes, how: 'scale-in', by: 'us' }],
        key: ({ keep }) => [keep],
        attempts: 1,
    },
    // Never sent twice: a pool of that name after a delete may be a new one.
    delete: {
        listedAs: 'delete',
        after: ({ pool }, state) => ({
            ...undrained(state, pool),
            pools: othersThan(pool, state),
            deleteOnly: new Set([...state.deleteOnly].filter((name) => name !== pool)),
        }),
        disruptions({ pool }, state) {
            const nodes = (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(state, pool)?.nodes ?? 0;
            return [{ pool, nodes, how: 'delete', by: state.drained.get(pool) === 0 ? 'us' : 'service' }];
        },
        key: () => [],
        attempts: 1,
    },
    'upgrade-image': {
        listedAs: 'update',
        after: ({ pool, image }, state, rules) => withProperties(state, pool, { ...(0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(state, pool)?.properties, nodeImageVersion: image }, rules),
        disruptions: ({ pool }, state) => (0,_disruptions_js__WEBPACK_IMPORTED_MODULE_5__/* .rollsOf */ .cc)([(0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(state, pool)]),
        key: () => [],
        attempts: 1,
    },
    'upgrade-cluster': {
        listedAs: 'update',
        after({ version, withPools }, { cluster, pools, ...state }, rules) {
            // The one request also finishes what had failed in a pool.
            const raise = (pool) => {
                const changes = (0,_pools_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .versionChanges */ .cv)(pool, version, rules);
                return {
                    ...pool,
                    machines: undefined,
                    problem: undefined,
                    state: 'ready',
                    status: 'Succeeded',
                    properties: withValuesInEffect((0,_pools_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .withChanges */ .AW)(pool.properties, changes), changes, rules),
                };
            };
            return {
                ...state,
                cluster: cluster && { ...cluster, state: 'ready', version },
                pools: withPools ? pools.map(raise) : pools,
            };
        },
        disruptions: ({ withPools }, { pools }) => (withPools ? (0,_disruptions_js__WEBPACK_IMPORTED_MODULE_5__/* .rollsOf */ .cc)(pools) : []),
        key: ({ version }) => [version],
        attempts: 1,
    },
    profile: {
        listedAs: 'update',
        after: ({ profile }, { cluster, ...state }) => ({
            ...state,
            cluster: cluster && { ...cluster, state: 'ready', profile },
        }),
        key: () => [],
        attempts: 1,
    },
    deploy: {
        listedAs: 'update',
        after: ({ version }, { cluster, ...state }) => ({
            ...state,
            cluster: cluster && { ...cluster, version: version ?? cluster.version },
        }),
        key: () => [],
        attempts: 1,
    },
    'note-workloads': { ...waits, after: ({ before }, state) => ({ ...state, unverified: before }) },
    'await-workloads': { ...waits, after: (_, state) => ({ ...state, unverified: undefined }) },
    'await-roll': {
        ...waits,
        after: ({ pool }, state) => ({
            ...state,
            pools: state.pools.map((one) => one.name === pool ? { ...one, state: 'ready', status: 'Succeeded' } : one),
        }),
        disruptions: ({ pool }, state) => (0,_disruptions_js__WEBPACK_IMPORTED_MODULE_5__/* .rollsOf */ .cc)([(0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(state, pool)], true),
    },
    uncordon: {
        ...waits,
        after: ({ pool }, state) => ({ ...state, uncordoned: new Set(state.uncordoned).add(pool) }),
    },
};
const effectOf = (step) => effects[step.kind];
const progressKey = (step) => JSON.stringify([step.kind, step.pool, effectOf(step).key(step)]);
const disruptionsBy = (step, state, rules) => effectOf(step).disruptions?.(step, state, rules) ?? [];
/** Only a pool that bears the tag can be claimed. A failed or empty one is removed without it. */
function claimed(state, name) {
    const pool = (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(state, name);
    return pool && (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .leavingOf */ .RJ)(pool) ? { ...state, claimed: new Set(state.claimed).add(name) } : state;
}
/** Forgets a drain, since the pool of that name may have pods again. */
const undrained = (state, name) => ({
    ...state,
    drained: new Map([...state.drained].filter(([pool]) => pool !== name)),
});
/** The pool takes pods again. */
const released = (state, name) => ({
    ...undrained(state, name),
    claimed: new Set([...state.claimed].filter((pool) => pool !== name)),
});
/** Once a write has succeeded, the read-only twin of a changed property shows the new value too. */
function withValuesInEffect(properties, changes, rules) {
    return changes.reduce((result, { property, to }) => {
        const twin = rules.properties.find(({ path }) => path === property)?.inEffect;
        return twin ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .withValue */ .cO)(result, twin, to) : result;
    }, properties);
}
const othersThan = (name, { pools }) => pools.filter((pool) => !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .sameText */ .QV)(pool.name, name));
function withProperties(state, name, properties, rules) {
    const before = (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)(state, name);
    const stopped = rules.isStopped?.(properties) ?? before?.stopped ?? false;
    const size = (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .Nh)(rules, properties);
    // An autoscaled pool keeps the nodes that it has, unless the write names another size or a lower maximum.
    const kept = before && size === (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .Nh)(rules, before.properties) ? before.nodes : size;
    const most = (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .isAutoscaled */ .Q5)(properties) ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .numberAt */ .tk)(properties, 'maxCount') : undefined;
    const nodes = stopped ? 0 : Math.min(kept, most ?? Infinity);
    const resource = before?.resource ?? {};
    const pool = {
        name,
        // A service gives ETags to all the pools of a cluster, or to none.
        eTag: (before ?? state.pools[0])?.eTag,
        state: 'ready',
        status: 'Succeeded',
        stopped,
        nodes,
        properties: !stopped && nodes < kept ? { ...properties, count: nodes } : properties,
        resource,
    };
    const uncordoned = new Set([...state.uncordoned].filter((other) => other !== name));
    return { ...state, waitedOut: false, uncordoned, pools: [...othersThan(name, state), pool] };
}


/***/ }),

/***/ 91959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   Oy: () => (/* binding */ isDisruptive),
/* harmony export */   b3: () => (/* binding */ linkJobs),
/* harmony export */   e9: () => (/* binding */ poolOf)
/* harmony export */ });
/* harmony import */ var _model_timeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41601);
/* harmony import */ var _pools_lineage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80615);
/* harmony import */ var _pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39154);



const poolOf = ({ target }) => target === 'cluster' ? undefined : target;
const isDisruptive = ({ timeline }) => (0,_model_timeline_js__WEBPACK_IMPORTED_MODULE_2__/* .disruptionsOf */ .gl)(timeline).length > 0;
/**
 * A job's place in the order. What only adds comes first, then disruptions that keep their nodes,
 * then those that give nodes up, so that pods find all the room that the plan ever has for them.
 * @param lent The nodes that an earlier run may have added to the pool for the length of this work.
 */
function rankOf({ stage, timeline }, lent = 0) {
    if (stage === 'deletion')
        return 7;
    if (stage === 'demotion')
        return 6;
    const [before = [], after = []] = [timeline[0]?.poolsBefore, timeline.at(-1)?.poolsAfter];
    // A temporary pool's nodes were only lent, so a resumed replacement keeps its place and frees their quota.
    const kept = (pools) => (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .totalNodes */ .K7)({ pools: pools.filter((pool) => !(0,_pools_lineage_js__WEBPACK_IMPORTED_MODULE_0__/* .isTemporary */ .ey)(pool)) });
    const shrinks = kept(after) < kept(before) - lent;
    const group = !isDisruptive({ timeline }) ? 0 : shrinks ? 4 : 2;
    return group + (stage === 'essential' ? 0 : 1);
}
/**
 * A job that disrupts pods waits for every job before it: its rehearsal counted on the room that
 * those add, and a roll that did harm would do the same to the next pool. A demotion waits for the
 * essential pools that take its place.
 * @param staged In the order of `rankOf`.
 * @param first A job that all the others wait for.
 */
function linkJobs(staged, first) {
    const jobs = [];
    const head = first ? [first] : [];
    for (const job of staged) {
        const awaited = isDisruptive(job) || job.stage === 'deletion'
            ? jobs
            : jobs.filter(({ stage }) => job.stage === 'demotion' && stage === 'essential');
        jobs.push({ ...job, after: [...head, ...awaited] });
    }
    return [...head, ...jobs];
}


/***/ }),

/***/ 73232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: () => (/* binding */ timelineSteps),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   iM: () => (/* binding */ plannedSteps),
/* harmony export */   wN: () => (/* binding */ restartsOf)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28285);
/* harmony import */ var _pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39154);
/* harmony import */ var _pools_tags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82769);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21082);




const writesOf = (timeline) => timeline.filter(({ step }) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .effectOf */ .$x)(step).listedAs);
/** The nodes that the service restarts in a step. Undefined for a step that rolls no pool. */
function restartsOf({ disruptions }) {
    const rolls = disruptions.filter(({ how }) => how === 'roll');
    return rolls.length > 0 ? rolls.reduce((sum, { nodes }) => sum + nodes, 0) : undefined;
}
/** The plan file knows four kinds of step. `operation` names the finer kinds that they stand for. */
function plannedSteps(timeline) {
    return writesOf(timeline).map((entry) => {
        const { step } = entry;
        const [kind, restarts] = [(0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .effectOf */ .$x)(step).listedAs ?? 'update', restartsOf(entry)];
        return {
            kind,
            pool: step.pool ?? '',
            description: step.description,
            ...(step.kind !== kind && { operation: step.kind }),
            ...(restarts !== undefined && { restarts }),
            ...(entry.deferred && { deferred: true }),
        };
    });
}
function timelineSteps(timeline) {
    return timeline.map(({ job, step: { kind, pool, description }, disruptions, deferred }) => ({
        job,
        operation: kind,
        pool,
        description,
        ...(disruptions.length > 0 && { disruptions: [...disruptions] }),
        deferred,
    }));
}
/** The steps with the batches of each hand-over in one line. Undefined when there are no batches. */
function outlineOf({ steps, timeline }) {
    const lines = [];
    const results = writesOf(timeline).map(({ step, poolsAfter: pools }) => (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_1__/* .findPool */ .CA)({ pools }, step.pool ?? ''));
    for (let at = 0; at < steps.length; at++) {
        const { pool, description } = steps[at] ?? {};
        const start = results[at];
        const end = steps.findIndex((step, later) => later > at && step.pool === pool && !results[later]);
        if (!start || (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .leavingOf */ .RJ)(start) !== 'batches' || end < 0) {
            lines.push(description ?? '');
            continue;
        }
        const between = results.slice(at, end).filter((result) => result !== undefined);
        const first = steps[at];
        const before = first?.kind === 'update'
            ? first.changes.find(({ property }) => property === 'count')?.from
            : undefined;
        const own = between.filter(({ name }) => name === pool).map(({ nodes }) => nodes);
        const sizes = [...new Set([...(typeof before === 'number' ? [before] : []), ...own, 0])];
        const largest = Math.max(...sizes.slice(1).map((size, batch) => (sizes[batch] ?? 0) - size));
        const grown = between.findLast(({ name }) => name !== pool);
        const growth = grown ? `, as ${grown.name} grows to ${grown.nodes}` : '';
        lines.push(`drain and delete ${pool} in ${sizes.length - 1} batches of up to ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(largest, 'node')}, with its scaling frozen${growth}`);
        at = end;
    }
    return lines.length < steps.length ? lines : undefined;
}


/***/ }),

/***/ 14223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ unmarkStep),
/* harmony export */   Hc: () => (/* binding */ waitForAny),
/* harmony export */   IU: () => (/* binding */ restoring),
/* harmony export */   Ig: () => (/* binding */ failedInMarking),
/* harmony export */   JR: () => (/* binding */ isUpgrade),
/* harmony export */   N5: () => (/* binding */ thawStep),
/* harmony export */   OL: () => (/* binding */ markStep),
/* harmony export */   PR: () => (/* binding */ addsMarks),
/* harmony export */   Wq: () => (/* binding */ freezeStep),
/* harmony export */   XK: () => (/* binding */ failedWrite),
/* harmony export */   ak: () => (/* binding */ waitOut),
/* harmony export */   bk: () => (/* binding */ clearsMarks),
/* harmony export */   c3: () => (/* binding */ isRepair),
/* harmony export */   ds: () => (/* binding */ stop),
/* harmony export */   pJ: () => (/* binding */ isTidying),
/* harmony export */   yV: () => (/* binding */ updateStep)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48117);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28285);
/* harmony import */ var _pools_compare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31525);
/* harmony import */ var _pools_diff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97367);
/* harmony import */ var _pools_override_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77608);
/* harmony import */ var _pools_predicates_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39154);
/* harmony import */ var _pools_tags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82769);
/* harmony import */ var _approval_seal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69633);









const stop = (...why) => ({
    kind: 'stop',
    finding: (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)(...why),
});
function waitForAny(...pools) {
    const pool = pools.find((candidate) => candidate && (0,_pools_predicates_js__WEBPACK_IMPORTED_MODULE_5__/* .isBusy */ .A5)(candidate));
    return pool && { kind: 'wait', pool };
}
const waitOut = (pool) => ({
    kind: 'wait-out',
    pool,
    description: `wait for any request that another run has on its way to ${pool}`,
});
/** Changes are worked out on the pool at rest, so new tags or labels get the pool's marks back here. */
function updateStep(live, changes, description = describe(live, changes)) {
    const marked = changes.map((change) => {
        const marks = (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .marksIn */ .MC)(live.properties, change.property);
        if (Object.keys(marks).length === 0)
            return change;
        const withMarks = (entries) => ({ ...((0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(entries) && entries), ...marks });
        return { ...change, from: withMarks(change.from), to: withMarks(change.to) };
    });
    return write(live, marked, description);
}
function write(live, changes, description) {
    const properties = (0,_pools_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .withChanges */ .AW)(live.properties, changes);
    return { kind: 'update', pool: live.name, properties, changes, description };
}
/** A write that changes nothing, which has the service try a failed pool again. */
const isRepair = (step) => step.kind === 'update' && step.changes.length === 0;
/** It moves to a newer Kubernetes version or node image. A rollback does not. */
function isUpgrade(step) {
    if (step.kind !== 'update')
        return step.kind === 'upgrade-image' || step.kind === 'upgrade-cluster';
    const { from, to } = step.changes.find((it) => it.property === 'orchestratorVersion') ?? {};
    return typeof to === 'string' && (typeof from !== 'string' || (0,_pools_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .compareVersions */ .Zy)(to, from) > 0);
}
function describe({ name }, changes) {
    const change = (property) => changes.find((entry) => entry.property === property);
    const count = change('count')?.to;
    const size = typeof count === 'number' ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(count, 'node') : undefined;
    const autoscaler = change('enableAutoScaling');
    if (changes.length === 0)
        return `reconcile ${name}, whose last operation did not succeed`;
    if (autoscaler)
        return `turn the autoscaler of ${name} ${autoscaler.to ? 'on' : 'off'}${size ? `, at ${size}` : ''}`;
    if (size && changes.length === 1)
        return `scale ${name} to ${size}`;
    const rolls = changes.some(({ impact }) => impact === 'rolls-nodes') ? ', rolling its nodes' : '';
    return `update ${changes.map(({ property }) => property).join(', ')} of ${name}${rolls}`;
}
/** Undefined when the pool is so marked already. */
function markStep(live, properties, description) {
    const changes = [..._pools_override_js__WEBPACK_IMPORTED_MODULE_4__/* .AUTOSCALER */ .E8, 'tags', 'nodeLabels']
        .map((property) => ({
        property,
        from: live.properties[property] ?? null,
        to: properties[property] ?? null,
        impact: 'in-place',
    }))
        .filter(({ from, to }) => !(0,_approval_seal_js__WEBPACK_IMPORTED_MODULE_8__/* .equal */ .LC)(from, to));
    return changes.length > 0 ? write(live, changes, description) : undefined;
}
const freezeStep = (live) => markStep(live, (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .frozen */ .JP)(live.properties), `freeze the autoscaler of ${live.name}`);
function restoring(live, properties) {
    const bounds = (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .isAutoscaled */ .Q5)(properties) && properties.minCount !== live.properties.minCount;
    const range = `${JSON.stringify(properties.minCount)} to ${JSON.stringify(properties.maxCount)} nodes`;
    return markStep(live, properties, bounds ? `let ${live.name} autoscale from ${range}` : `clear our marks from ${live.name}`);
}
/** The write takes a progress tag off the pool, which puts the pool back into service. */
const clearsMarks = (step) => hasMoreMarks(step, 'from', 'to');
/** The write sets a progress tag, or freezes the autoscaler whose bounds such a tag holds. */
const addsMarks = (step) => hasMoreMarks(step, 'to', 'from') ||
    ((0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .isHeld */ .i7)(step) &&
        step.changes.some(({ property, to }) => property === 'enableAutoScaling' && !to));
/** It puts a pool back into service or notes a failure, which neither a window nor an approval may prevent. */
const isTidying = (step) => step.kind === 'update' && (clearsMarks(step) || unfreezes(step) || marksUnverified(step));
/** The write gives a pool that stays held its autoscaler back, and changes nothing else. */
const unfreezes = (step) => (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .isHeld */ .i7)(step) &&
    step.changes.some(({ property, to }) => property === 'enableAutoScaling' && to) &&
    step.changes.every(({ property }) => _pools_override_js__WEBPACK_IMPORTED_MODULE_4__/* .AUTOSCALER */ .E8.includes(property));
/** The write only tells later runs that workloads are short. */
const marksUnverified = (step) => step.changes.length === 1 &&
    addsMarks(step) &&
    !(0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnverified */ .sU)({ properties: { tags: step.changes[0]?.from ?? null } }) &&
    (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnverified */ .sU)(step);
function hasMoreMarks({ changes }, ...sides) {
    const change = changes.find(({ property }) => property === 'tags');
    const [more = [], fewer = []] = sides.map((side) => (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .progressTagsOf */ .Wj)({ tags: change?.[side] ?? null }));
    return more.some((tag) => !fewer.includes(tag));
}
/**
 * The pool failed in this job's write of our tags, and in nothing since. Left so, a later run would
 * take it for a pool whose delete has failed.
 */
function failedInMarking(pool, record) {
    const write = failedWrite(pool, record);
    return !!write && addsMarks(write);
}
/** This job's own update, if the pool failed in it and in nothing since. */
function failedWrite({ name, state }, { attempted }) {
    const last = attempted.findLast(({ pool, kind }) => pool === name && ['update', 'drain', 'delete'].includes(kind));
    return state === 'failed' && last?.kind === 'update' ? last : undefined;
}
/**
 * Undoes a freeze. No pool is cut to its maximum, which would displace pods unwatched and at any hour.
 * A temporary pool stays one, and is not grown to its minimum, which would take the quota that the rest
 * of its replacement needs.
 */
const thawStep = (live) => restoring(live, (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .thawedAt */ .Fc)(live.properties, live.nodes, !(0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .replacedPoolOf */ .ON)(live)));
/** Makes it an ordinary pool again. */
const unmarkStep = (live) => restoring(live, (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .unmarked */ .u7)(live.properties));


/***/ }),

/***/ 31525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zy: () => (/* binding */ compareVersions),
/* harmony export */   c1: () => (/* binding */ runningVersion),
/* harmony export */   g7: () => (/* binding */ changedValue)
/* harmony export */ });
/* harmony import */ var semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35385);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85670);
/* harmony import */ var _taints_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14013);




/**
 * What the property must become, or undefined when the live value already satisfies the wanted
 * one. An unknown part keeps its live value.
 */
function changedValue(rule, wanted, pool) {
    const live = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(pool, rule.path) ?? rule.absentMeans ?? null;
    const comparison = (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonOf */ .jb)(rule);
    if (comparison === 'map')
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(wanted) ? changedMap(wanted, live, rule) : undefined;
    if (comparison === 'subset') {
        const kept = withoutDropped(live, wanted, rule);
        return kept === live && covers(live, wanted) ? undefined : overlay(kept, wanted);
    }
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(wanted))
        return undefined;
    if (comparison === 'set')
        return Array.isArray(wanted) ? changedSet(wanted, live, rule.owned) : undefined;
    const alias = (value) => Object.entries(rule.aliases ?? {}).find(([old]) => typeof value === 'string' && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameText */ .QV)(old, value))?.[1] ?? value;
    const same = {
        exact: () => JSON.stringify(wanted) === JSON.stringify(live) || (live === null && isEmpty(wanted)),
        'any-case': () => covers(alias(live), alias(wanted)),
        never: () => true,
        whole: () => covers(live, wanted),
        // The service stores a 32-bit float and cuts it to five decimals.
        price: () => Math.abs(Number(wanted) - Number(live)) < 0.000015 + Math.abs(Number(wanted)) * 1e-6,
        version: () => compareVersions(wanted, runningVersion(rule, pool)) <= 0,
    }[comparison]();
    return same ? undefined : wanted;
}
/** The higher of the version that was asked for and the one in effect. */
function runningVersion(rule, pool) {
    const asked = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(pool, rule.path) ?? null;
    const inEffect = rule.inEffect ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(pool, rule.inEffect) : undefined;
    return inEffect && (!asked || compareVersions(asked, inEffect) <= 0) ? inEffect : asked;
}
/** Negative, zero or positive. A minor version such as 1.33 equals each of its patches. */
function compareVersions(a, b) {
    const [left, right] = [a, b].map((text) => typeof text === 'string' ? semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0__(text) : null);
    if (!left || !right)
        return left ? 1 : 0;
    const patches = [a, b].every((text) => typeof text === 'string' && /\d\.\d+\.\d/.test(text));
    return (left.major - right.major || left.minor - right.minor || (patches ? left.patch - right.patch : 0));
}
function changedMap(wanted, live, { owned, anyCaseKeys }) {
    const stored = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(live) ? live : {};
    const current = new Map(Object.entries(stored));
    const next = new Map([...current].filter(([key]) => owned?.test(key)));
    for (const [name, value] of Object.entries(wanted)) {
        const key = (anyCaseKeys && liveKey(stored, name)) ?? name;
        const entry = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(value) ? value : current.get(key);
        if (entry !== undefined)
            next.set(key, entry);
    }
    const same = next.size === current.size && [...next].every(([key, value]) => current.get(key) === value);
    return same ? undefined : Object.fromEntries(next);
}
/** `live` without the entries that a declared map within it leaves out. The same object if there is none. */
function withoutDropped(live, wanted, { maps = [], owned }) {
    return maps.reduce((rest, name) => {
        if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(rest) || !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(wanted))
            return rest;
        const [declared, stored] = [wanted[liveKey(wanted, name) ?? name], rest[name]];
        if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(declared) || !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(stored))
            return rest;
        const dropped = Object.keys(stored).filter((key) => (declared[liveKey(declared, key) ?? ''] ?? null) === null && !owned?.test(key));
        if (dropped.length === 0)
            return rest;
        return { ...rest, [name]: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .omit */ .cJ)(stored, ...dropped) };
    }, live);
}
function changedSet(wanted, live, owned) {
    const current = Array.isArray(live) ? live : [];
    const kept = current.filter((item) => typeof item === 'string' && owned?.test(item));
    const next = [...new Set([...wanted, ...kept])];
    // Resource ids and other objects ignore letter case. Plain text and taints, in either form, do not.
    const exact = (item) => typeof item === 'string' ? !item.startsWith('/') : !!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(item, 'effect');
    const same = (has, item) => exact(item) ? (0,_taints_js__WEBPACK_IMPORTED_MODULE_3__/* .taintText */ .Om)(has) === (0,_taints_js__WEBPACK_IMPORTED_MODULE_3__/* .taintText */ .Om)(item) : covers(has, item);
    const equal = next.every((item) => current.some((has) => same(has, item))) &&
        current.every((has) => next.some((item) => same(has, item)));
    return equal ? undefined : next;
}
/** An empty value matches an absent one, because the service leaves empty values out of answers. */
function isEmpty(value) {
    if (value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r)
        return true;
    if (Array.isArray(value))
        return value.length === 0;
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value)
        ? Object.values(value).every(isEmpty)
        : value === null || value === false || value === '';
}
const liveKey = (live, key) => Object.keys(live).find((name) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameText */ .QV)(name, key));
/** Whether `live` has all that `wanted` states, in any letter case and order. */
function covers(live, wanted) {
    if (wanted === null || wanted instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r)
        return true;
    if (live === null)
        return isEmpty(wanted);
    if (Array.isArray(wanted)) {
        if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(wanted))
            return true;
        if (!Array.isArray(live) || live.length !== wanted.length)
            return false;
        // Each live item stands for one declared item, and the item that states most chooses first.
        const free = [...live];
        const size = (item) => JSON.stringify(item).length;
        return wanted
            .toSorted((a, b) => size(b) - size(a))
            .every((item) => {
            const at = free.findIndex((has) => covers(has, item));
            return at >= 0 && free.splice(at, 1).length > 0;
        });
    }
    if (typeof wanted !== 'object')
        return typeof live !== 'object' && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameText */ .QV)(String(live), String(wanted));
    return ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(live) &&
        Object.entries(wanted).every(([key, value]) => {
            const name = liveKey(live, key);
            return covers(name === undefined ? null : (live[name] ?? null), value);
        }));
}
/** `live` with the known parts of `wanted` laid over it. */
function overlay(live, wanted) {
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(wanted))
        return wanted !== null && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(wanted) ? wanted : live;
    const base = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(live) ? live : {};
    const merged = new Map(Object.entries(base));
    for (const [key, value] of Object.entries(wanted)) {
        const name = liveKey(base, key) ?? key;
        const part = overlay(merged.get(name) ?? null, value);
        if (part !== null)
            merged.set(name, part);
    }
    return Object.fromEntries(merged);
}


/***/ }),

/***/ 97367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ withChanges),
/* harmony export */   Br: () => (/* binding */ applies),
/* harmony export */   Oz: () => (/* binding */ cannot),
/* harmony export */   Ui: () => (/* binding */ diff),
/* harmony export */   W$: () => (/* binding */ migrationFor),
/* harmony export */   uM: () => (/* binding */ diffPool),
/* harmony export */   y5: () => (/* binding */ needsNewPool)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48117);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31525);
/* harmony import */ var _ignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92226);
/* harmony import */ var _override_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77608);




/** What must change for `live` to satisfy `wanted`, row by row of the table. */
function diff(table, wanted, live) {
    const after = (path) => {
        const value = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(wanted, path);
        return value !== undefined && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(value) ? value : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(live, path);
    };
    const before = (path) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(live, path);
    return table.flatMap((rule) => {
        const value = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(wanted, rule.path);
        if (rule.impact === 'read-only' || value === undefined || !applies(rule, after))
            return [];
        const to = (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .changedValue */ .g7)(rule, value, live);
        if (to === undefined)
            return [];
        const { newPoolWhen } = rule;
        const immutable = newPoolWhen && (holds(newPoolWhen, before) || holds(newPoolWhen, after));
        const from = before(rule.path) ?? rule.absentMeans ?? (rule.type === 'boolean' ? false : null);
        const impact = onlyStored(rule, table, live) ? 'in-place' : rule.impact;
        return [{ property: rule.path, from, to, impact: immutable ? 'new-pool' : impact }];
    });
}
function onlyStored({ rollsFrom }, table, live) {
    const version = rollsFrom && table.find(({ compare }) => compare === 'version');
    return !!version && (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)((0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .runningVersion */ .c1)(version, live), rollsFrom) < 0;
}
/** Like `diff`, but without the size changes that the autoscaler or a stopped pool rules out. */
function diffPool(table, wanted, live, stopped) {
    const changes = diff(table, wanted, live);
    const without = (...names) => changes.filter(({ property }) => !names.includes(property));
    const others = without(..._override_js__WEBPACK_IMPORTED_MODULE_2__/* .SCALING */ .Y2);
    // A stopped pool is never resized: it reports no nodes, and a resize could start it.
    if (stopped)
        return others;
    const wasOn = live.enableAutoScaling === true;
    const { enableAutoScaling: on = wasOn } = wanted;
    if (on instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .Unknown */ .$r ? wasOn : on)
        return without('count');
    // If enableAutoScaling is ignored and off, the declared count applies, as nothing else sets it.
    if (on instanceof _ignore_js__WEBPACK_IMPORTED_MODULE_1__/* .Ignored */ .Dl)
        return without('minCount', 'maxCount');
    // If enableAutoScaling is unknown, scaling is left alone, as the template may mean on or off.
    if (on instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .Unknown */ .$r)
        return others;
    const bounds = ['minCount', 'maxCount']
        .filter((property) => wasOn && live[property] !== undefined)
        .map((property) => ({
        property,
        from: live[property] ?? null,
        to: null,
        impact: 'in-place',
    }));
    return [...without('minCount', 'maxCount'), ...bounds];
}
function withChanges(properties, changes) {
    return changes.reduce((result, { property, to }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .withValue */ .cO)(result, property, to ?? undefined), properties);
}
const needsNewPool = (change) => change.impact === 'new-pool';
const ruleOf = (table, { property }) => table.find(({ path }) => path === property);
/** Completes "AKS … change": it is a fact only when no rule behind it is an assumption. */
const cannot = (table, changes) => changes.some((change) => ruleOf(table, change)?.assumed) ? 'may not be able to' : 'cannot';
/** What to do instead, when one of the changes is beyond any new pool. */
function migrationFor(table, changes) {
    return changes
        .map((change) => ({ change, migration: ruleOf(table, change)?.migration }))
        .find(({ change, migration }) => migration?.from === change.from)?.migration?.remedy;
}
/** Whether the property means anything on a pool with these values. */
function applies({ onlyWhen, unless }, lookup) {
    return (!onlyWhen || holds(onlyWhen, lookup)) && !(unless && holds(unless, lookup));
}
function holds(condition, lookup) {
    return Object.entries(condition).every(([path, value]) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .sameText */ .QV)(JSON.stringify(lookup(path)), JSON.stringify(value)));
}


/***/ }),

/***/ 92226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ Ignored),
/* harmony export */   EP: () => (/* binding */ withIgnores),
/* harmony export */   zc: () => (/* binding */ parseIgnores)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48117);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28285);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11271);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85670);





/** A value left to someone else. Like any unknown value, it never causes a change. */
class Ignored extends _model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .Unknown */ .$r {
    constructor() {
        super('ignore-changes lists it');
    }
}
/** Reads `count`, `work.maxCount`, `tags.owner` and `work.nodeLabels.example.com/team`. */
function parseIgnores(entries, table, findings) {
    return entries.flatMap((entry) => {
        const parts = entry.split('.');
        const everywhere = resolve(parts, (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(table));
        if (everywhere)
            return [{ pool: '*', keys: everywhere }];
        const inPool = resolve(parts.slice(1), (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(table));
        if (inPool)
            return [{ pool: parts[0] ?? '', keys: inPool }];
        const meant = parts.map((part) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .nearMiss */ .bi)(part, (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)((0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(table)))).find(Boolean);
        const remedy = meant ? `Did you mean ${meant}?` : 'Write property, pool.property or tags.key.';
        findings.push((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('ignore-unknown', `ignore-changes lists "${entry}", which is no pool property. ${remedy}`));
        return [];
    });
}
function resolve([first = '', ...rest], group) {
    const entry = group.get((0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(first));
    if (!entry || rest.length === 0)
        return entry && [entry.name];
    // Keys of labels and tags may hold dots themselves.
    if (entry.rule?.type === 'map')
        return [entry.name, rest.join('.')];
    if (entry.rule?.type === 'object')
        return [entry.name, ...rest];
    const inner = entry.group && resolve(rest, entry.group);
    return inner && [entry.name, ...inner];
}
/** Replaces ignored parts with `Ignored`. `live` gives the spelling of keys that the template lacks. */
function withIgnores(wanted, pool, ignores, live = {}) {
    return ignores
        .filter((ignore) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .fits */ .l)(pool, ignore.pool))
        .reduce((result, { keys }) => ignoreAt(result, keys, live), wanted);
}
function ignoreAt(object, [key = '', ...rest], live) {
    const spellings = [...Object.keys(object), ...Object.keys((0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(live) ? live : {})].filter((name) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .sameText */ .QV)(name, key));
    if (rest.length === 0) {
        const ignored = [key, ...spellings].map((name) => [name, new Ignored()]);
        return { ...(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .omit */ .cJ)(object, ...spellings), ...Object.fromEntries(ignored) };
    }
    const name = spellings[0] ?? key;
    const child = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(object, name);
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(child)
        ? { ...object, [name]: ignoreAt(child, rest, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(live, name)) }
        : object;
}


/***/ }),

/***/ 80615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ isInReplacement),
/* harmony export */   bQ: () => (/* binding */ lineageOf),
/* harmony export */   bx: () => (/* binding */ declaredNameOf),
/* harmony export */   ey: () => (/* binding */ isTemporary)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _predicates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39154);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82769);



const isTemporary = (pool) => (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .replacedPoolOf */ .ON)(pool) !== undefined;
/** The name under which a template knows the pool. A temporary pool goes by the one that it replaces. */
const declaredNameOf = (pool) => (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .replacedPoolOf */ .ON)(pool) ?? pool.name;
function lineageOf(declaredName, pools) {
    const current = (0,_predicates_js__WEBPACK_IMPORTED_MODULE_0__/* .findPool */ .CA)({ pools }, declaredName);
    const successor = pools.find((pool) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameText */ .QV)((0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .replacedPoolOf */ .ON)(pool), declaredName));
    return { declaredName, current, successor, phase: phaseOf(current, successor) };
}
function phaseOf(current, successor) {
    if (successor)
        return !current ? 'rebuilding' : (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .leavingOf */ .RJ)(successor) ? 'handing-back' : 'handing-over';
    if (current && (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .leavingOf */ .RJ)(current))
        return 'leaving';
    return current && (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .isHeld */ .i7)(current) ? 'held' : 'settled';
}
/** Whether the pool is either of the two pools of an unfinished replacement. */
const isInReplacement = (pool, pools) => !!lineageOf(declaredNameOf(pool), pools).successor;


/***/ }),

/***/ 77608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ scalingOf),
/* harmony export */   C$: () => (/* binding */ isScaling),
/* harmony export */   Do: () => (/* binding */ overrideTag),
/* harmony export */   E8: () => (/* binding */ AUTOSCALER),
/* harmony export */   Ly: () => (/* binding */ isoTime),
/* harmony export */   Oe: () => (/* binding */ overrideOf),
/* harmony export */   Rk: () => (/* binding */ describeScaling),
/* harmony export */   Sj: () => (/* binding */ unreadableOverride),
/* harmony export */   V7: () => (/* binding */ asItsOwn),
/* harmony export */   Y2: () => (/* binding */ SCALING),
/* harmony export */   fx: () => (/* binding */ isInForce)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28285);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82769);
// The tag `aks-pools-override`, such as `until=2027-01-04T08:00:00Z before=2-12`. `before` holds the
// autoscaler's bounds, or a fixed count.



const AUTOSCALER = ['enableAutoScaling', 'minCount', 'maxCount'];
const SCALING = [...AUTOSCALER, 'count'];
const isScaling = (property = '') => SCALING.includes(property);
/** An ISO time in UTC, to the second. */
const isoTime = (ms) => new Date(ms).toISOString().replace(/\.\d+/, '');
function overrideOf(properties) {
    const text = (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .tag */ .Tc)(properties, _tags_js__WEBPACK_IMPORTED_MODULE_1__/* .OVERRIDE */ .X5);
    if (text === undefined)
        return undefined;
    const [, until = '', min, max] = /^until=(\S+) before=(\d{1,4})(?:-(\d{1,4}))?$/.exec(text) ?? [];
    const time = Date.parse(until);
    if (Number.isNaN(time) || isoTime(time) !== until || Number(min) > Number(max))
        return { text };
    const [count, maxCount] = [Number(min), Number(max)];
    const before = scalingOf({ enableAutoScaling: !!max, count, minCount: count, maxCount });
    return { text, until, before };
}
/** A tag that cannot be read stays in force, since its end is not known. */
const isInForce = ({ until }, now) => !until || Date.parse(until) > now;
/** The pool as its template would have it: with no scaling or tag that a run or an override has set for a time. */
function asItsOwn(properties) {
    const resting = (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .unmarked */ .u7)(properties);
    const before = overrideOf(resting)?.before;
    return (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .withTag */ .Rd)(before ? { ...(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .omit */ .cJ)(resting, ...SCALING), ...before } : resting, _tags_js__WEBPACK_IMPORTED_MODULE_1__/* .OVERRIDE */ .X5, undefined);
}
function scalingOf(properties) {
    const size = (name) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(properties, name) ?? 0;
    return (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .isAutoscaled */ .Q5)(properties)
        ? { enableAutoScaling: true, minCount: size('minCount'), maxCount: size('maxCount') }
        : { enableAutoScaling: false, count: size('count') };
}
const boundsOf = (scaling) => ((0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .isAutoscaled */ .Q5)(scaling) ? ['minCount', 'maxCount'] : ['count']).map((name) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(scaling, name) ?? 0);
const overrideTag = (until, before) => `until=${until} before=${boundsOf(before).join('-')}`;
/** Such as `2 to 12 nodes` or `3 nodes`. */
function describeScaling(scaling) {
    const [low = 0, high] = boundsOf(scaling);
    return high === undefined ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(low, 'node') : `${low} to ${high} nodes`;
}
const unreadableOverride = ({ text }) => `its tag ${_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .OVERRIDE */ .X5} is ${JSON.stringify(text)}, which is not of the form "until=2027-01-04T08:00:00Z before=2-12", so its scaling is left alone. Correct or remove the tag, or run set-autoscaler with restore and the scaling that the pool should have.`;


/***/ }),

/***/ 11271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ canFit),
/* harmony export */   l: () => (/* binding */ fits)
/* harmony export */ });
/** Whether a pool name fits a pattern, in any letter case. `*` is any text and `?` one character. */
function fits(name, pattern) {
    const text = name.toLowerCase();
    // ends[i]: the pattern so far can match the first i characters. A regex could backtrack for ever.
    let ends = Array.from({ length: text.length + 1 }, (_, i) => i === 0);
    for (const symbol of pattern.toLowerCase()) {
        const before = ends;
        const first = before.indexOf(true);
        if (first === -1)
            return false;
        ends = before.map((_, i) => symbol === '*' ? i >= first : !!before[i - 1] && (symbol === '?' || symbol === text[i - 1]));
    }
    return ends[text.length] === true;
}
/** Whether some name of this form fits the pattern. The form must take `a` in any position. */
function canFit(form, pattern) {
    const text = pattern.toLowerCase().replaceAll('?', 'a');
    return [text, text.replace('*', 'a')].some((one) => form.test(one.replaceAll('*', '')));
}


/***/ }),

/***/ 39154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ isBusy),
/* harmony export */   CA: () => (/* binding */ findPool),
/* harmony export */   K7: () => (/* binding */ totalNodes),
/* harmony export */   Nh: () => (/* binding */ nodesOf),
/* harmony export */   Wr: () => (/* binding */ isHealthy),
/* harmony export */   XB: () => (/* binding */ nodesAtRest),
/* harmony export */   c: () => (/* binding */ sizeWithinBounds),
/* harmony export */   l_: () => (/* binding */ wasAborted),
/* harmony export */   m2: () => (/* binding */ trustsZero),
/* harmony export */   pH: () => (/* binding */ lacksMachines)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82769);


const findPool = ({ pools }, name) => pools.find((pool) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameText */ .QV)(pool.name, name));
/** Some of the machines that it counts never came up. */
const lacksMachines = ({ nodes, machines = nodes }) => machines < nodes;
const isBusy = ({ state }) => state === 'busy' || state === 'deleting';
/** Azure can report a count of 0 for an autoscaled pool whose nodes run, and these changes would then displace their pods unseen. */
const trustsZero = ({ live, changes }) => live?.nodes === 0 &&
    (0,_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .isAutoscaled */ .Q5)(live.properties) &&
    changes.some(({ property, from, to, impact }) => property === 'maxCount'
        ? Number(to) < Number(from)
        : impact === 'rolls-nodes' ||
            /^(enableAutoScaling|powerState)/.test(property) ||
            /NoExecute/.test(JSON.stringify(to)));
const isHealthy = ({ state, stopped }) => state === 'ready' && !stopped;
function nodesOf(rules, properties) {
    return rules.nodes?.(properties) ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .numberAt */ .tk)(properties, 'count') ?? 0;
}
/** `count`, held within the autoscaler's bounds. @param unset What an absent count or minimum means. */
function sizeWithinBounds(pool, unset) {
    const [count = unset, min = unset, max = Infinity] = ['count', 'minCount', 'maxCount'].map((key) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .numberAt */ .tk)(pool, key));
    return (0,_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .isAutoscaled */ .Q5)(pool) ? Math.min(Math.max(count, min), max) : count;
}
const totalNodes = ({ pools }) => pools.reduce((sum, { nodes }) => sum + nodes, 0);
/** The nodes of a pool once its autoscaler has reached the minimum, which it does within a minute. */
const nodesAtRest = ({ nodes, stopped, properties }) => stopped || properties.enableAutoScaling !== true
    ? nodes
    : Math.max(nodes, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .numberAt */ .tk)(properties, 'minCount') ?? 0);
/** Somebody has stopped its last operation on purpose. */
const wasAborted = (pool) => /^cancel/i.test(pool?.status ?? '');


/***/ }),

/***/ 54633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   El: () => (/* binding */ PLACEMENT),
/* harmony export */   KA: () => (/* binding */ isPlainText),
/* harmony export */   c_: () => (/* binding */ shownChange),
/* harmony export */   d5: () => (/* binding */ endsOverride),
/* harmony export */   ik: () => (/* binding */ isFreeText),
/* harmony export */   wu: () => (/* binding */ withoutFreeText)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55189);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82769);



/** Paths that hold whatever their user likes. */
const FREE_TEXT = /tags|message|userData|description|proxy|\bconfig\b|keyData|certificate|username/i;
/** Labels and taints are no place for a secret, and decide which pods a pool takes. */
const PLACEMENT = /(labels|taints)(\.|$)/i;
/** Tags that AKS or we write. */
const MACHINE_TAG = /tags\.aks-(pools|managed)-/i;
/** Enough for sizes, versions, choices and resource ids, but no URL. No printer escapes any of it. */
const PLAIN = /^(?!.*:\/\/)[\p{L}\p{N}_./:%(), -]*$/u;
const isFreeText = (path) => FREE_TEXT.test(path) && !PLACEMENT.test(path);
function isPlain(text, path) {
    if (PLACEMENT.test(path))
        return PLAIN.test(text.replace('=', ''));
    return text === '' || (!isFreeText(path) && PLAIN.test(text));
}
/** Whether all of a live value may be shown unasked. */
function isPlainText(value, path = '') {
    if (Array.isArray(value))
        return value.every((item) => isPlainText(item, path));
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return typeof value !== 'string' || isPlain(value, path);
    return Object.entries(value).every(([key, part]) => PLAIN.test(key) && isPlainText(part, `${path}.${key}`));
}
/** Every piece of text in a value. A tag of `3` is stored as "3", so numbers and booleans count. */
function textsOf(value) {
    if (typeof value !== 'object')
        return [String(value)];
    return Array.isArray(value) || (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? Object.values(value).flatMap(textsOf) : [];
}
/** @param open The texts that the template states openly, which are shown wherever they stand. */
function withoutFreeText(value, path, open) {
    if (Array.isArray(value))
        return value.map((item) => withoutFreeText(item, path, open));
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value)) {
        const entries = Object.entries(value);
        return Object.fromEntries(entries.map(([key, part]) => [key, withoutFreeText(part, `${path}.${key}`, open)]));
    }
    const shown = typeof value !== 'string' || open.has(value) || MACHINE_TAG.test(path);
    return shown || isPlain(value, path) ? value : _model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG;
}
/** The change takes off the tag of a scaling with an end, and leaves every other tag as it is. */
const endsOverride = ({ property, from, to }) => property === 'tags' &&
    (0,_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .tag */ .Tc)({ tags: from }, _tags_js__WEBPACK_IMPORTED_MODULE_0__/* .OVERRIDE */ .X5) !== undefined &&
    JSON.stringify((0,_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .withTag */ .Rd)({ tags: from }, _tags_js__WEBPACK_IMPORTED_MODULE_0__/* .OVERRIDE */ .X5, undefined).tags) === JSON.stringify(to);
/** A pool's change as people may see it. Its new value can hold live text too, where that is kept. */
function shownChange(change, declared) {
    const { properties = {}, sensitive = [] } = declared ?? {};
    const [root = ''] = change.property.split('.');
    if (endsOverride(change))
        return { ...change, from: { [_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .OVERRIDE */ .X5]: (0,_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .tag */ .Tc)({ tags: change.from }, _tags_js__WEBPACK_IMPORTED_MODULE_0__/* .OVERRIDE */ .X5) ?? '' }, to: {} };
    if (sensitive.includes(root))
        return { ...change, from: _model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG, to: _model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG };
    const open = new Set(textsOf(properties[root] ?? null));
    const shown = (value) => withoutFreeText(value, change.property, open);
    return { ...change, from: shown(change.from), to: shown(change.to) };
}


/***/ }),

/***/ 85670:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   jb: () => (/* binding */ comparisonOf),
/* harmony export */   ps: () => (/* binding */ unlistedPaths),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28285);


/** Keys match in any letter case, and `scanInterval` is `scan-interval`. */
const keyOf = (name) => name.toLowerCase().replace(/[-_]/g, '');
const namesIn = (group) => [...group.values()].map(({ name }) => name);
const trees = new WeakMap();
function treeOf(table) {
    const known = trees.get(table);
    if (known)
        return known;
    const root = new Map();
    for (const rule of table) {
        const names = rule.path.split('.');
        let group = root;
        for (const [depth, name] of names.entries()) {
            const entry = group.get(keyOf(name)) ?? { name };
            group.set(keyOf(name), entry);
            if (depth === names.length - 1)
                entry.rule = rule;
            else
                group = entry.group ??= new Map();
        }
    }
    trees.set(table, root);
    return root;
}
/** The keys that `values` sets and the table lacks, as spelt there. A slip for a known key is not one. */
function unlistedPaths(values, group) {
    return Object.entries(values).flatMap(([key, value]) => {
        const entry = group.get(keyOf(key));
        if (!entry)
            return value === null || value === '' || (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .nearMiss */ .bi)(key, namesIn(group)) ? [] : [[key]];
        return entry.group && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value)
            ? unlistedPaths(value, entry.group).map((rest) => [key, ...rest])
            : [];
    });
}
function comparisonOf({ compare, type, choices }) {
    if (compare)
        return compare;
    if (type === 'list')
        return 'set';
    if (type === 'map')
        return 'map';
    if (type === 'object')
        return 'subset';
    return choices ? 'any-case' : 'exact';
}


/***/ }),

/***/ 82769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ CAPACITY),
/* harmony export */   A$: () => (/* binding */ capacityOf),
/* harmony export */   Et: () => (/* binding */ REPLACES),
/* harmony export */   Fc: () => (/* binding */ thawedAt),
/* harmony export */   JP: () => (/* binding */ frozen),
/* harmony export */   Jf: () => (/* binding */ heldAt),
/* harmony export */   MC: () => (/* binding */ marksIn),
/* harmony export */   ON: () => (/* binding */ replacedPoolOf),
/* harmony export */   Q5: () => (/* binding */ isAutoscaled),
/* harmony export */   RJ: () => (/* binding */ leavingOf),
/* harmony export */   Rd: () => (/* binding */ withTag),
/* harmony export */   Tc: () => (/* binding */ tag),
/* harmony export */   Wj: () => (/* binding */ progressTagsOf),
/* harmony export */   X5: () => (/* binding */ OVERRIDE),
/* harmony export */   Yg: () => (/* binding */ UNVERIFIED),
/* harmony export */   _r: () => (/* binding */ HELD),
/* harmony export */   aP: () => (/* binding */ withHeldTag),
/* harmony export */   g$: () => (/* binding */ REBUILT),
/* harmony export */   gE: () => (/* binding */ PROGRESS_TAGS),
/* harmony export */   i7: () => (/* binding */ isHeld),
/* harmony export */   qV: () => (/* binding */ standingIn),
/* harmony export */   sU: () => (/* binding */ isUnverified),
/* harmony export */   t8: () => (/* binding */ isKept),
/* harmony export */   tT: () => (/* binding */ LEAVING),
/* harmony export */   u7: () => (/* binding */ unmarked),
/* harmony export */   uG: () => (/* binding */ thawed)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48117);

/** `true`: never pruned. Users set it. */
const KEEP = 'aks-pools-keep';
/** On a temporary pool: the name of the pool whose pods it holds during a replacement. */
const REPLACES = 'aks-pools-replaces';
/**
 * A run has changed the pool's scaling temporarily, and may have cordoned it. The value is the
 * scaling to restore: the autoscaler's bounds as `<min>-<max>`, or `fixed`.
 */
const HELD = 'aks-pools-held';
/**
 * A run is about to remove the pool: `whole`, or in `batches`. No run hands pods to a pool that has
 * this tag, which keeps two runs from each deleting the other's successor.
 */
const LEAVING = 'aks-pools-leaving';
/**
 * `<nodes> <VM size>`. On a temporary pool, what the two pools must amount to between them. On a pool
 * whose nodes are being exchanged, the size to which it goes back.
 */
const CAPACITY = 'aks-pools-capacity';
/** On a pool that `rebuild` has made anew, so that a rerun finishes the replacement and does not begin another. Its temporary pool has it as `pending`. */
const REBUILT = 'aks-pools-rebuilt';
/** A change to the pool went through, and left workloads short. Without it a rerun would find nothing to do, and succeed. */
const UNVERIFIED = 'aks-pools-unverified';
/** Scaling that deploys leave alone for a time. It outlasts runs; `override.ts` has its form. */
const OVERRIDE = 'aks-pools-override';
/** The tags that record a run in progress. A template cannot set them. */
const PROGRESS_TAGS = [REPLACES, HELD, LEAVING, CAPACITY, REBUILT, UNVERIFIED];
const tagsOf = ({ tags }) => ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(tags) ? tags : {});
function tag(properties, name) {
    const value = Object.entries(tagsOf(properties)).find(([key]) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameText */ .QV)(key, name))?.[1];
    return typeof value === 'string' ? value.trim() : undefined;
}
function withTag(properties, name, value) {
    const tags = tagsOf(properties);
    const others = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .omit */ .cJ)(tags, ...Object.keys(tags).filter((key) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameText */ .QV)(key, name)));
    if (value === undefined && tag(properties, name) === undefined)
        return properties;
    return { ...properties, tags: value === undefined ? others : { ...others, [name]: value } };
}
const withoutTags = (properties, ...names) => names.reduce((rest, name) => withTag(rest, name), properties);
const progressTagsOf = (properties) => PROGRESS_TAGS.filter((name) => tag(properties, name) !== undefined);
/** The entries of a pool's tags or labels that record a run in progress. */
function marksIn(properties, property) {
    const entries = properties[property];
    return Object.fromEntries(Object.entries((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(entries) ? entries : {}).filter(([key]) => PROGRESS_TAGS.includes(key.toLowerCase())));
}
const isKept = (pool) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameText */ .QV)(tag(pool.properties, KEEP), 'true');
const isHeld = (pool) => tag(pool.properties, HELD) !== undefined;
const isUnverified = (pool) => tag(pool.properties, UNVERIFIED) !== undefined;
const leavingOf = (pool) => tag(pool.properties, LEAVING);
const labelsOf = ({ nodeLabels }) => ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(nodeLabels) ? nodeLabels : {});
/** A policy can drop a pool's tags, so a temporary pool names its original in a node label too. */
const standingIn = (properties, original) => ({
    ...withTag(properties, REPLACES, original),
    nodeLabels: { ...labelsOf(properties), [REPLACES]: original },
});
const replacedPoolOf = ({ properties }) => tag(properties, REPLACES) ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(labelsOf(properties), REPLACES);
function capacityOf(pool) {
    const [, nodes, size = ''] = /^(\d{1,5})(?: (\S+))?$/.exec(tag(pool.properties, CAPACITY) ?? '') ?? [];
    return nodes ? { nodes: Number(nodes), size } : undefined;
}
const isAutoscaled = (properties) => properties.enableAutoScaling === true;
/** The scaling remembered, and not yet changed. A missing bound stays missing, so that the plan refuses it. */
function withHeldTag(properties) {
    const bounds = ['minCount', 'maxCount'].map((name) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .numberAt */ .tk)(properties, name)).join('-');
    return withTag(properties, HELD, tag(properties, HELD) ?? (isAutoscaled(properties) ? bounds : 'fixed'));
}
/** The autoscaler off, with its bounds remembered. */
function frozen(properties) {
    const held = withHeldTag(properties);
    return isAutoscaled(held)
        ? { ...(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .omit */ .cJ)(held, 'minCount', 'maxCount'), enableAutoScaling: false }
        : held;
}
/** A new pool that starts with at least this many nodes, and that the autoscaler cannot shrink. */
function heldAt(properties, nodes) {
    const size = (name) => Math.max(nodes, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .numberAt */ .tk)(properties, name) ?? 0);
    if (!isAutoscaled(properties))
        return { ...properties, count: size('count') };
    const [minCount, maxCount] = [size('minCount'), size('maxCount')];
    const isSame = minCount === properties.minCount && maxCount === properties.maxCount;
    return {
        ...(isSame ? properties : withHeldTag(properties)),
        count: minCount,
        minCount,
        maxCount,
    };
}
/** The pool with the scaling that it had before we held it, and no longer leaving. */
function thawed(properties) {
    const [bounds, min, max] = /^(\d*)-(\d*)$/.exec(tag(properties, HELD) ?? '') ?? [];
    const untagged = withoutTags(properties, HELD, LEAVING);
    if (!bounds)
        return untagged;
    return {
        ...(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .omit */ .cJ)(untagged, 'minCount', 'maxCount'),
        enableAutoScaling: true,
        ...(min && { minCount: Number(min) }),
        ...(max && { maxCount: Number(max) }),
    };
}
/**
 * As `thawed`, but a pool stays held where its bounds must be stretched to take in its size.
 * @param mayGrow The minimum may be above the size.
 */
function thawedAt(properties, nodes, mayGrow) {
    const free = thawed(properties);
    const wouldGrow = Number(free.minCount) > nodes && nodes > 0 && !mayGrow;
    const bound = Number(free.maxCount) < nodes ? 'maxCount' : wouldGrow && 'minCount';
    return isHeld({ properties }) && bound
        ? { ...withTag(properties, LEAVING), ...(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .omit */ .cJ)(free, 'tags'), [bound]: nodes }
        : free;
}
/** The pool with its own scaling restored, and without the tags and the label that record a run in progress. */
function unmarked(properties) {
    const untagged = withoutTags(thawed(properties), ...PROGRESS_TAGS);
    const labels = labelsOf(properties);
    return REPLACES in labels ? { ...untagged, nodeLabels: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .omit */ .cJ)(labels, REPLACES) } : untagged;
}


/***/ }),

/***/ 14013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Om: () => (/* binding */ taintText),
/* harmony export */   aU: () => (/* binding */ newNoExecuteTaints),
/* harmony export */   fl: () => (/* binding */ taintsOf)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48117);

/** As `key=value:effect`. Azure keeps a taint so, and ACK as an object. */
function taintText(taint) {
    const [key, value, effect] = ['key', 'value', 'effect'].map((part) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(taint, part) ?? '');
    return typeof taint === 'string' ? taint : `${key}=${value}:${effect}`;
}
const taintsOf = ({ nodeTaints, taints }) => [nodeTaints ?? taints ?? []].flat().map(taintText);
/** A new `NoExecute` taint evicts the running pods at once, whatever their disruption budgets. */
const newNoExecuteTaints = (before, after) => taintsOf(after).filter((taint) => /:NoExecute$/i.test(taint) && !taintsOf(before).includes(taint));


/***/ }),

/***/ 85853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   Hs: () => (/* binding */ minorOf),
/* harmony export */   Ju: () => (/* binding */ versionRule),
/* harmony export */   cv: () => (/* binding */ versionChanges)
/* harmony export */ });
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31525);

/** The 34 of 1.34.2. */
const minorOf = (version) => Number(typeof version === 'string' ? version.split('.')[1] : NaN);
/** The row of the Kubernetes version. Another version, such as a container runtime's, rolls no node. */
const versionRule = ({ properties }) => properties.find(({ compare, impact }) => compare === 'version' && impact === 'rolls-nodes');
/** The Kubernetes version that the pool's nodes run. */
function versionOf(pool, rules) {
    const rule = versionRule(rules);
    return rule ? (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .runningVersion */ .c1)(rule, pool.properties) : null;
}
/** The change that raises the pool to this version. None when it is there already, or beyond. */
function versionChanges(pool, to, rules) {
    const [rule, from] = [versionRule(rules), versionOf(pool, rules)];
    return rule && (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)(to, from) > 0
        ? [{ property: rule.path, from, to, impact: 'rolls-nodes' }]
        : [];
}


/***/ }),

/***/ 10083:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lm: () => (/* binding */ wantedOf),
/* harmony export */   dm: () => (/* binding */ unknownParts),
/* harmony export */   s8: () => (/* binding */ knownParts)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85670);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82769);



/** The declared values without those that request nothing: read-only ones, our tags, and "let the service pick". */
function wantedOf(declared, table) {
    const asked = (object, group) => {
        const entries = Object.entries(object).flatMap(([key, value]) => {
            const entry = group.get((0,_table_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(key));
            if (entry?.group && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value)) {
                const inner = asked(value, entry.group);
                return Object.keys(inner).length > 0 ? [[key, inner]] : [];
            }
            const rule = entry?.rule;
            const servicePicks = value === '' || rule?.unset?.some((unset) => unset === value);
            if (servicePicks || rule?.impact === 'read-only')
                return [];
            if (key === 'tags' && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
                return [[key, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .omit */ .cJ)(value, _tags_js__WEBPACK_IMPORTED_MODULE_1__/* .OVERRIDE */ .X5, ..._tags_js__WEBPACK_IMPORTED_MODULE_1__/* .PROGRESS_TAGS */ .gE)]];
            return [[key, Array.isArray(value) ? value.filter((item) => item !== '') : value]];
        });
        return Object.fromEntries(entries);
    };
    return asked(declared, (0,_table_js__WEBPACK_IMPORTED_MODULE_0__/* .treeOf */ .g7)(table));
}
/** The dotted paths of the unknown parts, with why. A list is unknown as a whole. */
function unknownParts(value, path = []) {
    if (value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r)
        return [[path.join('.'), value]];
    if (Array.isArray(value))
        return value
            .flatMap((item) => unknownParts(item))
            .slice(0, 1)
            .map(([, why]) => [path.join('.'), why]);
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return [];
    return Object.entries(value).flatMap(([key, part]) => unknownParts(part, [...path, key]));
}
/** The value without its unknown parts. */
function knownParts(object) {
    const entries = Object.entries(object).flatMap(([key, value]) => {
        if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(value))
            return [[key, value]];
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) ? [[key, knownParts(value)]] : [];
    });
    return Object.fromEntries(entries);
}


/***/ }),

/***/ 9544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ clusterChanges),
/* harmony export */   h: () => (/* binding */ poolDetails)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13801);


const line = (heading) => ({ heading, entries: [] });
/** The plan file has the whole value. */
const LONGEST_VALUE = 300;
function shown(value, quote) {
    if (value === null)
        return 'unset';
    const plain = typeof value === 'string' && value !== '' && value === value.trim();
    const text = plain ? value : JSON.stringify(value);
    return quote(text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
}
function listEntries(from, to, quote) {
    const only = (sign, these, others) => {
        const known = new Set(others.map((item) => JSON.stringify(item)));
        return these
            .filter((item) => !known.has(JSON.stringify(item)))
            .map((item) => `${sign} ${shown(item, quote)}`);
    };
    return [...only('-', from, to), ...only('+', to, from)];
}
function mapEntries(from, to, quote) {
    const [before, after] = [new Map(Object.entries(from)), new Map(Object.entries(to))];
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((key) => {
        const [old = null, next = null] = [before.get(key), after.get(key)];
        if (JSON.stringify(old) === JSON.stringify(next))
            return [];
        if (old === null)
            return [`+ ${quote(key)} = ${shown(next, quote)}`];
        if (next === null)
            return [`- ${quote(key)} = ${shown(old, quote)}`];
        return [`~ ${quote(key)} = ${shown(old, quote)} → ${shown(next, quote)}`];
    });
}
function entriesOf(from, to, quote) {
    const [oldList, newList] = [from ?? [], to ?? []];
    if (Array.isArray(oldList) && Array.isArray(newList))
        return listEntries(oldList, newList, quote);
    const [oldMap, newMap] = [from ?? {}, to ?? {}];
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(oldMap) && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(newMap) ? mapEntries(oldMap, newMap, quote) : [];
}
const impactWords = {
    'in-place': '',
    'rolls-nodes': ' (rolls nodes)',
    'new-pool': ' (needs a new pool)',
};
function changeDetail(change, quote, note) {
    const { property, from, to, impact } = change;
    const entries = entriesOf(from, to, quote);
    const values = entries.length > 0 ? '' : ` ${shown(from, quote)} → ${shown(to, quote)}`;
    return { heading: `${quote(property)}:${values}${note ?? impactWords[impact]}`, entries };
}
const LONGEST_LINE = 100;
/** The settings of a new pool, several to a line. A long list or map has a line for each entry. */
function settingDetails(declared, quote) {
    const details = [];
    let open;
    for (const [property, value] of Object.entries((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .omit */ .cJ)(declared, 'name'))) {
        const entries = entriesOf(null, value, quote).map((entry) => entry.slice('+ '.length));
        const heading = `${quote(property)}: ${entries.join(', ') || shown(value, quote)}`;
        if (entries.length > 1 && heading.length > LONGEST_LINE) {
            details.push({ heading: `${quote(property)}:`, entries });
            open = undefined;
        }
        else if (open && open.heading.length + heading.length < LONGEST_LINE)
            open.heading += `; ${heading}`;
        else
            details.push((open = line(heading)));
    }
    return details;
}
function overrideLines({ override }, quote) {
    if (!override)
        return [];
    const { until, before, ends, withheld } = override;
    const time = until ? ` until ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .moment */ .n$)(until)}` : '';
    if (ends)
        return [`ends the scaling that was set${time}`];
    const values = withheld.flatMap(({ property, to }) => to === null ? [] : `${quote(property)} ${shown(to, quote)}`);
    const other = values.length > 0
        ? `; the template would set ${values.join(', ')}`
        : before
            ? `; restore puts back ${before}`
            : '';
    return [`deploys leave its scaling${time || ' alone'}${other}`];
}
/** Anyone may have written anything in these, and a comment has more readers than the cluster. */
const FREE_TEXT = /tags|labels|taints|messageOfTheDay/i;
function inheritedValue(property, value, quote) {
    if (FREE_TEXT.test(property))
        return quote(property);
    const short = typeof value === 'string' ? value.replace(/^\/subscriptions\/.*\//i, '…/') : value;
    return quote(`${property}=${shown(short, _wording_js__WEBPACK_IMPORTED_MODULE_0__/* .asIs */ .$B)}`);
}
/** Enough to recognise a pool that is not compared with anything. */
const ESSENTIALS = ['mode', 'vmSize', 'count', 'minCount', 'maxCount'];
/** What is set or changed in a pool. */
function poolDetails(pool, quote) {
    const { action, declared = {}, changes, skipped = [], unknown } = pool;
    const details = [];
    if (action === 'create') {
        details.push(...settingDetails(declared, quote));
    }
    else if (action === 'unknown') {
        const settings = ESSENTIALS.flatMap((property) => {
            const value = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(declared, property);
            return value === undefined ? [] : [`${property}: ${shown(value, quote)}`];
        });
        if (settings.length > 0)
            details.push(line(settings.join(', ')));
    }
    else {
        details.push(...changes.map((change) => changeDetail(change, quote)));
    }
    details.push(...skipped.map((change) => changeDetail(change, quote, ' (skipped: needs a new pool)')), ...(pool.ignored ?? []).map((change) => changeDetail(change, quote, ' (not applied: ignore-changes lists it)')), ...overrideLines(pool, quote).map(line));
    const inherited = Object.entries(pool.inherited ?? {}).map(([property, value]) => inheritedValue(property, value, quote));
    if (action === 'delete')
        details.push(...settingDetails(pool.placement ?? {}, quote));
    if (inherited.length > 0)
        details.push(line(`takes from the old pool: ${inherited.join(', ')}`));
    if (unknown.length > 0)
        details.push(line(`known only at deployment: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(unknown, quote)}`));
    return details;
}
/** The changes to the cluster itself, each shown like a pool. */
function clusterChanges(cluster, quote, sentence) {
    const { upgrade, settings = [], profile = [], version = '', declaredVersion } = cluster;
    const changed = (name, changes) => changes.length > 0
        ? [{ name, action: 'update', details: changes.map((change) => changeDetail(change, quote)) }]
        : [];
    const upgraded = upgrade && {
        name: 'control plane',
        action: upgrade.deferred ? 'upgrade, deferred' : 'upgrade',
        details: [
            `${quote(upgrade.from)} → ${quote(upgrade.to)}`,
            ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .stepLines */ .mR)(upgrade, cluster, sentence),
        ].map(line),
    };
    const behind = declaredVersion && {
        name: 'control plane',
        action: 'not upgraded',
        details: [line(`runs ${quote(version)}, and the template says ${quote(declaredVersion)}`)],
    };
    return [
        ...(behind ? [behind] : []),
        ...changed('cluster settings', settings),
        ...(upgraded ? [upgraded] : []),
        ...changed('autoscaler profile', profile),
    ];
}


/***/ }),

/***/ 36356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TG: () => (/* binding */ money),
/* harmony export */   cv: () => (/* binding */ totalCost),
/* harmony export */   ss: () => (/* binding */ poolCost)
/* harmony export */ });
/** Such as `1,234.50`. `Intl` takes longer to load than a small plan takes to print. */
const money = (amount) => amount.toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');
function monthly({ from, to }, currency) {
    const [before, after] = [from, to].map((it) => (it === undefined ? 'unknown' : money(it)));
    if (from === undefined || to === undefined)
        return `${before} → ${after} ${currency} a month`;
    if (from === to)
        return `${after} ${currency} a month, as before`;
    return `${before} → ${after} ${currency} a month (${to > from ? '+' : ''}${money(to - from)})`;
}
/** A pool's price, and its range under the autoscaler. A finding says why one is unknown. */
function poolCost(cost, currency = '') {
    if (!cost)
        return [];
    if (cost.from === undefined && cost.to === undefined)
        return ['price: unknown'];
    const [before, after] = [cost.fromRange, cost.toRange].map((range) => range && `${money(range.min)} to ${money(range.max)}`);
    const was = before && before !== after ? `, was ${before}` : '';
    const range = after ?? (cost.to ? 'none' : undefined);
    return [
        `price: ${monthly(cost, currency)}`,
        ...(range && (before ?? after) ? [`price range with autoscaling: ${range}${was}`] : []),
    ];
}
/** Empty when the plan was not priced, or changes no pool. */
function totalCost({ cost, clusters }) {
    if (!cost || !clusters.some(({ pools }) => pools.some((pool) => pool.cost)))
        return '';
    return cost.change === undefined
        ? 'no total, as a price is unknown'
        : `${monthly(cost, cost.currency)} for the changed pools, at list prices`;
}


/***/ }),

/***/ 98067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jJ: () => (/* binding */ foldedFindings),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   z: () => (/* binding */ isDecisive)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _findings_overrule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70641);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28285);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48179);




const MOST_NAMED = 30;
const POOL = /^([\w-]+: )?Pool ([\w-]+)(?=:? )/;
const CLUSTER = /(?<=\bcluster |managedClusters\/)[\w-]+/gi;
/** What a plan says of these is lost for good, or down until someone acts. */
const LOSSES = ['local-data-lost', 'pods-unmanaged', 'pods-stranded'];
/** Whether the finding belongs with the verdict: it refuses the plan, or names a loss. */
const isDecisive = ({ severity, code }) => severity === 'error' || LOSSES.includes(code);
function worstFirst(findings) {
    return _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severities */ .gO.flatMap((severity) => findings.filter((one) => one.severity === severity));
}
/** Makes one finding of those with the same key. Each gives the name of what it concerns. */
function folded(findings, split, join) {
    const parts = findings.map((finding) => ({ finding, ...split(finding.message) }));
    return (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(parts, ({ finding, key }) => `${finding.severity} ${finding.code} ${key}`).map((alike) => {
        const [{ finding }] = alike;
        const names = [...new Set(alike.flatMap(({ name }) => name ?? []))];
        const [, ...places] = new Set(alike.flatMap((one) => (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlace */ .df)(one.finding) || []));
        const also = places.length > 0 ? ` Also at ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(places, 5)}.` : '';
        return {
            ...finding,
            message: (names.length > 1 ? join(finding.message, names) : finding.message) + also,
        };
    });
}
/** A value that the service would refuse needs no new pool: it needs correcting. */
function withoutConsequences(findings) {
    const subject = (finding) => `${(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlace */ .df)(finding)} ${POOL.exec(finding.message)?.[0]}`;
    const invalid = new Set(findings
        .filter(({ severity, code }) => severity === 'error' && _findings_overrule_js__WEBPACK_IMPORTED_MODULE_1__/* .FORECASTS */ .Pt.includes(code))
        .map(subject));
    return findings.filter((it) => it.code !== 'needs-new-pool' || !invalid.has(subject(it)));
}
/** One finding for one cause, however many clusters or pools it concerns. The worst come first. */
function foldedFindings(plan) {
    const clusters = new Set(plan.clusters.map(({ name }) => name));
    const all = (names) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(names, MOST_NAMED);
    const byPool = folded(withoutConsequences(plan.findings), (message) => ({ name: POOL.exec(message)?.[2], key: message.replace(POOL, '$1Pool') }), (first, names) => first.replace(POOL, `$1Each of pools ${all(names)}`));
    const byPrefix = folded(byPool, (message) => {
        const [name = ''] = message.split(': ', 1);
        return clusters.has(name) ? { name, key: message.slice(name.length) } : { key: message };
    }, (first, names) => all(names) + first.slice(first.indexOf(': ')));
    // A cluster that cannot be read is named within Azure's answer, which has an id of its own.
    const byMention = folded(byPrefix, (message) => {
        const name = message.match(CLUSTER)?.find((word) => clusters.has(word));
        const key = message.replace(CLUSTER, (word) => (word === name ? '' : word));
        return { name, key: name ? key.replace(/\(correlation id \S+\)/, '') : message };
    }, (first, [, ...others]) => `${first} The same goes for ${all(others)}.`);
    return worstFirst(byMention);
}


/***/ }),

/***/ 78149:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   d: () => (/* binding */ fleetTable),
/* harmony export */   wf: () => (/* binding */ namer),
/* harmony export */   xP: () => (/* binding */ isFleet)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28285);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48179);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13801);



const isFleet = ({ clusters }) => clusters.length > 1;
/** Nothing differs, and nothing was left out of the comparison. */
function isUnchanged(cluster) {
    const { pools, create, profile, upgrade, settings, version, declaredVersion } = cluster;
    const wasRead = pools.length > 0 || version !== undefined;
    const rests = pools.every(({ action, orphan, skipped }) => (action === 'none' || action === 'keep') && !orphan && !skipped?.length);
    return (wasRead &&
        rests &&
        !create &&
        !upgrade &&
        !declaredVersion &&
        !profile?.length &&
        !settings?.length);
}
/** More clusters than this with the same row share one, so that the odd one stands out. */
const MOST_ALIKE = 3;
const inOrder = ({ clusters }) => clusters.toSorted((a, b) => (a.wave ?? 0) - (b.wave ?? 0));
/** Clusters that share a name are told apart by their groups. */
function namer({ clusters, }) {
    const shared = new Set((0,_system_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(clusters, ({ name }) => name).flatMap((same) => (same.length > 1 ? same : [])));
    return (cluster) => (shared.has(cluster) && cluster.resourceGroup ? `${cluster.resourceGroup}/` : '') +
        (cluster.name || '(unknown)');
}
/** The heading, then a row for each cluster that differs, or for many that differ alike, and one for the rest of each wave. */
function fleetTable(plan, quote) {
    const nameOf = namer(plan);
    const rows = (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(inOrder(plan), ({ wave }) => wave).flatMap((clusters) => {
        const wave = String(clusters[0].wave ?? '');
        const each = clusters
            .filter((cluster) => !isUnchanged(cluster))
            .map((cluster) => ({
            name: nameOf(cluster),
            cells: [
                [cluster.version, cluster.upgrade?.to].flatMap((it) => (it ? quote(it) : [])).join(' → '),
                _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .differences */ .tX([cluster]) || 'not read',
                _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeChange */ .S8(cluster),
            ],
        }));
        const alike = (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(each, ({ cells }) => cells.join('\n'));
        const many = alike.filter(({ length }) => length > MOST_ALIKE);
        const folds = new Set(many.flat());
        const differing = [
            ...each
                .filter((one) => !folds.has(one))
                .map(({ name, cells }) => [wave, quote(name), ...cells]),
            ...many.map((same) => [
                wave,
                `each of ${_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT(same.map(({ name }) => name), quote, 2)}`,
                ...same[0].cells,
            ]),
        ];
        const rest = clusters.filter(isUnchanged);
        if (rest.length === 0)
            return differing;
        const versions = [...new Set(rest.flatMap(({ version }) => version ?? []))].sort();
        const nodes = rest.reduce((sum, cluster) => sum + (cluster.nodes?.to ?? 0), 0);
        const folded = [
            wave,
            _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT(rest.map(nameOf), quote, 2),
            _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT(versions, quote, 2),
            'no change',
            nodes > 0 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(nodes, 'node') : '',
        ];
        return [...differing, folded];
    });
    const table = [['Wave', 'Cluster', 'Version', 'Changes', 'Nodes'], ...rows];
    return plan.clusters.some(({ wave }) => wave) ? table : table.map((cells) => cells.slice(1));
}
/**
 * The details of a plan. A fleet's leave out what is unchanged, and clusters that read alike share one.
 * @param most How many clusters a title names.
 */
function partsOf(plan, quote, most, render) {
    const titleOf = (cluster) => [_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clusterTitle */ .$1(cluster, quote), _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeChange */ .S8(cluster)].filter(Boolean).join(': ');
    if (!isFleet(plan))
        return plan.clusters.map((cluster) => ({ title: titleOf(cluster), body: render(cluster) }));
    const nameOf = namer(plan);
    const rendered = inOrder(plan)
        .filter((cluster) => !isUnchanged(cluster) || cluster.pools.some(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .withholds */ .Ne))
        .map((cluster) => {
        const pools = cluster.pools.filter((pool) => !_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isQuiet */ .rM(pool));
        return { cluster, body: render({ ...cluster, pools }) };
    });
    return (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(rendered, ({ body }) => JSON.stringify(body)).map((alike) => {
        const [{ cluster, body }] = alike;
        const names = _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT(alike.map((one) => nameOf(one.cluster)), quote, most);
        return {
            title: alike.length > 1 ? `Each of ${alike.length} clusters: ${names}` : titleOf(cluster),
            body,
        };
    });
}


/***/ }),

/***/ 51112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T7: () => (/* binding */ clusterDigest),
  br: () => (/* binding */ digest),
  OA: () => (/* binding */ isOutputWording),
  tH: () => (/* binding */ stepOutputs)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/js/shared/model/settings.js
var settings = __webpack_require__(76591);
;// CONCATENATED MODULE: ./build/js/shared/inputs/output-table.js

const pools = (which) => ({
    tasks: settings/* taskNames */.ui,
    help: `A JSON array of the pools that ${which}.`,
});
/** Neither host's expressions can filter a matrix, so each wave has its own. */
const waveOutputs = ['wave-1', 'wave-2', 'wave-3', 'wave-4', 'wave-5', 'wave-6'];
const turnOutputs = ['turn-1', 'turn-2', 'turn-3', 'turn-4', 'turn-5', 'turn-6'];
/** A value for each of `waveOutputs` or `turnOutputs`. `number` starts at 1. */
const numbered = (names, make) => Object.fromEntries(names.map((name, at) => [name, make(at + 1)]));
const part = (which) => ({
    tasks: ['validate'],
    help: `The part of \`matrix\` ${which}.`,
});
const outputs = {
    'has-changes': {
        tasks: settings/* taskNames */.ui,
        help: '`true` when the plan holds a change, else `false`. An orphan counts unless it is kept.',
    },
    created: pools('were created, or would be when the task only plans'),
    updated: pools('were updated, or would be'),
    replaced: pools('were replaced, or would be'),
    deleted: pools('were deleted, or would be'),
    orphans: pools('are live, and neither declared nor kept'),
    deferred: pools('have work that waits for a `window`, or for the end of a `freeze`'),
    'plan-file': { tasks: ['validate'], help: 'The path of the plan file.' },
    matrix: {
        tasks: ['validate'],
        help: "One entry for each cluster, in the shape that the host's matrix strategy takes.",
    },
    'wave-count': { tasks: ['validate'], help: 'The number of waves. Without `waves`, 1.' },
    ...numbered(waveOutputs, (wave) => part(`in wave ${wave}`)),
    ...numbered(turnOutputs, (turn) => part(`with work to do now, in turn ${turn}`)),
    watched: part('that has no turn, and whose workloads a later wave waits for'),
    'rollout-error': { tasks: ['validate'], help: 'Why the plan cannot go in turns, if it cannot.' },
    'monthly-cost-change': {
        tasks: ['validate', 'sync'],
        help: 'With `cost`, the change in monthly list price as a plain number. Empty unless every changed pool has a price.',
    },
    'deployment-outputs': {
        tasks: ['deploy-incremental', 'sync'],
        help: "Under `deploy-template`, a JSON map of the deployment's outputs, without the secure ones.",
    },
};
const allOutputs = Object.entries(outputs);
function outputsOf(task) {
    return allOutputs.filter(([, { tasks }]) => tasks.includes(task));
}

// EXTERNAL MODULE: ./build/js/shared/inputs/spelling.js
var spelling = __webpack_require__(63842);
// EXTERNAL MODULE: ./build/js/shared/system/harmless.js
var harmless = __webpack_require__(76639);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/plan/document.js
var plan_document = __webpack_require__(56943);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/shared/report/turns.js
// How the ready-made pipelines share a plan among their jobs. No host's expressions can filter a matrix.




/** GitHub refuses a larger matrix. */
const MOST_LEGS = 256;
const waveOf = ({ wave }) => wave ?? 1;
function rolloutOf(plan, host) {
    const { clusters, deployment, findings } = plan;
    const refused = (error) => ({ turns: [], watched: [], error });
    if (deployment && clusters.length > 1)
        return refused('With deploy-template, one deployment would write all the clusters of the template at once. Give each cluster a stage of its own, or chain the tasks by hand.');
    const failed = (0,finding/* hasErrors */.Cs)(findings);
    if (failed && clusters.some(({ wave }) => wave))
        return refused();
    const waiting = clusters.filter(({ pools, upgrade }) => [upgrade, ...pools].some((one) => one?.deferred));
    const lastWave = Math.min(...waiting.map(waveOf));
    const legs = clusters.flatMap((cluster, index) => {
        if (waveOf(cluster) > lastWave || (failed && !cluster.unaffected))
            return [];
        const due = cluster.pools.filter(({ deferred }) => !deferred);
        const declared = due.filter(({ orphan }) => !orphan);
        const upgrade = cluster.upgrade?.deferred ? undefined : cluster.upgrade;
        // No task raises a version that is only declared. The rest of a template may differ although no pool does.
        const deploys = !!deployment ||
            (0,plan_document/* hasChanges */.i)({ ...cluster, pools: declared, upgrade, declaredVersion: undefined });
        return { index, wave: waveOf(cluster), deploys, prunes: declared.length < due.length };
    });
    const atWork = legs.filter(({ deploys, prunes }) => deploys || prunes);
    const lastAtWork = Math.max(...atWork.map(({ wave }) => wave));
    // An earlier run may have changed such a cluster, and broken it.
    const idle = legs
        .filter(({ deploys, prunes, wave }) => !deploys && !prunes && wave < lastAtWork)
        .map((leg) => ({ ...leg, deploys: true }));
    // GitHub asks for an approval in each of the writer's turns, so there the reader watches if it can.
    const readerWatches = host === 'github' &&
        idle.length <= MOST_LEGS &&
        !findings.some(({ code }) => code === 'wave-unwatched');
    const turns = (0,maps/* groupBy */.$)(readerWatches ? atWork : [...idle, ...atWork], ({ wave }) => wave)
        .sort(([a], [b]) => a.wave - b.wave)
        .flatMap((wave) => Array.from({ length: Math.ceil(wave.length / MOST_LEGS) }, (_, part) => wave.slice(part * MOST_LEGS, (part + 1) * MOST_LEGS)));
    if (turns.length > turnOutputs.length)
        return refused(`This plan takes ${turns.length} turns, each for one wave or ${MOST_LEGS} of its clusters, and the pipeline has ${turnOutputs.length}. Join some waves, or divide the clusters into stages.`);
    return { turns, watched: readerWatches ? idle : [] };
}

;// CONCATENATED MODULE: ./build/js/shared/report/outputs.js





/** A short, stable name for whatever `parts` identify. */
function digest(parts) {
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 8);
}
function clusterDigest(cluster) {
    const { kind, subscriptionId, resourceGroup, name } = cluster;
    return digest([kind, subscriptionId, resourceGroup, name].map((part) => part?.toLowerCase()));
}
/** Unique, and legal both in an artifact's name and as the name of an Azure Pipelines leg. */
function keyOf(cluster) {
    const readable = cluster.name.replace(/\W/g, '_').replace(/^(?![a-z])/i, 'cluster_');
    return `${readable.slice(0, 80)}_${clusterDigest(cluster)}`;
}
/** The shortest `cluster-name` that picks each cluster and no other. */
function selectorsOf(clusters) {
    const forms = clusters.map(({ name, resourceGroup, subscriptionId }) => [
        name,
        ...(name && resourceGroup ? [`${resourceGroup}/${name}`] : []),
        ...(name && resourceGroup && subscriptionId
            ? [`${subscriptionId}/${resourceGroup}/${name}`]
            : []),
    ]);
    const uses = new Map();
    const usesOf = (form) => uses.get(form.toLowerCase()) ?? 0;
    for (const form of forms.flat())
        uses.set(form.toLowerCase(), usesOf(form) + 1);
    return forms.map((own) => own.find((form) => usesOf(form) === 1) ?? own[0] ?? '');
}
/** @param only The clusters of one wave, or of one turn. Without `waves`, all are in the first wave. */
function matrixOf(clusters, host, only) {
    const keys = new Set();
    const selectors = selectorsOf(clusters);
    const legs = clusters.flatMap((cluster, index) => {
        // Offline, two clusters may both have an unknown name.
        const key = keyOf(cluster) + (keys.has(keyOf(cluster)) ? `_${index}` : '');
        keys.add(key);
        const leg = Array.isArray(only) ? only.find((one) => one.index === index) : undefined;
        if (only !== undefined && !leg && only !== (cluster.wave ?? 1))
            return [];
        const variables = Object.entries({
            key,
            kind: cluster.kind,
            'cluster-name': selectors[index],
            'resource-group-name': cluster.resourceGroup ?? '',
            'subscription-id': cluster.subscriptionId ?? '',
            'has-changes': String(cluster.hasChanges),
            ...(leg && { deploys: String(leg.deploys), prunes: String(leg.prunes) }),
        }).map(([name, value]) => [(0,spelling/* spell */.lO)(name, host), value]);
        return [[key, Object.fromEntries(variables)]];
    });
    return (0,harmless/* harmlessJson */.E)(host === 'github' ? { include: legs.map(([, leg]) => leg) } : Object.fromEntries(legs));
}
/** Whether text occurs in the outputs whatever the plan is, as `true` and `name` do. */
function isOutputWording(text, host) {
    const blank = { kind: 'aks', name: '', hasChanges: true };
    const legs = [0, 1].map((index) => ({ index, deploys: true, prunes: false }));
    return matrixOf([blank, { ...blank, hasChanges: false }], host, legs).includes(text);
}
/** A task's step outputs, named as the host spells them. */
function stepOutputs({ task, outputs, plan }, host) {
    const { clusters } = outputs;
    const { turns, watched, error = '' } = rolloutOf(plan, host);
    const values = {
        'has-changes': String(outputs.hasChanges),
        created: (0,harmless/* harmlessJson */.E)(outputs.created),
        updated: (0,harmless/* harmlessJson */.E)(outputs.updated),
        replaced: (0,harmless/* harmlessJson */.E)(outputs.replaced),
        deleted: (0,harmless/* harmlessJson */.E)(outputs.deleted),
        orphans: (0,harmless/* harmlessJson */.E)(outputs.orphans),
        deferred: (0,harmless/* harmlessJson */.E)(outputs.deferred),
        'plan-file': (0,harmless/* harmless */.I)(outputs.planFile ?? ''),
        matrix: matrixOf(clusters, host),
        'wave-count': String(clusters.reduce((most, { wave = 1 }) => Math.max(most, wave), 0)),
        ...numbered(waveOutputs, (wave) => matrixOf(clusters, host, wave)),
        ...numbered(turnOutputs, (turn) => matrixOf(clusters, host, turns[turn - 1] ?? [])),
        watched: matrixOf(clusters, host, watched),
        'rollout-error': error,
        'monthly-cost-change': String(outputs.monthlyCostChange ?? ''),
        'deployment-outputs': (0,harmless/* harmlessJson */.E)(outputs.deploymentOutputs ?? {}),
    };
    return outputsOf(task).map(([name]) => [(0,spelling/* spell */.lO)(name, host), values[name]]);
}


/***/ }),

/***/ 29422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DW: () => (/* binding */ resultLines),
/* harmony export */   HN: () => (/* binding */ planLines),
/* harmony export */   NK: () => (/* binding */ findingText),
/* harmony export */   eK: () => (/* binding */ purposeOf),
/* harmony export */   mC: () => (/* binding */ findingLine),
/* harmony export */   nI: () => (/* binding */ paint),
/* harmony export */   oW: () => (/* binding */ tableLines)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _system_harmless_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76639);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9544);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36356);
/* harmony import */ var _fleet_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78149);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13801);






const codes = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36, alarm: '1;31' };
function paint({ text, style }, colour) {
    const safe = (0,_system_harmless_js__WEBPACK_IMPORTED_MODULE_4__/* .harmless */ .I)(text).trimEnd();
    return colour && style ? `\u001b[${codes[style]}m${safe}\u001b[0m` : safe;
}
const blank = { text: '' };
const looks = {
    create: ['+', 'green'],
    update: ['~', 'yellow'],
    replace: ['±', 'alarm'],
    delete: ['-', 'alarm'],
    blocked: ['!', 'red'],
    keep: ['=', 'cyan'],
    none: ['=', 'dim'],
    unknown: ['?'],
};
const widest = (texts) => texts.reduce((width, { length }) => Math.min(40, Math.max(width, length)), 0);
const below = (text, style) => ({ text: `      ${text}`, style });
const detailLines = ({ heading, entries }) => [
    below(heading),
    ...entries.map((entry) => below(`  ${entry}`)),
];
function purposeOf(task, { dryRun, confirm, planFile }) {
    if (task === 'prune-orphan-pools' && !confirm && !planFile)
        return 'list-orphans';
    return task === 'validate' || dryRun ? 'review' : 'write';
}
function clusterLines(cluster, purpose, currency) {
    const pools = cluster.pools.filter((pool) => !_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .isQuiet */ .rM(pool));
    const nameWidth = widest(pools.map(({ name }) => name));
    const actionWidth = widest(pools.map(_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .actionOf */ .qj));
    function poolLines(pool) {
        const [sign, style] = looks[pool.blocked ? 'blocked' : pool.action];
        const columns = [
            pool.name.padEnd(nameWidth),
            _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .actionOf */ .qj(pool).padEnd(actionWidth),
            _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .sizeChange */ .S8(pool),
        ];
        const declaration = purpose === 'list-orphans' ? pool.declaration?.trimEnd() : undefined;
        const { reason } = pool;
        return [
            { text: `  ${sign} ${columns.join('  ')}`, style },
            ...(reason ? [below(reason)] : []),
            ...(0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .poolDetails */ .h)(pool, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B).flatMap(detailLines),
            ..._wording_js__WEBPACK_IMPORTED_MODULE_3__/* .stepLines */ .mR(pool, cluster, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B, purpose === 'write').map((line) => below(line)),
            ...(0,_cost_js__WEBPACK_IMPORTED_MODULE_5__/* .poolCost */ .ss)(pool.cost, currency).map((line) => below(line)),
            ...(declaration ? [below('To keep it, declare it:', 'dim')] : []),
            ...(declaration?.split(/\r?\n/) ?? []).map((line) => below(`  ${line}`, 'dim')),
        ];
    }
    return [
        ...(0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .clusterChanges */ .G)(cluster, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B).flatMap(({ name, action, details }) => [
            { text: `  ~ ${name}  ${action}`, style: 'yellow' },
            ...details.flatMap(detailLines),
        ]),
        ...pools.flatMap(poolLines),
    ];
}
function tableLines(rows) {
    const widths = rows[0]?.map((_, column) => widest(rows.map((cells) => cells[column] ?? '')));
    return rows.map((cells, index) => ({
        text: cells.map((cell, column) => cell.padEnd(widths?.[column] ?? 0)).join('  '),
        style: index === 0 ? 'bold' : undefined,
    }));
}
/** The plan without its findings, which each host shows in its own way. */
function planLines(plan, purpose = 'review') {
    if (plan.clusters.length === 0)
        return [];
    const [tally, cost] = [_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .planTally */ .cD(plan), (0,_cost_js__WEBPACK_IMPORTED_MODULE_5__/* .totalCost */ .cv)(plan)];
    const destruction = _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .destruction */ .d5(plan, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B);
    const parts = (0,_fleet_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(plan, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B, Infinity, (it) => clusterLines(it, purpose, plan.cost?.currency));
    const gap = (0,_fleet_js__WEBPACK_IMPORTED_MODULE_2__/* .isFleet */ .xP)(plan) ? [blank] : [];
    return [
        ...(tally ? [{ text: `Plan: ${tally}.`, style: 'bold' }] : []),
        ...(destruction ? [{ text: `Destructive: ${destruction}.`, style: 'alarm' }] : []),
        ...(cost ? [{ text: `Price: ${cost}.` }] : []),
        ...((0,_fleet_js__WEBPACK_IMPORTED_MODULE_2__/* .isFleet */ .xP)(plan) ? [blank, ...tableLines((0,_fleet_js__WEBPACK_IMPORTED_MODULE_2__/* .fleetTable */ .d)(plan, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B))] : []),
        ...parts.flatMap(({ title, body }) => [
            ...gap,
            { text: title, style: 'bold' },
            ...body,
        ]),
        ...gap,
    ];
}
/** The place and message, for a host that shows the severity and code by itself. */
function findingText(finding) {
    return [(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlace */ .df)(finding), finding.message].filter(Boolean).join(': ');
}
const severityStyles = { error: 'red', warning: 'yellow', note: 'cyan' };
function findingLine(finding) {
    const { severity, code } = finding;
    return {
        text: `${severity}: ${findingText(finding)} [${code}]`,
        style: severityStyles[severity],
    };
}
const resultLooks = {
    done: ['✓', 'green'],
    failed: ['✗', 'red'],
    running: ['…', 'yellow'],
    deferred: ['·', 'yellow'],
    'not-started': ['·', 'dim'],
};
/** What became of each pool, and the verdict. */
function resultLines(result) {
    const { plan, status } = result;
    const outcomes = _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .attempted */ .zU(result);
    const width = widest(outcomes.map((outcome) => _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeName */ .Wm(outcome, plan)));
    const lines = outcomes.map((outcome) => {
        const [sign, style] = resultLooks[outcome.result];
        const name = _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeName */ .Wm(outcome, plan).padEnd(width);
        return { text: `  ${sign} ${name}  ${_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .sG(outcome, plan, _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .asIs */ .$B)}`, style };
    });
    return [...lines, { text: _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .verdict */ .WJ(result), style: status === 'done' ? 'green' : 'alarm' }];
}


/***/ }),

/***/ 13801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ clusterTitle),
/* harmony export */   $B: () => (/* binding */ asIs),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   Ne: () => (/* binding */ withholds),
/* harmony export */   S8: () => (/* binding */ sizeChange),
/* harmony export */   TI: () => (/* binding */ isDestructive),
/* harmony export */   WJ: () => (/* binding */ verdict),
/* harmony export */   Wm: () => (/* binding */ outcomeName),
/* harmony export */   cD: () => (/* binding */ planTally),
/* harmony export */   d5: () => (/* binding */ destruction),
/* harmony export */   mR: () => (/* binding */ stepLines),
/* harmony export */   n$: () => (/* binding */ moment),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   rM: () => (/* binding */ isQuiet),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   tX: () => (/* binding */ differences),
/* harmony export */   zU: () => (/* binding */ attempted)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28285);
/* harmony import */ var _system_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58385);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98067);
// What the text and Markdown views both say. Each passes a `Quote` for text that is not ours.




const asIs = (text) => text;
/** An ISO time in UTC, such as `2027-01-04 21:00 UTC`. */
const moment = (iso) => `${iso.slice(0, 16).replace('T', ' ')} UTC`;
function named(names, quote, most = 20) {
    return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names.map(quote), most);
}
function clusterTitle(cluster, quote) {
    const name = cluster.name ? `Cluster ${quote(cluster.name)}` : 'Cluster with an unknown name';
    const group = cluster.resourceGroup ? ` in ${quote(cluster.resourceGroup)}` : '';
    return `${name}${group}${cluster.create ? ', to be created' : ''}`;
}
function isDestructive({ action, blocked }) {
    return !blocked && (action === 'delete' || action === 'replace');
}
/** The pool differs from its template on purpose. */
const withholds = ({ ignored, override }) => !!(ignored?.length || override);
function isQuiet(pool) {
    const { action, skipped, reason, unknown } = pool;
    return (action === 'none' && !skipped?.length && !reason && unknown.length === 0 && !withholds(pool));
}
const isResize = ({ action, changes }) => action === 'update' &&
    changes.some(({ property, impact }) => property === 'vmSize' && impact === 'rolls-nodes');
/** The nodes that `rebuild` exchanges in a pool that stays. */
const exchanged = ({ action, blocked, rebuild = [] }) => action === 'update' && !blocked ? rebuild : [];
const actionWords = {
    create: 'create',
    update: 'update',
    replace: 'REPLACE',
    delete: 'DELETE',
    keep: 'keep',
    none: 'no change',
    unknown: 'declared',
};
function actionOf(pool) {
    const { action, blocked, orphan, changes } = pool;
    if (orphan && action === 'keep')
        return 'orphan, not deleted';
    if (blocked)
        return `${action}, blocked`;
    const rolls = changes.some(({ impact }) => impact === 'rolls-nodes') || restartsOf(pool.steps) > 0;
    const words = isResize(pool)
        ? 'resize in place'
        : exchanged(pool).length > 0
            ? `exchange ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(exchanged(pool).length, 'node')}`
            : actionWords[action] + (action === 'update' && rolls ? ', rolls nodes' : '');
    if (!pool.deferred)
        return words;
    return `${words}, ${pool.steps?.some((step) => !step.deferred) ? 'partly ' : ''}deferred`;
}
function nodeChange({ from, to, peak }) {
    const change = from === to
        ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(to, 'node')
        : `${from} → ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(to, 'node')} (${to > from ? '+' : ''}${to - from})`;
    return peak > Math.max(from, to) ? `${change}, peak ${peak}` : change;
}
/** Such as "2 → 3 nodes (+1); 8 → 12 vCPUs". */
function sizeChange({ nodes, vCpus }) {
    if (!nodes)
        return '';
    if (!vCpus)
        return nodeChange(nodes);
    const before = vCpus.from === vCpus.to ? '' : `${vCpus.from} → `;
    return `${nodeChange(nodes)}; ${before}${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(vCpus.to, 'vCPU')}`;
}
const restartsOf = (steps = []) => steps.reduce((sum, { restarts = 0 }) => sum + restarts, 0);
/**
 * When the work starts, its numbered steps, and its waits. One step that the action names is left out.
 * @param announced The log will give each step as it is taken.
 */
function stepLines({ name, steps = [], outline, after, deferred }, { timeline = [] }, quote, announced = false) {
    const partly = steps.some((step) => step.deferred) && steps.some((step) => !step.deferred);
    const start = deferred
        ? [
            `${partly ? 'the deferred steps wait' : 'waits'} for the window that opens at ${moment(deferred)}`,
        ]
        : [];
    if (announced && !deferred)
        return [];
    const worthListing = steps.length > 1 || steps.some(({ operation }) => operation);
    const lines = outline ??
        (worthListing ? steps : []).map((step) => step.description + (partly && step.deferred ? ' (deferred)' : ''));
    const restarts = restartsOf(steps);
    const waits = timeline.some(({ job, operation }) => job === name && operation === 'await-workloads');
    const end = [
        ...(restarts > 0 ? [`restarts ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(restarts, 'node')}`] : []),
        ...(waits ? ['waits until the workloads are Ready again'] : []),
    ];
    return [
        ...start,
        ...(after ? [`starts after ${named(after, quote, 5)}`] : []),
        ...lines.map((line, index) => `${index + 1}. ${quote(line)}`),
        ...(end.length > 0 ? [end.join(', and ')] : []),
    ];
}
/** Such as "deletes old; replaces work". Empty when the plan destroys nothing. */
function destruction({ clusters }, quote) {
    const losses = {
        deletes: (pool) => (isDestructive(pool) && pool.action === 'delete' ? [pool.name] : []),
        replaces: (pool) => (isDestructive(pool) && pool.action === 'replace' ? [pool.name] : []),
        'exchanges node': exchanged,
    };
    return Object.entries(losses)
        .flatMap(([verb, namesIn]) => {
        const names = clusters.flatMap((cluster) => cluster.pools
            .flatMap(namesIn)
            .map((name) => (clusters.length > 1 ? `${cluster.name}/${name}` : name)));
        return names.length > 0 ? [`${verb} ${named(names, quote)}`] : [];
    })
        .join('; ');
}
const tally = (counts) => counts.flatMap(([count, words]) => (count > 0 ? [`${count} ${words}`] : [])).join(', ');
/** Such as "1 to create, 2 to update". Empty when the clusters are as declared. */
function differences(clusters) {
    const pools = clusters.flatMap((cluster) => cluster.pools);
    const count = (action) => pools.filter((pool) => pool.action === action && !pool.blocked).length;
    const resizes = pools.filter((pool) => isResize(pool) && !pool.blocked).length;
    const some = ({ length }, noun, rest = '') => [
        length,
        `${noun}${length === 1 ? '' : 's'}${rest}`,
    ];
    return tally([
        some(clusters.filter(({ create }) => create), 'new cluster'),
        some(clusters.filter(({ upgrade }) => upgrade), 'control plane', ' to upgrade'),
        some(clusters.filter(({ declaredVersion }) => declaredVersion), 'control plane', ' behind the template'),
        some(clusters.flatMap(({ settings = [] }) => settings), 'cluster setting', ' to change'),
        [count('create'), 'to create'],
        [count('update') - resizes, 'to update'],
        [resizes, 'to resize'],
        [count('replace'), 'to replace'],
        [count('delete'), 'to delete'],
        some(clusters.filter(({ profile }) => profile?.length), 'autoscaler profile', ' to change'),
        [pools.filter(({ action, blocked }) => blocked && action !== 'keep').length, 'blocked'],
        some(pools.flatMap(({ skipped = [] }) => skipped), 'change', ' skipped'),
        some(pools.filter(({ action, orphan }) => orphan && action === 'keep'), 'orphan', ' not deleted'),
        [count('unknown'), 'declared but not compared with a live cluster'],
    ]);
}
/** Such as "1 to create, 4 unchanged". Empty when an error came before any plan. */
function planTally({ clusters, deployment, findings }) {
    const pools = clusters.flatMap((cluster) => cluster.pools);
    const failed = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .hasErrors */ .Cs)(findings);
    const compared = clusters.some((cluster) => cluster.version ?? cluster.pools.some(({ action }) => action !== 'unknown'));
    if (clusters.length === 0 || (failed && !compared))
        return '';
    const rest = tally([
        [
            pools.filter(({ action, orphan }) => action === 'keep' && !orphan).length,
            'undeclared and kept',
        ],
        [pools.filter(({ action }) => action === 'none').length, 'unchanged'],
    ]);
    // An error may hide a change.
    const nothing = failed ? '' : deployment ? 'no pool changes' : 'no changes';
    const pending = [differences(clusters) || nothing, rest].filter(Boolean).join(', ');
    return [pending, deployment && 'the rest of the template to deploy'].filter(Boolean).join('; ');
}
function outcomeOf(outcome, { clusters }, quote) {
    const { result, elapsedMs, detail, begun } = outcome;
    const planned = clusters
        .find(({ name, resourceGroup }) => name === outcome.cluster.name && resourceGroup === outcome.cluster.resourceGroup)
        ?.pools.find(({ name }) => name === outcome.pool);
    const action = planned && isResize(planned) ? 'resize' : outcome.action;
    const done = `${action.replace(/e?$/, '')}ed`;
    const words = {
        done: `${done} in ${(0,_system_time_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(elapsedMs)}`,
        failed: `${action} failed after ${(0,_system_time_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(elapsedMs)}`,
        running: `${action} still running in the cloud`,
        'not-started': `${action} not started`,
        deferred: begun ? `${action} begun, and the rest deferred` : `${action} deferred`,
    }[result];
    return detail ? `${words}: ${quote(detail)}` : words;
}
/** Names the cluster too when the run had several. */
function outcomeName({ cluster, pool }, { clusters }) {
    if (pool === undefined)
        return `cluster ${cluster.name}`;
    return clusters.length > 1 ? `${cluster.name}/${pool}` : pool;
}
/** What became of each pool. Empty when the task stopped before it began on any. */
function attempted({ outcomes = [] }) {
    return outcomes.some(({ result }) => result !== 'not-started') ? outcomes : [];
}
/** A sentence on the work that waits for a window, after a space. Empty when none does. */
function waiting({ plan: { clusters }, overview }) {
    const times = clusters
        .flatMap(({ pools, upgrade }) => [upgrade, ...pools])
        .flatMap((work) => work?.deferred ?? []);
    const [first] = times.sort();
    if (!first)
        return '';
    const count = `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(times.length, 'change')} wait${times.length > 1 ? '' : 's'}`;
    return ` ${count} for a window${overview ? ', which is no drift' : ''}. The next opens at ${moment(first)}.`;
}
/** The last word on a task: how it ended, and what to do next. */
function verdict(result) {
    const { task, status, plan } = result;
    const findings = (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .foldedFindings */ .jJ)(plan);
    const problems = ['error', 'warning'].flatMap((severity) => {
        const { length } = findings.filter((finding) => finding.severity === severity);
        return length > 0 ? [(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(length, severity)] : [];
    });
    const word = {
        failed: 'Failed',
        changes: 'Changes found',
        done: task === 'validate' ? 'Passed' : 'Done',
    }[status];
    const ended = problems.length > 0 ? `${word} with ${problems.join(' and ')}` : word;
    // After a fault of ours, what was done is not known.
    const unsure = plan.findings.some(({ code }) => code === 'internal-error');
    const outcomes = attempted(result);
    if (status === 'changes')
        return `${ended}: the cluster differs from its template.${waiting(result)}`;
    if (task === 'validate')
        return `${ended}.${status === 'done' ? waiting(result) : ''}`;
    if (unsure && outcomes.length === 0)
        return `${ended}.`;
    if (outcomes.length === 0) {
        return `${ended}. ${plan.deployment && result.outcomes ? 'No pool' : 'Nothing'} was changed.`;
    }
    const count = (wanted) => outcomes.filter((outcome) => outcome.result === wanted).length;
    if (status === 'done') {
        if (count('deferred') > 0)
            return `${ended}: ${tally([
                [count('done'), 'done'],
                [count('deferred'), 'deferred'],
            ])}. Run again when the window is open.`;
        const { length } = outcomes.filter(({ pool }) => pool !== undefined);
        const changed = Object.entries({ pool: length, cluster: outcomes.length - length });
        return `${ended}: ${changed.flatMap(([noun, n]) => (n > 0 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(n, noun) : [])).join(' and ')} changed.`;
    }
    const pools = tally([
        [count('done'), 'done'],
        [count('failed'), 'failed'],
        [count('running'), 'still running'],
        [count('deferred'), 'deferred'],
        [count('not-started'), 'not started'],
    ]);
    const next = count('running') > 0
        ? 'Run again: it waits for what is running, then carries on.'
        : 'Remove the cause and run again: it carries on from here.';
    return `${ended}: ${pools}. ${next}`;
}


/***/ }),

/***/ 46160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ untilAborted)
/* harmony export */ });
/** Stops waiting for work that cannot be cancelled once the signal aborts. The work carries on. */
function untilAborted(work, signal) {
    return new Promise((resolve, reject) => {
        const abort = () => reject(signal.reason);
        if (signal.aborted)
            abort();
        signal.addEventListener('abort', abort);
        void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    });
}


/***/ }),

/***/ 40088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);

const systemClock = {
    now: () => Date.now(),
    sleep: (ms, signal) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }),
};


/***/ }),

/***/ 91601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24838);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1704);



const MEGABYTE = 1024 * 1024;
const MAX_FILE_BYTES = 32 * MEGABYTE;
const reasons = {
    ENOENT: 'there is no such file. Check the path, and that the repository is checked out',
    ENOTDIR: 'there is no such file. Check the path',
    EACCES: 'permission is denied. Let this user read it',
};
/**
 * Reads a file that the user named.
 * @param what Its role, such as "the template".
 */
async function readText(file, what) {
    const refuse = (reason) => new _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('file-unreadable', `Cannot read ${what} ${file}: ${reason}.`, { file });
    const explain = ({ code = '', message }) => Promise.reject(refuse(reasons[code] ?? message));
    const info = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file).catch(explain);
    if (info.isDirectory())
        throw refuse('it is a folder. Name the file itself');
    if (info.size > MAX_FILE_BYTES) {
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('limit-exceeded', `${file} is over the file size limit of ${MAX_FILE_BYTES / MEGABYTE} MB. Check that it is ${what}, or split it.`, { file });
    }
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .legacyHookDecode */ .Jv)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file).catch(explain));
}


/***/ }),

/***/ 10958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJson: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1704);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66228);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66184);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46628);





// A string ends at the first quote after an even number of backslashes.
const STRING_OR_COMMENT = /"[^]*?(?<!\\)(?:\\\\)*(?:"|\\?$)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const INDENTATION = /\n[ \t]+/g;
const LAYOUT = /[\t\n\r]/g;
/**
 * JSON as ARM reads it: with comments, trailing commas and line breaks inside strings.
 * `placeOf` gives the line of every part. Errors never quote the text, which may hold secrets.
 */
function parseJson(text, file) {
    try {
        // Indentation is half of a template, and the parser is slow on it.
        const unindented = text.replace(INDENTATION, '\n');
        return parse(unindented, unindented, file);
    }
    catch (cause) {
        if (!(cause instanceof _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR) || cause.finding.code !== 'file-malformed')
            throw cause;
    }
    // Try again with spaces for the line breaks in strings, which ARM allows and the parser does not.
    const flat = text.replace(STRING_OR_COMMENT, (token) => token[0] === '"' ? token.replace(LAYOUT, ' ') : token);
    return parse(flat, text, file);
}
/** An origin that builds its places on demand, since few of a large file's are ever needed. */
class Written {
    container;
    file;
    line;
    /** The key or index of each member, followed by its line. */
    lines = [];
    replaced;
    spelt;
    constructor(container, file, line) {
        this.container = container;
        this.file = file;
        this.line = line;
    }
    get place() {
        return { file: this.file, line: this.line };
    }
    get members() {
        const { file, lines } = this;
        const entry = (_, at) => [lines[2 * at] ?? '', { file, line: Number(lines[2 * at + 1]) }];
        return (this.spelt ??= new Map(Array.from({ length: lines.length / 2 }, entry)));
    }
}
function parse(flat, text, file) {
    const lineAt = lineCursor(text);
    const placeAt = (offset) => ({ file, line: lineAt(offset) });
    const flattened = flat !== text;
    const top = [];
    const open = [];
    let key = '';
    let count = 0;
    const add = (value, offset) => {
        if (++count > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limits */ .Fy['values in a file'])
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .pastLimit */ .k3)('values in a file', file, placeAt(offset));
        const around = open.at(-1);
        const container = around?.container ?? top;
        if (Array.isArray(container)) {
            around?.lines.push(container.length, lineAt(offset));
            container.push(value);
            return;
        }
        if (around && Object.hasOwn(container, key))
            (around.replaced ??= []).push([key, container[key] ?? null]);
        (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .setKey */ .qL)(container, key, value);
    };
    const begin = (container, offset) => {
        if (open.length >= _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limits */ .Fy['nesting depth'])
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .pastLimit */ .k3)('nesting depth', file, placeAt(offset));
        const origin = new Written(container, file, lineAt(offset));
        add((0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .withOrigin */ .D_)(container, origin), offset);
        open.push(origin);
    };
    const withBreaks = (offset, length) => JSON.parse(text
        .slice(offset, offset + length)
        .replace(/\r\n?/g, '\n')
        .replace(LAYOUT, (character) => (character === '\t' ? '\\t' : '\\n')));
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(flat, {
        onObjectBegin: (offset) => begin({}, offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onObjectProperty(name, offset) {
            key = name;
            open.at(-1)?.lines.push(name, lineAt(offset));
        },
        onLiteralValue: (value, offset, length) => add(flattened && typeof value === 'string' ? withBreaks(offset, length) : value, offset),
        onError(code, offset) {
            const problem = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)
                .replace(/\B[A-Z]/g, ' $&')
                .toLowerCase();
            const place = placeAt(offset);
            const column = offset - text.slice(0, offset).lastIndexOf('\n');
            throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('file-malformed', text.trim() === ''
                ? `${file} is empty. Check the step that writes it.`
                : `${file} is not valid JSON: ${problem} at line ${place.line}, column ${column}. Correct it there, or just before.`, place);
        },
    }, { allowTrailingComma: true });
    return top[0] ?? null;
}
/** Turns offsets, asked for in rising order, into lines. */
function lineCursor(text) {
    const lineEnd = /\r\n?|\n/g;
    const nextStart = () => (lineEnd.test(text) ? lineEnd.lastIndex : Infinity);
    let [line, next] = [1, nextStart()];
    return (offset) => {
        for (; next <= offset; line++)
            next = nextStart();
        return line;
    };
}


/***/ }),

/***/ 7189:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ keyedHash)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);


/**
 * A plain hash would give away a value that can be guessed, such as a VM size. So the hash is keyed
 * with something of the cluster's that no plan holds. Whoever may read that key may read the live
 * values too. A cluster that does not exist yet gives undefined.
 */
function keyedHash(live) {
    const [aks, ack, arc] = [
        'properties.resourceUID',
        'worker_ram_role_name',
        'systemData.createdAt',
    ].map((path) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(live?.resource, path));
    const random = aks || ack;
    if (random)
        return (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', random).update(text).digest('hex');
    // Arc gives no random id, only the microsecond of its creation, so each guess is made slow.
    return (text) => (arc ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(text, arc, 32).toString('hex') : undefined);
}


/***/ }),

/***/ 66228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   lJ: () => (/* binding */ objectAt),
/* harmony export */   qL: () => (/* binding */ setKey)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48117);

/** Assignment that treats `__proto__` as a key like any other. */
function setKey(object, key, value) {
    const ordinary = { enumerable: true, writable: true, configurable: true };
    if (key === '__proto__')
        Object.defineProperty(object, key, { value, ...ordinary });
    else
        object[key] = value;
}
const FEW_KEYS = 16;
const spellings = new WeakMap();
/** Finds a key in any letter case. Keys are cached, so the object must not gain any afterwards. */
function keyOf(object, name) {
    if (Object.hasOwn(object, name))
        return name;
    const lower = name.toLowerCase();
    let index = spellings.get(object);
    if (!index) {
        const keys = Object.keys(object);
        if (keys.length <= FEW_KEYS)
            return keys.findLast((key) => key.length === name.length && key.toLowerCase() === lower);
        index = new Map(keys.map((key) => [key.toLowerCase(), key]));
        spellings.set(object, index);
    }
    return index.get(lower);
}
function objectAt(root, ...path) {
    const value = field(root, ...path);
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value : {};
}
function field(root, ...path) {
    let value = root;
    for (const name of path) {
        if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
            return undefined;
        const key = keyOf(value, name);
        value = key === undefined ? undefined : value[key];
    }
    return value;
}


/***/ }),

/***/ 66184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fy: () => (/* binding */ limits),
/* harmony export */   ab: () => (/* binding */ checkLimit),
/* harmony export */   k3: () => (/* binding */ pastLimit)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);

/** Bounds on users' files, each well above what ARM accepts. docs/reference/limits.md lists them. */
const limits = {
    'values in a file': 1_000_000,
    'nesting depth': 256,
    'YAML size': 1_000_000,
    'deployment depth': 32,
    'evaluation depth': 700,
    'loop count': 10_000,
    'resource count': 20_000,
    'value size': 8_000_000,
    'evaluation work': 1_000_000,
};
/** Throws if `amount` is over the limit. */
function checkLimit(limit, amount, what, place) {
    if (amount > limits[limit])
        throw pastLimit(limit, what, place);
}
/** @param what Completes "… is past the limit". */
function pastLimit(limit, what, place) {
    return new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('limit-exceeded', `${what} is past the limit on ${limit} (${limits[limit].toLocaleString('en-US')}). Correct it, or split it up.`, place);
}


/***/ }),

/***/ 48179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   P: () => (/* binding */ cached)
/* harmony export */ });
/** The items by key, in order of first appearance. Node 20 has no `Map.groupBy`. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        cached(groups, keyOf(item), () => []).push(item);
    return [...groups.values()];
}
/** The value under a key of a map or weak map, which is made and stored on first use. */
function cached(map, key, make) {
    let value = map.get(key);
    if (value === undefined)
        map.set(key, (value = make()));
    return value;
}


/***/ }),

/***/ 46628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   D_: () => (/* binding */ withOrigin),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
// The origin is kept under a hidden symbol, so that the values still list and copy as plain JSON.
// A WeakMap would do the same, but slows the garbage collector down on large files.
const ORIGIN = Symbol('origin');
function originOf(container) {
    return container[ORIGIN];
}
function withOrigin(container, origin) {
    return origin
        ? Object.defineProperty(container, ORIGIN, { value: origin, configurable: true })
        : container;
}
/** Where a parsed object or array was written or, given a key or index, that member of it. */
function placeOf(container, key) {
    if (typeof container !== 'object' || container === null)
        return undefined;
    const origin = originOf(container);
    return (key === undefined ? undefined : origin?.members.get(key)) ?? origin?.place;
}


/***/ }),

/***/ 41699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55189);

/** Shorter secrets are not masked: they occur by chance, so masks would give them away. */
const SHORTEST = 4;
/** Keys that hold our own fixed words. Their values are never masked, as programs read them. */
const VOCABULARY = new Set('task status kind action impact result code severity'.split(' '));
/** Keys that hold users' data. Everything under them is scrubbed, its keys included. */
const USERS_VALUES = new Set('declared inherited placement properties from to deploymentOutputs'.split(' '));
/** The values that must reach no output. */
class Secrets {
    forms = new Set();
    /** Adds a secret, and gives its new spellings (lines, JSON, URL) for the CI system to mask. */
    add(secret) {
        const forms = [
            ...secret.split(/[\r\n]/),
            JSON.stringify(secret).slice(1, -1),
            encodeURIComponent(Buffer.from(secret).toString()),
        ].map((form) => form.trim());
        const fresh = [...new Set(forms)].filter((form) => form.length >= SHORTEST && !this.forms.has(form));
        for (const form of fresh)
            this.forms.add(form);
        return fresh;
    }
    scrub(text) {
        // All are found before any is replaced, since secrets may overlap.
        const spans = [];
        for (const form of this.forms) {
            for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length)) {
                spans.push([at, at + form.length]);
            }
        }
        let scrubbed = '';
        let done = 0;
        for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
            if (start >= done)
                scrubbed += text.slice(done, start) + _model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v5;
            done = Math.max(done, end);
        }
        return scrubbed + text.slice(done);
    }
    /** A plan or result without secrets. `data` itself is not changed. */
    scrubAll(data) {
        const copy = (value, users) => {
            if (typeof value === 'string')
                return this.scrub(value);
            if (Array.isArray(value))
                return value.map((item) => copy(item, users));
            if (typeof value !== 'object' || value === null)
                return value;
            return Object.fromEntries(Object.entries(value).map(([key, item]) => {
                if (users)
                    return [this.scrub(key), copy(item, true)];
                return [key, VOCABULARY.has(key) ? item : copy(item, USERS_VALUES.has(key))];
            }));
        };
        // Most plans hold no secret, and searching one text is much faster than copying.
        const json = JSON.stringify(data);
        const found = [...this.forms].some((form) => json.includes(JSON.stringify(form).slice(1, -1)));
        return found ? copy(data, false) : data;
    }
}


/***/ }),

/***/ 58385:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ backoff),
/* harmony export */   Q: () => (/* binding */ LONGEST_RETRY_AFTER_MS),
/* harmony export */   dq: () => (/* binding */ pollInterval),
/* harmony export */   g3: () => (/* binding */ GRACE_MS),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
/** How long to wait after the nth fault in a row: 1 s, doubling up to a minute. */
function backoff(faults) {
    return Math.min(60_000, 500 * 2 ** faults);
}
/** The wait before the next poll: 8% of the time so far, so that polling adds little delay. */
function pollInterval(elapsedMs) {
    return Math.min(30_000, Math.max(1000, elapsedMs * 0.08));
}
/** Such as `45s`, `3m 20s` or `1h 5m`. */
function duration(ms) {
    const seconds = Math.round(ms / 1000);
    const minutes = Math.floor(seconds / 60);
    if (minutes === 0)
        return `${seconds}s`;
    if (minutes < 60)
        return `${minutes}m ${seconds % 60}s`;
    return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
/** The longest `Retry-After` that a poll or a Kubernetes call obeys. */
const LONGEST_RETRY_AFTER_MS = 60_000;
/** The time for cleaning up after a cancellation. The hosts kill the job after about seven seconds. */
const GRACE_MS = 5000;


/***/ }),

/***/ 83091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   Im: () => (/* binding */ truth),
/* harmony export */   Je: () => (/* binding */ Call),
/* harmony export */   OH: () => (/* binding */ isLambda),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   S2: () => (/* binding */ builtin),
/* harmony export */   gQ: () => (/* binding */ wrongType),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   tx: () => (/* binding */ Spoiled)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23996);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15540);



/** Defines a function that takes from `min` to `max` arguments. */
function builtin(needs, min, max, run) {
    return { needs, min, max, run };
}
/** Thrown when a function meets an unknown that it cannot do without. */
class Spoiled extends Error {
}
/** One call of a function. It notes the marked and unknown values that the result depends on. */
class Call {
    expressions;
    context;
    evaluator;
    met = [];
    /** The arguments with their marks. */
    given = [];
    constructor(expressions, context, evaluator) {
        this.expressions = expressions;
        this.context = context;
        this.evaluator = evaluator;
    }
    evaluate(index) {
        const expression = this.expressions[index];
        return expression ? this.evaluator(expression, this.context) : null;
    }
    /** The value itself, of which the outermost level must be known. */
    shape(value) {
        if (value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r)
            this.met.push(value);
        if ((0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(value))
            throw new Spoiled();
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(value) ?? null;
    }
    /** The value itself, of which every part must be known. */
    contents(value) {
        this.walk(value ?? null);
        const before = this.met.length;
        const plain = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .unmark */ .dX)(value ?? null, (part) => this.met.push(part));
        if (this.met.slice(before).some(_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT))
            throw new Spoiled();
        return plain;
    }
    /** A condition. Its marks do not pass to the result, which it selects but is no part of. */
    decision(value) {
        return truth((0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(value) ? this.shape(value) : (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(value));
    }
    walk(value) {
        this.context.scope.budget.walk(value, this.context.place);
    }
    spend(steps) {
        this.context.scope.budget.spend(steps, this.context.place);
    }
    /** To be called before making a value that can be far larger than the arguments. */
    allow(size) {
        this.context.scope.budget.allow(size, this.context.place);
    }
    lambda(index) {
        const lambda = this.expressions[index];
        const body = isLambda(lambda) ? lambda.args.at(-1) : undefined;
        if (!isLambda(lambda) || !body)
            throw new _syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`needs a lambda as argument ${index + 1}`);
        const names = lambda.args.slice(0, -1).map(_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .literalName */ .xz);
        return (...values) => {
            let { lambdas } = this.context;
            names.forEach((name = '', at) => (lambdas = { name, value: values[at] ?? null, outer: lambdas }));
            this.spend(1);
            return this.evaluator(body, { ...this.context, lambdas });
        };
    }
}
function isLambda(node) {
    return node?.kind === 'call' && node.name === 'lambda';
}
function describe(given) {
    const value = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(given);
    if (value === null || value === undefined)
        return 'null';
    if (typeof value === 'object')
        return Array.isArray(value) ? 'an array' : 'an object';
    if (typeof value === 'number')
        return Number.isInteger(value) ? 'an integer' : 'a float';
    return `a ${typeof value}`;
}
function wrongType(wanted, value) {
    return new _syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`needs ${wanted}, and was given ${describe(value)}`);
}
function text(value) {
    if (typeof value === 'string')
        return value;
    throw wrongType('a string', value);
}
function integer(value) {
    if (typeof value === 'number' && Number.isInteger(value))
        return value;
    throw wrongType('an integer', value);
}
function truth(value) {
    if (typeof value === 'boolean')
        return value;
    throw wrongType('a boolean', value);
}
function list(value) {
    if (Array.isArray(value))
        return value;
    throw wrongType('an array', value);
}
function object(value) {
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return value;
    throw wrongType('an object', value);
}


/***/ }),

/***/ 7628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ findBinding),
/* harmony export */   Q: () => (/* binding */ malformed)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23996);


function findBinding(innermost, name) {
    let binding = innermost;
    while (binding && !(name === undefined ? binding.implied : binding.name === name.toLowerCase())) {
        binding = binding.outer;
    }
    return binding;
}
/** The value of a part of the template that has the wrong shape. */
function malformed(message, place) {
    return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_1__/* .faulty */ .eJ)((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('template-invalid', message, place));
}


/***/ }),

/***/ 47698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ deploymentName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const LONGEST_NAME = 64;
/**
 * What `deployment().name` is. When we deploy the template ourselves it defaults, as with the Azure
 * CLI, to the file's name, so that names computed from it stay what they were.
 */
function deploymentName(settings, file) {
    if (settings.deploymentName !== undefined || !settings.deployTemplate)
        return settings.deploymentName;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.parse)(file)
        .name.replace(/[^\w.()-]/g, '-')
        .slice(0, LONGEST_NAME);
}


/***/ }),

/***/ 14305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ evaluate),
  p: () => (/* binding */ evaluateText)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/templates/placeholders.js
var placeholders = __webpack_require__(83482);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/call.js
var arm_call = __webpack_require__(83091);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/syntax.js
var syntax = __webpack_require__(15540);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/cidr.js




const sizeOf = (bits, prefix) => 1n << BigInt(bits - prefix);
const numberOf = (address) => BigInt(`0x${Buffer.from(ipaddr.parse(address).toByteArray()).toString('hex')}`);
const addressOf = (number, bits) => ipaddr.fromByteArray([...Buffer.from(number.toString(16).padStart(bits / 4, '0'), 'hex')])
    .toString();
function networkOf(value) {
    const [, address = '', length] = /^([\da-f:.]+)\/(\d{1,3})$/i.exec((0,arm_call/* text */.Qq)(value)) ?? [];
    const bits = (0,external_node_net_.isIP)(address) === 4 ? 32 : 128;
    const prefix = Number(length);
    if (!(0,external_node_net_.isIP)(address) || prefix > bits)
        throw new syntax/* Refusal */.P_('needs a network such as 10.0.0.0/16');
    return { bits, prefix, first: numberOf(address) & -sizeOf(bits, prefix) };
}
/** The first and last address of an IPv4 network are no hosts. ARM gives the smallest ones one host. */
function hostsOf({ bits, first, prefix }) {
    const last = first + sizeOf(bits, prefix) - 1n;
    if (bits === 128)
        return [first, last];
    return prefix < 31 ? [first + 1n, last - 1n] : [first, first];
}
const cidrFunctions = {
    parseCidr: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value], call) => {
        call.spend(20);
        const network = networkOf(value);
        const { bits, first, prefix } = network;
        const [firstHost, lastHost] = hostsOf(network);
        return {
            network: addressOf(first, bits),
            netmask: addressOf(sizeOf(bits, 0) - sizeOf(bits, prefix), bits),
            ...(bits === 32 && { broadcast: addressOf(first + sizeOf(bits, prefix) - 1n, bits) }),
            firstUsable: addressOf(firstHost, bits),
            lastUsable: addressOf(lastHost, bits),
            cidr: prefix,
        };
    }),
    cidrSubnet: (0,arm_call/* builtin */.S2)('contents', 3, 3, ([value, length, position], call) => {
        call.spend(10);
        const { bits, first, prefix } = networkOf(value);
        const [longer, index] = [(0,arm_call/* integer */.nd)(length), BigInt((0,arm_call/* integer */.nd)(position))];
        if (longer < prefix || longer > bits || index < 0n || index >= sizeOf(longer, prefix)) {
            throw new syntax/* Refusal */.P_('asks for a subnet that does not fit in the network');
        }
        return `${addressOf(first + index * sizeOf(bits, longer), bits)}/${longer}`;
    }),
    cidrHost: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([value, position], call) => {
        call.spend(10);
        const network = networkOf(value);
        const host = network.first + BigInt((0,arm_call/* integer */.nd)(position)) + 1n;
        if (host <= network.first || host > hostsOf(network)[1])
            throw new syntax/* Refusal */.P_('asks for a host outside the network');
        return addressOf(host, network.bits);
    }),
};

// EXTERNAL MODULE: ./build/js/shared/system/keys.js
var keys = __webpack_require__(66228);
// EXTERNAL MODULE: ./build/js/shared/system/limits.js
var limits = __webpack_require__(66184);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/members.js
var members = __webpack_require__(73852);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/provenance.js
var provenance = __webpack_require__(23996);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/text.js
var arm_text = __webpack_require__(47944);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/strings.js




/** .NET leaves alone the letters whose other case is longer, such as ß. */
const ONE_FOR_ONE = /[^ßİŉǰΐΰևẖ-ẚὐὒὔὖᾀ-ῼﬀ-ﬗ]+/g;
const lower = (value) => value.replace(ONE_FOR_ONE, (run) => run.toLowerCase());
const upper = (value) => value.replace(ONE_FOR_ONE, (run) => run.toUpperCase());
/** Lowers a partly unknown text piece by piece, so that its known parts can still be compared. */
function lowerParts(value) {
    const { parts = [value], secret } = (0,provenance/* cluesOf */.uC)(value);
    const each = (part) => typeof part === 'string'
        ? lower(part)
        : (0,provenance/* spoiledBy */.cc)([part], ['toLower', part], { segment: (0,provenance/* cluesOf */.uC)(part).segment });
    return (0,provenance/* mark */.Gy)((0,arm_text/* joinText */._V)(parts.map(each)), { secret });
}
function scalarText(value) {
    if (value === undefined || typeof value === 'object')
        throw (0,arm_call/* wrongType */.gQ)('a string, a number or a boolean', value);
    return (0,arm_text/* printed */.zd)(value);
}
function split([whole = null, by = null], call) {
    // An id keeps its known segments when only its subscription or group is unknown.
    if ((0,provenance/* isOpen */.nT)(whole) && by === '/' && (0,arm_text/* showsAllSlashes */.PZ)(whole))
        return (0,arm_text/* segmentsOf */.OD)(whole);
    const value = (0,arm_call/* text */.Qq)(call.contents(whole));
    const given = call.contents(by);
    const delimiters = (Array.isArray(given) ? given : [given]).map(arm_call/* text */.Qq).filter(Boolean);
    if (delimiters.length === 0)
        return [value];
    call.spend((value.length * delimiters.length) / 8);
    const pieces = [];
    let start = 0;
    for (let at = 0; at < value.length;) {
        const found = delimiters.find((delimiter) => value.startsWith(delimiter, at));
        if (found)
            pieces.push(value.slice(start, at));
        at += found?.length ?? 1;
        if (found)
            start = at;
    }
    return [...pieces, value.slice(start)];
}
/** Matches `*` patterns from left to right, which cannot backtrack. */
function like(value, pattern) {
    const [head = '', ...middle] = pattern.split('*');
    const tail = middle.pop();
    if (tail === undefined)
        return value === head;
    let at = head.length;
    for (const piece of middle) {
        const found = value.indexOf(piece, at);
        if (found < 0)
            return false;
        at = found + piece.length;
    }
    return value.startsWith(head) && value.endsWith(tail) && at <= value.length - tail.length;
}
const stringFunctions = {
    toLower: (0,arm_call/* builtin */.S2)('nothing', 1, 1, ([value = null], call) => (0,provenance/* isOpen */.nT)(value) && (0,arm_text/* isSureToHaveText */.gR)(value)
        ? lowerParts(value)
        : lower((0,arm_call/* text */.Qq)(call.contents(value)))),
    toUpper: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value]) => upper((0,arm_call/* text */.Qq)(value))),
    trim: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value]) => (0,arm_call/* text */.Qq)(value).trim()),
    startsWith: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([a, b]) => upper((0,arm_call/* text */.Qq)(a)).startsWith(upper((0,arm_call/* text */.Qq)(b)))),
    endsWith: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([a, b]) => upper((0,arm_call/* text */.Qq)(a)).endsWith(upper((0,arm_call/* text */.Qq)(b)))),
    like: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([a, b]) => like(upper((0,arm_call/* text */.Qq)(a)), upper((0,arm_call/* text */.Qq)(b)))),
    split: (0,arm_call/* builtin */.S2)('nothing', 2, 2, split),
    join: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([items, delimiter], call) => {
        call.allow((0,arm_call/* list */.p_)(items).length * (0,arm_call/* text */.Qq)(delimiter).length);
        return (0,arm_call/* list */.p_)(items)
            .map((item) => (item === null ? '' : scalarText(item)))
            .join((0,arm_call/* text */.Qq)(delimiter));
    }),
    replace: (0,arm_call/* builtin */.S2)('contents', 3, 3, ([value, old, replacement], call) => {
        if ((0,arm_call/* text */.Qq)(old) === '')
            throw new syntax/* Refusal */.P_('cannot replace empty text');
        const pieces = (0,arm_call/* text */.Qq)(value).split((0,arm_call/* text */.Qq)(old));
        call.spend(pieces.length / 4);
        call.allow((pieces.length - 1) * (0,arm_call/* text */.Qq)(replacement).length);
        return pieces.join((0,arm_call/* text */.Qq)(replacement));
    }),
    padLeft: (0,arm_call/* builtin */.S2)('contents', 2, 3, ([value, length, padding = ' '], call) => {
        if ((0,arm_call/* text */.Qq)(padding).length !== 1)
            throw new syntax/* Refusal */.P_('pads with exactly one character');
        call.allow((0,arm_call/* integer */.nd)(length));
        return scalarText(value).padStart((0,arm_call/* integer */.nd)(length), (0,arm_call/* text */.Qq)(padding));
    }),
    substring: (0,arm_call/* builtin */.S2)('contents', 1, 3, ([given, from = 0, count]) => {
        const value = (0,arm_call/* text */.Qq)(given);
        const start = (0,arm_call/* integer */.nd)(from);
        const length = count === undefined ? value.length - start : (0,arm_call/* integer */.nd)(count);
        if (start < 0 || length < 0 || start + length > value.length) {
            throw new syntax/* Refusal */.P_(`reaches outside a string of ${value.length} characters`);
        }
        return value.slice(start, start + length);
    }),
    string: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value = null], { given: [marked] }) => {
        const float = (marked instanceof provenance/* Marked */.Dz && marked.float) ||
            (typeof value === 'number' && !Number.isInteger(value));
        if (float || value === null)
            throw new syntax/* Refusal */.P_(`cannot convert ${float ? 'a float' : 'null'}`);
        return typeof value === 'object' ? JSON.stringify(value) : (0,arm_text/* printed */.zd)(value);
    }),
};

;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/collections.js









const MAX_INT32 = 2 ** 31 - 1;
function sequence(value) {
    if (typeof value === 'string' || Array.isArray(value))
        return value;
    throw (0,arm_call/* wrongType */.gQ)('an array or a string', value);
}
/** The keys of an object, once it is sure which they are. */
function keysOf(value, call) {
    const keys = Object.keys(value);
    call.spend(keys.length / 2);
    for (const key of keys)
        if ((0,provenance/* cluesOf */.uC)(value[key]).optional)
            call.shape(value[key]);
    return keys;
}
function sortedKeys(value, call) {
    const keyed = keysOf(value, call).map((key) => ({ key, order: upper(key) }));
    return keyed
        .sort((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)))
        .map(({ key }) => key);
}
function collections_length(value, call) {
    if ((0,model_value/* isObject */.Gv)(value))
        return keysOf(value, call).length;
    if (typeof value === 'string' || Array.isArray(value))
        return value.length;
    throw (0,arm_call/* wrongType */.gQ)('an array, an object or a string', value);
}
const end = (index) => (0,arm_call/* builtin */.S2)('nothing', 1, 1, ([given], call) => {
    const items = sequence(call.shape(given));
    return items.at(index) ?? (typeof items === 'string' ? '' : null);
});
const search = (method) => (0,arm_call/* builtin */.S2)('contents', 2, 2, ([within, sought = null]) => {
    const items = sequence(within);
    if (typeof items === 'string') {
        const found = upper(items)[method](upper((0,arm_call/* text */.Qq)(sought)));
        // Only empty text is found past the last character, and ARM does not look there.
        return Math.min(found, Math.max(0, items.length - 1));
    }
    return items.map(provenance/* fingerprint */.Rj)[method]((0,provenance/* fingerprint */.Rj)(sought));
});
/** As Bicep's `a.?b.c`: null if the first step finds nothing, while later steps may fail. */
function safely(first, rest) {
    return first === undefined || first === null ? null : rest.reduce(members/* member */.D, first);
}
function fromEnd(items, index, call) {
    const known = call.shape(items);
    const back = (0,arm_call/* integer */.nd)(call.shape(index));
    return Array.isArray(known) && back > 0 ? known.at(-back) : undefined;
}
function concat(args, call) {
    call.allow(args.reduce((size, arg) => size + (0,provenance/* measure */.xP)(arg).size, 0));
    if (args.some(Array.isArray))
        return [].concat(...args.map((arg) => (0,arm_call/* list */.p_)(call.shape(arg))));
    // With nothing but unknowns, they may yet be arrays.
    if (args.every((arg) => (0,provenance/* isOpen */.nT)(arg) && !(0,arm_text/* isSureToHaveText */.gR)(arg)))
        call.shape(args[0]);
    for (const arg of args)
        if (!(0,provenance/* isOpen */.nT)(arg))
            scalarText((0,provenance/* bare */.$B)(arg));
    return (0,arm_text/* joinText */._V)(args);
}
const collectionFunctions = {
    createArray: (0,arm_call/* builtin */.S2)('nothing', 0, Infinity, (items) => items),
    createObject: (0,arm_call/* builtin */.S2)('nothing', 0, Infinity, (args, call) => {
        if (args.length % 2 === 1)
            throw new syntax/* Refusal */.P_('needs a value for each key');
        const entries = args.flatMap((key, at) => {
            if (at % 2 === 1)
                return [];
            const name = (0,arm_call/* text */.Qq)((0,provenance/* isOpen */.nT)(key) ? call.shape(key) : (0,provenance/* bare */.$B)(key));
            return [[name, (0,provenance/* mark */.Gy)(args[at + 1] ?? null, (0,provenance/* cluesOf */.uC)(key))]];
        });
        return Object.fromEntries(entries);
    }),
    array: (0,arm_call/* builtin */.S2)('nothing', 1, 1, ([value = null], call) => {
        if ((0,provenance/* isOpen */.nT)(value) && !(0,arm_text/* isSureToHaveText */.gR)(value))
            call.shape(value);
        return Array.isArray(value) ? value : [value];
    }),
    range: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([from, size], { context }) => {
        const [start, count] = [(0,arm_call/* integer */.nd)(from), (0,arm_call/* integer */.nd)(size)];
        (0,limits/* checkLimit */.ab)('loop count', count, 'The count of range()', context.place);
        if (count < 0 || start + count > MAX_INT32)
            throw new syntax/* Refusal */.P_(`needs a count from 0, and must end by ${MAX_INT32}`);
        return Array.from({ length: count }, (_, index) => start + index);
    }),
    concat: (0,arm_call/* builtin */.S2)('nothing', 1, 10_000, concat),
    flatten: (0,arm_call/* builtin */.S2)('shape', 1, 1, ([lists], call) => (0,arm_call/* list */.p_)(lists).flatMap((items) => (0,arm_call/* list */.p_)(call.shape(items)))),
    length: (0,arm_call/* builtin */.S2)('nothing', 1, 1, ([value], call) => collections_length(call.shape(value), call)),
    empty: (0,arm_call/* builtin */.S2)('nothing', 1, 1, ([value = null], call) => {
        if ((0,provenance/* isOpen */.nT)(value) && (0,arm_text/* isSureToHaveText */.gR)(value))
            return false;
        return value === null || collections_length(call.shape(value), call) === 0;
    }),
    first: end(0),
    last: end(-1),
    take: (0,arm_call/* builtin */.S2)('shape', 2, 2, ([items, count]) => sequence(items).slice(0, Math.max(0, (0,arm_call/* integer */.nd)(count)))),
    skip: (0,arm_call/* builtin */.S2)('shape', 2, 2, ([items, count]) => sequence(items).slice(Math.max(0, (0,arm_call/* integer */.nd)(count)))),
    indexOf: search('indexOf'),
    lastIndexOf: search('lastIndexOf'),
    contains: (0,arm_call/* builtin */.S2)('nothing', 2, 2, ([given, item], call) => {
        const within = call.shape(given);
        const sought = call.contents(item);
        if ((0,model_value/* isObject */.Gv)(within)) {
            const key = (0,keys/* keyOf */.TN)(within, (0,arm_call/* text */.Qq)(sought));
            if (key !== undefined && (0,provenance/* cluesOf */.uC)(within[key]).optional)
                call.shape(within[key]);
            return key !== undefined;
        }
        const items = sequence(call.contents(within));
        return typeof items === 'string'
            ? items.includes((0,arm_call/* text */.Qq)(sought))
            : items.map(provenance/* fingerprint */.Rj).includes((0,provenance/* fingerprint */.Rj)(sought));
    }),
    items: (0,arm_call/* builtin */.S2)('shape', 1, 1, ([given], call) => {
        const value = (0,arm_call/* object */.Ik)(given);
        return sortedKeys(value, call).map((key) => ({
            key: (0,provenance/* mark */.Gy)(key, (0,provenance/* marksOf */.Ok)(value)),
            value: value[key] ?? null,
        }));
    }),
    objectKeys: (0,arm_call/* builtin */.S2)('shape', 1, 1, ([value], call) => (0,provenance/* mark */.Gy)(sortedKeys((0,arm_call/* object */.Ik)(value), call), (0,provenance/* marksOf */.Ok)((0,arm_call/* object */.Ik)(value)))),
    tryGet: (0,arm_call/* builtin */.S2)('nothing', 2, Infinity, ([target = null, key = null, ...rest]) => safely(target === null ? null : (0,members/* findMember */.g)(target, key), rest)),
    tryIndexFromEnd: (0,arm_call/* builtin */.S2)('nothing', 2, Infinity, ([items = null, index = null, ...rest], call) => safely(fromEnd(items, index, call), rest)),
    indexFromEnd: (0,arm_call/* builtin */.S2)('nothing', 2, 2, ([items = null, index = null], call) => {
        const item = fromEnd(items, index, call);
        if (item === undefined)
            throw new syntax/* Refusal */.P_(`reaches outside an array of ${(0,arm_call/* list */.p_)((0,provenance/* bare */.$B)(items)).length}`);
        return item;
    }),
};

;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/dates.js



const ISO = 'yyyy-MM-ddTHH:mm:ssZ';
const DATE = /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d)(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/i;
const DURATION = /^(-?)P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/;
const DAY = 86_400;
/** Each part of a duration in seconds. To ARM a year is always 365 days, and a month 30. */
const UNITS = [365 * DAY, 30 * DAY, 7 * DAY, DAY, 3600, 60, 1];
const standardFormats = new Map([
    ['d', 'MM/dd/yyyy'],
    ['D', 'dddd, dd MMMM yyyy'],
    ['g', 'MM/dd/yyyy HH:mm'],
    ['G', 'MM/dd/yyyy HH:mm:ss'],
    ['o', 'yyyy-MM-ddTHH:mm:ss.fffffffZ'],
    ['O', 'yyyy-MM-ddTHH:mm:ss.fffffffZ'],
    ['r', "ddd, dd MMM yyyy HH:mm:ss 'GMT'"],
    ['R', "ddd, dd MMM yyyy HH:mm:ss 'GMT'"],
    ['s', 'yyyy-MM-ddTHH:mm:ss'],
    ['t', 'HH:mm'],
    ['T', 'HH:mm:ss'],
    ['u', 'yyyy-MM-dd HH:mm:ssZ'],
]);
const months = 'January February March April May June July August September October November December'.split(' ');
const days = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
function valid(date) {
    const year = date.getUTCFullYear();
    if (!(year >= 1 && year <= 9999))
        throw new syntax/* Refusal */.P_('needs an ISO 8601 date in the years 1 to 9999');
    return date;
}
/** @param inZone The zone to assume in place of the one written. */
function parseDate(value, inZone) {
    const [, year = '?', month, day, hour = '00', minute = '00', second = '00', fraction = '', zone] = DATE.exec((0,arm_call/* text */.Qq)(value)) ?? [];
    return valid(new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}${fraction}${inZone ?? zone ?? 'Z'}`));
}
function add(date, duration) {
    const [, sign, ...amounts] = DURATION.exec(duration) ?? [];
    if (sign === undefined)
        throw new syntax/* Refusal */.P_('needs an ISO 8601 duration such as P7D');
    const seconds = UNITS.reduce((sum, unit, at) => sum + unit * Number(amounts[at] ?? 0), 0);
    return valid(new Date(date.getTime() + seconds * (sign ? -1000 : 1000)));
}
/** .NET's date formats, in UTC and the invariant culture. */
function formatDate(date, format) {
    const numbers = {
        y: date.getUTCFullYear(),
        M: date.getUTCMonth() + 1,
        d: date.getUTCDate(),
        H: date.getUTCHours(),
        h: date.getUTCHours() % 12 || 12,
        m: date.getUTCMinutes(),
        s: date.getUTCSeconds(),
    };
    const names = {
        M: months[date.getUTCMonth()],
        d: days[date.getUTCDay()],
    };
    const pattern = standardFormats.get(format) ?? format;
    return pattern.replace(/'([^']*)'|\\(.)|y+|M+|d+|H+|h+|m+|s+|f+|t+|z+|K|%/g, (token, quoted, escaped) => {
        const [letter, { length }] = [token.charAt(0), token];
        const name = names[letter];
        if (name && length > 2)
            return length === 3 ? name.slice(0, 3) : name;
        if (letter === 'f')
            return String(date.getUTCMilliseconds())
                .padStart(3, '0')
                .padEnd(length, '0')
                .slice(0, length);
        if (letter === 't')
            return (date.getUTCHours() < 12 ? 'AM' : 'PM').slice(0, length);
        if (letter === 'z')
            return length > 2 ? '+00:00' : '+00'.slice(0, length + 1);
        const number = numbers[letter];
        if (number === undefined)
            return quoted ?? escaped ?? (letter === 'K' ? 'Z' : '');
        return String(letter === 'y' && length < 3 ? number % 100 : number).padStart(length, '0');
    });
}
const dateFunctions = {
    utcNow: (0,arm_call/* builtin */.S2)('nothing', 0, 1, () => (0,provenance/* unknown */.L5)('utcNow() differs in every deployment')),
    dateTimeAdd: (0,arm_call/* builtin */.S2)('contents', 2, 3, ([base, duration, format = ISO], call) => {
        call.spend((0,arm_call/* text */.Qq)(format).length);
        // ARM prints the clock time of the base, whatever its offset.
        return formatDate(add(parseDate(base, 'Z'), (0,arm_call/* text */.Qq)(duration)), (0,arm_call/* text */.Qq)(format));
    }),
    dateTimeToEpoch: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value]) => Math.floor(parseDate(value).getTime() / 1000)),
    dateTimeFromEpoch: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([seconds], call) => {
        call.spend(ISO.length);
        return formatDate(valid(new Date((0,arm_call/* integer */.nd)(seconds) * 1000)), ISO);
    }),
};

// EXTERNAL MODULE: ./build/js/shared/templates/arm/context.js
var arm_context = __webpack_require__(7628);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/target.js
var arm_target = __webpack_require__(58886);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/deployment.js









const RESOURCES_API = '2022-12-01';
const GROUPS_API = '2021-04-01';
const atDeployment = (what) => (0,provenance/* unknown */.L5)(`${what} is known only at deployment time`, { identity: what });
/** Some properties of a live resource, each of which is fetched only if a pool needs it. */
function liveParts({ context }, id, apiVersion, offline, defaults) {
    const live = context.scope.evaluation.facts.resource(id, apiVersion, offline);
    return Object.fromEntries(Object.entries(defaults).map(([key, absent]) => [key, (0,members/* findMember */.g)(live, key) ?? absent]));
}
/** An input stands in for a live value only when that cannot be read. */
const orGiven = (live, given) => given && (0,provenance/* isOpen */.nT)(live) && !(0,provenance/* cluesOf */.uC)(live).needs?.length ? given : live;
function subscription(call, subscriptionId) {
    const id = (0,arm_target/* targetId */.L)({ subscription: subscriptionId });
    const offline = 'the subscription is not read offline';
    const live = liveParts(call, id, RESOURCES_API, offline, {
        tenantId: atDeployment('the tenant'),
        displayName: '',
    });
    const { tenantId = '' } = call.context.scope.evaluation.settings;
    // tenant-id may also be a domain name, which is no use here.
    const given = /^[\da-f-]{36}$/i.test(tenantId) ? tenantId : undefined;
    return { id, subscriptionId, ...live, tenantId: orGiven(live.tenantId ?? null, given) };
}
/** The resource types of a provider, as the subscription sees them. */
function provider(call, namespace) {
    const { target, evaluation } = call.context.scope;
    const within = (0,arm_target/* targetId */.L)({ subscription: target.subscription });
    const id = (0,arm_text/* joinText */._V)([within, '/providers/', (0,arm_call/* text */.Qq)(namespace)]);
    return call.shape(evaluation.facts.resource(id, GROUPS_API, 'zones and resource providers are not read offline'));
}
function findBy(items, key, wanted) {
    const squeeze = (text) => typeof text === 'string' ? text.replaceAll(' ', '') : undefined;
    return Array.isArray(items)
        ? items.find((item) => (0,model_value/* sameText */.QV)(squeeze((0,keys/* field */.ZZ)(item, key)), squeeze(wanted)))
        : undefined;
}
function resourceType(call, namespace, type) {
    const types = (0,keys/* field */.ZZ)(provider(call, namespace), 'resourceTypes');
    const found = findBy(types, 'resourceType', (0,arm_call/* text */.Qq)(type));
    if (!(0,model_value/* isObject */.Gv)(found))
        throw new syntax/* Refusal */.P_(`names ${(0,arm_call/* text */.Qq)(type)}, which is not a type of ${(0,arm_call/* text */.Qq)(namespace)}`);
    return found;
}
function pickZones([namespace, type, location, count = 1, offset = 0], call) {
    const mappings = (0,keys/* field */.ZZ)(resourceType(call, namespace, type), 'zoneMappings');
    const listed = (0,keys/* field */.ZZ)(findBy(mappings, 'location', (0,arm_call/* text */.Qq)(location)), 'zones');
    const zones = Array.isArray(listed) ? listed.map(arm_call/* text */.Qq).sort() : [];
    const [start, length] = [(0,arm_call/* integer */.nd)(offset), (0,arm_call/* integer */.nd)(count)];
    if (zones.length > 0 && (start < 0 || length < 0 || start + length > zones.length))
        throw new syntax/* Refusal */.P_(`asks for more than the ${zones.length} zones of ${(0,arm_call/* text */.Qq)(location)}`);
    return zones.slice(start, start + length);
}
const deploymentFunctions = {
    parameters: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([name], { context }) => context.scope.parameter((0,arm_call/* text */.Qq)(name))),
    variables: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([name], { context }) => context.scope.variable((0,arm_call/* text */.Qq)(name))),
    copyIndex: (0,arm_call/* builtin */.S2)('contents', 0, 2, (args, { context }) => {
        const name = typeof args[0] === 'string' ? args[0] : undefined;
        const offset = (0,arm_call/* integer */.nd)(args[name === undefined ? 0 : 1] ?? 0);
        const index = (0,arm_context/* findBinding */.L)(context.loops, name)?.value;
        if (index === undefined)
            throw new syntax/* Refusal */.P_(`is not inside ${name === undefined ? 'a resource loop' : `a loop named ${name}`}`);
        return (0,provenance/* isOpen */.nT)(index) ? (0,provenance/* spoiledBy */.cc)([index], [index, offset]) : (0,arm_call/* integer */.nd)(index) + offset;
    }),
    deployment: (0,arm_call/* builtin */.S2)('nothing', 0, 0, (_, { context: { scope } }) => ({
        name: scope.deployment.name,
        ...(scope.target.group === undefined && { location: scope.deployment.location }),
        properties: {
            mode: 'Incremental',
            template: {
                contentVersion: (0,keys/* field */.ZZ)(scope.template, 'contentVersion') ?? null,
                metadata: (0,keys/* field */.ZZ)(scope.template, 'metadata') ?? {},
            },
            templateLink: atDeployment('the address of the template'),
            templateHash: atDeployment('the hash of the template'),
            parameters: atDeployment('deployment().properties.parameters'),
            provisioningState: 'Accepted',
        },
    })),
    deployer: (0,arm_call/* builtin */.S2)('nothing', 0, 0, () => atDeployment('deployer()')),
    roleDefinitions: (0,arm_call/* builtin */.S2)('nothing', 1, 1, () => (0,provenance/* unknown */.L5)('role definitions are not looked up')),
    environment: (0,arm_call/* builtin */.S2)('nothing', 0, 0, (_, { context: { scope } }) => scope.evaluation.facts.cloud(scope.evaluation.settings.environment)),
    resourceGroup: (0,arm_call/* builtin */.S2)('nothing', 0, 0, (_, call) => {
        const { target, evaluation } = call.context.scope;
        if (target.group === undefined)
            throw new syntax/* Refusal */.P_('cannot be used in a template that is not deployed to a resource group');
        const id = (0,arm_target/* targetId */.L)(target);
        const own = (0,arm_text/* nameKey */.Rc)(id) === (0,arm_text/* nameKey */.Rc)((0,arm_target/* targetId */.L)(evaluation.target));
        const offline = 'the resource group is not read offline';
        const defaults = { tags: {}, managedBy: null, properties: {} };
        const live = liveParts(call, id, GROUPS_API, offline, defaults);
        const unset = own ? 'location is not set' : offline;
        const absent = { location: atDeployment('the location') };
        const { location = null } = liveParts(call, id, GROUPS_API, unset, absent);
        const type = 'Microsoft.Resources/resourceGroups';
        return {
            id,
            name: target.group,
            type,
            location: orGiven(location, own ? evaluation.settings.location : undefined),
            ...live,
        };
    }),
    subscription: (0,arm_call/* builtin */.S2)('nothing', 0, 0, (_, call) => {
        const id = call.context.scope.target.subscription;
        if (id === undefined)
            throw new syntax/* Refusal */.P_('cannot be used above the scope of a subscription');
        return subscription(call, id);
    }),
    managementGroup: (0,arm_call/* builtin */.S2)('nothing', 0, 0, (_, { context: { scope } }) => {
        const name = scope.target.managementGroup;
        if (name === undefined)
            throw new syntax/* Refusal */.P_('can only be used in a template for a management group');
        const type = '/providers/Microsoft.Management/managementGroups';
        return {
            id: (0,arm_target/* targetId */.L)(scope.target),
            name,
            type,
            properties: atDeployment('the management group'),
        };
    }),
    tenant: (0,arm_call/* builtin */.S2)('nothing', 0, 0, (_, call) => {
        const { tenantId } = subscription(call, call.context.scope.evaluation.subscription);
        const id = (0,arm_text/* joinText */._V)(['/tenants/', tenantId]);
        return {
            id,
            tenantId,
            countryCode: atDeployment("the tenant's country"),
            displayName: atDeployment("the tenant's name"),
        };
    }),
    providers: (0,arm_call/* builtin */.S2)('contents', 1, 2, ([namespace, type], call) => type === undefined ? provider(call, namespace) : resourceType(call, namespace, type)),
    pickZones: (0,arm_call/* builtin */.S2)('contents', 3, 5, pickZones),
};

// EXTERNAL MODULE: ./build/js/shared/system/json.js
var json = __webpack_require__(10958);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/numbers.js



// Adding zero turns -0 into 0.
const arithmetic = (operate) => (0,arm_call/* builtin */.S2)('contents', 2, 2, ([a, b]) => operate((0,arm_call/* integer */.nd)(a), (0,arm_call/* integer */.nd)(b)) + 0);
function divisor(value) {
    if (value === 0)
        throw new syntax/* Refusal */.P_('cannot divide by zero');
    return value;
}
const extreme = (pick) => (0,arm_call/* builtin */.S2)('contents', 1, Infinity, (args) => {
    const numbers = (args.length === 1 && Array.isArray(args[0]) ? args[0] : args).map(arm_call/* integer */.nd);
    if (numbers.length === 0)
        throw new syntax/* Refusal */.P_('needs at least one number');
    return numbers.reduce((a, b) => pick(a, b));
});
/** JavaScript cannot tell 1.0 from 1, and ARM can. */
function asFloat(value) {
    return Number.isInteger(value) ? new provenance/* Marked */.Dz(value, {}, true) : value;
}
const numberFunctions = {
    add: arithmetic((a, b) => a + b),
    sub: arithmetic((a, b) => a - b),
    mul: arithmetic((a, b) => a * b),
    div: arithmetic((a, b) => Math.trunc(a / divisor(b))),
    mod: arithmetic((a, b) => a % divisor(b)),
    min: extreme(Math.min),
    max: extreme(Math.max),
    int: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value]) => {
        if (typeof value === 'number')
            return Math.trunc(value) + 0;
        if (typeof value === 'string' && /^[+-]?\d+$/.test(value.trim()))
            return Number(value) + 0;
        throw (0,arm_call/* wrongType */.gQ)('a number, or text that is a whole number', value);
    }),
    float: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value]) => {
        const numeric = typeof value === 'string' && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim());
        if ((numeric || typeof value === 'number') && Number.isFinite(Number(value)))
            return asFloat(Number(value));
        throw (0,arm_call/* wrongType */.gQ)('a number, or text that is one', value);
    }),
};

;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/encodings.js





const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"?|'([^'\\]*(?:\\[^][^'\\]*)*)'?|([\w$]+)(\s*:)?/g;
/** `json()` also takes single quotes and keys without quotes. */
function parseLoose(source, call) {
    call.spend(15 + source.length / 4);
    const strict = source.replace(TOKEN, (token, single, word, colon) => {
        if (colon)
            return `"${word}":`;
        const requote = (part) => (part === '"' ? '\\"' : part === "\\'" ? "'" : part);
        return single === undefined ? token : `"${single.replace(/\\[^]|"/g, requote)}"`;
    });
    let value;
    try {
        value = (0,json.parseJson)(strict, 'The text given to json()');
    }
    catch (cause) {
        if (!(cause instanceof finding/* Failure */.HR))
            throw cause;
        const { code } = cause.finding;
        if (code === 'limit-exceeded')
            throw new finding/* Failure */.HR(code, cause.message, call.context.place);
        throw new syntax/* Refusal */.P_('was given text that is not JSON');
    }
    if (typeof value === 'number')
        return /[.e]/i.test(source) ? asFloat(value) : value;
    // The copy drops the parser's line numbers, which count within the string and not the file.
    return structuredClone(value);
}
function fromBase64(encoded) {
    const compact = encoded.replace(/\s/g, '');
    if (compact.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(compact)) {
        throw new syntax/* Refusal */.P_('was given text that is not base64');
    }
    return Buffer.from(compact, 'base64').toString();
}
const toBase64 = (value) => Buffer.from(value).toString('base64');
function percentDecoded(value) {
    const bytes = (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString();
    return value.replace(/(?:%[0-9a-f]{2}){1,4096}/gi, bytes);
}
function percentEncoded(value) {
    const bytes = (run) => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&');
    return value.replace(/[^\w.~-]+/g, bytes);
}
/** Defines a function of one text. */
const ofText = (run) => (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value], call) => run((0,arm_call/* text */.Qq)(value), call));
const encodingFunctions = {
    json: ofText(parseLoose),
    base64: ofText(toBase64),
    base64ToString: ofText(fromBase64),
    base64ToJson: ofText((value, call) => parseLoose(fromBase64(value), call)),
    dataUri: ofText((value) => `data:text/plain;charset=utf-8;base64,${toBase64(value)}`),
    dataUriToString: ofText((value) => {
        const [, header, data = ''] = /^data:([^,]*),([^]*)/i.exec(value) ?? [];
        if (header === undefined)
            throw new syntax/* Refusal */.P_('was given text that is not a data URI');
        return /;base64$/i.test(header) ? fromBase64(data) : percentDecoded(data);
    }),
    uriComponent: ofText((value, call) => {
        call.spend(value.length / 2);
        return percentEncoded(value);
    }),
    uriComponentToString: ofText((value, call) => {
        call.spend(value.length / 2);
        return percentDecoded(value.replaceAll('+', ' '));
    }),
    uri: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([base, relative]) => {
        if (!URL.canParse((0,arm_call/* text */.Qq)(relative), (0,arm_call/* text */.Qq)(base)))
            throw new syntax/* Refusal */.P_('needs an absolute base URI');
        return new URL((0,arm_call/* text */.Qq)(relative), (0,arm_call/* text */.Qq)(base)).href;
    }),
};

;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/format.js




const ITEM = /\{\{|\}\}|\{(\d+) *(?:, *(-?\d+) *)?(?::([^{}]*))?\}|[{}]/g;
const MAX_SPECIFIER = 100;
const grouped = (digits) => digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
/** .NET's standard numeric formats, in the invariant culture. */
function standard(value, letter, precision) {
    const sign = value < 0 ? '-' : '';
    const size = Math.abs(value);
    const fixed = (number) => number.toFixed(precision ?? 2);
    const cased = (digits) => (letter < 'a' ? digits.toUpperCase() : digits);
    const kind = letter.toUpperCase();
    if ('DXB'.includes(kind) && !Number.isInteger(value))
        throw new syntax/* Refusal */.P_(`cannot print a float as ${letter}`);
    switch (kind) {
        case 'D':
            return sign + String(size).padStart(precision ?? 0, '0');
        case 'X':
        case 'B': {
            const digits = BigInt.asUintN(64, BigInt(value)).toString(kind === 'X' ? 16 : 2);
            return cased(digits).padStart(precision ?? 0, '0');
        }
        case 'F':
            return fixed(value);
        case 'N':
            return sign + grouped(fixed(size));
        case 'P':
            return `${sign}${grouped(fixed(size * 100))} %`;
        case 'C':
            return sign ? `(¤${grouped(fixed(size))})` : `¤${grouped(fixed(size))}`;
        case 'E':
            return cased(value.toExponential(precision ?? 6)).replace(/\d+$/, (power) => power.padStart(3, '0'));
        case 'G':
        case 'R': {
            const digits = precision ? value.toPrecision(precision) : String(value);
            const [mantissa = '', power] = digits.split('e');
            const short = String(Number(mantissa));
            return power ? cased(`${short}e${power.charAt(0)}${power.slice(1).padStart(2, '0')}`) : short;
        }
        default:
            throw new syntax/* Refusal */.P_(`does not know the number format ${letter}`);
    }
}
/** .NET's picture formats, such as `000`, `#,##0.0` and `np-00`. */
function picture(value, specifier) {
    const [positive = '', negative, zero] = specifier.split(';');
    const section = (value < 0 ? negative : value === 0 ? zero : undefined) || positive;
    const tokens = section.match(/\\.|'[^']*'|"[^"]*"|[^]/g) ?? [];
    const point = tokens.includes('.') ? tokens.indexOf('.') : tokens.length;
    const isSlot = (token) => token === '0' || token === '#';
    const wholeSlots = tokens.slice(0, point).filter(isSlot).join('');
    const fractionSlots = tokens.slice(point).filter(isSlot).join('');
    const size = Math.abs(value) * (tokens.includes('%') ? 100 : 1);
    const [digits = '', decimals = ''] = size.toFixed(fractionSlots.length).split('.');
    const whole = [...digits.replace(/^0$/, '').padStart(wholeSlots.replace(/^#+/, '').length, '0')];
    const fraction = [
        ...decimals.replace(/0+$/, '').padEnd(fractionSlots.replace(/#+$/, '').length, '0'),
    ];
    const groups = /[0#],+[0#]/.test(tokens.slice(0, point).join(''));
    const places = whole.map((digit, at) => groups && at < whole.length - 1 && (whole.length - at) % 3 === 1 ? `${digit},` : digit);
    let slotsLeft = wholeSlots.length;
    const pieces = tokens.map((token, at) => {
        if (at === point)
            return places.splice(0).join('') + (fraction.length > 0 ? '.' : '');
        if (isSlot(token) && at > point)
            return fraction.shift() ?? '';
        // The first slot takes every digit that the others have no room for.
        if (isSlot(token))
            return places.splice(0, Math.max(0, places.length - --slotsLeft)).join('');
        if (token.length > 1)
            return token.startsWith('\\') ? token.slice(1) : token.slice(1, -1);
        return token === ',' || token === '.' ? '' : token;
    });
    return (value < 0 && !negative ? '-' : '') + pieces.join('');
}
function item(value, specifier) {
    if (value === null)
        return '';
    if (typeof value === 'object')
        return JSON.stringify(value).replaceAll('"', "'");
    if (typeof value !== 'number' || !specifier)
        return (0,arm_text/* printed */.zd)(value);
    const [, letter, digits] = /^([a-z])(\d*)$/i.exec(specifier) ?? [];
    if (specifier.length > MAX_SPECIFIER || Number(digits) > MAX_SPECIFIER) {
        throw new syntax/* Refusal */.P_('was given a number format that is too long');
    }
    return letter
        ? standard(value, letter, digits ? Number(digits) : undefined)
        : picture(value, specifier);
}
function format([pattern, ...args], call) {
    const source = (0,arm_call/* text */.Qq)(call.contents(pattern));
    const pieces = [];
    let [at, size] = [0, 0];
    for (const match of source.matchAll(ITEM)) {
        const [token, position, width = '0', specifier] = match;
        call.spend(specifier ? 10 : 0.5);
        pieces.push(source.slice(at, match.index));
        at = match.index + token.length;
        if (position === undefined) {
            if (token.length === 1)
                throw new syntax/* Refusal */.P_(`has a brace without its pair at character ${at}`);
            pieces.push(token.charAt(0));
            continue;
        }
        const arg = args[Number(position)];
        if (arg === undefined)
            throw new syntax/* Refusal */.P_(`has no argument for {${position}}`);
        if ((0,provenance/* isOpen */.nT)(arg) && width === '0' && !specifier) {
            call.allow((size += (0,provenance/* measure */.xP)(arg).size));
            pieces.push(arg);
            continue;
        }
        const piece = item(call.contents(arg), specifier);
        const columns = Math.abs(Number(width));
        call.allow((size += Math.max(piece.length, columns)));
        pieces.push(width.startsWith('-') ? piece.padEnd(columns) : piece.padStart(columns));
    }
    return (0,arm_text/* joinText */._V)([...pieces, source.slice(at)]);
}
const formatFunctions = { format: (0,arm_call/* builtin */.S2)('nothing', 1, Infinity, format) };

// EXTERNAL MODULE: ./node_modules/uuid/dist-node/v5.js + 6 modules
var v5 = __webpack_require__(73604);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/hashes.js



const GUID_NAMESPACE = '11fb06fb-712d-4ddd-98c7-e71bbd588830';
const BASE32 = 'abcdefghijklmnopqrstuvwxyz234567';
const C1 = 0x239b961b;
const C2 = 0xab0e9789;
const rotate = (word, bits) => (word << bits) | (word >>> (32 - bits));
const scrambleLow = (word) => Math.imul(rotate(Math.imul(word, C1), 15), C2);
const scrambleHigh = (word) => Math.imul(rotate(Math.imul(word, C2), 17), C1);
function avalanche(word) {
    const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
}
/** ARM's 64-bit hash: MurmurHash3 on two 32-bit lanes. */
function murmur64(bytes) {
    const padded = Buffer.concat([bytes, Buffer.alloc(8)]);
    let [low, high, at] = [0, 0, 0];
    for (; at + 8 <= bytes.length; at += 8) {
        low ^= scrambleLow(padded.readInt32LE(at));
        low = (Math.imul(rotate(low, 19) + high, 5) + 0x561ccd1b) | 0;
        high ^= scrambleHigh(padded.readInt32LE(at + 4));
        high = (Math.imul(rotate(high, 13) + low, 5) + 0x0bcaa747) | 0;
    }
    low ^= scrambleLow(padded.readInt32LE(at)) ^ bytes.length;
    high ^= scrambleHigh(padded.readInt32LE(at + 4)) ^ bytes.length;
    low += high;
    high += low;
    high = avalanche(high);
    low = avalanche(low) + high;
    high += low;
    return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}
function uniqueString(seed) {
    const bits = murmur64(seed) << 1n;
    return Array.from({ length: 13 }, (_, at) => BASE32[Number((bits >> BigInt(60 - 5 * at)) & 31n)]).join('');
}
const guid = (seed) => (0,v5/* default */.Ay)(seed, GUID_NAMESPACE);
const hashing = (hash) => (0,arm_call/* builtin */.S2)('nothing', 1, Infinity, (args, call) => {
    call.spend(10);
    const open = args.filter(provenance/* isOpen */.nT);
    if (open.length > 0)
        return (0,provenance/* spoiledBy */.cc)(open, [hash.name, ...args], { segment: true });
    return hash(Buffer.from(args.map((arg) => (0,arm_call/* text */.Qq)(call.contents(arg))).join('-')));
});
const hashFunctions = {
    uniqueString: hashing(uniqueString),
    guid: hashing(guid),
    newGuid: (0,arm_call/* builtin */.S2)('nothing', 0, 0, () => (0,provenance/* unknown */.L5)('newGuid() differs in every deployment', { segment: true })),
};

;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/ids.js





const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Takes apart `(…scope, type, …names)`. The type is the first argument with a slash. */
function idFunction(maxScopes, scopeOf) {
    return (0,arm_call/* builtin */.S2)('nothing', 2, Infinity, (args, call) => {
        const hasSlash = (arg) => !(0,provenance/* isOpen */.nT)(arg) && (0,arm_call/* text */.Qq)((0,provenance/* bare */.$B)(arg)).includes('/');
        const at = args.findIndex(hasSlash);
        if (at < 0)
            call.contents(args);
        if (at < 0 || at > maxScopes || args.slice(at + 1).some(hasSlash)) {
            throw new syntax/* Refusal */.P_('needs exactly one argument with slashes, the resource type, before the names');
        }
        const target = scopeOf(args.slice(0, at), call.context.scope.target);
        return idOf((0,arm_target/* targetId */.L)(target), args.slice(at), call);
    });
}
function idOf(parent, [given, ...names], call) {
    call.walk([parent, ...names]);
    call.spend(5);
    const type = (0,arm_call/* text */.Qq)(call.contents(given));
    const levels = type.split('/').filter(Boolean).length - 1;
    if (names.length !== levels)
        throw new syntax/* Refusal */.P_(`needs ${levels} name${levels === 1 ? '' : 's'} for the type ${type}`);
    for (const name of [parent, ...names])
        if (!(0,provenance/* isOpen */.nT)(name))
            (0,arm_call/* text */.Qq)((0,provenance/* bare */.$B)(name));
    return (0,arm_target/* idUnder */.u)(parent, type, names);
}
function required(value, what) {
    if (value === undefined)
        throw new syntax/* Refusal */.P_(`needs a ${what} at this scope`);
    return value;
}
const idFunctions = {
    resourceId: idFunction(2, (given, current) => {
        if (given.length === 0)
            return current.subscription === undefined ? {} : current;
        // Above a resource group, one argument before the type is a subscription.
        const [first = null] = given;
        const isSubscription = GUID.test((0,arm_text/* nameKey */.Rc)(first)) || (0,arm_text/* nameKey */.Rc)(first) === (0,arm_text/* nameKey */.Rc)(current.subscription ?? '');
        if (given.length === 1 && current.group === undefined && isSubscription)
            return { subscription: first };
        const subscription = required(given.at(-2) ?? current.subscription, 'subscription');
        return { subscription, group: given.at(-1) };
    }),
    subscriptionResourceId: idFunction(1, ([given], current) => ({
        subscription: required(given ?? current.subscription, 'subscription'),
    })),
    managementGroupResourceId: idFunction(1, ([given], current) => ({
        managementGroup: required(given ?? current.managementGroup, 'management group'),
    })),
    tenantResourceId: idFunction(0, () => ({})),
    extensionResourceId: (0,arm_call/* builtin */.S2)('nothing', 3, Infinity, ([parent = null, ...rest], call) => idOf(parent, rest, call)),
};

// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/lambdas.js






const lambdaFunctions = {
    lambda: (0,arm_call/* builtin */.S2)('laziness', 0, Infinity, () => {
        throw new syntax/* Refusal */.P_('can only be an argument of a function such as map()');
    }),
    lambdaVariables: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([name], { context }) => {
        const binding = (0,arm_context/* findBinding */.L)(context.lambdas, (0,arm_call/* text */.Qq)(name));
        if (!binding)
            throw new syntax/* Refusal */.P_(`names ${(0,arm_call/* text */.Qq)(name)}, which no lambda around it declares`);
        return binding.value;
    }),
    map: (0,arm_call/* builtin */.S2)('shape', 2, 2, ([items], call) => (0,provenance/* mapMembers */.Mz)((0,arm_call/* list */.p_)(items), call.lambda(1))),
    mapValues: (0,arm_call/* builtin */.S2)('shape', 2, 2, ([value], call) => {
        keysOf((0,arm_call/* object */.Ik)(value), call);
        return (0,provenance/* mapMembers */.Mz)((0,arm_call/* object */.Ik)(value), call.lambda(1));
    }),
    filter: (0,arm_call/* builtin */.S2)('shape', 2, 2, ([items], call) => {
        const test = call.lambda(1);
        return (0,arm_call/* list */.p_)(items).filter((item, index) => call.decision(test(item, index)));
    }),
    reduce: (0,arm_call/* builtin */.S2)('nothing', 3, 3, ([items, initial = null], call) => {
        const step = call.lambda(2);
        return (0,arm_call/* list */.p_)(call.shape(items)).reduce((sum, item, index) => step(sum, item, index), initial);
    }),
    sort: (0,arm_call/* builtin */.S2)('shape', 2, 2, ([items], call) => {
        const lambda = call.lambda(1);
        const before = (a, b) => call.decision(lambda(a, b));
        return (0,arm_call/* list */.p_)(items).toSorted((a, b) => Number(before(b, a)) - Number(before(a, b)));
    }),
    toObject: (0,arm_call/* builtin */.S2)('shape', 2, 3, ([items, ...lambdas], call) => {
        const keyOf = call.lambda(1);
        const valueOf = lambdas.length > 1 ? call.lambda(2) : (item) => item;
        const entries = new Map();
        for (const item of (0,arm_call/* list */.p_)(items)) {
            const key = (0,arm_call/* text */.Qq)(call.shape(keyOf(item)));
            if (entries.has(key.toLowerCase()))
                throw new syntax/* Refusal */.P_(`makes the key ${key} twice`);
            entries.set(key.toLowerCase(), [key, valueOf(item)]);
        }
        return Object.fromEntries(entries.values());
    }),
    groupBy: (0,arm_call/* builtin */.S2)('shape', 2, 2, ([items], call) => {
        const keyOf = call.lambda(1);
        const keyed = (0,arm_call/* list */.p_)(items).map((item) => ({ item, key: (0,arm_call/* text */.Qq)(call.shape(keyOf(item))) }));
        const groups = (0,maps/* groupBy */.$)(keyed, ({ key }) => key.toLowerCase());
        return Object.fromEntries(groups.map((group) => [group[0].key, group.map(({ item }) => item)]));
    }),
};

;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/logic.js





let collator;
/** Text is ordered as in a dictionary, which is what ARM's documentation shows. */
function compare(a, b) {
    if (typeof a === 'number' && typeof b === 'number')
        return a - b;
    if (typeof a === 'string' && typeof b === 'string')
        return (collator ??= new Intl.Collator('en')).compare(a, b);
    throw new syntax/* Refusal */.P_(`cannot compare ${(0,arm_call/* describe */.q0)(a)} with ${(0,arm_call/* describe */.q0)(b)}`);
}
/** `and` and `or`. One deciding argument settles it, even after an unknown one. */
function connective(deciding) {
    return (0,arm_call/* builtin */.S2)('laziness', 2, Infinity, (_, call) => {
        const open = [];
        for (const index of call.expressions.keys()) {
            const value = call.evaluate(index);
            if (!(0,provenance/* isOpen */.nT)(value)) {
                if (call.decision(value) === deciding)
                    return deciding;
            }
            else if (!(0,provenance/* cluesOf */.uC)(value).fault)
                open.push(value);
            // An error after an unknown argument is not reported, because ARM may stop before it.
            else
                return open.length > 0 ? (0,provenance/* spoiledBy */.cc)(open) : value;
        }
        return open.length > 0 ? (0,provenance/* spoiledBy */.cc)(open, [deciding, ...open]) : !deciding;
    });
}
function choose(call) {
    const condition = call.evaluate(0);
    if (!(0,provenance/* isOpen */.nT)(condition))
        return call.evaluate(call.decision(condition) ? 1 : 2);
    const [a, b] = [call.evaluate(1), call.evaluate(2)];
    const { fault } = (0,provenance/* cluesOf */.uC)(condition);
    if (fault?.code !== 'expression-invalid' && (0,provenance/* fingerprint */.Rj)(a) === (0,provenance/* fingerprint */.Rj)(b))
        return a;
    const keys = (0,model_value/* isObject */.Gv)(a) && (0,model_value/* isObject */.Gv)(b) ? Object.keys({ ...a, ...b }) : undefined;
    return (0,provenance/* spoiledBy */.cc)([condition], ['if', condition, a, b], { keys });
}
const logicFunctions = {
    true: (0,arm_call/* builtin */.S2)('nothing', 0, 0, () => true),
    false: (0,arm_call/* builtin */.S2)('nothing', 0, 0, () => false),
    null: (0,arm_call/* builtin */.S2)('nothing', 0, 0, () => null),
    not: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value]) => !(0,arm_call/* truth */.Im)(value)),
    and: connective(false),
    or: connective(true),
    if: (0,arm_call/* builtin */.S2)('laziness', 3, 3, (_, call) => choose(call)),
    bool: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([value]) => {
        if (typeof value === 'boolean' || typeof value === 'number')
            return Boolean(value);
        const word = typeof value === 'string' ? value.trim().toLowerCase() : '';
        if (word === 'true' || word === 'false')
            return word === 'true';
        throw (0,arm_call/* wrongType */.gQ)("a number, 'true' or 'false'", value);
    }),
    coalesce: (0,arm_call/* builtin */.S2)('nothing', 1, Infinity, (values, call) => {
        const failed = values.find((value) => (0,provenance/* cluesOf */.uC)(value).fault?.code === 'expression-invalid');
        const first = failed ?? values.find((value) => value !== null) ?? null;
        return (0,provenance/* isOpen */.nT)(first) && !(0,arm_text/* isSureToHaveText */.gR)(first) ? call.shape(first) : first;
    }),
    equals: (0,arm_call/* builtin */.S2)('nothing', 2, 2, ([a = null, b = null], call) => {
        const blank = (value) => value === null || (0,provenance/* bare */.$B)(value) === '';
        const filled = (value) => (0,provenance/* isOpen */.nT)(value) && (0,arm_text/* isSureToHaveText */.gR)(value);
        if ((blank(a) && filled(b)) || (filled(a) && blank(b)))
            return false;
        if (a === null || b === null)
            return call.shape(a) === call.shape(b);
        return (0,provenance/* fingerprint */.Rj)(call.contents(a)) === (0,provenance/* fingerprint */.Rj)(call.contents(b));
    }),
    less: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([a, b]) => compare(a, b) < 0),
    lessOrEquals: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([a, b]) => compare(a, b) <= 0),
    greater: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([a, b]) => compare(a, b) > 0),
    greaterOrEquals: (0,arm_call/* builtin */.S2)('contents', 2, 2, ([a, b]) => compare(a, b) >= 0),
    fail: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([message]) => {
        throw new syntax/* Refusal */.P_(`stops the template: ${(0,arm_call/* text */.Qq)(message).slice(0, 1000)}`);
    }),
};

// EXTERNAL MODULE: ./build/js/shared/system/places.js
var places = __webpack_require__(46628);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/merges.js








/** An unknown object whose possible keys are known spoils only those keys. */
function entriesOf(source, call) {
    const { keys } = (0,provenance/* cluesOf */.uC)(source);
    if (keys && (0,provenance/* isOpen */.nT)(source)) {
        call.spend(keys.length * 20);
        return keys.map((key) => ({ key, value: (0,provenance/* spoiledBy */.cc)([source], undefined, { optional: true }) }));
    }
    const entries = Object.entries((0,arm_call/* object */.Ik)(call.shape(source)));
    call.spend(entries.length * 2);
    return entries.map(([key, value]) => ({ key, value, place: (0,places/* placeOf */.$t)(source, key) }));
}
/** Lays objects over each other. Keys match in any letter case, and keep the places they came from. */
function merge(sources, call, settle) {
    const merged = new Map();
    for (const entry of sources.flatMap((source) => entriesOf(source, call))) {
        const earlier = merged.get(entry.key.toLowerCase());
        merged.set(entry.key.toLowerCase(), earlier ? settle(earlier, entry) : entry);
    }
    const entries = [...merged.values()];
    const members = new Map(entries.flatMap(({ key, place }) => (place ? [[key, place]] : [])));
    return (0,places/* withOrigin */.D_)(Object.fromEntries(entries.map(({ key, value }) => [key, value])), { members });
}
function deepMerge(sources, call) {
    return merge(sources, call, (earlier, later) => {
        const [a, b] = [earlier.value, later.value];
        if (b === null)
            return { ...earlier, key: later.key };
        if ((0,model_value/* isObject */.Gv)(a) && (0,model_value/* isObject */.Gv)(b))
            return { ...later, value: deepMerge([a, b], call) };
        // An unknown may be null, or an object to merge with.
        const doubtful = (0,provenance/* isOpen */.nT)(b) ? !(0,arm_text/* isSureToHaveText */.gR)(b) && a !== null : (0,provenance/* isOpen */.nT)(a) && (0,model_value/* isObject */.Gv)(b);
        if (doubtful) {
            const optional = (0,provenance/* cluesOf */.uC)(a).optional && (0,provenance/* cluesOf */.uC)(b).optional;
            return { ...later, value: (0,provenance/* spoiledBy */.cc)([b, a].filter(provenance/* isOpen */.nT), ['union', a, b], { optional }) };
        }
        const clash = ((0,provenance/* isContainer */.u_)(a) || (0,provenance/* isContainer */.u_)(b)) && (0,arm_call/* describe */.q0)(a) !== (0,arm_call/* describe */.q0)(b);
        if (clash && a !== null && !(0,provenance/* isOpen */.nT)(a) && !(0,provenance/* isOpen */.nT)(b))
            throw new syntax/* Refusal */.P_(`cannot merge ${(0,arm_call/* describe */.q0)(b)} into ${(0,arm_call/* describe */.q0)(a)}`);
        return later;
    });
}
/** False when the known parts of two values show that they differ. */
function mayBeEqual(a, b, call) {
    call.spend(0.25);
    if (a === undefined || b === undefined)
        return (0,provenance/* cluesOf */.uC)(a ?? b).optional === true;
    const [x, y] = [(0,provenance/* bare */.$B)(a), (0,provenance/* bare */.$B)(b)];
    const isText = (value) => typeof value === 'string' || ((0,provenance/* isOpen */.nT)(value) && (0,arm_text/* isSureToHaveText */.gR)(value));
    if (isText(x) && isText(y))
        return (0,arm_text/* mayBeSame */.Lx)(x, y);
    if ((0,provenance/* isOpen */.nT)(x) || (0,provenance/* isOpen */.nT)(y))
        return true;
    if (Array.isArray(x) && Array.isArray(y))
        return x.length === y.length && x.every((item, at) => mayBeEqual(item, y[at], call));
    if (!(0,model_value/* isObject */.Gv)(x) || !(0,model_value/* isObject */.Gv)(y))
        return x === y;
    return Object.keys({ ...x, ...y }).every((key) => mayBeEqual((0,keys/* field */.ZZ)(x, key), (0,keys/* field */.ZZ)(y, key), call));
}
function distinct(items, call) {
    call.spend(items.length);
    const kept = (0,maps/* groupBy */.$)(items, provenance/* fingerprint */.Rj).map(([first]) => first);
    // An item with an unknown part may turn out to equal another, and then the list is shorter.
    for (const [at, item] of kept.entries()) {
        let open;
        (0,provenance/* unmark */.dX)(item, (part) => (open ??= (0,provenance/* isOpen */.nT)(part) ? part : undefined));
        if (open && kept.some((other, index) => index !== at && mayBeEqual(item, other, call)))
            call.contents(item);
    }
    return kept;
}
const mergeFunctions = {
    union: (0,arm_call/* builtin */.S2)('nothing', 1, Infinity, (args, call) => {
        if (!args.some(Array.isArray))
            return deepMerge(args, call);
        args.forEach((arg) => call.walk(arg));
        const items = args.flatMap((arg) => (0,arm_call/* list */.p_)(call.shape(arg)));
        return distinct(items, call);
    }),
    shallowMerge: (0,arm_call/* builtin */.S2)('nothing', 1, 1, ([sources], call) => merge((0,arm_call/* list */.p_)(call.shape(sources)), call, ({ key }, later) => ({ ...later, key }))),
    distinct: (0,arm_call/* builtin */.S2)('shape', 1, 1, ([items], call) => distinct((0,arm_call/* list */.p_)(items), call)),
    intersection: (0,arm_call/* builtin */.S2)('contents', 1, Infinity, ([first, ...others], call) => {
        if (Array.isArray(first)) {
            const sets = others.map((other) => new Set((0,arm_call/* list */.p_)(other).map(provenance/* fingerprint */.Rj)));
            return distinct(first, call).filter((item) => sets.every((set) => set.has((0,provenance/* fingerprint */.Rj)(item))));
        }
        const shared = Object.entries((0,arm_call/* object */.Ik)(first)).filter(([key, value]) => others.every((other) => {
            const theirs = Object.hasOwn((0,arm_call/* object */.Ik)(other), key) ? (0,arm_call/* object */.Ik)(other)[key] : undefined;
            return theirs !== undefined && (0,provenance/* fingerprint */.Rj)(theirs) === (0,provenance/* fingerprint */.Rj)(value);
        }));
        return Object.fromEntries(shared);
    }),
};

;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/reference.js







/** A resource as `reference(…, 'Full')` gives it. */
function bodyOf(id, instance, apiVersion, call) {
    if (instance?.isDeployment && !instance.existing) {
        const properties = { outputs: instance.outputs(), provisioningState: 'Succeeded' };
        return { id, name: instance.name, properties };
    }
    const { facts } = call.context.scope.evaluation;
    const version = (0,arm_call/* text */.Qq)(call.shape(apiVersion ?? instance?.field('apiVersion')));
    const live = facts.resource(id, version, 'it comes from reference(), which is not resolved offline');
    const declared = (...path) => instance?.existing === false ? instance.find(path)?.value : undefined;
    call.walk(live);
    return (0,provenance/* mark */.Gy)(live, { reference: { id: (0,provenance/* bare */.$B)(id), path: [], declared } });
}
function propertiesOf(body, mode) {
    return (0,model_value/* sameText */.QV)((0,provenance/* knownText */.bG)(mode), 'full') ? body : ((0,members/* findMember */.g)(body, 'properties') ?? {});
}
function reference([target = null, apiVersion, mode], call) {
    if (!(0,provenance/* isOpen */.nT)(target))
        (0,arm_call/* text */.Qq)((0,provenance/* bare */.$B)(target));
    call.walk(target);
    const instance = call.context.scope.resources.find(target);
    if (!instance && (0,provenance/* isOpen */.nT)(target) && apiVersion === undefined)
        return (0,provenance/* spoiledBy */.cc)([target]);
    const isFullId = () => apiVersion !== undefined && (0,arm_text/* nameKey */.Rc)(target).startsWith('/');
    if (!instance && !(0,provenance/* isOpen */.nT)(target) && !isFullId()) {
        call.shape(target);
        throw new syntax/* Refusal */.P_('names no resource of this template. For another resource, give its id and an API version');
    }
    return propertiesOf(bodyOf(instance?.id ?? target, instance, apiVersion, call), mode);
}
const referenceFunctions = {
    reference: (0,arm_call/* builtin */.S2)('nothing', 1, 3, reference),
    references: (0,arm_call/* builtin */.S2)('contents', 1, 2, ([symbol, mode], call) => {
        const instances = call.context.scope.resources.collection((0,arm_call/* text */.Qq)(symbol));
        if (!instances)
            throw new syntax/* Refusal */.P_(`names ${(0,arm_call/* text */.Qq)(symbol)}, which is no resource loop of this template`);
        for (const { index } of instances)
            call.shape(index);
        return instances.map((one) => propertiesOf(bodyOf(one.id, one, undefined, call), mode));
    }),
    resourceInfo: (0,arm_call/* builtin */.S2)('contents', 1, 1, ([symbol], call) => {
        const instance = call.context.scope.resources.find((0,arm_call/* text */.Qq)(symbol));
        if (!instance)
            throw new syntax/* Refusal */.P_(`names ${(0,arm_call/* text */.Qq)(symbol)}, which is no resource of this template`);
        const { id, name, type } = instance;
        return { id, name, type, apiVersion: instance.field('apiVersion') ?? null };
    }),
    listOutputsWithSecureValues: (0,arm_call/* builtin */.S2)('nothing', 1, 2, (args, call) => {
        const outputs = (0,members/* findMember */.g)(reference(args, call), 'outputs') ?? null;
        return (0,model_value/* isObject */.Gv)(outputs)
            ? (0,provenance/* mapMembers */.Mz)(outputs, (output) => (0,keys/* field */.ZZ)(output, 'value') ?? null)
            : outputs;
    }),
};

;// CONCATENATED MODULE: ./build/js/shared/templates/arm/functions/index.js














/** Every template function, by its name in lower case. */
const builtins = new Map([
    cidrFunctions,
    collectionFunctions,
    dateFunctions,
    deploymentFunctions,
    encodingFunctions,
    formatFunctions,
    hashFunctions,
    idFunctions,
    lambdaFunctions,
    logicFunctions,
    mergeFunctions,
    numberFunctions,
    referenceFunctions,
    stringFunctions,
].flatMap((group) => Object.entries(group).map(([name, run]) => [name.toLowerCase(), run])));

// EXTERNAL MODULE: ./build/js/shared/templates/arm/origins.js
var origins = __webpack_require__(50060);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/evaluate.js









/** Making an unknown, or an error, costs this many plain calls. */
const SETBACK_STEPS = 20;
/**
 * Evaluates `[…]`. An error becomes an unknown that carries it, so it spoils only what uses it.
 * It throws only for a limit or a circular reference.
 */
function evaluateText(text, context) {
    const { parsed } = context.scope.evaluation;
    let expression = parsed.get(text);
    try {
        if (!expression)
            parsed.set(text, (expression = (0,syntax/* parseExpression */.YK)(text, context.place)));
    }
    catch (cause) {
        context.scope.budget.spend(text.length, context.place);
        return refused('The expression', cause, context);
    }
    return evaluate(expression, context);
}
function evaluate(expression, context) {
    if (expression.kind === 'literal')
        return exact(expression.value);
    const { budget, constants } = context.scope;
    // What is the same in every turn is cached, as Bicep repeats a loop's source in each property.
    const repeated = expression.varies.length === 0 && (context.loops ?? context.lambdas);
    const known = repeated ? constants.get(expression) : undefined;
    if (known !== undefined)
        return known;
    budget.enter(context.place);
    const value = expression.kind === 'call' ? invoke(expression, context) : access(expression, context);
    budget.leave();
    if ((0,provenance/* isOpen */.nT)(value))
        budget.spend(SETBACK_STEPS, context.place);
    if (repeated)
        constants.set(expression, value);
    return value;
}
function access(expression, context) {
    const { target, key } = expression;
    const from = evaluate(target, context);
    const name = evaluate(key, context);
    try {
        return (0,members/* member */.D)(from, name);
    }
    catch (cause) {
        if ((0,model_value/* isObject */.Gv)(from))
            context.scope.budget.walk(from, context.place);
        return refused('The expression', cause, context, expression);
    }
}
function invoke(expression, context) {
    const { name, written, args } = expression;
    const call = new arm_call/* Call */.Je(args, context, evaluate);
    try {
        const definition = definitionOf(name);
        const { needs, min, max } = definition;
        if (args.length < min || args.length > max) {
            const range = min === max ? min : max === Infinity ? `at least ${min}` : `${min} to ${max}`;
            throw new syntax/* Refusal */.P_(`takes ${range} argument${max === 1 ? '' : 's'}, and was given ${args.length}`);
        }
        if (needs !== 'laziness') {
            for (const arg of args)
                call.given.push((0,arm_call/* isLambda */.OH)(arg) ? null : evaluate(arg, context));
            call.spend(args.length / 4);
        }
        const fault = DECIDES.test(name) && unreplacedIn(expression, call.given, context);
        if (fault)
            return (0,provenance/* faulty */.eJ)(fault);
        let result = exact(definition.run(prepare(call, definition), call));
        if (call.met.length > 0) {
            call.walk(result);
            result = (0,provenance/* mark */.Gy)(result, (0,provenance/* marksOfAll */.p5)(call.met));
        }
        return context.scope.budget.accept(result, context.place);
    }
    catch (cause) {
        if (cause instanceof arm_call/* Spoiled */.tx) {
            // Every unknown argument is noted, so that all they wait for is fetched in one round.
            const parts = [...call.met, ...call.given.filter((arg) => arg instanceof model_value/* Unknown */.$r)];
            // A lambda is tried on unknown items, to learn whether its results are secure.
            const item = (0,provenance/* spoiledBy */.cc)(parts);
            const tried = args.flatMap((arg, at) => (0,arm_call/* isLambda */.OH)(arg) && arg.args.length > 0 ? [call.lambda(at)(item, item, item)] : []);
            const recipe = [name, ...call.given, ...tried];
            const repeatable = call.given.length > 0 && !args.some(arm_call/* isLambda */.OH);
            return (0,provenance/* spoiledBy */.cc)(parts, recipe, repeatable ? {} : { identity: undefined });
        }
        const secret = cause instanceof syntax/* Refusal */.P_ && call.met.some((part) => (0,provenance/* cluesOf */.uC)(part).secret);
        const shown = secret ? new syntax/* Refusal */.P_('cannot use a secure value that it was given') : cause;
        return refused(`${written}()`, shown, context, expression);
    }
}
/** Functions that would turn a placeholder into a plausible answer, and leave no trace of it. */
const DECIDES = /^(equals|contains|(starts|ends)with|(last)?indexof|(less|greater)(orequals)?|empty|split|take|skip|substring|first|last|tryget|intersection)$/;
/** Tokens are replaced in templates too: in defaults, variables and the parameters of modules. */
function unreplacedIn({ written, args }, given, context) {
    // A template may test for a token on purpose, or compare with a word such as '__none__'.
    if (given.length === 2 && given[0] === given[1])
        return undefined;
    const isMarker = (text, at) => text.startsWith('__') &&
        args[at]?.kind === 'literal' &&
        args.some(({ kind }) => kind !== 'literal');
    for (const [at, arg] of given.entries()) {
        for (const text of Array.isArray(arg) && given.length > 1 ? arg : [arg]) {
            const found = typeof text === 'string' && !isMarker(text, at) && (0,placeholders/* placeholderInName */.UE)(text);
            if (found)
                return (0,placeholders/* unreplaced */.w6)(`${written}()`, found, context.place);
        }
    }
    return undefined;
}
function prepare(call, { needs }) {
    if (needs === 'contents')
        return call.given.map((arg) => call.contents(arg));
    if (needs !== 'shape')
        return call.given;
    return call.given.map((arg) => {
        call.walk(arg);
        return call.shape(arg);
    });
}
function definitionOf(name) {
    const known = builtins.get(name);
    if (known)
        return known;
    if (name.includes('.')) {
        return (0,arm_call/* builtin */.S2)('nothing', 0, Infinity, (args, { context }) => context.scope.callFunction(name, args));
    }
    if (name.startsWith('list')) {
        return (0,arm_call/* builtin */.S2)('laziness', 0, Infinity, () => (0,provenance/* unknown */.L5)('list functions give secrets, which are never fetched', { mayBeSecret: true }));
    }
    throw new syntax/* Refusal */.P_('is not a template function');
}
/** A number too large for JavaScript becomes unknown, because ARM's 64 bits would not round it. */
function exact(value) {
    const rounded = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
    return rounded ? (0,provenance/* unknown */.L5)('a number is too large to be computed exactly') : value;
}
function refused(subject, cause, context, expression) {
    if (!(cause instanceof syntax/* Refusal */.P_))
        throw cause;
    const sentence = `${subject} ${cause.message}`.replace(/(?<![.?])$/, '.');
    const uses = expression ? new origins/* Trace */.C().expression(expression, context).sentence : '';
    const message = `${sentence}${uses} Correct the expression or the values that it uses.`;
    return (0,provenance/* faulty */.eJ)((0,finding/* error */.z3)('expression-invalid', message, context.place));
}


/***/ }),

/***/ 47962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ Evaluation)
});

// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/system/keys.js
var keys = __webpack_require__(66228);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/js/shared/system/limits.js
var limits = __webpack_require__(66184);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/provenance.js
var provenance = __webpack_require__(23996);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/budget.js


const BYTES_PER_STEP = 32;
/** Holds the evaluation of one template to its limits. A step is about one function call. */
class Budget {
    steps = 0;
    depth = 0;
    resources = 0;
    spend(steps, place) {
        this.steps += steps;
        (0,limits/* checkLimit */.ab)('evaluation work', this.steps, 'The template', place);
    }
    /** Counts the work of reading a whole value. */
    walk(value, place) {
        const { size, plain } = (0,provenance/* measure */.xP)(value);
        this.spend((size / BYTES_PER_STEP) * (plain ? 1 : 16), place);
    }
    /** Refuses a value of this size, before it is made. */
    allow(size, place) {
        (0,limits/* checkLimit */.ab)('value size', size, 'A computed value', place);
    }
    /** Counts the work of making a value, and refuses one that is too large or too deep. */
    accept(value, place) {
        const { size, depth } = (0,provenance/* measure */.xP)(value, (members) => this.spend(1 + members / 4, place));
        this.allow(size, place);
        (0,limits/* checkLimit */.ab)('nesting depth', depth, 'A computed value', place);
        if (depth === 0)
            this.spend(size / BYTES_PER_STEP, place);
        return value;
    }
    enter(place, levels = 1) {
        this.spend(levels, place);
        this.depth += levels;
        (0,limits/* checkLimit */.ab)('evaluation depth', this.depth, 'A chain of variables, functions or modules', place);
    }
    leave(levels = 1) {
        this.depth -= levels;
    }
    addResources(count, place) {
        this.resources += count;
        this.spend(count * 10, place);
        (0,limits/* checkLimit */.ab)('resource count', this.resources, 'The template', place);
    }
}

// EXTERNAL MODULE: ./build/js/shared/templates/arm/deployment-name.js
var deployment_name = __webpack_require__(47698);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/existing.js
var existing = __webpack_require__(14410);
// EXTERNAL MODULE: ./build/js/shared/templates/because.js
var because = __webpack_require__(23314);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/evaluate.js + 15 modules
var evaluate = __webpack_require__(14305);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/origins.js
var origins = __webpack_require__(50060);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/false-condition.js





/** Leaves out what ARM would not evaluate, and what did not change the outcome. */
const deciding = ({ name, args }, context) => {
    const [condition, ...branches] = args;
    if (name === 'if' && condition) {
        const taken = (0,provenance/* bare */.$B)((0,evaluate/* evaluate */._)(condition, context)) === true ? 0 : 1;
        return [condition, ...branches.slice(taken, taken + 1)];
    }
    if (name !== 'and' && name !== 'or')
        return args;
    const first = args.find((arg) => (0,provenance/* bare */.$B)((0,evaluate/* evaluate */._)(arg, context)) === (name === 'or'));
    return first ? [first] : args;
};
/** The parameters that switch a resource off, be it by its own condition or a module's. */
function behindCondition(instance) {
    const off = instance.withOwners.findLast(({ condition }) => condition === false);
    return off
        ? new origins/* Trace */.C(deciding).json((0,keys/* field */.ZZ)(off.definition.json, 'condition'), off.context).uses
        : [];
}
/** Such as `the parameter env is "dev"`. A secure or long value is left out. */
function describeUses(uses) {
    const clauses = uses.map(({ name, keys, expression, context }) => {
        const value = (0,evaluate/* evaluate */._)(expression, context);
        const path = keys.map((key) => (0,evaluate/* evaluate */._)(key, context));
        if (!(0,provenance/* measure */.xP)([value, ...path]).plain || (0,provenance/* marksOf */.Ok)(value).secret)
            return (0,because/* parameterClause */.W)(name, undefined);
        const steps = path.map((key) => (typeof key === 'string' ? `.${key}` : JSON.stringify([key])));
        return (0,because/* parameterClause */.W)(name + steps.join(''), value);
    });
    return (0,because/* joinClauses */.D)(clauses);
}

// EXTERNAL MODULE: ./build/js/shared/templates/arm/nested.js
var nested = __webpack_require__(55604);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/resource-type.js
var resource_type = __webpack_require__(7996);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/resources.js + 1 modules
var resources = __webpack_require__(14657);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/scope.js
var scope = __webpack_require__(9999);
// EXTERNAL MODULE: ./build/js/shared/system/places.js
var places = __webpack_require__(46628);
// EXTERNAL MODULE: ./build/js/shared/templates/doubts.js
var doubts = __webpack_require__(427);
// EXTERNAL MODULE: ./build/js/shared/templates/resource-types.js
var resource_types = __webpack_require__(81724);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/expand.js
var expand = __webpack_require__(45515);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/strays.js











const searched = new WeakMap();
/** Searches a template and its inline ones for what a lost bracket or a bad merge leaves behind. */
function straysIn(template) {
    return (0,maps/* cached */.P)(searched, template, () => search(template));
}
function search(template) {
    const definitions = (0,resources/* definitionsOf */.m)(template);
    const types = new Map(definitions.map(({ json, type }) => [json, type]));
    const inline = new Set(definitions.map(({ json, type }) => type === resource_type/* DEPLOYMENTS */.$ && (0,nested/* inlineTemplate */.OJ)(json)));
    const found = [];
    /** @param related False within a resource of another service, which no pool can depend on. */
    const visit = (value, related) => {
        if (Array.isArray(value))
            return value.forEach((item) => visit(item, related));
        if (!(0,model_value/* isObject */.Gv)(value))
            return;
        if (inline.has(value))
            return void found.push(...straysIn(value));
        // A template within a variable or a template spec is searched if it is deployed.
        if (value !== template && (0,keys/* field */.ZZ)(value, 'contentVersion') && (0,keys/* field */.ZZ)(value, 'resources'))
            return;
        const type = types.get(value);
        const ours = type !== undefined && (0,resource_types/* meantType */.WK)(type) !== undefined;
        const here = type === undefined ? related || types.has(value) : ours || type === resource_type/* DEPLOYMENTS */.$;
        found.push(...(0,doubts/* repeatedKeys */.fg)(value, here ? undefined : (key) => hidesPool(value, key)));
        if (!types.has(value) && isPoolResource(value))
            return void found.push((0,doubts/* strayPool */.C)('A resource that declares pools', (0,places/* placeOf */.$t)(value)));
        if (ours)
            found.push(...besideProperties(value));
        for (const key in value) {
            const part = value[key] ?? null;
            if ((0,provenance/* isContainer */.u_)(part) && !doubts/* INERT */.$q.test(key))
                visit(part, here);
        }
    };
    visit(template, true);
    return found;
}
/** In an unrelated resource, only the keys that show it to be two resources run together. */
const hidesPool = (object, key) => /^(type|resources)$/i.test(key) && (0,keys/* field */.ZZ)(object, 'name') !== undefined;
function isPoolResource(object) {
    const type = (0,keys/* field */.ZZ)(object, 'type');
    return (typeof type === 'string' &&
        /pool|cluster|containerservice/i.test(type) &&
        (0,resource_types/* meantType */.WK)(type.toLowerCase()) !== undefined &&
        ['apiVersion', 'properties'].some((key) => (0,keys/* field */.ZZ)(object, key) !== undefined));
}
/** A list of pools, or the loop that makes one, that has slipped out of `properties`. */
function besideProperties(resource) {
    return Object.entries(resource).flatMap(([key, part]) => {
        const names = [key, ...((0,expand/* loopsIn */.$W)(part) ?? []).map(([name]) => name)];
        const name = names.find((one) => resource_types/* POOL_WORD */.SK.test(one));
        return name ? [(0,doubts/* strayPool */.C)(`The list "${name}"`, (0,places/* placeOf */.$t)(resource, key))] : [];
    });
}

// EXTERNAL MODULE: ./build/js/shared/templates/arm/syntax.js
var syntax = __webpack_require__(15540);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/text.js
var arm_text = __webpack_require__(47944);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/evaluation.js















/**
 * One pass over a template with the facts at hand. It notes the errors and missing facts of
 * whatever is read from it; when `facts.fetch()` then finds some, another pass knows more.
 */
class Evaluation {
    settings;
    facts;
    mask;
    budget = new Budget();
    parsed = new Map();
    subscription;
    target;
    gaps = [];
    findings = new Set();
    /** These two are filled by `resources`. */
    existing = [];
    doubts;
    unset;
    group;
    root;
    constructor({ template, file, parameters, seen = parameters, unset, doubts = [] }, settings, facts, mask) {
        this.settings = settings;
        this.facts = facts;
        this.mask = mask;
        this.unset = unset;
        this.doubts = [...doubts];
        const input = (value, name) => value ?? (0,provenance/* unknown */.L5)(`${name} is not set`, { identity: name, segment: true });
        this.subscription = settings.subscriptionId ?? facts.subscription();
        this.group = input(settings.resourceGroupName, 'resource-group-name');
        const target = (this.target = this.targetOf(template));
        this.root = new scope/* Scope */.H(this, {
            template,
            place: { file },
            target,
            name: input((0,deployment_name/* deploymentName */.p)(settings, file), 'deployment-name'),
            location: input(settings.location, 'location'),
            entry: (name) => (0,keys/* field */.ZZ)(seen, name),
            remedy: 'Set it in parameters-file or parameters.',
            resources: ({ context }) => new resources/* Resources */.E({ template, context, target, file }),
        });
    }
    /** The resources of the wanted types. What might hide one is added to `gaps`. */
    resources(wanted) {
        const verdicts = new Map();
        const mayHold = (definition) => {
            const { type, json } = definition;
            if ((0,keys/* field */.ZZ)(json, 'existing') === true)
                return false;
            if (type !== resource_type/* DEPLOYMENTS */.$)
                return type === undefined || wanted(type);
            const template = (0,nested/* inlineTemplate */.OJ)(json);
            return (0,maps/* cached */.P)(verdicts, definition, () => wanted(type) ||
                !template ||
                (0,syntax/* isExpression */.BH)((0,keys/* field */.ZZ)(template, 'resources')) ||
                (0,existing/* existingPoolsOf */.Mk)(template).length > 0 ||
                (0,resources/* definitionsOf */.m)(template).some(mayHold));
        };
        const found = [];
        const searched = new Set();
        const visit = (resources) => {
            const { template, owner } = resources.placement;
            // An inline template is searched along with the one around it.
            if (!searched.has(template) && !(owner && (0,nested/* inlineTemplate */.OJ)(owner.definition.json)))
                for (const doubt of straysIn(template))
                    this.doubts.push(doubt);
            searched.add(template);
            for (const instance of (0,existing/* existingPoolsOf */.Mk)(template).flatMap((one) => resources.instances(one)))
                this.noteExisting(instance);
            for (const instance of resources.definitions
                .filter(mayHold)
                .flatMap((one) => resources.instances(one))) {
                const { type } = instance;
                if (type instanceof model_value/* Unknown */.$r)
                    this.gap('the type of a resource is unknown', type, instance);
                else if (wanted(type.toLowerCase()))
                    found.push(this.expose(instance, type.toLowerCase()));
                if (!instance.isDeployment)
                    continue;
                const { nested } = instance;
                if (nested instanceof model_value/* Unknown */.$r)
                    this.gap('the template of a nested deployment was not read', nested, instance);
                else
                    visit(nested);
            }
        };
        visit(this.root.resources);
        return found;
    }
    noteExisting(instance) {
        if (instance.condition === false)
            return;
        // A name is fetched if need be, but an error in it is only a gap: ARM may never evaluate it.
        const [cluster = '', name = ''] = instance.names.map((part) => {
            this.facts.need((0,provenance/* cluesOf */.uC)(part).needs);
            return this.use(part).value;
        });
        // An Arc pool's parent is always named default.
        const parent = cluster === 'default' ? new model_value/* Unknown */.$r('it is named in a scope') : cluster;
        this.existing.push({ cluster: parent, name, place: instance.context.place });
    }
    /** A pool that is off only because a variable was forgotten is not known to be unwanted. */
    whyOff(instance) {
        const uses = behindCondition(instance);
        for (const { name, context } of uses) {
            const variable = context.scope === this.root ? this.unset?.get(name) : undefined;
            if (variable === undefined)
                continue;
            const reason = `the condition of a pool depends on \${${variable}}, which has no value and no default`;
            this.gaps.push({ reason, place: instance.context.place });
        }
        return describeUses(uses);
    }
    targetOf(template) {
        const schema = (0,arm_text/* nameKey */.Rc)((0,keys/* field */.ZZ)(template, '$schema') ?? '');
        if (schema.includes('tenantdeployment'))
            return {};
        if (schema.includes('managementgroupdeployment')) {
            return {
                managementGroup: (0,provenance/* unknown */.L5)('the management group is known only at deployment time', {
                    segment: true,
                }),
            };
        }
        return {
            subscription: this.subscription,
            group: schema.includes('subscriptiondeployment') ? undefined : this.group,
        };
    }
    gap(what, cause, instance) {
        this.use(cause, instance);
        this.gaps.push({ reason: `${what} because ${cause.reason}`, place: instance.context.place });
    }
    /**
     * Takes a value out of the evaluation.
     * @param user The resource that needs it. Without one, its errors and missing facts are let be.
     */
    use(given, user) {
        let marks = {};
        this.budget.walk(given, this.root.context.place);
        const value = (0,provenance/* unmark */.dX)(given, (part) => {
            const clues = (0,provenance/* cluesOf */.uC)(part);
            marks = (0,provenance/* joinMarks */.hq)(marks, clues);
            if (part instanceof provenance/* Marked */.Dz && clues.secret && typeof part.value === 'string')
                this.mask(part.value);
            if (user)
                this.facts.need(clues.needs);
            // ARM does not evaluate what is switched off, so an error there is none.
            if (user && clues.fault && user.condition !== false)
                this.findings.add(clues.fault);
        });
        return {
            value,
            sensitive: marks.secret === true,
            ...(marks.reference && { reference: marks.reference }),
        };
    }
    expose(instance, type) {
        const text = (value) => {
            const plain = this.use(value, instance).value;
            return plain instanceof model_value/* Unknown */.$r || typeof plain === 'string' ? plain : JSON.stringify(plain);
        };
        // What the inputs leave open is the caller's to settle, which takes no request here.
        const address = (value, ambient) => value === undefined || (ambient instanceof model_value/* Unknown */.$r && (0,arm_text/* nameKey */.Rc)(value) === (0,arm_text/* nameKey */.Rc)(ambient))
            ? undefined
            : text(value);
        const reading = (path, user) => {
            const found = instance.find(path);
            return found && { ...this.use(found.value, user), place: found.place };
        };
        const { subscription, group } = this;
        const condition = () => this.use(instance.condition, instance).value;
        return {
            type,
            place: instance.context.place,
            get names() {
                return instance.names.map(text);
            },
            get scope() {
                const { scope } = instance;
                return scope === undefined ? undefined : text(scope);
            },
            get subscriptionId() {
                return address(instance.target.subscription, subscription);
            },
            get resourceGroup() {
                return address(instance.target.group, group);
            },
            get condition() {
                return condition();
            },
            whyOff: () => this.whyOff(instance),
            read: (...path) => reading(path, instance),
            peek: (...path) => reading(path),
        };
    }
}


/***/ }),

/***/ 14410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mk: () => (/* binding */ existingPoolsOf),
/* harmony export */   Wo: () => (/* binding */ compiledAway),
/* harmony export */   zm: () => (/* binding */ isPoolType)
/* harmony export */ });
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66228);
/* harmony import */ var _resource_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81724);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14657);



/** The `existing` pools of a Bicep file, which its compiler leaves out of most templates. */
const compiledAway = new WeakMap();
const isPoolType = (type = '') => _resource_types_js__WEBPACK_IMPORTED_MODULE_1__/* .clusterTypes */ .m$.has(type) && type.endsWith('/agentpools');
function existingPoolsOf(template) {
    const written = (0,_resources_js__WEBPACK_IMPORTED_MODULE_2__/* .definitionsOf */ .m)(template).filter(({ json, type }) => (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(json, 'existing') === true && isPoolType(type));
    return written.length > 0 ? written : (compiledAway.get(template) ?? []);
}


/***/ }),

/***/ 45515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ loopsIn),
/* harmony export */   Or: () => (/* binding */ loopCount),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   jM: () => (/* binding */ expandLoop),
/* harmony export */   rO: () => (/* binding */ expandField)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(48117);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66228);
/* harmony import */ var _system_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66184);
/* harmony import */ var _system_places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46628);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83091);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7628);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14305);
/* harmony import */ var _origins_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50060);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23996);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15540);










/** Evaluates every expression and property loop in a part of a template. */
function expand(json, context) {
    if ((0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .isExpression */ .BH)(json))
        return (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluateText */ .p)(json, context);
    if (typeof json === 'string')
        return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .unescaped */ .tv)(json);
    if (!(0,_provenance_js__WEBPACK_IMPORTED_MODULE_7__/* .isContainer */ .u_)(json))
        return json;
    const { budget } = context.scope;
    budget.enter(context.place);
    const value = Array.isArray(json)
        ? (0,_provenance_js__WEBPACK_IMPORTED_MODULE_7__/* .mapMembers */ .Mz)(json, (item, index) => expand(item, at(context, json, index)))
        : expandObject(json, context);
    budget.leave();
    return budget.accept(value, context.place);
}
/** Evaluates one member of a template's object, whose key may be in any letter case. */
function expandField(json, name, context) {
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(json))
        return undefined;
    const key = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(json, name);
    return key === undefined ? undefined : expand(json[key] ?? null, at(context, json, key));
}
function at(context, container, key) {
    const place = (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(container, key);
    return place && place !== context.place ? { ...context, place } : context;
}
function expandObject(json, context) {
    const result = {};
    const added = new Map();
    for (const [written, part] of Object.entries(json)) {
        const loops = written.toLowerCase() === 'copy' ? loopsIn(part) : undefined;
        const here = at(context, json, written);
        for (const [name, loop] of loops ?? []) {
            (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .setKey */ .qL)(result, name, expandLoop(loop, name, here));
            added.set(name, (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(loop) ?? here.place);
        }
        if (loops)
            continue;
        const key = expand(written, here);
        if ((0,_provenance_js__WEBPACK_IMPORTED_MODULE_7__/* .isOpen */ .nT)(key))
            return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_7__/* .spoiledBy */ .cc)([key]);
        const name = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_7__/* .bare */ .$B)(key);
        if (typeof name === 'object')
            return (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .malformed */ .Q)(`A key must be text, and this one is ${(0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .describe */ .q0)(name)}.`, here.place);
        (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .setKey */ .qL)(result, String(name), (0,_provenance_js__WEBPACK_IMPORTED_MODULE_7__/* .mark */ .Gy)(expand(part, here), (0,_provenance_js__WEBPACK_IMPORTED_MODULE_7__/* .cluesOf */ .uC)(key)));
        if (name !== written)
            added.set(String(name), here.place);
    }
    const origin = (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(json);
    const extended = origin &&
        added.size > 0 && { place: origin.place, members: new Map([...origin.members, ...added]) };
    return (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .withOrigin */ .D_)(result, extended || origin);
}
/** The loops of a `copy` list, by name. Undefined when it is ordinary data. */
function loopsIn(copy) {
    if (!Array.isArray(copy))
        return undefined;
    const loops = copy.flatMap((loop) => {
        const name = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(loop, 'name');
        return typeof name === 'string' && (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(loop, 'input') !== undefined ? [[name, loop]] : [];
    });
    return loops.length === copy.length ? loops : undefined;
}
/** The array that a property, variable or output loop makes. An output's loop has no name. */
function expandLoop(loop, name, context) {
    const count = loopCount(loop, context);
    if (count instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .Unknown */ .$r)
        return count;
    context.scope.budget.spend(count, context.place);
    const items = Array.from({ length: count }, (_, value) => {
        const loops = { name: name?.toLowerCase() ?? '', value, implied: !name, outer: context.loops };
        return expandField(loop, 'input', { ...context, loops }) ?? null;
    });
    return context.scope.budget.accept(items, context.place);
}
function loopCount(loop, context) {
    const given = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_7__/* .bare */ .$B)(expandField(loop, 'count', context));
    if (given instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .Unknown */ .$r)
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_7__/* .spoiledBy */ .cc)([given]);
    const place = (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(loop, 'count') ?? context.place;
    const count = typeof given === 'string' && /^\d+$/.test(given) ? Number(given) : given;
    if (typeof count !== 'number' || !Number.isInteger(count) || count < 0) {
        const uses = new _origins_js__WEBPACK_IMPORTED_MODULE_6__/* .Trace */ .C().json((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(loop, 'count'), context).sentence;
        return (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .malformed */ .Q)(`The count of a copy loop must be a whole number, zero or more.${uses} Correct it.`, place);
    }
    (0,_system_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkLimit */ .ab)('loop count', count, 'A copy loop', place);
    return count;
}


/***/ }),

/***/ 8408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Facts)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/js/shared/model/clouds.js
var clouds = __webpack_require__(15972);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/provenance.js
var provenance = __webpack_require__(23996);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/clouds.js



const untold = (what, keys) => Object.fromEntries(keys.map((key) => [key, (0,provenance/* unknown */.L5)(`${what}.${key} is known only at deployment time`)]));
/** What `environment()` gives. */
function describeCloud(environment) {
    const cloud = clouds/* azureClouds */.S.find(({ name }) => (0,value/* sameText */.QV)(name, environment));
    if (!cloud)
        return (0,provenance/* unknown */.L5)('environment() of a custom cloud is known only at deployment time');
    const { name, manager, portal, login, base, vault, registry } = cloud;
    return {
        name,
        portal: `https://${portal}`,
        resourceManager: `https://${manager}/`,
        sqlManagement: `https://management.core.${base}:8443/`,
        authentication: {
            loginEndpoint: `https://${login}/`,
            audiences: [`https://management.core.${base}/`, `https://${manager}/`],
            tenant: 'common',
            identityProvider: 'AAD',
        },
        suffixes: {
            acrLoginServer: `.${registry}`,
            keyvaultDns: `.${vault}`,
            sqlServerHostname: `.database.${base}`,
            storage: `core.${base}`,
            ...untold('environment().suffixes', [
                'azureDatalakeAnalyticsCatalogAndJob',
                'azureDatalakeStoreFileSystem',
                'azureFrontDoorEndpointSuffix',
            ]),
        },
        ...untold('environment()', [
            'activeDirectoryDataLake',
            'batch',
            'gallery',
            'graph',
            'graphAudience',
            'media',
            'vmImageAliasDoc',
        ]),
    };
}

// EXTERNAL MODULE: ./build/js/shared/templates/arm/text.js
var arm_text = __webpack_require__(47944);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/facts.js






/** An id that is safe in a URL: no `..`, query, fragment or escape can change what is read. */
const PLAIN_ID = /^(\/(?!\.\.?(\/|$))[^/\\?#%\p{Cc}]+)+$/u;
/**
 * What evaluation needs from outside the template. Evaluation itself never waits: a fact that is
 * not here yet is an unknown that says how to get it, and is fetched only if it reaches a pool.
 */
class Facts {
    runtime;
    lookup;
    values = new Map();
    needed = new Set();
    constructor(runtime, lookup) {
        this.runtime = runtime;
        this.lookup = lookup;
    }
    /** @param fetch Gives the fact. A `Failure` that it throws ends the run. */
    get(key, fetch, clues) {
        return (0,maps/* cached */.P)(this.values, key, () => (0,provenance/* unknown */.L5)('it was not fetched', { ...clues, identity: key, needs: [{ key, fetch }] }));
    }
    subscription() {
        const { lookup } = this;
        const clues = { identity: 'subscription', segment: true };
        if (!lookup)
            return (0,provenance/* unknown */.L5)('subscription-id is not set', clues);
        const fetch = () => this.unlessRefused(lookup.subscriptionId(), 'subscription-id is not set', clues);
        return this.get(clues.identity, fetch, clues);
    }
    /** What `environment()` gives. Offline, only the `environment` input can tell. */
    cloud(given) {
        const { lookup } = this;
        if (!lookup)
            return given ? describeCloud(given) : (0,provenance/* unknown */.L5)('environment is not set');
        return this.get('cloud', async () => describeCloud(await lookup.cloud()));
    }
    /** @param offline The reason when there is no connection. */
    resource(given, apiVersion, offline) {
        const { lookup } = this;
        const id = (0,provenance/* bare */.$B)(given);
        const { secret, fault } = (0,provenance/* cluesOf */.uC)(given);
        const identity = `${(0,arm_text/* nameKey */.Rc)(given)}@${apiVersion}`;
        if (!lookup && !fault)
            return (0,provenance/* unknown */.L5)(offline, { identity, secret });
        if ((0,provenance/* isOpen */.nT)(id) || !lookup)
            return (0,provenance/* spoiledBy */.cc)([given].filter(provenance/* isOpen */.nT), [identity]);
        const isPlain = typeof id === 'string' && id.length <= 2000 && PLAIN_ID.test(id);
        if (!isPlain || !/^[\w.-]+$/.test(apiVersion))
            return (0,provenance/* unknown */.L5)('it is read from something that is not a resource id with an API version');
        if (secret)
            this.runtime.mask(id);
        const name = secret ? 'a resource with a secure name' : id;
        const unread = `${name} could not be read`;
        const fetch = async () => (await this.unlessRefused(lookup.resource(id, apiVersion), unread, { identity }, secret)) ??
            (0,provenance/* unknown */.L5)(`${name} does not exist`, { identity });
        return (0,provenance/* mark */.Gy)(this.get(identity, fetch), { secret });
    }
    need(needs = []) {
        for (const need of needs)
            this.needed.add(need);
    }
    /** Fetches what was needed. False when there was nothing. */
    async fetch() {
        const needs = [...this.needed];
        this.needed.clear();
        if (needs.length === 0)
            return false;
        const { default: pLimit } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 70370));
        await pLimit(8).map(needs, async (need) => this.values.set(need.key, await need.fetch()));
        return true;
    }
    async unlessRefused(answer, problem, clues, secret) {
        try {
            return await answer;
        }
        catch (cause) {
            this.runtime.signal.throwIfAborted();
            if (!(cause instanceof finding/* Failure */.HR))
                throw cause;
            return (0,provenance/* unknown */.L5)(secret ? problem : `${problem} (${cause.message.replace(/\.$/, '')})`, clues);
        }
    }
}


/***/ }),

/***/ 40970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xd: () => (/* binding */ asTemplate),
  Mc: () => (/* binding */ entriesOf),
  C5: () => (/* binding */ readParameterFile),
  xV: () => (/* binding */ readTemplate),
  zv: () => (/* binding */ withParameters)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/model/words.js
var words = __webpack_require__(28285);
// EXTERNAL MODULE: ./build/js/shared/system/files.js
var files = __webpack_require__(91601);
// EXTERNAL MODULE: ./build/js/shared/system/json.js
var system_json = __webpack_require__(10958);
// EXTERNAL MODULE: ./build/js/shared/system/keys.js
var keys = __webpack_require__(66228);
// EXTERNAL MODULE: ./build/js/shared/system/places.js
var places = __webpack_require__(46628);
// EXTERNAL MODULE: ./build/js/shared/templates/doubts.js
var doubts = __webpack_require__(427);
// EXTERNAL MODULE: ./build/js/shared/templates/overrides.js
var overrides = __webpack_require__(46543);
// EXTERNAL MODULE: ./build/js/shared/templates/spelling.js
var spelling = __webpack_require__(14338);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/parameters.js
var arm_parameters = __webpack_require__(92687);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/provenance.js
var provenance = __webpack_require__(23996);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/syntax.js
var syntax = __webpack_require__(15540);
// EXTERNAL MODULE: ./build/js/shared/templates/placeholders.js
var placeholders = __webpack_require__(83482);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/variables.js
// Placeholders in the values of parameters: filled from the environment as azd does, or left as errors.







/**
 * An escaped `$${`, or a variable with any of the ways to give a default. The text in `${NAME:text}`
 * is none: azd passes over it, unless it is a number, which cuts the value short and is refused here.
 */
const REFERENCE = /\$\$(?=\{)|\$\{([A-Za-z_]\w*)(?::?=([^{}]*)|:-([^{}]*)|:(?![\s+?]|\d+[:}])[^{}]+)?\}/g;
/** What signs in, to Azure, Alibaba Cloud or the host, and what the hosts pass inputs in. */
const SIGN_IN = /^((AZURE|ARM|ALIBABA_?CLOUD|ALICLOUD)_(CLIENT_(SECRET|CERTIFICATE\w*)|PASSWORD|ACCESS_KEY\w*|SECRET_KEY|(ACCESS|FEDERATED|OIDC\w*|SECURITY)_TOKEN)|(GITHUB|GH|ACTIONS_\w+)_TOKEN|SYSTEM_ACCESSTOKEN|AKS_POOLS_SECURE_PARAMETERS|IDENTITY_HEADER|MSI_SECRET|servicePrincipalKey|idToken|(INPUT|ENDPOINT_AUTH|SECRET|SECUREFILE_TICKET)_\w+)$/i;
const SECRET_NAME = /(SECRET|PASSWORD|TOKEN|_KEY)$/i;
/** Changes every text and key. A key that gives an error spoils its object. */
function mapTexts(value, change, place) {
    if (typeof value === 'string')
        return change(value, place);
    if (!(0,provenance/* isContainer */.u_)(value))
        return value;
    const at = (key) => (0,places/* placeOf */.$t)(value, key) ?? place;
    if (Array.isArray(value))
        return (0,provenance/* mapMembers */.Mz)(value, (item, index) => mapTexts(item, change, at(index)));
    const entries = [];
    for (const [written, part] of Object.entries(value)) {
        const key = change(written, at(written));
        if (typeof key !== 'string')
            return key;
        entries.push([key, mapTexts(part, change, at(written))]);
    }
    return (0,places/* withOrigin */.D_)(Object.fromEntries(entries), (0,places/* originOf */.yv)(value));
}
const unfilled = ({ name, secure }, found, remedy, place) => (0,provenance/* faulty */.eJ)((0,finding/* error */.z3)('placeholder-unfilled', (0,placeholders/* unfilledMessage */.v3)(name, secure ? undefined : found, remedy), place));
/** An entry that is taken as it is written. */
function asWritten(entry, shape, inFile) {
    const seen = mapTexts(entry, (text, place) => {
        const found = (0,placeholders/* placeholderIn */.P5)(text, shape.secure);
        if (found === undefined)
            return text;
        const expands = inFile && /^\$\{\w/.test(found);
        const remedy = expands ? 'Set expand-variables to fill it from the environment.' : placeholders/* DEFINE_IT */.Sd;
        return unfilled(shape, found, remedy, place);
    });
    return { entry, seen };
}
/** An entry of a JSON parameter file under `expand-variables`. */
function expanded(entry, shape, variables) {
    const defaulted = [];
    const fill = (text, place) => {
        let unset;
        const result = text.replace(REFERENCE, (_, name, a, b) => {
            if (name === undefined)
                return '$';
            const found = lookUp(name, variables, place);
            const value = found || (a ?? b);
            if (value === undefined)
                unset ??= name;
            else if (!found)
                defaulted.push(name);
            return value ?? '';
        });
        // Such as azd's $(secretOrRandomPassword …), which would be deployed as the password.
        const other = /\$\{[^}]*\}?|\$\(secretOrRandomPassword\b/.exec(text.replace(REFERENCE, ''))?.[0];
        if (other && variables.settings.deployTemplate) {
            const message = (0,placeholders/* unfilledMessage */.v3)(shape.name, undefined, 'Set it in parameters.');
            throw new finding/* Failure */.HR('placeholder-unfilled', message, place);
        }
        return {
            result,
            unset,
            other: other ?? (0,placeholders/* placeholderIn */.P5)(text.replace(REFERENCE, ''), shape.secure),
        };
    };
    const written = (0,keys/* field */.ZZ)(entry, 'value');
    const whole = typeof written === 'string' ? fill(written, (0,places/* placeOf */.$t)(entry, 'value')) : undefined;
    if (whole?.unset && whole.result === '') {
        // azd passes on a variable that is set to empty text, if the parameter is text.
        const blank = shape.type === 'string' && lookUp(whole.unset, variables) === '';
        return {
            ...(blank && { entry: { value: '' }, seen: { value: '' } }),
            unset: whole.unset,
            defaulted,
        };
    }
    if (whole && (shape.type === 'array' || shape.type === 'object')) {
        const value = structured(whole.result);
        if (value)
            return { entry: { value }, seen: { value }, defaulted };
    }
    const seen = mapTexts(entry, (text, place) => {
        const { result, unset, other } = fill(text, place);
        if (other)
            return unfilled(shape, other, 'Only ${NAME} and ${NAME=default} are filled in.', place);
        const remedy = `Set ${unset}, or give it a default: \${${unset}=default}.`;
        return unset ? unfilled(shape, `\${${unset}}`, remedy, place) : result;
    });
    return {
        entry: mapTexts(entry, (text, place) => fill(text, place).result),
        seen,
        defaulted,
    };
}
function structured(text) {
    try {
        const value = (0,system_json.parseJson)(text, 'A variable');
        return Array.isArray(value) || (0,model_value/* isObject */.Gv)(value) ? structuredClone(value) : undefined;
    }
    catch {
        return undefined;
    }
}
/** A pull request can change a parameter file, so no file can ask for what signs the run in. */
function lookUp(name, { settings, runtime }, place) {
    const value = [settings.variables ?? {}, runtime.env].find((all) => Object.hasOwn(all, name))?.[name];
    const secrets = [settings.clientSecret, settings.accessToken, settings.githubToken];
    if (SIGN_IN.test(name) || secrets.some((secret) => secret && value?.includes(secret))) {
        throw new finding/* Failure */.HR('parameter-invalid', `\${${name}} may hold what signs this run in, so it is never expanded. Pass the value in parameters, if the template needs it.`, place);
    }
    if (value && SECRET_NAME.test(name))
        runtime.mask(value);
    return value;
}

;// CONCATENATED MODULE: ./build/js/shared/templates/arm/load.js














const isParameterFile = (json) => /deploymentParameters/i.test(JSON.stringify((0,keys/* field */.ZZ)(json, '$schema') ?? ''));
function asTemplate(json, file) {
    const resources = (0,keys/* field */.ZZ)(json, 'resources');
    if (!(0,model_value/* isObject */.Gv)(json) || !(0,provenance/* isContainer */.u_)(resources)) {
        const problem = isParameterFile(json)
            ? 'is a parameter file. Give it as parameters-file, and its template as template-file'
            : 'is not an ARM template: it has no list of resources. Check that the right file is named';
        throw new finding/* Failure */.HR('template-invalid', `${file} ${problem}.`, { file, line: 1 });
    }
    return json;
}
async function readTemplate(file, what) {
    return asTemplate((0,system_json.parseJson)(await (0,files/* readText */.y)(file, what), file), file);
}
/** The entries of a parameter file, which may lack its envelope, as the Azure CLI allows. */
function entriesOf(json, file) {
    const inner = (0,keys/* field */.ZZ)(json, 'parameters');
    const enveloped = (0,model_value/* isObject */.Gv)(inner) || (0,keys/* field */.ZZ)(json, '$schema') !== undefined;
    const entries = enveloped ? (inner ?? {}) : json;
    if (!(0,model_value/* isObject */.Gv)(entries) || (enveloped && (0,keys/* field */.ZZ)(json, 'resources') !== undefined)) {
        throw new finding/* Failure */.HR('template-invalid', `${file} is not a parameter file. Check that the right file is given as parameters-file.`, { file, line: 1 });
    }
    for (const [name, entry] of Object.entries(entries)) {
        if (['value', 'reference', 'expression'].some((key) => (0,keys/* field */.ZZ)(entry, key) !== undefined))
            continue;
        throw new finding/* Failure */.HR('template-invalid', `The entry for ${name} in ${file} has no value. Write it as "${name}": { "value": … }.`, (0,places/* placeOf */.$t)(entries, name));
    }
    return entries;
}
async function readParameterFile(file, variables) {
    if (file === undefined)
        return { entries: {} };
    const json = (0,system_json.parseJson)(await (0,files/* readText */.y)(file, 'the parameter file'), file);
    return { entries: entriesOf(json, file), doubts: (0,doubts/* repeatedKeysWithin */.Ge)(json), variables };
}
/** Lays the overrides over the parameter file's entries, and masks every secure value. */
async function withParameters(file, template, { entries, doubts, variables }, source, mask) {
    const shapes = (0,arm_parameters/* parameterShapes */.Sp)(template);
    const secure = new Set(shapes.filter((shape) => shape.secure).map(({ name }) => name));
    const hide = (name, value) => {
        if (value === undefined)
            return;
        if (secure.has(name) && typeof value === 'number')
            mask(String(value));
        (0,provenance/* unmark */.dX)((0,arm_parameters/* markSecure */.fj)(template, (0,keys/* field */.ZZ)(template, 'parameters', name), value), (part) => {
            if (!(part instanceof provenance/* Marked */.Dz) || !(0,provenance/* cluesOf */.uC)(part).secret)
                return;
            secure.add(name);
            (0,overrides/* textsIn */.Ej)(part.value).forEach((text) => mask(text));
        });
    };
    const [parameters, seen] = [{}, {}];
    const unset = new Map();
    const defaulted = [];
    const take = (name, filled) => {
        hide(name, (0,keys/* field */.ZZ)(filled.entry, 'value'));
        defaulted.push(...(filled.defaulted ?? []));
        if (filled.unset)
            unset.set(name, filled.unset);
        if (filled.entry === undefined)
            return;
        (0,keys/* setKey */.qL)(parameters, name, filled.entry);
        (0,keys/* setKey */.qL)(seen, name, filled.seen ?? null);
    };
    const expanding = variables?.settings.expandVariables ? variables : undefined;
    for (const { name } of shapes) {
        const fallback = (0,keys/* field */.ZZ)(template, 'parameters', name, 'defaultValue');
        if (!(0,syntax/* isExpression */.BH)(fallback))
            hide(name, fallback);
        hide(name, (0,keys/* field */.ZZ)(entries, name, 'value'));
    }
    // azd passes over the entries that a template does not declare.
    const stray = Object.keys(expanding ? {} : entries).find((name) => (0,keys/* field */.ZZ)(template, 'parameters', name) === undefined);
    if (stray !== undefined) {
        const hint = (0,spelling/* offerNames */.d)(stray, Object.keys((0,keys/* objectAt */.lJ)(template, 'parameters')));
        const azd = variables && JSON.stringify(entries).includes('${');
        throw new finding/* Failure */.HR('parameter-undeclared', `The parameter file sets ${stray}, which is not a parameter of ${file}. ${hint}${azd ? ' For a file of azd, set expand-variables.' : ''}`, (0,places/* placeOf */.$t)(entries, stray));
    }
    const overridden = await (0,overrides/* overridesOf */.FB)(source, shapes, mask);
    for (const declared of shapes) {
        const { name } = declared;
        const value = overridden.get(name);
        hide(name, value);
        const shape = { ...declared, secure: secure.has(name) };
        const entry = (0,keys/* field */.ZZ)(entries, name);
        if (value !== undefined)
            take(name, asWritten({ value }, shape, false));
        else if (entry !== undefined)
            take(name, expanding ? expanded(entry, shape, expanding) : asWritten(entry, shape, !!variables));
    }
    if (unset.size > 0) {
        const names = (0,words/* listed */.KE)([...new Set(unset.values())]);
        expanding?.runtime.log(`These variables of the parameter file have no value: ${names}.`);
    }
    return { file, template, parameters, seen, unset, defaulted, doubts };
}


/***/ }),

/***/ 73852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ member),
/* harmony export */   g: () => (/* binding */ findMember)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48117);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66228);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14338);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83091);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23996);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15540);






function stepOf(key) {
    const step = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .bare */ .$B)(key);
    return typeof step === 'string' || typeof step === 'number' ? step : '?';
}
/** `target[key]`, or undefined when there is no such member. */
function findMember(target, given) {
    const key = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .bare */ .$B)(given);
    if ((0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(target) || (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(key)) {
        const { reference } = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)((0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .cluesOf */ .uC)(target), stepOf(given));
        const deeper = reference && { reference };
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .spoiledBy */ .cc)([target, given].filter(_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT), ['member', target, given], deeper);
    }
    if (Array.isArray(target))
        return typeof key === 'number' ? target[key] : undefined;
    return typeof key === 'string' ? (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(target, key) : undefined;
}
/** `target[key]`. Throws `Refusal` when there is no such member. */
function member(target, given) {
    const found = findMember(target, given);
    if (found !== undefined)
        return found;
    const marks = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .marksOf */ .Ok)(target);
    const key = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .cluesOf */ .uC)(given).secret ? 'a secure key' : JSON.stringify((0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .bare */ .$B)(given)).slice(0, 100);
    // The deployment may be about to add what the live resource lacks.
    if (marks.reference)
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)((0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(`the live resource has no ${key} yet`), (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)(marks, stepOf(given)));
    if (Array.isArray(target))
        throw new _syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`asks for item ${key} of an array of ${target.length}`);
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(target))
        throw new _syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`asks for ${key} of ${(0,_call_js__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0)(target)}`);
    // Names are offered only from an object with no marks, because its keys may be secret too.
    const hint = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .measure */ .xP)(target).plain
        ? (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .offerNames */ .d)(key.replaceAll('"', ''), Object.keys(target))
        : '';
    throw new _syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`asks for the property ${key} of an object that lacks it. ${hint}`.trim());
}


/***/ }),

/***/ 55604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ nestedResources),
/* harmony export */   OJ: () => (/* binding */ inlineTemplate),
/* harmony export */   Yz: () => (/* binding */ outputsOf),
/* harmony export */   sj: () => (/* binding */ evaluateOutputs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(48117);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66228);
/* harmony import */ var _system_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66184);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7628);
/* harmony import */ var _expand_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45515);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40970);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73852);
/* harmony import */ var _parameters_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92687);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23996);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9999);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(15540);













const TEMPLATE_SPECS_API = '2022-02-01';
/** A deployment takes several times the stack that an expression does. */
const DEPLOYMENT_LEVELS = 4;
/** Evaluates one part of a deployment's `properties`, and leaves the others alone. */
function property(deployment, ...path) {
    let json = deployment.definition.json;
    let step = 'properties';
    const rest = [...path];
    // Go down through objects that are written out, and evaluate from the first that is computed.
    for (let next = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(json, step); (0,_model_value_js__WEBPACK_IMPORTED_MODULE_12__/* .isObject */ .Gv)(next) && !(0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(next, 'copy') && rest.length > 0;) {
        json = next;
        step = rest.shift() ?? '';
        next = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(json, step);
    }
    const isTop = rest.length === path.length;
    let value = isTop ? deployment.field(step) : (0,_expand_js__WEBPACK_IMPORTED_MODULE_5__/* .expandField */ .rO)(json, step, deployment.context);
    for (const key of rest)
        if (value !== undefined)
            value = (0,_members_js__WEBPACK_IMPORTED_MODULE_7__/* .findMember */ .g)(value, key);
    return value;
}
/** The template as it is written in the deployment, when it is. */
function inlineTemplate(deployment) {
    const template = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(deployment, 'properties', 'template');
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_12__/* .isObject */ .Gv)(template) ? template : undefined;
}
function linkedTemplate(deployment, link) {
    const { facts } = deployment.context.scope.evaluation;
    const [id, path] = [(0,_members_js__WEBPACK_IMPORTED_MODULE_7__/* .findMember */ .g)(link, 'id'), (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .bare */ .$B)((0,_members_js__WEBPACK_IMPORTED_MODULE_7__/* .findMember */ .g)(link, 'relativePath'))];
    if (id) {
        const spec = facts.resource(id, TEMPLATE_SPECS_API, 'template specs are not read offline');
        return { template: (0,_members_js__WEBPACK_IMPORTED_MODULE_7__/* .findMember */ .g)((0,_members_js__WEBPACK_IMPORTED_MODULE_7__/* .findMember */ .g)(spec, 'properties') ?? null, 'mainTemplate') ?? null };
    }
    if (path instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_12__/* .Unknown */ .$r)
        return { template: path };
    const { file: from } = deployment.siblings.placement;
    if (typeof path !== 'string' || path === '')
        return { template: (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)('it is linked by a URI, which is not fetched') };
    if (from === undefined)
        return { template: (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)('it is linked from within a template spec') };
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(from), path.replaceAll('\\', '/'));
    const fetch = () => (0,_load_js__WEBPACK_IMPORTED_MODULE_6__/* .readTemplate */ .xV)(file, 'the linked template').catch(unreadable);
    return { template: facts.get(`file ${file}`, fetch), file };
}
/** A linked file may be staged by a later step, so its absence is a gap and no error. */
function unreadable(cause) {
    if (!(cause instanceof _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR) || cause.finding.code !== 'file-unreadable')
        throw cause;
    return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)(`${cause.finding.file} cannot be read`);
}
/** The resources that a nested deployment deploys. */
function nestedResources(deployment) {
    const { context, siblings, target } = deployment;
    const depth = deployment.withOwners.length;
    (0,_system_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .checkLimit */ .ab)('deployment depth', depth, 'A nested deployment', context.place);
    const inline = inlineTemplate(deployment.definition.json);
    const link = inline ? undefined : property(deployment, 'templateLink');
    const { template, file } = link
        ? linkedTemplate(deployment, link)
        : { template: inline ?? property(deployment, 'template'), file: siblings.placement.file };
    if ((0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .isOpen */ .nT)(template))
        return template;
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_12__/* .isObject */ .Gv)(template))
        return (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .malformed */ .Q)('A nested deployment has no template. Add one.', context.place);
    if ((0,_syntax_js__WEBPACK_IMPORTED_MODULE_11__/* .isExpression */ .BH)((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(template, 'resources')))
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)('its resources are given by an expression');
    const placement = { template, target, file, owner: deployment };
    const option = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .bare */ .$B)(property(deployment, 'expressionEvaluationOptions', 'scope'));
    if (option instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_12__/* .Unknown */ .$r)
        return option;
    const inner = typeof option === 'string' && !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_12__/* .sameText */ .QV)(option, 'NotSpecified')
        ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_12__/* .sameText */ .QV)(option, 'inner')
        : (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(context.scope.template, 'languageVersion') !== undefined;
    if (!inner && !link)
        return deployment.siblings.nest({ ...placement, context });
    return new _scope_js__WEBPACK_IMPORTED_MODULE_10__/* .Scope */ .H(context.scope.evaluation, {
        template,
        place: context.place,
        target,
        name: deployment.name,
        location: deployment.field('location') ?? null,
        entry: (name) => property(deployment, 'parametersLink')
            ? (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)('its parameters are linked by a URI, which is not fetched')
            : property(deployment, 'parameters', name),
        remedy: 'Pass it in the parameters of the nested deployment.',
        resources: (scope) => deployment.siblings.nest({ ...placement, context: scope.context }),
    }).resources;
}
/** The outputs of a nested deployment, as `reference()` gives them. */
function outputsOf(deployment) {
    const { budget } = deployment.context.scope;
    budget.enter(deployment.context.place, DEPLOYMENT_LEVELS);
    const nested = deployment.condition === false
        ? (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5)('it is an output of a deployment whose condition is false')
        : deployment.nested;
    const outputs = nested instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_12__/* .Unknown */ .$r ? (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .spoiledBy */ .cc)([nested]) : evaluateOutputs(nested);
    budget.leave(DEPLOYMENT_LEVELS);
    return outputs;
}
/** Each output as `{ type, value }`. One whose condition is false has a null value. */
function evaluateOutputs({ placement: { template, context } }) {
    return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .mapMembers */ .Mz)((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(template, 'outputs'), (output) => {
        const condition = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .bare */ .$B)((0,_expand_js__WEBPACK_IMPORTED_MODULE_5__/* .expandField */ .rO)(output, 'condition', context));
        const loop = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(output, 'copy');
        let value = null;
        if (condition !== false)
            value = loop
                ? (0,_expand_js__WEBPACK_IMPORTED_MODULE_5__/* .expandLoop */ .jM)(loop, undefined, context)
                : ((0,_expand_js__WEBPACK_IMPORTED_MODULE_5__/* .expandField */ .rO)(output, 'value', context) ?? null);
        if (condition instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_12__/* .Unknown */ .$r)
            value = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_9__/* .spoiledBy */ .cc)([condition], ['if', condition, value]);
        context.scope.budget.walk(value, context.place);
        return { type: (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(output, 'type') ?? null, value: (0,_parameters_js__WEBPACK_IMPORTED_MODULE_8__/* .markSecure */ .fj)(template, output, value) };
    });
}


/***/ }),

/***/ 50060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Trace)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48117);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28285);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66228);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23996);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15540);
// Traces an expression to the parameters behind it, through variables, defaults and modules.





/** It serves a message, so a long trail is given up. */
const MAX_STEPS = 200;
/** Evaluates nothing itself, and follows only the expressions that were evaluated before. */
class Trace {
    deciding;
    uses = [];
    steps = 0;
    constructor(deciding = ({ args }) => args) {
        this.deciding = deciding;
    }
    /** Follows a part of a template as it is written. */
    json(json, context) {
        if (++this.steps > MAX_STEPS)
            return this;
        const parsed = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .isExpression */ .BH)(json) && context.scope.evaluation.parsed.get(json);
        if (parsed)
            this.expression(parsed, context);
        else if ((0,_provenance_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(json))
            for (const part of Object.values(json).slice(0, MAX_STEPS))
                this.json(part, context);
        return this;
    }
    expression(expression, context) {
        if (++this.steps > MAX_STEPS)
            return this;
        const keys = [];
        let root = expression;
        for (; root.kind === 'member'; root = root.target)
            keys.unshift(root.key);
        if (root.kind !== 'call')
            return this;
        const name = textOf(root.args[0]);
        if (name !== undefined && root.name === 'parameters')
            this.parameter({ name, keys, expression, context });
        else if (name !== undefined && root.name === 'variables')
            this.variable(name, keys, context);
        // A resource's name says nothing of the values that are read from it.
        else if (root.name !== 'reference')
            for (const arg of this.deciding(root, context))
                this.expression(arg, context);
        for (const key of keys)
            this.expression(key, context);
        return this;
    }
    /** A sentence that names the parameters, with a space before it. Empty when there are none. */
    get sentence() {
        const names = [...new Set(this.uses.map(({ name }) => name))];
        if (names.length === 0)
            return '';
        return ` It uses the parameter${names.length === 1 ? '' : 's'} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(names, 5)}.`;
    }
    variable(name, keys, { scope }) {
        let json = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(scope.template, 'variables', name);
        for (const key of keys.map(textOf)) {
            if (key === undefined || !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(json))
                break;
            json = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(json, key);
        }
        this.json(json, scope.context);
    }
    /** A parameter that is computed from others gives way to those, which are what the user sets. */
    parameter(use) {
        const { scope } = use.context;
        const declarations = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(scope.template, 'parameters');
        const name = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(declarations, use.name);
        if (name === undefined || scope.isFunction)
            return;
        const before = this.uses.length;
        const { owner } = scope.resources.placement;
        const passed = owner && (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(owner.definition.json, 'properties', 'parameters', name);
        const given = owner ? passed : scope.deployment.entry(name);
        if (use.keys.length === 0 && owner && passed)
            this.json(passed, owner.context);
        else if (use.keys.length === 0 && given === undefined)
            this.json((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(declarations, name, 'defaultValue'), scope.context);
        if (this.uses.length === before)
            this.uses.push({ ...use, name });
    }
}
const textOf = (node) => node?.kind === 'literal' && typeof node.value === 'string' ? node.value : undefined;


/***/ }),

/***/ 92687:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   Sp: () => (/* binding */ parameterShapes),
/* harmony export */   fj: () => (/* binding */ markSecure),
/* harmony export */   ql: () => (/* binding */ checkParameter)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48117);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66228);
/* harmony import */ var _system_places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46628);
/* harmony import */ var _overrides_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46543);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23996);






const types = new Map([
    ['string', 'string'],
    ['securestring', 'string'],
    ['int', 'int'],
    ['bool', 'bool'],
    ['array', 'array'],
    ['object', 'object'],
    ['secureobject', 'object'],
]);
/** A declaration's own setting, or that of the type it refers to. */
function setting(template, declaration, name) {
    const seen = new Set();
    for (let schema = declaration; (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(schema) && !seen.has(schema);) {
        const own = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(schema, name);
        if (own !== undefined || typeof schema.$ref !== 'string')
            return own;
        seen.add(schema);
        const unescape = (step) => step.replaceAll('~1', '/').replaceAll('~0', '~');
        schema = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(template, ...schema.$ref.split('/').slice(1).map(unescape));
    }
    return undefined;
}
function typeOf(template, declaration) {
    const type = setting(template, declaration, 'type');
    return typeof type === 'string' ? type.toLowerCase() : '';
}
function parameterShapes(template) {
    return Object.entries((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(template, 'parameters')).map(([name, declaration]) => {
        const type = typeOf(template, declaration);
        return { name, type: types.get(type), secure: type.startsWith('secure') };
    });
}
/** Marks what a declaration calls secure: the whole value, or parts of a user-defined type. */
function markSecure(template, declaration, value) {
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(declaration))
        return value;
    const get = (name) => setting(template, declaration, name);
    if (typeOf(template, declaration).startsWith('secure'))
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)(value, { secret: true });
    if (!(0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .isContainer */ .u_)(value))
        return value;
    const tag = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(get('discriminator'), 'propertyName');
    const variant = typeof tag === 'string' ? (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .knownText */ .bG)((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(value, tag)) : undefined;
    const chosen = variant === undefined ? null : (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(get('discriminator'), 'mapping', variant);
    const part = (name) => setting(template, chosen, name) ?? get(name);
    const [named, others] = Array.isArray(value)
        ? [part('prefixItems'), part('items')]
        : [part('properties'), part('additionalProperties')];
    if (!named && !others)
        return value;
    return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .mapMembers */ .Mz)(value, (member, key) => {
        const own = Array.isArray(named) ? named[Number(key)] : (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(named, String(key));
        return markSecure(template, own ?? others, member);
    });
}
/** The value as its declared type, or a fault where ARM would refuse it. */
function checkParameter(template, name, declaration, given, place) {
    if (given === null || (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpen */ .nT)(given))
        return given;
    const get = (key) => setting(template, declaration, key);
    const invalid = (wanted) => {
        const message = `The parameter ${name} must be ${wanted}. Correct its value.`;
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .faulty */ .eJ)((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('parameter-invalid', message, (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(given) ?? place));
    };
    const type = types.get(typeOf(template, declaration));
    const value = (0,_overrides_js__WEBPACK_IMPORTED_MODULE_3__/* .asType */ .ZQ)((0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .bare */ .$B)(given), type);
    if (value === undefined)
        return invalid(_overrides_js__WEBPACK_IMPORTED_MODULE_3__/* .typeNames */ .DK[type ?? 'string']);
    const allowed = get('allowedValues');
    if (Array.isArray(allowed) && (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .measure */ .xP)(value).plain) {
        const print = (part) => typeof part === 'string' ? part.toLowerCase() : (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .fingerprint */ .Rj)(part);
        const prints = new Set(allowed.map(print));
        const fits = prints.has(print(value)) ||
            (Array.isArray(value) && value.every((item) => prints.has(print(item))));
        const secure = typeOf(template, declaration).startsWith('secure');
        const shown = secure || allowed.length > 20 ? 'its allowedValues' : JSON.stringify(allowed);
        if (!fits)
            return invalid(`one of ${shown}`);
    }
    const counted = typeof value === 'string' || Array.isArray(value);
    const [amount, suffix] = counted ? [value.length, 'Length'] : [value, 'Value'];
    const [min, max] = [get(`min${suffix}`), get(`max${suffix}`)];
    const unit = counted ? ` ${Array.isArray(value) ? 'items' : 'characters'} long` : '';
    if (typeof amount === 'number' && typeof min === 'number' && amount < min)
        return invalid(`at least ${min}${unit}`);
    if (typeof amount === 'number' && typeof max === 'number' && amount > max)
        return invalid(`at most ${max}${unit}`);
    return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .isContainer */ .u_)(value) ? value : (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)(value, (0,_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .cluesOf */ .uC)(given));
}


/***/ }),

/***/ 23996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   Dz: () => (/* binding */ Marked),
/* harmony export */   Gy: () => (/* binding */ mark),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   Mz: () => (/* binding */ mapMembers),
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   Xn: () => (/* binding */ descend),
/* harmony export */   bG: () => (/* binding */ knownText),
/* harmony export */   cc: () => (/* binding */ spoiledBy),
/* harmony export */   dX: () => (/* binding */ unmark),
/* harmony export */   eJ: () => (/* binding */ faulty),
/* harmony export */   hq: () => (/* binding */ joinMarks),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   p5: () => (/* binding */ marksOfAll),
/* harmony export */   uC: () => (/* binding */ cluesOf),
/* harmony export */   u_: () => (/* binding */ isContainer),
/* harmony export */   xP: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48179);
/* harmony import */ var _system_places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46628);
// Tracks where evaluated values come from: which are secret, which were read from a live resource,
// and what is still known about those that cannot be computed before the deployment.




/**
 * A known scalar with marks. It extends `Unknown`, so that code which does not handle marks treats
 * it as unknown and cannot leak a secret. `bare` gives the value.
 */
class Marked extends _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r {
    marks;
    float;
    #value;
    constructor(value, marks, 
    /** A whole number that ARM holds as a float. */
    float = false) {
        super('it is secure');
        this.marks = marks;
        this.float = float;
        this.#value = value;
    }
    get value() {
        return this.#value;
    }
}
/** An unknown with what is known about it. */
class Clued extends _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r {
    #clues;
    constructor(reason, clues) {
        super(reason);
        this.#clues = clues;
    }
    get clues() {
        return this.#clues;
    }
}
function unknown(reason, clues = {}) {
    return new Clued(reason, { ...clues, identity: clues.identity ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)() });
}
/** The value of something that has an error. The error is reported only if a pool uses it. */
function faulty(fault) {
    const missing = fault.code === 'parameter-missing';
    return unknown(missing ? 'a parameter has no value' : 'it has an error', { fault });
}
const NO_CLUES = Object.freeze({});
function cluesOf(value) {
    if (value instanceof Clued)
        return value.clues;
    return value instanceof Marked ? value.marks : NO_CLUES;
}
/** Whether a value is really unknown. A `Marked` one is an `Unknown` too, but has a value. */
function isOpen(value) {
    return value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r && !(value instanceof Marked);
}
/** A scalar without its marks. Anything else as it is. */
function bare(value) {
    return value instanceof Marked ? value.value : value;
}
/** Text without its marks. Undefined when the value is unknown, or is not text. */
function knownText(value) {
    const text = bare(value);
    return typeof text === 'string' ? text : undefined;
}
function isContainer(value) {
    return typeof value === 'object' && value !== null && !(value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r);
}
function mapMembers(container, change) {
    const copy = Array.isArray(container)
        ? container.map(change)
        : Object.fromEntries(Object.entries(container).map(([key, part]) => [key, change(part, key)]));
    return (0,_system_places_js__WEBPACK_IMPORTED_MODULE_1__/* .withOrigin */ .D_)(copy, (0,_system_places_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(container));
}
const containerMarks = new WeakMap();
/** Marks every scalar in a value, so that a part keeps its marks when it is taken out. */
function mark(value, marks) {
    if (value === null || !(marks.secret || marks.reference))
        return value;
    if (isContainer(value)) {
        const copy = mapMembers(value, (part, key) => mark(part, descend(marks, key)));
        containerMarks.set(copy, marks);
        return copy;
    }
    if (!(value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r))
        return new Marked(value, marks);
    const both = joinMarks(cluesOf(value), marks);
    if (value instanceof Marked)
        return new Marked(value.value, both);
    return unknown(value.reason, { ...cluesOf(value), ...both });
}
/** The marks of a member, given those of its container. */
function descend(marks, key) {
    const { secret, reference } = marks;
    return reference
        ? { secret, reference: { ...reference, path: [...reference.path, key] } }
        : { secret };
}
function marksOf(value) {
    return isContainer(value) ? (containerMarks.get(value) ?? {}) : cluesOf(value);
}
/** The marks of something that is computed from all of these. */
const marksOfAll = (parts) => parts.map(cluesOf).reduce(joinMarks, {});
function joinMarks(a, b) {
    return { secret: a.secret || b.secret, reference: a.reference ?? b.reference };
}
const SLOT_SIZE = 8;
const lengthOf = (value) => (typeof value === 'string' ? value.length : 0);
const measures = new WeakMap();
/** @param counted Told how many members had to be looked at. */
function measure(value, counted) {
    if (!isContainer(value)) {
        const { parts, secret, mayBeSecret } = cluesOf(value);
        const size = parts?.reduce((sum, part) => sum + lengthOf(part), 0) ?? lengthOf(bare(value));
        return {
            size,
            depth: 0,
            plain: !(value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r),
            secret: !!(secret || mayBeSecret),
        };
    }
    let total = measures.get(value);
    if (total)
        return total;
    total = { size: 0, depth: 1, plain: true, secret: false };
    const members = Array.isArray(value) ? value : Object.values(value);
    if (!Array.isArray(value))
        for (const key in value)
            total.size += key.length;
    for (const member of members) {
        const { size, depth, plain, secret } = measure(member, counted);
        total.size += size + SLOT_SIZE;
        total.depth = Math.max(total.depth, depth + 1);
        total.plain &&= plain;
        total.secret ||= secret;
    }
    counted?.(members.length);
    // Small containers are not cached, because measuring them again is quicker.
    if (total.depth > 1 || members.length > 4)
        measures.set(value, total);
    return total;
}
/** A value without marks. `met` is told of every marked or unknown part. */
function unmark(value, met) {
    if (value instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r)
        met(value);
    if (!isContainer(value))
        return bare(value);
    return measure(value).plain ? value : mapMembers(value, (part) => unmark(part, met));
}
const fingerprints = new WeakMap();
/** Equal for equal values, whatever their marks and the order of their keys. */
function fingerprint(value) {
    if (isOpen(value))
        return `?${cluesOf(value).identity ?? value.reason}`;
    if (!isContainer(value))
        return JSON.stringify(bare(value));
    return (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(fingerprints, value, () => {
        const members = Array.isArray(value)
            ? ['list', ...value.map(fingerprint)]
            : Object.entries(value)
                .map(([key, part]) => JSON.stringify(key) + fingerprint(part))
                .sort();
        return `#${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(members.join()).digest('base64')}`;
    });
}
/**
 * The unknown result of a computation with unknown inputs. It keeps their marks and needs.
 * @param recipe The operation and its inputs. Results with equal recipes count as equal.
 */
function spoiledBy(parts, recipe, more) {
    const open = parts.filter(isOpen);
    const cause = open.find((part) => cluesOf(part).fault) ?? open[0];
    return unknown(cause?.reason ?? 'it is known only at deployment time', {
        ...marksOfAll(parts),
        mayBeSecret: [...parts, ...(recipe ?? [])].some((input) => measure(input).secret),
        identity: recipe && fingerprint(recipe),
        fault: cluesOf(cause).fault,
        needs: [...new Set(open.flatMap((part) => cluesOf(part).needs ?? []))],
        ...more,
    });
}


/***/ }),

/***/ 7996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ DEPLOYMENTS),
/* harmony export */   C: () => (/* binding */ fullType)
/* harmony export */ });
const DEPLOYMENTS = 'microsoft.resources/deployments';
/** A child's type may be short for its parent's type and one more level. */
function fullType(own, parent) {
    const type = own.replace(/^\/|\/$/g, '');
    return parent === undefined || /^[^/]*\./.test(type) ? type : `${parent}/${type}`;
}


/***/ }),

/***/ 14657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ Resources),
  m: () => (/* binding */ definitionsOf)
});

// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/system/keys.js
var keys = __webpack_require__(66228);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/js/shared/system/places.js
var places = __webpack_require__(46628);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/expand.js
var expand = __webpack_require__(45515);
// EXTERNAL MODULE: ./build/js/shared/templates/overrides.js
var overrides = __webpack_require__(46543);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/context.js
var context = __webpack_require__(7628);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/members.js
var members = __webpack_require__(73852);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/nested.js
var nested = __webpack_require__(55604);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/origins.js
var origins = __webpack_require__(50060);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/provenance.js
var provenance = __webpack_require__(23996);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/resource-type.js
var resource_type = __webpack_require__(7996);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/target.js
var arm_target = __webpack_require__(58886);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/text.js
var arm_text = __webpack_require__(47944);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/instance.js













let created = 0;
/** One resource, in one turn of its loop. Each part of it is evaluated when first used. */
class Instance {
    siblings;
    definition;
    context;
    parent;
    index;
    fields = new Map();
    serial = created++;
    segments;
    inside;
    constructor(siblings, definition, context, parent, index) {
        this.siblings = siblings;
        this.definition = definition;
        this.context = context;
        this.parent = parent;
        this.index = index;
    }
    field(name) {
        const key = name.toLowerCase();
        if (!this.fields.has(key))
            this.fields.set(key, (0,expand/* expandField */.rO)(this.definition.json, name, this.context));
        return this.fields.get(key);
    }
    /** The part of the body at a path, and the nearest place to it. */
    find([first = '', ...rest]) {
        let value = this.field(String(first));
        let place = this.placeOfField(String(first));
        for (const key of rest) {
            if (value === undefined)
                break;
            if ((0,provenance/* isContainer */.u_)(value))
                place = (0,places/* placeOf */.$t)(value, typeof key === 'string' ? (0,keys/* keyOf */.TN)(value, key) : key) ?? place;
            value = (0,members/* findMember */.g)(value, key);
        }
        return value === undefined ? undefined : { value, place };
    }
    get existing() {
        return (0,keys/* field */.ZZ)(this.definition.json, 'existing') === true;
    }
    /** The full type, as it was written. */
    get type() {
        const [own, parent] = [this.text('type'), this.parent?.type];
        if (own === undefined)
            return (0,context/* malformed */.Q)('A resource has no type. Add one.', this.context.place);
        if (parent instanceof model_value/* Unknown */.$r)
            return parent;
        const type = (0,provenance/* bare */.$B)(own);
        return typeof type === 'string' ? (0,resource_type/* fullType */.C)(type, parent) : own;
    }
    get isDeployment() {
        const { type } = this;
        return typeof type === 'string' && (0,model_value/* sameText */.QV)(type, resource_type/* DEPLOYMENTS */.$);
    }
    get name() {
        return (0,arm_text/* joinText */._V)(this.names.flatMap((segment, at) => (at === 0 ? [segment] : ['/', segment])));
    }
    /** One for each level of the type. They may have marks. */
    get names() {
        return (this.segments ??= this.splitName());
    }
    /** The resource that it extends. */
    get scope() {
        return this.text('scope') ?? this.parent?.scope;
    }
    /** Where it is. A nested deployment, or an `existing` resource, can name another place. */
    get target() {
        const around = this.siblings.placement.target;
        if (!this.isDeployment && !this.existing)
            return around;
        const [subscription, group] = [this.text('subscriptionId'), this.text('resourceGroup')];
        const scope = this.text('scope');
        if (group !== undefined)
            return {
                subscription: subscription ?? around.subscription ?? this.context.scope.evaluation.subscription,
                group,
            };
        if (subscription !== undefined) {
            // Only deployments above a resource group have a location.
            return (0,keys/* field */.ZZ)(this.definition.json, 'location')
                ? { subscription }
                : { subscription, group: around.group };
        }
        if (scope === undefined || !this.isDeployment)
            return around;
        return scope === '/' ? {} : { managementGroup: (0,arm_text/* segmentsOf */.OD)(scope).at(-1) };
    }
    get id() {
        const { type, target, names, scope } = this;
        if (type instanceof model_value/* Unknown */.$r)
            return (0,provenance/* spoiledBy */.cc)([type]);
        if ((0,model_value/* sameText */.QV)(type, 'Microsoft.Resources/resourceGroups'))
            return (0,arm_target/* targetId */.L)({ ...target, group: names[0] });
        const within = (0,arm_target/* targetId */.L)(target);
        if (scope === undefined || this.isDeployment)
            return (0,arm_target/* idUnder */.u)(within, type, names);
        const parent = (0,arm_text/* nameKey */.Rc)(scope).startsWith('/')
            ? scope
            : (0,arm_text/* joinText */._V)([within, '/providers/', scope]);
        return (0,arm_target/* idUnder */.u)(parent, type, names);
    }
    /** Its own condition and those of the deployments around it. ARM ignores a parent resource's. */
    get condition() {
        const around = this.siblings.placement.owner?.condition ?? true;
        if (around === false)
            return false;
        const given = (0,provenance/* bare */.$B)(this.field('condition')) ?? true;
        const own = given instanceof model_value/* Unknown */.$r ? given : (0,provenance/* isContainer */.u_)(given) ? undefined : (0,overrides/* asType */.ZQ)(given, 'bool');
        if (own === false)
            return false;
        const doubt = [around, this.index, this.parent?.index, own].find((part) => part instanceof model_value/* Unknown */.$r);
        if (doubt)
            return doubt;
        if (own === true)
            return true;
        const message = `A condition must be true or false.${this.usesOf('condition')} Correct it.`;
        return (0,context/* malformed */.Q)(message, this.placeOfField('condition'));
    }
    /** This resource, then the nested deployments around it, from the inside out. */
    get withOwners() {
        return [this, ...(this.siblings.placement.owner?.withOwners ?? [])];
    }
    /** What a nested deployment deploys. Unknown when its template was not read. */
    get nested() {
        return (this.inside ??= (0,nested/* nestedResources */.$o)(this));
    }
    outputs() {
        const { scope, place } = this.context;
        return scope.once(`deployment #${this.serial} (line ${place.line ?? 1})`, place, () => (0,nested/* outputsOf */.Yz)(this));
    }
    usesOf(name) {
        return new origins/* Trace */.C().json((0,keys/* field */.ZZ)(this.definition.json, name), this.context).sentence;
    }
    placeOfField(name) {
        return (0,places/* placeOf */.$t)(this.definition.json, (0,keys/* keyOf */.TN)(this.definition.json, name)) ?? this.context.place;
    }
    /** A field that holds text, with its marks. Empty text is as good as none. */
    text(name) {
        const value = this.field(name) ?? '';
        if ((0,provenance/* bare */.$B)(value) === '')
            return undefined;
        if ((0,provenance/* isContainer */.u_)(value)) {
            return (0,context/* malformed */.Q)(`The ${name} of a resource must be text. Correct it.`, this.placeOfField(name));
        }
        return value instanceof model_value/* Unknown */.$r ? value : String(value);
    }
    splitName() {
        const { type } = this;
        const levels = type instanceof model_value/* Unknown */.$r ? 1 : Math.max(1, type.split('/').length - 1);
        const place = this.placeOfField('name');
        const name = this.text('name') ??
            (0,context/* malformed */.Q)(`A resource has no name.${this.usesOf('name')} Add one.`, place);
        const own = (0,arm_text/* segmentsOf */.OD)(name);
        const segments = own.length < levels ? [...(this.parent?.names ?? []), ...own] : own;
        if (segments.length === levels && !segments.includes(''))
            return segments;
        const open = (0,provenance/* isOpen */.nT)(name)
            ? name
            : (0,context/* malformed */.Q)(`A resource of this type needs a name of ${levels} part${levels === 1 ? '' : 's'}, separated by slashes.${this.usesOf('name')} Correct the name.`, place);
        return Array.from({ length: levels }, (_, level) => (0,provenance/* spoiledBy */.cc)([open], [open, level]));
    }
}

// EXTERNAL MODULE: ./build/js/shared/templates/arm/syntax.js
var syntax = __webpack_require__(15540);
;// CONCATENATED MODULE: ./build/js/shared/templates/arm/resources.js










const definitionLists = new WeakMap();
/** The resources of a template, and those written inside them. */
function definitionsOf(template) {
    const listed = (owner, parent) => {
        const resources = (0,keys/* field */.ZZ)(owner, 'resources');
        const entries = Array.isArray(resources)
            ? [...resources.entries()]
            : Object.entries((0,model_value/* isObject */.Gv)(resources) ? resources : {});
        return entries.flatMap(([at, entry]) => {
            // Whatever is not an object is refused later, as a resource without a type.
            const json = (0,model_value/* isObject */.Gv)(entry)
                ? entry
                : (0,places/* withOrigin */.D_)({}, { place: (0,places/* placeOf */.$t)(resources, at), members: new Map() });
            // Resources of Bicep extensions, such as Kubernetes objects, are not Azure's.
            if ((0,keys/* field */.ZZ)(json, 'import') || (0,keys/* field */.ZZ)(json, 'extension'))
                return [];
            const own = (0,keys/* field */.ZZ)(json, 'type');
            const literal = typeof own === 'string' && !(0,syntax/* isExpression */.BH)(own) && (!parent || parent.type);
            const definition = {
                json,
                symbol: typeof at === 'string' ? at : undefined,
                parent,
                type: literal ? (0,resource_type/* fullType */.C)(own, parent?.type).toLowerCase() : undefined,
            };
            return [definition, ...listed(json, definition)];
        });
    };
    return (0,maps/* cached */.P)(definitionLists, template, () => listed(template));
}
/** The resources of one deployment. Loops are unrolled when first asked for. */
class Resources {
    placement;
    definitions;
    unrolled = new Map();
    indexes = new Map();
    symbols;
    constructor(placement) {
        this.placement = placement;
        this.definitions = definitionsOf(placement.template);
        placement.context.scope.budget.spend(this.definitions.length, placement.context.place);
    }
    /** The resources of a deployment that is nested among these. */
    nest(placement) {
        return new Resources(placement);
    }
    instances(definition) {
        return (0,maps/* cached */.P)(this.unrolled, definition, () => {
            const parents = definition.parent ? this.instances(definition.parent) : [undefined];
            return parents.flatMap((parent) => this.unroll(definition, parent));
        });
    }
    all() {
        return this.definitions.flatMap((definition) => this.instances(definition));
    }
    /** The instances under a symbolic name. */
    collection(symbol) {
        this.symbols ??= new Map(this.definitions.map((one) => [one.symbol?.toLowerCase(), one]));
        const definition = this.symbols.get(symbol.toLowerCase());
        return definition && this.instances(definition);
    }
    /** What `reference()` means by a symbolic name, an id or a name. */
    find(given) {
        const target = (0,provenance/* bare */.$B)(given);
        const [, symbol = '', index = 0] = typeof target === 'string' ? (/^([^[]*)(?:\[(\d+)\])?$/.exec(target) ?? []) : [];
        const collection = this.collection(symbol);
        if (collection)
            return collection[0]?.index instanceof model_value/* Unknown */.$r ? collection[0] : collection[Number(index)];
        if (typeof target !== 'string' && !(target instanceof model_value/* Unknown */.$r))
            return undefined;
        const key = (0,arm_text/* nameKey */.Rc)(target);
        if (!key.startsWith('/'))
            return this.index(resource_type/* DEPLOYMENTS */.$).get(key) ?? this.index('').get(key);
        return this.index((0,arm_text/* nameKey */.Rc)((0,arm_text/* segmentsOf */.OD)(target).at(-2) ?? '')).get(key);
    }
    /** The instances whose type ends like this, by id and by name. Those that are deployed win. */
    index(ending) {
        let index = this.indexes.get(ending);
        if (index)
            return index;
        const { scope, place } = this.placement.context;
        scope.budget.spend(this.definitions.length, place);
        const candidates = this.definitions.filter(({ type }) => type?.endsWith(ending) ?? true);
        index = new Map();
        // The index is stored before it is filled, because a name may itself call reference().
        this.indexes.set(ending, index);
        for (const instance of candidates.flatMap((definition) => this.instances(definition))) {
            for (const key of [(0,arm_text/* nameKey */.Rc)(instance.id), (0,arm_text/* nameKey */.Rc)(instance.name)]) {
                const rival = index.get(key);
                if (!rival || rival.existing || rival.condition === false)
                    index.set(key, instance);
            }
        }
        return index;
    }
    unroll(definition, parent) {
        const around = parent?.context ?? this.placement.context;
        const place = (0,places/* placeOf */.$t)(definition.json) ?? around.place;
        const context = { ...around, place };
        const loop = (0,keys/* field */.ZZ)(definition.json, 'copy');
        const count = loop === undefined || loop === null ? undefined : (0,expand/* loopCount */.Or)(loop, context);
        context.scope.budget.addResources(typeof count === 'number' ? count : 1, place);
        if (count === undefined)
            return [new Instance(this, definition, context, parent)];
        // One instance stands for a loop of unknown length, so that the gap is put on the right cluster.
        const reason = 'it is in a loop whose count is unknown because';
        const indexes = count instanceof model_value/* Unknown */.$r
            ? [(0,provenance/* unknown */.L5)(`${reason} ${count.reason}`, (0,provenance/* cluesOf */.uC)(count))]
            : [...Array(count).keys()];
        const name = (0,arm_text/* nameKey */.Rc)((0,keys/* field */.ZZ)(loop, 'name') ?? '');
        return indexes.map((value) => {
            const loops = { name, value, implied: true, outer: context.loops };
            return new Instance(this, definition, { ...context, loops }, parent, value);
        });
    }
}


/***/ }),

/***/ 9999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Scope)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66228);
/* harmony import */ var _system_places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46628);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14338);
/* harmony import */ var _expand_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45515);
/* harmony import */ var _parameters_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92687);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23996);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15540);








/** A user-defined function takes this many times the stack that a built-in one does. */
const FUNCTION_LEVELS = 3;
/** The parameters, variables and functions of one deployment, each evaluated when first used. */
class Scope {
    evaluation;
    deployment;
    args;
    template;
    target;
    budget;
    context;
    /** The values of expressions that are the same in every turn of a loop. */
    constants = new Map();
    values = new Map();
    underWay = new Set();
    loops;
    own;
    /** @param args The arguments, when this is the inside of a user-defined function. */
    constructor(evaluation, deployment, args) {
        this.evaluation = evaluation;
        this.deployment = deployment;
        this.args = args;
        this.template = deployment.template;
        this.target = deployment.target;
        this.budget = evaluation.budget;
        this.context = { scope: this, place: deployment.place };
    }
    get isFunction() {
        return this.args !== undefined;
    }
    get resources() {
        return this.args?.caller.resources ?? (this.own ??= this.deployment.resources(this));
    }
    parameter(name) {
        if (this.args) {
            const value = this.args.values.get(name.toLowerCase());
            if (value === undefined)
                throw new _syntax_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P_(`names ${name}, which is not a parameter of the function`);
            return value;
        }
        const declarations = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(this.template, 'parameters');
        const key = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(declarations, name);
        if (key === undefined)
            throw this.undeclared(name, declarations);
        const place = (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(declarations, key) ?? this.context.place;
        return this.once(`parameters('${key}')`, place, () => {
            const declaration = declarations[key] ?? null;
            const entry = this.deployment.entry(key);
            const given = valueOfEntry(entry) ?? (0,_expand_js__WEBPACK_IMPORTED_MODULE_4__/* .expandField */ .rO)(declaration, 'defaultValue', { scope: this, place });
            const isUnset = given === undefined && entry === undefined;
            if (isUnset && (0,_parameters_js__WEBPACK_IMPORTED_MODULE_5__/* .setting */ .Pe)(this.template, declaration, 'nullable') !== true) {
                const message = `The parameter ${key} has no value. ${this.deployment.remedy}`;
                const missing = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_6__/* .faulty */ .eJ)((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('parameter-missing', message, place));
                return (0,_parameters_js__WEBPACK_IMPORTED_MODULE_5__/* .markSecure */ .fj)(this.template, declaration, missing);
            }
            this.budget.walk(given ?? null, place);
            const written = (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(entry, 'value') ?? place;
            const value = (0,_parameters_js__WEBPACK_IMPORTED_MODULE_5__/* .checkParameter */ .ql)(this.template, key, declaration, given ?? null, written);
            return (0,_parameters_js__WEBPACK_IMPORTED_MODULE_5__/* .markSecure */ .fj)(this.template, declaration, value);
        });
    }
    variable(name) {
        if (this.args)
            return this.args.caller.variable(name);
        const variables = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(this.template, 'variables');
        this.loops ??= new Map((0,_expand_js__WEBPACK_IMPORTED_MODULE_4__/* .loopsIn */ .$W)((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(variables, 'copy'))?.map(([key, loop]) => [key.toLowerCase(), loop]));
        const loop = this.loops.get(name.toLowerCase());
        const key = loop === undefined ? (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(variables, name) : name.toLowerCase();
        if (key === undefined)
            throw this.undeclared(name, variables);
        const place = (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(loop) ?? (0,_system_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(variables, key) ?? this.context.place;
        return this.once(`variables('${key}')`, place, () => loop === undefined
            ? (0,_expand_js__WEBPACK_IMPORTED_MODULE_4__/* .expand */ .fT)(variables[key] ?? null, { scope: this, place })
            : (0,_expand_js__WEBPACK_IMPORTED_MODULE_4__/* .expandLoop */ .jM)(loop, key, { scope: this, place }));
    }
    /** @param name `namespace.member`, in lower case. */
    callFunction(name, args) {
        const [namespace, member = ''] = name.split('.');
        const groups = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(this.template, 'functions');
        const definition = (Array.isArray(groups) ? groups : [])
            .filter((group) => lowerText((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(group, 'namespace')) === namespace)
            .map((group) => (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(group, 'members', member))
            .find((found) => found !== undefined);
        if (definition === undefined)
            throw new _syntax_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P_('is not a function of this template');
        const declared = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(definition, 'parameters');
        const parameters = Array.isArray(declared) ? declared : [];
        if (parameters.length !== args.length)
            throw new _syntax_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P_(`takes ${parameters.length} arguments, and was given ${args.length}`);
        const values = new Map(parameters.map((parameter, at) => [lowerText((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(parameter, 'name')), args[at] ?? null]));
        const inside = new Scope(this.evaluation, this.deployment, {
            values,
            caller: this.args?.caller ?? this,
        });
        this.budget.enter(this.context.place, FUNCTION_LEVELS);
        const value = (0,_expand_js__WEBPACK_IMPORTED_MODULE_4__/* .expandField */ .rO)((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(definition, 'output'), 'value', inside.context) ?? null;
        this.budget.leave(FUNCTION_LEVELS);
        return value;
    }
    /** Computes a named value once, and refuses one that needs itself. */
    once(name, place, compute) {
        const known = this.values.get(name);
        if (known !== undefined)
            return known;
        if (this.underWay.has(name)) {
            const chain = [...this.underWay];
            const circle = [...chain.slice(chain.indexOf(name)), name].join(' needs ');
            throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('circular-reference', `There is a circular reference: ${circle}. Break the circle.`, place);
        }
        this.underWay.add(name);
        this.budget.enter(place);
        const value = compute();
        this.budget.leave();
        this.underWay.delete(name);
        this.values.set(name, value);
        return value;
    }
    undeclared(name, section) {
        const names = Object.keys(section);
        this.budget.spend(names.length, this.context.place);
        return new _syntax_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P_(`names ${name.slice(0, 100)}, which the template does not declare. ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .offerNames */ .d)(name, names)}`);
    }
}
const lowerText = (value) => typeof value === 'string' ? value.toLowerCase() : '';
/** Null and undefined both select the default. */
function valueOfEntry(entry) {
    if ((0,_provenance_js__WEBPACK_IMPORTED_MODULE_6__/* .isOpen */ .nT)(entry))
        return entry;
    if ((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(entry, 'reference'))
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5)('it is a Key Vault secret, which is never fetched', { secret: true });
    if ((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(entry, 'expression'))
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5)('its parameter is given by an expression that is evaluated at deployment time');
    return (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(entry, 'value');
}


/***/ }),

/***/ 15540:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ isExpression),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   tv: () => (/* binding */ unescaped),
/* harmony export */   xz: () => (/* binding */ literalName)
/* harmony export */ });
/* harmony import */ var _system_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66184);

/** Why ARM would refuse an expression. Completes "The expression …" or "f() …". */
class Refusal extends Error {
}
const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/uy;
const NUMBER = /[+-]?\d+(\.\d+)?/y;
const SPACE = /\s*/y;
const CONSTANT = [];
/** Stands for every loop index, and for a lambda variable whose name is computed. */
const ANY = '*';
function isExpression(text) {
    return typeof text === 'string' && text[0] === '[' && text[1] !== '[' && text.endsWith(']');
}
/** The text of a literal. ARM writes `[[` to start one that would look like an expression. */
function unescaped(text) {
    return text.startsWith('[[') && text.endsWith(']') ? text.slice(1) : text;
}
/** Parses `[…]`. Throws `Refusal`, which never quotes the text. */
function parseExpression(source, place) {
    const text = source.slice(0, -1);
    let at = 1;
    const match = (pattern) => {
        pattern.lastIndex = at;
        const found = pattern.exec(text)?.[0];
        at += found?.length ?? 0;
        return found;
    };
    const skip = (character) => {
        if (text.charCodeAt(at) <= 32 || text.charCodeAt(at) > 126)
            match(SPACE);
        if (text.charAt(at) !== character)
            return false;
        at++;
        return true;
    };
    const expected = (what) => new Refusal(`lacks ${what} at character ${at + 1}`);
    const name = (what) => {
        match(SPACE);
        const found = match(NAME);
        if (found === undefined)
            throw expected(what);
        return found;
    };
    function quoted() {
        const start = at;
        do {
            at = text.indexOf("'", at) + 1;
            if (at === 0)
                throw new Refusal(`has a quote at character ${start} that is not closed`);
        } while (text[at] === "'" && ++at);
        return literal(text.slice(start, at - 1).replaceAll("''", "'"));
    }
    function call(depth) {
        let written = name('a function, a number or text in single quotes');
        if (skip('.'))
            written += `.${name('a function name')}`;
        if (!skip('('))
            throw expected('an opening parenthesis');
        const args = [];
        if (!skip(')')) {
            do
                args.push(expression(depth + 1));
            while (skip(','));
            if (!skip(')'))
                throw expected('a comma or a closing parenthesis');
        }
        const lower = written.toLowerCase();
        return { kind: 'call', name: lower, written, args, varies: variesOf(lower, args) };
    }
    function expression(depth) {
        const descend = () => (0,_system_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .checkLimit */ .ab)('nesting depth', depth, 'An expression', place);
        descend();
        if (skip("'"))
            return quoted();
        const number = match(NUMBER);
        if (number !== undefined)
            return literal(Number(number));
        for (let target = call(depth);; depth++, descend()) {
            let key;
            if (skip('.'))
                key = literal(name('a property name'));
            else if (skip('[')) {
                key = expression(depth + 1);
                if (!skip(']'))
                    throw expected('a closing bracket');
            }
            else
                return target;
            target = { kind: 'member', target, key, varies: variesOf('', [target, key]) };
        }
    }
    const parsed = expression(0);
    if (!skip(''))
        throw new Refusal(`goes on after its end, at character ${at + 1}`);
    return parsed;
}
function literal(value) {
    return { kind: 'literal', value, varies: CONSTANT };
}
function literalName(expression) {
    return expression?.kind === 'literal' ? String(expression.value).toLowerCase() : undefined;
}
function variesOf(name, args) {
    if (name === 'copyindex')
        return [ANY];
    if (name === 'lambdavariables')
        return [literalName(args[0]) ?? ANY];
    if (args.every(({ varies }) => varies.length === 0))
        return CONSTANT;
    const names = new Set(args.flatMap(({ varies }) => varies));
    if (name === 'lambda' && !names.has(ANY)) {
        for (const bound of args.slice(0, -1))
            names.delete(literalName(bound) ?? '');
    }
    return [...names];
}


/***/ }),

/***/ 58886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ targetId),
/* harmony export */   u: () => (/* binding */ idUnder)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47944);

function targetId({ managementGroup, subscription, group }) {
    if (subscription !== undefined) {
        const inGroup = group === undefined ? [] : ['/resourceGroups/', group];
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .joinText */ ._V)(['/subscriptions/', subscription, ...inGroup]);
    }
    return managementGroup === undefined
        ? ''
        : idUnder('', 'Microsoft.Management/managementGroups', [managementGroup]);
}
/** The id of a resource within a target, or of one that extends another. */
function idUnder(parent, type, names) {
    // A resource group is the one kind of resource whose id names no provider.
    const inSubscription = () => /^\/subscriptions\/[^/]+$/.test((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc)(parent).replace(/\0[^\0]*\0/g, '?'));
    if (/^microsoft\.resources\/resourcegroups\/?$/i.test(type) && inSubscription())
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .joinText */ ._V)([parent, '/resourceGroups/', names[0] ?? '']);
    const [namespace, ...levels] = type.split('/').filter(Boolean);
    const path = levels.flatMap((level, at) => [`/${level}/`, names[at] ?? '']);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .joinText */ ._V)([parent === '/' ? '' : parent, `/providers/${namespace}`, ...path]);
}


/***/ }),

/***/ 47944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ mayBeSame),
/* harmony export */   OD: () => (/* binding */ segmentsOf),
/* harmony export */   PZ: () => (/* binding */ showsAllSlashes),
/* harmony export */   Rc: () => (/* binding */ nameKey),
/* harmony export */   _V: () => (/* binding */ joinText),
/* harmony export */   gR: () => (/* binding */ isSureToHaveText),
/* harmony export */   zd: () => (/* binding */ printed)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48179);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23996);



/** Past this, the known parts of an unknown text are of no use to a name or an id. */
const MAX_PARTS = 64;
/** A scalar as .NET prints it. */
function printed(value) {
    if (typeof value === 'boolean')
        return value ? 'True' : 'False';
    return String(value);
}
function partsOf(text) {
    if ((0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(text))
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .cluesOf */ .uC)(text).parts ?? [text];
    const scalar = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(text);
    return typeof scalar === 'object' ? [] : [printed(scalar)];
}
/** Joins scalars. Where some are unknown, the result remembers the others. */
function joinText(pieces) {
    if (pieces.every((piece) => typeof piece === 'string'))
        return pieces.join('');
    const parts = [];
    for (const part of pieces.flatMap(partsOf)) {
        const last = parts.at(-1);
        if (typeof part === 'string' && typeof last === 'string')
            parts[parts.length - 1] = last + part;
        else if (part !== '')
            parts.push(part);
    }
    const marks = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .marksOfAll */ .p5)(pieces);
    if (parts.length <= 1)
        return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .mark */ .Gy)(parts[0] ?? '', marks);
    const open = parts.filter((part) => part instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .Unknown */ .$r);
    return (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .spoiledBy */ .cc)(open, parts, { ...marks, parts: parts.length > MAX_PARTS ? undefined : parts });
}
/** What stands between the slashes of a name or id. An unknown segment may hide more slashes. */
function segmentsOf(text) {
    if (typeof text === 'string')
        return text.split('/');
    const segments = [[]];
    for (const part of partsOf(text)) {
        const [first = '', ...rest] = typeof part === 'string' ? part.split('/') : [part];
        segments.at(-1)?.push(first);
        for (const next of rest)
            segments.push([next]);
    }
    return segments.map((parts) => (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .mark */ .Gy)(joinText(parts), { secret: (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(text) && (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .cluesOf */ .uC)(text).secret }));
}
/** Whether `segmentsOf` finds every slash. */
function showsAllSlashes(text) {
    return partsOf(text).every((part) => typeof part === 'string' || (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .cluesOf */ .uC)(part).segment);
}
function isSureToHaveText(text) {
    return partsOf(text).some((part) => typeof part === 'string' ? part !== '' : (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .cluesOf */ .uC)(part).segment);
}
// An unknown with no identity gets a key of its own, so that it equals only itself.
let strangers = 0;
const strangerKeys = new WeakMap();
/** Equal for names or ids that are sure to be the same to Azure, be they known or not. */
function nameKey(text) {
    if (typeof text === 'string')
        return text.toLowerCase();
    const keys = partsOf(text).map((part) => {
        if (typeof part === 'string')
            return part.toLowerCase();
        const key = (0,_provenance_js__WEBPACK_IMPORTED_MODULE_0__/* .cluesOf */ .uC)(part).identity ?? (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .P)(strangerKeys, part, () => String(strangers++));
        return `\0${key}\0`;
    });
    return keys.join('');
}
/** False when the known starts or ends of two names show that they differ. */
function mayBeSame(a, b) {
    if (typeof a === 'string' && typeof b === 'string')
        return a.toLowerCase() === b.toLowerCase();
    const edge = (text, at) => {
        const part = partsOf(text).at(at);
        return typeof part === 'string' ? part.toLowerCase() : '';
    };
    const fit = (at, method) => (b instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .Unknown */ .$r && edge(a, at)[method](edge(b, at))) ||
        (a instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .Unknown */ .$r && edge(b, at)[method](edge(a, at)));
    return fit(0, 'startsWith') && fit(-1, 'endsWith');
}


/***/ }),

/***/ 23314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ joinClauses),
/* harmony export */   W: () => (/* binding */ parameterClause)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48117);
// The words for what made a pool's condition false.

const MOST_NAMED = 3;
const LONGEST_VALUE = 80;
/** @param value Undefined when it is secure. A long one is left out, since no mask fits a part of it. */
function parameterClause(name, value) {
    const shown = value !== undefined && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(value) && JSON.stringify(value);
    return shown && shown.length <= LONGEST_VALUE
        ? `the parameter ${name} is ${shown}`
        : `it depends on the parameter ${name}`;
}
const joinClauses = (clauses) => [...new Set(clauses)].slice(0, MOST_NAMED).join(' and ') || undefined;


/***/ }),

/***/ 65250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  IY: () => (/* binding */ addressKey),
  pR: () => (/* binding */ gatherDeclarations),
  aD: () => (/* binding */ pickCluster)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/text.js
var arm_text = __webpack_require__(47944);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/provenance.js
var provenance = __webpack_require__(23996);
;// CONCATENATED MODULE: ./build/js/shared/templates/merge-pools.js



/** The same to the service, which reads names in any case, numbers in quotes and lists in any order. */
function agree(a, b) {
    if (a === null || !(0,model_value/* isKnown */.qE)(a) || !(0,model_value/* isKnown */.qE)(b))
        return true;
    if (typeof a !== 'object' && typeof b !== 'object')
        return (0,model_value/* sameText */.QV)(String(a), String(b));
    const print = (value) => (0,provenance/* fingerprint */.Rj)(Array.isArray(value) && !value.some(model_value/* isObject */.Gv) ? value.map(String).sort() : value);
    return print(a) === print(b);
}
/** Lays the declarations of one pool over each other, and warns where they disagree. */
function mergePools(declarations, findings) {
    if (declarations.length === 1)
        return declarations[0];
    const merged = new Map();
    for (const [turn, from] of declarations.entries()) {
        const differing = [];
        for (const [key, value] of Object.entries(from.properties)) {
            const before = merged.get(key.toLowerCase());
            if (before && value === null)
                continue;
            if (before && !agree(before.value, value))
                differing.push({ key, rival: before.from });
            merged.set(key.toLowerCase(), { key, value, from, turn });
        }
        const [first] = differing;
        if (!first)
            continue;
        findings.push((0,finding/* warning */.$e)('pool-declarations-differ', `Pool ${from.name} is also declared at ${(0,finding/* describePlace */.df)(first.rival.place)}, with another ${differing.map(({ key }) => key).join(', ')}. This declaration is applied later, so its values are used. Make them agree.`, from.places?.[first.key] ?? from.place));
    }
    const entries = [...merged.values()];
    // A declaration whose keys are unknown may set anything that came before it.
    const open = declarations.findLastIndex((pool) => pool.incomplete);
    const incomplete = declarations[open]?.incomplete;
    const apiVersion = declarations
        .flatMap((pool) => pool.apiVersion ?? [])
        .sort()
        .at(-1);
    return {
        ...(declarations.at(-1) ?? declarations[0]),
        ...(apiVersion && { apiVersion }),
        properties: Object.fromEntries(entries.map(({ key, value, turn }) => [key, incomplete && turn < open ? incomplete : value])),
        places: Object.fromEntries(entries.map(({ key, from }) => [key, from.places?.[key] ?? from.place])),
        sensitive: entries
            .filter(({ key, from }) => from.sensitive?.includes(key))
            .map(({ key }) => key),
        ...(incomplete && { incomplete }),
    };
}

;// CONCATENATED MODULE: ./build/js/shared/templates/clusters.js





const ADDRESS = ['kind', 'name', 'subscriptionId', 'resourceGroup'];
/** With more clusters of uncertain address than this, no attempt is made to tell them apart. */
const MAX_COMPARED = 100;
const MAX_LISTED = 20;
/** Equal for declarations that are sure to be of one cluster, even if its name is unknown. */
function addressKey(address) {
    return ADDRESS.map((part) => (0,arm_text/* nameKey */.Rc)(address[part] ?? '')).join('/');
}
const byName = (items) => (0,maps/* groupBy */.$)(items, ({ name }) => (0,arm_text/* nameKey */.Rc)(name));
const isWhole = ({ properties }) => properties !== undefined;
const speaksOfPools = ({ pools, dormant, gaps }) => pools.length + dormant.length + gaps.length > 0;
function mayBeOne(a, b) {
    return ADDRESS.every((part) => a[part] === undefined || b[part] === undefined || (0,arm_text/* mayBeSame */.Lx)(a[part], b[part]));
}
/** Adds a gap when another declaration may be of this cluster, so that its pools are not pruned. */
function withDoubt(cluster, rival) {
    if (!rival)
        return cluster;
    const cause = ADDRESS.flatMap((part) => [rival[part], cluster[part]]).find((part) => part instanceof model_value/* Unknown */.$r);
    const gap = {
        reason: `it is unknown whether some pools are of this cluster or another, because ${cause?.reason ?? 'subscription-id or resource-group-name is not set'}`,
        place: rival.place,
    };
    return { ...cluster, gaps: [...cluster.gaps, gap] };
}
function mergeCluster(declarations, findings) {
    const pools = byName(declarations.flatMap((one) => one.pools)).map((same) => mergePools(same, findings));
    const active = new Set(pools.map(({ name }) => (0,arm_text/* nameKey */.Rc)(name)));
    const dormant = declarations
        .flatMap((one) => one.dormant)
        .filter(({ name }) => !active.has((0,arm_text/* nameKey */.Rc)(name)));
    const whole = declarations.filter(isWhole);
    const settings = whole.flatMap(({ properties = {} }) => Object.entries(properties));
    return {
        ...(whole[0] ? { ...whole[0], properties: Object.fromEntries(settings) } : declarations[0]),
        pools,
        // If a pool is off for several reasons, one that keeps the live pool from being deleted wins.
        dormant: byName(dormant).map((same) => same.find(({ why }) => why !== 'pool-off') ?? same[0]),
        gaps: declarations.flatMap((one) => one.gaps),
    };
}
/** One entry for each cluster, and in it one for each pool. A later declaration wins. */
function gatherDeclarations(declarations, findings) {
    const clusters = (0,maps/* groupBy */.$)(declarations, addressKey).map((same) => mergeCluster(same, findings));
    const stated = ADDRESS.filter((part) => clusters.some((cluster) => cluster[part] !== undefined));
    const isVague = (cluster) => stated.some((part) => typeof cluster[part] !== 'string');
    const rivals = clusters.filter(speaksOfPools);
    const vagueRivals = rivals.filter(isVague);
    const tooMany = clusters.filter(isVague).length > MAX_COMPARED;
    return clusters.map((cluster) => {
        const others = isVague(cluster) ? rivals : vagueRivals;
        const rival = others.find((other) => other !== cluster && (tooMany || mayBeOne(cluster, other)));
        return withDoubt(cluster, rival);
    });
}
/** Applies `cluster-name`: it picks one declared cluster, or names the one whose name is unknown. */
function pickCluster(declarations, name) {
    const fits = (cluster) => (0,arm_text/* mayBeSame */.Lx)(cluster.name, name);
    const candidates = declarations.filter(fits);
    const named = candidates.filter((one) => typeof one.name === 'string');
    const unnamed = candidates.filter((one) => one.name instanceof model_value/* Unknown */.$r);
    const guesses = byName(unnamed).map(([first]) => first);
    // Unknown names are given this one only when there is no other cluster that they could mean.
    const whole = (0,maps/* groupBy */.$)(candidates.filter(isWhole), addressKey).length;
    const single = whole === 1 || (whole === 0 && guesses.length <= 1);
    const others = declarations.filter((one) => !fits(one));
    const contested = guesses.length > MAX_COMPARED ||
        guesses.some((guess) => others.some((other) => (0,arm_text/* mayBeSame */.Lx)(guess.name, other.name)));
    if (candidates.length > 0 && single && !contested) {
        return candidates.map((one) => ({ ...one, name: named[0]?.name ?? name }));
    }
    const rivals = unnamed.filter(speaksOfPools);
    if (named.length > 0 || declarations.length === 0) {
        const first = new Set((0,maps/* groupBy */.$)(named, addressKey).map(([one]) => one));
        const rivalOf = (one) => rivals.find((rival) => mayBeOne(one, rival));
        return named.map((one) => (first.has(one) ? withDoubt(one, rivalOf(one)) : one));
    }
    const listed = byName(declarations).map(([{ name: own, place }]) => own instanceof model_value/* Unknown */.$r
        ? `one at ${(0,finding/* describePlace */.df)(place)} whose name is unknown because ${own.reason}`
        : own);
    throw new finding/* Failure */.HR('cluster-name-unmatched', `cluster-name is ${name}, but the declared clusters are: ${listed.slice(0, MAX_LISTED).join('; ')}. Name one of those${unnamed.length > 0 ? ', or set what the unknown names depend on' : ''}.`);
}


/***/ }),

/***/ 427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ INERT),
/* harmony export */   B5: () => (/* binding */ strayLists),
/* harmony export */   C: () => (/* binding */ strayPool),
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   Ge: () => (/* binding */ repeatedKeysWithin),
/* harmony export */   fg: () => (/* binding */ repeatedKeys)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48117);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66228);
/* harmony import */ var _system_places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46628);
/* harmony import */ var _arm_provenance_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23996);
/* harmony import */ var _resource_types_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81724);
// What is written in a file, and would be passed over although it may be a pool.







function strayPool(what, place) {
    const reason = `${what} is written where no pool is read`;
    const message = `${what} is written where no pool is read, so nothing is pruned. Check its spelling and the brackets around it.`;
    return { finding: (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)('pool-not-read', message, place), gap: { reason, place } };
}
/** Lists of pools within a resource's properties, other than `expected`. */
function strayLists(value, place, expected) {
    if (!(0,_arm_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .isContainer */ .u_)(value))
        return [];
    const isPool = (item) => ['name', 'vmSize'].every((key) => (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(item, key) !== undefined);
    return Object.entries(value).flatMap(([key, part]) => {
        if (key.toLowerCase() === expected || /^(tags|nodeLabels)$/i.test(key))
            return [];
        const here = (0,_system_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(value, key) ?? place;
        const filled = part instanceof _model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .Unknown */ .$r || ((0,_arm_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .isContainer */ .u_)(part) && Object.keys(part).length > 0);
        const stray = (_resource_types_js__WEBPACK_IMPORTED_MODULE_5__/* .POOL_WORD */ .SK.test(key) && filled) || (Array.isArray(part) && part.some(isPool));
        return stray ? [strayPool(`The list "${key}"`, here)] : strayLists(part, here);
    });
}
/** Keys whose value cannot bear on which pools there are. */
const INERT = /^(\$schema|apiVersion|comments|contentVersion|dependsOn|description|metadata)$/i;
/** The keys that an object has twice, in any letter case, with different values. The last counts. */
function repeatedKeys(object, matters = (key) => !INERT.test(key)) {
    const last = new Map(Object.keys(object).map((key) => [key.toLowerCase(), key]));
    const earlier = (0,_system_places_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(object)?.replaced ?? [];
    if (earlier.length === 0 && last.size === Object.keys(object).length)
        return [];
    return [...earlier, ...Object.entries(object)].flatMap(([written, value]) => {
        const key = last.get(written.toLowerCase()) ?? written;
        if (!matters(key) || (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(value, object[key]))
            return [];
        const place = (0,_system_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(object, key);
        const reason = `the key "${key.slice(0, 100)}" is written twice in one object`;
        const message = `Only the last value counts where ${reason}. A pool may be lost, so nothing is pruned. Remove one, or restore the brackets between them.`;
        return [{ finding: (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)('key-repeated', message, place), gap: { reason, place } }];
    });
}
/** `repeatedKeys`, at any depth. */
function repeatedKeysWithin(value) {
    if (!(0,_arm_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .isContainer */ .u_)(value))
        return [];
    const inner = Object.entries(value).flatMap(([key, part]) => INERT.test(key) ? [] : repeatedKeysWithin(part));
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value) ? [...repeatedKeys(value), ...inner] : inner;
}
const reportOf = (doubts) => ({
    findings: doubts.map(({ finding }) => finding),
    gaps: doubts.map(({ gap }) => gap),
});


/***/ }),

/***/ 24142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ loadSources),
/* harmony export */   W: () => (/* binding */ isBicep)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28285);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91601);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10958);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48179);
/* harmony import */ var _arm_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40970);






const isBicep = (file = '') => /\.bicep(param)?$/i.test(file);
/** A plan or state as JSON, a binary plan (which is a zip archive), a log, or the source itself. */
const isTerraform = (file, text) => /\.(tf|tofu)(\.json)?$/i.test(file) ||
    /^PK\p{Cc}|^\s*\{"@level"/u.test(text) ||
    (/"terraform_version"\s*:/.test(text) && /"(format_version|lineage)"\s*:/.test(text));
const runs = new WeakMap();
/** Reads every source once in a run, so that what is deployed is what was planned. */
function loadSources(settings, runtime, readers) {
    const run = (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .P)(runs, runtime.signal, () => new WeakMap());
    return (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .P)(run, settings.sources, () => loadEach(settings, runtime, readers));
}
async function loadEach(settings, runtime, readers) {
    const sources = [];
    const { secureParameters: text } = settings;
    const several = settings.sources.length > 1;
    const shared = text ? { text, several, taken: new Map() } : undefined;
    for (const source of settings.sources) {
        const secrets = new Set();
        const mask = (secret) => {
            if (!secrets.has(secret))
                runtime.mask(secret);
            secrets.add(secret);
        };
        const destination = destinationOf(source);
        const own = { ...settings, ...destination };
        const loaded = await loadSource({ ...source, shared }, own, { ...runtime, mask }, readers);
        loaded.secrets?.forEach(mask);
        sources.push({
            ...loaded,
            arm: loaded.arm && { ...loaded.arm, destination },
            secrets: [...secrets],
            findings: [...(loaded.findings ?? []), ...defaultsUsed(source, loaded.arm?.defaulted)],
        });
    }
    const unused = [...(shared?.taken.values() ?? [])].indexOf(false);
    if (unused >= 0 && !(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .hasErrors */ .Cs)(sources.flatMap(({ findings }) => findings))) {
        // What looks like a name may be the tail of a secret that lacks its quotes.
        const message = `Entry ${unused + 1} of secure-parameters is a parameter of no template. Correct its name, or put the value before it in quotes.`;
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('parameter-undeclared', message);
    }
    return sources;
}
/** A variable that was meant to reach the step and did not would otherwise change the plan unseen. */
function defaultsUsed({ parametersFile: file = '' }, names = []) {
    if (names.length === 0)
        return [];
    const message = `No value reached this step for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([...new Set(names)])}, so the default in the parameter file is used. To use other values, give them in the variables input.`;
    return [(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('variable-defaulted', message, { file })];
}
function destinationOf({ subscriptionId, resourceGroupName, location, }) {
    const all = Object.entries({ subscriptionId, resourceGroupName, location });
    return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}
/** Reads the files of one source. Bicep is told by its extension, and the rest by their content. */
async function loadSource(source, settings, runtime, readers) {
    const { templateFile: file, parametersFile } = source;
    if (isBicep(file) || isBicep(parametersFile)) {
        return (await Promise.all(/* import() */[__webpack_require__.e(3360), __webpack_require__.e(2476)]).then(__webpack_require__.bind(__webpack_require__, 52476))).loadBicep(source, settings, runtime);
    }
    if (file === undefined) {
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('template-invalid', `${parametersFile ?? 'A deployment'} has no template. Set template-file.`);
    }
    const text = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .y)(file, 'the template');
    if (isTerraform(file, text)) {
        return (await __webpack_require__.e(/* import() */ 3544).then(__webpack_require__.bind(__webpack_require__, 63544))).readTerraform(file, text, source, settings);
    }
    if (/\.ya?ml$/i.test(file) || /\bROSTemplateFormatVersion["']?[ \t]*:/i.test(text)) {
        if (Object.keys(destinationOf(source)).length > 0) {
            const message = `${file} is a ROS template, and one run reaches one region. Remove subscription-id, resource-group-name and location from its entry of deployments.`;
            throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('inputs-conflict', message, { file });
        }
        return (await readers.ros())(file, text, source, settings, runtime);
    }
    const template = (0,_arm_load_js__WEBPACK_IMPORTED_MODULE_4__/* .asTemplate */ .xd)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_3__.parseJson)(text, file), file);
    const entries = await (0,_arm_load_js__WEBPACK_IMPORTED_MODULE_4__/* .readParameterFile */ .C5)(parametersFile, { settings, runtime });
    return { arm: await (0,_arm_load_js__WEBPACK_IMPORTED_MODULE_4__/* .withParameters */ .zv)(file, template, entries, source, runtime.mask) };
}


/***/ }),

/***/ 46543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ typeNames),
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   FB: () => (/* binding */ overridesOf),
/* harmony export */   ZQ: () => (/* binding */ asType)
/* harmony export */ });
/* unused harmony export parseOverrides */
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14338);



const INPUT = 'The parameters input';
const MAP = /^(?:[{#]|---|["']?[\w$.-]+["']?[ \t]*:)/;
const WORD = /^[\w-]+$/;
/** At most one word, then another entry in either syntax: `prod -size 2`, `prod&size=2`, `-size 2`. */
const SECOND_ENTRY = /^(?:(?:[\w.-]*[\s,;&|]+)?--?([\w$.-]+)(?:[\s=]|$)|[\w.-]*(?:[\s,;&|]|\\n)+([\w$.-]+)\s*[=:])/;
/** One word with what was meant as syntax: `= prod`, `\"prod\"`, `“prod”`, `prod"`, `prod # live`. */
const STRAY_MARKS = /^=|^(\\?["']|[“‘`])[\w.-]*(\\?["']|[”’`])$|^[\w.-]+(["']$|\s+#\s)/;
/** How an entry starts, and what ends a value that has no quotes or brackets. */
const syntaxes = [
    { key: /--?([A-Za-z_$][\w$.-]*)(?:=|[ \t]+|$)/my, end: /[\r\n]|[ \t]--?[A-Za-z_]/g },
    { key: /([\w$.-]+)(?:[ \t]+=[ \t]*|=)/y, end: /[\r\n]|[ \t][\w$.-]+=|[,;]([\w$.-]+)=/g },
];
function finderOf(declared) {
    const byName = new Map(declared.map((shape) => [shape.name.toLowerCase(), shape]));
    return (name) => byName.get(name.toLowerCase());
}
const entriesOf = async (text, find) => MAP.test(text) ? await mapEntries(text, find) : listedEntries(text, find);
/**
 * Reads the `parameters` input: a JSON or YAML map, `key=value` pairs, or `-key value`. The result
 * has the declared spelling of each name and its declared type. No error quotes a value.
 */
async function parseOverrides(input, declared, mask) {
    const find = finderOf(declared);
    const given = await entriesOf(input?.trim() ?? '', find);
    for (const [name, value] of given)
        if (find(name)?.secure)
            textsIn(value).forEach((part) => mask(part));
    const overrides = new Map();
    let previous;
    for (const [name, value] of given) {
        const shape = find(name);
        if (!shape)
            throw undeclared(name, previous, declared);
        const typed = await asDeclared(value, shape);
        if (shape.secure)
            textsIn(typed).forEach((part) => mask(part));
        overrides.set(shape.name, typed);
        previous = shape;
    }
    return overrides;
}
/** A source's `parameters`, and over them the `secure-parameters` that its template declares. */
async function overridesOf({ parameters, shared }, declared, mask) {
    const overrides = await parseOverrides(parameters, declared, mask);
    if (!shared)
        return overrides;
    const own = finderOf(declared);
    // Every source must split the text at the same places, whichever names it declares.
    const find = (name) => {
        const shape = own(name);
        if (shared.several)
            return name && name !== 'parameters'
                ? { name: 'a secure parameter', secure: true }
                : undefined;
        return shape && { ...shape, secure: true };
    };
    try {
        for (const [name, value] of await entriesOf(shared.text.trim(), find)) {
            const key = name.toLowerCase();
            const shape = own(name);
            textsIn(value).forEach((part) => mask(part));
            shared.taken.set(key, !!shape || !!shared.taken.get(key));
            if (!shape)
                continue;
            const typed = await asDeclared(value, shape);
            textsIn(typed).forEach((part) => mask(part));
            overrides.set(shape.name, typed);
        }
    }
    catch (cause) {
        const { code, message } = _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR.from(cause).finding;
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(code, message.replace(INPUT, 'The secure-parameters input'));
    }
    return overrides;
}
/** Every piece of text in a value, for masking. */
function textsIn(value) {
    if (typeof value === 'string')
        return value === '' ? [] : [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
/** A value as the declared type, reading numbers and booleans in quotes. Undefined if it is not one. */
function asType(value, type) {
    if (value === null || type === undefined)
        return value;
    if (type === 'array')
        return Array.isArray(value) ? value : undefined;
    if (type === 'object')
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) ? value : undefined;
    if (typeof value === 'object')
        return undefined;
    if (type === 'string')
        return String(value);
    const text = String(value).trim().toLowerCase();
    if (type === 'bool')
        return /^\$?(true|false)$/.test(text) ? text.endsWith('true') : undefined;
    const number = /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
    return type === 'number' || Number.isSafeInteger(number) ? number : undefined;
}
const typeNames = {
    string: 'text',
    int: 'a whole number',
    number: 'a number',
    bool: 'true or false',
    array: 'an array',
    object: 'an object',
};
async function asDeclared(given, { name, type }) {
    let value = given;
    if (typeof value === 'string' && (type === 'array' || type === 'object')) {
        if (/^\s*[[{]/.test(value))
            value = await readYaml(value, `The override of ${name}`);
        else if (type === 'array')
            value = value.split(',').flatMap((item) => item.trim() || []);
    }
    const typed = asType(value, type);
    if (typed !== undefined)
        return typed;
    throw invalid(`The override of ${name} must be ${typeNames[type ?? 'string']}, as the template declares.`);
}
async function readYaml(text, name) {
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9055)]).then(__webpack_require__.bind(__webpack_require__, 49055));
    return parseYaml(text, { name });
}
async function mapEntries(text, find) {
    let map = await readYaml(text, INPUT);
    // A whole parameter file, pasted in.
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(map) && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(map.parameters) && !find('parameters'))
        map = map.parameters;
    if (map === null)
        return [];
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(map))
        throw unreadable('is not a map. Put a space after each colon');
    return Object.entries(map).map(([name, entry]) => {
        // The Azure CLI's form, {"count": {"value": 3}}.
        const inner = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(entry) && Object.keys(entry).length === 1 ? entry.value : undefined;
        const wrapped = inner !== undefined && (find(name)?.type !== 'object' || (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(inner));
        // YAML keeps the separator of `env: prod,` as part of the text.
        if (typeof entry === 'string' && /^[\w.-]+[,;]$/.test(entry) && !find(name)?.secure) {
            if (!new RegExp(`["']${entry}["']`).test(text))
                throw ambiguous(find(name));
        }
        return [name, wrapped ? inner : entry];
    });
}
function listedEntries(text, find) {
    const entries = [];
    // Line continuations of the shells, and comment lines, may stand between entries.
    const between = /(?:[\s,;]|[\\`^](?=\s)|#.*)*/y;
    const { key, end } = syntaxes[text.startsWith('-') ? 0 : 1];
    for (let at = 0; at < text.length; at = between.lastIndex) {
        key.lastIndex = at;
        const name = key.exec(text)?.[1];
        if (name === undefined) {
            const last = entries.at(-1)?.[0] ?? '';
            throw unreadable(`cannot be read ${find(last) ? `after the value of ${last}` : `at character ${at + 1}`}`);
        }
        const start = key.lastIndex;
        const quoted = /["']/.test(text.charAt(start));
        const bracketed = /[[{]/.test(text.charAt(start)) && find(name)?.type !== 'string';
        const stop = quoted || bracketed
            ? closing(text, start)
            : bareEnd(text, start, end, find, find(name)?.secure);
        if (Number.isNaN(stop))
            throw ambiguous(find(name));
        if (stop === undefined) {
            throw unreadable(`has a quote or bracket that is not closed, in entry ${entries.length + 1}`);
        }
        const value = text.slice(start, stop);
        const followed = /^[ \t]+\S/.test(text.slice(stop, stop + 100));
        const plain = () => (bracketed ? value : bareValue(value, find(name), followed, find));
        entries.push([name, quoted ? unquote(value) : plain()]);
        between.lastIndex = stop;
        between.test(text);
    }
    return entries;
}
/** NaN when a parameter's name follows within what may be a connection string. */
function bareEnd(text, start, end, find, secure) {
    end.lastIndex = start;
    for (let match; (match = end.exec(text));) {
        const [, next] = match;
        const before = text.slice(start, match.index);
        // In `taints=a=1,b=2` the comma belongs to the value, unless b is a parameter. In
        // `env=prod;sise=2` it cannot, as prod is no pair.
        if (next !== undefined && !find(next) && (secure || !WORD.test(before)))
            continue;
        if (next !== undefined && match[0][0] === ';' && before.includes('='))
            return NaN;
        const listed = match[0][0] === ' ' && text[match.index - 1] === ',' && match.index > start;
        return listed ? match.index - 1 : match.index;
    }
    return text.length;
}
/** A value without quotes, less the separator after it. What can be read in two ways is refused. */
function bareValue(typed, shape, followed, find) {
    const value = typed
        .trim()
        .replace(/\s[\\`^]$/, '')
        .trim();
    // A connection string ends in a semicolon of its own.
    const separated = /^[^;]*;$|,$/.test(value);
    if (!shape)
        return value;
    if (shape.secure) {
        if (separated && followed)
            throw ambiguous(shape);
        return value;
    }
    const [, flag, key] = SECOND_ENTRY.exec(value) ?? [];
    if (find(flag ?? key ?? '') || STRAY_MARKS.test(value))
        throw ambiguous(shape);
    return separated ? value.slice(0, -1).trim() : value;
}
/** The offset after the quote or bracket that closes the one at `start`. */
function closing(text, start) {
    let quote = '';
    let depth = 0;
    for (let at = start; at < text.length; at++) {
        const character = text.charAt(at);
        if (quote === '"' && character === '\\')
            at++;
        else if (quote)
            quote = character === quote ? '' : quote;
        else if (`"'`.includes(character))
            quote = character;
        else if ('[{'.includes(character))
            depth++;
        else if (']}'.includes(character))
            depth--;
        if (!quote && depth === 0)
            return at + 1;
    }
    return undefined;
}
function unquote(value) {
    const inner = value.slice(1, -1);
    return value.startsWith('"') ? inner.replace(/\\(["\\])/g, '$1') : inner;
}
function undeclared(name, previous, declared) {
    const names = declared.map((shape) => shape.name);
    // What looks like a name may be the tail of a secret that lacks its quotes.
    return new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('parameter-undeclared', previous?.secure
        ? `The override after ${previous.name} names no parameter of the template. Correct its name, or put the value of ${previous.name} in quotes.`
        : `${INPUT} sets ${name}, which is not a parameter of the template. ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .offerNames */ .d)(name, names)}`);
}
function ambiguous(shape) {
    const which = shape ? `the value of ${shape.name}` : 'a value';
    return invalid(`${INPUT} can be read in two ways at ${which}. Put that value in plain quotes, and separate entries with spaces.`);
}
function unreadable(problem) {
    return invalid(`${INPUT} ${problem}. Write a JSON or YAML map, key=value pairs, or -key value.`);
}
function invalid(message) {
    return new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('override-invalid', message);
}


/***/ }),

/***/ 83482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P5: () => (/* binding */ placeholderIn),
/* harmony export */   Sd: () => (/* binding */ DEFINE_IT),
/* harmony export */   UE: () => (/* binding */ placeholderInName),
/* harmony export */   v3: () => (/* binding */ unfilledMessage),
/* harmony export */   w6: () => (/* binding */ unreplaced)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);

/** What hardly any real value holds: `${NAME}`, `${{ name }}`, `#{ name }#`, `#{ name }` and `#{{ name }}`. */
const TOKEN = /\$\{[A-Za-z_][^{}]{0,200}\}|[$#]\{\{[^{}]{1,200}\}\}|#\{[^{}]{1,200}\}#?/g;
/** `$(name)`, `$[name]`, `{{ name }}`, `%{name}%`, `@@name@@`, `<%= name %>`, and `__name__` unless it is within a word. */
const MACRO = /\$\( *[A-Za-z_][\w.-]*(\([^()]{1,200}\))? *\)|\$\[[^[\]]{1,200}\]|\{\{[^{}]{1,200}\}\}|%\{[^{}]{1,200}\}%?|@@[\w.-]+@@|<%[^<>]{1,200}%>|(?<![A-Za-z\d])__ *[A-Za-z][\w.()-]{0,200}? *__|__[A-Za-z][\w.-]{0,200}?__(?![A-Za-z\d])/g;
/** What is left of a name, or of a list of names, without its placeholders. */
const NAMES = /^([\w./:=,"[\]-]|(?<=,) )*$/;
/** Capitals only, since `$Default` and `$web` are real names in Azure. */
const WHOLE = /^(\$[A-Z_][A-Z\d_]+|\$[Ee]nv:\w+|%[A-Za-z_]\w+%)$/;
/**
 * The first placeholder in a parameter's value that nothing has filled in. A script or a password
 * may look like one in part, so a macro counts only within a name, and in a secret only on its own.
 */
function placeholderIn(text, secure = false) {
    const found = text.match(TOKEN)?.[0] ??
        placeholderInName(text) ??
        (secure ? undefined : WHOLE.exec(text)?.[0]);
    return secure && found !== text ? undefined : found;
}
/** For a template's own text, in which a script may rightly hold `${NAME}`. */
function placeholderInName(text) {
    const found = text.match(TOKEN)?.[0] ?? text.match(MACRO)?.[0];
    return found && NAMES.test(text.replace(TOKEN, '').replace(MACRO, '')) ? found : undefined;
}
/** @param user Such as "Pool work". */
const unreplaced = (user, placeholder, place) => (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('placeholder-unfilled', `${user} is given the placeholder ${placeholder.slice(0, 100)}, which nothing has filled in. Replace the tokens before this step, or write the value itself.`, place);
const unfilledMessage = (name, placeholder, remedy) => `The parameter ${name} holds ${placeholder ? `the placeholder ${placeholder.slice(0, 100)}` : 'a placeholder'}, which nothing has filled in. ${remedy}`;
const DEFINE_IT = 'Define that variable where the step runs, or give the value itself.';


/***/ }),

/***/ 30364:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ readDeclarations)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/evaluation.js + 3 modules
var arm_evaluation = __webpack_require__(47962);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/facts.js + 1 modules
var arm_facts = __webpack_require__(8408);
// EXTERNAL MODULE: ./build/js/shared/templates/clusters.js + 1 modules
var templates_clusters = __webpack_require__(65250);
// EXTERNAL MODULE: ./build/js/shared/templates/doubts.js
var templates_doubts = __webpack_require__(427);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/text.js
var arm_text = __webpack_require__(47944);
;// CONCATENATED MODULE: ./build/js/shared/templates/existing.js


/** Adds the existing pools that may be this cluster's. They make no cluster a target of the run. */
function withExisting(cluster, existing) {
    let { dormant, gaps } = cluster;
    for (const { name, place } of existing.filter((pool) => (0,arm_text/* mayBeSame */.Lx)(pool.cluster, cluster.name))) {
        if (name instanceof value/* Unknown */.$r) {
            const reason = `the name of an existing pool is unknown because ${name.reason}`;
            gaps = [...gaps, { reason, place }];
            continue;
        }
        const other = (pool) => !(0,value/* sameText */.QV)(pool.name, name);
        const stays = dormant.filter((pool) => other(pool) || pool.why !== 'pool-off');
        if ([...cluster.pools, ...stays].every(other))
            dormant = [...stays, { name, why: 'existing', place }];
    }
    return { ...cluster, dormant, gaps };
}

// EXTERNAL MODULE: ./build/js/shared/templates/formats.js
var formats = __webpack_require__(24142);
// EXTERNAL MODULE: ./build/js/shared/templates/resource-types.js
var resource_types = __webpack_require__(81724);
// EXTERNAL MODULE: ./build/js/shared/system/secrets.js
var system_secrets = __webpack_require__(41699);
;// CONCATENATED MODULE: ./build/js/shared/templates/select-cluster.js





/**
 * Applies `cluster-name` in each form that a matrix gives it: `name`, `group/name` or
 * `subscription/group/name`, with `***` where a secure value occurs.
 */
function selectCluster(declarations, selector, secureValues) {
    const secrets = new system_secrets/* Secrets */.S();
    for (const value of secureValues)
        secrets.add(value);
    const reveal = (among, part, given) => {
        if (!given.includes('***'))
            return given;
        const [first = given, ...others] = among
            .map((cluster) => cluster[part])
            .filter((own) => typeof own === 'string')
            .filter((own) => (0,value/* sameText */.QV)(secrets.scrub(own), given));
        if (others.every((other) => (0,value/* sameText */.QV)(other, first)))
            return first;
        throw new finding/* Failure */.HR('cluster-name-unmatched', `cluster-name is ${selector}, which fits several clusters that differ only in secure values. Build their names from parameters that are not secure.`);
    };
    const [name = '', resourceGroup, subscriptionId] = selector.split('/').reverse();
    let candidates = declarations;
    for (const [part, given] of [
        ['subscriptionId', subscriptionId],
        ['resourceGroup', resourceGroup],
    ]) {
        if (!given)
            continue;
        const wanted = reveal(candidates, part, given);
        candidates = candidates.filter((cluster) => (0,arm_text/* mayBeSame */.Lx)(cluster[part] ?? wanted, wanted));
    }
    if (candidates.length === 0 && declarations.length > 0) {
        throw new finding/* Failure */.HR('cluster-name-unmatched', `cluster-name is ${selector}, but no cluster is declared there. Check the resource group and subscription before the name.`);
    }
    return (0,templates_clusters/* pickCluster */.aD)(candidates, reveal(candidates, 'name', name));
}

;// CONCATENATED MODULE: ./build/js/shared/templates/read.js









/**
 * Reads every source, and gathers what they say of each cluster.
 * @param lookup Absent offline. It is used only for facts that a pool needs.
 */
async function readDeclarations(settings, runtime, readers, lookup) {
    const sources = await (0,formats/* loadSources */.D)(settings, runtime, readers);
    const secrets = new Set(sources.flatMap((source) => source.secrets ?? []));
    const mask = (secret) => {
        if (secret === '' || secrets.has(secret))
            return;
        secrets.add(secret);
        runtime.mask(secret);
    };
    const facts = new arm_facts/* Facts */.A({ ...runtime, mask }, lookup);
    let parts;
    do
        parts = [...sources, ...(await readAzure(sources, settings, readers, facts, mask))];
    while (await facts.fetch());
    const clusters = parts.flatMap((part) => part.clusters ?? []);
    // One cluster must not pass for two because only some of its declarations name the subscription.
    const unplaced = clusters.filter(({ kind, subscriptionId }) => kind in resource_types/* resourceTypes */.AU && subscriptionId === undefined);
    const someArePlaced = clusters.some(({ subscriptionId }) => subscriptionId !== undefined);
    if (lookup && unplaced.length > 0 && someArePlaced) {
        const subscriptionId = settings.subscriptionId ?? (await lookup.subscriptionId());
        for (const cluster of unplaced)
            cluster.subscriptionId = subscriptionId;
    }
    const findings = parts.flatMap((part) => part.findings ?? []);
    const existing = parts.flatMap((part) => part.existing ?? []);
    const { clusterName } = settings;
    const picked = clusterName === undefined || (0,finding/* hasErrors */.Cs)(findings)
        ? clusters
        : selectCluster(clusters, clusterName, secrets);
    return {
        clusters: (0,templates_clusters/* gatherDeclarations */.pR)(picked, findings).map((one) => withExisting(one, existing)),
        gaps: parts.flatMap((part) => part.gaps ?? []),
        findings: (0,finding/* distinct */.dM)(findings),
        secrets: [...secrets],
    };
}
/** One pass over the Azure resources of all sources, with the facts fetched so far. */
async function readAzure(sources, settings, readers, facts, mask) {
    const evaluations = [];
    const resources = sources.flatMap(({ arm, resources = [] }) => {
        if (!arm)
            return resources;
        const evaluation = new arm_evaluation/* Evaluation */.J(arm, { ...settings, ...arm.destination }, facts, mask);
        evaluations.push(evaluation);
        return evaluation.resources((type) => (0,resource_types/* meantType */.WK)(type) !== undefined);
    });
    // ARM would refuse a misspelt type. Passing over it would make its live pool an orphan.
    const misspelt = resources
        .filter(({ type }) => !resource_types/* clusterTypes */.m$.has(type) && (0,resource_types/* meantType */.WK)(type))
        .map(({ type, place }) => {
        const message = `There is no resource type ${type}. Did you mean ${(0,resource_types/* meantType */.WK)(type)}?`;
        return (0,finding/* error */.z3)('template-invalid', message, place);
    });
    const read = [{ findings: misspelt }];
    for (const kind of resource_types/* azureKinds */.VN) {
        const own = resources.filter(({ type }) => resource_types/* resourceTypes */.AU[kind].includes(type));
        if (own.length > 0)
            read.push((await readers.azure[kind]())(own));
    }
    const evaluated = evaluations.flatMap(({ gaps, findings, existing, doubts }) => [
        { gaps, findings: [...findings], existing },
        (0,templates_doubts/* reportOf */.EI)(doubts),
    ]);
    return [...evaluated, ...read];
}


/***/ }),

/***/ 81724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ resourceTypes),
/* harmony export */   SK: () => (/* binding */ POOL_WORD),
/* harmony export */   VN: () => (/* binding */ azureKinds),
/* harmony export */   WK: () => (/* binding */ meantType),
/* harmony export */   m$: () => (/* binding */ clusterTypes)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28285);

/** The resource types, in lower case, that declare a cluster or a pool of each kind in Azure. */
const resourceTypes = {
    aks: [
        'microsoft.containerservice/managedclusters',
        'microsoft.containerservice/managedclusters/agentpools',
    ],
    arc: [
        'microsoft.hybridcontainerservice/provisionedclusterinstances',
        'microsoft.hybridcontainerservice/provisionedclusterinstances/agentpools',
    ],
    acs: ['microsoft.containerservice/containerservices'],
};
const azureKinds = Object.keys(resourceTypes);
const clusterTypes = new Set(Object.values(resourceTypes).flat());
/** What people call a pool or a list of pools. */
const POOL_WORD = /^((agent|node)[-_ ]?pools?(profiles?)?|pools)$/i;
/** The type of ours that this one, in lower case, is or was probably meant to be. */
function meantType(written) {
    const type = written.replace(/@.*/, '').trim();
    const near = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .nearMiss */ .bi)(type, [...clusterTypes]);
    const [last = '', ...above] = type.split('/').filter(Boolean).toReversed();
    if (near)
        return near;
    if (!POOL_WORD.test(last) && !(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .nearMiss */ .bi)(last, ['agentpools', 'nodepools']))
        return undefined;
    // Other services have pools too, such as container registries.
    if (above.includes('provisionedclusterinstances'))
        return resourceTypes.arc[1];
    const ours = (part) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .nearMiss */ .bi)(part, ['microsoft.containerservice', 'managedclusters']);
    return above.some(ours) || !type.includes('.') ? resourceTypes.aks[1] : undefined;
}


/***/ }),

/***/ 14338:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ offerNames)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28285);

/** A sentence that offers the nearest declared name, or else lists them. */
function offerNames(name, declared) {
    if (declared.length === 0)
        return 'It declares none.';
    const meant = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .nearMiss */ .bi)(name, declared);
    return meant ? `Did you mean ${meant}?` : `It declares ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(declared, 20)}.`;
}


/***/ })

};
;