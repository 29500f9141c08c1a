import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { LICENCES, licences } from './scripts/build/licences.js';
import { shipRulesets } from './scripts/build/rulesets.js';
import { compactShaders } from './scripts/build/shaders.js';
import { subsetTypeface } from './scripts/build/typeface.js';

const NIGHT = '#06101e';

/** Nothing inline, and nothing from another origin. The dev server needs inline styles, so only a build has it. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'",
      },
    },
  ],
};

/**
 * Vite wraps each dynamic import in a preloader, even when there is nothing to preload. What stands in for it only
 * throws a failure afresh: the page knows its own errors by their stack, which a failed import has in Chromium alone.
 */
const noPreloader: Plugin = {
  name: 'no-preloader',
  apply: 'build',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => ({
      code: 'export const __vitePreload = (load) => load().catch((cause) => { throw Error(cause.message); });',
      map: null,
    }),
  },
};

const shortcut = (name: string, mode: string): { name: string; url: string } => ({ name, url: `./#play=${mode}` });

const site: UserConfig = {
  // Relative addresses let the site be served from any sub-path.
  base: './',
  build: {
    target: 'es2023',
    license: { fileName: LICENCES },
    modulePreload: false,
    cssCodeSplit: false,
    // Three scripts: what the title needs, the other languages, and the rest. Small ones would compress badly.
    rolldownOptions: {
      output: {
        // V8 then compiles the script on another thread as it downloads, and not a function at a time on the way to the title.
        postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
        codeSplitting: {
          groups: [
            { name: 'title', tags: ['$initial'] },
            { name: 'languages', test: /text[\\/]zh-/ },
            { name: 'later' },
          ],
        },
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    shipRulesets,
    compactShaders,
    noPreloader,
    subsetTypeface,
    licences,
    contentSecurityPolicy,
    VitePWA({
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,json}', LICENCES],
        rollupFormat: 'iife',
      },
      includeAssets: ['icons/apple-180.png'],
      manifest: {
        name: 'Contrail',
        short_name: 'Contrail',
        description:
          'A vertical shooter for one thumb. Fly a loop around bullets and your contrail turns them into coins.',
        categories: ['games'],
        display: 'fullscreen',
        background_color: NIGHT,
        theme_color: NIGHT,
        shortcuts: [shortcut('Daily', 'daily'), shortcut('Endless', 'endless'), shortcut('Crash Ball', 'crash-ball')],
        screenshots: ['loop', 'boss', 'title'].map((name) => ({
          src: `screenshots/${name}.jpg`,
          sizes: '780x1688',
          type: 'image/jpeg',
          form_factor: 'narrow',
        })),
        icons: [
          { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
};

/** `vite build --ssr` builds the `contrail` command. */
const command: UserConfig = {
  publicDir: false,
  build: { outDir: 'bin', rolldownOptions: { input: { contrail: 'src/cli/main.ts' } } },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : site));
