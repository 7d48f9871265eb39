import type { RouteResponse } from '@parapet/contracts';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { ApiForm, CompanyInputs, NewPasswordInput, PageHeader, startSession, useBranding } from '../kit';
import { CheckedLink } from './links';
import { t } from './messages';
import { serverOrOffline, SIGN_IN } from './pieces';

type StepProps = RouteResponse<'startActivation'> & { token: string };

function CompanyStep({ token, details, onDone }: StepProps & { onDone: () => void }): ReactElement {
  return (
    <>
      <PageHeader title={t.activate.company} subtitle={t.activate.companyHint} />
      <ApiForm
        route="activateCustomer"
        input={{ token }}
        defaultValues={{ name: details.companyName }}
        submitLabel={t.continue}
        wideButton
        describeError={serverOrOffline}
        onDone={onDone}
      >
        <CompanyInputs autoFocus />
      </ApiForm>
    </>
  );
}

function PasswordStep({ token, details }: StepProps): ReactElement {
  const navigate = useNavigate();
  return (
    <>
      <PageHeader title={t.activate.title(details.companyName)} subtitle={t.activate.hint(details.email)} />
      <ApiForm
        route="activate"
        input={{ token }}
        defaultValues={{ name: details.name }}
        submitLabel={t.activate.submit}
        wideButton
        describeError={serverOrOffline}
        onDone={({ profile }) => {
          startSession(profile);
          void navigate('/auth/created', { replace: true });
        }}
      >
        <TextInput source="name" label={t.yourName} autoComplete="name" />
        <input hidden readOnly autoComplete="username" value={details.email} />
        <NewPasswordInput label={t.password} autoFocus />
      </ApiForm>
    </>
  );
}

export default function ActivatePage(): ReactElement {
  const signup = useBranding()?.allowSignup ? [{ label: t.login.signup, to: '/auth/signup' }] : [];
  return (
    <CheckedLink route="startActivation" steps={[SIGN_IN, ...signup]}>
      {(token, { details }, checkAgain) =>
        details.needsCompany ? (
          <CompanyStep token={token} details={details} onDone={checkAgain} />
        ) : (
          <PasswordStep token={token} details={details} />
        )
      }
    </CheckedLink>
  );
}
