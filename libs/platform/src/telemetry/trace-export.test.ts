import { traceExportOf } from './trace-export';

const on = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector.test:4318' };

it.each([
  [{}, {}],
  [{ OTEL_SERVICE_NAME: 'parapet', OTEL_TRACES_EXPORTER: 'otlp', OTEL_EXPORTER_OTLP_ENDPOINT: ' ' }, {}],
  [{ ...on, OTEL_SDK_DISABLED: 'TRUE' }, {}],
  [{ ...on, OTEL_TRACES_EXPORTER: 'none' }, {}],
  [on, { protocol: 'http/protobuf' }],
  [{ OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'https://collector.test/v1/traces' }, { protocol: 'http/protobuf' }],
  [
    { ...on, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc', OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: 'http/json' },
    { protocol: 'http/json' },
  ],
])('reads %j as %j', (environment, expected) => expect(traceExportOf(environment)).toEqual(expected));

it.each([
  ['OTEL_EXPORTER_OTLP_PROTOCOL', 'grpc'],
  ['OTEL_TRACES_EXPORTER', 'zipkin'],
  ['OTEL_EXPORTER_OTLP_ENDPOINT', 'collector.test:4318'],
  ['OTEL_EXPORTER_OTLP_TRACES_ENDPOINT', 'http://'],
])('stays off, and names %s, when it is %s', (name, value) => {
  expect(traceExportOf({ ...on, [name]: value })).toEqual({ problem: expect.stringContaining(name) });
});
