import type { Destination, Handle, Square } from '../protocol/generated';
import { centreOf, pointAt, same, spotOf, squareAt } from '../protocol/geometry';
import type { Cargo } from './cargo';
import { middleOfSquare } from './fixture-drags';
import type { Workbench } from './workbench.svelte';

/** Stairs that are being told where they lead. */
export interface Departure extends Destination {
  stairs: Handle;
  name: string;
}

const opposites: Record<string, string> = { up: 'down', down: 'up', in: 'out', out: 'in' };

/** The other end of "Ladder down" is "Ladder up". */
export function nameOfWayBack(name: string): string {
  return name.replace(/\b(up|down|in|out)$/, (way) => opposites[way] ?? way);
}

export function departureOf({ board, selectedFixture }: Workbench): Departure | undefined {
  const { scene } = board.session.store;
  if (scene === undefined || selectedFixture?.info.look.type !== 'stairs') return undefined;
  const { handle, info } = selectedFixture;
  return {
    stairs: handle,
    name: selectedFixture.info.look.name,
    scene,
    at: squareAt(spotOf(info.at)),
  };
}

/** Stairs that stand on the landing already are led back, in place of new ones. */
function leadBack(bench: Workbench, { stairs, name, ...leads_to }: Departure, landing: Square) {
  const there = Object.entries(bench.board.view.fixtures).find(
    ([, { at, look }]) => look.type === 'stairs' && same(squareAt(spotOf(at)), landing),
  );
  const fixture = there && Number(there[0]);
  if (fixture === stairs) return undefined;
  if (fixture !== undefined) return bench.send(() => ({ type: 'edit-fixture', fixture, leads_to }));
  const at = pointAt(centreOf({ at: landing, span: 1 }));
  const look = { type: 'stairs', name: nameOfWayBack(name) } as const;
  return bench.send((scene) => ({ type: 'place-fixture', scene, fixture: { at, look, leads_to } }));
}

/** The far end of some stairs, put down in the scene on screen. The DM is then taken back to them. */
export function landingCargo(bench: Workbench, from: Departure, bothWays: () => boolean): Cargo {
  const { session } = bench.board;
  const look = { type: 'stairs', name: from.name } as const;
  return {
    name: `the far end of “${from.name}”`,
    show: ({ at }) => (bench.preview = { fixture: { look, at: middleOfSquare(bench, at) } }),
    async put(pointer) {
      const { scene } = session.store;
      const at = squareAt(spotOf(middleOfSquare(bench, pointer.at)));
      if (scene === undefined) return false;
      if (bothWays()) await leadBack(bench, from, at);
      if (scene !== from.scene) await session.follow(from.scene);
      await session.send({ type: 'edit-fixture', fixture: from.stairs, leads_to: { scene, at } });
      bench.selectFixture(from.stairs);
      return true;
    },
  };
}
