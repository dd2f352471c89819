import { takePinned } from '../fight/taking';
import { endTurn } from '../fight/turns';
import { centreOf, feetPerSquare, plus } from '../protocol/geometry';
import { catalogue } from '../tools/catalogue';
import { removeSelected } from '../tools/removal';
import type { Desk, OpenDialog } from './desk.svelte';
import { arrows, isInDialog, isTyping, isWithin } from './key-events';
import { toggleVeil } from './secrets';

interface Shortcut {
  /** As `chordOf` spells them. */
  chords: string[];
  shown: string;
  effect: string;
  dmOnly?: boolean;
  run(desk: Desk, chord: string): void;
}

const panPixels = 80;
const zoomStep = 1.25;

/** An arrow aims an action, or moves what is selected, or else pans. */
function stepOrPan({ board, camera, stepper, store, toolbox }: Desk, chord: string): void {
  const by = arrows[chord.replace('shift+', '')];
  if (!by || board.form === 'stage') return;
  const pan = () => camera.pan({ x: -by.x * panPixels, y: -by.y * panPixels });
  const marks = ['ruler', 'ping', 'draw'].includes(toolbox.name);
  if (!(chord in arrows) || store.onlyWatches || marks) return pan();

  const { aiming } = toolbox;
  const place = aiming?.place;
  if (aiming && place) {
    if (aiming.offer.aim !== 'square-beside') {
      aiming.at = board.onMap(plus(aiming.at ?? centreOf(place), by));
      return camera.reveal(aiming.at);
    }
    const reach = (place.span + 1) / 2;
    return toolbox.click(plus(centreOf(place), { x: by.x * reach, y: by.y * reach }));
  }
  const area = board.selectedArea;
  const drawing = board.selectedDrawing;
  const fixture = board.selectedFixture;
  if (area !== undefined && board.view.areas[area]) void stepper.nudge(area, by);
  else if (drawing !== undefined && board.view.drawings[drawing]) void stepper.slide(drawing, by);
  else if (fixture !== undefined && board.view.fixtures[fixture]) void stepper.shove(fixture, by);
  else if (board.commanded.some((creature) => board.shown.tokens[creature])) void stepper.step(by);
  else pan();
}

function cancel(desk: Desk): void {
  if (desk.store.viewingAs) return void desk.session.viewAs();
  if (desk.tray && desk.tray !== 'secrets') return void (desk.tray = undefined);
  if (desk.toolbox.name === 'select' && !desk.board.sketch) desk.board.select([]);
  desk.take('select');
}

const toolKeys = catalogue.map(({ name, key, label, dmOnly }): Shortcut => {
  const run = (desk: Desk) => desk.take(name);
  return { chords: [key], shown: key.toUpperCase(), effect: label, dmOnly, run };
});

function dialogKey(key: string, effect: string, dialog: (desk: Desk) => OpenDialog): Shortcut {
  const run = (desk: Desk) => (desk.dialog = dialog(desk));
  return { chords: [key], shown: key.toUpperCase(), effect, dmOnly: true, run };
}

