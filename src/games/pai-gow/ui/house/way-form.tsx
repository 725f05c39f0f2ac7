import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sameJson } from '../../../../formats/same-json';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { Confirm } from '../../../../ui/confirm';
import { RadioGroup, TextField } from '../../../../ui/fields';
import type { House } from '../../procedure/house';
import { isWayName, WAY_NAMES, WAYS } from '../../rules/built-in-house-ways';
import { PLAIN_WAY } from '../../rules/common-clauses';
import { listOf, type HouseWay } from '../../rules/house-way';
import { WHEELS } from '../../rules/ranking';
import { wayName } from '../shared/house-way-text';
import { bindFields, changeField } from './bind-fields';

const STARTS = ['plain', ...WAY_NAMES] as const;
type Start = (typeof STARTS)[number];

function wayOf(start: Start): HouseWay {
  return start === 'plain' ? { ...PLAIN_WAY, name: t('paiGow.editor.start.plainName') } : WAYS[start];
}

function startName(start: Start): string {
  return start === 'plain' ? t('paiGow.editor.start.plain') : t(`paiGow.way.${start}`);
}

/** The house's own name for its way, and its worked examples, are kept. */
function startedFrom(start: Start, old: HouseWay): HouseWay {
  const [way, { name, examples }] = [wayOf(start), listOf(old)];
  const named = !isWayName(name) && name !== wayOf('plain').name;
  return named || examples.length > 0 ? { ...listOf(way), ...(named && { name }), examples } : way;
}

export function WayForm({ house, change, errors }: FormProps<House>): VNode {
  const { way } = house;
  const [asking, setAsking] = useState<Start | null>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const changeWay = changeField(change, 'way');
  const current = STARTS.find((start) => sameJson(listOf(startedFrom(start, way)), listOf(way)));
  const begin = (start: Start): void => changeWay((old) => startedFrom(start, old));
  const rename = (name: string): void => {
    setTyped(name);
    changeWay((old) => ({ ...listOf(old), name }));
  };
  return (
    <>
      <div class="starts">
        <RadioGroup
          name="preset"
          label={t('paiGow.editor.start.label')}
          value={current}
          values={STARTS}
          words={(start) => (start ? startName(start) : '')}
          note={t('paiGow.editor.start.note')}
          onChange={(start) => start && (current ? begin(start) : setAsking(start))}
        />
      </div>
      <div class="fields">
        <TextField
          name="way.name"
          label={t('paiGow.editor.start.name')}
          value={typed === way.name ? typed : wayName(way)}
          error={errors.has('way.name') && t('paiGow.editor.start.nameFault')}
          onChange={rename}
        />
        <RadioGroup {...bindFields(house, change, errors)('wheel')} values={WHEELS} />
      </div>
      {asking && (
        <Confirm
          title={t('paiGow.editor.start.replaceTitle')}
          warning={t('paiGow.editor.start.replaceWarning', { name: startName(asking) })}
          action={t('paiGow.editor.start.replace')}
          onConfirm={() => begin(asking)}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}
