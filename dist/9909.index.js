"use strict";
exports.id = 9909;
exports.ids = [9909];
exports.modules = {

/***/ 49909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provider: () => (/* binding */ provider)
});

// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/providers/acs/part.js
var part = __webpack_require__(61716);
;// CONCATENATED MODULE: ./build/js/shared/providers/acs/sizes.js
/** The closed list of API version 2017-07-01, for masters and agents alike. */
const SIZES = `
  A1 A10 A11 A1_v2 A2 A2m_v2 A2_v2 A3 A4 A4m_v2 A4_v2 A5 A6 A7 A8 A8m_v2 A8_v2 A9 B2ms B2s B4ms
  B8ms D1 D11 D11_v2 D11_v2_Promo D12 D12_v2 D12_v2_Promo D13 D13_v2 D13_v2_Promo D14 D14_v2
  D14_v2_Promo D15_v2 D16s_v3 D16_v3 D1_v2 D2 D2s_v3 D2_v2 D2_v2_Promo D2_v3 D3 D32s_v3 D32_v3
  D3_v2 D3_v2_Promo D4 D4s_v3 D4_v2 D4_v2_Promo D4_v3 D5_v2 D5_v2_Promo D64s_v3 D64_v3 D8s_v3
  D8_v3 DS1 DS11 DS11_v2 DS11_v2_Promo DS12 DS12_v2 DS12_v2_Promo DS13 DS13-2_v2 DS13-4_v2 DS13_v2
  DS13_v2_Promo DS14 DS14-4_v2 DS14-8_v2 DS14_v2 DS14_v2_Promo DS15_v2 DS1_v2 DS2 DS2_v2
  DS2_v2_Promo DS3 DS3_v2 DS3_v2_Promo DS4 DS4_v2 DS4_v2_Promo DS5_v2 DS5_v2_Promo E16s_v3 E16_v3
  E2s_v3 E2_v3 E32-16s_v3 E32-8s_v3 E32s_v3 E32_v3 E4s_v3 E4_v3 E64-16s_v3 E64-32s_v3 E64s_v3
  E64_v3 E8s_v3 E8_v3 F1 F16 F16s F16s_v2 F1s F2 F2s F2s_v2 F32s_v2 F4 F4s F4s_v2 F64s_v2 F72s_v2
  F8 F8s F8s_v2 G1 G2 G3 G4 G5 GS1 GS2 GS3 GS4 GS4-4 GS4-8 GS5 GS5-16 GS5-8 H16 H16m H16mr H16r H8
  H8m L16s L32s L4s L8s M128-32ms M128-64ms M128ms M128s M64-16ms M64-32ms M64ms M64s NC12
  NC12s_v2 NC12s_v3 NC24 NC24r NC24rs_v2 NC24rs_v3 NC24s_v2 NC24s_v3 NC6 NC6s_v2 NC6s_v3 ND12s
  ND24rs ND24s ND6s NV12 NV24 NV6
`;
const known = new Set(SIZES.trim()
    .toLowerCase()
    .split(/\s+/)
    .map((size) => `standard_${size}`));
const isAcsSize = (size) => known.has(size.toLowerCase());

;// CONCATENATED MODULE: ./build/js/shared/providers/acs/checks.js
// The constraints of the resource reference. No message quotes a value, since some are passwords.




