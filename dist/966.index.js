"use strict";
exports.id = 966;
exports.ids = [966,6949];
exports.modules = {

/***/ 66949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ArmClient: () => (/* binding */ ArmClient)
});

// EXTERNAL MODULE: ./node_modules/@azure/arm-containerservice/dist/esm/api/index.js + 16 modules
var api = __webpack_require__(99269);
// EXTERNAL MODULE: ./node_modules/@azure/core-rest-pipeline/dist/esm/index.js + 38 modules
var esm = __webpack_require__(20690);
// EXTERNAL MODULE: ./build/js/shared/cloud/cloud-error.js
var cloud_error = __webpack_require__(89662);
// EXTERNAL MODULE: ./build/js/shared/cloud/retry.js
var retry = __webpack_require__(67002);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/js/shared/azure/arm-error.js
var arm_error = __webpack_require__(40527);
// EXTERNAL MODULE: ./build/js/shared/azure/clouds.js
var clouds = __webpack_require__(23366);
// EXTERNAL MODULE: ./build/js/shared/model/plan.js
var plan = __webpack_require__(55189);
;// CONCATENATED MODULE: ./build/js/shared/azure/echoed-tags.js


/** A shorter value is more likely a word of the message than a secret. */
const SHORTEST = 6;
/**
 * An update sends the live tags back, and a refusal, such as a policy's, may quote them. This keeps
 * their values out of Azure's messages.
 */
class EchoedTags {
    values = new Set();
    note(body) {
        if (typeof body !== 'object' || body === null)
            return;
        for (const [key, part] of Object.entries(body)) {
            if (key !== 'tags' || !(0,model_value/* isObject */.Gv)(part))
                this.note(part);
            else
                for (const [name, value] of Object.entries(part))
                    this.add(name, value);
        }
    }
    /** Changes the answer's messages in place. A failed pool holds one beside its own tags. */
    hideIn(answer) {
        const holders = errorsIn(answer);
        if (holders.length > 0)
            this.note(answer);
        for (const holder of holders) {
            for (const value of this.values) {
                // Within a longer name or a resource id, the same text is no quote of the tag.
                const hide = (_, at, text) => /[\w/-]/.test(text.charAt(at - 1) + text.charAt(at + value.length)) ? value : plan/* HIDDEN */.RG;
                holder.message = holder.message.replaceAll(value, hide);
            }
        }
    }
    add(name, value) {
        if (typeof value === 'string' &&
            value.length >= SHORTEST &&
            !/^aks-(pools|managed)-/i.test(name))
            this.values.add(value);
    }
}
/** The errors in an answer: the objects with a `code` and a `message`. */
function errorsIn(json, found = []) {
    if (typeof json !== 'object' || json === null)
        return found;
    if ((0,model_value/* isObject */.Gv)(json) && json.code && typeof json.message === 'string')
        found.push(json);
    for (const part of Object.values(json))
        errorsIn(part, found);
    return found;
}

;// CONCATENATED MODULE: ./build/js/shared/azure/token-bucket.js
/** Paces calls so that they stay inside one of the service's throttling buckets. */
class TokenBucket {
    size;
    clock;
    /** When the bucket would be full again if nothing more were taken. */
    fullAt = 0;
    msPerToken;
    constructor(size, perSecond, clock) {
        this.size = size;
        this.clock = clock;
        this.msPerToken = 1000 / perSecond;
    }
    /** Waits for a token. Callers are served in order. */
    async take() {
        const now = this.clock.now();
        this.fullAt = Math.max(this.fullAt, now) + this.msPerToken;
        const wait = this.fullAt - now - this.size * this.msPerToken;
        if (wait > 0)
            await this.clock.sleep(wait);
    }
}

;// CONCATENATED MODULE: ./build/js/shared/azure/token-cache.js
const RENEW_BEFORE_MS = 2 * 60_000;
/** Time for a request to arrive. */
const MARGIN_MS = 1000;
/**
 * One token, renewed by the request that finds it old. The SDK's own cache renews in the
 * background, where a failure is an unhandled rejection.
 */
class TokenCache {
    fetch;
    token;
    renewal;
    constructor(fetch) {
        this.fetch = fetch;
    }
    async get() {
        const old = this.token;
        const lasts = (ms) => !!old && Date.now() + ms < old.expiresOnTimestamp;
        if (old && lasts(RENEW_BEFORE_MS))
            return old.token;
        try {
            this.renewal ??= this.fetch().finally(() => (this.renewal = undefined));
            this.token = await this.renewal;
            return this.token.token;
        }
        catch (cause) {
            // The next request tries again, so a short outage of the authority stops nothing.
            if (old && lasts(MARGIN_MS))
                return old.token;
            throw cause;
        }
    }
}

;// CONCATENATED MODULE: ./build/js/shared/azure/arm-client.js












const REQUEST_TIMEOUT_MS = 120_000;
const FIRST_CONTACT_ATTEMPTS = 4;
/** Faults of the address or certificate, which waiting does not cure. */
const MISCONFIGURED = /CERT|SELF_SIGNED|UNABLE_TO_|ENOTFOUND|ECONNREFUSED|EPROTO/;
/**
 * ARM through the SDK's pipeline. Bodies stay raw, because the typed models drop what they do not
 * know. Retries are ours, because the SDK would repeat a PUT that may have been accepted.
 */
class ArmClient {
    signIn;
    runtime;
    sdk;
    origin;
    buckets = new Map();
    bearer = new TokenCache(() => this.fetchToken(this.signIn.scope));
    tags = new EchoedTags();
    subscription;
    reached = false;
    constructor(signIn, runtime) {
        this.signIn = signIn;
        this.runtime = runtime;
        this.origin = new URL(signIn.resourceManagerUrl).origin;
        this.sdk = (0,api/* createContainerService */.H)(signIn.credential, '', {
            ...signIn.transport,
            endpoint: signIn.resourceManagerUrl,
            retryOptions: { maxRetries: 0 },
            redirectOptions: { maxRetries: 0 },
            userAgentOptions: { userAgentPrefix: 'aks-pools' },
        });
        // ARM takes no forms, and looking for one makes Node load its whole fetch client.
        this.sdk.pipeline.removePolicy({ name: 'formDataPolicy' });
        this.sdk.pipeline.removePolicy({ name: esm/* bearerTokenAuthenticationPolicyName */.uQ });
    }
    /** The bucket of this name, shared by everything in the run. */
    bucket(name, size, perSecond) {
        return (0,maps/* cached */.P)(this.buckets, name, () => new TokenBucket(size, perSecond, this.runtime.clock));
    }
    /**
     * Throws `CloudError` unless the answer is a success. Throttling is waited out. Other passing
     * faults are retried for a read only.
     */
    send(request) {
        const { method, reads = method === 'GET', doing, attempts } = request;
        const mayRetry = ({ details: { fault, status } }, faults) => fault === 'transient' &&
            (reads || status === 429) &&
            faults < (attempts ?? (this.reached ? Infinity : FIRST_CONTACT_ATTEMPTS));
        return (0,retry/* retry */.L)(() => this.attempt(request), `Could not ${doing}`, this.runtime, mayRetry);
    }
    /** Undefined when there is no such resource. */
    async get(url, doing, bucket) {
        try {
            const { body } = await this.send({ method: 'GET', url, doing, bucket });
            if ((0,model_value/* isObject */.Gv)(body))
                return body;
            throw this.notArm(doing);
        }
        catch (cause) {
            if (cause instanceof cloud_error/* CloudError */.K && cause.details.status === 404)
                return undefined;
            throw cause;
        }
    }
    /** Every page of a list. */
    async list(url, doing, bucket, attempts) {
        const version = new URL(url, this.origin).searchParams.get('api-version') ?? '';
        const items = [];
        for (let next = url; next;) {
            const page = new URL(next, this.origin);
            const versioned = page.searchParams.has('api-version')
                ? next
                : `${next}${page.search ? '&' : '?'}api-version=${version}`;
            const { body } = await this.send({ method: 'GET', url: versioned, doing, bucket, attempts });
            const value = (0,model_value/* valueAt */.fK)(body, 'value');
            if (!Array.isArray(value))
                throw this.notArm(doing);
            for (const item of value)
                if ((0,model_value/* isObject */.Gv)(item))
                    items.push(item);
            next = (0,model_value/* textAt */.$6)(body, 'nextLink');
        }
        return items;
    }
    /** A token of the same identity for another service, such as a cluster's API server. */
    async token(scope) {
        return (await this.fetchToken(scope)).token;
    }
    /** How to connect to another service, which gets no token. */
    transportTo(url) {
        return this.signIn.transportTo ? this.signIn.transportTo(url) : this.signIn.transport;
    }
    /** This sign-in, for a program that calls Resource Manager or a registry on our behalf. */
    async lend() {
        const { resourceManagerUrl: url, scope } = this.signIn;
        return { url, scope, token: await this.bearer.get() };
    }
    /** The name of the cloud that requests go to, or its address if it has none. */
    get cloud() {
        const { resourceManagerUrl, cloud } = this.signIn;
        const { name } = (0,clouds/* cloudAt */.fI)(resourceManagerUrl);
        return (0,clouds/* namedCloud */.db)(name) ? name : (cloud ?? name);
    }
    async fetchToken(scope) {
        const { signal: abortSignal } = this.runtime;
        const answer = await this.signIn.credential.getToken(scope, { abortSignal });
        if (!answer)
            throw new finding/* Failure */.HR('permission-denied', `The sign-in gave no token for ${scope}.`);
        this.runtime.mask(answer.token);
        return answer;
    }
    /** The subscription to use when the inputs name none: the sign-in's, or the only one it sees. */
    subscriptionId() {
        return (this.subscription ??= this.findSubscription());
    }
    async findSubscription() {
        const known = await this.signIn.defaultSubscription?.();
        if (known)
            return known;
        const all = await this.list('/subscriptions?api-version=2022-12-01', 'list subscriptions');
        const only = all.length === 1 ? (0,model_value/* textAt */.$6)(all[0], 'subscriptionId') : undefined;
        if (only)
            return only;
        throw new finding/* Failure */.HR('cluster-address-unknown', `The signed-in identity sees ${all.length} subscriptions. Set subscription-id.`);
    }
    async attempt(request) {
        const { method, url, doing, body, bucket } = request;
        const { origin } = new URL(url, this.origin);
        if (origin !== this.origin) {
            throw new finding/* Failure */.HR('foreign-origin', `To ${doing}, the service pointed to ${origin}. The token goes only to ${this.origin}, so that was not followed. Check resource-manager-url and any proxy.`);
        }
        await bucket?.take();
        const { signal } = this.runtime;
        signal.throwIfAborted();
        const verb = method.toLowerCase();
        let response;
        try {
            const headers = { ...request.headers, authorization: `Bearer ${await this.bearer.get()}` };
            const options = { body, headers, abortSignal: signal, timeout: REQUEST_TIMEOUT_MS };
            response = await this.sdk.pathUnchecked(url)[verb]({ ...options, skipUrlEncoding: true });
        }
        catch (cause) {
            signal.throwIfAborted();
            throw cause instanceof finding/* Failure */.HR ? cause : this.unreachable(doing, cause);
        }
        this.reached = true;
        const answer = {
            status: Number(response.status),
            headers: response.headers,
            body: response.body,
            correlationId: response.headers['x-ms-correlation-request-id'],
            retryAfterMs: Number(response.headers['retry-after']) * 1000 || undefined,
        };
        this.tags.note(request.body);
        this.tags.hideIn(answer.body);
        if (answer.status >= 300)
            throw (0,arm_error/* armError */.T)(doing, answer);
        return answer;
    }
    unreachable(doing, { code = '', message, statusCode }) {
        const lasting = !this.reached && MISCONFIGURED.test(code);
        return new cloud_error/* CloudError */.K('request-failed', `Could not reach ${this.origin} to ${doing}: ${message || code}. Check the network, any proxy and resource-manager-url. A private certificate authority goes in NODE_EXTRA_CA_CERTS.`, { fault: lasting ? 'permanent' : 'transient', serviceCode: code, status: statusCode });
    }
    notArm(doing) {
        return new finding/* Failure */.HR('request-failed', `The answer from ${this.origin} to "${doing}" is not an ARM resource. Check resource-manager-url and any proxy.`);
    }
}


/***/ }),

/***/ 40527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ armError),
/* harmony export */   c: () => (/* binding */ causesOf)
/* harmony export */ });
/* harmony import */ var _cloud_cloud_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89662);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);


/** An ARM error and those nested in it, outermost first. AKS leaves out ARM's `error` wrapper. */
function causesOf(body, depth = 0) {
    if (depth > 20)
        return [];
    if (Array.isArray(body))
        return body.flatMap((item) => causesOf(item, depth + 1));
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(body))
        return [];
    const own = { code: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(body, 'code'), message: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(body, 'message') };
    const inner = ['error', 'details', 'innererror', 'innerError'].flatMap((key) => causesOf((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(body, key), depth + 1));
    return own.code || own.message ? [own, ...inner] : inner;
}
// AKS often quotes an inner code in the message, so these are matched against both.
const PERMANENT = /Quota|InsufficientSubnetSize|SubnetIsFull|PodDrainFailure|SkuNotAvailable|Locked\b|DisallowedByPolicy|AuthorizationFailed/;
const NETWORK_CLASH = /SetVNetOwnershipFailed|AnotherOperationInProgress|ReferencedResourceNotProvisioned|CanceledAndSupersededDueToAnotherOperation|VirtualNetworkNotInSucceededState/;
const TRANSIENT = /\b(Internal(Server|Operation|Execution)?Error|RetryableError|ServiceUnavailable|ServerTimeout|GatewayTimeout|TooManyRequests|\w*Throttled|AKSOperationPreempted\w*)\b/;
function faultOf(status, causes) {
    const text = causes.map(({ code, message }) => `${code ?? ''} ${message ?? ''}`).join(' ');
    if (status === 429)
        return 'transient';
    if (status === 412 || /\bEtagMismatch\b/.test(text))
        return 'stale';
    if (NETWORK_CLASH.test(text))
        return 'network-clash';
    // OperationNotAllowed also names permanent refusals, so the code alone decides nothing.
    if (status !== undefined && status < 500 && /in[ -]?progress/i.test(text))
        return 'busy';
    if (PERMANENT.test(text))
        return 'permanent';
    if (status === undefined)
        return TRANSIENT.test(text) ? 'transient' : 'permanent';
    return status >= 500 || status === 408 ? 'transient' : 'permanent';
}
/**
 * @param doing Completes "Azure could not …".
 * @param answer Has no status for an operation that failed after it was accepted.
 */
