import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { Reminders } from './reminders';
import { StaffFrame } from './staff-frame';
import type { FrameProps } from './supervisor-data';

const TABS = ['roster', 'exams', 'results', 'observed', 'class', 'about'] as const;

function DeviceFrame({ data, tab, title, actions, failure, children }: FrameProps): VNode {
  return (
    <StaffFrame
      root="supervisor"
      labels={{ tabs: t('supervisor.title'), home: t('access.lock') }}
      tabs={TABS}
      nameOf={(each) => t(`supervisor.tab.${each}`)}
      {...{ tab, title, actions, failure }}
    >
      {title === undefined && <Reminders data={data} offersCode={tab === 'roster'} />}
      {children}
    </StaffFrame>
  );
}

export function SupervisorFrame(props: FrameProps): VNode {
  const Frame = props.data.school?.Frame ?? DeviceFrame;
  return <Frame {...props} />;
}
