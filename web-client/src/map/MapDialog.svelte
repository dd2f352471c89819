<script lang="ts">
  import WritingDialog from '../drawings/WritingDialog.svelte';
  import DoorDialog from '../fixtures/forms/DoorDialog.svelte';
  import { useDesk } from '../table/desk.svelte';
  import AuraDialog from './AuraDialog.svelte';

  const { board } = useDesk();
  const { dialog } = $derived(board);
  const onclose = () => (board.dialog = undefined);
</script>

{#if dialog?.name === 'auras'}
  <AuraDialog creature={dialog.creature} {onclose} />
{:else if dialog?.name === 'door'}
  <DoorDialog door={dialog.door} {onclose} />
{:else if dialog?.name === 'writing'}
  <WritingDialog drawing={dialog.drawing} handle={dialog.handle} {onclose} />
{/if}
