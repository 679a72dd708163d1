// Prints one total for jest's JSON reports. The first file has a line, `passed` or `failed`, for
// each step that has no report.
import { readFileSync } from 'node:fs';

const [others, ...files] = process.argv.slice(2);
const reports = files.map((file) => JSON.parse(readFileSync(file, 'utf8')));
const outcomes = readFileSync(others, 'utf8').split('\n');
const count = (outcome) => outcomes.filter((line) => line === outcome).length;
const sum = (key) => reports.reduce((total, report) => total + report[key], 0);

const passed = sum('numPassedTests') + count('passed');
const failed = sum('numFailedTests') + sum('numRuntimeErrorTestSuites') + count('failed');
const skipped = sum('numPendingTests') + sum('numTodoTests');
console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
