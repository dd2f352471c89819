<script lang="ts">
  import LinkDialog from '../widgets/LinkDialog.svelte';
  import BlankScene from './BlankScene.svelte';
  import { useDesk } from './desk.svelte';
  import Overrule from './Overrule.svelte';
  import SecretDoor from './SecretDoor.svelte';
  import Shortcuts from './Shortcuts.svelte';

  const desk = useDesk();
  const { dialog } = $derived(desk);
  const onclose = () => (desk.dialog = undefined);
</script>

{#if dialog?.name === 'invite'}
  <LinkDialog title="Invite your players" dm={desk.address} {onclose}>
    Send this one link to everybody. Each gives a name and picks a free character of the party.
    Nobody needs an account.
  </LinkDialog>
{:else if dialog?.name === 'blank-scene'}
  <BlankScene {onclose} />
{:else if dialog?.name === 'shortcuts'}
  <Shortcuts {onclose} />
{:else if dialog?.name === 'secret-door'}
  <SecretDoor door={dialog.door} {onclose} />
{:else if dialog?.name === 'overrule'}
  <Overrule viewer={dialog.viewer} target={dialog.target} {onclose} />
{/if}
