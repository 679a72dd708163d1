import { Failure } from '../findings/finding.js';
import { bare } from './spelling.js';
import type { Input } from './table.js';

export type InputValue = string | string[] | number | boolean;

/** A week. Timers overflow at about 25 days. */
const MAX_MINUTES = 7 * 24 * 60;

const either = (words: readonly string[]) => `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;

const unquoted = (text: string) => text.trim().replace(/^(["'])(.*)\1$/s, '$2');

/** Also takes a list typed as JSON or YAML, such as the output of an earlier task. */
function entriesOf(text: string): string[] {
  // Quotes may be around one entry or around several, and no name holds any.
  return text
    .replace(/^["']?\[(.*)\]["']?$/s, '$1')
    .split(/[\r\n]/)
    .flatMap((line) => line.replace(/^\s*- |(^|\s)#.*/g, '').split(','))
    .map((entry) => entry.replace(/(^|[\s;])["']|["'](?=$|[\s;])/g, '$1').trim())
    .filter(Boolean);
}

/**
 * Reads one input's text, which is not blank.
 * @param name As the host spells it.
 */
export function readValue(
  name: string,
  input: Pick<Input, 'type' | 'format' | 'choices' | 'least'>,
  text: string,
): InputValue {
  const refuse = (expected: string, found = text): never => {
    const shown = found.length > 80 ? `${found.slice(0, 80)}…` : found;
    throw new Failure('input-invalid', `${name} is "${shown}". Set it to ${expected}.`);
  };
  const choose = (word: string, choices: readonly string[] = []) =>
    choices.find((choice) => bare(choice) === bare(word)) ?? refuse(either(choices), word);
  const word = unquoted(text);

  switch (input.type) {
    case 'text':
    case 'file':
      if (input.format && !input.format.pattern.test(word)) return refuse(input.format.expected);
      return /[\r\n]/.test(word) ? refuse('a single line') : word;
    case 'lines':
      return text;
    case 'boolean':
      return choose(word, ['true', 'false']) === 'true';
    case 'choice':
      return choose(word, input.choices);
    case 'list': {
      // An unexpanded $(variable) is refused, since as a pool name it would keep or ignore nothing.
      if (text.includes('$(')) return refuse('a list, or define the variable that it names');
      // Only a tag's key may hold a space, so elsewhere one can only be meant to separate.
      const entries = entriesOf(text).flatMap((entry) =>
        /(^|\.)tags\./i.test(entry) ? entry : (entry.match(/[^\s;]+/g) ?? []),
      );
      return input.choices ? entries.map((entry) => choose(entry, input.choices)) : entries;
    }
    case 'integer': {
      const { least = 0 } = input;
      const valid = /^\d{1,9}$/.test(word) && Number(word) >= least;
      return valid ? Number(word) : refuse(`a whole number, ${least} or more`);
    }
    case 'minutes': {
      const minutes = /^[\d.]+$/.test(word) ? Number(word) : NaN;
      const valid = (minutes > 0 || minutes === input.least) && minutes <= MAX_MINUTES;
      const from = input.least === 0 ? 'from 0' : 'above 0';
      return valid ? minutes : refuse(`a number of minutes ${from} and up to ${MAX_MINUTES}`);
    }
    case 'url': {
      const url = URL.canParse(word) ? new URL(word) : undefined;
      if (url?.username || url?.password) return refuse('a URL without credentials', url.origin);
      return url?.protocol === 'https:' && !url.search && !url.hash
        ? url.href.replace(/\/$/, '')
        : refuse('an https:// URL with no query');
    }
  }
}
