import type { Input } from '../../shared/inputs/table.js';

/** A manifest has no defaults, since they would beat aks-pools.yml, so its help states them. */
export const helpWithDefault = ({ help, default: fallback }: Input): string =>
  fallback ? `${help} Default: \`${fallback}\`.` : help;
