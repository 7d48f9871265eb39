import { useState } from 'react';
import { useProfile } from '../api/session';
import { deviceStorage } from './storage';

/** Text that is not sent until the user says so, and survives a reload until then. */
export function useKeptText(key: string): [string, (text: string) => void] {
  const storage = deviceStorage(useProfile(), key);
  const [text, setText] = useState(() => String(storage.load().text?.value ?? ''));
  const change = (next: string): void => {
    setText(next);
    if (next) storage.keep('text', { value: next, base: '' });
    else storage.drop('text', text);
  };
  return [text, change];
}
