import { loadProvider } from '../../shared/engine/registry.js';
import { clusterKinds } from '../../shared/model/declared.js';
import type { Comparison, PropertyRule } from '../../shared/model/property.js';
import type { Rules } from '../../shared/model/rules.js';
import { listed } from '../../shared/model/words.js';
import { comparisonOf } from '../../shared/pools/table.js';
import { NEW_NODES } from '../../shared/providers/ack/properties.js';
import { API_VERSION } from '../../shared/providers/aks/requests.js';
import { markdownTable } from './markdown-table.js';

const CHANGE: Record<PropertyRule['impact'], string> = {
  'in-place': 'in place',
  'rolls-nodes': '**rolls nodes**',
  'new-pool': '**new pool**',
  'read-only': 'ignored',
};

/** Said only of a property that is compared otherwise than the page's opening says of its type. */
const COMPARED: Record<Comparison, string> = {
  exact: 'Letter case counts.',
  'any-case': 'Letter case does not count.',
  set: 'It is compared as a set.',
  map: 'It is compared as a whole.',
  subset: 'Only declared keys are compared.',
  whole: 'It replaces the live one.',
  never: 'It is never compared.',
  price: 'It is compared to 5 decimals.',
  version: 'A minor version matches its patches.',
};

const code = (value: unknown) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
const when = (condition: object) =>
  Object.entries(condition)
    .map(([path, value]) => `${code(path)} is ${code(value)}`)
    .join(' and ');

function values({ choices, range, format, type }: PropertyRule): string {
  return choices?.map(code).join(', ') ?? range?.join(' to ') ?? format?.expected ?? type;
}

function unusualComparison(rule: PropertyRule): string | false {
  const freeText = rule.type === 'string' && !rule.format;
  const usual = freeText ? 'any-case' : comparisonOf({ ...rule, compare: undefined });
  return comparisonOf(rule) !== usual && COMPARED[comparisonOf(rule)];
}

function inheritance({ inherited, dependsOn }: PropertyRule): string | undefined {
  if (inherited === false) return 'Never inherited.';
  return dependsOn && `Inherited unless ${dependsOn.map(code).join(' or ')} changes.`;
}

function propertyRow(rule: PropertyRule, replaceable: boolean): string[] {
  const { note = '', newPoolWhen, onlyWhen, unset, aliases = {}, migration } = rule;
  const notes = [
    rule.rollsFrom &&
      `Before Kubernetes ${rule.rollsFrom} it is in place, and takes effect at the next reimage.`,
    unusualComparison(rule),
    rule.anyCaseKeys && 'Names are compared in any letter case.',
    migration && `Leaving ${code(migration.from)} is a migration of the cluster.`,
    newPoolWhen && `Needs a new pool when ${when(newPoolWhen)}.`,
    onlyWhen && `Only when ${when(onlyWhen)}.`,
    unset && `${unset.map(code).join(' or ')} lets the service pick.`,
    ...Object.entries(aliases).map(([old, name]) => `${code(old)} is ${code(name)}.`),
    replaceable && inheritance(rule),
    note.replace(NEW_NODES, '').trim(),
  ];
  const change = note.includes(NEW_NODES) ? 'later nodes' : CHANGE[rule.impact];
  return [
    code(rule.path),
    rule.assumed ? `${change}, assumed` : change,
    values(rule),
    notes.filter(Boolean).join(' '),
  ];
}

function ignored(rules: readonly PropertyRule[]): string {
  const paths = (some: readonly PropertyRule[]) =>
    listed(
      some.map(({ path }) => code(path)),
      Infinity,
    );
  const notes = [...new Set(rules.flatMap(({ note }) => note ?? []))].map(
    (note) => `- ${paths(rules.filter((rule) => rule.note === note))}: ${note}`,
  );
  const plain = rules.filter(({ note }) => !note);
  return [
    'These are ignored:\n',
    ...notes,
    ...(plain.length > 0 ? [`- ${paths(plain)}.`] : []),
  ].join('\n');
}

const settingRow = (rule: PropertyRule) => [
  code(rule.path),
  values(rule),
  rule.absentMeans === undefined ? '' : code(rule.absentMeans),
];

/** A later service lists only how its profile differs from that of the first. */
function profileSection({ service, profile }: Rules, first: Rules): string {
  if (profile.length === 0) return '';
  const base = service === first.service ? [] : first.profile;
  const shown = new Set(base.map((rule) => settingRow(rule).join()));
  const rows = profile.map(settingRow).filter((row) => !shown.has(row.join()));
  const lacking = base.filter(({ path }) => !profile.some((rule) => rule.path === path));
  return [
    `### Autoscaler profile of ${service}`,
    base.length > 0 && `It is that of ${first.service}, except for these settings.`,
    markdownTable(['Setting', 'Values', 'Default'], rows),
    lacking.length > 0 &&
      `It lacks ${listed(
        lacking.map(({ path }) => code(path)),
        Infinity,
      )}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function section(rules: Rules, first: Rules): string {
  const { service, properties, replacement } = rules;
  const rows = properties
    .filter(({ impact }) => impact !== 'read-only')
    .map((rule) => propertyRow(rule, !!replacement));
  return [
    `## ${service}`,
    markdownTable(['Property', 'A change', 'Values', 'Notes'], rows),
    ignored(properties.filter(({ impact }) => impact === 'read-only')),
    profileSection(rules, first),
  ].join('\n\n');
}

export async function propertiesPage(): Promise<string> {
  const providers = await Promise.all(clusterKinds.map(loadProvider));
  const services = providers.filter(({ retired }) => !retired).map(({ rules }) => rules);
  return `<!-- Made by npm run generate from the property tables in shared/providers/. -->

# Which changes a pool takes

Look a property up here to see what changing it does to the nodes. The planner reads the same tables.

| A change | What happens |
| --- | --- |
| in place | The pool is updated and its nodes keep running. A smaller \`count\` removes nodes. |
| later nodes | The pool is updated, and only the nodes that it adds afterwards get the value. |
| **rolls nodes** | The service drains and reimages each node. One pool rolls at a time. |
| **new pool** | The task stops before any write unless you [rename or replace](../tasks/replacing.md) the pool. "Assumed" marks a value that the service may in fact be able to change. |
| ignored | A template may hold it, as exports do. It is never compared or sent. |

These rules hold unless a note says otherwise:

- A property that the template leaves out, or sets to null or empty text, is left alone. A replacement inherits it, and the plan warns of any value that is dropped.
- Letter case does not count in a property's name, or in a choice or string. Numbers and booleans may be in quotes.
- A declared list or map replaces the live one, and the order of a list does not count.
- In an object, only the declared keys are compared.

## API versions

From 2024-01-01, AKS refuses a field that the request's version lacks. Pools are read and written at ${API_VERSION}, or at \`api-version\` when it is set. For a key that is not on this page, the template's own version decides:

| The template's version | The key |
| --- | --- |
| A preview, or newer than ours | That pool is read and written at that version. A new pool gets the key, which is never compared. A preview setting at its default, as exports have, changes nothing |
| Before 2024, so it ignored the key | Is left out, with a warning |
| Any other | Stops a create or replacement before any write |

${services.map((rules) => section(rules, services[0] ?? rules)).join('\n\n')}`;
}
