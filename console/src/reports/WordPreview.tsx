import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { apiUrl, DownloadButton, Loaded, SectionCard } from '../kit';
import { t } from './messages';

const SAMPLE = { format: 'docx' } as const;

async function drawSample(signal: AbortSignal): Promise<HTMLElement> {
  const [reply, { renderAsync }] = await Promise.all([
    fetch(apiUrl('previewSampleReport', SAMPLE), { signal }),
    import('docx-preview'),
  ]);
  if (!reply.ok) throw new Error(t.preview.failed);
  const pages = document.createElement('div');
  await renderAsync(await reply.blob(), pages, pages, {
    useBase64URL: true,
    renderAltChunks: false,
    ignoreFonts: true,
  });
  // A picture of the pages: the template's links lead nowhere.
  pages.querySelectorAll('a').forEach((link) => link.removeAttribute('href'));
  pages.querySelectorAll('img').forEach((image) => (image.alt = ''));
  return pages;
}

/** A shadow root keeps the document's styles and the console's apart. */
const showing = (pages: HTMLElement) => (host: HTMLElement | null) =>
  (host?.shadowRoot ?? host?.attachShadow({ mode: 'open' }))?.replaceChildren(pages);

export function WordPreview({ version }: { version: number }): ReactElement {
  const query = useQuery({ queryKey: ['wordPreview', version], queryFn: ({ signal }) => drawSample(signal) });
  return (
    <SectionCard
      flush
      title={t.preview.title}
      hint={t.preview.hint}
      actions={<DownloadButton route="previewSampleReport" input={SAMPLE} label={t.preview.download} />}
    >
      <Loaded query={query}>
        {(pages) => (
          <Box role="document" aria-label={t.preview.title} tabIndex={0} sx={{ maxHeight: '75vh', overflow: 'auto' }}>
            <Box ref={showing(pages)} sx={{ minWidth: 'fit-content' }} />
          </Box>
        )}
      </Loaded>
    </SectionCard>
  );
}
