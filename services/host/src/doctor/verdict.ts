/** One line of the doctor's report. */
export interface Verdict {
  level: 'ok' | 'warning' | 'fault';
  says: string;
  remedy?: string;
}

export const ok = (says: string): Verdict => ({ level: 'ok', says });
export const warning = (says: string, remedy: string): Verdict => ({ level: 'warning', says, remedy });
export const fault = (says: string, remedy: string): Verdict => ({ level: 'fault', says, remedy });

/** The verdicts that apply, or else that all is well. */
export function unlessAny(verdicts: (Verdict | false)[], allWell: string): Verdict[] {
  const found = verdicts.filter((verdict) => verdict !== false);
  return found.length > 0 ? found : [ok(allWell)];
}
