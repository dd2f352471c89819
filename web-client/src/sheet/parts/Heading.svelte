<!-- @component The portrait and name at the top of a sheet, both of which can be changed. -->
<script lang="ts">
  import type { Side } from '../../protocol/generated';
  import IconPicker from '../../widgets/IconPicker.svelte';
  import PortraitButton from '../../widgets/PortraitButton.svelte';

  interface Props {
    who: { name: string; icon: string; side: Side; object?: boolean };
    subtitle: string;
    fixedName?: boolean;
    onedit: (edit: { name?: string; icon?: string }) => unknown;
  }
  let { who, subtitle, fixedName, onedit }: Props = $props();

  let pickingIcon = $state(false);

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const name = input.value;
    await onedit({ name });
    if (input.isConnected && input.value === name) input.value = who.name;
  }

  function choose(icon: string) {
    pickingIcon = false;
    onedit({ icon });
  }
</script>

<div class="row">
  <PortraitButton {who} bind:picking={pickingIcon} />
  <div class="grow">
    <h2 aria-label={who.name}>
      <input class="name" aria-label="Name" value={who.name} disabled={fixedName} {onchange} />
    </h2>
    <p class="hint">{subtitle}</p>
  </div>
</div>
{#if pickingIcon}<IconPicker chosen={who.icon} onchoose={choose} />{/if}

<style>
  input.name {
    height: 2rem;
    padding: 0 var(--space-1);
    border-color: transparent;
    background: none;
    font: 600 1.25rem var(--display);
    text-overflow: ellipsis;
  }
  .name:enabled {
    text-decoration: underline dotted var(--line-strong) 1px;
    text-underline-offset: 0.25em;
  }
  .name:is(:hover, :focus):enabled {
    border-color: var(--line-strong);
    background: var(--sunken);
    text-decoration: none;
  }
  p {
    padding-left: var(--space-1);
  }
</style>