export const shortcuts: Shortcut[] = [
  { chords: Object.keys(arrows), shown: 'Arrows', effect: 'Walk one square', run: stepOrPan },
  {
    chords: Object.keys(arrows).map((arrow) => `shift+${arrow}`),
    shown: 'Shift Arrows',
    effect: 'Pan',
    run: stepOrPan,
  },
  {
    chords: ['+', '=', '-'],
    shown: '+ −',
    effect: 'Zoom',
    run: ({ camera }, chord) => camera.zoom(chord === '-' ? 1 / zoomStep : zoomStep),
  },
  { chords: ['f'], shown: 'F', effect: 'Frame the scene', run: (desk) => desk.frameScene() },
  {
    chords: [...'123456789'],
    shown: '1 – 9',
    effect: 'Take an action on the bar',
    run: (desk, chord) => takePinned(desk, Number(chord) - 1),
  },
  {
    chords: ['s'],
    shown: 'S',
    effect: 'Move at half speed, or full',
    run: ({ board }) => (board.slow = !board.slow),
  },
  { chords: ['t'], shown: 'T', effect: 'End the turn', run: ({ session }) => endTurn(session) },
  dialogKey('i', 'Start or join a fight', () => ({ name: 'initiative' })),
  dialogKey('k', 'Ask for a roll', () => ({ name: 'roll' })),
  dialogKey('x', 'Harm or heal', ({ board }) => ({ name: 'affect', creatures: board.commanded })),
  ...toolKeys,
  {
    chords: ['h'],
    shown: 'H',
    effect: 'Veil or unveil',
    dmOnly: true,
    run: (desk) => toggleVeil(desk, desk.board.commanded),
  },
  {
    chords: ['e'],
    shown: 'E',
    effect: 'Who perceives whom',
    dmOnly: true,
    run: (desk) => (desk.panel = 'eyes'),
  },
  {
    chords: ['pageup', 'pagedown'],
    shown: 'PgUp PgDn',
    effect: 'Raise or lower',
    dmOnly: true,
    run: ({ stepper }, chord) =>
      void stepper.climb(chord === 'pageup' ? feetPerSquare : -feetPerSquare),
  },
  {
    chords: ['delete', 'backspace'],
    shown: 'Delete',
    effect: 'Remove what is selected',
    run: ({ board }) => removeSelected(board),
  },
  {
    chords: ['ctrl+c'],
    shown: 'Ctrl C',
    effect: 'Copy creatures',
    dmOnly: true,
    run: ({ board, toolbox }) => toolbox.clipboard.copy(board.commanded),
  },
  {
    chords: ['ctrl+v'],
    shown: 'Ctrl V',
    effect: 'Paste them at the pointer',
    dmOnly: true,
    run: ({ board, camera, toolbox }) =>
      void toolbox.clipboard.paste(board.pointedAt ?? camera.centre),
  },
  {
    chords: ['ctrl+z'],
    shown: 'Ctrl Z',
    effect: 'Undo your last change',
    dmOnly: true,
    run: ({ session, store }) => void session.send({ type: 'undo', scene: store.scene }),
  },
  {
    chords: ['ctrl+shift+z', 'ctrl+y'],
    shown: 'Ctrl Shift Z',
    effect: 'Redo',
    dmOnly: true,
    run: ({ session, store }) => void session.send({ type: 'redo', scene: store.scene }),
  },
  { chords: ['escape'], shown: 'Esc', effect: 'Cancel, or deselect', run: cancel },
  {
    chords: ['?'],
    shown: '?',
    effect: 'This list',
    run: (desk) => (desk.dialog = { name: 'shortcuts' }),
  },
];

/** The editor listens for these itself. */
const editorChords = /^((shift\+)?(arrow\w+|enter)|delete|backspace|escape|ctrl\+[acv])$/;

function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // A sign such as "?" needs Shift on some keyboards and not on others.
  const shift = shiftKey && /^\w/.test(key);
  const held = [(ctrlKey || metaKey) && 'ctrl', altKey && 'alt', shift && 'shift'];
  return [...held.filter(Boolean), key.toLowerCase()].join('+');
}

export function keyDown(desk: Desk, event: KeyboardEvent): void {
  if (isInDialog(event)) return;
  const dropsTool = event.key === 'Escape' && desk.toolbox.name !== 'select';
  if (isTyping(event) && !dropsTool) return;
  if (event.key === ' ') desk.spaceHeld = true;
  const aim = desk.toolbox.aiming?.at;
  if (event.key === 'Enter' && aim && !isWithin(event, 'button, [role=button]')) {
    return desk.toolbox.click(aim);
  }
  const chord = chordOf(event);
  if (desk.toolbox.name === 'build' && editorChords.test(chord)) return;
  const shortcut = shortcuts.find(({ chords }) => chords.includes(chord));
  if (event.repeat && (chord === 't' || chord === 'ctrl+v')) return;
  if (chord === 'ctrl+c' && String(getSelection())) return;
  if (chord === 'ctrl+v' && !desk.toolbox.clipboard.name) return;
  if (!shortcut || (shortcut.dmOnly && !desk.store.isDm)) return;
  event.preventDefault();
  shortcut.run(desk, chord);
}
