import axe from 'axe-core';

/** What axe-core finds wrong with a tab as it stands. */
export async function violations({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
