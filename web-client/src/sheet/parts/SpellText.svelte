<script lang="ts">
  import type { Spell } from '../../protocol/generated';
  import Prose from './Prose.svelte';

  let { spell }: { spell: Spell } = $props();
</script>

<p class="hint">{spell.summary}</p>
<Prose name={spell.name} text={spell.text} />
{#if !spell.automated}<p class="hint">The DM applies what it does.</p>{/if}