function armError(doing, answer) {
    const { status, correlationId, retryAfterMs } = answer;
    const causes = causesOf(answer.body);
    const innermost = causes.findLast(({ code }) => code) ?? causes[0];
    const said = [innermost?.code ?? (status && `HTTP ${status}`), innermost?.message]
        .filter(Boolean)
        .join(': ')
        .replace(/\.?\s*$/, '');
    const trace = correlationId ? ` (correlation id ${correlationId})` : '';
    const message = `Azure could not ${doing}: ${said || 'it gave no reason'}${trace}.`;
    const details = {
        fault: faultOf(status, causes),
        serviceCode: innermost?.code,
        status,
        retryAfterMs,
    };
    const linked = missingLinks(causes);
    if (linked)
        return new _cloud_cloud_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CloudError */ .K('permission-denied', message, details, linked);
    if (status === 401 || (status === 403 && innermost?.code !== 'RequestDisallowedByPolicy')) {
        const remedy = status === 401
            ? 'Sign in again, to the tenant and cloud of this subscription.'
            : 'Give the signed-in identity a role that allows this action (docs/reference/permissions.md).';
        return new _cloud_cloud_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CloudError */ .K('permission-denied', message, details, remedy);
    }
    const code = status === undefined ? 'operation-failed' : 'request-failed';
    const remedy = /^(InvalidApiVersionParameter|NoRegisteredProviderFound|UnmarshalError)$/.test(innermost?.code ?? '')
        ? 'For an AKS pool, set api-version to a current version that has all of its properties.'
        : 'Remove the cause, then run again.';
    return new _cloud_cloud_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CloudError */ .K(code, message, details, remedy);
}
/**
 * The remedy for `LinkedAuthorizationFailed`. Azure's text opens with an action that the identity
 * has, so the one that it lacks is easily missed.
 */
function missingLinks(causes) {
    const { message = '' } = causes.find(({ code }) => code === 'LinkedAuthorizationFailed') ?? {};
    const [, actions, scopes] = /action(?:\(s\))? '([^']+)' on the linked scope\(s\) '([^']+)'/.exec(message) ?? [];
    return (actions &&
        `The request refers to another resource. Grant the signed-in identity ${actions} on ${scopes} (docs/reference/permissions.md).`);
}


/***/ }),

/***/ 21496:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ startOperation),
/* harmony export */   s: () => (/* binding */ ifMatchHeader)
/* harmony export */ });
/* harmony import */ var _cloud_cloud_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89662);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _arm_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40527);



const ifMatchHeader = (etag) => etag ? { 'if-match': etag } : {};
/** Sends a write and returns the long-running operation that it starts. */
async function startOperation(arm, request, pollBucket) {
    const { headers, correlationId } = await arm.send(request);
    const statusUrl = headers['azure-asyncoperation'];
    const url = statusUrl ?? headers['location'];
    const { doing } = request;
    return {
        async poll() {
            if (!url)
                return { done: true };
            let answer;
            try {
                answer = await arm.send({ method: 'GET', url, doing, bucket: pollBucket });
            }
            catch (cause) {
                // A status that is gone or forbidden ends the polling: the resource's state shows the result.
                const status = cause instanceof _cloud_cloud_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CloudError */ .K && cause.details.status;
                if (status === 404 || status === 403)
                    return { done: true };
                throw cause;
            }
            const { body, retryAfterMs } = answer;
            if (!statusUrl)
                return { done: answer.status !== 202, retryAfterMs };
            // Anything but the three final states is progress, and AKS writes that as free text.
            const status = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(body, 'status') ?? '';
            if (/^(failed|cancell?ed)$/i.test(status)) {
                const reason = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(body, 'error.code') ? body : { code: status };
                throw (0,_arm_error_js__WEBPACK_IMPORTED_MODULE_1__/* .armError */ .T)(doing, { body: reason, correlationId });
            }
            return { done: /^succeeded$/i.test(status), status, retryAfterMs };
        },
    };
}


/***/ }),

/***/ 78245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XO: () => (/* binding */ networkSetting),
/* harmony export */   gw: () => (/* binding */ networkText),
/* harmony export */   og: () => (/* binding */ disagreements)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _pool_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38797);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39336);



const networkOf = (pool, key) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pool, key)?.replace(/\/subnets\/.*/i, '');
/** A setting of the cluster's network, as it will be when pools are written. */
function networkSetting({ settings, declared, live }, key) {
    const path = `networkProfile.${key}`;
    const stated = settings.deployTemplate || !live ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(declared.properties, path) : undefined;
    return (stated === '' ? undefined : stated) ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(live?.resource, `properties.${path}`);
}
function networkText(input, key) {
    const setting = networkSetting(input, key);
    if (typeof setting === 'string')
        return setting;
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(input.live?.resource, `properties.networkProfile.${key}`);
}
/** Only the first, since they have one cause: the cluster's network. */
function disagreements(decision, input) {
    const { action, live, declared, finalProperties: pool } = decision;
    if (!pool || (live && action !== 'replace'))
        return [];
    const refuse = (path, text) => [
        (0,_pool_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .G)('settings-conflict').refused(path, text),
    ];
    const has = (key, value) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameText */ .QV)(networkText(input, key), value);
    // A value that the pool keeps through a replacement has evidently been accepted.
    const isNew = (key) => !!pool[key] && pool[key] !== live?.properties[key];
    const ownRange = has('networkPluginMode', 'overlay') || has('networkPlugin', 'kubenet');
    if (isNew('podSubnetID') && ownRange)
        return refuse('podSubnetID', 'with overlay or kubenet, pods take no subnet. Remove it.');
    if (isNew('osType') && (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isWindows */ .uF)(pool) && has('networkPlugin', 'kubenet'))
        return refuse('osType', 'Windows needs Azure CNI, and the cluster has kubenet. Use Linux.');
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(pool, 'availabilityZones').length > 0 && has('loadBalancerSku', 'basic'))
        return refuse('availabilityZones', 'zones need a Standard load balancer. Leave them out.');
    const peers = input.live?.pools.map(({ properties }) => properties) ?? [];
    if (peers.length === 0)
        return [];
    const [network] = peers.flatMap((peer) => networkOf(peer, 'vnetSubnetID') || []);
    const stray = ['vnetSubnetID', 'podSubnetID'].find((key) => isNew(key) && !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameText */ .QV)(networkOf(pool, key), network));
    const why = network
        ? `all pools must be in one virtual network. Give ${stray} a subnet of ${network.split('/').at(-1)}.`
        : `AKS manages this cluster's network, so no pool can have a subnet of your own. Remove ${stray}.`;
    if (stray)
        return refuse(stray, why);
    const own = !!(pool.podSubnetID ?? declared?.properties.podSubnetID);
    if (ownRange || peers.some((peer) => !!peer.podSubnetID === own))
        return [];
    const others = own ? 'none. Remove' : 'one. Declare';
    const text = `either every pool has a pod subnet or none has, and the others have ${others} podSubnetID.`;
    return refuse('podSubnetID', text);
}


/***/ }),

/***/ 90644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ versionFor),
/* harmony export */   LT: () => (/* binding */ beyondOurs),
/* harmony export */   Ne: () => (/* binding */ withoutPreview),
/* harmony export */   fq: () => (/* binding */ withoutIgnored),
/* harmony export */   pJ: () => (/* binding */ sendable),
/* harmony export */   xQ: () => (/* binding */ mayHaveMore)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_declared_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2640);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48117);
/* harmony import */ var _pools_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85670);
/* harmony import */ var _properties_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79984);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90463);
// Which API version a pool is read and written at. From 2024-01-01, AKS refuses a request with a
// field that its version lacks. Earlier versions ignore such a field.






const FIRST_STRICT = '2024-01-01';
/** What our version has inside the objects that the property table treats as one value. */
const MEMBERS = {
    kubeletConfig: `cpuManagerPolicy cpuCfsQuota cpuCfsQuotaPeriod imageGcHighThreshold
    imageGcLowThreshold topologyManagerPolicy allowedUnsafeSysctls failSwapOn containerLogMaxSizeMB
    containerLogMaxFiles podMaxPids`,
    linuxOSConfig: 'sysctls transparentHugePageEnabled transparentHugePageDefrag swapFileSizeMB',
    windowsProfile: 'disableOutboundNat',
};
/** What previews before 2024 had and our version lacks. They ignored any other stray field. */
const EARLY_PREVIEW = [
    'enableCustomCATrust',
    'nodeInitializationTaints',
    'gpuProfile.installGPUDriver',
];
/** Exported templates restate these. They ask for nothing, so they need no other version. */
const PREVIEW_DEFAULTS = {
    enableCustomCATrust: false,
    nodeInitializationTaints: [],
    upgradeStrategy: 'Rolling',
    upgradeSettingsBlueGreen: {},
};
/** The rows of the property table that our version lacks. */
const PREVIEW_ROWS = [
    'upgradeStrategy',
    'upgradeSettingsBlueGreen',
    'upgradeSettings.maxBlockedNodes',
];
const stable = _properties_js__WEBPACK_IMPORTED_MODULE_2__/* .properties */ .qo.filter(({ path }) => !PREVIEW_ROWS.includes(path));
/** A stable version up to ours has no field that ours lacks. */
const mayHaveMore = (version) => /-preview$/i.test(version) || version > _requests_js__WEBPACK_IMPORTED_MODULE_3__/* .API_VERSION */ .mG;
function lacking(properties) {
    const members = Object.entries(properties).flatMap(([holder, value]) => {
        const [, names] = Object.entries(MEMBERS).find(([name]) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameText */ .QV)(name, holder)) ?? [];
        if (!names || !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value))
            return [];
        return Object.keys(value)
            .filter((key) => value[key] !== null && !names.split(/\s+/).some((name) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameText */ .QV)(name, key)))
            .map((key) => [holder, key]);
    });
    return [...(0,_pools_table_js__WEBPACK_IMPORTED_MODULE_1__/* .unlistedPaths */ .ps)(properties, (0,_pools_table_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(stable)), ...members];
}
const withoutPreview = (properties) => lacking(properties).reduce((rest, keys) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .withValue */ .cO)(rest, keys.join('.'), undefined), properties);
const restatesDefault = (properties, path) => Object.entries(PREVIEW_DEFAULTS).some(([name, value]) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameText */ .QV)(name, path) && JSON.stringify((0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(properties, path)) === JSON.stringify(value));
/** The dotted paths at which a pool asks for something that our version lacks. */
const beyondOurs = (properties) => lacking(properties)
    .map((keys) => keys.join('.'))
    .filter((path) => !restatesDefault(properties, path));
/** @param chosen The `api-version` input. */
function versionFor({ apiVersion, properties }, chosen) {
    const needed = apiVersion && mayHaveMore(apiVersion) && beyondOurs(properties).length > 0;
    return (chosen ?? (needed ? apiVersion : _requests_js__WEBPACK_IMPORTED_MODULE_3__/* .API_VERSION */ .mG)).toLowerCase();
}
/** A new pool's properties, without restated defaults that this version would refuse. */
function sendable(properties, version) {
    if (mayHaveMore(version))
        return properties;
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .omit */ .cJ)(properties, ...Object.keys(properties).filter((key) => restatesDefault(properties, key)));
}
/** The pool without the fields that its template's own version ignored. */
function withoutIgnored(pool, findings) {
    const { name, apiVersion } = pool;
    if (!apiVersion || apiVersion >= FIRST_STRICT)
        return pool;
    let { properties } = pool;
    for (const keys of lacking(properties)) {
        const path = keys.join('.');
        if (mayHaveMore(apiVersion) && EARLY_PREVIEW.some((known) => (0,_pools_table_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(known) === (0,_pools_table_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(path)))
            continue;
        properties = withoutKeys(properties, keys);
        const message = `Pool ${name}: ${path} is left out, because API version ${apiVersion} ignored it. Remove it, or declare the pool at a version that has it.`;
        findings.push((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)('property-left-out', message, (0,_model_declared_js__WEBPACK_IMPORTED_MODULE_5__/* .propertyPlace */ .R5)(pool, path)));
    }
    return { ...pool, properties };
}
function withoutKeys(object, [key = '', ...rest]) {
    const inner = object[key];
    return rest.length > 0 && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(inner)
        ? { ...object, [key]: withoutKeys(inner, rest) }
        : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .omit */ .cJ)(object, key);
}


/***/ }),

/***/ 56366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SJ: () => (/* binding */ isKata),
/* harmony export */   bo: () => (/* binding */ isTrustedLaunch),
/* harmony export */   gX: () => (/* binding */ misfits),
/* harmony export */   or: () => (/* binding */ placeOfDisk)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _sizes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(715);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39336);
// Whether a VM size can run a pool as it is declared.



