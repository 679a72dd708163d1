// Who may import what. eslint.config.js enforces it, and docs/reference/architecture.md explains it.

/** The folders of shared/. Each may import only itself and those on earlier rows. */
const rows = [
  ['findings'],
  ['model'],
  ['system', 'pools'],
  ['plan', 'cloud', 'templates', 'inputs'],
  ['azure', 'kubernetes', 'report'],
  ['providers', 'apply', 'deployment'],
  ['engine'],
  ['commands'],
  ['hosting'],
];

/** The folders of shared/providers/, each with the others that it may import. */
const providers = { aks: [], arc: ['aks'], acs: ['aks'], ack: [] };

const inShared = (...folders) => folders.map((folder) => `shared/${folder}/`);
const github = ['@actions/', 'actions/'];
const pipelines = ['azure-pipelines-task-lib', 'tasks/'];

/**
 * A file under `from` may not import what starts with one of `forbid`, unless it also starts with
 * one of `allow`. Files are named from the repository's root, and packages by their names.
 */
export const restrictions = [
  ...rows.flatMap((row, at) =>
    row.map((folder) => ({
      from: inShared(folder),
      forbid: ['shared/'],
      allow: inShared(folder, ...rows.slice(0, at).flat()),
      reason: 'A folder imports only those on earlier rows of layers.js.',
    })),
  ),
  ...Object.entries(providers).map(([kind, others]) => ({
    from: inShared(`providers/${kind}`),
    forbid: inShared('providers'),
    allow: inShared(...[kind, ...others].map((name) => `providers/${name}`)),
    reason: 'A provider imports only the providers that layers.js lists for it.',
  })),
  {
    from: inShared('model', 'pools', 'plan'),
    forbid: ['node:', ...inShared('system')],
    reason: 'Planning is pure.',
  },
  {
    from: inShared('kubernetes/scheduling'),
    forbid: [
      ...inShared('kubernetes/drain', 'kubernetes/health'),
      'shared/kubernetes/api/client',
      'shared/kubernetes/api/queries',
    ],
    reason: 'Placing pods is pure.',
  },
  {
    from: inShared('providers'),
    forbid: inShared('plan'),
    reason: 'A provider supplies rules and takes no part in choosing steps.',
  },
  {
    from: inShared('commands', 'hosting'),
    forbid: inShared('providers'),
    reason: 'Reach a kind of cluster through the Provider interface.',
  },
  {
    from: ['shared/'],
    forbid: [...github, ...pipelines, 'cli/', 'simulator/'],
    reason: 'The core knows no CI system and no simulator.',
  },
  {
    from: ['actions/'],
    forbid: pipelines,
    reason: 'The task library deletes INPUT_* variables when imported.',
  },
  { from: ['tasks/'], forbid: github, reason: 'One adapter never uses another.' },
  { from: ['cli/'], forbid: [...github, ...pipelines], reason: 'One adapter never uses another.' },
  {
    from: ['search/judge/'],
    forbid: ['shared/', 'simulator/', 'search/'],
    allow: ['search/judge/', 'shared/model/plan.', 'shared/model/result.', 'shared/model/value.'],
    reason: 'The judge shares no rule with what it judges.',
  },
  {
    from: ['simulator/'],
    forbid: ['shared/', ...github, ...pipelines],
    allow: inShared('findings', 'model', 'system', 'templates/arm'),
    reason: 'The simulator shares no rule or table with the core.',
  },
];

/** Every file of shared/ must be in one of these, or no row would restrict it. */
export const listedFolders = inShared(
  ...rows.flat().filter((folder) => folder !== 'providers'),
  ...Object.keys(providers).map((kind) => `providers/${kind}`),
);
