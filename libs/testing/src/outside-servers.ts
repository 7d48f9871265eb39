import { chmodSync, chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { acceptsConnections, freePort } from '../../../services/host/src/processes/ports';
import { execute } from '../../../services/host/src/programs/execute';
import { obtain } from '../../../services/host/src/programs/obtain';
import { nats } from '../../../services/host/src/servers/nats';
import { postgres } from '../../../services/host/src/servers/postgres';
import { clusterFolder, createCluster, POSTGRES_USER } from '../../../services/host/src/servers/postgres-cluster';
import { redis } from '../../../services/host/src/servers/redis';
import { runInBackground } from './background';
import { issueCertificate } from './certificates';
import { startS3 } from './s3';

/** With every character that a URL has to escape. */
const PASSWORD = 'p@ss:w/rd?#%+é';
const ACCOUNT = `tenant:${encodeURIComponent(PASSWORD)}`;

async function startPostgres(folder, { certFile, keyFile }) {
  const [program, port, cluster] = [await obtain(postgres.recipe(folder)), await freePort(), clusterFolder(folder)];
  const options = { env: program.env, cwd: '/', ...POSTGRES_USER };
  await createCluster(program, folder, { password: 'unused', durable: false });
  // As at a hosting company, Parapet's user owns its database and is no superuser.
  const input = `CREATE ROLE tenant LOGIN PASSWORD '${PASSWORD}'\nCREATE DATABASE hosted OWNER tenant\n`;
  await execute(program.path, ['--single', '-F', '-D', cluster, 'postgres'], { ...options, input });
  writeFileSync(join(cluster, 'pg_hba.conf'), 'hostssl all tenant all scram-sha-256');
  copyFileSync(keyFile, join(cluster, 'server.key'));
  if (POSTGRES_USER) chownSync(join(cluster, 'server.key'), POSTGRES_USER.uid, POSTGRES_USER.gid);
  const settings = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=300'];
  const flags = [...settings, 'fsync=off', 'ssl=on', `ssl_cert_file=${certFile}`].flatMap((setting) => ['-c', setting]);
  const server = runInBackground(program.path, ['-D', cluster, ...flags], options);
  await server.until(() => server.output().includes('ready to accept connections'));
  return {
    url: `postgres://${ACCOUNT}@localhost:${port}/hosted?sslmode=verify-full`,
    stop: () => server.stop('SIGQUIT'),
  };
}

async function startNats(folder, { certFile, keyFile }) {
  const [program, port, config] = [await obtain(nats.recipe(folder)), await freePort(), join(folder, 'nats.conf')];
  writeFileSync(
    config,
    `listen: "127.0.0.1:${port}"
     max_payload: 8MB
     jetstream { store_dir: "${folder}" }
     authorization { user: tenant, password: "${PASSWORD}", timeout: 30 }
     tls { cert_file: "${certFile}", key_file: "${keyFile}", timeout: 30 }`,
  );
  const server = runInBackground(program.path, ['-c', config], { env: program.env });
  await server.until(() => acceptsConnections(port));
  return { url: `tls://${ACCOUNT}@localhost:${port}`, stop: () => server.stop() };
}

async function startRedis(folder, { certFile, keyFile }) {
  const [program, port, config] = [await obtain(redis.recipe(folder)), await freePort(), join(folder, 'redis.conf')];
  writeFileSync(
    config,
    `bind 127.0.0.1
     port 0
     tls-port ${port}
     tls-cert-file ${certFile}
     tls-key-file ${keyFile}
     tls-auth-clients no
     save ""
     user default off
     user tenant on ">${PASSWORD}" ~* &* +@all -@admin`,
  );
  const server = runInBackground(program.path, [config], { env: program.env, cwd: folder });
  await server.until(() => acceptsConnections(port));
  return { url: `rediss://${ACCOUNT}@localhost:${port}/2`, stop: () => server.stop() };
}

/** Real PostgreSQL, NATS, Redis and S3 that want TLS and a password, under a private authority that names localhost. */
export async function startOutsideServers() {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-servers-'));
  chmodSync(folder, 0o711);
  const certificate = await issueCertificate(folder, 'DNS:localhost');
  const starts = [
    startS3(certificate),
    startPostgres(folder, certificate),
    startNats(folder, certificate),
    startRedis(folder, certificate),
  ] as const;
  const stop = async () => {
    await Promise.allSettled(starts.map(async (start) => (await start).stop()));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const [s3, database, broker, cache] = await Promise.all(starts).catch(async (error) => {
    await stop();
    throw error;
  });
  const env = {
    ...s3.env,
    PARAPET_S3_ENDPOINT: s3.tlsEndpoint,
    DATABASE_URL: database.url,
    NATS_URL: broker.url,
    REDIS_URL: cache.url,
    NODE_EXTRA_CA_CERTS: certificate.caFile,
  };
  return { env, s3, stop };
}
