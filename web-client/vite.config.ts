import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { buildId } from './tooling/build-id';
import { compress } from './tooling/compress';
import { icons } from './tooling/icons';

export default defineConfig({
  base: './',
  plugins: [svelte(), icons(), buildId(), compress()],
  build: {
    outDir: process.env.EARSHOT_WEB_OUT ?? '../build/share/earshot/web',
    emptyOutDir: true,
    target: 'es2022',
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 900,
  },
});
