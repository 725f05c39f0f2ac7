import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface TabsProps<Id extends string> {
  readonly tabs: readonly { readonly id: Id; readonly content: ComponentChildren }[];
  readonly labelOf: (id: Id) => string;
  /** The tab to open at first. Without it, the tab that was open last time opens again. */
  readonly first?: string;
}

/** Remembered because a learner often looks up the same page many times. */
let lastOpened: string | undefined;

/** The pages of a sheet, shown one at a time. */
export function Tabs<Id extends string>({ tabs, labelOf, first }: TabsProps<Id>): VNode {
  const [openId, setOpenId] = useState(first ?? lastOpened);
  const open = tabs.find((tab) => tab.id === openId) ?? tabs[0];
  const select = (id: string): void => {
    lastOpened = id;
    setOpenId(id);
  };
  return (
    <>
      <nav class="tabs">
        {tabs.map(({ id }) => (
          <button key={id} type="button" data-tab={id} aria-current={id === open?.id} onClick={() => select(id)}>
            {labelOf(id)}
          </button>
        ))}
      </nav>
      <section key={openId} class="tab-page" aria-label={open && labelOf(open.id)} tabIndex={0}>
        {open?.content}
      </section>
    </>
  );
}
