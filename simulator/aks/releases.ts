import type { JsonObject } from '../../shared/model/value.js';
import type { PoolProperties } from './properties.js';
import { isNewer, LATEST_PATCH, minorOf } from './versions.js';

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** The Kubernetes versions and node images on offer. A test moves time on by changing the fields. */
export class Releases {
  oldestMinor = 27;
  /** Older minors have long-term support only. */
  oldestCommunityMinor = 30;
  /** The newest minor, which has one patch. */
  previewMinor = 38;
  imageDate = '202607.09.0';

  /** Newest first, since the service does not sort them upwards either. */
  get versions(): string[] {
    const stable = range(this.oldestMinor, this.previewMinor - 1).flatMap((minor) =>
      range(0, LATEST_PATCH).map((patch) => `1.${minor}.${patch}`),
    );
    return [...stable, `1.${this.previewMinor}.0`].reverse();
  }

  hasCommunitySupport(version: string): boolean {
    return minorOf(version) >= this.oldestCommunityMinor;
  }

  isSupported(version: string, longTerm: boolean): boolean {
    return this.versions.includes(version) && (longTerm || this.hasCommunitySupport(version));
  }

  /** A community version moves one minor, and an older one up to three. This is what profiles list. */
  upgradesFrom(version: string): string[] {
    const reach = minorOf(version) + (this.hasCommunitySupport(version) ? 1 : 3);
    return this.versions.filter((it) => isNewer(it, version) && minorOf(it) <= reach);
  }

  /** An entry of an upgrade profile. */
  offer(version: string): JsonObject {
    const preview = minorOf(version) === this.previewMinor;
    return { kubernetesVersion: version, ...(preview && { isPreview: true }) };
  }

  /** The answer to `kubernetesVersions`. */
  list(): JsonObject {
    const values = range(this.oldestMinor, this.previewMinor).map((minor) => {
      const preview = minor === this.previewMinor;
      const patches = this.versions.filter((it) => minorOf(it) === minor);
      const supportPlan = [
        ...(minor >= this.oldestCommunityMinor ? ['KubernetesOfficial'] : []),
        ...(preview ? [] : ['AKSLongTermSupport']),
      ];
      return {
        version: `1.${minor}`,
        ...(preview && { isPreview: true }),
        capabilities: { supportPlan },
        patchVersions: Object.fromEntries(
          patches.map((it) => [it, { upgrades: this.upgradesFrom(it) }]),
        ),
      };
    });
    return { values: values.reverse() };
  }

  newestImage({ osType, osSKU = '', orchestratorVersion = '' }: PoolProperties): string {
    const date = this.imageDate;
    if (osType === 'Windows') return `AKSWindows-${osSKU.slice(-4)}-containerd-${date}`;
    if (!osSKU.startsWith('Ubuntu')) return `AKSAzureLinux-V3gen2-${date}`;
    const release = osSKU.slice(6) || (minorOf(orchestratorVersion) >= 35 ? '2404' : '2204');
    return `AKSUbuntu-${release}gen2containerd-${date}`;
  }
}
