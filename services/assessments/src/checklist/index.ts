import type { Capability } from '@parapet/platform/service';
import { ChecklistHandlers } from './checklist.handlers';
import { Control } from './control.entity';
import { EarlierVerdict } from './earlier-verdict.entity';
import { createChecklists, createEarlierVerdicts } from './migrations';

export const checklist: Capability = {
  entities: [Control, EarlierVerdict],
  migrations: [createChecklists, createEarlierVerdicts],
  providers: [ChecklistHandlers],
};