/** AKS makes no smaller OS disk. */
const SMALLEST_DISK = 30;
const isTrustedLaunch = (pool) => ['enableVTPM', 'enableSecureBoot'].some((key) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(pool, `securityProfile.${key}`) === true);
const isKata = (pool) => /^kata/i.test((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(pool, 'workloadRuntime') ?? '');
/** The first local disk that holds the pool's ephemeral OS disk. */
const placeOfDisk = (pool, { localDisks }) => localDisks?.find(({ gib }) => gib >= ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .numberAt */ .tk)(pool, 'osDiskSizeGB') || SMALLEST_DISK))?.place;
/** Only what the catalogue or the name rules out counts. A capability that is not listed may be there. */
function* misfits(pool, size) {
    const { name, localDisks, generations, states } = size;
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameText */ .QV)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(pool, 'osDiskType'), 'Ephemeral') && localDisks && !placeOfDisk(pool, size)) {
        const room = Math.max(0, ...localDisks.map(({ gib }) => gib));
        const managed = 'Set osDiskType to Managed';
        yield room < SMALLEST_DISK
            ? { path: 'osDiskType', lacks: 'has no local disk for an ephemeral OS disk', remedy: managed }
            : {
                path: 'osDiskSizeGB',
                lacks: `holds an ephemeral OS disk of at most ${room} GB, not ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .numberAt */ .tk)(pool, 'osDiskSizeGB')}`,
                remedy: `${managed}, lower osDiskSizeGB`,
            };
    }
    const has = (path, value) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameText */ .QV)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(pool, path), value);
    const unfit = (path, lacks) => ({ path, lacks, remedy: `Change ${path}` });
    const firstOnly = generations?.includes(2) === false;
    if (has('kubeletDiskType', 'Temporary') && !(0,_sizes_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLocalDisk */ .XU)(name))
        yield unfit('kubeletDiskType', 'has no temporary disk for the kubelet');
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_0__/* .isWindows */ .uF)(pool) && size.architecture === 'Arm64')
        yield unfit('osType', 'is Arm64, and runs no Windows node');
    if (has('osSKU', 'Windows2019') && (!size.scsi || generations?.includes(1) === false))
        yield unfit('osSKU', 'cannot boot Windows2019, whose image needs generation 1 and SCSI');
    if (isTrustedLaunch(pool) && (firstOnly || states('TrustedLaunchDisabled', 'True')))
        yield unfit('securityProfile', 'does not support Trusted Launch (vTPM and Secure Boot)');
    if (isKata(pool) && firstOnly)
        yield unfit('workloadRuntime', 'is not of generation 2, which Kata needs');
    if (pool.enableEncryptionAtHost === true && states('EncryptionAtHostSupported', 'False'))
        yield unfit('enableEncryptionAtHost', 'does not support encryption at host');
    if (pool.enableUltraSSD === true && states('PremiumIO', 'False'))
        yield unfit('enableUltraSSD', 'takes no premium or ultra disks');
    if (has('scaleSetPriority', 'Spot') && states('LowPriorityCapable', 'False'))
        yield unfit('scaleSetPriority', 'is not sold as Spot');
    if (pool.gpuInstanceProfile && (size.gpus === 0 || /_(T4|A10)_|\ds_v3$/i.test(name)))
        yield unfit('gpuInstanceProfile', 'has no GPU that can be split into instances');
    if (has('gpuProfile.driver', 'Install') && size.gpus === 0)
        yield unfit('gpuProfile.driver', 'has no GPU for the driver');
}


/***/ }),

/***/ 966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provider: () => (/* binding */ provider)
});

// EXTERNAL MODULE: ./build/js/shared/azure/arm-client.js + 3 modules
var arm_client = __webpack_require__(66949);
// EXTERNAL MODULE: ./build/js/shared/azure/arm-operation.js
var arm_operation = __webpack_require__(21496);
// EXTERNAL MODULE: ./build/js/shared/azure/resource-id.js
var resource_id = __webpack_require__(53420);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/pools/lineage.js
var lineage = __webpack_require__(80615);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/api-version.js
var api_version = __webpack_require__(90644);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/inheritance.js
var inheritance = __webpack_require__(84457);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/live.js
var aks_live = __webpack_require__(17819);
// EXTERNAL MODULE: ./build/js/shared/cloud/cloud-error.js
var cloud_error = __webpack_require__(89662);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/machine-calls.js


/** The calls on single machines of a pool, with which it is replaced in batches. */
function machineCalls({ arm, poolUrl, start, }) {
    return {
        async listMachines(pool) {
            const machines = await arm.list(poolUrl(pool, '/machines'), `list the machines of ${pool}`);
            return machines.map((machine) => ({
                name: (0,model_value/* textAt */.$6)(machine, 'name') ?? '',
                zone: [machine.zones].flat().find((zone) => typeof zone === 'string') ?? '',
            }));
        },
        deleteMachines: (pool, names) => start({
            method: 'POST',
            url: poolUrl(pool, '/deleteMachines'),
            doing: `delete machines of ${pool}`,
            body: { machineNames: [...names] },
        }),
    };
}
/**
 * A failed pool reports the count that was asked for, so its machines are counted. One that was never
 * built is not listed, or has no address. Without the right to list them, the count stands.
 */
async function withMachines(pool, { arm, poolUrl }) {
    const { name, state, nodes } = pool;
    if (state !== 'failed' || nodes === 0)
        return pool;
    try {
        const listed = await arm.list(poolUrl(name, '/machines'), `list the machines of ${name}`);
        const built = listed.filter((machine) => {
            const addresses = (0,model_value/* valueAt */.fK)(machine, 'properties.network.ipAddresses');
            return !Array.isArray(addresses) || addresses.length > 0;
        });
        return { ...pool, machines: Math.min(nodes, built.length) };
    }
    catch (cause) {
        if (cause instanceof cloud_error/* CloudError */.K)
            return pool;
        throw cause;
    }
}

// EXTERNAL MODULE: ./build/js/shared/providers/aks/paths.js
var paths = __webpack_require__(64773);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/requests.js
var requests = __webpack_require__(90463);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/pools/compare.js
var compare = __webpack_require__(31525);
// EXTERNAL MODULE: ./build/js/shared/system/keys.js
var keys = __webpack_require__(66228);
// EXTERNAL MODULE: ./build/js/shared/model/declared.js
var model_declared = __webpack_require__(2640);
// EXTERNAL MODULE: ./build/js/shared/model/words.js
var words = __webpack_require__(28285);
// EXTERNAL MODULE: ./build/js/shared/pools/versions.js
var versions = __webpack_require__(85853);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/upgrades/retirements.js
var retirements = __webpack_require__(36703);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/upgrades/versions.js
var upgrades_versions = __webpack_require__(72886);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/upgrades/checks.js
// Judges the versions and images of a planned cluster. Nothing here makes a request.








