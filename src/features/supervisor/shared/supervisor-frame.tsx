import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { navigate, urlOfPath } from '../../../ui/address';
import { useFocusOnOpen } from '../../../ui/focus';
import { IconButton } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import { Reminders } from './reminders';
import type { FrameProps } from './supervisor-data';

const TABS = ['roster', 'exams', 'results', 'observed', 'class', 'about'] as const;

function DeviceFrame({ data, tab, title, actions, failure, children }: FrameProps): VNode {
  const heading = useFocusOnOpen();
  return (
    <div class="learn supervisor">
      <nav class="learn-nav" aria-label={t('supervisor.title')}>
        <IconButton icon="home" label={t('access.lock')} onClick={() => navigate(urlOfPath())} />
        {TABS.map((each) => (
          <PathButton key={each} path={['supervisor', each]} look="" current={each === tab}>
            {t(`supervisor.tab.${each}`)}
          </PathButton>
        ))}
      </nav>
      <main>
        <header>
          <h1 ref={heading} tabIndex={-1}>
            {title ?? t(`supervisor.tab.${tab}`)}
          </h1>
          <div class="buttons">{actions}</div>
        </header>
        {failure && (
          <p class="notice failure" role="alert" data-refused>
            {failure}
          </p>
        )}
        {title === undefined && <Reminders data={data} />}
        {children}
      </main>
    </div>
  );
}

export function SupervisorFrame(props: FrameProps): VNode {
  const Frame = props.data.school?.Frame ?? DeviceFrame;
  return <Frame {...props} />;
}
