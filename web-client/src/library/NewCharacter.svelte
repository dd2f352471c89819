<script lang="ts">
  import Portrait from '../icons/Portrait.svelte';
  import type { CharacterClass } from '../protocol/generated';
  import CommandForm from '../table/CommandForm.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconPicker from '../widgets/IconPicker.svelte';
  import PortraitButton from '../widgets/PortraitButton.svelte';
  import { iconOfClass, starter } from './starters';

  let { classes, onclose }: { classes: CharacterClass[]; onclose: () => void } = $props();

  const { library } = useDesk();
  let name = $state('');
  let chosenClass = $state('fighter');
  let level = $state(1);
  let chosenIcon = $state<string>();
  let pickingIcon = $state(false);
  const icon = $derived(chosenIcon ?? iconOfClass(chosenClass));

  function choose(picked: string) {
    chosenIcon = picked;
    pickingIcon = false;
  }
</script>

<CommandForm
  title="Make a character"
  submit="Make it"
  command={{ type: 'save-block', block: { ...starter(name, chosenClass, level), icon } }}
  ondone={({ made }) => library.openEntry(made, true)}
  {onclose}
>
  <div class="row">
    <PortraitButton who={{ icon, side: 'party' }} bind:picking={pickingIcon} />
    <label class="field grow">Name<input required bind:value={name} /></label>
    <label class="field level"
      >Level<input type="number" required min="1" max="20" bind:value={level} /></label
    >
  </div>
  {#if pickingIcon}<IconPicker chosen={icon} onchoose={choose} />{/if}
  <div class="classes" role="group" aria-label="Class">
    {#each classes as { id, name } (id)}
      <button type="button" aria-pressed={chosenClass === id} onclick={() => (chosenClass = id)}>
        <Portrait icon={iconOfClass(id)} size={32} />{name}
      </button>
    {/each}
  </div>
  <p class="hint">
    It starts with the standard array. Change that, and add skills, gear and spells, on its sheet.
  </p>
</CommandForm>

<style>
  .level {
    width: 4rem;
  }
  .classes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(6rem, 30%), 1fr));
    gap: var(--space-1);
  }
  .classes button {
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2) 0;
    border-color: transparent;
    font-size: var(--text-small);
  }
</style>
