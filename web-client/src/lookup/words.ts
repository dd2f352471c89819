const coinsByWorth = [
  ['gp', 100],
  ['sp', 10],
] as const;

/** In the largest coin of trade that pays it exactly. */
export function priceText(copper: number): string {
  const [coin, worth] = coinsByWorth.find(([, worth]) => copper % worth === 0) ?? ['cp', 1];
  return `${(copper / worth).toLocaleString('en')} ${coin}`;
}

/** A row of a random table before it is rolled, with its dice as a book prints them. */
export function plainRow(text: string): string {
  return text.replace(/\[\[(.*?)\]\]/g, (_, dice: string) => dice.replace(/\s*\*\s*/g, ' × '));
}
