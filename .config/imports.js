const GAME = '^src/games/([^/]+)/';
const OWN_GAME = '^src/games/$1/';
const ENGINE = '^src/engine/';
const PURE = [ENGINE, '^src/games/[^/]+/(rules/|procedure/|course/|shift/(procedure|course|exam)/|definition\\.ts$)'];

/**
 * The folders of `src`, from the bottom up. A folder imports only from earlier lines. Two on one line may import one
 * way only, which the check for cycles sees to.
 */
const LAYERS = [
  ['engine'],
  ['formats', 'i18n'],
  ['study', 'certify'],
  ['school'],
  ['storage'],
  ['felt', 'ui'],
  ['game-api'],
  ['play'],
  ['games'],
  ['features'],
  ['server'],
  ['app', 'cli'],
];

function inFolders(names) {
  return `^src/(${names.join('|')})/`;
}

function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

/** A rule that lets the files in `from` import, of our own code, only what is in `allowed`. */
function only(name, from, allowed) {
  return forbid(name, { path: from }, { path: '^src/', pathNot: allowed });
}

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((line, index) =>
      only('layers', inFolders(line), [inFolders(LAYERS.slice(0, index + 1).flat())]),
    ),
    forbid('every-folder-has-a-layer', { path: '^src/', pathNot: inFolders(LAYERS.flat()) }, {}),

    only('rules-use-engine', `${GAME}rules/`, [ENGINE, `${OWN_GAME}rules/`]),
    only('procedure-uses-rules', `${GAME}procedure/`, [ENGINE, `${OWN_GAME}(rules|procedure)/`]),
    only('course-uses-procedure', `${GAME}course/`, [ENGINE, `${OWN_GAME}(rules|procedure|course)/`]),
    only('definition-is-pure', `${GAME}(shift/(?:procedure|course|exam)/|definition\\.ts$)`, [
      ENGINE,
      `${OWN_GAME}(rules|procedure|course|shift/(procedure|course|exam))/`,
    ]),
    only('table-uses-procedure', `${GAME}table/`, [ENGINE, '^src/(felt|i18n)/', `${OWN_GAME}(rules|procedure|table)/`]),
    only('felt-has-no-screens', '^src/felt/', [ENGINE, '^src/(felt|i18n)/']),
    only('records-and-files-have-no-words', '^src/(formats|study|certify)/', [ENGINE, '^src/(formats|$1)/']),

    forbid('no-game-imports-another', { path: GAME }, { path: '^src/games/', pathNot: OWN_GAME }),
    forbid('only-app-and-cli-import-a-game', { path: '^src/(features|server)/' }, { path: '^src/games/' }),
    forbid(
      'games-load-lazily',
      { path: ['^src/app/', '^src/games/[^/]+/ui/index\\.ts$'] },
      {
        path: '^src/games/',
        pathNot: ['^src/games/[^/]+/ui/index\\.ts$', '/words/en/home\\.ts$'],
        dependencyTypesNot: ['dynamic-import', 'type-only'],
      },
    ),
    forbid(
      'cli-has-no-browser',
      { path: '^src/(cli|server)/' },
      {
        path: ['^src/(storage|felt|ui|game-api|play|features|app)/', '^src/games/[^/]+/(table|ui)/'],
        pathNot: '/words/',
      },
    ),
    forbid('nothing-imports-the-cli', { pathNot: '^src/cli/' }, { path: '^src/cli/' }),
    forbid('only-the-cli-imports-the-server', { pathNot: '^src/(cli|server)/' }, { path: '^src/server/' }),

    forbid('idb-only-in-storage', { pathNot: '^src/storage/' }, { path: 'node_modules/idb/' }),
    forbid('phaser-only-on-the-felt', { pathNot: '^src/felt/phaser/' }, { path: 'node_modules/phaser/' }),
    forbid('node-only-in-the-cli', { pathNot: '^src/(cli|server)/' }, { dependencyTypes: ['core'] }),
    forbid(
      'pure-code-uses-pure-packages',
      { path: PURE },
      { path: 'node_modules/', pathNot: 'node_modules/(seedrandom|valibot|dequal)/' },
    ),

    // Type imports count too. `.scripts/check-folder-cycles.js` does the same for folders.
    forbid('no-cycles', {}, { circular: true }),
    // An import that does not resolve would slip past every rule above.
    forbid('every-import-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default', 'types'] },
  },
};
