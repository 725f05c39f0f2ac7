import { resolve } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const PURE = ['src/engine/**', 'src/games/*/{rules,procedure,course}/**'];
const WHY_PURE = 'A round must replay the same anywhere: time comes on the action, and chance from the seed.';
const PROPERTY_TEST = "CallExpression[callee.object.name='fc'][callee.property.name=/^(assert|check|sample)$/]";

export default defineConfig(
  globalIgnores(['dist', '.cache']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { console: 'readonly', process: 'readonly' } } },
  {
    files: ['src/ui/older-browsers/*.js'],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: 'script',
      globals: { addEventListener: 'readonly', document: 'readonly', self: 'readonly', WORDS: 'readonly' },
    },
    // In ES5, a `catch` has to name its error.
    rules: { 'no-unused-vars': ['error', { caughtErrors: 'none' }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: resolve(import.meta.dirname, '..') } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  // Only the source is type-checked, so elsewhere the rules that need types are off.
  { files: ['**/*.{ts,tsx}'], ignores: ['src/**'], extends: [ts.configs.disableTypeChecked] },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `${PROPERTY_TEST}:not(:has(> ObjectExpression:has(> Property[key.name='seed'])))`,
          message: 'Give a property test a seed, so that it tries the same cases in every run.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/storage/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['indexedDB', 'localStorage', 'sessionStorage'].map((name) => ({ name, message: 'Use src/storage.' })),
      ],
    },
  },
  {
    files: PURE.map((folder) => `${folder}/*.ts`),
    // With only the language's own globals defined, `no-undef` catches every one from the DOM or Node.
    languageOptions: { parserOptions: { lib: ['es2023'] }, globals: { structuredClone: 'readonly' } },
    rules: {
      'no-undef': 'error',
      'no-restricted-globals': ['error', ...['Date', 'globalThis'].map((name) => ({ name, message: WHY_PURE }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: WHY_PURE }],
    },
  },
);
