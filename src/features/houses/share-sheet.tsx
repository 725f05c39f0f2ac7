import type { VNode } from 'preact';
import type { HouseRules, NamedHouse } from '../../engine/house';
import { formatHouseFile } from '../../formats/house-file';
import { packHouse } from '../../formats/packed-house';
import { t } from '../../i18n';
import { saveJsonFile } from '../../ui/download';
import { Icon } from '../../ui/icon';
import { QrCode } from '../../ui/qr-code';
import { ShareLink } from '../../ui/share-link';
import { Sheet } from '../../ui/sheet';

export function ShareSheet({
  house,
  rules,
  onClose,
}: {
  house: NamedHouse;
  rules: HouseRules;
  onClose: () => void;
}): VNode {
  const url = `${location.origin}${location.pathname}#/house/${packHouse(house, rules)}`;
  const onlyHere = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  return (
    <Sheet title={t('houses.share.title', { name: house.name })} onClose={onClose}>
      <div class="tab-page share-house">
        <QrCode url={url} tooLong={t('houses.share.tooLong')} />
        {onlyHere && <p class="notice">{t('houses.share.onlyHere')}</p>}
        <ShareLink url={url} label={t('houses.share.link')} about={t('houses.share.about')} />
        <button
          type="button"
          class="button"
          data-save-file
          onClick={() => saveJsonFile(`${rules.game}-house-${house.name}`, formatHouseFile(house, rules))}
        >
          <Icon name="save" />
          {t('houses.share.file')}
        </button>
      </div>
    </Sheet>
  );
}
