import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { defaultSettings } from '../../shared/inputs/parse.js';
import { isKnown } from '../../shared/model/value.js';
import { readRos } from '../../shared/providers/ack/ros/read.js';

const samples = join('..', 'shared', 'data', 'ros-templates');

async function read(name, parameters?, settings = {}) {
  const expected = JSON.parse(readFileSync(join(samples, name, 'expected.json'), 'utf8'));
  const file = join(samples, name, expected.template);
  const parametersFile = join(samples, name, 'parameters.json');
  const deploymentName = expected.pseudoParameters?.['ALIYUN::StackName'];
  const declared = await readRos(
    file,
    readFileSync(file, 'utf8'),
    { parametersFile: existsSync(parametersFile) ? parametersFile : undefined, parameters },
    { ...defaultSettings, offline: true, deploymentName, ...settings },
    { env: {}, mask: () => undefined },
  );
  return { expected, ...declared };
}

/** A pool in the words of expected.json. */
function labelled({ name, properties }) {
  const { enableAutoScaling: enable, minCount: min, maxCount: max } = properties;
  // For the default pool, the labels leave out these settings of the cluster resource.
  const unlabelled =
    properties.declaredBy === 'workerProperties' ? ['securityGroupIds', 'cpuPolicy'] : [];
  return {
    count: null,
    ...properties,
    name,
    nameIsImplicit: properties.declaredBy === 'workerProperties',
    autoScaling: { enable, min, max },
    unresolved: Object.keys(properties)
      .filter((key) => !isKnown(properties[key]) && !unlabelled.includes(key))
      .sort(),
  };
}

test.each(readdirSync(samples))('%s gives its model-labelled pools', async (name) => {
  const { expected, clusters, gaps, findings } = await read(name);
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(gaps.map(({ reason }) => reason.split(' ')[0])).toEqual(expected.opaqueResources ?? []);
  expect(
    clusters.map((cluster) => ({
      ...cluster,
      complete: cluster.properties !== undefined && cluster.gaps.length === 0,
      pools: cluster.pools.map(labelled),
    })),
  ).toMatchObject(
    expected.clusters.map(({ name, id, kind, declaresAllPools = true, pools }) => ({
      name: name ?? id,
      kind,
      complete: declaresAllPools,
      pools: pools.map((pool) => ({ ...pool, unresolved: pool.unresolved?.toSorted() ?? [] })),
    })),
  );
});

test('the NoEcho password is a secret', async () => {
  expect((await read('ai-fine-tuning')).secrets).toEqual(['Example-only-1']);
});

test('a false condition removes the cluster, and its name needs the stack name', async () => {
  expect((await read('jupyterhub-condition', 'CreateAck=false')).clusters).toEqual([]);
  const { clusters } = await read('jupyterhub-condition', undefined, { deploymentName: undefined });
  expect(clusters[0].name.reason).toContain('deployment-name');
});

test('the prod stage has more pools', async () => {
  const { clusters } = await read('written-separate-pools', 'Stage=prod');
  expect(clusters[0].pools.map(({ name, properties }) => [name, properties.count])).toEqual([
    ['default-nodepool', 4],
    ['batch-prod', undefined],
    ['gpu-0', 1],
    ['gpu-1', 1],
  ]);
});
