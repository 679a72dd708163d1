"use strict";
exports.id = 5781;
exports.ids = [5781,9055,5518,6483,1971];
exports.modules = {

/***/ 25781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseConfig: () => (/* binding */ parseConfig),
/* harmony export */   r: () => (/* binding */ STAGE_NAME)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21916);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(48117);
/* harmony import */ var _system_places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46628);
/* harmony import */ var _system_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49055);
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85518);
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95050);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91971);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63842);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63630);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94778);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36483);
// The keys and values of aks-pools.yml. Load this module with `await import()`.













/** Legal in the name of a job, an artifact and an environment on both hosts. */
const STAGE_NAME = /^[A-Za-z][\w-]{0,39}$/;
const KEYS = [..._table_js__WEBPACK_IMPORTED_MODULE_8__/* .allInputs */ .j3.map(([name]) => name), 'approval', 'stages'];
const keyByBareName = new Map(KEYS.map((key) => [(0,_spelling_js__WEBPACK_IMPORTED_MODULE_7__/* .bare */ .$B)(key), key]));
const invalid = (message, place) => new _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('config-invalid', message, place);
/** Checks every stage, so that a pull request which breaks prod's part fails in dev's plan too. */
function parseConfig(text, file) {
    const json = (0,_system_yaml_js__WEBPACK_IMPORTED_MODULE_4__.parseYaml)(text, { name: file, file }) ?? {};
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_11__/* .isObject */ .Gv)(json)) {
        const message = `${file} is not a map. Write a line such as "template-file: main.bicep" for each input.`;
        throw invalid(message, { file, line: 1 });
    }
    const top = readSection(json, file);
    const key = Object.keys(json).find((typed) => (0,_spelling_js__WEBPACK_IMPORTED_MODULE_7__/* .bare */ .$B)(typed) === 'stages') ?? '';
    const stages = json[key] ?? {};
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_11__/* .isObject */ .Gv)(stages)) {
        const message = 'stages is not a map. Write "dev:" for each stage, with its inputs below it.';
        throw invalid(message, (0,_system_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(json, key));
    }
    const seen = new Set();
    const read = Object.entries(stages).map(([name, keys]) => {
        const refuse = (problem) => invalid(`Stage "${name.slice(0, 80)}" ${problem}.`, (0,_system_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(stages, name));
        if (!STAGE_NAME.test(name))
            throw refuse('needs another name: a letter, then up to 39 letters, digits, - or _');
        // A stage that lost its indented lines would otherwise deploy to wherever the top says.
        if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_11__/* .isObject */ .Gv)(keys))
            throw refuse('is not a map. Indent its inputs below it, or write {} if it has none');
        if (seen.has((0,_spelling_js__WEBPACK_IMPORTED_MODULE_7__/* .bare */ .$B)(name)))
            throw refuse('is there twice. Rename or remove one');
        seen.add((0,_spelling_js__WEBPACK_IMPORTED_MODULE_7__/* .bare */ .$B)(name));
        const own = readSection(keys, file, name);
        return {
            name,
            inputs: (0,_overlay_js__WEBPACK_IMPORTED_MODULE_12__/* .overlay */ .L)(top.inputs, own.inputs),
            approval: own.approval ?? top.approval,
        };
    });
    return { file, ...top, stages: read };
}
function readSection(map, file, stage) {
    const section = { inputs: {} };
    const seen = new Set();
    for (const [typed, value] of Object.entries(map)) {
        try {
            const key = keyByBareName.get((0,_spelling_js__WEBPACK_IMPORTED_MODULE_7__/* .bare */ .$B)(typed));
            if (!key)
                throw unknownKey(typed, value, stage);
            if (seen.has(key))
                throw invalid(`${key} is there twice. Remove one.`);
            seen.add(key);
            if (key === 'stages') {
                if (stage)
                    throw invalid('A stage cannot have stages. Move them to the top.');
            }
            else if (key === 'approval') {
                const flag = { type: 'boolean' };
                section.approval = (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .readValue */ .w)(key, flag, scalar(key, value)) === true;
            }
            else
                section.inputs[key] = inputText(key, value, file);
        }
        catch (cause) {
            throw _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR.of({ ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR.from(cause).finding, ...(0,_system_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(map, typed) });
        }
    }
    return section;
}
function unknownKey(typed, value, stage) {
    const shown = typed.slice(0, 80);
    const nearest = keyByBareName.get((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__/* .closest */ .kp)((0,_spelling_js__WEBPACK_IMPORTED_MODULE_7__/* .bare */ .$B)(shown), [...keyByBareName.keys()]));
    const orStage = !stage && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_11__/* .isObject */ .Gv)(value) ? ' If it is a stage, indent it below "stages:".' : '';
    return invalid(`There is no key "${shown}". The nearest is ${nearest}.${orStage}`);
}
function scalar(key, value) {
    if (typeof value !== 'object' || value === null)
        return String(value ?? '');
    throw invalid(`${key} has a list or a map where one value belongs. Write the value alone.`);
}
/** The value as a step would give it, once it is known to be valid. */
function inputText(name, value, file) {
    const input = _table_js__WEBPACK_IMPORTED_MODULE_8__/* .inputs */ .QL[name];
    const why = input.secret ? 'it is a secret' : input.stepOnly;
    if (why)
        throw invalid(`${name} cannot be in this file, since ${why}. Give it to the step.`);
    const text = asText(name, value);
    // A stage whose resource group was left blank must not go to the one at the top.
    if (!text.trim())
        throw invalid(`${name} has no value. Give it one, remove the line, or write [] to clear a list.`);
    if (name !== 'parameters' && name !== 'deployments' && /\$[({]/.test(text)) {
        throw invalid(`${name} names a variable, and nothing fills those in here. Write the value, or give ${name} to the step.`);
    }
    const fromFile = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file), path.replaceAll('\\', '/'));
    const read = (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .readValue */ .w)(name, input, input.type === 'lines' ? text : text.trim());
    if (input.type === 'file')
        return fromFile(String(read));
    if (name === 'profile' && text !== '[]')
        (0,_profile_js__WEBPACK_IMPORTED_MODULE_6__.readProfile)(text, name);
    if (name === 'variables' && text !== '[]')
        (0,_variables_js__WEBPACK_IMPORTED_MODULE_10__.readVariables)(text, name);
    if (name !== 'deployments')
        return text;
    const sources = (0,_deployments_js__WEBPACK_IMPORTED_MODULE_5__.readDeployments)(text, 'github');
    for (const source of sources) {
        source.templateFile &&= fromFile(source.templateFile);
        source.parametersFile &&= fromFile(source.parametersFile);
    }
    return JSON.stringify(sources);
}
function asText(name, value) {
    const { type } = _table_js__WEBPACK_IMPORTED_MODULE_8__/* .inputs */ .QL[name];
    if (typeof value !== 'object' || value === null || (type !== 'list' && type !== 'lines'))
        return scalar(name, value);
    if (name === 'deployments' || (name === 'waves' && Array.isArray(value)))
        return JSON.stringify(value);
    if (!Array.isArray(value)) {
        if (['parameters', 'variables', 'profile'].includes(name))
            return JSON.stringify(value);
        throw invalid(`${name} is a map. Write a list, with "- " before each entry.`);
    }
    // Blank text would count as not set, and let the top of the file through.
    return value.map((entry) => scalar(`An entry of ${name}`, entry)).join('\n') || '[]';
}


