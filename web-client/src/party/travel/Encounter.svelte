<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import Outcome from '../Outcome.svelte';

  let stealth = $state<number | null>(null);
  let outcome = $state<Outcome>();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void outcome?.send({ type: 'roll-encounter', stealth: stealth ?? undefined });
  }
</script>

<form class="row" {onsubmit}>
  <label class="field grow">
    Its Stealth total<input type="number" placeholder="It does not hide" bind:value={stealth} />
  </label>
  <button><Icon name="swords" />Encounter</button>
</form>
<p class="hint">You alone learn how far off it is, and who notices it.</p>
<Outcome bind:this={outcome} />

<style>
  form {
    align-items: end;
  }
</style>
