import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { useAddress } from '../../../ui/address';
import { PathButton } from '../../../ui/path-button';
import '../words/en/shell';

const PAGES = ['person', 'learner', 'devices', 'person-data'] as const;

/** Joins the four pages that the school has about one person. */
export function PersonTabs({ person }: { person: string }): VNode {
  const [, current] = useAddress().path;
  return (
    <nav class="person-tabs" aria-label={t('school.person.tabs')}>
      {PAGES.map((page) => (
        <PathButton key={page} path={['school', page, person]} look="" current={page === current}>
          {t(`school.person.${page}`)}
        </PathButton>
      ))}
    </nav>
  );
}
