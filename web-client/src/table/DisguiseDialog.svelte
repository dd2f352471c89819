<script lang="ts">
  import { untrack } from 'svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type { Disguise } from '../protocol/generated';
  import { sides } from '../protocol/words';
  import Dialog from '../widgets/Dialog.svelte';
  import Field from '../widgets/Field.svelte';
  import IconPicker from '../widgets/IconPicker.svelte';
  import Switch from '../widgets/Switch.svelte';

  interface Props {
    current?: Disguise;
    /** Resolves to whether it was accepted. */
    wear: (disguise: Disguise) => unknown;
    onclose: () => void;
  }
  let { current, wear, onclose }: Props = $props();

  const statue: Disguise = {
    name: 'Statue',
    icon: 'colombian-statue',
    side: 'neutral',
    object: true,
  };
  const presets: Disguise[] = [
    statue,
    { ...statue, name: 'Chest', icon: 'chest' },
    { ...statue, name: 'Boulder', icon: 'rock' },
    { name: 'Stranger', icon: 'hooded-figure', side: 'neutral', object: false },
    { name: 'Guard', icon: 'visored-helm', side: 'ally', object: false },
  ];
  const outerSides = Object.fromEntries(Object.entries(sides).filter(([id]) => id !== 'party'));

  let disguise = $state({ ...untrack(() => current ?? statue) });
  let pickingIcon = $state(false);

  function choose(icon: string) {
    disguise.icon = icon;
    pickingIcon = false;
  }

  async function put(worn: Disguise) {
    if (await wear(worn)) onclose();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void put({ ...disguise, dc: disguise.dc ?? undefined });
  }
</script>

<Dialog title="Players take it for…" {onclose}>
  <form class="stack" {onsubmit}>
    <div class="presets" role="group" aria-label="Common disguises">
      {#each presets as preset (preset.name)}
        <button
          type="button"
          class="quiet"
          aria-pressed={preset.name === disguise.name && preset.icon === disguise.icon}
          onclick={() => Object.assign(disguise, preset)}
        >
          <Portrait {...preset} size={48} />{preset.name}
        </button>
      {/each}
    </div>
    <div class="row looks">
      <label class="field grow">Shown as <input required bind:value={disguise.name} /></label>
      <button
        type="button"
        aria-expanded={pickingIcon}
        onclick={() => (pickingIcon = !pickingIcon)}
      >
        <Portrait icon={disguise.icon} size={24} />Icon
      </button>
    </div>
    {#if pickingIcon}<IconPicker chosen={disguise.icon} onchoose={choose} />{/if}
    <Switch
      label="Passes for an object"
      hint="Nothing tells it from the real thing until it moves, peeks or speaks."
      on={disguise.object}
      onedit={(object) => (disguise.object = object)}
    />
    <div class="pairs">
      <label class="field">
        Search DC to see through it
        <input type="number" placeholder="No Search does" bind:value={disguise.dc} />
      </label>
      {#if !disguise.object}
        <Field
          label="Seems to be"
          value={disguise.side}
          choices={outerSides}
          onedit={(side) => (disguise.side = side)}
        />
      {/if}
    </div>
    <div class="row ending">
      {#if current}
        <button type="button" onclick={() => put({ ...statue, name: '' })}>Drop the disguise</button
        >
      {/if}
      <button class="primary">Disguise it</button>
    </div>
  </form>
</Dialog>

<style>
  .presets {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-1);
  }
  .presets button {
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2) 0;
    font-size: var(--text-small);
  }
  .looks {
    align-items: end;
  }
</style>
