import { z } from 'zod';
import { defineCalls, nothing } from '../core';
import { assessmentRow } from './assessments';
import { actionItemRow } from './preparation';
import { projectStatus } from './projects';

const firstAssessments = z.object({ count: z.int(), rows: z.array(assessmentRow) });

export const deliveryCalls = defineCalls('assessments', {
  deliverySummary: {
    input: nothing,
    output: z.object({
      projects: z.record(projectStatus, z.int()),
      /** The sold projects that the caller may schedule, which leaves out those that another vendor delivers. */
      toSchedule: z.int(),
      /** Whose next step is the caller's, or that the caller tests. */
      myWork: firstAssessments,
      /** Not started on time, or not closed when proofreading was due. */
      late: firstAssessments,
      upcoming: firstAssessments,
      actionItems: z.object({ count: z.int(), rows: z.array(actionItemRow) }),
      /** The last six months, oldest first, as YYYY-MM. */
      closedByMonth: z.array(z.object({ month: z.string(), count: z.int() })),
    }),
  },
});
