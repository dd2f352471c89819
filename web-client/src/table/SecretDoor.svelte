<script lang="ts">
  import type { Handle } from '../protocol/generated';
  import Dialog from '../widgets/Dialog.svelte';
  import Field from '../widgets/Field.svelte';
  import { useDesk } from './desk.svelte';

  let { door, onclose }: { door: Handle; onclose: () => void } = $props();

  const { session, store } = useDesk();
</script>

<Dialog title="Secret door" {onclose}>
  <Field
    label="DC to find it"
    value={store.view.doors[door]?.dc ?? 0}
    onedit={(dc) => session.send({ type: 'edit-door', door, dc })}
  />
  <p class="hint">
    Players see a wall until a Search within 15 ft reaches the DC, you reveal the door, or they see
    it open.
  </p>
</Dialog>
