"use strict";
exports.id = 8905;
exports.ids = [8905];
exports.modules = {

/***/ 78905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planSchema: () => (/* binding */ planSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 10 modules
var schemas = __webpack_require__(88050);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/declared.js
var declared = __webpack_require__(2640);
// EXTERNAL MODULE: ./build/js/shared/model/plan.js
var plan = __webpack_require__(55189);
;// CONCATENATED MODULE: ./build/js/shared/model/property.js
/** From mildest to worst. */
const impacts = ['in-place', 'rolls-nodes', 'new-pool'];

// EXTERNAL MODULE: ./build/js/shared/model/timeline.js
var timeline = __webpack_require__(41601);
;// CONCATENATED MODULE: ./build/js/shared/model/plan-schema.js






const plan_schema_text = schemas/* optional */.lqM(schemas/* string */.YjP());
const flag = schemas/* optional */.lqM(schemas/* literal */.euz(true));
const place = { file: plan_schema_text, line: schemas/* optional */.lqM(schemas/* int */.Whr()) };
const nodes = schemas/* optional */.lqM(schemas/* looseObject */._H3({ from: schemas/* int */.Whr(), to: schemas/* int */.Whr(), peak: schemas/* int */.Whr() }));
const vCpus = schemas/* optional */.lqM(schemas/* looseObject */._H3({ from: schemas/* int */.Whr(), to: schemas/* int */.Whr() }));
const amount = schemas/* optional */.lqM(schemas/* number */.aig());
const range = schemas/* optional */.lqM(schemas/* looseObject */._H3({ min: schemas/* number */.aig(), max: schemas/* number */.aig() }));
const changes = schemas/* array */.YOg(schemas/* looseObject */._H3({
    property: schemas/* string */.YjP(),
    from: schemas/* unknown */.L5J(),
    to: schemas/* unknown */.L5J(),
    impact: schemas/* enum */.k5n(impacts),
    seal: plan_schema_text,
}));
const values = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const clusterStep = schemas/* looseObject */._H3({
    version: schemas/* string */.YjP(),
    pool: plan_schema_text,
    description: schemas/* string */.YjP(),
    restarts: schemas/* int */.Whr(),
});
const timelineStep = schemas/* looseObject */._H3({
    job: plan_schema_text,
    operation: schemas/* string */.YjP(),
    pool: plan_schema_text,
    description: schemas/* string */.YjP(),
    deferred: flag,
    disruptions: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* looseObject */._H3({
        pool: schemas/* string */.YjP(),
        nodes: schemas/* int */.Whr(),
        how: schemas/* enum */.k5n(timeline/* disruptionKinds */.lB),
        by: schemas/* enum */.k5n(['us', 'service']),
        resumes: flag,
    }))),
});
const pool = schemas/* looseObject */._H3({
    name: schemas/* string */.YjP(),
    action: schemas/* enum */.k5n(plan/* actions */.o1),
    declared: schemas/* optional */.lqM(values),
    seals: schemas/* optional */.lqM(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* nullable */.mee(schemas/* string */.YjP()))),
    unknown: schemas/* array */.YOg(schemas/* string */.YjP()),
    changes,
    skipped: schemas/* optional */.lqM(changes),
    ignored: schemas/* optional */.lqM(changes),
    override: schemas/* optional */.lqM(schemas/* looseObject */._H3({ until: plan_schema_text, before: plan_schema_text, ends: flag, withheld: changes })),
    rebuild: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    nodes,
    vCpus,
    cost: schemas/* optional */.lqM(schemas/* looseObject */._H3({ from: amount, to: amount, fromRange: range, toRange: range, missing: plan_schema_text })),
    steps: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* looseObject */._H3({
        kind: schemas/* enum */.k5n(plan/* stepKinds */.CN),
        pool: schemas/* string */.YjP(),
        description: schemas/* string */.YjP(),
        operation: plan_schema_text,
        restarts: schemas/* optional */.lqM(schemas/* int */.Whr()),
        deferred: flag,
    }))),
    after: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    outline: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    inherited: schemas/* optional */.lqM(values),
    identity: schemas/* optional */.lqM(schemas/* looseObject */._H3({ properties: values, maxNodes: schemas/* int */.Whr() })),
    placement: schemas/* optional */.lqM(values),
    orphan: flag,
    deferred: plan_schema_text,
    blocked: flag,
    reason: plan_schema_text,
    declaration: plan_schema_text,
    ...place,
});
/** The plan file. Later releases may add keys, so those that it does not know are let through. */
const planSchema = schemas/* looseObject */._H3({
    formatVersion: schemas/* literal */.euz(1),
    clusters: schemas/* array */.YOg(schemas/* looseObject */._H3({
        kind: schemas/* enum */.k5n(declared/* clusterKinds */.Eh),
        name: schemas/* string */.YjP(),
        resourceGroup: plan_schema_text,
        subscriptionId: plan_schema_text,
        create: flag,
        wave: schemas/* optional */.lqM(schemas/* int */.Whr()),
        unaffected: flag,
        version: plan_schema_text,
        declaredVersion: plan_schema_text,
        pools: schemas/* array */.YOg(pool),
        profile: schemas/* optional */.lqM(changes),
        upgrade: schemas/* optional */.lqM(schemas/* looseObject */._H3({
            from: schemas/* string */.YjP(),
            to: schemas/* string */.YjP(),
            steps: schemas/* array */.YOg(clusterStep),
            deferred: plan_schema_text,
        })),
        settings: schemas/* optional */.lqM(changes),
        leftOut: schemas/* optional */.lqM(changes),
        timeline: schemas/* optional */.lqM(schemas/* array */.YOg(timelineStep)),
        nodes,
        vCpus,
    })),
    findings: schemas/* array */.YOg(schemas/* looseObject */._H3({
        code: schemas/* string */.YjP(),
        severity: schemas/* enum */.k5n(finding/* severities */.gO),
        message: schemas/* string */.YjP(),
        ...place,
    })),
    deployment: schemas/* optional */.lqM(schemas/* looseObject */._H3({ digest: schemas/* string */.YjP(), specs: plan_schema_text })),
    cost: schemas/* optional */.lqM(schemas/* looseObject */._H3({ currency: schemas/* string */.YjP(), from: amount, to: amount, change: amount })),
});


/***/ })

};
;