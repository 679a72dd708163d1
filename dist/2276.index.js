"use strict";
exports.id = 2276;
exports.ids = [2276];
exports.modules = {

/***/ 62276:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  exportTemplate: () => (/* binding */ exportTemplate)
});

// EXTERNAL MODULE: ./build/js/shared/engine/registry.js
var registry = __webpack_require__(70334);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/declared.js
var declared = __webpack_require__(2640);
// EXTERNAL MODULE: ./build/js/shared/pools/lineage.js
var lineage = __webpack_require__(80615);
// EXTERNAL MODULE: ./build/js/shared/templates/print/arm.js
var arm = __webpack_require__(51988);
;// CONCATENATED MODULE: ./build/js/shared/commands/export.js





/** The pools of the live cluster that the inputs name, as an ARM template. */
async function exportPools(context) {
    const { clusterName: name, resourceGroupName: resourceGroup, subscriptionId } = context.settings;
    if (!name || !resourceGroup) {
        throw new finding/* Failure */.HR('cluster-address-unknown', 'No cluster is named. Set cluster-name and resource-group-name, or set template-file to convert a template.');
    }
    const provider = await (0,registry/* loadProvider */.Cg)(registry/* DEFAULT_KIND */.zR);
    const address = { kind: registry/* DEFAULT_KIND */.zR, name, resourceGroup, subscriptionId };
    const live = await (await provider.connect?.(address, context, (0,declared/* undeclaredCluster */.CZ)(address)))?.read();
    if (!live) {
        throw new finding/* Failure */.HR('cluster-not-found', `There is no cluster ${name} in resource group ${resourceGroup}. Check the name, the group and the subscription.`);
    }
    if (live.state === 'stopped') {
        throw new finding/* Failure */.HR('cluster-stopped', `Cluster ${name} is stopped, so its pools do not show their sizes. Start it (az aks start), then run again.`);
    }
    const findings = [];
    const resources = live.pools.flatMap((pool) => {
        const replaced = (0,lineage/* isTemporary */.ey)(pool) && (0,lineage/* declaredNameOf */.bx)(pool);
        const reason = pool.state === 'deleting' ? 'it is being deleted' : provider.rules.keepReason(pool, live);
        if (replaced) {
            const message = `Pool ${pool.name} is left out: it stands in for ${replaced}, whose replacement is not finished. Finish it with deploy-incremental, then export again.`;
            findings.push((0,finding/* warning */.$e)('pool-not-exported', message));
        }
        else if (reason) {
            findings.push((0,finding/* note */.N4)('pool-not-exported', `Pool ${pool.name} is left out: ${reason}.`));
        }
        return replaced || reason || !provider.declare
            ? []
            : [(0,arm/* escaped */.Mk)(provider.declare(pool, live, true))];
    });
    return { template: (0,arm/* armTemplate */.pZ)(resources), findings };
}

// EXTERNAL MODULE: ./build/js/shared/engine/session.js
var engine_session = __webpack_require__(47997);
// EXTERNAL MODULE: ./build/js/shared/hosting/hosted-run.js + 73 modules
var hosted_run = __webpack_require__(36495);
// EXTERNAL MODULE: ./build/js/shared/inputs/parse.js
var parse = __webpack_require__(72185);
// EXTERNAL MODULE: ./build/js/shared/inputs/table.js
var table = __webpack_require__(63630);
// EXTERNAL MODULE: ./build/js/shared/system/save.js
var save = __webpack_require__(95037);
// EXTERNAL MODULE: ./build/js/shared/templates/print/bicep.js
var bicep = __webpack_require__(69777);
// EXTERNAL MODULE: ./build/js/cli/terminal.js
var cli_terminal = __webpack_require__(94051);
;// CONCATENATED MODULE: ./build/js/cli/export.js










