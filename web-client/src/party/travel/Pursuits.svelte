<!-- @component What each traveller does on the way. Players choose for their own. -->
<script lang="ts">
  import type { Handle, Pursuit } from '../../protocol/generated';
  import Portrait from '../../icons/Portrait.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import { nameOf } from '../../table/naming';
  import Field from '../../widgets/Field.svelte';
  import { membersOf } from '../members';
  import { pursuits } from './words';

  const { session, store } = useDesk();

  const choose = (creature: Handle, pursuit: Pursuit) =>
    session.send({ type: 'edit-creature', creature, edit: { pursuit } });
</script>

{#each membersOf(store.view) as [creature, token] (creature)}
  <div class="member">
    <Portrait icon={token.icon} side={token.side} size={32} />
    <span class="clipped">{nameOf(token)}</span>
    <Field
      label="Activity of {nameOf(token)}"
      bare
      disabled={!token.sheet}
      value={token.pursuit ?? 'watch'}
      choices={pursuits}
      onedit={(pursuit) => choose(creature, pursuit)}
    />
  </div>
{:else}
  <p class="hint">Nobody is in the party yet.</p>
{/each}

<style>
  .member {
    display: grid;
    grid-template-columns: auto 1fr 9.5rem;
    align-items: center;
    gap: var(--space-2);
    font-weight: 500;
  }
</style>
