"use strict";
exports.id = 6483;
exports.ids = [6483,9055];
exports.modules = {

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