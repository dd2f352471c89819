<!-- @component A player's library: the characters that they have made, and the ways to another. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Compendium } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Section from '../widgets/Section.svelte';
  import ImportNotes from './ImportNotes.svelte';
  import { shipped } from './listings';
  import NewCharacter from './NewCharacter.svelte';
  import Row from './Row.svelte';

  let { compendium }: { compendium: Compendium } = $props();

  const desk = useDesk();
  const { library, store } = desk;
  let making = $state(false);
</script>

<fieldset class="stack" disabled={store.onlyWatches}>
  <ImportNotes />
  {#if library.own.length > 0}
    <Section title="Waiting for your DM">
      <ul>
        {#each library.own as listing (listing.key)}
          <Row {listing} onchoose={() => library.open(listing, true)} />
        {/each}
      </ul>
    </Section>
  {/if}
  <Section title="A character of your own">
    <div class="row">
      <button class="primary make" onclick={() => (making = true)}
        ><Icon name="user-plus" />Make a character</button
      >
      <button onclick={() => (desk.dialog = { name: 'import-creatures' })}
        ><Icon name="file-up" />Import</button
      >
    </div>
  </Section>
  <Section title="Ready to play">
    <ul>
      {#each shipped(compendium).filter(({ hero }) => hero) as listing (listing.key)}
        <Row {listing} onchoose={() => library.open(listing)} />
      {/each}
    </ul>
  </Section>
</fieldset>

{#if making}<NewCharacter classes={compendium.classes} onclose={() => (making = false)} />{/if}

<style>
  .make {
    flex: 1;
  }
</style>
