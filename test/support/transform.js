import { transformSync } from 'esbuild';

/** Strips the types from a file for Jest. `npm run typecheck` is what checks them. */
export default {
  process: (source, sourcefile) =>
    transformSync(source, {
      loader: 'ts',
      target: 'node20.19',
      sourcefile,
      sourcemap: true,
      tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    }),
};
