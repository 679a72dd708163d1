import ipaddr from 'ipaddr.js';
import { error, warning, type Finding, type Place } from '../../../findings/finding.js';
import { isObject, sameText, Unknown, type Value, type ValueObject } from '../../../model/value.js';
import { field, keyOf } from '../../../system/keys.js';
import { placeOf } from '../../../system/places.js';
import { passwordProblem, periodProblem, tagProblem } from '../formats.js';
import { toBoolean, toNumber } from './scalars.js';

const DISKS = ['cloud_efficiency', 'cloud_ssd', 'cloud_essd'];
const RUNTIMES = ['containerd', 'docker', 'Sandboxed-Container.runv'];

/** A value that is not listed is only a warning, since ACK gains values before its reference does. */
const choices = {
  ChargeType: ['PrePaid', 'PostPaid'],
  ClusterSpec: ['ack.pro.small', 'ack.standard'],
  LoadBalancerSpec: ['s1.small', 's2.small', 's2.medium', 's3.small', 's3.medium', 's3.large'].map(
    (size) => `slb.${size}`,
  ),
  OsType: ['Linux', 'Windows'],
  PeriodUnit: ['Week', 'Month'],
  Platform: ['CentOS', 'AliyunLinux', 'QbootAliyunLinux', 'Qboot', 'Windows', 'WindowsCore'],
  ProxyMode: ['iptables', 'ipvs'],
  WorkerSystemDiskCategory: DISKS,
};

const booleans =
  'AutoRenew CisEnabled CloudMonitorFlags DeletionProtection DisableRollback EndpointPublicAccess FormatDisk IsEnterpriseSecurityGroup KeepInstanceName SnatEntry SocEnabled WorkerDataDisk';
const lists = 'Addons PodVswitchIds Tags Taint VSwitchIds WorkerDataDisks WorkerInstanceTypes';

const renewals = { week: [1, 2, 3], month: [1, 2, 3, 6, 12] };

/**
 * The constraints of ROS's reference for a cluster resource. An unknown value breaks none, and no
 * message quotes a value. The planner checks the pool that the Worker properties stand for.
 */
