<script lang="ts">
  import { untrack } from 'svelte';
  import type { Handle } from '../protocol/generated';
  import CommandForm from './CommandForm.svelte';
  import { useDesk } from './desk.svelte';
  import { groupName } from './naming';

  let { creatures, onclose }: { creatures: Handle[]; onclose: () => void } = $props();

  const { store } = useDesk();
  const sheets = untrack(() => creatures.map((creature) => store.view.tokens[creature]?.sheet));
  let shown_name = $state(sheets[0]?.shown_name ?? '');
</script>

<CommandForm
  title="What players call {groupName(store.view, creatures)}"
  submit="Show this name"
  command={{ type: 'edit-creatures', creatures, edit: { shown_name } }}
  {onclose}
>
  <label class="field"
    >Shown name <input placeholder="A hooded stranger" bind:value={shown_name} /></label
  >
  <p class="hint">The true name stays with you. Leave this empty to show it.</p>
</CommandForm>
