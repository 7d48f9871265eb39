import { randomUUID } from 'node:crypto';
import { sharedInstance } from '@parapet/testing';
import { loadSettings } from '../config';
import { Requester } from './requester';

it('gives a 503 when no one listens, and a 504 when the deadline passes', async () => {
  const requester = await Requester.connect(loadSettings(sharedInstance().env), 'gateway', undefined);
  const subject = randomUUID();
  try {
    await expect(requester.send('silent', subject, {}, 10)).rejects.toMatchObject({ status: 503 });
    requester.nats.subscribe(subject, { callback: () => undefined });
    await expect(requester.send('silent', subject, {}, 0.2)).rejects.toMatchObject({
      status: 504,
      code: 'deadline_missed',
    });
  } finally {
    await requester.close();
  }
});
