const CHANGE_EVERY_MS = 300;

/**
 * Lets the journeys' changes go one at a time, so that a small machine has time left to start processes. A fault lets
 * those for its victim go all at once, and so meets them halfway.
 */
export class Pace {
  private waiting: { service: string; go(): void }[] = [];
  private ticks?: NodeJS.Timeout;

  constructor(private readonly random: () => number) {}

  start(): void {
    this.ticks = setInterval(() => {
      this.waiting.splice(this.random() * this.waiting.length, 1)[0]?.go();
    }, CHANGE_EVERY_MS);
  }

  stop(): void {
    clearInterval(this.ticks);
    this.ticks = undefined;
    this.release();
  }

  async turn(service: string): Promise<void> {
    if (this.ticks) await new Promise<void>((go) => this.waiting.push({ service, go }));
  }

  /** The changes for these services go, or all if there are none: any change may lead to work for any service. */
  release(services: string[] = []): void {
    const aimed = this.waiting.filter(({ service }) => services.includes(service));
    const leaving = aimed.length ? aimed : this.waiting;
    this.waiting = this.waiting.filter((change) => !leaving.includes(change));
    for (const { go } of leaving) go();
  }

  async atFullSpeed<Result>(wait: () => Promise<Result>): Promise<Result> {
    this.stop();
    return wait().finally(() => this.start());
  }
}
