"use strict";
exports.id = 2023;
exports.ids = [2023];
exports.modules = {

/***/ 92023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  simulate: () => (/* binding */ simulate)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var model_value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/system/files.js
var system_files = __webpack_require__(91601);
// EXTERNAL MODULE: ./build/js/shared/system/harmless.js
var harmless = __webpack_require__(76639);
// EXTERNAL MODULE: ./build/js/simulator/behaviour.js
var behaviour = __webpack_require__(24040);
// EXTERNAL MODULE: ./build/js/shared/system/json.js
var json = __webpack_require__(10958);
// EXTERNAL MODULE: ./build/js/shared/system/places.js
var places = __webpack_require__(46628);
// EXTERNAL MODULE: ./build/js/simulator/aks/properties.js
var aks_properties = __webpack_require__(34380);
// EXTERNAL MODULE: ./build/js/simulator/http.js
var http = __webpack_require__(48287);
;// CONCATENATED MODULE: ./build/js/simulator/import-cluster.js






const CLUSTER_ID = /^\/subscriptions\/([\w-]+)\/resourceGroups\/([\p{L}\p{N}_.()-]+)\/providers\/Microsoft\.ContainerService\/managedClusters\/([\w-]+)$/iu;
/** Wire names that the Azure CLI prints in another letter case, such as `osDiskSizeGb`. */
const WIRE_NAMES = new Map(`adminGroupObjectIDs authorizedIPRanges capacityReservationGroupID containerLogMaxSizeMB
  disableOutboundNat diskEncryptionSetID dnsServiceIP eTag enableAzureRBAC enableCustomCATrust
  enableFIPS enableNodePublicIP enableRBAC enableUltraSSD enableVTPM hostGroupID kubeDNSOverrides
  linuxOSConfig localDNSProfile nodeOSUpgradeChannel nodePublicIPPrefixID nodePublicIPTags
  osDiskSizeGB osSKU podIPAllocationMode podSubnetID proximityPlacementGroupID publicIPPrefixSize
  swapFileSizeMB vnetDNSOverrides vnetSubnetID`
    .split(/\s+/)
    .map((name) => [name.toLowerCase(), name])).set('typepropertiestype', 'type');
/** Maps whose keys are the user's own. */
const FREE_FORM = ['nodeLabels', 'tags', 'addonProfiles', 'userAssignedIdentities'];
/** What the CLI prints beside the properties that it flattens. */
const ENVELOPE = 'id name type location resourceGroup tags sku identity kind eTag systemData';
/** A rehearsal must never lead to the real cluster's API server. */
const ADDRESSES = ['fqdn', 'privateFqdn', 'privateFQDN', 'azurePortalFqdn', 'azurePortalFQDN'];
/** Nulls stay at the top, where they stop the simulator from filling in a default. */
function withWireNames(object, keepNulls = false) {
    const respell = (value) => {
        if (Array.isArray(value))
            return value.map(respell);
        return (0,model_value/* isObject */.Gv)(value) ? withWireNames(value) : value;
    };
    return Object.fromEntries(Object.entries(object)
        .filter(([, value]) => keepNulls || value !== null)
        .map(([key, value]) => [
        WIRE_NAMES.get(key.toLowerCase()) ?? key,
        FREE_FORM.includes(key) ? value : respell(value),
    ]));
}
function withKebabKeys(profile) {
    const kebab = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return Object.fromEntries(Object.entries(profile).map(([key, value]) => [kebab(key), value]));
}
/** The operation that was running when the file was saved would never end here. */
function atRest(properties) {
    const running = (0,model_value/* textAt */.$6)(properties, 'provisioningState')?.endsWith('ing');
    return running ? { ...properties, provisioningState: 'Succeeded' } : properties;
}
/** Reads what `az aks show` prints, or the body that Resource Manager returns for a cluster. */
function importCluster(text, file) {
    const refuse = (problem, part) => new finding/* Failure */.HR('input-invalid', `${file} does not describe an AKS cluster: ${problem} Save one with: az aks show --resource-group GROUP --name CLUSTER --output json`, (0,places/* placeOf */.$t)(part) ?? { file });
    const root = (0,json.parseJson)(text, file);
    if (Array.isArray(root))
        throw refuse('it holds a list.', root);
    const [, subscriptionId, resourceGroup, name] = CLUSTER_ID.exec((0,model_value/* textAt */.$6)(root, 'id') ?? '') ?? [];
    if (!(0,model_value/* isObject */.Gv)(root) || !name)
        throw refuse('it has no id of a managed cluster.', root);
    const source = (0,model_value/* isObject */.Gv)(root.properties) ? root.properties : (0,model_value/* omit */.cJ)(root, ...ENVELOPE.split(' '));
    const location = (0,model_value/* textAt */.$6)(root, 'location');
    const version = (0,model_value/* textAt */.$6)(source, 'kubernetesVersion');
    const profiles = source.agentPoolProfiles;
    if (!location)
        throw refuse('it has no location.', root);
    if (!version)
        throw refuse('it has no kubernetesVersion.', root);
    if (!Array.isArray(profiles))
        throw refuse('it has no agentPoolProfiles.', root);
    const pools = new Map();
    for (const profile of profiles) {
        const pool = (0,model_value/* textAt */.$6)(profile, 'name');
        if (!(0,model_value/* isObject */.Gv)(profile) || !pool)
            throw refuse('a pool has no name.', profile);
        if (pools.has(pool))
            throw refuse(`it has two pools named ${pool}.`, profile);
        // Beside typePropertiesType, `type` is the type of the resource.
        const own = 'typePropertiesType' in profile ? (0,model_value/* omit */.cJ)(profile, 'type') : profile;
        try {
            const properties = withWireNames((0,model_value/* omit */.cJ)(own, 'id', 'name', 'resourceGroup'), true);
            pools.set(pool, atRest((0,aks_properties/* checkShapes */.rx)(properties)));
        }
        catch (cause) {
            throw cause instanceof http/* Refusal */.P_ ? refuse(`in pool ${pool}, ${cause.message}`, profile) : cause;
        }
    }
    const properties = atRest(withWireNames((0,model_value/* omit */.cJ)(source, 'agentPoolProfiles', ...ADDRESSES), true));
    if ((0,model_value/* isObject */.Gv)(properties.autoScalerProfile)) {
        properties.autoScalerProfile = withKebabKeys(properties.autoScalerProfile);
    }
    const { tags, sku, identity } = withWireNames(root);
    return {
        subscriptionId,
        resourceGroup,
        name,
        location,
        version,
        ...((0,model_value/* isObject */.Gv)(tags) && { tags }),
        ...((0,model_value/* isObject */.Gv)(sku) && { sku }),
        ...((0,model_value/* isObject */.Gv)(identity) && { identity }),
        properties,
        pools: Object.fromEntries(pools),
    };
}

// EXTERNAL MODULE: ./build/js/simulator/index.js + 74 modules
var js_simulator = __webpack_require__(93269);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./build/js/simulator/certificate.js
/** A certificate for the loopback address alone. It is no authority, so trusting it risks little. */
async function createCertificate() {
    const { generate } = await __webpack_require__.e(/* import() */ 7686).then(__webpack_require__.t.bind(__webpack_require__, 7686, 19));
    const made = await generate([{ name: 'commonName', value: 'aks-pools simulator' }], {
        keyType: 'ec',
        algorithm: 'sha256',
        extensions: [
            { name: 'basicConstraints', cA: false },
            { name: 'extKeyUsage', serverAuth: true },
            {
                name: 'subjectAltName',
                altNames: [
                    { type: 7, ip: '127.0.0.1' },
                    { type: 2, value: 'localhost' },
                ],
            },
        ],
    });
    return { cert: made.cert, key: made.private };
}

// EXTERNAL MODULE: ./build/js/simulator/kubernetes/answers.js
var answers = __webpack_require__(71327);
// EXTERNAL MODULE: ./build/js/simulator/kubernetes/service.js
var service = __webpack_require__(80671);
;// CONCATENATED MODULE: ./build/js/simulator/server.js







/** ARM's own limit. */
const MAX_BODY_BYTES = 4 * 1024 * 1024;
const fromAzure = (outcome) => outcome === 'dropped' ? outcome : { ...outcome, text: JSON.stringify(outcome.body) };
function fromKubernetes(answer) {
    if (answer === 'dropped')
        return answer;
    const headers = { 'content-type': 'application/json', ...answer.headers };
    return { status: answer.status, headers, text: (0,answers/* textOf */.b)(answer) };
}
async function receive(simulator, request) {
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) {
        return fromAzure((0,http/* armRefusal */.T)(413, 'RequestContentTooLarge', 'The request is over 4 MB.').response);
    }
    const headers = Object.entries(request.headers).map(([name, value]) => [name, String(value)]);
    const incoming = {
        method: request.method ?? 'GET',
        url: `https://${request.headers.host}${request.url}`,
        headers: Object.fromEntries(headers),
        body: (0,http/* decodeBody */.Vj)(await (0,consumers_.text)(request), request.headers['content-type']),
    };
    return service/* KUBERNETES_PATH */.Z.test(request.url ?? '')
        ? fromKubernetes(simulator.kubernetes.handle(incoming))
        : fromAzure(simulator.handle(incoming));
}
function send(outcome, response) {
    if (outcome === 'dropped')
        response.destroy();
    else
        response.writeHead(outcome.status, outcome.headers).end(outcome.text);
}
/**
 * Serves the simulator over HTTPS on the loopback address, on a free port by default. With
 * `kubernetes`, each cluster's user credentials lead to its API server at the same address.
 */
