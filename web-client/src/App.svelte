<script lang="ts">
  import { routeOf } from './net/routes';

  import OpenLink from './screens/OpenLink.svelte';
  import Table from './table/Table.svelte';
  import Lazy from './widgets/Lazy.svelte';

  let fragment = $state(location.hash);
  const route = $derived(routeOf(fragment));
</script>

<svelte:window onhashchange={() => (fragment = location.hash)} />

{#key fragment}
  {#if route.screen === 'table'}
    <Table address={route.address} />
  {:else if route.screen === 'link'}
    <OpenLink secret={route.secret} demo={route.demo} />
  {:else}
    <Lazy load={() => import('./screens/Home.svelte')} />
  {/if}
{/key}
