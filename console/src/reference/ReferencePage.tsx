import SearchOffIcon from '@mui/icons-material/SearchOffOutlined';
import { Box, Card, ListItemButton, MenuItem, TextField, Typography } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { Column, DownloadButton, EmptyState, Facts, Loaded, Markdown, Muted, PageHeader, plural } from '../kit';
import { SearchField, useApi, useIsPhone } from '../kit';
import { failuresOf, operationsOf, searchOperations, type ApiDocument, type Operation } from './document';
import { Fields } from './Fields';
import { t } from './messages';
import { API_BASE, Operations } from './Operations';

function Basics({ document, operations }: { document: ApiDocument; operations: Operation[] }): ReactElement {
  return (
    <Card sx={{ p: { xs: 2, sm: 3 } }}>
      <Column>
        <Markdown text={document.info.description} />
        <Fields schema={document.components.schemas.Failure} isReply />
        <Facts items={failuresOf(document, operations)} />
      </Column>
    </Card>
  );
}

function Topics({ names, chosen }: { names: string[]; chosen?: string }): ReactElement {
  const [, setSearch] = useSearchParams();
  if (useIsPhone()) {
    return (
      <TextField
        select
        label={t.topic}
        value={chosen ?? ''}
        onChange={({ target }) => setSearch({ topic: target.value })}
      >
        {names.map((name) => (
          <MenuItem key={name} value={name}>
            {name}
          </MenuItem>
        ))}
      </TextField>
    );
  }
  return (
    <nav aria-label={t.topics}>
      {names.map((name) => (
        <ListItemButton
          key={name}
          component={Link}
          to={`?${new URLSearchParams({ topic: name })}`}
          selected={name === chosen}
          aria-current={name === chosen ? 'page' : undefined}
          onClick={() => window.scrollTo(0, 0)}
          sx={{ px: 1.25, py: 0.5, borderRadius: 1, fontSize: 13.5, fontWeight: name === chosen ? 600 : undefined }}
        >
          {name}
        </ListItemButton>
      ))}
    </nav>
  );
}

function Reference({ document }: { document: ApiDocument }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const operations = useMemo(() => operationsOf(document), [document]);
  const [query, openId] = [search.get('q')?.trim(), search.get('route')];
  const topicName = search.get('topic') ?? operations.find(({ operationId }) => operationId === openId)?.tags[0];
  const topic = document.tags.find(({ name }) => name === topicName);
  const shown = query ? searchOperations(operations, query) : operations.filter(({ tags }) => tags[0] === topicName);
  const open = (route: string | null): void =>
    setSearch({ ...(query ? { q: query } : { topic: topicName ?? '' }), ...(route && { route }) }, { replace: true });

  function content(): ReactElement {
    if (!query && !topic) return <Basics document={document} operations={operations} />;
    if (shown.length === 0) return <EmptyState icon={SearchOffIcon} title={t.noMatch} hint={t.noMatchHint} />;
    return (
      <Column gap={1.5}>
        <div>
          <Typography variant="h2">{query ? t.matches(plural(shown.length, 'route')) : topic?.name}</Typography>
          {!query && <Muted>{topic?.description}</Muted>}
        </div>
        <Operations document={document} operations={shown} openId={openId} onOpen={open} />
      </Column>
    );
  }

  return (
    <>
      <PageHeader
        title={t.title}
        subtitle={t.subtitle(plural(operations.length, 'route'), API_BASE)}
        actions={<DownloadButton route="getOpenApi" input={{ strict: true }} label={t.download} />}
      />
      <Box
        sx={{
          display: 'grid',
          gap: 3,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: '220px minmax(0, 1fr)' },
        }}
      >
        <Column gap={1.5}>
          <SearchField
            label={t.search}
            value={search.get('q') ?? ''}
            onChange={(q) => setSearch({ q }, { replace: true })}
          />
          <Topics
            names={[t.basics, ...document.tags.map(({ name }) => name)]}
            chosen={query ? undefined : (topic?.name ?? t.basics)}
          />
        </Column>
        {content()}
      </Box>
    </>
  );
}

export default function ReferencePage(): ReactElement {
  return (
    <Loaded query={useApi('getOpenApi', {})}>
      {(reply) => <Reference document={reply as unknown as ApiDocument} />}
    </Loaded>
  );
}
