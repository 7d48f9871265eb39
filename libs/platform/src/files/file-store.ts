import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

export type FileContent = Uint8Array | string | AsyncIterable<Uint8Array | string>;

export interface StoredFile {
  key: string;
  size: number;
  writtenAt: Date;
}

const KEY = /^[\w-]+(\/[\w-]+)+$/;

export const isFileKey = (text: string): boolean => KEY.test(text);

export function checkedKey(key: string): string {
  if (!isFileKey(key)) throw new Error(`"${key}" is not a file key.`);
  return key;
}

/** A stream that fails before it is read must fail the write, not the process. */
export function holdErrorsOf(content: FileContent): void {
  if (content instanceof Readable) content.on('error', () => undefined);
}

export abstract class FileStore {
  /** All or nothing: if `content` fails partway, no file is left. */
  abstract write(key: string, content: FileContent): Promise<void>;

  /** Rejects with a 404 when there is no such file. */
  abstract read(key: string): Promise<{ stream: Readable; size: number }>;

  /** Succeeds when there is no such file. */
  abstract remove(key: string): Promise<void>;

  /** Every whole file, in no order. One that is written or removed meanwhile may or may not appear. */
  abstract list(): AsyncIterable<StoredFile>;

  /** For an upload that is read once and not kept. */
  async takeWhole(key: string): Promise<Buffer> {
    const content = await this.readWhole(key);
    await this.remove(key);
    return content;
  }

  async readWhole(key: string): Promise<Buffer> {
    return buffer((await this.read(key)).stream);
  }
}

/** Keys never hold anything that a user typed. */
export function newFileKey(area: string): string {
  const id = randomUUID();
  return `${area}/${id.slice(0, 2)}/${id}`;
}
