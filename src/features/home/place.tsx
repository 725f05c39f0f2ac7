import type { ComponentProps, VNode } from 'preact';
import { t } from '../../i18n';
import { Icon } from '../../ui/icon';
import { PathButton } from '../../ui/path-button';

interface PlaceProps {
  readonly path: readonly string[];
  readonly icon: ComponentProps<typeof Icon>['name'];
  /** The key over its `name` and `about`. */
  readonly words: string;
}

export function Place({ path, icon, words }: PlaceProps): VNode {
  return (
    <PathButton path={path} look="place">
      <Icon name={icon} />
      <span>
        <b>{t(`${words}.name`)}</b>
        <span class="quiet">{t(`${words}.about`)}</span>
      </span>
      <Icon name="next" />
    </PathButton>
  );
}
