import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, unlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { errorCode, notFound } from '../failures';
import { checkedKey, FileStore, holdErrorsOf, isFileKey, type FileContent, type StoredFile } from './file-store';

function unlessGone(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}

async function flushFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

export class DiskStore extends FileStore {
  constructor(private readonly root: string) {
    super();
  }

  async write(key: string, content: FileContent): Promise<void> {
    holdErrorsOf(content);
    const path = this.pathOf(key);
    const partial = `${path}.${randomUUID()}.partial`;
    const firstMade = await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    try {
      const file = await open(partial, 'wx', 0o600);
      await writeFile(file, content)
        .then(() => file.sync())
        .finally(() => file.close());
      await rename(partial, path);
    } catch (error) {
      await rm(partial, { force: true });
      throw error;
    }
    // A name survives a power cut only once its folder is flushed, and the same goes for a new folder's name.
    for (let name = path; name.length >= (firstMade ?? path).length; name = dirname(name)) {
      await flushFolder(dirname(name));
    }
  }

  async read(key: string): Promise<{ stream: Readable; size: number }> {
    const file = await open(this.pathOf(key)).catch((error: unknown) => {
      throw errorCode(error) === 'ENOENT' ? notFound('file') : error;
    });
    const { size } = await file.stat();
    return { size, stream: file.createReadStream() };
  }

  async remove(key: string): Promise<void> {
    const path = this.pathOf(key);
    await unlink(path).catch(async (error: unknown) => {
      unlessGone(error);
      // The process that was writing it may have been killed.
      const names = (await readdir(dirname(path)).catch(unlessGone)) ?? [];
      for (const name of names.filter((name) => name.startsWith(`${basename(path)}.`))) {
        await rm(join(dirname(path), name), { force: true });
      }
    });
  }

  list(): AsyncIterable<StoredFile> {
    return this.filesUnder('');
  }

  private async *filesUnder(folder: string): AsyncGenerator<StoredFile> {
    for (const entry of (await readdir(join(this.root, folder), { withFileTypes: true }).catch(unlessGone)) ?? []) {
      const key = folder + entry.name;
      if (entry.isDirectory()) yield* this.filesUnder(`${key}/`);
      else if (isFileKey(key)) {
        const facts = await stat(this.pathOf(key)).catch(unlessGone);
        if (facts) yield { key, size: facts.size, writtenAt: facts.mtime };
      }
    }
  }

  private pathOf(key: string): string {
    return join(this.root, checkedKey(key));
  }
}
