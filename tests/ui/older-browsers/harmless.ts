/** Faults, as `file: what`, that do no harm, each with the reason. */
export const HARMLESS: readonly RegExp[] = [
  // A touch screen has no pointer to shape, and no corner to drag.
  /\.css: (cursor: \w+|resize)$/,
  // Without these, a page only looks or scrolls a little less well.
  /\.css: (text-wrap|accent-color|overscroll-behavior)$/,
  /\.js: CanvasRenderingContext2D\.letterSpacing$/,
  // Without these, a printed page has the printer's margins and may break after a heading.
  /\.css: (@page|break-after: avoid)$/,
  // Its prefixed form is there too, which MDN does not list for this value.
  /\.css: print-color-adjust: exact$/,
  /\.css: user-select: all$/,
  // A browser without this has no mode of forced colours.
  /\.css: forced-colors$/,
  // The projector calls these only if `fullscreenEnabled` or `fullscreenElement` is there.
  /^replay-page\.js: (Document\.exitFullscreen|Element\.requestFullscreen)$/,
  // It is a PDF's own option, of the same name.
  /^certificate-pdf\.js: (Worker)?Navigator\.permissions$/,
  // The signals library only stores a function under this key, which is `undefined` in an older browser.
  /^[\w-]+\.js: Symbol\.dispose$/,
  // These are for gamepads, video and SVG physics, none of which is turned on.
  /^phaser\.js: (Gamepad|HTMLVideoElement|VideoPlaybackQuality|SVGPathElement)\./,
];
