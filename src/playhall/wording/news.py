"""An item of news as a sentence. `web/news/words.js` follows the same rules."""

from playhall.locales import look_up, say
from playhall.protocol.news import NewsItem
from playhall.wording.terms import player_name


def news_text(item: NewsItem) -> str | None:
    """None for a kind that only a later version knows."""
    values = {"name": player_name(item.user) if item.user else say("news.opponent"), "round": item.round or 1}
    text = look_up(f"news.{item.result or item.kind}", values)
    if text and item.tournament_name:
        text = f"{item.tournament_name} · {text}"
    return text and " ".join(filter(None, [text, look_up(f"news.{item.result}.{item.reason}")]))
