"use strict";
exports.id = 5666;
exports.ids = [5666];
exports.modules = {

/***/ 85666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openWorkloads: () => (/* binding */ openWorkloads)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var findings_finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/words.js
var words = __webpack_require__(28285);
// EXTERNAL MODULE: ./build/js/shared/system/time.js
var time = __webpack_require__(58385);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/client.js





/** A call that the API server refused, or did not answer. */
class KubeError extends findings_finding/* Failure */.HR {
    said;
    status;
    /**
     * @param said A clause without a full stop.
     * @param status The HTTP status, if there was an answer.
     */
    constructor(said, status) {
        super('kubectl-failed', `A Kubernetes call failed: ${said}. Remove the cause, then run again.`);
        this.said = said;
        this.status = status;
    }
}
const PAGE_SIZE = '500';
/** Calls to one API server, as plain JSON. A redirect is never followed. */
class KubeClient {
    connection;
    signal;
    seconds;
    /** @param seconds How long one call may take, a credential plugin's work included. */
    constructor(connection, signal, seconds = 60) {
        this.connection = connection;
        this.signal = signal;
        this.seconds = seconds;
    }
    /** The same server under other time limits. */
    with({ seconds = this.seconds, signal = this.signal }) {
        return new KubeClient(this.connection, signal, seconds);
    }
    async list(path, selectors = {}) {
        const items = [];
        const query = new URLSearchParams({ ...selectors, limit: PAGE_SIZE });
        for (;;) {
            const page = await this.send('GET', `${path}?${query.toString()}`);
            // An answer that is no list must not pass for an empty cluster.
            if (page.items === undefined)
                throw new KubeError(`the answer to ${path} is not a list`);
            for (const item of page.items ?? [])
                items.push(item);
            if (!page.metadata?.continue)
                return items;
            query.set('continue', page.metadata.continue);
        }
    }
    /** A PATCH is a merge patch. */
    async send(method, path, body) {
        this.signal.throwIfAborted();
        const limit = new AbortController();
        const stop = () => limit.abort();
        const timer = setTimeout(stop, this.seconds * 1000);
        this.signal.addEventListener('abort', stop);
        try {
            const options = await Promise.race([
                this.connection.options().catch((cause) => {
                    if (cause instanceof findings_finding/* Failure */.HR)
                        throw cause;
                    const missing = cause.code === 'ENOENT' && `${cause.path} not found`;
                    // The parser's message would quote what the plugin printed.
                    const garbled = cause.name === 'SyntaxError' && "the plugin's answer is not JSON";
                    throw new Error(`getting credentials: ${missing || garbled || cause.message}`);
                }),
                (0,external_node_events_.once)(limit.signal, 'abort').then(() => ({})),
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
            return parsed(await transport({ url, method, headers, body: payload, signal: limit.signal }));
        }
        catch (cause) {
            this.signal.throwIfAborted();
            if (cause instanceof findings_finding/* Failure */.HR)
                throw cause;
            if (limit.signal.aborted)
                throw new KubeError(`no answer within ${this.seconds}s`);
            const { message, code } = cause;
            throw new KubeError(clause(message || code));
        }
        finally {
            clearTimeout(timer);
            this.signal.removeEventListener('abort', stop);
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
            (0,external_node_https_.request)(url, { ...options, method, signal, headers }, resolve)
                .on('error', reject)
                .end(body);
        });
        const bytes = await (0,consumers_.buffer)(response);
        const text = String(response.headers['content-encoding'] === 'gzip' ? (0,external_node_zlib_.gunzipSync)(bytes) : bytes);
        return { status: response.statusCode ?? 0, headers: response.headers, text };
    };
}
function parsed({ status, text }) {
    let answer;
    try {
        answer = JSON.parse(text);
    }
    catch {
        const hint = status < 400 ? ', so a proxy may be in the way' : '';
        throw new KubeError(`the answer (HTTP ${status}) is not JSON${hint}`, status);
    }
    if (status >= 300)
        throw new KubeError(clause(answer.message ?? `HTTP ${status}`), status);
    return answer;
}
function clause(message = 'no reason was given') {
    return message.replace(/\s+/g, ' ').trim().replace(/[.?]$/, '').slice(0, 500);
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/objects.js
// The parts of Kubernetes objects that rehearsing and draining read.
/** The annotation on the nodes that we cordoned. */
const CORDON_MARK = 'aks-pools/cordoned';
function isReady({ status }) {
    return !!status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True');
}
/** A pod that is shutting down can still be Ready, but no longer counts. */
function isServing(pod) {
    return isReady(pod) && !pod.metadata.deletionTimestamp;
}
function takesPods(node) {
    return isReady(node) && !node.spec.unschedulable;
}
const ownerOf = ({ metadata }) => metadata.ownerReferences?.find((it) => it.controller);
function controllerOf(pod) {
    return ownerOf(pod)?.kind;
}
/**
 * Such as `Deployment shop/web`, or `Pod shop/debug` without a controller. A Deployment's
 * ReplicaSets are named after it and their hash, so it is known without the right to read either.
 */
function workloadOf(pod) {
    const { namespace, labels = {} } = pod.metadata;
    const { kind, name } = ownerOf(pod) ?? { kind: 'Pod', name: pod.metadata.name };
    const hash = `-${labels['pod-template-hash']}`;
    return kind === 'ReplicaSet' && name.endsWith(hash)
        ? `Deployment ${namespace}/${name.slice(0, -hash.length)}`
        : `${kind} ${namespace}/${name}`;
}
/** DaemonSet and mirror pods belong to their node: evicted, they would only come back. */
function mustLeave(pod) {
    const mirror = pod.metadata.annotations?.['kubernetes.io/config.mirror'] !== undefined;
    return !mirror && controllerOf(pod) !== 'DaemonSet';
}
/** It runs to completion, as the pods of a Job do. */
function runsToCompletion(pod) {
    return !!controllerOf(pod) && (pod.spec.restartPolicy ?? 'Always') !== 'Always';
}
/** Marked as not safe to evict, for the cluster autoscaler or for node auto-provisioning. */
function isMarkedUnsafe({ metadata: { annotations = {} } }) {
    return (annotations['cluster-autoscaler.kubernetes.io/safe-to-evict'] === 'false' ||
        annotations['karpenter.sh/do-not-disrupt'] === 'true');
}
function isExhausted(budget) {
    return budget.status?.disruptionsAllowed === 0;
}
function nameOf({ metadata }) {
    return `${metadata.namespace}/${metadata.name}`;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/queries.js

function listNodes(client, labelSelector = '') {
    return client.list('/api/v1/nodes', { labelSelector });
}
/** With those that wait for a node, and those that have failed. */
function listPods(client) {
    const fieldSelector = 'status.phase!=Succeeded';
    return client.list('/api/v1/pods', { fieldSelector });
}
function listBudgets(client) {
    return client.list('/apis/policy/v1/poddisruptionbudgets');
}
/** For a list that only adds to an explanation: empty when it cannot be read. */
function orNone(list) {
    return list.catch((cause) => {
        if (cause instanceof KubeError)
            return [];
        throw cause;
    });
}
/** Those of the rights, in all namespaces, that the identity lacks. */
async function missingRights(client, rights) {
    const allowed = await Promise.all(rights.map(async ([verb, path]) => {
        const [resource, subresource] = path.split('/');
        const { status } = await client.send('POST', '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews', {
            apiVersion: 'authorization.k8s.io/v1',
            kind: 'SelfSubjectAccessReview',
            spec: { resourceAttributes: { verb, resource, subresource } },
        });
        return status.allowed;
    }));
    return rights.filter((_, index) => !allowed[index]);
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/cordon.js








/** On a node of another pool that is closed while pods are put back: the pool that they go back to. */
const CLOSED_FOR = 'aks-pools/cordoned-for';
const CALLS_AT_ONCE = 32;
const ATTEMPTS = 6;
/** A cancelled job has seven seconds left. */
const GRACE_MS = 5000;
const isOurs = ({ metadata }) => !!metadata.annotations?.[CORDON_MARK];
/** A node that has gone needs no change. */
async function patchNode(client, name, patch) {
    await client.send('PATCH', `/api/v1/nodes/${name}`, patch).catch((cause) => {
        if (!(cause instanceof KubeError && cause.status === 404))
            throw cause;
    });
}
/** Our own cordons. Its calls go on after the run's signal has aborted, but only briefly. */
class Cordons {
    context;
    client;
    limit = (0,p_limit["default"])(CALLS_AT_ONCE);
    /** By node, the pool that each cordon is for. It names what is left when no list can be had. */
    held = new Map();
    constructor(context) {
        this.context = context;
        const { signal } = context.runtime;
        const grace = new AbortController();
        (0,external_node_events_.setMaxListeners)(0, grace.signal);
        const tooLate = () => grace.abort(new KubeError('no answer before the task had to end'));
        signal.addEventListener('abort', () => setTimeout(tooLate, GRACE_MS).unref());
        this.client = context.client.with({ signal: grace.signal });
    }
    /** Cordons those of the nodes that are not cordoned yet, for the sake of that pool. */
    async place(pool, nodes) {
        const open = nodes.filter(({ spec }) => !spec.unschedulable);
        const calls = open.map((node) => this.limit(() => {
            this.context.runtime.signal.throwIfAborted();
            this.held.set(node.metadata.name, pool);
            const other = this.context.poolOf(node) === pool ? null : pool;
            return patchNode(this.client, node.metadata.name, {
                metadata: { annotations: { [CORDON_MARK]: 'true', [CLOSED_FOR]: other } },
                spec: { unschedulable: true },
            });
        }));
        // No cordon may still be on its way when a failure leads to the uncordon.
        await Promise.allSettled(calls);
        await Promise.all(calls);
        if (open.length > 0)
            this.context.log(pool, `cordoned ${(0,words/* counted */.hS)(open.length, 'node')}`);
    }
    /** Lifts our cordons in the pool and those placed for its sake, or only the latter. */
    async lift(pool, which = 'all') {
        let left = [...this.held].filter(([, owner]) => owner === pool).map(([name]) => name);
        let lifted = 0;
        const concerns = (node) => node.metadata.annotations?.[CLOSED_FOR] === pool ||
            (which === 'all' && this.context.poolOf(node) === pool);
        const attempt = async () => {
            const nodes = (await listNodes(this.client)).filter(isOurs).filter(concerns);
            left = nodes.map(({ metadata }) => metadata.name);
            const calls = left.map((name) => this.limit(async () => {
                await patchNode(this.client, name, {
                    metadata: { annotations: { [CORDON_MARK]: null, [CLOSED_FOR]: null } },
                    spec: { unschedulable: null },
                });
                left = left.filter((other) => other !== name);
                this.held.delete(name);
                lifted++;
            }));
            await Promise.allSettled(calls);
            await Promise.all(calls);
        };
        try {
            await this.insist(attempt);
        }
        catch (cause) {
            if (!(cause instanceof findings_finding/* Failure */.HR))
                throw cause;
            const why = cause instanceof KubeError ? `${cause.said}.` : cause.message;
            const remedy = left.length > 0
                ? `${(0,words/* counted */.hS)(left.length, 'node')} may still be cordoned. Run again, or run: kubectl uncordon ${left.join(' ')}`
                : `Look for cordoned nodes with: kubectl get nodes --selector ${this.context.poolLabel}=${pool}`;
            throw new findings_finding/* Failure */.HR('kubectl-failed', `Pool ${pool} could not be uncordoned: ${why} ${remedy}`);
        }
        finally {
            if (lifted > 0)
                this.context.log(pool, `uncordoned ${(0,words/* counted */.hS)(lifted, 'node')}`);
        }
    }
    /** Outlasts a restart of the API server. A cancelled job has no time to pause. */
    async insist(work) {
        const { clock, signal } = this.context.runtime;
        for (let faults = 1;; faults++) {
            try {
                return await work();
            }
            catch (cause) {
                if (faults === ATTEMPTS || !(cause instanceof KubeError))
                    throw cause;
                await clock.sleep((0,time/* backoff */.JN)(faults), signal).catch(() => undefined);
            }
        }
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/selectors.js
/** The key under which a candidate gives its node's name. */
const NODE_NAME = 'metadata.name';
const labelOf = (labels, key) => labels && Object.hasOwn(labels, key) ? labels[key] : undefined;
function meets(value, { operator, values = [] }) {
    if (value === undefined)
        return operator === 'NotIn' || operator === 'DoesNotExist';
    switch (operator) {
        case 'In':
            return values.includes(value);
        case 'NotIn':
            return !values.includes(value);
        case 'Gt':
            return Number(value) > Number(values[0]);
        case 'Lt':
            return Number(value) < Number(values[0]);
        default:
            return operator === 'Exists';
    }
}
function asRequirements(labels = {}) {
    return Object.entries(labels).map(([key, value]) => ({ key, operator: 'In', values: [value] }));
}
/** Doubt counts as yes. */
const mayMeet = (node, rule) => node.valuesOf(rule.key)?.some((value) => meets(value, rule)) ?? true;
function allows(selector, node) {
    return (selector?.nodeSelectorTerms.some(({ matchExpressions = [], matchFields = [] }) => {
        const rules = [...matchExpressions, ...matchFields];
        return rules.length > 0 && rules.every((rule) => mayMeet(node, rule));
    }) ?? true);
}
const nodeAffinityOf = ({ spec }) => spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
/** Whether the pod's node selector and required affinity allow the node. */
function selects(pod, node) {
    return (asRequirements(pod.spec.nodeSelector).every((rule) => mayMeet(node, rule)) &&
        allows(nodeAffinityOf(pod), node));
}
function tolerationsOf({ spec }, taint) {
    return (spec.tolerations ?? []).filter(({ key, operator, value = '', effect }) => (!key || key === taint.key) &&
        (!effect || effect === taint.effect) &&
        (operator === 'Exists' || value === (taint.value ?? '')));
}
function tolerates(pod, taint) {
    return taint.effect === 'PreferNoSchedule' || tolerationsOf(pod, taint).length > 0;
}
const toleratesAll = (pod, { taints }) => taints.every((taint) => tolerates(pod, taint));
/** A toleration with a time limit only puts the eviction off. */
function isEvictedBy(pod, taint) {
    return (taint.effect === 'NoExecute' &&
        tolerationsOf(pod, taint).every(({ tolerationSeconds }) => tolerationSeconds !== undefined));
}
/** A missing selector matches no pod, and an empty one matches all. */
function matcherOf(selector) {
    if (!selector)
        return () => false;
    const rules = [...asRequirements(selector.matchLabels), ...(selector.matchExpressions ?? [])];
    return ({ metadata }) => rules.every((rule) => meets(labelOf(metadata.labels, rule.key), rule));
}
function covers({ metadata, spec }, pod) {
    return metadata.namespace === pod.metadata.namespace && matcherOf(spec.selector)(pod);
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/readiness.js


/** How long a change must last to be believed: a pod's being Ready, or a workload's having shrunk. */
const STEADY_MS = 10_000;
/** Of a workload's Ready pods, as in a Deployment's own rolling update. */
const SHARE_DOWN = 0.25;
/** A pod that its controller replaces, and that should then be Ready again. */
function isLongRunning(pod) {
    return !!controllerOf(pod) && mustLeave(pod) && !runsToCompletion(pod);
}
/**
 * Follows workloads by listing pods, as the documented role can read nothing else of them.
 * A workload that has fewer pods than before was scaled down or deleted, unless the missing pods
 * are ones that we evicted.
 */
class ReadinessTracker {
    list;
    clock;
    /** Those that had not ended at the last look. */
    pods = [];
    tallies = new Map();
    evicted = new Set();
    failures = new Set();
    sightings;
    /** An older list must never follow a newer one. */
    inTurn = (0,p_limit["default"])(1);
    constructor(list, clock) {
        this.list = list;
        this.clock = clock;
    }
    look() {
        return this.inTurn(async () => this.observe(await this.list()));
    }
    observe(all) {
        const now = this.clock.now();
        const pods = all.filter(({ status }) => status?.phase !== 'Failed');
        const earlier = this.sightings;
        const before = new Map([...this.tallies.values()].map((tally) => [tally, this.kept(tally)]));
        const blinked = new Set();
        this.pods = pods;
        this.sightings = new Map();
        for (const tally of this.tallies.values())
            tally.pods = [];
        for (const pod of pods.filter(isLongRunning)) {
            const tally = this.tally(workloadOf(pod));
            tally.pods.push(pod);
            const last = earlier?.get(pod.metadata.uid);
            if (!last && tally.missingReplacements > 0)
                tally.missingReplacements--;
            const restarts = restartsOf(pod);
            const ready = pod.status?.conditions?.find(({ type }) => type === 'Ready');
            const mark = JSON.stringify([restarts, ready]);
            const fell = last?.readySince !== undefined && last.mark !== mark;
            if (fell)
                blinked.add(pod);
            const proven = !earlier && restarts === 0;
            const since = proven ? -Infinity : fell ? now : (last?.readySince ?? now);
            this.sightings.set(pod.metadata.uid, {
                mark,
                readySince: isServing(pod) ? since : undefined,
                fresh: last?.fresh ?? !!earlier,
                faltered: fell || !!last?.faltered,
            });
        }
        // A workload whose new pods fail as fast as they come has none to show, yet has not shrunk.
        const failed = all.filter((pod) => pod.status?.phase === 'Failed' && isLongRunning(pod));
        for (const pod of earlier ? failed : []) {
            if (this.failures.has(pod.metadata.uid) || pod.metadata.deletionTimestamp)
                continue;
            Object.assign(this.tally(workloadOf(pod)), { failure: pod, sizeSince: now });
        }
        this.failures = new Set(failed.map(({ metadata }) => metadata.uid));
        for (const [workload, tally] of this.tallies) {
            const kept = this.kept(tally).length;
            // Someone else removed all the rest, so the workload was deleted and owes nothing.
            if (kept === 0 && before.get(tally)?.length)
                tally.missingReplacements = 0;
            const size = kept + tally.missingReplacements;
            if (size !== tally.size)
                Object.assign(tally, { size, sizeSince: now });
            const unbroken = this.ready(workload).filter((pod) => !blinked.has(pod));
            tally.wholeSince =
                unbroken.length >= this.wanted(workload) ? (tally.wholeSince ?? now) : undefined;
        }
    }
    tally(workload) {
        let tally = this.tallies.get(workload);
        if (!tally) {
            tally = { pods: [], count: 0, missingReplacements: 0, size: 0, sizeSince: this.clock.now() };
            this.tallies.set(workload, tally);
        }
        return tally;
    }
    kept({ pods }) {
        return pods.filter(({ metadata }) => !this.evicted.has(metadata.uid));
    }
    /** Raises the Ready count that the workload must get back to, by default to what it has now. */
    expect(workload, count = this.ready(workload).length) {
        const tally = this.tally(workload);
        tally.count = Math.max(tally.count, count);
    }
    podsOf(workload) {
        return this.tally(workload).pods;
    }
    lastFailure(workload) {
        return this.tally(workload).failure;
    }
    ready(workload) {
        return this.kept(this.tally(workload)).filter(isServing);
    }
    wanted(workload) {
        const { count, size, sizeSince } = this.tally(workload);
        return this.clock.now() - sizeSince >= STEADY_MS ? Math.min(count, size) : count;
    }
    isShort(workload) {
        return this.ready(workload).length < this.wanted(workload);
    }
    /** Whether it has had its count for that long, at every look and between them. */
    hasHeld(workload, ms) {
        const { count, wholeSince = Infinity } = this.tally(workload);
        return count === 0 || (!this.isShort(workload) && this.clock.now() - wholeSince >= ms);
    }
    /** Starts the time of `hasHeld` afresh. */
    restartSoak(workload) {
        this.tally(workload).wholeSince = undefined;
    }
    /** Whether each evicted pod has a successor, and each of those a node. */
    isPlaced(workload) {
        const { missingReplacements, pods } = this.tally(workload);
        return missingReplacements === 0 && pods.every(({ spec }) => spec.nodeName);
    }
    /** A new pod that was Ready, and then was not. */
    hasFaltered({ metadata }) {
        const sighting = this.sightings?.get(metadata.uid);
        return !!sighting?.fresh && sighting.faltered;
    }
    /** Whether its workload can do without the pod now. A single replica has to go down. */
    canSpare(pod) {
        if (!isLongRunning(pod) || !isServing(pod))
            return true;
        const workload = workloadOf(pod);
        this.expect(workload);
        const [ready, wanted] = [this.ready(workload), this.wanted(workload)];
        // The members of a StatefulSet often need a quorum.
        const share = controllerOf(pod) === 'StatefulSet' ? 0 : SHARE_DOWN;
        if (wanted - ready.length >= Math.max(1, Math.floor(wanted * share)))
            return false;
        const isSteady = ({ metadata: { uid } }) => uid !== pod.metadata.uid &&
            this.clock.now() - (this.sightings?.get(uid)?.readySince ?? Infinity) >= STEADY_MS;
        return wanted <= 1 || ready.some(isSteady);
    }
    /**
     * Counts the pod as gone before its eviction is sent, so that a drain of another pool cannot take
     * its sibling meanwhile. The function given back undoes that.
     */
    markEvicted(pod) {
        const { uid } = pod.metadata;
        if (!isLongRunning(pod) || this.evicted.has(uid))
            return () => undefined;
        const tally = this.tally(workloadOf(pod));
        this.evicted.add(uid);
        tally.missingReplacements++;
        return () => {
            this.evicted.delete(uid);
            tally.missingReplacements = Math.max(0, tally.missingReplacements - 1);
        };
    }
}
function restartsOf({ status }) {
    return (status?.containerStatuses ?? []).reduce((sum, it) => sum + (it.restartCount ?? 0), 0);
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/api/wording.js


function describeBudget(budget) {
    const { currentHealthy = 0, desiredHealthy = 0 } = budget.status ?? {};
    return `${nameOf(budget)} (${currentHealthy} healthy, ${desiredHealthy} required)`;
}
/** Names gathered under the reason that they share. */
class Reasons {
    names = new Map();
    add(reason, name) {
        const names = this.names.get(reason) ?? [];
        names.push(name);
        this.names.set(reason, names);
    }
    /** One sentence for each reason. */
    sentences(most) {
        return [...this.names].map(([reason, names]) => `${(0,words/* listed */.KE)(names, most)}: ${reason}.`).join(' ');
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/not-ready.js
// Why workloads are not Ready, from their pods' own status: the documented role cannot read events.




const MOST_WORKLOADS = 10;
/** Such as `Deployment shop/web (2 of 3 Ready)`. */
function describeCounts(tracker, workloads) {
    const describe = (workload) => `${workload} (${tracker.ready(workload).length} of ${tracker.wanted(workload)} Ready)`;
    return (0,words/* listed */.KE)(workloads.map(describe), MOST_WORKLOADS);
}
/** Sentences that name the workloads and their pods, with the scheduler's or kubelet's reason. */
function explainNotReady(tracker, workloads) {
    const reasons = new Reasons();
    for (const workload of workloads.slice(0, MOST_WORKLOADS)) {
        const ailing = tracker
            .podsOf(workload)
            .filter((pod) => !isServing(pod) || tracker.hasFaltered(pod));
        const failure = tracker.lastFailure(workload);
        if (failure)
            ailing.push(failure);
        for (const pod of ailing)
            reasons.add(troubleOf(pod), nameOf(pod));
        if (ailing.length > 0)
            continue;
        const why = tracker.isShort(workload)
            ? 'its controller created no new pod; look at its events'
            : 'its pods did not stay Ready';
        reasons.add(why, workload);
    }
    return `${describeCounts(tracker, workloads)}. ${reasons.sentences()}`;
}
function troubleOf(pod) {
    const { metadata, spec, status = {} } = pod;
    const quote = (said) => [
        said?.reason,
        said?.message
            ?.replace(/\s+/g, ' ')
            .slice(0, 400)
            .replace(/[. ]+$/, ''),
    ]
        .filter(Boolean)
        .join(': ');
    const condition = (wanted) => status.conditions?.find(({ type }) => type === wanted);
    if (metadata.deletionTimestamp)
        return 'still shutting down';
    if (status.phase === 'Failed')
        return quote(status) || 'failed';
    if (!spec.nodeName)
        return quote(condition('PodScheduled')) || 'not scheduled';
    const containers = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
    const { state, lastState } = containers.find(({ ready, state }) => !ready && state?.terminated?.exitCode !== 0) ??
        containers.find(({ restartCount }) => restartCount) ??
        {};
    const ended = state?.terminated ?? lastState?.terminated;
    const exit = ended ? ` (last exit: ${ended.reason ?? 'Error'}, code ${ended.exitCode})` : '';
    if (isServing(pod))
        return `did not stay Ready, ${restartsOf(pod)} restarts${exit}`;
    return (quote(state?.waiting) || quote(condition('Ready')) || 'not Ready') + exit;
}
/** An image that cannot be pulled, or a container that keeps failing. */
function isStuck({ status }) {
    return [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])].some(({ state }) => /BackOff|Err|Invalid/.test(state?.waiting?.reason ?? ''));
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/ready-counts.js
// The Ready counts from before a drain or a roll, kept on the pool's nodes. Without them, a run that
// follows a killed or failed one would take the pods that it broke for pods that were never Ready.



/** A JSON object, such as `{"Deployment shop/web":3}`. */
const READY_COUNTS = 'aks-pools/ready-counts';
const ready_counts_CALLS_AT_ONCE = 16;
function countsOn({ metadata }) {
    try {
        const text = metadata.annotations?.[READY_COUNTS] ?? '{}';
        const counts = JSON.parse(text);
        return Object.entries(counts).filter(([, count]) => Number.isInteger(count));
    }
    catch {
        return [];
    }
}
function write({ client }, { metadata }, text) {
    return patchNode(client, metadata.name, { metadata: { annotations: { [READY_COUNTS]: text } } });
}
/** Must come before the first eviction from each node. */
async function noteCounts(context, nodes, workloadsOn, tracker = context.tracker) {
    await (0,p_limit["default"])(ready_counts_CALLS_AT_ONCE).map(nodes, async (node) => {
        const noted = new Map(countsOn(node));
        const higher = workloadsOn(node)
            .map((workload) => [workload, tracker.wanted(workload)])
            .filter(([workload, count]) => count > (noted.get(workload) ?? 0));
        if (higher.length === 0)
            return;
        await write(context, node, JSON.stringify(Object.fromEntries([...noted, ...higher])));
    });
}
/**
 * Has the tracker expect the Ready counts that earlier runs noted on the pool's nodes. A count on
 * another pool's node is expected too if this pool carries that workload, since an earlier run may
 * have moved the workload here from that node.
 */
function recallCounts(context, pool, nodes) {
    const carried = context.carriedBy(pool);
    for (const node of nodes) {
        for (const [workload, count] of countsOn(node)) {
            if (context.poolOf(node) === pool)
                carried.add(workload);
            if (carried.has(workload))
                context.tracker.expect(workload, count);
        }
    }
}
/**
 * Removes the counts from each node that is back in service, once its workloads have them again.
 * Counts that stay behind do no harm while they are met, so this never fails a run.
 */
async function dropMetCounts(context) {
    if (!context.runtime.signal.aborted)
        await dropMet(context).catch(() => undefined);
}
async function dropMet(context) {
    const { client, tracker } = context;
    const nodes = (await listNodes(client)).filter((node) => !isOurs(node) && countsOn(node).length);
    if (nodes.length === 0)
        return;
    await tracker.look();
    const isMet = ([workload, count]) => !tracker.isShort(workload) &&
        tracker.ready(workload).length >= Math.min(count, tracker.podsOf(workload).length);
    const met = nodes.filter((node) => countsOn(node).every(isMet));
    await (0,p_limit["default"])(ready_counts_CALLS_AT_ONCE).map(met, (node) => write(context, node, null));
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/evict.js


const evict_CALLS_AT_ONCE = 16;
/**
 * Evicts those of the pods that their workloads can spare now.
 * @param deletes Goes past disruption budgets.
 */
async function evict({ client, tracker, policy, runtime }, pods, deletes = runtime.settings.ignorePodDisruptionBudgets) {
    const send = ({ metadata: { namespace, name, uid } }) => {
        const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
        // A StatefulSet's next pod has the same name, and must be left alone.
        const deleteOptions = { apiVersion: 'v1', kind: 'DeleteOptions', preconditions: { uid } };
        if (deletes)
            return client.send('DELETE', path, deleteOptions);
        return client.send('POST', `${path}/eviction`, {
            apiVersion: 'policy/v1',
            kind: 'Eviction',
            metadata: { namespace, name },
            deleteOptions,
        });
    };
    const chosen = pods.flatMap((pod) => pod.metadata.deletionTimestamp || (policy.watches && !tracker.canSpare(pod))
        ? []
        : [{ pod, undo: tracker.markEvicted(pod) }]);
    const result = { accepted: [], refused: new Map() };
    await (0,p_limit["default"])(evict_CALLS_AT_ONCE).map(chosen, async ({ pod, undo }) => {
        try {
            await send(pod);
            result.accepted.push(pod);
        }
        catch (cause) {
            undo();
            if (!(cause instanceof KubeError))
                throw cause;
            result.refused.set(pod, cause.said);
        }
    });
    return result;
}
function isByBudget(refusal) {
    return /disruption ?budget/i.test(refusal);
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/blocked.js






/**
 * Names the pods that hold a drain up, with those that would next, and says what to do.
 * @param obstacles Why each pod did not leave, in the API server's words if it refused.
 * @param waiting The nodes that the drain did not get to.
 */
async function explainBlock({ client, tracker }, obstacles, waiting) {
    const budgets = await orNone(listBudgets(client));
    const heldBy = (pod) => {
        const names = budgets.filter((budget) => covers(budget, pod)).map(describeBudget);
        if (names.length === 0)
            return 'held by a disruption budget';
        return `held by ${names.length > 1 ? 'overlapping budgets' : 'disruption budget'} ${(0,words/* listed */.KE)(names)}`;
    };
    const reasons = new Reasons();
    for (const [pod, why] of obstacles)
        reasons.add(isByBudget(why) ? heldBy(pod) : why, nameOf(pod));
    if (![...obstacles.values()].some(isByBudget)) {
        return `${reasons.sentences()} Remove the cause or raise drain-timeout-minutes, then run again.`;
    }
    const exhausted = budgets.filter(isExhausted);
    for (const pod of tracker.pods.filter(mustLeave)) {
        const ahead = waiting.includes(pod.spec.nodeName ?? '');
        if (ahead && exhausted.some((budget) => covers(budget, pod)))
            reasons.add(heldBy(pod), nameOf(pod));
    }
    return `${reasons.sentences()} Give the pods somewhere else to run or relax their budgets, then run again; ignore-pod-disruption-budgets overrides them.`;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/drain.js











const CORDON_TAINT = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
/** Of the pool's nodes. It bounds how many single replicas are down together. */
const SHARE_AT_ONCE = 0.1;
/** One drain: a first node alone, the rest in groups, then the pods that are given time, then the soak. */
class Drain {
    context;
    cordons;
    order;
    carried;
    poolNodes = new Set();
    /** The nodes to empty, and the pods on each that must leave, as of the last look. */
    nodes = new Map();
    /** The nodes whose turn has come. */
    opened = new Set();
    /** The pods that each node had then. */
    original = new Set();
    refused = new Map();
    moved = 0;
    lastMove = 0;
    patienceEnds;
    constructor(context, cordons, order) {
        this.context = context;
        this.cordons = cordons;
        this.order = order;
        this.carried = context.carriedBy(order.pool);
        this.patienceEnds = context.now() + context.timeOutMs;
    }
    async run() {
        const { context, carried } = this;
        let proven = !context.policy.watches || carried.size > 0;
        await context.persist(this.order.pool, () => this.begin());
        // What an earlier run left down must recover before anything else is put at risk.
        if ([...carried].some((it) => context.tracker.isShort(it)))
            await this.settle(0);
        do {
            while (this.waiting().length > 0) {
                const nodeGroup = this.nextNodeGroup(proven);
                await this.open(nodeGroup);
                await this.settle(proven ? 0 : STEADY_MS);
                proven = true;
            }
            if (!context.policy.watches)
                break;
            await this.outwait();
            if (carried.size > 0) {
                this.log(`${this.tally()}; the workloads must stay Ready for ${(0,time/* duration */.p0)(context.soakMs)}`);
            }
            await this.settle(context.soakMs);
        } while (this.waiting().length > 0);
        const back = [...this.nodes.values()].flat().filter((pod) => this.cameBack(pod));
        if (back.length > 0) {
            const message = `${(0,words/* listed */.KE)(back.map(nameOf))} came back to pool ${this.order.pool}, as they tolerate its cordon, and go down with its nodes. Narrow their tolerations.`;
            this.order.warn((0,findings_finding/* warning */.$e)('pods-interrupted', message));
        }
        this.log(`drained ${(0,words/* counted */.hS)(this.opened.size, 'node')}, ${(0,words/* counted */.hS)(this.moved, 'pod')} moved`);
    }
    async begin() {
        const { context, order } = this;
        await this.cordons.lift(order.pool, 'elsewhere');
        await this.look();
        if (!context.policy.watches)
            return;
        for (const node of this.nodes.keys())
            this.follow(node);
        // After the pods, as another run notes its counts before it evicts.
        recallCounts(context, order.pool, await listNodes(context.client));
    }
    /** Cordons at every look, to catch nodes that join the pool during the drain. */
    async look() {
        const { pool, names } = this.order;
        const all = await this.context.nodesOf(pool);
        await this.cordons.place(pool, all);
        await this.context.tracker.look();
        const named = names && new Set(names.map((name) => name.toLowerCase()));
        const nodes = all.filter(({ metadata }) => named?.has(metadata.name) ?? true);
        const podsOn = new Map(nodes.map(({ metadata }) => [metadata.name, []]));
        for (const pod of this.context.tracker.pods.filter(mustLeave))
            podsOn.get(pod.spec.nodeName ?? '')?.push(pod);
        this.poolNodes = new Set(all.map(({ metadata }) => metadata.name));
        this.nodes = new Map(nodes.map((node) => [
            node,
            // A node that is down never confirms that a pod has ended.
            (podsOn.get(node.metadata.name) ?? []).filter(({ metadata }) => isReady(node) || !metadata.deletionTimestamp),
        ]));
    }
    podsOn(node) {
        return this.nodes.get(node) ?? [];
    }
    /** Takes the node's workloads into account, and gives them. */
    follow(node) {
        const workloads = this.podsOn(node).filter(isLongRunning).map(workloadOf);
        for (const workload of workloads) {
            this.carried.add(workload);
            this.context.tracker.expect(workload);
        }
        return workloads;
    }
    waiting() {
        return [...this.nodes.keys()].filter(({ metadata }) => !this.opened.has(metadata.name));
    }
    /** Empty nodes cost nothing, so they join any group. */
    nextNodeGroup(proven) {
        const empty = this.waiting().filter((node) => this.podsOn(node).length === 0);
        const loaded = this.waiting().filter((node) => this.podsOn(node).length > 0);
        if (proven)
            return [...empty, ...loaded.slice(0, Math.ceil(this.poolNodes.size * SHARE_AT_ONCE))];
        // The first node must put the new place to the test, and take down as little as it can.
        const risk = (node) => {
            const serving = this.podsOn(node).filter((pod) => isLongRunning(pod) && isServing(pod) && !this.isSpared(pod));
            const single = serving.filter((pod) => this.context.tracker.wanted(workloadOf(pod)) === 1);
            return serving.length > 0 ? single.length : Number.MAX_SAFE_INTEGER;
        };
        return [...empty, ...loaded.sort((a, b) => risk(a) - risk(b)).slice(0, 1)];
    }
    async open(nodeGroup) {
        const { context } = this;
        if (context.policy.watches) {
            await context.persist(this.order.pool, () => noteCounts(context, nodeGroup, (it) => this.follow(it)));
        }
        const pods = nodeGroup.flatMap((node) => this.podsOn(node));
        const from = (0,words/* listed */.KE)([...new Set(pods.map(({ spec }) => spec.nodeName ?? ''))]);
        if (from)
            this.log(`${this.tally()}; evicting ${(0,words/* counted */.hS)(pods.length, 'pod')} from ${from}`);
        const unmanaged = pods.filter((pod) => !controllerOf(pod)).map(nameOf);
        if (unmanaged.length > 0)
            this.log(`no controller will recreate ${(0,words/* listed */.KE)(unmanaged)}`);
        for (const { metadata } of nodeGroup)
            this.opened.add(metadata.name);
        for (const { metadata } of pods)
            this.original.add(metadata.uid);
    }
    /** A pod that tolerates the cordon can come back as often as it is evicted. */
    cameBack(pod) {
        return !this.original.has(pod.metadata.uid) && tolerates(pod, CORDON_TAINT);
    }
    /** The pods on opened nodes that have yet to go. */
    remaining() {
        return [...this.nodes]
            .flatMap(([{ metadata }, pods]) => (this.opened.has(metadata.name) ? pods : []))
            .filter((pod) => !this.cameBack(pod));
    }
    /** A pod that an eviction would harm for good, and that is not failing anyway. */
    deservesTime(pod) {
        const atWork = !pod.metadata.deletionTimestamp && !isStuck(pod);
        return this.context.policy.watches && atWork && (runsToCompletion(pod) || isMarkedUnsafe(pod));
    }
    isSpared(pod) {
        const { policy } = this.context;
        return this.deservesTime(pod) && (!policy.interrupts || this.context.now() < this.patienceEnds);
    }
    /** A pod that fails in this pool goes out of turn, or its workload could never be whole again. */
    due() {
        const { tracker } = this.context;
        const failing = [...this.carried]
            .flatMap((workload) => (tracker.isShort(workload) ? tracker.podsOf(workload) : []))
            .filter((pod) => this.poolNodes.has(pod.spec.nodeName) && !tolerates(pod, CORDON_TAINT))
            .filter((pod) => !isReady(pod) && !pod.metadata.deletionTimestamp);
        return [...new Set([...this.remaining(), ...failing])].filter((pod) => !this.isSpared(pod));
    }
    async advance() {
        await this.look();
        const { accepted, refused } = await evict(this.context, this.due());
        this.refused = refused;
        this.moved += accepted.length;
        // Pacing takes time, so a drain that gets on is not timed out.
        if (this.context.policy.watches &&
            accepted.some(({ metadata }) => this.original.has(metadata.uid)))
            this.lastMove = this.context.now();
        const cut = accepted.filter((pod) => this.deservesTime(pod)).map(nameOf);
        if (cut.length > 0) {
            const message = `${(0,words/* listed */.KE)(cut)} ran as a Job or were marked as not safe to evict, and were evicted from pool ${this.order.pool} after ${(0,time/* duration */.p0)(this.context.timeOutMs)}. Raise drain-timeout-minutes, or keep the pool instead with workload-checks: strict.`;
            this.order.warn((0,findings_finding/* warning */.$e)('pods-interrupted', message));
        }
    }
    /** Waits until the due pods have gone, and each workload has had its Ready count for that long. */
    async settle(holdMs) {
        const { context } = this;
        const unsettled = () => [...this.carried].filter((it) => holdMs > 0 ? !context.tracker.hasHeld(it, holdMs) : context.tracker.isShort(it));
        this.lastMove = context.now();
        const done = await context.until(this.order.pool, {
            look: async () => {
                await this.advance();
                return this.due().length === 0 && unsettled().length === 0;
            },
            progress: () => this.progress(this.due()),
            deadline: () => this.lastMove + context.timeOutMs + holdMs,
        });
        if (done)
            return;
        // A pod that is slow to shut down, or is refused, is the cause of its own workload's state.
        const ending = this.due().filter(({ metadata }) => metadata.deletionTimestamp);
        const held = new Set([...ending, ...this.refused.keys()].map(workloadOf));
        const isDown = (it) => context.tracker.podsOf(it).some((pod) => !isReady(pod) && !pod.metadata.deletionTimestamp) &&
            context.tracker.isShort(it);
        const failed = unsettled().filter((it) => !held.has(it) || isDown(it));
        if (failed.length === 0)
            throw await this.blocked(this.due());
        throw new findings_finding/* Failure */.HR('workloads-not-ready', `After pods left pool ${this.order.pool}, these were not as Ready as before within ${(0,time/* duration */.p0)(context.timeOutMs)}: ${explainNotReady(context.tracker, failed)} Remove the cause, or raise drain-timeout-minutes if they are only slow, then run again.`);
    }
    /** Gives running Jobs and marked pods what is left of the time-out. */
    async outwait() {
        const spared = () => this.remaining().filter((pod) => this.isSpared(pod));
        if (spared().length === 0)
            return;
        this.log(this.progress(spared()));
        const done = await this.context.until(this.order.pool, {
            look: () => this.advance().then(() => spared().length === 0),
            progress: () => this.progress(spared()),
            deadline: () => this.patienceEnds,
        });
        if (!done && spared().length > 0)
            throw await this.blocked(spared());
    }
    async blocked(pods) {
        const why = (pod) => {
            if (pod.metadata.deletionTimestamp)
                return 'evicted, but still shutting down';
            if (!this.isSpared(pod))
                return 'waiting for another replica to stay Ready';
            return runsToCompletion(pod) ? 'still running to completion' : 'marked as not safe to evict';
        };
        const obstacles = new Map(pods.map((pod) => [pod, this.refused.get(pod) ?? why(pod)]));
        const waiting = this.waiting().map(({ metadata }) => metadata.name);
        return new findings_finding/* Failure */.HR('drain-blocked', `Draining pool ${this.order.pool} was blocked for ${(0,time/* duration */.p0)(this.context.timeOutMs)}. ${await explainBlock(this.context, obstacles, waiting)}`);
    }
    tally() {
        const busy = new Set(this.remaining().map(({ spec }) => spec.nodeName));
        const done = this.nodes.size - this.waiting().length - busy.size;
        return `${done} of ${(0,words/* counted */.hS)(this.nodes.size, 'node')} done, ${(0,words/* counted */.hS)(this.moved, 'pod')} moved`;
    }
    progress(pods) {
        const { tracker } = this.context;
        const short = [...this.carried].filter((workload) => tracker.isShort(workload));
        const awaited = [
            short.length > 0 && describeCounts(tracker, short),
            pods.length > 0 && `${(0,words/* listed */.KE)(pods.map(nameOf))} to leave`,
        ].filter(Boolean);
        return `${this.tally()}; waiting for ${awaited.join(', and for ') || 'the workloads to stay Ready'}`;
    }
    log(clause) {
        this.context.log(this.order.pool, clause);
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/drain/put-back.js








/** Other people's pods cannot start in a closed pool either, so it is not closed for long. */
const LONGEST_CLOSURE_MS = 180_000;
/**
 * Brings the pods that fail elsewhere back to a pool that has been uncordoned. Those that wait for
 * a node come back by themselves. The others are evicted while the pool where they fail is
 * cordoned, or the scheduler would choose it again.
 */
async function bringBack(context, cordons, pool) {
    const { client, tracker } = context;
    const carried = context.carriedBy(pool);
    await context.persist(pool, async () => {
        await tracker.look();
        recallCounts(context, pool, await listNodes(client));
    });
    // A pod that comes later is not failing, only starting.
    const suspects = new Set(tracker.pods.map(({ metadata }) => metadata.uid));
    const unsettled = () => [...carried].filter((it) => !tracker.hasHeld(it, STEADY_MS));
    const end = context.now() + context.timeOutMs + STEADY_MS;
    let closedAt;
    let held = [];
    const look = async () => {
        const nodes = await listNodes(client);
        await tracker.look();
        const pools = new Map(nodes.map((node) => [node.metadata.name, context.poolOf(node)]));
        const poolOf = ({ spec }) => pools.get(spec.nodeName ?? '');
        const strays = [...carried]
            .flatMap((workload) => tracker
            .podsOf(workload)
            .filter((pod) => tracker.hasFaltered(pod) || (!isReady(pod) && tracker.isShort(workload))))
            .filter(({ metadata }) => suspects.has(metadata.uid) && !metadata.deletionTimestamp)
            .filter((pod) => (poolOf(pod) ?? pool) !== pool);
        held = [];
        if (strays.length > 0) {
            closedAt ??= context.now();
            const failing = new Set(strays.map(poolOf));
            const closing = nodes.filter((node) => failing.has(context.poolOf(node)));
            await cordons.place(pool, closing);
            held = await remove(context, pool, strays);
        }
        else if (closedAt !== undefined) {
            const overdue = context.now() - closedAt >= LONGEST_CLOSURE_MS;
            if (!overdue && !unsettled().every((it) => tracker.isPlaced(it)))
                return false;
            await cordons.lift(pool, 'elsewhere');
            closedAt = undefined;
        }
        return closedAt === undefined && unsettled().length === 0;
    };
    const done = await context
        .until(pool, {
        look,
        progress: () => `putting back, and waiting for ${describeCounts(tracker, unsettled())}`,
        deadline: () => Math.min(end, held.length > 0 ? (closedAt ?? 0) + LONGEST_CLOSURE_MS : end),
    })
        .finally(() => (closedAt === undefined ? undefined : cordons.lift(pool, 'elsewhere')));
    if (done || unsettled().length === 0) {
        if (carried.size > 0)
            context.log(pool, 'its workloads are as Ready as before');
        return;
    }
    const remedy = held.length > 0
        ? `${(0,words/* listed */.KE)(held.map(nameOf))} could be neither evicted nor deleted: cordon their nodes and delete them with kubectl. A disruption budget with unhealthyPodEvictionPolicy: AlwaysAllow lets such pods go.`
        : `Later drains wait for these counts too, which are in the node annotation ${READY_COUNTS}, unless workload-checks is off.`;
    throw new findings_finding/* Failure */.HR('workloads-not-ready', `Pool ${pool} takes pods again, but these have not recovered: ${explainNotReady(tracker, unsettled())} ${remedy}`);
}
/** Gives the pods that could not be removed. */
async function remove(context, pool, pods) {
    const { accepted, refused } = await evict(context, pods);
    // A budget that is not met holds even the pods that fail it. They serve nobody, so they are
    // deleted if the identity has that right.
    const useless = [...refused].filter(([pod, why]) => isByBudget(why) && !isReady(pod));
    const deleted = await evict(context, [...new Map(useless).keys()], true);
    const gone = [...accepted, ...deleted.accepted];
    if (gone.length > 0) {
        context.log(pool, `bringing back ${(0,words/* counted */.hS)(gone.length, 'pod')}: ${(0,words/* listed */.KE)(gone.map(nameOf))}`);
    }
    return [...refused.keys()].filter((pod) => !gone.includes(pod));
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/context.js




const SHORTEST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;
const PROGRESS_EVERY_MS = 30_000;
/** What all the work on one cluster's pods shares, for the length of a run. */
class DrainContext {
    client;
    runtime;
    poolLabel;
    tracker;
    moved = new Map();
    /** @param poolLabel The label that holds the name of a node's pool. */
    constructor(client, runtime, poolLabel) {
        this.client = client;
        this.runtime = runtime;
        this.poolLabel = poolLabel;
        this.tracker = new ReadinessTracker(() => listPods(client), runtime.clock);
    }
    get policy() {
        return this.runtime.policy;
    }
    get timeOutMs() {
        return this.runtime.settings.drainTimeoutMinutes * 60_000;
    }
    /** Even without a soak, a pod that crashes at once must not pass for Ready. */
    get soakMs() {
        return Math.max(STEADY_MS, this.runtime.settings.soakMinutes * 60_000);
    }
    now() {
        return this.runtime.clock.now();
    }
    poolOf(node) {
        return node.metadata.labels?.[this.poolLabel];
    }
    nodesOf(pool) {
        return listNodes(this.client, `${this.poolLabel}=${pool}`);
    }
    /** The workloads that the pool's drained nodes carried, in every batch so far. */
    carriedBy(pool) {
        const workloads = this.moved.get(pool) ?? new Set();
        this.moved.set(pool, workloads);
        return workloads;
    }
    log(label, clause) {
        this.runtime.log(`${label}: ${clause}.`);
    }
    /**
     * Looks until the answer is yes, or the deadline has passed. A failed call is tried again too, as
     * an API server may restart; it is thrown only if the last look fails.
     */
    async until(label, { look, progress, deadline }) {
        const start = this.now();
        const end = deadline ?? (() => start + this.timeOutMs);
        let reported = start;
        for (;;) {
            const began = this.now();
            let fault;
            try {
                if (await look())
                    return true;
            }
            catch (cause) {
                if (!(cause instanceof KubeError) || this.now() >= end())
                    throw cause;
                fault = cause;
            }
            const now = this.now();
            if (now >= end())
                return false;
            if (now - reported >= PROGRESS_EVERY_MS) {
                const state = fault ? `trying again after: ${fault.said}` : progress?.();
                this.log(label, `${state} (${(0,time/* duration */.p0)(now - start)})`);
                reported = now;
            }
            // A long wait, or a cluster that is slow to list, is looked at less often.
            const pause = Math.max(SHORTEST_PAUSE_MS, (now - start) / 10, now - began);
            const { clock, signal } = this.runtime;
            await clock.sleep(Math.min(pause, LONGEST_PAUSE_MS, end() - now), signal);
        }
    }
    /** Repeats work that a passing fault of the API server broke off. */
    async persist(label, work) {
        await this.until(label, { look: () => work().then(() => true) });
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/health/watch.js
// Waiting for what the service does: new nodes, and pods that it moves itself.









/** Enough nodes that the counts outlast a scale-in, and few enough to write at once. */
const NODES_WITH_COUNTS = 10;
async function awaitNodes(context, pool, wanted) {
    let nodes = [];
    const ready = () => nodes.filter(takesPods).length;
    const state = () => `${ready()} of ${(0,words/* counted */.hS)(wanted, 'node')} Ready and schedulable`;
    const done = await context.until(pool, {
        look: async () => {
            nodes = await context.nodesOf(pool);
            return ready() >= wanted;
        },
        progress: () => `waiting, with ${state()}`,
    });
    if (done)
        return;
    const others = nodes.filter((node) => !takesPods(node)).map(({ metadata }) => metadata.name);
    throw new findings_finding/* Failure */.HR('nodes-not-ready', `Pool ${pool} has ${state()} after ${(0,time/* duration */.p0)(context.timeOutMs)}, so no more pods were moved to it. ` +
        (others.length > 0
            ? `Look at ${(0,words/* listed */.KE)(others)} with kubectl describe node, then run again.`
            : 'Find out why its machines have not joined the cluster, then run again.'));
}
/** See `Workloads.watch`. */
async function watchWorkloads(context, pool, expect) {
    if (!context.policy.watches)
        return () => Promise.resolve();
    const label = pool ?? 'workloads';
    const tracker = new ReadinessTracker(() => listPods(context.client), context.runtime.clock);
    let nodes = [];
    await context.persist(label, async () => {
        if (pool)
            nodes = await context.nodesOf(pool);
        await tracker.look();
    });
    const names = new Set(nodes.map(({ metadata }) => metadata.name));
    const pods = tracker.pods.filter((pod) => isLongRunning(pod) && (!pool || names.has(pod.spec.nodeName)));
    const running = new Set(pods.map(workloadOf));
    for (const workload of running) {
        const all = tracker.podsOf(workload).filter(({ metadata }) => !metadata.deletionTimestamp);
        tracker.expect(workload, expect === 'all' ? all.length : undefined);
    }
    const noted = expectNoted(tracker, nodes);
    const workloads = [...new Set([...running, ...noted])];
    // A roll replaces the nodes and their annotations, so the counts are written only after it.
    const written = new Set();
    async function noteShort() {
        const short = workloads.filter((it) => tracker.isShort(it) && !written.has(it));
        if (expect === 'all' || short.length === 0)
            return;
        for (const workload of short)
            written.add(workload);
        try {
            const now = await (pool ? context.nodesOf(pool) : listNodes(context.client));
            await noteCounts(context, now.slice(0, NODES_WITH_COUNTS), () => short, tracker);
        }
        catch (cause) {
            if (!(cause instanceof KubeError))
                throw cause;
            context.log(label, `the Ready counts could not be noted for a later run: ${cause.said}`);
        }
    }
    return async () => {
        const trouble = await soak(context, label, tracker, workloads, noteShort);
        if (trouble) {
            throw new findings_finding/* Failure */.HR('workloads-not-ready', `${(0,time/* duration */.p0)(context.timeOutMs)} after the change to ${pool ? `pool ${pool}` : 'the cluster'}, these are not Ready, or do not stay so: ${trouble} Remove the cause or revert the change, then run again.`);
        }
        if (noted.length + written.size > 0)
            await dropMetCounts(context);
    };
}
/** See `Workloads.awaitRecovery`. */
async function awaitRecovery(context, pool) {
    if (!context.policy.watches)
        return;
    const label = pool ?? 'workloads';
    let nodes = [];
    await context.persist(label, async () => (nodes = await listNodes(context.client)));
    const marked = nodes.filter((node) => context.poolOf(node) !== pool && countsOn(node).length > 0);
    if (marked.length === 0)
        return;
    const tracker = new ReadinessTracker(() => listPods(context.client), context.runtime.clock);
    const trouble = await soak(context, label, tracker, expectNoted(tracker, marked));
    if (!trouble)
        return dropMetCounts(context);
    const pools = (0,words/* listed */.KE)([...new Set(marked.flatMap((node) => context.poolOf(node) ?? []))]);
    throw new findings_finding/* Failure */.HR('workloads-not-ready', `The upgrade does not go on, as these have not recovered from an earlier change to ${pools}: ${trouble} Repair them or roll that change back, then run again. workload-checks: off goes on regardless.`);
}
/** Has the tracker expect the counts that earlier runs left on the nodes, and gives their workloads. */
function expectNoted(tracker, nodes) {
    const counts = nodes.flatMap(countsOn);
    for (const [workload, count] of counts)
        tracker.expect(workload, count);
    return [...new Set(counts.map(([workload]) => workload))];
}
/** Waits until the workloads have kept their counts through the soak. If they do not, it says why. */
async function soak(context, label, tracker, workloads, afterLook) {
    if (workloads.length === 0)
        return undefined;
    const { soakMs, timeOutMs } = context;
    const end = context.now() + timeOutMs + soakMs;
    const unsettled = () => workloads.filter((it) => !tracker.hasHeld(it, soakMs));
    const goal = `${(0,words/* counted */.hS)(workloads.length, 'workload')} to stay Ready for ${(0,time/* duration */.p0)(soakMs)}`;
    context.log(label, `waiting for ${goal}`);
    for (const workload of workloads)
        tracker.restartSoak(workload);
    const done = await context.until(label, {
        look: async () => {
            await tracker.look();
            await afterLook?.();
            return unsettled().length === 0;
        },
        progress: () => {
            const short = workloads.filter((it) => tracker.isShort(it));
            return `waiting for ${describeCounts(tracker, short) || goal}`;
        },
        deadline: () => end,
    });
    return done ? undefined : explainNotReady(tracker, unsettled());
}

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
        const client = new KubeClient(connection, context.signal);
        try {
            const missing = await missingRights(client.with({ seconds: PROBE_SECONDS }), rights);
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
    throw new findings_finding/* Failure */.HR('kubernetes-unavailable', `The cluster's API server cannot be used. ${problems.join(' ')}`);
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
    if (!(cause instanceof findings_finding/* Failure */.HR))
        throw cause;
    if (!(cause instanceof KubeError))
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
    throw new findings_finding/* Failure */.HR('kubernetes-unavailable', 'Azure gave no readable kubeconfig for the cluster.');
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
        return () => Promise.reject(new findings_finding/* Failure */.HR('kubernetes-unavailable', message));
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

// EXTERNAL MODULE: ./build/js/shared/model/policy.js
var model_policy = __webpack_require__(43596);
// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/demands.js
// What pods take of a node. Amounts are in thousandths, so that sums of millicores stay exact.

const SCALES = {
    ...{ n: 1e-9, u: 1e-6, m: 1e-3, k: 1e3, M: 1e6, G: 1e9, T: 1e12, P: 1e15, E: 1e18 },
    ...{ Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30, Ti: 2 ** 40, Pi: 2 ** 50, Ei: 2 ** 60 },
};
const ONE = 1000;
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
    return (0,maps/* cached */.P)(known, pod, () => {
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
    if (resource === 'pods')
        return `${number(1)} of maxPods`;
    if (/^(memory|ephemeral-storage|hugepages-)/.test(resource))
        return `${number(2 ** 30)} GiB of ${resource}`;
    return `${number(1)} of ${resource}`;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/neighbours.js
// The hard rules by which pods keep to, away from, or level with other pods.


const antiAffinityOf = ({ spec }) => spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
const hardSpreadsOf = ({ spec }) => spec.topologySpreadConstraints?.filter((it) => it.whenUnsatisfiable === 'DoNotSchedule') ?? [];
/** Gives the rules for any of these pods. Equal terms share one topology group, so each is counted once. */
function neighboursAmong(pods) {
    const labelled = new Map();
    for (const pod of pods) {
        for (const label of Object.entries(pod.metadata.labels ?? {}))
            (0,maps/* cached */.P)(labelled, label.join('='), () => []).push(pod);
    }
    const topologies = new Map();
    const topologyOf = ({ metadata: { namespace } }, term) => (0,maps/* cached */.P)(topologies, JSON.stringify([namespace, term]), () => {
        const { namespaceSelector, topologyKey, labelSelector } = term;
        const namespaces = term.namespaces?.length ? term.namespaces : [namespace];
        const [label] = Object.entries(labelSelector?.matchLabels ?? {});
        const members = (label ? (labelled.get(label.join('=')) ?? []) : pods)
            .filter(({ metadata }) => namespaceSelector || namespaces.includes(metadata.namespace))
            .filter(matcherOf(labelSelector));
        const doubtful = Object.keys(namespaceSelector ?? {}).length > 0;
        return { key: topologyKey, pods: new Set(members), doubtful };
    });
    const shunnedBy = new Map();
    for (const pod of pods) {
        for (const term of antiAffinityOf(pod))
            (0,maps/* cached */.P)(shunnedBy, topologyOf(pod, term), () => new Set()).add(pod);
    }
    const hostileTo = new Map();
    for (const [shunned, by] of shunnedBy) {
        const hostile = { ...shunned, pods: by };
        for (const pod of shunned.pods)
            (0,maps/* cached */.P)(hostileTo, pod, () => []).push(hostile);
    }
    return (pod) => {
        const wanted = (pod.spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? []).map((term) => topologyOf(pod, term));
        return {
            avoids: [
                ...antiAffinityOf(pod).map((term) => topologyOf(pod, term)),
                ...(hostileTo.get(pod) ?? []),
            ],
            // The scheduler counts only pods that meet all the affinity terms at once.
            joins: wanted.map(({ key, pods }) => ({
                key,
                pods: new Set([...pods].filter((it) => wanted.every((one) => one.pods.has(it)))),
            })),
            spreads: hardSpreadsOf(pod).map((spread) => {
                const { topologyKey, labelSelector, matchLabelKeys = [] } = spread;
                const alike = matchLabelKeys.flatMap((key) => {
                    const value = labelOf(pod.metadata.labels, key);
                    return value === undefined ? [] : { key, operator: 'In', values: [value] };
                });
                const matchExpressions = [...(labelSelector?.matchExpressions ?? []), ...alike];
                const selector = labelSelector && { ...labelSelector, matchExpressions };
                return { ...spread, topology: topologyOf(pod, { topologyKey, labelSelector: selector }) };
            }),
        };
    };
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/placement.js
// What the two ways of placing pods share: proof.ts finds what is certain, and trial.ts what is likely.





/** The nodes that are still possible, and what ruled out the last ones. */
class Choice {
    nodes;
    obstacle;
    constructor(nodes, obstacle = { kind: 'labels' }) {
        this.nodes = nodes;
        this.obstacle = obstacle;
    }
    keep(obstacle, test) {
        return this.nodes.length === 0 ? this : new Choice(this.nodes.filter(test), obstacle);
    }
}
const claimsOf = ({ metadata, spec }) => spec.volumes?.flatMap(({ persistentVolumeClaim: claim }) => claim ? `${metadata.namespace}/${claim.claimName}` : []) ?? [];
/** What the node has free beside these pods. */
function roomOn(node, pods) {
    const used = sumOf(pods.map(demandsOf));
    return (resource) => Math.max(0, (isPort(resource) ? ONE : node.allocatable(resource)) - (used.get(resource) ?? 0));
}
/** The scheduler passes over a node that lacks a label by which the pod is to be spread. */
function hasSpreadKeys(pod, node) {
    return hardSpreadsOf(pod).every(({ topologyKey }) => node.valuesOf(topologyKey)?.some((value) => value !== undefined) ?? true);
}
const isLasting = (pod) => isServing(pod) &&
    !runsToCompletion(pod) &&
    (pod.spec.schedulerName ?? 'default-scheduler') === 'default-scheduler';
/** What of a pod's spec and surroundings bears on its placing. It is the same in every snapshot. */
function readerOf({ pods, volumes }) {
    const neighboursOf = neighboursAmong(pods);
    const read = (pod) => {
        const { nodeSelector, affinity, tolerations, topologySpreadConstraints, priority } = pod.spec;
        const attached = claimsOf(pod).flatMap((claim) => volumes.get(claim) ?? []);
        const keys = hardSpreadsOf(pod).map(({ topologyKey }) => topologyKey);
        const where = JSON.stringify([nodeSelector, nodeAffinityOf(pod), tolerations, keys, attached]);
        const rest = [affinity, topologySpreadConstraints, priority, [...demandsOf(pod)]];
        const kind = JSON.stringify([workloadOf(pod), isLasting(pod), where, rest]);
        return { attached, where, kind, neighbours: neighboursOf(pod) };
    };
    const known = new Map();
    return (pod) => (0,maps/* cached */.P)(known, pod, () => read(pod));
}
const readers = new WeakMap();
function groupsOf({ nodes, moving }, clusterPods) {
    const read = (0,maps/* cached */.P)(readers, clusterPods, () => readerOf(clusterPods));
    const open = new Choice(nodes.filter(({ role }) => role !== 'leaving'));
    const choices = new Map();
    return (0,maps/* groupBy */.$)(moving, (pod) => read(pod).kind).map((pods) => {
        const [pod] = pods;
        const { attached, where, neighbours } = read(pod);
        const choice = (0,maps/* cached */.P)(choices, where, () => open
            .keep({ kind: 'labels' }, (node) => selects(pod, node) && hasSpreadKeys(pod, node))
            .keep({ kind: 'taints' }, (node) => toleratesAll(pod, node))
            .keep({ kind: 'volume' }, (node) => attached.every((volume) => allows(volume, node))));
        return { pod, pods, demands: demandsOf(pod), lasting: isLasting(pod), choice, ...neighbours };
    });
}
/** Pods that run where the scheduler would no longer put them. Its rules hold only as it places one. */
function misplacedAmong(nodes) {
    const all = nodes.flatMap((node) => node.pods.map((pod) => ({ node, pod })));
    const neighboursOf = neighboursAmong(all.map(({ pod }) => pod));
    const members = new Map();
    const domainOf = (node, { key }) => node.valuesOf(key)?.[0];
    return nodes.flatMap((node) => {
        const used = [...sumOf(node.pods.map(demandsOf))];
        const room = roomOn(node, []);
        if (used.some(([resource, amount]) => amount > room(resource)))
            return node.pods;
        return node.pods.filter((pod) => {
            const isNear = (topology) => (0,maps/* cached */.P)(members, topology, () => all.filter((it) => topology.pods.has(it.pod))).some((it) => it.pod !== pod && domainOf(it.node, topology) === domainOf(node, topology));
            const { avoids, joins } = neighboursOf(pod);
            const allowed = selects(pod, node) && hasSpreadKeys(pod, node) && toleratesAll(pod, node);
            return !allowed || avoids.some(isNear) || !joins.every(isNear);
        });
    });
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/proof.js
// What no scheduler could place, in any order. Every doubt is settled in the pods' favour.




const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
function prove(snapshot, clusterPods) {
    const groups = groupsOf(snapshot, clusterPods);
    const firm = firmPods(snapshot, groups);
    const rooms = new Map([...firm].map(([node, pods]) => [node, roomOn(node, pods)]));
    const room = (node, resource) => rooms.get(node)?.(resource) ?? 0;
    const settled = new Set(snapshot.nodes.flatMap(({ pods }) => pods.filter(mustLeave)));
    const roaming = clusterPods.pods.filter((pod) => !settled.has(pod));
    const barred = new Map();
    const isBarred = (node, topology) => {
        const taken = (0,maps/* cached */.P)(barred, topology, () => {
            const holders = [...firm].filter(([, pods]) => pods.some((pod) => topology.pods.has(pod)));
            const domains = holders.map(([holder]) => holder.valuesOf(topology.key) ?? []);
            return new Set(domains.filter(({ length }) => length === 1).flat());
        });
        return !!node.valuesOf(topology.key)?.every((value) => value !== undefined && taken.has(value));
    };
    const near = (choice, topology) => {
        if (roaming.some((pod) => topology.pods.has(pod)))
            return choice;
        const domains = snapshot.nodes
            .filter(({ pods }) => pods.some((pod) => topology.pods.has(pod)))
            .map((node) => node.valuesOf(topology.key));
        if (domains.includes(undefined))
            return choice;
        const values = new Set(domains.flat());
        return choice.keep({ kind: 'affinity' }, (node) => node.valuesOf(topology.key)?.some((it) => it !== undefined && values.has(it)) ?? true);
    };
    const stranded = [];
    const movable = new Map();
    for (const group of groups) {
        const avoids = group.avoids.filter(({ doubtful }) => !doubtful);
        let roomy = group.joins.reduce(near, group.choice);
        for (const [resource, amount] of group.demands)
            roomy = roomy.keep({ kind: 'room', resource, amount }, (it) => room(it, resource) >= amount);
        const choice = roomy.keep({ kind: 'anti-affinity' }, (node) => !avoids.some((topology) => isBarred(node, topology)));
        const limit = choice.nodes.length > 0 ? limitOf(group, choice.nodes, avoids, room) : undefined;
        const { places = 0, obstacle = choice.obstacle } = limit ?? {};
        if (places < group.pods.length)
            stranded.push({ group, places, obstacle });
        else if (group.lasting)
            movable.set(group, choice.nodes);
    }
    return { stranded, shortage: shortageAmong(movable, snapshot.nodes, room) };
}
/** The pods that are sure to stay on each node: a Job may finish, and a lower priority be preempted. */
function firmPods({ nodes }, groups) {
    const highest = new Map();
    for (const { pod, choice } of groups.filter(({ pod }) => pod.spec.preemptionPolicy !== 'Never')) {
        for (const node of choice.nodes)
            highest.set(node, Math.max(highest.get(node) ?? -Infinity, pod.spec.priority ?? 0));
    }
    const isFirm = (pod, node) => !runsToCompletion(pod) && (pod.spec.priority ?? 0) >= (highest.get(node) ?? -Infinity);
    return new Map(nodes.map((node) => [node, node.pods.filter((pod) => isFirm(pod, node))]));
}
/** The most pods of the group that these nodes can hold, and what allows no more. */
function limitOf(group, nodes, avoids, room) {
    const limits = [...group.demands].map(([resource, amount]) => ({
        obstacle: { kind: 'room', resource, amount },
        each: nodes.map((node) => Math.floor(room(node, resource) / amount)),
        most: Infinity,
    }));
    for (const { key } of avoids.filter((topology) => group.pods.every((pod) => topology.pods.has(pod)))) {
        // Pods that avoid one another get one place in each domain. Nodes without the label are in none.
        const domains = nodes.map((node) => node.valuesOf(key) ?? [undefined]);
        const values = new Set(domains.flat());
        limits.push({
            obstacle: { kind: 'anti-affinity' },
            each: domains.map((possible) => (possible.includes(undefined) ? Infinity : 1)),
            most: values.has(undefined) ? Infinity : values.size,
        });
    }
    const alone = limits.map(({ each, most }) => Math.min(total(each), most));
    const tightest = Math.min(...alone);
    const together = nodes.map((_, index) => Math.min(...limits.map(({ each }) => each[index] ?? 0)));
    return {
        places: Math.min(tightest, total(together)),
        obstacle: limits[alone.indexOf(tightest)]?.obstacle,
    };
}
/** Tries each group's nodes, and then all, against the groups that can go nowhere else. */
function shortageAmong(movable, nodes, room) {
    const bits = new Map(nodes.map((node, index) => [node, 1n << BigInt(index)]));
    const bitOf = (node) => bits.get(node) ?? 0n;
    const confined = new Map();
    for (const [group, open] of movable) {
        const set = open.reduce((all, node) => all | bitOf(node), 0n);
        (0,maps/* cached */.P)(confined, set, () => []).push(group);
    }
    const sets = [...confined.keys()];
    for (const set of [...sets, sets.reduce((all, one) => all | one, 0n)]) {
        const groups = [...confined].flatMap(([own, some]) => ((own | set) === set ? some : []));
        const within = nodes.filter((node) => bitOf(node) & set);
        const demands = groups.flatMap(({ pods, demands }) => pods.map(() => demands));
        for (const [resource, needed] of sumOf(demands)) {
            const free = total(within.map((node) => room(node, resource)));
            if (needed <= free)
                continue;
            const pods = groups.flatMap(({ pods, demands }) => (demands.has(resource) ? pods : []));
            return { pods, resource, needed, free };
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/trial.js
// Plays the scheduler. Which pod is left over depends on the order of arrival, so several are tried.



const MOST_TRIALS = 24;
/** Pods times nodes, over all the trials of a plan. It bounds the time that a large cluster takes. */
const EFFORT = 2_000_000;
/**
 * The groups of which some trial left a pod over, and why.
 * @param snapshots How many share the effort.
 */
function tryPlacing(snapshot, clusterPods, snapshots) {
    const size = ({ demands }) => demands.get('cpu') ?? 0;
    const groups = groupsOf(snapshot, clusterPods).sort((a, b) => size(a) - size(b));
    const start = new Start(snapshot.nodes, groups);
    const affordable = Math.floor(EFFORT / snapshots / (snapshot.moving.length * snapshot.nodes.length + 1));
    const trials = Math.max(1, Math.min(MOST_TRIALS, affordable));
    const leftOver = new Map();
    for (let index = 0; index < trials; index++) {
        // Upwards and downwards in size, each time from another group, so that each comes last in turn.
        const order = index % 2 === 0 ? groups : groups.toReversed();
        const first = Math.floor(((index >> 1) * groups.length) / Math.ceil(trials / 2));
        const queue = [...order.slice(first), ...order.slice(0, first)];
        for (const [group, obstacle] of new Trial(start, index % 3 === 2).run(queue)) {
            if (!leftOver.has(group))
                leftOver.set(group, obstacle);
        }
    }
    return leftOver;
}
/** What is the same in every trial. */
class Start {
    nodes;
    /** The topology groups that each moving pod is counted in. */
    topologiesOf = new Map();
    /** A node for each pod of the topology group that stays. */
    members = new Map();
    rooms;
    free = new Map();
    sizes = new Map();
    domains = new Map();
    open = new Map();
    spreads = new Map();
    constructor(nodes, groups) {
        this.nodes = nodes;
        this.rooms = nodes.map((node) => roomOn(node, node.pods));
        const homes = new Map();
        for (const [index, { pods }] of nodes.entries())
            for (const pod of pods)
                (0,maps/* cached */.P)(homes, pod, () => []).push(index);
        const topologies = groups.flatMap((it) => [
            ...it.avoids,
            ...it.joins,
            ...it.spreads.map(({ topology }) => topology),
        ]);
        for (const topology of new Set(topologies)) {
            this.members.set(topology, [...topology.pods].flatMap((pod) => homes.get(pod) ?? []));
            for (const pod of topology.pods)
                (0,maps/* cached */.P)(this.topologiesOf, pod, () => []).push(topology);
        }
    }
    freeOf(resource) {
        return (0,maps/* cached */.P)(this.free, resource, () => this.rooms.map((room) => room(resource)));
    }
    allocatable(resource) {
        return (0,maps/* cached */.P)(this.sizes, resource, () => this.nodes.map((it) => it.allocatable(resource)));
    }
    /** Sites whose value cannot be foreseen are taken to share one. */
    domainsOf(key) {
        return (0,maps/* cached */.P)(this.domains, key, () => this.nodes.map((it) => (it.valuesOf(key) ?? ['?'])[0]));
    }
    openTo({ choice }) {
        return (0,maps/* cached */.P)(this.open, choice, () => {
            const open = new Set(choice.nodes);
            return this.nodes.flatMap((node, index) => (open.has(node) ? index : []));
        });
    }
    /** The nodes that count in a spread, and the domains of those that exist from the start. */
    spreadOver({ pod, choice }, spread) {
        const { topologyKey, nodeAffinityPolicy, nodeTaintsPolicy } = spread;
        const known = (0,maps/* cached */.P)(this.spreads, choice, () => new Map());
        return (0,maps/* cached */.P)(known, [topologyKey, nodeAffinityPolicy, nodeTaintsPolicy].join(), () => {
            const counts = (node) => hasSpreadKeys(pod, node) &&
                (nodeAffinityPolicy === 'Ignore' || selects(pod, node)) &&
                (nodeTaintsPolicy !== 'Honor' || toleratesAll(pod, node));
            const among = this.nodes.flatMap((node, index) => (counts(node) ? index : []));
            const present = among.filter((index) => this.nodes[index]?.role !== 'spare');
            return [new Set(among), new Set(present.map((index) => this.domainsOf(topologyKey)[index]))];
        });
    }
}
class Trial {
    start;
    scatters;
    free = new Map();
    members = new Map();
    /** The spare nodes that have been given a pod. */
    added = new Set();
    /** The emptier, the higher, as the scheduler prefers. A spare node is added only when no other will do. */
    scores;
    /** @param scatters Keeps a workload's pods apart before all else, as soft rules often do. */
    constructor(start, scatters) {
        this.start = start;
        this.scatters = scatters;
        this.scores = start.nodes.map(({ role }, node) => (role === 'spare' ? -9 : this.scoreOf(node)));
    }
    /** A pod that found no place is tried again, since it may have waited for one that came later. */
    run(queue) {
        const homes = new Map(queue.map((group) => [group, []]));
        const stuck = new Map();
        for (let progress = true; progress;) {
            progress = false;
            stuck.clear();
            for (const [group, placed] of homes) {
                while (placed.length < group.pods.length && !stuck.has(group)) {
                    const rules = this.rulesFor(group);
                    const node = this.best(group, rules, placed);
                    if (node === undefined)
                        stuck.set(group, this.obstacleTo(group, rules));
                    else
                        this.put(group, node, placed);
                    progress ||= node !== undefined;
                }
            }
        }
        return stuck;
    }
    freeOf(resource) {
        return (0,maps/* cached */.P)(this.free, resource, () => [...this.start.freeOf(resource)]);
    }
    membersOf(topology) {
        return (0,maps/* cached */.P)(this.members, topology, () => [...(this.start.members.get(topology) ?? [])]);
    }
    scoreOf(node) {
        const share = (resource) => {
            const part = (this.freeOf(resource)[node] ?? 0) / (this.start.allocatable(resource)[node] ?? 0);
            return Number.isNaN(part) ? 1 : part;
        };
        return share('cpu') + share('memory');
    }
    put({ pod, demands }, node, placed) {
        placed.push(node);
        for (const [resource, amount] of demands) {
            const free = this.freeOf(resource);
            free[node] = (free[node] ?? 0) - amount;
        }
        for (const topology of this.start.topologiesOf.get(pod) ?? [])
            this.membersOf(topology).push(node);
        if (this.start.nodes[node]?.role === 'spare')
            this.added.add(node);
        this.scores[node] = this.scoreOf(node);
    }
    best(group, rules, placed) {
        const used = this.scatters ? new Set(placed) : undefined;
        let best;
        let highest = -Infinity;
        for (const node of this.start.openTo(group)) {
            const score = (this.scores[node] ?? 0) - (used?.has(node) ? 2 : 0);
            if (score <= highest || !rules.every((rule) => rule[1](node)))
                continue;
            best = node;
            highest = score;
        }
        return best;
    }
    /** The rule that takes away the last nodes. */
    obstacleTo(group, rules) {
        let nodes = this.start.openTo(group);
        let last = group.choice.obstacle;
        for (const [obstacle, allows] of rules) {
            if (nodes.length > 0)
                [nodes, last] = [nodes.filter(allows), obstacle];
        }
        return last;
    }
    /** How many pods of the topology group each domain has. */
    census(topology, among) {
        const domains = this.start.domainsOf(topology.key);
        const counts = new Map();
        for (const node of this.membersOf(topology)) {
            const domain = domains[node];
            if (domain !== undefined && (!among || among.has(node)))
                counts.set(domain, (counts.get(domain) ?? 0) + 1);
        }
        return { domains, counts, around: (node) => counts.get(domains[node]) ?? 0 };
    }
    rulesFor(group) {
        const rules = [];
        for (const [resource, amount] of group.demands) {
            const free = this.freeOf(resource);
            rules.push([{ kind: 'room', resource, amount }, (node) => (free[node] ?? 0) >= amount]);
        }
        for (const topology of group.avoids) {
            const { around } = this.census(topology);
            rules.push([{ kind: 'anti-affinity' }, (node) => around(node) === 0]);
        }
        for (const topology of group.joins) {
            const { domains, counts, around } = this.census(topology);
            // The first of some pods that want one another may go anywhere.
            const first = counts.size === 0 && topology.pods.has(group.pod);
            rules.push([
                { kind: 'affinity' },
                (it) => (first ? domains[it] !== undefined : around(it) > 0),
            ]);
        }
        for (const spread of group.spreads) {
            const { minDomains = 1, maxSkew, topology } = spread;
            const [among, present] = this.start.spreadOver(group, spread);
            const { domains, counts, around } = this.census(topology, among);
            const added = [...this.added].filter((node) => among.has(node) && !present.has(domains[node]));
            const all = present.size + new Set(added.map((node) => domains[node])).size;
            const least = all < minDomains || counts.size < all ? 0 : Math.min(...counts.values());
            const most = least + maxSkew - (topology.pods.has(group.pod) ? 1 : 0);
            rules.push([{ kind: 'spread' }, (node) => around(node) <= most]);
        }
        return rules;
    }
}

;// CONCATENATED MODULE: ./build/js/shared/kubernetes/scheduling/findings.js
// Words what a plan means for the pods that it displaces, and gives each finding its severity.










const MOST_NAMES = 100;
const REASONS = {
    labels: 'no remaining or planned pool has the labels that they select or spread by (give a pool those labels)',
    taints: 'every pool that they select has a taint that they do not tolerate (add a toleration)',
    volume: 'no node open to them is in the zone, or is the node, that their volume is tied to (keep a pool there, or move the data first)',
    affinity: 'no node open to them is near the pods that their affinity requires (relax it)',
    'anti-affinity': 'too few nodes or zones are left for their anti-affinity (add some, or make the rule a preference)',
    spread: 'their topology spread cannot be kept, in which cordoned and tainted nodes count too (set nodeTaintsPolicy: Honor, or add nodes where there are few)',
};
function describeObstacle(obstacle) {
    if (obstacle.kind !== 'room')
        return REASONS[obstacle.kind];
    const { resource, amount } = obstacle;
    if (isPort(resource))
        return `too few nodes have ${resource} free (add nodes)`;
    if (resource === 'pods')
        return 'the nodes open to them are at maxPods (raise it, or add nodes)';
    return `too little room is left for ${describeAmount(resource, amount)} each (choose larger or more nodes, or lower the requests)`;
}
function describeShortage({ pods, resource, needed, free }) {
    const sums = `${describeAmount(resource, needed)} together, and the nodes open to them have ${describeAmount(resource, free)} free`;
    return `${(0,words/* counted */.hS)(pods.length, 'pod')} need ${sums}. Choose larger or more nodes, or let a pool autoscale further.`;
}
/** Workloads under their reasons, and how many of their pods are meant. */
class Tally {
    pods = 0;
    reasons = new Reasons();
    named = new Set();
    add(pod, reason, pods = 1) {
        const workload = workloadOf(pod);
        if (!this.named.has(workload + reason))
            this.reasons.add(reason, workload);
        this.named.add(workload + reason);
        this.pods += pods;
    }
    toString() {
        return this.reasons.sentences(MOST_NAMES);
    }
}
const workloadsOf = (pods) => (0,words/* listed */.KE)([...new Set(pods.map(workloadOf))], MOST_NAMES);
/** Takes a plan's displacements in order. A pod is reported at the first that leaves it no place. */
class RehearsalFindings {
    clusterPods;
    budgets;
    policy;
    moments;
    stranded = new Set();
    doubted = new Set();
    short = new Set();
    alone;
    constructor(clusterPods, budgets, policy, 
    /** How many moments the whole plan has. All of them share the time for trials. */
    moments) {
        this.clusterPods = clusterPods;
        this.budgets = budgets;
        this.policy = policy;
        this.moments = moments;
        const workloads = (0,maps/* groupBy */.$)(clusterPods.pods.filter(isServing), workloadOf);
        this.alone = new Set(workloads.filter(({ length }) => length === 1).flat());
    }
    of(change) {
        const { subject, pods, partial, place } = change;
        const scratch = pods.filter(({ spec }) => spec.volumes?.some(({ emptyDir }) => emptyDir));
        const some = (them) => (partial ? 'up to ' : '') + (0,words/* counted */.hS)(them.length, 'pod');
        const lost = scratch.length > 0 ? ` The emptyDir data of ${some(scratch)} is lost.` : '';
        return [
            (0,findings_finding/* note */.N4)('pods-move', `${subject} moves ${some(pods)}.${lost}`, place),
            ...this.placing(change),
            ...this.evicting(change),
        ];
    }
    placing(change) {
        const { subject, place, listedOnly, moments } = change;
        const [certain, passing, likely] = [new Tally(), new Tally(), new Tally()];
        const shortages = [];
        const rest = ({ nodes, moving }) => ({
            nodes,
            moving: moving.filter((pod) => !this.stranded.has(pod)),
        });
        for (const { best, expected } of moments) {
            const leftOver = expected.flatMap((it) => [
                ...tryPlacing(rest(it), this.clusterPods, this.moments),
            ]);
            // Where every trial succeeds, there is nothing to prove.
            if (leftOver.length === 0)
                continue;
            const { stranded, shortage } = prove(rest(best()), this.clusterPods);
            for (const { group, places, obstacle } of stranded) {
                const reason = (obstacle.kind === 'labels' && change.pinned(group.pod)) || describeObstacle(obstacle);
                (group.lasting ? certain : passing).add(group.pod, reason, group.pods.length - places);
                for (const pod of group.pods)
                    this.stranded.add(pod);
            }
            if (shortage?.pods.some((pod) => !this.short.has(pod)))
                shortages.push(shortage);
            for (const pod of shortage?.pods ?? [])
                this.short.add(pod);
            for (const [{ pod, pods }, obstacle] of leftOver) {
                if (!pods.every((one) => this.doubted.has(one) || this.stranded.has(one)))
                    likely.add(pod, describeObstacle(obstacle));
                for (const one of pods)
                    this.doubted.add(one);
            }
        }
        const stop = (0,model_policy/* findingFor */.V)(this.policy, 'no-place', listedOnly);
        const nowhere = (tally) => `${subject} leaves ${(0,words/* counted */.hS)(tally.pods, 'pod')} with nowhere to go. ${String(tally)}`;
        const crowded = (shortage) => `${subject} leaves some pods with nowhere to go: ${describeShortage(shortage)}`;
        return [
            certain.pods > 0 ? stop('pods-stranded', nowhere(certain), place) : [],
            shortages.map((shortage) => stop('pods-stranded', crowded(shortage), place)),
            passing.pods > 0 ? (0,findings_finding/* warning */.$e)('pods-stranded', nowhere(passing), place) : [],
            likely.pods > 0
                ? (0,findings_finding/* warning */.$e)('pods-may-not-fit', `${subject} may leave pods with no place. ${String(likely)}`, place)
                : [],
        ].flat();
    }
    /** What an eviction costs even where there is room. */
    evicting({ subject, place, listedOnly, pods, partial }) {
        const finding = (risk) => (0,model_policy/* findingFor */.V)(this.policy, risk, listedOnly);
        const evicts = `${subject} ${partial ? 'may evict' : 'evicts'}`;
        const findings = [];
        const bare = pods.filter((pod) => !controllerOf(pod));
        if (bare.length > 0) {
            const message = `${evicts} ${(0,words/* counted */.hS)(bare.length, 'pod')} for good. ${(0,words/* listed */.KE)(bare.map(nameOf), MOST_NAMES)}: no controller to recreate them. Delete them first, or give them one.`;
            findings.push(finding('unmanaged-pods')('pods-stranded', message, place));
        }
        const marked = pods.filter(isMarkedUnsafe);
        if (marked.length > 0 && this.policy.watches) {
            const message = `${evicts} pods that are marked as not safe to evict: ${workloadsOf(marked)}. Let them finish first, or remove the annotation.`;
            findings.push(finding('interrupted-work')('pods-not-safe-to-evict', message, place));
        }
        const single = pods.filter((pod) => this.alone.has(pod) &&
            !this.stranded.has(pod) &&
            controllerOf(pod) &&
            !runsToCompletion(pod));
        if (single.length > 0) {
            const message = `${evicts} the only Ready pod of ${workloadsOf(single)}, which will be down briefly. Add a replica to whatever must stay up.`;
            findings.push((0,findings_finding/* note */.N4)('single-replica', message, place));
        }
        const exhausted = this.budgets.filter((budget) => isExhausted(budget) && pods.some((pod) => covers(budget, pod)));
        if (exhausted.length > 0) {
            const message = `${subject} can be blocked while these disruption budgets allow no eviction: ${(0,words/* listed */.KE)(exhausted.map(describeBudget))}. Add healthy replicas or relax them first.`;
            findings.push((0,findings_finding/* warning */.$e)('budget-exhausted', message, place));
        }
        return findings;
    }
}

// EXTERNAL MODULE: ./build/js/shared/model/timeline.js
var model_timeline = __webpack_require__(41601);
// EXTERNAL MODULE: ./build/js/shared/pools/predicates.js
var predicates = __webpack_require__(39154);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/moments.js



const VERBS = {
    delete: 'Deleting',
    stop: 'Stopping',
    'scale-in': 'Scaling in',
    taint: 'Tainting',
};
const resizes = (step) => step.kind === 'update' && step.changes.some(({ property }) => property === 'vmSize');
/** Plays one job's steps on the pools. A hand-over in batches is one moment: that of its end. */
function play(timeline, pools) {
    const moments = [];
    let losing;
    for (const { step, poolsAfter, disruptions } of timeline) {
        const name = step.pool;
        if (name === undefined)
            continue;
        const before = pools.get(name);
        const pool = (0,predicates/* findPool */.CA)({ pools: poolsAfter }, name);
        const loses = resizes(step) || disruptions.some(({ how }) => VERBS[how]);
        if (losing && (loses ? name !== losing : !before && pool && name === losing)) {
            moments.push(new Map(pools));
            losing = undefined;
        }
        if (loses)
            losing = name;
        const shrinks = disruptions.some(({ how }) => how === 'scale-in');
        if (!pool)
            pools.delete(name);
        else if (!before || pool.stopped || resizes(step))
            pools.set(name, { pool });
        else
            pools.set(name, { ...before, pool, ...(shrinks && { keeps: pool.nodes }) });
    }
    return losing ? [...moments, new Map(pools)] : moments;
}
function stagesOf(live, all, whole) {
    const pools = new Map(live
        .filter(({ state }) => state !== 'deleting')
        .map((pool) => [pool.name, { pool, live: pool }]));
    const deleted = new Set(all.filter(({ action }) => action === 'delete').map(({ name }) => name));
    return (0,maps/* groupBy */.$)(whole, ({ job }) => (job !== undefined && deleted.has(job) ? true : job))
        .map((timeline) => {
        const decisions = all.filter(({ name }) => timeline.some(({ job }) => job === name));
        const disruptions = (0,model_timeline/* disruptionsOf */.gl)(timeline);
        const rolls = disruptions.filter(({ how }) => how === 'roll');
        const moments = play(timeline, pools);
        const deletes = decisions[0]?.action === 'delete';
        const rolling = timeline.some(({ step }) => resizes(step)) ? 'Resizing' : 'Rolling';
        const loss = disruptions.map(({ how }) => VERBS[how]).find(Boolean) ?? rolling;
        return {
            verb: deletes ? 'Deleting' : decisions[0]?.temporary ? 'Replacing' : loss,
            decisions,
            timeline,
            rolled: [...new Set(rolls.map(({ pool }) => pool))],
            moments: deletes ? moments.slice(-1) : moments,
        };
    })
        .filter(({ moments, rolled }) => moments.length + rolled.length > 0);
}

// EXTERNAL MODULE: ./build/js/shared/providers/aks/machines.js
var aks_machines = __webpack_require__(15931);
// EXTERNAL MODULE: ./build/js/shared/providers/aks/traits.js
var traits = __webpack_require__(39336);
;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/pools.js
// What AKS makes of a pool's properties on its nodes: labels, taints and room for pods.



const POOL_LABEL = 'kubernetes.azure.com/agentpool';
const NAME_LABELS = [POOL_LABEL, 'agentpool'];
const SPOT_LABEL = 'kubernetes.azure.com/scalesetpriority';
const SIZE_LABEL = 'node.kubernetes.io/instance-type';
/** Labels that AKS and its add-ons put on nodes. */
const PLATFORM_LABEL = /(^|\.)(kubernetes\.io|azure\.com|nvidia\.com)\/|^(accelerator|storageprofile|storagetier)$/;
function labelsOf({ name, properties }) {
    const { nodeLabels } = properties;
    return {
        ...((0,value/* isObject */.Gv)(nodeLabels) && nodeLabels),
        ...Object.fromEntries(NAME_LABELS.map((label) => [label, name])),
        'kubernetes.io/os': (0,traits/* isWindows */.uF)(properties) ? 'windows' : 'linux',
        'kubernetes.azure.com/mode': ((0,value/* textAt */.$6)(properties, 'mode') ?? 'User').toLowerCase(),
        ...((0,traits/* isSpot */.v7)(properties) && { [SPOT_LABEL]: 'spot' }),
    };
}
function taintsOf({ properties }) {
    const taints = [properties.nodeTaints ?? []].flat().flatMap((taint) => {
        const [, key, value, effect] = /^([^=:]+)=?(.*):(\w+)$/.exec(taint) ?? [];
        return key && effect ? [{ key, value, effect }] : [];
    });
    const spot = { key: SPOT_LABEL, value: 'spot', effect: 'NoSchedule' };
    return (0,traits/* isSpot */.v7)(properties) ? [...taints, spot] : taints;
}
const without = (taints, others) => taints.filter(({ key, value = '', effect }) => !others.some((it) => it.key === key && (it.value ?? '') === value && it.effect === effect));
const newTaints = (before, after) => without(taintsOf(after), taintsOf(before));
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
/**
 * A size less what AKS has reserved since Kubernetes 1.29. A kernel keeps some memory too, and
 * Windows 2 GiB: `best` leaves those out, and so is never too low.
 */
function allocatableOf(size, pool, maxPods, best) {
    const cores = Number(size.capabilities.vCPUsAvailable ?? size.vcpus);
    const reserved = cores < 2 ? 60 : 60 + 20 * Math.min(cores, 4) + 10 * Math.max(cores - 4, 0);
    const mebibytes = size.memoryGb * 1024;
    const system = best ? 0 : mebibytes * 0.03 + ((0,traits/* isWindows */.uF)(pool) ? 2048 : 0);
    const memory = mebibytes - Math.min(20 * maxPods + 50, mebibytes / 4) - 100 - system;
    const gpus = Number(size.capabilities.GPUs ?? 0);
    return new Map([
        ['cpu', cores > 0 ? cores * ONE - reserved : Infinity],
        ['memory', mebibytes > 0 ? Math.floor(memory) * 2 ** 20 * ONE : Infinity],
        // A device plugin may offer each GPU several times over.
        ['nvidia.com/gpu', best && gpus > 0 ? Infinity : gpus * ONE],
    ]);
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/node-model.js








const HOST_LABELS = ['kubernetes.io/hostname', NODE_NAME];
const CORDON = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
/** Taints by which Kubernetes and the autoscaler mark a passing state. */
const PASSING_TAINT = /^(node(\.cloudprovider)?\.kubernetes\.io\/|DeletionCandidate)/;
const scalesIn = (moment) => [...moment.values()].some(({ live, keeps }) => live && keeps);
const poolOf = (node) => node.metadata.labels?.[POOL_LABEL] ?? '';
/** The cluster's nodes and pods as they are, from which any moment of the plan is drawn. */
class NodeModel {
    nodes;
    rehearsal;
    podsOn = new Map();
    measured = new Map();
    nodesIn = new Map();
    /** Labels that no pool declares. Whatever put them on nodes may put them on new ones. */
    foreign = new Set();
    /** The pods of each DaemonSet. */
    daemons;
    constructor(nodes, pods, rehearsal) {
        this.nodes = nodes;
        this.rehearsal = rehearsal;
        for (const pod of pods)
            (0,maps/* cached */.P)(this.podsOn, pod.spec.nodeName, () => []).push(pod);
        const byAge = nodes.toSorted((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1));
        for (const node of byAge)
            (0,maps/* cached */.P)(this.nodesIn, poolOf(node), () => []).push(node);
        for (const pool of rehearsal.live.pools) {
            const declared = labelsOf(pool);
            const keys = this.nodesOf(pool.name).flatMap((it) => Object.keys(it.metadata.labels ?? {}));
            for (const key of keys)
                if (!Object.hasOwn(declared, key))
                    this.foreign.add(key);
        }
        this.daemons = (0,maps/* groupBy */.$)(pods.filter((pod) => controllerOf(pod) === 'DaemonSet'), workloadOf);
    }
    /** The pool's pods that do not belong to their node. */
    podsIn(pool) {
        return this.nodesOf(pool).flatMap((node) => this.podsOf(node).filter(mustLeave));
    }
    /** The pods that have lost their node by this moment, or that a scale-in may have taken it from. */
    exposed(moment) {
        // What an earlier deletion is already evicting is not this plan's doing.
        const pools = this.rehearsal.live.pools.filter(({ state }) => state !== 'deleting');
        return pools.flatMap(({ name }) => {
            const { pool, live, keeps } = moment.get(name) ?? {};
            if (!pool || !live || keeps !== undefined)
                return this.podsIn(name);
            const taints = newTaints(live, pool);
            return this.podsIn(name).filter((pod) => taints.some((taint) => isEvictedBy(pod, taint)));
        });
    }
    /** A scale-in may keep any of a pool's nodes, so all the pool's pods are placed afresh. */
    atBest(moment) {
        const { nodes, moving } = this.draw(moment, true, () => []);
        if (!scalesIn(moment))
            return { nodes, moving };
        // A pod that breaks a rule where it is may keep its node, and so proves nothing.
        const asTheyAre = this.nodes.map((node) => this.present(node, true, moment.get(poolOf(node))));
        const misplaced = new Set(misplacedAmong(asTheyAre));
        const mayStay = [...moment].flatMap(([name, { keeps }]) => (keeps ? this.podsIn(name) : []));
        const unsure = new Set(mayStay.filter((pod) => misplaced.has(pod)));
        return { nodes, moving: moving.filter((pod) => !unsure.has(pod)) };
    }
    /**
     * AKS tends to remove the newest nodes in a scale-in, but does not promise to. So both ends are tried.
     * @param leaving The pools whose nodes are still there, cordoned, while their pods move.
     */
    asExpected(moment, leaving) {
        const cordoned = leaving
            .flatMap((name) => (moment.get(name)?.live ? [] : this.nodesOf(name)))
            .map((node) => {
            const simulated = this.present(node, false);
            return { ...simulated, taints: [...simulated.taints, CORDON], pods: [], role: 'leaving' };
        });
        return [false, ...(scalesIn(moment) ? [true] : [])].map((newest) => {
            const keep = (nodes, count) => (newest ? nodes.toReversed() : nodes).slice(0, count);
            const { nodes, moving } = this.draw(moment, false, keep);
            return { nodes: [...nodes, ...cordoned], moving };
        });
    }
    /** @param keep Picks the nodes that a scale-in leaves. */
    draw(moment, best, keep) {
        const { pools, resource } = this.rehearsal.live;
        const exposed = this.exposed(moment);
        const outside = this.nodes.filter((node) => !pools.some(({ name }) => name === poolOf(node)));
        const drawn = outside.map((node) => this.present(node, best));
        for (const atStep of [...moment.values()].filter(({ pool }) => !pool.stopped)) {
            const { pool, live, keeps } = atStep;
            // At best, a node that is not Ready makes way for a new one.
            const own = live ? this.nodesOf(pool.name).filter((it) => !best || isReady(it)) : [];
            const kept = keeps === undefined ? own : keep(own, keeps);
            drawn.push(...kept.map((node) => this.present(node, best, atStep)), ...this.toCome(atStep, kept.length, exposed.length, best));
        }
        if ((0,value/* textAt */.$6)(resource, 'properties.nodeProvisioningProfile.mode') === 'Auto')
            drawn.push(...exposed.map((_, index) => provisioned(index)));
        const staying = new Set(drawn.flatMap(({ pods }) => pods));
        return {
            nodes: drawn,
            moving: exposed.filter((pod) => controllerOf(pod) && !staying.has(pod)),
        };
    }
    nodesOf(pool) {
        return this.nodesIn.get(pool) ?? [];
    }
    podsOf(node) {
        return this.podsOn.get(node.metadata.name) ?? [];
    }
    /** A node that exists, with the labels and taints that its pool has by then. */
    present(node, best, { pool, live } = {}) {
        const { metadata, spec, status } = node;
        const [added, removed] = pool && live ? [newTaints(live, pool), newTaints(pool, live)] : [[], []];
        const labels = { ...relabelled(node, live, pool), [NODE_NAME]: metadata.name };
        // A run lifts its own cordons from a pool that is to take pods.
        const cordoned = spec.unschedulable && !labelOf(metadata.annotations, CORDON_MARK);
        const own = without(spec.taints ?? [], [CORDON, ...removed]);
        const allocatable = (0,maps/* cached */.P)(this.measured, node, () => amountsOf(status.allocatable));
        return {
            valuesOf: (key) => [labelOf(labels, key)],
            taints: [
                ...own.filter(({ key }) => !best || !PASSING_TAINT.test(key)),
                ...added,
                ...(cordoned || !isReady(node) ? [CORDON] : []),
            ],
            allocatable: (resource) => allocatable.get(resource) ?? 0,
            pods: this.podsOf(node).filter((pod) => !added.some((taint) => isEvictedBy(pod, taint))),
        };
    }
    /** The nodes that the pool gains, and as many of its autoscaler's as the pods could use. */
    toCome(atStep, present, pods, best) {
        const { pool, live } = atStep;
        const most = (0,aks_machines/* machinesOf */.q)(pool.properties).reduce((sum, { most }) => sum + most, 0);
        // A pool that is started gets back a number of nodes that Azure does not show.
        const limit = live?.stopped
            ? Infinity
            : pool.properties.enableAutoScaling || pool.properties.virtualMachinesProfile
                ? most
                : 0;
        const total = Math.min(Math.max(pool.nodes, limit), Math.max(pool.nodes, present) + pods);
        if (total <= present)
            return [];
        const shape = { taints: taintsOf(pool), allocatable: this.allocatable(atStep, best) };
        const labelled = this.labelling(atStep, best);
        const daemons = this.daemonsOn({ ...shape, valuesOf: labelled(0), pods: [] }, atStep, best);
        return Array.from({ length: total - present }, (_, index) => ({
            ...shape,
            valuesOf: labelled(present + index),
            pods: daemons,
            role: present + index < pool.nodes ? undefined : 'spare',
        }));
    }
    labelling({ pool, live, keeps }, best) {
        const { resource } = this.rehearsal.live;
        const siblings = (live ? this.nodesOf(pool.name) : []).map((node) => ({
            ...relabelled(node, live, pool),
            [NODE_NAME]: node.metadata.name,
        }));
        const zones = zoneLabelsOf(pool.properties, (0,value/* textAt */.$6)(resource, 'location') ?? '');
        const zonal = !!pool.properties.availabilityZones;
        const size = this.sizeOf(pool);
        const architecture = size?.capabilities.CpuArchitectureType;
        const vmSize = (0,value/* textAt */.$6)(pool.properties, 'vmSize');
        const fixed = {
            ...labelsOf(pool),
            ...(architecture && { 'kubernetes.io/arch': /arm/i.test(architecture) ? 'arm64' : 'amd64' }),
        };
        const seen = (key) => siblings.map((labels) => labelOf(labels, key));
        const possible = new Map();
        const valuesOf = (key) => {
            if (Object.hasOwn(fixed, key) || key === SPOT_LABEL)
                return [labelOf(fixed, key)];
            const zoned = zones.flatMap((labels) => labelOf(labels, key) ?? []);
            if (zoned.length > 0)
                return zonal ? zoned : [...new Set([...seen(key), ...zoned])];
            if (siblings.length > 0 && key !== 'topology.kubernetes.io/zone')
                return [...new Set(seen(key))];
            if (key === SIZE_LABEL && vmSize)
                return [...new Set([vmSize, ...this.spellings(vmSize)])];
            return PLATFORM_LABEL.test(key) || (best && this.foreign.has(key)) ? undefined : [undefined];
        };
        return (index) => (key) => {
            if (HOST_LABELS.includes(key)) {
                const unborn = `${pool.name} ${index}`;
                return best && keeps !== undefined && index < keeps
                    ? [unborn, ...seen(key).filter(Boolean)]
                    : [unborn];
            }
            const values = (0,maps/* cached */.P)(possible, key, () => valuesOf(key));
            // AKS deals a pool's nodes out over its zones in turn.
            return best || !values || key === SIZE_LABEL
                ? values
                : [values[zonal ? index % values.length : 0]];
        };
    }
    /** Azure takes a size in any letter case, and the label has its own. */
    spellings(vmSize) {
        const usual = vmSize
            .toLowerCase()
            .replace(/^.|(?<=_)(?!v\d+$)[a-z]+(?=\d)/g, (it) => it.toUpperCase());
        return [
            usual,
            ...this.nodes.flatMap((it) => labelOf(it.metadata.labels, SIZE_LABEL) ?? []),
        ].filter((it) => (0,value/* sameText */.QV)(it, vmSize));
    }
    sizeOf({ properties }) {
        const [machines, other] = (0,aks_machines/* machinesOf */.q)(properties);
        return other ? undefined : this.rehearsal.sizes?.get(machines?.size?.toLowerCase() ?? '');
    }
    /** Measured on the pool's own nodes or on nodes like them, or else worked out from the size. */
    allocatable({ pool, live }, best) {
        const { properties } = pool;
        const { pools } = this.rehearsal.live;
        const measure = (some) => mostOf(some
            .flatMap(({ name }) => this.nodesOf(name))
            .map((it) => amountsOf(it.status.allocatable)));
        const own = measure(live && !properties.virtualMachinesProfile ? [live] : []);
        if (own.size > 0)
            return (resource) => own.get(resource) ?? 0;
        const build = ({ properties }) => JSON.stringify([
            properties.vmSize,
            properties.maxPods,
            properties.osType ?? 'Linux',
        ]).toLowerCase();
        const alike = measure(properties.vmSize ? pools.filter((it) => build(it) === build(pool)) : []);
        const stated = (0,value/* numberAt */.tk)(properties, 'maxPods') || undefined;
        const usual = stated ?? (0,value/* numberAt */.tk)(pools[0]?.properties, 'maxPods') ?? 30;
        const size = this.sizeOf(pool);
        const estimate = size && allocatableOf(size, properties, best ? (stated ?? 30) : usual, best);
        return (resource) => {
            if (resource === 'pods')
                return ONE * (best ? (stated ?? 250) : usual);
            const measured = resource === 'cpu' || resource === 'memory' ? alike.get(resource) : undefined;
            const estimated = estimate?.get(resource);
            return best && measured && estimated
                ? Math.max(measured, estimated)
                : (measured ?? estimated ?? Infinity);
        };
    }
    /**
     * A DaemonSet's pods do not show its node affinity. So one is certain to come only if it is on
     * every node of the same pool, or for a new pool on every node that would have it.
     */
    daemonsOn(simulated, { pool, live }, best) {
        const admits = (pod, node) => selects({ ...pod, spec: { ...pod.spec, affinity: undefined } }, node) &&
            toleratesAll(pod, node);
        const surely = {
            ...simulated,
            valuesOf: (key) => {
                const values = simulated.valuesOf(key);
                return values?.length === 1 ? values : [undefined];
            },
        };
        const own = live ? this.nodesOf(pool.name) : [];
        const models = (own.length > 0 ? own : this.nodes).filter(isReady);
        const names = new Set(models.map(({ metadata }) => metadata.name));
        return this.daemons.flatMap((pods) => {
            const hosts = new Set(pods.map(({ spec }) => spec.nodeName));
            const pod = pods.find(({ spec }) => names.has(spec.nodeName));
            if (!pod || !admits(pod, best ? surely : simulated))
                return [];
            const skips = (it) => !hosts.has(it.metadata.name) && admits(pod, this.present(it, true));
            return best && models.some(skips) ? [] : pod;
        });
    }
}
/** A node's labels once its pool has been updated in place. */
function relabelled({ metadata: { labels = {} } }, before, after) {
    if (!before || !after || before === after)
        return labels;
    return { ...(0,value/* omit */.cJ)(labels, ...Object.keys(labelsOf(before))), ...labelsOf(after) };
}
/** Node auto-provisioning makes a node to measure, in no pool. */
function provisioned(index) {
    return {
        valuesOf: (key) => NAME_LABELS.includes(key)
            ? [undefined]
            : HOST_LABELS.includes(key)
                ? [`new ${index}`]
                : undefined,
        taints: [],
        allocatable: () => Infinity,
        pods: [],
        role: 'spare',
    };
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/rehearse.js













const RUNNING = 'spec.nodeName!=,status.phase!=Succeeded,status.phase!=Failed';
async function rehearse(api, rehearsal, policy, ignorePodDisruptionBudgets) {
    const { live, pools, timeline, upgrades, listsDeletions } = rehearsal;
    const stages = stagesOf(live.pools, pools, timeline);
    const raised = !!upgrades?.path.length;
    if (stages.length === 0 && !raised)
        return [];
    const [nodes, all] = await Promise.all([
        api.list('/api/v1/nodes'),
        api.list('/api/v1/pods', { fieldSelector: RUNNING }),
    ]);
    const pods = all.filter(({ metadata }) => !metadata.deletionTimestamp);
    const model = new NodeModel(nodes, pods, rehearsal);
    const changes = displacementsOf(stages, model, listsDeletions);
    const skipped = [];
    /** Lists what the documented roles need not allow, if anything depends on it. */
    async function optional(path, check, needs) {
        if (needs.length === 0)
            return [];
        return api.list(path).catch((cause) => {
            if (!(cause instanceof findings_finding/* Failure */.HR) || /^(interrupted|timed-out)$/.test(cause.finding.code))
                throw cause;
            const message = `The plan does not check ${check}: that takes the right to list ${path.split('/').at(-1)} (docs/tasks/draining.md). ${cause.message}`;
            const listedOnly = needs.every((need) => need.listedOnly);
            skipped.push((0,model_policy/* findingFor */.V)(policy, 'optional-check', listedOnly)('workload-check-skipped', message));
            return [];
        });
    }
    const rolled = stages.flatMap((stage) => stage.rolled);
    const budgets = await optional('/apis/policy/v1/poddisruptionbudgets', 'disruption budgets', [
        ...(ignorePodDisruptionBudgets ? [] : changes.filter((change) => change.pods.length > 0)),
        ...(raised || rolled.length > 0 ? [{ listedOnly: false }] : []),
    ]);
    const bound = await optional('/api/v1/persistentvolumes', 'the zones of volumes', changes.filter((it) => it.moments.length > 0 && it.pods.some((pod) => claimsOf(pod).length > 0)));
    const volumes = new Map(bound.map(({ spec }) => [
        `${spec.claimRef?.namespace}/${spec.claimRef?.name}`,
        spec.nodeAffinity?.required,
    ]));
    const impossible = raised || rolled.length > 0 ? budgets.filter((it) => isImpossible(it, pods)) : [];
    const heeded = ignorePodDisruptionBudgets ? [] : budgets.filter((it) => !impossible.includes(it));
    const moments = changes.flatMap((change) => change.moments).length;
    const judge = new RehearsalFindings({ pods, volumes }, heeded, policy, moments);
    return [
        ...changes.flatMap((change) => judge.of(change)),
        ...refusedRolls(impossible, rolled, model, rehearsal, policy),
        ...skipped,
    ];
}
function displacementsOf(stages, model, listsDeletions) {
    const moved = new Set();
    return stages.flatMap((stage) => {
        const { verb, decisions, timeline, rolled, moments } = stage;
        const names = verb === 'Rolling' ? rolled : decisions.map(({ name }) => name);
        const touched = [...(0,model_timeline/* poolsTouchedBy */.pf)(timeline)];
        const exposed = moments
            .flatMap((moment) => model.exposed(moment))
            .filter((it) => !moved.has(it));
        for (const pod of exposed)
            moved.add(pod);
        const pods = [...new Set([...exposed, ...rolled.flatMap((pool) => model.podsIn(pool))])];
        const drains = (0,model_timeline/* disruptionsOf */.gl)(timeline).some(({ how }) => how === 'drain');
        if (pods.length === 0 && !drains)
            return [];
        return {
            subject: `${verb} ${names.length > 1 ? 'pools' : 'pool'} ${(0,words/* listed */.KE)(names)}`,
            place: decisions[0]?.declared?.place,
            listedOnly: listsDeletions && verb === 'Deleting',
            pods,
            partial: verb === 'Scaling in' &&
                rolled.length === 0 &&
                names.some((it) => moments.at(-1)?.get(it)?.keeps),
            moments: moments.map((moment, index) => ({
                best: () => model.atBest(moment),
                expected: model.asExpected(moment, index === 0 ? touched : []),
            })),
            pinned: (pod) => pinning(pod, touched, stage),
        };
    });
}
function pinning(pod, pools, { verb, decisions }) {
    const rules = nodeAffinityOf(pod)?.nodeSelectorTerms.flatMap((it) => it.matchExpressions ?? []);
    const names = NAME_LABELS.flatMap((label) => [
        pod.spec.nodeSelector?.[label],
        ...(rules ?? []).flatMap((it) => (it.key === label && it.operator === 'In' && it.values) || []),
    ]);
    if (!pools.some((pool) => names.includes(pool)))
        return undefined;
    const standIn = pools.find((pool) => pool !== decisions[0]?.name);
    return verb === 'Replacing' && standIn
        ? `pinned to the pool's name, so they cannot run on temporary pool ${standIn} (select a label from nodeLabels instead)`
        : "pinned to the pool's name (select a label that another pool has)";
}
/** It would allow no eviction even if every pod were healthy. */
function isImpossible(budget, pods) {
    const { expectedPods = 0, desiredHealthy = 0 } = budget.status ?? {};
    return (expectedPods > 0 &&
        desiredHealthy >= expectedPods &&
        pods.some((pod) => mustLeave(pod) && covers(budget, pod)));
}
/** AKS may refuse an upgrade for any such budget. It is sure to where it cannot drain a node. */
function refusedRolls(budgets, rolled, model, { live, pools, upgrades }, policy) {
    const forced = (0,value/* valueAt */.fK)(live.resource, 'properties.upgradeSettings.overrideSettings.forceUpgrade');
    const insisting = live.pools.flatMap(({ name, properties }) => {
        const { finalProperties = properties, declared } = pools.find((it) => it.name === name) ?? {};
        const skips = (0,value/* textAt */.$6)(finalProperties, 'upgradeSettings.undrainableNodeBehavior') === 'Cordon';
        return rolled.includes(name) && !skips ? { name, declared } : [];
    });
    return budgets.map((budget) => {
        const held = insisting.find(({ name }) => model.podsIn(name).some((pod) => covers(budget, pod)));
        const target = held
            ? `roll pool ${held.name}`
            : upgrades?.path.length
                ? 'upgrade the cluster'
                : undefined;
        const certain = target && forced !== true;
        const outcome = `AKS ${certain ? 'will' : 'may'} refuse to ${target ?? `roll ${(0,words/* listed */.KE)(rolled)}`}`;
        const message = `Disruption budget ${nameOf(budget)} requires every one of its pods, so it can never allow an eviction, and ${outcome}. Add a replica, lower minAvailable or raise maxUnavailable.`;
        return (certain ? (0,model_policy/* findingFor */.V)(policy, 'budgets') : findings_finding/* warning */.$e)('budget-unsatisfiable', message, held?.declared?.place);
    });
}

;// CONCATENATED MODULE: ./build/js/shared/providers/aks/workloads/index.js








/**
 * Throws a `Failure` unless the API server answers and allows all that the purpose needs, so that
 * a drain does not find out midway.
 */
async function openWorkloads(clusterPath, live, arm, context, purpose) {
    const { ignorePodDisruptionBudgets } = context.settings;
    const rights = [
        ['list', 'nodes'],
        ['list', 'pods'],
    ];
    if (purpose === 'drain') {
        rights.push(['get', 'nodes'], ['patch', 'nodes']);
        rights.push(ignorePodDisruptionBudgets ? ['delete', 'pods'] : ['create', 'pods/eviction']);
    }
    const client = await connect({ clusterPath, cluster: live.resource, arm, context }, rights);
    const drains = new DrainContext(client, context, POOL_LABEL);
    const cordons = new Cordons(drains);
    return {
        rehearse: (rehearsal) => rehearse(client, rehearsal, context.policy, ignorePodDisruptionBudgets),
        awaitReady: (pool, nodes) => awaitNodes(drains, pool, nodes),
        async drain(pool, names, warn = ({ message }) => context.log(message)) {
            await new Drain(drains, cordons, { pool, names, warn }).run();
            await dropMetCounts(drains);
        },
        async putBack(pool) {
            await cordons.lift(pool);
            if (drains.policy.watches)
                await bringBack(drains, cordons, pool);
            await dropMetCounts(drains);
        },
        async uncordon(pool) {
            await cordons.lift(pool);
            await dropMetCounts(drains);
        },
        awaitRecovery: (pool) => awaitRecovery(drains, pool),
        watch: (pool, expect = 'as-now') => watchWorkloads(drains, pool, expect),
    };
}


/***/ })

};
;