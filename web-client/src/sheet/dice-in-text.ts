/** A run of prose, with the formula to roll if it names one. */
export interface Run {
  text: string;
  formula?: string;
}

const dice = String.raw`\b\d*d\d+(?:\s*[-+−×]\s*(?:\d*d)?\d+\b)*\b`;
const attack = String.raw`[-+−]\d+ to hit\b`;
const rollable = new RegExp(`(${dice}|${attack})`);

export function runsOf(prose: string): Run[] {
  return prose.split(rollable).map((text, index) => {
    if (index % 2 === 0) return { text };
    const formula = text.replace(/^(.*) to hit$/, 'd20$1').replace(/\s/g, '');
    return { text, formula };
  });
}
