"use strict";
exports.id = 4101;
exports.ids = [4101];
exports.modules = {

/***/ 43977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ KubeClient),
/* harmony export */   a: () => (/* binding */ KubeError)
/* harmony export */ });
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44708);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1704);
/* harmony import */ var _system_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58385);
/* harmony import */ var _slim_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29411);






/** A call that the API server refused, or did not answer. */
class KubeError extends _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR {
    said;
    status;
    retryAfterMs;
    /**
     * @param said A clause without a full stop.
     * @param status The HTTP status, if there was an answer.
     * @param retryAfterMs Present if the fault can pass: how long the server asks us to wait, or 0.
     */
    constructor(said, status, retryAfterMs) {
        super('kubectl-failed', `A Kubernetes call failed: ${said}. Remove the cause, then run again.`);
        this.said = said;
        this.status = status;
        this.retryAfterMs = retryAfterMs;
    }
}
const PAGE_SIZE = '500';
/** AKS allows 5,000 nodes and 200,000 pods. */
const MOST_NODES = 10_000;
const MOST_OBJECTS = 300_000;
/** The pauses between six attempts come to half a minute, which outlasts a restart of the server. */
const ATTEMPTS = 6;
/** A call is not sent again once its attempts have taken as long as this many time-outs. */
const PATIENCE = 2;
/** An unknown host or a bad certificate is not among these, since neither passes. */
const LOST_CONNECTION = /^E(CONN|PIPE|TIMEDOUT|AI_AGAIN|HOSTUNREACH|NETUNREACH|RR_STREAM_PREMATURE)/;
/** Calls to one API server, as plain JSON. A redirect is never followed. */
class KubeClient {
    connection;
    clock;
    limits;
    constructor(connection, clock, limits) {
        this.connection = connection;
        this.clock = clock;
        this.limits = { seconds: 60, attempts: ATTEMPTS, ...limits };
    }
    /** The same server under other limits. */
    with(limits) {
        return new KubeClient(this.connection, this.clock, { ...this.limits, ...limits });
    }
    async list(path, selectors = {}, slim = (_slim_js__WEBPACK_IMPORTED_MODULE_4__/* .slimOther */ .Uc)) {
        return (await this.snapshot(path, selectors, slim)).items;
    }
    /** A list, and the version from which to watch it. Each page is cut down as it arrives. */
    async snapshot(path, selectors, slim) {
        const kind = path.split('/').at(-1);
        const most = kind === 'nodes' ? MOST_NODES : MOST_OBJECTS;
        const items = [];
        const query = new URLSearchParams({ ...selectors, limit: PAGE_SIZE });
        for (let restarts = 0;;) {
            const page = await this.send('GET', `${path}?${query.toString()}`).catch((cause) => {
                if (!(cause instanceof KubeError && cause.status === 410 && restarts++ < 2))
                    throw cause;
            });
            if (!page) {
                // The server has forgotten the moment that the earlier pages showed.
                items.length = 0;
                query.delete('continue');
                continue;
            }
            // An answer that is no list must not pass for an empty cluster.
            if (page.items === undefined)
                throw new KubeError(`the answer to ${path} is not a list`);
            for (const item of page.items ?? [])
                items.push(slim(item));
            if (items.length > most) {
                const message = `The cluster has more than ${most.toLocaleString('en')} ${kind}, which is more than aks-pools reads. Remove those that are no longer needed.`;
                throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('cluster-too-large', message);
            }
            if (!page.metadata?.continue)
                return { items, version: page.metadata?.resourceVersion ?? '' };
            query.set('continue', page.metadata.continue);
        }
    }
    /** What has changed since the query's `resourceVersion`, by a watch that ends after a second. */
    changes(path, query) {
        const brief = { ...query, watch: '1', timeoutSeconds: '1', allowWatchBookmarks: 'true' };
        return this.retried(async () => {
            const answer = await this.attempt('GET', `${path}?${new URLSearchParams(brief).toString()}`);
            if (answer.status >= 300)
                parsed(answer);
            return (answer.text.match(/[^\n]+/g) ?? []).map((text) => {
                const event = parsed({ ...answer, text });
                if (event.type !== 'ERROR')
                    return event;
                return parsed({
                    headers: {},
                    status: event.object.code,
                    text: JSON.stringify(event.object),
                });
            });
        });
    }
    /** A PATCH is a merge patch. */
    send(method, path, body) {
        return this.retried(async () => parsed(await this.attempt(method, path, body)));
    }
    async retried(call) {
        const { signal, seconds, attempts } = this.limits;
        let spent = 0;
        for (let faults = 1;; faults++) {
            const began = this.clock.now();
            try {
                return await call();
            }
            catch (cause) {
                if (!(cause instanceof KubeError) || cause.retryAfterMs === undefined)
                    throw cause;
                spent += this.clock.now() - began;
                if (faults >= attempts || spent >= PATIENCE * seconds * 1000)
                    throw cause;
                // A cancelled run's clock refuses to pause, and its last calls have no time to.
                const pause = Math.max((0,_system_time_js__WEBPACK_IMPORTED_MODULE_5__/* .backoff */ .JN)(faults), cause.retryAfterMs);
                await this.clock.sleep(pause, signal).catch(() => undefined);
            }
        }
    }
    async attempt(method, path, body) {
        const { signal, seconds } = this.limits;
        signal.throwIfAborted();
        const limit = new AbortController();
        const stop = () => limit.abort();
        const timer = setTimeout(stop, seconds * 1000);
        signal.addEventListener('abort', stop);
        try {
            const options = await Promise.race([
                this.connection.options().catch((cause) => {
                    if (cause instanceof _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR)
                        throw cause;
                    const missing = cause.code === 'ENOENT' && `${cause.path} not found`;
                    // The parser's message would quote what the plugin printed.
                    const garbled = cause.name === 'SyntaxError' && "the plugin's answer is not JSON";
                    throw new Error(`getting credentials: ${missing || garbled || cause.message}`);
                }),
                new Promise((resolve) => (limit.signal.onabort = () => resolve({}))),
            ]);
            limit.signal.throwIfAborted();
            const { server, transport = overHttps(options) } = this.connection;
            const payload = body ? JSON.stringify(body) : '';
            const headers = {
                ...options.headers,
                accept: 'application/json',
                'content-type': `application/${method === 'PATCH' ? 'merge-patch+' : ''}json`,
                'user-agent': 'aks-pools',
            };
            const url = server + path;
            return await transport({ url, method, headers, body: payload, signal: limit.signal });
        }
        catch (cause) {
            signal.throwIfAborted();
            if (cause instanceof _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR)
                throw cause;
            if (limit.signal.aborted)
                throw new KubeError(`no answer within ${seconds}s`, undefined, 0);
            const { message, code } = cause;
            throw new KubeError(clause(message || code), undefined, LOST_CONNECTION.test(code ?? '') ? 0 : undefined);
        }
        finally {
            clearTimeout(timer);
            signal.removeEventListener('abort', stop);
        }
    }
}
function overHttps(options) {
    return async ({ url, method, body, signal, headers: own }) => {
        const headers = {
            ...own,
            'accept-encoding': 'gzip',
            'content-length': Buffer.byteLength(body),
        };
        const response = await new Promise((resolve, reject) => {
            (0,node_https__WEBPACK_IMPORTED_MODULE_0__.request)(url, { ...options, method, signal, headers }, resolve)
                .on('error', reject)
                .end(body);
        });
        const plain = response.headers['content-encoding'] === 'gzip'
            ? (0,node_stream__WEBPACK_IMPORTED_MODULE_1__.pipeline)(response, (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createGunzip)(), () => undefined)
            : response;
        // Decoded piece by piece, since V8 answers large buffers with collections of the whole heap.
        const text = (await plain.setEncoding('utf8').toArray()).join('');
        return { status: response.statusCode ?? 0, headers: response.headers, text };
    };
}
function parsed({ status, headers, text }) {
    const asked = Math.min(Number(headers['retry-after']) * 1000 || 0, _system_time_js__WEBPACK_IMPORTED_MODULE_5__/* .LONGEST_RETRY_AFTER_MS */ .Q);
    const retryAfterMs = status === 429 || status >= 500 ? asked : undefined;
    let answer;
    try {
        answer = JSON.parse(text);
    }
    catch {
        const hint = status < 400 ? ', so a proxy may be in the way' : '';
        throw new KubeError(`the answer (HTTP ${status}) is not JSON${hint}`, status, retryAfterMs);
    }
    if (status >= 300)
        throw new KubeError(clause(answer.message ?? `HTTP ${status}`), status, retryAfterMs);
    return answer;
}
function clause(message = 'no reason was given') {
    return message.replace(/\s+/g, ' ').trim().replace(/[.?]$/, '').slice(0, 500);
}


