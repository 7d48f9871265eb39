import type { LoggerService } from '@nestjs/common';
import { destination, pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from '../config';

export type { Logger };

const LARGEST_BACKLOG_BYTES = 8 * 1024 * 1024;

/** A database error carries its query's parameters, which may be secrets or findings: keep only what explains it. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const cause = error.cause === undefined ? undefined : describeError(error.cause);
  return { type: error.name, message: error.message, code: Reflect.get(error, 'code'), stack: error.stack, cause };
}

/** A full disk must not end the process. Lines wait for room, and those beyond the limit are dropped. */
function standardOutput(): DestinationStream {
  const stream = destination({ dest: 1, maxLength: LARGEST_BACKLOG_BYTES });
  // Only a write that is not dropped tries the disk again.
  return stream.on('error', () => undefined).on('drop', (line: string) => line && stream.write(''));
}

export function createLogger(settings: Settings, part: string): Logger {
  return pino(
    {
      level: settings.PARAPET_LOG_LEVEL,
      base: { part },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    standardOutput(),
  );
}

export function nestLogger(log: Logger): LoggerService {
  return {
    log: (message: unknown) => log.debug(String(message)),
    warn: (message: unknown) => log.warn(String(message)),
    error: (message: unknown) => log.error({ err: message }, 'framework error'),
  };
}
