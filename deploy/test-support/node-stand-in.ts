// Does a node's work for one namespace: runs its pods as plain processes, probes them, and carries its Services.
import { writeFileSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Machine } from './containers';

const portOf = (container, name) => container.ports.find((port) => port.name === name).containerPort;

export class NodeStandIn {
  /** By name. A pod that is gone keeps its entry. */
  readonly pods = new Map();
  private readonly proxies = new Map<string, Server>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly machine: Machine,
    private readonly api,
    private readonly base: string,
  ) {}

  /** Ends only with `stop`, or with the first fault. */
  async run() {
    let fault;
    while (!this.stopping.signal.aborted) {
      const { items } = await this.api('GET', `${this.base}/pods`);
      for (const service of (await this.api('GET', `${this.base}/services`)).items) this.carry(service);
      for (const pod of items.filter(({ metadata }) => !this.pods.has(metadata.name))) {
        const state = { pod, address: this.machine.addressOf(pod.metadata.name), ready: false, gone: false };
        this.pods.set(pod.metadata.name, state);
        this.runPod(state).catch((error) => (fault ??= error));
      }
      for (const [name, state] of this.pods) state.gone = !items.some(({ metadata }) => metadata.name === name);
      await sleep(300);
      if (fault) throw fault;
    }
  }

  stop() {
    this.stopping.abort();
    for (const proxy of this.proxies.values()) proxy.close();
  }

  of(component: string) {
    const all = [...this.pods.values()];
    return all.filter(({ pod, gone }) => !gone && pod.metadata.labels['app.kubernetes.io/component'] === component);
  }

  async passes({ pod, address }, probe: string) {
    const [container] = pod.spec.containers;
    const { path, port } = container[probe].httpGet;
    return fetch(`http://${address}:${portOf(container, port)}${path}`).then(
      ({ ok }) => ok,
      () => false,
    );
  }

  private async runPod(state) {
    const { metadata, spec } = state.pod;
    const report = (status) => this.api('PATCH', `${this.base}/pods/${metadata.name}/status`, { status });
    if (spec.restartPolicy === 'Never') {
      for (const container of spec.containers) {
        const running = await this.start(state, container);
        if ((await running.exited) !== 0) throw new Error(`${metadata.name} failed:\n${running.output()}`);
      }
      return report({ phase: 'Succeeded' });
    }
    const running = (state.running = await this.start(state, spec.containers[0]));
    for (const probe of ['startupProbe', 'readinessProbe', 'livenessProbe']) {
      await running.until(() => this.passes(state, probe), 180_000);
    }
    state.ready = true;
    await report({ phase: 'Running', conditions: [{ type: 'Ready', status: 'True', lastTransitionTime: new Date() }] });
    while (!state.gone && !this.stopping.signal.aborted) await sleep(300);
    if (state.gone && (await running.stop('SIGTERM')) !== 0) {
      throw new Error(`${metadata.name} did not stop cleanly:\n${running.output()}`);
    }
  }

  private async dataOf(kind: 'secrets' | 'configmaps', name: string): Promise<Record<string, string>> {
    const { data } = await this.api('GET', `${this.base}/${kind}/${name}`);
    const decode = ([key, value]) => [key, kind === 'secrets' ? Buffer.from(value, 'base64').toString() : value];
    return Object.fromEntries(Object.entries(data).map(decode));
  }

  private async start({ pod: { metadata, spec }, address }, container) {
    const env = {};
    for (const { secretRef } of container.envFrom ?? [])
      Object.assign(env, await this.dataOf('secrets', secretRef.name));
    for (const { name, value, valueFrom: { secretKeyRef: from, fieldRef } = {} } of container.env) {
      env[name] = from ? (await this.dataOf('secrets', from.name))[from.key] : fieldRef ? metadata.name : value;
      if (env[name] === undefined) throw new Error(`${metadata.name} has no source for ${name}.`);
    }
    const mounts = {};
    for (const { name, mountPath } of container.volumeMounts) {
      const { configMap, persistentVolumeClaim: claim } = spec.volumes.find((volume) => volume.name === name);
      mounts[mountPath] = this.machine.volume(claim?.claimName ?? `${metadata.name}-${name}`);
      for (const { key, path } of configMap?.items ?? []) {
        writeFileSync(join(mounts[mountPath], path), (await this.dataOf('configmaps', configMap.name))[key]);
      }
    }
    const args = container.args.map((word) => word.replace(/\$\((\w+)\)/g, (_, name) => env[name]));
    return this.machine.startContainer(metadata.name, { address, args, env, mounts });
  }

  /** Each connection goes to the next of the Service's ready pods. */
  private carry({ metadata, spec }) {
    if (this.proxies.has(metadata.name)) return;
    const [{ port, targetPort }] = spec.ports;
    const selected = ({ pod }) =>
      Object.entries(spec.selector).every(([key, value]) => pod.metadata.labels[key] === value);
    let turn = 0;
    const proxy = createServer((client) => {
      const ready = [...this.pods.values()].filter((state) => state.ready && !state.gone && selected(state));
      const chosen = ready[turn++ % ready.length];
      if (!chosen) return void client.destroy();
      const upstream = connect(portOf(chosen.pod.spec.containers[0], targetPort), chosen.address);
      pipeline(client, upstream, client, () => [client, upstream].forEach((socket) => socket.destroy()));
    });
    this.proxies.set(metadata.name, proxy.listen(port, this.machine.addressOf(metadata.name)));
  }
}
