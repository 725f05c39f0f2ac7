import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Box, MenuItem } from '../../felt/table';
import { t } from '../../i18n';
import { moveFocusByArrow } from '../../ui/focus';
import { Icon, IconButton } from '../../ui/icon';
import { positionBeside, usePositioned } from './popup-position';
import './menu.css';

export interface OpenMenu {
  readonly title: string;
  readonly near: Box;
  readonly items: readonly MenuItem[];
}

const MAX_IN_ONE_COLUMN = 5;

/** The menu of moves for one object on the table. */
export function Menu({ menu, onClose }: { menu: OpenMenu; onClose: () => void }): VNode {
  const [trail, setTrail] = useState<readonly string[]>([]);
  let { title, items } = menu;
  for (const id of trail) {
    const item = items.find((each) => each.id === id);
    if (item && 'items' in item) ({ label: title, items } = item);
  }

  const ref = usePositioned<HTMLDivElement>((size, stage) => positionBeside(menu.near, size, stage), [menu, trail]);
  useLayoutEffect(
    () => ref.current?.querySelector<HTMLElement>('[data-item]')?.focus({ preventScroll: true }),
    [trail],
  );

  // The tap that opens a menu ends in a click on whatever is then under the finger. A real press begins in the menu.
  const pressed = useRef(false);
  const dropGhostClick = (event: MouseEvent): void => {
    const byKeyboard = event.detail === 0;
    if (!pressed.current && !byKeyboard) event.stopPropagation();
  };

  const back = (): void => (trail.length > 0 ? setTrail(trail.slice(0, -1)) : onClose());
  const choose = (item: MenuItem): void => {
    if ('items' in item) return setTrail([...trail, item.id]);
    if (!item.stay) onClose();
    item.run();
  };

  return (
    <>
      <div
        class="menu-scrim"
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          // Without this, the mouse events that follow a touch would land on the table.
          event.preventDefault();
          onClose();
        }}
      />
      <div
        ref={ref}
        class="menu"
        role="dialog"
        aria-label={title}
        onPointerDown={() => (pressed.current = true)}
        onClickCapture={dropGhostClick}
        onKeyDown={(event) => (event.key === 'Escape' ? back() : moveFocusByArrow(event))}
      >
        <header>
          {trail.length > 0 && <IconButton icon="back" label={t('back')} onClick={back} />}
          <h2>{title}</h2>
          <IconButton icon="close" label={t('close')} onClick={onClose} />
        </header>
        <div class={items.length > MAX_IN_ONE_COLUMN ? 'menu-items many' : 'menu-items'}>
          {items.map((item) => (
            <button key={item.id} type="button" data-item={item.id} onClick={() => choose(item)}>
              {item.label}
              {'items' in item && <Icon name="next" />}
            </button>
          ))}
        </div>
      </div>
    </>
  );
}
