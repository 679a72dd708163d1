import { allInputs, type HostName, type Input } from './table.js';

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The environment variable that can be set instead of a flag. */
export function flagVariable(name: string): string {
  return `AKS_POOLS_${name.toUpperCase().replaceAll('-', '_')}`;
}

/** What is left of a name when letter case and word separators do not count. */
export function bare(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}

const byName = new Map<string, Input>(allInputs);

/** An input's or output's name as it is typed on a host. */
export function spell(name: string, host: HostName): string {
  if (host === 'github') return name;
  if (host === 'pipelines') return camelCase(name);
  const input = byName.get(name);
  return input?.secret && input.variable ? input.variable : `--${name}`;
}

// A one-word name is also an ordinary word, so it counts only before one of its values.
const wordings = allInputs.flatMap(([name, { type, choices = [] }]) => {
  const values = type === 'boolean' ? ['true', 'false'] : choices;
  return [
    ...(values.length > 0 ? [`${name}: (?:${values.join('|')})`] : []),
    ...(name.includes('-') ? [name] : []),
  ];
});
const mentions = new RegExp(`(?<=^|[\\s\`(])(?:${wordings.join('|')})(?![\\w/-]|\\.\\w)`, 'g');

/** Respells the inputs that a sentence names in kebab-case. */
export function respell(sentence: string, host: HostName): string {
  if (host === 'github') return sentence;
  return sentence.replace(mentions, (mention) => {
    const [name = '', ...value] = mention.split(': ');
    return [spell(name, host), ...value].join(host === 'terminal' ? ' ' : ': ');
  });
}