/** The last minor version that a pinned `osSKU` can run. Source: learn.microsoft.com/azure/aks/upgrade-os-version */
const LAST_MINOR = new Map([
    ['ubuntu2204', 36],
    ['azurelinux3', 36],
    ['windows2022', 36],
    ['ubuntu2404', 38],
]);
function checkVersions(planned) {
    const controlPlane = controlPlaneOf(planned);
    const input = { ...planned, pools: planned.pools.map((pool) => asLeft(pool, planned)) };
    // A run that only sets the autoscaler of named pools has no use for advice on versions.
    const advises = input.settings.sources.length > 0 && input.settings.poolName.length === 0;
    return [
        ...checkDeployedJump(input, controlPlane),
        ...input.pools.flatMap((pool) => [
            ...checkPool(pool, controlPlane, input),
            ...checkImage(pool, input),
        ]),
        ...checkForce(input),
        ...(advises ? checkUnasked(input, controlPlane) : []),
        ...(advises ? checkTrailing(input, controlPlane) : []),
        ...(advises ? (0,retirements/* checkRetirements */.dc)(input, controlPlane.then) : []),
    ];
}
/** The decision, with the version at which the control plane's upgrade may leave the pool. */
function asLeft(decision, { upgrades }) {
    const { declared, live, finalProperties } = decision;
    const target = upgrades?.path.at(-1);
    if (!live || !target || !finalProperties)
        return decision;
    const running = (0,upgrades_versions/* poolVersion */.pC)(live.properties);
    const planned = (0,upgrades_versions/* poolVersion */.pC)(finalProperties);
    const stated = (0,model_value/* textAt */.$6)(declared?.properties, 'orchestratorVersion');
    // The planner brings any pool along. That is wrong for one that is undeclared, stopped or held back.
    const highest = (0,compare/* compareVersions */.Zy)(stated, running) > 0 ? stated : running;
    const held = (!declared || live.stopped || stated) && (0,compare/* compareVersions */.Zy)(planned, highest) > 0;
    const goesAlong = upgrades?.wholeCluster && (0,compare/* compareVersions */.Zy)(target, planned) > 0;
    const version = goesAlong ? target : held && highest;
    if (!version)
        return decision;
    const versions = { orchestratorVersion: version, currentOrchestratorVersion: version };
    return { ...decision, finalProperties: { ...finalProperties, ...versions } };
}
function controlPlaneOf({ declared, live, settings, upgrades }) {
    const now = live && (0,upgrades_versions/* controlPlaneVersion */.Eb)(live);
    const stated = (0,model_value/* textAt */.$6)(declared.properties, 'kubernetesVersion') || undefined;
    const asked = settings.deployTemplate || settings.upgrade.includes('control-plane');
    const target = upgrades?.path.at(-1) ?? (asked ? stated : undefined);
    const rises = !!now && !!target && (0,compare/* compareVersions */.Zy)(target, now) > 0;
    return { now, then: rises ? target : (now ?? stated), rises };
}
/** A deployment raises the version in one request, and a reader cannot have ARM validate that. */
function checkDeployedJump(input, { now = '', then = '' }) {
    const { live, settings, declared } = input;
    if (!live || settings.upgrade.includes('control-plane'))
        return [];
    if (!((0,versions/* minorOf */.Hs)(then) - (0,versions/* minorOf */.Hs)(now) > ((0,upgrades_versions/* hasLongTermSupport */.I6)(live) ? 3 : 1)))
        return [];
    const message = `Control plane: the deployment would take it from ${now} to ${then} in one step, and AKS skips minor versions only from an unsupported one, together with every pool. Set upgrade: control-plane, which finds a way that AKS takes.`;
    return [(0,finding/* error */.z3)('version-not-offered', message, declared.place)];
}
function* checkPool({ name, declared, finalProperties: pool, live, action }, { then: controlPlane, rises }, input) {
    // A pool that will be deleted is still there while the control plane rises.
    const version = (0,upgrades_versions/* poolVersion */.pC)(pool ?? live?.properties ?? {}) ?? (pool && controlPlane);
    if (!version || !controlPlane || (!rises && !(declared && pool)))
        return;
    const at = (path) => (declared ? (0,model_declared/* propertyPlace */.R5)(declared, path) : input.declared.place);
    // An unchanged live pool gets only warnings, because AKS has evidently accepted it.
    const unchanged = JSON.stringify(live?.properties) === JSON.stringify(pool);
    const refused = unchanged && !rises ? finding/* warning */.$e : finding/* error */.z3;
    if ((0,compare/* compareVersions */.Zy)(version, controlPlane) > 0) {
        const message = `Pool ${name}: version ${version} is above the control plane's ${controlPlane}. ${howToRaise(version, input)}.`;
        yield refused('version-above-control-plane', message, at('orchestratorVersion'));
    }
    const goesAlong = rises && !pool && input.upgrades?.wholeCluster;
    if ((0,versions/* minorOf */.Hs)(controlPlane) - (0,versions/* minorOf */.Hs)(version) > upgrades_versions/* MOST_MINORS_BEHIND */.Mc && !goesAlong) {
        const remedy = !declared
            ? 'Declare the pool with a newer orchestratorVersion, or prune it first'
            : live?.stopped
                ? 'Start the pool, so that it can be upgraded'
                : 'Raise orchestratorVersion';
        const message = `Pool ${name}: version ${version} is more than ${upgrades_versions/* MOST_MINORS_BEHIND */.Mc} minor versions below the control plane's ${controlPlane}. ${remedy}.`;
        yield refused('version-skew', message, at('orchestratorVersion'));
    }
    const before = live && (0,upgrades_versions/* poolVersion */.pC)(live.properties);
    const wholeCluster = rises && input.upgrades?.wholeCluster;
    const moves = wholeCluster || !before || (0,compare/* compareVersions */.Zy)(version, before) > 0;
    // The version is sent before a new osSKU, so the old one must be able to run it too.
    const systems = [pool, action === 'replace' && !wholeCluster ? undefined : live?.properties];
    for (const sku of new Set(systems.map((properties) => (0,model_value/* textAt */.$6)(properties, 'osSKU') ?? ''))) {
        const last = LAST_MINOR.get(sku.toLowerCase()) ?? Infinity;
        const blocks = moves && (0,versions/* minorOf */.Hs)(wholeCluster ? controlPlane : version) > last;
        if (!blocks && !(rises && pool && (0,versions/* minorOf */.Hs)(controlPlane) > last))
            continue;
        const message = `Pool ${name}: osSKU ${sku} runs no version after 1.${last}. Change osSKU in a run of its own, then upgrade the pool.`;
        yield (blocks ? finding/* error */.z3 : finding/* warning */.$e)('os-blocks-upgrade', message, at('osSKU'));
    }
}
/** Advises only what would help: neither input can raise a version that the template does not state. */
function howToRaise(version, { declared, live, settings }) {
    const stated = (0,model_value/* textAt */.$6)(declared.properties, 'kubernetesVersion');
    const asked = settings.deployTemplate || settings.upgrade.includes('control-plane');
    const input = live && !asked ? ' and set upgrade: control-plane' : '';
    if (!declared.properties)
        return 'This template does not declare the cluster: upgrade its control plane first, or lower orchestratorVersion';
    if (input && stated && (0,compare/* compareVersions */.Zy)(stated, version) >= 0)
        return `Set upgrade: control-plane, which raises it to the template's ${stated}`;
    return `Raise kubernetesVersion${input}, or lower orchestratorVersion`;
}
function checkImage({ name, declared, live }, { upgrades }) {
    const stated = (0,model_value/* textAt */.$6)(declared?.properties, 'nodeImageVersion');
    const image = (0,model_value/* textAt */.$6)(upgrades?.rollbacks[name], 'nodeImageVersion') ??
        upgrades?.images[name] ??
        (0,model_value/* textAt */.$6)(live?.properties, 'nodeImageVersion');
    if (!declared || !stated || (0,model_value/* sameText */.QV)(stated, image))
        return [];
    const message = `Pool ${name}: nodeImageVersion is not applied, because AKS takes no chosen image. Remove it. upgrade: node-images installs the newest, and allow: rollback the one before.`;
    return [(0,finding/* note */.N4)('image-not-applied', message, (0,model_declared/* propertyPlace */.R5)(declared, 'nodeImageVersion'))];
}
function checkForce(input) {
    const { live, pools, upgrades } = input;
    const rolls = pools.some(({ name, action, changes }) => action === 'update' &&
        (upgrades?.images[name] || changes.some(({ impact }) => impact === 'rolls-nodes')));
    const { path = [], wholeCluster = false } = upgrades ?? {};
    return live && (rolls || path.length > 0)
        ? forcedUpgrade(live, input, rolls || wholeCluster)
        : [];
}
/** It stops only a run under `upgrade` that restarts nodes. Other rolls were always made, and still are. */
function forcedUpgrade(live, { settings, policy, now }, restarts) {
    const until = (0,upgrades_versions/* forcedUntil */.Ex)(live, now);
    if (!until)
        return [];
    const stops = restarts && settings.upgrade.length > 0 && policy.severity.budgets === 'error';
    const message = `The cluster has forceUpgrade set until ${until}, so AKS rolls nodes without regard to disruption budgets. Turn it off (az aks update --disable-force-upgrade)${stops ? ', or set workload-checks: off' : ''}.`;
    return [(stops ? finding/* error */.z3 : finding/* warning */.$e)('upgrade-forced', message)];
}
function checkUnasked({ declared }, { now, rises }) {
    const stated = (0,model_value/* textAt */.$6)(declared.properties, 'kubernetesVersion');
    if (rises || !now || !stated || (0,compare/* compareVersions */.Zy)(stated, now) <= 0)
        return [];
    const message = `Control plane: it stays at ${now}, although the template states ${stated}. Set upgrade: control-plane to raise it.`;
    return [(0,finding/* warning */.$e)('control-plane-version', message, declared.place)];
}
/** Standing advice, so it is given only in the drift check, or when the plan moves one of the two versions. */
function checkTrailing(input, { then, rises }) {
    const { live, pools, declared, settings } = input;
    const trailing = pools.flatMap(({ name, finalProperties = {}, live: before }) => {
        const stays = before && (0,upgrades_versions/* poolVersion */.pC)(before.properties) === (0,upgrades_versions/* poolVersion */.pC)(finalProperties);
        if (stays && !rises && settings.failOn !== 'changes')
            return [];
        const version = (0,upgrades_versions/* poolVersion */.pC)(finalProperties);
        return version && then && (0,compare/* compareVersions */.Zy)(version, then) < 0 ? `${name} (${version})` : [];
    });
    if (!live || trailing.length === 0)
        return [];
    const message = `The control plane's ${then} is ahead of ${(0,words/* listed */.KE)(trailing)}. Raise orchestratorVersion, or leave it out and set upgrade: pools.`;
    return [(0,finding/* note */.N4)('pool-trails', message, declared.place)];
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/upgrades/calls.js










/** The calls behind `upgrade` and `allow: rollback`. */
function upgradeCalls(connection) {
    const { context: { settings, clock }, poolUrl, start, putCluster, } = connection;
    return {
        readUpgrades: async (...all) => (await __webpack_require__.e(/* import() */ 9197).then(__webpack_require__.bind(__webpack_require__, 19197))).readUpgrades(connection, ...all),
        async upgradeCluster(live, kubernetesVersion, withPools, policy) {
            // Hours may have passed since the plan was checked.
            const [forced] = forcedUpgrade(live, { settings, policy, now: clock.now() }, withPools);
            if (forced?.severity === 'error')
                throw finding/* Failure */.HR.of(forced);
            const { resource, pools } = live;
            return putCluster(resource, `upgrade ${(0,model_value/* textAt */.$6)(resource, 'name')} to ${kubernetesVersion}`, {
                kubernetesVersion,
                // A read leaves out the principal's secret, so az aks upgrade sends no profile either.
                servicePrincipalProfile: undefined,
                agentPoolProfiles: withPools
                    ? pools.map((pool) => raised(pool, kubernetesVersion))
                    : undefined,
            });
        },
        upgradeImage: ({ name }) => start({
            method: 'POST',
            url: poolUrl(name, '/upgradeNodeImageVersion'),
            doing: `upgrade the node image of pool ${name}`,
        }),
    };
}
/** AKS has refused these two profiles inside a cluster, so one is sent only if it turns something on. */
function raised({ name, properties }, orchestratorVersion) {
    const idle = ['securityProfile', 'artifactStreamingProfile'].filter((key) => Object.values((0,keys/* objectAt */.lJ)(properties, key)).every((value) => !value || value === 'LocalUser'));
    // The snapshot is of the old version, and the cluster is written at a version without preview fields.
    const kept = (0,model_value/* omit */.cJ)((0,requests/* writable */.T5)(properties), ...idle, 'creationData');
    return { ...(0,api_version/* withoutPreview */.Ne)(kept), name, orchestratorVersion };
}
/** What an update sends of the properties that choose the nodes' image. */
function withImage(live, wanted, changes) {
    const before = (0,aks_live/* propertiesOf */.P1)(live);
    const { nodeImageVersion } = wanted;
    const order = (0,compare/* compareVersions */.Zy)((0,upgrades_versions/* poolVersion */.pC)(wanted), (0,upgrades_versions/* poolVersion */.pC)(before));
    // AKS takes a pool's earlier version and image as a pair. No other update names an image.
    const goesBack = order < 0 || changes.some(({ property }) => property === 'nodeImageVersion');
    // A snapshot holds the version that it was taken of, so an upgrade leaves the old one out.
    const stale = order > 0 && (0,external_node_util_.isDeepStrictEqual)(wanted.creationData, before.creationData);
    return {
        ...(0,model_value/* omit */.cJ)((0,requests/* writable */.T5)(wanted), ...(stale ? ['creationData'] : [])),
        ...(nodeImageVersion && goesBack && { nodeImageVersion }),
    };
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/api.js












/** The agent pool API of one cluster. */
async function connect(wanted, context, declared) {
    const arm = await context.arm();
    const { address } = await (0,resource_id/* locateGroup */._f)(wanted, arm);
    const clusterPath = (0,paths/* clusterPathOf */.R)(address);
    const clusterUrl = `${clusterPath}?api-version=${requests/* API_VERSION */.mG}`;
    // A pool is written at the version at which it was read, so that an update keeps its preview settings.
    const { apiVersion } = context.settings;
    const usual = apiVersion?.toLowerCase() ?? requests/* API_VERSION */.mG;
    const versions = new Map(declared.pools.map((pool) => [pool.name.toLowerCase(), (0,api_version/* versionFor */.GX)(pool, apiVersion)]));
    /** With `pool`, a temporary one gets the version of the pool that it stands in for. */
    function versionOf(name, pool) {
        const live = pool && (0,aks_live/* livePool */.hC)(pool);
        const replaced = live && (0,lineage/* isTemporary */.ey)(live) && versions.get((0,lineage/* declaredNameOf */.bx)(live).toLowerCase());
        if (replaced)
            versions.set(name.toLowerCase(), replaced);
        return versions.get(name.toLowerCase()) ?? usual;
    }
    const poolUrl = (name, below = '') => `${clusterPath}${(0,resource_id/* armPath */.sO) `/agentPools/${name}`}${below}?api-version=${versionOf(name)}`;
    // AKS's own buckets hold 60, 60 and 200. The margin is for uneven latency and other callers.
    const subscription = address.subscriptionId.toLowerCase();
    const clusterReads = arm.bucket(clusterPath.toLowerCase(), 50, 0.95);
    const poolCalls = arm.bucket(`${subscription} pools`, 55, 0.95);
    const polls = arm.bucket(`${subscription} operations`, 180, 1.9);
    const start = (request) => (0,arm_operation/* startOperation */.i)(arm, request, polls);
    const ifMatch = (resource) => (0,arm_operation/* ifMatchHeader */.s)((0,model_value/* textAt */.$6)(resource, 'properties.eTag') ?? (0,model_value/* textAt */.$6)(resource, 'eTag'));
    const putCluster = (resource, doing, changes) => {
        // Pools stay out of the request, because the cluster's ETag does not cover changes to them.
        const kept = (0,model_value/* omit */.cJ)((0,aks_live/* propertiesOf */.P1)(resource), 'agentPoolProfiles');
        const properties = Object.entries(changes).reduce((all, [key, value]) => (0,model_value/* withValue */.cO)(all, key, value), kept);
        const body = { ...(0,model_value/* omit */.cJ)(resource, 'eTag', 'systemData'), properties };
        return start({ method: 'PUT', url: clusterUrl, doing, body, headers: ifMatch(resource) });
    };
    const connection = { arm, context, clusterPath, poolUrl, start, putCluster };
    return {
        address,
        ...machineCalls(connection),
        ...upgradeCalls(connection),
        async read() {
            const cluster = await arm.get(clusterUrl, `read cluster ${address.name}`, clusterReads);
            if (!cluster)
                return undefined;
            const pools = [];
            for (const version of new Set([usual, ...versions.values()])) {
                const list = `${clusterPath}/agentPools?api-version=${version}`;
                const all = await arm.list(list, `list the pools of ${address.name}`, poolCalls);
                pools.push(...all.filter((pool) => versionOf((0,model_value/* textAt */.$6)(pool, 'name') ?? '', pool) === version));
            }
            // The cluster names its pools too. One that only the list lacks is gone only if a read says so.
            const listed = new Set(pools.map((pool) => (0,model_value/* textAt */.$6)(pool, 'name')));
            for (const profile of (0,model_value/* listAt */.gT)(cluster, 'properties.agentPoolProfiles')) {
                const name = (0,model_value/* textAt */.$6)(profile, 'name');
                const pool = name &&
                    !listed.has(name) &&
                    (await arm.get(poolUrl(name), `read pool ${name}`, poolCalls));
                if (pool)
                    pools.push(pool);
            }
            const live = (0,aks_live/* liveCluster */.$m)(cluster, pools);
            const counted = live.pools.map((pool) => withMachines(pool, connection));
            return { ...live, pools: await Promise.all(counted) };
        },
        async readPool(name) {
            const pool = await arm.get(poolUrl(name), `read pool ${name}`, poolCalls);
            return pool && withMachines((0,aks_live/* livePool */.hC)(pool), connection);
        },
        createPool(name, properties) {
            const version = versionOf(name, { properties });
            return start({
                method: 'PUT',
                url: poolUrl(name),
                doing: `create pool ${name}`,
                body: { properties: (0,api_version/* sendable */.pJ)(properties, version) },
                headers: { 'if-none-match': '*' },
            });
        },
        updatePool({ name, resource }, merged, changes) {
            const properties = changes.some(({ property }) => property === 'orchestratorVersion')
                ? merged
                : (0,inheritance/* withRunningVersion */.G_)(merged, (0,aks_live/* propertiesOf */.P1)(resource));
            return start({
                method: 'PUT',
                url: poolUrl(name),
                doing: `update pool ${name}`,
                body: { properties: withImage(resource, properties, changes) },
                headers: ifMatch(resource),
            });
        },
        deletePool({ name, resource }) {
            const budgets = context.settings.ignorePodDisruptionBudgets
                ? '&ignore-pod-disruption-budget=true'
                : '';
            return start({
                method: 'DELETE',
                url: poolUrl(name) + budgets,
                doing: `delete pool ${name}`,
                headers: ifMatch(resource),
                bucket: poolCalls,
            });
        },
        abort: {
            send: (pool) => start({
                method: 'POST',
                url: pool ? poolUrl(pool, '/abort') : `${clusterPath}/abort?api-version=${requests/* API_VERSION */.mG}`,
                doing: `abort the roll of ${pool ?? address.name}`,
            }),
            command(pool) {
                const { subscriptionId, resourceGroup, name } = address;
                const word = (text) => /^[\w.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
                const group = `--subscription ${word(subscriptionId)} --resource-group ${word(resourceGroup)}`;
                return pool
                    ? `az aks nodepool operation-abort ${group} --cluster-name ${word(name)} --name ${word(pool)}`
                    : `az aks operation-abort ${group} --name ${word(name)}`;
            },
        },
        setProfile: ({ resource }, autoScalerProfile) => putCluster(resource, `update the autoscaler profile of ${address.name}`, {
            autoScalerProfile,
        }),
        async readSizes(live) {
            const { readSizes } = await __webpack_require__.e(/* import() */ 2291).then(__webpack_require__.bind(__webpack_require__, 42291));
            return readSizes(arm, address, live).catch(() => undefined);
        },
        async preflight(input) {
            const { preflight } = await __webpack_require__.e(/* import() */ 1999).then(__webpack_require__.bind(__webpack_require__, 31999));
            return preflight(input, address, arm);
        },
        async openWorkloads(live, purpose, policy) {
            const { openWorkloads } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4101), __webpack_require__.e(9642)]).then(__webpack_require__.bind(__webpack_require__, 89642));
            return openWorkloads(address, live, arm, { ...context, policy }, purpose);
        },
    };
}

// EXTERNAL MODULE: ./build/js/shared/pools/wanted.js
var wanted = __webpack_require__(10083);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/agreement.js
var agreement = __webpack_require__(78245);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/fit.js
var fit = __webpack_require__(56366);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/machines.js
var machines = __webpack_require__(15931);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/sizes.js
var aks_sizes = __webpack_require__(715);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/pool-checks.js
var pool_checks = __webpack_require__(38797);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/traits.js
var traits = __webpack_require__(39336);
// EXTERNAL MODULE: ./build/js/shared/model/timeline.js
var model_timeline = __webpack_require__(41601);
// EXTERNAL MODULE: ./build/js/shared/pools/diff.js
var diff = __webpack_require__(97367);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/properties.js
var aks_properties = __webpack_require__(79984);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/resize.js
var resize = __webpack_require__(7637);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/write-checks.js
// What to know about the writes that a pool is to get, as opposed to the values that it ends with.









