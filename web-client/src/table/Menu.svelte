<script lang="ts">
  import { clamp, type Spot } from '../protocol/geometry';
  import type { Thing } from '../tools/things';
  import { menuKeys, takeFocus } from '../widgets/menu-keys';
  import { useDesk } from './desk.svelte';
  import { menuFor } from './menus';
  import type { MenuGroup } from './menus/items';

  let { at, thing }: { at: Spot; thing?: Thing } = $props();

  const desk = useDesk();
  const { camera } = desk;
  const groups = $derived(menuFor(desk, at, thing));
  const mostInColumn = 14;
  const count = (some: MenuGroup[]) => some.flatMap(({ items }) => items).length;
  const long = $derived(count(groups) > mostInColumn && groups.length > 1);
  const columns = $derived.by(() => {
    const gaps = groups.map((_, at) =>
      Math.abs(count(groups.slice(0, at)) - count(groups.slice(at))),
    );
    const cut = gaps.indexOf(Math.min(...gaps));
    return long ? [groups.slice(0, cut), groups.slice(cut)] : [groups];
  });
  const pixel = $derived(camera.pixelOf(at));
  let width = $state(0);
  let height = $state(0);
  const onkeydown = menuKeys(() => (desk.menu = undefined));
</script>

<svelte:window onpointerdown={() => (desk.menu = undefined)} />

{#if groups.length > 0}
  <div
    class={['floating', { long }]}
    role="menu"
    tabindex="-1"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:left="{clamp(pixel.x, 0, camera.width - width)}px"
    style:top="{clamp(pixel.y, 0, camera.height - height)}px"
    {onkeydown}
    onpointerdown={(event) => event.stopPropagation()}
    oncontextmenu={(event) => event.preventDefault()}
    {@attach takeFocus}
  >
    {#each columns as column, side (side)}
      <div>
        {#each column as { heading, items, inRow }, index (index)}
          <div class={{ chips: inRow }} role="group" aria-label={heading}>
            {#if heading}<span class="overline clipped" aria-hidden="true">{heading}</span>{/if}
            {#each items as { label, current, run }, index (index)}
              <button
                class={{ quiet: !inRow }}
                role="menuitem"
                aria-current={current}
                onclick={() => {
                  run();
                  desk.menu = undefined;
                }}>{label}</button
              >
            {/each}
          </div>
        {/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  [role='menu'] {
    position: absolute;
    z-index: 5;
    width: max-content;
    min-width: 10rem;
    max-width: 18rem;
    max-height: 100%;
    overflow-y: auto;
    background: var(--surface-over-map);
  }
  [role='menu'].long {
    display: flex;
    max-width: min(28rem, 100%);
  }
  .long > :last-child {
    border-left: 1px solid var(--line);
  }
  [role='group'] {
    display: grid;
    padding: var(--space-1);
  }
  [role='group'] + [role='group'] {
    border-top: 1px solid var(--line);
  }
  .overline {
    padding: var(--space-1) var(--space-3);
  }
  [role='group'].chips {
    display: flex;
    max-width: 15rem;
    padding: var(--space-1) var(--space-3) var(--space-2);
  }
  .chips .overline {
    width: 100%;
    padding: var(--space-1) var(--space-1) 0;
  }
  [aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
  button.quiet {
    justify-content: start;
    text-align: left;
    color: var(--text);
  }
  @media (pointer: coarse) {
    button.quiet {
      min-height: 2.75rem;
    }
  }
  @media (pointer: fine) {
    button {
      min-height: 1.75rem;
    }
  }
</style>
