/** A change that Parapet said it had made. */
export interface Write {
  /** A route's name, or `chat`. */
  action: string;
  /** Whom the audit log must name, if the change is audited. */
  actorId?: string;
  journey: number;
  /** Reads the change back. */
  isThere(): Promise<boolean>;
}

/** What the drill's users were told, kept outside Parapet. */
export class Ledger {
  readonly writes: Write[] = [];
  /** The journey to which each record belongs. */
  readonly owners = new Map<string, number>();
  readonly finished = new Set<number>();
  readonly problems: string[] = [];
  longestJobMs = 0;
}
