<!-- @component The creature that is about to be placed: few numbers, and enough to play. -->
<script lang="ts">
  import CreatureForm from '../panels/CreatureForm.svelte';
  import type { CreatureEdit } from '../protocol/generated';
  import { sides } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import SmallButton from '../widgets/SmallButton.svelte';
  import { override, setEntry, type Change } from './changes';
  import Abilities from './parts/Abilities.svelte';
  import Heading from './parts/Heading.svelte';
  import Numeral from './parts/Numeral.svelte';
  import Tile from './parts/Tile.svelte';
  import { commoner, modifierOf } from './words';

  const desk = useDesk();
  const { drafts } = desk.toolbox;
  const { creature, statistics } = $derived(drafts);
  const numbers = $derived([
    {
      label: 'AC',
      value:
        statistics.overrides?.armour_class ??
        commoner.armourClass + modifierOf(statistics, 'dexterity'),
      change: (armour_class: number | undefined) => override({ armour_class }),
    },
    {
      label: 'Hit points',
      value: statistics.overrides?.max_hit_points ?? commoner.hitPoints,
      change: (max_hit_points: number | undefined) => override({ max_hit_points }),
    },
    {
      label: 'Speed',
      value: statistics.speeds?.walk ?? commoner.speed,
      change: (feet: number | undefined) => setEntry('speeds', 'walk', feet),
    },
  ]);

  const onedit = (edit: CreatureEdit) => drafts.editCreature(edit);
  const edit = (change: Change) => drafts.editStatistics(change(statistics));

  function browse() {
    desk.take('select');
    desk.panel = 'library';
  }
</script>

<div class="stack">
  <div class="row spread">
    <h2>New creature</h2>
    <SmallButton icon="book-open" onclick={browse}>From the library</SmallButton>
  </div>
  <div class="stack tight">
    <Heading who={creature} subtitle={sides[creature.side]} {onedit} />
    <div class="tiles">
      {#each numbers as { label, value, change } (label)}
        <Tile caption={label}><Numeral {label} {value} onedit={(to) => edit(change(to))} /></Tile>
      {/each}
    </div>
    <Abilities {statistics} onedit={edit} />
  </div>
  <CreatureForm fields={creature} {onedit} />
</div>
