"use strict";
exports.id = 5904;
exports.ids = [5904];
exports.modules = {

/***/ 85904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCalendar: () => (/* binding */ readCalendar)
/* harmony export */ });
/* harmony import */ var luxon__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68714);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1704);
/* harmony import */ var _system_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48179);
// Reads `window` and `freeze`, and says when work that displaces pods may start.



const DAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const WINDOW = /^([a-z][a-z, -]*?)? ?(\d\d?):(\d\d) ?- ?(\d\d?):(\d\d)(?: (\S+))?$/i;
const FREEZE = /^(\d{4}-\d\d-\d\d)(?: ?\.\. ?(\d{4}-\d\d-\d\d))?(?: (\S+))?$/;
const MOST_LINES = 400;
const EXAMPLES = { window: 'Mon-Thu 22:00-05:00 Europe/Berlin', freeze: '2026-12-20..2027-01-03' };
function readLines(input, text, read) {
    const lines = text
        .split(/\r?\n/)
        .map((line) => line.replace(/#.*/, '').replaceAll('–', '-').replace(/\s+/g, ' ').trim());
    if (lines.filter(Boolean).length > MOST_LINES || lines.some(({ length }) => length > 200))
        throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('limit-exceeded', `${input} takes ${MOST_LINES} lines of 200 characters at most. Shorten it.`);
    return lines.flatMap((line, at) => {
        const refuse = (problem) => {
            const message = `Line ${at + 1} of ${input}, ${JSON.stringify(line)}, ${problem}. Write lines such as ${EXAMPLES[input]}.`;
            throw new _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('input-invalid', message);
        };
        return line ? [read(line, refuse)] : [];
    });
}
/** An abbreviation such as EST is a fixed offset, and would be an hour off for half of the year. */
function zoneOf(name, refuse) {
    if (!name || /^utc$/i.test(name))
        return 'UTC';
    if (name.includes('/') && luxon__WEBPACK_IMPORTED_MODULE_1__/* .IANAZone */ .oh.isValidZone(name))
        return name;
    return refuse('has no time zone that is known by place, as Europe/Berlin and America/New_York are');
}
function daysOf(text, refuse) {
    return text.split(',').flatMap((part) => {
        const [first = -1, last = first, more] = part
            .split('-')
            .map((name) => name.trim().toLowerCase())
            .map((name) => DAYS.findIndex((day) => name.length >= 3 && day.startsWith(name)));
        if (first < 0 || last < 0 || more !== undefined)
            refuse('has days that are not Mon to Sun');
        return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, at) => ((first + at) % 7) + 1);
    });
}
function readWindow(line, refuse) {
    const [, days = 'Mon-Sun', ...rest] = WINDOW.exec(line) ?? refuse('is not a window');
    const [start = 0, end = 0] = [0, 2].map((at) => {
        const [hours, minutes] = [Number(rest[at]), Number(rest[at + 1])];
        const latest = at === 0 ? 24 * 60 - 1 : 24 * 60;
        if (minutes > 59 || hours * 60 + minutes > latest)
            refuse('has a time that does not exist');
        return hours * 60 + minutes;
    });
    if (start === end)
        refuse('ends as it starts; a whole day is 00:00-24:00');
    return { days: daysOf(days, refuse), start, end, zone: zoneOf(rest[4], refuse) };
}
function readFreeze(line, refuse) {
    const [, first = '', last = first, name] = FREEZE.exec(line) ?? refuse('is not a span of days');
    const zone = zoneOf(name, refuse);
    const [start, end] = [luxon__WEBPACK_IMPORTED_MODULE_1__/* .DateTime */ .c9.fromISO(first, { zone }), luxon__WEBPACK_IMPORTED_MODULE_1__/* .DateTime */ .c9.fromISO(last, { zone })];
    if (!start.isValid || !end.isValid)
        refuse('has a day that does not exist');
    if (end < start)
        refuse('ends before it starts');
    return [start.toMillis(), end.plus({ days: 1 }).startOf('day').toMillis()];
}
/** The window's openings from the day before `today` until two weeks after it. */
function spansAround(today, { days, start, end }) {
    const at = (day, minutes) => day
        .plus({ days: Math.floor(minutes / 1440) })
        .set({ hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 })
        .toMillis();
    return Array.from({ length: 16 }, (_, index) => today.plus({ days: index - 1 }))
        .filter(({ weekday }) => days.includes(weekday))
        .map((day) => [at(day, start), at(day, end > start ? end : end + 1440)])
        .filter(([opens, closes]) => opens < closes);
}
function readCalendar(window = '', freeze = '') {
    const windows = readLines('window', window, readWindow);
    const freezes = readLines('freeze', freeze, readFreeze);
    // Each step of a plan asks, and reckoning in a time zone is slow.
    const known = new Map();
    const spansAt = (time) => windows.flatMap((window, index) => {
        const today = luxon__WEBPACK_IMPORTED_MODULE_1__/* .DateTime */ .c9.fromMillis(time, { zone: window.zone }).startOf('day');
        return (0,_system_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .P)(known, `${index} ${today.toMillis()}`, () => spansAround(today, window));
    });
    function opensAt(time) {
        const frozen = freezes.find(([start, end]) => start <= time && time < end);
        if (frozen)
            return opensAt(frozen[1]);
        const ahead = spansAt(time).filter(([, end]) => end > time);
        const next = Math.min(...ahead.map(([start]) => start));
        return ahead.length === 0 || next <= time ? time : opensAt(next);
    }
    return { windows, opensAt };
}


/***/ })

};
;