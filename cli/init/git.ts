import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, sep } from 'node:path';
import { Failure } from '../../shared/findings/finding.js';
import { readText } from '../../shared/system/files.js';
import { runProgram } from '../../shared/system/programs.js';
import type { Runtime } from '../../shared/system/runtime.js';

/** What git prints, or undefined when it has no answer. None of our calls reaches a remote. */
export type Git = (...args: string[]) => Promise<string | undefined>;

export function gitIn(folder: string, env: Runtime['env']): Git {
  return async (...args) => {
    const answer = await runProgram('git', ['-C', folder, ...args], { env });
    if (!answer) throw new Failure('input-missing', 'init needs git on the PATH. Install it.');
    return (answer.code === 0 && answer.stdout.trimEnd()) || undefined;
  };
}

/** A file as the pipelines will name it: from the top of the repository. */
export async function fromTop(top: string, file: string): Promise<string> {
  await readText(file, 'the file');
  const path = relative(top, await realpath(file)).replaceAll(sep, '/');
  if (!path.startsWith('../') && !isAbsolute(path)) return path;
  throw new Failure('input-invalid', `${file} is outside the repository. Move it inside.`);
}

/** The branch that pull requests merge into, when the clone leaves no doubt. */
export async function defaultBranch(git: Git): Promise<string | undefined> {
  const head = await git('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
  if (head) return head.replace(/^origin\//, '');
  const local = (await git('branch', '--format=%(refname:short)'))?.split('\n');
  if (!local) return git('branch', '--show-current');
  const usual = local.filter((name) => name === 'main' || name === 'master');
  return usual.length === 1 ? usual[0] : undefined;
}

export type Repository =
  | { host: 'github'; name: string }
  /** `project` and `name` are as they stand in a URL. */
  | { host: 'pipelines'; organization: string; project: string; name: string };

const AZURE_REPOS = [
  /^dev\.azure\.com\/([\w-]+)\/(?:([^/]+)\/)?_git\/([^/]+)$/i,
  /^([\w-]+)\.visualstudio\.com\/(?:DefaultCollection\/)?(?:([^/]+)\/)?_git\/([^/]+)$/i,
  /^(?:ssh\.dev\.azure|vs-ssh\.visualstudio)\.com[:/](?:22\/)?v3\/([\w-]+)\/([^/]+)\/([^/]+)$/i,
];

/** Reads a remote's address in any of git's forms, or `OWNER/REPO`. A password in it is dropped. */
export function repositoryAt(address: string): Repository | undefined {
  const place = address.replace(/^(\w+:\/\/)?([^/]*@)?/, '').replace(/\/$/, '');
  const [, name] =
    /^(?:(?:www\.|ssh\.)?github\.com(?::\d+\/|[:/]))?([\w-]+\/[\w.-]+?)(?:\.git)?$/i.exec(place) ??
    [];
  // A URL of another host can look like OWNER/REPO once its scheme is gone.
  if (name && (name !== place || place === address)) return { host: 'github', name };
  const found = AZURE_REPOS.map((form) => form.exec(place)).find(Boolean);
  if (!found) return undefined;
  const encoded = (part: string) => part.replace(/[^\w.%()~-]/gu, encodeURIComponent);
  // The address leaves out a project that has the repository's name.
  const [, organization = '', project, own = ''] = found;
  return { host: 'pipelines', organization, project: encoded(project ?? own), name: encoded(own) };
}
