export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const portrait = ({ page }, name) =>
  page
    .getByRole('group', { name: 'Stage', exact: true })
    .getByRole('button', { name: new RegExp(`^${name}\\b`) });

/** Puts creatures on the stage from the library, each with one click. */
export async function cast(dm, ...names) {
  await dm.press('Library');
  for (const name of names) {
    await dm.field('Search the library').fill(name);
    await dm.press(`Place ${name}`);
    await portrait(dm, name).waitFor();
  }
}
