<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { CreatureEdit, Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Field from '../widgets/Field.svelte';
  import CreatureForm from './CreatureForm.svelte';

  let { creature }: { creature: Handle } = $props();

  const { session, store } = useDesk();
  const token = $derived(store.view.tokens[creature]);
  const holders = $derived.by(() => {
    const players = Object.entries(store.view.seats).filter(([, { role }]) => role === 'player');
    return { '': 'The DM', ...Object.fromEntries(players.map(([id, { name }]) => [id, name])) };
  });

  /** An edit cannot say "no total", so an emptied one is the action that gives it up. */
  function change(edit: CreatureEdit) {
    if ('hiding' in edit && edit.hiding === undefined) {
      return session.send({ type: 'act', creature, action: 'stop-hiding' });
    }
    return session.send({ type: 'edit-creature', creature, edit });
  }

  function give(seat: string) {
    return session.send({ type: 'give-creature', creature, seat: seat ? Number(seat) : undefined });
  }
</script>

{#if token?.sheet}
  {@const object = token.object ?? false}
  <fieldset class="stack" aria-label={token.name} disabled={store.onlyWatches}>
    <CreatureForm
      fields={{ ...token, object, light: '', shown_name: '', ...token.sheet }}
      onedit={change}
    />
    {#if store.isDm}
      <Field label="Played by" value={String(token.holder ?? '')} choices={holders} onedit={give} />
      <button class="danger" onclick={() => session.send({ type: 'remove-creature', creature })}>
        <Icon name="trash" />Remove
      </button>
    {/if}
  </fieldset>
{/if}
