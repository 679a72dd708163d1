import { Failure } from '../findings/finding.js';
import { isObject } from '../model/value.js';
import { parseYaml } from '../system/yaml.js';

const PAIR = /^(\w+) *= *(["']?)(.*)\2$/;

/** A map, or `NAME=value` lines as `azd env get-values` prints them. No message quotes a value. */
export function readVariables(text: string, name: string): Record<string, string> {
  const refuse = (problem: string) =>
    new Failure('input-invalid', `${name} ${problem}. Give a map, or one NAME=value on each line.`);
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  const filled = lines.filter((line) => line && !line.startsWith('#'));
  if (filled.length === 0 || PAIR.test(filled[0] ?? '')) {
    const pairs = filled.map((line, at): [string, string] => {
      const [, key, quote, value = ''] = PAIR.exec(line) ?? [];
      if (!key || (!quote && /\s(\w+=|#)/.test(value)))
        throw refuse(`has no single pair as entry ${at + 1}`);
      return [key, quote === '"' ? value.replace(/\\(["\\])/g, '$1') : value];
    });
    return Object.fromEntries(pairs);
  }
  const map = parseYaml(text, { name });
  if (!isObject(map)) throw refuse('is neither a map nor lines of pairs');
  return Object.fromEntries(
    Object.entries(map).map(([key, value]) => [
      key,
      typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? ''),
    ]),
  );
}
