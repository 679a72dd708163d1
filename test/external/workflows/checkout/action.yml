name: Stand-in for actions/checkout, where it names a ref
description: Waits for the environment's approval, which act does not play, then fetches the ref from ORIGIN.
inputs:
  ref: { description: 'By default, the commit of the run' }
  environment: { description: Added by the test to the first step of a job that has one }
runs: { using: node24, main: index.mjs }