/***/ }),

/***/ 79912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ listerOf),
/* harmony export */   J_: () => (/* binding */ listBudgets),
/* harmony export */   N4: () => (/* binding */ replicasOf),
/* harmony export */   iR: () => (/* binding */ listNodes),
/* harmony export */   o7: () => (/* binding */ missingRights),
/* harmony export */   t: () => (/* binding */ mayAddBudgets),
/* harmony export */   u9: () => (/* binding */ orNone)
/* harmony export */ });
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48179);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43977);
/* harmony import */ var _slim_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29411);



function listNodes(client, labelSelector = '', cordoned = false) {
    const only = cordoned && { fieldSelector: 'spec.unschedulable=true' };
    return client.list('/api/v1/nodes', { labelSelector, ...only }, _slim_js__WEBPACK_IMPORTED_MODULE_1__/* .slimNode */ .eo);
}
/** Asks for each list and each right once. Its pods are those that have not ended. */
function listerOf(client, listPods) {
    const lists = new Map();
    const rights = new Map();
    const read = async (path) => {
        if (path === '/api/v1/nodes')
            return listNodes(client);
        if (path !== '/api/v1/pods')
            return client.list(path);
        const pods = await listPods();
        return pods.filter(({ status }) => status?.phase !== 'Failed');
    };
    return {
        list: (path) => (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .P)(lists, path, () => read(path)),
        async may(verb, resource) {
            const key = `${verb} ${resource}`;
            const allowed = rights.get(key) ?? !(await missingRights(client, [[verb, resource]])).length;
            rights.set(key, allowed);
            return allowed;
        },
    };
}
function listBudgets(client, labelSelector) {
    return client.list('/apis/policy/v1/poddisruptionbudgets', labelSelector ? { labelSelector } : {});
}
/** Whether the identity may give workloads temporary budgets for a roll. */
async function mayAddBudgets(api) {
    const verbs = ['list', 'create', 'patch', 'delete'];
    const rights = await Promise.all(verbs.map((it) => api.may(it, 'poddisruptionbudgets.policy')));
    return rights.every(Boolean);
}
/** For a list that only adds to an explanation: empty when it cannot be read. */
function orNone(list) {
    return list.catch((cause) => {
        if (cause instanceof _client_js__WEBPACK_IMPORTED_MODULE_0__/* .KubeError */ .a)
            return [];
        throw cause;
    });
}
/** Those of the rights, in all namespaces, that the identity lacks. */
async function missingRights(client, rights) {
    const allowed = await Promise.all(rights.map(async ([verb, path]) => {
        const [name = '', subresource] = path.split('/');
        const [resource, group] = name.split('.');
        const { status } = await client.send('POST', '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews', {
            apiVersion: 'authorization.k8s.io/v1',
            kind: 'SelfSubjectAccessReview',
            spec: { resourceAttributes: { verb, group, resource, subresource } },
        });
        return status.allowed;
    }));
    return rights.filter((_, index) => !allowed[index]);
}
const SCALED = { Deployment: 'deployments', StatefulSet: 'statefulsets' };
/**
 * How many pods the workload asks for. It is 0 when the workload is gone, is of another kind, or may
 * not be listed.
 * @param workload Such as `Deployment shop/web`.
 */
