/** The first that fits is taken, because browsers name each other too: Edge says that it is Chrome and Safari. */
const SYSTEMS = {
  iPad: /iPad/,
  iPhone: /iPhone/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  'iPad / Mac': /Macintosh/,
  Linux: /Linux/,
};
const BROWSERS = {
  Edge: /Edg/,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

/** Such as `Android · Chrome`, from a `User-Agent`. It is empty if neither is known. */
export function deviceName(description: string): string {
  return [SYSTEMS, BROWSERS]
    .flatMap((names) => Object.entries(names).find(([, sign]) => sign.test(description))?.[0] ?? [])
    .join(' · ');
}
