import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { STAFF, TEACHERS, type StaffRole } from '../../../school/api/route';
import { Section } from '../../../ui/fields';
import { Icon } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import type { SchoolPageProps } from './page-props';
import { SchoolFrame } from './school-frame';

const PLACES = [
  { page: 'groups', icon: 'course', roles: STAFF },
  { page: 'staff', icon: 'supervisor', roles: ['administrator', 'auditor'] },
  { page: 'houses', icon: 'houses', roles: TEACHERS },
  { page: 'expiring', icon: 'mock', roles: STAFF },
  { page: 'move-in', icon: 'save', roles: TEACHERS },
  { page: 'log', icon: 'rules', roles: ['administrator', 'auditor'] },
  { page: 'account', icon: 'learner', roles: STAFF },
] as const;

/** Leads to everything that has no tab of its own. */
export function ManagePage({ staff: { account, schoolName } }: SchoolPageProps): VNode {
  const allowed = (roles: readonly StaffRole[]): boolean => roles.includes(account.role);
  return (
    <SchoolFrame tab="manage" title={schoolName || undefined}>
      <p class="quiet">{t('school.signedInAs', { name: account.name, role: t(`school.role.${account.role}`) })}</p>
      <ul class="learn-grid">
        {PLACES.filter(({ roles }) => allowed(roles)).map(({ page, icon }) => (
          <li key={page}>
            <PathButton path={['school', page]} look="learn-row">
              <b class="token">
                <Icon name={icon} />
              </b>
              <span>
                <b>{t(`school.place.${page}.name`)}</b>
                <small class="small-print">{t(`school.place.${page}.about`)}</small>
              </span>
            </PathButton>
          </li>
        ))}
      </ul>
      {account.role === 'administrator' && (
        <Section id="backups" title={t('school.backups.title')}>
          <p>{t('school.backups.how')}</p>
          <code>dragon-head school backup backup.gz</code>
          <p class="quiet">{t('school.backups.about')}</p>
        </Section>
      )}
    </SchoolFrame>
  );
}
