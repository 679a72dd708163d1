import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { Failure } from '../shared/findings/finding.js';
import { exitCodes, HostedRun } from '../shared/hosting/hosted-run.js';
import { inputsOf } from '../shared/inputs/table.js';
import { taskDescriptions } from '../shared/inputs/tasks.js';
import { taskNames } from '../shared/model/settings.js';
import { harmless, harmlessJson } from '../shared/system/harmless.js';
import type { ExportOptions } from './export.js';
import { addInputs, numberUpTo, refuseSwallowedFlags } from './flags.js';
import type { InitOptions } from './init/answers.js';
import type { SimulateOptions } from './simulate.js';
import type { StatusOptions } from './status.js';
import { terminalPlatform, type Terminal } from './terminal.js';

const EXAMPLES = `
Examples:
  aks-pools demo
  aks-pools init
  aks-pools validate --stage prod
  aks-pools validate --template-file main.bicep --resource-group-name rg
  aks-pools sync --template-file main.bicep --resource-group-name rg --prune

Exit codes: 0 done, 1 failed, 2 changes found under --fail-on changes.`;

const ENVIRONMENT = `
Secrets come from the environment only: AZURE_ACCESS_TOKEN or AZURE_CLIENT_SECRET.
With neither, and no client id, the login left by az login is used.
Any flag can also be set as a variable, such as AKS_POOLS_RESOURCE_GROUP_NAME.`;

/** Runs the command line with these arguments, and returns the exit code. */
export async function runCli(args: string[], given: Partial<Terminal> = {}): Promise<number> {
  const { env, stdout, stderr } = process;
  const terminal: Terminal = { env, stdout, stderr, ...given };
  let exitCode = 0;
  const program = new Command('aks-pools')
    .description(`${manifest.description}.`)
    .version(manifest.version)
    .configureHelp({ minWidthToWrap: 30 })
    .exitOverride()
    .showHelpAfterError('Add --help to see what the command takes.')
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      outputError: (text, write) => write(`${harmless(text.trim())}\n`),
    })
    .addHelpText('after', EXAMPLES);

  for (const task of taskNames) {
    const command = program.command(task).description(taskDescriptions[task].help);
    const names = inputsOf(task, 'terminal').map(([name]) => name);
    const flags = addInputs(command, names);
    command
      .option('--json', 'Prints the plan alone on stdout, and everything else on stderr.')
      .addHelpText('after', ENVIRONMENT)
      .action(async ({ json }: { json?: true }) => {
        const log = json ? terminal.stderr : terminal.stdout;
        const { result } = await new HostedRun(terminalPlatform(terminal, flags, log)).run(task);
        if (json) terminal.stdout.write(`${harmlessJson(result.plan, 2)}\n`);
        exitCode = exitCodes[result.status];
      });
  }

  // Commands other than the tasks.
  program
    .command('demo')
    .description('Run the tasks against a simulated cluster: plan, add, change a size and prune.')
    .action(async () => {
      const { demo } = await import('./demo.js');
      // The demo has a cluster and a template of its own, whatever the folder's aks-pools.yml says.
      exitCode = await demo((step, own) => runCli([...step, '--config-file=none'], own), terminal);
    });
  const starter = program
    .command('init')
    .description(
      'Write aks-pools.yml, the pipelines for its stages, and a script that gives them access.',
    )
    .option('--folder <folder>', 'Your repository. By default, the current folder.')
    .option('--repository <url>', 'Its address on GitHub or in Azure Repos. By default, origin.')
    .option('--branch <name>', 'The branch that deploys. By default, the default branch.')
    .option(
      '--source <owner/repo>',
      "GitHub: your copy of aks-pools. By default, this clone's origin.",
    )
    .option('--commit <id>', "GitHub: the commit of that copy. By default, this clone's.")
    .option(
      '--stages <name=group...>',
      'In order. A group may be SUBSCRIPTION/GROUP, and end in :CLUSTER.',
    )
    .option('--approval', 'Each deployment waits for you, and may prune.')
    .option('--no-approval', 'Deployments do not wait, and do not prune.')
    .option('--approval-environment <name>', 'The environment that deploys (default: node-pools).')
    .option('--patch-deployments', 'Lets the writers restart Deployments, which is a large right.')
    .option('--no-patch-deployments', 'Withholds that right without asking.')
    .option('--force', 'Replaces pipelines and scripts that exist, though never aks-pools.yml.');
  const answers = addInputs(starter, [
    'config-file',
    'template-file',
    'parameters-file',
    'deployments',
    'subscription-id',
    'resource-group-name',
    'cluster-name',
  ]);
  starter.action(async (options: InitOptions) => {
    const { init } = await import('./init/index.js');
    await init(options, answers, terminal, process.stdin.isTTY ? process.stdin : undefined);
  });
  const exporter = program
    .command('export')
    .description(
      "Write a live cluster's pools as Bicep or ARM, or convert an ACS template to an AKS one.",
    )
    .option('--format <bicep|arm>', 'By default arm for a .json file, and otherwise bicep.')
    .option('--output <file>', 'Where to write it. By default, stdout.')
    .addHelpText('after', ENVIRONMENT);
  const names = inputsOf('validate', 'terminal')
    .filter(([, { group }]) => ['config', 'template', 'target', 'signIn'].includes(group))
    .map(([name]) => name);
  const flags = addInputs(exporter, names);
  exporter.action(async (options: ExportOptions) => {
    const { exportTemplate } = await import('./export.js');
    exitCode = await exportTemplate(options, { names, flags }, terminal);
  });
  const status = program
    .command('status')
    .description(
      'Show the pools of a cluster, a group, a subscription or every stage, and what needs attention.',
    )
    .option('--json', 'Prints JSON, as docs/status.schema.json describes it.')
    .option('--kubernetes', "Reads the pods' requests, however many clusters there are.")
    .option('--no-kubernetes', 'Reads only Azure.')
    .addHelpText('after', ENVIRONMENT);
  const statusNames = inputsOf('validate', 'terminal')
    .filter(([, { group }]) => ['config', 'target', 'cost', 'signIn'].includes(group))
    .map(([name]) => name);
  const statusFlags = addInputs(status, statusNames);
  status.action(async (options: StatusOptions) => {
    const { showStatus } = await import('./status.js');
    exitCode = await showStatus(options, { names: statusNames, flags: statusFlags }, terminal);
  });
  program
    .command('simulate')
    .description('Serve a simulated cluster on this machine, to rehearse a pipeline without Azure.')
    .option(
      '--cluster-file <file...>',
      'The output of az aks show, a file for each cluster. By default, a sample cluster.',
    )
    .option('--port <n>', 'By default, a free one.', numberUpTo(65_535, /^\d+$/))
    .option(
      '--operation-seconds <n>',
      'How long an operation takes (default: 2).',
      numberUpTo(86_400),
    )
    .option('--settings-file <file>', 'Also writes the variables to set to this file.')
    .option('--vm-size <name...>', 'Offers sizes that are not among the common ones.')
    .option('--behaviour <switch=choice...>', 'Picks a behaviour where that of AKS is uncertain.')
    .action(async (options: SimulateOptions) => {
      const { simulate } = await import('./simulate.js');
      await simulate({ ...options, print: (line) => terminal.stdout.write(`${line}\n`) });
    });

  try {
    refuseSwallowedFlags(program, args);
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (cause) {
    if (cause instanceof CommanderError) return cause.exitCode;
    new HostedRun(terminalPlatform(terminal, {}, terminal.stderr)).report([
      Failure.from(cause).finding,
    ]);
    return exitCodes.failed;
  }
}
