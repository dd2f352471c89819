<!-- @component The handout that is being read or written. One that is newly shown opens by itself. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { useDesk } from '../table/desk.svelte';
  import Lazy from '../widgets/Lazy.svelte';

  const { handouts, store } = useDesk();
  const { reading: handout } = $derived(handouts);
  const info = $derived(handout === undefined ? undefined : store.view.handouts[handout]);

  const shown = $derived(store.view.handouts);
  let known = untrack(() => shown);
  $effect(() => {
    const fresh = Object.keys(shown).findLast((key) => !(key in known));
    known = shown;
    untrack(() => {
      if (fresh && !store.isDm && !store.viewingAs) handouts.reading = Number(fresh);
    });
  });
</script>

{#if handouts.writing}
  <Lazy load={() => import('./Writer.svelte')} />
{:else if handout !== undefined && info}
  {#key handout}
    {#if store.role === 'screen'}
      <Lazy load={() => import('../screen/ScreenHandout.svelte')} props={{ handout, info }} />
    {:else}
      <Lazy load={() => import('./Reader.svelte')} props={{ handout, info }} />
    {/if}
  {/key}
{/if}
