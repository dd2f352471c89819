<!-- @component How far a creature is heard by being there, at its ease and while it hides. -->
<script lang="ts">
  import type { Handle, Volume } from '../../protocol/generated';
  import { keepAsking } from '../../store/asking.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import { squaresIn } from '../squares';
  import Reach from './Reach.svelte';

  let { creature }: { creature: Handle } = $props();

  const { session } = useDesk();
  const at = (volume: Volume) =>
    keepAsking(session, () => ({ type: 'find-earshot', creature, volume }));
  const [normal, quiet] = [at('normal'), at('quiet')];
</script>

{#if normal.finding?.type === 'earshot' && quiet.finding?.type === 'earshot'}
  <Reach of="its usual noise" squares={squaresIn(normal.finding, 'vw')} outer />
  <Reach of="its noise while hiding" squares={squaresIn(quiet.finding, 'vw')} />
{/if}
