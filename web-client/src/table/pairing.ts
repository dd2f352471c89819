// A Foundry scene's picture is a file of its own, and may be dropped along with it.

type Named = Pick<File, 'name' | 'type'>;

export const isPicture = ({ name, type }: Named): boolean =>
  type.startsWith('image/') || /\.(png|jpe?g|webp)$/i.test(name);

function wordsOf({ name }: Named): string[] {
  return (
    name
      .toLowerCase()
      .replace(/\.\w+$/, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Of the files still to be imported: the picture with most of the scene's name, or the only file left. */
export function pictureFor<Each extends Named>(scene: Named, rest: Each[]): Each | undefined {
  const words = wordsOf(scene);
  const likeness = (file: Named) => wordsOf(file).filter((word) => words.includes(word)).length;
  const [best] = rest.filter(isPicture).sort((a, b) => likeness(b) - likeness(a));
  return best && (likeness(best) > 0 || rest.length === 1) ? best : undefined;
}
