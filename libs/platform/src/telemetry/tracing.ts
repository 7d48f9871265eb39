// Loaded only when an OTLP endpoint is set. Spans are made here alone, and no library is instrumented automatically:
// that would record addresses, SQL and error messages.
import { hostname } from 'node:os';
import {
  context,
  diag,
  DiagLogLevel,
  propagation,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import type { Attributes, Context } from '@opentelemetry/api';
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, NodeTracerProvider, type SpanExporter } from '@opentelemetry/sdk-trace-node';
import type { HttpRequest, OpenSpan, Step, Tracer } from './instruments';
import type { Logger } from './logger';
import type { TraceProtocol } from './trace-export';

const SPAN_KINDS: Record<Step['kind'], SpanKind> = {
  send: SpanKind.CLIENT,
  route: SpanKind.SERVER,
  call: SpanKind.SERVER,
  event: SpanKind.CONSUMER,
  job: SpanKind.CONSUMER,
  sweep: SpanKind.INTERNAL,
};

interface SpanStart {
  part: string;
  name: string;
  kind: SpanKind;
  parent: Context;
  attributes: Attributes;
  statusAttribute: string;
}

/** Only `traceparent` is passed on. Baggage and `tracestate` are free text from outside. */
const continuing = (traceparent: Step['traceparent']): Context =>
  propagation.extract(ROOT_CONTEXT, traceparent ? { traceparent } : {});

export class Tracing implements Tracer {
  private readonly processor: BatchSpanProcessor;
  private readonly providers = new Map<string, NodeTracerProvider>();

  private constructor(exporter: SpanExporter) {
    this.processor = new BatchSpanProcessor(exporter);
    // This installs the context manager and the W3C propagator.
    new NodeTracerProvider().register();
  }

  static async start(protocol: TraceProtocol, log: Logger): Promise<Tracing> {
    const warn = (problem: string): void => log.warn({ problem }, 'tracing has a problem');
    diag.setLogger({ error: warn, warn, info: warn, debug: warn, verbose: warn }, DiagLogLevel.WARN);
    const { OTLPTraceExporter } = await (protocol === 'http/json'
      ? import('@opentelemetry/exporter-trace-otlp-http')
      : import('@opentelemetry/exporter-trace-otlp-proto'));
    return new Tracing(new OTLPTraceExporter());
  }

  startRequest({ name, method, pattern, requestId, traceparent }: HttpRequest): OpenSpan {
    return this.start({
      part: 'gateway',
      name: `${method} ${pattern}`,
      kind: SpanKind.SERVER,
      parent: continuing(traceparent),
      attributes: {
        'http.request.method': method,
        'http.route': pattern,
        'parapet.route': name,
        'parapet.request_id': requestId,
      },
      statusAttribute: 'http.response.status_code',
    });
  }

  startStep({ kind, part, name, requestId, traceparent }: Step): OpenSpan {
    return this.start({
      part,
      name: `${kind} ${name}`,
      kind: SPAN_KINDS[kind],
      parent: kind === 'send' ? context.active() : continuing(traceparent),
      attributes: { 'messaging.system': kind === 'job' ? 'bullmq' : 'nats', 'parapet.request_id': requestId },
      statusAttribute: 'parapet.status',
    });
  }

  traceparent(): string | undefined {
    const carrier: { traceparent?: string } = {};
    propagation.inject(context.active(), carrier);
    return carrier.traceparent;
  }

  flush(): Promise<void> {
    return this.processor.shutdown();
  }

  private start({ part, name, kind, parent, attributes, statusAttribute }: SpanStart): OpenSpan {
    const span = this.providerOf(part).getTracer('parapet').startSpan(name, { kind, attributes }, parent);
    return {
      within: (run) => context.with(trace.setSpan(parent, span), run),
      end: ({ status, fault }) => {
        span.setAttribute(statusAttribute, status);
        if (status >= 500)
          span.setStatus({ code: SpanStatusCode.ERROR }).setAttribute('error.type', fault ?? `${status}`);
        span.end();
      },
    };
  }

  /** Services that share a process still appear under their own names. */
  private providerOf(part: string): NodeTracerProvider {
    const known = this.providers.get(part);
    if (known) return known;
    const resource = defaultResource()
      .merge(
        resourceFromAttributes({
          'service.name': `parapet-${part}`,
          'host.name': hostname(),
          'process.pid': process.pid,
        }),
      )
      .merge(detectResources({ detectors: [envDetector] }));
    const provider = new NodeTracerProvider({ resource, spanProcessors: [this.processor] });
    this.providers.set(part, provider);
    return provider;
  }
}
