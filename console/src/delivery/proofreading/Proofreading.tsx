import { Box, Card, MenuItem, Tab, Tabs, TextField } from '@mui/material';
import { LIMITS, type AssessmentDetails, type ReportRow } from '@parapet/contracts';
import { useState, type ReactElement } from 'react';
import {
  apiUrl,
  APP_BAR_HEIGHT,
  Column,
  DownloadButton,
  EmptyState,
  Lazy,
  Loaded,
  Muted,
  Row,
  TabLabel,
  useApi,
  useProfile,
  type Loader,
} from '../../kit';
import { t as reportWords } from '../reports/messages';
import { ApproveButton, RegenerateButton, RejectButton } from '../reports/report-actions';
import { ReportNotice, ReportStatus } from '../reports/Reports';
import { isInReview, reportLabel, useReports } from '../reports/useReports';
import { SectionEditor } from '../sections/SectionEditor';
import { Changes } from './Changes';
import { Comments } from './Comments';
import { FindingTexts } from './FindingTexts';
import { t } from './messages';

interface Props {
  assessment: AssessmentDetails;
  report: ReportRow;
}

const loadViewer: Loader<{ url: string }> = () => import('./PdfViewer');

function Document({ report: { id, assessmentId, format } }: Pick<Props, 'report'>): ReactElement {
  const url = apiUrl('downloadUpload', { id: assessmentId, uploadId: id });
  return (
    <Card
      sx={{
        position: { md: 'sticky' },
        top: APP_BAR_HEIGHT + 16,
        height: { xs: '70vh', md: `calc(100vh - ${APP_BAR_HEIGHT + 32}px)` },
      }}
    >
      {format === 'pdf' ? (
        <Lazy key={id} load={loadViewer} props={{ url }} />
      ) : (
        <EmptyState title={t.pdf.word} hint={t.pdf.wordHint} />
      )}
    </Card>
  );
}

function Texts({ assessment: { id, pentestId }, report }: Props): ReactElement {
  const [tab, setTab] = useState<keyof typeof t.tabs>('sections');
  const sections = useApi('listSections', { id });
  const comments = useApi('listReviewComments', { id, limit: LIMITS.pageRows });
  const open = comments.data?.reviewComments.filter(({ resolvedAt }) => !resolvedAt).length;
  return (
    <Column>
      <Tabs value={tab} onChange={(_, chosen: typeof tab) => setTab(chosen)} variant="scrollable">
        {Object.entries(t.tabs).map(([value, label]) => (
          <Tab key={value} value={value} label={<TabLabel label={label} count={value === 'comments' ? open : 0} />} />
        ))}
      </Tabs>
      {tab === 'sections' && (
        <Loaded query={sections}>
          {(reply) =>
            reply.sections.map((section) => <SectionEditor key={section.id} assessmentId={id} section={section} />)
          }
        </Loaded>
      )}
      {tab === 'findings' && pentestId && <FindingTexts pentestId={pentestId} />}
      {tab === 'changes' && <Changes report={report} />}
      {tab === 'comments' && (
        <Loaded query={comments}>{(reply) => <Comments assessmentId={id} comments={reply.reviewComments} />}</Loaded>
      )}
    </Column>
  );
}

function Desk({ assessment, reports }: { assessment: AssessmentDetails; reports: ReportRow[] }): ReactElement {
  const { user } = useProfile();
  const [chosenId, choose] = useState<string>();
  const finished = reports.filter(({ size }) => size !== null);
  const readable = finished.find((one) => one.format === 'pdf' && one.status === 'ready' && !one.stale);
  const report = finished.find(({ id }) => id === chosenId) ?? readable ?? finished[0];
  const [latest] = reports;
  const underWay = latest?.size === null && <ReportNotice report={latest} />;
  if (!report) {
    return (
      <Card>
        <EmptyState title={t.noReport} hint={underWay ? undefined : t.noReportHint} />
        {underWay && <Box sx={{ p: 2 }}>{underWay}</Box>}
      </Card>
    );
  }
  const { moves } = assessment;
  const mayApprove = ({ authorId }: ReportRow): boolean => authorId !== user.id || user.roles.includes('vendor_admin');
  const candidates = finished.filter((one) => one.status === 'ready' && !one.stale && mayApprove(one));
  const offersApproval = moves.includes('approve') && isInReview(report) && report.status === 'ready';
  return (
    <Column>
      <Row>
        <TextField
          select
          label={t.report}
          value={report.id}
          onChange={({ target }) => choose(target.value)}
          sx={{ width: 340, maxWidth: '100%' }}
        >
          {finished.map((one) => (
            <MenuItem key={one.id} value={one.id}>
              {reportLabel(one)}
            </MenuItem>
          ))}
        </TextField>
        <ReportStatus report={report} />
        <Row sx={{ ml: 'auto' }}>
          <DownloadButton route="downloadUpload" input={{ id: assessment.id, uploadId: report.id }} />
          {moves.includes('report') && report.generated && report.status !== 'released' && (
            <RegenerateButton report={report} onDone={() => choose(undefined)} />
          )}
          {moves.includes('reject') && isInReview(report) && <RejectButton report={report} />}
          {offersApproval && <ApproveButton assessment={assessment} report={report} candidates={candidates} />}
        </Row>
      </Row>
      {offersApproval && !mayApprove(report) && <Muted>{reportWords.ownReport}</Muted>}
      {underWay || <ReportNotice report={report} />}
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
        }}
      >
        <Document report={report} />
        <Texts assessment={assessment} report={report} />
      </Box>
    </Column>
  );
}

export function Proofreading({ assessment }: Pick<Props, 'assessment'>): ReactElement {
  const query = useReports(assessment.id);
  return <Loaded query={query}>{({ reports }) => <Desk assessment={assessment} reports={reports} />}</Loaded>;
}
