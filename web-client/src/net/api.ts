// The HTTP routes. Each rejects with an Error whose message is a sentence for the user.

import type * as wire from '../protocol/generated';
import { call, fetchFile } from './http';

export function seatPath({ table, seat }: wire.SeatAddress): string {
  return `api/tables/${table}/seats/${seat}`;
}

export const site = () => call<wire.SiteInfo>('api/site');
export const home = () => call<wire.Home>('api/home');
export const openLink = (link: wire.Link) => call<wire.OpenedLink>('api/links/open', link);
export const join = (asked: wire.Join) => call<wire.SeatAddress>('api/join', asked);
export const newTable = (asked: wire.NewTable) => call<wire.SeatAddress>('api/tables', asked);

const kept = new Map<string, Promise<unknown>>();

/** For what never changes. A failure is not kept. */
function callOnce<Body>(path: string): Promise<Body> {
  const answer = kept.get(path) ?? call(path);
  kept.set(path, answer);
  answer.catch(() => kept.delete(path));
  return answer as Promise<Body>;
}

export const compendium = () => callOnce<wire.Compendium>('api/compendium');
export const briefSpells = () => callOnce<wire.Compendium>('api/compendium/spells');
export const monster = (id: string) => callOnce<wire.StatBlock>(`api/compendium/monsters/${id}`);

export function newLink(dm: wire.SeatAddress, asked: wire.NewLink) {
  return call<wire.Link>(`${seatPath(dm)}/links`, asked);
}

/** `ticket` is made up by the caller, to ask `importProgress` with. */
export function importMap(
  dm: wire.SeatAddress,
  file: File,
  ticket: string,
  sent: (part: number) => void,
) {
  const path = `${seatPath(dm)}/maps?name=${encodeURIComponent(file.name)}&ticket=${ticket}`;
  return call<wire.ImportedMap>(path, file, sent);
}

/** Gives a scene a picture, in place of any that it has. */
export function setPicture(
  dm: wire.SeatAddress,
  scene: wire.Handle,
  file: File,
  ticket: string,
  sent: (part: number) => void,
) {
  return call<wire.ImportedMap>(`${seatPath(dm)}/pictures/${scene}?ticket=${ticket}`, file, sent);
}

export const exportUrl = (dm: wire.SeatAddress, scene: wire.Handle) =>
  `${seatPath(dm)}/exports/${scene}`;

export function addImage(address: wire.SeatAddress, bytes: Blob, sent?: (part: number) => void) {
  return call<wire.AddedImage>(`${seatPath(address)}/images`, bytes, sent);
}

export const isImage = (name: string) => /^[0-9a-z]+\.webp$/.test(name);
export const imageUrl = (address: wire.SeatAddress, name: string) =>
  `${seatPath(address)}/images/${encodeURIComponent(name)}`;

/** The lines below `before`; with `search`, only those that have its words. */
export function logPage(address: wire.SeatAddress, before: wire.LineNumber, search = '') {
  const query = new URLSearchParams({ before: String(before), search });
  return call<wire.LogPage>(`${seatPath(address)}/log?${query}`);
}

export const shelves = (dm: wire.SeatAddress) => call<wire.Shelves>(`${seatPath(dm)}/shelves`);

export function borrow(dm: wire.SeatAddress, asked: wire.Borrowing) {
  return call<wire.AddedCreatures>(`${seatPath(dm)}/borrowings`, asked);
}

export function importCreatures(
  address: wire.SeatAddress,
  bytes: Blob,
  sent?: (part: number) => void,
) {
  return call<wire.AddedCreatures>(`${seatPath(address)}/creatures`, bytes, sent);
}

export function importProgress(dm: wire.SeatAddress, ticket: string) {
  return call<wire.ImportProgress>(`${seatPath(dm)}/imports/${ticket}`);
}

export function pictureInfo(address: wire.SeatAddress, scene: wire.Handle) {
  return call<wire.PictureInfo>(`${seatPath(address)}/pictures/${scene}`);
}

export async function pictureTile(
  address: wire.SeatAddress,
  scene: wire.Handle,
  { level, column, row }: { level: number; column: number; row: number },
  signal: AbortSignal,
): Promise<Blob> {
  const path = `${seatPath(address)}/pictures/${scene}/${level}/${column}/${row}`;
  return (await fetchFile(path, { signal })).blob();
}

export function newScreen(dm: wire.SeatAddress) {
  return call<wire.Link>(`${seatPath(dm)}/screens`, {});
}

export function revoke(dm: wire.SeatAddress, asked: wire.Revocation) {
  return call<wire.Revocation>(`${seatPath(dm)}/revocations`, asked);
}

export function signOutOthers(dm: wire.SeatAddress) {
  return call<unknown>(`${seatPath(dm)}/sign-outs`, {});
}

export function openSocket(address: wire.SeatAddress): WebSocket {
  const url = new URL(`${seatPath(address)}/socket`, location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  return new WebSocket(url);
}

export function reasonOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
