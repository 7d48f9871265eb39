import { Box } from '@mui/material';
import type { JsonSchema } from '@parapet/contracts';
import type { ReactElement } from 'react';
import { MONOSPACE, Muted, plural, Row } from '../kit';
import { t } from './messages';
import { rulesOf, shapesIn, typeOf } from './schema';

interface FieldsProps {
  schema: JsonSchema;
  /** In a reply most fields are always there, so the others are marked. */
  isReply?: boolean;
  isNested?: boolean;
}

function Field({
  name,
  schema,
  isRequired,
  isReply,
  isNested,
}: FieldsProps & { name: string; isRequired: boolean }): ReactElement {
  const rules = rulesOf(schema);
  return (
    <Box component="li" sx={{ py: 0.75, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
      <Row sx={{ alignItems: 'baseline', rowGap: 0, fontSize: 13 }}>
        <Box component="code" sx={{ fontFamily: MONOSPACE, fontWeight: 600 }}>
          {name}
        </Box>
        <Muted>{typeOf(schema)}</Muted>
        {isReply
          ? !isRequired && <Muted>({t.mayBeAbsent})</Muted>
          : isRequired && <Box sx={{ color: 'warning.main' }}>{t.required}</Box>}
      </Row>
      {typeof schema.description === 'string' && <Box sx={{ fontSize: 13 }}>{schema.description}</Box>}
      {rules.length > 0 && <Muted>{rules.join(' · ')}</Muted>}
      {shapesIn(schema).map((shape, position) => (
        <details key={position} open={!isNested}>
          <Box component="summary" sx={{ cursor: 'pointer', color: 'primary.main', fontSize: 13, lineHeight: '24px' }}>
            {plural(Object.keys(shape.properties ?? {}).length, 'field')}
          </Box>
          <Box sx={{ ml: 0.5, pl: 1.5, borderLeft: 2, borderColor: 'divider' }}>
            <Fields schema={shape} isReply={isReply} isNested />
          </Box>
        </details>
      ))}
    </Box>
  );
}

/** The fields of an object, the required ones first, each with its type and rules. */
export function Fields({ schema: { properties = {}, required = [] }, ...look }: FieldsProps): ReactElement {
  const isOptional = ([name]: [string, JsonSchema]): number => Number(!required.includes(name));
  const fields = Object.entries(properties).sort((a, b) => isOptional(a) - isOptional(b));
  return (
    <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0, overflowWrap: 'anywhere' }}>
      {fields.map(([name, field]) => (
        <Field key={name} name={name} schema={field} isRequired={required.includes(name)} {...look} />
      ))}
    </Box>
  );
}
