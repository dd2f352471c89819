<script lang="ts">
  import { useDesk } from '../table/desk.svelte';
  import Field from '../widgets/Field.svelte';

  const { noise } = useDesk().toolbox.drafts;
  const volumes = {
    quiet: 'Quiet, like a whisper',
    normal: 'Normal, like speech',
    loud: 'Loud, like thunder',
  };
</script>

<label class="field">
  What is heard <input placeholder="breaking glass" bind:value={noise.text} />
</label>
<Field
  label="Volume"
  value={noise.volume}
  choices={volumes}
  onedit={(volume) => (noise.volume = volume)}
/>
<p class="hint">Those who hear it are told so, and get a marker on its square.</p>