async function replicasOf(client, workload) {
    const [kind = '', namespace = '', name] = workload.split(/[ /]/);
    if (!Object.hasOwn(SCALED, kind))
        return 0;
    const path = `/apis/apps/v1/namespaces/${encodeURIComponent(namespace)}/${SCALED[kind]}`;
    try {
        const [found] = await client.list(path, { fieldSelector: `metadata.name=${name}` });
        return found ? (found.spec.replicas ?? 1) : 0;
    }
    catch (cause) {
        if (cause instanceof _client_js__WEBPACK_IMPORTED_MODULE_0__/* .KubeError */ .a && cause.status === 403)
            return 0;
        throw cause;
    }
}


/***/ }),

/***/ 29411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uc: () => (/* binding */ slimOther),
/* harmony export */   bc: () => (/* binding */ slimPod),
/* harmony export */   eo: () => (/* binding */ slimNode)
/* harmony export */ });
/** Replicas are listed one after another, so a part that equals the one before it is kept once. */
function sharing(cut) {
    let last = {};
    return (value) => {
        const part = cut === true ? value : cut(value);
        if (typeof part !== 'object')
            return part;
        const text = JSON.stringify(part);
        if (text !== last.text)
            last = { text, part };
        return last.part;
    };
}
function cutTo(shape, shares = false) {
    const fields = Object.entries(shape).map(([key, part]) => {
        if (part === true || typeof part === 'function')
            return { key, cut: part };
        const one = cutTo(part);
        return { key, cut: (value) => (Array.isArray(value) ? value.map(one) : one(value)) };
    });
    if (shares)
        for (const field of fields)
            field.cut = sharing(field.cut);
    return (object) => {
        const kept = {};
        for (const { key, cut } of fields) {
            const value = object[key];
            if (value === undefined || value === null)
                continue;
            const part = cut === true ? value : cut(value);
            if (part !== undefined)
                kept[key] = part;
        }
        return kept;
    };
}
const READ_ANNOTATIONS = /^(aks-pools|(cluster-autoscaler\.)?kubernetes\.io|karpenter\.sh)\//;
function annotations(all) {
    const read = Object.entries(all).filter(([key]) => READ_ANNOTATIONS.test(key));
    return read.length > 0 ? Object.fromEntries(read) : undefined;
}
const metadata = {
    name: true,
    uid: true,
    labels: true,
    annotations,
    resourceVersion: true,
    creationTimestamp: true,
};
/** Of the conditions that hold, only `Ready` is read. A slice drops the spare room of a filter's array. */
const conditions = (all) => all
    .filter(({ type, status }) => type === 'Ready' || (type === 'PodScheduled' && status !== 'True'))
    .slice();
