<!-- @component A number of a draft. Emptied, it is null until the draft is finished. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = HTMLInputAttributes & { label: string; value?: number | null };
  let { label, value = $bindable(), ...rest }: Props = $props();
</script>

<label class="field grow">{label}<input type="number" min="0" {...rest} bind:value /></label>
