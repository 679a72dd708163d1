import { AckRefusal } from './messages.js';

export interface Entry {
  key: string;
  value?: string;
}

type Section<Known> = Partial<Known> & Record<string, unknown>;

/** A pool on the wire: what a create or an update sends, and most of what a read returns. */
export interface PoolBody {
  nodepool_info?: Section<{ name: string; type: string; is_default: boolean }>;
  auto_scaling?: Section<{
    enable: boolean;
    min_instances: number;
    max_instances: number;
    type: string;
  }>;
  scaling_group?: Section<{
    desired_size: number;
    instance_types: string[];
    instance_patterns: object[];
    vswitch_ids: string[];
    instance_charge_type: string;
    period: number;
    period_unit: string;
    key_pair: string;
    login_password: string;
    system_disk_size: number;
    data_disks: Section<{ encrypted: string }>[];
    tags: Entry[];
  }>;
  kubernetes_config?: Section<{ labels: Entry[]; taints: Entry[]; user_data: string }>;
  management?: Section<object>;
  tee_config?: Section<{ tee_enable: boolean }>;
  update_nodes?: boolean;
}

/** Each section's fields are replaced one by one. Lists are replaced whole. */
export function merged(pool: PoolBody, patch: PoolBody): PoolBody {
  return {
    nodepool_info: { ...pool.nodepool_info, ...patch.nodepool_info },
    auto_scaling: { ...pool.auto_scaling, ...patch.auto_scaling },
    scaling_group: { ...pool.scaling_group, ...patch.scaling_group },
    kubernetes_config: { ...pool.kubernetes_config, ...patch.kubernetes_config },
    management: { ...pool.management, ...patch.management },
    tee_config: { ...pool.tee_config, ...patch.tee_config },
  };
}

export const poolDefaults: PoolBody = {
  nodepool_info: { type: 'ess', is_default: false },
  auto_scaling: { enable: false, min_instances: 0, max_instances: 0, type: '' },
  scaling_group: {
    system_disk_category: 'cloud_efficiency',
    system_disk_size: 120,
    data_disks: [],
    image_type: 'AliyunLinux3',
    multi_az_policy: 'PRIORITY',
    spot_strategy: 'NoSpot',
    period: 0,
    period_unit: '',
    key_pair: '',
    tags: [],
  },
  kubernetes_config: { runtime: 'containerd', cpu_policy: 'none', labels: [], taints: [] },
  management: { enable: false },
  tee_config: { tee_enable: false },
};

function demand(met: unknown, field: string): void {
  if (!met) throw new AckRefusal(400, 'InvalidParameter', `The parameter ${field} is invalid.`);
}

const within = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

const areEntries = (list: Entry[] | undefined) =>
  Array.isArray(list) && list.every(({ key, value = '' }) => key && typeof value === 'string');

/** Refuses a request that would leave the pool as `after`. */
export function checkWrite(sent: PoolBody, after: PoolBody): void {
  const { scaling_group: group = {}, auto_scaling: auto = {}, kubernetes_config: config } = after;
  demand(after.nodepool_info?.name, 'nodepool_info.name');
  demand(
    within(group.instance_types?.length, 1, 10) || group.instance_patterns?.length,
    'instance_types',
  );
  demand(within(group.vswitch_ids?.length, 1, 8), 'vswitch_ids');
  demand(/^(PrePaid|PostPaid)$/.test(group.instance_charge_type ?? ''), 'instance_charge_type');
  demand(group.instance_charge_type !== 'PrePaid' || group.period, 'period');
  demand([undefined, '', 'Week', 'Month'].includes(group.period_unit), 'period_unit');
  demand(!group.data_disks?.some((disk) => 'categories' in disk), 'data_disks.categories');
  demand(group.key_pair || group.login_password, 'key_pair');
  demand(within(group.system_disk_size, 20, 2048), 'system_disk_size');
  demand(within(group.desired_size ?? 0, 0, 2000), 'desired_size');
  demand(
    group.data_disks?.every(({ encrypted = '' }) => typeof encrypted === 'string'),
    'data_disks',
  );
  demand([group.tags, config?.labels, config?.taints].every(areEntries), 'tags, labels or taints');
  demand(
    !sent.scaling_group?.tags?.some(({ key }) => /^(aliyun|acs:)/.test(key)),
    'scaling_group.tags',
  );
  demand(/^[\w+/]*=*$/.test(config?.user_data ?? ''), 'user_data');
  if (!auto.enable) return;
  demand(within(auto.max_instances, 0, 2000), 'max_instances');
  demand(within(auto.min_instances, 0, auto.max_instances ?? 0), 'min_instances');
}

/** Refuses a size for a pool that is autoscaled before or after the request. */
export function checkSize(sent: PoolBody, ...states: PoolBody[]): void {
  if (sent.scaling_group?.desired_size === undefined) return;
  if (!states.some((state) => state.auto_scaling?.enable)) return;
  throw new AckRefusal(
    400,
    'InvalidDesiredSizeOrCount.NotNull',
    'A pool with auto scaling takes no desired size.',
  );
}

export function checkFixed(before: PoolBody, after: PoolBody): void {
  const fixed = (pool: PoolBody) => ({
    type: pool.nodepool_info?.type,
    tee_enable: pool.tee_config?.tee_enable,
    soc_enabled: pool.scaling_group?.soc_enabled,
    ram_role_name: pool.scaling_group?.ram_role_name,
  });
  const was: Record<string, unknown> = fixed(before);
  for (const [field, value] of Object.entries(fixed(after))) demand(value === was[field], field);
  const type = before.auto_scaling?.type;
  demand(!type || after.auto_scaling?.type === type, 'auto_scaling.type');
}
