<!-- @component An entry of the library as a sheet. Each change is saved at once. -->
<script lang="ts">
  import type { FoundBlock, Side, StatBlock } from '../protocol/generated';
  import { sizes } from '../protocol/words';
  import type { Editor } from '../sheet/editor';
  import Pages from '../sheet/Pages.svelte';
  import Heading from '../sheet/parts/Heading.svelte';
  import Senses from '../sheet/parts/Senses.svelte';
  import { lineage } from '../sheet/summaries';
  import Field from '../widgets/Field.svelte';
  import Section from '../widgets/Section.svelte';

  interface Props {
    found: FoundBlock;
    side: Side;
    editor: Editor;
    onedit: (edit: Partial<StatBlock>) => unknown;
  }
  let { found, side, editor, onedit }: Props = $props();

  const { block } = $derived(found);
</script>

<Heading who={{ ...block, side }} subtitle={lineage(block.size, block.statistics)} {onedit} />
<Pages subject={{ statistics: block.statistics, derived: found.derived, editor }}>
  <Section title="Size, senses and speech">
    <Senses fields={block} {onedit}>
      <Field label="Size" choices={sizes} value={block.size} onedit={(size) => onedit({ size })} />
    </Senses>
  </Section>
</Pages>
