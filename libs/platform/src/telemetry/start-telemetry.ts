import type { Settings } from '../config';
import { instruments } from './instruments';
import { createLogger } from './logger';
import { openMetricsPort, type ProcessState } from './metrics-port';
import { tryReading } from './readings';
import { traceExportOf } from './trace-export';
import type { Tracing } from './tracing';

export interface Telemetry {
  /** What /readyz on the metrics port says. */
  state: ProcessState;
  /** Sends the last spans. The metrics port stays open until the process ends. */
  flush(): Promise<void>;
}

async function startTracing(settings: Settings): Promise<Tracing | undefined> {
  const { protocol, problem } = traceExportOf(process.env);
  if (problem) createLogger(settings, 'telemetry').warn(`Tracing is off: ${problem}.`);
  if (!protocol) return undefined;
  const { Tracing } = await import('./tracing.js');
  return Tracing.start(protocol, createLogger(settings, 'telemetry'));
}

/** Once for each process, before its parts start, so that the probes answer during a long migration. */
export async function startTelemetry(settings: Settings): Promise<Telemetry> {
  const { PARAPET_METRICS_PORT: port, PARAPET_METRICS_HOST: host = settings.PARAPET_HOST } = settings;
  const tracing = await startTracing(settings);
  const telemetry: Telemetry = { state: 'starting', flush: () => tryReading(async () => tracing?.flush()) };
  instruments.tracer = tracing;
  if (port) {
    const metrics = new (await import('./metrics.js')).Metrics();
    await openMetricsPort(port, host, metrics, () => telemetry.state);
    instruments.meter = metrics;
  }
  return telemetry;
}