/***/ }),

/***/ 85518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDeployments: () => (/* binding */ readDeployments)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48117);
/* harmony import */ var _system_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49055);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63842);




const KEYS = [
    'templateFile',
    'parametersFile',
    'parameters',
    'subscriptionId',
    'resourceGroupName',
    'location',
];
const PLACES = KEYS.slice(3);
/** No message quotes a value: overrides may be secret, and are not yet known to be. */
function readDeployments(text, host) {
    const name = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)('deployments', host);
    const list = (0,_system_yaml_js__WEBPACK_IMPORTED_MODULE_1__.parseYaml)(text, { name });
    const entries = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(list) ? [list] : list;
    if (!Array.isArray(entries) || entries.length === 0) {
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-invalid', `${name} is not a list of deployments. Give each one a line such as "- template-file: main.json".`);
    }
    return entries.map((entry, index) => readEntry(entry, `Entry ${index + 1} of ${name}`));
}
function readEntry(entry, name) {
    const refuse = (problem) => new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-invalid', `${name} ${problem}.`);
    if (typeof entry === 'string' && /^[^=\n]+\.(jsonc?|bicep|ya?ml|bicepparam)$/i.test(entry)) {
        return /\.bicepparam$/i.test(entry) ? { parametersFile: entry } : { templateFile: entry };
    }
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(entry))
        throw refuse('is not a map. Write it as "- template-file: main.json"');
    const source = {};
    for (const [typed, value] of Object.entries(entry)) {
        const key = KEYS.find((known) => (0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .bare */ .$B)(known) === (0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .bare */ .$B)(typed));
        if (!key) {
            const which = /^[\w-]{1,40}$/.test(typed) ? `the unknown key "${typed}"` : 'an unknown key';
            throw refuse(`has ${which}. Use "template-file", "parameters-file", "parameters", "subscription-id", "resource-group-name" and "location"`);
        }
        if (source[key] !== undefined)
            throw refuse(`has "${typed}" twice. Remove one`);
        if (PLACES.includes(key)) {
            // An unset variable must not send one cluster's template to where the other entries go.
            const text = typeof value === 'object' ? '' : String(value).trim();
            if (!/^[\p{L}\p{N}_.() -]+$/u.test(text))
                throw refuse(`has a "${typed}" that is blank or not a name. Check its variable, or remove the key`);
            source[key] = text;
            continue;
        }
        if (value === null || value === '')
            continue;
        if (typeof value === 'string')
            source[key] = key === 'parameters' ? value : value.trim();
        else if (key === 'parameters' && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value))
            source[key] = JSON.stringify(value);
        else if (key === 'parameters')
            throw refuse('has parameters of another form. Use a map or text');
        else
            throw refuse(`has a "${typed}" that is not a path. Name one file`);
    }
    return source;
}


