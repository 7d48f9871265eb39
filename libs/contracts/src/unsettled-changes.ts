const REMEMBERED_MS = 120_000;

/**
 * The keys of changes that failed without saying whether they were made. Pressing the button again sends the same key,
 * so the change is made once. All are forgotten when a change succeeds: after that, the same words are a new wish.
 */
export class UnsettledChanges {
  private readonly keys = new Map<string, { key: string; failedAt: number }>();

  /** Gives `attempt` the key that this change last had, or a new one. */
  async send<Reply>(change: string, attempt: (key: string) => Promise<Reply>): Promise<Reply> {
    const earlier = this.keys.get(change);
    const key = earlier && Date.now() - earlier.failedAt < REMEMBERED_MS ? earlier.key : randomKey();
    this.keys.delete(change);
    try {
      const reply = await attempt(key);
      this.keys.clear();
      return reply;
    } catch (error) {
      const status = Number(Reflect.get(Object(error), 'status'));
      if (!(status >= 400 && status < 500)) this.keys.set(change, { key, failedAt: Date.now() });
      throw error;
    }
  }
}

/** `crypto.randomUUID` exists only on secure origins. */
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
