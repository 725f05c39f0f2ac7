import type { VNode } from 'preact';
import { CHIPS, chipsFor, formatMoney } from '../../../../engine/money';
import { chipsArt } from '../../../../felt/art/chip';
import { ArtCanvas } from '../../../../play/chips/art-canvas';
import { multiplyLast, sumOf, TIMES, type Draft } from '../../table/draft';
import { word } from '../../table/view';

interface LabelTrayProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

export function LabelTray({ draft, onChange }: LabelTrayProps): VNode {
  const sum = sumOf(draft);
  const changes = {
    times: multiplyLast(draft),
    undo: { ...draft, chips: draft.chips.slice(0, -1) },
    clear: { ...draft, chips: [] },
  };
  return (
    <>
      <div class="thumb-tray">
        <output aria-label={word('thing.sum', { sum })} data-sum={sum}>
          {sum > 0 && <ArtCanvas art={chipsArt(draft.chips.flatMap(chipsFor), 13)} />}
          {formatMoney(sum)}
        </output>
        {(['times', 'undo', 'clear'] as const).map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            data-thumb={name}
            disabled={sum === 0}
            onClick={() => onChange(changes[name])}
          >
            {word(`button.${name}`, { times: TIMES })}
          </button>
        ))}
      </div>
      <div class="thumb-rack">
        {CHIPS.map((chip) => (
          <button
            key={chip}
            type="button"
            data-thumb={`chip-${chip}`}
            aria-label={word('thing.chip', { chip })}
            onClick={() => onChange({ ...draft, chips: [...draft.chips, chip] })}
          >
            <ArtCanvas art={chipsArt([chip], 25)} />
          </button>
        ))}
      </div>
    </>
  );
}
