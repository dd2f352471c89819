import { importMap, reasonOf } from '../net/api';
import type { SeatAddress } from '../protocol/generated';
import type { Session } from '../store/session.svelte';

export interface ImportReport {
  file: string;
  failed: boolean;
  lines: string[];
}

/** Uploads maps one after another, and keeps what there is to say about the latest batch. */
export class Importer {
  /** `sent` runs from 0 to 1, and stays there while the server reads the file. */
  upload = $state.raw<{ file: string; sent: number }>();
  reports = $state.raw<ImportReport[]>([]);
  #last = Promise.resolve();

  constructor(
    private readonly address: SeatAddress,
    private readonly session: Session,
  ) {}

  add(files: Iterable<File>): void {
    this.reports = [];
    for (const file of files) this.#last = this.#last.then(() => this.#import(file));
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
    const progress = (sent: number) => (this.upload = { file: file.name, sent });
    const report = (failed: boolean, lines: string[]) => {
      this.reports = [...this.reports, { file: file.name, failed, lines }];
    };
    progress(0);
    try {
      const { scene, warnings } = await importMap(this.address, file, progress);
      if (warnings.length > 0) report(false, warnings);
      await this.session.follow(scene);
    } catch (failure) {
      report(true, [reasonOf(failure)]);
    }
    this.upload = undefined;
  }
}
