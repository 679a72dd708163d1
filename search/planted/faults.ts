// Faults that the search must find with no case written for them. Each removes one guard or wait.

export interface PlantedFault {
  name: string;
  /** From the repository's root, with no extension. */
  file: string;
  /** Text that stands once in both the source and the compiled file. A space matches any white space. */
  guard: string;
  instead: string;
}

export const plantedFaults: PlantedFault[] = [
  {
    name: 'disruption-waits-for-no-job',
    file: 'shared/plan/job',
    guard: "isDisruptive(job) || job.stage === 'deletion'",
    instead: "job.stage === 'deletion'",
  },
  {
    name: 'delete-without-drain',
    file: 'shared/plan/replace/retire',
    guard: 'state.drained.get(name) !== keep',
    instead: 'false',
  },
  {
    name: 'drain-waits-for-no-pod',
    file: 'shared/kubernetes/drain/drain',
    guard: ' + this.unsettled(holdMs).length + ',
    instead: ' + ',
  },
  {
    name: 'no-place-only-warns',
    file: 'shared/model/policy',
    guard: "'no-place': ['error',",
    instead: "'no-place': ['warning',",
  },
  {
    name: 'roll-is-not-watched',
    file: 'shared/plan/health-gates',
    guard: '(displaces || isUpgrade(step) || vouches)',
    instead: 'false',
  },
  {
    name: 'failed-drain-is-not-undone',
    file: 'shared/apply/run-job',
    guard: 'short = await backOut(undo, draining, job, runner, context);',
    instead: '',
  },
  {
    name: 'keep-tag-is-ignored',
    file: 'shared/plan/prune/undeclared',
    guard: 'if (isKept(pool))',
    instead: 'if (false)',
  },
  {
    name: 'approval-is-not-checked',
    file: 'shared/engine/write',
    guard: 'checkApproval(fresh, approved, planFile)',
    instead: '[]',
  },
  {
    name: 'failed-wave-stops-nothing',
    file: 'shared/engine/apply-plan',
    guard: 'if (!hasErrors(findings)) continue;',
    instead: 'continue;',
  },
  {
    name: 'other-run-is-not-seen',
    file: 'shared/plan/replace/retire',
    guard: 'successors.find(leavingOf)',
    instead: 'undefined',
  },
];
