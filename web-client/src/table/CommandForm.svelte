<!-- @component A form that sends one command. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Command, Done } from '../protocol/generated';
  import FormDialog from '../widgets/FormDialog.svelte';
  import { useDesk } from './desk.svelte';

  interface Props extends Omit<ComponentProps<typeof FormDialog>, 'attempt'> {
    command: Command;
    ondone?: (done: Done) => void;
  }
  let { command, ondone, ...form }: Props = $props();
  const { session } = useDesk();

  async function attempt() {
    const answer = await session.connection.command(command);
    if (answer.type === 'refused') return answer.reason;
    ondone?.(answer);
  }
</script>

<FormDialog {...form} {attempt} />
