<script lang="ts">
  import { home, openLink, reasonOf } from '../net/api';
  import { homeFragment, tableFragment } from '../net/routes';
  import type { OpenedLink } from '../protocol/generated';
  import DeadEnd from './DeadEnd.svelte';
  import Join from './Join.svelte';

  let { secret, demo }: { secret: string; demo: boolean } = $props();

  async function demoSeat() {
    const { tables } = await home();
    return tables.find((card) => card.demo && card.role === 'dm')?.address;
  }

  async function open(): Promise<OpenedLink> {
    const opened = await openLink({ secret });
    if (opened.lobby) return opened;
    const seat = opened.seat ?? (demo ? await demoSeat() : undefined);
    // Replacing the address keeps the secret out of the tab's history too.
    location.replace(seat ? tableFragment(seat) : homeFragment);
    return opened;
  }
</script>

{#await open() then { lobby, seat }}
  {#if lobby}<Join {secret} {lobby} {seat} />{/if}
{:catch failure}
  <DeadEnd title="This link did not open">
    <p>{reasonOf(failure)}</p>
    <a class="button" href={homeFragment}>Your tables</a>
  </DeadEnd>
{/await}
