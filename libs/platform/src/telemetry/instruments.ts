// What the rest of the code calls to be measured and traced. It loads no library, and with both off it only passes on.
import { toFailure } from '../failures';
import { faultOf } from './faults';

export type Outcome = 'ok' | 'refused' | 'failed';

/** One piece of work. Every field is a name from our own tables or a random id, never anything that a user sent. */
export interface Step {
  /** `send` is the asking side of a route, call or awaited event. */
  kind: 'route' | 'call' | 'event' | 'job' | 'sweep' | 'send';
  part: string;
  name: string;
  requestId?: string;
  /** The W3C trace context that came with the work. */
  traceparent?: string | null;
}

export interface HttpRequest {
  /** The route's name in the route table. */
  name: string;
  method: string;
  /** The route's pattern. The address itself may hold a token. */
  pattern: string;
  requestId: string;
  traceparent?: string;
}

export interface Ending {
  status: number;
  fault?: string;
}

export interface OpenSpan {
  /** Makes this span the parent of whatever `run` starts. */
  within<Result>(run: () => Result): Result;
  end(ending: Ending): void;
}

export interface Tracer {
  startStep(step: Step): OpenSpan;
  startRequest(request: HttpRequest): OpenSpan;
  traceparent(): string | undefined;
}

export interface Meter {
  countStep(step: Step, outcome: Outcome, seconds: number): void;
  /** Only API routes that end by themselves have a duration. */
  countRequest(route: string, status: number, seconds: number | undefined): void;
}

/** Filled in by `startTelemetry`, for the whole process. */
export const instruments: { tracer?: Tracer; meter?: Meter } = {};

/** To store or send with work that continues elsewhere. */
export const currentTraceparent = (): string | undefined => instruments.tracer?.traceparent();

const outcomeOf = (status: number): Outcome => (status >= 500 ? 'failed' : status >= 400 ? 'refused' : 'ok');

async function record<Result>(step: Step, run: () => Promise<Result>): Promise<Result> {
  // Sweeps run every few seconds and mostly find nothing, so their spans would bury the rest.
  const span = step.kind === 'sweep' ? undefined : instruments.tracer?.startStep(step);
  const startedAt = performance.now();
  const end = (ending: Ending): void => {
    span?.end(ending);
    if (step.kind !== 'send')
      instruments.meter?.countStep(step, outcomeOf(ending.status), (performance.now() - startedAt) / 1000);
  };
  try {
    const result = await (span ? span.within(run) : run());
    end({ status: (result as Partial<Ending> | undefined)?.status ?? 200 });
    return result;
  } catch (error) {
    end({ status: toFailure(error).status, fault: faultOf(error) });
    throw error;
  }
}

/** Runs one step, counted and traced. It has failed if it throws, or returns a reply whose `status` says so. */
export function observed<Result>(step: Step, run: () => Promise<Result>): Promise<Result> {
  return instruments.tracer || instruments.meter ? record(step, run) : run();
}
