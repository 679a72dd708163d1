"use strict";
exports.id = 4137;
exports.ids = [4137];
exports.modules = {

/***/ 24137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readUntil: () => (/* binding */ readUntil)
/* harmony export */ });
/* harmony import */ var luxon__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68714);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _pools_override_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77608);



const MINUTES = { m: 1, h: 60, d: 24 * 60 };
/** A slip in the year would otherwise set the template aside for good. */
const MOST_DAYS = 366;
/** The input `until` as an ISO time. */
function readUntil(text, now) {
    const refuse = (why) => new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-invalid', `until is ${JSON.stringify(text)}, ${why}.`);
    const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([mhd])$/.exec(text.toLowerCase()) ?? [];
    const iso = text.toUpperCase().replace(' ', 'T');
    const time = amount
        ? now + Number(amount) * (MINUTES[unit] ?? NaN) * 60_000
        : /T.*(Z|[+-]\d\d(:?\d\d)?)$/.test(iso)
            ? luxon__WEBPACK_IMPORTED_MODULE_2__/* .DateTime */ .c9.fromISO(iso).toMillis()
            : NaN;
    if (Number.isNaN(time))
        throw refuse('not a duration such as 90m, 48h or 3d, nor a time with its offset such as 2027-01-04T09:00+01:00');
    if (time <= now)
        throw refuse('which has passed. Give a later time, or use restore');
    if (time > now + MOST_DAYS * 86_400_000)
        throw refuse(`more than ${MOST_DAYS} days away. Change the template instead`);
    return (0,_pools_override_js__WEBPACK_IMPORTED_MODULE_1__/* .isoTime */ .Ly)(time);
}


/***/ })

};
;