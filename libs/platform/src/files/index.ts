import { join } from 'node:path';
import type { Settings } from '../config';
import { DiskStore } from './disk-store';
import type { FileStore } from './file-store';
import { S3Store } from './s3-store';

export * from './file-store';
export * from './raster';

export function openFileStore(settings: Settings): FileStore {
  const bucket = settings.PARAPET_S3_BUCKET;
  return bucket ? new S3Store(bucket, settings) : new DiskStore(join(settings.PARAPET_DATA_DIR, 'files'));
}
