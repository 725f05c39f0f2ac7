import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

export interface Tab {
  readonly id: string;
  readonly label: string;
  readonly content: ComponentChildren;
}

/** The pages of a sheet, one in view at a time. */
export function Tabs({ tabs }: { tabs: readonly Tab[] }): VNode {
  const [openId, setOpenId] = useState(tabs[0]?.id);
  const open = tabs.find((tab) => tab.id === openId);
  return (
    <>
      <nav class="tabs">
        {tabs.map(({ id, label }) => (
          <button key={id} type="button" data-tab={id} aria-current={id === openId} onClick={() => setOpenId(id)}>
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
