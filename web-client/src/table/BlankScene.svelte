<script lang="ts">
  import CommandForm from './CommandForm.svelte';
  import { useDesk } from './desk.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { session } = useDesk();
  let name = $state('New scene');
  let columns = $state(24);
  let rows = $state(16);
</script>

<CommandForm
  title="A blank map"
  submit="Create the scene"
  command={{
    type: 'add-scene',
    scene: { name, size: { columns, rows }, ambient: 'bright', walls: [], lights: [] },
  }}
  ondone={({ made }) => made !== undefined && session.follow(made)}
  {onclose}
>
  <label class="field">Name <input required bind:value={name} /></label>
  <div class="pairs">
    <label class="field">Squares across <input required type="number" bind:value={columns} /></label
    >
    <label class="field">Squares down <input required type="number" bind:value={rows} /></label>
  </div>
</CommandForm>
