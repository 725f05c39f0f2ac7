import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../i18n';
import { StaffFrame } from '../../supervisor/shared/staff-frame';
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
  readonly back?: readonly string[];
  readonly actions?: ComponentChildren;
  readonly failure?: string | null | undefined;
  /** Whether the group can be chosen here. By default it can on a tab's own page. */
  readonly chooser?: boolean | EveryGroup | undefined;
  readonly children?: ComponentChildren;
}

export function SchoolFrame({
  tab,
  title,
  back,
  actions,
  failure,
  chooser = title === undefined && !SHARED_TABS.includes(tab),
  children,
}: SchoolFrameProps): VNode {
  return (
    <StaffFrame
      root="school"
      labels={{ tabs: t('school.tab.manage'), home: t('goHome') }}
      tabs={TABS}
      nameOf={(each) => t(`school.tab.${each}`)}
      besideTitle={chooser && <GroupChooser {...(chooser !== true && { every: chooser })} />}
      {...{ tab, title, back, actions, failure, children }}
    />
  );
}
