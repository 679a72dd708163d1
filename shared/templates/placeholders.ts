import { error, type Place } from '../findings/finding.js';

/** What hardly any real value holds: `${NAME}`, `${{ name }}`, `#{ name }#`, `#{ name }` and `#{{ name }}`. */
const TOKEN = /\$\{[A-Za-z_][^{}]{0,200}\}|[$#]\{\{[^{}]{1,200}\}\}|#\{[^{}]{1,200}\}#?/g;
/** `$(name)`, `$[name]`, `{{ name }}`, `%{name}%`, `@@name@@`, `<%= name %>`, and `__name__` unless it is within a word. */
const MACRO =
  /\$\( *[A-Za-z_][\w.-]*(\([^()]{1,200}\))? *\)|\$\[[^[\]]{1,200}\]|\{\{[^{}]{1,200}\}\}|%\{[^{}]{1,200}\}%?|@@[\w.-]+@@|<%[^<>]{1,200}%>|(?<![A-Za-z\d])__ *[A-Za-z][\w.()-]{0,200}? *__|__[A-Za-z][\w.-]{0,200}?__(?![A-Za-z\d])/g;
/** What is left of a name, or of a list of names, without its placeholders. */
const NAMES = /^([\w./:=,"[\]-]|(?<=,) )*$/;
/** Capitals only, since `$Default` and `$web` are real names in Azure. */
const WHOLE = /^(\$[A-Z_][A-Z\d_]+|\$[Ee]nv:\w+|%[A-Za-z_]\w+%)$/;

/**
 * The first placeholder in a parameter's value that nothing has filled in. A script or a password
 * may look like one in part, so a macro counts only within a name, and in a secret only on its own.
 */
export function placeholderIn(text: string, secure = false): string | undefined {
  const found =
    text.match(TOKEN)?.[0] ??
    placeholderInName(text) ??
    (secure ? undefined : WHOLE.exec(text)?.[0]);
  return secure && found !== text ? undefined : found;
}

/** For a template's own text, in which a script may rightly hold `${NAME}`. */
export function placeholderInName(text: string): string | undefined {
  const found = text.match(TOKEN)?.[0] ?? text.match(MACRO)?.[0];
  return found && NAMES.test(text.replace(TOKEN, '').replace(MACRO, '')) ? found : undefined;
}

/** @param user Such as "Pool work". */
export const unreplaced = (user: string, placeholder: string, place: Place) =>
  error(
    'placeholder-unfilled',
    `${user} is given the placeholder ${placeholder.slice(0, 100)}, which nothing has filled in. Replace the tokens before this step, or write the value itself.`,
    place,
  );

export const unfilledMessage = (name: string, placeholder: string | undefined, remedy: string) =>
  `The parameter ${name} holds ${placeholder ? `the placeholder ${placeholder.slice(0, 100)}` : 'a placeholder'}, which nothing has filled in. ${remedy}`;

export const DEFINE_IT = 'Define that variable where the step runs, or give the value itself.';