export function checkCluster(logicalId: string, cluster: ValueObject, place: Place): Finding[] {
  const findings: Finding[] = [];
  const reporter = (make: typeof error) => (key: string, problem: string | false | undefined) => {
    const at = (keyOf(cluster, key) && placeOf(cluster, keyOf(cluster, key))) || place;
    if (problem) findings.push(make('ros-cluster-invalid', `Cluster ${logicalId}: ${problem}`, at));
  };
  const [refuse, warn] = [reporter(error), reporter(warning)];
  const given = (key: string) => (field(cluster, key) ?? '') !== '';
  const known = (key: string) => given(key) && !(field(cluster, key) instanceof Unknown);
  const text = (key: string) => textOf(field(cluster, key));
  const items = (key: string) => {
    const list = field(cluster, key);
    return Array.isArray(list) ? list.filter((item) => item !== null) : [];
  };
  const maps = (key: string) => items(key).filter((item) => isObject(item));

  for (const key of booleans.split(' ').filter(known)) {
    if (toBoolean(field(cluster, key)) === undefined)
      refuse(key, `${key} must be true or false. Correct it.`);
  }
  for (const key of lists.split(' ').filter(known)) {
    refuse(key, !Array.isArray(field(cluster, key)) && `${key} must be a list. Correct it.`);
  }
  const choose = (key: string, what: string, value: string | undefined, allowed: string[]) => {
    if (value && !allowed.includes(value))
      warn(key, `${what} is none of ${allowed.join(', ')}. Check that ACK offers it.`);
  };
  for (const [key, allowed] of Object.entries(choices)) choose(key, key, text(key), allowed);
  choose('Runtime', 'the Name of Runtime', textOf(field(cluster, 'Runtime', 'Name')), RUNTIMES);

  const name = text('Name') ?? 'unknown';
  refuse('Name', !given('Name') && 'it has no Name. Give it one.');
  refuse('Name', name.length > 63 && 'Name is too long. Use at most 63 characters.');
  if (/[^a-z\d-]/i.test(name))
    warn('Name', 'Name should hold only letters, digits and hyphens. Check that ACK takes it.');
  const nodes = toNumber(field(cluster, 'NumOfNodes'));
  if (nodes && (nodes < 0 || nodes > 300))
    refuse('NumOfNodes', 'NumOfNodes is out of range. Use 0 to 300.');

  const subnets = given('VSwitchIds') || given('WorkerVSwitchIds');
  if (given('VpcId') !== subnets)
    refuse('VpcId', 'VpcId and VSwitchIds go together. Set both, or neither.');
  if (items('VSwitchIds').length > 3)
    warn('VSwitchIds', 'VSwitchIds has more than 3 entries. Check that ACK takes that many.');
  const [pods, services] = [text('ContainerCidr'), text('ServiceCidr')];
  if (overlap(pods, services))
    refuse('ServiceCidr', 'ServiceCidr overlaps ContainerCidr. Move one of them.');
  const terway = maps('Addons').some((addon) =>
    textOf(field(addon, 'Name'))?.startsWith('terway-eniip'),
  );
  if (terway && !given('PodVswitchIds'))
    refuse('Addons', 'the Terway add-on needs PodVswitchIds. Set it.');
  if (maps('Addons').some((addon) => !field(addon, 'Name')))
    refuse('Addons', 'an add-on has no Name. Give it one.');
  const standard =
    (text('ClusterSpec') ?? (given('ClusterSpec') || 'ack.standard')) === 'ack.standard';
  if (standard && known('EncryptionProviderKey'))
    refuse(
      'EncryptionProviderKey',
      'EncryptionProviderKey is for Pro clusters. Set ClusterSpec to ack.pro.small.',
    );

  const workers = given('WorkerInstanceTypes') && nodes !== 0;
  if (workers && !given('KeyPair') && !given('LoginPassword'))
    refuse('KeyPair', 'its workers need KeyPair or LoginPassword. Set one.');
  refuse('LoginPassword', passwordProblem('LoginPassword', text('LoginPassword')));
  if (Buffer.byteLength(text('UserData') ?? '') > 16_384)
    refuse('UserData', 'UserData is over 16 KB. Shorten it.');
  for (const disk of maps('WorkerDataDisks')) {
    const complete = field(disk, 'Category') && field(disk, 'Size');
    if (!complete)
      refuse('WorkerDataDisks', 'each of WorkerDataDisks needs Category and Size. Set both.');
    const category = textOf(field(disk, 'Category'));
    choose('WorkerDataDisks', 'the Category of a data disk', category, ['cloud', ...DISKS]);
  }

  refuse('Tags', items('Tags').length > 20 && 'it has more than 20 tags. Remove some.');
  for (const tag of maps('Tags'))
    refuse('Tags', tagProblem(field(tag, 'Key'), field(tag, 'Value'), 64));

  if (sameText(text('ChargeType'), 'PrePaid')) {
    const term = (key: string) => toNumber(field(cluster, key));
    const unit = field(cluster, 'PeriodUnit');
    // With workers, Period is checked as part of their pool.
    if (!workers) refuse('Period', periodProblem('Period', term('Period'), unit));
    const renewal = periodProblem('AutoRenewPeriod', term('AutoRenewPeriod'), unit, renewals);
    refuse('AutoRenewPeriod', renewal);
  }
  return findings;
}

const textOf = (value: Value | undefined) => (typeof value === 'string' ? value : undefined);

/** Whether two IPv4 blocks share an address. */
function overlap(...blocks: (string | undefined)[]): boolean {
  const [a, b] = blocks.map((block = '') =>
    ipaddr.IPv4.isValidCIDR(block) ? ipaddr.IPv4.parseCIDR(block) : undefined,
  );
  return !!a && !!b && a[0].match(b[0], Math.min(a[1], b[1]));
}