const container = {
    resources: { requests: true, limits: true },
    ports: (all) => (all.some(({ hostPort }) => hostPort) ? all : undefined),
    restartPolicy: true,
    volumeMounts: { name: true, readOnly: true },
};
const state = {
    waiting: true,
    terminated: { reason: true, message: true, exitCode: true },
};
const containerStatus = {
    name: true,
    ready: true,
    restartCount: true,
    state,
    lastState: state,
};
const podSpec = {
    nodeName: true,
    schedulerName: true,
    restartPolicy: true,
    priority: true,
    preemptionPolicy: true,
    nodeSelector: true,
    affinity: true,
    topologySpreadConstraints: true,
    tolerations: true,
    containers: container,
    initContainers: container,
    resources: { requests: true },
    overhead: true,
    resourceClaims: true,
    volumes: (all) => {
        const stores = all.filter((it) => it.emptyDir ?? it.ephemeral ?? it.hostPath ?? it.persistentVolumeClaim);
        return stores.length > 0 ? stores.slice() : undefined;
    },
};
const unmounted = { ...container, volumeMounts: () => undefined };
const withMounts = cutTo(podSpec, true);
const withoutMounts = cutTo({ ...podSpec, containers: unmounted, initContainers: unmounted }, true);
/** Mounts are read only to tell whether a `hostPath` is writable. */
const slimSpec = (spec) => (spec.volumes?.some(({ hostPath }) => hostPath) ? withMounts : withoutMounts)(spec);
const slimPod = cutTo({
    metadata: cutTo({
        ...metadata,
        namespace: true,
        deletionTimestamp: true,
        ownerReferences: { kind: true, name: true, controller: true },
    }, true),
    spec: slimSpec,
    status: cutTo({
        phase: true,
        reason: true,
        message: true,
        nominatedNodeName: true,
        conditions,
        containerStatuses: containerStatus,
        initContainerStatuses: containerStatus,
    }, true),
});
const slimNode = cutTo({
    metadata,
    spec: { unschedulable: true, taints: true },
    status: { allocatable: true, conditions, nodeInfo: { kubeletVersion: true } },
});
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
/** An object of any other kind loses its bulk: field managers, applied manifests, containers' details. */
function slimOther(object) {
    const { metadata, spec } = object;
    if (metadata)
        metadata.managedFields = undefined;
    if (metadata?.annotations)
        delete metadata.annotations[LAST_APPLIED];
    if (spec?.template?.spec)
        spec.template.spec = slimSpec(spec.template.spec);
    if (spec?.jobTemplate)
        slimOther(spec.jobTemplate);
    return object;
}


/***/ }),

/***/ 30026:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ mostOf),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   c$: () => (/* binding */ describeAmount),
/* harmony export */   pi: () => (/* binding */ DISKS),
/* harmony export */   pn: () => (/* binding */ amountsOf),
/* harmony export */   sW: () => (/* binding */ isPort),
/* harmony export */   wu: () => (/* binding */ demandsOf),
/* harmony export */   xr: () => (/* binding */ ONE)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28285);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48179);
// What pods take of a node. Amounts are in thousandths, so that sums of millicores stay exact.


const SCALES = {
    ...{ n: 1e-9, u: 1e-6, m: 1e-3, k: 1e3, M: 1e6, G: 1e9, T: 1e12, P: 1e15, E: 1e18 },
    ...{ Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30, Ti: 2 ** 40, Pi: 2 ** 50, Ei: 2 ** 60 },
};
const ONE = 1000;
const DISKS = 'data disk slot';
const PORT = 'host port ';
/** A host port counts as a resource of which every node has one. */
const isPort = (resource) => resource.startsWith(PORT);
function amountsOf(quantities = {}) {
    return new Map(Object.entries(quantities).map(([resource, quantity]) => {
        const suffix = /[a-z]*$/i.exec(quantity)?.[0] ?? '';
        return [resource, Math.round(parseFloat(quantity) * (SCALES[suffix] ?? 1) * ONE)];
    }));
}
function merged(all, join) {
    const result = new Map();
    for (const amounts of all) {
        for (const [key, amount] of amounts)
            result.set(key, join(result.get(key) ?? 0, amount));
    }
    return result;
}
const sumOf = (all) => merged(all, (a, b) => a + b);
const mostOf = (all) => merged(all, Math.max);
const known = new WeakMap();
/** As the scheduler counts: init containers run one by one, beside the sidecars before them. */
function demandsOf(pod) {
    return (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .P)(known, pod, () => {
        const { containers, initContainers = [], resources, overhead } = pod.spec;
        const lasting = [
            ...initContainers.filter((it) => it.restartPolicy === 'Always'),
            ...containers,
        ];
        const moments = [
            lasting,
            ...initContainers.map((init, index) => [
                init,
                ...initContainers.slice(0, index).filter((it) => lasting.includes(it)),
            ]),
        ];
        const peak = mostOf(moments.map((running) => sumOf(running.map((it) => amountsOf(it.resources?.requests)))));
        const ports = lasting
            .flatMap(({ ports = [] }) => ports)
            .filter(({ hostPort }) => hostPort)
            .map(({ hostPort, protocol = 'TCP', hostIP = '0.0.0.0' }) => [
            `${PORT}${hostIP === '0.0.0.0' ? '' : `${hostIP}:`}${hostPort}/${protocol}`,
            ONE,
        ]);
        const own = new Map([...peak, ...amountsOf(resources?.requests), ...ports, ['pods', ONE]]);
        return new Map([...sumOf([own, amountsOf(overhead)])].filter(([, amount]) => amount > 0));
    });
}
/** Such as `1.5 CPU` or `3.25 GiB of memory`. */
function describeAmount(resource, amount) {
    const number = (unit) => Number((amount / ONE / unit).toFixed(unit === 1 ? 3 : 2));
    if (resource === 'cpu')
        return `${number(1)} CPU`;
    if (resource === DISKS)
        return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(number(1), DISKS);
    if (resource === 'pods')
        return `${number(1)} of maxPods`;
    if (/^(memory|ephemeral-storage|hugepages-)/.test(resource))
        return `${number(2 ** 30)} GiB of ${resource}`;
    return `${number(1)} of ${resource}`;
}


