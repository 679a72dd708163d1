import { catalog } from '../../shared/findings/catalog.js';
import type { Explanations } from '../../shared/findings/codes/explanation.js';
import { FORECASTS } from '../../shared/findings/overrule.js';
import { markdownTable } from './markdown-table.js';

export function findingsPage(): string {
  const sections = Object.entries<Explanations>(catalog).map(([title, codes]) => {
    const rows = Object.entries(codes).map(([code, meaning]) => [
      `\`${code}\`${FORECASTS.some((it) => it === code) ? ' †' : ''}`,
      meaning,
    ]);
    return `## ${title}\n\n${markdownTable(['Code', 'Meaning'], rows)}`;
  });
  return `<!-- Made by \`npm run generate\` from shared/findings/codes/. -->

# Findings

Every error, warning and note has a message that says what to do about it, and one of these codes.
Codes do not change between releases, so a script may test for them in the plan file. Messages may change.
An error fails the task. A warning fails only validate, and only when \`fail-on\` asks for it.
A † marks a forecast of what the service would refuse. If one is wrong, \`ignore-findings\` makes it a warning.

${sections.join('\n\n')}
`;
}
