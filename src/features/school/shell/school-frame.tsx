import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../i18n';
import { navigate, urlOfPath } from '../../../ui/address';
import { useFocusOnOpen } from '../../../ui/focus';
import { IconButton } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import { GroupChooser, type EveryGroup } from './group-chooser';
import '../../../ui/forms.css';
import '../../exam/name-fonts.css';
import '../../houses/houses.css';
import '../../learn/page.css';
import '../../supervisor/supervisor.css';
import './shell.css';
import '../../exam/words/en/errors';
import '../../supervisor/words/en/supervisor';
import '../words/en/errors';
import '../words/en/shell';

const TABS = ['class', 'homework', 'roster', 'exams', 'results', 'observed', 'manage'] as const;
type Tab = (typeof TABS)[number];

/** Exams and the school's settings belong to no one group. */
const SHARED_TABS: readonly Tab[] = ['exams', 'manage'];

interface SchoolFrameProps {
  readonly tab: Tab;
  /** Left out on a tab's own page. */
  readonly title?: string | undefined;
  readonly actions?: ComponentChildren;
  readonly failure?: string | null | undefined;
  /** Whether the group can be chosen here. By default it can on a tab's own page. */
  readonly chooser?: boolean | EveryGroup | undefined;
  readonly children?: ComponentChildren;
}

export function SchoolFrame({
  tab,
  title,
  actions,
  failure,
  chooser = title === undefined && !SHARED_TABS.includes(tab),
  children,
}: SchoolFrameProps): VNode {
  const heading = useFocusOnOpen();
  return (
    <div class="learn supervisor school">
      <nav class="learn-nav" aria-label={t('school.tab.manage')}>
        <IconButton icon="home" label={t('goHome')} onClick={() => navigate(urlOfPath())} />
        {TABS.map((each) => (
          <PathButton key={each} path={['school', each]} look="" current={each === tab}>
            {t(`school.tab.${each}`)}
          </PathButton>
        ))}
      </nav>
      <main>
        <header>
          <div class="school-title">
            <h1 ref={heading} tabIndex={-1}>
              {title ?? t(`school.tab.${tab}`)}
            </h1>
            {chooser && <GroupChooser {...(chooser !== true && { every: chooser })} />}
          </div>
          <div class="buttons">{actions}</div>
        </header>
        {failure && (
          <p class="notice failure" role="alert" data-refused>
            {failure}
          </p>
        )}
        {children}
      </main>
    </div>
  );
}
