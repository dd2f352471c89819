<!-- @component The DM's buttons for what the house rules leave to them, about one subject. -->
<script lang="ts">
  import type { Handle, Subject } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { judgementsOn, verdictsOf } from './judging';
  import Notes from './Notes.svelte';

  let { subject, creatures }: { subject: Subject; creatures?: Handle[] } = $props();

  const { session, store } = useDesk();
  const judgements = $derived(store.isDm ? judgementsOn(store.view.table, subject) : []);
</script>

{#each judgements as judgement (judgement.id)}
  {@const { label, hint, choices = [] } = judgement}
  <div class="stack tight" role="group" aria-label={label}>
    {#if choices.length > 0}<p>{label}<span class="hint">{hint}</span></p>{/if}
    <div class="chips">
      {#each verdictsOf(session, judgement, creatures) as { label, run }, index (index)}
        <button type="button" onclick={run}>{label}</button>
      {/each}
    </div>
    {#if choices.length === 0}<p class="hint">{hint}</p>{/if}
  </div>
{/each}
{#if subject === 'scene'}<Notes notes={store.sceneInfo?.notes} />{/if}

<style>
  .hint {
    display: block;
  }
</style>
