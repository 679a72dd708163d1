import { DateTime } from 'luxon';
import type { Window } from '../../shared/engine/windows.js';

const DAY = 24 * 60;

/**
 * Cron lines in UTC, which is all that Azure Pipelines has, for the moments when windows open. A zone
 * with daylight saving gets a line for each offset. The run that comes early defers its work, and the
 * one that comes late finds it done.
 */
export function cronsFor(windows: readonly Window[]): string[] {
  const lines = windows.flatMap(({ days, start, zone }) => {
    const today = DateTime.now().setZone(zone);
    const offsets = Array.from({ length: 53 }, (_, weeks) => today.plus({ weeks }).offset);
    return [...new Set(offsets)]
      .sort((a, b) => b - a)
      .map((offset) => {
        const shift = Math.floor((start - offset) / DAY);
        const minutes = start - offset - shift * DAY;
        const weekdays = new Set(days.map((day) => (day + shift + 7) % 7));
        return `${minutes % 60} ${Math.floor(minutes / 60)} * * ${[...weekdays].sort().join()}`;
      });
  });
  return [...new Set(lines)];
}
