import { SERVICES } from '../../services/host/src/registry';

/** The arguments of every process that an installation needs. */
export const PART_COMMANDS = [
  'serve gateway',
  ...Object.keys(SERVICES).flatMap((name) => [`serve ${name}`, `work ${name}`]),
].sort();
