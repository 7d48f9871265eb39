import { sqlMigration } from '@parapet/platform/database';
import { SIDED_COLUMNS } from '../assessments/sided-record';

export const createChecklists = sqlMigration(
  '2026-12-25T08:08',
  'CreateChecklists',
  `CREATE TABLE controls (${SIDED_COLUMNS},
     position integer NOT NULL,
     code text NOT NULL,
     title text NOT NULL,
     description text NOT NULL,
     result text,
     notes text NOT NULL DEFAULT '',
     finding_id uuid,
     version integer NOT NULL DEFAULT 1
   );
   CREATE INDEX ON controls (assessment_id, position);`,
);

export const createEarlierVerdicts = sqlMigration(
  '2026-12-25T15:45',
  'CreateEarlierVerdicts',
  `CREATE TABLE earlier_verdicts (${SIDED_COLUMNS},
     code text NOT NULL,
     title text NOT NULL,
     result text,
     notes text NOT NULL
   );`,
);
