import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { parseMail } from './mail';

const refusal = (responseCode) => Object.assign(new Error('Not taken'), { responseCode });

/** A real mail server on loopback that wants a password. Give `url` to an instance as PARAPET_SMTP_URL. */
export async function startSmtpServer(tls: { key: string; cert: string; secure: boolean } | undefined = undefined) {
  const { SMTPServer } = await import('smtp-server');
  const mails: Awaited<ReturnType<typeof parseMail>>[] = [];
  /** Every recipient that was offered, taken or not. */
  const offered: string[] = [];
  /** By address, the codes with which its next attempts are refused. */
  const refusals = new Map<string, number[]>();
  const server = new SMTPServer({
    ...(tls ?? { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }),
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(refusal(535)),
    onRcptTo: ({ address }, _session, done) => {
      offered.push(address);
      const code = refusals.get(address)?.shift();
      done(code ? refusal(code) : undefined);
    },
    onData: (stream, _session, done) =>
      void buffer(stream)
        .then(parseMail)
        .then((mail) => done(void mails.push(mail)), done),
  });
  // A client that is killed, or distrusts the certificate, just hangs up.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `${tls?.secure ? 'smtps' : 'smtp'}://parapet:p%40ss@127.0.0.1:${server.server.address().port}`,
    mails,
    offered,
    refusals,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