/***/ }),

/***/ 77295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/kubernetes/api/client.js
var api_client = __webpack_require__(43977);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/connection.js


/**
 * The official client library is given this one context, so it can reach no other server.
 * @param token Stands in for the context's own credentials.
 */
function connectionTo({ cluster, user }, runtime, token) {
    const { tokenFile } = user;
    // The library does not know this key.
    if (tokenFile)
        token ??= async () => (await (0,promises_.readFile)(tokenFile, 'utf8')).trim();
    const load = async () => {
        const { KubeConfig } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 73485, 19));
        const name = 'aks-pools';
        const proxy = cluster['proxy-url'] || proxyFor(cluster.server, runtime.env);
        const config = new KubeConfig();
        config.loadFromString(JSON.stringify({
            'current-context': name,
            contexts: [{ name, context: { cluster: name, user: name } }],
            clusters: [{ name, cluster: { ...cluster, 'proxy-url': proxy } }],
            users: [{ name, user: token ? {} : user }],
        }));
        return config;
    };
    let config;
    let masked;
    const options = async () => {
        const headers = {};
        const result = { headers };
        await (await (config ??= load())).applyToHTTPSOptions(result);
        // Without this, every request would pay for a TLS handshake.
        Object.assign(result.agent, { keepAlive: true });
        if (token)
            headers.Authorization = `Bearer ${await token()}`;
        const secret = headers.Authorization?.replace('Bearer ', '');
        if (secret && secret !== masked)
            runtime.mask((masked = secret));
        return result;
    };
    // Requests that start together share one run of the plugin.
    let pending;
    return {
        server: cluster.server.replace(/\/$/, ''),
        transport: runtime.kubernetesTransport,
        options: () => (pending ??= options().finally(() => (pending = undefined))),
    };
}
/** The proxy that kubectl would take from the environment, which the library does not read. */
function proxyFor(server, env) {
    const proxy = env.HTTPS_PROXY || env.https_proxy;
    const { hostname, port } = new URL(server);
    if (!proxy || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname))
        return undefined;
    const exempts = (entry) => {
        const [network = '', bits] = entry.split('/');
        if ((0,external_node_net_.isIPv4)(network) && Number(bits) <= 32) {
            const range = new external_node_net_.BlockList();
            range.addSubnet(network, Number(bits));
            return range.check(hostname);
        }
        const domain = entry.replace(/^\*?\./, '').replace(new RegExp(`:${port || 443}$`), '');
        return entry === '*' || `.${hostname}`.endsWith(`.${domain}`);
    };
    const entries = (env.NO_PROXY || env.no_proxy || '').toLowerCase().match(/[^,\s]+/g) ?? [];
    if (entries.some(exempts))
        return undefined;
    return proxy.includes('://') ? proxy : `http://${proxy}`;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/kubeconfig.js



/**
 * Undefined when the text is no kubeconfig: the parser's own message would quote the credentials.
 * @param folder What the paths in it are relative to.
 */
function parseKubeconfig(text, folder = '.') {
    const anchor = (entry, key) => {
        if (entry?.[key])
            entry[key] = (0,external_node_path_.resolve)(folder, entry[key]);
    };
    try {
        const raw = ((0,dist/* parse */.qg)(text, { logLevel: 'error' }) ?? {});
        const config = {
            current: raw['current-context'],
            contexts: (raw.contexts ?? []).filter(({ context }) => context),
            clusters: (raw.clusters ?? []).filter(({ cluster }) => cluster),
            users: (raw.users ?? []).filter(({ user }) => user),
        };
        for (const { cluster } of config.clusters)
            anchor(cluster, 'certificate-authority');
        for (const { user } of config.users) {
            for (const key of ['tokenFile', 'client-certificate', 'client-key'])
                anchor(user, key);
            // A bare name is looked up on the PATH.
            if (/[/\\]/.test(user?.exec?.command ?? ''))
                anchor(user?.exec, 'command');
        }
        return config;
    }
    catch {
        return undefined;
    }
}
/** The contexts that name a server, the current one first. As in kubectl, the first file to use a name wins. */
function contextsOf(configs) {
    const clusters = configs.flatMap((config) => config.clusters);
    const users = configs.flatMap((config) => config.users);
    const contexts = configs
        .flatMap((config) => config.contexts)
        .filter((entry, index, all) => all.findIndex(({ name }) => name === entry.name) === index)
        .flatMap(({ name, context }) => {
        const cluster = clusters.find((entry) => entry.name === context?.cluster)?.cluster;
        const user = users.find((entry) => entry.name === context?.user)?.user ?? {};
        return cluster?.server ? [{ name, cluster, user }] : [];
    });
    const current = configs.find((config) => config.current)?.current;
    const rank = ({ name }) => (name === current ? 0 : 1);
    return contexts.sort((a, b) => rank(a) - rank(b));
}
/**
 * The contexts of the job's own kubeconfig. Reading them contacts no server and runs no plugin.
 * The client library's own search is not used, as it fails on a name that two files share, and ends
 * at the pod's service account or localhost.
 */
