<!-- @component Says why a tab has no seat, as far as the server tells this browser. -->
<script lang="ts">
  import { attic } from '../keeping/routes';
  import { homeFragment } from '../net/routes';
  import DeadEnd from '../screens/DeadEnd.svelte';
  import { useDesk } from './desk.svelte';

  const { address, store } = useDesk();
  const ownDeleted = attic().then(
    ({ deleted }) => deleted.find((each) => each.address.table === address.table),
    () => undefined,
  );
</script>

{#snippet deadEnd(title: string, text: string)}
  <DeadEnd {title}>
    <p>{text}</p>
    <a class="button" href={homeFragment}>Your tables</a>
  </DeadEnd>
{/snippet}

{#await ownDeleted then deleted}
  {#if deleted}
    {@render deadEnd(
      'This table has been deleted',
      `You can still recover ${deleted.name}, under “Recently deleted” among your tables.`,
    )}
  {:else if store.isDm}
    {@render deadEnd(
      'This browser has been signed out',
      `It is no longer the DM of ${store.view.table.name}. To come back, open a new link.`,
    )}
  {:else if store.seat !== undefined}
    {@render deadEnd(
      'You are no longer at this table',
      `The DM has removed your seat, or deleted ${store.view.table.name}. To come back, ask your DM.`,
    )}
  {:else}
    {@render deadEnd(
      'This is not your seat',
      'This browser does not hold that seat, or its table has been deleted. Ask your DM for a new link.',
    )}
  {/if}
{/await}
