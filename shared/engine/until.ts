import { DateTime } from 'luxon';
import { Failure } from '../findings/finding.js';
import { isoTime } from '../pools/override.js';

const MINUTES: Record<string, number> = { m: 1, h: 60, d: 24 * 60 };
/** A slip in the year would otherwise set the template aside for good. */
const MOST_DAYS = 366;

/** The input `until` as an ISO time. */
export function readUntil(text: string, now: number): string {
  const refuse = (why: string) =>
    new Failure('input-invalid', `until is ${JSON.stringify(text)}, ${why}.`);
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([mhd])$/.exec(text.toLowerCase()) ?? [];
  const iso = text.toUpperCase().replace(' ', 'T');
  const time = amount
    ? now + Number(amount) * (MINUTES[unit] ?? NaN) * 60_000
    : /T.*(Z|[+-]\d\d(:?\d\d)?)$/.test(iso)
      ? DateTime.fromISO(iso).toMillis()
      : NaN;
  if (Number.isNaN(time))
    throw refuse(
      'not a duration such as 90m, 48h or 3d, nor a time with its offset such as 2027-01-04T09:00+01:00',
    );
  if (time <= now) throw refuse('which has passed. Give a later time, or use restore');
  if (time > now + MOST_DAYS * 86_400_000)
    throw refuse(`more than ${MOST_DAYS} days away. Change the template instead`);
  return isoTime(time);
}
