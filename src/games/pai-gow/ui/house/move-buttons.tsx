import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';

interface MoveButtonsProps {
  /** Where a step up or down would take the item, if it can go there. */
  readonly placeAfter: (step: -1 | 1) => number | undefined;
  readonly onMove: (place: number) => void;
}

export function MoveButtons({ placeAfter, onMove }: MoveButtonsProps): VNode {
  const places = [
    ['up', placeAfter(-1)],
    ['down', placeAfter(1)],
  ] as const;
  if (places.every(([, place]) => place === undefined)) return <></>;
  return (
    <>
      {places.map(([id, place]) => (
        <ActionButton
          key={id}
          id={id}
          disabled={place === undefined}
          onClick={() => place !== undefined && onMove(place)}
        >
          {t(`paiGow.editor.${id}`)}
        </ActionButton>
      ))}
    </>
  );
}
