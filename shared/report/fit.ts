/** What a reader needs most comes first. */
const kinds = [
  'deleted or replaced pool',
  'error',
  'row of the table',
  'result',
  'changed pool',
  'change to a cluster',
  'warning',
  'other pool',
  'note',
  'declaration',
  'list of unchanged pools',
  'line of the status',
] as const;

export interface Entry {
  kind: (typeof kinds)[number];
  text: string;
  /** Shown instead when there is no room for `text`. */
  brief?: string;
}

export interface Section {
  /** Shown only above an entry. */
  heading?: string;
  entries: Entry[];
}

/** Enough for the note on what was left out. */
const NOTE_BYTES = 500;

const size = (text = '') => Buffer.byteLength(text) + 2;

/** Joins a report, leaving out whole entries when it is too long, and saying which. */
export function fit(opening: string, sections: Section[], maxBytes: number): string {
  let room = maxBytes - size(opening) - NOTE_BYTES;
  const ranked = sections
    .flatMap((section) => section.entries.map((entry) => ({ section, entry })))
    .sort((a, b) => kinds.indexOf(a.entry.kind) - kinds.indexOf(b.entry.kind));
  const shortest = ({ text, brief = text }: Entry) => (size(brief) < size(text) ? brief : text);

  // Every deletion gets its row before any gets its details.
  const chosen = new Map<Entry, string>();
  const opened = new Set<Section>();
  const leftOut: string[] = [];
  for (const kind of kinds) {
    const ofKind = ranked.filter(({ entry }) => entry.kind === kind);
    for (const { section, entry } of ofKind) {
      const cost = size(shortest(entry)) + (opened.has(section) ? 0 : size(section.heading));
      if (cost > room) continue;
      room -= cost;
      opened.add(section);
      chosen.set(entry, shortest(entry));
    }
    const missing = ofKind.filter(({ entry }) => !chosen.has(entry)).length;
    if (missing > 0) leftOut.push(`${missing} × ${kind}`);
    for (const { entry } of ofKind) {
      const cost = size(entry.text) - size(shortest(entry));
      if (!chosen.has(entry) || cost > room) continue;
      room -= cost;
      chosen.set(entry, entry.text);
    }
  }

  const body = sections
    .filter((section) => opened.has(section))
    .map(({ heading, entries }) =>
      [heading, ...entries.map((entry) => chosen.get(entry))].filter(Boolean).join('\n'),
    );
  const shortened = ranked.some(({ entry }) => chosen.get(entry) !== entry.text);
  const missing = leftOut.length > 0 ? ` Left out: ${leftOut.join(', ')}.` : '';
  const note = shortened ? [`**Shortened to fit.**${missing} The log has everything.`] : [];
  return `${[opening, ...note, ...body].join('\n\n')}\n`;
}
