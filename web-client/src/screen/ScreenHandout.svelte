<!-- @component A handout on the table's screen. Nobody is there to close it, so it goes by itself. -->
<script lang="ts">
  import HandoutText from '../handouts/HandoutText.svelte';
  import type { Handle, HandoutInfo } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';

  let { handout, info }: { handout: Handle; info: HandoutInfo } = $props();

  const { handouts } = useDesk();
  const shownMs = 60_000;

  $effect(() => {
    const timer = setTimeout(() => (handouts.reading = undefined), shownMs);
    return () => clearTimeout(timer);
  });
</script>

<section class="stack" aria-label={info.title}>
  <h2>{info.title}</h2>
  <HandoutText {handout} />
</section>

<style>
  section.stack {
    --paper-height: 82dvh;
    --paper-text: clamp(1rem, 2.6vmin, 2rem);
    position: fixed;
    z-index: 6;
    inset: 0;
    grid-template-columns: min(110vmin, 94vw);
    place-content: center;
    background: #000c;
  }
  h2 {
    font-size: var(--text-title);
    text-align: center;
  }
</style>
