import { expect, test } from 'vitest';
import { fakeTable, token } from './fake-table';

const tokens = { 1: token('Ogre', 4, 4, { span: 2 }) };
const markers = { 2: { kind: 'located', place: { at: { x: 9, y: 9 }, span: 1 } } };
const peek = { action: 'peek', aim: 'square-beside' };
const pointOut = { action: 'point-out', aim: 'target' };

test.each([
  ['a square beside a large creature', peek, [6, 5], [{ square: { x: 6, y: 5 } }]],
  ['a square at its corner', peek, [6, 6], []],
  ['a marker', pointOut, [9, 9], [{ target: 2 }]],
  ['bare floor', pointOut, [8, 9], []],
])('an action that waits for its aim is given %s', (_, offer, [x, y], aims) => {
  const { toolbox, server } = fakeTable({ tokens, markers });
  toolbox.act([1], offer);
  expect(server.commands).toEqual([]);
  toolbox.click({ x: x + 0.5, y: y + 0.5 });
  const act = { type: 'act', creature: 1, action: offer.action };
  expect(server.commands).toEqual(aims.map((aim) => ({ ...act, ...aim })));
  expect(toolbox.name).toBe('select');
});