function checkWrites({ pools, settings }) {
    return pools
        .filter((pool) => !!pool.declared)
        .flatMap((pool) => {
        const version = (0,api_version/* versionFor */.GX)(pool.declared, settings.apiVersion);
        return [...ofVersion(pool, version), ...ofReplacement(pool, version), ...ofUpdate(pool)].map(([make, code, path, text]) => make(code, `Pool ${pool.name}: ${text}`, (0,model_declared/* propertyPlace */.R5)(pool.declared, path)));
    });
}
function* ofVersion(pool, version) {
    const { declared, action, changes, timeline } = pool;
    const changed = (path) => changes.some(({ property }) => property === path);
    if (action === 'update' && changed('vmSize') && version < resize/* RESIZES_FROM */.f) {
        yield [
            finding/* error */.z3,
            'property-not-in-version',
            'vmSize',
            `API version ${version} cannot resize a pool. Set api-version to 2026-02-01 or later, or on-immutable-change to replace.`,
        ];
    }
    const rolls = (0,model_timeline/* disruptionsOf */.gl)(timeline).some(({ how }) => how === 'roll');
    if (rolls && declared.properties.upgradeStrategy === 'Rolling' && !(0,api_version/* mayHaveMore */.xQ)(version)) {
        yield [
            finding/* warning */.$e,
            'preview-not-seen',
            'upgradeStrategy',
            `API version ${version} does not show upgradeStrategy. If the pool is still BlueGreen, set api-version to a preview, so that Rolling is applied before the roll.`,
        ];
    }
    const paths = (0,api_version/* beyondOurs */.LT)(declared.properties);
    const [path] = paths;
    if (!path)
        return;
    if ((0,api_version/* mayHaveMore */.xQ)(version)) {
        yield [
            finding/* note */.N4,
            'api-version-chosen',
            path,
            `it is read and written at API version ${version}, for ${paths.join(', ')}.`,
        ];
    }
    else if (action === 'create' || action === 'replace' || paths.some(changed)) {
        yield [
            finding/* error */.z3,
            'property-not-in-version',
            path,
            `API version ${version} lacks ${paths.join(', ')}, so AKS would not take the pool as declared. Remove that, or name a version that has it, in the template or in api-version.`,
        ];
    }
}
function* ofReplacement({ declared, live, action, blocked, changes, finalProperties }, version) {
    if (action !== 'replace' || blocked || !live)
        return;
    const next = (0,diff/* withChanges */.AW)(live.properties, changes);
    const dropped = aks_properties/* properties */.qo.flatMap((rule) => {
        const was = (0,model_value/* valueAt */.fK)(live.properties, rule.path) ?? '';
        const reasons = (0,inheritance/* reasonsToDrop */.u$)(rule, next, live.properties);
        // Where the new size has room for an ephemeral disk, that is the default.
        const usual = was === rule.absentMeans && rule.path !== 'osDiskType';
        const lost = was !== '' && !usual && (0,model_value/* valueAt */.fK)(finalProperties, rule.path) === undefined;
        // Free text may have come from a secret, so only numbers and choices are shown.
        const shown = typeof was === 'number' || rule.choices ? ` (${JSON.stringify(was)})` : '';
        return lost && reasons.length > 0 ? [{ text: rule.path + shown, reasons }] : [];
    });
    if (dropped.length > 0) {
        const reasons = [...new Set(dropped.flatMap((entry) => entry.reasons))];
        yield [
            finding/* warning */.$e,
            'not-inherited',
            reasons[0] ?? '',
            `with another ${reasons.join(' and ')}, the new pool does not inherit ${dropped.map(({ text }) => text).join(', ')}, and gets AKS's default. Declare any value that must stay.`,
        ];
    }
    // Only a template at a preview version suggests that the pool has such settings.
    if (/-preview$/i.test(declared.apiVersion ?? '') && !(0,api_version/* mayHaveMore */.xQ)(version)) {
        yield [
            finding/* warning */.$e,
            'preview-not-seen',
            '',
            `preview settings that API version ${version} lacks cannot be seen, so the new pool would not inherit them. If the pool has any, declare them, or set api-version to a preview that has them.`,
        ];
    }
}
function* ofUpdate({ live, action, changes, finalProperties }) {
    if (/mariner$/i.test((0,model_value/* textAt */.$6)(finalProperties, 'osSKU') ?? '')) {
        const migrate = live
            ? 'Migrate the pool with az aks nodepool update --os-sku AzureLinux, which rolls its nodes'
            : 'Declare AzureLinux';
        yield [
            finding/* warning */.$e,
            'os-sku-renamed',
            'osSKU',
            `its osSKU is ${(0,model_value/* textAt */.$6)(finalProperties, 'osSKU')}, which gets no Azure Linux after 3.0. ${migrate}.`,
        ];
    }
    for (const { property, impact } of action === 'update' ? changes : []) {
        if (impact === 'in-place' &&
            aks_properties/* properties */.qo.some(({ path, rollsFrom }) => rollsFrom && path === property)) {
            yield [
                finding/* note */.N4,
                'takes-effect-later',
                property,
                `at this Kubernetes version, ${property} reaches the nodes only when they are next reimaged.`,
            ];
        }
    }
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/checks.js












const MOST_POOLS = 100;
function check(input) {
    return [
        ...input.pools.flatMap((pool) => checks_checkPool(pool, input)),
        ...checkVersions(input),
        ...checkWrites(input),
        ...checkSize(input),
        ...checkSystemPool(input),
    ];
}
function checks_checkPool(decision, input) {
    const { name, declared, finalProperties: pool, live } = decision;
    if (!declared || !pool)
        return [];
    const stated = (0,wanted/* knownParts */.s8)(declared.properties);
    const view = { name, pool, stated, live: live?.properties ?? {} };
    const problems = [
        ...pool_checks/* poolChecks */.y.flatMap((rule) => [...rule(view)]),
        ...againstCluster(view, input),
        ...(0,agreement/* disagreements */.og)(decision, input),
        ...againstSize(view, decision, input),
    ];
    // An unchanged live pool gets only warnings, because AKS has evidently accepted it.
    const accepted = JSON.stringify(live?.properties) === JSON.stringify(pool) &&
        input.settings.poolName.length === 0;
    // A new pool with an unknown OS, mode or the like gets only warnings: it may be valid.
    const unsure = !live &&
        (!!declared.incomplete ||
            ['osType', 'mode', 'enableAutoScaling', 'scaleSetPriority'].some((key) => !(0,model_value/* isKnown */.qE)(declared.properties[key] ?? null)));
    return problems.map(({ code, enforced, path, text }) => (enforced && !accepted && !(unsure && path) ? finding/* error */.z3 : finding/* warning */.$e)(code, `Pool ${name}: ${text}`, (0,model_declared/* propertyPlace */.R5)(declared, path)));
}
function* againstCluster({ pool, stated, live }, input) {
    const cluster = (0,model_value/* valueAt */.fK)(input.live?.resource, 'properties') ?? input.declared.properties;
    if ((0,traits/* isWindows */.uF)(pool) && !(0,traits/* isWindows */.uF)(live) && cluster && !(0,model_value/* valueAt */.fK)(cluster, 'windowsProfile')) {
        // Offline it cannot be told whether AKS gave the cluster a profile by itself.
        yield (0,pool_checks/* problemsOf */.G)('windows-pool-rule')[input.live ? 'refused' : 'unwise']('osType', 'a Windows pool needs a cluster that was created with a windowsProfile. Use a Linux pool, or another cluster.');
    }
    if (stated.enableAutoScaling === true &&
        (0,model_value/* sameText */.QV)((0,model_value/* textAt */.$6)(cluster, 'nodeProvisioningProfile.mode'), 'Auto')) {
        yield (0,pool_checks/* problemsOf */.G)('settings-conflict').unwise('enableAutoScaling', 'the cluster uses node auto-provisioning, which replaces the autoscaler. Turn one of them off.');
    }
}
/** What the live nodes already do on their size is not held against it. */
function* againstSize({ pool, stated, live }, { blocked }, { sizes }) {
    const { refused, unwise } = (0,pool_checks/* problemsOf */.G)('size-unfit');
    const problems = (settings, of) => (0,machines/* machinesOf */.q)(of).flatMap(({ size }) => size ? [...(0,fit/* misfits */.gX)(settings, (0,aks_sizes/* hardwareOf */.is)(size, sizes))].map((it) => ({ ...it, size })) : []);
    const known = problems(live, live).map(({ path }) => path);
    // A blocked change shows live values that a replacement would leave behind.
    for (const { size, path, lacks, remedy } of problems(blocked ? stated : pool, pool)) {
        // Exported templates restate the driver's default on any size.
        const make = path === 'gpuProfile.driver' ? unwise : refused;
        if (!known.includes(path))
            yield make(path, `${size} ${lacks}. ${remedy}, or pick another size.`);
    }
}
function checkSize({ declared, live, pools }) {
    const findings = [];
    const temporary = pools.some(({ name, steps }) => steps.some(({ kind, pool }) => kind === 'create' && pool !== name));
    const names = [...pools, ...(live?.pools ?? [])].map(({ name }) => name);
    const count = new Set(names).size + (temporary ? 1 : 0);
    const most = (0,model_value/* numberAt */.tk)(live?.resource, 'properties.maxAgentPools') ?? MOST_POOLS;
    if (count > most && count > (live?.pools.length ?? 0)) {
        const message = `The cluster would have ${count} pools at once, and may have ${most}. Prune first, or declare fewer.`;
        findings.push((0,finding/* error */.z3)('cluster-too-large', message, declared.place));
    }
    const nodes = pools.reduce((sum, pool) => sum +
        Math.max(pool.nodes.peak, pool.live ? 0 : ((0,model_value/* numberAt */.tk)(pool.finalProperties, 'count') ?? 0)), 0);
    const mostNodes = (0,model_value/* sameText */.QV)((0,model_value/* textAt */.$6)(live?.resource, 'sku.tier'), 'Free') ? 1000 : 5000;
    if (nodes > mostNodes) {
        const message = `The cluster would have ${nodes} nodes, and its tier supports ${mostNodes}. Use fewer nodes, or a higher tier.`;
        findings.push((0,finding/* warning */.$e)('cluster-too-large', message, declared.place));
    }
    return findings;
}
/** With a live cluster the planner itself guards the last System pool. */
function checkSystemPool({ declared, live, pools }) {
    const userOnly = pools.length > 0 &&
        pools.every(({ finalProperties }) => finalProperties?.mode !== undefined && !(0,traits/* isSystem */.yQ)(finalProperties));
    if (live || !declared.properties || declared.gaps.length > 0 || !userOnly)
        return [];
    return [
        (0,finding/* warning */.$e)('no-system-pool', 'The template declares the cluster without a System pool. Set mode to System on one pool, unless AKS Automatic manages them.', declared.place),
    ];
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/list.js





const ATTEMPTS = 3;
const list = async (near, peers, context) => {
    const oneGroup = peers.every(({ resourceGroup }) => resourceGroup === peers[0]?.resourceGroup);
    // A pool that needs another version than ours would be listed without its newer properties.
    const { apiVersion } = context.settings;
    const versions = peers.flatMap(({ pools }) => pools.map((pool) => (0,api_version/* versionFor */.GX)(pool, apiVersion)));
    const [version = requests/* API_VERSION */.mG, other] = new Set(versions.filter((it) => it !== requests/* API_VERSION */.mG));
    const scope = { ...near, resourceGroup: oneGroup ? near.resourceGroup : undefined };
    return other ? [] : listClusters(scope, context, version);
};
/** The clusters of a group, or else of a subscription. Each lists its pools as `agentPoolProfiles`. */
async function listClusters(scope, context, version = requests/* API_VERSION */.mG) {
    const arm = await context.arm();
    const subscriptionId = scope.subscriptionId ?? (await arm.subscriptionId());
    const group = scope.resourceGroup ? (0,resource_id/* armPath */.sO) `/resourceGroups/${scope.resourceGroup}` : '';
    const path = (0,resource_id/* armPath */.sO) `/subscriptions/${subscriptionId}` + group;
    const url = `${path}/providers/Microsoft.ContainerService/managedClusters?api-version=${version}`;
    return (await arm.list(url, 'list the clusters', undefined, ATTEMPTS)).flatMap((cluster) => {
        const [, , , , resourceGroup, , , , name] = (0,model_value/* textAt */.$6)(cluster, 'id')?.split('/') ?? [];
        const profiles = (0,model_value/* valueAt */.fK)(cluster, 'properties.agentPoolProfiles');
        if (!name || !Array.isArray(profiles))
            return [];
        const pools = profiles
            .filter((profile) => (0,model_value/* isObject */.Gv)(profile))
            .map((profile) => ({ name: profile.name ?? '', properties: (0,model_value/* omit */.cJ)(profile, 'name') }));
        const address = { kind: 'aks', subscriptionId, resourceGroup, name };
        return { address, live: (0,aks_live/* liveCluster */.$m)(cluster, pools) };
    });
}

// EXTERNAL MODULE: ./build/js/shared/providers/aks/ownership.js
var ownership = __webpack_require__(8296);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/profile.js
var profile = __webpack_require__(15776);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/size-errors.js
// What to do when Azure refuses a resize, or has no machines for a write.

/** AKS often quotes Compute's code in its message, so these are matched against that. */
const SHORTAGES = [
    [
        /Overconstrained\w*AllocationRequest/,
        'No free hardware meets all the constraints that Azure lists, such as zone, ephemeral disk and proximity group. Drop one of them, or use another size.',
    ],
    [
        /ZonalAllocationFailed/,
        'One of the zones has no machines of this size free, which more quota does not cure. Run again later, or use another size or other zones.',
    ],
    [
        /AllocationFailed/,
        'The region has no machines of this size free, which more quota does not cure. Run again later, or use another size.',
    ],
    [
        /SkuNotAvailable|VMSizeNotSupported/,
        'AKS does not offer this size to this subscription here at present. Use another size or other zones.',
    ],
];
/** A replacement would meet these refusals too. */
const OF_ANY_WRITE = /Quota|Subnet|OutboundPorts|Policy|Locked/;
/** The same calls, with a remedy in place of the general one for errors that concern the VM size. */
function explainingSizes(api, context) {
    async function explained(start, { name, properties, live }, resizes = false) {
        async function rethrow(cause) {
            if (!(cause instanceof cloud_error/* CloudError */.K) || cause.details.fault !== 'permanent')
                throw cause;
            const { details, finding } = cause;
            const said = cause.answer;
            const [, why] = SHORTAGES.find(([pattern]) => pattern.test(said)) ?? [];
            if (why) {
                const others = await alternatives().catch(() => '');
                throw new cloud_error/* CloudError */.K(finding.code, said, details, `${why} ${others}`.trim());
            }
            if (!resizes || details.status !== 400 || OF_ANY_WRITE.test(details.serviceCode ?? ''))
                throw cause;
            const remedy = `AKS refused the resize before it touched a node, so ${name} keeps its size. Set on-immutable-change: replace, which builds the pool anew and can back out.`;
            throw new cloud_error/* CloudError */.K('resize-refused', said, details, remedy);
        }
        async function alternatives() {
            const [{ SizeAdviser }, cluster] = await Promise.all([
                __webpack_require__.e(/* import() */ 6297).then(__webpack_require__.bind(__webpack_require__, 46297)),
                api.read(),
            ]);
            if (!cluster)
                return '';
            return new SizeAdviser(api.address, cluster, context).instead(name, properties, live, true);
        }
        const operation = await start.catch(rethrow);
        return { ...operation, poll: () => operation.poll().catch(rethrow) };
    }
    const upgradeImage = api.upgradeImage?.bind(api);
    return {
        ...api,
        createPool: (name, properties) => explained(api.createPool(name, properties), { name, properties }),
        updatePool: (live, properties, changes) => explained(api.updatePool(live, properties, changes), { name: live.name, properties, live }, changes.some(({ property }) => property === 'vmSize')),
        upgradeImage: upgradeImage && ((live) => explained(upgradeImage(live), { ...live, live })),
    };
}

// EXTERNAL MODULE: ./build/js/shared/pools/override.js
var override = __webpack_require__(77608);
// EXTERNAL MODULE: ./build/js/shared/pools/tags.js
var tags = __webpack_require__(82769);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/template.js











const deployable = {
    clusterType: 'Microsoft.ContainerService/managedClusters',
    poolType: 'Microsoft.ContainerService/managedClusters/agentPools',
    poolsProperty: 'agentPoolProfiles',
    versionProperty: 'kubernetesVersion',
    channelProperty: 'autoUpgradeProfile.upgradeChannel',
    mayReset: /^(sku\.tier|apiServerAccessProfile\.authorizedIPRanges|autoUpgradeProfile\.upgradeChannel|disableLocalAccounts|(aadProfile|httpProxyConfig|serviceMeshProfile)\.\w+|(addonProfiles|(azureMonitor|ingress|security|workloadAutoScaler)Profile)(\.[\w-]+){1,2})$/i,
    version: upgrades_versions/* controlPlaneVersion */.Eb,
};
const FIRST = ['mode', 'vmSize'];
function declare(pool, cluster, showsDrift = false) {
    const live = (0,inheritance/* withRunningVersion */.G_)((0,override/* asItsOwn */.V7)(pool.properties), pool.properties);
    const defaults = defaultsOf(live, cluster);
    // A stopped or autoscaled pool is declared without a count, since the user did not set it.
    const sized = !pool.stopped && !(0,tags/* isAutoscaled */.Q5)(live);
    const rules = [
        ...FIRST.flatMap((first) => aks_properties/* properties */.qo.filter(({ path }) => path === first)),
        ...aks_properties/* properties */.qo.filter(({ path }) => !FIRST.includes(path) && (sized || path !== 'count')),
    ].filter((rule) => rule.impact !== 'read-only' && (0,diff/* applies */.Br)(rule, (path) => (0,model_value/* valueAt */.fK)(live, path)));
    const properties = rules.reduce((stated, rule) => {
        const value = usersPart((0,model_value/* valueAt */.fK)(live, rule.path), rule);
        if (showsDrift && mayDrift(rule, live))
            return (0,model_value/* withValue */.cO)(stated, rule.path, value ?? unsetValue(rule));
        const usual = defaults.has(rule.path) ? defaults.get(rule.path) : (rule.absentMeans ?? false);
        return value === usual ? stated : (0,model_value/* withValue */.cO)(stated, rule.path, value);
    }, {});
    const name = `${(0,model_value/* textAt */.$6)(cluster.resource, 'name')}/${pool.name}`;
    return {
        type: deployable.poolType,
        apiVersion: requests/* API_VERSION */.mG,
        name,
        properties: (0,api_version/* withoutPreview */.Ne)(properties),
    };
}
/**
 * What somebody can change on a live pool is stated even at its default, or the change would not
 * show as a difference. A stated version would fall behind automatic upgrades, a stated power
 * state would start a pool that somebody stopped, and AKS refuses some settings on Spot and Windows pools.
 */
function mayDrift({ path, impact }, pool) {
    const refused = ((0,traits/* isSpot */.v7)(pool) && /^(upgradeSettings\.max|scaleDownMode)/.test(path)) ||
        ((0,traits/* isWindows */.uF)(pool) && impact === 'rolls-nodes' && path !== 'osSKU');
    return (impact !== 'new-pool' && !refused && !['orchestratorVersion', 'powerState.code'].includes(path));
}
const EMPTY = { boolean: false, list: [], map: {} };
/** How to say that the pool has none of it, where there is a way. */
const unsetValue = ({ absentMeans, type }) => absentMeans ?? EMPTY[type];
/** What a create would choose, where the table does not say. Undefined: always worth stating. */
function defaultsOf(pool, { resource }) {
    const network = (key) => (0,model_value/* textAt */.$6)(resource, `properties.networkProfile.${key}`);
    const ownAddresses = (0,model_value/* sameText */.QV)(network('networkPlugin'), 'kubenet') || pool.podSubnetID;
    const size = (0,model_value/* textAt */.$6)(pool, 'vmSize') ?? '';
    return new Map([
        ['orchestratorVersion', (0,model_value/* textAt */.$6)(resource, 'properties.kubernetesVersion')],
        ['maxPods', (0,model_value/* sameText */.QV)(network('networkPluginMode'), 'overlay') ? 250 : ownAddresses ? 110 : 30],
        ['osDiskType', (0,aks_sizes/* hasLocalDisk */.XU)(size) ? 'Ephemeral' : 'Managed'],
        ['osDiskSizeGB', pool.osDiskType === 'Ephemeral' ? undefined : (0,aks_sizes/* managedDiskSize */._J)(size)],
    ]);
}
/** Without AKS's entries and ours. Undefined when nothing is left. */
function usersPart(value, { owned }) {
    if (value === undefined || value === null || value === '')
        return undefined;
    if (typeof value !== 'object')
        return value;
    const part = Array.isArray(value)
        ? value.filter((item) => typeof item !== 'string' || !owned?.test(item))
        : Object.fromEntries(Object.entries(value).filter(([key]) => !owned?.test(key)));
    const stated = withoutNulls(part);
    return Object.keys(stated ?? {}).length > 0 ? stated : undefined;
}
function withoutNulls(value) {
    if (Array.isArray(value))
        return value.map(withoutNulls);
    if (!(0,model_value/* isObject */.Gv)(value))
        return value;
    const entries = Object.entries(value).filter(([, part]) => part !== null);
    return Object.fromEntries(entries.map(([key, part]) => [key, withoutNulls(part)]));
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/index.js













/** Azure Kubernetes Service. */
const provider = {
    rules: {
        service: 'AKS',
        properties: aks_properties/* properties */.qo,
        profile: profile/* profile */.M,
        essential: { noun: 'System pool', test: traits/* isSystem */.yQ },
        drains: true,
        check: check,
        controlPlaneVersion: upgrades_versions/* controlPlaneVersion */.Eb,
        keepReason: ownership/* keepReason */.E,
        asApplied: requests/* asApplied */.kY,
        resizeObstacle: resize/* resizeObstacle */.y,
        nextWrite: requests/* nextWrite */.pr,
        forCreate: requests/* forCreate */.Qt,
        nodes: traits/* profileNodes */.bG,
        machines: machines/* machinesOf */.q,
        isStopped: traits/* isStopped */.id,
        createKey: requests/* createKey */.cF,
        role: requests/* role */.JC,
        replacement: { maxNameLength: traits/* maxNameLength */.ws, carryOver: requests/* carryOver */.YY },
    },
    connect: async (address, context, declared) => explainingSizes(await connect(address, context, declared), context),
    adviseOnSizes: async (...all) => (await __webpack_require__.e(/* import() */ 6297).then(__webpack_require__.bind(__webpack_require__, 46297))).adviseOnSizes(...all),
    endDates: async (...all) => (await __webpack_require__.e(/* import() */ 6297).then(__webpack_require__.bind(__webpack_require__, 46297))).endDates(...all),
    list: list,
    listAll: listClusters,
    requests: async (...all) => (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4101), __webpack_require__.e(9480)]).then(__webpack_require__.bind(__webpack_require__, 19480))).requestsByPool(...all),
    prices: async (context) => (await __webpack_require__.e(/* import() */ 2043).then(__webpack_require__.bind(__webpack_require__, 52043))).prices(context),
    checkTogether: async (...all) => (await __webpack_require__.e(/* import() */ 1999).then(__webpack_require__.bind(__webpack_require__, 31999))).checkTogether(...all),
    deployable: deployable,
    declare: declare,
};