const broken = ({ path, place }, problem) => [
    (0,finding/* error */.z3)('acs-constraint', `${path} ${problem}.`, place),
];
const apply = (constraint, part) => part.isSet && !part.unknown ? constraint(part) : [];
const must = (expected, test) => (part) => test(part.value) ? [] : broken(part, `must be ${expected}. Correct it`);
const scalar = (expected, test) => must(expected, (value) => typeof value !== 'object' && test(String(value)));
const checks_text = scalar('text', () => true);
const matching = (pattern, expected) => scalar(expected, (it) => pattern.test(it));
const oneOf = (...choices) => scalar(`one of ${choices.join(', ')}`, (it) => choices.some((choice) => (0,value/* sameText */.QV)(choice, it)));
const between = (min, max) => scalar(`a whole number from ${min} to ${max}`, (it) => /^\s*\d+\s*$/.test(it) && Number(it) >= min && Number(it) <= max);
const checks_all = (...constraints) => (part) => constraints.flatMap((constraint) => constraint(part));
const listOf = (item) => checks_all(must('an array', Array.isArray), ({ items }) => items.flatMap((it) => apply(item, it)));
/** A key that ends in `*` is required. */
const object = (members) => (part) => {
    if (!(0,value/* isObject */.Gv)(part.value))
        return broken(part, 'must be an object. Correct it');
    return Object.entries(members).flatMap(([key, constraint]) => {
        const member = part.at(key.replace('*', ''));
        const missing = key.endsWith('*') && !member.isSet;
        return missing ? broken(member, 'is required. Add it') : apply(constraint, member);
    });
};
const vmSize = scalar('one of the sizes that the service had, such as Standard_D2_v2', isAcsSize);
const oneKey = (part) => Array.isArray(part.value) && part.items.length !== 1
    ? broken(part, 'must have exactly one key. Correct it')
    : [];
const oneCredential = (part) => {
    const given = [part.at('secret'), part.at('keyVaultSecretRef')].filter(({ isSet }) => isSet);
    return given.length === 1 || given.some(({ unknown }) => unknown)
        ? []
        : broken(part, 'must have exactly one of secret and keyVaultSecretRef. Correct it');
};
/** Masters had no size of their own before API version 2017-07-01. */
const service = (mastersHaveSize) => object({
    'location*': checks_text,
    'properties*': object({
        agentPoolProfiles: listOf(object({ 'vmSize*': vmSize, ports: listOf(between(1, 65_535)) })),
        'masterProfile*': object({
            'dnsPrefix*': checks_text,
            [mastersHaveSize ? 'vmSize*' : 'vmSize']: vmSize,
            count: oneOf('1', '3', '5'),
            osDiskSizeGB: between(0, 1023),
            storageProfile: oneOf('ManagedDisks', 'StorageAccount'),
        }),
        'orchestratorProfile*': object({
            'orchestratorType*': oneOf('Kubernetes', 'Swarm', 'DCOS', 'DockerCE', 'Custom'),
            orchestratorVersion: matching(/^\d+\.\d+(\.\d+)?$/, 'a version, such as 1.6.11'),
        }),
        'linuxProfile*': object({
            'adminUsername*': matching(/^[A-Za-z][-\w]*$/, 'letters, digits, hyphens and underscores, starting with a letter'),
            'ssh*': object({ 'publicKeys*': checks_all(listOf(object({ 'keyData*': checks_text })), oneKey) }),
        }),
        windowsProfile: object({
            'adminUsername*': matching(/^[a-z\d]+([._][a-z\d]+)*$/i, 'letters and digits, with single dots or underscores between them'),
            'adminPassword*': matching(/^(?=.*[a-z])(?=.*[A-Z])(?=.*[!@#$%^&*()])[a-zA-Z\d!@#$%^&*()]{12,123}$/, '12 to 123 letters, digits and !@#$%^&*(), with a lower-case letter, a capital and one of those symbols'),
        }),
        servicePrincipalProfile: checks_all(object({
            'clientId*': checks_text,
            keyVaultSecretRef: object({ 'vaultID*': checks_text, 'secretName*': checks_text }),
        }), oneCredential),
        customProfile: object({ 'orchestrator*': checks_text }),
        diagnosticsProfile: object({
            'vmDiagnostics*': object({ 'enabled*': oneOf('true', 'false') }),
        }),
    }),
});
/** The planner checks the pools' other constraints from the property table. */
function check({ declared }) {
    const resource = part/* Part */.e.of(declared);
    const mastersHaveSize = (resource.at('apiVersion').text ?? '') >= '2017-07-01';
    return apply(service(mastersHaveSize), resource);
}

;// CONCATENATED MODULE: ./build/js/shared/providers/acs/index.js

/** Nothing is ever written, so the impact of a change says nothing. */
const immutable = { type: 'string', impact: 'new-pool' };
const acs_oneOf = (...choices) => ({
    ...immutable,
    format: { pattern: new RegExp(`^(${choices.join('|')})$`, 'i'), expected: choices.join(' or ') },
});
/** Every property of an agent pool at API version 2017-07-01. The notes say what `export` does. */
const properties = [
    { path: 'count', ...immutable, type: 'integer', range: [1, 100], absentMeans: 1 },
    { path: 'vmSize', ...immutable, note: 'Required. `export` replaces a size of one vCPU.' },
    { path: 'osType', ...acs_oneOf('Linux', 'Windows'), absentMeans: 'Linux' },
    { path: 'osDiskSizeGB', ...immutable, type: 'integer', range: [0, 1023], unset: [0] },
    { path: 'vnetSubnetID', ...immutable },
    {
        path: 'storageProfile',
        ...acs_oneOf('ManagedDisks', 'StorageAccount'),
        note: 'AKS always uses managed disks.',
    },
    {
        path: 'ports',
        ...immutable,
        type: 'list',
        note: 'Each from 1 to 65535. AKS has no equivalent.',
    },
    { path: 'dnsPrefix', ...immutable, note: 'AKS has no equivalent.' },
];
/** Azure Container Service. */
const provider = {
    rules: {
        service: 'Azure Container Service',
        properties,
        profile: [],
        essential: { noun: 'pool', test: () => true },
        check: check,
        keepReason: () => undefined,
        role: () => '',
        nextWrite: (changes) => changes,
        forCreate: (declared) => declared,
    },
    retired: 'Azure Container Service was retired on 2020-01-31, so there is nothing to deploy to. Turn this template into an AKS one with aks-pools export --template-file.',
    convert: async (clusters) => (await Promise.all(/* import() */[__webpack_require__.e(463), __webpack_require__.e(5211)]).then(__webpack_require__.bind(__webpack_require__, 55211))).convert(clusters),
};


/***/ }),

/***/ 61716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ Part)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48117);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66228);
/* harmony import */ var _system_places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46628);
/* harmony import */ var _templates_arm_provenance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23996);




