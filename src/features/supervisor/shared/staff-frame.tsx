import type { ComponentChildren, VNode } from 'preact';
import { navigate, urlOfPath } from '../../../ui/address';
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
  readonly besideTitle?: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly failure?: string | null | undefined;
  readonly children?: ComponentChildren;
}

/** The tabs and the heading of a supervisor's page, on a tablet or at a school. */
export function StaffFrame<Tab extends string>(props: StaffFrameProps<Tab>): VNode {
  const { root, labels, tabs, tab, nameOf, title, besideTitle, actions, failure, children } = props;
  const heading = (
    <h1 ref={useFocusOnOpen()} tabIndex={-1}>
      {title ?? nameOf(tab)}
    </h1>
  );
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
          {root === 'school' ? (
            <div class="school-title">
              {heading}
              {besideTitle}
            </div>
          ) : (
            heading
          )}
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
