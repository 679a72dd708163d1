import { refusal, type Answer } from './answers.js';
import { parseSelector, selects } from './selectors.js';
import type { Store } from './store.js';
import { keyOf, type Resource } from './types.js';

/** How many unfinished lists can be continued. */
const LISTS_KEPT = 32;

type Filter = (object: Resource) => boolean;

/** The fields that can be selected by, besides the name and the namespace. */
const FIELDS: Record<string, string[]> = {
  nodes: ['spec.unschedulable'],
  events: ['reason', 'type', 'involvedObject.kind', 'involvedObject.name', 'involvedObject.uid'],
  pods: `spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName
    spec.hostNetwork status.phase status.podIP status.nominatedNodeName`.split(/\s+/),
};

function fieldOf(object: Resource, path: string): string {
  const value = path
    .split('.')
    .reduce<unknown>((it, key) => (it as Record<string, unknown> | undefined)?.[key], object);
  if (/unschedulable|hostNetwork/.test(path)) return String(value === true);
  return typeof value === 'string' ? value : '';
}

/** Gives the reason when the selectors are refused. */
function filterOf(
  resource: string,
  namespace: string | undefined,
  query: URLSearchParams,
): Filter | string {
  const labels = parseSelector(query.get('labelSelector') ?? '');
  const fields = parseSelector(query.get('fieldSelector') ?? '');
  if (!labels || !fields) return 'unable to parse requirement';
  const paths = fields.matchExpressions?.map(({ key }) => key) ?? [];
  const known = ['metadata.name', 'metadata.namespace', ...(FIELDS[resource] ?? [])];
  const unknown = paths.find((path) => !known.includes(path));
  if (unknown) return `field label not supported: ${unknown}`;
  return (object) =>
    (!namespace || object.metadata.namespace === namespace) &&
    selects(labels, object.metadata.labels) &&
    selects(fields, Object.fromEntries(paths.map((path) => [path, fieldOf(object, path)])));
}

export function sorted(objects: Resource[]): Resource[] {
  return objects
    .map((object) => ({ key: keyOf(object.metadata), object }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ object }) => object);
}

/** Lists and watches. All pages of a list show one moment. */
export class Lists {
  private readonly open = new Map<number, { items: Resource[]; version: number }>();
  private begun = 0;

  constructor(private readonly store: Store) {}

  answer(resource: string, namespace: string | undefined, query: URLSearchParams, watch: boolean) {
    const filter = filterOf(resource, namespace, query);
    if (typeof filter === 'string') return refusal(400, filter);
    return watch ? this.watch(resource, filter, query) : this.list(resource, filter, query);
  }

  private list(resource: string, filter: Filter, query: URLSearchParams): Answer {
    const { store, open } = this;
    const token = query.get('continue');
    const [id = 0, start = 0] = token ? token.split('-').map(Number) : [++this.begun];
    const list = token
      ? open.get(id)
      : { items: sorted(store.all(resource).filter(filter)), version: store.version };
    if (!list || list.version < store.oldest)
      return refusal(410, 'The provided continue parameter is too old.');
    const end = start + (Number(query.get('limit')) || Infinity);
    const more = end < list.items.length;
    if (more) open.set(id, list);
    if (open.size > LISTS_KEPT) open.delete(Math.min(...open.keys()));
    const metadata = {
      resourceVersion: String(list.version),
      ...(more && { continue: `${id}-${end}` }),
    };
    return { status: 200, body: { kind: 'List', metadata, items: list.items.slice(start, end) } };
  }

  /** Gives what has happened, and ends. As on a real server, a refusal is an event under 200. */
  private watch(resource: string, filter: Filter, query: URLSearchParams): Answer {
    const { store } = this;
    const from = Number(query.get('resourceVersion'));
    if (from && from < store.oldest) {
      const { body } = refusal(410, `too old resource version: ${from} (${store.oldest})`);
      return { status: 200, events: [{ type: 'ERROR', object: body }] };
    }
    const changes = from
      ? store.since(from).filter((change) => change.resource === resource)
      : sorted(store.all(resource)).map((after) => ({ version: 0, before: undefined, after }));
    const events = changes.flatMap(({ version, before, after }): object[] => {
      const was = before && filter(before);
      if (after && filter(after)) return [{ type: was ? 'MODIFIED' : 'ADDED', object: after }];
      if (!was) return [];
      const metadata = { ...before.metadata, resourceVersion: String(version) };
      return [{ type: 'DELETED', object: { ...before, metadata } }];
    });
    if (/^(1|true)$/.test(query.get('allowWatchBookmarks') ?? '')) {
      const metadata = { resourceVersion: String(store.version) };
      events.push({ type: 'BOOKMARK', object: { metadata } });
    }
    return { status: 200, events };
  }
}
