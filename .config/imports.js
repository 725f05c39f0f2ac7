const GAME = '^src/games/([^/]+)/';
const OWN_GAME = '^src/games/$1/';
const ENGINE = '^src/engine/';
const PURE = [ENGINE, '^src/games/[^/]+/(rules|procedure|course)/'];

/** A rule that lets the files in `from` import, of our own code, only what is in `allowed`. */
function only(name, from, allowed) {
  return { name, severity: 'error', from: { path: from }, to: { path: '^src/', pathNot: allowed } };
}

export default {
  forbidden: [
    only('engine-stands-alone', ENGINE, [ENGINE]),
    only('rules-use-engine', `${GAME}rules/`, [ENGINE, `${OWN_GAME}rules/`]),
    only('procedure-uses-rules', `${GAME}procedure/`, [ENGINE, `${OWN_GAME}(rules|procedure)/`]),
    only('course-uses-procedure', `${GAME}course/`, [ENGINE, `${OWN_GAME}(rules|procedure|course)/`]),
    only('table-uses-procedure', `${GAME}table/`, [ENGINE, '^src/(felt|text)/', `${OWN_GAME}(rules|procedure|table)/`]),
    only('felt-knows-no-game', '^src/felt/', [ENGINE, '^src/(felt|text)/']),
    only('text-uses-engine', '^src/text/', [ENGINE, '^src/text/']),
    only('formats-use-engine', '^src/formats/', [ENGINE, '^src/formats/']),
    only('rules-of-records-know-no-storage', '^src/(study|certify)/', [ENGINE, '^src/(formats|$1)/']),
    only('storage-knows-no-game', '^src/storage/', [ENGINE, '^src/(formats|study|certify|storage)/']),
    {
      name: 'idb-only-in-storage',
      severity: 'error',
      from: { pathNot: '^src/storage/' },
      to: { path: 'node_modules/idb/' },
    },
    {
      name: 'no-game-imports-another',
      severity: 'error',
      from: { path: GAME },
      to: { path: '^src/games/[^/]+/', pathNot: OWN_GAME },
    },
    {
      name: 'app-finds-games-in-the-list',
      severity: 'error',
      from: { path: '^src/(screens/|main\\.ts$)' },
      to: { path: '^src/games/[^/]+/' },
    },
    {
      name: 'games-load-lazily',
      severity: 'error',
      from: { path: '^src/games/(list|[^/]+/entry)\\.ts$' },
      to: { path: '^src/games/[^/]+/', pathNot: '/entry\\.ts$', dependencyTypesNot: ['dynamic-import', 'type-only'] },
    },
    {
      name: 'cli-has-no-browser',
      severity: 'error',
      from: { path: ['^src/cli/', '^src/games/[^/]+/command\\.ts$'] },
      to: { path: ['^src/(felt|screens)/', '^src/games/[^/]+/(table|screens)/'] },
    },
    { name: 'nothing-imports-the-cli', severity: 'error', from: { pathNot: '^src/cli/' }, to: { path: '^src/cli/' } },
    {
      name: 'phaser-only-on-the-felt',
      severity: 'error',
      from: { pathNot: ['^src/felt/', '^src/games/[^/]+/table/'] },
      to: { path: 'node_modules/phaser/' },
    },
    {
      name: 'node-only-in-the-cli',
      severity: 'error',
      from: { pathNot: '^src/cli/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'pure-code-uses-pure-packages',
      severity: 'error',
      from: { path: PURE },
      to: { path: 'node_modules/', pathNot: 'node_modules/(seedrandom|valibot)/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    // An import that does not resolve would slip past every rule above.
    { name: 'every-import-resolves', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default', 'types'] },
  },
};