async function serve(simulator, options = {}) {
    const certificate = options.certificate ?? (await createCertificate());
    const server = (0,external_node_https_.createServer)(certificate, (request, response) => {
        void receive(simulator, request)
            .catch((cause) => fromAzure((0,http/* armRefusal */.T)(500, 'SimulatorError', String(cause)).response))
            .then((outcome) => send(outcome, response));
    });
    await (0,external_node_events_.once)(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
    const url = `https://127.0.0.1:${server.address().port}`;
    if (options.kubernetes)
        simulator.kubernetes.endpoint = { url, certificate: certificate.cert };
    return {
        url,
        certificate: certificate.cert,
        async close() {
            server.close().closeAllConnections();
            await (0,external_node_events_.once)(server, 'close');
        },
    };
}

// EXTERNAL MODULE: ./build/js/cli/demo-cluster.js + 1 modules
var demo_cluster = __webpack_require__(4516);
;// CONCATENATED MODULE: ./build/js/cli/simulate.js













const DEFAULT_OPERATION_SECONDS = 2;
/** Serves simulated clusters, each with its Kubernetes, until the command is interrupted. */
async function simulate(options) {
    const { settingsFile, print: write = console.log } = options;
    const print = (line) => write((0,harmless/* harmless */.I)(line));
    const simulator = new js_simulator/* Simulator */.v({
        durations: (options.operationSeconds ?? DEFAULT_OPERATION_SECONDS) * 1000,
        behaviour: readBehaviour(options.behaviour ?? []),
        throttling: true,
    });
    for (const size of options.vmSize ?? [])
        simulator.capacity.compute.offer(size);
    const clusters = await addClusters(simulator, [options.clusterFile ?? []].flat());
    simulator.onResponse((request) => {
        if (request.isWrite)
            print(describeWrite(request));
        simulator.clearLog();
    });
    simulator.kubernetes.onResponse((request, cluster) => {
        if (request.isWrite)
            print(describeKubernetesWrite(request, cluster));
        cluster.kubernetes.requests.length = 0;
    });
    const server = await listen(simulator, options.port);
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'aks-pools-simulator-'));
    const stop = options.signal ?? interruption();
    try {
        const certificateFile = (0,external_node_path_.join)(folder, 'certificate.pem');
        await (0,promises_.writeFile)(certificateFile, server.certificate);
        const settings = Object.entries({
            AKS_POOLS_RESOURCE_MANAGER_URL: server.url,
            AKS_POOLS_AUTHORITY_HOST: server.url,
            AKS_POOLS_PRICES_URL: server.url,
            ...sharedAddress(clusters),
            AZURE_ACCESS_TOKEN: simulator.access.token,
            NODE_EXTRA_CA_CERTS: certificateFile,
        });
        if (settingsFile !== undefined)
            await writeSettings(settingsFile, settings);
        for (const cluster of clusters)
            print(`Simulating cluster ${cluster.name} with pools ${cluster.poolNames().join(', ')}.`);
        print('To run aks-pools against the simulator, set these in another terminal:');
        print('');
        for (const [name, value] of settings)
            print(`  ${assignment(name, value)}`);
        print('');
        print('Writes appear below. Press Ctrl+C to stop.');
        if (!stop.aborted)
            await (0,external_node_events_.once)(stop, 'abort');
    }
    finally {
        await server.close();
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}
async function addClusters(simulator, files) {
    if (files.length === 0)
        return [(0,demo_cluster/* addDemoCluster */.F)(simulator)];
    const fileOf = new Map();
    for (const file of files) {
        const seed = importCluster(await (0,system_files/* readText */.y)(file, 'the cluster file'), file);
        const key = [seed.subscriptionId, seed.resourceGroup, seed.name].join('/').toLowerCase();
        if (fileOf.has(key)) {
            const problem = `${fileOf.get(key)} and ${file} both hold cluster ${seed.name}.`;
            throw new finding/* Failure */.HR('input-invalid', `${problem} Give each cluster to --cluster-file once.`);
        }
        fileOf.set(key, file);
        simulator.addCluster(seed);
    }
    return simulator.clusters();
}
/** A setting that differs between the clusters is left out, so that it hides none of them. */
function sharedAddress(clusters) {
    const settings = {
        AKS_POOLS_SUBSCRIPTION_ID: clusters.map((it) => it.subscriptionId),
        AKS_POOLS_RESOURCE_GROUP_NAME: clusters.map((it) => it.resourceGroup),
        AKS_POOLS_CLUSTER_NAME: clusters.map((it) => it.name),
    };
    return Object.fromEntries(Object.entries(settings).flatMap(([name, [first = '', ...others]]) => others.every((other) => (0,model_value/* sameText */.QV)(other, first)) ? [[name, first]] : []));
}
function readBehaviour(pairs) {
    const switches = Object.entries(behaviour/* behaviourChoices */.A);
    const chosen = pairs.map((pair) => {
        const [name = '', choice] = pair.split('=').map((part) => part.trim().toLowerCase());
        const found = switches.find(([key]) => key.toLowerCase() === name);
        const value = found?.[1].find((it) => it.toLowerCase() === choice);
        if (found && value)
            return [found[0], value];
        const remedy = found
            ? `Set ${found[0]} to ${found[1].join(' or ')}.`
            : `The switches are ${Object.keys(behaviour/* behaviourChoices */.A).join(', ')}.`;
        throw new finding/* Failure */.HR('input-invalid', `The simulator has no behaviour "${pair}". ${remedy}`);
    });
    return Object.fromEntries(chosen);
}
function listen(simulator, port = 0) {
    return serve(simulator, { port, kubernetes: true }).catch(({ code, message }) => {
        const remedy = 'Choose another --port, or leave it out to take a free one.';
        throw new finding/* Failure */.HR('input-invalid', `Cannot serve on port ${port} (${code ?? message}). ${remedy}`);
    });
}
function writeSettings(file, settings) {
    const lines = settings.map(([name, value]) => `${name}=${value}\n`);
    return (0,promises_.writeFile)(file, lines.join('')).catch(({ code }) => {
        const remedy = 'Give --settings-file a file in a folder that exists and is writable.';
        throw new finding/* Failure */.HR('input-invalid', `Cannot write ${file} (${code}). ${remedy}`);
    });
}
function assignment(name, value) {
    return process.platform === 'win32'
        ? `$env:${name} = '${value.replaceAll("'", "''")}'`
        : `export ${name}='${value.replaceAll("'", "'\\''")}'`;
}
function describeWrite({ time, method, path, status, response }) {
    const resource = path.replace(/^.*\/providers\/[^/]+\//i, '');
    const code = (0,model_value/* textAt */.$6)(response, 'code') ?? (0,model_value/* textAt */.$6)(response, 'error.code') ?? '';
    return `${timeOfDay(time)} ${method} ${resource} ${status} ${code}`.trim();
}
function describeKubernetesWrite({ time, method, path, status }, cluster) {
    return `${timeOfDay(time)} ${method} ${cluster.name}${path} ${status}`;
}
const timeOfDay = (time) => new Date(time).toTimeString().slice(0, 8);
function interruption() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM'])
        process.once(name, () => controller.abort());
    return controller.signal;
}


/***/ })

};
;