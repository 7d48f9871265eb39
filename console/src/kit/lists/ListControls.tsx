import FilterIcon from '@mui/icons-material/FilterListOutlined';
import SearchIcon from '@mui/icons-material/SearchOutlined';
import { Box, MenuItem, TextField } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useIsPhone } from '../hooks';
import { common, t } from '../messages';
import { IconAction } from '../ui/buttons';
import type { ListFilter, Sort } from './types';

const TYPING_PAUSE_MS = 250;

interface SearchFieldProps {
  value: string;
  /** Called once typing pauses. */
  onChange: (value: string) => void;
  label?: string;
  autoFocus?: boolean;
}

export function SearchField({ value, onChange, label = common.search, autoFocus }: SearchFieldProps): ReactElement {
  const [text, setText] = useState(value);
  const reported = useRef(value);
  const timer = useRef<number>(undefined);
  useEffect(() => {
    if (value !== reported.current) setText((reported.current = value));
  }, [value]);
  useEffect(() => () => clearTimeout(timer.current), []);

  const type = (typed: string): void => {
    setText(typed);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => onChange((reported.current = typed)), TYPING_PAUSE_MS);
  };
  return (
    <TextField
      type="search"
      placeholder={label}
      value={text}
      autoFocus={autoFocus}
      onChange={(event) => type(event.target.value)}
      slotProps={{
        htmlInput: { 'aria-label': label },
        input: { startAdornment: <SearchIcon sx={{ mr: 0.75, ml: -0.5, color: 'text.secondary' }} /> },
      }}
    />
  );
}

interface FilterFieldProps {
  filter: ListFilter;
  value: string | string[] | undefined;
  onChange: (value: string | null) => void;
}

export function FilterField({ filter, value, onChange }: FilterFieldProps): ReactElement {
  const values = [value ?? []].flat();
  const { label, choices = [], render } = filter;
  const names = values.map((id) => choices.find((choice) => choice.id === id)?.name ?? '');
  return (
    <Box sx={{ flex: { xs: '1 1 130px', sm: render ? '0 1 220px' : '0 1 150px' }, minWidth: 0 }}>
      {render?.(values[0] ?? null, onChange) ?? (
        <TextField
          select
          label={label}
          value={choices.find(({ id }) => values.includes(id))?.id ?? ''}
          onChange={(event) => onChange(event.target.value || null)}
          slotProps={{ select: { renderValue: () => names.join(', ') } }}
        >
          <MenuItem value="">{common.all}</MenuItem>
          {choices.map(({ id, name }) => (
            <MenuItem key={id} value={id}>
              {name}
            </MenuItem>
          ))}
        </TextField>
      )}
    </Box>
  );
}

interface SortFieldProps {
  columns: { label: string; sort?: string }[];
  value: Sort;
  onChange: (sort: Sort) => void;
}

/** Stands in for the table's head where rows are cards. */
export function SortField({ columns, value, onChange }: SortFieldProps): ReactNode {
  const choices = columns.flatMap(({ label, sort: field }) =>
    field ? (['ASC', 'DESC'] as const).map((order) => ({ field, order, name: t.list.sorted[order](label) })) : [],
  );
  if (choices.length === 0) return null;
  return (
    <TextField
      select
      label={t.list.sortBy}
      value={choices.find(({ field, order }) => field === value.field && order === value.order)?.name ?? ''}
      onChange={(event) => onChange(choices.find(({ name }) => name === event.target.value) ?? value)}
      sx={{ flex: '1 1 130px' }}
    >
      {choices.map(({ name }) => (
        <MenuItem key={name} value={name}>
          {name}
        </MenuItem>
      ))}
    </TextField>
  );
}

interface ListControlsProps {
  search?: string | false;
  filters: ListFilter[];
  filter: Record<string, string | string[] | undefined>;
  onChange: (values: Record<string, string | null>) => void;
  sortField: ReactNode;
}

/** On a phone the filters would push the rows off the screen, so they fold away unless one is in use. */
export function ListControls({ search, filters, filter, onChange, sortField }: ListControlsProps): ReactElement {
  const folds = useIsPhone() && search !== false && filters.length > 0;
  const [isChosenOpen, setOpen] = useState<boolean>();
  const isOpen = !folds || (isChosenOpen ?? filters.some(({ name }) => filter[name]));
  return (
    <>
      {search !== false && (
        <Box sx={{ flex: { xs: '1 1 80%', sm: '0 1 260px' } }}>
          <SearchField label={search} value={String(filter.q ?? '')} onChange={(q) => onChange({ q })} />
        </Box>
      )}
      {folds && (
        <IconAction
          label={t.list.filters}
          icon={FilterIcon}
          color={isOpen ? 'primary' : 'default'}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      )}
      {isOpen &&
        filters.map((one) => (
          <FilterField
            key={one.name}
            filter={one}
            value={filter[one.name]}
            onChange={(value) => onChange({ [one.name]: value })}
          />
        ))}
      {isOpen && sortField}
    </>
  );
}
