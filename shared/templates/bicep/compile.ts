import { homedir } from 'node:os';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { error, Failure, type Finding } from '../../findings/finding.js';
import type { Settings } from '../../model/settings.js';
import { runProgram, type ProgramOptions } from '../../system/programs.js';
import type { Runtime } from '../../system/runtime.js';
import {
  isPublic,
  mayBorrow,
  missingModule,
  needsSignIn,
  withRestoreFile,
  type Loan,
} from './restore.js';

/** `file(line,column) : Error CODE: text`. The Azure CLI puts its own level in front. */
const DIAGNOSTIC = /^(?:[A-Z]+: )?(.+?)\((\d+),\d+(?:,\d+,\d+)?\) ?: Error ([\w-]+): (.*)$/gm;

export interface Compilation {
  command: 'build' | 'build-params';
  file: string;
  /** Registry modules are then taken from the local cache only. */
  offline: boolean;
  env?: Record<string, string>;
}

/** A task's session has these too. Without them, no missing module is restored. */
interface Restoring extends Runtime {
  settings?: Pick<Settings, 'restoreModules'>;
  arm?(): Promise<{ lend(): Promise<Loan> }>;
}

/** A path as findings show it. */
function shownPath(path: string): string {
  const inside = relative('.', path);
  return inside.startsWith('..') || isAbsolute(inside) ? path : inside;
}

/** Runs the `bicep` on the PATH, or else the one that the Azure CLI has installed. */
async function runInstalled(args: string[], options: ProgramOptions) {
  const { env } = options;
  const azureFolder = env.AZURE_CONFIG_DIR ?? join(env.HOME ?? homedir(), '.azure');
  return (
    (await runProgram('bicep', args, options)) ??
    (await runProgram(join(azureFolder, 'bin', 'bicep'), args, options))
  );
}

function errorsIn(stderr: string, file: string): Finding[] {
  return [...stderr.matchAll(DIAGNOSTIC)].map(([, path = file, line, code, text]) =>
    error('bicep-error', `${code}: ${text}`, { file: shownPath(path), line: Number(line) }),
  );
}

async function compileOnce(
  { command, file, offline, env: extra }: Compilation,
  { env, signal }: Runtime,
): Promise<string | Finding[]> {
  const options = { env: { ...env, ...extra }, signal };
  // An absolute path cannot be taken for an option.
  const args = [resolve(file), '--stdout', ...(offline ? ['--no-restore'] : [])];
  const result =
    (await runInstalled([command, ...args], options)) ??
    // The CLI downloads a compiler when it has none.
    (offline ? undefined : await runProgram('az', ['bicep', command, '--file', ...args], options));
  if (!result) {
    throw new Failure(
      'bicep-missing',
      `${file} needs the Bicep compiler, and none was found. Run "az bicep install", or put bicep on the PATH (https://aka.ms/bicep-install).`,
      { file },
    );
  }
  if (result.code === 0) return result.stdout.trim();
  const findings = errorsIn(result.stderr, file);
  if (findings.length > 0) return findings;
  const said = result.stderr.trim().slice(0, 1000) || 'it gave no reason';
  return [error('bicep-error', `Bicep could not compile ${file}: ${said}`, { file })];
}

/**
 * Restores those of the missing modules that this run may: offline the public ones, when asked to,
 * and online the private ones, with the task's sign-in.
 * @returns What went wrong. Undefined when there was nothing to try.
 */
async function restore(
  missing: string[],
  offline: boolean,
  runtime: Restoring,
): Promise<Finding[] | undefined> {
  const { env, signal, settings } = runtime;
  const borrows = !offline && missing.some(needsSignIn);
  const loan = borrows ? await (await runtime.arm?.())?.lend() : undefined;
  const allowed = missing.filter((reference) =>
    loan ? mayBorrow(reference, loan) : offline && settings?.restoreModules && isPublic(reference),
  );
  if (allowed.length === 0) return undefined;
  runtime.log(
    `Restoring ${allowed.join(', ')} ${loan ? 'with this sign-in' : 'with no credentials'}.`,
  );
  return withRestoreFile(allowed, loan, env, async (file, extra) => {
    const result = await runInstalled(['restore', file], { env: { ...env, ...extra }, signal });
    return errorsIn(result?.stderr ?? '', file);
  });
}

function remedyFor(reference: string, offline: boolean, tried: boolean): string {
  if (isPublic(reference)) {
    return offline && !tried
      ? 'Offline, set restore-modules: true, or run "bicep restore" first.'
      : 'Check its name and version, and the network.';
  }
  return offline
    ? 'A private module needs a sign-in. Run "bicep restore" first; for a pull request from a fork, a maintainer can push it to a branch of the repository.'
    : 'Check its name, and that the identity has AcrPull on the registry, or can read the template spec.';
}

/** A compiler reports syntax that is newer than itself as a mistake in the file. */
async function versionAdvice({ env, signal }: Runtime): Promise<string> {
  const said = await runInstalled(['--version'], { env, signal });
  const version = /Bicep CLI version (\d[\d.]*)/.exec(said?.stdout ?? '')?.[1];
  return version
    ? ` This is Bicep ${version}. If the file compiles elsewhere, install a newer one (az bicep upgrade).`
    : '';
}

/** The compiler's output, or its errors. */
export async function compile(
  compilation: Compilation,
  runtime: Restoring,
): Promise<string | Finding[]> {
  const { offline } = compilation;
  const tried = await compileOnce(compilation, runtime);
  if (!Array.isArray(tried)) return tried;
  const missing = new Set(tried.flatMap(({ message }) => missingModule(message) ?? []));
  const refusals = await restore([...missing], offline, runtime);
  const last = refusals ? await compileOnce(compilation, runtime) : tried;
  if (!Array.isArray(last)) return last;
  const first = last.find(({ message }) => !missingModule(message));
  const advice = first ? await versionAdvice(runtime) : '';
  return last.map((finding) => {
    const reference = missingModule(finding.message);
    if (finding === first) return { ...finding, message: finding.message + advice };
    if (!reference) return finding;
    // The restore knows the real reason. The compilation only misses the module again.
    const { message } =
      refusals?.find((one) => missingModule(one.message) === reference) ?? finding;
    return { ...finding, message: `${message} ${remedyFor(reference, offline, !!refusals)}` };
  });
}
