"use strict";
exports.id = 1178;
exports.ids = [1178];
exports.modules = {

/***/ 4516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ addDemoCluster)
});

;// CONCATENATED MODULE: ./build/js/simulator/sample.js
/** The cluster that `aks-pools simulate` serves when it is given none. */
function sampleCluster() {
    return {
        subscriptionId: '00000000-0000-0000-0000-000000000000',
        resourceGroup: 'rg-demo',
        name: 'aks-demo',
        location: 'eastus',
        version: '1.33',
        properties: { networkProfile: { podCidr: '10.244.0.0/16' } },
        pools: {
            system: { mode: 'System', vmSize: 'Standard_D4s_v5', count: 2 },
            apps: {
                mode: 'User',
                vmSize: 'Standard_D4s_v5',
                enableAutoScaling: true,
                minCount: 2,
                maxCount: 6,
                count: 4,
            },
            legacy: { mode: 'User', vmSize: 'Standard_D2s_v3', count: 2 },
        },
    };
}

;// CONCATENATED MODULE: ./build/js/cli/demo-cluster.js

/** The sample cluster, with a service that may run on any User pool. */
function addDemoCluster(simulator, version) {
    const cluster = simulator.addCluster({ ...sampleCluster(), ...(version && { version }) });
    cluster.kubernetes.run('apps', 3, {
        namespace: 'shop',
        name: 'web',
        requests: { cpu: '500m' },
        spec: { nodeSelector: { 'kubernetes.azure.com/mode': 'user' } },
    });
    return cluster;
}


/***/ }),

/***/ 93304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   hM: () => (/* binding */ replaceIndex),
/* harmony export */   id: () => (/* binding */ operand),
/* harmony export */   kd: () => (/* binding */ loopOperand),
/* harmony export */   sn: () => (/* binding */ replaceCalls),
/* harmony export */   wC: () => (/* binding */ withoutKey),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48117);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66228);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48179);
/* harmony import */ var _expand_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45515);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15540);
// Writes ARM expressions. An operand is an expression without its outer brackets.





const quote = (text) => `'${text.replaceAll("'", "''")}'`;
/** @param change Gives the operand to put in place of a call, or undefined to keep it. */
function print(node, change) {
    const inner = (part) => print(part, change);
    if (node.kind === 'literal')
        return typeof node.value === 'string' ? quote(node.value) : String(node.value);
    if (node.kind === 'call')
        return change?.(node) ?? `${node.written}(${node.args.map(inner).join(', ')})`;
    const { target, key } = node;
    const isName = key.kind === 'literal' && /^[A-Za-z_]\w*$/.test(String(key.value));
    return isName ? `${inner(target)}.${key.value}` : `${inner(target)}[${inner(key)}]`;
}
/** Replaces calls in an expression. It stays as written if it is malformed or nothing changes. */
function replaceCalls(text, change) {
    let parsed;
    try {
        parsed = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseExpression */ .YK)(text, { file: '' });
    }
    catch {
        return text;
    }
    const changed = print(parsed, change);
    return changed === print(parsed) ? text : `[${changed}]`;
}
/** Puts `index` in place of the index of a loop: the named one, or else the resource's own. */
function replaceIndex(text, index, loop) {
    return replaceCalls(text, ({ name, args }) => {
        if (name !== 'copyindex')
            return undefined;
        const [first] = args;
        const named = first?.kind === 'literal' && typeof first.value === 'string';
        if (loop !== undefined && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .literalName */ .xz)(first) !== loop.toLowerCase())
            return undefined;
        const offset = args[named ? 1 : 0];
        return offset ? `add(${index}, ${print(offset)})` : index;
    });
}
/** Any part of a template as one operand with the same value, such as `createObject(…)`. */
function operand(json) {
    if ((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isExpression */ .BH)(json))
        return json.slice(1, -1);
    if (typeof json === 'string')
        return quote((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .unescaped */ .tv)(json));
    if (typeof json === 'number')
        return Number.isInteger(json) ? String(json) : `json('${json}')`;
    if (typeof json === 'boolean')
        return `${json}()`;
    if (Array.isArray(json))
        return `createArray(${json.map(operand).join(', ')})`;
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(json))
        return 'null()';
    const members = Object.entries(json).flatMap(([key, part]) => {
        const loops = key.toLowerCase() === 'copy' ? (0,_expand_js__WEBPACK_IMPORTED_MODULE_1__/* .loopsIn */ .$W)(part) : undefined;
        return (loops?.map(([name, loop]) => `${quote(name)}, ${loopOperand(name, loop)}`) ??
            `${operand(key)}, ${operand(part)}`);
    });
    return `createObject(${members.join(', ')})`;
}
/** A property loop as an operand. */
function loopOperand(name, loop) {
    const variable = quote(`${name}Index`);
    const input = `[${operand((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(loop, 'input'))}]`;
    const item = operand(replaceIndex(input, `lambdaVariables(${variable})`, name));
    return `map(range(0, int(${operand((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(loop, 'count'))})), lambda(${variable}, ${item}))`;
}
/** An operand for an object without one key, in any letter case. ARM has no function for that. */
function withoutKey(object, key) {
    const overEntries = (body) => `lambda('entry', ${body("lambdaVariables('entry')")})`;
    const isOther = (entry) => `not(equals(toLower(${entry}.key), ${quote(key.toLowerCase())}))`;
    const [keys, values] = ['key', 'value'].map((part) => overEntries((entry) => `${entry}.${part}`));
    return `toObject(filter(items(${object}), ${overEntries(isOther)}), ${keys}, ${values})`;
}
/** An expression that gives each case's value when `subject` is its key, and otherwise `usual`. */
function choice(subject, cases, usual) {
    let chain = usual;
    for (const same of (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)([...cases], ([, value]) => operand(value))) {
        const keys = operand(same.map(([key]) => key));
        chain = `if(contains(${keys}, ${subject}), ${operand(same[0][1])}, ${chain})`;
    }
    return `[${chain}]`;
}


/***/ }),

/***/ 34380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Le: () => (/* binding */ withoutNulls),
/* harmony export */   Nh: () => (/* binding */ nodesOf),
/* harmony export */   WF: () => (/* binding */ SPOT_TAINT),
/* harmony export */   aE: () => (/* binding */ SPOT_LABEL),
/* harmony export */   eE: () => (/* binding */ sameValue),
/* harmony export */   eN: () => (/* binding */ mostNodesOf),
/* harmony export */   es: () => (/* binding */ patched),
/* harmony export */   id: () => (/* binding */ isStopped),
/* harmony export */   qB: () => (/* binding */ scaleProfilesOf),
/* harmony export */   rx: () => (/* binding */ checkShapes),
/* harmony export */   v7: () => (/* binding */ isSpot)
/* harmony export */ });
/* harmony import */ var _shared_model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48117);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69676);


const SPOT_LABEL = 'kubernetes.azure.com/scalesetpriority';
const SPOT_TAINT = `${SPOT_LABEL}=spot:NoSchedule`;
const isText = (value) => typeof value === 'string';
const shapes = [
    [
        'a whole number',
        Number.isInteger,
        `count minCount maxCount maxPods osDiskSizeGB upgradeSettings.drainTimeoutInMinutes
     upgradeSettings.nodeSoakDurationInMinutes gatewayProfile.publicIPPrefixSize`,
    ],
    ['a number', Number.isFinite, 'spotMaxPrice'],
    [
        'true or false',
        (value) => typeof value === 'boolean',
        'enableAutoScaling enableFIPS enableNodePublicIP enableEncryptionAtHost enableUltraSSD',
    ],
    [
        'a string',
        isText,
        `vmSize mode type osType osSKU osDiskType scaleSetPriority vnetSubnetID podSubnetID
     orchestratorVersion nodeImageVersion powerState.code upgradeSettings.maxSurge
     upgradeSettings.maxUnavailable`,
    ],
    [
        'an array of strings',
        (value) => Array.isArray(value) && value.every(isText),
        'availabilityZones nodeTaints',
    ],
    [
        'a map of strings',
        (value) => (0,_shared_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && Object.values(value).every(isText),
        'nodeLabels tags',
    ],
    [
        'an object',
        _shared_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv,
        'powerState upgradeSettings securityProfile networkProfile virtualMachinesProfile',
    ],
    [
        'an array of objects',
        (value) => Array.isArray(value) && value.every((item) => (0,_shared_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item)),
        'virtualMachinesProfile.scale.manual virtualMachinesProfile.scale.autoscale',
    ],
];
/** Refuses a value of the wrong JSON type, as the service does before any other check. */
function checkShapes(properties) {
    for (const [description, fits, paths] of shapes) {
        for (const path of paths.split(/\s+/)) {
            const value = (0,_shared_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(properties, path) ?? null;
            if (value !== null && !fits(value))
                throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_0__/* .invalid */ .Gq)(path, `${path} must be ${description}.`);
        }
    }
    return properties;
}
/** To the service, null means the same as leaving a property out. */
function withoutNulls(object) {
    const present = Object.entries(object).filter(([, value]) => value !== null);
    return Object.fromEntries(present.map(([key, value]) => [key, (0,_shared_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? withoutNulls(value) : value]));
}
const COLLECTIONS = ['nodeLabels', 'tags'];
/** A JSON merge patch, in which null removes. Labels and tags are replaced whole, as by a PUT. */
function patched(base, patch) {
    const merged = new Map(Object.entries(base));
    for (const [key, value] of Object.entries(patch)) {
        const old = COLLECTIONS.includes(key) ? undefined : merged.get(key);
        if (value === null)
            merged.delete(key);
        else
            merged.set(key, (0,_shared_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? patched((0,_shared_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(old) ? old : {}, value) : value);
    }
    return Object.fromEntries(merged);
}
function isEmpty(value) {
    if (typeof value === 'object' && value !== null)
        return Object.values(value).every(isEmpty);
    return value === undefined || value === null || value === false || value === '';
}
/** Equal apart from the order of keys, and with empty values the same as absent ones. */
function sameValue(a, b) {
    if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) {
        return a === b || (isEmpty(a) && isEmpty(b));
    }
    const [left, right] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
    return [...left.keys(), ...right.keys()].every((key) => sameValue(left.get(key), right.get(key)));
}
const isStopped = (pool) => pool.powerState?.code === 'Stopped';
const isSpot = (pool) => pool.scaleSetPriority === 'Spot';
function scaleProfilesOf(pool) {
    const { manual = [], autoscale = [] } = pool.virtualMachinesProfile?.scale ?? {};
    return [...manual, ...autoscale];
}
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** The nodes that the pool has once its operation is over. */
function nodesOf(pool) {
    if (isStopped(pool))
        return 0;
    return pool.count ?? sum(scaleProfilesOf(pool).map((it) => it.count ?? it.minCount ?? 0));
}
/** The nodes that these pools may grow to. */
function mostNodesOf(...pools) {
    const scaled = pools.flatMap((it) => [it, ...scaleProfilesOf(it)]);
    return sum(scaled.map((it) => it.maxCount ?? it.count ?? 0));
}


/***/ }),

/***/ 69676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   S2: () => (/* binding */ busy),
/* harmony export */   jB: () => (/* binding */ checkConditions),
/* harmony export */   li: () => (/* binding */ badRequest),
/* harmony export */   mj: () => (/* binding */ notAllowed),
/* harmony export */   oA: () => (/* binding */ changeNotAllowed),
/* harmony export */   sK: () => (/* binding */ preconditionFailed)
/* harmony export */ });
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48287);

const invalid = (target, message) => new _http_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(400, { code: 'InvalidParameter', message, target });
const badRequest = (target, message) => new _http_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(400, { code: 'BadRequest', message, target });
/** Permanent, although it has the same code as `busy`. */
const notAllowed = (message) => new _http_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(400, { code: 'OperationNotAllowed', message });
const busy = (kind, subject) => new _http_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(409, {
    code: 'OperationNotAllowed',
    message: `Operation is not allowed because there's an in progress ${kind} operation on ${subject}. Please wait for it to finish before starting a new operation.`,
});
const changeNotAllowed = (target) => new _http_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(400, {
    code: 'PropertyChangeNotAllowed',
    message: `Changing property '${target}' is not allowed.`,
    target,
});
const preconditionFailed = () => new _http_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(412, {
    code: 'PreconditionFailed',
    message: 'The resource is not in the state that the conditional header requires.',
});
/** Enforces `If-Match` and `If-None-Match` against the resource as it is, if it exists. */
function checkConditions({ headers }, current) {
    const { 'if-match': match, 'if-none-match': noneMatch } = headers;
    if (noneMatch !== undefined && (noneMatch !== '*' || match !== undefined)) {
        throw badRequest('If-None-Match', "If-None-Match takes only '*', and not with If-Match.");
    }
    if (noneMatch && current)
        throw preconditionFailed();
    if (match && (!current || (match !== '*' && match.replaceAll('"', '') !== current.eTag))) {
        throw preconditionFailed();
    }
}


/***/ }),

/***/ 24040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ behaviourChoices),
/* harmony export */   D: () => (/* binding */ defaultBehaviour)
/* harmony export */ });
/* harmony import */ var _switches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49199);

/**
 * Where nobody knows what AKS does, or the sources conflict, the simulator plays either way.
 * The first choice is the default. docs/reference/simulator.md explains each switch.
 */
const behaviourChoices = {
    countWhenAutoscalerTurnsOff: ['honoured', 'ignored'],
    countChangeWhenAutoscalerTurnsOn: ['ignored', 'refused'],
    countOmittedWhenAutoscalerTurnsOn: ['accepted', 'refused'],
    countOutsideBoundsAtCreate: ['accepted', 'refused'],
    scaleWithOtherChanges: ['accepted', 'refused'],
    omittedProperties: ['kept', 'reset'],
    partialAutoscalerProfile: ['merged', 'reset'],
    eTags: ['present', 'absent'],
    eTagWhenAutoscalerActs: ['kept', 'changed'],
    refusedPut: ['free', 'spends-token'],
    mariner: ['kept', 'rewritten'],
    zoneOrder: ['kept', 'descending'],
    vmSizeCase: ['kept', 'canonical', 'lower'],
    falseBooleans: ['returned', 'absent'],
    stoppedPoolWithoutPowerState: ['stays-stopped', 'starts'],
    scalingStoppedPool: ['ignored', 'refused'],
    omittedSpotLabel: ['restored', 'lost'],
    defaultSpotPrice: ['absent', 'returned'],
    regularPriorityOnUpdate: ['accepted', 'refused'],
    defaultPoolType: ['VirtualMachineScaleSets', 'VirtualMachines'],
    gpuDriverChange: ['refused', 'accepted'],
    resizeInPlace: ['accepted', 'refused'],
    unbuiltMachines: ['listed-without-address', 'unlisted'],
    podMinimumAppliesTo: ['system-pools', 'every-pool'],
    parallelCreates: ['accepted', 'clash-in-pod-subnet', 'clash-in-any-subnet'],
    deleteOfBusyPool: ['refused', 'preempts'],
    deleteDrains: ['yes', 'no'],
    poolChangesInMultiPoolClusterPut: ['accepted', 'refused'],
    securityProfileInClusterPut: ['accepted', 'refused'],
};
const defaultBehaviour = (0,_switches_js__WEBPACK_IMPORTED_MODULE_0__/* .firstChoices */ .v)(behaviourChoices);


/***/ }),

/***/ 48287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ copy),
/* harmony export */   Ol: () => (/* binding */ resourceIn),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   T: () => (/* binding */ armRefusal),
/* harmony export */   TR: () => (/* binding */ parseRequest),
/* harmony export */   Vj: () => (/* binding */ decodeBody),
/* harmony export */   Vk: () => (/* binding */ answering),
/* harmony export */   cK: () => (/* binding */ matches)
/* harmony export */ });
/* harmony import */ var _shared_model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48117);

/** Thrown by a route to answer with an error. AKS sends its errors flat. */
class Refusal extends Error {
    response;
    constructor(status, body, headers) {
        super('error' in body ? body.error.message : body.message);
        this.response = { status, body, headers };
    }
}
/** An error from ARM itself, which wraps it. */
function armRefusal(status, code, message) {
    return new Refusal(status, { error: { code, message } });
}
function answering(route) {
    try {
        return route();
    }
    catch (cause) {
        if (cause instanceof Refusal)
            return cause.response;
        throw cause;
    }
}
function parseRequest(request, dryRun = false) {
    const url = new URL(request.url, 'https://simulator.invalid');
    const headers = Object.entries(request.headers ?? {});
    return {
        method: request.method.toUpperCase(),
        url: url.href,
        origin: url.origin,
        path: url.pathname.replace(/\/+/g, '/'),
        query: url.searchParams,
        headers: Object.fromEntries(headers.map(([name, value]) => [name.toLowerCase(), value])),
        body: copy(request.body),
        dryRun,
    };
}
/** Malformed JSON stays text, which no route takes for a resource. */
function decodeBody(text, contentType = '') {
    if (text === '')
        return undefined;
    if (contentType.includes('x-www-form-urlencoded')) {
        return Object.fromEntries(new URLSearchParams(text));
    }
    try {
        return JSON.parse(text);
    }
    catch {
        return text;
    }
}
/** The resource that a PUT carries. */
function resourceIn({ body }) {
    const properties = (0,_shared_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(body) ? (body.properties ?? {}) : undefined;
    if ((0,_shared_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(body) && (0,_shared_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(properties))
        return { ...body, properties };
    throw armRefusal(400, 'InvalidRequestContent', 'The request content is not a JSON resource.');
}
/** What the other end of a connection would see, so that no caller holds the simulator's state. */
function copy(value) {
    return value === undefined ? value : JSON.parse(JSON.stringify(value));
}
function matches({ method, path = '' }, request) {
    if (method && ![method].flat().includes(request.method))
        return false;
    return typeof path === 'string'
        ? request.path.toLowerCase().includes(path.toLowerCase())
        : request.path.search(path) >= 0;
}


/***/ }),

/***/ 93269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ Simulator)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/simulator/http.js
var http = __webpack_require__(48287);
;// CONCATENATED MODULE: ./build/js/simulator/linked-access.js


/** What the caller needs on a resource that the body of a cluster or pool refers to. */
const LINKS = [
    [/\/subnets\/[^/]+$/i, 'Microsoft.Network/virtualNetworks/subnets/join/action'],
    [/\/publicIPPrefixes\/[^/]+$/i, 'Microsoft.Network/publicIPPrefixes/join/action'],
    [/\/proximityPlacementGroups\/[^/]+$/i, 'Microsoft.Compute/proximityPlacementGroups/write'],
    [
        /\/userAssignedIdentities\/[^/]+$/i,
        'Microsoft.ManagedIdentity/userAssignedIdentities/assign/action',
    ],
    [/\/workspaces\/[^/]+$/i, 'Microsoft.OperationalInsights/workspaces/sharedkeys/read'],
];
/** An identity's id is a key, and the others are values. */
function idsIn(value) {
    if (typeof value === 'string')
        return value.startsWith('/subscriptions/') ? [value] : [];
    if (Array.isArray(value))
        return value.flatMap(idsIn);
    return (0,model_value/* isObject */.Gv)(value) ? Object.entries(value).flat().flatMap(idsIn) : [];
}
/** ARM's linked access check. `held` is the action that the request itself needs. */
function checkLinks(request, held, withheld) {
    if (request.method !== 'PUT' || !held.startsWith('Microsoft.ContainerService/'))
        return;
    const ids = idsIn(['identity', 'properties'].map((key) => (0,model_value/* valueAt */.fK)(request.body, key) ?? null));
    for (const [pattern, action] of LINKS) {
        const id = withheld.has(action) && ids.find((it) => pattern.test(it));
        if (!id)
            continue;
        throw (0,http/* armRefusal */.T)(403, 'LinkedAuthorizationFailed', `The client has permission to perform action '${held}' on scope '${request.path}'; however, it does not have permission to perform action(s) '${action}' on the linked scope(s) '${id}' (respectively) or the linked scope(s) are invalid.`);
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/access.js


const verbs = { GET: 'read', DELETE: 'delete', POST: 'action' };
/** The permission that a request needs, such as `Microsoft.Network/virtualNetworks/read`. */
function actionOf({ method, path }) {
    const [, provided] = /^.*\/providers\/(.+)$/i.exec(path) ?? [];
    const [namespace, ...rest] = (provided ?? `Microsoft.Resources${path}`).split('/');
    const types = rest.filter((_, index) => index % 2 === 0);
    return [namespace, ...types, verbs[method] ?? 'write'].join('/');
}
/** Who may call: ARM's checks of the bearer token and of permissions. */
class Access {
    timeline;
    /** A token that is good until it is expired by hand. */
    token = 'simulator-token';
    /** Otherwise any token will do that has not expired. */
    onlyIssuedTokens = false;
    /** Actions that the caller lacks on the resources that a request refers to. */
    withheld = new Set();
    expiries = new Map([[this.token, Infinity]]);
    denials = new Set();
    constructor(timeline) {
        this.timeline = timeline;
    }
    issue(token, expiresAt) {
        this.expiries.set(token, expiresAt);
    }
    expire(token) {
        this.issue(token, -Infinity);
    }
    /** Returns a function that grants the permission again. */
    deny(pattern = {}) {
        this.denials.add(pattern);
        return () => void this.denials.delete(pattern);
    }
    check(request) {
        const [, token] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
        if (!token) {
            throw (0,http/* armRefusal */.T)(401, 'AuthenticationFailed', "The 'Authorization' header is missing.");
        }
        if (this.onlyIssuedTokens && !this.expiries.has(token)) {
            throw (0,http/* armRefusal */.T)(401, 'InvalidAuthenticationToken', 'The access token is invalid.');
        }
        if ((this.expiries.get(token) ?? Infinity) <= this.timeline.now()) {
            throw (0,http/* armRefusal */.T)(401, 'ExpiredAuthenticationToken', 'The access token has expired.');
        }
        if ([...this.denials].some((pattern) => (0,http/* matches */.cK)(pattern, request))) {
            throw (0,http/* armRefusal */.T)(403, 'AuthorizationFailed', `The client does not have authorization to perform action '${actionOf(request)}' over scope '${request.path}' or the scope is invalid.`);
        }
        checkLinks(request, actionOf(request), this.withheld);
    }
}

// EXTERNAL MODULE: ./build/js/simulator/listeners.js
var listeners = __webpack_require__(67322);
;// CONCATENATED MODULE: ./build/js/simulator/resources.js



const NETWORK = 'microsoft.network/virtualnetworks';
const TENANT_ID = '00000000-0000-0000-0000-000000000001';
const segmentsOf = (id) => id.split('/').filter(Boolean);
const isCollection = (path) => segmentsOf(path).length % 2 === 1;
const isNetwork = (id) => typeOf(id).toLowerCase() === NETWORK;
function typeOf(id) {
    const segments = segmentsOf(id);
    const start = segments.findLastIndex((it, index) => index % 2 === 0 && /^providers$/i.test(it));
    if (start < 0)
        return `Microsoft.Resources/${segments[2] ? 'resourceGroups' : 'subscriptions'}`;
    return segments.filter((_, at) => at === start + 1 || (at > start && at % 2 === 0)).join('/');
}
/** Every resource that has no behaviour of its own: what is put can be read back. */
class Resources {
    simulator;
    byId = new Map();
    groupDeletions = new listeners/* Listeners */.q();
    /** For the services that keep resources of their own in a group. */
    onGroupDeleted = this.groupDeletions.add;
    constructor(simulator) {
        this.simulator = simulator;
        const anything = '/subscriptions/{*rest}';
        const idOf = ({ params }) => `/subscriptions/${params.rest}`;
        simulator.route('GET', '/subscriptions', (request) => simulator.page(request, this.list('', 'Microsoft.Resources/subscriptions')));
        simulator.route('GET', anything, (request) => this.answerGet(idOf(request), request));
        simulator.route('PUT', anything, (request) => this.answerPut(idOf(request), request));
        simulator.route('DELETE', anything, (request) => {
            this.requireScope(idOf(request));
            return { status: this.delete(idOf(request)) ? 200 : 204 };
        });
    }
    /** Adds the subscription too. A group that exists is left as it is. */
    addGroup(subscriptionId, name, location) {
        const subscription = `/subscriptions/${subscriptionId}`;
        if (!this.get(subscription)) {
            const details = { displayName: 'Simulated', state: 'Enabled', tenantId: TENANT_ID };
            this.put(subscription, { subscriptionId, ...details });
        }
        const group = `${subscription}/resourceGroups/${name}`;
        if (!this.get(group))
            this.put(group, { location });
    }
    put(id, resource) {
        const stored = asStored(id, (0,http/* copy */.C)(resource));
        const subnets = isNetwork(id) ? (0,model_value/* valueAt */.fK)(stored, 'properties.subnets') : undefined;
        if (Array.isArray(subnets)) {
            this.delete(id);
            for (const subnet of subnets.filter((it) => (0,model_value/* isObject */.Gv)(it))) {
                this.put(`${id}/subnets/${(0,model_value/* textAt */.$6)(subnet, 'name')}`, subnet);
            }
        }
        this.byId.set(id.toLowerCase(), stored);
    }
    get(id) {
        const resource = (0,http/* copy */.C)(this.byId.get(id.toLowerCase()));
        if (!resource || !isNetwork(id))
            return resource;
        return (0,model_value/* withValue */.cO)(resource, 'properties.subnets', this.list(id, `${NETWORK}/subnets`));
    }
    /** Deletes what lies beneath it too. False when there was no such resource. */
    delete(id) {
        if (typeOf(id) === 'Microsoft.Resources/resourceGroups')
            this.groupDeletions.tell(id);
        for (const key of this.idsUnder(id))
            this.byId.delete(key);
        return this.byId.delete(id.toLowerCase());
    }
    /** The resources of one type at any depth under a scope. */
    list(scope, type) {
        return this.idsUnder(scope)
            .filter((id) => typeOf(id).toLowerCase() === type.toLowerCase())
            .flatMap((id) => this.get(id) ?? []);
    }
    /** Refuses as ARM does when the subscription or resource group above an id is missing. */
    requireScope(id) {
        const [, subscription, kind, group, below] = segmentsOf(id);
        const has = (scope) => this.byId.has(`/subscriptions/${scope}`.toLowerCase());
        if (!has(`${subscription}`)) {
            const message = `The subscription '${subscription}' could not be found.`;
            throw (0,http/* armRefusal */.T)(404, 'SubscriptionNotFound', message);
        }
        const inGroup = below && kind?.toLowerCase() === 'resourcegroups';
        if (inGroup && !has(`${subscription}/resourcegroups/${group}`))
            throw groupNotFound(group);
    }
    idsUnder(scope) {
        const prefix = `${scope.toLowerCase()}/`;
        return [...this.byId.keys()].filter((id) => id.startsWith(prefix));
    }
    answerGet(id, request) {
        this.requireScope(id);
        if (isCollection(id)) {
            const scope = id.replace(/(\/providers\/[^/]+)?\/[^/]+\/?$/i, '');
            return this.simulator.page(request, this.list(scope, typeOf(`${id}/any`)));
        }
        const body = this.get(id);
        if (body)
            return { status: 200, body };
        throw /\/providers\//i.test(id) ? resourceNotFound(id) : groupNotFound(segmentsOf(id)[3]);
    }
    answerPut(id, request) {
        this.requireScope(id);
        if (isCollection(id))
            throw (0,http/* armRefusal */.T)(405, 'MethodNotAllowed', `'${id}' names no resource.`);
        const resource = (0,model_value/* omit */.cJ)((0,http/* resourceIn */.Ol)(request), 'apiVersion');
        const status = this.get(id) ? 200 : 201;
        if (request.dryRun)
            return { status, body: asStored(id, resource) };
        this.put(id, resource);
        return { status, body: this.get(id) };
    }
}
function asStored(id, resource) {
    const named = { ...resource, id, name: segmentsOf(id).at(-1) ?? '', type: typeOf(id) };
    const state = (0,model_value/* textAt */.$6)(resource, 'properties.provisioningState') ?? 'Succeeded';
    return (0,model_value/* withValue */.cO)(named, 'properties.provisioningState', state);
}
const groupNotFound = (name = '') => (0,http/* armRefusal */.T)(404, 'ResourceGroupNotFound', `Resource group '${name}' could not be found.`);
function resourceNotFound(id) {
    const resource = id.replace(/^.*\/providers\//i, '');
    const message = `The Resource '${resource}' under resource group '${segmentsOf(id)[3]}' was not found.`;
    return (0,http/* armRefusal */.T)(404, 'ResourceNotFound', message);
}

// EXTERNAL MODULE: ./build/js/simulator/aks/refusals.js
var refusals = __webpack_require__(69676);
;// CONCATENATED MODULE: ./build/js/simulator/aks/autoscaler-profile.js

const SECONDS = /^\d+s$/;
const MINUTES = /^\d+m$/;
const WHOLE = /^\d+$/;
const FLAG = /^(true|false)$/;
/** Each key's default, whose JSON type a value must share, and its format. */
const settings = new Map([
    ['balance-similar-node-groups', ['false', FLAG]],
    ['daemonset-eviction-for-empty-nodes', [false, FLAG]],
    ['daemonset-eviction-for-occupied-nodes', [true, FLAG]],
    ['expander', ['random', /^(random|least-waste|most-pods|priority)$/]],
    ['ignore-daemonsets-utilization', [false, FLAG]],
    ['max-empty-bulk-delete', ['10', WHOLE]],
    ['max-graceful-termination-sec', ['600', WHOLE]],
    ['max-node-provision-time', ['15m', MINUTES]],
    ['max-total-unready-percentage', ['45', /^(100|\d?\d(\.\d+)?)$/]],
    ['new-pod-scale-up-delay', ['0s', /^\d+[smh]$/]],
    ['ok-total-unready-count', ['3', WHOLE]],
    ['scale-down-delay-after-add', ['10m', MINUTES]],
    ['scale-down-delay-after-delete', ['10s', /^\d+[sm]$/]],
    ['scale-down-delay-after-failure', ['3m', MINUTES]],
    ['scale-down-unneeded-time', ['10m', MINUTES]],
    ['scale-down-unready-time', ['20m', MINUTES]],
    ['scale-down-utilization-threshold', ['0.5', /^(0(\.\d+)?|1(\.0+)?)$/]],
    ['scan-interval', ['10s', SECONDS]],
    ['skip-nodes-with-local-storage', ['false', FLAG]],
    ['skip-nodes-with-system-pods', ['true', FLAG]],
]);
const defaultProfile = Object.fromEntries([...settings].map(([key, [byDefault]]) => [key, byDefault]));
function checkProfile(profile) {
    for (const [key, [byDefault, format]] of settings) {
        const value = profile[key] ?? byDefault;
        const text = JSON.stringify(value);
        if (typeof value !== typeof byDefault || !format.test(text.replaceAll('"', ''))) {
            throw (0,refusals/* invalid */.Gq)(`autoScalerProfile.${key}`, `${text} is not a valid value for ${key}.`);
        }
    }
}

// EXTERNAL MODULE: ./build/js/simulator/aks/properties.js
var aks_properties = __webpack_require__(34380);
// EXTERNAL MODULE: ./build/js/simulator/kubernetes/answers.js
var answers = __webpack_require__(71327);
;// CONCATENATED MODULE: ./node_modules/pure-rand/lib/esm/distribution/uniformFloat64.js
//#region src/distribution/uniformFloat64.ts
const scale26 = 1.4901161193847656e-8;
const scale53 = 11102230246251565e-32;
const mask1 = 67108863;
const mask2 = 134217727;
/**
* Uniformly generate random 64-bit floating point values between 0 (included) and 1 (excluded)
*
* @remarks Generated values are multiples of 2**-53, providing 53 bits of randomness.
*
* @param rng - Instance of RandomGenerator to extract random values from
*
* @public
*/
function uniformFloat64(rng) {
	const value1 = rng.next() & mask1;
	const value2 = rng.next() & mask2;
	return value1 * scale26 + value2 * scale53;
}
//#endregion


;// CONCATENATED MODULE: ./node_modules/pure-rand/lib/esm/distribution/uniformInt.js
//#region src/distribution/internals/uniformIntInternal.ts
/**
* Uniformly generate number in range [0 ; rangeSize[
* With rangeSize <= 0x100000000
* @internal
*/
function uniformIntInternal(rng, rangeSize) {
	const MaxAllowed = rangeSize > 2 ? ~~(4294967296 / rangeSize) * rangeSize : 4294967296;
	let deltaV = rng.next() + 2147483648;
	while (deltaV >= MaxAllowed) deltaV = rng.next() + 2147483648;
	return deltaV % rangeSize;
}
//#endregion
//#region src/distribution/internals/ArrayInt64.ts
/**
* We only accept safe integers here
* @internal
*/
function fromNumberToArrayInt64(out, n) {
	if (n < 0) {
		const posN = -n;
		out.sign = -1;
		out.data[0] = ~~(posN / 4294967296);
		out.data[1] = posN >>> 0;
	} else {
		out.sign = 1;
		out.data[0] = ~~(n / 4294967296);
		out.data[1] = n >>> 0;
	}
	return out;
}
/**
* Substract two ArrayInt of 64 bits on 64 bits.
* With arrayIntA - arrayIntB >= 0
* @internal
*/
function substractArrayInt64(out, arrayIntA, arrayIntB) {
	const lowA = arrayIntA.data[1];
	const highA = arrayIntA.data[0];
	const signA = arrayIntA.sign;
	const lowB = arrayIntB.data[1];
	const highB = arrayIntB.data[0];
	const signB = arrayIntB.sign;
	out.sign = 1;
	if (signA === 1 && signB === -1) {
		const low = lowA + lowB;
		const high = highA + highB + (low > 4294967295 ? 1 : 0);
		out.data[0] = high >>> 0;
		out.data[1] = low >>> 0;
		return out;
	}
	let lowFirst = lowA;
	let highFirst = highA;
	let lowSecond = lowB;
	let highSecond = highB;
	if (signA === -1) {
		lowFirst = lowB;
		highFirst = highB;
		lowSecond = lowA;
		highSecond = highA;
	}
	let reminderLow = 0;
	let low = lowFirst - lowSecond;
	if (low < 0) {
		reminderLow = 1;
		low = low >>> 0;
	}
	out.data[0] = highFirst - highSecond - reminderLow;
	out.data[1] = low;
	return out;
}
//#endregion
//#region src/distribution/internals/uniformArrayIntInternal.ts
/**
* Uniformly generate ArrayInt64 in range [0 ; rangeSize[
*
* @remarks
* In the worst case scenario it may discard half of the randomly generated value.
* Worst case being: most significant number is 1 and remaining part evaluates to 0.
*
* @internal
*/
function uniformArrayIntInternal(rng, out, rangeSize) {
	const maxIndex0 = rangeSize[0] + 1;
	out[0] = uniformIntInternal(rng, maxIndex0);
	out[1] = uniformIntInternal(rng, 4294967296);
	while (out[0] >= rangeSize[0] && (out[0] !== rangeSize[0] || out[1] >= rangeSize[1])) {
		out[0] = uniformIntInternal(rng, maxIndex0);
		out[1] = uniformIntInternal(rng, 4294967296);
	}
	return out;
}
//#endregion
//#region src/distribution/uniformInt.ts
const safeNumberMaxSafeInteger = Number.MAX_SAFE_INTEGER;
const sharedA = {
	sign: 1,
	data: [0, 0]
};
const sharedB = {
	sign: 1,
	data: [0, 0]
};
const sharedC = {
	sign: 1,
	data: [0, 0]
};
const sharedData = [0, 0];
function uniformLargeIntInternal(rng, from, to, rangeSize) {
	const rangeSizeArrayIntValue = rangeSize <= safeNumberMaxSafeInteger ? fromNumberToArrayInt64(sharedC, rangeSize) : substractArrayInt64(sharedC, fromNumberToArrayInt64(sharedA, to), fromNumberToArrayInt64(sharedB, from));
	if (rangeSizeArrayIntValue.data[1] === 4294967295) {
		rangeSizeArrayIntValue.data[0] += 1;
		rangeSizeArrayIntValue.data[1] = 0;
	} else rangeSizeArrayIntValue.data[1] += 1;
	uniformArrayIntInternal(rng, sharedData, rangeSizeArrayIntValue.data);
	return sharedData[0] * 4294967296 + sharedData[1] + from;
}
/**
* Uniformly generate random integer values between `from` (included) and `to` (included)
*
* @param rng - Instance of RandomGenerator to extract random values from
* @param from - Lower bound of the range (included)
* @param to - Upper bound of the range (included)
*
* @public
*/
function uniformInt(rng, from, to) {
	const rangeSize = to - from;
	if (rangeSize <= 4294967295) return uniformIntInternal(rng, rangeSize + 1) + from;
	return uniformLargeIntInternal(rng, from, to, rangeSize);
}
//#endregion


;// CONCATENATED MODULE: ./node_modules/pure-rand/lib/esm/generator/mersenne.js
//#region src/generator/mersenne.ts
const N = 624;
const M = 397;
const A = 2567483615;
const F = 1812433253;
const U = 11;
const S = 7;
const B = 2636928640;
const T = 15;
const C = 4022730752;
const L = 18;
const MASK_LOWER = 2147483647;
const MASK_UPPER = 2147483648;
const JUMP_COEFS = "SUSgbA\\W`E[]KN2RUSo8XVU?HKBFRl11E\\KoWOg5B]XEWG;BE;1:oVK[`B^Z9Qd23^XTnhL>]Unda4f[X;_j9H5QD=cN<5H`3bW>9bk1mjoI2fK0obmAAINOV:>Mek_V9dd<hZ\\gC3?Fm7FEk07QH_3PLm^@?^i\\QMkgP<]oLHmFnlecg5F@7U^@4jhZ?WZS0k@GHehmM36:5^9;>Hmm`co>k:KOSkSbIINb1VFf>LXgP>GUAQTD>Ci>XMGkUflLlb?_FaFUk@?5N7i70@;1o68ah@I<HFH7R2^J:G][Gf962ITWID9GWK8ElD2G5=DcHcL]cA]P2n7A=[<bInM;IHDQnJMReRXDWbVldnGEIPij`E08Xdci3@0c:IBbD4:Nk]?lEN9j^;T`0blZX7eiWE8c`<ak7j05FZi>AjUDh?M1B?^??FAXKThf<aBOXZf7jXYGK>R<;NHk3S9YhM7STJ6`:MIE`S@7298X8W>PNK=@;lLX<i\\TXLL<W@X[X54H]in8M;;n?kkQbajgAMY=Tf9b;ZKf0QUB2FHYWfnfkDoU9YkcLd95T>lK6GM1YL\\lid:J>KYS=iJ]Y>QlF>?R5_[5QeYC=66;A32Ac>OHk_ne^0g>bK:g;KFPgbGUcPR_Z=TX3H9d03bKZ2IhEPKBo>LSGWd0iFdV8C<Y:<>T[O6lC\\blaZ>GoAYP4clf^j1IfnZJ]QeDe2X<HE[LJNWnaCg[P]Co^:IRbWPY?97UePBlZNNHY6LOBM8P>=h?Ye:_f_Sb9Ki5GDYBF4dWeMfdg^ccPllNWM7G1\\UMdoYeOOD5^e@foA22G?ADYo5:FVG[bWo96;>3kc_c1Ab30>30;1@4F8g2hY?DJ4[LOL;ZLLKo2]jo>[KMDUcR279N_kF=3WL@Dd620bMTdA\\U9k``ef2iD9JgJ8CZBHS>F^Uk;<laeaeHS<15OSeS`PcSSKBRBFY]aQ=EgUXGNg=?d56`KA@2BejY0^[_DCX`L=CGMT=BW^6S1i@2ATBVk>3_ocRA>2U:4GPQ6o>5jX2HIcV3S@On6KB<[SKB?FC_AAji9agbBFkAi\\;4I\\UJ]c36Ub@[;gQACVGY<V]SDJBUU]La\\_a@JdOO8gm2T0DJMa:8Hf7>E]noQ[1Kambn??QQ]S?1i0oMGOijb\\aGY6lQ^CJ?9bFle8<eH4UUjBINX;n8@VOA5ah^URV49B[A?ONHhHAC1J5;;h0SXYlG^0W=eJdHh^K4SGe=1HZLLam;D<Q3AOdbPcdX``82\\jo0En8jRVGC73WMCF9`d:0heS?80?C188cSn7H9<daZ]MgS4Pb^1HkA:1PU^5>^h_g[RQV@PnYBRI_]`B]Bh@Uk03eXGY`I16L76H28X`R>IROMeNVUdU[:lghLhPCQZ:4a<30YBZCYnXe[?;jc8gKI2QH2MjnWBm4nGCZW`aVU2a;P<AMI25mlW_Nm][2?b6o851X@lAm]YZ`bWRF1g<Ga:T]1NXH5Veja5P9S9>:aNg:Th1Y=5o78K>LQ8hW@5S?I83Lk5Xk;j5@I3o[d:4RjE^oS30:WP9gC\\i8aSI>QRE@4lP:7lDg8g2`Ql[2I8aBU\\BQ?B4_clL9Q]S;^e1Ob5[>3JER2`c7B=o]fPOWO<DGi;Niba1PoWPPE_Q3aX0OB0mZej\\f_M[J4Y6]1`h2MkF[GiW8Q^d3^_=<I1N2Q7]2<2j[iP7V3V821FaI]A`93bC^Z\\G=WJ;^Ih?B97_iIF@\\Dl<eK1je8SNTWo_=XFMZH<<JYLZ^YQMPgYOV45K_:]kSI8^XlO0]GY=VUfe_C_F6TOcoAlVUH:o=WhhT@K`2KFhe<3\\KXQ>W:M?S_4S5d@J^`[AGA7@3]DnGSCO`\\?E8HT75^d9\\:m\\m1egIfk8cd6bD9\\eU8\\n[Pb0Cgd^S0n9kGJHb]i5XodlKHc34Fhi9K>0U5WK`>7Ff2^KL=WC6:kc?e5C^a1T1:4:^S5flXlGNIj08AfO?Dh7T7dWO>E]NI9?ob7B7P_h[4TEP[EU;GllFTnSmg9:\\[N]<SAoKP_kPlG56A:I3T6EG8Hj=XnUE`KT5U@OQ?]7[N^MFN1_NU4KO_3::Le`8IL9[1Z1H1;V3SC\\N3]S@4U[F2mhT5dYM7[4Pg_Na0_8WTH0`bgceQS8]EG;XgD4Ib4iLTP@kE79Mn>AYRJA1U5^Blhgno:aHVYc03c3J0Vc9FjEV^M75Zfd8kVC9>iJDk`AJ[6f7DK2D^DL\\AX:6b5h31XH;RQB\\N<ZSM=J;6L[`UW^eOIFc1Y]6_dfedIe4ARh72mTXC0WND_IDHVCZRDE0eODARCEETQI5TPUQE=jEH5bS?LP[ai`F5ABRYDo2o\\@=]GT?_9;hc4Lm:\\SF9k1T<0E@fX9BG[]g0nY7k[Qmi@la8`PF0j6@Q?Ii7bLkXQ<lLHf]`:DCh@9JY5>hEVLTdhL\\b1EB0lLh<=WaO@F<;8g<d:@e:LA:cFIEdmQh7hNHfSRToW?8N4:Z1K;XEDRO;OIDh<UdVln?bjgL>?VE98[B\\K<BVjkG8LiSX;fb>jf?DUK00Aih<WY6QD6cEnHBZ8iN_fd<G8Ci`11RUW2QlW]IXV:m?;J0GXXHfGNQ>:D`=fLPbO?VOTEYLj^cNj5PM>jKB5HVjJ4U7lXaTQNL9<@\\1`m\\Ug@VQHd7>jW=ca0`miF7;N0F=GjoQ`RFchKMGTmn8cF@Oh4GGCm7m2`U9j93Tb>=kSERjE_J939F01I1;`<ijk_=_Vn=7RVAI6fnQI5KlF:C44bN<<8K=Z<2TP<1]5?<dB>^LA=ebloE2Y2:9lkh0\\<YKbHD97iE`<C5oj^1>X:??`H6BXF2hG1Q[dF0Q=>W=J?7C\\k1T?<;R44oW?1hY^G8Zm]ZKnfOf0eCFYo6?=D8?<`6HU5SXh1;=:23LmV_FSi;OJfV<^?GkIDPISeHg1LaGE:V3Y3K3H<QJfbY?=;ldZRhnhQT_mGXDLFXXhSONE6Do_0iNZagB:BPGOTH;VhHUTd6LhQm^[;dO]5Hlkg<R:F<Kn\\:I:EGojgWZ2X@SYO_dlH;G8S<>oEKabY`:oU;=JW7ig?S?EYb86b7n8ce\\]IRa]koiWY<RfO;5kUI;7lVeC?[@ZaXDiF04B8R]bg@>O<mQDoUcBLcf^f>m2kMBUloD>Ze@NN^Z11TM`inXYhE_I=kA`:ZF4d\\>`L@;ZP[`ENU5cL[BV6\\Z?Di76:jg3hE6oG6jFc8kP=[GS1;WSedYQW1:U4\\OF32GgmMC<AjO]872bdBb`bKAA?8j78b>T3VfcUB2m4J^CPRU;8dScI]LU]^bBYA5_3:Y0N5i^?200000";
var MersenneTwister = class MersenneTwister {
	constructor(states, index) {
		this.states = states;
		this.index = index;
	}
	clone() {
		return new MersenneTwister(this.states.slice(), this.index);
	}
	next() {
		let y = this.states[this.index];
		y ^= y >>> U;
		y ^= y << S & B;
		y ^= y << T & C;
		y ^= y >>> L;
		this.index = twistedNext(this.states, this.index);
		return y;
	}
	getState() {
		return [this.index, ...this.states];
	}
	jump() {
		const originalStates = this.states.slice();
		const originalIndex = this.index;
		this.index = twistedNext(this.states, this.index);
		for (let i = 19932; i > 0; --i) {
			if (JUMP_COEFS.charCodeAt(i / 6 | 0) - 48 & 1 << i % 6) addState(this.states, this.index, originalStates, originalIndex);
			this.index = twistedNext(this.states, this.index);
		}
		addState(this.states, this.index, originalStates, originalIndex);
	}
};
function addState(mt, idx, originalMt, originalIdx) {
	let i = 0;
	if (originalIdx >= idx) {
		for (; i < N - originalIdx; i++) mt[i + idx] ^= originalMt[i + originalIdx];
		for (; i < N - idx; i++) mt[i + idx] ^= originalMt[i + originalIdx - N];
		for (; i < N; i++) mt[i + idx - N] ^= originalMt[i + originalIdx - N];
	} else {
		for (; i < N - idx; i++) mt[i + idx] ^= originalMt[i + originalIdx];
		for (; i < N - originalIdx; i++) mt[i + idx - N] ^= originalMt[i + originalIdx];
		for (; i < N; i++) mt[i + idx - N] ^= originalMt[i + originalIdx - N];
	}
}
function twistedNext(mt, idx) {
	if (idx < N - M) {
		const y = mt[idx] & MASK_UPPER | mt[idx + 1] & MASK_LOWER;
		mt[idx] = mt[idx + M] ^ y >>> 1 ^ -(y & 1) & A;
		return idx + 1;
	} else if (idx < N - 1) {
		const y = mt[idx] & MASK_UPPER | mt[idx + 1] & MASK_LOWER;
		mt[idx] = mt[idx + M - N] ^ y >>> 1 ^ -(y & 1) & A;
		return idx + 1;
	} else {
		const y = mt[idx] & MASK_UPPER | mt[0] & MASK_LOWER;
		mt[idx] = mt[M - 1] ^ y >>> 1 ^ -(y & 1) & A;
		return 0;
	}
}
function twist(mt) {
	for (let idx = 0; idx !== N; ++idx) twistedNext(mt, idx);
}
function mersenneFromState(state) {
	if (!(state.length === 625 && state[0] >= 0 && state[0] < N)) throw new Error("The state must have been produced by a mersenne RandomGenerator");
	return new MersenneTwister(state.slice(1), state[0]);
}
function mersenne(seed) {
	const out = [seed | 0];
	for (let idx = 1; idx !== N; ++idx) {
		const xored = out[idx - 1] ^ out[idx - 1] >>> 30;
		out.push(Math.imul(F, xored) + idx | 0);
	}
	twist(out);
	return new MersenneTwister(out, 0);
}
//#endregion


;// CONCATENATED MODULE: ./build/js/simulator/fault-plan.js




/** Which request meets which fault: by script, or drawn from a seed. */
class FaultPlan {
    passingKinds;
    scripts = [];
    draw;
    constructor(passingKinds) {
        this.passingKinds = passingKinds;
    }
    add(script) {
        this.scripts.push({ ...script, seen: 0 });
    }
    random({ seed, rate, kinds = this.passingKinds }) {
        const generator = mersenne(seed);
        this.draw = (fits) => {
            const possible = kinds.filter(fits);
            if (uniformFloat64(generator) >= rate || possible.length === 0)
                return undefined;
            return possible[uniformInt(generator, 0, possible.length - 1)];
        };
    }
    clear() {
        this.scripts = [];
        this.draw = undefined;
    }
    /** @param fits Whether a fault can happen to this request. */
    due(request, fits, mayBeDrawn = fits) {
        const matching = this.scripts.filter((it) => fits(it.fault) && (0,http/* matches */.cK)(it, request));
        for (const script of matching)
            script.seen++;
        return (matching.find(({ seen, nth = 1, times = 1 }) => seen >= nth && seen < nth + times)?.fault ??
            this.draw?.(mayBeDrawn));
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/faults.js


const afterEffect = (outcome) => (serve) => {
    serve();
    return outcome;
};
const kubernetesFaults = {
    throttled: () => ({
        ...(0,answers/* refusal */.x)(429, 'Too many requests, please try again later.', { retryAfterSeconds: 1 }),
        headers: { 'retry-after': '1' },
    }),
    'server-error': () => (0,answers/* refusal */.x)(500, 'etcdserver: leader changed'),
    unavailable: () => (0,answers/* refusal */.x)(503, 'the server is currently unable to handle the request'),
    'drop-before': () => 'dropped',
    'drop-after': afterEffect('dropped'),
    'error-after': afterEffect((0,answers/* refusal */.x)(500, 'etcdserver: request timed out')),
};
const kubernetesFaultKinds = Object.keys(kubernetesFaults);
const newFaultPlan = () => new FaultPlan(kubernetesFaultKinds);

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/selectors.js
const HOSTNAME = 'kubernetes.io/hostname';
function meets(labels, { key, operator, values = [] }) {
    const value = labels[key];
    if (operator === 'DoesNotExist')
        return value === undefined;
    if (operator === 'NotIn')
        return value === undefined || !values.includes(value);
    if (value === undefined)
        return false;
    if (operator === 'Gt')
        return Number(value) > Number(values[0]);
    if (operator === 'Lt')
        return Number(value) < Number(values[0]);
    return operator === 'Exists' || values.includes(value);
}
/** An absent selector selects nothing, and an empty one everything. */
function selects(selector, labels = {}) {
    if (!selector)
        return false;
    for (const key in selector.matchLabels)
        if (labels[key] !== selector.matchLabels[key])
            return false;
    return selector.matchExpressions?.every((it) => meets(labels, it)) ?? true;
}
/** The text form, such as `app=web,tier notin (a,b),!canary`. Undefined when it is malformed. */
function parseSelector(text) {
    const matchExpressions = [];
    for (const part of text.match(/(?:\([^)]*\)|[^,])+/g) ?? []) {
        const [, not, key, sign, value = '', word, list = ''] = /^(!?)([\w./-]+)(?:\s*(!=|==?)\s*([\w.-]*)|\s+(in|notin)\s*\((.*)\))?$/.exec(part.trim()) ??
            [];
        if (!key)
            return undefined;
        const excludes = sign === '!=' || word === 'notin';
        const values = sign ? [value] : list.split(',').map((it) => it.trim());
        matchExpressions.push((sign ?? word)
            ? { key, operator: excludes ? 'NotIn' : 'In', values }
            : { key, operator: not ? 'DoesNotExist' : 'Exists' });
    }
    return { matchExpressions };
}
function isAmong(terms, { metadata }) {
    return (terms?.nodeSelectorTerms.some(({ matchExpressions = [], matchFields = [] }) => matchExpressions.length + matchFields.length > 0 &&
        selects({ matchExpressions }, metadata.labels) &&
        selects({ matchExpressions: matchFields }, { 'metadata.name': metadata.name })) ?? true);
}
const nodeTermsOf = (spec) => spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
const wantsNode = (spec, node) => selects({ matchLabels: spec.nodeSelector }, node.metadata.labels) &&
    isAmong(nodeTermsOf(spec), node);
const covers = ({ key, operator, value = '', effect }, taint) => (!effect || effect === taint.effect) &&
    (!key || key === taint.key) &&
    (operator === 'Exists' || value === (taint.value ?? ''));
/** How long the pod may stay under the node's NoExecute taints. */
function secondsTolerated({ tolerations = [] }, { spec }) {
    const each = (spec.taints ?? [])
        .filter(({ effect }) => effect === 'NoExecute')
        .map((taint) => tolerations.find((it) => covers(it, taint)))
        .map((toleration) => (toleration ? (toleration.tolerationSeconds ?? Infinity) : 0));
    return Math.min(...each);
}
const passesNoSchedule = ({ tolerations = [] }, { spec }) => (spec.taints ?? []).every((taint) => taint.effect !== 'NoSchedule' || tolerations.some((it) => covers(it, taint)));
/** A pod is not sent where a taint would evict it later, or the two would take turns for ever. */
const tolerates = (spec, node) => secondsTolerated(spec, node) === Infinity && (!!spec.nodeName || passesNoSchedule(spec, node));
/** Sets of items by a text key. */
class Index {
    sets = new Map();
    add(keys, item) {
        for (const key of keys)
            this.sets.set(key, (this.sets.get(key) ?? new Set()).add(item));
    }
    delete(keys, item) {
        for (const key of keys) {
            const set = this.sets.get(key);
            if (set?.delete(item) && set.size === 0)
                this.sets.delete(key);
        }
    }
    get(key) {
        return this.sets.get(key) ?? new Set();
    }
    find(keys) {
        return this.sets.size === 0 ? [] : keys.flatMap((key) => [...(this.sets.get(key) ?? [])]);
    }
}
/** Index keys of a pod. One of them is the `selectorKey` of any selector that selects the pod. */
const labelKeys = (namespace = '', labels = {}) => [
    namespace,
    ...Object.entries(labels).map(([key, value]) => `${namespace} ${key}=${value}`),
];
const selectorKey = (namespace = '', selector = {}) => labelKeys(namespace, selector.matchLabels).at(-1) ?? namespace;

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/types.js
// The parts of Kubernetes objects that the simulator acts on. Other fields are carried along.
const keyOf = ({ namespace, name }) => namespace ? `${namespace}/${name}` : name;
function referenceTo({ apiVersion, kind, metadata: { name, uid } }) {
    return { apiVersion, kind, name, uid, controller: true };
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/lists.js



/** How many unfinished lists can be continued. */
const LISTS_KEPT = 32;
/** The fields that can be selected by, besides the name and the namespace. */
const FIELDS = {
    nodes: ['spec.unschedulable'],
    events: ['reason', 'type', 'involvedObject.kind', 'involvedObject.name', 'involvedObject.uid'],
    pods: `spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName
    spec.hostNetwork status.phase status.podIP status.nominatedNodeName`.split(/\s+/),
};
function fieldOf(object, path) {
    const value = path
        .split('.')
        .reduce((it, key) => it?.[key], object);
    if (/unschedulable|hostNetwork/.test(path))
        return String(value === true);
    return typeof value === 'string' ? value : '';
}
/** Gives the reason when the selectors are refused. */
function filterOf(resource, namespace, query) {
    const labels = parseSelector(query.get('labelSelector') ?? '');
    const fields = parseSelector(query.get('fieldSelector') ?? '');
    if (!labels || !fields)
        return 'unable to parse requirement';
    const paths = fields.matchExpressions?.map(({ key }) => key) ?? [];
    const known = ['metadata.name', 'metadata.namespace', ...(FIELDS[resource] ?? [])];
    const unknown = paths.find((path) => !known.includes(path));
    if (unknown)
        return `field label not supported: ${unknown}`;
    return (object) => (!namespace || object.metadata.namespace === namespace) &&
        selects(labels, object.metadata.labels) &&
        selects(fields, Object.fromEntries(paths.map((path) => [path, fieldOf(object, path)])));
}
function sorted(objects) {
    return objects
        .map((object) => ({ key: keyOf(object.metadata), object }))
        .sort((a, b) => (a.key < b.key ? -1 : 1))
        .map(({ object }) => object);
}
/** Lists and watches. All pages of a list show one moment. */
class Lists {
    store;
    open = new Map();
    begun = 0;
    constructor(store) {
        this.store = store;
    }
    answer(resource, namespace, query, watch) {
        const filter = filterOf(resource, namespace, query);
        if (typeof filter === 'string')
            return (0,answers/* refusal */.x)(400, filter);
        return watch ? this.watch(resource, filter, query) : this.list(resource, filter, query);
    }
    list(resource, filter, query) {
        const { store, open } = this;
        const token = query.get('continue');
        const [id = 0, start = 0] = token ? token.split('-').map(Number) : [++this.begun];
        const list = token
            ? open.get(id)
            : { items: sorted(store.all(resource).filter(filter)), version: store.version };
        if (!list || list.version < store.oldest)
            return (0,answers/* refusal */.x)(410, 'The provided continue parameter is too old.');
        const end = start + (Number(query.get('limit')) || Infinity);
        const more = end < list.items.length;
        if (more)
            open.set(id, list);
        if (open.size > LISTS_KEPT)
            open.delete(Math.min(...open.keys()));
        const metadata = {
            resourceVersion: String(list.version),
            ...(more && { continue: `${id}-${end}` }),
        };
        return { status: 200, body: { kind: 'List', metadata, items: list.items.slice(start, end) } };
    }
    /** Gives what has happened, and ends. As on a real server, a refusal is an event under 200. */
    watch(resource, filter, query) {
        const { store } = this;
        const from = Number(query.get('resourceVersion'));
        if (from && from < store.oldest) {
            const { body } = (0,answers/* refusal */.x)(410, `too old resource version: ${from} (${store.oldest})`);
            return { status: 200, events: [{ type: 'ERROR', object: body }] };
        }
        const changes = from
            ? store.since(from).filter((change) => change.resource === resource)
            : sorted(store.all(resource)).map((after) => ({ version: 0, before: undefined, after }));
        const events = changes.flatMap(({ version, before, after }) => {
            const was = before && filter(before);
            if (after && filter(after))
                return [{ type: was ? 'MODIFIED' : 'ADDED', object: after }];
            if (!was)
                return [];
            const metadata = { ...before.metadata, resourceVersion: String(version) };
            return [{ type: 'DELETED', object: { ...before, metadata } }];
        });
        if (/^(1|true)$/.test(query.get('allowWatchBookmarks') ?? '')) {
            const metadata = { resourceVersion: String(store.version) };
            events.push({ type: 'BOOKMARK', object: { metadata } });
        }
        return { status: 200, events };
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/capacity/sizes.js
const GENERAL = [2, 4, 8, 16, 32, 48, 64];
/** `#` stands for the number in the size's name, which is its vCPUs unless a pair says otherwise. */
const SERIES = [
    ['D#_v3 D#s_v3 D#_v4 D#s_v4 D#d_v4 D#ds_v4 D#a_v4 D#as_v4 E#_v3 E#s_v3 E#s_v4 E#ds_v4', GENERAL],
    ['D#_v5 D#s_v5 D#d_v5 D#ds_v5 D#ls_v5 D#lds_v5 D#as_v5 D#ads_v5 D#ps_v5 D#pds_v5', GENERAL],
    ['E#as_v4 E#s_v5 E#ds_v5 E#as_v5 E#ads_v5 F#s_v2', GENERAL],
    ['D#s_v6 D#ds_v6 D#as_v6 D#ads_v6 D#ps_v6 D#pds_v6 E#s_v6 E#ds_v6', GENERAL],
    ['D#_v2 DS#_v2', [1, 2, [3, 4], [4, 8], [5, 16], [11, 2], [12, 4], [13, 8], [14, 16]]],
    ['B#s', [2]],
    ['B#ms A#_v2 B#s_v2 B#as_v2 B#als_v2', [2, 4, 8]],
    ['L#s_v2 L#s_v3', [8, 16, 32]],
    ['NC#s_v3', [6, 12, 24]],
    ['NC#as_T4_v3', [4, 8, 16, 64]],
    ['NC#ads_A100_v4', [24, 48, 96]],
    ['NV#ads_A10_v5', [6, 12, 18, 36]],
];
/** Standard_D4ds_v5 is of standardDDSv5Family. */
function familyOf(name) {
    const [, letters = '', version = ''] = /^Standard_(.*?)(?:_(v\d+))?$/i.exec(name) ?? [];
    return `standard${letters.replace(/\d+(-\d+)?|_/, '').toUpperCase()}${version}Family`;
}
/** GB for each vCPU. The first match counts, and all other sizes have 4. */
const MEMORY = [
    [/_DS?1[1-4]_v2$/i, 7],
    [/_DS?\d_v2$/i, 3.5],
    [/^Standard_(F\d|A\d|B\d+s$|[BD]\d+[ap]?l)/i, 2],
    [/_[EL]\d/i, 8],
    [/_NC\d+s_v3$/i, 112 / 6],
    [/_T4_/i, 7],
    [/_A100?_/i, 220 / 24],
];
/** Series with the day on which their machines are deallocated. */
const RETIREMENTS = [
    [/_DS?\d+(_v2)?$|_L\d+s$/i, '05/01/2028'],
    [/_(A\d+m?_v2|B\d+[lm]?s|F\d+s?|[FL]\d+s_v2)$/i, '11/15/2028'],
    [/_[DE]\d+s?_v3$/i, '11/15/2029'],
];
/** A size as far as its name tells. */
function sizeNamed(name, vcpus = Number(/\d+/.exec(name)?.[0] ?? 2)) {
    const perVcpu = MEMORY.find(([pattern]) => pattern.test(name))?.[1] ?? 4;
    return { name, family: familyOf(name), vcpus, memoryGb: Math.round(vcpus * perVcpu * 2) / 2 };
}
/** GB of local disk for each vCPU, by placement. The first match counts, and other sizes have none. */
const DISKS = [
    [/\d[a-z]*d[a-z]*_v[6-9]$/i, { NvmeDisk: 55 }],
    [/\d[a-z]*d[a-z]*_v[45]$/i, { ResourceDisk: 37.5 }],
    [/_[DE]\d+s_v3$/i, { CacheDisk: 25, ResourceDisk: 8 }],
    [/_DS\d+_v2$/i, { CacheDisk: 43, ResourceDisk: 7 }],
    [/_F\d+s_v2$/i, { CacheDisk: 16, ResourceDisk: 8 }],
    [/_[LN]/i, { ResourceDisk: 10 }],
];
/** The hardware of a size. The letters after its number are its features. */
function traitsOf(name) {
    const [, series = '', features = ''] = /^Standard_([a-z]+)[\d-]+([a-z]*)/i.exec(name) ?? [];
    const version = Number(/_v(\d+)$/i.exec(name)?.[1] ?? 1);
    const premium = /s/i.test(series + features);
    const arm = /p/i.test(features);
    const controller = version >= 6 && !arm ? 'NVMe' : 'SCSI';
    const perVcpu = Object.entries(DISKS.find(([pattern]) => pattern.test(name))?.[1] ?? {});
    return {
        premium,
        arm,
        controller,
        gpu: /^N/i.test(series),
        confidential: /^[DE]C$/i.test(series),
        gen1: controller === 'SCSI' && !arm,
        gen2: premium || version >= 4,
        disks: Object.fromEntries(perVcpu.map(([place, gb]) => [place, gb * sizeOf(name).vcpus])),
    };
}
/** What `Microsoft.Compute/skus` lists for a size. */
function capabilitiesOf({ name, vcpus, memoryGb }) {
    const { premium, arm, controller, gpu, confidential, gen1, gen2, disks } = traitsOf(name);
    const retirement = RETIREMENTS.find(([pattern]) => pattern.test(name))?.[1];
    const placements = Object.keys(disks).join();
    const flag = (value) => (value ? 'True' : 'False');
    return {
        vCPUs: String(vcpus),
        vCPUsAvailable: String(vcpus),
        MemoryGB: String(memoryGb),
        MaxDataDiskCount: String(Math.min(32, vcpus * 2)),
        PremiumIO: flag(premium),
        EncryptionAtHostSupported: flag(premium),
        LowPriorityCapable: flag(!/_B\d+[lm]?s$/i.test(name)),
        EphemeralOSDiskSupported: flag(placements !== ''),
        ...(placements && { SupportedEphemeralOSDiskPlacements: placements }),
        MaxResourceVolumeMB: String((disks.ResourceDisk ?? 0) * 1024),
        ...(disks.CacheDisk && { CachedDiskBytes: String(disks.CacheDisk * 2 ** 30) }),
        ...(disks.NvmeDisk && { NvmeDiskSizeInMiB: String(disks.NvmeDisk * 1024) }),
        ...(controller === 'NVMe' && { DiskControllerTypes: controller }),
        HyperVGenerations: [gen1 && 'V1', gen2 && 'V2'].filter(Boolean).join(),
        CpuArchitectureType: arm ? 'Arm64' : 'x64',
        ...(confidential && { ConfidentialComputingType: 'SNP' }),
        ...(gpu && { GPUs: String(gpusOf(name, vcpus)) }),
        ...(retirement && { RetirementDateUtc: retirement }),
    };
}
function gpusOf(name, vcpus) {
    const vcpusEach = /_T4_/i.test(name)
        ? 16
        : /_A100_/i.test(name)
            ? 24
            : /_A10_/i.test(name)
                ? 36
                : 6;
    return Math.ceil(vcpus / vcpusEach);
}
const commonSizes = SERIES.flatMap(([patterns, numbers]) => patterns.split(' ').flatMap((pattern) => numbers.map((entry) => {
    const [number, vcpus] = typeof entry === 'number' ? [entry, entry] : entry;
    return sizeNamed(`Standard_${pattern.replace('#', String(number))}`, vcpus);
})));
const common = new Map(commonSizes.map((size) => [size.name.toLowerCase(), size]));
const sizeOf = (name) => common.get(name.toLowerCase()) ?? sizeNamed(name);

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/fate.js

/** The annotations that say how a pod behaves. */
const FATE = {
    readySeconds: 'simulator/ready-seconds',
    finishSeconds: 'simulator/finish-seconds',
    stopSeconds: 'simulator/stop-seconds',
    crashOn: 'simulator/crash-on',
    crashSeconds: 'simulator/crash-seconds',
};
const msIn = (annotations, key, seconds) => Number(annotations[key] ?? seconds) * 1000;
function fateOf(annotations = {}, nodeLabels = {}, kubelet = '') {
    const where = annotations[FATE.crashOn];
    let crashes = where === '*' || (where === undefined && FATE.crashSeconds in annotations);
    if (where !== undefined && !crashes) {
        const version = kubelet.replace(/^v/, '');
        const minor = version.split('.', 2).join('.');
        const selector = parseSelector(where);
        if (!selector)
            throw new Error(`${FATE.crashOn} is no label selector: ${where}`);
        crashes = selects(selector, { ...nodeLabels, version, minor });
    }
    return {
        readyAt: msIn(annotations, FATE.readySeconds, 5),
        crashesAt: crashes ? msIn(annotations, FATE.crashSeconds, 0) : Infinity,
        succeedsAt: msIn(annotations, FATE.finishSeconds, Infinity),
    };
}
/** From the order to stop until the pod is gone. */
const stopMsOf = (annotations = {}) => msIn(annotations, FATE.stopSeconds, 1);

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/objects.js



const READY = [{ type: 'Ready', status: 'True' }];
/** The millicores reserved from a number of cores on, as AKS documents them. */
const RESERVED_CPU = [
    [64, 740],
    [32, 420],
    [16, 260],
    [8, 180],
    [4, 140],
    [2, 100],
    [1, 60],
];
/** @param machine A machine, or the place of one in a pool that has never lost any. */
function nodeOf(pool, properties, machine, location) {
    const { vmSize, maxPods = 30, availabilityZones = [], nodeTaints = [] } = properties;
    const size = sizeOf(vmSize || ((0,aks_properties/* scaleProfilesOf */.qB)(properties)[0]?.size ?? 'Standard_D4s_v5'));
    const { GPUs, CpuArchitectureType } = capabilitiesOf(size);
    const { name, zone } = typeof machine === 'object'
        ? machine
        : {
            name: `aks-${pool}-vmss${machine.toString(36).padStart(6, '0')}`,
            zone: availabilityZones[machine % availabilityZones.length],
        };
    const reservedCpu = RESERVED_CPU.find(([cores]) => size.vcpus >= cores)?.[1] ?? 0;
    const reservedMemory = Math.min(maxPods * 20 + 50, size.memoryGb * 256) + 100;
    const labels = {
        ...properties.nodeLabels,
        agentpool: pool,
        'kubernetes.azure.com/agentpool': pool,
        'kubernetes.azure.com/mode': (properties.mode ?? 'User').toLowerCase(),
        'kubernetes.io/arch': CpuArchitectureType === 'Arm64' ? 'arm64' : 'amd64',
        'kubernetes.io/hostname': name,
        'kubernetes.io/os': (properties.osType ?? 'Linux').toLowerCase(),
        'node.kubernetes.io/instance-type': size.name,
        'beta.kubernetes.io/instance-type': size.name,
        'kubernetes.azure.com/sku-cpu': String(size.vcpus),
        'kubernetes.azure.com/sku-memory': String(size.memoryGb * 1024),
        'topology.kubernetes.io/zone': zone ? `${location}-${zone}` : '0',
        'topology.disk.csi.azure.com/zone': zone ? `${location}-${zone}` : '',
    };
    const taints = nodeTaints.map((taint) => {
        const [pair = '', effect = ''] = taint.split(':');
        const [key = '', value = ''] = pair.split('=');
        return { key, value, effect };
    });
    const allocatable = {
        cpu: `${size.vcpus * 1000 - reservedCpu}m`,
        // The kernel reports about 1,000 MiB for each GB of the size.
        memory: `${size.memoryGb * 1000 - reservedMemory}Mi`,
        pods: String(maxPods),
        ...(GPUs && { 'nvidia.com/gpu': GPUs }),
    };
    return {
        metadata: { name, labels },
        spec: { taints },
        status: { allocatable, conditions: READY },
    };
}
const API_VERSIONS = {
    Deployment: 'apps/v1',
    StatefulSet: 'apps/v1',
    DaemonSet: 'apps/v1',
    Job: 'batch/v1',
};
/** The manifest that the short-hand stands for. Its pods have the label `app`, with its name. */
function manifestOf(workload, replicas) {
    const { name, namespace = 'default', kind = 'Deployment', ready = true } = workload;
    const labels = { app: name };
    const annotations = { ...(!ready && { [FATE.crashOn]: '*' }), ...workload.annotations };
    const template = { metadata: { labels, annotations }, spec: specOf(workload) };
    const metadata = { name, namespace, labels };
    if (kind === 'Pod')
        return { apiVersion: 'v1', kind, metadata: { ...metadata, annotations }, spec: template.spec };
    const selector = { matchLabels: labels };
    const size = kind === 'Job'
        ? { parallelism: replicas, completions: replicas }
        : { selector, ...(kind !== 'DaemonSet' && { replicas }) };
    const apiVersion = API_VERSIONS[kind] ?? 'example.com/v1';
    return { apiVersion, kind, metadata, spec: { ...size, template } };
}
const specOf = ({ name, kind, requests = {}, spec }) => ({
    restartPolicy: kind === 'Job' ? 'Never' : 'Always',
    containers: [{ name, image: name, resources: { requests } }],
    ...spec,
});
/** A running pod of the workload, for tests that need no cluster. */
function podOf(workload, index, nodeName) {
    const { name: app, namespace = 'default', kind = 'Deployment' } = workload;
    const hash = kind === 'Deployment' && '7c9f8d6b5';
    const owner = hash ? { kind: 'ReplicaSet', name: `${app}-${hash}` } : { kind, name: app };
    const name = kind === 'Pod' ? app : `${owner.name}-${index}`;
    return {
        metadata: {
            name,
            namespace,
            uid: `${namespace}-${name}`,
            labels: { app, ...(hash && { 'pod-template-hash': hash }) },
            annotations: workload.annotations ?? {},
            ownerReferences: kind === 'Pod' ? [] : [{ ...owner, controller: true }],
        },
        spec: { nodeName, ...specOf(workload) },
        status: { phase: 'Running', conditions: workload.ready === false ? [] : READY },
    };
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/amounts.js
function thousandths(amount) {
    const [, digits, unit = '', binary] = /^(.*?)([mkKMGTP]?)(i?)$/.exec(String(amount)) ?? [];
    const power = unit === 'm' ? -1 : unit ? 'KMGTP'.indexOf(unit.toUpperCase()) + 1 : 0;
    return Math.round(Number(digits) * (binary ? 1024 : 1000) ** power * 1000);
}
const amountsOf = (list = {}) => Object.fromEntries(Object.entries(list).map(([name, it]) => [name, thousandths(it)]));
function add(total, more, sign = 1) {
    for (const name in more)
        total[name] = (total[name] ?? 0) + sign * (more[name] ?? 0);
    return total;
}
const PORT = 'port ';
/** What a pod takes of its node. A host port is a resource of which each node has one. */
function demandOf({ containers = [], initContainers = [] }) {
    const asked = ({ resources }) => amountsOf({ ...resources?.limits, ...resources?.requests });
    const total = { pods: 1000 };
    const sidecars = initContainers.filter((it) => it.restartPolicy === 'Always');
    for (const container of [...containers, ...sidecars]) {
        add(total, asked(container));
        for (const { hostPort, protocol = 'TCP' } of container.ports ?? [])
            if (hostPort)
                total[`${PORT}${protocol} ${hostPort}`] = 1;
    }
    for (const container of initContainers)
        for (const [name, amount] of Object.entries(asked(container)))
            total[name] = Math.max(total[name] ?? 0, amount);
    // Nodes report no disk space, so a request for it always fits.
    delete total['ephemeral-storage'];
    return total;
}
function fitsIn(free, demand) {
    for (const name in demand)
        if ((demand[name] ?? 0) > (free[name] ?? 0) + (name.startsWith(PORT) ? 1 : 0))
            return false;
    return true;
}
/** A number, or a percentage of `whole`. */
const shareOf = (amount, whole, round = Math.ceil) => String(amount).endsWith('%') ? round((parseFloat(String(amount)) * whole) / 100) : Number(amount);

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/pods.js




const isUp = (life) => life.stage === 'ready' && !life.stopping;
const isOver = ({ stage }) => stage === 'succeeded' || stage === 'failed';
const ERROR = { terminated: { reason: 'Error', exitCode: 1 } };
const STAGES = {
    starting: ['Running', { state: { running: {} } }],
    ready: ['Running', { state: { running: {} } }],
    crashing: [
        'Running',
        {
            restartCount: 3,
            state: { waiting: { reason: 'CrashLoopBackOff', message: 'back-off 40s' } },
            lastState: ERROR,
        },
    ],
    succeeded: ['Succeeded', { state: { terminated: { reason: 'Completed', exitCode: 0 } } }],
    failed: ['Failed', { state: ERROR }],
};
const keysOf = ({ object: { metadata } }) => labelKeys(metadata.namespace, metadata.labels);
/** Plays the kubelets: pods start, crash, finish and stop. */
class Pods {
    plane;
    byKey = new Map();
    byLabel = new Index();
    demands = new WeakMap();
    constructor(plane) {
        this.plane = plane;
    }
    selected(namespace, selector) {
        return [...this.byLabel.get(selectorKey(namespace, selector))].filter(({ object }) => selects(selector, object.metadata.labels));
    }
    /** Does nothing when admission refuses the pod. */
    create(workload, metadata, given, revision = '', pin) {
        const { admission, scheduler, store } = this.plane;
        const spec = admission.withDefaults(given);
        const demand = this.demands.get(spec) ?? demandOf(spec);
        this.demands.set(spec, demand);
        if (!admission.admits(workload, metadata, demand))
            return undefined;
        const status = { phase: 'Pending' };
        const object = store.put('pods', { apiVersion: 'v1', kind: 'Pod', metadata, spec, status });
        const moves = workload.vacancies.shift() ?? 0;
        const facts = { workload, spec, demand, revision, pin: pin ?? spec.nodeName, moves };
        const life = { ...facts, object, stage: 'pending' };
        this.byKey.set(keyOf(metadata), life);
        this.byLabel.add(keysOf(life), life);
        workload.lives.add(life);
        scheduler.enqueue(life);
        this.changed(life);
        return life;
    }
    /** Takes new labels and annotations. */
    relabel(life, { labels, annotations }) {
        this.changed(life);
        this.byLabel.delete(keysOf(life), life);
        this.write(life, { metadata: { ...life.object.metadata, labels, annotations } });
        this.byLabel.add(keysOf(life), life);
    }
    start(life, host) {
        const { scheduler, seeding, timeline, volumes } = this.plane;
        life.host = host;
        life.object = { ...life.object, spec: { ...life.spec, nodeName: host.name } };
        host.lives.add(life);
        add(host.free, life.demand, -1);
        scheduler.arrived(life, host);
        volumes.mount(life, host);
        life.workload.course.placements.push(host.pool);
        const { metadata, status } = host.object;
        const { annotations } = life.object.metadata;
        const fate = fateOf(annotations, metadata.labels, status?.nodeInfo.kubeletVersion);
        const { restartPolicy } = life.spec;
        const { readyAt } = fate;
        const succeedsAt = restartPolicy === 'Always' ? Infinity : fate.succeedsAt;
        const endsAt = Math.min(fate.crashesAt, succeedsAt);
        const at = (ms, act) => timeline.after(ms, () => void (life.stopping || act()));
        this.enter(life, seeding && endsAt > 0 ? 'ready' : 'starting');
        if (!seeding && readyAt < endsAt)
            at(readyAt, () => {
                life.readyAt = timeline.now();
                this.enter(life, 'ready');
                const { minReadySeconds } = life.workload.object.spec;
                if (minReadySeconds)
                    at(minReadySeconds * 1000, () => this.changed(life));
            });
        at(endsAt, () => {
            const succeeds = endsAt === succeedsAt;
            this.noteEnd(life, succeeds ? 'finished' : 'crashed');
            this.enter(life, succeeds ? 'succeeded' : restartPolicy === 'Never' ? 'failed' : 'crashing');
        });
    }
    markUnschedulable(life, why) {
        const message = `0/${this.plane.nodes.byName.size} nodes are available${why}.`;
        const condition = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message };
        this.write(life, { status: { phase: 'Pending', conditions: [condition] } });
    }
    enforceTaints(life) {
        const seconds = () => (life.host ? secondsTolerated(life.spec, life.host.object) : Infinity);
        if (seconds() === 0)
            return this.stop(life, 'taint');
        this.plane.timeline.after(seconds() * 1000, () => {
            if (seconds() < Infinity)
                this.stop(life, 'taint');
        });
    }
    /** The pod stops serving at once, and is gone after `ms`. With no cause, nothing is recorded. */
    stop(life, cause, ms = stopMsOf(life.object.metadata.annotations)) {
        if (!this.exists(life))
            return;
        const runs = life.host && !isOver(life);
        if (!life.stopping && runs && cause)
            this.noteEnd(life, cause);
        const wasStopping = life.stopping;
        life.stopping = true;
        if (!runs || ms === 0)
            return this.discard(life);
        if (wasStopping)
            return;
        const deletionTimestamp = this.plane.store.timestamp(ms);
        this.write(life, { metadata: { ...life.object.metadata, deletionTimestamp } });
        this.plane.timeline.after(ms, () => this.discard(life));
    }
    exists(life) {
        return life.workload.lives.has(life);
    }
    discard(life) {
        if (!life.workload.lives.delete(life))
            return;
        const key = keyOf(life.object.metadata);
        life.host?.lives.delete(life);
        if (!isOver(life))
            this.release(life);
        this.byKey.delete(key);
        this.byLabel.delete(keysOf(life), life);
        this.plane.store.delete('pods', key);
        this.plane.budgets.collect(this.plane.budgets.over(life));
        this.changed(life);
    }
    release(life) {
        if (life.host)
            add(life.host.free, life.demand);
        this.plane.scheduler.left(life);
    }
    enter(life, stage) {
        life.stage = stage;
        if (isOver(life))
            this.release(life);
        const [phase, container] = STAGES[stage];
        const ready = stage === 'ready';
        const lastTransitionTime = this.plane.store.timestamp();
        const conditions = [
            { type: 'PodScheduled', status: 'True' },
            { type: 'Ready', status: ready ? 'True' : 'False', lastTransitionTime },
        ];
        const containerStatuses = life.spec.containers?.map(({ name }) => ({
            name,
            ready,
            restartCount: 0,
            ...container,
        }));
        this.write(life, { status: { phase, conditions, containerStatuses } });
    }
    noteEnd(life, cause) {
        const { workload, host, object, stage } = life;
        const { written } = this.plane.record;
        const end = {
            time: this.plane.timeline.now(),
            workload: workload.title,
            pod: object.metadata.name,
            node: host?.name ?? '',
            pool: host?.pool ?? '',
            cause,
            wasReady: stage === 'ready',
        };
        written.ends.push(end);
        if (cause === 'finished')
            workload.succeeded++;
        else if (cause !== 'crashed' || life.spec.restartPolicy === 'Never')
            workload.failed++;
        if (cause === 'finished' || cause === 'crashed' || cause === 'scaled-down')
            return;
        const { course } = workload;
        if (['Job', 'Pod'].includes(course.kind) && life.spec.restartPolicy !== 'Always')
            written.cutShort.push(end);
        // A DaemonSet's pod ends with its node, and moves nowhere.
        if (course.kind === 'DaemonSet')
            return;
        workload.vacancies.push(life.moves + 1);
        course.moves++;
        course.mostMoves = Math.max(course.mostMoves, life.moves + 1);
    }
    write(life, parts) {
        life.object = this.plane.store.put('pods', { ...life.object, ...parts });
        this.changed(life);
    }
    changed(life) {
        this.plane.workloads.podChanged(life);
        this.plane.budgets.podChanged(life);
        this.plane.admission.retry();
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/admission.js




const SYSTEM_PRIORITIES = {
    'system-cluster-critical': 2_000_000_000,
    'system-node-critical': 2_000_001_000,
};
const charged = (amounts, limit) => amounts[limit.replace(/^(requests\.|count\/)/, '')] ?? 0;
/** What the API server adds to a new pod, and the reasons for which it refuses one. */
class Admission {
    plane;
    completed = new WeakMap();
    refused = new Set();
    constructor(plane) {
        this.plane = plane;
    }
    withDefaults(given) {
        const known = this.completed.get(given);
        if (known)
            return known;
        const name = given.priorityClassName ?? '';
        const { value, preemptionPolicy = 'PreemptLowerPriority' } = this.plane.store.get('priorityclasses', name) ?? {};
        const priority = value ?? SYSTEM_PRIORITIES[name] ?? 0;
        const spec = { restartPolicy: 'Always', priority, preemptionPolicy, ...given };
        this.completed.set(given, spec);
        return spec;
    }
    admits(workload, metadata, demand) {
        // A scene stands for a cluster that came up long ago, its webhooks' own pods included.
        const unanswered = !this.plane.seeding && this.lacksWebhook(metadata);
        const refused = unanswered || this.exceedsQuota(metadata, demand);
        if (refused)
            this.refused.add(workload);
        return !refused;
    }
    /** Lets the controllers that were refused a pod ask again. */
    retry() {
        for (const workload of this.refused)
            this.plane.workloads.retry(workload);
        this.refused.clear();
    }
    /** Writes each quota's use into its status. */
    report() {
        const { store } = this.plane;
        for (const quota of store.all('resourcequotas')) {
            const total = this.usedIn(quota.metadata.namespace);
            const limits = Object.entries(quota.spec.hard ?? {});
            store.putStatus('resourcequotas', quota, {
                hard: Object.fromEntries(limits.map(([name, most]) => [name, String(most)])),
                used: Object.fromEntries(limits.map(([name]) => [name, String(charged(total, name) / 1000)])),
            });
        }
    }
    usedIn(namespace) {
        const counted = this.plane.pods.selected(namespace, {}).filter((life) => !isOver(life));
        return counted.reduce((total, life) => add(total, life.demand), {});
    }
    /** A pod is held only to the limits on what it asks for. */
    exceedsQuota({ namespace }, demand) {
        return this.plane.store.all('resourcequotas').some(({ metadata, spec }) => {
            if (metadata.namespace !== namespace)
                return false;
            const used = add(this.usedIn(namespace), demand);
            return Object.entries(amountsOf(spec.hard)).some(([name, most]) => charged(demand, name) > 0 && charged(used, name) > most);
        });
    }
    /** A webhook for pods that fails closed, and whose Service has no Ready pod, refuses every pod. */
    lacksWebhook({ namespace = '', labels }) {
        const { pods, store } = this.plane;
        const webhooks = ['mutating', 'validating']
            .flatMap((it) => store.all(`${it}webhookconfigurations`))
            .flatMap((configuration) => configuration.webhooks ?? []);
        return webhooks.some(({ clientConfig: { service } = {}, rules = [], ...webhook }) => {
            const namespaceLabels = {
                ...store.get('namespaces', namespace)?.metadata.labels,
                'kubernetes.io/metadata.name': namespace,
            };
            const applies = webhook.failurePolicy !== 'Ignore' &&
                rules.some(({ resources = [] }) => resources.some((it) => /^(pods|\*|\*\/\*)$/.test(it))) &&
                selects(webhook.namespaceSelector ?? {}, namespaceLabels) &&
                selects(webhook.objectSelector ?? {}, labels);
            if (!applies || !service)
                return false;
            const found = store.get('services', keyOf(service));
            const matchLabels = found?.spec.selector;
            return !pods.selected(service.namespace, matchLabels && { matchLabels }).some(isUp);
        });
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/neighbours.js


const repellingTermsOf = ({ spec }) => spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
const namespacesOf = (term, { object }) => term.namespaces?.length ? term.namespaces : [object.metadata.namespace];
const domainOf = (host, key) => host?.object.metadata.labels?.[key];
/** Whether the term, which is one of `owner`'s, speaks of the other pod. */
const concerns = (term, owner, { object: { metadata } }) => namespacesOf(term, owner).includes(metadata.namespace) &&
    selects(term.labelSelector, metadata.labels);
const indexKeysOf = (life) => repellingTermsOf(life).flatMap((term) => namespacesOf(term, life).map((namespace) => selectorKey(namespace, term.labelSelector)));
/** The hard rules that pods have about each other: affinity, anti-affinity and spread. */
class Neighbours {
    plane;
    repelling = new Index();
    constructor(plane) {
        this.plane = plane;
    }
    arrived(life) {
        this.repelling.add(indexKeysOf(life), life);
    }
    left(life) {
        this.repelling.delete(indexKeysOf(life), life);
    }
    testsFor(life) {
        const { affinity, topologySpreadConstraints = [] } = life.spec;
        const attracting = affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
        return [
            ...this.avoiding(life),
            ...attracting.map((term) => {
                const counts = this.countsOf(term, life);
                const isFirst = counts.size === 0 && concerns(term, life, life);
                return (host) => isFirst || counts.has(domainOf(host, term.topologyKey));
            }),
            ...topologySpreadConstraints
                .filter(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule')
                .map((rule) => this.spreading(life, rule)),
        ];
    }
    avoiding(life) {
        const barred = new Map();
        const bar = (key, domain) => domain !== undefined && barred.set(key, (barred.get(key) ?? new Set()).add(domain));
        for (const term of repellingTermsOf(life))
            for (const domain of this.countsOf(term, life).keys())
                bar(term.topologyKey, domain);
        const { namespace, labels } = life.object.metadata;
        for (const other of this.repelling.find(labelKeys(namespace, labels)))
            for (const term of repellingTermsOf(other))
                if (concerns(term, other, life))
                    bar(term.topologyKey, domainOf(other.host, term.topologyKey));
        return [...barred].map(([key, domains]) => (host) => !domains.has(domainOf(host, key)));
    }
    /** Cordoned and tainted nodes count as domains, unless the rule honors taints. */
    spreading(life, rule) {
        const isEligible = ({ object }) => wantsNode(life.spec, object) &&
            (rule.nodeTaintsPolicy !== 'Honor' || tolerates(life.spec, object));
        const counts = this.countsOf(rule, life, (it, host) => !it.stopping && isEligible(host));
        let fewest = Infinity;
        for (const host of this.plane.nodes.byName.values()) {
            const domain = domainOf(host, rule.topologyKey);
            if (domain !== undefined && isEligible(host))
                fewest = Math.min(fewest, counts.get(domain) ?? 0);
        }
        const own = Number(concerns(rule, life, life));
        return (host) => {
            const domain = domainOf(host, rule.topologyKey);
            return domain !== undefined && (counts.get(domain) ?? 0) + own - fewest <= rule.maxSkew;
        };
    }
    countsOf(term, life, counted) {
        const counts = new Map();
        for (const namespace of namespacesOf(term, life)) {
            for (const other of this.plane.pods.selected(namespace, term.labelSelector)) {
                if (!other.host || isOver(other) || counted?.(other, other.host) === false)
                    continue;
                const domain = domainOf(other.host, term.topologyKey);
                if (domain !== undefined)
                    counts.set(domain, (counts.get(domain) ?? 0) + 1);
            }
        }
        return counts;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/autoscaler.js



const SCAN_MS = 10_000;
const BOOT_MS = 60_000;
/** The cluster autoscaler adds no node for a pod below this priority. */
const EXPENDABLE_BELOW = -10;
const repels = (a, b) => repellingTermsOf(a).some((term) => concerns(term, a, b));
/** The cluster autoscaler, as far as it adds nodes. */
class Autoscaler {
    plane;
    scanIsDue = false;
    constructor(plane) {
        this.plane = plane;
    }
    consider() {
        if (this.scanIsDue || this.plane.scheduler.waiting.size === 0)
            return;
        this.scanIsDue = true;
        this.plane.timeline.after(SCAN_MS, () => {
            this.scanIsDue = false;
            this.scan();
        });
    }
    scan() {
        const { cluster, scheduler, timeline } = this.plane;
        const growths = [...cluster.members.values()]
            .filter(({ properties: it }) => it.enableAutoScaling && !(0,aks_properties/* isStopped */.id)(it))
            .filter((pool) => !pool.operation && !pool.deleteStarted)
            .map((pool) => {
            const coming = pool.scaleSet.machines.filter(({ state }) => state === 'creating');
            return { pool, hosts: coming.map((it) => this.emptyHost(pool, it)), added: 0 };
        });
        if (growths.length === 0 || cluster.operation)
            return;
        const hopeless = new Set();
        for (const life of scheduler.waiting) {
            if (life.pin || (life.spec.priority ?? 0) < EXPENDABLE_BELOW)
                continue;
            if (!hopeless.has(life.spec) && !this.provideFor(life, growths))
                hopeless.add(life.spec);
        }
        for (const { pool, added } of growths) {
            if (added === 0)
                continue;
            const made = cluster.grow(pool, added);
            timeline.after(BOOT_MS, () => cluster.write(() => pool.scaleSet.boot(made)));
        }
    }
    provideFor(life, growths) {
        const test = this.plane.scheduler.testFor(life);
        const takes = (host) => fitsIn(host.free, life.demand) &&
            test(host) &&
            ![...host.lives].some((other) => repels(life, other) || repels(other, life));
        let host;
        for (const { hosts } of growths)
            host ??= hosts.findLast(takes);
        for (const growth of growths)
            host ??= this.extend(growth, takes);
        if (host)
            add(host.free, life.demand, -1);
        return !!host?.lives.add(life);
    }
    /** A scale set chooses the zone, so reaching one zone can take a machine in each. */
    extend(growth, takes) {
        const { pool, added } = growth;
        const { count = 0, maxCount = 0, availabilityZones = [] } = pool.properties;
        const most = Math.min(maxCount - count - added, availabilityZones.length || 1);
        if (most <= 0)
            return undefined;
        const next = pool.scaleSet.next(added + most).slice(added);
        const hosts = next.map((machine) => this.emptyHost(pool, machine));
        const needed = hosts.findIndex(takes) + 1;
        growth.hosts.push(...hosts.slice(0, needed));
        growth.added += needed;
        return hosts[needed - 1];
    }
    emptyHost(...machine) {
        const host = this.plane.nodes.hostFor(...machine);
        for (const spec of this.plane.workloads.daemons.bringTo(host.object))
            add(host.free, demandOf(spec), -1);
        return host;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/eviction-autoscaler.js

const COOLDOWN_MS = 60_000;
/**
 * AKS's automatic budget management. While one of its budgets holds a Deployment's pod on a
 * cordoned node, it adds replicas within `maxSurge`, and takes them back after a cooldown.
 */
class EvictionAutoscaler {
    plane;
    /** The replicas that each raised Deployment had before. */
    raised = new Map();
    constructor(plane) {
        this.plane = plane;
    }
    consider({ metadata, spec, status }) {
        if (metadata.annotations?.ownedBy !== 'EvictionAutoScaler')
            return;
        const { pods, timeline } = this.plane;
        const workload = pods.selected(metadata.namespace, spec.selector)[0]?.workload;
        if (workload?.object.kind !== 'Deployment')
            return;
        const isHeld = () => workload.staying.some(({ host }) => host?.object.spec.unschedulable);
        const { strategy } = workload.object.spec;
        if (this.raised.has(workload)) {
            if (isHeld())
                return;
            timeline.after(COOLDOWN_MS, () => {
                const usual = this.raised.get(workload);
                if (usual !== undefined && !isHeld() && this.raised.delete(workload))
                    this.scale(workload, usual);
            });
        }
        else if (status?.disruptionsAllowed === 0 && strategy?.type !== 'Recreate' && isHeld()) {
            const { wanted } = workload;
            const surge = shareOf(strategy?.rollingUpdate?.maxSurge ?? '25%', wanted);
            this.raised.set(workload, wanted);
            timeline.after(0, () => this.scale(workload, wanted + surge));
        }
    }
    scale({ object, lives }, replicas) {
        if (lives.size > 0)
            this.plane.apply({ ...object, spec: { ...object.spec, replicas } });
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/budgets.js





const BUDGETS = 'poddisruptionbudgets';
/** A budget that needs its pods' wanted number allows nothing over these, which have no scale. */
const UNSCALED = ['DaemonSet', 'Job'];
const indexKeys = ({ metadata, spec }) => [selectorKey(metadata.namespace, spec.selector)];
/** Disruption budgets, and the evictions that they pace. */
class Budgets {
    plane;
    index = new Index();
    dirty = new Set();
    helper;
    constructor(plane) {
        this.plane = plane;
        this.helper = new EvictionAutoscaler(plane);
    }
    put(budget) {
        const key = keyOf(budget.metadata);
        const before = this.plane.store.get(BUDGETS, key);
        if (before)
            this.forget(before);
        this.plane.store.put(BUDGETS, budget);
        this.index.add(indexKeys(budget), key);
        this.dirty.add(key);
    }
    forget(budget) {
        this.index.delete(indexKeys(budget), keyOf(budget.metadata));
    }
    /** The garbage collector's part: a budget that only nodes or pods own goes with the last of them. */
    collect(budgets = this.plane.store.all(BUDGETS)) {
        const { store } = this.plane;
        for (const { metadata } of budgets) {
            const stands = ({ kind, name = '', uid }) => kind === 'Node' || kind === 'Pod'
                ? (kind === 'Node'
                    ? store.get('nodes', name)
                    : store.get('pods', keyOf({ ...metadata, name })))?.metadata.uid === uid
                : true;
            if (metadata.ownerReferences?.some(stands) === false)
                this.plane.remove(BUDGETS, keyOf(metadata));
        }
    }
    podChanged(life) {
        for (const { metadata } of this.over(life))
            this.dirty.add(keyOf(metadata));
    }
    report() {
        for (const key of this.dirty) {
            const budget = this.plane.store.get(BUDGETS, key);
            if (budget)
                this.helper.consider(this.plane.store.putStatus(BUDGETS, budget, this.statusOf(budget)));
        }
        this.dirty.clear();
    }
    /** With no cause it only gives the verdict. */
    evict(life, cause) {
        const unguarded = life.stopping || !life.host || isOver(life);
        const [budget, second] = unguarded ? [] : this.over(life);
        if (second)
            return 'several-budgets';
        if (budget) {
            const status = budget.status ?? this.statusOf(budget);
            const { currentHealthy, desiredHealthy, disruptionsAllowed } = status;
            const freesUnhealthy = budget.spec.unhealthyPodEvictionPolicy === 'AlwaysAllow' ||
                (currentHealthy >= desiredHealthy && desiredHealthy > 0);
            const isFree = !isUp(life) && freesUnhealthy;
            if (!isFree && disruptionsAllowed === 0)
                return { blockedBy: budget };
            const spent = { ...status, disruptionsAllowed: disruptionsAllowed - 1 };
            if (cause && !isFree)
                this.plane.store.putStatus(BUDGETS, budget, spent);
        }
        if (cause)
            this.plane.pods.stop(life, cause);
        return 'allowed';
    }
    over({ object: { metadata } }) {
        if (!this.plane.store.has(BUDGETS))
            return [];
        return this.index
            .find(labelKeys(metadata.namespace, metadata.labels))
            .flatMap((key) => this.plane.store.get(BUDGETS, key) ?? [])
            .filter(({ spec }) => selects(spec.selector, metadata.labels));
    }
    statusOf({ metadata, spec }) {
        const lives = this.plane.pods.selected(metadata.namespace, spec.selector);
        const { minAvailable = 0, maxUnavailable } = spec;
        const owners = [...new Set(lives.map(({ workload }) => workload))].filter(({ object }) => object.kind !== 'Pod');
        const byScale = maxUnavailable !== undefined || typeof minAvailable === 'string';
        const scale = owners.some(({ object }) => UNSCALED.includes(object.kind))
            ? 0
            : owners.reduce((total, { wanted }) => total + wanted, 0);
        const expectedPods = byScale ? scale : lives.length;
        const desiredHealthy = maxUnavailable === undefined
            ? shareOf(minAvailable, expectedPods)
            : Math.max(0, expectedPods - shareOf(maxUnavailable, expectedPods));
        const currentHealthy = lives.filter(isUp).length;
        const disruptionsAllowed = expectedPods > 0 ? Math.max(0, currentHealthy - desiredHealthy) : 0;
        const counts = { disruptionsAllowed, currentHealthy, desiredHealthy, expectedPods };
        return { observedGeneration: metadata.generation, ...counts };
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/volumes.js



const VOLUMES = 'persistentvolumes';
const CLAIMS = 'persistentvolumeclaims';
const DISK_DRIVER = 'disk.csi.azure.com';
const DISK_ZONE = 'topology.disk.csi.azure.com/zone';
const claimKeysOf = ({ spec, object }) => (spec.volumes ?? []).flatMap(({ persistentVolumeClaim: claim }) => claim ? [keyOf({ namespace: object.metadata.namespace, name: claim.claimName })] : []);
/** The nodes whose own disks hold the volume. */
const hostsOf = ({ spec }) => (spec.nodeAffinity?.required?.nodeSelectorTerms ?? [])
    .flatMap((term) => [...(term.matchExpressions ?? []), ...(term.matchFields ?? [])])
    .filter(({ key, operator }) => operator === 'In' && [HOSTNAME, 'metadata.name'].includes(key))
    .flatMap(({ values = [] }) => values);
/** Binds claims, provisions volumes, and records the data that goes with a node. */
class Volumes {
    plane;
    byHost = new Index();
    freeByClass = new Index();
    /** The name of the volume by the key of its claim. */
    bound = new Map();
    /** The workload that last used each volume. */
    users = new Map();
    constructor(plane) {
        this.plane = plane;
    }
    putVolume(volume) {
        const { name } = volume.metadata;
        const { claimRef, storageClassName = '' } = volume.spec;
        const status = { phase: claimRef ? 'Bound' : 'Available' };
        this.plane.store.put(VOLUMES, { ...volume, status });
        this.byHost.add(hostsOf(volume), name);
        this.freeByClass[claimRef ? 'delete' : 'add']([storageClassName], name);
        this.plane.scheduler.reconsider();
        const key = claimRef && keyOf({ namespace: 'default', ...claimRef });
        if (key)
            this.bound.set(key, name);
        const claim = key
            ? this.plane.store.get(CLAIMS, key)
            : this.plane.store.all(CLAIMS).find(({ spec }) => spec.volumeName === name);
        if (claim)
            this.putClaim(claim);
    }
    putClaim(claim) {
        const { store, scheduler } = this.plane;
        const volumeName = this.bound.get(keyOf(claim.metadata)) ?? claim.spec.volumeName;
        const volume = store.get(VOLUMES, volumeName ?? '');
        const status = { phase: volume ? 'Bound' : 'Pending' };
        store.put(CLAIMS, { ...claim, spec: { ...claim.spec, volumeName }, status });
        if (volume && !volume.spec.claimRef)
            this.bind(volume, claim);
        scheduler.reconsider();
    }
    /** For each claim, the places from which one of its possible volumes can be reached. */
    reachOf(life) {
        return claimKeysOf(life).map((key) => {
            const volumes = this.candidatesFor(key);
            return volumes?.map(({ spec }) => spec.nodeAffinity?.required) ?? [undefined];
        });
    }
    /** The claims of the pod that are Azure disks, or that will be given one. */
    disksOf(life) {
        const { store } = this.plane;
        return claimKeysOf(life).filter((key) => {
            const volumes = this.candidatesFor(key);
            if (volumes)
                return volumes[0]?.spec.csi?.driver === DISK_DRIVER;
            return !/local|file/.test(store.get(CLAIMS, key)?.spec.storageClassName ?? '');
        });
    }
    /** A disk that several pods of the node use is attached once. */
    canAttach(disks, host) {
        const attached = [...host.lives].flatMap((life) => (isOver(life) ? [] : this.disksOf(life)));
        return new Set([...attached, ...disks]).size <= host.diskLimit;
    }
    mount(life, host) {
        for (const key of claimKeysOf(life)) {
            const claim = this.plane.store.get(CLAIMS, key);
            if (claim && !this.bound.has(key)) {
                const found = this.candidatesFor(key)?.find((it) => isAmong(it.spec.nodeAffinity?.required, host.object));
                this.bind(found ?? provisioned(claim, host), claim);
            }
            this.users.set(this.bound.get(key) ?? '', life.workload.title);
        }
        const mounts = life.spec.containers?.flatMap((it) => it.volumeMounts ?? []) ?? [];
        for (const { name, hostPath } of life.spec.volumes ?? []) {
            const own = mounts.filter((mount) => mount.name === name);
            if (!hostPath || (own.length > 0 && own.every((mount) => mount.readOnly)))
                continue;
            const paths = host.hostPaths.get(life.workload.title) ?? new Set();
            host.hostPaths.set(life.workload.title, paths.add(hostPath.path));
        }
    }
    loseWith(host) {
        const { record, store, timeline } = this.plane;
        const { losses } = record.written;
        const where = { time: timeline.now(), node: host.name, pool: host.pool };
        for (const name of this.byHost.get(host.name)) {
            if (!store.get(VOLUMES, name)?.spec.claimRef)
                continue;
            losses.push({ ...where, kind: 'local-volume', name, workload: this.users.get(name) });
        }
        for (const [workload, paths] of host.hostPaths)
            for (const name of paths)
                losses.push({ ...where, kind: 'host-path', name, workload });
    }
    /** Undefined when a volume would be provisioned. */
    candidatesFor(key) {
        const { store } = this.plane;
        const claim = store.get(CLAIMS, key);
        const name = this.bound.get(key) ?? claim?.spec.volumeName;
        const names = name ? [name] : [...this.freeByClass.get(claim?.spec.storageClassName ?? '')];
        if (claim && names.length === 0)
            return undefined;
        return name || claim ? names.flatMap((it) => store.get(VOLUMES, it) ?? []) : [];
    }
    bind(volume, { metadata: { namespace, name } }) {
        this.putVolume({ ...volume, spec: { ...volume.spec, claimRef: { namespace, name } } });
    }
}
function provisioned({ metadata, spec }, host) {
    const { storageClassName = 'default', accessModes = ['ReadWriteOnce'] } = spec;
    const isLocal = storageClassName.includes('local');
    const isShared = storageClassName.includes('file');
    const key = isLocal ? HOSTNAME : DISK_ZONE;
    const values = [host.object.metadata.labels?.[key] ?? ''];
    const nodeSelectorTerms = [{ matchExpressions: [{ key, operator: 'In', values }] }];
    const name = `pvc-${metadata.uid}`;
    const source = isLocal
        ? { local: { path: `/mnt/${name}` } }
        : { csi: { driver: `${isShared ? 'file' : 'disk'}.csi.azure.com`, volumeHandle: name } };
    const reach = !isShared && { nodeAffinity: { required: { nodeSelectorTerms } } };
    const full = { storageClassName, accessModes, ...source, ...reach };
    return { apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name }, spec: full };
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/nodes.js






const CORDON = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
const NOT_READY = { key: 'node.kubernetes.io/not-ready', effect: 'NoSchedule' };
const looksOf = ({ nodeLabels, nodeTaints, mode }) => JSON.stringify([nodeLabels, nodeTaints, mode]);
const csiNodeOf = ({ name, diskLimit }) => ({
    apiVersion: 'storage.k8s.io/v1',
    kind: 'CSINode',
    metadata: { name },
    spec: { drivers: [{ name: DISK_DRIVER, nodeID: name, allocatable: { count: diskLimit } }] },
});
/** Keeps a Node for each machine that is up. */
class Nodes {
    plane;
    byName = new Map();
    /** Nodes that join these pools never become Ready. */
    brokenPools = new Set();
    followed = new Map();
    constructor(plane) {
        this.plane = plane;
    }
    follow() {
        const { members, properties } = this.plane.cluster;
        const running = new Set((0,aks_properties/* isStopped */.id)(properties) ? [] : members.values());
        for (const [pool, { hosts }] of this.followed) {
            if (running.has(pool))
                continue;
            for (const { host } of hosts.values())
                this.leave(host);
            this.followed.delete(pool);
        }
        for (const pool of running)
            this.followPool(pool);
        this.plane.wake();
    }
    /** The host that a machine of the pool would be, with no pod on it. */
    hostFor(pool, { name, zone, build }) {
        const { location, currentVersion } = this.plane.cluster;
        // During a resize the pool shows the new size while old machines still run.
        // Labels, taints and the mode reach a running machine at once.
        const fixed = (0,model_value/* omit */.cJ)(build, 'nodeLabels', 'nodeTaints', 'mode');
        const properties = { ...pool.properties, ...fixed };
        const { metadata, spec, status } = nodeOf(pool.name, properties, { name, zone }, location);
        const ready = !this.brokenPools.has(pool.name);
        const labels = { ...metadata.labels };
        if (build.nodeImageVersion)
            labels['kubernetes.azure.com/node-image-version'] = build.nodeImageVersion;
        if (build.osSKU)
            labels['kubernetes.azure.com/os-sku'] = build.osSKU;
        const object = {
            apiVersion: 'v1',
            kind: 'Node',
            metadata: { name, labels },
            spec: { taints: [...spec.taints, ...(ready ? [] : [NOT_READY])] },
            status: {
                allocatable: status.allocatable,
                nodeInfo: { kubeletVersion: `v${build.currentOrchestratorVersion ?? currentVersion}` },
                conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }],
            },
        };
        const free = amountsOf(status.allocatable);
        const empty = { lives: new Set(), hostPaths: new Map() };
        const size = sizeOf(metadata.labels['node.kubernetes.io/instance-type']);
        const diskLimit = Number(capabilitiesOf(size).MaxDataDiskCount);
        return { name, pool: pool.name, object, described: object, free, diskLimit, ...empty };
    }
    /** Takes a Node's new metadata and spec. */
    update(node) {
        const host = this.byName.get(node.metadata.name);
        if (!host)
            throw new Error('A node comes from a machine of a pool, not from a manifest.');
        const { unschedulable, taints: given = [], ...rest } = node.spec;
        const taints = given.filter(({ key }) => key !== CORDON.key);
        const spec = unschedulable
            ? { ...rest, unschedulable, taints: [...taints, CORDON] }
            : { ...rest, taints };
        host.object = this.plane.store.put('nodes', { ...node, spec });
        for (const life of host.lives) {
            this.plane.pods.enforceTaints(life);
            this.plane.budgets.podChanged(life);
        }
        this.announce(host);
    }
    cordon(name, unschedulable) {
        const node = this.byName.get(name)?.object;
        if (node)
            this.update({ ...node, spec: { ...node.spec, unschedulable } });
    }
    followPool(pool) {
        const { properties, scaleSet } = pool;
        const last = this.followed.get(pool);
        const hosts = last?.hosts ?? new Map();
        this.followed.set(pool, { properties, revision: scaleSet.revision, hosts });
        if (last && last.properties !== properties && looksOf(last.properties) !== looksOf(properties))
            for (const [machine, { host }] of hosts)
                this.relabel(host, this.hostFor(pool, machine));
        if (last?.revision === scaleSet.revision)
            return;
        const up = new Set(scaleSet.machines.filter(({ state }) => state === 'up'));
        for (const [machine, { host, boots }] of hosts) {
            if (up.has(machine) && machine.boots === boots)
                continue;
            this.leave(host);
            hosts.delete(machine);
        }
        for (const machine of up) {
            if (hosts.has(machine))
                continue;
            const host = this.hostFor(pool, machine);
            hosts.set(machine, { host, boots: machine.boots });
            host.object = this.plane.store.put('nodes', host.object);
            this.plane.store.put('csinodes', csiNodeOf(host));
            this.byName.set(host.name, host);
            this.announce(host);
        }
    }
    relabel(host, { described }) {
        const { metadata, spec } = host.object;
        const old = host.described;
        const isOurs = (taint) => old.spec.taints?.some(({ key, effect }) => key === taint.key && effect === taint.effect);
        const others = Object.entries(metadata.labels ?? {}).filter(([key]) => old.metadata.labels?.[key] === undefined);
        const labels = { ...Object.fromEntries(others), ...described.metadata.labels };
        // Whether a node is Ready was decided when it joined.
        const isHealth = ({ key }) => key === NOT_READY.key;
        const taints = [
            ...(described.spec.taints ?? []).filter((it) => !isHealth(it)),
            ...(spec.taints ?? []).filter((it) => isHealth(it) || !isOurs(it)),
        ];
        host.described = described;
        this.update({ ...host.object, metadata: { ...metadata, labels }, spec: { ...spec, taints } });
    }
    announce(host) {
        this.plane.scheduler.file(host);
        this.plane.workloads.nodeChanged(host.name);
    }
    leave(host) {
        const { budgets, pods, scheduler, store, volumes, workloads } = this.plane;
        for (const life of host.lives)
            pods.stop(life, 'node-removed', 0);
        volumes.loseWith(host);
        scheduler.unfile(host);
        this.byName.delete(host.name);
        store.delete('nodes', host.name);
        store.delete('csinodes', host.name);
        budgets.collect();
        workloads.nodeChanged(host.name);
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/record.js
/** What became of one workload. */
class Course {
    kind;
    namespace;
    name;
    timeline;
    history = [];
    /** Pods that were displaced, and the most times that one replica was. */
    moves = 0;
    mostMoves = 0;
    /** The pool of each pod that came to a node, in order. */
    placements = [];
    /** Where in `history` the counting starts: a workload is not down while it first comes up. */
    start;
    constructor(kind, namespace, name, timeline) {
        this.kind = kind;
        this.namespace = namespace;
        this.name = name;
        this.timeline = timeline;
    }
    get wanted() {
        return this.history.at(-1)?.wanted ?? 0;
    }
    get ready() {
        return this.history.at(-1)?.ready ?? 0;
    }
    get everReady() {
        return this.history.some(({ ready }) => ready > 0);
    }
    get lowestReady() {
        return this.counted().reduce((lowest, { ready }) => Math.min(lowest, ready), this.ready);
    }
    get msAtZero() {
        return this.counted().reduce((total, { time, wanted, ready }, index, all) => {
            const until = all[index + 1]?.time ?? this.timeline.now();
            return total + (wanted > 0 && ready === 0 ? until - time : 0);
        }, 0);
    }
    note(wanted, ready) {
        if (this.history.length > 0 && wanted === this.wanted && ready === this.ready)
            return;
        if (ready >= wanted)
            this.start ??= this.history.length;
        this.history.push({ time: this.timeline.now(), wanted, ready });
    }
    restart() {
        this.history = [{ time: this.timeline.now(), wanted: this.wanted, ready: this.ready }];
        this.start = this.moves = this.mostMoves = 0;
        this.placements = [];
    }
    counted() {
        return this.history.slice(this.start ?? Infinity);
    }
}
/** What happened to pods and their data, for a judge that trusts no client. */
class History {
    timeline;
    courses = new Map();
    written = { ends: [], cutShort: [], losses: [] };
    constructor(timeline) {
        this.timeline = timeline;
    }
    /** By a name such as `Deployment shop/web`. */
    workloads() {
        return this.timeline.atPresent(() => new Map(this.courses));
    }
    workload(name) {
        const found = [...this.workloads().values()].find((it) => it.name === name);
        if (!found)
            throw new Error(`There is no workload ${name}.`);
        return found;
    }
    get ends() {
        return this.timeline.atPresent(() => [...this.written.ends]);
    }
    /** The ends of pods that would have run to completion. */
    get cutShort() {
        return this.timeline.atPresent(() => [...this.written.cutShort]);
    }
    get losses() {
        return this.timeline.atPresent(() => [...this.written.losses]);
    }
    /** Forgets the past. */
    restart() {
        for (const course of this.workloads().values())
            course.restart();
        Object.assign(this.written, { ends: [], cutShort: [], losses: [] });
    }
}

// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/scheduler.js





/** How many nodes of a group with room are compared for one pod. */
const NODES_COMPARED = 8;
const priorityOf = ({ spec }) => spec.priority ?? 0;
const isDaemon = ({ workload }) => Number(workload.object.kind === 'DaemonSet');
const namesNodes = (spec) => HOSTNAME in (spec.nodeSelector ?? {}) ||
    !!nodeTermsOf(spec)?.nodeSelectorTerms.some((term) => term.matchFields ?? term.matchExpressions?.some(({ key }) => key === HOSTNAME));
/** Puts each pod on the node that has fewest of its siblings, and then fewest pods. */
class Scheduler {
    plane;
    /** Pods for which there was no place. */
    waiting = new Set();
    fresh = new Set();
    groups = new Map();
    filed = new Map();
    neighbours;
    mayHaveRoom = false;
    lowestPriority = Infinity;
    constructor(plane) {
        this.plane = plane;
        this.neighbours = new Neighbours(plane);
    }
    enqueue(life) {
        if (!life.spec.schedulingGates?.length)
            this.fresh.add(life);
    }
    reconsider() {
        this.mayHaveRoom = true;
    }
    file(host) {
        this.unfile(host);
        const { metadata, spec } = host.object;
        const key = JSON.stringify([host.pool, { ...metadata.labels, [HOSTNAME]: '' }, spec.taints]);
        const empty = { pool: host.pool, node: host.object, shelves: [], size: 0 };
        const group = this.groups.get(key) ?? { ...empty, verdicts: new WeakMap() };
        group.size++;
        this.groups.set(key, group);
        this.filed.set(host, { key, group, shelf: new Set() });
        this.shelve(host);
        this.reconsider();
    }
    unfile(host) {
        const place = this.filed.get(host);
        if (!place)
            return;
        place.shelf.delete(host);
        if (--place.group.size === 0)
            this.groups.delete(place.key);
        this.filed.delete(host);
        this.reconsider();
    }
    arrived(life, host) {
        this.lowestPriority = Math.min(this.lowestPriority, priorityOf(life));
        this.waiting.delete(life);
        this.neighbours.arrived(life);
        this.shelve(host);
        // An arrival can satisfy another pod's affinity or spread.
        this.reconsider();
    }
    left(life) {
        this.fresh.delete(life);
        this.waiting.delete(life);
        if (!life.host)
            return;
        this.neighbours.left(life);
        this.shelve(life.host);
        this.reconsider();
    }
    place() {
        const { pods } = this.plane;
        const queue = [...(this.mayHaveRoom ? this.waiting : []), ...this.fresh];
        this.fresh.clear();
        this.mayHaveRoom = false;
        queue.sort((a, b) => isDaemon(b) - isDaemon(a) || priorityOf(b) - priorityOf(a));
        const hopeless = new Set();
        const reasons = new Map();
        for (const life of queue) {
            const host = hopeless.has(life.spec) ? undefined : this.hostFor(life);
            if (host)
                pods.start(life, host);
            else {
                hopeless.add(life.spec);
                if (!this.waiting.has(life) && !life.spec.nodeName)
                    pods.markUnschedulable(life, (0,maps/* cached */.P)(reasons, life.spec, () => this.shortageFor(life)));
                this.waiting.add(life);
            }
        }
    }
    /** What the scheduler says of the nodes that would take the pod if they had room. */
    shortageFor(life) {
        const open = [...this.filed.keys()].filter(this.testFor(life, []));
        const full = open.filter(this.testFor(life)).length;
        if (full > 0)
            return `: ${full} Insufficient cpu`;
        return open.length > 0 ? `: ${open.length} node(s) exceed max volume count` : '';
    }
    /** Everything but room. */
    testFor(life, disks) {
        const { spec } = life;
        const particular = this.particularTest(life, disks);
        return (host) => wantsNode(spec, host.object) && tolerates(spec, host.object) && particular(host);
    }
    /** The rules whose verdict can differ between the nodes of a group. */
    particularTest(life, disks = this.plane.volumes.disksOf(life)) {
        const { spec } = life;
        const tests = spec.nodeName ? [] : this.neighbours.testsFor(life);
        if (namesNodes(spec))
            tests.push((host) => wantsNode(spec, host.object));
        for (const places of this.plane.volumes.reachOf(life))
            tests.push((host) => places.some((terms) => isAmong(terms, host.object)));
        if (disks.length > 0)
            tests.push((host) => this.plane.volumes.canAttach(disks, host));
        return (host) => tests.every((test) => test(host));
    }
    hostFor(life) {
        const { spec, pin } = life;
        if (pin) {
            const host = this.plane.nodes.byName.get(pin);
            if (!host || !this.testFor(life)(host))
                return undefined;
            return fitsIn(host.free, life.demand) ? host : this.preempt(life, [host]);
        }
        const groups = [...this.groups.values()].filter(({ node, verdicts }) => {
            if (!verdicts.has(spec))
                verdicts.set(spec, tolerates(spec, node) && (namesNodes(spec) || wantsNode(spec, node)));
            return verdicts.get(spec);
        });
        const test = this.particularTest(life);
        const preferred = groups.filter(({ pool }) => pool === this.plane.seeding?.pool);
        const found = this.emptiest(life, preferred, test) ?? this.emptiest(life, groups, test);
        if (found || priorityOf(life) <= this.lowestPriority)
            return found;
        const hosts = groups.flatMap(({ shelves }) => shelves.flatMap((shelf) => [...shelf]));
        return this.preempt(life, hosts.filter(test));
    }
    emptiest(life, groups, test) {
        let best;
        const search = ({ shelves }) => {
            let compared = 0;
            for (const shelf of shelves) {
                for (const host of shelf ?? []) {
                    if (best?.siblings === 0 && host.lives.size >= best.host.lives.size)
                        return;
                    if (!fitsIn(host.free, life.demand) || !test(host))
                        continue;
                    let siblings = 0;
                    for (const other of host.lives)
                        if (other.workload === life.workload)
                            siblings++;
                    if (!best || (siblings - best.siblings || host.lives.size - best.host.lives.size) < 0)
                        best = { host, siblings };
                    if (++compared === NODES_COMPARED)
                        return;
                }
            }
        };
        groups.forEach(search);
        return best?.host;
    }
    /** Makes room on the node where the fewest pods of lower priority must go. */
    preempt(life, hosts) {
        if (life.spec.preemptionPolicy === 'Never' || life.spec.nodeName)
            return undefined;
        let best;
        for (const host of hosts) {
            const lower = [...host.lives]
                .filter((other) => !isOver(other) && priorityOf(other) < priorityOf(life))
                .sort((a, b) => priorityOf(b) - priorityOf(a));
            const free = lower.reduce((total, other) => add(total, other.demand), { ...host.free });
            if (!fitsIn(free, life.demand))
                continue;
            const victims = lower.filter(({ demand }) => {
                const mayStay = fitsIn(add(free, demand, -1), life.demand);
                if (!mayStay)
                    add(free, demand);
                return !mayStay;
            });
            if (!best || victims.length < best.victims.length)
                best = { host, victims };
        }
        for (const victim of best?.victims ?? [])
            this.plane.pods.stop(victim, 'preempted', 0);
        return best?.host;
    }
    shelve(host) {
        const place = this.filed.get(host);
        if (!place)
            return;
        place.shelf.delete(host);
        place.shelf = (place.group.shelves[host.lives.size] ??= new Set()).add(host);
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/store.js

/** A watch can go back at least this many changes. */
const CHANGES_KEPT = 50_000;
/** The name of a kind in a URL. */
const resourceOf = (kind) => kind
    .toLowerCase()
    .replace(/s$/, 'se')
    .replace(/(?<=[^aeiou])y$/, 'ie') + 's';
/** Every object of one cluster, and the latest changes. */
class Store {
    now;
    version = 1;
    /** The oldest version from which a watch can start. */
    oldest = 1;
    changes = [];
    tables = new Map();
    constructor(now) {
        this.now = now;
    }
    timestamp(laterMs = 0) {
        return new Date(this.now() + laterMs).toISOString().replace(/\.\d+/, '');
    }
    has(resource) {
        return this.tables.has(resource);
    }
    get(resource, key) {
        return this.tables.get(resource)?.get(key);
    }
    all(resource) {
        return [...(this.tables.get(resource)?.values() ?? [])];
    }
    put(resource, object) {
        const table = this.tables.get(resource) ?? new Map();
        this.tables.set(resource, table);
        const key = keyOf(object.metadata);
        const before = table.get(key);
        const version = ++this.version;
        const metadata = {
            ...object.metadata,
            uid: before?.metadata.uid ?? `00000000-0000-4000-8000-${String(version).padStart(12, '0')}`,
            creationTimestamp: before?.metadata.creationTimestamp ?? this.timestamp(),
            resourceVersion: String(version),
        };
        const after = { ...object, metadata };
        table.set(key, after);
        this.log({ version, resource, before, after });
        return after;
    }
    /** Writes nothing when the status is as it was. */
    putStatus(resource, object, status) {
        const same = JSON.stringify(object.status) === JSON.stringify(status);
        return same ? object : this.put(resource, { ...object, status });
    }
    delete(resource, key) {
        const before = this.get(resource, key);
        if (!before)
            return;
        this.tables.get(resource)?.delete(key);
        this.log({ version: ++this.version, resource, before, after: undefined });
    }
    since(version) {
        return this.changes.slice(version - this.oldest);
    }
    compact(keep = 0) {
        this.changes = this.changes.slice(this.changes.length - keep);
        this.oldest = this.version - keep;
    }
    log(change) {
        if (this.changes.push(change) >= 2 * CHANGES_KEPT)
            this.compact(CHANGES_KEPT);
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/rollout.js
// A Deployment sizes its ReplicaSets, and each of them keeps its pods.



const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
function resizeRolling({ object, latest, wanted, staying, plane }, old) {
    const { maxSurge = '25%', maxUnavailable = '25%' } = object.spec.strategy?.rollingUpdate ?? {};
    const surge = shareOf(maxSurge, wanted);
    const fewest = wanted - (shareOf(maxUnavailable, wanted, Math.floor) || (surge === 0 ? 1 : 0));
    const readyBy = plane.timeline.now() - (object.spec.minReadySeconds ?? 0) * 1000;
    const isAvailable = (life) => isUp(life) && (life.readyAt ?? -Infinity) <= readyBy;
    const readyIn = ({ hash, replicas }) => Math.min(replicas, staying.filter((life) => life.revision === hash && isAvailable(life)).length);
    const oldPods = () => sum(old.map(({ replicas }) => replicas));
    const grow = () => {
        latest.replicas = Math.min(wanted, Math.max(latest.replicas, wanted + surge - oldPods()));
    };
    const shrink = (revision, most) => {
        revision.replicas -= Math.max(0, Math.min(most, oldPods() + readyIn(latest) - fewest));
    };
    grow();
    for (const revision of old)
        shrink(revision, revision.replicas - readyIn(revision));
    for (const revision of old) {
        const spare = sum([latest, ...old].map(readyIn)) - fewest;
        shrink(revision, Math.min(revision.replicas, spare));
    }
    grow();
}
function resize(workload) {
    const { object, latest, wanted, revisions, lives } = workload;
    const old = [...revisions.values()].filter((it) => it !== latest && it.replicas > 0);
    if (object.spec.paused) {
        const [only = latest, second] = [...old, ...(latest.replicas > 0 ? [latest] : [])];
        if (!second)
            only.replicas = wanted;
    }
    else if (object.spec.strategy?.type === 'Recreate' || wanted === 0) {
        for (const revision of old)
            revision.replicas = 0;
        const waits = [...lives].some(({ revision }) => revision !== latest.hash);
        latest.replicas = waits ? 0 : wanted;
    }
    else if (old.length === 0)
        latest.replicas = wanted;
    else
        resizeRolling(workload, old);
}
function rollOut(workload) {
    const { object, plane, staying } = workload;
    const { namespace } = object.metadata;
    workload.wanted = object.spec.replicas ?? 1;
    resize(workload);
    for (const revision of workload.revisions.values()) {
        const { hash, template, replicas } = revision;
        const name = `${object.metadata.name}-${hash}`;
        const labels = { ...template.metadata?.labels, 'pod-template-hash': hash };
        const stored = plane.store.get('replicasets', keyOf({ namespace, name }));
        const owner = stored?.spec.replicas === replicas
            ? stored
            : plane.store.put('replicasets', {
                apiVersion: 'apps/v1',
                kind: 'ReplicaSet',
                metadata: { namespace, name, labels, ownerReferences: [referenceTo(object)] },
                spec: { replicas, selector: { matchLabels: labels }, template },
            });
        const own = staying.filter((life) => life.revision === hash);
        workload.keep(replicas, own, () => workload.spawn({ revision, owner }, labels));
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/controllers.js



function replicaStatus({ staying, latest }, ready) {
    return {
        replicas: staying.length,
        readyReplicas: ready,
        availableReplicas: ready,
        updatedReplicas: staying.filter(({ revision }) => revision === latest.hash).length,
    };
}
/** Any other kind with a pod template: it makes a pod for each that is deleted. */
const operator = {
    act(workload) {
        workload.wanted = workload.object.spec.replicas ?? 1;
        workload.keep(workload.wanted, workload.staying);
    },
    status: replicaStatus,
};
function spawnMember(workload, name) {
    const { plane, object, latest } = workload;
    const { namespace } = object.metadata;
    const claimed = (object.spec.volumeClaimTemplates ?? []).map(({ metadata, spec }) => {
        const claim = { namespace, name: `${metadata.name}-${name}` };
        if (!plane.store.get('persistentvolumeclaims', keyOf(claim)))
            plane.apply({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: claim, spec });
        return { name: metadata.name, persistentVolumeClaim: { claimName: claim.name } };
    });
    const { spec } = latest.template;
    const volumes = [...claimed, ...(spec.volumes ?? [])];
    const labels = {
        'controller-revision-hash': `${object.metadata.name}-${latest.hash}`,
        'statefulset.kubernetes.io/pod-name': name,
    };
    return !!workload.spawn({ name, spec: { ...spec, volumes } }, labels);
}
/** Unless the set is `Parallel`, a member is made only when all before it are Ready. */
function actAsStatefulSet(workload) {
    const { metadata, spec } = workload.object;
    const { pods } = workload.plane;
    const ordered = spec.podManagementPolicy !== 'Parallel';
    workload.wanted = spec.replicas ?? 1;
    const others = new Map([...workload.lives].map((life) => [life.object.metadata.name, life]));
    const members = [];
    for (let ordinal = 0; ordinal < workload.wanted; ordinal++) {
        const name = `${metadata.name}-${ordinal}`;
        const member = others.get(name);
        others.delete(name);
        if (!member && !spawnMember(workload, name))
            return;
        if (member && isUp(member))
            members.push(member);
        else if (ordered && !workload.plane.seeding)
            return;
    }
    for (const life of others.values())
        if (!life.stopping)
            pods.stop(life, 'scaled-down');
    if (members.length < workload.wanted || spec.updateStrategy?.type === 'OnDelete')
        return;
    const outdated = members.findLast(({ revision }) => revision !== workload.latest.hash);
    if (outdated)
        pods.stop(outdated, 'scaled-down');
}
const hasFailed = ({ failed, object }) => failed > (object.spec.backoffLimit ?? 6);
const controllers = {
    Deployment: { act: rollOut, status: replicaStatus },
    StatefulSet: { act: actAsStatefulSet, status: replicaStatus },
    DaemonSet: {
        act: (workload) => workload.plane.workloads.daemons.act(workload),
        status: ({ wanted, lives }, ready) => ({
            desiredNumberScheduled: wanted,
            currentNumberScheduled: lives.size,
            numberReady: ready,
            numberAvailable: ready,
        }),
    },
    Job: {
        act(workload) {
            const { parallelism = 1, completions, suspend } = workload.object.spec;
            const { succeeded } = workload;
            const active = workload.staying.filter((life) => !isOver(life));
            const left = completions === undefined ? succeeded && active.length : completions - succeeded;
            const open = completions === undefined && succeeded === 0 ? parallelism : left;
            workload.wanted = suspend ? 0 : Math.min(parallelism, open);
            workload.keep(hasFailed(workload) ? 0 : workload.wanted, active);
        },
        status(workload, ready) {
            const { succeeded, failed, wanted, staying } = workload;
            const type = hasFailed(workload) ? 'Failed' : succeeded > 0 && wanted === 0 && 'Complete';
            const active = staying.filter((life) => !isOver(life)).length;
            return {
                active,
                ready,
                succeeded,
                failed,
                conditions: type ? [{ type, status: 'True' }] : [],
            };
        },
    },
    Pod: { act: (workload) => void (workload.wanted = workload.succeeded > 0 ? 0 : 1) },
};

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/daemons.js

const TOLERATED = [
    ['not-ready', 'NoExecute'],
    ['unreachable', 'NoExecute'],
    ['unschedulable', 'NoSchedule'],
].map(([key, effect]) => ({ key: `node.kubernetes.io/${key}`, operator: 'Exists', effect }));
function daemonSpecOf({ latest: { template } }) {
    return { ...template.spec, tolerations: [...(template.spec.tolerations ?? []), ...TOLERATED] };
}
const mayStay = (spec, node) => wantsNode(spec, node) && secondsTolerated(spec, node) === Infinity;
/** As the real controller does, this replaces the template's own node affinity. */
function boundTo(spec, node) {
    const matchFields = [{ key: 'metadata.name', operator: 'In', values: [node] }];
    const terms = { nodeSelectorTerms: [{ matchFields }] };
    const nodeAffinity = { requiredDuringSchedulingIgnoredDuringExecution: terms };
    return { ...spec, affinity: { ...spec.affinity, nodeAffinity } };
}
/** The DaemonSet controller. It looks only at the nodes where something has changed. */
class Daemons {
    plane;
    sets = new Map();
    constructor(plane) {
        this.plane = plane;
    }
    /** With no node, every node is looked at. */
    review(workload, node) {
        if (node !== undefined)
            return void this.sets.get(workload)?.toReview.add(node);
        const spread = this.sets.get(workload) ?? { pods: new Map(), toReview: new Set() };
        for (const name of this.plane.nodes.byName.keys())
            spread.toReview.add(name);
        this.sets.set(workload, spread);
    }
    forget(workload) {
        this.sets.delete(workload);
    }
    nodeChanged(name) {
        for (const { toReview } of this.sets.values())
            toReview.add(name);
        return this.sets.keys();
    }
    /** The specs of the pods that a new node would be given. */
    bringTo(node) {
        return [...this.sets.keys()]
            .map(daemonSpecOf)
            .filter((spec) => mayStay(spec, node) && passesNoSchedule(spec, node));
    }
    act(workload) {
        const spread = this.sets.get(workload);
        if (!spread)
            return;
        const { nodes, pods } = this.plane;
        const spec = daemonSpecOf(workload);
        const names = [...spread.toReview];
        spread.toReview.clear();
        for (const name of names) {
            const node = nodes.byName.get(name)?.object;
            const last = spread.pods.get(name);
            const life = last && pods.exists(last) ? last : undefined;
            if (!node || !mayStay(spec, node) || (!life?.host && !passesNoSchedule(spec, node))) {
                if (life && !life.stopping)
                    pods.stop(life, 'scaled-down');
                spread.pods.delete(name);
            }
            else
                spread.pods.set(name, life ?? workload.spawn({ spec: boundTo(spec, name), pin: name }));
        }
        workload.wanted = spread.pods.size;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/workloads.js







const titleOf = ({ kind, metadata }) => `${kind} ${keyOf(metadata)}`;
const DEPLOYMENT_DEFAULTS = {
    replicas: 1,
    strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: '25%', maxUnavailable: '25%' } },
};
/** A controller with its pods, or a pod that has none. */
class Workload {
    plane;
    object;
    title;
    course;
    lives = new Set();
    /** Those of `lives` that are Ready and not stopping. */
    serving = new Set();
    /** Oldest first. */
    revisions = new Map();
    /** For each pod that was displaced and has no successor yet, how often that replica has moved. */
    vacancies = [];
    latest;
    wanted = 0;
    succeeded = 0;
    failed = 0;
    made = 0;
    constructor(plane, object) {
        this.plane = plane;
        this.object = object;
        const { namespace = '', name } = object.metadata;
        this.title = titleOf(object);
        this.course = new Course(object.kind, namespace, name, plane.timeline);
    }
    /** The pods that have not been told to stop. */
    get staying() {
        return [...this.lives].filter((life) => !life.stopping);
    }
    revise() {
        const { template } = this.object.spec;
        // Kubernetes takes an empty map for none, so a template whose last annotation is removed is the old one.
        const text = JSON.stringify(template).replace(/"annotations":\{\},|,?"annotations":\{\}/, '');
        const hash = (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, 10);
        this.latest = this.revisions.get(hash) ?? { hash, template, replicas: 0 };
        this.revisions.delete(hash);
        this.revisions.set(hash, this.latest);
    }
    /** Undefined when the pod is refused. */
    spawn(own = {}, labels = {}) {
        const { revision = this.latest, owner = this.object } = own;
        const { metadata, spec } = revision.template;
        const pod = {
            name: own.name ?? `${owner.metadata.name}-${(this.made++).toString(36).padStart(5, '0')}`,
            namespace: owner.metadata.namespace,
            labels: { ...metadata?.labels, ...labels },
            annotations: metadata?.annotations,
            ownerReferences: [referenceTo(owner)],
        };
        return this.plane.pods.create(this, pod, own.spec ?? spec, revision.hash, own.pin);
    }
    /** Makes or stops pods until `count` stay. Those that serve least are stopped first. */
    keep(count, staying, spawn = () => this.spawn()) {
        for (let have = staying.length; have < count; have++)
            if (!spawn())
                return;
        if (staying.length <= count)
            return;
        const worth = (life) => Number(!!life.host) + Number(isUp(life));
        const ranked = staying.toSorted((a, b) => worth(b) - worth(a));
        for (const life of ranked.slice(count))
            this.plane.pods.stop(life, 'scaled-down');
    }
}
/** Runs each controller when its object or one of its pods has changed. */
class Workloads {
    plane;
    byTitle = new Map();
    dirty = new Set();
    unreported = new Set();
    daemons;
    constructor(plane) {
        this.plane = plane;
        this.daemons = new Daemons(plane);
    }
    get unsettled() {
        return this.dirty.size > 0;
    }
    /** False for an object that makes no pods. */
    put(object) {
        const { pods, record, store } = this.plane;
        const given = object;
        const isPod = object.kind === 'Pod';
        const life = isPod && pods.byKey.get(keyOf(object.metadata));
        if (life)
            pods.relabel(life, object.metadata);
        if (life || (!isPod && !given.spec?.template))
            return isPod;
        const workload = this.byTitle.get(titleOf(object)) ?? new Workload(this.plane, given);
        this.byTitle.set(workload.title, workload);
        record.courses.set(workload.title, workload.course);
        this.plane.seeding?.courses.push(workload.course);
        if (isPod)
            pods.create(workload, object.metadata, object.spec);
        else {
            const spec = { ...(object.kind === 'Deployment' && DEPLOYMENT_DEFAULTS), ...given.spec };
            workload.object = store.put(resourceOf(object.kind), { ...given, spec });
            workload.revise();
        }
        this.retry(workload);
        return true;
    }
    remove(object) {
        const workload = this.byTitle.get(titleOf(object));
        if (!workload)
            return;
        this.byTitle.delete(workload.title);
        this.daemons.forget(workload);
        this.plane.record.courses.delete(workload.title);
        for (const life of workload.lives)
            this.plane.pods.stop(life, undefined, 0);
        if (object.kind !== 'Deployment')
            return;
        for (const hash of workload.revisions.keys())
            this.plane.store.delete('replicasets', `${keyOf(object.metadata)}-${hash}`);
    }
    retry(workload) {
        if (workload.object.kind === 'DaemonSet' && this.isKnown(workload))
            this.daemons.review(workload);
        this.touch(workload);
    }
    podChanged(life) {
        const { workload, pin } = life;
        workload.serving[isUp(life) ? 'add' : 'delete'](life);
        if (pin)
            this.daemons.review(workload, pin);
        this.touch(workload);
    }
    nodeChanged(name) {
        for (const workload of this.daemons.nodeChanged(name))
            this.touch(workload);
        this.plane.wake();
    }
    reconcile() {
        for (const workload of this.dirty) {
            this.dirty.delete(workload);
            if (!this.isKnown(workload))
                continue;
            this.unreported.add(workload);
            (controllers[workload.object.kind] ?? operator).act(workload);
        }
    }
    report() {
        for (const workload of this.unreported) {
            const { object, course, wanted } = workload;
            const ready = workload.serving.size;
            course.note(wanted, ready);
            const status = (controllers[object.kind] ?? operator).status?.(workload, ready);
            if (!status)
                continue;
            workload.object = this.plane.store.putStatus(resourceOf(object.kind), object, {
                observedGeneration: object.metadata.generation,
                ...status,
            });
        }
        this.unreported.clear();
    }
    isKnown(workload) {
        return this.byTitle.get(workload.title) === workload;
    }
    touch(workload) {
        this.dirty.add(workload);
        this.plane.wake();
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/plane.js











const CLUSTER_WIDE = /^((CSI)?Node|Namespace|PersistentVolume|ClusterRole(Binding)?|\w+Class|\w+WebhookConfiguration|CustomResourceDefinition)$/;
/** One cluster's control plane. A part notes what it must look at, and acts in the next `turn`. */
class Plane {
    cluster;
    timeline;
    store;
    record;
    nodes = new Nodes(this);
    pods = new Pods(this);
    workloads = new Workloads(this);
    scheduler = new Scheduler(this);
    budgets = new Budgets(this);
    volumes = new Volumes(this);
    admission = new Admission(this);
    autoscaler = new Autoscaler(this);
    /** Set while a scene is set: pods are Ready at once, and go to `pool` if they can. */
    seeding;
    awake = false;
    constructor(cluster) {
        this.cluster = cluster;
        this.timeline = cluster.service.simulator.timeline;
        this.store = new Store(() => this.timeline.now());
        this.record = new History(this.timeline);
    }
    /** Asks for a turn. Everything that happens at one instant shares that turn. */
    wake() {
        if (this.awake)
            return;
        this.awake = true;
        this.timeline.after(0, () => this.turn());
    }
    turn() {
        this.awake = true;
        do {
            this.workloads.reconcile();
            this.scheduler.place();
        } while (this.workloads.unsettled);
        this.workloads.report();
        this.budgets.report();
        this.admission.report();
        this.autoscaler.consider();
        this.awake = false;
    }
    /** Creates or replaces an object, and hands it to the part that acts on its kind. */
    apply(manifest) {
        const resource = resourceOf(manifest.kind);
        const { namespace = 'default', ...rest } = manifest.metadata;
        const metadata = CLUSTER_WIDE.test(manifest.kind) ? rest : { ...rest, namespace };
        const before = this.store.get(resource, keyOf(metadata));
        const changed = JSON.stringify(before?.spec) !== JSON.stringify(manifest.spec);
        const generation = (before?.metadata.generation ?? 0) + Number(changed);
        const object = { ...manifest, metadata: { ...metadata, generation }, status: before?.status };
        this.wake();
        this.admission.retry();
        if (resource === 'nodes')
            this.nodes.update(object);
        else if (resource === 'poddisruptionbudgets')
            this.budgets.put(object);
        else if (resource === 'persistentvolumes')
            this.volumes.putVolume(object);
        else if (resource === 'persistentvolumeclaims')
            this.volumes.putClaim(object);
        else if (!this.workloads.put(object))
            this.store.put(resource, object);
        return this.store.get(resource, keyOf(metadata)) ?? object;
    }
    /** Removes an object with its pods, and with their part of the record. */
    remove(resource, key) {
        const object = this.store.get(resource, key);
        if (!object)
            return;
        this.workloads.remove(object);
        if (resource === 'poddisruptionbudgets')
            this.budgets.forget(object);
        this.store.delete(resource, key);
        this.admission.retry();
        this.wake();
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/rest.js




const PATH = /^\/(?:api|apis\/([^/]+))\/[^/]+(?:\/namespaces\/([^/]+)(?=\/))?\/([^/]+)(?:\/([^/]+))?(?:\/([^/]+))?$/;
/** These can be listed while there is none. Another resource can once it has had an object. */
const BUILT_IN = `nodes pods namespaces events services resourcequotas persistentvolumes
  persistentvolumeclaims poddisruptionbudgets deployments replicasets statefulsets daemonsets jobs
  cronjobs csinodes priorityclasses storageclasses horizontalpodautoscalers mutatingwebhookconfigurations
  validatingwebhookconfigurations`.split(/\s+/);
const VERBS = { POST: 'create', PUT: 'update' };
const REVIEWS = 'selfsubjectaccessreviews';
function targetOf({ method, path, query }) {
    const [, group = '', namespace, resource = '', name, subresource] = PATH.exec(path) ?? [];
    const reads = /^(1|true)$/.test(query.get('watch') ?? '') ? 'watch' : name ? 'get' : 'list';
    const verb = method === 'GET' ? reads : (VERBS[method] ?? method.toLowerCase());
    return { verb, group, resource, subresource, namespace, name };
}
const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
function merged(base, patch) {
    if (!isMap(patch))
        return patch;
    const result = new Map(Object.entries(isMap(base) ? base : {}));
    for (const [key, value] of Object.entries(patch)) {
        if (value === null)
            result.delete(key);
        else
            result.set(key, merged(result.get(key), value));
    }
    return Object.fromEntries(result);
}
/** The API server's verbs, for a caller who has been let in. */
class Rest {
    plane;
    lists;
    constructor(plane) {
        this.plane = plane;
        this.lists = new Lists(plane.store);
    }
    answer(request) {
        const { store } = this.plane;
        const { verb, resource, subresource, namespace, name } = targetOf(request);
        const { query } = request;
        const body = isMap(request.body) ? request.body : {};
        if (verb === 'create' && !name)
            return this.create(resource, namespace, body, query);
        if (!BUILT_IN.includes(resource) && !store.has(resource))
            return (0,answers/* refusal */.x)(404, 'the server could not find the requested resource');
        if (!name && (verb === 'list' || verb === 'watch'))
            return this.lists.answer(resource, namespace, query, verb === 'watch');
        const object = store.get(resource, keyOf({ namespace, name: name ?? '' }));
        if (name && !object)
            return (0,answers/* refusal */.x)(404, `${resource} "${name}" not found`);
        const action = object && [verb, subresource].filter(Boolean).join(' ');
        if (object && action === 'get')
            return { status: 200, body: object };
        if (object && action === 'patch')
            return this.patch(object, body, query);
        if (object && action === 'delete' && resource !== 'nodes')
            return this.delete(object, body, query, false);
        if (object && action === 'create eviction' && resource === 'pods') {
            const { deleteOptions = {} } = body;
            return this.delete(object, deleteOptions, query, true);
        }
        return (0,answers/* refusal */.x)(405, `The simulator does not serve ${request.method} ${request.path}`);
    }
    create(resource, namespace, body, query) {
        const { kind = '', metadata } = body;
        if (!metadata?.name || resourceOf(kind) !== resource || resource === 'nodes')
            return (0,answers/* refusal */.x)(400, `The simulator cannot make ${resource} of this body`);
        const object = { ...body, metadata: { ...metadata, namespace } };
        if (this.plane.store.get(resource, keyOf(object.metadata)))
            return (0,answers/* refusal */.x)(409, `${resource} "${metadata.name}" already exists`);
        return { status: 201, body: query.has('dryRun') ? object : this.plane.apply(object) };
    }
    patch(object, patch, query) {
        const after = merged(object, patch);
        const { name, uid, resourceVersion = object.metadata.resourceVersion } = after.metadata;
        if (name !== object.metadata.name)
            return (0,answers/* refusal */.x)(400, 'the name of the object cannot change');
        if (resourceVersion !== object.metadata.resourceVersion || uid !== object.metadata.uid) {
            const message = `Operation cannot be fulfilled on ${resourceOf(object.kind)} "${name}": the object has been modified; please apply your changes to the latest version and try again`;
            return (0,answers/* refusal */.x)(409, message);
        }
        const idle = query.has('dryRun') || JSON.stringify(after) === JSON.stringify(object);
        return { status: 200, body: idle ? after : this.plane.apply(after) };
    }
    delete(object, options, query, evicts) {
        const { budgets, pods } = this.plane;
        const { metadata, kind } = object;
        for (const field of ['uid', 'resourceVersion']) {
            const expected = options.preconditions?.[field] ?? metadata[field];
            if (expected === metadata[field])
                continue;
            return (0,answers/* refusal */.x)(409, `Precondition failed: ${field} in precondition: ${expected}, ${field} in object meta: ${metadata[field]}`);
        }
        const acts = !query.has('dryRun') && !options.dryRun?.length;
        const life = kind === 'Pod' ? pods.byKey.get(keyOf(metadata)) : undefined;
        if (!life || !evicts) {
            const forced = String(options.gracePeriodSeconds ?? query.get('gracePeriodSeconds')) === '0';
            if (acts && life)
                pods.stop(life, 'deleted', forced ? 0 : undefined);
            else if (acts)
                this.plane.remove(resourceOf(kind), keyOf(metadata));
            return { status: 200, body: object };
        }
        const verdict = budgets.evict(life, acts ? 'evicted' : undefined);
        if (verdict === 'allowed')
            return { status: 201, body: { kind: 'Status', status: 'Success', code: 201 } };
        if (verdict === 'several-budgets')
            return (0,answers/* refusal */.x)(500, 'This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.');
        const { metadata: budget, status } = verdict.blockedBy;
        const message = `The disruption budget ${budget.name} needs ${status?.desiredHealthy} healthy pods and has ${status?.currentHealthy} currently`;
        return (0,answers/* refusal */.x)(429, "Cannot evict pod as it would violate the pod's disruption budget.", {
            causes: [{ reason: 'DisruptionBudget', message }],
        });
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/index.js











const pathOf = ({ resource, subresource }) => subresource ? `${resource}/${subresource}` : resource;
/** One cluster's Kubernetes. Its methods act as an administrator, with no fault and no log. */
class Kubernetes {
    cluster;
    /** False for a private cluster, as seen from outside its network. */
    reachable = true;
    faults = newFaultPlan();
    /** Every request of a client, oldest first. */
    requests = [];
    /** For pods that a real control plane holds: AKS asks it to drain a node, until it says true. */
    drainElsewhere;
    plane;
    record;
    /** Nodes that join these pools never become Ready. */
    brokenPools;
    rest;
    denied = new Set();
    arrivals = new listeners/* Listeners */.q();
    departures = new listeners/* Listeners */.q();
    /** Called before a request takes effect. The listener may answer in the server's place. */
    onRequest = this.arrivals.add;
    /** Called after a request took effect. The listener may drop the connection. */
    onResponse = this.departures.add;
    constructor(cluster) {
        this.cluster = cluster;
        this.plane = new Plane(cluster);
        this.record = this.plane.record;
        this.brokenPools = this.plane.nodes.brokenPools;
        this.rest = new Rest(this.plane);
    }
    get writes() {
        return this.requests.filter(({ isWrite }) => isWrite);
    }
    /** Creates or replaces objects. Their pods then start as time passes. */
    apply(...manifests) {
        this.now(() => {
            for (const manifest of manifests)
                this.plane.apply((0,http/* copy */.C)(manifest));
        });
    }
    /** Like `apply`, for what was there all along: its pods are Ready at once, unless they crash. */
    seed(...manifests) {
        this.seedOn(undefined, manifests);
    }
    /** Seeds a workload whose first pods go to the pool, as far as it takes them. */
    run(pool, replicas, workload) {
        this.seedOn(pool, [manifestOf(workload, replicas)]);
    }
    /** Removes the workload of that name, and its pods. */
    retire(name) {
        const { kind, namespace } = this.record.workload(name);
        this.remove(kind, name, namespace);
    }
    remove(kind, name, namespace = 'default') {
        const found = this.get(resourceOf(kind), name, namespace);
        if (found)
            this.now(() => this.plane.remove(resourceOf(kind), keyOf(found.metadata)));
    }
    list(resource) {
        return this.now(() => sorted(this.plane.store.all(resource)));
    }
    get(resource, name, namespace = 'default') {
        const { store } = this.plane;
        return this.now(() => store.get(resource, `${namespace}/${name}`) ?? store.get(resource, name));
    }
    call(method, url, body) {
        return this.now(() => this.rest.answer((0,http/* parseRequest */.TR)({ method, url, body })));
    }
    /** Withholds a right, such as `create` on `pods/eviction`, and returns the way to give it back. */
    deny(verb, resource) {
        const rule = { verb, resource };
        this.denied.add(rule);
        return () => void this.denied.delete(rule);
    }
    /** Forgets past changes, so that a watch must list again. */
    compact() {
        this.now(() => this.plane.store.compact());
    }
    /** Answers a client. */
    handle(request, signedIn) {
        const { kubernetes: service } = this.cluster.service.simulator;
        const target = targetOf(request);
        const isWrite = request.method !== 'GET' && target.resource !== REVIEWS && !request.query.has('dryRun');
        let fault;
        const heard = [...this.arrivals.tell(request), ...service.arrivals.tell(request, this.cluster)];
        const outcome = heard.find((it) => it === 'dropped' || typeof it?.status === 'number') ??
            this.now(() => {
                if (!this.reachable || (0,aks_properties/* isStopped */.id)(this.cluster.properties))
                    return 'dropped';
                if (!signedIn)
                    return (0,answers/* refusal */.x)(401, 'Unauthorized');
                fault = this.faults.due(request, (kind) => isWrite || !kind.endsWith('-after'));
                const serve = () => this.serve(request, target);
                return fault ? kubernetesFaults[fault](serve) : serve();
            });
        const status = outcome === 'dropped' ? outcome : outcome.status;
        const time = this.plane.timeline.now();
        const logged = { ...request, isWrite, time, status, fault };
        this.requests.push(logged);
        const told = [
            ...this.departures.tell(logged),
            ...service.departures.tell(logged, this.cluster),
        ];
        return told.includes('dropped') ? (logged.status = 'dropped') : outcome;
    }
    serve(request, target) {
        if (target.resource === REVIEWS) {
            const { spec } = (request.body ?? {});
            const allowed = !!spec?.resourceAttributes && this.allows(spec.resourceAttributes);
            return { status: 201, body: { kind: 'SelfSubjectAccessReview', spec, status: { allowed } } };
        }
        if (this.allows(target))
            return this.rest.answer(request);
        const { verb, resource, group } = target;
        const message = `${resource} is forbidden: User "clusterUser" cannot ${verb} resource "${pathOf(target)}" in API group "${group}"`;
        return (0,answers/* refusal */.x)(403, message);
    }
    allows(right) {
        return ![...this.denied].some(({ verb, resource }) => ['*', right.verb].includes(verb) && ['*', pathOf(right)].includes(resource));
    }
    seedOn(pool, manifests) {
        const { plane } = this;
        this.now(() => {
            plane.turn();
            plane.seeding = { pool, courses: [] };
            this.apply(...manifests);
            plane.turn();
            for (const course of plane.seeding.courses)
                course.restart();
            plane.seeding = undefined;
        });
    }
    now(act) {
        return this.plane.timeline.atPresent(act);
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/versions.js

/** The patch that an alias such as `1.32` stands for, unless the control plane runs that minor. */
const LATEST_PATCH = 7;
const partsOf = (version) => version.split('.').map(Number);
const minorOf = (version) => partsOf(version)[1] ?? 0;
function checkVersionFormat(version, target) {
    if (!/^1\.\d+(\.\d+)?$/.test(version)) {
        throw (0,refusals/* invalid */.Gq)(target, `'${version}' is not a Kubernetes version.`);
    }
}
/** The full version. An alias keeps the first running version that has the same minor. */
function resolveVersion(version, ...running) {
    if (partsOf(version).length > 2)
        return version;
    return running.find((it) => it?.startsWith(`${version}.`)) ?? `${version}.${LATEST_PATCH}`;
}
const byNumber = new Intl.Collator('en', { numeric: true });
/** Compares two full versions. */
function isNewer(a, b) {
    return byNumber.compare(a, b) > 0;
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/pool-defaults.js




function defaultMaxPods(cluster, pool) {
    const network = (key) => (0,model_value/* textAt */.$6)(cluster.properties, `networkProfile.${key}`);
    if (network('networkPluginMode') === 'overlay')
        return 250;
    return network('networkPlugin') === 'kubenet' || pool.podSubnetID ? 110 : 30;
}
/** The largest local disk of a size, in GB. Undefined when the service picks the size. */
const localDiskOf = (vmSize) => vmSize ? Math.max(0, ...Object.values(traitsOf(vmSize).disks)) : undefined;
const hasGpu = ({ vmSize = '' }) => /^standard_n/i.test(vmSize);
/** What the service fills in for a pool that is created with these properties. */
function defaultsFor(cluster, sent) {
    const { defaultPoolType, defaultSpotPrice } = cluster.behaviour;
    const minor = minorOf(sent.orchestratorVersion ?? cluster.version);
    const windowsSku = minor >= 37 ? 'Windows2025' : 'Windows2022';
    const spot = (0,aks_properties/* isSpot */.v7)(sent);
    return {
        count: (sent.enableAutoScaling ? sent.minCount : undefined) ?? 1,
        vmSize: 'Standard_D4s_v5',
        osDiskSizeGB: 128,
        osDiskType: (localDiskOf(sent.vmSize) ?? 0) >= Number(sent.osDiskSizeGB ?? 128) &&
            sent.scaleDownMode !== 'Deallocate'
            ? 'Ephemeral'
            : 'Managed',
        kubeletDiskType: 'OS',
        maxPods: defaultMaxPods(cluster, sent),
        type: defaultPoolType,
        enableAutoScaling: false,
        scaleDownMode: 'Delete',
        powerState: { code: 'Running' },
        orchestratorVersion: cluster.version,
        enableNodePublicIP: false,
        mode: 'User',
        osType: 'Linux',
        osSKU: sent.osType === 'Windows' ? windowsSku : 'Ubuntu',
        enableFIPS: sent.osType === 'Windows' && !sent.osSKU && windowsSku === 'Windows2025',
        securityProfile: { enableVTPM: false, enableSecureBoot: false },
        ...(minor >= 32 && !spot && { upgradeSettings: { maxSurge: '10%', maxUnavailable: '0' } }),
        ...(spot && { scaleSetEvictionPolicy: 'Delete' }),
        ...(spot && defaultSpotPrice === 'returned' && { spotMaxPrice: -1 }),
        ...(hasGpu(sent) && { gpuProfile: { driver: 'Install' } }),
        ...(sent.podSubnetID && { podIPAllocationMode: 'DynamicIndividual' }),
        ...(sent.mode === 'Gateway' && { gatewayProfile: { publicIPPrefixSize: 31 } }),
    };
}
/** `standard_nc24ads_a100_v4` gives `Standard_NC24ads_A100_v4`. */
function canonicalSize(vmSize) {
    return vmSize
        .toLowerCase()
        .replace(/^.|(?<=_)(?!v\d+$)[a-z]+(?=\d)/g, (letters) => letters.toUpperCase());
}
const spellSize = {
    kept: (vmSize) => vmSize,
    canonical: canonicalSize,
    lower: (vmSize) => vmSize.toLowerCase(),
};
/** A tag's name ignores letter case, and keeps the spelling that it was first given. */
function spelledAs(tags, stored) {
    const names = Object.keys(stored ?? {});
    return Object.fromEntries(Object.entries(tags).map(([name, value]) => [
        names.find((it) => (0,model_value/* sameText */.QV)(it, name)) ?? name,
        value,
    ]));
}
/** The properties as the service stores them. */
function normalised(cluster, properties, before) {
    const { behaviour } = cluster;
    const empty = ['nodeLabels', 'nodeTaints', 'tags', 'availabilityZones'].filter((key) => Object.keys(properties[key] ?? {}).length === 0);
    const unused = (0,aks_properties/* isSpot */.v7)(properties)
        ? []
        : ['scaleSetPriority', 'scaleSetEvictionPolicy', 'spotMaxPrice'];
    const profiled = properties.virtualMachinesProfile ? ['count', 'vmSize'] : [];
    const pool = (0,model_value/* omit */.cJ)(properties, ...empty, ...unused, ...profiled);
    if ((0,aks_properties/* isSpot */.v7)(pool)) {
        if (!before || behaviour.omittedSpotLabel === 'restored') {
            pool.nodeLabels = { ...pool.nodeLabels, [aks_properties/* SPOT_LABEL */.aE]: 'spot' };
        }
        pool.nodeTaints = [...new Set([...(pool.nodeTaints ?? []), aks_properties/* SPOT_TAINT */.WF])];
        // The service cuts the price off in binary arithmetic, which turns 0.577 into 0.57699.
        if (pool.spotMaxPrice) {
            pool.spotMaxPrice = before?.spotMaxPrice ?? Math.floor(pool.spotMaxPrice * 1e5) / 1e5;
        }
    }
    if ((0,model_value/* isObject */.Gv)(pool.tags))
        pool.tags = spelledAs(pool.tags, before?.tags);
    if (pool.mode === 'System' && (0,model_value/* textAt */.$6)(cluster.envelope, 'sku.name') === 'Automatic') {
        pool.nodeTaints = [
            ...new Set([...(pool.nodeTaints ?? []), 'CriticalAddonsOnly=true:NoSchedule']),
        ];
    }
    if (pool.vmSize) {
        const same = (0,model_value/* sameText */.QV)(before?.vmSize, pool.vmSize);
        pool.vmSize = same ? before?.vmSize : spellSize[behaviour.vmSizeCase](pool.vmSize);
    }
    if (behaviour.mariner === 'rewritten' && /Mariner$/.test(pool.osSKU ?? '')) {
        pool.osSKU = 'AzureLinux';
    }
    if (behaviour.zoneOrder === 'descending' && pool.availabilityZones) {
        pool.availabilityZones = pool.availabilityZones.toSorted().reverse();
    }
    pool.currentOrchestratorVersion = resolveVersion(pool.orchestratorVersion ?? cluster.version, before?.currentOrchestratorVersion, cluster.currentVersion);
    return pool;
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/resize-rules.js
// Which changes of a VM size the service makes in place.





const resizes = (before, after) => !!before.vmSize && !!after.vmSize && !(0,model_value/* sameText */.QV)(before.vmSize, after.vmSize);
const NOT_WITH_A_NEW_CONTROLLER = `enableAutoScaling minCount maxCount nodeImageVersion nodeLabels
  tags networkProfile enableCustomCATrust`.split(/\s+/);
const incompatible = (what, message) => new http/* Refusal */.P_(400, { code: `${what}Incompatible`, message });
function checkResize(cluster, before, after) {
    if (cluster.behaviour.resizeInPlace === 'refused' || before.type === 'AvailabilitySet')
        throw (0,refusals/* changeNotAllowed */.oA)('properties.vmSize');
    const differs = (path) => !(0,aks_properties/* sameValue */.eE)((0,model_value/* valueAt */.fK)(before, path), (0,model_value/* valueAt */.fK)(after, path));
    if (differs('count') ||
        (before.currentOrchestratorVersion && differs('currentOrchestratorVersion')))
        throw (0,refusals/* notAllowed */.mj)('The VM size cannot be changed together with the node count or the version.');
    if (parseInt((0,model_value/* textAt */.$6)(after, 'upgradeSettings.maxSurge') ?? '') === 0)
        throw (0,refusals/* invalid */.Gq)('maxSurge', 'A change of the VM size needs a maxSurge of at least 1.');
    const [from, to] = [traitsOf(before.vmSize ?? ''), traitsOf(after.vmSize ?? '')];
    if (from.arm !== to.arm)
        throw (0,refusals/* invalid */.Gq)('vmSize', 'The CPU architecture cannot be changed.');
    if (from.confidential !== to.confidential)
        throw (0,refusals/* invalid */.Gq)('vmSize', 'Confidential computing cannot be turned on or off.');
    const gb = Number(before.osDiskSizeGB);
    const [placement] = Object.entries(from.disks).find(([, room]) => room >= gb) ?? [];
    if (before.osDiskType === 'Ephemeral' && placement && (to.disks[placement] ?? 0) < gb)
        throw (0,refusals/* invalid */.Gq)('vmSize', `${after.vmSize} cannot hold the ephemeral OS disk on ${placement}.`);
    if (from.controller === 'NVMe' && to.controller === 'SCSI')
        throw incompatible('DiskControllerType', `${after.vmSize} does not support NVMe.`);
    if (/gen2/.test(before.nodeImageVersion ?? '') && from.gen2 && !to.gen2)
        throw incompatible('HypervisorGeneration', `${after.vmSize} does not boot a Gen2 image.`);
    if (from.controller === to.controller)
        return;
    const special = [
        !from.gen2,
        !/Ubuntu-2[24]04|AzureLinux-V3/.test(before.nodeImageVersion ?? 'Ubuntu-2204'),
        before.osType === 'Windows' || before.osSKU === 'AzureContainerLinux',
        before.enableFIPS,
        (0,model_value/* valueAt */.fK)(before, 'securityProfile.enableVTPM'),
        (0,model_value/* valueAt */.fK)(before, 'securityProfile.enableSecureBoot'),
        before.workloadRuntime === 'KataVmIsolation',
        (0,aks_properties/* isSpot */.v7)(before) || (0,aks_properties/* isStopped */.id)(before) || before.mode === 'Gateway',
        [from, to].some(({ gpu, arm, confidential }) => gpu || arm || confidential),
        before.capacityReservationGroupID,
        !(0,aks_properties/* isEmpty */.Im)(before.creationData),
        after.upgradeStrategy === 'BlueGreen',
        cluster.envelope.extendedLocation,
    ];
    if (special.some(Boolean))
        throw incompatible('DiskControllerType', 'This agent pool cannot be moved to NVMe.');
    const other = NOT_WITH_A_NEW_CONTROLLER.find(differs);
    if (other)
        throw (0,refusals/* notAllowed */.mj)(`${other} cannot be changed together with the disk controller.`);
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/scale-set.js





const ROLLING = `currentOrchestratorVersion nodeImageVersion enableFIPS securityProfile.enableVTPM
  securityProfile.enableSecureBoot localDNSProfile artifactStreamingProfile
  creationData`.split(/\s+/);
/** Whether a node that was built as `before` says must be reimaged to be as `after` says. */
function reimages(before, after) {
    const differs = (path) => !(0,aks_properties/* sameValue */.eE)((0,model_value/* valueAt */.fK)(before, path), (0,model_value/* valueAt */.fK)(after, path));
    const changed = (path) => (path in before || !/Version$/.test(path)) && differs(path);
    const sshRolls = minorOf(before.currentOrchestratorVersion ?? '') >= 37;
    return (resizes(before, after) ||
        ROLLING.some(changed) ||
        (sshRolls && differs('securityProfile.sshAccess')));
}
/** A pool's machines. Instance numbers are never used twice, so deletions leave gaps. */
class ScaleSet {
    pool;
    clusterId;
    machines = [];
    /** What new and reimaged machines are built from. */
    model;
    /** Goes up whenever a machine comes up or goes down. */
    revision = 0;
    made = 0;
    constructor(pool, clusterId) {
        this.pool = pool;
        this.clusterId = clusterId;
        this.model = pool.properties;
    }
    get counted() {
        return this.machines.filter(({ extra }) => !extra);
    }
    get outdated() {
        const builds = [...new Set(this.machines.map(({ build }) => build))];
        const old = builds.filter((build) => build !== this.model && reimages(build, this.model));
        return this.machines.filter(({ build, extra }) => old.includes(build) && extra !== 'leaving');
    }
    /** The machines that would be added next. Each goes to the zone that has fewest. */
    next(count) {
        if (count <= 0)
            return [];
        const { name, properties } = this.pool;
        const hash = (0,external_node_crypto_.createHash)('sha256').update(`${this.clusterId}/${name}/${properties.vmSize}`);
        const suffix = String(hash.digest().readUInt32BE() % 1e8).padStart(8, '0');
        const { availabilityZones: given } = properties;
        const zones = (Array.isArray(given) ? given : []).map(String).sort();
        const tallies = zones.map((zone) => ({
            zone,
            size: this.machines.filter((machine) => machine.zone === zone).length,
        }));
        return Array.from({ length: count }, (_, index) => {
            const [emptiest] = tallies.toSorted((a, b) => a.size - b.size);
            if (emptiest)
                emptiest.size++;
            const instance = (this.made + index).toString(36).padStart(6, '0');
            const identity = { name: `aks-${name}-${suffix}-vmss${instance}`, zone: emptiest?.zone };
            return { ...identity, state: 'creating', build: this.model, boots: 0 };
        });
    }
    add(count, extra) {
        const added = this.next(count).map((machine) => ({ ...machine, extra }));
        this.made += added.length;
        this.machines = this.machines.concat(added);
        return added;
    }
    /**
     * Adds the machines that `count` asks for, and marks those that are too many as leaving.
     * @param goesFirst Such machines leave before the newest do.
     */
    fit(goesFirst = () => false) {
        const { counted } = this;
        const wanted = (0,aks_properties/* nodesOf */.Nh)(this.pool.properties);
        this.add(wanted - counted.length);
        const rank = (it) => (it.state === 'creating' ? 2 : Number(goesFirst(it)));
        const spare = wanted === 0 ? this.machines.filter(({ extra }) => extra === 'surge') : [];
        const leaving = [...counted.sort((a, b) => rank(a) - rank(b)).slice(wanted), ...spare];
        for (const machine of leaving)
            machine.extra = 'leaving';
        return leaving;
    }
    boot(machines) {
        for (const machine of machines)
            machine.state = 'up';
        this.revision++;
    }
    /** Takes the machines down and gives them new disks, until they are booted. */
    reimage(machines) {
        for (const machine of machines)
            Object.assign(machine, { state: 'reimaging', build: this.model, boots: machine.boots + 1 });
        this.revision++;
    }
    remove(machines) {
        const gone = new Set(machines);
        this.machines = this.machines.filter((machine) => !gone.has(machine));
        this.revision++;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/pool.js






/** One agent pool: what the API shows, and what only the service knows. */
class Pool {
    name;
    properties;
    eTag = (0,external_node_crypto_.randomUUID)();
    scaleSet;
    /** The size to which it returns when it is started. */
    parkedCount = 0;
    operation;
    deleteStarted = false;
    drainBlocked = false;
    /** Shown in place of `count`, until a write fixes the pool's size. */
    staleCount;
    /** True while no request has ever given it a version. */
    followsControlPlane = false;
    /** What it ran before its last upgrade, and when that began. */
    previous;
    constructor(clusterId, name, properties) {
        this.name = name;
        this.properties = properties;
        this.scaleSet = new ScaleSet(this, clusterId);
    }
    /** The part of `count` that has come up. Surge nodes stand in for those being reimaged. */
    get ready() {
        if (this.deleteStarted)
            return 0;
        return this.scaleSet.counted.filter(({ state }) => state !== 'creating').length;
    }
    /** Takes new properties, and a new tag. A stopped pool reports no nodes. */
    store(properties) {
        const parks = (0,aks_properties/* isStopped */.id)(properties) && properties.count;
        if (parks)
            this.parkedCount = parks;
        this.properties = parks ? { ...properties, count: 0 } : properties;
        this.eTag = (0,external_node_crypto_.randomUUID)();
    }
    /** Keeps the way back from an upgrade to `next`. Going back uses it up. */
    remember(next, time) {
        const { currentOrchestratorVersion = '', nodeImageVersion = '', osSKU } = this.properties;
        const isAt = (version, image) => next.currentOrchestratorVersion === version && next.nodeImageVersion === image;
        if (isAt(currentOrchestratorVersion, nodeImageVersion))
            return;
        const returns = isAt(this.previous?.orchestratorVersion, this.previous?.nodeImageVersion) ||
            isNewer(currentOrchestratorVersion, next.currentOrchestratorVersion ?? '');
        this.previous = returns
            ? undefined
            : { orchestratorVersion: currentOrchestratorVersion, nodeImageVersion, osSKU, time };
    }
    enter(provisioningState) {
        this.store({ ...this.properties, provisioningState });
    }
    /** Brings up or removes nodes until the pool has what its properties say. */
    reachSize() {
        const { scaleSet } = this;
        scaleSet.remove(scaleSet.fit());
        scaleSet.boot(scaleSet.counted.filter(({ state }) => state === 'creating'));
    }
    view(behaviour) {
        const shown = { ...this.properties };
        if (this.staleCount !== undefined)
            shown.count = this.staleCount;
        if (this.properties.virtualMachinesProfile) {
            const status = (0,aks_properties/* scaleProfilesOf */.qB)(this.properties).map(({ size = '', count, minCount }) => ({
                size: canonicalSize(size),
                count: (0,aks_properties/* isStopped */.id)(this.properties) ? 0 : (count ?? minCount ?? 0),
            }));
            Object.assign(shown, { count: null, vmSize: '', virtualMachineNodesStatus: status });
        }
        if (behaviour.eTags === 'present')
            shown.eTag = this.eTag;
        if (behaviour.falseBooleans === 'returned')
            return shown;
        return (0,model_value/* omit */.cJ)(shown, ...Object.keys(shown).filter((key) => shown[key] === false));
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/cluster.js








const clusterId = (subscriptionId, resourceGroup, name) => `/subscriptions/${subscriptionId}/resourcegroups/${resourceGroup}/providers/Microsoft.ContainerService/managedClusters/${name}`;
/** One managed cluster. Its methods read and change it directly, as no client could. */
class Cluster {
    service;
    id;
    subscriptionId;
    resourceGroup;
    name;
    location;
    /** What stands beside `properties`: tags, SKU, identity. */
    envelope = {};
    properties = {};
    eTag = (0,external_node_crypto_.randomUUID)();
    operation;
    /** A client still writes to an API that the next minor version removes. */
    usesRemovedApis = false;
    members = new Map();
    /** Undefined until somebody looks, so that a cluster without pods costs nothing. */
    startedKubernetes;
    constructor(service, address) {
        this.service = service;
        this.subscriptionId = address.subscriptionId;
        this.resourceGroup = address.resourceGroup;
        this.name = address.name;
        this.location = address.location;
        this.id = clusterId(this.subscriptionId, this.resourceGroup, this.name);
    }
    get kubernetes() {
        return this.read(() => {
            if (this.startedKubernetes)
                return this.startedKubernetes;
            this.startedKubernetes = new Kubernetes(this);
            this.startedKubernetes.plane.nodes.follow();
            return this.startedKubernetes;
        });
    }
    get behaviour() {
        return this.service.simulator.behaviour;
    }
    get releases() {
        return this.service.releases;
    }
    get version() {
        return (0,model_value/* textAt */.$6)(this.properties, 'kubernetesVersion') ?? '';
    }
    get currentVersion() {
        return (0,model_value/* textAt */.$6)(this.properties, 'currentKubernetesVersion') ?? this.version;
    }
    body() {
        const agentPoolProfiles = Object.entries(this.pools()).map(([name, it]) => ({ name, ...it }));
        return (0,http/* copy */.C)({
            id: this.id,
            location: this.location,
            name: this.name,
            type: 'Microsoft.ContainerService/ManagedClusters',
            ...this.envelope,
            ...(this.behaviour.eTags === 'present' && { eTag: this.eTag }),
            properties: { ...this.properties, agentPoolProfiles },
        });
    }
    poolNames() {
        return this.read(() => [...this.members.keys()]);
    }
    pool(name) {
        return this.read(() => (0,http/* copy */.C)(this.members.get(name)?.view(this.behaviour)));
    }
    pools() {
        return this.read(() => (0,http/* copy */.C)(Object.fromEntries([...this.members].map(([key, it]) => [key, it.view(this.behaviour)]))));
    }
    /** Nodes that are really up: none of those still being created, nor of a pool being deleted. */
    readyNodes(name) {
        return this.read(() => ((0,aks_properties/* isStopped */.id)(this.properties) ? 0 : (this.members.get(name)?.ready ?? 0)));
    }
    addPool(name, seed = {}) {
        this.write(() => {
            const given = (0,http/* copy */.C)(seed);
            const defaults = { ...defaultsFor(this, (0,aks_properties/* patched */.es)({}, given)), provisioningState: 'Succeeded' };
            const type = given.virtualMachinesProfile ? 'VirtualMachines' : 'VirtualMachineScaleSets';
            const powerState = this.properties.powerState ?? null;
            const asked = (0,aks_properties/* patched */.es)({ ...defaults, type, powerState }, given);
            const stored = normalised(this, (0,model_value/* omit */.cJ)(asked, 'eTag', 'virtualMachineNodesStatus'));
            const known = ['nodeImageVersion', 'currentOrchestratorVersion'].filter((it) => it in given);
            const facts = Object.fromEntries(known.map((key) => [key, given[key] ?? null]));
            const pool = new Pool(this.id, name, {});
            pool.store((0,aks_properties/* patched */.es)({ ...stored, nodeImageVersion: this.releases.newestImage(stored) }, facts));
            pool.deleteStarted = asked.provisioningState === 'Deleting';
            pool.scaleSet.model = pool.properties;
            pool.reachSize();
            this.members.set(name, pool);
        });
    }
    /** The change has reached every node at once, with no drain. */
    changePool(name, patch) {
        this.write(() => {
            const pool = this.member(name);
            const { scaleSet } = pool;
            if (this.patchPool(pool, patch))
                this.renew(pool, scaleSet.outdated);
            if (!pool.operation && !pool.deleteStarted)
                pool.reachSize();
            else
                scaleSet.remove(scaleSet.fit());
        });
    }
    /** Leaves the pool Failed, with the change on its first `nodesDone` nodes. Any PUT resumes the roll. */
    failMidRoll(name, patch, nodesDone = 1) {
        this.write(() => {
            const pool = this.member(name);
            const next = normalised(this, (0,aks_properties/* patched */.es)(pool.properties, (0,http/* copy */.C)(patch)), pool.properties);
            pool.remember(next, this.service.simulator.now());
            if (!this.patchPool(pool, { ...patch, provisioningState: 'Failed' }))
                throw new Error(`That change does not roll the nodes of ${name}.`);
            this.renew(pool, pool.scaleSet.outdated.slice(0, nodesDone));
        });
    }
    removePool(name) {
        this.write(() => {
            const { operation } = this.member(name);
            this.members.delete(name);
            operation?.cancel({ code: 'AKSOperationPreemptedByDelete', message: `${name} was deleted.` });
        });
    }
    /** Changes the cluster's own properties. */
    change(patch) {
        this.write(() => {
            this.properties = (0,aks_properties/* patched */.es)(this.properties, (0,http/* copy */.C)(patch));
            this.eTag = (0,external_node_crypto_.randomUUID)();
        });
    }
    /** Moves the count as the autoscaler would, so not while it is off or the pool is not up. */
    autoscale(name, count) {
        this.write(() => {
            const pool = this.members.get(name);
            if (!pool?.properties.enableAutoScaling || (0,aks_properties/* isStopped */.id)(pool.properties))
                return;
            if (pool.deleteStarted || pool.operation?.kind === 'create')
                return;
            pool.properties = { ...pool.properties, count };
            pool.reachSize();
            if (this.behaviour.eTagWhenAutoscalerActs === 'changed')
                pool.eTag = (0,external_node_crypto_.randomUUID)();
        });
    }
    /** Makes Azure report this count, whatever the number of nodes that run. */
    misreportCount(name, count) {
        this.write(() => (this.member(name).staleCount = count));
    }
    /** Raises the count as the autoscaler does, and gives the machines, which have yet to boot. */
    grow(pool, more) {
        return this.write(() => {
            pool.properties = { ...pool.properties, count: (pool.properties.count ?? 0) + more };
            if (this.behaviour.eTagWhenAutoscalerActs === 'changed')
                pool.eTag = (0,external_node_crypto_.randomUUID)();
            return pool.scaleSet.add(more);
        });
    }
    /** Keeps a pool, or else the cluster, busy with work that nobody asked for. */
    occupy({ pool: name, ms } = {}) {
        return this.write(() => {
            const pool = name === undefined ? undefined : this.member(name);
            const running = (pool ?? this).operation;
            if (running)
                return running;
            const before = (0,model_value/* textAt */.$6)((pool ?? this).properties, 'provisioningState') ?? 'Succeeded';
            (pool ?? this).enter('Updating');
            return this.begin(pool, { kind: 'update', durationMs: ms }, ({ status }) => (pool ?? this).enter(status === 'Succeeded' ? before : status));
        });
    }
    /** A disruption budget that no eviction from this pool can satisfy. */
    blockDrain(name, blocked = true) {
        this.write(() => (this.member(name).drainBlocked = blocked));
    }
    /** A cluster operation changes the tag of every pool too. */
    enter(provisioningState) {
        this.properties = { ...this.properties, provisioningState };
        for (const tagged of [this, ...this.members.values()])
            tagged.eTag = (0,external_node_crypto_.randomUUID)();
    }
    /** Starts the operation that keeps a pool, or else the cluster, busy. */
    begin(pool, work, finish) {
        const subject = pool ?? this;
        subject.operation = this.service.simulator.operations.start({
            ...work,
            resourceId: pool ? this.poolId(pool.name) : this.id,
            subscriptionId: this.subscriptionId,
            location: this.location,
            onEnd: (operation) => this.write(() => {
                subject.operation = undefined;
                finish(operation);
            }),
        });
        return subject.operation;
    }
    poolId(name) {
        return `${this.id}/agentPools/${name}`;
    }
    /** Makes one change of state, and then tells the observers. */
    write(change) {
        return this.read(() => {
            const result = this.changeMachines(change);
            this.service.changes.tell();
            return result;
        });
    }
    /** Makes a change that only the cluster's Kubernetes needs to follow. */
    changeMachines(change) {
        const result = change();
        this.startedKubernetes?.plane.nodes.follow();
        return result;
    }
    /** True when the change needs new disks on the nodes. */
    patchPool(pool, patch) {
        const before = pool.properties;
        const merged = (0,aks_properties/* patched */.es)(before, (0,http/* copy */.C)(patch));
        const starts = (0,aks_properties/* isStopped */.id)(before) && !(0,aks_properties/* isStopped */.id)(merged);
        if (starts && !('count' in patch))
            merged.count = pool.parkedCount;
        const versioned = 'orchestratorVersion' in patch && !('currentOrchestratorVersion' in patch);
        const { currentOrchestratorVersion = '' } = normalised(this, merged, before);
        pool.store(versioned ? { ...merged, currentOrchestratorVersion } : merged);
        const rolls = reimages(before, pool.properties);
        if (rolls)
            pool.scaleSet.model = pool.properties;
        return rolls;
    }
    renew({ scaleSet }, machines) {
        scaleSet.reimage(machines);
        scaleSet.boot(machines);
    }
    read(look) {
        return this.service.simulator.timeline.atPresent(look);
    }
    member(name) {
        const pool = this.members.get(name);
        if (!pool)
            throw new Error(`Cluster ${this.name} has no pool ${name}.`);
        return pool;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/kubernetes/drain.js
const RETRY_MS = 5000;
/**
 * AKS's own drain of nodes that are cordoned. It yields the milliseconds that it waits, and returns
 * a pod that outlasted the time-out, if one did. Like kubectl, it lists the pods only once.
 */
function* drain(kubernetes, nodes, { timeoutMs, ignoreBudgets }) {
    const { plane } = kubernetes;
    const { budgets, pods } = plane;
    let left = nodes
        .flatMap((name) => [...(plane.nodes.byName.get(name)?.lives ?? [])])
        .filter(({ workload }) => workload.object.kind !== 'DaemonSet');
    for (let waited = 0;; waited += RETRY_MS) {
        for (const life of left) {
            if (ignoreBudgets)
                pods.stop(life, 'drained');
            else
                budgets.evict(life, 'drained');
        }
        left = left.filter((life) => pods.exists(life));
        const [busy] = nodes.filter((it) => kubernetes.drainElsewhere?.(it, { ignoreBudgets }) === false);
        const stuck = left[0]?.object.metadata.name ?? (busy && `on ${busy}`);
        if (!stuck || waited >= timeoutMs)
            return stuck;
        yield RETRY_MS;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/node-work.js
// What AKS does to nodes during an operation. Each piece of work yields the milliseconds that it waits.





const MINUTE = 60_000;
const drainFailure = (code, message, pod) => ({
    code,
    message,
    details: [
        {
            code: 'PodDrainFailure',
            message: `Cannot evict pod${pod ? ` ${pod}` : ''} as it would violate the pod's disruption budget.`,
        },
    ],
});
/** Keeps the operation open until the work is done. An abort stops the work at its next step. */
function perform(cluster, operation, work) {
    const release = operation.hold();
    const step = () => {
        if (operation.status !== 'InProgress')
            return;
        const next = cluster.changeMachines(() => operation.aborted ? work.return(undefined) : work.next());
        if (next.done)
            release(next.value);
        else
            cluster.service.simulator.timeline.after(next.value, step);
    };
    operation.onEnd(() => cluster.changeMachines(() => work.return(undefined)));
    step();
}
const minutesAt = ({ properties }, setting, usual) => Number((0,model_value/* valueAt */.fK)(properties, `upgradeSettings.${setting}`) ?? usual) * MINUTE;
/** Returns the pod that would not leave, if any. A drain that does not finish lifts its cordons. */
function* vacate(cluster, pool, machines, ignoresBudgets = false) {
    const kubernetes = cluster.startedKubernetes;
    if (!kubernetes)
        return undefined;
    const { plane } = kubernetes;
    const names = machines.map(({ name }) => name);
    const open = names.filter((name) => !plane.nodes.byName.get(name)?.object.spec.unschedulable);
    for (const name of open)
        plane.nodes.cordon(name, true);
    let keepsCordons = false;
    try {
        const timeoutMs = minutesAt(pool, 'drainTimeoutInMinutes', 30);
        const stuck = yield* drain(kubernetes, names, { timeoutMs, ignoreBudgets: ignoresBudgets });
        const onFailure = (0,model_value/* textAt */.$6)(pool.properties, 'upgradeSettings.undrainableNodeBehavior');
        keepsCordons = !stuck || onFailure === 'Cordon';
        return stuck;
    }
    finally {
        if (!keepsCordons)
            for (const name of open)
                plane.nodes.cordon(name, false);
    }
}
function* emptyForDelete(cluster, pool, ignoresBudgets) {
    const stuck = yield* vacate(cluster, pool, pool.scaleSet.machines, ignoresBudgets);
    const message = `Agent pool ${pool.name} could not be deleted.`;
    return stuck ? drainFailure('DeleteVMSSAgentPoolFailed', message, stuck) : undefined;
}
/** Machines that cannot be drained stay, although `count` no longer has them. */
function* scaleIn(cluster, pool) {
    const leaving = pool.scaleSet.machines.filter(({ extra }) => extra === 'leaving');
    if (leaving.length === 0)
        return undefined;
    try {
        const stuck = yield* vacate(cluster, pool, leaving);
        const message = `Agent pool ${pool.name} could not be scaled.`;
        if (stuck)
            return drainFailure('ScaleVMSSAgentPoolFailed', message, stuck);
        pool.scaleSet.remove(leaving);
        return undefined;
    }
    finally {
        for (const machine of leaving)
            machine.extra = undefined;
    }
}
/**
 * Adds surge nodes, drains and reimages as many old nodes at a time, and removes the surge nodes.
 * A machine cannot be reimaged to another size, so a resize deletes it and keeps the surge node.
 * Booting takes the operation's duration in all, and drains add to that.
 */
function* roll(cluster, pool, operation) {
    const { scaleSet, properties } = pool;
    const { outdated } = scaleSet;
    const drains = !(0,aks_properties/* isSpot */.v7)(properties);
    const setting = (name, usual) => shareOf((0,model_value/* textAt */.$6)(properties, `upgradeSettings.${name}`) || usual, scaleSet.counted.length) || 0;
    const surge = properties.upgradeStrategy === 'BlueGreen' ? outdated.length : setting('maxSurge', '1');
    const width = Math.max(1, surge + setting('maxUnavailable', '0'));
    const batches = Math.ceil(outdated.length / width);
    const bootMs = Math.floor(operation.durationMs / (batches + 1));
    const failure = (pod) => drainFailure('UpgradeFailed', `A node of agent pool ${pool.name} could not be drained.`, pod);
    const surging = () => scaleSet.machines.filter(({ extra }) => extra === 'surge');
    // A surge node of a roll that was turned round is outdated, and is deleted rather than reimaged.
    const successors = () => surging().filter((machine) => !outdated.includes(machine));
    function* boot(machines) {
        try {
            yield bootMs;
        }
        finally {
            scaleSet.boot(machines);
        }
    }
    // With no machine to be had, no surge node comes up and no old node is drained.
    if (typeof operation.fate === 'object' && /Allocation/.test(operation.fate.code))
        return undefined;
    const resizing = outdated.some(({ build }) => resizes(build, scaleSet.model));
    if (batches > 0 && !resizing) {
        const missing = drains ? Math.min(surge, outdated.length) - successors().length : 0;
        yield* boot(scaleSet.add(missing, 'surge'));
    }
    for (let index = 0; index < batches; index++) {
        // An operation that is to fail, or never to end, gets half-way.
        if (operation.fate && index >= Math.floor(batches / 2))
            return undefined;
        const batch = outdated.slice(index * width, (index + 1) * width);
        const leaving = batch.filter(({ extra }) => !extra).length;
        if (resizing)
            yield* boot(scaleSet.add(leaving - successors().length, 'surge'));
        const before = cluster.service.simulator.now();
        const stuck = drains ? yield* vacate(cluster, pool, batch) : undefined;
        if (stuck)
            return failure(stuck);
        const movedPods = cluster.service.simulator.now() > before;
        if (movedPods)
            yield minutesAt(pool, 'nodeSoakDurationInMinutes', 0);
        if (resizing) {
            for (const machine of successors().slice(0, leaving))
                machine.extra = undefined;
            scaleSet.remove(batch);
            continue;
        }
        const staying = batch.filter(({ extra }) => !extra);
        scaleSet.remove(batch.filter(({ extra }) => extra));
        scaleSet.reimage(staying);
        yield* boot(staying);
    }
    const stuck = yield* vacate(cluster, pool, surging());
    if (stuck)
        return failure(stuck);
    scaleSet.remove(surging());
    return undefined;
}
/** Every write to a pool ends with its machines as its properties say, so it resumes a roll too. */
function* reconcile(cluster, pool, operation) {
    return (yield* scaleIn(cluster, pool)) ?? (yield* roll(cluster, pool, operation));
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/upgrade-rules.js
// Which moves of a version or an image the service takes.




const ROLLBACK_MS = 7 * 24 * 3_600_000;
const LAST_MINOR = {
    Ubuntu2204: 36,
    AzureLinux3: 36,
    Windows2022: 36,
    Ubuntu2404: 38,
};
const isLongTerm = ({ properties }) => properties.supportPlan === 'AKSLongTermSupport';
const upgradesItself = ({ properties }) => ((0,model_value/* textAt */.$6)(properties, 'autoUpgradeProfile.upgradeChannel') ?? 'none') !== 'none';
/** Without long-term support, a cluster that has fallen out of support jumps to the oldest minor in it. */
function offeredTo(cluster) {
    const { releases, currentVersion } = cluster;
    return isLongTerm(cluster) || releases.hasCommunitySupport(currentVersion)
        ? releases.upgradesFrom(currentVersion)
        : releases.versions.filter((it) => minorOf(it) === releases.oldestCommunityMinor);
}
const mayUpgradeAlone = (cluster) => !upgradesItself(cluster) &&
    (isLongTerm(cluster) || cluster.releases.hasCommunitySupport(cluster.currentVersion));
/** The service's own checks before a minor upgrade. A forced upgrade skips them. */
function checkRemovedApis(live, draft) {
    const override = (0,model_value/* valueAt */.fK)(draft.properties, 'upgradeSettings.overrideSettings');
    const until = Date.parse((0,model_value/* textAt */.$6)(override, 'until') ?? '');
    const forced = (0,model_value/* valueAt */.fK)(override, 'forceUpgrade') && until > live.service.simulator.now();
    if (!live.usesRemovedApis || forced)
        return;
    if (minorOf(draft.currentVersion) === minorOf(live.currentVersion))
        return;
    throw new http/* Refusal */.P_(400, {
        code: 'ValidationError',
        message: `Control Plane upgrade is blocked due to recent usage of a Kubernetes API deprecated in ${draft.currentVersion}.`,
        subcode: 'UpgradeBlockedOnDeprecatedAPIUsage',
    });
}
/** Refuses the version that a pool is given, unless it is an upgrade on offer or a rollback. */
function checkMove(cluster, name, pool) {
    const existing = cluster.members.get(name);
    const running = existing?.properties.currentOrchestratorVersion;
    const version = pool.currentOrchestratorVersion ?? cluster.currentVersion;
    if (minorOf(version) > (LAST_MINOR[pool.osSKU ?? ''] ?? Infinity)) {
        throw (0,refusals/* invalid */.Gq)('osSKU', `OSSKU ${pool.osSKU} is not supported on Kubernetes ${version}.`);
    }
    if (existing && running && isNewer(running, version))
        checkRollback(cluster, existing, pool);
}
function checkRollback(cluster, pool, wanted) {
    const { name, previous, properties } = pool;
    const version = wanted.currentOrchestratorVersion ?? '';
    const refuse = (why) => (0,refusals/* notAllowed */.mj)(`Agent pool ${name} cannot be downgraded from ${properties.currentOrchestratorVersion} to ${version}: ${why}.`);
    if (previous?.orchestratorVersion !== version)
        throw refuse('it did not run that version last');
    if (cluster.service.simulator.now() - previous.time > ROLLBACK_MS)
        throw refuse('seven days have passed');
    if (upgradesItself(cluster))
        throw refuse('the cluster has an upgrade channel');
    if (previous.osSKU !== wanted.osSKU)
        throw refuse('its OS SKU has changed');
    if (!cluster.releases.isSupported(version, isLongTerm(cluster)))
        throw refuse('that version is no longer supported');
}
/** The image that a pool has after a PUT. A rollback is marked by nothing but its older values. */
function imageAfter(cluster, pool, after, sent) {
    const { properties: before, previous } = pool;
    const current = before.nodeImageVersion ?? cluster.releases.newestImage(before);
    if (sent.nodeImageVersion && ![current, 'latest'].includes(sent.nodeImageVersion)) {
        if (sent.nodeImageVersion !== previous?.nodeImageVersion)
            throw (0,refusals/* invalid */.Gq)('nodeImageVersion', `nodeImageVersion must be '${current}' or 'latest'.`);
        checkRollback(cluster, pool, after);
        return sent.nodeImageVersion;
    }
    const [from, to = ''] = [before.currentOrchestratorVersion, after.currentOrchestratorVersion];
    if (from && isNewer(from, to) && sent.nodeImageVersion === current)
        return current;
    const renewed = (from !== undefined && from !== to) ||
        before.osSKU !== after.osSKU ||
        sent.nodeImageVersion === 'latest';
    return renewed ? cluster.releases.newestImage(after) : current;
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/pool-merge.js







const READ_ONLY = [
    'eTag',
    'provisioningState',
    'currentOrchestratorVersion',
    'status',
    'virtualMachineNodesStatus',
];
const DEFAULT_WHEN_ZERO = ['osDiskSizeGB', 'maxPods', 'upgradeSettings.drainTimeoutInMinutes'];
/** What survives being left out of a PUT, even where other properties are reset. */
const ALWAYS_KEPT = `nodeLabels nodeTaints tags orchestratorVersion powerState
  securityProfile.sshAccess upgradeSettings.drainTimeoutInMinutes
  upgradeSettings.undrainableNodeBehavior`.split(/\s+/);
/** Objects whose members are set one by one. Any other object is replaced whole. */
const SETTING_GROUPS = ['upgradeSettings', 'securityProfile', 'networkProfile'];
const FIXED = `maxPods osDiskType osDiskSizeGB kubeletDiskType osType vnetSubnetID
  podSubnetID availabilityZones scaleSetEvictionPolicy enableNodePublicIP nodePublicIPPrefixID
  enableEncryptionAtHost enableUltraSSD kubeletConfig linuxOSConfig windowsProfile
  proximityPlacementGroupID networkProfile.nodePublicIPTags networkProfile.dranet
  gpuInstanceProfile hostGroupID capacityReservationGroupID type workloadRuntime messageOfTheDay
  podIPAllocationMode gatewayProfile`.split(/\s+/);
/** What a fixed property is while the API does not show it. */
const IMPLIED = {
    workloadRuntime: 'OCIContainer',
    kubeletDiskType: 'OS',
    'gpuProfile.driver': 'Install',
};
/** The properties of a request that count. Zero and "" ask for the default. */
function sentProperties(properties) {
    const sent = (0,aks_properties/* checkShapes */.rx)((0,aks_properties/* withoutNulls */.Le)(properties));
    const blank = [
        ...Object.keys(sent).filter((key) => sent[key] === ''),
        ...DEFAULT_WHEN_ZERO.filter((path) => (0,model_value/* valueAt */.fK)(sent, path) === 0),
    ];
    return [...READ_ONLY, ...blank].reduce((it, path) => (0,model_value/* withValue */.cO)(it, path, undefined), sent);
}
function overlaid(base, sent) {
    const merged = { ...base, ...sent };
    for (const key of SETTING_GROUPS.filter((it) => it in sent)) {
        merged[key] = { ...base[key], ...sent[key] };
    }
    return merged;
}
function created(cluster, sent) {
    if (sent.nodeImageVersion && sent.nodeImageVersion !== 'latest') {
        throw (0,refusals/* invalid */.Gq)('nodeImageVersion', 'A new pool cannot be given a node image version.');
    }
    const pool = normalised(cluster, overlaid(defaultsFor(cluster, sent), sent));
    return { ...pool, nodeImageVersion: cluster.releases.newestImage(pool) };
}
function updated(cluster, pool, sent) {
    const before = pool.properties;
    const merged = overlaid(startingPoint(cluster, pool, sent), sent);
    if (!sent.orchestratorVersion && pool.followsControlPlane) {
        merged.orchestratorVersion = cluster.version;
    }
    if (!sent.powerState?.code) {
        const starts = cluster.behaviour.stoppedPoolWithoutPowerState === 'starts';
        merged.powerState = { code: (0,aks_properties/* isStopped */.id)(before) && !starts ? 'Stopped' : 'Running' };
    }
    if (!merged.enableAutoScaling) {
        if (sent.minCount === undefined)
            delete merged.minCount;
        if (sent.maxCount === undefined)
            delete merged.maxCount;
    }
    if (!merged.virtualMachinesProfile)
        merged.count = countAfter(cluster, pool, merged, sent);
    checkFixed(cluster, before, merged);
    const after = normalised(cluster, merged, before);
    const running = before.currentOrchestratorVersion;
    const upgrades = running && isNewer(after.currentOrchestratorVersion ?? '', running);
    if (upgrades && !sent.creationData)
        delete after.creationData;
    if (upgrades && after.creationData && (0,aks_properties/* sameValue */.eE)(after.creationData, before.creationData))
        throw (0,refusals/* invalid */.Gq)('creationData', `The snapshot is of Kubernetes ${running}.`);
    after.nodeImageVersion = imageAfter(cluster, pool, after, sent);
    if (resizes(before, after))
        checkResize(cluster, before, after);
    return after;
}
function startingPoint(cluster, { properties }, sent) {
    if (cluster.behaviour.omittedProperties === 'kept')
        return properties;
    // A default that the pool never showed does not appear now.
    const defaults = defaultsFor(cluster, sent);
    const shown = (0,model_value/* omit */.cJ)(defaults, ...Object.keys(defaults).filter((key) => !(key in properties)));
    return ALWAYS_KEPT.reduce((base, path) => (0,model_value/* withValue */.cO)(base, path, (0,model_value/* valueAt */.fK)(properties, path)), shown);
}
function countAfter(cluster, pool, merged, sent) {
    const { behaviour } = cluster;
    const before = pool.properties;
    const live = before.count ?? 0;
    const asked = merged.count ?? live;
    if ((0,aks_properties/* isStopped */.id)(before)) {
        if (!(0,aks_properties/* isStopped */.id)(merged))
            return (!merged.enableAutoScaling && sent.count) || pool.parkedCount;
        if (sent.count && !merged.enableAutoScaling && behaviour.scalingStoppedPool === 'refused') {
            throw (0,refusals/* notAllowed */.mj)(`Agent pool ${pool.name} is stopped, so it cannot be scaled.`);
        }
        return 0;
    }
    if (!merged.enableAutoScaling) {
        const ignored = before.enableAutoScaling && behaviour.countWhenAutoscalerTurnsOff === 'ignored';
        return ignored || (0,aks_properties/* isStopped */.id)(merged) ? live : asked;
    }
    if (!before.enableAutoScaling) {
        if (sent.count === undefined && behaviour.countOmittedWhenAutoscalerTurnsOn === 'refused') {
            throw (0,refusals/* invalid */.Gq)('count', 'count is required when the autoscaler is turned on.');
        }
        if ((sent.count ?? live) !== live && behaviour.countChangeWhenAutoscalerTurnsOn === 'refused') {
            throw (0,refusals/* notAllowed */.mj)('The autoscaler cannot be turned on while count is changed.');
        }
    }
    return live;
}
function comparable(pool, path) {
    const value = (0,model_value/* valueAt */.fK)(pool, path) ?? IMPLIED[path];
    if (path === 'availabilityZones')
        return pool.availabilityZones?.toSorted();
    if (path === 'scaleSetEvictionPolicy' && !(0,aks_properties/* isSpot */.v7)(pool))
        return undefined;
    return typeof value === 'string' ? value.toLowerCase() : value;
}
function checkFixed({ behaviour }, before, after) {
    const restated = after.scaleSetPriority === 'Regular' && behaviour.regularPriorityOnUpdate === 'refused';
    if ((0,aks_properties/* isSpot */.v7)(before) !== (0,aks_properties/* isSpot */.v7)(after) || restated) {
        throw (0,refusals/* badRequest */.li)('scaleSetPriority', "Changing property 'scaleSetPriority' is not allowed.");
    }
    const fixed = [
        ...FIXED,
        ...(before.osType === 'Windows' ? ['osSKU', 'enableFIPS'] : []),
        ...(behaviour.gpuDriverChange === 'refused' ? ['gpuProfile.driver'] : []),
    ];
    const changed = fixed.find((it) => !(0,aks_properties/* sameValue */.eE)(comparable(before, it), comparable(after, it)));
    if (changed)
        throw (0,refusals/* changeNotAllowed */.oA)(`properties.${changed}`);
    const priceChange = Math.abs((before.spotMaxPrice ?? -1) - (after.spotMaxPrice ?? -1));
    if ((0,aks_properties/* isSpot */.v7)(before) && priceChange > 1.5e-5)
        throw (0,refusals/* changeNotAllowed */.oA)('properties.spotMaxPrice');
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/pool-rules.js









const CHOICES = {
    mode: 'System User Gateway',
    type: 'VirtualMachineScaleSets VirtualMachines AvailabilitySet',
    osType: 'Linux Windows',
    osDiskType: 'Managed Ephemeral',
    scaleDownMode: 'Delete Deallocate',
    scaleSetPriority: 'Regular Spot',
    scaleSetEvictionPolicy: 'Delete Deallocate',
    'powerState.code': 'Running Stopped',
    osSKU: `Ubuntu Ubuntu2204 Ubuntu2404 Ubuntu2604 AzureLinux AzureLinux3 AzureContainerLinux Mariner
    CBLMariner Windows2019 Windows2022 Windows2025`,
};
const RANGES = {
    count: [0, 1000],
    minCount: [0, 1000],
    maxCount: [0, 1000],
    maxPods: [10, 250],
    osDiskSizeGB: [0, 2048],
    'upgradeSettings.drainTimeoutInMinutes': [5, 1440],
    'upgradeSettings.nodeSoakDurationInMinutes': [0, 30],
    'gatewayProfile.publicIPPrefixSize': [28, 31],
};
function demand(holds, target, message) {
    if (!holds)
        throw (0,refusals/* invalid */.Gq)(target, message);
}
/** Refuses a value that no pool may be sent. */
function checkValues(sent) {
    for (const [path, choices] of Object.entries(CHOICES)) {
        const value = (0,model_value/* textAt */.$6)(sent, path);
        const known = value === undefined || choices.split(/\s+/).includes(value);
        demand(known, path, `'${value}' is not a valid ${path}.`);
    }
    for (const [path, [least, most]] of Object.entries(RANGES)) {
        const value = (0,model_value/* numberAt */.tk)(sent, path) ?? least;
        demand(value >= least && value <= most, path, `${path} must be from ${least} to ${most}.`);
    }
    if (sent.orchestratorVersion)
        checkVersionFormat(sent.orchestratorVersion, 'orchestratorVersion');
    for (const taint of sent.nodeTaints ?? []) {
        const wellFormed = /^[^=:\s]+(=[^=:\s]*)?:(NoSchedule|PreferNoSchedule|NoExecute)$/.test(taint);
        demand(wellFormed, 'nodeTaints', `Taint '${taint}' is not of the form key=value:effect.`);
    }
}
/** Refuses a pool that may not exist in this cluster. */
function checkPool(cluster, name, pool, before) {
    if (!before)
        checkName(name, pool);
    if (!before || resizes(before, pool))
        checkHardware(pool);
    checkScale(cluster, pool, before);
    checkOperatingSystem(cluster, pool);
    checkVersion(cluster, name, pool, before);
    if (pool.mode === 'System')
        checkSystem(pool);
    if (pool.mode === 'Gateway')
        checkGateway(pool);
    if ((0,aks_properties/* isSpot */.v7)(pool))
        checkSpot(pool);
    demand(pool.scaleDownMode !== 'Deallocate' || pool.osDiskType !== 'Ephemeral', 'scaleDownMode', 'Deallocate needs a Managed OS disk.');
    for (const key of Object.keys(pool.nodeLabels ?? {})) {
        const allowed = (key === aks_properties/* SPOT_LABEL */.aE && (0,aks_properties/* isSpot */.v7)(pool)) || Object.hasOwn(before?.nodeLabels ?? {}, key);
        const reserved = /^kubernetes\.(azure\.com|io)\//.test(key);
        demand(allowed || !reserved, 'nodeLabels', `Label '${key}' has a reserved prefix.`);
    }
    if ((0,aks_properties/* isStopped */.id)(pool) && (0,model_value/* textAt */.$6)(cluster.properties, 'nodeProvisioningProfile.mode') === 'Auto') {
        throw (0,refusals/* notAllowed */.mj)('Pools cannot be stopped while node auto-provisioning is on.');
    }
}
function checkName(name, { osType }) {
    const longest = osType === 'Windows' ? 6 : 12;
    demand(/^[a-z][a-z0-9]*$/.test(name) && name.length <= longest && name !== 'aksmanagedap', 'agentPoolProfile.name', `Agent pool name '${name}' is invalid. It must start with a letter, have at most ${longest} lower-case letters and digits, and not be reserved.`);
}
function checkHardware(pool) {
    const { vmSize, osDiskType, osDiskSizeGB } = pool;
    const room = localDiskOf(vmSize) ?? Infinity;
    if (osDiskType === 'Ephemeral' && Number(osDiskSizeGB) > room) {
        throw new http/* Refusal */.P_(400, {
            code: room === 0 ? 'VMSizeDoesNotSupportEphemeralOS' : 'VMCannotFitEphemeralOSDisk',
            message: `The virtual machine size ${vmSize} has ${room} GB for an ephemeral OS disk of ${Number(osDiskSizeGB)} GB.`,
        });
    }
    demand(pool.kubeletDiskType !== 'Temporary' || room > 0, 'kubeletDiskType', `${vmSize} has no temporary disk.`);
    if (!vmSize || hasGpu(pool))
        return;
    demand(!pool.gpuInstanceProfile, 'gpuInstanceProfile', `${vmSize} has no GPU.`);
    demand((0,model_value/* textAt */.$6)(pool, 'gpuProfile.driver') !== 'Install', 'gpuProfile', `${vmSize} has no GPU.`);
}
function checkScale({ behaviour }, pool, before) {
    const { count = 0, minCount, maxCount, maxPods = 30 } = pool;
    if (!pool.enableAutoScaling) {
        const bounded = minCount !== undefined || maxCount !== undefined;
        demand(!bounded, 'minCount', 'minCount and maxCount need enableAutoScaling.');
    }
    else if (minCount === undefined || maxCount === undefined) {
        throw (0,refusals/* invalid */.Gq)('minCount', 'The autoscaler needs minCount and maxCount.');
    }
    else {
        demand(minCount <= maxCount, 'minCount', 'minCount must not be above maxCount.');
        const checked = !before && behaviour.countOutsideBoundsAtCreate === 'refused';
        const inside = count >= minCount && count <= maxCount;
        demand(inside || !checked, 'count', 'count must be between minCount and maxCount.');
    }
    const nodes = (0,aks_properties/* mostNodesOf */.eN)(pool);
    if (nodes > 0 && (pool.mode === 'System' || behaviour.podMinimumAppliesTo === 'every-pool')) {
        demand(nodes * maxPods >= 30, 'maxPods', 'The pool must have room for at least 30 pods.');
    }
    if (pool.virtualMachinesProfile) {
        const target = 'virtualMachinesProfile';
        demand(pool.type === 'VirtualMachines', target, `${target} needs type VirtualMachines.`);
        demand((0,aks_properties/* scaleProfilesOf */.qB)(pool).length <= 5, target, 'A pool has at most 5 scale profiles.');
        demand(!pool.enableAutoScaling, target, `${target} takes the place of enableAutoScaling.`);
    }
}
function checkOperatingSystem(cluster, pool) {
    const windows = pool.osType === 'Windows';
    const matching = pool.osSKU === undefined || pool.osSKU.startsWith('Windows') === windows;
    demand(matching, 'osSKU', `osSKU ${pool.osSKU} does not go with osType ${pool.osType}.`);
    if (!windows)
        return;
    demand(pool.osSKU !== 'Windows2025' || pool.enableFIPS, 'enableFIPS', 'Windows2025 needs FIPS.');
    demand(cluster.properties.windowsProfile, 'osType', 'The cluster has no windowsProfile.');
    for (const key of ['linuxOSConfig', 'messageOfTheDay']) {
        demand((0,aks_properties/* isEmpty */.Im)(pool[key]), key, `A Windows pool cannot have ${key}.`);
    }
}
function versionIncompatible(name, version, controlPlane) {
    if (!isNewer(version, controlPlane) && minorOf(controlPlane) - minorOf(version) <= 3)
        return;
    return new http/* Refusal */.P_(400, {
        code: 'NodePoolMcVersionIncompatible',
        message: `Node pool ${name} version ${version} and control plane version ${controlPlane} are incompatible.`,
    });
}
function checkVersion(cluster, name, pool, before) {
    const version = pool.currentOrchestratorVersion ?? cluster.currentVersion;
    const running = before?.currentOrchestratorVersion;
    if (version === running)
        return;
    const refusal = versionIncompatible(name, version, cluster.currentVersion);
    if (refusal)
        throw refusal;
    checkMove(cluster, name, pool);
}
const allowsUnavailable = (pool) => parseInt((0,model_value/* textAt */.$6)(pool, 'upgradeSettings.maxUnavailable') ?? '') > 0;
function checkSystem(pool) {
    demand(pool.osType !== 'Windows', 'osType', 'A System pool must be Linux.');
    demand(!(0,aks_properties/* isStopped */.id)(pool), 'powerState', 'A System pool cannot be stopped.');
    demand((pool.minCount ?? (0,aks_properties/* mostNodesOf */.eN)(pool)) >= 1, 'count', 'A System pool needs a node.');
    demand(!allowsUnavailable(pool), 'maxUnavailable', 'A System pool cannot have maxUnavailable.');
    const taint = pool.nodeTaints?.find((it) => !/^CriticalAddonsOnly[=:]|:PreferNoSchedule$/.test(it));
    if (taint && !(0,aks_properties/* isSpot */.v7)(pool)) {
        throw new http/* Refusal */.P_(400, {
            code: 'SystemPoolHasRestrictedTaint',
            message: `Placing taint '${taint}' on a system pool is not supported.`,
        });
    }
}
function checkGateway(pool) {
    const most = 2 ** (32 - ((0,model_value/* numberAt */.tk)(pool, 'gatewayProfile.publicIPPrefixSize') ?? 31));
    demand(!pool.enableAutoScaling, 'enableAutoScaling', 'A Gateway pool cannot autoscale.');
    demand(pool.osType !== 'Windows', 'osType', 'A Gateway pool must be Linux.');
    demand((0,aks_properties/* mostNodesOf */.eN)(pool) <= most, 'count', `This prefix size allows at most ${most} nodes.`);
}
function checkSpot(pool) {
    const price = pool.spotMaxPrice ?? -1;
    const surges = (0,model_value/* textAt */.$6)(pool, 'upgradeSettings.maxSurge');
    demand(pool.mode === 'User', 'mode', 'A Spot pool must be a User pool.');
    demand(pool.type === 'VirtualMachineScaleSets', 'type', 'A Spot pool must be a scale set.');
    demand(price === -1 || price > 0, 'spotMaxPrice', 'spotMaxPrice must be -1 or above zero.');
    demand(!surges, 'maxSurge', "Spot pools can't set max surge.");
    demand(!allowsUnavailable(pool), 'maxUnavailable', "Spot pools can't set max unavailable.");
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/room.js




const MAX_POOLS = 100;
/** Azure keeps five addresses of every subnet. */
const RESERVED_ADDRESSES = 5;
const room_sizeOf = (cidr) => 2 ** (32 - Number(cidr.split('/')[1]));
const networkOf = (subnetId) => subnetId.replace(/\/subnets\/.*/i, '');
const tooSmall = (range, needed, available) => new http/* Refusal */.P_(400, {
    code: 'InsufficientSubnetSize',
    message: `Pre-allocated IPs ${needed} exceeds IPs available ${available} in ${range}.`,
});
/** Refuses a new or larger pool for which the cluster or its network has no room. */
function checkRoom(cluster, pool, others) {
    if (others.length >= MAX_POOLS)
        throw (0,refusals/* notAllowed */.mj)(`A cluster has at most ${MAX_POOLS} pools.`);
    const nodes = (0,aks_properties/* mostNodesOf */.eN)(pool, ...others);
    const mostNodes = (0,model_value/* textAt */.$6)(cluster.envelope, 'sku.tier') === 'Free' ? 1000 : 5000;
    if (nodes > mostNodes)
        throw (0,refusals/* notAllowed */.mj)(`This cluster can have at most ${mostNodes} nodes.`);
    // With overlay and kubenet, every node takes a /24 of the pod range.
    const podRange = (0,model_value/* textAt */.$6)(cluster.properties, 'networkProfile.podCidr');
    if (podRange && nodes * 256 > room_sizeOf(podRange)) {
        throw tooSmall(podRange, nodes * 256, room_sizeOf(podRange));
    }
    const balancer = (0,model_value/* valueAt */.fK)(cluster.properties, 'networkProfile.loadBalancerProfile');
    const ports = nodes * ((0,model_value/* numberAt */.tk)(balancer, 'allocatedOutboundPorts') ?? 0);
    if (ports > 64_000 * ((0,model_value/* numberAt */.tk)(balancer, 'managedOutboundIPs.count') ?? 1)) {
        throw new http/* Refusal */.P_(400, {
            code: 'InvalidLoadBalancerProfileAllocatedOutboundPorts',
            message: `The load balancer profile has too few outbound ports for ${nodes} nodes.`,
        });
    }
    const subnetId = pool.vnetSubnetID;
    if (!subnetId)
        return;
    const elsewhere = others.some((it) => it.vnetSubnetID && !(0,model_value/* sameText */.QV)(networkOf(it.vnetSubnetID), networkOf(subnetId)));
    if (elsewhere)
        throw (0,refusals/* invalid */.Gq)('vnetSubnetID', 'All pools must be in one virtual network.');
    checkSubnet(cluster, subnetId, [pool, ...others]);
}
/** A subnet that the simulator was not told about has room for anything. */
function checkSubnet(cluster, subnetId, pools) {
    const subnet = (0,model_value/* valueAt */.fK)(cluster.service.simulator.resources.get(subnetId), 'properties');
    const [range] = [(0,model_value/* valueAt */.fK)(subnet, 'addressPrefix') ?? (0,model_value/* valueAt */.fK)(subnet, 'addressPrefixes')].flat();
    if (typeof range !== 'string')
        return;
    const network = (key) => (0,model_value/* textAt */.$6)(cluster.properties, `networkProfile.${key}`);
    const flat = network('networkPlugin') === 'azure' && network('networkPluginMode') !== 'overlay';
    const needed = pools
        .filter((it) => (0,model_value/* sameText */.QV)(it.vnetSubnetID, subnetId))
        .map((it) => (0,aks_properties/* mostNodesOf */.eN)(it) * (flat && !it.podSubnetID ? (it.maxPods ?? 0) + 1 : 1))
        .reduce((total, addresses) => total + addresses);
    const available = room_sizeOf(range) - RESERVED_ADDRESSES;
    if (needed > available)
        throw tooSmall(range, needed, available);
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/pool-change.js









/** A checked write to one pool, whether it came by its own PUT or inside the cluster's. */
class PoolChange {
    cluster;
    pool;
    before;
    after;
    kind;
    /** It finishes an earlier roll, and so has machines to boot whatever its kind. */
    resumes;
    /** Why it will fail after being accepted. */
    error;
    givesVersion;
    /** Throws the refusal, if there is one. Changes nothing. */
    constructor(cluster, name, properties) {
        this.cluster = cluster;
        const existing = cluster.members.get(name);
        if (existing?.deleteStarted) {
            throw (0,refusals/* notAllowed */.mj)(`Deletion was issued on ${name}. The only allowed operation is deletion.`);
        }
        const sent = sentProperties(properties);
        checkValues(sent);
        const before = existing?.properties;
        const after = existing ? updated(cluster, existing, sent) : created(cluster, sent);
        checkPool(cluster, name, after, before);
        if (!before || (0,aks_properties/* mostNodesOf */.eN)(after) > (0,aks_properties/* mostNodesOf */.eN)(before)) {
            const others = [...cluster.members.values()].filter((it) => it !== existing);
            checkRoom(cluster, after, others.map((it) => it.properties));
        }
        this.pool = existing ?? new Pool(cluster.id, name, after);
        this.before = before;
        this.after = after;
        this.givesVersion = sent.orchestratorVersion !== undefined;
        // Naming the image that an unfinished roll was leaving turns that roll round.
        const heading = existing?.scaleSet.model.nodeImageVersion;
        const turns = heading && sent.nodeImageVersion && heading !== after.nodeImageVersion;
        this.kind = !before ? 'create' : turns ? 'upgrade' : this.kindOfUpdate(before);
        this.resumes = this.kind !== 'power' && !!existing?.scaleSet.outdated.length;
        this.error = cluster.service.reviewWrite({ cluster, name, before, after }) ?? this.clash();
    }
    get alters() {
        return !(0,aks_properties/* sameValue */.eE)((0,model_value/* omit */.cJ)(this.after, 'provisioningState'), (0,model_value/* omit */.cJ)(this.before ?? {}, 'provisioningState'));
    }
    /** The pool shows its new values at once, and gains no node yet. A stop drains nothing. */
    accept(cluster) {
        const { pool, after, kind } = this;
        const power = (0,aks_properties/* isStopped */.id)(after) ? 'Stopping' : 'Starting';
        const states = {
            create: 'Creating',
            update: 'Updating',
            scale: 'Scaling',
            upgrade: 'Upgrading',
            power,
        };
        pool.followsControlPlane = (!this.before || pool.followsControlPlane) && !this.givesVersion;
        if (this.before)
            pool.remember(after, cluster.service.simulator.now());
        pool.store({ ...after, provisioningState: states[kind] });
        if (!after.enableAutoScaling)
            pool.staleCount = undefined;
        const { scaleSet } = pool;
        if (kind === 'upgrade' || kind === 'power' || scaleSet.machines.length === 0)
            scaleSet.model = after;
        // In reported trials a scale-in took cordoned nodes first, though AKS does not promise that.
        const nodes = cluster.startedKubernetes?.plane.nodes.byName;
        const leaving = scaleSet.fit(({ name }) => !!nodes?.get(name)?.object.spec.unschedulable);
        if ((0,aks_properties/* isStopped */.id)(after))
            scaleSet.remove(leaving);
        cluster.members.set(pool.name, pool);
    }
    carryOut(cluster, operation) {
        perform(cluster, operation, reconcile(cluster, this.pool, operation));
    }
    finish({ status, error }) {
        const { pool, before } = this;
        if (status === 'Canceled' && before && this.kind === 'power') {
            pool.store(before);
            pool.reachSize();
        }
        pool.enter(status);
        if (status === 'Failed' && error)
            pool.properties.status = { provisioningError: error };
        else
            delete pool.properties.status;
        if (status !== 'Succeeded')
            return;
        const { count = 0, minCount = 0 } = pool.properties;
        if (count < minCount && !(0,aks_properties/* isStopped */.id)(pool.properties))
            pool.properties.count = minCount;
        // An image upgrade that this write resumed has now reached every node.
        const { nodeImageVersion } = pool.scaleSet.model;
        if (nodeImageVersion)
            pool.properties.nodeImageVersion = nodeImageVersion;
        pool.reachSize();
    }
    kindOfUpdate(before) {
        const differs = (path) => !(0,aks_properties/* sameValue */.eE)((0,model_value/* valueAt */.fK)(before, path), (0,model_value/* valueAt */.fK)(this.after, path));
        if ((0,aks_properties/* isStopped */.id)(before) !== (0,aks_properties/* isStopped */.id)(this.after))
            return 'power';
        const scales = differs('count') || differs('virtualMachinesProfile');
        const changed = (path) => (path in before || !/Version$/.test(path)) && differs(path);
        if (scales && changed('currentOrchestratorVersion')) {
            throw (0,refusals/* notAllowed */.mj)('An agent pool cannot be scaled and upgraded in one request.');
        }
        const mixed = scales && ['nodeLabels', 'nodeTaints', 'tags'].some(differs);
        if (mixed && this.cluster.behaviour.scaleWithOtherChanges === 'refused') {
            throw (0,refusals/* notAllowed */.mj)('Labels, taints and tags cannot be updated while the pool is scaled.');
        }
        if (reimages(before, this.after))
            return 'upgrade';
        return scales ? 'scale' : 'update';
    }
    /** Pools that are created together race to claim their subnet. */
    clash() {
        const { parallelCreates } = this.cluster.behaviour;
        const joins = (pool) => pool.operation?.kind === 'create';
        if (parallelCreates === 'accepted' || this.kind !== 'create')
            return undefined;
        const keys = [
            'podSubnetID',
            ...(parallelCreates === 'clash-in-any-subnet' ? ['vnetSubnetID'] : []),
        ];
        const shared = (rival) => (key) => key in this.after && (0,model_value/* sameText */.QV)((0,model_value/* textAt */.$6)(this.after, key), (0,model_value/* textAt */.$6)(rival.properties, key));
        const rival = [...this.cluster.members.values()].find((it) => joins(it) && keys.some(shared(it)));
        return (rival && {
            code: 'SetVNetOwnershipFailed',
            message: `Set virtual network ownership failed: it is being updated for ${rival.name}.`,
        });
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/pool-fields.js
// The fields of a pool, by API version.


const NEWEST_STABLE = '2026-06-01';
/** The newest stable version's fields, by the object that holds them. Older ones are taken to have them all. */
const STABLE = {
    '': `eTag count vmSize osDiskSizeGB osDiskType kubeletDiskType workloadRuntime messageOfTheDay
    vnetSubnetID podSubnetID podIPAllocationMode maxPods osType osSKU maxCount minCount
    enableAutoScaling scaleDownMode type mode orchestratorVersion currentOrchestratorVersion
    nodeImageVersion upgradeSettings provisioningState powerState availabilityZones
    enableNodePublicIP nodePublicIPPrefixID scaleSetPriority scaleSetEvictionPolicy spotMaxPrice tags
    nodeLabels nodeTaints proximityPlacementGroupID kubeletConfig linuxOSConfig
    enableEncryptionAtHost enableUltraSSD enableFIPS gpuInstanceProfile creationData
    capacityReservationGroupID hostGroupID networkProfile windowsProfile securityProfile gpuProfile
    gatewayProfile artifactStreamingProfile virtualMachinesProfile virtualMachineNodesStatus status
    localDNSProfile`,
    upgradeSettings: 'maxSurge maxUnavailable drainTimeoutInMinutes nodeSoakDurationInMinutes undrainableNodeBehavior',
    securityProfile: 'enableVTPM enableSecureBoot sshAccess',
    networkProfile: 'nodePublicIPTags allowedHostPorts applicationSecurityGroups dranet',
    gpuProfile: 'driver',
    kubeletConfig: `cpuManagerPolicy cpuCfsQuota cpuCfsQuotaPeriod imageGcHighThreshold
    imageGcLowThreshold topologyManagerPolicy allowedUnsafeSysctls failSwapOn containerLogMaxSizeMB
    containerLogMaxFiles podMaxPids`,
};
/** Every preview version is taken to have all of these. */
const PREVIEW = `enableCustomCATrust nodeInitializationTaints upgradeStrategy upgradeSettingsBlueGreen
  upgradeSettings.maxBlockedNodes gpuProfile.installGPUDriver gpuProfile.driverType kubeletConfig.seccompDefault`.split(/\s+/);
const versionOf = ({ query }) => query.get('api-version')?.toLowerCase() ?? NEWEST_STABLE;
const hiddenFrom = (request) => versionOf(request).endsWith('-preview') ? [] : PREVIEW;
/** A pool resource without the fields that the request's version lacks. */
function shownTo(request, resource) {
    return hiddenFrom(request).reduce((rest, path) => (0,model_value/* withValue */.cO)(rest, `properties.${path}`, undefined), resource);
}
function beyondStable(sent) {
    return Object.entries(STABLE).flatMap(([holder, names]) => {
        const object = holder ? sent[holder] : sent;
        const known = names.toLowerCase().split(/\s+/);
        return Object.keys((0,model_value/* isObject */.Gv)(object) ? object : {})
            .filter((key) => !known.includes(key.toLowerCase()))
            .map((key) => (holder ? `${holder}.${key}` : key));
    });
}
/**
 * The properties of a PUT as its version reads them. A field that it lacks is refused from
 * 2024-01-01 and ignored before. A stored field that it cannot see stays.
 */
function readBy(request, sent, stored, pools) {
    const hidden = hiddenFrom(request);
    // A field that a pool was seeded with stands for one that the service has gained since.
    const exists = (path) => PREVIEW.includes(path) || pools.some((it) => (0,model_value/* valueAt */.fK)(it, path) !== undefined);
    const unknown = beyondStable(sent).filter((path) => hidden.includes(path) || !exists(path));
    if (unknown[0] && versionOf(request) >= '2024-01-01') {
        throw new http/* Refusal */.P_(400, {
            code: 'UnmarshalError',
            message: `Invalid request body. Converting request body to an agent pool encountered error: json: unknown field "${unknown[0].split('.').at(-1)}"`,
        });
    }
    const read = unknown.reduce((rest, path) => (0,model_value/* withValue */.cO)(rest, path, undefined), sent);
    return hidden.reduce((all, path) => (0,model_value/* withValue */.cO)(all, path, (0,model_value/* valueAt */.fK)(stored, path)), read);
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/pool-writes.js







function poolResource(cluster, pool, overrides) {
    return {
        id: cluster.poolId(pool.name),
        name: pool.name,
        type: 'Microsoft.ContainerService/managedClusters/agentPools',
        properties: { ...pool.view(cluster.behaviour), ...overrides },
    };
}
function requirePool(cluster, name) {
    const pool = cluster.members.get(name);
    if (pool)
        return pool;
    throw new http/* Refusal */.P_(404, {
        code: 'NotFound',
        message: `Could not find the agentpool: ${name} in subscription: ${cluster.subscriptionId}, resourceGroup: ${cluster.resourceGroup}, resourceName: ${cluster.name}.`,
        subcode: 'GetAgentPool_NotFound',
    });
}
/** Refuses while the cluster is stopped, or it or one of these pools is busy. */
function checkAvailable(cluster, ...pools) {
    if (cluster.operation)
        throw (0,refusals/* busy */.S2)(cluster.operation.kind, `the managed cluster ${cluster.name}`);
    if ((0,aks_properties/* isStopped */.id)(cluster.properties)) {
        throw (0,refusals/* notAllowed */.mj)(`Managed cluster ${cluster.name} is stopped. Start it first.`);
    }
    const working = pools.find((pool) => pool?.operation);
    if (working?.operation)
        throw (0,refusals/* busy */.S2)(working.operation.kind, `the agent pool ${working.name}`);
}
const noSystemPool = () => (0,refusals/* notAllowed */.mj)('There has to be at least one system agent pool.');
/** An Automatic cluster has System pools that it does not list. */
const needsSystemPool = (cluster) => (0,model_value/* textAt */.$6)(cluster.envelope, 'sku.name') !== 'Automatic';
function checkNotLastSystemPool(cluster, pool) {
    const serves = (it) => it.properties.mode === 'System' && !it.deleteStarted;
    const another = [...cluster.members.values()].some((it) => it !== pool && serves(it));
    if (serves(pool) && !another && needsSystemPool(cluster))
        throw noSystemPool();
}
function putPool(cluster, name, request) {
    const existing = cluster.members.get(name);
    (0,refusals/* checkConditions */.jB)(request, existing);
    checkAvailable(cluster, existing);
    const all = [...cluster.members.values()].map((it) => it.properties);
    const sent = readBy(request, (0,http/* resourceIn */.Ol)(request).properties, existing?.properties, all);
    const change = new PoolChange(cluster, name, sent);
    if (existing && change.after.mode !== 'System')
        checkNotLastSystemPool(cluster, existing);
    const status = existing ? 200 : 201;
    if (request.dryRun)
        return { status, body: shownTo(request, poolResource(cluster, change.pool, change.after)) };
    const nodes = (0,aks_properties/* nodesOf */.Nh)(change.after);
    const progress = (share) => existing || nodes === 0 || share < 0.1
        ? undefined
        : `CreatingAgentPool: ${Math.round(share * share * nodes)}/${nodes} nodes completed`;
    const operation = cluster.write(() => {
        change.accept(cluster);
        const { operations } = cluster.service.simulator;
        const durationMs = operations.durationOf(change.resumes ? 'upgrade' : change.kind);
        const work = { kind: change.kind, durationMs, error: change.error, progress };
        return cluster.begin(change.pool, work, (ended) => change.finish(ended));
    });
    change.carryOut(cluster, operation);
    const body = shownTo(request, poolResource(cluster, change.pool));
    return { status, headers: operation.headers(request), body, operation };
}
function deletePool(cluster, name, request) {
    const pool = cluster.members.get(name);
    if (!pool)
        return { status: 204 };
    const { deleteOfBusyPool, deleteDrains } = cluster.behaviour;
    (0,refusals/* checkConditions */.jB)(request, pool);
    checkAvailable(cluster, pool.deleteStarted || deleteOfBusyPool === 'preempts' ? undefined : pool);
    checkNotLastSystemPool(cluster, pool);
    const before = pool.properties;
    const failure = cluster.service.reviewWrite({ cluster, name, before, after: undefined });
    const skipsBudgets = request.query.get('ignore-pod-disruption-budget')?.toLowerCase() === 'true';
    const blocked = pool.drainBlocked && deleteDrains === 'yes' && !skipsBudgets;
    const message = `Agent pool ${name} could not be deleted.`;
    const error = failure ?? (blocked ? drainFailure('DeleteVMSSAgentPoolFailed', message) : undefined);
    pool.operation?.cancel({
        code: 'AKSOperationPreemptedByDelete',
        message: 'This operation has been preempted by a delete.',
    });
    const operation = cluster.write(() => {
        pool.deleteStarted = true;
        pool.enter('Deleting');
        return cluster.begin(pool, { kind: 'delete', error }, ({ status, error: cause }) => {
            if (status === 'Succeeded')
                cluster.members.delete(name);
            else
                pool.enter(status);
            if (status === 'Failed' && cause)
                pool.properties.status = { provisioningError: cause };
        });
    });
    if (deleteDrains === 'yes' && !error)
        perform(cluster, operation, emptyForDelete(cluster, pool, skipsBudgets));
    return { status: 202, headers: operation.headers(request, { location: true }), operation };
}
/** Aborts the operation of the pool, or else of the cluster. */
function abort(cluster, request, name) {
    const pool = name === undefined ? undefined : requirePool(cluster, name);
    const running = (pool ?? cluster).operation;
    if (!running) {
        const message = `${pool ? `Agent pool ${name}` : 'The cluster'} has no running operation to abort.`;
        throw new http/* Refusal */.P_(409, { code: 'OperationNotAllowed', message });
    }
    running.fate = 'never';
    running.aborted = true;
    const operation = cluster.service.simulator.operations.start({
        kind: 'abort',
        resourceId: running.resourceId,
        subscriptionId: cluster.subscriptionId,
        location: cluster.location,
        onEnd: () => running.cancel({ code: 'OperationCanceled', message: 'It was aborted.' }),
    });
    const headers = operation.headers(request, { location: true });
    return { status: 202, headers, body: pool && poolResource(cluster, pool), operation };
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/cluster-writes.js














const DEFAULT_VERSION = '1.33';
const OVERLAY = { networkPlugin: 'azure', networkPluginMode: 'overlay' };
const cluster_writes_READ_ONLY = [
    'provisioningState',
    'powerState',
    'currentKubernetesVersion',
    'fqdn',
    'resourceUID',
];
const WRITE_ONLY = ['servicePrincipalProfile.secret', 'windowsProfile.adminPassword'];
const cluster_writes_FIXED = ['dnsPrefix', 'nodeResourceGroup'];
const cluster_writes_ALWAYS_KEPT = [
    ...cluster_writes_READ_ONLY,
    ...cluster_writes_FIXED,
    'kubernetesVersion',
    'maxAgentPools',
    'networkProfile',
];
/** What the service gives every cluster. */
function clusterDefaults({ resourceGroup, name, location }) {
    return {
        provisioningState: 'Succeeded',
        powerState: { code: 'Running' },
        fqdn: `${name.toLowerCase()}.hcp.invalid`,
        // Random in AKS. Made from the name here, so that runs repeat.
        resourceUID: (0,external_node_crypto_.createHash)('sha256').update(`${resourceGroup}/${name}`).digest('hex').slice(0, 24),
        nodeResourceGroup: `MC_${resourceGroup}_${name}_${location}`,
        maxAgentPools: MAX_POOLS,
    };
}
function propertiesAfter(draft, live, sent) {
    const { omittedProperties, partialAutoscalerProfile } = draft.behaviour;
    const network = (0,model_value/* valueAt */.fK)(sent, 'networkProfile.networkPlugin') ? {} : OVERLAY;
    const old = live?.properties ?? {
        ...clusterDefaults(draft),
        networkProfile: network,
    };
    const forgotten = omittedProperties === 'reset' ? Object.keys((0,model_value/* omit */.cJ)(old, ...cluster_writes_ALWAYS_KEPT)) : [];
    const merged = (0,aks_properties/* patched */.es)((0,model_value/* omit */.cJ)(old, ...forgotten), (0,model_value/* omit */.cJ)(sent, ...cluster_writes_READ_ONLY, 'agentPoolProfiles'));
    const moved = cluster_writes_FIXED.find((key) => old[key] && !(0,model_value/* sameText */.QV)((0,model_value/* textAt */.$6)(old, key), (0,model_value/* textAt */.$6)(merged, key)));
    if (live && moved)
        throw (0,refusals/* changeNotAllowed */.oA)(moved);
    if ((0,model_value/* isObject */.Gv)(sent.autoScalerProfile)) {
        checkProfile(sent.autoScalerProfile);
        const kept = partialAutoscalerProfile === 'merged' ? old.autoScalerProfile : undefined;
        merged.autoScalerProfile = (0,aks_properties/* patched */.es)((0,model_value/* isObject */.Gv)(kept) ? kept : defaultProfile, sent.autoScalerProfile);
    }
    const version = (0,model_value/* textAt */.$6)(sent, 'kubernetesVersion') || (live?.version ?? DEFAULT_VERSION);
    checkVersionFormat(version, 'kubernetesVersion');
    const current = resolveVersion(version, live?.currentVersion);
    if (live && current !== live.currentVersion && !offeredTo(live).includes(current)) {
        throw (0,refusals/* notAllowed */.mj)(`Upgrading Kubernetes version ${live.currentVersion} to ${current} is not allowed.`);
    }
    const versioned = { ...merged, kubernetesVersion: version, currentKubernetesVersion: current };
    return WRITE_ONLY.reduce((it, path) => (0,model_value/* withValue */.cO)(it, path, undefined), versioned);
}
function profilesIn(value, live) {
    const target = 'agentPoolProfiles';
    const list = Array.isArray(value) ? value.filter((it) => (0,model_value/* isObject */.Gv)(it)) : [];
    const profiles = new Map(list.map((it) => [(0,model_value/* textAt */.$6)(it, 'name') ?? '', (0,model_value/* omit */.cJ)(it, 'name')]));
    if (profiles.size < list.length)
        throw (0,refusals/* invalid */.Gq)(target, 'Agent pool names must be unique.');
    if (!live && profiles.size === 0)
        throw (0,refusals/* invalid */.Gq)(target, `Required parameter ${target} is missing.`);
    const added = live && [...profiles.keys()].find((name) => !live.members.has(name));
    if (added !== undefined) {
        throw (0,refusals/* badRequest */.li)(target, `A new agent pool was introduced: ${added}. Adding agent pools to an existing cluster is not allowed through managed cluster operations. Use per agent pool operations.`);
    }
    return profiles;
}
function poolChanges(draft, live, sent) {
    const { securityProfileInClusterPut, poolChangesInMultiPoolClusterPut } = draft.behaviour;
    const changes = [...profilesIn(sent.agentPoolProfiles, live)].map(([name, profile]) => {
        const secured = profile.securityProfile ?? profile.artifactStreamingProfile;
        if (live && secured && securityProfileInClusterPut === 'refused') {
            throw (0,refusals/* badRequest */.li)('agentPoolProfiles', `Set the profiles of ${name} through its own API.`);
        }
        const change = new PoolChange(draft, name, profile);
        // The pools that follow must find room beside this one.
        draft.members.set(name, new Pool(draft.id, name, change.after));
        return change;
    });
    const pools = [...draft.members.values()];
    const hasSystemPool = pools.some((it) => it.properties.mode === 'System');
    if (changes.length > 0 && !hasSystemPool && needsSystemPool(draft))
        throw noSystemPool();
    if (!live)
        return changes;
    const altered = pools.length > 1 && changes.some((change) => change.alters && !raises(change));
    if (altered && poolChangesInMultiPoolClusterPut === 'refused') {
        throw (0,refusals/* badRequest */.li)('agentPoolProfiles', 'Use per agent pool operations to change a pool.');
    }
    if (live.currentVersion !== draft.currentVersion)
        checkUpgrade(live, draft, changes);
    return changes;
}
const raises = ({ before, after }) => before?.currentOrchestratorVersion !== after.currentOrchestratorVersion;
function checkUpgrade(live, draft, changes) {
    checkRemovedApis(live, draft);
    const raised = changes.filter(raises);
    if (raised.some(({ after }) => (0,aks_properties/* isSpot */.v7)(after)))
        throw (0,refusals/* notAllowed */.mj)('A Spot pool cannot be upgraded together with the control plane.');
    const partial = raised.length > 0
        ? changes.length < draft.members.size ||
            raised.some(({ after }) => after.currentOrchestratorVersion !== draft.currentVersion)
        : !mayUpgradeAlone(live);
    if (partial) {
        throw new http/* Refusal */.P_(400, {
            code: 'NotAllAgentPoolOrchestratorVersionSpecifiedAndUnchanged',
            message: 'The cluster API upgrades every agent pool or none. Use per agent pool operations.',
        });
    }
    for (const { name, properties } of draft.members.values()) {
        const version = properties.currentOrchestratorVersion ?? draft.currentVersion;
        const refusal = versionIncompatible(name, version, draft.currentVersion);
        if (refusal)
            throw refusal;
    }
}
function putCluster(service, address, live, request) {
    (0,refusals/* checkConditions */.jB)(request, live);
    const resource = (0,http/* resourceIn */.Ol)(request);
    const location = (0,model_value/* textAt */.$6)(resource, 'location')?.toLowerCase().replaceAll(' ', '');
    if (!location)
        throw (0,http/* armRefusal */.T)(400, 'LocationRequired', 'The location property is required.');
    if (live && location !== live.location) {
        throw (0,http/* armRefusal */.T)(409, 'InvalidResourceLocation', `${live.name} exists in ${live.location}.`);
    }
    if (live)
        checkAvailable(live, ...live.members.values());
    // Everything is checked on a draft, so that a refusal leaves no trace.
    const sent = (0,aks_properties/* withoutNulls */.Le)(resource.properties);
    const draft = new Cluster(service, live ?? { ...address, location });
    const addressing = ['id', 'name', 'type', 'location', 'apiVersion', 'eTag', 'properties'];
    draft.envelope = {
        ...(0,model_value/* omit */.cJ)(live?.envelope ?? {}, 'tags'),
        ...(0,aks_properties/* withoutNulls */.Le)((0,model_value/* omit */.cJ)(resource, ...addressing)),
    };
    draft.properties = propertiesAfter(draft, live, sent);
    for (const [name, pool] of live?.members ?? [])
        draft.members.set(name, pool);
    const changes = poolChanges(draft, live, sent);
    const status = live ? 200 : 201;
    if (request.dryRun)
        return { status, body: draft.body() };
    const cluster = live ?? draft;
    const upgrades = cluster.currentVersion !== draft.currentVersion;
    const operation = cluster.write(() => {
        service.clusters.set(cluster.id.toLowerCase(), cluster);
        cluster.envelope = draft.envelope;
        cluster.properties = draft.properties;
        for (const change of changes)
            change.accept(cluster);
        cluster.enter(live ? (upgrades ? 'Upgrading' : 'Updating') : 'Creating');
        const error = changes.find((change) => change.error)?.error;
        return cluster.begin(undefined, { kind: 'cluster', error }, (ended) => {
            for (const change of changes)
                change.finish(ended);
            cluster.enter(ended.status);
        });
    });
    for (const change of changes)
        change.carryOut(cluster, operation);
    return { status, headers: operation.headers(request), body: cluster.body(), operation };
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/machines.js




/** The pool's machines, with those that are still being created or drained. */
function machinesOf(cluster, name) {
    const pool = cluster.poolNames().includes(name) && cluster.members.get(name);
    return pool ? [...pool.scaleSet.machines] : [];
}
function listMachines(cluster, name, request) {
    requirePool(cluster, name);
    const hides = cluster.behaviour.unbuiltMachines === 'unlisted';
    const shown = machinesOf(cluster, name).filter(({ state }) => !hides || state !== 'creating');
    const machines = shown.map((machine) => ({
        id: `${cluster.poolId(name)}/machines/${machine.name}`,
        name: machine.name,
        type: 'Microsoft.ContainerService/managedClusters/agentPools/machines',
        ...(machine.zone && { zones: [machine.zone] }),
        properties: {
            network: {
                ipAddresses: machine.state === 'creating' ? [] : [{ family: 'IPv4', ip: '10.224.0.4' }],
            },
        },
    }));
    return cluster.service.simulator.page(request, machines);
}
/** It takes no ETag, and neither cordons nor drains. Names that match nothing are passed over, unless all do. */
function deleteMachines(cluster, name, request) {
    const pool = requirePool(cluster, name);
    checkAvailable(cluster, pool);
    if (pool.deleteStarted)
        throw (0,refusals/* notAllowed */.mj)(`Deletion was issued on ${name}.`);
    const asked = [(0,model_value/* valueAt */.fK)(request.body, 'machineNames')].flat();
    const machines = machinesOf(cluster, name);
    const going = machines.filter((machine) => asked.includes(machine.name));
    if (going.length === 0) {
        const message = `Cannot find any valid machines to delete. The valid names are ${machines.map((it) => it.name).join(', ')}.`;
        throw new http/* Refusal */.P_(400, { code: 'InvalidParameter', message });
    }
    const operation = cluster.write(() => {
        pool.scaleSet.remove(going);
        pool.store({
            ...pool.properties,
            count: pool.scaleSet.counted.length,
            provisioningState: 'DeletingMachines',
        });
        return cluster.begin(pool, { kind: 'scale' }, ({ status }) => pool.enter(status));
    });
    return { status: 202, headers: operation.headers(request, { location: true }), operation };
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/releases.js

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
/** The Kubernetes versions and node images on offer. A test moves time on by changing the fields. */
class Releases {
    oldestMinor = 27;
    /** Older minors have long-term support only. */
    oldestCommunityMinor = 30;
    /** The newest minor, which has one patch. */
    previewMinor = 38;
    imageDate = '202607.09.0';
    /** Newest first, since the service does not sort them upwards either. */
    get versions() {
        const stable = range(this.oldestMinor, this.previewMinor - 1).flatMap((minor) => range(0, LATEST_PATCH).map((patch) => `1.${minor}.${patch}`));
        return [...stable, `1.${this.previewMinor}.0`].reverse();
    }
    hasCommunitySupport(version) {
        return minorOf(version) >= this.oldestCommunityMinor;
    }
    isSupported(version, longTerm) {
        return this.versions.includes(version) && (longTerm || this.hasCommunitySupport(version));
    }
    /** A community version moves one minor, and an older one up to three. This is what profiles list. */
    upgradesFrom(version) {
        const reach = minorOf(version) + (this.hasCommunitySupport(version) ? 1 : 3);
        return this.versions.filter((it) => isNewer(it, version) && minorOf(it) <= reach);
    }
    /** An entry of an upgrade profile. */
    offer(version) {
        const preview = minorOf(version) === this.previewMinor;
        return { kubernetesVersion: version, ...(preview && { isPreview: true }) };
    }
    /** The answer to `kubernetesVersions`. */
    list() {
        const values = range(this.oldestMinor, this.previewMinor).map((minor) => {
            const preview = minor === this.previewMinor;
            const patches = this.versions.filter((it) => minorOf(it) === minor);
            const supportPlan = [
                ...(minor >= this.oldestCommunityMinor ? ['KubernetesOfficial'] : []),
                ...(preview ? [] : ['AKSLongTermSupport']),
            ];
            return {
                version: `1.${minor}`,
                ...(preview && { isPreview: true }),
                capabilities: { supportPlan },
                patchVersions: Object.fromEntries(patches.map((it) => [it, { upgrades: this.upgradesFrom(it) }])),
            };
        });
        return { values: values.reverse() };
    }
    newestImage({ osType, osSKU = '', orchestratorVersion = '' }) {
        const date = this.imageDate;
        if (osType === 'Windows')
            return `AKSWindows-${osSKU.slice(-4)}-containerd-${date}`;
        if (!osSKU.startsWith('Ubuntu'))
            return `AKSAzureLinux-V3gen2-${date}`;
        const release = osSKU.slice(6) || (minorOf(orchestratorVersion) >= 35 ? '2404' : '2204');
        return `AKSUbuntu-${release}gen2containerd-${date}`;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/upgrades.js
// The upgrade profiles, and the call that installs a node image.






const TYPE = 'Microsoft.ContainerService/managedClusters';
/** `upgrades` is absent, not empty, when there is none. */
const offers = ({ releases }, versions) => versions.length > 0 ? { upgrades: versions.map((it) => releases.offer(it)) } : {};
function clusterUpgradeProfile(cluster) {
    const controlPlaneProfile = {
        kubernetesVersion: cluster.currentVersion,
        osType: 'Linux',
        // It lists versions that need long-term support whether or not the cluster has that.
        ...offers(cluster, cluster.releases.upgradesFrom(cluster.currentVersion)),
    };
    const type = `${TYPE}/upgradeprofiles`;
    const agentPoolProfiles = [...cluster.members.values()].map(({ name, properties }) => ({
        name,
        kubernetesVersion: properties.currentOrchestratorVersion ?? cluster.currentVersion,
        osType: properties.osType ?? 'Linux',
    }));
    const properties = { controlPlaneProfile, agentPoolProfiles };
    return { status: 200, body: { name: 'default', type, properties } };
}
function poolUpgradeProfile(cluster, name) {
    const { properties: pool, previous } = requirePool(cluster, name);
    const { releases, currentVersion } = cluster;
    const running = pool.currentOrchestratorVersion ?? currentVersion;
    const reachable = (it) => isNewer(it, running) && !isNewer(it, currentVersion);
    const properties = {
        kubernetesVersion: running,
        osType: pool.osType ?? 'Linux',
        latestNodeImageVersion: releases.newestImage(pool),
        ...offers(cluster, releases.versions.filter(reachable)),
        ...(previous && {
            recentlyUsedVersions: [
                {
                    orchestratorVersion: previous.orchestratorVersion,
                    nodeImageVersion: previous.nodeImageVersion,
                    timestamp: new Date(previous.time).toISOString(),
                },
            ],
        }),
    };
    const type = `${TYPE}/agentPools/upgradeProfiles`;
    return { status: 200, body: { name: 'default', type, properties } };
}
/** The call takes no target, and the pool shows its old image until the last node has the new one. */
function upgradeNodeImage(cluster, name, request) {
    const pool = requirePool(cluster, name);
    checkAvailable(cluster, pool);
    const before = pool.properties;
    if (pool.deleteStarted || (0,aks_properties/* isStopped */.id)(before))
        throw (0,refusals/* notAllowed */.mj)(`Agent pool ${name} is not running, so its image cannot be upgraded.`);
    const nodeImageVersion = cluster.releases.newestImage(before);
    const after = { ...before, nodeImageVersion };
    const error = cluster.service.reviewWrite({ cluster, name, before, after });
    const operation = cluster.write(() => {
        pool.remember(after, cluster.service.simulator.now());
        pool.enter('UpgradingNodeImageVersion');
        pool.scaleSet.model = after;
        return cluster.begin(pool, { kind: 'upgrade', error }, ({ status, error: cause }) => {
            pool.store({
                ...(0,model_value/* omit */.cJ)(pool.properties, 'status'),
                provisioningState: status,
                ...(status === 'Succeeded' && { nodeImageVersion }),
                ...(status === 'Failed' && cause && { status: { provisioningError: cause } }),
            });
        });
    });
    perform(cluster, operation, roll(cluster, pool, operation));
    const headers = operation.headers(request, { location: true });
    return { status: 202, headers, body: poolResource(cluster, pool), operation };
}

;// CONCATENATED MODULE: ./build/js/simulator/aks/service.js














const CLUSTERS = 'providers/Microsoft.ContainerService/managedClusters';
const GROUP = '/subscriptions/{subscriptionId}/resourceGroups/{resourceGroup}';
const CLUSTER = `${GROUP}/${CLUSTERS}/{name}`;
const POOL = `${CLUSTER}/agentPools/{pool}`;
const VERSIONS = '/subscriptions/{subscriptionId}/providers/Microsoft.ContainerService/locations/{location}/kubernetesVersions';
/** A write answers with the count it aims for, but a read counts the nodes still stopping. */
function asRead(cluster, pool) {
    const stopping = pool.properties.provisioningState === 'Stopping' && pool.parkedCount > 0;
    return poolResource(cluster, pool, stopping ? { count: pool.parkedCount } : {});
}
/** The managed cluster and agent pool APIs. */
class AksService {
    simulator;
    /** By id in lower case. */
    clusters = new Map();
    releases = new Releases();
    changes = new listeners/* Listeners */.q();
    poolWrites = new listeners/* Listeners */.q();
    constructor(simulator) {
        this.simulator = simulator;
        simulator.resources.onGroupDeleted((group) => {
            for (const id of this.clusters.keys())
                if (id.startsWith(`${group.toLowerCase()}/`))
                    this.clusters.delete(id);
        });
        simulator.route('GET', `/subscriptions/{subscriptionId}/${CLUSTERS}`, (it) => this.list(it));
        simulator.route('GET', `${GROUP}/${CLUSTERS}`, (it) => this.list(it));
        simulator.route('GET', CLUSTER, (it) => ({ status: 200, body: this.require(it).body() }));
        simulator.route('PUT', CLUSTER, (it) => putCluster(this, it.params, this.find(it), it));
        simulator.route('DELETE', CLUSTER, () => {
            throw (0,http/* armRefusal */.T)(405, 'MethodNotAllowed', 'The simulator does not delete clusters.');
        });
        simulator.route('GET', `${CLUSTER}/agentPools`, (request) => {
            const cluster = this.require(request);
            const pools = [...cluster.members.values()].map((pool) => shownTo(request, asRead(cluster, pool)));
            return simulator.page(request, pools);
        });
        simulator.route('GET', POOL, (request) => {
            const cluster = this.require(request);
            const pool = requirePool(cluster, request.params.pool);
            return { status: 200, body: shownTo(request, asRead(cluster, pool)) };
        });
        simulator.route('PUT', POOL, (it) => putPool(this.require(it), it.params.pool, it));
        simulator.route('DELETE', POOL, (it) => deletePool(this.require(it), it.params.pool, it));
        simulator.route('GET', VERSIONS, () => ({ status: 200, body: this.releases.list() }));
        simulator.route('GET', `${CLUSTER}/upgradeProfiles/default`, (it) => clusterUpgradeProfile(this.require(it)));
        simulator.route('GET', `${POOL}/upgradeProfiles/default`, (it) => poolUpgradeProfile(this.require(it), it.params.pool));
        simulator.route('POST', `${POOL}/upgradeNodeImageVersion`, (it) => upgradeNodeImage(this.require(it), it.params.pool, it));
        simulator.route('GET', `${POOL}/machines`, (it) => listMachines(this.require(it), it.params.pool, it));
        simulator.route('POST', `${POOL}/deleteMachines`, (it) => deleteMachines(this.require(it), it.params.pool, it));
        simulator.route('POST', `${POOL}/abort`, (it) => abort(this.require(it), it, it.params.pool));
        simulator.route('POST', `${CLUSTER}/abort`, (it) => abort(this.require(it), it));
    }
    seed(seed) {
        const { version = DEFAULT_VERSION, tags, identity, properties = {} } = seed;
        const { sku = { name: 'Base', tier: 'Standard' } } = seed;
        const { pools = { system: { mode: 'System', count: 2 } } } = seed;
        const cluster = new Cluster(this, {
            subscriptionId: seed.subscriptionId ?? '00000000-0000-0000-0000-000000000000',
            resourceGroup: seed.resourceGroup ?? 'rg-demo',
            name: seed.name ?? 'aks-demo',
            location: seed.location ?? 'eastus',
        });
        const autoscales = Object.values(pools).some((pool) => pool.enableAutoScaling);
        const defaults = {
            ...clusterDefaults(cluster),
            kubernetesVersion: version,
            currentKubernetesVersion: resolveVersion(version),
            networkProfile: (0,model_value/* valueAt */.fK)(properties, 'networkProfile.networkPlugin') ? {} : OVERLAY,
            ...((autoscales || (0,model_value/* isObject */.Gv)(properties.autoScalerProfile)) && {
                autoScalerProfile: defaultProfile,
            }),
        };
        cluster.envelope = (0,http/* copy */.C)({ sku, ...(tags && { tags }), ...(identity && { identity }) });
        cluster.properties = (0,aks_properties/* patched */.es)(defaults, (0,http/* copy */.C)(properties));
        for (const [name, pool] of Object.entries(pools))
            cluster.addPool(name, pool);
        this.simulator.resources.addGroup(cluster.subscriptionId, cluster.resourceGroup, cluster.location);
        cluster.write(() => this.clusters.set(cluster.id.toLowerCase(), cluster));
        return cluster;
    }
    /** Asks the listeners about a write. Gives the error with which it must fail late, if any. */
    reviewWrite(write) {
        const copied = { ...write, before: (0,http/* copy */.C)(write.before), after: (0,http/* copy */.C)(write.after) };
        return this.poolWrites.tell(copied).find((it) => Boolean(it?.code));
    }
    list(request) {
        this.simulator.resources.requireScope(request.path);
        const { subscriptionId, resourceGroup } = request.params;
        const listed = [...this.clusters.values()].filter((it) => (0,model_value/* sameText */.QV)(it.subscriptionId, subscriptionId) &&
            (0,model_value/* sameText */.QV)(it.resourceGroup, resourceGroup ?? it.resourceGroup));
        return this.simulator.page(request, listed.map((cluster) => cluster.body()));
    }
    find({ params }) {
        const id = clusterId(params.subscriptionId, params.resourceGroup, params.name);
        this.simulator.resources.requireScope(id);
        return this.clusters.get(id.toLowerCase());
    }
    require(request) {
        const cluster = this.find(request);
        if (!cluster)
            throw resourceNotFound(request.path.replace(/\/agentPools(\/.*)?$/i, ''));
        return cluster;
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/js/simulator/switches.js
var switches = __webpack_require__(49199);
;// CONCATENATED MODULE: ./build/js/simulator/arc/behaviour.js

/** What no source says of AKS on Azure Arc. The first choice is the default; docs/tasks/arc.md explains them. */
const arcChoices = {
    secondOperation: ['refused', 'refused-without-reason', 'accepted-then-failed'],
    eTags: ['present', 'absent'],
    unsetValues: ['null', 'absent'],
    poolExtendedLocation: ['kept', 'dropped'],
    inlineList: ['follows-pools', 'stays-as-created'],
    inlineListInClusterPut: ['ignored', 'applied'],
    countWhileAutoscaling: ['follows-nodes', 'stays-as-written'],
    countWhenAutoscalerTurnsOff: ['honoured', 'ignored'],
    countOutsideBounds: ['accepted', 'refused'],
    fixedPropertyChange: ['refused', 'ignored'],
    changedBounds: ['applied', 'ignored'],
    lastPoolDelete: ['accepted', 'refused'],
};
const defaultArcBehaviour = (0,switches/* firstChoices */.v)(arcChoices);

;// CONCATENATED MODULE: ./build/js/simulator/arc/pool.js



const pool_FIXED = ['vmSize', 'osType', 'osSKU', 'maxPods'];
const OPTIONAL = ['minCount', 'maxCount', 'nodeLabels', 'nodeTaints'];
const KNOWN = ['count', 'enableAutoScaling', ...pool_FIXED, ...OPTIONAL];
const invalid = (message) => (0,http/* armRefusal */.T)(400, 'InvalidParameter', message);
/** A PUT replaces the pool, so whatever it leaves out goes back to its default. */
function withDefaults(given) {
    const set = Object.entries(given).filter(([, value]) => value !== null);
    const windows = (0,model_value/* sameText */.QV)((0,model_value/* textAt */.$6)(given, 'osType'), 'Windows');
    return {
        count: 1,
        enableAutoScaling: false,
        maxPods: 110,
        osType: 'Linux',
        osSKU: windows ? 'Windows2019' : 'CBLMariner',
        vmSize: windows ? 'Standard_K8S3_v1' : 'Standard_A4_v2',
        ...(0,model_value/* omit */.cJ)(Object.fromEntries(set), 'name', 'provisioningState', 'status', 'kubernetesVersion'),
    };
}
class ArcPool {
    name;
    behaviour;
    settings;
    /** The machines that are up. */
    nodes = 0;
    state = 'Succeeded';
    errorMessage = null;
    tags = null;
    extendedLocation = null;
    etag = (0,external_node_crypto_.randomUUID)();
    constructor(name, given, behaviour) {
        this.name = name;
        this.behaviour = behaviour;
        this.settings = withDefaults(given);
    }
    get count() {
        return (0,model_value/* numberAt */.tk)(this.settings, 'count') ?? 1;
    }
    /** The settings that a PUT of these properties leads to. Throws the service's refusal. */
    review(given, isNew) {
        const { behaviour, settings: old } = this;
        const next = withDefaults(given);
        const stranger = Object.keys(next).find((key) => !KNOWN.includes(key) && (isNew || !(key in old)));
        if (stranger)
            throw invalid(`An agent pool has no property '${stranger}'.`);
        for (const key of isNew ? [] : pool_FIXED) {
            if ((0,model_value/* sameText */.QV)(JSON.stringify(next[key]), JSON.stringify(old[key])))
                continue;
            if (behaviour.fixedPropertyChange === 'refused')
                throw invalid(`'${key}' cannot be changed.`);
            next[key] = old[key] ?? null;
        }
        if ((0,model_value/* sameText */.QV)((0,model_value/* textAt */.$6)(next, 'osType'), 'Windows') !== /^win/i.test((0,model_value/* textAt */.$6)(next, 'osSKU') ?? ''))
            throw invalid('The OS SKU does not match the OS type.');
        const [count = NaN, min = NaN, max = NaN] = ['count', 'minCount', 'maxCount'].map((key) => (0,model_value/* numberAt */.tk)(next, key));
        if (!(count >= 1 && (count <= 64 || (!isNew && count === this.count))))
            throw invalid('The count must be from 1 to 64.');
        const wasOn = !isNew && old.enableAutoScaling === true;
        if (next.enableAutoScaling !== true) {
            if ('minCount' in next || 'maxCount' in next)
                throw invalid('Bounds need the autoscaler.');
            if (wasOn && behaviour.countWhenAutoscalerTurnsOff === 'ignored')
                next.count = this.nodes;
            return next;
        }
        if (!(min >= 1 && min <= max && max <= 64))
            throw invalid('The bounds must be from 1 to 64.');
        if (behaviour.countOutsideBounds === 'refused' && (count < min || count > max))
            throw invalid('The count must be within the bounds.');
        if (!wasOn || behaviour.changedBounds === 'applied')
            return next;
        return { ...next, minCount: old.minCount ?? null, maxCount: old.maxCount ?? null };
    }
    body(clusterId, kubernetesVersion) {
        const { behaviour, name, state, errorMessage, tags, extendedLocation } = this;
        const shown = (object) => Object.fromEntries(Object.entries(object).filter(([, it]) => it !== null || behaviour.unsetValues === 'null'));
        const replicas = { count: this.nodes, vmSize: this.settings.vmSize ?? null, kubernetesVersion };
        return shown({
            id: `${clusterId}/agentPools/${name}`,
            name,
            type: 'microsoft.hybridcontainerservice/provisionedclusterinstances/agentpools',
            tags,
            extendedLocation,
            properties: shown({
                ...Object.fromEntries(OPTIONAL.map((key) => [key, null])),
                ...this.settings,
                kubernetesVersion,
                provisioningState: state,
                status: { currentState: state, errorMessage, readyReplicas: [replicas] },
            }),
        });
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/arc/cluster.js




const instanceId = (subscription, group, cluster) => `/subscriptions/${subscription}/resourceGroups/${group}/providers/Microsoft.Kubernetes/connectedClusters/${cluster}/providers/Microsoft.HybridContainerService/provisionedClusterInstances/default`;
const LOCATION = 'eastus';
/** One provisioned cluster, and a test's handle on it. */
class ArcCluster {
    simulator;
    id;
    extendedLocation;
    byName = new Map();
    properties;
    state = 'Succeeded';
    etag = (0,external_node_crypto_.randomUUID)();
    /** The one operation that the cluster is running. */
    operation;
    createdAt = `2025-06-21T02:22:04.${(0,external_node_crypto_.randomInt)(1e6, 1e7)}Z`;
    subscriptionId;
    createdWith;
    constructor(simulator, seed) {
        this.simulator = simulator;
        const { name = 'arc-demo', resourceGroup = 'rg-demo', pools = { nodepool1: {} } } = seed;
        this.subscriptionId = seed.subscriptionId ?? '00000000-0000-0000-0000-000000000000';
        simulator.resources.addGroup(this.subscriptionId, resourceGroup, LOCATION);
        this.id = instanceId(this.subscriptionId, resourceGroup, name);
        this.extendedLocation = {
            type: 'CustomLocation',
            name: `/subscriptions/${this.subscriptionId}/resourceGroups/${resourceGroup}/providers/Microsoft.ExtendedLocation/customLocations/${seed.site ?? 'site'}`,
        };
        this.properties = {
            kubernetesVersion: '1.30.4',
            controlPlane: { count: 1, vmSize: 'Standard_A4_v2' },
            ...seed.properties,
        };
        for (const [poolName, given] of Object.entries(pools))
            this.setPool(poolName, given);
        this.createdWith = this.inlineList();
    }
    /** Adds or changes a pool at once, as another writer would. */
    setPool(name, given) {
        const old = this.byName.get(name.toLowerCase());
        const settings = { ...old?.settings, ...(0,model_value/* omit */.cJ)(given, 'tags') };
        const pool = new ArcPool(name, settings, this.simulator.arc.behaviour);
        pool.nodes = pool.count;
        pool.tags = (0,model_value/* isObject */.Gv)(given.tags) ? given.tags : (old?.tags ?? null);
        pool.extendedLocation = old?.extendedLocation ?? null;
        pool.state = (0,model_value/* textAt */.$6)(given, 'provisioningState') ?? 'Succeeded';
        this.byName.set(name.toLowerCase(), pool);
    }
    /** Each pool's settings, with its tags and the number of its `nodes` that are up. */
    pools() {
        return this.simulator.timeline.atPresent(() => Object.fromEntries([...this.byName.values()].map(({ name, settings, tags, nodes }) => [
            name,
            (0,http/* copy */.C)({ ...settings, ...(tags && { tags }), nodes }),
        ])));
    }
    autoscale(name, nodes) {
        const pool = this.byName.get(name.toLowerCase());
        if (pool?.settings.enableAutoScaling !== true)
            return;
        pool.nodes = nodes;
        if (this.simulator.arc.behaviour.countWhileAutoscaling === 'follows-nodes')
            pool.settings.count = nodes;
    }
    /** Someone else's operation, on a pool or else on the cluster. */
    occupy({ pool, ms }) {
        const subject = this.byName.get(pool?.toLowerCase() ?? '') ?? this;
        this.simulator.timeline.atPresent(() => this.run('update', subject, () => undefined, ms));
    }
    /** Starts the cluster's one operation. `done` is called if it succeeds. */
    run(kind, subject, done, durationMs) {
        subject.state = { create: 'Creating', delete: 'Deleting' }[kind] ?? 'Updating';
        subject.etag = (0,external_node_crypto_.randomUUID)();
        this.operation = this.startOperation(kind, durationMs);
        this.operation.onEnd(({ status, error }) => {
            this.operation = undefined;
            subject.state = status;
            if (subject instanceof ArcPool)
                subject.errorMessage = error?.message ?? null;
            if (!error)
                done();
        });
        return this.operation;
    }
    startOperation(kind, durationMs) {
        const { id: resourceId, subscriptionId } = this;
        const namespace = 'Microsoft.HybridContainerService';
        const start = { kind, resourceId, subscriptionId, location: LOCATION, namespace, durationMs };
        return this.simulator.operations.start(start);
    }
    poolBody(pool) {
        return pool.body(this.id, (0,model_value/* textAt */.$6)(this.properties, 'kubernetesVersion') ?? '');
    }
    body() {
        const { inlineList } = this.simulator.arc.behaviour;
        return {
            id: this.id,
            name: 'default',
            type: 'microsoft.hybridcontainerservice/provisionedclusterinstances',
            extendedLocation: this.extendedLocation,
            systemData: { createdAt: this.createdAt },
            properties: {
                ...this.properties,
                agentPoolProfiles: inlineList === 'follows-pools' ? this.inlineList() : this.createdWith,
                provisioningState: this.state,
                status: { currentState: this.state },
            },
        };
    }
    inlineList() {
        return [...this.byName.values()].map(({ name, settings }) => (0,http/* copy */.C)({ name, ...settings }));
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/arc/index.js







const arc_CLUSTER = instanceId('{subscription}', '{group}', '{cluster}');
const arc_POOL = `${arc_CLUSTER}/agentPools/{pool}`;
/** AKS enabled by Azure Arc: provisioned clusters and their child pools. */
class ArcService {
    simulator;
    behaviour = { ...defaultArcBehaviour };
    clusters = new Map();
    constructor(simulator) {
        this.simulator = simulator;
        const route = (method, pattern, answer) => simulator.route(method, pattern, (request) => {
            const cluster = this.clusterOf(request);
            const clash = method !== 'GET' && !request.dryRun && cluster.operation;
            return clash ? this.secondOperation(cluster, request) : answer(cluster, request);
        });
        route('GET', arc_CLUSTER, (cluster) => ({
            status: 200,
            body: cluster.body(),
            headers: this.tagOf(cluster),
        }));
        route('PUT', arc_CLUSTER, (cluster, request) => this.putCluster(cluster, request));
        route('GET', `${arc_CLUSTER}/agentPools`, (cluster, request) => {
            const pools = [...cluster.byName.values()].map((pool) => cluster.poolBody(pool));
            return simulator.page(request, pools);
        });
        route('GET', arc_POOL, (cluster, request) => {
            const pool = poolOf(cluster, request);
            if (!pool)
                throw resourceNotFound(request.path);
            return { status: 200, body: cluster.poolBody(pool), headers: this.tagOf(pool) };
        });
        route('PUT', arc_POOL, (cluster, request) => this.putPool(cluster, request));
        route('DELETE', arc_POOL, (cluster, request) => this.deletePool(cluster, request));
    }
    addCluster(seed = {}) {
        const cluster = new ArcCluster(this.simulator, seed);
        this.clusters.set(cluster.id.toLowerCase(), cluster);
        return cluster;
    }
    clusterOf({ params }) {
        const id = instanceId(params.subscription ?? '', params.group ?? '', params.cluster ?? '');
        this.simulator.resources.requireScope(id);
        const cluster = this.clusters.get(id.toLowerCase());
        if (!cluster)
            throw resourceNotFound(id);
        return cluster;
    }
    secondOperation(cluster, request) {
        if (this.behaviour.secondOperation === 'refused')
            throw (0,http/* armRefusal */.T)(409, 'Conflict', 'Another operation is in progress on the cluster.');
        const error = { code: 'BadRequest', message: 'The admission webhook denied the request.' };
        if (this.behaviour.secondOperation === 'refused-without-reason')
            throw (0,http/* armRefusal */.T)(400, error.code, error.message);
        const operation = cluster.startOperation('update');
        operation.fate = error;
        return { status: 202, headers: operation.headers(request) };
    }
    putPool(cluster, request) {
        const { properties, tags, extendedLocation = null } = (0,http/* resourceIn */.Ol)(request);
        const old = poolOf(cluster, request);
        const pool = old ?? new ArcPool(request.params.pool ?? '', properties, this.behaviour);
        if (old)
            this.checkTag(old, request);
        else if (!/^[a-z][a-z0-9]{2,11}$/.test(pool.name))
            throw invalid('The name is not valid.');
        else if (cluster.byName.size >= 16)
            throw invalid('A cluster has at most 16 pools.');
        const allowed = old ? [old.extendedLocation] : [null, cluster.extendedLocation];
        if (!allowed.some((location) => (0,external_node_util_.isDeepStrictEqual)(location, extendedLocation)))
            throw invalid('The extended location cannot be changed.');
        const settings = pool.review(properties, !old);
        const others = [...cluster.byName.values()].filter((other) => other !== pool);
        if (others.reduce((sum, { count }) => sum + count, Number(settings.count)) > 200)
            throw invalid('A cluster has at most 200 nodes.');
        const status = old ? 200 : 201;
        if (request.dryRun)
            return { status, body: cluster.poolBody(pool) };
        pool.settings = settings;
        pool.tags = (0,model_value/* isObject */.Gv)(tags) ? tags : null;
        if ((0,model_value/* isObject */.Gv)(extendedLocation) && this.behaviour.poolExtendedLocation === 'kept')
            pool.extendedLocation = extendedLocation;
        cluster.byName.set(pool.name.toLowerCase(), pool);
        const operation = cluster.run(old ? 'update' : 'create', pool, () => (pool.nodes = pool.count));
        return { status, body: cluster.poolBody(pool), headers: operation.headers(request), operation };
    }
    deletePool(cluster, request) {
        const pool = poolOf(cluster, request);
        if (!pool)
            return { status: 204 };
        this.checkTag(pool, request);
        if (cluster.byName.size === 1 && this.behaviour.lastPoolDelete === 'refused')
            throw invalid('The last pool cannot be deleted.');
        const remove = () => cluster.byName.delete(pool.name.toLowerCase());
        const operation = cluster.run('delete', pool, remove);
        return { status: 202, headers: operation.headers(request, { location: true }), operation };
    }
    putCluster(cluster, request) {
        const { properties, extendedLocation } = (0,http/* resourceIn */.Ol)(request);
        this.checkTag(cluster, request);
        if (!(0,external_node_util_.isDeepStrictEqual)(extendedLocation, cluster.extendedLocation))
            throw invalid('The extended location cannot be changed.');
        const settings = Object.values(properties.autoScalerProfile ?? {});
        if (settings.some((value) => value !== null && typeof value !== 'string'))
            throw invalid('The settings of the autoscaler profile are strings.');
        if (request.dryRun)
            return { status: 200, body: cluster.body() };
        cluster.properties = (0,model_value/* omit */.cJ)(properties, 'agentPoolProfiles', 'provisioningState', 'status');
        const operation = cluster.run('cluster', cluster, () => {
            if (this.behaviour.inlineListInClusterPut === 'applied')
                applyInlineList(cluster, properties.agentPoolProfiles);
        });
        return { status: 200, body: cluster.body(), headers: operation.headers(request), operation };
    }
    /** A tag is a header of a single resource, and never part of a body. */
    tagOf({ etag }) {
        return this.behaviour.eTags === 'present' ? { etag: `"${etag}"` } : {};
    }
    checkTag({ etag }, { headers }) {
        if (this.behaviour.eTags === 'present' && (headers['if-match'] ?? `"${etag}"`) !== `"${etag}"`)
            throw (0,http/* armRefusal */.T)(412, 'PreconditionFailed', 'The resource has changed.');
    }
}
const poolOf = (cluster, { params }) => cluster.byName.get(params.pool?.toLowerCase() ?? '');
/** The worst that a cluster PUT might do: make the pools exactly those that it lists. */
function applyInlineList(cluster, list) {
    const listed = (Array.isArray(list) ? list : []).filter((item) => (0,model_value/* isObject */.Gv)(item));
    const names = listed.map((pool) => (0,model_value/* textAt */.$6)(pool, 'name') ?? '');
    for (const [key, { name }] of cluster.byName) {
        if (!names.includes(name))
            cluster.byName.delete(key);
    }
    for (const pool of listed)
        cluster.setPool((0,model_value/* textAt */.$6)(pool, 'name') ?? '', pool);
}

// EXTERNAL MODULE: ./build/js/simulator/behaviour.js
var behaviour = __webpack_require__(24040);
;// CONCATENATED MODULE: ./build/js/simulator/capacity/compute.js






const COMPUTE = '/subscriptions/{subscription}/providers/Microsoft.Compute';
const ROOMY_LIMIT = 1_000_000;
const ZONES = ['1', '2', '3'];
const TOTALS = new Map([
    ['cores', 'Total Regional vCPUs'],
    ['lowPriorityCores', 'Total Regional Low-priority vCPUs'],
]);
function fleetOf(pool) {
    if (!pool)
        return [];
    const own = { size: pool.vmSize, count: Math.max(pool.count ?? 0, pool.minCount ?? 0) };
    return [{ ...own, minCount: 0 }, ...(0,aks_properties/* scaleProfilesOf */.qB)(pool)].flatMap(({ size, count, minCount }) => size ? { size: sizeOf(size), count: (0,aks_properties/* isStopped */.id)(pool) ? 0 : (count ?? minCount ?? 0) } : []);
}
/** Spot nodes draw on their own quota alone; others on their family's and the region's. */
function vcpusOf(pool, quota) {
    const spot = pool !== undefined && (0,aks_properties/* isSpot */.v7)(pool);
    return fleetOf(pool)
        .filter(({ size }) => (spot ? ['lowPriorityCores'] : ['cores', size.family]).includes(quota))
        .reduce((total, { size, count }) => total + size.vcpus * count, 0);
}
/** The most that a write takes. A resize holds its first new nodes beside all old ones, and its last old ones beside all new. */
function peakOf({ before, after }, quota) {
    if (!before || !after || !resizes(before, after))
        return vcpusOf(after, quota);
    const nodes = after.count ?? 0;
    const surge = shareOf((0,model_value/* textAt */.$6)(after, 'upgradeSettings.maxSurge') || '1', nodes) || 0;
    const some = (pool) => vcpusOf({ ...pool, count: Math.min(surge, nodes), minCount: 0 }, quota);
    return Math.max(vcpusOf(before, quota) + some(after), vcpusOf(after, quota) + some(before));
}
/** VM sizes and vCPU quota, alike in every subscription and region. */
class Compute {
    simulator;
    limits = new Map();
    offered = new Map(commonSizes.map((size) => [size.name.toLowerCase(), size]));
    restrictions = new Map();
    exhausted = new Map();
    constructor(simulator) {
        this.simulator = simulator;
        simulator.route('GET', `${COMPUTE}/skus`, ({ query }) => {
            const location = /^location eq '(.+)'$/.exec(query.get('$filter') ?? '')?.[1] ?? 'eastus';
            return { status: 200, body: { value: this.sizes().map((it) => this.sku(it, location)) } };
        });
        simulator.route('GET', `${COMPUTE}/locations/{location}/usages`, ({ params }) => {
            const pools = this.poolsIn(params.subscription, params.location);
            const quotas = new Set([...TOTALS.keys(), ...this.sizes().map(({ family }) => family)]);
            const value = [...quotas].map((quota) => ({
                name: {
                    value: quota,
                    localizedValue: TOTALS.get(quota) ?? quota.replace(/^standard(.*)Family$/, 'Standard $1 Family vCPUs'),
                },
                unit: 'Count',
                currentValue: pools.reduce((total, pool) => total + vcpusOf(pool, quota), 0),
                limit: this.limits.get(quota) ?? ROOMY_LIMIT,
            }));
            return { status: 200, body: { value } };
        });
        simulator.onPoolWrite((write) => {
            this.checkSizes(write);
            this.checkQuota(write);
            return this.allocationFailure(write);
        });
    }
    /** @param quota `cores`, `lowPriorityCores`, or a family such as `standardDSv5Family`. */
    setQuota(quota, limit) {
        this.limits.set(quota, limit);
    }
    /** Adds a size to the common ones. */
    offer(size) {
        this.offered.set(size.toLowerCase(), sizeOf(size));
    }
    /** Withholds a size in some zones, or else in the whole region. */
    restrict(size, zones) {
        this.restrictions.set(size.toLowerCase(), zones ?? 'region');
    }
    /** Azure has no more machines of the size: a write that needs one is accepted, and then fails. */
    exhaust(size, code = 'AllocationFailed') {
        this.exhausted.set(size.toLowerCase(), code);
    }
    allocationFailure({ before, after }) {
        const had = (size) => fleetOf(before).find((it) => (0,model_value/* sameText */.QV)(it.size.name, size.name));
        for (const { size, count } of fleetOf(after)) {
            const code = this.exhausted.get(size.name.toLowerCase());
            if (code && count > (had(size)?.count ?? 0))
                return { code, message: 'Allocation failed. There is no capacity for the VM size.' };
        }
        return undefined;
    }
    /** The offered sizes, and any other that a cluster already has. */
    sizes() {
        const inUse = this.simulator
            .clusters()
            .flatMap((cluster) => Object.values(cluster.pools()).flatMap(fleetOf))
            .map(({ size }) => [size.name.toLowerCase(), size]);
        return [...new Map([...this.offered, ...inUse]).values()];
    }
    sku(size, location) {
        const { name, family } = size;
        const withheld = this.restrictions.get(name.toLowerCase());
        const restriction = withheld && {
            type: withheld === 'region' ? 'Location' : 'Zone',
            values: [location],
            restrictionInfo: { locations: [location], ...(withheld !== 'region' && { zones: withheld }) },
            reasonCode: 'NotAvailableForSubscription',
        };
        return {
            resourceType: 'virtualMachines',
            name,
            family,
            locationInfo: [{ location, zones: ZONES }],
            capabilities: Object.entries(capabilitiesOf(size)).map(([name, value]) => ({ name, value })),
            restrictions: restriction ? [restriction] : [],
        };
    }
    poolsIn(subscription, location) {
        return this.simulator
            .clusters()
            .filter((it) => (0,model_value/* sameText */.QV)(it.subscriptionId, subscription) && (0,model_value/* sameText */.QV)(it.location, location))
            .flatMap((cluster) => Object.values(cluster.pools()));
    }
    checkSizes({ cluster, before, after }) {
        for (const { size } of before && !resizes(before, after ?? {}) ? [] : fleetOf(after)) {
            const withheld = this.restrictions.get(size.name.toLowerCase()) ?? [];
            if (withheld === 'region' || after?.availabilityZones?.some((it) => withheld.includes(it))) {
                const message = `The size ${size.name} is not available in location ${cluster.location} or its requested zones.`;
                throw new http/* Refusal */.P_(400, { code: 'SkuNotAvailable', message });
            }
        }
    }
    checkQuota(write) {
        const { cluster, before } = write;
        for (const [quota, limit] of this.limits) {
            const requested = peakOf(write, quota) - vcpusOf(before, quota);
            const pools = this.poolsIn(cluster.subscriptionId, cluster.location);
            const remaining = pools.reduce((left, pool) => left - vcpusOf(pool, quota), limit);
            if (requested > Math.max(remaining, 0)) {
                const message = `Insufficient vcpu quota requested ${requested}, remaining ${remaining} for ${quota} in region ${cluster.location}.`;
                throw new http/* Refusal */.P_(400, { code: 'ErrCode_InsufficientVCPUQuota', message });
            }
        }
    }
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./build/js/simulator/capacity/locks.js




const locks_TYPE = 'Microsoft.Authorization/locks';
const SUFFIX = /\/providers\/Microsoft\.Authorization\/locks\/[^/]+$/i;
const scopeOf = (lock) => ((0,model_value/* textAt */.$6)(lock, 'id') ?? '').replace(SUFFIX, '');
const isReadOnly = (lock) => (0,model_value/* textAt */.$6)(lock, 'properties.level') === 'ReadOnly';
const holds = (outer, inner) => `${inner}/`.toLowerCase().startsWith(`${outer}/`.toLowerCase());
/** Management locks. They are ordinary resources, so a deployment can add them too. */
class Locks {
    simulator;
    constructor(simulator) {
        this.simulator = simulator;
        simulator.route('GET', `/{*scope}/providers/${locks_TYPE}`, (request) => simulator.page(request, this.around(`/${request.params.scope}`)));
        simulator.onRequest((request) => this.refusalOf(request));
        simulator.onPoolWrite((write) => {
            this.checkNodeGroup(write);
            return undefined;
        });
    }
    /** Gives a function that lifts the lock. */
    add(scope, level, name = 'guard') {
        const id = `${scope}/providers/${locks_TYPE}/${name}`;
        this.simulator.resources.put(id, { properties: { level } });
        return () => this.simulator.resources.delete(id);
    }
    /** Those on the scope, above it and below it. */
    around(scope) {
        return this.simulator.resources
            .list('', locks_TYPE)
            .filter((lock) => holds(scopeOf(lock), scope) || holds(scope, scopeOf(lock)));
    }
    refusalOf({ method, path }) {
        if (method === 'GET' || SUFFIX.test(path))
            return undefined;
        const target = (0,external_node_querystring_.unescape)(path);
        const lock = this.around(target).find((it) => holds(scopeOf(it), target) && (method === 'DELETE' || isReadOnly(it)));
        if (!lock)
            return undefined;
        const message = `The scope '${target}' cannot perform this operation because '${scopeOf(lock)}' is locked.`;
        return (0,http/* armRefusal */.T)(409, 'ScopeLocked', message).response;
    }
    /** A lock on anything in the node resource group keeps AKS from removing nodes. */
    checkNodeGroup({ cluster, before, after }) {
        const name = (0,model_value/* textAt */.$6)(cluster.properties, 'nodeResourceGroup');
        const group = `/subscriptions/${cluster.subscriptionId}/resourceGroups/${name}`;
        const removes = before && (!after || (0,aks_properties/* nodesOf */.Nh)(after) < (0,aks_properties/* nodesOf */.Nh)(before));
        const forbids = (lock) => removes || (isReadOnly(lock) && holds(scopeOf(lock), group));
        if (this.around(group).some(forbids)) {
            const message = `Resource group '${name}' is locked, please remove lock and retry.`;
            throw new http/* Refusal */.P_(409, { code: 'ResourceGroupLocked', message });
        }
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/capacity/subnets.js



const NETWORKS = 'Microsoft.Network/virtualNetworks';
/** How full the subnets of the simulator's networks are. */
class Subnets {
    simulator;
    others = new Map();
    constructor(simulator) {
        this.simulator = simulator;
        simulator.route('GET', `/{*group}/providers/${NETWORKS}/{name}/usages`, (request) => {
            const network = `/${request.params.group}/providers/${NETWORKS}/${request.params.name}`;
            const subnets = simulator.resources.list(network, `${NETWORKS}/subnets`);
            if (subnets.length === 0)
                throw resourceNotFound(network);
            return simulator.page(request, subnets.map((subnet) => this.usageOf(subnet)));
        });
    }
    /** Gives addresses of a subnet to something other than a cluster. */
    occupy(subnetId, addresses) {
        this.others.set(subnetId.toLowerCase(), addresses);
    }
    usageOf({ id: subnetId, properties }) {
        const id = subnetId;
        const ranges = [(0,model_value/* valueAt */.fK)(properties, 'addressPrefix') ?? (0,model_value/* valueAt */.fK)(properties, 'addressPrefixes')];
        const limit = ranges
            .flat()
            .filter((range) => typeof range === 'string')
            .reduce((total, range) => total + 2 ** (32 - Number(range.split('/')[1])) - 5, 0);
        let currentValue = this.others.get(id.toLowerCase()) ?? 0;
        for (const cluster of this.simulator.clusters()) {
            const network = (key) => (0,model_value/* textAt */.$6)(cluster.properties, `networkProfile.${key}`);
            const flat = network('networkPlugin') === 'azure' && !network('networkPluginMode');
            for (const pool of Object.values(cluster.pools())) {
                const pods = flat && !pool.podSubnetID ? (pool.maxPods ?? 0) : 0;
                if ((0,model_value/* sameText */.QV)(pool.vnetSubnetID, id))
                    currentValue += (0,aks_properties/* nodesOf */.Nh)(pool) * (1 + pods);
                if ((0,model_value/* sameText */.QV)(pool.podSubnetID, id))
                    currentValue += (0,aks_properties/* nodesOf */.Nh)(pool) * 16;
            }
        }
        const name = { value: 'SubnetSpace', localizedValue: 'Subnet size and usage' };
        return { id, name, unit: 'Count', currentValue, limit };
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/capacity/index.js




/** What lies around a cluster and bounds it. Until told otherwise, there is room for anything. */
class Capacity {
    compute;
    locks;
    subnets;
    /** By cluster id in lower case. */
    kubeconfigs = new Map();
    constructor(simulator) {
        this.compute = new Compute(simulator);
        this.locks = new Locks(simulator);
        this.subnets = new Subnets(simulator);
        simulator.route('POST', '/{*cluster}/listClusterUserCredential', ({ params }) => {
            const id = `/${params.cluster}`.toLowerCase();
            const cluster = simulator.clusters().find((it) => it.id.toLowerCase() === id);
            const text = this.kubeconfigs.get(id) ?? (cluster && simulator.kubernetes.kubeconfigOf(cluster));
            if (!text)
                throw (0,http/* armRefusal */.T)(404, 'NotFound', 'The simulated cluster has no API server.');
            const value = Buffer.from(text).toString('base64');
            return { status: 200, body: { kubeconfigs: [{ name: 'clusterUser', value }] } };
        }, { readOnly: true });
    }
    /** The cluster's user credentials, for an API server that the caller runs. */
    setKubeconfig(cluster, kubeconfig) {
        this.kubeconfigs.set(cluster.id.toLowerCase(), kubeconfig);
    }
}

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/system/clock.js
var clock = __webpack_require__(40088);
// EXTERNAL MODULE: ./build/js/shared/system/keys.js
var keys = __webpack_require__(66228);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/evaluation.js + 3 modules
var evaluation = __webpack_require__(47962);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/facts.js + 1 modules
var facts = __webpack_require__(8408);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/print.js
var print = __webpack_require__(93304);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/provenance.js
var provenance = __webpack_require__(23996);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/syntax.js
var syntax = __webpack_require__(15540);
;// CONCATENATED MODULE: ./build/js/simulator/deployments/expansion.js
// Turns a submitted template into resources. The expression engine is the core's; it knows no pool rule.











const invalidTemplate = (problem) => (0,http/* armRefusal */.T)(400, 'InvalidTemplate', `Deployment template validation failed: ${problem}`);
function urlOf(id, apiVersion = '2021-04-01') {
    return `${id.split('/').map(encodeURIComponent).join('/')}?api-version=${apiVersion}`;
}
const read = (simulator, id) => simulator.call({ method: 'GET', url: urlOf(id) });
const silent = () => undefined;
const runtime = {
    clock: clock/* systemClock */.m,
    signal: new AbortController().signal,
    env: {},
    log: silent,
    mask: silent,
};
/** Answers from the simulator's state. Validation comes before any `reference()` is resolved. */
class SimulatedFacts extends facts/* Facts */.A {
    simulator;
    phase;
    constructor(simulator, phase) {
        super(runtime);
        this.simulator = simulator;
        this.phase = phase;
    }
    get() {
        return (0,provenance/* unknown */.L5)('a relativePath needs a parent template that is itself linked');
    }
    resource(given) {
        const id = (0,provenance/* bare */.$B)(given);
        if (typeof id !== 'string')
            return (0,provenance/* spoiledBy */.cc)([given].filter(provenance/* isOpen */.nT));
        const isReference = /\/providers\/(?!Microsoft\.Resources\/templateSpecs\/)[^/]+\//i.test(id);
        if (isReference && this.phase === 'validation')
            return (0,provenance/* unknown */.L5)('it is not resolved yet');
        const { status, body = null } = read(this.simulator, id);
        if (status === 200)
            return body;
        return this.phase === 'validation'
            ? (0,provenance/* unknown */.L5)(`${id} does not exist`)
            : (0,provenance/* faulty */.eJ)((0,finding/* error */.z3)('template-invalid', `The resource '${id}' was not found.`));
    }
}
/** Key Vault references become the secrets that the simulator's store holds. */
function withSecrets(simulator, parameters) {
    const entries = Object.entries(parameters).map(([name, entry]) => {
        if (!(0,model_value/* valueAt */.fK)(entry, 'reference'))
            return [name, entry];
        const id = `${(0,model_value/* textAt */.$6)(entry, 'reference.keyVault.id')}/secrets/${(0,model_value/* textAt */.$6)(entry, 'reference.secretName')}`;
        const value = (0,model_value/* valueAt */.fK)(simulator.resources.get(id), 'properties.value');
        if (value !== undefined)
            return [name, { value }];
        throw (0,http/* armRefusal */.T)(400, 'KeyVaultParameterReferenceNotFound', `The secret of ${name} was not found.`);
    });
    return Object.fromEntries(entries);
}
/** Settles `newGuid()` and `utcNow()`, which the engine leaves to the time of deployment. */
function settled(json, now) {
    if ((0,provenance/* isContainer */.u_)(json))
        return (0,provenance/* mapMembers */.Mz)(json, (part) => settled(part, now));
    if (!(0,syntax/* isExpression */.BH)(json) || !/newGuid|utcNow/i.test(json))
        return json;
    return (0,print/* replaceCalls */.sn)(json, ({ name, args: [format] }) => {
        if (name === 'newguid')
            return (0,print/* quote */.hD)((0,external_node_crypto_.randomUUID)());
        if (name !== 'utcnow')
            return undefined;
        const pattern = format ? (0,print/* print */.yy)(format) : (0,print/* quote */.hD)('yyyyMMddTHHmmssZ');
        return `dateTimeAdd(${(0,print/* quote */.hD)(new Date(now).toISOString())}, 'PT0S', ${pattern})`;
    });
}
function expandTemplate(simulator, { subscriptionId, resourceGroup, location, name, template, parameters }, phase) {
    const settings = {
        subscriptionId,
        resourceGroupName: resourceGroup,
        location,
        deploymentName: name,
        environment: 'AzureCloud',
    };
    const loaded = {
        file: name,
        template,
        parameters: withSecrets(simulator, parameters),
    };
    const facts = new SimulatedFacts(simulator, phase);
    return new evaluation/* Evaluation */.J(loaded, settings, facts, silent).root.resources;
}
/** Plain JSON. An error in an expression is thrown, and `standIn` gives what else is unknown. */
function plain(value, standIn = () => null, key = '') {
    if ((0,provenance/* isContainer */.u_)(value))
        return (0,provenance/* mapMembers */.Mz)(value, (part, at) => plain(part, standIn, at));
    const scalar = (0,provenance/* bare */.$B)(value);
    if (!(scalar instanceof model_value/* Unknown */.$r))
        return scalar;
    const { fault } = (0,provenance/* cluesOf */.uC)(scalar);
    if (fault)
        throw invalidTemplate(fault.message);
    return standIn(scalar, key);
}
/** Text that ARM must know before it can go on. */
function required(value, what) {
    return plain(value ?? '', ({ reason }) => {
        throw invalidTemplate(`${what} cannot be evaluated, because ${reason}.`);
    });
}
const DIRECTIVES = /^(type|name|apiVersion|condition|copy|dependsOn|resources|scope|comments|metadata)$/i;
/** What is PUT for a resource. */
function bodyOf(instance) {
    const keys = Object.keys(instance.definition.json).filter((key) => !DIRECTIVES.test(key));
    return Object.fromEntries(keys.map((key) => [key, instance.field(key) ?? null]));
}
/** The resources of one template that are deployed. */
function deployedIn(module) {
    return module.definitions
        .flatMap((definition) => module.instances(definition))
        .filter(({ existing, condition }) => !existing && required(condition, 'A condition'));
}
/** What a nested deployment deploys. */
function nestedIn(deployment) {
    const { nested } = deployment;
    if (nested instanceof model_value/* Unknown */.$r)
        required(nested, 'The template of a nested deployment');
    return nested;
}
/** The error of a refused request, with or without ARM's wrapper. */
function errorOf({ body }) {
    return ((0,keys/* field */.ZZ)(body, 'error') ?? body);
}

// EXTERNAL MODULE: ./build/js/shared/templates/arm/nested.js
var nested = __webpack_require__(55604);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/text.js
var arm_text = __webpack_require__(47944);
;// CONCATENATED MODULE: ./build/js/simulator/deployments/depends-on.js


/** ARM takes a trailing slash, and a resource group's id with or without its provider. */
const canonical = (id) => (0,arm_text/* nameKey */.Rc)(id)
    .replace(/\/$/, '')
    .replace('/providers/microsoft.resources/resourcegroups/', '/resourcegroups/');
/** A symbolic name stands for every turn of its loop, and `name[2]` for one. */
function hasSymbol({ definition: { symbol }, index }, entry) {
    if (symbol === undefined)
        return false;
    const own = symbol.toLowerCase();
    return entry === own || (typeof index === 'number' && entry === `${own}[${index}]`);
}
/** By its id, its type and name, its full or own name, or the name of its loop. */
function isCalled({ id, name, names, definition }, entry) {
    const path = canonical(id);
    if (entry === path || path.endsWith(`/providers/${entry}`))
        return true;
    return [name, names.at(-1), (0,keys/* field */.ZZ)(definition.json, 'copy', 'name')].some((candidate) => candidate !== undefined && (0,arm_text/* nameKey */.Rc)(candidate) === entry);
}
/** The other resources of its template that each `dependsOn` entry of a resource names. */
function resolveDependsOn(dependent) {
    const entries = dependent.field('dependsOn');
    if (!Array.isArray(entries))
        return [];
    const { siblings } = dependent;
    const all = siblings.definitions.flatMap((definition) => siblings.instances(definition));
    return entries.map(canonical).map((entry) => {
        // A symbolic name hides resources of that name, even when its loop is empty.
        const isSymbol = siblings.definitions.some(({ symbol }) => symbol?.toLowerCase() === entry.replace(/\[\d+\]$/, ''));
        const matches = isSymbol ? hasSymbol : isCalled;
        return all.filter((other) => other !== dependent && matches(other, entry));
    });
}

;// CONCATENATED MODULE: ./build/js/simulator/deployments/run.js








/** One deployment. Each resource is sent once those that it depends on have succeeded. */
class Run {
    id;
    shared;
    envelope;
    state = 'Running';
    error;
    operations = [];
    outputs;
    waiting = new Map();
    succeeded = new Set();
    failures = [];
    working = 0;
    constructor(id, shared, envelope = {}) {
        this.id = id;
        this.shared = shared;
        this.envelope = envelope;
        shared.register(this);
    }
    body() {
        const { state, outputs, error } = this;
        return {
            id: this.id,
            name: this.id.split('/').at(-1) ?? '',
            type: 'Microsoft.Resources/deployments',
            ...this.envelope,
            properties: {
                provisioningState: state,
                mode: 'Incremental',
                correlationId: this.shared.correlationId,
                ...(state === 'Succeeded' && outputs && { outputs }),
                ...(error && { error }),
            },
        };
    }
    start(module, finish) {
        const error = refusalOf(() => {
            const deployed = deployedIn(module);
            for (const instance of deployed)
                this.waiting.set(instance, this.awaitedBy(instance, deployed));
        });
        if (error)
            finish(error);
        else
            this.advance(module, finish);
    }
    /** A dependency on a resource that is not deployed is dropped, and nothing takes its place. */
    awaitedBy(instance, deployed) {
        const { definition, index } = instance;
        const named = resolveDependsOn(instance).flat();
        const reads = this.shared.reads.get((0,arm_text/* nameKey */.Rc)(instance.id));
        const serial = (0,model_value/* sameText */.QV)((0,keys/* field */.ZZ)(definition.json, 'copy', 'mode'), 'serial');
        return deployed.filter((other) => other !== instance &&
            (named.includes(other) ||
                reads?.has((0,arm_text/* nameKey */.Rc)(other.id)) ||
                (serial && other.definition === definition && Number(other.index) < Number(index))));
    }
    advance(module, finish) {
        for (const [instance, awaited] of this.waiting) {
            if (!awaited.every((one) => this.succeeded.has(one)))
                continue;
            this.waiting.delete(instance);
            this.working++;
            const ended = (error) => this.shared.simulator.timeline.after(0, () => {
                this.working--;
                this.record(instance, error);
                this.advance(module, finish);
            });
            const refusal = refusalOf(() => this.send(instance, ended));
            if (refusal)
                ended(refusal);
        }
        if (this.working > 0)
            return;
        if (this.failures.length > 0) {
            const message = 'At least one resource deployment operation failed.';
            return finish({ code: 'DeploymentFailed', message, details: this.failures });
        }
        finish(refusalOf(() => {
            if (this.waiting.size > 0)
                throw invalidTemplate('Circular dependency detected.');
            this.outputs = outputsOf(module);
        }));
    }
    send(instance, ended) {
        const id = required(instance.id, 'The id of a resource');
        if (instance.isDeployment) {
            const module = nestedIn(instance);
            const nested = new Run(id, this.shared);
            return nested.start(module, (error) => {
                nested.end(error ? 'Failed' : 'Succeeded', error);
                ended(error);
            });
        }
        const body = { ...plain(bodyOf(instance)), ...generatedFor(id) };
        this.shared.wrote(id, body);
        const url = urlOf(id, required(instance.field('apiVersion'), 'An API version'));
        const answer = this.shared.simulator.call({ method: 'PUT', url, body });
        if (answer.operation)
            answer.operation.onEnd(({ error }) => ended(error));
        else
            ended(answer.status < 300 ? undefined : errorOf(answer));
    }
    end(state, error) {
        this.state = state;
        this.error = error;
    }
    record(instance, error) {
        if (error)
            this.failures.push(error);
        else
            this.succeeded.add(instance);
        const text = (value) => (typeof value === 'string' ? value : '');
        const targetResource = {
            id: text(instance.id),
            resourceType: text(instance.type),
            resourceName: text(instance.name),
        };
        this.operations.push({
            operationId: (0,external_node_crypto_.randomUUID)(),
            properties: {
                provisioningOperation: 'Create',
                provisioningState: error ? 'Failed' : 'Succeeded',
                targetResource,
                ...(error && { statusMessage: { status: 'Failed', error } }),
            },
        });
    }
}
/** The ids that Azure gives a user-assigned identity, which templates go on to use. */
function generatedFor(id) {
    if (!/\/userAssignedIdentities\/[^/]+$/i.test(id))
        return {};
    const guid = (purpose) => (0,external_node_crypto_.createHash)('sha256')
        .update(purpose + id.toLowerCase())
        .digest('hex')
        .replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
    return { properties: { principalId: guid('principal'), clientId: guid('client') } };
}
function refusalOf(act) {
    try {
        act();
        return undefined;
    }
    catch (cause) {
        if (cause instanceof http/* Refusal */.P_)
            return errorOf(cause.response);
        throw cause;
    }
}
/** A secure output has a type and no value. */
function outputsOf(module) {
    const outputs = plain((0,nested/* evaluateOutputs */.sj)(module));
    const entries = Object.entries((0,model_value/* isObject */.Gv)(outputs) ? outputs : {}).map(([name, output]) => {
        const type = (0,keys/* field */.ZZ)(output, 'type') ?? null;
        return [name, /^secure/i.test(JSON.stringify(type).slice(1)) ? { type } : output];
    });
    return Object.fromEntries(entries);
}

;// CONCATENATED MODULE: ./build/js/simulator/deployments/validation.js







const AKS = /^Microsoft\.ContainerService\/managedClusters(\/agentPools)?$/i;
/** Throws what ARM, or AKS's preflight, would refuse before the deployment starts. */
function validate(simulator, submitted) {
    const root = expandTemplate(simulator, submitted, 'validation');
    const declared = (0,keys/* field */.ZZ)(submitted.template, 'parameters');
    const stray = Object.keys(submitted.parameters).find((name) => !(0,keys/* field */.ZZ)(declared, name));
    if (stray)
        throw invalidTemplate(`The parameter '${stray}' is not in the template.`);
    for (const name of Object.keys((0,model_value/* isObject */.Gv)(declared) ? declared : {}))
        plain(root.placement.context.scope.parameter(name));
    const reads = new Map();
    const visit = (module) => {
        for (const instance of deployedIn(module)) {
            const missing = resolveDependsOn(instance).findIndex((named) => named.length === 0);
            const entry = instance.find(['dependsOn', missing])?.value;
            const isEmptyLoop = (name) => module.definitions.some(({ json, symbol = null }) => [(0,keys/* field */.ZZ)(json, 'copy', 'name'), symbol].includes(name));
            if (typeof entry === 'string' && !isEmptyLoop(entry))
                throw invalidTemplate(`The resource '${entry}' is not defined in the template.`);
            if (instance.isDeployment) {
                // ARM leaves a module for later when it cannot expand it yet.
                if (!(0,provenance/* isOpen */.nT)(instance.id) && !/not resolved yet/.test(reasonOf(instance.nested)))
                    visit(nestedIn(instance));
                continue;
            }
            const body = bodyOf(instance);
            const ids = new Set();
            (0,provenance/* unmark */.dX)(body, (part) => ids.add((0,arm_text/* nameKey */.Rc)((0,provenance/* cluesOf */.uC)(part).reference?.id ?? '')));
            reads.set((0,arm_text/* nameKey */.Rc)(instance.id), ids);
            preflight(simulator, instance, body, submitted.name);
        }
    };
    visit(root);
    return reads;
}
const reasonOf = (nested) => ('reason' in nested ? nested.reason : '');
function preflight(simulator, instance, body, deployment) {
    const type = required(instance.type, 'A type');
    const { id } = instance;
    const exists = typeof id === 'string' && read(simulator, id).status === 200;
    let complete = true;
    const sent = plain(body, (_, key) => {
        // AKS is shown the expression itself, and takes it for another subnet.
        if (/SubnetID$/i.test(String(key)))
            return exists ? '[reference(…)]' : null;
        complete = false;
        return null;
    });
    if (typeof id !== 'string' || !AKS.test(type))
        return;
    const answer = simulator.call({ method: 'PUT', url: urlOf(id), body: sent, dryRun: true });
    if (answer.status < 300 || answer.status === 404)
        return;
    const cause = errorOf(answer);
    // What is still unknown, or what the cluster's own write changes, may cure anything else.
    const judged = complete && !/agentPools$/i.test(type);
    const certain = cause.code === 'PropertyChangeNotAllowed' ||
        ((0,model_value/* sameText */.QV)(cause.target, 'agentPoolProfiles') && cause.code === 'BadRequest');
    if (!judged && !certain)
        return;
    throw new http/* Refusal */.P_(400, {
        error: {
            code: 'InvalidTemplateDeployment',
            message: `The template deployment '${deployment}' is not valid according to the validation procedure. See inner errors for details.`,
            details: [cause],
        },
    });
}

;// CONCATENATED MODULE: ./build/js/simulator/deployments/index.js







const DEPLOYMENT = '/subscriptions/{*scope}/providers/Microsoft.Resources/deployments/{name}';
const idOf = ({ params: { scope, name } }) => `/subscriptions/${scope}/providers/Microsoft.Resources/deployments/${name}`;
/** ARM's deployments API, in Incremental mode, for resource groups and subscriptions. */
class Deployments {
    simulator;
    /** What deployments have sent to resource providers, oldest first. */
    writes = [];
    latest = new Map();
    constructor(simulator) {
        this.simulator = simulator;
        simulator.route('GET', DEPLOYMENT, (it) => ({ status: 200, body: this.require(it).body() }));
        simulator.route('GET', `${DEPLOYMENT}/operations`, (it) => simulator.page(it, this.require(it).operations));
        simulator.route('PUT', DEPLOYMENT, (it) => this.deploy(it));
        simulator.route('POST', `${DEPLOYMENT}/validate`, (it) => this.validate(it), {
            readOnly: true,
        });
    }
    require(request) {
        this.simulator.resources.requireScope(idOf(request));
        const run = this.latest.get(idOf(request).toLowerCase());
        if (run)
            return run;
        throw (0,http/* armRefusal */.T)(404, 'DeploymentNotFound', `Deployment '${request.params.name}' could not be found.`);
    }
    validate(request) {
        this.admit(request);
        const properties = { provisioningState: 'Succeeded', mode: 'Incremental' };
        return { status: 200, body: { id: idOf(request), name: request.params.name, properties } };
    }
    /** The checks that a validation and a deployment both start with. */
    admit(request) {
        const { scope, name } = request.params;
        const [subscriptionId = '', , resourceGroup] = scope.split('/');
        this.simulator.resources.requireScope(idOf(request));
        const resource = (0,http/* resourceIn */.Ol)(request);
        const { template, parameters = {}, mode } = resource.properties;
        const location = (0,model_value/* textAt */.$6)(resource, 'location');
        const refuse = (message) => (0,http/* armRefusal */.T)(400, 'InvalidDeployment', message);
        if (!/^[\w.()-]{1,64}$/.test(name))
            throw refuse(`'${name}' cannot name a deployment.`);
        if (!(0,model_value/* isObject */.Gv)(template) || !(0,model_value/* isObject */.Gv)(parameters) || !(0,model_value/* sameText */.QV)(mode, 'Incremental'))
            throw refuse('The simulator takes an inline template and parameters, in Incremental mode.');
        if (!resourceGroup === !location)
            throw refuse('A deployment has a location if, and only if, it is above a resource group.');
        if (this.latest.get(idOf(request).toLowerCase())?.state === 'Running') {
            const message = `Unable to edit or replace deployment '${name}': the previous one is still active.`;
            throw (0,http/* armRefusal */.T)(409, 'DeploymentActive', message);
        }
        const submitted = {
            subscriptionId,
            resourceGroup,
            location,
            name,
            template: settled(template, this.simulator.now()),
            parameters,
        };
        try {
            return { submitted, reads: validate(this.simulator, submitted) };
        }
        catch (cause) {
            throw cause instanceof finding/* Failure */.HR ? invalidTemplate(cause.message) : cause;
        }
    }
    deploy(request) {
        const { simulator } = this;
        const { submitted, reads } = this.admit(request);
        const id = idOf(request);
        const status = this.latest.has(id.toLowerCase()) ? 200 : 201;
        const shared = {
            simulator,
            correlationId: (0,external_node_crypto_.randomUUID)(),
            reads,
            register: (run) => void this.latest.set(run.id.toLowerCase(), run),
            wrote: (resource, body) => void this.writes.push({ id: resource, body }),
        };
        const run = new Run(id, shared, (0,model_value/* omit */.cJ)((0,http/* resourceIn */.Ol)(request), 'properties'));
        const operation = simulator.operations.start({
            kind: 'deployment',
            resourceId: id,
            subscriptionId: submitted.subscriptionId,
            location: submitted.location ?? 'global',
            namespace: 'Microsoft.Resources',
            durationMs: Infinity,
            onEnd: (ended) => run.end(ended.status === 'InProgress' ? 'Running' : ended.status, ended.error),
        });
        const root = expandTemplate(simulator, submitted, 'deployment');
        simulator.timeline.after(0, () => run.start(root, (error) => operation.end(error)));
        return { status, headers: operation.headers(request), body: run.body(), operation };
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/router.js


class Router {
    routes = [];
    /** In a pattern, `{name}` is one segment and `{*name}` is several. Later routes win. */
    add(method, pattern, handler, options) {
        const source = pattern
            .replaceAll('.', '\\.')
            .replace(/\{\*(\w+)\}/g, '(?<$1>.+)')
            .replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
        const expression = new RegExp(`^${source}/?$`, 'i');
        this.routes.unshift({ method, expression, handler, ...options });
    }
    find({ method, path }) {
        return this.routes.find((route) => route.method === method && route.expression.test(path));
    }
    answer(request) {
        const route = this.find(request);
        if (!route) {
            const message = `The simulator does not serve ${request.method} ${request.path}.`;
            return (0,http/* armRefusal */.T)(404, 'NotFound', message).response;
        }
        const groups = Object.entries(route.expression.exec(request.path)?.groups ?? {});
        const params = Object.fromEntries(groups.map(([name, text]) => [name, (0,external_node_querystring_.unescape)(text)]));
        return (0,http/* answering */.Vk)(() => route.handler({ ...request, params }));
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/entra.js




const OBJECT_ID = '00000000-0000-0000-0000-0000000000aa';
const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
function expiryOf(jwt) {
    const claims = (0,http/* decodeBody */.Vj)(Buffer.from(jwt.split('.')[1] ?? '', 'base64url').toString());
    return ((0,model_value/* numberAt */.tk)(claims, 'exp') ?? Infinity) * 1000;
}
/** The sign-in authority, and the document from which clients learn a custom cloud's endpoints. */
class Entra {
    simulator;
    tokenLifetimeSeconds = 3600;
    grants = [];
    /** These routes need no token. */
    router = new Router();
    applications = [];
    constructor(simulator) {
        this.simulator = simulator;
        this.router.add('GET', '/{tenant}/v2.0/.well-known/openid-configuration', (request) => {
            const tenant = `${request.origin}/${request.params.tenant}`;
            const body = {
                issuer: `${tenant}/v2.0`,
                authorization_endpoint: `${tenant}/oauth2/v2.0/authorize`,
                token_endpoint: `${tenant}/oauth2/v2.0/token`,
                jwks_uri: `${tenant}/discovery/v2.0/keys`,
            };
            return { status: 200, body };
        });
        this.router.add('POST', '/{tenant}/oauth2/v2.0/token', (request) => this.grant(request.params.tenant, request));
        this.router.add('GET', '/metadata/endpoints', ({ origin }) => ({
            status: 200,
            body: {
                name: 'Simulator',
                resourceManager: origin,
                microsoftGraphResourceId: origin,
                suffixes: { storage: 'storage.invalid', keyVaultDns: 'vault.invalid' },
                authentication: {
                    loginEndpoint: origin,
                    audiences: [origin],
                    tenant: 'common',
                    identityProvider: 'AAD',
                },
            },
        }));
    }
    /** Until an application is registered, every client is let in. */
    register(application) {
        this.applications.push(application);
    }
    grant(tenantId, { body, origin }) {
        const grant = {
            tenantId,
            clientId: (0,model_value/* textAt */.$6)(body, 'client_id'),
            grantType: (0,model_value/* textAt */.$6)(body, 'grant_type'),
            secret: (0,model_value/* textAt */.$6)(body, 'client_secret'),
            assertion: (0,model_value/* textAt */.$6)(body, 'client_assertion'),
            scope: (0,model_value/* textAt */.$6)(body, 'scope'),
            time: this.simulator.now(),
        };
        this.grants.push(grant);
        const objection = this.objectionTo(grant);
        if (objection) {
            const [code, text] = objection;
            const error = { error_description: `AADSTS${code}: ${text}`, error_codes: [code] };
            return { status: 401, body: { error: 'invalid_client', ...error } };
        }
        const lifetime = this.tokenLifetimeSeconds;
        const iat = Math.floor(grant.time / 1000);
        const claims = {
            aud: grant.scope?.replace(/\/\.default.*/, '') ?? origin,
            iss: `${origin}/${tenantId}/v2.0`,
            tid: tenantId,
            appid: grant.clientId ?? '',
            oid: OBJECT_ID,
            iat,
            exp: iat + lifetime,
        };
        grant.token = `${encode({ typ: 'JWT', alg: 'RS256' })}.${encode(claims)}.${(0,external_node_crypto_.randomUUID)()}`;
        this.simulator.access.issue(grant.token, grant.time + lifetime * 1000);
        return {
            status: 200,
            body: { token_type: 'Bearer', expires_in: lifetime, access_token: grant.token },
        };
    }
    objectionTo(grant) {
        const { clientId, tenantId, secret, assertion } = grant;
        const application = this.applications.find((it) => (0,model_value/* sameText */.QV)(it.clientId, clientId) && (0,model_value/* sameText */.QV)(it.tenantId ?? tenantId, tenantId));
        if (!application && this.applications.length > 0) {
            return [700016, `Application '${clientId}' was not found in the directory '${tenantId}'.`];
        }
        if (assertion) {
            if (expiryOf(assertion) <= grant.time) {
                return [700024, 'Client assertion is not within its valid time range.'];
            }
            return application?.acceptsAssertion?.(assertion) === false
                ? [700213, 'No matching federated identity record found for presented assertion subject.']
                : undefined;
        }
        if (!secret)
            return [7000218, "The request must contain 'client_assertion' or 'client_secret'."];
        return application && application.secret !== secret
            ? [7000215, 'Invalid client secret provided.']
            : undefined;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/operations.js


const DEFAULT_DURATION_MS = 200;
class Operation {
    simulator;
    start;
    durationMs;
    id = (0,external_node_crypto_.randomUUID)();
    kind;
    resourceId;
    startTime;
    endTime;
    status = 'InProgress';
    error;
    /** How it will end: in success when undefined. */
    fate;
    /** An abort was accepted, so no more work is begun. */
    aborted = false;
    /** What it still waits for: its duration, and each piece of work that holds it. */
    awaited = 0;
    followers = [];
    constructor(simulator, start, durationMs) {
        this.simulator = simulator;
        this.start = start;
        this.durationMs = durationMs;
        this.kind = start.kind;
        this.resourceId = start.resourceId;
        this.startTime = simulator.now();
        this.fate = start.error;
        if (start.onEnd)
            this.onEnd(start.onEnd);
        simulator.timeline.after(durationMs, this.hold());
    }
    /** Keeps it running until the returned function is called. An error fails it at once. */
    hold() {
        this.awaited++;
        return (error) => {
            if (--this.awaited === 0 || error)
                this.end(error);
        };
    }
    onEnd(follow) {
        if (this.status === 'InProgress')
            this.followers.push(follow);
        else
            follow(this);
    }
    end(error) {
        if (this.fate === 'never')
            return;
        const cause = error ?? this.fate;
        this.close(cause ? 'Failed' : 'Succeeded', cause);
    }
    cancel(reason) {
        this.close('Canceled', reason);
    }
    headers({ origin }, { location = false } = {}) {
        const { subscriptionId, namespace = 'Microsoft.ContainerService' } = this.start;
        const region = `${origin}/subscriptions/${subscriptionId}/providers/${namespace}/locations/${this.start.location}`;
        // Azure signs these URLs, so a client must use them whole.
        const rest = `${this.id}?api-version=2025-03-01&t=${this.startTime}`;
        return {
            'azure-asyncoperation': `${region}/operations/${rest}`,
            ...(location && { location: `${region}/operationresults/${rest}` }),
            ...this.pace(),
        };
    }
    /** The `Retry-After` header, which the recorded service never sends. */
    pace() {
        const seconds = this.simulator.retryAfterSeconds;
        const wanted = seconds !== undefined && this.status === 'InProgress';
        return wanted ? { 'retry-after': String(seconds) } : {};
    }
    pollBody() {
        const share = Math.min(1, (this.simulator.now() - this.startTime) / (this.durationMs || 1));
        const progress = this.status === 'InProgress' ? this.start.progress?.(share) : undefined;
        return {
            name: this.id,
            status: progress ?? this.status,
            startTime: new Date(this.startTime).toISOString(),
            ...(this.endTime !== undefined && { endTime: new Date(this.endTime).toISOString() }),
            ...(this.error && { error: this.error }),
        };
    }
    close(status, error) {
        if (this.status !== 'InProgress')
            return;
        this.status = status;
        this.error = error;
        this.endTime = this.simulator.now();
        for (const follow of this.followers)
            follow(this);
    }
}
const isPoll = ({ path }) => /\/locations\/[^/]+\/operation(s|results)\/[^/]+$/i.test(path);
const operationNotFound = () => new http/* Refusal */.P_(404, { code: 'NotFound', message: 'The operation was not found.' });
/** Every long-running operation, and the URLs at which they are polled. */
class Operations {
    simulator;
    durations;
    /** The most that ever ran at once. */
    peak = 0;
    byId = new Map();
    unfinished = new Set();
    constructor(simulator, durations = {}) {
        this.simulator = simulator;
        this.durations = durations;
        const region = '/subscriptions/{subscription}/providers/{namespace}/locations/{location}';
        simulator.route('GET', `${region}/operations/{id}`, ({ params }) => {
            const operation = this.find(params.id);
            return { status: 200, headers: operation.pace(), body: operation.pollBody() };
        });
        simulator.route('GET', `${region}/operationresults/{id}`, ({ params, url }) => {
            const operation = this.find(params.id);
            if (operation.error)
                throw new http/* Refusal */.P_(400, operation.error);
            const status = operation.status === 'InProgress' ? 202 : 204;
            return { status, headers: { location: url, ...operation.pace() } };
        });
    }
    get all() {
        return this.simulator.timeline.atPresent(() => [...this.byId.values()]);
    }
    get running() {
        return this.simulator.timeline.atPresent(() => [...this.unfinished]);
    }
    durationOf(kind) {
        const { durations } = this;
        const usual = typeof durations === 'number' ? durations : (durations[kind] ?? durations.default);
        return usual ?? DEFAULT_DURATION_MS;
    }
    start(start) {
        const durationMs = start.durationMs ?? this.durationOf(start.kind);
        const onEnd = (ended) => {
            this.unfinished.delete(ended);
            start.onEnd?.(ended);
        };
        const operation = new Operation(this.simulator, { ...start, onEnd }, durationMs);
        this.byId.set(operation.id, operation);
        this.unfinished.add(operation);
        this.peak = Math.max(this.peak, this.unfinished.size);
        return operation;
    }
    find(id) {
        const operation = this.byId.get(id);
        if (!operation)
            throw operationNotFound();
        return operation;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/throttle.js

const SUBSCRIPTION = '/subscriptions/[^/]+';
const throttle_GROUP = `${SUBSCRIPTION}/resourcegroups/[^/]+`;
const throttle_AKS = 'providers/microsoft\\.containerservice';
const throttle_CLUSTER = `${throttle_GROUP}/${throttle_AKS}/managedclusters/[^/]+`;
/** @param request Matches the method and path. Its group is the scope that shares one bucket. */
const limit = (name, request, size, refillMs) => ({
    name,
    expression: new RegExp(`^${request}$`, 'i'),
    size,
    refillMs,
});
const limits = [
    limit('PutAgentPool', `PUT (${throttle_CLUSTER}/agentpools/[^/]+)`, 20, 60_000),
    limit('PutManagedCluster', `PUT (${throttle_CLUSTER})`, 20, 60_000),
    limit('GetManagedCluster', `GET (${throttle_CLUSTER})`, 60, 1000),
    limit('GetOperationStatus', `GET (${SUBSCRIPTION})/${throttle_AKS}/locations/[^/]+/operation.+`, 200, 500),
    limit('ListManagedClusters', `GET (${SUBSCRIPTION})/${throttle_AKS}/managedclusters`, 500, 1000),
    limit('ListManagedClusters', `GET (${throttle_GROUP})/${throttle_AKS}/managedclusters`, 60, 1000),
    limit('Subscription', `\\w+ (${SUBSCRIPTION})/(?:.+/)?${throttle_AKS}/.+`, 60, 1000),
];
function throttled(handler, seconds) {
    const message = `The ${handler} request limit has been exceeded, please retry again in ${seconds} seconds.`;
    return new http/* Refusal */.P_(429, { code: 'Throttled', message }, { 'retry-after': String(seconds) });
}
/** AKS's token buckets. */
class Throttle {
    simulator;
    /** For each bucket, the time at which it will be full again. */
    fullAt = new Map();
    constructor(simulator) {
        this.simulator = simulator;
    }
    around({ method, path }, serve) {
        const line = `${method} ${path}`.toLowerCase();
        const found = this.simulator.throttling && limits.find((it) => it.expression.test(line));
        if (!found)
            return serve();
        const bucket = `${found.name} ${found.expression.exec(line)?.[1]}`;
        const now = this.simulator.now();
        const fullAt = Math.max(this.fullAt.get(bucket) ?? now, now) + found.refillMs;
        const waitMs = fullAt - now - found.size * found.refillMs;
        if (waitMs > 0)
            return throttled(found.name, Math.ceil(waitMs / 1000)).response;
        const response = serve();
        const refusedPut = method === 'PUT' && response.status >= 400;
        if (!refusedPut || this.simulator.behaviour.refusedPut === 'spends-token') {
            this.fullAt.set(bucket, fullAt);
        }
        return response;
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/faults.js





const refuse = (refusal, on) => ({
    on,
    play: () => refusal().response,
});
const loseAnswer = (outcome) => ({
    on: 'write',
    play(serve) {
        serve();
        return outcome();
    },
});
const doom = (fate) => ({
    on: 'write',
    play(serve) {
        const response = serve();
        if (response.operation)
            response.operation.fate = fate;
        return response;
    },
});
const effects = {
    busy: refuse(() => (0,refusals/* busy */.S2)('update', 'the managed cluster'), 'write'),
    conflict: refuse(() => new http/* Refusal */.P_(409, { code: 'EtagMismatch', message: 'Another operation is in progress.' }), 'write'),
    stale: refuse(refusals/* preconditionFailed */.sK, 'write'),
    throttled: refuse(() => throttled('Subscription', 1)),
    'server-error': refuse(() => (0,http/* armRefusal */.T)(500, 'InternalServerError', 'The request failed.')),
    unavailable: refuse(() => (0,http/* armRefusal */.T)(503, 'ServiceUnavailable', 'Try again later.')),
    'poll-not-found': refuse(operationNotFound, 'poll'),
    'drop-before': { play: () => 'dropped' },
    'drop-after': loseAnswer(() => 'dropped'),
    'error-after': loseAnswer(() => (0,http/* armRefusal */.T)(502, 'BadGateway', 'No answer came.').response),
    'never-ends': doom('never'),
    'fails-late': doom({
        code: 'ReconcileVMSSAgentPoolFailed',
        message: 'The scale set could not be reconciled.',
        details: [{ code: 'RetryableError', message: 'A retryable error occurred.' }],
    }),
};
const passingKinds = Object.keys(effects).filter((kind) => kind !== 'never-ends');
function effectOf(fault) {
    if (typeof fault === 'string')
        return effects[fault];
    if ('failsLate' in fault)
        return doom(fault.failsLate);
    const { status, code, message = code, headers } = fault;
    return refuse(() => new http/* Refusal */.P_(status, { code, message }, headers));
}
class Faults extends FaultPlan {
    constructor() {
        super(passingKinds);
    }
    /** Serves the request, with the fault that is due if there is one. */
    around(request, isWrite, serve) {
        const fits = (fault) => {
            const { on } = effectOf(fault);
            return on === undefined || (on === 'write' ? isWrite : isPoll(request));
        };
        const mayBeDrawn = (kind) => fits(kind) && (kind !== 'stale' || 'if-match' in request.headers);
        const fault = this.due(request, fits, mayBeDrawn);
        return fault ? effectOf(fault).play(serve) : serve();
    }
}

// EXTERNAL MODULE: ./build/js/simulator/kubernetes/service.js
var service = __webpack_require__(80671);
;// CONCATENATED MODULE: ./build/js/simulator/prices.js

const PRICES_PATH = '/api/retail/prices';
/** Made up, but for the dollar. */
const RATES = { USD: 1, EUR: 0.9, GBP: 0.8, JPY: 150 };
/** Dollars a month for the tiers of Premium SSD. */
const prices_DISKS = { 4: 5.28, 6: 10.21, 10: 19.71, 15: 38.01, 20: 73.22, 30: 135.17, 40: 259.05 };
/** A size's rows, among the look-alikes that the service has too. Standard_D4s_v5 is as in eastus. */
function machineRows(armSkuName) {
    const { name, vcpus } = sizeOf(armSkuName);
    const short = name.replace('Standard_', '').replaceAll('_', ' ');
    const series = short.replace(/[\d-]+| /, '');
    const linux = vcpus * (name.startsWith('Standard_N') ? 0.153 : 0.048);
    const windows = linux + vcpus * 0.046;
    const row = (product, sku, retailPrice, type = 'Consumption') => ({
        serviceName: 'Virtual Machines',
        armSkuName: name,
        productName: /_v[6-9]$/.test(name)
            ? `Virtual Machines ${series}-series${product.replace('Cloud ', 'Cloud') || ' Linux'}`
            : `Virtual Machines ${series} Series${product}`,
        skuName: short + sku,
        meterName: short + sku,
        unitOfMeasure: '1 Hour',
        type,
        retailPrice,
    });
    return [
        row(' Cloud Services', '', windows * 1.1),
        row('', ' Low Priority', linux * 0.2),
        row('', '', linux * 5406.25, 'Reservation'),
        row(' Windows', '', linux, 'DevTestConsumption'),
        row(' Windows', ' Spot', windows * 0.2111),
        row(' Windows', '', windows),
        row('', ' Spot', linux * 0.2111),
        row('', '', linux),
    ];
}
const diskRows = Object.entries(prices_DISKS).flatMap(([tier, price]) => [
    ['Premium Page Blob', `P${tier} LRS Disk`, price * 0.9],
    ['Premium SSD Managed Disks', `P${tier} LRS Disk Mount`, price / 18],
    ['Premium SSD Managed Disks', `P${tier} LRS Disk`, price],
    ['Standard HDD Managed Disks', `S${tier} LRS Disk`, price * 0.3],
].map(([productName, meterName, retailPrice]) => ({
    serviceName: 'Storage',
    productName,
    meterName,
    unitOfMeasure: '1/Month',
    type: 'Consumption',
    retailPrice,
})));
/** The Retail Prices API, which takes no sign-in. Every region has the same prices. */
class Prices {
    paging;
    requests = [];
    /** Changes the rows before they are filtered, or answers in the service's place. */
    edit = (rows) => rows;
    constructor(paging) {
        this.paging = paging;
    }
    answer(request) {
        this.requests.push(request);
        const { query } = request;
        const currencyCode = query.get('currencyCode')?.replaceAll("'", '') ?? 'USD';
        const rate = RATES[currencyCode];
        if (!rate)
            return { status: 400, body: { Error: { Code: 'BadRequest' } } };
        const terms = [...(query.get('$filter') ?? '').matchAll(/(\w+) eq '((?:[^']|'')*)'/g)].map(([, key = '', value = '']) => [key === 'priceType' ? 'type' : key, value]);
        const { armSkuName, armRegionName = 'eastus' } = Object.fromEntries(terms);
        const rows = this.edit([...(armSkuName ? machineRows(armSkuName) : []), ...diskRows].map((row) => ({
            ...row,
            armRegionName,
            currencyCode,
            retailPrice: Number((Number(row.retailPrice) * rate).toFixed(6)),
            effectiveStartDate: '2021-11-01T00:00:00Z',
        })));
        if (!Array.isArray(rows))
            return rows;
        const found = rows.filter((row) => terms.every(([key, value]) => row[key] === value));
        const start = Number(query.get('$skip'));
        const end = start + this.paging.pageSize;
        const next = new URL(request.url);
        next.searchParams.set('$skip', String(end));
        const Items = found.slice(start, end);
        const NextPageLink = end < found.length ? next.href : null;
        return {
            status: 200,
            body: { BillingCurrency: currencyCode, Items, NextPageLink, Count: Items.length },
        };
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/timeline.js
const precedes = (a, b) => (a.time - b.time || a.order - b.order) < 0;
/** Time without timers: what is due happens, in order, when somebody next looks. */
class Timeline {
    clock;
    /** A binary heap, with the next event first. */
    events = [];
    scheduled = 0;
    /** When the running event was due, which is ahead of the clock while `settle` runs. */
    dueAt;
    heldAt;
    constructor(clock) {
        this.clock = clock;
    }
    /** Inside an event this is the event's own time, however late it is noticed. */
    now() {
        return this.heldAt ?? this.clock.now();
    }
    after(ms, happen) {
        if (ms === Infinity)
            return;
        const { events } = this;
        const event = { time: (this.dueAt ?? this.now()) + ms, order: this.scheduled++, happen };
        let place = events.length;
        for (;;) {
            const parent = events[(place - 1) >> 1];
            if (!parent || precedes(parent, event))
                break;
            events[place] = parent;
            place = (place - 1) >> 1;
        }
        events[place] = event;
    }
    /** Catches up with the clock, then acts while time stands still. */
    atPresent(act) {
        if (this.heldAt !== undefined)
            return act();
        const present = this.clock.now();
        this.runUntil(present);
        return this.holding(present, act);
    }
    /** Runs everything that is scheduled, without waiting for the clock. */
    settle() {
        this.runUntil(Infinity);
    }
    runUntil(limit) {
        for (let next = this.events[0]; next && next.time <= limit; next = this.events[0]) {
            this.dropFirst();
            const outer = this.dueAt;
            this.dueAt = next.time;
            try {
                this.holding(Math.min(next.time, this.clock.now()), next.happen);
            }
            finally {
                this.dueAt = outer;
            }
        }
    }
    dropFirst() {
        const { events } = this;
        const last = events.pop();
        if (!last || events.length === 0)
            return;
        let place = 0;
        for (;;) {
            const [left, right] = [events[2 * place + 1], events[2 * place + 2]];
            const child = left && right && precedes(right, left) ? right : left;
            if (!child || precedes(last, child))
                break;
            events[place] = child;
            place = 2 * place + (child === left ? 1 : 2);
        }
        events[place] = last;
    }
    holding(time, act) {
        const before = this.heldAt;
        this.heldAt = time;
        try {
            return act();
        }
        finally {
            this.heldAt = before;
        }
    }
}

;// CONCATENATED MODULE: ./build/js/simulator/index.js



















/** A stateful Azure with no transport and no timers. */
class Simulator {
    behaviour;
    pageSize;
    throttling;
    retryAfterSeconds;
    timeline;
    access;
    entra;
    resources;
    operations;
    capacity;
    deployments;
    arc;
    prices = new Prices(this);
    faults = new Faults();
    kubernetes = new service/* KubernetesService */.G();
    /** Every request to Resource Manager, oldest first. */
    requests = [];
    aks;
    router = new Router();
    throttle = new Throttle(this);
    arrivals = new listeners/* Listeners */.q();
    departures = new listeners/* Listeners */.q();
    /** Called before a request takes effect. The listener may answer in the simulator's place. */
    onRequest = this.arrivals.add;
    /** Called after a request took effect. The listener may drop the connection. */
    onResponse = this.departures.add;
    /** Called after every change to a cluster or pool. */
    onChange;
    /** The listener may throw a `Refusal`, or return the error with which the write fails late. */
    onPoolWrite;
    constructor(options = {}) {
        this.behaviour = { ...behaviour/* defaultBehaviour */.D, ...options.behaviour };
        this.pageSize = options.pageSize ?? 100;
        this.throttling = options.throttling ?? false;
        this.retryAfterSeconds = options.retryAfterSeconds;
        this.timeline = new Timeline(options.clock ?? Date);
        this.access = new Access(this.timeline);
        this.entra = new Entra(this);
        // Later routes win, so the store that takes any id comes first.
        this.resources = new Resources(this);
        this.operations = new Operations(this, options.durations);
        this.aks = new AksService(this);
        this.onChange = this.aks.changes.add;
        this.onPoolWrite = this.aks.poolWrites.add;
        this.capacity = new Capacity(this);
        this.deployments = new Deployments(this);
        this.arc = new ArcService(this);
    }
    /** Answers a client. */
    handle(incoming) {
        const request = (0,http/* parseRequest */.TR)(incoming);
        if (this.entra.router.find(request))
            return this.stamp(this.entra.router.answer(request));
        if (request.path === PRICES_PATH)
            return this.stamp(this.prices.answer(request));
        const isWrite = request.method !== 'GET' && !this.router.find(request)?.readOnly;
        const instead = this.arrivals.tell(request).find(isOutcome);
        const outcome = instead ?? this.timeline.atPresent(() => this.serve(request, isWrite));
        const answer = outcome === 'dropped' ? undefined : this.stamp(outcome);
        const logged = {
            ...request,
            isWrite,
            time: this.now(),
            status: answer?.status ?? 'dropped',
            response: answer?.body,
        };
        this.requests.push(logged);
        if (this.departures.tell(logged).includes('dropped'))
            logged.status = 'dropped';
        return answer && logged.status !== 'dropped' ? answer : 'dropped';
    }
    /** Answers Resource Manager itself: no token, fault, throttling or log. */
    call(request) {
        return this.timeline.atPresent(() => {
            const response = this.router.answer((0,http/* parseRequest */.TR)(request, request.dryRun));
            return { ...response, body: (0,http/* copy */.C)(response.body) };
        });
    }
    route(method, pattern, handler, options) {
        this.router.add(method, pattern, handler, options);
    }
    /** The page of a list that the request asks for. */
    page(request, items) {
        const start = Number(request.query.get('skipToken'));
        const end = start + this.pageSize;
        const next = new URL(request.url);
        next.searchParams.set('skipToken', String(end));
        const more = end < items.length && { nextLink: next.href };
        return { status: 200, body: { value: items.slice(start, end), ...more } };
    }
    addCluster(seed = {}) {
        return this.aks.seed(seed);
    }
    clusters() {
        return this.timeline.atPresent(() => [...this.aks.clusters.values()]);
    }
    /** The cluster of this name, or the only one. */
    cluster(name) {
        const [found, other] = this.clusters().filter((it) => (0,model_value/* sameText */.QV)(it.name, name ?? it.name));
        if (!found || other)
            throw new Error(`Expected exactly one cluster ${name ?? 'to exist'}.`);
        return found;
    }
    get writes() {
        return this.requests.filter(({ isWrite }) => isWrite);
    }
    clearLog() {
        this.requests = [];
    }
    now() {
        return this.timeline.now();
    }
    /** Finishes every running operation that has an end, and all that pods have yet to do. */
    settle() {
        this.timeline.settle();
    }
    serve(request, isWrite) {
        const admission = (0,http/* answering */.Vk)(() => {
            this.access.check(request);
            if (request.query.get('api-version'))
                return { status: 200 };
            throw (0,http/* armRefusal */.T)(400, 'MissingApiVersionParameter', 'The api-version parameter is required.');
        });
        if (admission.status !== 200)
            return admission;
        return this.faults.around(request, isWrite, () => this.throttle.around(request, () => this.router.answer(request)));
    }
    stamp({ status, headers, body }) {
        const usual = {
            date: new Date(this.now()).toUTCString(),
            'x-ms-request-id': (0,external_node_crypto_.randomUUID)(),
            'x-ms-correlation-request-id': (0,external_node_crypto_.randomUUID)(),
            ...(body !== undefined && { 'content-type': 'application/json' }),
        };
        return { status, headers: { ...usual, ...headers }, body: (0,http/* copy */.C)(body) };
    }
}
/** A listener that only watches may well return something else, such as a count. */
function isOutcome(result) {
    return result === 'dropped' || typeof result?.status === 'number';
}


/***/ }),

/***/ 71327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ textOf),
/* harmony export */   x: () => (/* binding */ refusal)
/* harmony export */ });
const REASONS = {
    400: 'BadRequest',
    401: 'Unauthorized',
    403: 'Forbidden',
    404: 'NotFound',
    405: 'MethodNotAllowed',
    409: 'Conflict',
    410: 'Expired',
    429: 'TooManyRequests',
    500: 'InternalError',
    503: 'ServiceUnavailable',
};
function refusal(code, message, details) {
    const body = { kind: 'Status', apiVersion: 'v1', status: 'Failure', reason: REASONS[code] };
    return { status: code, body: { ...body, message, code, details } };
}
const textOf = ({ body, events }) => events?.map((event) => `${JSON.stringify(event)}\n`).join('') ?? JSON.stringify(body ?? {});


/***/ }),

/***/ 80671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ KubernetesService),
/* harmony export */   Z: () => (/* binding */ KUBERNETES_PATH)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48287);
/* harmony import */ var _listeners_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67322);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71327);




const KUBERNETES_PATH = /^\/kubernetes\/(\d+)(?=\/)/;
/** The API servers of all clusters, each under a path of its own at one address. */
class KubernetesService {
    /** Until a server or a transport sets this, no cluster gives out credentials. */
    endpoint;
    arrivals = new _listeners_js__WEBPACK_IMPORTED_MODULE_3__/* .Listeners */ .q();
    departures = new _listeners_js__WEBPACK_IMPORTED_MODULE_3__/* .Listeners */ .q();
    onRequest = this.arrivals.add;
    onResponse = this.departures.add;
    token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    clusters = [];
    kubeconfigOf(cluster) {
        if (!this.endpoint)
            return undefined;
        const { url, certificate } = this.endpoint;
        if (!this.clusters.includes(cluster))
            this.clusters.push(cluster);
        const { name } = cluster;
        const address = {
            server: `${url}/kubernetes/${this.clusters.indexOf(cluster)}`,
            'certificate-authority-data': certificate && Buffer.from(certificate).toString('base64'),
        };
        return JSON.stringify({
            'current-context': name,
            contexts: [{ name, context: { cluster: name, user: name } }],
            clusters: [{ name, cluster: address }],
            users: [{ name, user: { token: this.token } }],
        });
    }
    handle(incoming) {
        const request = (0,_http_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRequest */ .TR)(incoming);
        const cluster = this.clusters[Number(KUBERNETES_PATH.exec(request.path)?.[1])];
        if (!cluster)
            return (0,_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .refusal */ .x)(404, `The simulator has no API server for ${request.url}`);
        const path = request.path.replace(KUBERNETES_PATH, '');
        const signedIn = request.headers.authorization === `Bearer ${this.token}`;
        return cluster.kubernetes.handle({ ...request, path }, signedIn);
    }
}


/***/ }),

/***/ 67322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ Listeners)
/* harmony export */ });
class Listeners {
    listeners = new Set();
    /** Returns a function that removes the listener. */
    add = (listener) => {
        this.listeners.add(listener);
        return () => void this.listeners.delete(listener);
    };
    /** Calls every listener, and gives what they returned. */
    tell(...args) {
        return [...this.listeners].map((listener) => listener(...args));
    }
}


/***/ }),

/***/ 49199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ firstChoices)
/* harmony export */ });
function firstChoices(switches) {
    const entries = Object.entries(switches).map(([name, [first]]) => [name, first]);
    return Object.fromEntries(entries);
}


/***/ })

};
;