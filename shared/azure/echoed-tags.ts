import { HIDDEN } from '../model/plan.js';
import { isObject, type Json } from '../model/value.js';

/** A shorter value is more likely a word of the message than a secret. */
const SHORTEST = 6;

/**
 * An update sends the live tags back, and a refusal, such as a policy's, may quote them. This keeps
 * their values out of Azure's messages.
 */
export class EchoedTags {
  private readonly values = new Set<string>();

  note(body: Json | undefined): void {
    if (typeof body !== 'object' || body === null) return;
    for (const [key, part] of Object.entries(body)) {
      if (key !== 'tags' || !isObject(part)) this.note(part);
      else for (const [name, value] of Object.entries(part)) this.add(name, value);
    }
  }

  /** Changes the answer's messages in place. A failed pool holds one beside its own tags. */
  hideIn(answer: Json | undefined): void {
    const holders = errorsIn(answer);
    if (holders.length > 0) this.note(answer);
    for (const holder of holders) {
      for (const value of this.values) {
        // Within a longer name or a resource id, the same text is no quote of the tag.
        const hide = (_: string, at: number, text: string) =>
          /[\w/-]/.test(text.charAt(at - 1) + text.charAt(at + value.length)) ? value : HIDDEN;
        holder.message = holder.message.replaceAll(value, hide);
      }
    }
  }

  private add(name: string, value: Json): void {
    if (
      typeof value === 'string' &&
      value.length >= SHORTEST &&
      !/^aks-(pools|managed)-/i.test(name)
    )
      this.values.add(value);
  }
}

/** The errors in an answer: the objects with a `code` and a `message`. */
function errorsIn(json: Json | undefined, found: { message: string }[] = []) {
  if (typeof json !== 'object' || json === null) return found;
  if (isObject(json) && json.code && typeof json.message === 'string')
    found.push(json as { message: string });
  for (const part of Object.values(json)) errorsIn(part, found);
  return found;
}
