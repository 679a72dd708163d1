import { posix } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { exists, fencedIn, manual, proseOf, read } from './pages.js';
import { commandProblems, yamlProblems } from './snippets.js';

const pages = manual.filter((file) => file.endsWith('.md'));

async function problemsIn(file) {
  const text = read(file);
  if (!pages.includes(file)) return yamlProblems(text);
  const fenced = (languages) =>
    fencedIn(text).flatMap(({ language, text }) => (languages.test(language) ? text : []));
  const inline = [...proseOf(text).matchAll(/`(aks-pools [^`]+)`/g)].map(([, code]) => code);
  const commands = [...fenced(/^(sh|bash|shell|console|powershell)$/), ...inline];
  return [
    ...fenced(/^ya?ml$/).flatMap(yamlProblems),
    ...(await commandProblems(commands.join('\n').replace(/^\s*#.*/gm, ''))),
  ];
}

describe('snippets', () => {
  test.each(manual)('in %s use the inputs that exist', async (file) => {
    expect(await problemsIn(file)).toEqual([]);
  });

  test.each([
    ['{ uses: YOUR-ORG/aks-pools@v0 }', 'is not YOUR-ORG/aks-pools@v'],
    ['{ uses: YOUR-ORG/aks-pools@v1, with: { confirm: true } }', 'no input confirm'],
    ['{ uses: YOUR-ORG/aks-pools@v1, with: { drain: always } }', 'drain is "always"'],
    [
      '[{ id: a, uses: YOUR-ORG/aks-pools@v1 }, { if: steps.a.outputs.matrix }]',
      'no output matrix',
    ],
    ['{ uses: YOUR-ORG/aks-pools/.github/workflows/deploy.yml@v1 }', 'needs approval-environment'],
    ['{ task: AksPoolsValidate@1, inputs: { template-file: a } }', 'no input template-file'],
    ['{ template: tasks/templates/plan.yml@a, parameters: { confirm: true } }', 'no input confirm'],
    ['{ template-file: a, kep: b }', 'no input kep'],
    ['stages: { dev: { kep: b } }', 'no key "kep"'],
  ])('such as %s are caught', (text, problem) => {
    expect(yamlProblems(text)).toEqual([expect.stringContaining(problem)]);
  });

  test.each([
    ['npx aks-pools plan', 'no command plan'],
    ['aks-pools validate \\\n  --confirm | jq --raw-output .', 'no flag --confirm'],
    ['aks-pools validate --fail-on drift', '--fail-on is "drift"'],
  ])('such as %j are caught', async (text, problem) => {
    expect(await commandProblems(text)).toEqual([expect.stringContaining(problem)]);
  });
});

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (file) =>
  [...proseOf(read(file)).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links in %s resolve', (page) => {
  const links = proseOf(read(page))
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/\]\((?!\w+:)([^)\s]+)\)/g);
  const broken = [...links]
    .map(([, link]) => link)
    .filter((link) => {
      const [path, anchor] = link.split('#');
      const file = path ? posix.join(posix.dirname(page), path) : page;
      return !exists(file) || (anchor && file.endsWith('.md') && !anchorsOf(file).includes(anchor));
    });
  expect(broken).toEqual([]);
});
