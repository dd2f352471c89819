// The routes by which a table is kept. They are apart from the rest so that no player loads them.

import { seatPath } from '../net/api';
import { call, fetchFile } from '../net/http';
import type * as wire from '../protocol/generated';
import { downloadFrom } from '../table/download';

type Dm = wire.SeatAddress;

const act = <Body>(dm: Dm, path: string, body = {}) => call<Body>(`${seatPath(dm)}/${path}`, body);

export const attic = () => call<wire.Attic>('api/attic');
export const deleteTable = (dm: Dm) => act<wire.Attic>(dm, 'deletion');
export const recoverTable = (dm: Dm) => act<wire.Attic>(dm, 'recovery');
export const signOutOtherHosts = () => call<unknown>('api/sign-outs', {});

export const keeping = (dm: Dm) => call<wire.Keeping>(`${seatPath(dm)}/keeping`);
export const sweep = (dm: Dm) => act<wire.Keeping>(dm, 'sweeping');

export function addCheckpoint(dm: Dm, asked: wire.NewCheckpoint) {
  return act<wire.Keeping>(dm, 'checkpoints', asked);
}

export function returnTo(dm: Dm, { id }: wire.Checkpoint) {
  return act<wire.Keeping>(dm, `checkpoints/${id}/return`);
}

export function removeCheckpoint(dm: Dm, { id }: wire.Checkpoint) {
  return act<wire.Keeping>(dm, `checkpoints/${id}/removal`);
}

export function importTable(archive: File, sent: (part: number) => void) {
  return call<wire.ImportedTable>('api/archives', archive, sent);
}

/**
 * Has the browser stream the archive to its disk. A download tells the page nothing of a refusal, so
 * HEAD asks first, and if that fails a GET reads the reason.
 */
export async function exportTable(dm: Dm): Promise<void> {
  const path = `${seatPath(dm)}/archive`;
  await fetchFile(path, { method: 'HEAD' }).catch(async () => {
    await (await fetchFile(path)).body?.cancel();
  });
  downloadFrom(path);
}
