import { handOver, type Bench } from '../../../../felt/chips/bench';
import { tubeRack } from '../../../../felt/chips/tube-rack';
import { hasChipsOut } from '../../../../felt/chips/working';
import { putBackButtons, workingStack } from '../../../../felt/chips/working-stack';
import { combine, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
import { unpaidCells } from '../gestures/take-and-pay';
import type { TableView } from '../view';
import { spotName, word } from '../words';

/** The rack of real chips, the chips that are out of it, and the buttons that put them back or pay them. */
export function realRack(view: TableView, bench: Bench): Layer {
  const { working } = bench;
  if (!hasChipsOut(working)) return tubeRack(bench);
  const boxes = view.layout.bench;
  const payOn = (spot: string) => (): void => {
    const target = bench.targetOf(spot);
    if (target) handOver(bench, target);
  };
  const atEachBet = unpaidCells(view).map(({ spot }) => ({
    id: `bet-${spot.id}`,
    label: word('move.payOn', { name: spotName(spot.id) }),
    run: payOn(spot.id),
  }));
  return combine([
    tubeRack(bench),
    workingStack(bench, [{ id: 'pay', label: word('button.pay'), items: atEachBet }]),
    putBackButtons(bench, boxes),
    button('pay', word('button.pay'), boxes.pay, 'primary', working.aim === null ? atEachBet : payOn(working.aim)),
  ]);
}
