import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';
import { Select, TextField } from '../../../../ui/fields';
import { hasRoom, ruleForShape, shapesSuiting } from '../../rules/edit-way';
import type { ShapeName } from '../../rules/shape-names';
import { LONGEST_WORDS, MAX_RULES, type Rule, type RuleList } from '../../rules/way-rules';
import { MAX_HOUSE_NAME_LENGTH } from '../../../../storage/house-store';

const LONGEST = { name: MAX_HOUSE_NAME_LENGTH, words: LONGEST_WORDS } as const;

/** What a file could not hold is left out as it is typed, because the field is out of sight when the house is saved. */
function withText(rule: Rule, field: keyof typeof LONGEST, typed: string): Rule {
  const { [field]: _old, ...rest } = rule;
  const text = typed
    .slice(0, LONGEST[field])
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .replace(/\{+/g, '{');
  return text.trim() === '' ? rest : { ...rest, [field]: text };
}

export function OwnWords({ rule, onChange }: { rule: Rule; onChange: (rule: Rule) => void }): VNode {
  return (
    <>
      <h3>{t('paiGow.editor.sheet.own')}</h3>
      <p class="quiet">{t('paiGow.editor.sheet.ownAbout')}</p>
      {(['name', 'words'] as const).map((field) => (
        <TextField
          key={field}
          name={`rule-${field}`}
          label={t(`paiGow.editor.sheet.${field}`, { most: LONGEST[field] })}
          value={rule[field] ?? ''}
          onChange={(text) => onChange(withText(rule, field, text))}
        />
      ))}
    </>
  );
}

export function CopyRule({ list, rule, onCopy }: { list: RuleList; rule: Rule; onCopy: (copy: Rule) => void }): VNode {
  const shapes = shapesSuiting(rule);
  const [picked, setPicked] = useState<ShapeName | null>(null);
  const shape = shapes.find((each) => each === picked) ?? shapes[0] ?? rule.shape;
  if (!hasRoom(list))
    return <p class="caution">{t('paiGow.editor.limit.rules', { used: list.rules.length, most: MAX_RULES })}</p>;
  return (
    <div class="copy-rule">
      <Select
        name="copy-to"
        label={t('paiGow.editor.sheet.copyTo')}
        value={shape}
        values={shapes}
        words={(each) => t(`paiGow.wayRule.shape.${each}`)}
        onChange={setPicked}
      />
      <ActionButton id="copy" onClick={() => onCopy(ruleForShape(rule, shape) ?? rule)}>
        {t('paiGow.editor.sheet.copy')}
      </ActionButton>
    </div>
  );
}
