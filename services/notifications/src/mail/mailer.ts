import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { companyFacts } from '@parapet/access';
import { RetryLater } from '@parapet/platform/jobs';
import { Runtime, type Work } from '@parapet/platform/service';
import type { SendMailOptions } from 'nodemailer';
import { brandFor, type Brand } from './brand';
import { htmlOf, LOGO_CONTENT_ID, textOf, type Letter } from './letter';

/** About a day of attempts. */
export const MAIL_RETRIES = { attempts: 34, backoffSeconds: 1 };

const SMTP_TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

/** The same for each attempt, so that mail programs can drop a copy that a repeated job sent. */
interface Stamp {
  id: string;
  createdAt: Date;
}

@Injectable()
export class Mailer {
  constructor(private readonly runtime: Runtime) {}

  /** Hands the letter to the mail server or, without one, writes it to the data folder. */
  async send(work: Work, stamp: Stamp, letter: Letter): Promise<void> {
    if (/[.@]invalid$/i.test(letter.to.email) || !(await companyFacts(work.db, letter.companyId))) return;
    const message = await this.compose(stamp, letter, await brandFor(work, letter.companyId));
    const url = this.runtime.settings.PARAPET_SMTP_URL;
    await (url ? this.transmit(work, url, message) : this.file(stamp, message));
  }

  private async compose({ id, createdAt }: Stamp, letter: Letter, brand: Brand): Promise<SendMailOptions> {
    const { settings, files } = this.runtime;
    const { hostname } = new URL(brand.origin);
    const host = /^[\d.]+$|:/.test(hostname) ? 'localhost' : hostname;
    const logo = brand.logo && { contentType: brand.logo.contentType, content: await files.readWhole(brand.logo.key) };
    return {
      from: { name: brand.name, address: settings.PARAPET_MAIL_FROM.replace('{host}', host) },
      to: { name: letter.to.name, address: letter.to.email },
      subject: letter.subject,
      date: createdAt,
      messageId: `<${id}@${host}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
      text: textOf(letter, brand),
      html: htmlOf(letter, brand),
      attachments: logo ? [{ ...logo, filename: 'logo.png', cid: LOGO_CONTENT_ID }] : [],
    };
  }

  private async transmit({ log }: Work, url: string, message: SendMailOptions): Promise<void> {
    const { createTransport } = await import('nodemailer');
    try {
      await createTransport({ url, ...SMTP_TIMEOUTS }).sendMail(message);
    } catch (error) {
      // The server's own words may quote the mail, so only its codes are kept.
      const { code, command, responseCode = 0 } = error as { code?: string; command?: string; responseCode?: number };
      if (command === 'RCPT TO' && responseCode >= 500) {
        return log.warn({ responseCode, messageId: message.messageId }, 'the mail server refused a recipient');
      }
      const codes = [code, responseCode].filter(Boolean).join(' ');
      throw Object.assign(new RetryLater(`The mail server did not take the mail (${codes}).`), { code });
    }
  }

  private async file({ id, createdAt }: Stamp, message: SendMailOptions): Promise<void> {
    const { createTransport } = await import('nodemailer');
    const written = await createTransport({ streamTransport: true, newline: 'windows' }).sendMail(message);
    const folder = join(this.runtime.settings.PARAPET_DATA_DIR, 'mail');
    const name = join(folder, `${createdAt.toISOString().replace(/[:.]/g, '-')}-${id}`);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(`${name}.part`, written.message, { mode: 0o600 });
    await rename(`${name}.part`, `${name}.eml`);
  }
}
