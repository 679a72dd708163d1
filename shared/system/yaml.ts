import * as yaml from 'yaml';
import { Failure, type Place } from '../findings/finding.js';
import { isObject, type Json, type JsonObject } from '../model/value.js';
import { setKey } from './keys.js';
import { checkLimit, limits, pastLimit } from './limits.js';
import { withOrigin, type Origin } from './places.js';

export interface YamlOptions {
  /** What to call the text in messages: a file, or "The deployments input". */
  name: string;
  /** Set when the text is a file, so that findings and `placeOf` point into it. */
  file?: string;
  /** Gives the meaning of a node with a local tag, such as `!Ref`. Without it, tags are ignored. */
  tagged?(this: void, tag: string, value: Json): Json;
}

/**
 * One YAML document as JSON, with anchors and merge keys. A number that would not be written back
 * the same stays text, so that version 1.30 does not become 1.3. Errors never quote the text.
 * Load this module with `await import()`.
 */
export function parseYaml(text: string, { name, file, tagged }: YamlOptions): Json {
  if (text.length > limits['YAML size']) throw pastLimit('YAML size', name, placeAt());
  const lines = new yaml.LineCounter();
  function placeAt(offset?: number): Place | undefined {
    if (file === undefined) return undefined;
    return offset === undefined ? { file } : { file, line: lines.linePos(offset).line };
  }
  const malformed = (problem: string, offset = 0) =>
    new Failure(
      'file-malformed',
      `${name} is not valid YAML: ${problem} at line ${lines.linePos(offset).line}. Correct it there, and put quotes around values with special characters.`,
      placeAt(offset),
    );

  // The parser gets one token at a time, to refuse deep nesting before it overflows the stack.
  function* tokens(): Generator<yaml.CST.Token> {
    const parser = new yaml.Parser(lines.addNewLine);
    lines.addNewLine(0);
    for (const lexeme of new yaml.Lexer().lex(text.replace(/\r(?!\n)/g, '\n'))) {
      yield* parser.next(lexeme);
      if (parser.stack.length > limits['nesting depth']) {
        throw pastLimit('nesting depth', name, placeAt(parser.offset));
      }
    }
    yield* parser.end();
  }
  // `map` checks for repeated keys, because the library's own check takes quadratic time.
  const composer = new yaml.Composer({ uniqueKeys: false });
  const [document, second] = composer.compose(tokens(), true, text.length);
  const [fault] = document?.errors ?? [];
  if (fault) {
    // Text copied from a web page has these, and they look like spaces.
    const pasted = /^[^\n]*:\u00a0/.test(text.slice(fault.pos[0]));
    const problem = fault.code.toLowerCase().replaceAll('_', ' ');
    throw malformed(pasted ? 'a no-break space follows a colon' : problem, fault.pos[0]);
  }
  if (second && !(yaml.isScalar(second.contents) && second.contents.value === null)) {
    throw malformed('a second document starts', second.range[0]);
  }

  // An alias counts as a full copy of its anchor, so that a small file cannot expand without limit.
  const anchors = new Map<string, { value: Json; count: number; size: number; height: number }>();
  let count = 0;
  let size = 0;
  let deepest = 0;

  function convert(node: unknown, depth: number): Json {
    if (!yaml.isNode(node)) return null;
    const offset = node.range?.[0];
    if (yaml.isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) throw malformed('an alias has no finished anchor before it', offset);
      count += anchor.count;
      size += anchor.size;
      deepest = Math.max(deepest, depth + anchor.height);
      const [what, place] = [`${name}, with its aliases expanded,`, placeAt(offset)];
      checkLimit('values in a file', count, what, place);
      checkLimit('value size', size, what, place);
      checkLimit('nesting depth', deepest, what, place);
      return anchor.value;
    }
    const before = { count: count++, size, deepest };
    deepest = depth;
    const plain = yaml.isMap(node)
      ? map(node, depth)
      : yaml.isSeq(node)
        ? list(node, depth)
        : scalar(node);
    const value = tagged && node.tag?.startsWith('!') ? tagged(node.tag, plain) : plain;
    if (node.anchor) {
      const measures = { count: count - before.count, size: size - before.size };
      anchors.set(node.anchor, { value, ...measures, height: deepest - depth });
    }
    deepest = Math.max(deepest, before.deepest);
    return value;
  }

  function scalar({ value, source = '' }: yaml.Scalar): Json {
    size += source.length;
    if (value === null || typeof value === 'boolean' || typeof value === 'string') return value;
    return Number.isFinite(value) && JSON.stringify(value) === source ? Number(value) : source;
  }

  function origin(node: yaml.Node, members: [string | number, unknown][]): Origin | undefined {
    const place = placeAt(node.range?.[0]);
    const at = (part: unknown) => (yaml.isNode(part) ? placeAt(part.range?.[0]) : undefined);
    return (
      place && { place, members: new Map(members.map(([key, part]) => [key, at(part) ?? place])) }
    );
  }

  function list(node: yaml.YAMLSeq, depth: number): Json[] {
    const items = node.items.map((item) => convert(item, depth + 1));
    return withOrigin(items, origin(node, [...node.items.entries()]));
  }

  function map(node: yaml.YAMLMap, depth: number): JsonObject {
    const result: JsonObject = {};
    const written = new Map<string, yaml.Node>();
    for (const pair of node.items) {
      if (!yaml.isScalar(pair.key)) throw malformed('a key is not plain text', node.range?.[0]);
      const key = pair.key.source ?? '';
      const value = convert(pair.value, depth + 1);
      size += key.length;
      if (key === '<<' && pair.key.type === 'PLAIN') {
        for (const base of Array.isArray(value) ? value : [value]) {
          for (const [inherited, part] of Object.entries(isObject(base) ? base : {})) {
            if (!Object.hasOwn(result, inherited)) setKey(result, inherited, part);
          }
        }
        continue;
      }
      if (written.has(key)) throw malformed('a key is repeated', pair.key.range?.[0]);
      written.set(key, pair.key);
      setKey(result, key, value);
    }
    return withOrigin(result, origin(node, [...written]));
  }

  return convert(document?.contents, 0);
}
