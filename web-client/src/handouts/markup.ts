/** Some text, with the part of it that is selected. */
export interface Passage {
  text: string;
  from: number;
  to: number;
}

/** Puts a mark on both sides of the selection, as for bold. */
export function wrapped({ text, from, to }: Passage, mark: string): Passage {
  // A double click takes the space after a word too, and Markdown allows none inside a mark.
  const end = from + text.slice(from, to).trimEnd().length;
  return {
    text: text.slice(0, from) + mark + text.slice(from, end) + mark + text.slice(end),
    from: from + mark.length,
    to: end + mark.length,
  };
}

/** Puts a mark before each selected line, as for a list. */
export function prefixed({ text, from, to }: Passage, mark: string): Passage {
  const start = text.slice(0, from).lastIndexOf('\n') + 1;
  const lines = mark + text.slice(start, to).replaceAll('\n', `\n${mark}`);
  return {
    text: text.slice(0, start) + lines + text.slice(to),
    from: from + mark.length,
    to: start + lines.length,
  };
}

/** Puts a paragraph after the selection. */
export function followed({ text, to }: Passage, paragraph: string): Passage {
  const head = `${text.slice(0, to).trimEnd()}\n\n${paragraph}\n\n`.trimStart();
  return { text: head + text.slice(to).trimStart(), from: head.length, to: head.length };
}
