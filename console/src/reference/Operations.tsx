import ExpandIcon from '@mui/icons-material/ExpandMoreOutlined';
import { Box, ButtonBase, Card, Typography } from '@mui/material';
import type { JsonSchema } from '@parapet/contracts';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Column, CopyButton, Facts, MONOSPACE, Muted, Row } from '../kit';
import { failuresOf, JSON_TYPE, type ApiDocument, type Operation, type Parameter } from './document';
import { exampleOf } from './example';
import { Fields } from './Fields';
import { t } from './messages';

export const API_BASE = `${location.origin}/api`;

const METHOD_COLORS: Record<string, string> = { GET: 'info.main', POST: 'success.main', DELETE: 'error.main' };

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <Typography component="h4" sx={{ fontWeight: 620, fontSize: 13.5, mb: 0.5 }}>
        {title}
      </Typography>
      {children}
    </div>
  );
}

const asObject = (parameters: Parameter[]): JsonSchema => ({
  properties: Object.fromEntries(parameters.map(({ name, description, schema }) => [name, { description, ...schema }])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

function Example({ command }: { command: string }): ReactElement {
  return (
    <Row
      sx={{
        flexWrap: 'nowrap',
        alignItems: 'flex-start',
        p: 0.5,
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        bgcolor: 'background.subtle',
      }}
    >
      <Box
        component="pre"
        sx={{
          flex: 1,
          m: 0,
          p: 1,
          fontFamily: MONOSPACE,
          fontSize: 12.5,
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
        }}
      >
        {command}
      </Box>
      <CopyButton text={command} />
    </Row>
  );
}

function Details({ document, operation }: { document: ApiDocument; operation: Operation }): ReactElement {
  const { description, parameters, requestBody, responses } = operation;
  const [body] = Object.values(requestBody?.content ?? {});
  const success = responses[200] ?? responses[303];
  const reply = success?.content?.[JSON_TYPE]?.schema;
  const [other] = Object.values(success?.content ?? {});
  return (
    <Column>
      <Typography variant="body2">{description}</Typography>
      <Example command={exampleOf(operation, API_BASE)} />
      {(['path', 'query', 'header'] as const).map((place) => {
        const here = parameters.filter((parameter) => parameter.in === place);
        return (
          here.length > 0 && (
            <Part key={place} title={t.places[place]}>
              <Fields schema={asObject(here)} />
            </Part>
          )
        );
      })}
      {body && (
        <Part title={t.body}>
          <Fields schema={body.schema} />
        </Part>
      )}
      <Part title={t.reply}>
        {reply ? (
          <Fields schema={reply} isReply />
        ) : (
          <Muted>
            {success?.description}. {other?.schema.description as string}
          </Muted>
        )}
      </Part>
      <Part title={t.failures}>
        <Facts items={failuresOf(document, [operation])} />
      </Part>
    </Column>
  );
}

interface OperationsProps {
  document: ApiDocument;
  operations: Operation[];
  openId: string | null;
  onOpen: (operationId: string | null) => void;
}

/** Routes, of which one at a time unfolds. */
export function Operations({ document, operations, openId, onOpen }: OperationsProps): ReactElement {
  const opened = useRef<HTMLButtonElement>(null);
  // After a link, or when a long route above has folded away.
  useEffect(() => void opened.current?.scrollIntoView({ block: 'nearest' }), [openId]);
  return (
    <Card>
      {operations.map((operation) => {
        const { operationId, method, path, summary } = operation;
        const isOpen = operationId === openId;
        return (
          <Box key={operationId} sx={{ '& + &': { borderTop: 1, borderColor: 'divider' } }}>
            <Box component="h3" sx={{ m: 0, font: 'inherit' }}>
              <ButtonBase
                ref={isOpen ? opened : undefined}
                aria-expanded={isOpen}
                onClick={() => onOpen(isOpen ? null : operationId)}
                sx={{
                  display: 'grid',
                  gridTemplateColumns: '52px minmax(0, 1fr) auto',
                  alignItems: 'baseline',
                  columnGap: 1,
                  width: '100%',
                  px: 2,
                  py: 1.25,
                  scrollMarginBottom: '40vh',
                  font: 'inherit',
                  textAlign: 'left',
                  '&:hover': { bgcolor: 'action.hover' },
                  '&.Mui-focusVisible': { outlineOffset: -2 },
                }}
              >
                <Box
                  component="span"
                  sx={{ fontFamily: MONOSPACE, fontSize: 12, fontWeight: 700, color: METHOD_COLORS[method] }}
                >
                  {method}
                </Box>
                <span>
                  <Box
                    component="span"
                    sx={{ display: 'block', fontFamily: MONOSPACE, fontSize: 13, overflowWrap: 'anywhere' }}
                  >
                    {path}
                  </Box>
                  <Box component="span" sx={{ color: 'text.secondary', fontSize: 13 }}>
                    {summary}
                  </Box>
                </span>
                <ExpandIcon sx={{ alignSelf: 'center', color: 'text.secondary', rotate: isOpen ? '180deg' : 'none' }} />
              </ButtonBase>
            </Box>
            {isOpen && (
              <Box role="region" aria-label={summary} sx={{ px: 2, pt: 0.5, pb: 2.5 }}>
                <Details document={document} operation={operation} />
              </Box>
            )}
          </Box>
        );
      })}
    </Card>
  );
}
