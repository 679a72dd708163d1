import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Simulator } from '../../simulator/index.js';
import { sampleCluster } from '../../simulator/sample.js';
import { openBench } from '../support/bundle.js';
import {
  AFTER,
  BEFORE,
  clusterNames,
  CONVERGED,
  fleet,
  fleetTemplate,
  poolsOf,
  system,
  user,
} from '../support/fleet.js';
import { root } from '../support/hosts/common.js';
import { playExample } from './workflows/azure-pipelines.js';
import { FROZEN, oneClusterPerWave, turnsOf, withNodes } from './workflows/waves.js';
import { NIGHT_FILES, teamFiles, writeAll } from './workflows/origin.js';
import { errorsIn } from './workflows/pipeline-schema.js';

const read = (file) => readFileSync(join(root, file), 'utf8');

describe("Azure Pipelines' schema", () => {
  const files = ['tasks/templates', 'examples/azure-pipelines'].flatMap((folder) =>
    readdirSync(join(root, folder)).map((file) => `${folder}/${file}`),
  );
  test.each(files)('accepts %s', (file) => expect(errorsIn(read(file))).toEqual([]));

  test.each([
    ['lockBehavior:', 'lockBehaviour:'],
    ['  planFile:', '  planFiles:'],
    ['AksPoolsValidate@', 'AksPoolValidate@'],
    ['job: apply_6', 'jbo: apply_6'],
    ['PublishPipelineArtifact@1', 'PublishPipelineArtifact@9'],
  ])('refuses %s misspelt as %s', (right, wrong) => {
    expect(errorsIn(read('tasks/templates/deploy.yml').replace(right, wrong))).not.toEqual([]);
  });
});

