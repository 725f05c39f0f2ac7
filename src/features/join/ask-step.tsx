import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_BADGE_LENGTH, MAX_PERSON_NAME_LENGTH } from '../../certify/people/identity';
import { t } from '../../i18n';
import { LANGUAGE_NAMES, LANGUAGES } from '../../i18n/languages';
import { askToJoin, type ClassInvitation, type OwnRequest } from '../../school/access/join-routes';
import { call } from '../../storage/school/client';
import { RadioGroup, TextField } from '../../ui/fields';
import { RequiredField } from '../school/access/inputs';
import { useTask } from '../supervisor/shared/use-task';
import { Failure, Step } from './join-parts';

interface AskStepProps {
  readonly invitation: ClassInvitation;
  readonly onAsked: (request: OwnRequest) => void;
}

export function AskStep({ invitation, onAsked }: AskStepProps): VNode {
  const [name, setName] = useState('');
  const [badge, setBadge] = useState('');
  const [language, setLanguage] = useState(invitation.language);
  const { busy, failure, run } = useTask();
  const ask = (): Promise<void> =>
    call(askToJoin, { body: { code: invitation.link, name, badge, language } }).then(onAsked);
  const title = [invitation.schoolName, invitation.groupName].filter(Boolean).join(t('dot'));
  return (
    <Step id="ask" title={title} onSubmit={() => run(ask)}>
      <RequiredField
        name="name"
        label={t('join.ask.name')}
        longest={MAX_PERSON_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <TextField
        name="badge"
        label={t('join.ask.badge')}
        value={badge}
        onChange={(text) => setBadge(text.slice(0, MAX_BADGE_LENGTH))}
      />
      <RadioGroup
        name="language"
        label={t('join.ask.language')}
        value={language}
        values={LANGUAGES}
        words={(each) => LANGUAGE_NAMES[each]}
        onChange={setLanguage}
      />
      <Failure text={failure} />
      <button class="button primary" data-do="ask" disabled={busy}>
        {t('join.ask.go')}
      </button>
    </Step>
  );
}