/***/ }),

/***/ 17819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ liveCluster),
/* harmony export */   AP: () => (/* binding */ regionOf),
/* harmony export */   P1: () => (/* binding */ propertiesOf),
/* harmony export */   hC: () => (/* binding */ livePool)
/* harmony export */ });
/* harmony import */ var _azure_arm_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40527);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39336);



const propertiesOf = ({ properties }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(properties) ? properties : {};
const regionOf = ({ resource }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'location') ?? '';
/** Every state but these is an operation in progress, and AKS keeps adding names for those. */
function stateOf(status) {
    if (/^succeeded$/i.test(status))
        return 'ready';
    return /^(failed|cancell?ed)$/i.test(status) ? 'failed' : 'busy';
}
/** AKS has been seen to report no taints as `[""]`. */
function withoutBlankTaints(properties) {
    const { nodeTaints } = properties;
    return Array.isArray(nodeTaints)
        ? { ...properties, nodeTaints: nodeTaints.filter((taint) => taint !== '') }
        : properties;
}
function livePool(resource) {
    const properties = withoutBlankTaints(propertiesOf(resource));
    const status = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(properties, 'provisioningState') ?? 'Succeeded';
    const cause = (0,_azure_arm_error_js__WEBPACK_IMPORTED_MODULE_0__/* .causesOf */ .c)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(properties, 'status.provisioningError')).at(-1);
    const machines = properties.virtualMachineNodesStatus
        ? (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .sumOver */ .Ch)(properties, 'virtualMachineNodesStatus', 'count')
        : (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .profileNodes */ .bG)(properties);
    return {
        name: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'name') ?? '',
        state: /^deleting$/i.test(status) ? 'deleting' : stateOf(status),
        status,
        problem: cause && [cause.code, cause.message].filter(Boolean).join(': '),
        stopped: (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isStopped */ .id)(properties),
        nodes: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(properties, 'count') ?? machines ?? 0,
        eTag: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(properties, 'eTag'),
        properties,
        resource,
    };
}
function liveCluster(resource, pools) {
    const properties = propertiesOf(resource);
    const status = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(properties, 'provisioningState') ?? 'Succeeded';
    const state = stateOf(status);
    return {
        state: state !== 'busy' && (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isStopped */ .id)(properties) ? 'stopped' : state,
        status,
        resource,
        profile: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(properties.autoScalerProfile) ? properties.autoScalerProfile : undefined,
        pools: pools.map(livePool),
    };
}


/***/ }),

/***/ 8296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ keepReason),
/* harmony export */   t: () => (/* binding */ RESERVED_NAME)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66228);


const RESERVED_NAME = 'aksmanagedap';
/** Controllers make ordinary agent pools, which only their labels or tags give away. */
const CONTROLLERS = [
    { owner: 'KAITO', within: 'nodeLabels', key: /^kaito\.sh\// },
    { owner: 'Karpenter', within: 'nodeLabels', key: /^karpenter\.sh\// },
    { owner: 'Cluster API', within: 'tags', key: /^sigs\.k8s\.io_cluster-api-provider-azure_/ },
];
function keepReason({ name, properties }) {
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameText */ .QV)(name, RESERVED_NAME) ||
        /^(ManagedSystem|Machines)$/i.test((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(properties, 'mode') ?? ''))
        return 'AKS manages it';
    const controller = CONTROLLERS.find(({ within, key }) => Object.keys((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(properties, within)).some((entry) => key.test(entry)));
    return controller && `${controller.owner} manages it`;
}


/***/ }),

/***/ 64773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ subscriptionPathOf),
/* harmony export */   R: () => (/* binding */ clusterPathOf)
/* harmony export */ });
/* harmony import */ var _azure_resource_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53420);

const subscriptionPathOf = ({ subscriptionId = '' }) => (0,_azure_resource_id_js__WEBPACK_IMPORTED_MODULE_0__/* .armPath */ .sO) `/subscriptions/${subscriptionId}`;
const clusterPathOf = ({ subscriptionId = '', resourceGroup = '', name, }) => (0,_azure_resource_id_js__WEBPACK_IMPORTED_MODULE_0__/* .armPath */ .sO) `/subscriptions/${subscriptionId}/resourceGroups/${resourceGroup}/providers/Microsoft.ContainerService/managedClusters/${name}`;


/***/ }),

