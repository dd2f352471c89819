<!-- @component The words of a line of speech, and for the DM, whom they reached. -->
<script lang="ts">
  import type { Handle, Speech } from '../protocol/generated';
  import { listed } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';

  let { speech }: { speech: Speech } = $props();

  const { store } = useDesk();
  const { text, heard_by: heard, understood_by: understood = [] } = $derived(speech);
  const onlyHeard = $derived(heard?.filter((each) => !understood.includes(each)) ?? []);

  /** The view names only the party and the creatures of this scene. */
  function named(creatures: Handle[]): string {
    const names = creatures.flatMap((each) => store.view.tokens[each]?.name ?? []);
    const others = creatures.length - names.length;
    return listed(others ? [...names, `${others} elsewhere`] : names);
  }
</script>

{#if text === undefined}
  <p class="hint">You cannot make out the words.</p>
{:else}
  <q><bdi>{text}</bdi></q>
{/if}
{#if heard}
  <p class="hint">
    {#if understood.length > 0}Understood by {named(understood)}.{/if}
    {#if onlyHeard.length > 0}Only heard by {named(onlyHeard)}.{/if}
    {#if understood.length + onlyHeard.length === 0}Nobody hears it.{/if}
  </p>
{/if}