const printers = new Map([
    ['bicep', bicep/* printBicep */.N],
    ['arm', arm/* printArm */.gi],
]);
/** Writes the template to the output file or stdout, and all else to stderr. Gives the exit code. */
async function exportTemplate({ output, format = /\.jsonc?$/i.test(output ?? '') ? 'arm' : 'bicep' }, inputs, terminal) {
    const print = printers.get(format.toLowerCase());
    if (!print)
        throw new finding/* Failure */.HR('input-invalid', `--format is ${format}. Use bicep or arm.`);
    const platform = (0,cli_terminal/* terminalPlatform */.C)(terminal, inputs.flags, terminal.stderr);
    const shown = new hosted_run/* HostedRun */.F(platform);
    // A template asks for a conversion, so the one in aks-pools.yml is passed over.
    const fromFile = inputs.names.filter((name) => table/* inputs */.QL[name].group !== 'template');
    const raw = await shown.inputs(inputs.names, fromFile);
    const settings = await (0,parse/* parseSettings */.P$)(raw, 'terminal');
    return shown.withHost(settings, async (host) => {
        const session = (0,engine_session/* openSession */.f)(settings, host);
        try {
            const { template, findings } = settings.sources.length > 0
                ? await (await __webpack_require__.e(/* import() */ 1690).then(__webpack_require__.bind(__webpack_require__, 81690))).convertTemplate(settings, session)
                : await exportPools(session);
            shown.report(findings);
            if ((0,finding/* hasErrors */.Cs)(findings))
                return hosted_run/* exitCodes */.h.failed;
            const text = print(template);
            if (output === undefined)
                terminal.stdout.write(text);
            else {
                await (0,save/* saveTemplate */.A)(output, text, settings.sources);
                shown.log(`Wrote ${output}.`);
            }
            return hosted_run/* exitCodes */.h.done;
        }
        catch (cause) {
            shown.report([session.secrets.scrubAll(finding/* Failure */.HR.from(cause).finding)]);
            return hosted_run/* exitCodes */.h.failed;
        }
        finally {
            session.close();
        }
    });
}


/***/ }),

/***/ 95037:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ saveTemplate)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1704);



/** Saves a template that we made, though never over one of the user's input files. */
async function saveTemplate(file, text, sources) {
    const refuse = (reason) => new _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('file-unwritable', `Cannot write ${file}: ${reason}. Name another file.`);
    const inputs = sources.flatMap((source) => [source.templateFile, source.parametersFile]);
    const [own, ...others] = await Promise.all([file, ...inputs].map((path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path ?? '').catch(() => undefined)));
    if (own && others.includes(own))
        throw refuse('it is one of the input files');
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, text);
    }
    catch (cause) {
        throw refuse(cause.message);
    }
}


/***/ }),

/***/ 51988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   gi: () => (/* binding */ printArm),
/* harmony export */   pZ: () => (/* binding */ armTemplate)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48117);
/* harmony import */ var _system_harmless_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76639);


const escapedText = (text) => (/^\[[^]*\]$/.test(text) ? `[${text}` : text);
function escaped(value) {
    if (typeof value === 'string')
        return escapedText(value);
    if (Array.isArray(value))
        return value.map((item) => escaped(item));
    if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [escapedText(key), escaped(part)]));
}
function armTemplate(resources, parameters) {
    return {
        $schema: 'https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#',
        contentVersion: '1.0.0.0',
        ...(parameters && { parameters }),
        resources,
    };
}
const printArm = (json) => `${(0,_system_harmless_js__WEBPACK_IMPORTED_MODULE_1__/* .harmlessJson */ .E)(json, 2)}\n`;


/***/ }),

/***/ 69777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ printBicep),
/* harmony export */   b: () => (/* binding */ printBicepResource)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48117);
/* harmony import */ var _system_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66228);
/* harmony import */ var _arm_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15540);
// Prints the ARM templates that we make ourselves as Bicep. It is no decompiler.



