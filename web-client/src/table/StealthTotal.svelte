<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { Handle } from '../protocol/generated';
  import CommandForm from './CommandForm.svelte';
  import { useDesk } from './desk.svelte';
  import { groupName } from './naming';

  let { creatures, onclose }: { creatures: Handle[]; onclose: () => void } = $props();

  const { session, store } = useDesk();
  const totalOf = (creature: Handle) => store.view.tokens[creature]?.sheet?.hiding;
  const hiders = $derived(creatures.filter((creature) => totalOf(creature) !== undefined));
  let hiding = $state(untrack(() => hiders.map(totalOf)[0]));

  function act(action: string, [creature, ...group]: Handle[]) {
    if (creature !== undefined) void session.send({ type: 'act', creature, action, group });
    onclose();
  }
</script>

<CommandForm
  title="Hide {groupName(store.view, creatures)}"
  submit="Use this total"
  command={{ type: 'edit-creatures', creatures, edit: { hiding } }}
  {onclose}
>
  <label class="field">Stealth total <input required type="number" bind:value={hiding} /></label>
  <p class="hint">
    It is what a character’s Perception must beat. It hides nobody who stands in plain sight.
  </p>
  {#snippet others()}
    {#if hiders.length > 0}
      <button type="button" class="quiet" onclick={() => act('stop-hiding', hiders)}
        >Stop hiding</button
      >
    {/if}
    <button type="button" onclick={() => act('hide', creatures)}
      ><Icon name="dices" />Roll it</button
    >
  {/snippet}
</CommandForm>
