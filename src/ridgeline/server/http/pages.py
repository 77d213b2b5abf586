"""Each page's HTML: its own title, description and text, for search engines and link previews."""

import re
from html import escape
from pathlib import Path
from typing import NamedTuple

from ridgeline.api.catalog import help_of
from ridgeline.games import GAMES

PICTURE_WIDTH, PICTURE_HEIGHT = 1200, 630
_FREE = "Free, without ads or an account."


class Page(NamedTuple):
    title: str
    description: str
    # The game whose picture a link shows.
    picture: str = "tripeaks"
    rules: tuple[str, ...] = ()


_HOME = Page(
    "Free solitaire and card games on Ridgeline",
    f"TriPeaks, Golf, Klondike, FreeCell and Spider with a coach, and Hearts and Spades. {_FREE}",
)
_OTHERS = {
    "journey": Page(
        "The journey: 120 levels of solitaire",
        f"Levels of TriPeaks and Golf, each with three goals that one try can meet. {_FREE}",
    ),
    "solver": Page(
        "A solver for TriPeaks, Golf and FreeCell",
        f"Enter a deal that you are stuck on, even with unknown cards, and win it. {_FREE}",
    ),
    "join": Page("Join my card table", f"Hearts or Spades with friends. {_FREE}", "hearts"),
}


def is_page(path: str) -> bool:
    """For a path with no slash at either end."""
    return path in ("", "solver", *GAMES) or path.partition("/")[0] in ("join", "journey")


def _page(path: str) -> Page:
    """A challenge is in the link's fragment, which no server sees, so it shows as its game."""
    name = path.partition("/")[0]
    if name not in GAMES:
        return _OTHERS.get(name, _HOME)
    words = help_of(GAMES[name])
    title = f"Play {GAMES[name].name} on Ridgeline"
    return Page(title, f"{words['tagline']} {_FREE}", name, tuple(words["rules"]))


def page_html(static: Path, path: str, origin: str, base: str = "/") -> str:
    """The built page for this path. Most chats show a picture only if it has an origin."""
    page = _page(path)
    picture = page.picture if (static / f"previews/{page.picture}.jpg").exists() else _HOME.picture
    html = (static / "index.html").read_text(encoding="utf-8")
    html = re.sub(r'\b(src|href)="/', lambda found: f'{found[1]}="{escape(base)}', html)
    head = _head(page, f"{origin}{base}previews/{picture}.jpg")
    return html.replace("<title>Ridgeline</title>", head).replace(
        "</body>", f"{_article(page, base)}\n</body>"
    )


def _head(page: Page, picture: str) -> str:
    tags = {
        "type": "website",
        "site_name": "Ridgeline",
        "title": page.title,
        "description": page.description,
        "image": picture,
        "image:width": str(PICTURE_WIDTH),
        "image:height": str(PICTURE_HEIGHT),
    }
    lines = [
        f"<title>{escape(page.title)}</title>",
        f'<meta name="description" content="{escape(page.description)}" />',
        *(f'<meta property="og:{key}" content="{escape(text)}" />' for key, text in tags.items()),
        '<meta name="twitter:card" content="summary_large_image" />',
    ]
    return "\n".join(lines)


def _article(page: Page, base: str) -> str:
    """The page's script takes it away as it starts."""
    rules = "".join(f"<li>{escape(rule)}</li>" for rule in page.rules)
    links = (
        f'<a href="{escape(base + key)}">{escape(game.name)}</a>' for key, game in GAMES.items()
    )
    lines = [
        f"<h1>{escape(page.title)}</h1>",
        f"<p>{escape(page.description)}</p>",
        f"<h2>Rules</h2><ul>{rules}</ul>" if rules else "",
        f"<p>{' · '.join(links)}</p>",
    ]
    return f'<article id="about" lang="en">{"".join(lines)}</article>'
