import { expect, test } from '@jest/globals';
import { runCli } from '../../cli/program.js';

async function run(...args) {
  let printed = '';
  const stream = { write: (text) => (printed += text) };
  const exitCode = await runCli(args, { env: {}, stdout: stream, stderr: stream });
  return { exitCode, printed };
}

test('no flag of any command swallows another', async () => {
  const commands = (await run('--help')).printed
    .split('Commands:')[1]
    .match(/^ {2}\S+(?= \[options)/gm);
  expect(commands.length).toBeGreaterThan(6);
  for (const command of commands.map((name) => name.trim())) {
    const flags = (await run(command, '--help')).printed.match(/(?<=^ {2})--[\w-]+(?= <)/gm) ?? [];
    for (const flag of flags) {
      const { exitCode, printed } = await run(command, flag, '--dry-run');
      expect([exitCode, printed]).toEqual([1, expect.stringContaining(`${flag} has no value`)]);
    }
  }
});

test.each([
  ['--parameters', '--location=hunter2'],
  ['--keep', '--client-secret=hunter2'],
  ['--keep', '-h'],
])('%s does not take %s, nor print its value', async (...args) => {
  const { printed } = await run('sync', ...args);
  expect(printed).toContain('has no value');
  expect(printed).not.toContain('hunter2');
});

test.each([
  ['--parameters', '-count 3'],
  ['--parameters', '--count=3'],
  ['--parameters=--location=x'],
  ['--keep', '- a\n- b'],
  ['--prune', '--dry-run'],
])('%j is still read', async (...args) => {
  expect((await run('sync', '--template-file', 'absent.json', ...args)).printed).toContain(
    'no such file',
  );
});

test.each([
  ['sync', ['config-file', 'stage', 'window', 'freeze', 'rebuild']],
  ['validate', ['config-file', 'stage', 'window', 'freeze', 'rebuild']],
  ['deploy-incremental', ['config-file', 'stage', 'window', 'freeze', 'rebuild']],
  ['prune-orphan-pools', ['config-file', 'stage', 'window', 'freeze']],
  ['set-autoscaler', ['config-file', 'stage', 'window', 'freeze', 'until', 'restore']],
  ['export', ['config-file', 'stage']],
])('%s takes %j', async (command, names) => {
  const { printed: help } = await run(command, '--help');
  expect(names.filter((name) => !help.includes(`\n  --${name} `))).toEqual([]);
});
