/** A plain copy of a form's draft. An emptied input gives null or "", where the server wants nothing. */
export function withoutBlanks<Draft>(draft: Draft): Draft {
  const blank = (value: unknown) => value === null || value === '';
  const filled = JSON.stringify(draft, (_, value: unknown) => (blank(value) ? undefined : value));
  return JSON.parse(filled) as Draft;
}
