import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n';
import './long-list.css';
import './words/en/ui';

/** How many marks a page draws at first, and how many each "Show more" adds. */
const PAGE_SIZE = 50;

/** How many of one list's `count` marks to draw at first, when all the lists on the page have `total` marks. */
export function firstPageSize(count: number, total: number): number {
  return total <= PAGE_SIZE ? count : Math.ceil((count * PAGE_SIZE) / total);
}

interface LongListProps<Item> {
  readonly items: readonly Item[];
  /** How many to draw at first. */
  readonly first?: number;
  readonly class?: string;
  /** Draws one `li`. */
  readonly children: (item: Item, index: number) => VNode;
}

/** A list of marks that draws the first few, with a button to show more. */
export function LongList<Item>(props: LongListProps<Item>): VNode {
  const { items, first = PAGE_SIZE, class: className = 'marks', children: draw } = props;
  const [added, setAdded] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  const shown = Math.min(items.length, first + added);

  // The button moves far down the page or disappears, so the focus goes to the first new row.
  useLayoutEffect(() => {
    const row = added > 0 && list.current?.children[first + added - PAGE_SIZE];
    if (!(row instanceof HTMLElement)) return;
    row.tabIndex = -1;
    row.focus();
  }, [added]);

  return (
    <>
      <ol ref={list} class={className}>
        {items.slice(0, shown).map(draw)}
      </ol>
      {shown < items.length && (
        <p class="more-marks">
          <button type="button" class="button" data-more-marks onClick={() => setAdded(added + PAGE_SIZE)}>
            {t('list.showMore')}
          </button>
          <span>{t('list.shownOf', { shown, all: items.length })}</span>
        </p>
      )}
    </>
  );
}
