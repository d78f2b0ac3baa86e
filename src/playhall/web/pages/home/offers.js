import { games } from "../../hall/directory.js";
/** @import { Terms } from "../../social/messages.js" */

/**
 * Whether an open offer is for the slow match that someone wants.
 * @param {Terms} offer @param {Omit<Terms, "clock">} wish
 */
export function fits(offer, wish) {
  const options = Object.entries(games.find(({ id }) => id === wish.game)?.options ?? {});
  return (
    offer.game === wish.game &&
    offer.days === wish.days &&
    Boolean(offer.rated) === Boolean(wish.rated) &&
    !offer.position &&
    options.every(
      ([name, usual]) => (offer.options?.[name] ?? usual.default) === (wish.options?.[name] ?? usual.default),
    )
  );
}
