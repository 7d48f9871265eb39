import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { operatorAdmin, startInstance, startOutsideServers, walkThroughDeployment } from '@parapet/testing';
import { createClient } from 'redis';

let servers, instance, walked;
beforeAll(async () => {
  servers = await startOutsideServers();
  instance = await startInstance({ env: { ...servers.env, PARAPET_S3_PREFIX: 'live', PARAPET_RATE_LIMIT: '100000' } });
  walked = await walkThroughDeployment(await operatorAdmin(instance));
});
afterAll(async () => {
  await instance?.stop();
  await servers?.stop();
});

test('files go to the bucket, and none to the disk', async () => {
  expect(await servers.s3.keys()).toContainEqual(expect.stringMatching(/^live\/ai-findings\//));
  expect(existsSync(join(instance.dataDir, 'files'))).toBe(false);
  expect(Object.keys(instance.pids())).toEqual(['launcher', 'services', 'worker']);
});

test('jobs and rate limits reach Redis, although both could get by without it', async () => {
  const socket = { tls: true, ca: readFileSync(servers.env.NODE_EXTRA_CA_CERTS) } as const;
  const redis = await createClient({ url: servers.env.REDIS_URL, socket }).connect();
  const keys = await redis.keys('*').finally(() => redis.destroy());
  expect(keys).toContainEqual(expect.stringMatching(/^parapet-rate:/));
  expect(keys).toContainEqual(expect.stringMatching(/^parapet-ai-findings:/));
  expect(instance.log()).not.toContain('Redis is not answering');
});

const byAddress = (name) => ({ [name]: servers.env[name].replace('localhost', '127.0.0.1') });

test.each([
  ['an unknown authority', () => ({ NODE_EXTRA_CA_CERTS: '' }), /DATABASE_URL: .*certificate.*set NODE_EXTRA_CA_CERTS/],
  ['a PostgreSQL certificate for another name', () => byAddress('DATABASE_URL'), /DATABASE_URL: .*does not match/],
  ['a NATS certificate for another name', () => byAddress('NATS_URL'), /NATS_URL: .*does not match/],
  [
    'a wrong NATS password',
    () => ({ NATS_URL: servers.env.NATS_URL.replace('p%40ss', 'x') }),
    /NATS_URL: .*Authorization/,
  ],
])('%s stops a start, which says so without showing a password', async (_, change, explanation) => {
  const { code, output } = await instance.run(['work', 'chat-gateway'], change());
  expect(output).toMatch(explanation);
  expect(output).not.toMatch(/w\/rd|w%2Frd/);
  expect(code).toBe(1);
});

test('while S3 is down, only files fail', async () => {
  const { admin, evidence, pentest, project } = walked;
  await servers.s3.stop();
  expect((await admin.refused(503, 'downloadFindingFile', { id: evidence.id })).message).toBe(
    'The file store is not available right now (ECONNREFUSED). Try again in a moment.',
  );
  const file = { name: 'scan.csv', content: 'Title\nLost\n' };
  await admin.refused(503, 'startImport', { id: pentest.id }, { file });
  expect((await admin.call('listAssets', { projectId: project.id })).assets).toHaveLength(2);
});
