// Whether traces are sent, from OpenTelemetry's standard variables. Its SDK reads the others itself.

const PROTOCOLS = ['http/protobuf', 'http/json'] as const;
export type TraceProtocol = (typeof PROTOCOLS)[number];

/**
 * Neither field is set when tracing is simply off. A cluster may set these variables for all its programs, so a value
 * that we cannot honour is a `problem` for the log, and no reason not to start.
 */
export function traceExportOf(environment: NodeJS.ProcessEnv): { protocol?: TraceProtocol; problem?: string } {
  const read = (name: string): string | undefined => environment[`OTEL_${name}`]?.trim() || undefined;
  const nameOf = (setting: string): string =>
    read(`EXPORTER_OTLP_TRACES_${setting}`) ? `EXPORTER_OTLP_TRACES_${setting}` : `EXPORTER_OTLP_${setting}`;
  const endpoint = read(nameOf('ENDPOINT'));
  const exporter = read('TRACES_EXPORTER')?.toLowerCase() ?? 'otlp';
  if (!endpoint || exporter === 'none' || read('SDK_DISABLED')?.toLowerCase() === 'true') return {};
  if (exporter !== 'otlp') return { problem: 'OTEL_TRACES_EXPORTER has to be otlp or none' };
  // Given an address that it cannot read, the SDK would send to a default one instead.
  if (!/^https?:\/\//i.test(endpoint) || !URL.canParse(endpoint))
    return { problem: `OTEL_${nameOf('ENDPOINT')} has to be an http or https URL` };
  const protocol = PROTOCOLS.find((known) => known === (read(nameOf('PROTOCOL')) ?? PROTOCOLS[0]));
  return protocol ? { protocol } : { problem: `OTEL_${nameOf('PROTOCOL')} has to be ${PROTOCOLS.join(' or ')}` };
}