const IDENTIFIER = /^[A-Za-z_]\w*$/;
const KEYWORD = /^(true|false|null|for|if|resource)$/;
/** Characters to escape, because a terminal or CI system would act on them in a printed file. */
const ACTIVE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|#(?=#)/gu;
const ESCAPES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
function quoted(text) {
    const inside = text
        .replace(/[\\']|\$(?=\{)/g, '\\$&')
        .replace(ACTIVE, (character) => ESCAPES[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`);
    return `'${inside}'`;
}
function block(open, lines, close) {
    if (lines.length === 0)
        return open + close;
    return [open, ...lines.map((line) => `  ${line.replaceAll('\n', '\n  ')}`), close].join('\n');
}
function members(object) {
    return Object.entries(object).map(([key, part]) => {
        const bare = IDENTIFIER.test(key) && !KEYWORD.test(key);
        return `${bare ? key : quoted((0,_arm_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .unescaped */ .tv)(key))}: ${printed(part)}`;
    });
}
function printed(value) {
    if ((0,_arm_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .isExpression */ .BH)(value))
        return value.slice(1, -1).replace(/parameters\('(\w+)'\)/g, '$1');
    if (typeof value === 'string')
        return quoted((0,_arm_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .unescaped */ .tv)(value));
    if (Array.isArray(value))
        return block('[', value.map(printed), ']');
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return block('{', members(value), '}');
    // Bicep has no literal for a fraction.
    return typeof value === 'number' && !Number.isInteger(value) ? `json('${value}')` : String(value);
}
function parameter(name, declaration) {
    const type = ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(declaration, 'type') ?? 'string').toLowerCase();
    const description = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(declaration, 'metadata.description');
    const fallback = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(declaration, 'defaultValue');
    return [
        ...(description ? [`@description(${quoted(description)})`] : []),
        ...(type.startsWith('secure') ? ['@secure()'] : []),
        `param ${name} ${type.replace('secure', '')}${fallback === undefined ? '' : ` = ${printed(fallback)}`}`,
    ].join('\n');
}
/** The symbolic name: `workPool` for a pool named `work`, and `cluster` for anything else. */
function symbolOf({ name }) {
    const child = typeof name === 'string' && !(0,_arm_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .isExpression */ .BH)(name) && name.split('/')[1];
    return child ? `${child.replace(/\W|^(?=\d)/g, '_')}Pool` : 'cluster';
}
function declaration(head, resource, tail, first = []) {
    const type = quoted(`${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'type')}@${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'apiVersion')}`);
    const body = block('{', [...first, ...members((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .omit */ .cJ)(resource, 'type', 'apiVersion'))], '}');
    return `resource ${head} ${type} ${tail} ${body}`;
}
/** One resource that stands on its own, to be pasted into any file. */
function printBicepResource(resource) {
    const symbol = symbolOf(resource);
    const [, type, name] = /^(.+)\/([^/]+)$/.exec((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'scope') ?? '') ?? [];
    if (!type || !name)
        return `${declaration(symbol, resource, '=')}\n`;
    // Bicep takes a scope as a resource, not as text.
    const scope = { type, apiVersion: resource.apiVersion ?? null, name };
    const own = declaration(symbol, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .omit */ .cJ)(resource, 'scope'), '=', [`scope: ${symbol}Scope`]);
    return `${declaration(`${symbol}Scope`, scope, 'existing =')}\n\n${own}\n`;
}
/** A whole file. Children get their parent as an `existing` resource. */
function printBicep(template) {
    const { resources } = template;
    const declared = Object.entries((0,_system_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(template, 'parameters'));
    const parts = declared.map(([name, shape]) => parameter(name, shape));
    const taken = new Set(declared.map(([name]) => name));
    const fresh = (wanted) => {
        let symbol = wanted;
        for (let number = 2; taken.has(symbol); number++)
            symbol = `${wanted}${number}`;
        taken.add(symbol);
        return symbol;
    };
    const parents = new Map();
    for (const resource of Array.isArray(resources) ? resources.filter((it) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(it)) : []) {
        const type = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'type')?.split('/') ?? [];
        if (type.length <= 2) {
            parts.push(declaration(fresh(symbolOf(resource)), resource, '='));
            continue;
        }
        const [parentName = '', name = ''] = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'name')?.split('/') ?? [];
        let parent = parents.get(parentName);
        if (!parent) {
            const { apiVersion = null } = resource;
            const existing = { type: type.slice(0, 2).join('/'), apiVersion, name: parentName };
            parents.set(parentName, (parent = fresh(symbolOf(existing))));
            parts.push(declaration(parent, existing, 'existing ='));
        }
        const symbol = fresh(symbolOf(resource));
        parts.push(declaration(symbol, { ...resource, name }, '=', [`parent: ${parent}`]));
    }
    return `${parts.join('\n\n')}\n`;
}


/***/ })

};
;