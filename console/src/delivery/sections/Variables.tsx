import { SECTION_VARIABLES } from '@parapet/contracts';
import type { ReactElement } from 'react';
import { Facts, SectionCard } from '../../kit';
import { t } from './messages';

export function Variables(): ReactElement {
  return (
    <SectionCard title={t.variables} hint={t.variablesHint}>
      <Facts items={SECTION_VARIABLES.map((name) => [<code key={name}>{`{{${name}}}`}</code>, t.meanings[name]])} />
    </SectionCard>
  );
}
