import { alpha, styled } from '@mui/material';
import { diffLines, diffWordsWithSpace, type Change } from 'diff';
import { useMemo, type ReactElement } from 'react';
import { MONOSPACE } from '../format';

const PATIENCE = { timeout: 200 };
const LEAST_KEPT = 0.2;

const Text = styled('div')(({ theme: { palette } }) => ({
  padding: '8px 12px',
  maxHeight: 360,
  overflowY: 'auto',
  border: `1px solid ${palette.divider}`,
  borderRadius: 6,
  background: palette.background.paper,
  color: palette.text.primary,
  font: `12.5px/1.6 ${MONOSPACE}`,
  fontVariantLigatures: 'none',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  '& ins': { background: alpha(palette.success.main, 0.18), textUnderlineOffset: 3 },
  '& del': { background: alpha(palette.error.main, 0.15) },
}));

type Part = Pick<Change, 'value' | 'added' | 'removed'>;

const lettersIn = (text: string): number => text.replace(/[\s\p{P}]/gu, '').length;

/** Texts with little in common, such as a translation, would interleave word by word and be unreadable. */
function compare(before: string, after: string): Part[] {
  const parts = diffWordsWithSpace(before, after, PATIENCE) ?? diffLines(before, after, PATIENCE);
  const kept = parts?.filter(({ added, removed }) => !added && !removed).map(({ value }) => value) ?? [];
  if (parts && lettersIn(kept.join('')) >= LEAST_KEPT * Math.min(lettersIn(before), lettersIn(after))) return parts;
  return [
    { value: before && `${before}\n`, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
}

interface TextDiffProps {
  before: string;
  after: string;
  /** Shows just `after`, with what is new in it marked. */
  hideRemoved?: boolean;
}

export function TextDiff({ before, after, hideRemoved }: TextDiffProps): ReactElement {
  const parts = useMemo(() => compare(before, after), [before, after]);
  return (
    <Text tabIndex={0}>
      {parts.map(({ value, added, removed }, position) => {
        if (removed) return !hideRemoved && <del key={position}>{value}</del>;
        return added ? <ins key={position}>{value}</ins> : value;
      })}
    </Text>
  );
}
