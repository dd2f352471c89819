<script lang="ts">
  import Affect from '../fight/Affect.svelte';
  import AskForRoll from '../fight/AskForRoll.svelte';
  import ChoicePicker from '../fight/ChoicePicker.svelte';
  import FormPicker from '../fight/FormPicker.svelte';
  import Initiative from '../fight/Initiative.svelte';
  import Ready from '../fight/Ready.svelte';
  import Rest from '../fight/Rest.svelte';
  import ImportDialog from '../library/ImportDialog.svelte';
  import TransformDialog from '../library/TransformDialog.svelte';
  import { newLink } from '../net/api';
  import { homeFragment } from '../net/routes';
  import HowItPlays from '../rules/HowItPlays.svelte';
  import Settings from '../rules/Settings.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import LinkDialog from '../widgets/LinkDialog.svelte';
  import BlankScene from './BlankScene.svelte';
  import { useDesk } from './desk.svelte';
  import DisguiseDialog from './DisguiseDialog.svelte';
  import HandOver from './HandOver.svelte';
  import Overrule from './Overrule.svelte';
  import SecretDoor from './SecretDoor.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import ShownName from './ShownName.svelte';
  import StealthTotal from './StealthTotal.svelte';
  import ViewAs from './ViewAs.svelte';

  const desk = useDesk();
  const { dialog } = $derived(desk);
  const onclose = () => (desk.dialog = undefined);
  const { name } = $derived(desk.store.view.table);
  const goHome = () => location.replace(homeFragment);
</script>

{#if dialog?.name === 'invite'}
  <LinkDialog title="Invite your players" issue={() => newLink(desk.address, {})} {onclose}>
    Send this one link to everybody. Each gives a name and picks a free character of the party.
    Nobody needs an account.
  </LinkDialog>
{:else if dialog?.name === 'blank-scene'}
  <BlankScene {onclose} />
{:else if dialog?.name === 'shortcuts'}
  <Shortcuts {onclose} />
{:else if dialog?.name === 'import-creatures'}
  <ImportDialog {onclose} />
{:else if dialog?.name === 'transform'}
  <TransformDialog creature={dialog.creature} {onclose} />
{:else if dialog?.name === 'secret-door'}
  <SecretDoor door={dialog.door} {onclose} />
{:else if dialog?.name === 'overrule'}
  <Overrule viewer={dialog.viewer} target={dialog.target} {onclose} />
{:else if dialog?.name === 'view-as'}
  <ViewAs {onclose} />
{:else if dialog?.name === 'disguise'}
  <DisguiseDialog current={dialog.current} wear={dialog.wear} {onclose} />
{:else if dialog?.name === 'stealth-total'}
  <StealthTotal creatures={dialog.creatures} {onclose} />
{:else if dialog?.name === 'shown-name'}
  <ShownName creatures={dialog.creatures} {onclose} />
{:else if dialog?.name === 'hand-over'}
  <HandOver creatures={dialog.creatures} {onclose} />
{:else if dialog?.name === 'initiative'}
  <Initiative creatures={dialog.creatures} {onclose} />
{:else if dialog?.name === 'affect'}
  <Affect creatures={dialog.creatures} {onclose} />
{:else if dialog?.name === 'roll'}
  <AskForRoll {onclose} />
{:else if dialog?.name === 'rest'}
  <Rest {onclose} />
{:else if dialog?.name === 'ready'}
  <Ready creatures={dialog.creatures} offer={dialog.offer} {onclose} />
{:else if dialog?.name === 'form'}
  <FormPicker creatures={dialog.creatures} offer={dialog.offer} plan={dialog.plan} {onclose} />
{:else if dialog?.name === 'choice'}
  <ChoicePicker creatures={dialog.creatures} offer={dialog.offer} plan={dialog.plan} {onclose} />
{:else if dialog?.name === 'settings'}
  <Settings file={dialog.file} {onclose} />
{:else if dialog?.name === 'keeping'}
  <Lazy
    load={() => import('../keeping/Keeping.svelte')}
    props={{ address: desk.address, name, onreturned: onclose, ondeleted: goHome, onclose }}
  />
{:else if dialog?.name === 'rules'}
  <HowItPlays {onclose} />
{/if}
