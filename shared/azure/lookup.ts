import type { ProviderContext } from '../cloud/provider.js';
import type { LiveLookup } from '../model/live.js';

/** The live facts that a template may ask for, read from ARM. */
export function lookupIn(context: Pick<ProviderContext, 'arm'>): LiveLookup {
  return {
    subscriptionId: async () => (await context.arm()).subscriptionId(),
    cloud: async () => (await context.arm()).cloud,
    async resource(id, apiVersion) {
      const path = id.split('/').map(encodeURIComponent).join('/');
      return (await context.arm()).get(
        `${path}?api-version=${encodeURIComponent(apiVersion)}`,
        `read ${id}`,
      );
    },
  };
}
