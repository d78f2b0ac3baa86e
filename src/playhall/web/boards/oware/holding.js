const SHOWN_AFTER_MS = 200;
const LONG_HOLD_MS = 600;

/**
 * Reports which pit is held: under a finger or the mouse's button, or else in the keyboard's focus.
 * A long hold was only a look, so the click that ends it is swallowed.
 * @param {HTMLElement} surface The pits' buttons are in it.
 * @param {(pit: number | null) => void} hold
 */
export function watchHolds(surface, hold) {
  /** @type {PointerEvent | null} */
  let press = null;
  let wasLong = false;
  let timer = 0;

  function holdFocused() {
    hold(pitOf(surface.querySelector(":focus-visible")));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== press?.pointerId) return;
    wasLong = event.timeStamp - press.timeStamp >= LONG_HOLD_MS;
    press = null;
    clearTimeout(timer);
    holdFocused();
  }

  surface.onpointerdown = (event) => {
    wasLong = false;
    if (!event.isPrimary || event.button !== 0) return;
    press = event;
    clearTimeout(timer);
    timer = setTimeout(() => hold(pitOf(event.target)), SHOWN_AFTER_MS);
  };
  surface.onpointerup = surface.onpointercancel = surface.onpointerleave = release;
  // A phone would answer a long press with its menu.
  surface.oncontextmenu = (event) => {
    if (press && press.pointerType !== "mouse") event.preventDefault();
  };
  surface.addEventListener("focusin", holdFocused);
  surface.addEventListener("focusout", () => hold(null));
  surface.addEventListener(
    "click",
    (event) => {
      // A click made with the keyboard has no `detail`, and never ends a hold.
      if (wasLong && event.detail) event.stopPropagation();
    },
    { capture: true },
  );
}

/** @param {EventTarget | null} target */
function pitOf(target) {
  return target instanceof HTMLElement && target.dataset.spot ? Number(target.dataset.spot) : null;
}
