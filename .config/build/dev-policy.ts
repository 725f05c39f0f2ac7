import type { Plugin } from 'vite';

/** The development server injects styles, which the content security policy forbids. */
export function noPolicyInDevelopment(): Plugin {
  return {
    name: 'dragon-head:no-policy-in-development',
    apply: 'serve',
    transformIndexHtml: (html) => html.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, ''),
  };
}
