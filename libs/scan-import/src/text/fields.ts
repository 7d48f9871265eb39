// Values that every scanner spells in its own way.
import type { Severity } from '@parapet/contracts';
import { formatVector, parseVector, severityOfScore, vectorFault } from '@parapet/cvss';

const SEVERITY_WORDS: Record<Severity, string[]> = {
  critical: ['critical', 'crit'],
  high: ['high'],
  medium: ['medium', 'med', 'moderate'],
  low: ['low'],
  info: ['', 'info', 'information', 'informational', 'informative', 'none', 'log', 'unknown', 'negligible'],
};
const SEVERITY_OF_WORD = new Map(
  Object.entries(SEVERITY_WORDS).flatMap(([severity, words]) => words.map((word) => [word, severity as Severity])),
);

function readScore(text: string): number | undefined {
  const score = /^-?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
  return score <= 10 ? score : undefined;
}

/** A severity word, or a score out of 10. Undefined for anything else. */
export function readSeverity(text: string): Severity | undefined {
  const word = text
    .normalize('NFKC')
    .replace(/\p{Cf}|\.\s*$/gu, '')
    .trim()
    .toLowerCase();
  const score = readScore(word);
  return score === undefined ? SEVERITY_OF_WORD.get(word) : severityOfScore(score);
}

export function findCves(...texts: string[]): string[] {
  return [
    ...new Set(
      texts
        .join(' ')
        .toUpperCase()
        .match(/CVE-\d{4}-\d{4,10}/g),
    ),
  ];
}

/** The first weakness named, as "CWE-79", "cwe:079" or a bare number. */
export function findCwe(...texts: string[]): number | undefined {
  const numbers = texts.map((text) => Number(/(?:^|CWE[-: #]{0,2})(\d{1,5})(?![\w.])/i.exec(text)?.[1]));
  return numbers.find((number) => number > 0);
}

/** The first vector that can be scored. Some scanners leave out the prefix of version 3. */
export function findVector(...texts: string[]): string | undefined {
  const vector = texts
    .map((text) => text.replace(/^(CVSS3#)?(?=AV:)/i, 'CVSS:3.0/'))
    .find((text) => text && !vectorFault(text));
  return vector && formatVector(parseVector(vector));
}

/** The host in a URL, in "host:port" or on its own, so that all scanners name an asset alike. */
export function hostOf(address: string): string {
  const authority = /^(?:[a-z][a-z\d+.-]*:\/\/)(?:[^/?#@]*@)?([^/?#]+)/i.exec(address)?.[1];
  const host = authority ?? /^([\w-]+(?:\.[\w-]+)+(?::\d+)?)\/(?!\d+$)/.exec(address)?.[1] ?? address;
  const bare = /^\[(.+)\](?::\d+)?$/.exec(host)?.[1] ?? host.replace(/^([^:\s]+):\d+$/, '$1');
  return authority ? bare.toLowerCase() : bare;
}

/** "443/tcp"; empty for port 0, which stands for the whole host. */
export function portLabel(port: string, protocol: string): string {
  if (!(Number(port) > 0)) return '';
  return protocol ? `${Number(port)}/${protocol.toLowerCase()}` : String(Number(port));
}
