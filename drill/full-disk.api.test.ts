import { runOnSmallDisk } from './small-disk';

// macOS has no user namespaces, and some Linux systems and containers forbid them.
const canMount = runOnSmallDisk('true').status === 0;

(canMount ? it : it.skip)(
  'a full disk gives a clear error and harms nothing, and work goes on once there is room',
  () => {
    const { status, stdout, stderr } = runOnSmallDisk(
      process.execPath,
      '-r',
      './tools/register.js',
      'drill/full-disk.ts',
    );
    if (status !== 0) throw new Error(stdout + stderr);
    expect(stdout).toContain('Work goes on once there is room');
  },
  300_000,
);
