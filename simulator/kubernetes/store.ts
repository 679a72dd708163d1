import { keyOf, type Resource } from './types.js';

export interface Change {
  version: number;
  resource: string;
  before: Resource | undefined;
  after: Resource | undefined;
}

/** A watch can go back at least this many changes. */
const CHANGES_KEPT = 50_000;

/** The name of a kind in a URL. */
export const resourceOf = (kind: string) =>
  kind
    .toLowerCase()
    .replace(/s$/, 'se')
    .replace(/(?<=[^aeiou])y$/, 'ie') + 's';

/** Every object of one cluster, and the latest changes. */
export class Store {
  version = 1;
  /** The oldest version from which a watch can start. */
  oldest = 1;
  private changes: Change[] = [];
  private readonly tables = new Map<string, Map<string, Resource>>();

  constructor(private readonly now: () => number) {}

  timestamp(laterMs = 0): string {
    return new Date(this.now() + laterMs).toISOString().replace(/\.\d+/, '');
  }

  has(resource: string): boolean {
    return this.tables.has(resource);
  }

  get<T extends Resource>(resource: string, key: string): T | undefined {
    return this.tables.get(resource)?.get(key) as T | undefined;
  }

  all<T extends Resource>(resource: string): T[] {
    return [...(this.tables.get(resource)?.values() ?? [])] as T[];
  }

  put<T extends Resource>(resource: string, object: T): T {
    const table = this.tables.get(resource) ?? new Map<string, Resource>();
    this.tables.set(resource, table);
    const key = keyOf(object.metadata);
    const before = table.get(key);
    const version = ++this.version;
    const metadata = {
      ...object.metadata,
      uid: before?.metadata.uid ?? `00000000-0000-4000-8000-${String(version).padStart(12, '0')}`,
      creationTimestamp: before?.metadata.creationTimestamp ?? this.timestamp(),
      resourceVersion: String(version),
    };
    const after = { ...object, metadata };
    table.set(key, after);
    this.log({ version, resource, before, after });
    return after;
  }

  /** Writes nothing when the status is as it was. */
  putStatus<T extends Resource>(resource: string, object: T, status: T['status']): T {
    const same = JSON.stringify(object.status) === JSON.stringify(status);
    return same ? object : this.put(resource, { ...object, status });
  }

  delete(resource: string, key: string): void {
    const before = this.get(resource, key);
    if (!before) return;
    this.tables.get(resource)?.delete(key);
    this.log({ version: ++this.version, resource, before, after: undefined });
  }

  since(version: number): Change[] {
    return this.changes.slice(version - this.oldest);
  }

  compact(keep = 0): void {
    this.changes = this.changes.slice(this.changes.length - keep);
    this.oldest = this.version - keep;
  }

  private log(change: Change): void {
    if (this.changes.push(change) >= 2 * CHANGES_KEPT) this.compact(CHANGES_KEPT);
  }
}
