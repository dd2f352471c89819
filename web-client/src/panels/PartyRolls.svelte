<!-- @component Buttons that roll a check for each party member, into the DM's log alone. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { PartySkill } from '../protocol/generated';
  import { spelledOut } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';

  let { quiet = false, onroll }: { quiet?: boolean; onroll: () => void } = $props();

  const { session } = useDesk();
  const skills: PartySkill[] = ['perception', 'stealth'];

  async function roll(skill: PartySkill) {
    if (await session.send({ type: 'roll-for-party', skill })) onroll();
  }
</script>

{#each skills as skill (skill)}
  <button
    class={{ quiet }}
    title="Roll it for every character. Only you see the dice."
    onclick={() => roll(skill)}
  >
    <Icon name="lock" />Party {spelledOut(skill)}
  </button>
{/each}
