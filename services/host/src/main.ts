#!/usr/bin/env node
import { RELEASE } from '@parapet/platform/release';
import { Command } from 'commander';
import { COMMANDS } from './commands';
import { messageOf } from './output';

const HELP_FOOTER = `
Begin with "parapet start". Settings come from the environment:
  PARAPET_PORT, PARAPET_HOST          where to serve (4000, 127.0.0.1)
  PARAPET_DATA_DIR                    where the database, files and secrets live
  PARAPET_ADMIN_EMAIL, PARAPET_ADMIN_PASSWORD
                                      create the first admin without the set-up link
  DATABASE_URL, NATS_URL, REDIS_URL   use servers that already run`;

const program = new Command('parapet')
  .description('Runs a security-testing business, from the first quote to the last retest.')
  .version(RELEASE)
  .showHelpAfterError('Run "parapet --help" to see the commands.')
  .addHelpText('after', HELP_FOOTER);
for (const register of COMMANDS) register(program);

program.parseAsync().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
