const THRESHOLD_PX = 6;

/** @typedef {{x: number, y: number}} Point In parts of the surface's width and height. */

/**
 * Reports drags that begin on a spot. A press that barely moves is left to become a click.
 * @param {HTMLElement} surface
 * @param {object} hand
 * @param {(spot: number) => boolean} hand.lift Tells whether there is something to drag.
 * @param {(spot: number, point: Point) => void} hand.carry
 * @param {(spot: number, point: Point | null) => void} hand.drop Null if the drag was cancelled.
 */
export function watchDrags(surface, { lift, carry, drop }) {
  /** @type {{spot: number, start: PointerEvent, lifted: boolean} | null} */
  let press = null;
  let justDropped = false;

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== press?.start.pointerId) return;
    if (press.lifted) {
      drop(press.spot, event.type === "pointerup" ? pointOf(event) : null);
      justDropped = true;
    }
    press = null;
  }

  surface.onpointerdown = (event) => {
    const spot = event.target instanceof HTMLElement && event.target.dataset.spot;
    justDropped = false;
    if (spot && event.isPrimary && event.button === 0) press = { spot: Number(spot), start: event, lifted: false };
  };
  surface.onpointermove = (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    if (!press.lifted) {
      if (Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) < THRESHOLD_PX) return;
      if (!event.buttons || !lift(press.spot)) return void (press = null);
      press.lifted = true;
      surface.setPointerCapture(event.pointerId);
    }
    carry(press.spot, pointOf(event));
  };
  surface.onpointerup = surface.onpointercancel = release;
  surface.addEventListener(
    "click",
    (event) => {
      // A click made with the keyboard has no `detail`, and is never the tail of a drag.
      if (justDropped && event.detail) event.stopPropagation();
      justDropped = false;
    },
    { capture: true },
  );
}
