import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { markdownReport } from '../../shared/report/markdown.js';
import { stepOutputs } from '../../shared/report/outputs.js';
import { paint, planLines, resultLines } from '../../shared/report/text.js';
import { harmless, harmlessJson } from '../../shared/system/harmless.js';
import { Secrets } from '../../shared/system/secrets.js';

const pool = (name, action, more = {}) => ({ name, action, unknown: [], changes: [], ...more });
const nodes = (from, to, peak = Math.max(from, to)) => ({ nodes: { from, to, peak } });
const change = (property, from, to, impact = 'in-place') => ({ property, from, to, impact });

function resultWith(pools, { findings = [], cluster = {}, ...more } = {}) {
  const clusters = [{ kind: 'aks', name: 'aks1', resourceGroup: 'rg', pools, ...cluster }];
  return { task: 'sync', status: 'done', plan: { formatVersion: 1, clusters, findings }, ...more };
}

const printed = (lines) => lines.map((line) => paint(line, false)).join('\n');
const render = (markdown) => new MarkdownIt({ html: true, linkify: true }).render(markdown);

test('a plan reads at a glance', () => {
  const steps = ['create systmp', 'delete sys'].map((description) => ({ description }));
  const { plan } = resultWith(
    [
      pool('gpu', 'create', {
        ...nodes(0, 2),
        declared: { count: 2, availabilityZones: ['1', '2'] },
        unknown: ['vnetSubnetID'],
      }),
      pool('work', 'update', {
        ...nodes(3, 3),
        changes: [
          change('orchestratorVersion', '1.32', '1.33', 'rolls-nodes'),
          change('nodeLabels', { a: '1', b: '2', c: '3' }, { a: '1', b: '9', d: '' }),
          change('nodeTaints', ['x:NoSchedule'], ['y:NoSchedule']),
          change('maxCount', null, 5),
        ],
      }),
      pool('sys', 'replace', {
        ...nodes(2, 2, 4),
        changes: [change('maxPods', 30, 60, 'new-pool')],
        steps,
      }),
      pool('old', 'delete', { ...nodes(4, 0), declaration: "{\n  name: 'old'\n}" }),
      ...[...'abcdef'].map((name) => pool(name, 'none')),
    ],
    { cluster: nodes(9, 7, 13) },
  );
  expect(printed(planLines(plan, 'list-orphans')))
    .toBe(`Plan: 1 to create, 1 to update, 1 to replace, 1 to delete, 6 unchanged.
Destructive: deletes old; replaces sys.
Cluster aks1 in rg: 9 → 7 nodes (-2), peak 13
  + gpu   create               0 → 2 nodes (+2)
      count: 2; availabilityZones: 1, 2
      known only at deployment: vnetSubnetID
  ~ work  update, rolls nodes  3 nodes
      orchestratorVersion: 1.32 → 1.33 (rolls nodes)
      nodeLabels:
        ~ b = 2 → 9
        - c = 3
        + d = ""
      nodeTaints:
        - x:NoSchedule
        + y:NoSchedule
      maxCount: unset → 5
  ± sys   REPLACE              2 nodes, peak 4
      maxPods: 30 → 60 (needs a new pool)
      1. create systmp
      2. delete sys
  - old   DELETE               4 → 0 nodes (-4)
      To keep it, declare it:
        {
          name: 'old'
        }`);
});

test('both views show an upgrade, its restarts, an outline and what is inherited', () => {
  const step = (description, restarts) => ({ description, restarts });
  const result = resultWith(
    [
      pool('work', 'replace', {
        steps: [step('first'), step('second')],
        outline: ['move nodes in 4 batches'],
        inherited: { maxPods: 30, tags: { note: 'private' } },
      }),
    ],
    {
      cluster: {
        upgrade: { from: '1.32.1', to: '1.34.0', steps: [step('to 1.33', 0), step('to 1.34', 3)] },
        settings: [change('sku.tier', 'Free', 'Standard')],
      },
    },
  );
  const plan = { ...result.plan, deployment: { digest: '' } };
  for (const view of [printed(planLines(plan)), markdownReport({ ...result, plan }, 9000)]) {
    expect(view.replaceAll('`', '')).toMatch(
      /Free → Standard.*1.32.1 → 1.34.0.*2. to 1.34.*restarts 3 nodes.*maxPods=30, tags.*1. move nodes/s,
    );
    expect(view).toContain('1 control plane to upgrade, 1 cluster setting to change, 1 to replace');
    expect(view).not.toMatch(/private|second|no pool changes/);
  }
});

