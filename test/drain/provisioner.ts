// Plays the storage drivers of a real control plane, with the same classes as the simulator.
const CLASSES = {
  local: 'kubernetes.io/hostname',
  disk: 'topology.kubernetes.io/zone',
  file: undefined,
};

export const storageClasses = Object.keys(CLASSES).map((name) => ({
  metadata: { name },
  provisioner: `${name}.csi.example.com`,
  volumeBindingMode: 'WaitForFirstConsumer',
}));

/** Makes a volume for each claim for which the scheduler has chosen a node. */
export async function provision(plane) {
  for (const { metadata, spec } of await plane.list('/api/v1/persistentvolumeclaims')) {
    const chosen = metadata.annotations?.['volume.kubernetes.io/selected-node'];
    const node = chosen && !spec.volumeName && (await plane.call('GET', `/api/v1/nodes/${chosen}`));
    if (!node) continue;
    const { name, namespace, uid } = metadata;
    const { storageClassName, accessModes, resources } = spec;
    const key = CLASSES[storageClassName];
    const matchExpressions = [{ key, operator: 'In', values: [node.metadata.labels[key]] }];
    await plane.send('POST', '/api/v1/persistentvolumes', {
      metadata: { name: `pvc-${uid}` },
      spec: {
        storageClassName,
        accessModes,
        capacity: resources.requests,
        claimRef: { name, namespace, uid },
        nodeAffinity: key && { required: { nodeSelectorTerms: [{ matchExpressions }] } },
        ...(storageClassName === 'local'
          ? { local: { path: '/mnt/data' } }
          : { csi: { driver: `${storageClassName}.csi.azure.com`, volumeHandle: uid } }),
      },
    });
  }
}
