import type { Command } from 'commander';
import { say } from '../output';

export function restoreCommand(program: Command): void {
  program
    .command('restore')
    .description('load a backup into an empty installation')
    .argument('<folder>', 'a folder that "parapet backup" wrote')
    .option('--check', 'only check that the backup is whole and that this release can restore it')
    .action(async (folder: string, { check = false }: { check?: boolean }) => {
      const { describeContents, openBackup, restoreBackup } = await import('../backup/index.js');
      const backup = await openBackup(folder);
      const { takenAt, missingFiles } = backup.manifest;
      say(`The backup of ${takenAt} is whole: ${describeContents(backup.manifest)}.`);
      if (missingFiles.length > 0) say(`Files that were already lost when it was taken: ${missingFiles.join(', ')}.`);
      if (check) return;
      await restoreBackup(backup);
      say('Restored. Start Parapet; everyone will have to sign in again.');
    });
}
