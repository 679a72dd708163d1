import { expect, test } from '@jest/globals';
import { rolloutOf } from '../../shared/report/turns.js';

const CREATE = { action: 'create' };
const ORPHAN = { action: 'delete', orphan: true };
const WAITS = { ...ORPHAN, deferred: '2027-01-04T21:00:00Z' };
const cluster = (wave, ...pools) => ({ wave, pools });

function places(clusters, { host = 'github', findings = [] } = {}) {
  const { turns, watched, error } = rolloutOf({ clusters, findings }, host);
  const indexes = (legs) => legs.map(({ index }) => index);
  return error ?? { turns: turns.map(indexes), watched: indexes(watched) };
}

test('waves with nothing to do take no turn, and only those before work are watched', () => {
  const clusters = [cluster(4), cluster(3, CREATE), cluster(2)];
  expect(places(clusters)).toEqual({ turns: [[1]], watched: [2] });
  const byWriter = { turns: [[2], [1]], watched: [] };
  expect(places(clusters, { host: 'pipelines' })).toEqual(byWriter);
  expect(places(clusters, { findings: [{ code: 'wave-unwatched', severity: 'warning' }] })).toEqual(
    byWriter,
  );
});

test('no matrix has more than 256 legs', () => {
  const many = (count) => places(Array(count).fill(cluster(undefined, CREATE)));
  expect(many(600).turns.map(({ length }) => length)).toEqual([256, 256, 88]);
  expect(many(1537)).toContain('takes 7 turns');
});

test('deferred work asks for no approval, and holds back later waves', () => {
  const clusters = [cluster(1, WAITS), cluster(1, WAITS, CREATE), cluster(2, CREATE)];
  expect(rolloutOf({ clusters, findings: [] }, 'github').turns).toEqual([
    [expect.objectContaining({ index: 1, deploys: true, prunes: false })],
  ]);
});

test('a version that nothing raises asks for no approval', () => {
  expect(places([{ ...cluster(), declaredVersion: '1.35' }]).turns).toEqual([]);
});

test('after an error, only the clusters that it is not about go on', () => {
  const findings = [{ severity: 'error' }];
  const [failed, sound] = [
    cluster(undefined, CREATE),
    { ...cluster(undefined, ORPHAN), unaffected: true },
  ];
  expect(places([failed, sound], { findings }).turns).toEqual([[1]]);
  expect(places([{ ...sound, wave: 1 }], { findings }).turns).toEqual([]);
});
