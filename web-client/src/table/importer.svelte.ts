import { holdsCreatures, holdsRuleset, holdsTable } from '../library/file-kinds';
import { importCreatures, importMap, importProgress, reasonOf, setPicture } from '../net/api';
import type { AddedCreature, Handle, ImportedMap, SeatAddress } from '../protocol/generated';
import type { Session } from '../store/session.svelte';
import { chooseFiles, choosePicture } from '../widgets/choose-files';
import { isPicture, pictureFor } from './pairing';

const askEveryMs = 250;

type ImportStage = 'Uploading' | 'Reading' | 'Preparing';
type Upload<Answer> = (ticket: string, sent: (part: number) => void) => Promise<Answer>;

export interface ImportReport {
  file: string;
  failed: boolean;
  lines: string[];
  /** The scene that it became, if its grid is a guess. */
  guessed?: Handle;
}

interface Announcer {
  creatures(added: AddedCreature[]): void;
  /** It is not imported until the DM has read what it would change. */
  ruleset(file: File): void;
}

/** Uploads maps and creatures one after another, and keeps what there is to say about the latest batch. */
export class Importer {
  /** `done` runs from 0 to 1 in each stage that can be measured. */
  underWay = $state.raw<{ file: string; ticket: string; stage: ImportStage; done?: number }>();
  reports = $state.raw<ImportReport[]>([]);
  /** The scene whose picture is being lined up with the grid. */
  aligning = $state<Handle>();
  /** Scenes whose files named a picture that they did not hold. */
  #bare = $state.raw<Handle[]>([]);
  #added: AddedCreature[] = [];
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly address: SeatAddress,
    private readonly session: Session,
    private readonly announce: Announcer,
  ) {}

  /** Pictures go last, since a scene among the files may take one as its own. */
  add(files: Iterable<File>): void {
    const all = [...files];
    const [only] = all;
    const { scene } = this.session.store;
    if (only && all.length === 1 && isPicture(only) && scene !== undefined && this.wantsPicture) {
      return this.#replacePicture(scene, only);
    }
    const rest = [...all.filter((file) => !isPicture(file)), ...all.filter(isPicture)];
    this.#inTurn(async () => {
      for (let file = rest.shift(); file; file = rest.shift()) await this.#import(file, rest);
    });
  }

  /** Whether the scene on screen came without its picture, and still lacks it. */
  get wantsPicture(): boolean {
    const { scene, sceneInfo, isDm } = this.session.store;
    return isDm && scene !== undefined && this.#bare.includes(scene) && !sceneInfo?.has_picture;
  }

  doWithoutPicture(): void {
    this.#bare = this.#bare.filter((scene) => scene !== this.session.store.scene);
  }

  /** What was said of the guess at its grid no longer holds. */
  aligned(): void {
    this.reports = this.reports.filter(({ guessed }) => guessed !== this.aligning);
    this.aligning = undefined;
  }

  /** For pasted text. It rejects with the reason. */
  async addCreatures(text: Blob): Promise<void> {
    this.announce.creatures((await importCreatures(this.address, text)).creatures);
  }

  choose(): void {
    chooseFiles((files) => this.add(files));
  }

  choosePicture(scene: Handle): void {
    choosePicture((file) => this.#replacePicture(scene, file));
  }

  dismiss(report: ImportReport): void {
    this.reports = this.reports.filter((each) => each !== report);
  }

  #inTurn(batch: () => Promise<unknown>): void {
    this.reports = [];
    this.#added = [];
    this.#last = this.#last.then(batch);
  }

  #replacePicture(scene: Handle, file: File): void {
    this.#inTurn(() => this.#setPicture(scene, file));
  }

  #setPicture(scene: Handle, file: File): Promise<unknown> {
    return this.#sendMap(file, (...upload) => setPicture(this.address, scene, file, ...upload));
  }

  /** It takes a picture that it pairs with the file out of `rest`. */
  async #import(file: File, rest: File[]): Promise<void> {
    const { address, session } = this;
    if (holdsTable(file)) {
      return this.#fail(file, 'That is a whole table, which the host imports on the home page.');
    }
    if (holdsRuleset(file)) {
      if (session.store.isDm) return this.announce.ruleset(file);
      return this.#fail(file, 'Only the DM changes the table’s rules.');
    }
    // A file that cannot be read fails again as it is sent, and is reported then.
    if (await holdsCreatures(file).catch(() => true)) return this.#importCreatures(file);
    if (!session.store.isDm) return this.#fail(file, 'Only the DM imports maps.');

    const map = await this.#sendMap(file, (...upload) => importMap(address, file, ...upload));
    if (!map?.wants_picture) return;
    const picture = pictureFor(file, rest);
    if (picture) {
      rest.splice(rest.indexOf(picture), 1);
      await this.#setPicture(map.scene, picture);
    }
    this.#bare = [...this.#bare, map.scene];
  }

  async #importCreatures(file: File): Promise<void> {
    const added = await this.#send(file, (_, sent) => importCreatures(this.address, file, sent));
    if (!added) return;
    this.#added = [...this.#added, ...added.creatures];
    this.announce.creatures(this.#added);
  }

  async #sendMap(file: File, upload: Upload<ImportedMap>): Promise<ImportedMap | undefined> {
    const asking = setInterval(() => void this.#askProgress(), askEveryMs);
    const map = await this.#send(file, upload);
    clearInterval(asking);
    if (!map) return undefined;
    const { scene, warnings: lines } = map;
    const guessed = map.wants_grid ? scene : undefined;
    const report = { file: file.name, failed: false, lines, guessed };
    if (lines.length > 0) this.reports = [...this.reports, report];
    await this.session.follow(scene);
    this.aligning ??= guessed;
    return map;
  }

  /** Resolves to nothing if it fails, which is then reported. */
  async #send<Answer>(file: File, upload: Upload<Answer>): Promise<Answer | undefined> {
    const ticket = Math.random().toString(36).slice(2);
    const show = (stage: ImportStage, done?: number) => {
      this.underWay = { file: file.name, ticket, stage, done };
    };
    show('Uploading', 0);
    try {
      return await upload(ticket, (part) => (part < 1 ? show('Uploading', part) : show('Reading')));
    } catch (failure) {
      this.#fail(file, reasonOf(failure));
      return undefined;
    } finally {
      this.underWay = undefined;
    }
  }

  #fail({ name }: File, reason: string): void {
    this.reports = [...this.reports, { file: name, failed: true, lines: [reason] }];
  }

  /** Whatever goes wrong with an import, its own answer says so. */
  async #askProgress(): Promise<void> {
    const asked = this.underWay;
    if (!asked || asked.stage === 'Uploading') return;
    const progress = await importProgress(this.address, asked.ticket).catch(() => undefined);
    if (progress?.percent_cut === undefined || this.underWay?.ticket !== asked.ticket) return;
    const done = Math.max(progress.percent_cut / 100, this.underWay.done ?? 0);
    this.underWay = { ...asked, stage: 'Preparing', done };
  }
}
