<!-- @component A large portrait that opens and closes an icon picker. -->
<script lang="ts">
  import Portrait from '../icons/Portrait.svelte';
  import type { Side } from '../protocol/generated';

  interface Props {
    who: { icon: string; side: Side; object?: boolean };
    picking: boolean;
  }
  let { who, picking = $bindable() }: Props = $props();
</script>

<button
  type="button"
  class="quiet"
  title="Change the icon"
  aria-label="Change the icon"
  aria-expanded={picking}
  onclick={() => (picking = !picking)}
>
  <Portrait icon={who.icon} side={who.side} object={who.object} size={56} />
</button>

<style>
  button.quiet {
    padding: 0;
    border-radius: 50%;
  }
</style>
