// Other people's text in Markdown. Backslashes would not do: GitHub links mentions, addresses and
// issue numbers after it has rendered them. Only code is left alone.
import { harmless } from '../system/harmless.js';

function fenceFor(text: string, shortest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, { length }) => Math.max(most, length + 1), shortest));
}

export function code(raw: string): string {
  const text = harmless(raw).trim() || '""';
  const fence = fenceFor(text, 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : `\`${text}\``;
}

const PLAIN_WORD = /^(\p{L}+(['-]\p{L}+)*|\d{1,6})$/u;

/** A sentence in which everything but plain words is code. Never put it at the start of a line. */
export function prose(text: string): string {
  return harmless(text).replace(/\S+/g, (token) => {
    const [, open = '', word = '', close = ''] = /^(\(?"?)(.+?)("?\)?[.,;:?]?)$/.exec(token) ?? [];
    return open + (PLAIN_WORD.test(word) ? word : code(word)) + close;
  });
}

export function codeBlock(text: string): string {
  const fence = fenceFor(text, 3);
  return [fence, ...text.trimEnd().split(/\r?\n/).map(harmless), fence].join('\n');
}

/** A pipe ends a cell even inside code, and renderers disagree on one that follows a backslash. */
export function row(cells: string[]): string {
  const escape = (cell: string) => cell.replace(/(?<=\\)\|/g, '\\u007c').replaceAll('|', '\\|');
  return `| ${cells.map(escape).join(' | ')} |`;
}

export const tableHead = (cells: string[]): string =>
  `${row(cells)}\n|${'---|'.repeat(cells.length)}`;
