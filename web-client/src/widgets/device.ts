/** As narrow as the style sheets take a phone to be. */
export const isPhone = (): boolean => matchMedia('(max-width: 720px)').matches;

/** Whether a finger is the usual pointer. */
export const isTouch = (): boolean => matchMedia('(pointer: coarse)').matches;

export const pressVerb = (): string => (isTouch() ? 'Tap' : 'Click');
