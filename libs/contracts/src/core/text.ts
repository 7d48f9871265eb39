const CONTROL_PICTURES = 0x2400;

/** Text as PostgreSQL can hold it: NUL becomes its visible symbol, and half a surrogate pair becomes U+FFFD. */
export function storableText(text: string): string {
  return text.replaceAll('\0', String.fromCodePoint(CONTROL_PICTURES)).toWellFormed();
}

/** Text as XML, mail and typesetting can hold it: every control character but tab and line ends becomes its symbol. */
export function printableText(text: string): string {
  return (
    storableText(text)
      // eslint-disable-next-line no-control-regex -- finding control characters is the point
      .replace(/[\x01-\x08\x0b\x0c\x0e-\x1f]/g, (control) =>
        String.fromCodePoint(CONTROL_PICTURES + control.charCodeAt(0)),
      )
      .replaceAll('\x7f', '\u2421')
      .replace(/[\ufffe\uffff]/g, '\ufffd')
  );
}

/** Safe between tags, and inside a quoted attribute. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
