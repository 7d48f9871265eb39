import { join } from 'node:path';

const DIST = join(__dirname, '../../..');

export const MAIN_SCRIPT = join(__dirname, 'main.js');
export const CONSOLE_DIR = join(DIST, 'console');
