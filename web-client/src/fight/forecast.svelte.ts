import type { Forecast } from '../protocol/generated';
import { keepAsking } from '../store/asking.svelte';
import type { Desk } from '../table/desk.svelte';

const restMs = 80;

/** Keeps asking what the action being aimed would come to. It trails the pointer, never blinks. */
export function watchForecast(
  { session, toolbox }: Desk,
  wanted = () => true,
): { readonly current?: Forecast } {
  const act = $derived.by(() => {
    const aiming = wanted() ? toolbox.aiming : undefined;
    return JSON.stringify(aiming?.offer.aim === 'square-beside' ? undefined : aiming?.prospect);
  });
  const asked = keepAsking(
    session,
    () => (act ? { type: 'preview', act: JSON.parse(act) } : undefined),
    restMs,
  );
  return {
    get current() {
      return asked.latest?.type === 'forecast' ? asked.latest : undefined;
    },
  };
}