/***/ }),

/***/ 91971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readProfile: () => (/* binding */ readProfile)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _system_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49055);



const PAIR = /^([\w-]+)=(["']?)([^=]+)\2$/;
/** Autoscaler settings as a map, or as `key=value` pairs the way `az aks update` takes them. */
function readProfile(text, name) {
    const refuse = (problem) => new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-invalid', `${name} ${problem}. Give a map, or pairs such as scan-interval=30s, with one value for each key.`);
    let entries;
    const lines = text.split(/[\r\n]/).map((line) => line.replace(/(^|\s)#.*/, '').trim());
    const pairs = lines.join(' ').trim();
    if (/^[\w-]+ *=/.test(pairs)) {
        const tight = pairs.split('=').map((part) => part.trim());
        entries = (tight.join('=').match(/[^\s,]+/g) ?? []).map((pair) => {
            const [, key, , value] = PAIR.exec(pair) ?? [];
            if (!key || !value)
                throw refuse(`has "${pair.slice(0, 80)}", which is not a pair`);
            return [key, value];
        });
    }
    else {
        const map = (0,_system_yaml_js__WEBPACK_IMPORTED_MODULE_1__.parseYaml)(text, { name });
        if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(map))
            throw refuse('is neither a map nor a list of pairs');
        entries = Object.entries(map);
    }
    const settings = new Map();
    for (const [key, value] of entries) {
        if (typeof value === 'object')
            throw refuse(`has no plain value for ${key}`);
        if (settings.has(key))
            throw refuse(`has ${key} twice`);
        settings.set(key, value);
    }
    return Object.fromEntries(settings);
}


/***/ }),

/***/ 36483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readVariables: () => (/* binding */ readVariables)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _system_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49055);



const PAIR = /^(\w+) *= *(["']?)(.*)\2$/;
/** A map, or `NAME=value` lines as `azd env get-values` prints them. No message quotes a value. */
function readVariables(text, name) {
    const refuse = (problem) => new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-invalid', `${name} ${problem}. Give a map, or one NAME=value on each line.`);
    const lines = text.split(/[\r\n]/).map((line) => line.trim());
    const filled = lines.filter((line) => line && !line.startsWith('#'));
    if (filled.length === 0 || PAIR.test(filled[0] ?? '')) {
        const pairs = filled.map((line, at) => {
            const [, key, quote, value = ''] = PAIR.exec(line) ?? [];
            if (!key || (!quote && /\s(\w+=|#)/.test(value)))
                throw refuse(`has no single pair as entry ${at + 1}`);
            return [key, quote === '"' ? value.replace(/\\(["\\])/g, '$1') : value];
        });
        return Object.fromEntries(pairs);
    }
    const map = (0,_system_yaml_js__WEBPACK_IMPORTED_MODULE_1__.parseYaml)(text, { name });
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(map))
        throw refuse('is neither a map nor lines of pairs');
    return Object.fromEntries(Object.entries(map).map(([key, value]) => [
        key,
        typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? ''),
    ]));
}


/***/ }),

/***/ 49055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1704);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48117);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66228);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66184);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46628);






/**
 * One YAML document as JSON, with anchors and merge keys. A number that would not be written back
 * the same stays text, so that version 1.30 does not become 1.3. Errors never quote the text.
 * Load this module with `await import()`.
 */
