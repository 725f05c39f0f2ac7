import type { VNode } from 'preact';
import { restacked } from '../../../../engine/chip-stacks';
import { chipSetOf, type ChipStack } from '../../../../engine/chips';
import type { Cents } from '../../../../engine/money';
import { stackArt } from '../../../../felt/chips/art/stack';
import { describeRun } from '../../../../felt/chips/describe';
import { leftIn } from '../../../../felt/chips/make-change';
import { hasChipsOut, NO_WORK, undone, withTaking, workingChips, type Working } from '../../../../felt/chips/working';
import { t } from '../../../../i18n';
import { ArtCanvas } from '../../../../play/chips/art-canvas';
import { RealChips } from '../../../../play/chips/chips-picture';
import { betStack, commissionSource, prepaidStack } from '../../procedure/chips';
import type { PaiGowState } from '../../procedure/state';
import { sourceId } from '../../table/real-chips/bench';
import '../../../../felt/chips/words/en/handling';

const RADIUS = 21;

interface ChipTrayProps {
  readonly state: PaiGowState;
  readonly place: number;
  /** The winner was paid in full, so the commission is still to be taken. */
  readonly owes: boolean;
  readonly working: Working;
  readonly onChange: (working: Working) => void;
}

/** The bet and the chips that are out for it, side by side and with no sums, above the house's rack. */
export function ChipTray({ state, place, owes, working, onChange }: ChipTrayProps): VNode {
  const set = chipSetOf(state.house);
  const from = sourceId({ state }, place);
  const source = owes ? leftIn({ working }, from, commissionSource(state, place)) : [];
  const [out, taken] = [workingChips(working), working.taken?.chips ?? []];
  const stack = (chips: ChipStack, key: string): VNode | false =>
    chips.length > 0 && <RealChips {...{ chips, set }} radius={RADIUS} label={{ key }} />;
  const take = (chip: Cents): void => onChange({ ...working, taken: { from, chips: [...taken, chip] } });
  const one = (chip: Cents): string => describeRun({ chip, count: 1 }, set);
  const changes = { undo: undone(working), clear: NO_WORK };
  return (
    <>
      <div class="thumb-chips">
        <div class="chips-picture" aria-live="polite">
          {stack(betStack(state, place), 'chipLesson.bet')}
          {!owes && stack(prepaidStack(state, place), 'paiGow.thumb.prepaid')}
          {stack(restacked(taken), 'handling.taken')}
          {stack(out, owes ? 'paiGow.thumb.change' : 'chipLesson.pay')}
        </div>
        <div>
          {(['undo', 'clear'] as const).map((name) => (
            <button
              key={name}
              type="button"
              class="button"
              data-thumb={name}
              disabled={!hasChipsOut(working)}
              onClick={() => onChange(changes[name])}
            >
              {t(`handling.${name}`)}
            </button>
          ))}
        </div>
      </div>
      {owes && (
        <div class="thumb-source">
          <span>{t('paiGow.thumb.takeFrom')}</span>
          {[...new Set(source)].map((chip) => (
            <button
              key={chip}
              type="button"
              data-thumb={`take-${chip}`}
              aria-label={t('handling.takeOne', { chips: one(chip) })}
              onClick={() => take(chip)}
            >
              <ArtCanvas
                art={stackArt(
                  source.filter((each) => each === chip),
                  set,
                  RADIUS,
                )}
              />
            </button>
          ))}
        </div>
      )}
      <div class="thumb-rack" style={{ gridTemplateColumns: `repeat(${set.length}, minmax(0, 1fr))` }}>
        {set.map(({ value: chip }) => (
          <button
            key={chip}
            type="button"
            data-thumb={`chip-${chip}`}
            aria-label={t('paiGow.thumb.fromRack', { chips: one(chip) })}
            onClick={() => onChange(withTaking(working, { chip, count: 1 }))}
          >
            <ArtCanvas art={stackArt([chip, chip, chip], set, RADIUS)} />
          </button>
        ))}
      </div>
    </>
  );
}
