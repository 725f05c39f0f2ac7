import type { Language } from '../../i18n/languages';

/** A heading and its advice. A browser that is too old cannot run the choice of language, so it shows them all. */
export const TOO_OLD: Readonly<Record<Language, readonly [string, string]>> = {
  en: [
    'This browser is too old for Dragon Head.',
    'Dragon Head needs iPadOS 15.8 or iOS 15.8, Safari 15.6, Chrome 90, or a later version. Update this device or its browser, or open this page on a newer device.',
  ],
  ko: [
    '이 브라우저는 너무 오래되어 Dragon Head를 실행할 수 없습니다.',
    'Dragon Head를 쓰려면 iPadOS 15.8 또는 iOS 15.8, Safari 15.6, Chrome 90 이상이 필요합니다. 기기나 브라우저를 업데이트하거나, 더 새로운 기기에서 이 페이지를 여세요.',
  ],
  'zh-Hans': [
    '此浏览器版本太旧，无法运行 Dragon Head。',
    'Dragon Head 需要 iPadOS 15.8 或 iOS 15.8、Safari 15.6、Chrome 90 或更高版本。请更新此设备或浏览器，或在较新的设备上打开此页面。',
  ],
};
