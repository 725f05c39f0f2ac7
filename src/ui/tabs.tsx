import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

export interface Tab {
  readonly id: string;
  readonly label: string;
  readonly content: ComponentChildren;
}

/** Someone who is learning one page looks it up again and again. */
let lastOpened: string | undefined;

/** The pages of a sheet, one in view at a time. */
export function Tabs({ tabs, first }: { tabs: readonly Tab[]; first?: string }): VNode {
  const [openId, setOpenId] = useState(first ?? lastOpened);
  const open = tabs.find((tab) => tab.id === openId) ?? tabs[0];
  const turnTo = (id: string): void => {
    lastOpened = id;
    setOpenId(id);
  };
  return (
    <>
      <nav class="tabs">
        {tabs.map(({ id, label }) => (
          <button key={id} type="button" data-tab={id} aria-current={id === open?.id} onClick={() => turnTo(id)}>
            {label}
          </button>
        ))}
      </nav>
      <section key={openId} class="tab-page" aria-label={open?.label} tabIndex={0}>
        {open?.content}
      </section>
    </>
  );
}
