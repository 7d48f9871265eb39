import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { condaProgram, helmPath, issueCertificate } from '@parapet/testing';
import { Agent, request } from 'undici';
import { acceptsConnections, freePort } from '../../services/host/src/processes/ports';
import { execute } from '../../services/host/src/programs/execute';
import type { Machine } from './containers';

const CONTROLLERS = 'serviceaccount,deployment,replicaset,job,horizontalpodautoscaling,disruption,garbagecollector';

/** Kubernetes without nodes, on loopback: etcd, the API server and the controllers that make pods. */
export async function startControlPlane(machine: Machine) {
  const folder = join(machine.folder, 'kubernetes');
  mkdirSync(folder);
  const file = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  const apiServer = await condaProgram('kube-apiserver', 'kubernetes-server', ['--version']);
  const tools = [await condaProgram('kubectl', 'kubernetes-client', ['version', '--client']), await helmPath()];

  const [etcdPort, port, token] = [await freePort(), await freePort(), randomUUID()];
  const [clients, peers] = [etcdPort, await freePort()].map((number) => `http://127.0.0.1:${number}`);
  const etcd = machine.start('etcd', await condaProgram('etcd', 'etcd', ['--version']), [
    ...[`--data-dir=${folder}/etcd`, '--unsafe-no-fsync', '--log-level=panic', `--initial-cluster=default=${peers}`],
    ...[`--listen-client-urls=${clients}`, `--advertise-client-urls=${clients}`],
    ...[`--listen-peer-urls=${peers}`, `--initial-advertise-peer-urls=${peers}`],
  ]);
  await etcd.until(() => acceptsConnections(etcdPort));

  const { caFile, certFile, keyFile } = await issueCertificate(folder, 'IP:127.0.0.1');
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const signingKey = file('accounts.key', privateKey.export({ type: 'pkcs1', format: 'pem' }));
  const server = `https://127.0.0.1:${port}`;
  const running = machine.start('kube-apiserver', apiServer, [
    ...[`--etcd-servers=${clients}`, `--secure-port=${port}`, '--bind-address=127.0.0.1'],
    ...['--advertise-address=127.0.0.1', '--endpoint-reconciler-type=none', '--service-cluster-ip-range=10.96.0.0/24'],
    ...[`--tls-cert-file=${certFile}`, `--tls-private-key-file=${keyFile}`, `--service-account-issuer=${server}`],
    ...[`--service-account-key-file=${signingKey}`, `--service-account-signing-key-file=${signingKey}`],
    `--token-auth-file=${file('tokens.csv', `${token},check,check,system:masters`)}`,
  ]);

  const dispatcher = new Agent({ connect: { ca: readFileSync(caFile) } });
  async function api(method, path, body?) {
    const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
    const headers = { authorization: `Bearer ${token}`, 'content-type': type };
    const reply = await request(server + path, { method, headers, dispatcher, body: body && JSON.stringify(body) });
    const text = await reply.body.text();
    if (reply.statusCode >= 300)
      throw Object.assign(new Error(`${method} ${path}: ${text}`), { status: reply.statusCode });
    return text.startsWith('{') ? JSON.parse(text) : text;
  }
  await running.until(() => api('GET', '/readyz'));

  const KUBECONFIG = file(
    'kubeconfig',
    JSON.stringify({
      'current-context': 'check',
      contexts: [{ name: 'check', context: { cluster: 'check', user: 'check' } }],
      clusters: [{ name: 'check', cluster: { server, 'certificate-authority': caFile } }],
      users: [{ name: 'check', user: { token } }],
    }),
  );
  machine.start('kube-controller-manager', join(dirname(apiServer), 'kube-controller-manager'), [
    ...[`--kubeconfig=${KUBECONFIG}`, `--controllers=${CONTROLLERS}`, '--secure-port=0', '--leader-elect=false'],
  ]);

  const PATH = [...tools.map((tool) => dirname(tool)), process.env.PATH].join(':');
  return {
    api,
    /** Runs commands whose kubectl and helm know of this cluster alone. */
    shell: (commands: string, env, cwd: string) =>
      execute('sh', ['-ec', commands], { cwd, env: { PATH, HOME: folder, KUBECONFIG, ...env } }),
  };
}
