import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

/** The package does not export its source, so it is found by its path. */
const CORE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src/phaser-core.js');
const SOURCE = /[\\/]phaser[\\/]src[\\/](.*)\.js$/;

/** What `src/felt/phaser` takes from Phaser, and the parts that have to register themselves before a game starts. */
const ENTRY = `
require('./events/EventEmitter');
require('./cameras/2d/CameraManager');
require('./gameobjects/GameObjectCreator');
require('./gameobjects/DisplayList');
require('./gameobjects/UpdateList');
require('./gameobjects/image/ImageFactory');
require('./scene/ScenePlugin');
module.exports = {
  ...require('./const'),
  Core: { Events: require('./core/events') },
  Game: require('./core/Game'),
  Renderer: { Events: require('./renderer/events') },
  Scale: require('./scale/const/SCALE_MODE_CONST'),
  Scene: require('./scene/Scene'),
};`;

/** For a part that Phaser names but that a table never reaches. A new use of it fails at once, and says why. */
const NEVER_CALLED = `module.exports = function () { throw new Error('phaser-core.ts leaves this part of Phaser out.'); };`;
/** For a part that Phaser always creates but that a table never uses. */
const IDLE = `module.exports = class { setOrigin() { return this; } destroy() {} };`;
const EMPTY = `module.exports = {};`;
/** A camera asks each of its effects in every frame whether it has anything to draw. */
const NO_EFFECTS = `
class None { update() {} reset() {} preRender() {} postRenderWebGL() {} postRenderCanvas() {} }
module.exports = { Fade: None, Flash: None, Pan: None, RotateTo: None, Shake: None, Zoom: None };`;

const NODES = 'renderer/webgl/renderNodes';
const IMAGE_NODES =
  'RenderNode|RenderNodeManager|Camera|ListCompositor|BatchHandler|BatchHandlerQuad|defaults/\\w+|submitter/SubmitterQuad|texturer/TexturerImage|transformer/TransformerImage';

/** What stands in for each file, by its path in Phaser's source. The first match counts. */
const STAND_INS: readonly (readonly [path: string, code: string])[] = [
  ['phaser-core', ENTRY],
  ['cameras/2d/effects/index', NO_EFFECTS],
  ['math/index', `module.exports = { RandomDataGenerator: class {} };`],
  ['textures/parsers/index', `module.exports = { Image: require('./Image') };`],
  ['device/(Audio|Video)|gameobjects/components/(Filters|PathFollower)', EMPTY],
  ['animations/AnimationManager|cache/CacheManager|input/InputManager|gameobjects/tilesprite/TileSprite', IDLE],
  [`${NODES}/(FillCamera|BatchHandlerQuadSingle)`, IDLE],
  // A matrix keeps a few of these for methods that only a 3D view needs.
  ['math/Vector3', IDLE],
  // These shaders are switched off unless a scene has lights.
  [
    'renderer/webgl/shaders/(DefineLights|ApplyLighting|GetNormalFromMap|OutInverseRotation)-glsl',
    `module.exports = '';`,
  ],
  ['core/DebugHeader', 'module.exports = () => {};'],
  [`${NODES}/(?!(${IMAGE_NODES})$).*`, NEVER_CALLED],
  ['filters/.*|renderer/snapshot/.*|textures/(Canvas|Dynamic)Texture', NEVER_CALLED],
];

/** Phaser's own build replaces `typeof` each of these with true or false. Sound is our own. */
const FEATURES = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|FEATURE_SOUND|WEBGL_DEBUG|PLUGIN_\w+)/g;

function trim(code: string, id: string): string {
  const path = SOURCE.exec(id)?.[1]?.replaceAll('\\', '/') ?? '';
  const standIn = STAND_INS.find(([pattern]) => new RegExp(`^(${pattern})$`).test(path));
  return standIn?.[1] ?? code.replace(FEATURES, (_, feature: string) => String(feature.endsWith('_RENDERER')));
}

/** Bundles only the parts of Phaser that draw images, which is all that a table does. */
export function phaserCore(): Plugin {
  return {
    name: 'dragon-head:phaser-core',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^phaser$/ }, handler: () => CORE },
    transform: { filter: { id: SOURCE }, handler: (code, id) => ({ code: trim(code, id), map: null }) },
  };
}
