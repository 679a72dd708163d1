import { createInterface } from 'node:readline';
import { Failure } from '../../shared/findings/finding.js';
import { harmless } from '../../shared/system/harmless.js';
import type { Stream } from '../terminal.js';

export interface Question<T> {
  flag: string;
  /** Lines that end in the question. */
  text: string[];
  /** Undefined for an answer that will not do. */
  read(answer: string): T | undefined;
  /** Completes "Give …". */
  form: string;
}

/** These answers go into a script and into JSON, so each is held to a form that needs no escaping. */
export const word = (
  flag: string,
  text: string,
  pattern: RegExp,
  form: string,
): Question<string> => ({
  flag: `--${flag}`,
  text: [text],
  form,
  read: (answer) => (pattern.test(answer) ? answer : undefined),
});

export const NAME = [/^\w[\w-]*$/, 'a name of letters, digits, - and _'] as const;

/** Takes answers from flags, and asks for the rest when there is somebody to ask. */
export class Interview {
  private readonly reader;
  private readonly lines;

  constructor(
    input: NodeJS.ReadableStream | undefined,
    private readonly output: Stream,
  ) {
    this.reader = input && createInterface({ input });
    this.lines = this.reader?.[Symbol.asyncIterator]();
  }

  /** @param found Taken in place of asking, if it will do. */
  async answer<T>(question: Question<T>, given?: string, found?: string): Promise<T> {
    const { flag, text, form } = question;
    let value = question.read((given ?? found ?? '').trim());
    if (given !== undefined && value === undefined) {
      throw new Failure('input-invalid', `${flag} cannot be used as it is. Give ${form}.`);
    }
    for (let lines = text; value === undefined; lines = [`Give ${form}:`]) {
      const typed = await this.typed(lines);
      if (typed === undefined) {
        throw new Failure('input-missing', `${text.join(' ')} Answer with ${flag}.`);
      }
      value = question.read(typed);
    }
    return value;
  }

  /** False when there is nobody to ask. */
  async agrees(...text: string[]): Promise<boolean> {
    return /^y(es)?$/i.test((await this.typed(text, ' [y/N]')) ?? '');
  }

  /** True when there is nobody to ask. Only a plain no declines. */
  async accepts(...text: string[]): Promise<boolean> {
    return !/^no?$/i.test((await this.typed(text, ' [Y/n]')) ?? '');
  }

  close(): void {
    this.reader?.close();
  }

  private async typed(text: string[], hint = ''): Promise<string | undefined> {
    if (!this.lines) return undefined;
    this.output.write(`${text.map(harmless).join('\n')}${hint} `);
    const line = await this.lines.next();
    return line.done ? undefined : line.value.trim();
  }
}
