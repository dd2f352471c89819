<!-- @component The spells and effects that are on a creature. -->
<script lang="ts">
  import { useDesk } from '../../table/desk.svelte';
  import IconButton from '../../widgets/IconButton.svelte';
  import type { Play } from '../editor';
  import { influenceSummary } from '../summaries';
  import Fold from './Fold.svelte';

  let { play }: { play: Play } = $props();

  const { session, store } = useDesk();
  const { creature, influences } = $derived(play);
  const concentration = $derived(store.view.tokens[creature]?.sheet?.concentration);
</script>

{#if influences.length > 0 || concentration}
  <ul aria-label="Effects">
    {#if concentration}<Fold name={concentration} summary="concentrating" />{/if}
    {#each influences as info (info.number)}
      <Fold name={info.influence.name} summary={influenceSummary(info)}>
        {#snippet aside()}
          {#if store.isDm}
            <IconButton
              icon="x"
              label="End {info.influence.name}"
              onclick={() => session.send({ type: 'end-influence', creature, number: info.number })}
            />
          {/if}
        {/snippet}
      </Fold>
    {/each}
  </ul>
{/if}
