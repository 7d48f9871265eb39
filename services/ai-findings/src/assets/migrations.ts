import { sqlMigration } from '@parapet/platform/database';

export const createAssets = sqlMigration(
  '2026-12-25T08:01',
  'CreateAssets',
  `CREATE TABLE assets (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    project_id uuid NOT NULL,
    customer_id uuid NOT NULL,
    draft_of uuid,
    published_to uuid GENERATED ALWAYS AS (CASE WHEN draft_of IS NULL THEN customer_id END) STORED,
    name text NOT NULL,
    description text NOT NULL DEFAULT '',
    tags text[] NOT NULL DEFAULT '{}',
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL DEFAULT now(),
    deleted_at timestamptz,
    deleted_by uuid
  );
  CREATE UNIQUE INDEX assets_by_name ON assets (project_id, lower(name)) WHERE deleted_at IS NULL;
  CREATE INDEX ON assets (lower(name), id) WHERE deleted_at IS NULL;
  CREATE INDEX ON assets USING gin (name gin_trgm_ops);
  CREATE INDEX ON assets (project_id, deleted_at) WHERE deleted_at IS NOT NULL;`,
);

export const createAssetNotes = sqlMigration(
  '2026-12-25T10:00',
  'CreateAssetNotes',
  `CREATE TABLE asset_notes (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    asset_id uuid NOT NULL REFERENCES assets ON DELETE CASCADE,
    project_id uuid NOT NULL,
    customer_id uuid NOT NULL,
    vendor_id uuid NOT NULL,
    description text NOT NULL,
    tags text[] NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
  );
  CREATE INDEX ON asset_notes (asset_id);`,
);

export const indexAssetCounts = sqlMigration(
  '2026-12-25T16:10',
  'IndexAssetCounts',
  'CREATE INDEX ON assets (project_id, draft_of) WHERE deleted_at IS NULL',
);
