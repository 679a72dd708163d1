import type { KindName } from '../case.js';
import { ack } from './ack.js';
import { aks } from './aks.js';
import { arc } from './arc.js';
import type { Kind } from './cloud.js';

export const kinds: Record<KindName, Kind> = { aks, arc, ack };
