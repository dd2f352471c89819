<script lang="ts">
  import LinkDialog from '../widgets/LinkDialog.svelte';
  import BlankScene from './BlankScene.svelte';
  import { useDesk } from './desk.svelte';
  import Shortcuts from './Shortcuts.svelte';

  const desk = useDesk();
  const onclose = () => (desk.dialog = undefined);
</script>

{#if desk.dialog === 'invite'}
  <LinkDialog title="Invite your players" dm={desk.address} {onclose}>
    Send this one link to everybody. Each gives a name and picks a free character of the party.
    Nobody needs an account.
  </LinkDialog>
{:else if desk.dialog === 'blank-scene'}
  <BlankScene {onclose} />
{:else if desk.dialog === 'shortcuts'}
  <Shortcuts {onclose} />
{/if}
