import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../i18n';
import { PathButton } from '../../ui/path-button';
import { DevicePage } from '../settings/shared/device-page';
import '../../ui/sheet.css';
import './homework.css';
import './words/en/homework';

const TABS = { homework: 'homework.title', 'my-school': 'homework.account' } as const;

/** A learner's one page about their school. Each tab has an address of its own. */
export function SchoolPage({ tab, children }: { tab: keyof typeof TABS; children: ComponentChildren }): VNode {
  return (
    <DevicePage title={t('homework.mySchool')} narrow>
      <nav class="tabs" aria-label={t('homework.mySchool')}>
        {Object.entries(TABS).map(([path, name]) => (
          <PathButton key={path} path={[path]} look="" current={path === tab}>
            {t(name)}
          </PathButton>
        ))}
      </nav>
      {children}
    </DevicePage>
  );
}
