import { numbered } from '../protocol/collections';
import type { LineNumber, LogLine, LogPage, View } from '../protocol/generated';
import { linesKept } from '../store/beats';

export type Lines = [LineNumber, LogLine][];
export type FetchPage = (before: LineNumber, search?: string) => Promise<LogPage>;

/** An unbroken run of the log up to its last line: the view's lines, and the older ones read. */
export class History {
  lines = $state.raw<Lines>([]);
  /** What to ask for next. Absent, the log starts with `lines`. */
  before = $state<LineNumber>();

  constructor(private readonly fetchPage: FetchPage) {}

  /** Takes in the view's lines. Those that have left the view are kept only if `keep`. */
  see(log: View['log'], keep: boolean): void {
    const latest = numbered(log);
    const [first = 0] = latest[0] ?? [];
    // After a long disconnection, lines may have come and gone unseen.
    const joins = this.lines.some(([number]) => number === first);
    if (keep && joins) {
      this.lines = [...this.lines.filter(([number]) => number < first), ...latest];
    } else {
      this.lines = latest;
      this.before = latest.length >= linesKept ? first : undefined;
    }
  }

  /** Adds a page of older lines. It rejects with the reason. */
  async reachBack(): Promise<void> {
    const { before } = this;
    if (before === undefined) return;
    const page = await this.fetchPage(before);
    if (this.before !== before) return;
    this.lines = [...numbered(page.lines), ...this.lines];
    this.before = page.before;
  }
}
