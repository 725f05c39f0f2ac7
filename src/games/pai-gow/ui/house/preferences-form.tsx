import type { VNode } from 'preact';
import { say, t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';
import { swapped } from '../../rules/edit-way';
import { preferencePhrase } from '../../rules/rule-phrases';
import { MADE_KINDS, type MadeKind, type Preference } from '../../rules/way-rules';
import { changeField } from './bind-fields';
import { LowSelect } from './low-select';
import { MoveButtons } from './move-buttons';
import type { WayProps } from './way-props';

/** It goes before any lower kind of hand, as on a sheet. */
function withKind(prefer: readonly Preference[], made: MadeKind): Preference[] {
  const lower = prefer.findIndex((each) => MADE_KINDS.indexOf(each.made) > MADE_KINDS.indexOf(made));
  return prefer.toSpliced(lower < 0 ? prefer.length : lower, 0, { made, unless: null });
}

export function PreferencesForm({ list: { prefer }, change }: WayProps): VNode {
  const changePrefer = changeField(change, 'prefer');
  const unused = MADE_KINDS.filter((kind) => !prefer.some(({ made }) => made === kind));
  return (
    <>
      {prefer.length > 1 && <p>{t('paiGow.wayRule.preferOrder')}</p>}
      {prefer.length > 0 && (
        <ol class="rule-list">
          {prefer.map(({ made, unless }, at) => (
            <li key={made} data-prefer={made}>
              <p>{say(preferencePhrase({ made, unless }))}</p>
              <LowSelect
                name="unless"
                label={t('paiGow.editor.prefer.unless')}
                value={unless}
                optional
                onChange={(low) => changePrefer((old) => old.toSpliced(at, 1, { made, unless: low }))}
              />
              <div class="buttons">
                <MoveButtons
                  placeAfter={(step) => (prefer[at + step] ? at + step : undefined)}
                  onMove={(place) => changePrefer((old) => swapped(old, at, place))}
                />
                <ActionButton id="remove" onClick={() => changePrefer((old) => old.toSpliced(at, 1))}>
                  {t('paiGow.editor.remove')}
                </ActionButton>
              </div>
            </li>
          ))}
        </ol>
      )}
      <p>{t(prefer.length > 0 ? 'paiGow.wayRule.preferRest' : 'paiGow.wayRule.bestLow')}</p>
      {unused.length > 0 && (
        <fieldset class="field">
          <legend>{t('paiGow.editor.prefer.add')}</legend>
          <div class="buttons adders">
            {unused.map((made) => (
              <ActionButton key={made} id={`prefer-${made}`} onClick={() => changePrefer((old) => withKind(old, made))}>
                {t('paiGow.editor.add', { what: t(`paiGow.wayRule.holding.${made}`) })}
              </ActionButton>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
