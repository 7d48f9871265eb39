import { Box, Typography, type PaletteColor } from '@mui/material';
import type { Branding } from '@parapet/contracts';
import type { ReactElement } from 'react';
import { Row, useBranding } from '../kit';

const PRODUCT_NAME = 'Parapet';
const BATTLEMENT = 'M8 8h4v3h2V8h4v3h2V8h4v9c0 4-3.5 6.5-8 8.5-4.5-2-8-4.5-8-8.5z';

const initialOf = (name = ''): string => /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '';

/** The tab's icon, after the same rule as the mark below. */
export function iconOf({ name, logoUrl }: Branding, { main, contrastText }: PaletteColor): string {
  if (logoUrl || name === PRODUCT_NAME) return logoUrl ?? '/favicon.svg';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${main}"/>
    <text x="16" y="22.5" text-anchor="middle" font-family="sans-serif" font-size="18" font-weight="bold" fill="${contrastText}">${initialOf(name)}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The vendor's name with its logo, or its initial: another vendor does not wear the product's mark. */
export function Brand({ size = 26 }: { size?: number }): ReactElement {
  const { name, logoUrl } = useBranding() ?? {};
  return (
    <Row sx={{ flexWrap: 'nowrap', gap: 1.25, minWidth: 0 }}>
      {logoUrl ? (
        <Box component="img" src={logoUrl} alt="" sx={{ height: size, maxWidth: size * 4, objectFit: 'contain' }} />
      ) : (
        <Box
          component="svg"
          aria-hidden
          viewBox="0 0 32 32"
          sx={{
            width: size,
            flexShrink: 0,
            borderRadius: '25%',
            bgcolor: 'primary.main',
            color: 'primary.contrastText',
          }}
        >
          {name === PRODUCT_NAME ? (
            <path d={BATTLEMENT} fill="currentColor" />
          ) : (
            <text x={16} y={22.5} textAnchor="middle" fontSize={18} fontWeight={650} fill="currentColor">
              {initialOf(name)}
            </text>
          )}
        </Box>
      )}
      <Typography noWrap sx={{ fontSize: size * 0.58, fontWeight: 650, letterSpacing: '-0.015em' }}>
        {name}
      </Typography>
    </Row>
  );
}
