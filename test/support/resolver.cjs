/* global __dirname */
const { existsSync } = require('node:fs');
const { join, resolve } = require('node:path');

/** Finds the file behind an import, for Jest. */
module.exports = (name, options) => {
  const { basedir, defaultResolver } = options;
  if (/@kubernetes.client-node/.test(basedir) && ['./gen/index.js', 'undici'].includes(name))
    return join(__dirname, 'left-out.js');
  // TypeScript has a module imported by the name that it will have once compiled.
  const source = name.startsWith('.') && resolve(basedir, name.replace(/\.js$/, '.ts'));
  return source && source.endsWith('.ts') && existsSync(source)
    ? source
    : defaultResolver(name, options);
};
