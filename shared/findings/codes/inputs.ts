import type { Explanations } from './explanation.js';

export const inputsCodes = {
  'input-missing': 'A required input is not set.',
  'input-invalid': "An input's value cannot be read. The default is never used instead.",
  'input-misspelt': "An input's name is misspelt. validate warns, and a writer stops.",
  'config-invalid': '[`aks-pools.yml`](config-file.md) has a wrong key or value.',
  'stage-unknown': '`stage` is missing, or names no stage of `aks-pools.yml`.',
  'variable-defaulted': 'A `${NAME=default}` fell back to its default.',
  'entry-unmatched': 'An entry of `ignore-changes` or `keep` matches nothing.',
  'inputs-conflict': 'Two inputs cannot be used together.',
  'fail-on': 'validate found what `fail-on` makes a failure.',
  'sign-in-failed': 'The [sign-in](../getting-started/sign-in.md) gave no token.',
  'comment-not-posted': 'The pull request got no comment. The task is unaffected.',
  'summary-not-written': 'The run got no summary. The task is unaffected.',
} as const satisfies Explanations;