/***/ 38797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ problemsOf),
/* harmony export */   y: () => (/* binding */ poolChecks)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(48117);
/* harmony import */ var _pools_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31525);
/* harmony import */ var _pools_tags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82769);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66228);
/* harmony import */ var _machines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15931);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8296);
/* harmony import */ var _properties_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79984);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90463);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39336);
/* harmony import */ var _upgrades_versions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72886);










/** Makes the problems of one finding code: those that AKS refuses, and those it advises against. */
const problemsOf = (code) => ({
    refused: (path, text) => ({ code, enforced: true, path, text }),
    unwise: (path, text) => ({ code, enforced: false, path, text }),
});
const isZero = (amount) => amount === undefined || /^0*%?$/.test(amount);
function* name({ name, pool }) {
    const { refused } = problemsOf('pool-name-invalid');
    const most = (0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .maxNameLength */ .ws)(pool);
    if (!/^[a-z][a-z0-9]*$/.test(name)) {
        yield refused('', 'a name has only lower-case letters and digits, and starts with a letter. Rename it.');
    }
    if (name.length > most) {
        yield problemsOf('pool-name-too-long').refused('', `the name has ${name.length} characters, and a ${(0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isWindows */ .uF)(pool) ? 'Windows' : 'Linux'} pool may have ${most}. Shorten it.`);
    }
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .sameText */ .QV)(name, _ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .RESERVED_NAME */ .t))
        yield refused('', 'AKS reserves this name. Choose another.');
}
function* system({ pool, stated }) {
    if (!(0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isSystem */ .yQ)(pool))
        return;
    const { refused } = problemsOf('system-pool-rule');
    const { unwise } = problemsOf('system-pool-small');
    const size = (0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .isAutoscaled */ .Q5)(pool) ? 'minCount' : 'count';
    const least = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .numberAt */ .tk)(pool, size);
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isWindows */ .uF)(pool))
        yield refused('osType', 'a System pool must run Linux. Make it a User pool.');
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isSpot */ .v7)(pool))
        yield refused('scaleSetPriority', 'a System pool cannot be Spot. Make it a User pool.');
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isStopped */ .id)(pool))
        yield refused('powerState', 'a System pool cannot be stopped. Make it a User pool.');
    else if (least === 0)
        yield refused(size, `a System pool needs a node. Set ${size} to 1 or more.`);
    if (!isZero((0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(pool, 'upgradeSettings.maxUnavailable'))) {
        yield refused('upgradeSettings', 'a System pool cannot have maxUnavailable. Use maxSurge.');
    }
    if ((0,_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .ownTaints */ ._n)(pool).some((taint) => !/^CriticalAddonsOnly[=:]|:PreferNoSchedule$/.test(taint))) {
        yield refused('nodeTaints', 'a System pool takes only the CriticalAddonsOnly taint, and PreferNoSchedule ones. Move the others to a User pool.');
    }
    if (least === 1 && stated[size] === 1) {
        yield unwise(size, `Microsoft asks for at least 2 nodes in a System pool. Raise ${size} for production.`);
    }
    if (/^Standard_(B|[A-Z]+[12](\D|$))/i.test((0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(stated, 'vmSize') ?? '')) {
        yield unwise('vmSize', 'Microsoft asks for at least 4 vCPUs, and no B series, in a System pool. Use a larger size for production.');
    }
}
function* spot({ pool, stated }) {
    if (!(0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isSpot */ .v7)(pool))
        return;
    const { refused, unwise } = problemsOf('spot-pool-rule');
    const price = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .numberAt */ .tk)(stated, 'spotMaxPrice') ?? -1;
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(stated, 'upgradeSettings.maxSurge')) {
        yield refused('upgradeSettings', 'a Spot pool cannot have upgradeSettings.maxSurge. Remove it.');
    }
    if (!isZero((0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(stated, 'upgradeSettings.maxUnavailable'))) {
        yield unwise('upgradeSettings', 'AKS may refuse upgradeSettings.maxUnavailable on a Spot pool. Remove it.');
    }
    const type = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(pool, 'type');
    if (type !== undefined && !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .sameText */ .QV)(type, 'VirtualMachineScaleSets')) {
        yield refused('type', 'a Spot pool must be of type VirtualMachineScaleSets. Change the type.');
    }
    if (price !== -1 && (price <= 0 || Number(price.toFixed(5)) !== price)) {
        yield refused('spotMaxPrice', 'spotMaxPrice is -1, or above 0 with at most 5 decimals. Correct it.');
    }
}
function* operatingSystem({ pool, stated }) {
    const { refused } = problemsOf('windows-pool-rule');
    const mismatch = (0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .osMismatch */ .ru)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(stated, 'osSKU'), pool);
    if (mismatch)
        yield refused('osSKU', mismatch);
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .needsFips */ .gW)(pool) && stated.enableFIPS === false)
        yield refused('enableFIPS', 'Windows2025 needs FIPS. Set enableFIPS to true, or leave it out.');
    for (const path of (0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isWindows */ .uF)(pool) ? ['linuxOSConfig', 'messageOfTheDay'] : []) {
        if (Object.keys(stated[path] ?? {}).length > 0)
            yield refused(path, `a Windows pool cannot have ${path}. Remove it.`);
    }
}
function* labels({ pool, stated, live }) {
    const { refused, unwise } = problemsOf('label-reserved');
    const existing = (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(live, 'nodeLabels');
    for (const key of Object.keys((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(stated, 'nodeLabels'))) {
        const spotLabel = (0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isSpot */ .v7)(pool) && key === 'kubernetes.azure.com/scalesetpriority';
        if (spotLabel || Object.hasOwn(existing, key))
            continue;
        if (_properties_js__WEBPACK_IMPORTED_MODULE_5__/* .AKS_OWNED */ .Mp.test(key) || key.startsWith('kubernetes.io/')) {
            yield refused('nodeLabels', `label ${key} has a reserved prefix. Use a prefix of your own.`);
        }
        else if (key.startsWith('node-role.kubernetes.io/')) {
            yield unwise('nodeLabels', `a kubelet may not set label ${key}, which has failed pools after AKS accepted them. Use a prefix of your own.`);
        }
    }
}
function* combinations({ pool, stated, live }) {
    const { refused, unwise } = problemsOf('settings-conflict');
    if (pool.scaleDownMode === 'Deallocate' && pool.osDiskType === 'Ephemeral') {
        yield refused('scaleDownMode', 'scaleDownMode Deallocate needs a Managed OS disk. Change one of them.');
    }
    const snapshot = (of) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(of, 'creationData.sourceResourceId');
    const rises = (0,_pools_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)((0,_upgrades_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .poolVersion */ .pC)(pool), (0,_upgrades_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .poolVersion */ .pC)(live)) > 0;
    if (rises && snapshot(stated) && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .sameText */ .QV)(snapshot(stated), snapshot(live))) {
        yield refused('creationData', 'its snapshot holds the version that it is to leave. Declare a snapshot of the new version, or remove creationData.');
    }
    const [surge, unavailable] = ['maxSurge', 'maxUnavailable'].map((key) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(pool, `upgradeSettings.${key}`));
    if (stated.upgradeSettings && !isZero(surge) && !isZero(unavailable)) {
        yield unwise('upgradeSettings', 'maxSurge and maxUnavailable together are in preview: short of room for a surge, AKS takes nodes out of service instead. Unless that is meant, declare one of them as "0".');
    }
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isBlueGreen */ .KS)(pool) && ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isVirtualMachines */ .uD)(pool) || !isZero(unavailable))) {
        yield refused('upgradeStrategy', 'BlueGreen goes with neither maxUnavailable nor a VirtualMachines pool. Change one of them.');
    }
    const nodes = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .numberAt */ .tk)(pool, 'count') ?? 0;
    if (nodes > 0 && stated.maxPods && nodes * ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .numberAt */ .tk)(stated, 'maxPods') ?? Infinity) < 30) {
        yield ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isSystem */ .yQ)(pool) ? refused : unwise)('maxPods', 'count times maxPods is below the 30 pods that AKS asks room for. Raise one of them.');
    }
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isGateway */ .No)(pool)) {
        const most = 2 ** (32 - ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .numberAt */ .tk)(pool, 'gatewayProfile.publicIPPrefixSize') ?? 31));
        if ((0,_pools_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .isAutoscaled */ .Q5)(pool) || (0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isWindows */ .uF)(pool) || nodes > most) {
            yield refused('mode', `a Gateway pool runs Linux, has no autoscaler and, with this prefix size, at most ${most} nodes. Correct it.`);
        }
    }
    const size = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(stated, 'vmSize');
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isVirtualMachines */ .uD)(pool) && size && !(0,_machines_js__WEBPACK_IMPORTED_MODULE_3__/* .machinesOf */ .q)(pool).some((it) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .sameText */ .QV)(it.size, size))) {
        const text = 'a VirtualMachines pool ignores count and vmSize. Declare virtualMachinesProfile.scale.';
        yield unwise('vmSize', text);
    }
    else if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isVirtualMachines */ .uD)(pool) && stated.virtualMachinesProfile && stated.count) {
        const text = 'virtualMachinesProfile.scale sizes this pool, so count and vmSize are not applied. Remove them.';
        yield unwise('count', text);
    }
    const sized = stated.enableAutoScaling === true || stated.count !== undefined;
    if ((0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .isVirtualMachines */ .uD)(pool) && sized && stated.virtualMachinesProfile === undefined) {
        yield refused('count', 'a VirtualMachines pool is not sized by count or enableAutoScaling. Declare virtualMachinesProfile.scale.');
    }
}
/** The rules that need only the pool itself. */
const poolChecks = [name, system, spot, operatingSystem, labels, combinations];


/***/ }),

/***/ 15776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ profile)
/* harmony export */ });
const formatted = (pattern, expected) => ({ type: 'string', impact: 'in-place', format: { pattern, expected } });
const seconds = formatted(/^\d+s$/, 'whole seconds, such as "10s"');
const minutes = formatted(/^\d+m$/, 'whole minutes, such as "10m"');
const whole = formatted(/^\d+$/, 'a whole number');
const textFlag = {
    type: 'string',
    impact: 'in-place',
    choices: ['true', 'false'],
    format: { pattern: /^(true|false)$/i, expected: 'true or false' },
};
const flag = { type: 'boolean', impact: 'in-place' };
/** The cluster's `autoScalerProfile`. `absentMeans` is each setting's default. */
const profile = [
    { path: 'scan-interval', ...seconds, absentMeans: '10s' },
    { path: 'scale-down-delay-after-delete', ...seconds, absentMeans: '10s' },
    {
        path: 'new-pod-scale-up-delay',
        ...formatted(/^\d+[smh]$/, 'a whole number and s, m or h'),
        absentMeans: '0s',
    },
    { path: 'scale-down-delay-after-add', ...minutes, absentMeans: '10m' },
    { path: 'scale-down-delay-after-failure', ...minutes, absentMeans: '3m' },
    { path: 'scale-down-unneeded-time', ...minutes, absentMeans: '10m' },
    { path: 'scale-down-unready-time', ...minutes, absentMeans: '20m' },
    { path: 'max-node-provision-time', ...minutes, absentMeans: '15m' },
    { path: 'max-empty-bulk-delete', ...whole, absentMeans: '10' },
    { path: 'max-graceful-termination-sec', ...whole, absentMeans: '600' },
    {
        path: 'max-total-unready-percentage',
        ...formatted(/^(100|\d\d?)$/, 'a whole number from 0 to 100'),
        absentMeans: '45',
    },
    { path: 'ok-total-unready-count', ...whole, absentMeans: '3' },
    {
        path: 'scale-down-utilization-threshold',
        ...formatted(/^(0(\.\d+)?|1(\.0+)?)$/, 'a number from 0 to 1, such as "0.5"'),
        absentMeans: '0.5',
    },
    { path: 'balance-similar-node-groups', ...textFlag, absentMeans: 'false' },
    { path: 'skip-nodes-with-local-storage', ...textFlag, absentMeans: 'false' },
    { path: 'skip-nodes-with-system-pods', ...textFlag, absentMeans: 'true' },
    {
        path: 'expander',
        type: 'string',
        impact: 'in-place',
        absentMeans: 'random',
        choices: ['random', 'least-waste', 'most-pods', 'priority'],
        format: {
            pattern: /^(random|least-waste|most-pods|priority)$/i,
            expected: 'random, least-waste, most-pods or priority',
        },
    },
    { path: 'daemonset-eviction-for-empty-nodes', ...flag, absentMeans: false },
    { path: 'daemonset-eviction-for-occupied-nodes', ...flag, absentMeans: true },
    { path: 'ignore-daemonsets-utilization', ...flag, absentMeans: false },
];


/***/ }),

/***/ 7637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ RESIZES_FROM),
/* harmony export */   y: () => (/* binding */ resizeObstacle)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56366);
/* harmony import */ var _sizes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(715);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39336);




/** The first API version that resizes. */
const RESIZES_FROM = '2026-01-02-preview';
const cannotSurge = (pool) => /^0+%?$/.test((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pool, 'upgradeSettings.maxSurge') ?? '');
/**
 * Why AKS would refuse the resize. What the catalogue does not tell is left to AKS, which refuses
 * before it changes any node.
 */
