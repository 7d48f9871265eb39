import type { Command } from 'commander';
import { withInstallation } from '../installation/settings';
import { say } from '../output';
import { interruption } from '../processes/interruption';

const HELP_FOOTER = `
Exit status: 0 when the backup is whole, 1 when none was made, 2 when it was made but the installation has a fault.`;

export function backupCommand(program: Command): void {
  program
    .command('backup')
    .description('copy the database, the files and the secret key into a new folder, whether Parapet runs or not')
    .argument('<folder>', 'where to put the backup')
    .option('--without-key', 'leave the secret key out, because you keep it elsewhere')
    .addHelpText('after', HELP_FOOTER)
    .action(async (folder: string, { withoutKey = false }: { withoutKey?: boolean }) => {
      const { takeBackup, describeContents } = await import('../backup/index.js');
      const { manifest, faults } = await withInstallation((settings) =>
        takeBackup(settings, folder, { withoutKey, signal: interruption() }),
      );
      say(`Saved ${describeContents(manifest)} to ${folder}.`);
      say(
        withoutKey
          ? 'To restore it you will need the secret key, which it does not hold.'
          : 'It holds the secret key and every finding: keep it private.',
      );
      for (const fault of faults) console.error(fault);
      if (faults.length > 0) process.exitCode = 2;
    });
}