test('an orphan that is left is not "no changes"', () => {
  const { plan } = resultWith([pool('old', 'keep', { orphan: true }), pool('a', 'none')]);
  expect(printed(planLines(plan))).toContain('Plan: 1 orphan not deleted, 1 unchanged.');
});

test('there is no total when no plan was made', () => {
  const findings = [{ code: 'cluster-not-found', severity: 'error', message: 'Gone.' }];
  for (const pools of [[], [pool('a', 'unknown')]]) {
    const result = resultWith(pools, { findings });
    expect(printed(planLines(result.plan))).not.toContain('Plan:');
    expect(markdownReport(result, 9000)).toMatch(/^### aks-pools sync\n/);
  }
});

describe('after a write', () => {
  const outcome = (name, result) => ({
    cluster: {},
    pool: name,
    action: 'create',
    result,
    elapsedMs: 65_000,
  });
  const failed = (outcomes, code = 'timed-out') => {
    const findings = [{ code, severity: 'error', message: 'Stopped.' }];
    return printed(resultLines(resultWith([], { status: 'failed', outcomes, findings })));
  };

  test('says what was done, what was not, and what comes next', () => {
    const results = ['done', 'failed', 'running', 'not-started'];
    expect(failed(results.map((result, index) => outcome(`p${index}`, result))))
      .toBe(`  ✓ p0  created in 1m 5s
  ✗ p1  create failed after 1m 5s
  … p2  create still running in the cloud
  · p3  create not started
Failed with 1 error: 1 done, 1 failed, 1 still running, 1 not started. Run again: it waits for what is running, then carries on.`);
  });

  test('claims that nothing changed only when that is known', () => {
    expect(failed([outcome('a', 'not-started')])).toBe('Failed with 1 error. Nothing was changed.');
    expect(failed(undefined, 'internal-error')).toBe('Failed with 1 error.');
  });
});

describe('a long report', () => {
  const tags = Object.fromEntries([...Array(30).keys()].map((n) => [`tag${n}`, 'é'.repeat(200)]));
  const many = (count, action) =>
    [...Array(count).keys()].map((n) =>
      pool(`${action}${n}`, action, { changes: [change('tags', {}, tags)] }),
    );

  test('keeps every deletion, and says what it left out', () => {
    const report = markdownReport(
      resultWith([...many(200, 'update'), ...many(40, 'delete')]),
      9000,
    );
    expect(Buffer.byteLength(report)).toBeLessThanOrEqual(9000);
    expect(report.match(/\*\*DELETE\*\*/g)).toHaveLength(40);
    const shown = report.match(/🟡 update/g).length;
    expect(report).toContain(`Left out: ${200 - shown} × changed pool.`);
  });

  test('counts the deletions that it has no room for', () => {
    const report = markdownReport(resultWith(many(100, 'delete')), 3000);
    expect(Buffer.byteLength(report)).toBeLessThanOrEqual(3000);
    const shown = report.match(/\*\*DELETE\*\*/g).length;
    expect(report).toContain(`Left out: ${100 - shown} × deleted or replaced pool.`);
  });
});

describe('text stays text', () => {
  const pieces = [
    ...'`|\\*_~#:"()[]<>&!@$ \n\r\t\u001b\u009b\u200b\u202e\u2028',
    ...['::', '##', 'vso[', '##[', '$(', '```', '<img src=x>', '</details>', '[a](b)', 'word'],
    ...['@octocat', '#12', 'GH-12', 'https://a.example', 'www.a.com', 'a@b.com', ':+1:', '1. '],
  ];
  const hostile = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 });
  const holds = (check) => fc.assert(fc.property(hostile, check), { seed: 9, numRuns: 400 });

  test('in a log', () =>
    holds((text) => {
      expect(harmless(text)).not.toMatch(/^\s*::|##|[\p{Cc}\p{Cf}\u2028]/u);
    }));

  test('in JSON, which keeps its value', () =>
    holds((text) => {
      const json = harmlessJson({ [text]: text });
      expect(json).not.toMatch(/##|\$\(|[\p{Cc}\p{Cf}\u2028]/u);
      expect(JSON.parse(json)).toEqual({ [text]: text });
    }));

  const everywhere = (text) => {
    const changes = [change(text, { [text]: text }, { [text]: [text] }), change('a', text, 1)];
    const steps = [{ description: text }, { description: text }];
    const pools = [pool(text, 'delete', { changes, steps, reason: text, declaration: text })];
    const findings = [{ code: 'request-failed', severity: 'error', message: text, file: text }];
    const outcomes = [
      { cluster: { name: text }, pool: text, action: 'delete', result: 'done', elapsedMs: 1 },
    ];
    const cluster = { name: text, resourceGroup: text };
    const live = {
      name: text,
      vmSizes: [text],
      nodes: 1,
      version: text,
      state: text,
      attention: [text],
    };
    const overview = {
      clusters: [{ ...cluster, state: text, pools: [live], endDates: [], attention: [] }],
    };
    return render(
      markdownReport(
        resultWith(pools, { findings, outcomes, cluster, overview, task: 'validate' }),
        1e6,
      ),
    );
  };
  const outsideCode = (html) => html.replace(/<code>[^]*?<\/code>/g, '');
  const tagsIn = (html) => outsideCode(html).match(/<[^>]*>/g);

  test('in Markdown, as a renderer reads it', () => {
    const innocent = tagsIn(everywhere('word'));
    holds((text) => {
      const html = everywhere(text);
      expect(tagsIn(html)).toEqual(innocent);
      expect(outsideCode(html)).not.toMatch(/[@#`$]|GH-|www\.|:\/\/|:\+1:/);
    });
  });
});

describe('secrets', () => {
  const knowing = (...values) => {
    const secrets = new Secrets();
    for (const value of values) secrets.add(value);
    return secrets;
  };

  test('are found when they overlap, span lines, or are encoded', () => {
    const secrets = knowing('abcdef', 'defghi', 'line one\r\nline two', 'p"ss w/rd');
    expect(secrets.scrub('<abcdefghi> line two, p\\"ss w/rd, p%22ss%20w%2Frd')).toBe(
      '<***> ***, ***, ***',
    );
  });

  test("leave a plan's own words alone, but not a user's value under the same key", () => {
    const data = { action: 'delete', declared: { tags: { action: 'delete', 'delete-me': 1 } } };
    expect(knowing('delete').scrubAll(data)).toEqual({
      action: 'delete',
      declared: { tags: { action: '***', '***-me': 1 } },
    });
  });
});

test('every cluster gets a matrix key of its own that both hosts accept', () => {
  const names = [
    ['1-a', 'rg1'],
    ['1-a', 'rg2'],
    ['1_a', 'rg1'],
    ['', 'rg1'],
    ['', 'rg1'],
  ];
  const clusters = names.map(([name, resourceGroup]) => ({ kind: 'aks', name, resourceGroup }));
  const lists = { created: [], updated: [], replaced: [], deleted: [], orphans: [], deferred: [] };
  const result = {
    task: 'validate',
    plan: { clusters: [], findings: [] },
    outputs: { ...lists, clusters },
  };
  const matrix = (host) => JSON.parse(new Map(stepOutputs(result, host)).get('matrix'));
  const keys = Object.keys(matrix('pipelines'));
  expect(keys).toEqual(names.map(() => expect.stringMatching(/^[a-z]\w{0,99}$/i)));
  expect(matrix('github').include.map(({ key }) => key)).toEqual(keys);
});
