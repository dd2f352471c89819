<!-- @component How the next monsters are placed. -->
<script lang="ts">
  import { clamp } from '../protocol/geometry';
  import { sides } from '../protocol/words';
  import Numeral from '../sheet/parts/Numeral.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import SmallButton from '../widgets/SmallButton.svelte';
  import { mostCopies } from './library.svelte';

  const { placing } = useDesk().library;
  const setCopies = (copies = 1) => (placing.copies = clamp(copies, 1, mostCopies));
</script>

<div class="placing" role="group" aria-label="How they are placed">
  <span class="copies">
    <IconButton icon="minus" label="One copy fewer" onclick={() => setCopies(placing.copies - 1)} />
    ×<Numeral label="Copies" value={placing.copies} onedit={setCopies} />
    <IconButton icon="plus" label="One copy more" onclick={() => setCopies(placing.copies + 1)} />
  </span>
  <select aria-label="Side to place them on" bind:value={placing.side}>
    {#each Object.entries(sides) as [side, label] (side)}<option value={side}>{label}</option
      >{/each}
  </select>
  <SmallButton pressed={placing.rolled} onclick={() => (placing.rolled = !placing.rolled)}
    >Roll HP</SmallButton
  >
  <SmallButton pressed={placing.veiled} onclick={() => (placing.veiled = !placing.veiled)}
    >Veiled</SmallButton
  >
</div>

<style>
  .placing {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .copies {
    display: flex;
    flex: none;
    align-items: center;
    border-radius: 1rem;
    background: var(--sunken);
    font-weight: 600;
  }
  .copies :global(button.square) {
    width: 1.75rem;
    min-height: 1.75rem;
    border-radius: 1rem;
    font-size: var(--text-tiny);
  }
  .placing select {
    flex: 1;
    height: 1.75rem;
    border-color: transparent;
    border-radius: 1rem;
    background: var(--raised);
    font-size: var(--text-tiny);
    font-weight: 500;
  }
</style>
