import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../i18n';
import { navigate, urlOfPath, useAddress } from '../../../ui/address';
import { useFocusOnOpen } from '../../../ui/focus';
import { IconButton } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';

interface StaffFrameProps<Tab extends string> {
  /** The first part of each tab's path. */
  readonly root: 'supervisor' | 'school';
  readonly labels: { readonly tabs: string; readonly home: string };
  readonly tabs: readonly Tab[];
  readonly tab: Tab;
  readonly nameOf: (tab: Tab) => string;
  /** Left out on a tab's own page. */
  readonly title: string | undefined;
  /** Where Back leads from an inner page, under the root. By default it is the tab's own page. */
  readonly back?: readonly string[] | undefined;
  readonly besideTitle?: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly failure?: string | null | undefined;
  readonly children?: ComponentChildren;
}

/** The tabs and the heading of a supervisor's page, on a tablet or at a school. */
export function StaffFrame<Tab extends string>(props: StaffFrameProps<Tab>): VNode {
  const { root, labels, tabs, tab, nameOf, title, back = [tab], besideTitle, actions, failure, children } = props;
  const heading = useFocusOnOpen();
  const { path } = useAddress();
  const isInner = title !== undefined && path.join('/') !== `${root}/${tab}`;
  return (
    <div class={root === 'school' ? 'learn supervisor school' : 'learn supervisor'}>
      <nav class="learn-nav" aria-label={labels.tabs}>
        <IconButton icon="home" label={labels.home} onClick={() => navigate(urlOfPath())} />
        {tabs.map((each) => (
          <PathButton key={each} path={[root, each]} look="" current={each === tab}>
            {nameOf(each)}
          </PathButton>
        ))}
      </nav>
      <main>
        <header>
          <div class="staff-title">
            <div>
              {isInner && (
                <IconButton icon="back" label={t('back')} onClick={() => navigate(urlOfPath(root, ...back))} />
              )}
              <h1 ref={heading} tabIndex={-1}>
                {title ?? nameOf(tab)}
              </h1>
            </div>
            {besideTitle}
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
