<script lang="ts">
  import type { DoorState, WallEdit } from '../protocol/generated';
  import Field from '../widgets/Field.svelte';
  import KindPicker from './KindPicker.svelte';
  import type { Wall } from './plan';
  import SelectionActions from './SelectionActions.svelte';
  import { useEditor } from './use-editor';
  import { handlesOf, isDoor } from './wall-edits';
  import { wallKinds } from './wall-kinds';
  import WallProperties from './WallProperties.svelte';

  let { first, walls }: { first: Wall; walls: Wall[] } = $props();

  const { bench } = useEditor();
  const states: Record<DoorState, string> = { closed: 'Closed', open: 'Open', locked: 'Locked' };
  const usualDc = 15;

  const { draft } = $derived(first);
  const kind = $derived(
    walls.every((wall) => wall.draft.kind === draft.kind) ? draft.kind : undefined,
  );
  const properties = $derived(draft.properties ?? bench.presets[draft.kind]);
  const altered = $derived(walls.some((wall) => wall.draft.properties));
  const change = (edit: WallEdit) => bench.edit({ change: [{ walls: handlesOf(walls), ...edit }] });
</script>

<div class="stack">
  <SelectionActions
    title={walls.length === 1 ? wallKinds[draft.kind].label : `${walls.length} walls`}
  />
  <KindPicker {kind} onpick={(kind) => change({ kind })} />
  {#if kind && isDoor(kind)}
    <div class="pairs">
      <Field
        label="The door is"
        value={draft.door ?? 'closed'}
        choices={states}
        onedit={(door) => change({ door })}
      />
      {#if kind === 'secret-door'}
        <Field label="DC to find it" value={draft.dc ?? usualDc} onedit={(dc) => change({ dc })} />
      {/if}
    </div>
  {/if}
  {#if properties}
    <div class="row spread">
      <h3 class="overline">What it does</h3>
      {#if altered && kind}
        <div class="chips">
          <button onclick={() => change({ properties: bench.presets[kind] })}>Reset</button>
        </div>
      {/if}
    </div>
    <WallProperties {properties} />
  {/if}
</div>