function resizeObstacle(live, properties, sizes) {
    const pool = { ...live.properties, ...properties };
    const from = (0,_sizes_js__WEBPACK_IMPORTED_MODULE_3__/* .hardwareOf */ .is)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(live.properties, 'vmSize') ?? '', sizes);
    const to = (0,_sizes_js__WEBPACK_IMPORTED_MODULE_3__/* .hardwareOf */ .is)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pool, 'vmSize') ?? '', sizes);
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameText */ .QV)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pool, 'type') ?? 'VirtualMachineScaleSets', 'VirtualMachineScaleSets'))
        return 'the pool is not a scale set';
    if (from.architecture !== to.architecture)
        return `${to.name} is ${to.architecture}, and the nodes are ${from.architecture}`;
    if (from.confidential !== to.confidential)
        return `only ${(to.confidential ? to : from).name} is a confidential size`;
    const known = [...(0,_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .misfits */ .gX)(live.properties, from)].map(({ path }) => path);
    const misfit = [...(0,_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .misfits */ .gX)(pool, to)].find(({ path }) => !known.includes(path));
    if (misfit)
        return `${to.name} ${misfit.lacks}`;
    const place = pool.osDiskType === 'Ephemeral' && (0,_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfDisk */ .or)(pool, from);
    const there = to.localDisks?.filter((disk) => disk.place === place);
    if (place && there && !(0,_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfDisk */ .or)(pool, { ...to, localDisks: there }))
        return `the ephemeral OS disk is on the ${place}, where ${to.name} has no room for it`;
    if (!from.scsi && !to.nvme)
        return `the nodes use NVMe, and ${to.name} has only SCSI`;
    const image = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(live.properties, 'nodeImageVersion') ?? '';
    const secondGeneration = /gen2/i.test(image) && from.generations?.includes(2);
    if (secondGeneration && to.generations?.includes(2) === false)
        return `the node image is of generation 2, which ${to.name} cannot boot`;
    if (from.scsi && !to.scsi) {
        if (from.generations?.includes(2) === false)
            return `${from.name} is of generation 1 only, so it takes two resizes to reach NVMe, the first to a size of both generations`;
        const kind = keptOnScsi(live, pool, [from, to]);
        if (kind)
            return `${to.name} has only NVMe, to which AKS does not move ${kind}`;
    }
    return cannotSurge(pool)
        ? 'upgradeSettings.maxSurge is 0, and a resize needs at least 1'
        : undefined;
}
/** The kind of pool whose disk controller AKS does not change. The resize precedes a new image. */
function keptOnScsi(live, pool, both) {
    const now = live.properties;
    const image = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(now, 'nodeImageVersion');
    const plain = image
        ? /^AKS(Ubuntu-2[24]04(gen2)?containerd|AzureLinux-V3(gen2)?)-/i.test(image)
        : /^(Ubuntu(2[24]04)?|AzureLinux3?)$/i.test((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(now, 'osSKU') ?? 'Ubuntu');
    const kinds = [
        ['a Windows pool', (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isWindows */ .uF)(now)],
        ['a FIPS pool', now.enableFIPS],
        ['a Trusted Launch pool', (0,_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .isTrustedLaunch */ .bo)(now)],
        ['a Kata pool', (0,_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .isKata */ .SJ)(now)],
        ['a Spot pool', (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isSpot */ .v7)(now)],
        ['a Gateway pool', (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isGateway */ .No)(now)],
        ['an Arm64 pool', both.some(({ architecture }) => architecture === 'Arm64')],
        ['a GPU pool', both.some(({ gpus, name }) => gpus > 0 || /^standard_np/i.test(name))],
        ['a confidential pool', both.some(({ confidential }) => confidential)],
        ['a pool with a capacity reservation', now.capacityReservationGroupID],
        ['a pool made from a snapshot', (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(now, 'creationData.sourceResourceId')],
        ['a blue-green pool', (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlueGreen */ .KS)(pool)],
        ['a pool in an extended zone', live.resource.extendedLocation],
        ['a stopped pool', live.stopped && (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isStopped */ .id)(pool)],
        ['any image but Ubuntu 22.04, Ubuntu 24.04 and Azure Linux 3', !plain],
    ];
    return kinds.find(([, holds]) => holds)?.[0];
}


/***/ }),

/***/ 36703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ isNear),
/* harmony export */   Jw: () => (/* binding */ NEWEST_KNOWN_MINOR),
/* harmony export */   T8: () => (/* binding */ retirementOf),
/* harmony export */   dc: () => (/* binding */ checkRetirements),
/* harmony export */   wC: () => (/* binding */ endDatesOf)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48117);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28285);
/* harmony import */ var _pools_versions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85853);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48179);
/* harmony import */ var _machines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15931);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72886);
// End dates of what a cluster runs on. No API gives them, apart from some VM sizes.







const WARNING_DAYS = 180;
/**
 * The month in which community support ends, by minor version. Long-term support adds a year.
 * Source: learn.microsoft.com/azure/aks/supported-kubernetes-versions
 */
const KUBERNETES = new Map([
    [31, '2025-11'],
    [32, '2026-03'],
    [33, '2026-07'],
    [34, '2026-11'],
    [35, '2027-03'],
    [36, '2027-06'],
    [37, '2027-10'],
]);
/** By `osSKU` or node image. Source: the retirement notices in learn.microsoft.com/azure/aks */
const SYSTEMS = [
    [/(AzureLinux|Mariner)-V2/i, 'Azure Linux 2.0', '2025-11-30'],
    [/Windows-?2019/i, 'Windows Server 2019', '2026-03-01'],
    [/Windows(Annual|-23H2)/i, 'Windows Annual Channel', '2026-05-15'],
    [/Flatcar/i, 'Flatcar', '2026-06-08'],
    [/OSGuard/i, 'Azure Linux with OS Guard', '2026-12-10'],
    [/Ubuntu-?2004/i, 'Ubuntu 20.04', '2027-03-17'],
    [/Ubuntu-?2204/i, 'Ubuntu 22.04', '2027-06-30'],
    [/Windows-?2022/i, 'Windows Server 2022', '2028-06-30'],
];
/** Source: learn.microsoft.com/azure/virtual-machines/sizes/lifecycle/retirements-and-capacity-restrictions */
const SIZES = [
    [/^Standard_NV\d+(s_v3|as_v4)$/i, '2026-09-30'],
    [/^Standard_M192i\w*_v2$/i, '2027-03-31'],
    [/^Standard_(NP\d+s|HC[\d-]+rs|HB[\d-]+rs_v2)$/i, '2027-05-31'],
    [/^Standard_(DS?[\d-]+(_v2)?|L\d+s)$/i, '2028-05-01'],
    [/^Standard_(A\d+m?_v2|B\d+[lm]?s|F\d+(s|s_v2)?|GS?[\d-]+|L\d+s_v2)$/i, '2028-11-15'],
    [/^Standard_[DE][\d-]+i?s?_v3$/i, '2029-11-15'],
];
const OLDEST_KNOWN_MINOR = Math.min(...KUBERNETES.keys());
const NEWEST_KNOWN_MINOR = Math.max(...KUBERNETES.keys());
function daysUntil(date, now) {
    const end = new Date(date);
    if (date.length === 7)
        end.setUTCMonth(end.getUTCMonth() + 1, 0);
    return (end.getTime() - now) / 86_400_000;
}
const isNear = (date, now) => daysUntil(date, now) <= WARNING_DAYS;
/** Each thing with an end date that the cluster uses once the plan is carried out. */
function endDatesOf({ live, pools, now, sizes }, controlPlane) {
    const longTerm = !!live && (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .hasLongTermSupport */ .I6)(live);
    const endingsOf = (pool, properties) => {
        if (!properties)
            return [];
        const version = (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .poolVersion */ .pC)(properties) ?? controlPlane;
        return [
            kubernetesEnding(version, longTerm),
            systemEnding(pool, properties, version),
            ...(0,_machines_js__WEBPACK_IMPORTED_MODULE_3__/* .machinesOf */ .q)(properties).map(({ size }) => sizeEnding(size, sizes)),
        ].filter((ending) => !!ending);
    };
    const ofControlPlane = kubernetesEnding(controlPlane, longTerm);
    const moves = !!live && (0,_pools_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .minorOf */ .Hs)((0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .controlPlaneVersion */ .Eb)(live)) !== (0,_pools_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .minorOf */ .Hs)(controlPlane);
    const uses = [
        ...(ofControlPlane ? [{ ending: ofControlPlane, pool: undefined, chosen: moves }] : []),
        ...pools.flatMap((pool) => {
            // A new pool chooses its size, and only follows the cluster in the rest unless it states them.
            const stated = pool.declared?.properties ?? {};
            const follows = stated.orchestratorVersion || stated.osSKU
                ? undefined
                : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .omit */ .cJ)(pool.finalProperties ?? {}, 'vmSize');
            const had = endingsOf(pool, pool.live?.properties ?? follows);
            return endingsOf(pool, pool.finalProperties).map((ending) => {
                const chosen = !!live && !had.some(({ what }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .sameText */ .QV)(what, ending.what));
                return { ending, pool, chosen };
            });
        }),
    ];
    return (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(uses, ({ ending }) => ending.what.toLowerCase()).map((group) => {
        const [{ ending, pool }] = group;
        const { what, date, atLatest, remedy } = ending;
        const users = [...new Set(group.flatMap((use) => use.pool ?? []))];
        const names = `${users.length > 1 ? 'pools' : 'pool'} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(users.map(({ name }) => name))}`;
        const when = `${daysUntil(date, now) < -1 ? 'ended' : 'ends'} ${atLatest ? 'by' : date.length === 7 ? 'in' : 'on'} ${date}`;
        return {
            what,
            date,
            near: isNear(date, now),
            chosen: group.some(({ chosen }) => chosen),
            pools: users,
            place: pool?.declared?.place,
            message: `Support for ${what}, used by ${pool ? names : 'the cluster'}, ${when}. ${remedy}.`,
        };
    });
}
/** A far date is standing advice, given only in the drift check or to the plan that chooses the thing. */
function checkRetirements(input, controlPlane) {
    const { declared, settings } = input;
    return endDatesOf(input, controlPlane)
        .filter(({ near, chosen }) => near || chosen || settings.failOn === 'changes')
        .map(({ what, near, message, place }) => {
        const hint = /^standard_/i.test(what) ? ' aks-pools status lists the sizes to move to.' : '';
        return (near ? _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e : _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('end-of-support', message + hint, place ?? declared.place);
    });
}
function kubernetesEnding(version, longTerm) {
    const minor = (0,_pools_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .minorOf */ .Hs)(version);
    const month = KUBERNETES.get(Math.max(minor, OLDEST_KNOWN_MINOR));
    if (!month)
        return undefined;
    return {
        what: `Kubernetes 1.${minor}`,
        date: month.replace(/^\d+/, (year) => String(Number(year) + Number(longTerm))),
        atLatest: minor < OLDEST_KNOWN_MINOR,
        remedy: 'Raise the version in the template, and set upgrade. From 2027-06-01 AKS itself upgrades a cluster that is 60 days out of support',
    };
}
/** The image tells the release, unless the plan gives the pool another. */
function systemEnding({ live }, pool, version) {
    const sku = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)(pool, 'osSKU') ?? '';
    const keepsImage = live?.properties.osSKU === pool.osSKU && (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .poolVersion */ .pC)(live?.properties ?? {}) === version;
    const image = live && keepsImage ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)(live.properties, 'nodeImageVersion') : undefined;
    const implied = sku === 'Ubuntu' && (0,_pools_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .minorOf */ .Hs)(version) < 35 ? 'Ubuntu2204' : sku;
    const [, what, date] = SYSTEMS.find(([pattern]) => pattern.test(image ?? implied)) ?? [];
    const remedy = sku === 'Ubuntu' ? 'Upgrade to 1.35, or change osSKU' : 'Change osSKU';
    return what && date ? { what, date, remedy } : undefined;
}
/** The day on which Azure stops machines of this size. */
function retirementOf(size, sizes) {
    const given = sizes?.get(size.toLowerCase())?.capabilities.RetirementDateUtc ?? '';
    const [, month, day, year] = /^(\d\d)\/(\d\d)\/(\d{4})/.exec(given) ?? [];
    return year ? `${year}-${month}-${day}` : SIZES.find(([series]) => series.test(size))?.[1];
}
function sizeEnding(size = '', sizes) {
    const date = retirementOf(size, sizes);
    const remedy = 'Change vmSize, since Azure stops the machines that day';
    return date ? { what: size, date, remedy } : undefined;
}


/***/ }),

/***/ 72886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ controlPlaneVersion),
/* harmony export */   Ex: () => (/* binding */ forcedUntil),
/* harmony export */   I6: () => (/* binding */ hasLongTermSupport),
/* harmony export */   JF: () => (/* binding */ isNewerImage),
/* harmony export */   M6: () => (/* binding */ upgradeChannel),
/* harmony export */   Mc: () => (/* binding */ MOST_MINORS_BEHIND),
/* harmony export */   pC: () => (/* binding */ poolVersion)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _pools_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31525);


const MOST_MINORS_BEHIND = 3;
/** The version that the control plane has, or is on its way to. */
function controlPlaneVersion({ resource }) {
    const asked = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(resource, 'properties.kubernetesVersion');
    const running = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(resource, 'properties.currentKubernetesVersion');
    return (0,_pools_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)(asked, running) > 0 ? asked : (running ?? asked);
}
/** The version that a pool has, or is on its way to. */
function poolVersion(pool) {
    const asked = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(pool, 'orchestratorVersion');
    const running = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(pool, 'currentOrchestratorVersion');
    return asked && (0,_pools_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)(asked, running) !== 0 ? asked : (running ?? asked);
}
const hasLongTermSupport = ({ resource }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameText */ .QV)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(resource, 'properties.supportPlan'), 'AKSLongTermSupport');
/** The channel of cluster auto-upgrade. Undefined when that is off. */
function upgradeChannel({ resource }) {
    const channel = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(resource, 'properties.autoUpgradeProfile.upgradeChannel');
    return channel && !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameText */ .QV)(channel, 'none') ? channel : undefined;
}
/** Until when AKS ignores disruption budgets in every upgrade. Undefined when it heeds them. */
function forcedUntil({ resource }, now) {
    const override = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(resource, 'properties.upgradeSettings.overrideSettings');
    const until = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(override, 'until') ?? '';
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(override, 'forceUpgrade') === true && Date.parse(until) > now ? until : undefined;
}
/** Whether image `a` was built after `b`. The first dotted number of a name is its build. */
function isNewerImage(a, b) {
    const [left, right] = [a, b].map((name) => /\d+(\.\d+){2,}/.exec(name)?.[0]);
    return left && right ? left.localeCompare(right, 'en', { numeric: true }) > 0 : !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameText */ .QV)(a, b);
}


/***/ })

};
;