/** A part of a declared container service, which need not be there. */
class Part {
    marked;
    path;
    place;
    constructor(marked, 
    /** Such as `linuxProfile.ssh.publicKeys[0]`. */
    path, place) {
        this.marked = marked;
        this.path = path;
        this.place = place;
    }
    static of({ properties, place }) {
        return new Part(properties?.resource ?? null, '', place);
    }
    /** The name as `cluster-name` may have settled it. */
    static nameOf(cluster) {
        const written = Part.of(cluster).at('name');
        return written.isSecure ? written : new Part(cluster.name, 'name', written.place);
    }
    /** It may be secure: check it, but never show it. */
    get value() {
        return (0,_templates_arm_provenance_js__WEBPACK_IMPORTED_MODULE_2__/* .bare */ .$B)(this.marked);
    }
    /** The value as text, when it is a known scalar that is not secure. */
    get text() {
        return typeof this.marked === 'object' ? undefined : String(this.marked);
    }
    get isSet() {
        return this.value !== null && this.value !== '';
    }
    get isSecure() {
        return (0,_templates_arm_provenance_js__WEBPACK_IMPORTED_MODULE_2__/* .cluesOf */ .uC)(this.marked).secret === true;
    }
    get unknown() {
        return (0,_templates_arm_provenance_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(this.marked) ? this.marked : undefined;
    }
    get keys() {
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(this.marked) ? Object.keys(this.marked) : [];
    }
    get items() {
        const list = Array.isArray(this.marked) ? this.marked : [];
        return list.map((item, index) => new Part(item, `${this.path}[${index}]`, (0,_system_places_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(list, index) ?? this.place));
    }
    /** Follows keys in any letter case. Every part of an unknown is unknown. */
    at(name, ...rest) {
        const { marked, path } = this;
        const key = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(marked) ? (0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(marked, name) : undefined;
        const value = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(marked) && key !== undefined ? marked[key] : this.unknown;
        const part = new Part(value ?? null, path === '' || path === 'properties' ? name : `${path}.${name}`, (key !== undefined && (0,_system_places_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(marked, key)) || this.place);
        const [next, ...others] = rest;
        return next === undefined ? part : part.at(next, ...others);
    }
}


/***/ })

};
;