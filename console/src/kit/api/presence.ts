const AWAY_AFTER_MS = 60_000;

let lastSeenAt = Date.now();

export function notePresence(): void {
  lastSeenAt = Date.now();
}

/** Whether a request made now is the console's own doing: a reload after someone else's change, or a poll. */
export const isUnattended = (): boolean => Date.now() - lastSeenAt > AWAY_AFTER_MS;
