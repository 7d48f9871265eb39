import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { acceptsConnections, freePort } from '../../../services/host/src/processes/ports';
import { runInBackground } from './background';
import { seaweedPath } from './programs';

const Bucket = 'parapet';

/** Each part of SeaweedFS also listens 10,000 above its port, where the others look for it. */
async function portWithTwin() {
  for (;;) {
    const port = await freePort();
    if (port < 22_000 && !(await acceptsConnections(port + 10_000))) return port;
  }
}

/**
 * A real SeaweedFS on loopback, with one empty bucket. With a certificate it also answers at `tlsEndpoint`.
 * For its first 15 seconds it holds back all writes but one, so start it before anything else that is slow.
 */
export async function startS3(tls?: { certFile: string; keyFile: string }) {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-s3-'));
  const [accessKey, secretKey] = [randomUUID(), randomUUID()];
  const identity = { name: 'parapet', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  writeFileSync(join(folder, 'keys.json'), JSON.stringify({ identities: [identity] }));

  const options: Record<string, unknown> = {
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.peers': 'none',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 8192,
    'volume.max': 100,
    'volume.minFreeSpace': 0,
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 'keys.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
    ...(tls && { 's3.port.https': await freePort(), 's3.cert.file': tls.certFile, 's3.key.file': tls.keyFile }),
  };
  for (const part of ['master', 'volume', 'filer', 's3']) options[`${part}.port`] = await portWithTwin();
  const args = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  // A new server adds its first volume at once, and any others only after some seconds.
  const env = { WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' };
  const server = runInBackground(await seaweedPath(), ['-logtostderr', 'server', ...args], { cwd: folder, env });
  const stop = async () => {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  };

  const endpoint = `http://127.0.0.1:${options['s3.port']}`;
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const { S3 } = await import('@aws-sdk/client-s3');
  const credentials = { accessKeyId: accessKey, secretAccessKey: secretKey };
  const client = new S3({ endpoint, region: 'us-east-1', forcePathStyle: true, defaultsMode: 'standard', credentials });
  try {
    await server.until(() => acceptsConnections(Number(options['s3.port'])));
    await server.until(() => client.createBucket({ Bucket }));
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    /** The settings that make Parapet use it. */
    env: {
      PARAPET_S3_ENDPOINT: endpoint,
      PARAPET_S3_BUCKET: Bucket,
      PARAPET_S3_ACCESS_KEY: accessKey,
      PARAPET_S3_SECRET_KEY: secretKey,
    },
    tlsEndpoint: tls && `https://localhost:${options['s3.port.https']}`,
    keys: async () => (await client.listObjectsV2({ Bucket })).Contents?.map(({ Key }) => Key) ?? [],
    unfinishedUploads: async () => (await client.listMultipartUploads({ Bucket })).Uploads ?? [],
    stop,
  };
}
