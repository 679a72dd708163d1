import type { Explanations } from './explanation.js';

export const inputsCodes = {
  'input-missing': [
    'An input that the task needs is not set.',
    'Set the input that the message names. [inputs.md](inputs.md) lists them all.',
  ],
  'input-invalid': [
    "An input's value cannot be read.",
    'Correct it as the message says. A malformed value never falls back to the default.',
  ],
  'input-misspelt': [
    'A step sets an input that does not exist, and that is close to one that does. validate warns; a task that writes stops.',
    'Use the suggested name.',
  ],
  'config-invalid': [
    '`aks-pools.yml` has a key that does not exist or that it may not hold, or a value of the wrong form.',
    'Correct the line that the message names. See [config-file.md](config-file.md).',
  ],
  'stage-unknown': [
    '`stage` names no stage of `aks-pools.yml`, or is not set although the file has several.',
    'Set it to one that the message lists.',
  ],
  'variable-defaulted': [
    'A `${NAME=default}` of the parameter file has no value, so its default is used.',
    'If another value is meant, give it in `variables`.',
  ],
  'entry-unmatched': [
    'An entry of `ignore-changes` matches no pool or key, or one of `keep` narrowly misses an orphan.',
    'Correct the entry, or remove it.',
  ],
  'inputs-conflict': ['Two inputs cannot be used together.', 'Remove one of them.'],
  'fail-on': [
    'validate found warnings or changes, and `fail-on` makes those fail the step.',
    'Resolve them, or set `fail-on: error`.',
  ],
  'sign-in-failed': [
    'No token could be had with the method that the message names.',
    'Follow the message, and see [sign-in.md](../getting-started/sign-in.md).',
  ],
  'comment-not-posted': [
    'The plan could not be put on the pull request. The task itself is unaffected.',
    'Grant `pull-requests: write` on GitHub, or "Contribute to pull requests" to the build service on Azure Repos.',
  ],
  'summary-not-written': [
    "The plan could not be added to the run's summary. The task itself is unaffected.",
    "Read the plan in the log, and check that the runner's temporary folder is writable.",
  ],
} as const satisfies Explanations;
