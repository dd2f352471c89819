<!-- @component Whether a creature is attuned to an item, which its offers tell. -->
<script lang="ts">
  import { useDesk } from '../../table/desk.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import type { Play } from '../editor';

  let { name, play }: { name: string; play: Play } = $props();

  const { session } = useDesk();
  const way = $derived(
    play.offers
      .filter(({ action }) => action === 'attune' || action === 'end-attunement')
      .flatMap(({ action, choices = [] }) => choices.map((choice) => ({ action, ...choice })))
      .find(({ label }) => label === name),
  );
</script>

{#if way}
  {@const { action, id: choice } = way}
  {@const attuned = action === 'end-attunement'}
  <SmallButton
    icon="sparkles"
    label="{attuned ? 'Attuned to' : 'Attune to'} {name}"
    pressed={attuned}
    onclick={() => session.send({ type: 'act', creature: play.creature, action, choice })}
  >
    {attuned ? 'Attuned' : 'Attune'}
  </SmallButton>
{/if}