async function jobContexts({ env, log }) {
    const home = env.HOME || env.USERPROFILE;
    const files = env.KUBECONFIG || (home ? (0,external_node_path_.join)(home, '.kube', 'config') : '');
    const configs = [];
    for (const file of files.split(external_node_path_.delimiter).filter(Boolean)) {
        const config = await (0,promises_.readFile)(file, 'utf8').then((text) => parseKubeconfig(text, (0,external_node_path_.dirname)(file)) ?? 'it is not a valid kubeconfig', ({ code = 'unknown error' }) => code);
        if (typeof config !== 'string')
            configs.push(config);
        else if (config !== 'ENOENT')
            log(`The kubeconfig ${file} cannot be read: ${config}.`);
    }
    return contextsOf(configs);
}
function pointsTo({ cluster }, server) {
    const [a, b] = [cluster.server, server].map((url) => URL.canParse(url) && new URL(url).href);
    return !!a && a === b;
}

// EXTERNAL MODULE: ./build/js/shared/kubernetes/api/queries.js
var queries = __webpack_require__(79912);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/requests.js
var requests = __webpack_require__(90463);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/access.js







/** The Entra application of every AKS-managed API server. */
const AKS_SERVER_APPLICATION = '6dae42f8-4368-4678-94ff-3960e28e3630';
const PROBE_SECONDS = 20;
const CREDENTIAL_ATTEMPTS = 3;
/** Well within the five minutes that a credential's token has left at the least. */
const TOKEN_REUSE_MS = 120_000;
/** A client with these rights: through the job's kubeconfig if it is this cluster's, else Azure's. */
async function connect(target, rights) {
    const { cluster, context } = target;
    const contexts = (await jobContexts(context)).filter(({ user }) => !prompts(user, context.env));
    const contextFor = (servers) => contexts.find((context) => servers.some((server) => pointsTo(context, server)));
    const problems = [];
    const attempt = async (source, connection) => {
        const client = new api_client/* KubeClient */.B(connection, context.clock, { signal: context.signal });
        try {
            const missing = await (0,queries/* missingRights */.o7)(client.with({ seconds: PROBE_SECONDS }), rights);
            if (missing.length === 0) {
                context.log(`Reaching Kubernetes with ${source}.`);
                return client;
            }
            const list = missing.map((right) => right.join(' ')).join(', ');
            problems.push(`With ${source}, these are forbidden: ${list}. Grant them (docs/tasks/draining.md).`);
        }
        catch (cause) {
            problems.push(`With ${source}: ${explain(cause, target)}`);
        }
        return undefined;
    };
    const attemptContext = (own) => own && attempt(`kubeconfig context ${own.name}`, connectionTo(own, context));
    const own = contextFor(['fqdn', 'privateFQDN', 'azurePortalFQDN']
        .flatMap((key) => (0,value/* textAt */.$6)(cluster, `properties.${key}`) ?? [])
        .map((host) => `https://${host}`));
    let client = await attemptContext(own);
    if (client)
        return client;
    const azure = await userCredentials(target).catch((cause) => {
        problems.push(explain(cause, target));
    });
    if (azure) {
        if (!own)
            client = await attemptContext(contextFor([azure.cluster.server]));
        client ??= await attempt('user credentials from Azure', connectionTo(azure, context, signedIn(azure.user, target)));
    }
    if (client)
        return client;
    if (!own)
        problems.push('Or give the job a kubeconfig for this cluster that needs no prompt.');
    throw new finding/* Failure */.HR('kubernetes-unavailable', `The cluster's API server cannot be used. ${problems.join(' ')}`);
}
/** Whether the user would wait for a person to sign in, as `az aks get-credentials` leaves it. */
function prompts({ exec, 'auth-provider': legacy }, env) {
    if (legacy?.name === 'azure')
        return true;
    if (!exec || !/kubelogin(\.exe)?$/i.test(exec.command))
        return false;
    const method = env.AAD_LOGIN_METHOD || optionOf(exec.args, '--login', '-l') || 'devicecode';
    return method === 'devicecode' || method === 'interactive';
}
function optionOf(args, ...names) {
    const words = (args ?? []).flatMap((arg) => arg.split('='));
    return words.find((_, index) => names.includes(words[index - 1] ?? ''));
}
/** Why a way in failed, and what to fix. Rethrows what is no reason to try another. */
function explain(cause, { cluster, context }) {
    context.signal.throwIfAborted();
    if (!(cause instanceof finding/* Failure */.HR))
        throw cause;
    if (!(cause instanceof api_client/* KubeError */.a))
        return cause.message;
    const limits = (0,value/* valueAt */.fK)(cluster, 'properties.apiServerAccessProfile');
    const ranges = (0,value/* valueAt */.fK)(limits, 'authorizedIPRanges');
    let remedy = 'Check that this machine can reach the API server.';
    if (/kubelogin(\.exe)? not found/.test(cause.said)) {
        remedy = 'Install kubelogin, for example with `az aks install-cli`.';
    }
    else if (cause.status === 401 || cause.said.includes('credentials')) {
        remedy = 'Renew those credentials.';
    }
    else if ((0,value/* valueAt */.fK)(limits, 'enablePrivateCluster') === true) {
        remedy = 'The cluster is private: run the job inside its network.';
    }
    else if (Array.isArray(ranges) && ranges.length > 0) {
        remedy = "Check that this machine is within the cluster's authorized IP ranges.";
    }
    return `${cause.said}. ${remedy}`;
}
async function userCredentials({ clusterPath, arm }) {
    const { body } = await arm.send({
        method: 'POST',
        url: `${clusterPath}/listClusterUserCredential?api-version=${requests/* API_VERSION */.mG}`,
        doing: "list the cluster's user credentials",
        reads: true,
        attempts: CREDENTIAL_ATTEMPTS,
    });
    const kubeconfigs = (0,value/* valueAt */.fK)(body, 'kubeconfigs');
    const encoded = Array.isArray(kubeconfigs) ? (0,value/* textAt */.$6)(kubeconfigs[0], 'value') : undefined;
    const config = parseKubeconfig(Buffer.from(encoded ?? '', 'base64').toString());
    const [context] = contextsOf(config ? [config] : []);
    if (context)
        return context;
    throw new finding/* Failure */.HR('kubernetes-unavailable', 'Azure gave no readable kubeconfig for the cluster.');
}
/**
 * On a cluster with Entra ID, Azure's kubeconfig runs kubelogin with a device-code prompt. A token
 * from the task's own sign-in takes its place, and is renewed as the run goes on.
 */
