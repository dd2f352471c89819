<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { numbered } from '../protocol/collections';
  import type { FixtureInfo } from '../protocol/generated';
  import { bearing, feetPerSquare, unitsPerSquare } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import Field from '../widgets/Field.svelte';
  import Switch from '../widgets/Switch.svelte';
  import SelectionActions from './SelectionActions.svelte';
  import { useEditor } from './use-editor';

  let { fixture }: { fixture: FixtureInfo } = $props();

  const { store } = useDesk();
  const editor = useEditor();
  const { bench } = editor;
  const unitsPerFoot = unitsPerSquare / feetPerSquare;
  const sides = [
    { side: 'width', label: 'Width, ft' },
    { side: 'height', label: 'Length, ft' },
  ] as const;

  const { look, leads_to, veiled = false } = $derived(fixture);
  const landing = $derived(leads_to && store.view.scenes[leads_to.scene] && leads_to);
  // Keys that are whole numbers would be listed before "Nowhere".
  const scenes = $derived({
    nowhere: 'Nowhere: the way is barred',
    ...Object.fromEntries(
      numbered(store.view.scenes).map(([scene, { name = '' }]) => [
        `#${scene}`,
        scene === store.scene ? `${name} (this scene)` : name,
      ]),
    ),
  });

  const lead = (choice: string) =>
    choice === 'nowhere'
      ? bench.editFixture({ bar: true })
      : editor.leadTo(Number(choice.slice(1)));
</script>

<div class="stack">
  <SelectionActions title={look.type === 'prop' ? 'Prop' : 'Stairs'} />
  {#if look.type === 'prop'}
    <div class="pairs">
      {#each sides as { side, label } (side)}
        <Field
          {label}
          fractional
          value={Math.round((10 * look[side]) / unitsPerFoot) / 10}
          onedit={(feet) =>
            bench.editFixture({ look: { ...look, [side]: Math.round(feet * unitsPerFoot) } })}
        />
      {/each}
      <Field
        label="Turned, degrees"
        step={15}
        value={look.turn}
        onedit={(turn) => bench.editFixture({ look: { ...look, turn: bearing(turn) } })}
      />
    </div>
    <p class="hint">Drag a corner to resize it, or the arrow to turn it.</p>
  {:else}
    <Field
      label="Name, as players read it"
      value={look.name}
      suggestions={['Stairs down', 'Stairs up', 'Ladder down', 'Ladder up', 'Trapdoor', 'Way out']}
      onedit={(name) => bench.editFixture({ look: { ...look, name } })}
    />
    <div class="stack tight">
      <Field
        label="Lead to"
        value={landing ? `#${landing.scene}` : 'nowhere'}
        choices={scenes}
        onedit={lead}
      />
      {#if !landing}
        <p class="hint">Choose a scene, and then the square where they come out.</p>
      {:else if store.view.scenes[landing.scene]?.form !== 'stage'}
        <button onclick={() => editor.leadTo(landing.scene)}>
          <Icon name="crosshair" />Choose another square
        </button>
      {/if}
    </div>
  {/if}
  <Switch
    label="Veiled"
    hint="No player sees it."
    on={veiled}
    onedit={(veiled) => bench.editFixture({ veiled })}
  />
</div>
