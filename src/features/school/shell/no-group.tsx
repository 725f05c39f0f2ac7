import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { mayChange } from './page-props';
import { useStaff } from './staff-context';
import '../words/en/shell';

/** Stands in for a page that needs a group, until there is one. */
export function NoGroup(): VNode {
  const { staff } = useStaff();
  return (
    <Section id="no-group" title={t('school.noGroup.title')}>
      <p>{t(`school.noGroup.${staff.account.role}`)}</p>
      {mayChange(staff) && (
        <PathButton path={['school', 'groups']} look="button primary">
          {t('school.noGroup.make')}
        </PathButton>
      )}
    </Section>
  );
}
