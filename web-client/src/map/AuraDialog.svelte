<!-- @component Edits the rings around a creature. Each change is sent at once. -->
<script lang="ts">
  import Inks from '../drawings/Inks.svelte';
  import { inks } from '../drawings/pen.svelte';
  import Icon from '../icons/Icon.svelte';
  import type { Aura, Handle } from '../protocol/generated';
  import { feetPerSquare } from '../protocol/geometry';
  import Audience from '../signals/Audience.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { nameOf } from '../table/naming';
  import Dialog from '../widgets/Dialog.svelte';
  import Field from '../widgets/Field.svelte';
  import IconButton from '../widgets/IconButton.svelte';

  let { creature, onclose }: { creature: Handle; onclose: () => void } = $props();

  const { session, store } = useDesk();
  const mostAuras = 4;
  const token = $derived(store.view.tokens[creature]);
  const auras = $derived(token?.auras ?? []);
  let refusal = $state<string>();
  let sending = Promise.resolve();

  /** An edit replaces them all, so each waits for the one before it. */
  function edit(change: (auras: Aura[]) => Aura[]): Promise<void> {
    return (sending = sending.then(async () => {
      const edit = { auras: change(auras) };
      refusal = await session.connection.attempt({ type: 'edit-creature', creature, edit });
    }));
  }

  function change(index: number, part: Partial<Aura>) {
    return edit((all) => all.map((aura, at) => (at === index ? { ...aura, ...part } : aura)));
  }

  function withAnother(all: Aura[]): Aura[] {
    const color = Object.values(inks)[all.length] ?? inks.Amber;
    return [...all, { radius: 10 * (all.length + 1), color, shown: !store.isDm }];
  }
</script>

<Dialog title="Auras of {token ? nameOf(token) : 'a creature'}" {onclose}>
  {#each auras as { radius, color, shown }, index (index)}
    <div class="row aura" role="group" aria-label="Aura {index + 1}">
      <div class="radius">
        <Field
          label="Radius, ft"
          value={radius}
          step={feetPerSquare}
          onedit={(radius) => change(index, { radius })}
        />
      </div>
      <Inks {color} onpick={(color) => change(index, { color })} />
      <Audience bind:shown={() => shown, (shown) => change(index, { shown })} />
      <IconButton
        icon="trash"
        label="Remove the aura"
        onclick={() => edit((all) => all.filter((_, at) => at !== index))}
      />
    </div>
  {/each}
  {#if refusal}<p role="alert">{refusal}</p>{/if}
  <p class="hint">
    An aura is a ring that goes about with the token, and bears on no ruling. A private one shows
    only to the DM and to whoever plays the creature.
  </p>
  <div class="row spread">
    <button disabled={auras.length >= mostAuras} onclick={() => edit(withAnother)}>
      <Icon name="plus" />Add an aura
    </button>
    <button class="primary" onclick={onclose}>Done</button>
  </div>
</Dialog>

<style>
  .aura {
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .radius {
    width: 5rem;
  }
  [role='alert'] {
    color: var(--danger);
  }
  @media (max-width: 720px) {
    .aura > :global([role='group']) {
      order: 1;
    }
  }
</style>
