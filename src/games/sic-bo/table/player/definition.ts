import { CHIPS, type Cents } from '../../../../engine/money';
import { lightArt } from '../../../../felt/art/controls';
import { centre, type Box } from '../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { Sound } from '../../../../felt/sound/recipes';
import type { Cue, TableDefinition, View } from '../../../../felt/table-definition';
import { t } from '../../../../i18n';
import { isEnabled, stakeOn, type PlayerMove, type PlayerState } from '../../procedure/play-chips';
import type { Cell } from '../layout/board';
import { layOut, wellOf, type Layout } from '../layout/layout';
import { paidSprites, stakeSprites } from '../things/bet-chips';
import { boardSprites, isLit } from '../things/board';
import { closeUp, domeSprite, lidSprite } from '../things/dome';
import { rackSprites } from '../things/rack';
import { describeSpot, word } from '../words';

/** The selected chip. With none, a tap removes a chip, so that the keyboard can do what a long press does. */
interface PlayerDraft {
  readonly chip: Cents | null;
}

type PlayerView = View<PlayerState, PlayerMove, Layout, PlayerDraft>;

const FIRST_CHIP = 500;
const OFF_ALPHA = 0.35;

function spot(view: PlayerView, cell: Cell): Layer {
  const { state, draft, layout } = view;
  const { id } = cell.spot;
  const win = state.outcome?.wins[id];
  const sum = stakeOn(win !== undefined ? state.lastStakes : state.stakes, id);
  const name = describeSpot(state.house.pays, cell.spot);
  const lit = isLit(cell, state.outcome?.dice.faces ?? null) ? word('thing.lit', { spot: name }) : name;
  const label = sum > 0 ? t('sicBo.player.staked', { case: win ? 'won' : 'down', spot: lit, sum, win: win ?? 0 }) : lit;
  const hold = (): void => void view.send({ type: 'remove', spot: id });
  const { chip } = draft;
  const tap = chip === null ? hold : (): void => void view.send({ type: 'add', spot: id, chip });
  return {
    sprites: [
      ...(sum > 0 ? stakeSprites(`bet-${id}`, cell, sum, { from: centre(layout.rack) }) : []),
      ...(win ? paidSprites(`paid-${id}`, cell, win, centre(layout.dome)) : []),
    ],
    things: [{ id: `spot-${id}`, label, box: cell.box, tap, longPress: hold, repeats: true }],
  };
}

function chips(view: PlayerView): Layer {
  const { layout, draft } = view;
  const lights = CHIPS.filter((chip) => chip === draft.chip).map((chip): Sprite => {
    const box = wellOf(layout, chip);
    return { id: 'in-hand', art: lightArt(box.width, box.height), depth: DEPTH.chips - 1, ...centre(box) };
  });
  const pick = (chip: Cents | null) => (): void => {
    view.play('chip');
    view.edit(() => ({ chip }));
  };
  const things = CHIPS.map((chip) => ({
    id: `chip-${chip}`,
    label: t('sicBo.player.chip', { chip, case: chip === draft.chip ? 'picked' : 'other' }),
    box: wellOf(layout, chip),
    tap: pick(chip),
  }));
  const removing = draft.chip === null;
  const label = t(removing ? 'sicBo.player.removing' : 'sicBo.player.remove');
  return combine([
    { sprites: [...rackSprites(layout), ...lights], things },
    button('remove', label, layout.player.remove, removing ? 'primary' : 'plain', pick(removing ? FIRST_CHIP : null)),
  ]);
}

function control(view: PlayerView, type: 'spin' | 're-bet' | 'clear', box: Box): Layer {
  const label = t(`sicBo.player.${type}`);
  const layer = button(type, label, box, type === 'spin' ? 'primary' : 'plain', () => void view.send({ type }));
  if (isEnabled(view.state, type)) return layer;
  return {
    sprites: layer.sprites.map((sprite) => ({ ...sprite, alpha: OFF_ALPHA })),
    things: layer.things.map((thing) => ({ ...thing, label: t('sicBo.player.off', { label }) })),
  };
}

function compose(view: PlayerView): Layer {
  const { state, layout } = view;
  const dice = state.outcome?.dice ?? null;
  const held = Object.keys(state.outcome?.wins ?? state.stakes);
  const board = boardSprites(layout, state.house, dice?.faces ?? null, held);
  return combine([
    { sprites: [...board, domeSprite(layout, dice), lidSprite(layout, !dice)], things: [] },
    chips(view),
    ...(['spin', 're-bet', 'clear'] as const).map((type) => control(view, type, layout.player[type])),
    dice ? closeUp(layout, dice, () => undefined) : EMPTY_LAYER,
    ...layout.boardFor(state.house).cells.map((cell) => spot(view, cell)),
  ]);
}

function cue({ state, move }: PlayerView, before: PlayerState): Cue {
  const cueOf = (...sounds: Sound[]): Cue => ({ sounds, effects: [] });
  if (state.refused) return cueOf('knock');
  if (state.spins > before.spins) return (state.outcome?.net ?? 0) > 0 ? cueOf('rattle', 'chime') : cueOf('rattle');
  if (state.balance === before.balance) return cueOf();
  return cueOf(move && 'spot' in move ? 'chip' : 'chips');
}

export const playerTable: TableDefinition<PlayerState, PlayerMove, Layout, PlayerDraft> = {
  layOut,
  readDraft(saved) {
    const chip = typeof saved === 'object' && saved !== null && 'chip' in saved ? saved.chip : undefined;
    return { chip: chip === null ? null : (CHIPS.find((each) => each === chip) ?? FIRST_CHIP) };
  },
  compose,
  cue,
  demonstrate: () => undefined,
};
