import { holdsCreatures, holdsRuleset } from '../library/file-kinds';
import { importCreatures, importMap, importProgress, reasonOf } from '../net/api';
import type { AddedCreature, SeatAddress } from '../protocol/generated';
import type { Session } from '../store/session.svelte';

const askEveryMs = 250;

type ImportStage = 'Uploading' | 'Reading' | 'Preparing';

export interface ImportReport {
  file: string;
  failed: boolean;
  lines: string[];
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
  #added: AddedCreature[] = [];
  #last = Promise.resolve();

  constructor(
    private readonly address: SeatAddress,
    private readonly session: Session,
    private readonly announce: Announcer,
  ) {}

  add(files: Iterable<File>): void {
    this.reports = [];
    this.#added = [];
    for (const file of files) this.#last = this.#last.then(() => this.#import(file));
  }

  /** For pasted text. It rejects with the reason. */
  async addCreatures(text: Blob): Promise<void> {
    this.announce.creatures((await importCreatures(this.address, text)).creatures);
  }

  choose(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    input.onchange = () => this.add(input.files ?? []);
    input.click();
  }

  dismiss(report: ImportReport): void {
    this.reports = this.reports.filter((each) => each !== report);
  }

  async #import(file: File): Promise<void> {
    const ticket = Math.random().toString(36).slice(2);
    const show = (stage: ImportStage, done?: number) => {
      this.underWay = { file: file.name, ticket, stage, done };
    };
    const report = (failed: boolean, lines: string[]) => {
      this.reports = [...this.reports, { file: file.name, failed, lines }];
    };
    if (holdsRuleset(file)) {
      if (this.session.store.isDm) return this.announce.ruleset(file);
      return report(true, ['Only the DM changes the table’s rules.']);
    }
    show('Uploading', 0);
    let asking: ReturnType<typeof setInterval> | undefined;
    try {
      const sent = (part: number) => (part < 1 ? show('Uploading', part) : show('Reading'));
      if (await holdsCreatures(file)) {
        const { creatures } = await importCreatures(this.address, file, sent);
        this.#added = [...this.#added, ...creatures];
        this.announce.creatures(this.#added);
      } else if (this.session.store.isDm) {
        asking = setInterval(() => void this.#askProgress(), askEveryMs);
        const { scene, warnings } = await importMap(this.address, file, ticket, sent);
        if (warnings.length > 0) report(false, warnings);
        await this.session.follow(scene);
      } else {
        report(true, ['Only the DM imports maps.']);
      }
    } catch (failure) {
      report(true, [reasonOf(failure)]);
    }
    clearInterval(asking);
    this.underWay = undefined;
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
