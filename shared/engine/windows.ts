// Reads `window` and `freeze`, and says when work that displaces pods may start.
import { DateTime, IANAZone } from 'luxon';
import { Failure } from '../findings/finding.js';
import type { Calendar } from '../model/facts.js';
import { cached } from '../system/maps.js';

export interface Window {
  /** The days on which it opens, from 1 for Monday. */
  days: number[];
  /** Minutes after midnight on the wall clock. An end that is not after the start is on the next day. */
  start: number;
  end: number;
  zone: string;
}

type Span = [start: number, end: number];

const DAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const WINDOW = /^([a-z][a-z, -]*?)? ?(\d\d?):(\d\d) ?- ?(\d\d?):(\d\d)(?: (\S+))?$/i;
const FREEZE = /^(\d{4}-\d\d-\d\d)(?: ?\.\. ?(\d{4}-\d\d-\d\d))?(?: (\S+))?$/;
const MOST_LINES = 400;
const EXAMPLES = { window: 'Mon-Thu 22:00-05:00 Europe/Berlin', freeze: '2026-12-20..2027-01-03' };

type Refuse = (problem: string) => never;

function readLines<T>(
  input: keyof typeof EXAMPLES,
  text: string,
  read: (line: string, refuse: Refuse) => T,
): T[] {
  const lines = text
    .split(/\r?\n/)
    .map((line) => line.replace(/#.*/, '').replaceAll('–', '-').replace(/\s+/g, ' ').trim());
  if (lines.filter(Boolean).length > MOST_LINES || lines.some(({ length }) => length > 200))
    throw new Failure(
      'limit-exceeded',
      `${input} takes ${MOST_LINES} lines of 200 characters at most. Shorten it.`,
    );
  return lines.flatMap((line, at) => {
    const refuse: Refuse = (problem) => {
      const message = `Line ${at + 1} of ${input}, ${JSON.stringify(line)}, ${problem}. Write lines such as ${EXAMPLES[input]}.`;
      throw new Failure('input-invalid', message);
    };
    return line ? [read(line, refuse)] : [];
  });
}

/** An abbreviation such as EST is a fixed offset, and would be an hour off for half of the year. */
function zoneOf(name: string | undefined, refuse: Refuse): string {
  if (!name || /^utc$/i.test(name)) return 'UTC';
  if (name.includes('/') && IANAZone.isValidZone(name)) return name;
  return refuse(
    'has no time zone that is known by place, as Europe/Berlin and America/New_York are',
  );
}

function daysOf(text: string, refuse: Refuse): number[] {
  return text.split(',').flatMap((part) => {
    const [first = -1, last = first, more] = part
      .split('-')
      .map((name) => name.trim().toLowerCase())
      .map((name) => DAYS.findIndex((day) => name.length >= 3 && day.startsWith(name)));
    if (first < 0 || last < 0 || more !== undefined) refuse('has days that are not Mon to Sun');
    return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, at) => ((first + at) % 7) + 1);
  });
}

function readWindow(line: string, refuse: Refuse): Window {
  const [, days = 'Mon-Sun', ...rest] = WINDOW.exec(line) ?? refuse('is not a window');
  const [start = 0, end = 0] = [0, 2].map((at) => {
    const [hours, minutes] = [Number(rest[at]), Number(rest[at + 1])];
    const latest = at === 0 ? 24 * 60 - 1 : 24 * 60;
    if (minutes > 59 || hours * 60 + minutes > latest) refuse('has a time that does not exist');
    return hours * 60 + minutes;
  });
  if (start === end) refuse('ends as it starts; a whole day is 00:00-24:00');
  return { days: daysOf(days, refuse), start, end, zone: zoneOf(rest[4], refuse) };
}

function readFreeze(line: string, refuse: Refuse): Span {
  const [, first = '', last = first, name] = FREEZE.exec(line) ?? refuse('is not a span of days');
  const zone = zoneOf(name, refuse);
  const [start, end] = [DateTime.fromISO(first, { zone }), DateTime.fromISO(last, { zone })];
  if (!start.isValid || !end.isValid) refuse('has a day that does not exist');
  if (end < start) refuse('ends before it starts');
  return [start.toMillis(), end.plus({ days: 1 }).startOf('day').toMillis()];
}

/** The window's openings from the day before `today` until two weeks after it. */
function spansAround(today: DateTime, { days, start, end }: Window): Span[] {
  const at = (day: DateTime, minutes: number) =>
    day
      .plus({ days: Math.floor(minutes / 1440) })
      .set({ hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 })
      .toMillis();
  return Array.from({ length: 16 }, (_, index) => today.plus({ days: index - 1 }))
    .filter(({ weekday }) => days.includes(weekday))
    .map((day): Span => [at(day, start), at(day, end > start ? end : end + 1440)])
    .filter(([opens, closes]) => opens < closes);
}

export function readCalendar(window = '', freeze = ''): Calendar & { windows: Window[] } {
  const windows = readLines('window', window, readWindow);
  const freezes = readLines('freeze', freeze, readFreeze);
  // Each step of a plan asks, and reckoning in a time zone is slow.
  const known = new Map<string, Span[]>();
  const spansAt = (time: number) =>
    windows.flatMap((window, index) => {
      const today = DateTime.fromMillis(time, { zone: window.zone }).startOf('day');
      return cached(known, `${index} ${today.toMillis()}`, () => spansAround(today, window));
    });
  function opensAt(time: number): number {
    const frozen = freezes.find(([start, end]) => start <= time && time < end);
    if (frozen) return opensAt(frozen[1]);
    const ahead = spansAt(time).filter(([, end]) => end > time);
    const next = Math.min(...ahead.map(([start]) => start));
    return ahead.length === 0 || next <= time ? time : opensAt(next);
  }
  return { windows, opensAt };
}