describe('played against the simulator', () => {
  async function play(
    simulator,
    example,
    { template, files = teamFiles(template), ...options } = {},
  ) {
    const bench = await openBench(simulator);
    writeAll(bench.folder, files);
    return playExample(bench, example, options).finally(() => bench.close());
  }
  const converged = () => fleet(Object.fromEntries(clusterNames.map((name) => [name, CONVERGED])));

  test('deploy changes the clusters that could be planned, through the second connection', async () => {
    const simulator = fleet();
    simulator.access.deny({ method: 'GET', path: 'aks-a' });
    const { ok, jobs, connections } = await play(simulator, 'deploy.yml');
    expect({ ok, jobs }).toEqual({ ok: false, jobs: ['plan', 'approve', 'apply'] });
    expect(poolsOf(simulator)).toEqual([BEFORE, AFTER, AFTER]);
    expect([...connections]).toEqual([
      'validate pools-reader-infra',
      'deploy-incremental pools-writer-infra',
      'prune-orphan-pools pools-writer-infra',
    ]);
  });

  test('deploy works on Azure DevOps Server, and deletes nothing without prune', async () => {
    const simulator = fleet();
    const { ok, log } = await play(simulator, 'deploy.yml', {
      variables: { 'System.ServerType': 'OnPremises' },
      parameters: { prune: false },
    });
    expect([ok, poolsOf(simulator)]).toEqual([true, Array(3).fill(['apps', ...BEFORE])]);
    expect(log).not.toContain('to delete');
  });

  describe('in waves', () => {
    const deploy = (simulator, waves, more?) =>
      play(simulator, 'deploy.yml', { parameters: { waves }, ...more });

    test('each goes after the one before', async () => {
      const simulator = fleet();
      const { ok, jobs } = await deploy(simulator, 'aks-c\naks-b');
      expect([ok, jobs.slice(2)]).toEqual([true, ['apply', 'apply_2', 'apply_3']]);
      expect(turnsOf(simulator)).toEqual(['aks-c', 'aks-b', 'aks-a']);
      expect(poolsOf(simulator)).toEqual([AFTER, AFTER, AFTER]);
    });

    test('a failure stops the later ones', async () => {
      const simulator = fleet();
      simulator.access.deny({ method: 'PUT', path: 'aks-b/agentPools' });
      expect((await deploy(simulator, 'aks-a\naks-b')).ok).toBe(false);
      expect(poolsOf(simulator)).toEqual([AFTER, BEFORE, BEFORE]);
    });

    test('an empty first wave is no obstacle', async () => {
      const simulator = fleet();
      const parameters = { waves: 'aks-a', clusterName: 'aks-c' };
      const { ok } = await play(simulator, 'deploy.yml', { parameters });
      expect([ok, turnsOf(simulator)]).toEqual([true, ['aks-c']]);
    });

    test('work that is deferred after the approval holds back the next, and the run is green', async () => {
      const simulator = fleet();
      const { ok } = await deploy(simulator, 'aks-a', { newer: teamFiles(fleetTemplate, FROZEN) });
      expect([ok, poolsOf(simulator)]).toEqual([true, [['apps', ...BEFORE], BEFORE, BEFORE]]);
    });

    test('a pattern that matches nothing stops all', async () => {
      const run = await deploy(fleet(), 'aks-a\nprod-*');
      expect(run).toMatchObject({ ok: false, jobs: ['plan'] });
    });

    test.each([
      [6, true],
      [7, false],
    ])('%i of them run: %s', async (count, ok) => {
      const { simulator, template, names } = oneClusterPerWave(count);
      expect((await deploy(simulator, names.join('\n'), { template })).ok).toBe(ok);
      expect(turnsOf(simulator)).toEqual(ok ? names : []);
    });
  });

  test('an older run does not undo a newer, and its plan stage can be run again', async () => {
    const simulator = fleet({ 'aks-a': { pools: { system, apps: { ...user, count: 3 } } } });
    const options = {
      parameters: { clusterName: 'aks-a' },
      newer: teamFiles(withNodes(3)),
      artifacts: new Map(),
    };
    for (const attempt of ['1', '2']) {
      const variables = { 'System.StageAttempt': attempt };
      const run = await play(simulator, 'deploy.yml', { ...options, variables });
      expect(run).toMatchObject({ ok: true, jobs: ['plan', 'approve', 'apply'] });
    }
    expect(simulator.writes).toEqual([]);
  });

  test('deploy changes no cluster when each fits the quota alone, but not all together', async () => {
    const simulator = fleet();
    simulator.capacity.compute.setQuota('standardDSv5Family', 36 + 8);
    const run = await play(simulator, 'deploy.yml');
    expect(run).toMatchObject({
      ok: false,
      jobs: ['plan'],
      log: expect.stringContaining('Together'),
    });
  });

  test('deploy refuses to deploy the rest of a template that has several clusters', async () => {
    const run = await play(fleet(), 'deploy.yml', { parameters: { deployTemplate: true } });
    expect(run).toMatchObject({ ok: false, jobs: ['plan'] });
  });

  test('deploy fails when the template cannot be read', async () => {
    const run = await play(fleet(), 'deploy.yml', { template: '{ "resources": [' });
    expect(run).toMatchObject({ ok: false, jobs: ['plan'] });
  });

  test.each([
    ['False', true],
    ['True', false],
  ])('plan with IsFork %s reads the clusters: %s', async (fork, online) => {
    const simulator = fleet();
    const { ok, log } = await play(simulator, 'plan.yml', {
      variables: { 'System.PullRequest.IsFork': fork },
    });
    expect([ok, simulator.requests.length > 0]).toEqual([true, online]);
    expect(log.match(/^Plan: /gm)).toHaveLength(1);
  });

  test('drift passes until a pool is changed by hand', async () => {
    const simulator = converged();
    expect((await play(simulator, 'drift.yml')).ok).toBe(true);
    simulator.cluster('aks-b').changePool('apps', { count: 7 });
    expect((await play(simulator, 'drift.yml')).log).toContain('failOn is changes');
  });

  test('the tasks chained by hand converge', async () => {
    const simulator = fleet();
    expect(await play(simulator, 'by-hand.yml')).toEqual(expect.objectContaining({ ok: true }));
    expect(poolsOf(simulator)).toEqual([AFTER, AFTER, AFTER]);
  });

  test('night scaling takes the User pools to zero, and the morning puts them back', async () => {
    const simulator = new Simulator({ durations: 0 });
    const cluster = simulator.addCluster(sampleCluster());
    const at = (name) =>
      play(simulator, 'night-scaling.yml', {
        files: NIGHT_FILES,
        variables: { 'Build.CronSchedule.DisplayName': name },
      });
    await at('night');
    expect(cluster.pool('apps')).toMatchObject({ enableAutoScaling: false, count: 0 });
    await at('morning');
    expect(cluster.pool('apps')).toMatchObject({
      enableAutoScaling: true,
      minCount: 2,
      maxCount: 6,
    });
  });
});