function signedIn(user, { arm, context }) {
    const { exec, 'auth-provider': legacy } = user;
    if (!exec && !legacy) {
        for (const secret of [user.token, user['client-key-data']])
            if (secret)
                context.mask(secret);
        return undefined;
    }
    if (context.settings.accessToken) {
        const message = 'The cluster uses Entra ID, and an access-token goes only to Azure. Sign in another way.';
        return () => Promise.reject(new finding/* Failure */.HR('kubernetes-unavailable', message));
    }
    const application = optionOf(exec?.args, '--server-id') ??
        legacy?.config?.['apiserver-id'] ??
        AKS_SERVER_APPLICATION;
    let last;
    return () => {
        const now = context.clock.now();
        // The uncordon after a cancellation can no longer sign in.
        if (last && (now - last.at < TOKEN_REUSE_MS || context.signal.aborted))
            return last.token;
        const previous = last?.token;
        const token = arm.token(`${application}/.default`).catch(
        // The token in hand may well outlast a fault of the sign-in.
        (cause) => previous ?? Promise.reject(cause));
        last = { token, at: now };
        return token;
    };
}


/***/ }),

/***/ 68743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ allocatableOf),
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   Lm: () => (/* binding */ PLATFORM_LABEL),
/* harmony export */   PC: () => (/* binding */ labelsOf),
/* harmony export */   TR: () => (/* binding */ zoneLabelsOf),
/* harmony export */   Tz: () => (/* binding */ SIZE_LABEL),
/* harmony export */   Wi: () => (/* binding */ newTaints),
/* harmony export */   _7: () => (/* binding */ POOL_LABEL),
/* harmony export */   aE: () => (/* binding */ SPOT_LABEL),
/* harmony export */   em: () => (/* binding */ diskSlotsOf),
/* harmony export */   fl: () => (/* binding */ taintsOf),
/* harmony export */   h8: () => (/* binding */ osLabelsOf),
/* harmony export */   o1: () => (/* binding */ takesFewerPods),
/* harmony export */   qG: () => (/* binding */ NAME_LABELS),
/* harmony export */   yZ: () => (/* binding */ sizeLabelsOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_scheduling_demands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30026);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39336);



