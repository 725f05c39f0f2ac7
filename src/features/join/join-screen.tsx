import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../../game-api/screen';
import { t } from '../../i18n';
import { readCode, readOwnRequest, type CodeMeaning, type OwnRequest } from '../../school/access/join-routes';
import { isAtSchool } from '../../storage/browser/at-school';
import { call } from '../../storage/school/client';
import { memberships } from '../../storage/school/membership';
import { replaceUrl, urlOfPath } from '../../ui/address';
import { useLoaded } from '../../ui/use-loaded';
import { useSignalValue } from '../../ui/use-signal-value';
import { DevicePage } from '../settings/shared/device-page';
import { explainTaskError } from '../supervisor/shared/use-task';
import { AskStep } from './ask-step';
import { CodeStep } from './code-step';
import { EnterStep } from './enter-step';
import { RequestStep } from './request-step';

interface Progress {
  readonly code?: { readonly text: string; readonly meaning: CodeMeaning };
  readonly request?: OwnRequest;
  readonly trouble?: string;
}

async function lookUp(text: string): Promise<Progress> {
  return { code: { text, meaning: await call(readCode, { body: { code: text } }) } };
}

/** Scanning the class's code again must not lose a request that is waiting, or has been admitted. */
async function firstProgress(text: string | undefined): Promise<Progress> {
  const explain = (error: unknown): Progress => ({ trouble: explainTaskError(error) });
  const given = text ? await lookUp(text).catch(explain) : {};
  if (given.code?.meaning.kind === 'personal') return given;
  const request = await call(readOwnRequest).catch(() => undefined);
  const matters = request && request.state !== 'none' && !(given.code && request.state === 'refused');
  return matters ? { ...given, request } : given;
}

function Steps({ first }: { first: Progress }): VNode {
  const [{ code, request, trouble }, setProgress] = useState(first);
  const onAsked = (asked: OwnRequest): void => {
    replaceUrl(urlOfPath('join'));
    setProgress({ code, request: asked });
  };
  if (request) return <RequestStep first={request} onGone={() => setProgress({ code })} />;
  if (!code) return <CodeStep trouble={trouble} onCode={(text) => lookUp(text).then(setProgress)} />;
  if (code.meaning.kind === 'class') return <AskStep invitation={code.meaning} onAsked={onAsked} />;
  return <EnterStep person={code.meaning.person} code={code.text} onNotMe={() => setProgress({})} />;
}

function JoinSteps({ code }: { code: string | undefined }): VNode {
  const first = useLoaded(() => firstProgress(code), []);
  const signedIn = useSignalValue(memberships).find(({ state }) => state === 'in');
  return (
    <>
      {signedIn && <p class="notice">{t('join.signsOut', { name: signedIn.name })}</p>}
      {first.status === 'ready' && <Steps first={first.value} />}
    </>
  );
}

/** `#/join`, and `#/join/<code>` from a QR code. */
export function JoinScreen({ address }: ScreenProps): VNode {
  return (
    <DevicePage title={t('join.title')} narrow>
      <div class="device-column joining">
        {isAtSchool() ? <JoinSteps code={address.path[1]} /> : <p class="notice">{t('join.noSchool')}</p>}
      </div>
    </DevicePage>
  );
}
