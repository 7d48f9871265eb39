import AddIcon from '@mui/icons-material/AddOutlined';
import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Muted, Row, useApi, useDebounced } from '../kit';
import type { Slots } from '../kit/areas/area';
import { t } from './messages';

const SHORTEST_TITLE = 3;
const ONE_LINE = { height: 1, gap: 2.5, flexWrap: 'nowrap', overflowX: 'auto', scrollbarWidth: 'none' };

/** What the library and earlier work offer for the title being typed. No model is involved. */
export default function Matches({
  findingId,
  title,
  categories,
  isBlank,
  onCategory,
  onTemplate,
}: Slots['findingTitle']): ReactNode {
  const q = useDebounced(title).trim();
  const matches = useApi(
    'matchWriteUps',
    q.length >= SHORTEST_TITLE && (isBlank || !categories.length) ? { q, findingId } : null,
    { keepPrevious: true },
  ).data;
  if (!matches) return null;
  const chip = { size: 'small', variant: 'outlined', clickable: true, sx: { maxWidth: 320 } } as const;
  const groups = {
    templates: matches.templates.map(({ id, title: name }) => (
      <Chip key={id} {...chip} label={name} onClick={() => onTemplate(id)} />
    )),
    findings: matches.findings.map(({ id, title: name, projectName }) => (
      <Chip
        key={id}
        {...chip}
        label={`${name} · ${projectName}`}
        component={Link}
        to={`/app/ai/editor/findings/${id}`}
      />
    )),
    categories: matches.categories.map((name) => (
      <Chip
        key={name}
        {...chip}
        icon={<AddIcon />}
        label={name}
        aria-label={t.matches.add(name)}
        onClick={() => onCategory(name)}
      />
    )),
  };
  const shown = (['templates', 'findings', 'categories'] as const).filter(
    (group) => groups[group].length && (group === 'categories' ? !categories.length : isBlank),
  );
  return (
    shown.length > 0 && (
      <Row role="group" aria-label={t.matches.label} sx={ONE_LINE}>
        {shown.map((group) => (
          <Row key={group} sx={{ gap: 0.75, flexWrap: 'nowrap', flexShrink: 0 }}>
            <Muted>{t.matches[group]}</Muted>
            {groups[group]}
          </Row>
        ))}
      </Row>
    )
  );
}