const POOL_LABEL = 'kubernetes.azure.com/agentpool';
const NAME_LABELS = [POOL_LABEL, 'agentpool'];
const SPOT_LABEL = 'kubernetes.azure.com/scalesetpriority';
const SIZE_LABEL = 'node.kubernetes.io/instance-type';
/** Labels that AKS and its add-ons put on nodes. */
const PLATFORM_LABEL = /(^|\.)(kubernetes\.io|azure\.com|nvidia\.com)\/|^(accelerator|storageprofile|storagetier)$/;
function labelsOf({ name, properties }) {
    const { nodeLabels } = properties;
    return {
        ...((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(nodeLabels) && nodeLabels),
        ...Object.fromEntries(NAME_LABELS.map((label) => [label, name])),
        'kubernetes.io/os': (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isWindows */ .uF)(properties) ? 'windows' : 'linux',
        'kubernetes.azure.com/mode': ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(properties, 'mode') ?? 'User').toLowerCase(),
        ...((0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isSpot */ .v7)(properties) && { [SPOT_LABEL]: 'spot' }),
    };
}
/** Whether the label has the version of a SKU such as `Ubuntu2204` is not documented. */
function osLabelsOf({ properties }) {
    const sku = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(properties, 'osSKU');
    if (!sku)
        return {};
    return {
        'kubernetes.azure.com/os-sku': [sku, sku.replace(/\d+$/, '')],
        'kubernetes.azure.com/os-sku-requested': [sku],
    };
}
/** Azure takes a size in any letter case, and the label has its own. Memory is in MiB or, by the docs, in GB. */
function sizeLabelsOf(name, size) {
    if (!name)
        return {};
    const usual = name
        .toLowerCase()
        .replace(/^.|(?<=_)(?!v\d+$)[a-z]+(?=\d)/g, (it) => it.toUpperCase());
    return {
        [SIZE_LABEL]: [usual, name],
        'beta.kubernetes.io/instance-type': [usual, name],
        'kubernetes.azure.com/sku-cpu': size && [size.vcpus, coresOf(size)].map(String),
        'kubernetes.azure.com/sku-memory': size && [size.memoryGb * 1024, size.memoryGb].map(String),
    };
}
const coresOf = (size) => Number(size.capabilities.vCPUsAvailable ?? size.vcpus);
function taintsOf({ properties }) {
    const taints = [properties.nodeTaints ?? []].flat().flatMap((taint) => {
        const [, key, value, effect] = /^([^=:]+)=?(.*):(\w+)$/.exec(taint) ?? [];
        return key && effect ? [{ key, value, effect }] : [];
    });
    const spot = { key: SPOT_LABEL, value: 'spot', effect: 'NoSchedule' };
    return (0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isSpot */ .v7)(properties) ? [...taints, spot] : taints;
}
const without = (taints, others) => taints.filter(({ key, value = '', effect }) => !others.some((it) => it.key === key && (it.value ?? '') === value && it.effect === effect));
const newTaints = (before, after) => without(taintsOf(after), taintsOf(before));
/** The pool has gained a taint, or lost a label. */
const takesFewerPods = ({ pool, live = pool }) => newTaints(live, pool).length > 0 ||
    Object.entries(labelsOf(live)).some(([key, value]) => labelsOf(pool)[key] !== value);
/** The zone labels of each kind of node that the pool has. None when AKS picks the zones. */
function zoneLabelsOf({ availabilityZones }, location) {
    const labels = (zone, disks = zone) => ({
        'topology.kubernetes.io/zone': zone,
        'failure-domain.beta.kubernetes.io/zone': zone,
        'topology.disk.csi.azure.com/zone': disks,
    });
    const zones = [availabilityZones ?? []].flat().map(String);
    // Outside zones a node has its fault domain for a zone, and takes no zonal disk.
    if (zones.length === 0)
        return ['0', '1', '2'].map((domain) => labels(domain, ''));
    const region = location.toLowerCase().replaceAll(' ', '');
    const known = region && zones.every((zone) => /^\d+$/.test(zone));
    return known ? zones.map((zone) => labels(`${region}-${zone}`)) : [];
}
const diskSlotsOf = (size) => Number(size?.capabilities.MaxDataDiskCount) || Infinity;
/**
 * A size less what AKS has reserved since Kubernetes 1.29. A kernel keeps some memory too, and
 * Windows 2 GiB: `best` leaves those out, and so is never too low.
 */
function allocatableOf(size, pool, maxPods, best) {
    const cores = coresOf(size);
    const reserved = cores < 2 ? 60 : 60 + 20 * Math.min(cores, 4) + 10 * Math.max(cores - 4, 0);
    const mebibytes = size.memoryGb * 1024;
    const system = best ? 0 : mebibytes * 0.03 + ((0,_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .isWindows */ .uF)(pool) ? 2048 : 0);
    const memory = mebibytes - Math.min(20 * maxPods + 50, mebibytes / 4) - 100 - system;
    const gpus = Number(size.capabilities.GPUs ?? 0);
    return new Map([
        ['cpu', cores > 0 ? cores * _kubernetes_scheduling_demands_js__WEBPACK_IMPORTED_MODULE_0__/* .ONE */ .xr - reserved : Infinity],
        ['memory', mebibytes > 0 ? Math.floor(memory) * 2 ** 20 * _kubernetes_scheduling_demands_js__WEBPACK_IMPORTED_MODULE_0__/* .ONE */ .xr : Infinity],
        [_kubernetes_scheduling_demands_js__WEBPACK_IMPORTED_MODULE_0__/* .DISKS */ .pi, diskSlotsOf(size) * _kubernetes_scheduling_demands_js__WEBPACK_IMPORTED_MODULE_0__/* .ONE */ .xr],
        // A device plugin may offer each GPU several times over.
        ['nvidia.com/gpu', best && gpus > 0 ? Infinity : gpus * _kubernetes_scheduling_demands_js__WEBPACK_IMPORTED_MODULE_0__/* .ONE */ .xr],
    ]);
}


/***/ })

};
;