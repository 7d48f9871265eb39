import { RetryLater } from '@parapet/platform/jobs';
import type { Logger } from '@parapet/platform/telemetry';
import type { SendMailOptions } from 'nodemailer';

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

export async function transmit(url: string, message: SendMailOptions, log: Logger): Promise<void> {
  const { createTransport } = await import('nodemailer');
  try {
    await createTransport({ url, ...TIMEOUTS }).sendMail(message);
  } catch (error) {
    // The server's own words may quote the mail, so only its codes are kept. A socket's error holds none of them.
    const { code, command, responseCode = 0 } = error as { code?: string; command?: string; responseCode?: number };
    if (command === 'RCPT TO' && responseCode >= 500) {
      return log.warn({ responseCode, messageId: message.messageId }, 'the mail server refused a recipient');
    }
    const cause = code === 'ESOCKET' ? (error as Error).message : [code, responseCode].filter(Boolean).join(' ');
    throw Object.assign(new RetryLater(`The mail server did not take the mail (${cause}).`), { code });
  }
}
