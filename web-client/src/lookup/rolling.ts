import { numbered } from '../protocol/collections';
import type { RandomTable, TableRow, View } from '../protocol/generated';

export interface Outcome {
  /** Its number in the log. */
  line: number;
  time: number;
  face: number;
  row?: TableRow;
  /** The row's, with its dice rolled. */
  text: string;
}

/** What the table last gave, if the log still has that and it has not been undone. */
export function lastOutcome(log: View['log'], { label, rows }: RandomTable): Outcome | undefined {
  for (const [line, { event, struck, time }] of numbered(log).reverse()) {
    if (struck || event.type !== 'account') continue;
    const { roll, text = '' } = event.facts.find(({ roll }) => roll?.comment === label) ?? {};
    if (!roll) continue;
    const face = roll.total;
    const row = rows.find(({ from, to = from }) => from <= face && face <= to);
    return { line, time, face, row, text: text.replace(`${label}: `, '') };
  }
  return undefined;
}

/** A row of a random table before it is rolled, with its dice as a book prints them. */
export function plainRow(text: string): string {
  return text.replace(/\[\[(.*?)\]\]/g, (_, dice: string) => dice.replace(/\s*\*\s*/g, ' × '));
}
