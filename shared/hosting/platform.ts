import type { SignInChoice } from '../azure/sign-in.js';
import type { Finding } from '../findings/finding.js';
import type { HostName, InputName, RawInputs } from '../inputs/table.js';
import type { Settings } from '../model/settings.js';
import type { Clock, Runtime } from '../system/runtime.js';

/** What differs between the hosts. All text that it is given is already safe to show. */
export interface Platform {
  name: HostName;
  env: Runtime['env'];
  clock?: Clock;
  kubernetesTransport?: Runtime['kubernetesTransport'];
  colour: boolean;
  input(this: void, name: InputName): string | undefined;
  /** What the surroundings suggest, which aks-pools.yml beats. */
  defaults?: RawInputs;
  /** Findings about the inputs that only this host can see. An error stops the task. */
  checkInputs?(): Finding[];
  print(line: string): void;
  /** Without it, a finding is printed like any other line. */
  annotate?(finding: Finding, text: string): void;
  /** Asks the host to hide a value too, as in the output of later steps. */
  mask?(secret: string): void;
  chooseSignIn(settings: Settings, runtime: Runtime): SignInChoice | Promise<SignInChoice>;
}

/** A CI system. */
export interface PipelinePlatform extends Platform {
  tempFolder: string;
  setOutput(name: string, value: string): void;
  writeSummary(markdown: string): Promise<void>;
  /** Undefined when the run is not for a pull request. */
  openPullRequest(settings: Settings): Promise<PullRequest | undefined>;
}

/** Its methods throw a `Failure` that names the remedy. */
export interface PullRequest {
  /** Every comment that may be ours. */
  comments(): Promise<Comment[]>;
  add(body: string): Promise<void>;
}

export interface Comment {
  body: string;
  edit(body: string): Promise<void>;
}
