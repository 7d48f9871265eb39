import { plural } from '../../kit';

export const t = {
  title: 'Controls',
  control: 'Control',
  code: 'Reference',
  description: 'What is required',
  result: 'Result',
  results: {
    met: 'Met',
    partial: 'Partly met',
    notMet: 'Not met',
    notApplicable: 'Not applicable',
    open: 'Not assessed',
  },
  notes: 'Notes',
  notesHint: 'Printed in the report, and shown to the customer once the assessment is closed.',
  evidence: 'Evidence',
  addEvidence: 'Drop evidence here, or choose it',
  sharedEvidence: 'Both sides see these files.',
  open: 'Open',
  none: 'No checklist',
  noneHint: 'A compliance service brings its controls with it. Until the assessment closes, engineers can add more.',
  add: 'Add control',
  fromService: "Add a service's controls",
  service: 'Service',
  serviceHas: (count: number) =>
    count
      ? `It has ${plural(count, 'control')}.`
      : 'It has no controls. Import them from a CSV file on its page in the catalog.',
  added: (count: number) => `${plural(count, 'control')} added.`,
  raise: 'Make a finding',
  raised: 'A draft finding is in the pentest.',
  finding: 'Open its finding',
  removeQuestion: {
    title: 'Remove this control?',
    message: 'Its result and notes are lost. Its evidence stays among the files.',
  },
};
