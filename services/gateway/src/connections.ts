import type { Settings } from '@parapet/platform/config';
import { openDatabase, refuseNewerDatabase } from '@parapet/platform/database';
import { openFileStore, type FileStore } from '@parapet/platform/files';
import { Requester } from '@parapet/platform/messaging';
import { createLogger, type Logger } from '@parapet/platform/telemetry';
import type { DataSource } from 'typeorm';

/** What the gateway talks to. Its database connection reads the access views and nothing else. */
export class Connections {
  private constructor(
    readonly settings: Settings,
    readonly log: Logger,
    readonly dataSource: DataSource,
    readonly files: FileStore,
    readonly requester: Requester,
  ) {}

  static async open(settings: Settings): Promise<Connections> {
    const log = createLogger(settings, 'gateway');
    const files = openFileStore(settings);
    const [dataSource, requester] = await Promise.all([
      openDatabase(settings, 'gateway', log),
      Requester.connect(settings, 'gateway', files),
    ]);
    await refuseNewerDatabase(dataSource.manager);
    return new Connections(settings, log, dataSource, files, requester);
  }

  async close(): Promise<void> {
    await Promise.all([this.requester.close(), this.dataSource.destroy()]);
  }
}
