<!-- @component A number that follows from the sheet, until it is typed over. -->
<script lang="ts">
  import type { Derived, Overrides } from '../../protocol/generated';
  import { override } from '../changes';
  import type { Subject } from '../editor';
  import Numeral from './Numeral.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    subject: Subject;
    field: Exclude<keyof Derived & keyof Overrides, 'hit_dice' | 'saves' | 'skills' | 'slots'>;
    label: string;
    bonus?: boolean;
  }
  let { subject, field, label, bonus }: Props = $props();
</script>

<Tile caption={label}>
  <Numeral
    {label}
    {bonus}
    value={subject.derived[field]}
    overridden={subject.statistics.overrides?.[field] !== undefined}
    onedit={(value) => subject.editor.edit(override({ [field]: value }))}
  />
</Tile>