function parseYaml(text, { name, file, tagged }) {
    if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limits */ .Fy['YAML size'])
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .pastLimit */ .k3)('YAML size', name, placeAt());
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    function placeAt(offset) {
        if (file === undefined)
            return undefined;
        return offset === undefined ? { file } : { file, line: lines.linePos(offset).line };
    }
    const malformed = (problem, offset = 0) => new _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('file-malformed', `${name} is not valid YAML: ${problem} at line ${lines.linePos(offset).line}. Correct it there, and put quotes around values with special characters.`, placeAt(offset));
    // The parser gets one token at a time, to refuse deep nesting before it overflows the stack.
    function* tokens() {
        const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(lines.addNewLine);
        lines.addNewLine(0);
        for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text.replace(/\r(?!\n)/g, '\n'))) {
            yield* parser.next(lexeme);
            if (parser.stack.length > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limits */ .Fy['nesting depth']) {
                throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .pastLimit */ .k3)('nesting depth', name, placeAt(parser.offset));
            }
        }
        yield* parser.end();
    }
    // `map` checks for repeated keys, because the library's own check takes quadratic time.
    const composer = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({ uniqueKeys: false });
    const [document, second] = composer.compose(tokens(), true, text.length);
    const [fault] = document?.errors ?? [];
    if (fault) {
        // Text copied from a web page has these, and they look like spaces.
        const pasted = /^[^\n]*:\u00a0/.test(text.slice(fault.pos[0]));
        const problem = fault.code.toLowerCase().replaceAll('_', ' ');
        throw malformed(pasted ? 'a no-break space follows a colon' : problem, fault.pos[0]);
    }
    if (second && !(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn(second.contents) && second.contents.value === null)) {
        throw malformed('a second document starts', second.range[0]);
    }
    // An alias counts as a full copy of its anchor, so that a small file cannot expand without limit.
    const anchors = new Map();
    let count = 0;
    let size = 0;
    let deepest = 0;
    function convert(node, depth) {
        if (!yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll(node))
            return null;
        const offset = node.range?.[0];
        if (yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj(node)) {
            const anchor = anchors.get(node.source);
            if (!anchor)
                throw malformed('an alias has no finished anchor before it', offset);
            count += anchor.count;
            size += anchor.size;
            deepest = Math.max(deepest, depth + anchor.height);
            const [what, place] = [`${name}, with its aliases expanded,`, placeAt(offset)];
            (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .checkLimit */ .ab)('values in a file', count, what, place);
            (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .checkLimit */ .ab)('value size', size, what, place);
            (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .checkLimit */ .ab)('nesting depth', deepest, what, place);
            return anchor.value;
        }
        const before = { count: count++, size, deepest };
        deepest = depth;
        const plain = yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh(node)
            ? map(node, depth)
            : yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP(node)
                ? list(node, depth)
                : scalar(node);
        const value = tagged && node.tag?.startsWith('!') ? tagged(node.tag, plain) : plain;
        if (node.anchor) {
            const measures = { count: count - before.count, size: size - before.size };
            anchors.set(node.anchor, { value, ...measures, height: deepest - depth });
        }
        deepest = Math.max(deepest, before.deepest);
        return value;
    }
    function scalar({ value, source = '' }) {
        size += source.length;
        if (value === null || typeof value === 'boolean' || typeof value === 'string')
            return value;
        return Number.isFinite(value) && JSON.stringify(value) === source ? Number(value) : source;
    }
    function origin(node, members) {
        const place = placeAt(node.range?.[0]);
        const at = (part) => (yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll(part) ? placeAt(part.range?.[0]) : undefined);
        return (place && { place, members: new Map(members.map(([key, part]) => [key, at(part) ?? place])) });
    }
    function list(node, depth) {
        const items = node.items.map((item) => convert(item, depth + 1));
        return (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .withOrigin */ .D_)(items, origin(node, [...node.items.entries()]));
    }
    function map(node, depth) {
        const result = {};
        const written = new Map();
        for (const pair of node.items) {
            if (!yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn(pair.key))
                throw malformed('a key is not plain text', node.range?.[0]);
            const key = pair.key.source ?? '';
            const value = convert(pair.value, depth + 1);
            size += key.length;
            if (key === '<<' && pair.key.type === 'PLAIN') {
                for (const base of Array.isArray(value) ? value : [value]) {
                    for (const [inherited, part] of Object.entries((0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(base) ? base : {})) {
                        if (!Object.hasOwn(result, inherited))
                            (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .setKey */ .qL)(result, inherited, part);
                    }
                }
                continue;
            }
            if (written.has(key))
                throw malformed('a key is repeated', pair.key.range?.[0]);
            written.set(key, pair.key);
            (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .setKey */ .qL)(result, key, value);
        }
        return (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .withOrigin */ .D_)(result, origin(node, [...written]));
    }
    return convert(document?.contents, 0);
}


/***/ })

};
;