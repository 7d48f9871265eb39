export { describeContents } from './format';
export { openBackup } from './open-backup';
export { restoreBackup } from './restore-backup';
export { takeBackup } from './take-backup';
