import type { Handle, JudgementInfo, Subject, TableInfo } from '../protocol/generated';
import type { Session } from '../store/session.svelte';

export interface Verdict {
  label: string;
  run(): void;
}

export const judgementsOn = ({ judgements }: TableInfo, subject: Subject): JudgementInfo[] =>
  judgements.filter((each) => each.subject === subject);

/** A button for each choice of a judgement, or one for a judgement that has none. */
export function verdictsOf(
  session: Session,
  { id, label, subject, choices = [] }: JudgementInfo,
  creatures?: Handle[],
): Verdict[] {
  const give = async (done: string, choice?: string) => {
    const scene = subject === 'scene' ? session.store.scene : undefined;
    // Some leave no line in the log, and nothing on the map.
    if (await session.send({ type: 'judge', judgement: id, creatures, scene, choice })) {
      session.toasts.show(done);
    }
  };
  if (choices.length === 0) return [{ label, run: () => void give(`${label}: done.`) }];
  return choices.map((choice) => {
    return { label: choice.label, run: () => void give(`${label}: ${choice.label}.`, choice.id) };
  });
}
