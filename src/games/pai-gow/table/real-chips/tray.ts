import { handOver } from '../../../../felt/chips/bench';
import { hasChipsOut } from '../../../../felt/chips/working';
import { putBackButtons, workingStack } from '../../../../felt/chips/working-stack';
import { combine, EMPTY_LAYER, lazyMenu, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
import type { MenuItem } from '../../../../felt/table';
import { playersMayBank } from '../../procedure/house';
import { defaultTarget, targetName, type PayTarget } from '../gestures/pay';
import { chipTrayOf } from '../layout/chip-spots';
import { stakeId, stakes } from '../selectors';
import { word, type TableView } from '../view';
import { benchOf, chipTarget, placeOwing } from './bench';

function handOverItem(view: TableView, target: PayTarget): MenuItem & { readonly run: () => void } {
  const run = (): void => handOver(benchOf(view), chipTarget(view, target));
  return { id: target.type, label: word(`button.${target.type}`), run };
}

/** A menu line that gives the working stack to a target. There is none until chips are out for it. */
export function handOverItems(view: TableView, target: PayTarget): MenuItem[] {
  const owing = placeOwing(view);
  const fits = target.type === 'commission' ? target.place === owing : owing === undefined;
  return fits && hasChipsOut(view.draft.working) ? [handOverItem(view, target)] : [];
}

function everyBet(view: TableView): MenuItem[] {
  return stakes(view.state).map((stake) => {
    const target = { type: 'pay', ...stake } as const;
    return { ...handOverItem(view, target), id: stakeId(stake), label: targetName(view.state, target) };
  });
}

/** What the tray's button is for: the chips that were taken, the bet that was sized into, or the bet in hand. */
function confirmedTarget(view: TableView): PayTarget | undefined {
  const owing = placeOwing(view);
  if (owing !== undefined) return { type: 'commission', place: owing };
  const aimed = stakes(view.state).find((stake) => stakeId(stake) === view.draft.working.aim);
  return aimed ? { type: 'pay', ...aimed } : defaultTarget(view.state, 'pay');
}

/** The working stack, which may stand against a bet. */
export function chipsOut(view: TableView): Layer {
  if (!hasChipsOut(view.draft.working)) return EMPTY_LAYER;
  const owing = placeOwing(view);
  if (owing !== undefined)
    return workingStack(benchOf(view), handOverItems(view, { type: 'commission', place: owing }));
  return workingStack(
    benchOf(view),
    lazyMenu(() => [
      { id: 'pay', label: word('button.pay'), items: everyBet(view) },
      ...(playersMayBank(view.state.house) ? handOverItems(view, { type: 'house-bet' }) : []),
    ]),
  );
}

/** The buttons that put the working stack back, or hand it over. */
export function chipButtons(view: TableView): Layer {
  if (!hasChipsOut(view.draft.working)) return EMPTY_LAYER;
  const boxes = chipTrayOf(view.layout);
  const target = confirmedTarget(view);
  const id = target?.type === 'commission' ? target.type : 'pay';
  const tap = target ? handOverItem(view, target).run : everyBet(view);
  const detail = target ? targetName(view.state, target) : word('aim.choose');
  return combine([
    putBackButtons(benchOf(view), boxes),
    button(id, word(`button.${target?.type ?? id}`), boxes.confirm, 'primary', tap, { detail }),
  ]);
}
