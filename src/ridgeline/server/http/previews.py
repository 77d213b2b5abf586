"""The title and picture with which a link arrives in a chat, as Open Graph tags."""

from html import escape
from pathlib import Path

from ridgeline.games import GAMES

# Where the tags go in the page.
MARK = '<meta name="preview" />'
PICTURE_WIDTH, PICTURE_HEIGHT = 1200, 630
_DESCRIPTION = "A free card table without ads. It opens at once, with no account."


def _title_and_picture(page: str) -> tuple[str, str]:
    """A challenge is in the link's fragment, which no server sees, so it shows as its game."""
    if page in GAMES:
        return f"Play {GAMES[page].name} on Ridgeline", page
    if page == "solver":
        return "A solver for TriPeaks, Golf and FreeCell", "tripeaks"
    if page == "join":
        return "Join my card table", "hearts"
    return "The journey: 120 levels of solitaire" if page == "journey" else "Ridgeline", "tripeaks"


def with_preview(static: Path, path: str, origin: str) -> str:
    """The page for this path. The picture's address has to be a whole one."""
    title, picture = _title_and_picture(path.partition("/")[0])
    if not (static / "previews" / f"{picture}.jpg").exists():
        picture = "tripeaks"
    tags = {
        "type": "website",
        "site_name": "Ridgeline",
        "title": title,
        "description": _DESCRIPTION,
        "image": f"{origin}/previews/{picture}.jpg",
        "image:width": str(PICTURE_WIDTH),
        "image:height": str(PICTURE_HEIGHT),
    }
    lines = [f'<meta property="og:{key}" content="{escape(text)}" />' for key, text in tags.items()]
    lines.append('<meta name="twitter:card" content="summary_large_image" />')
    return (static / "index.html").read_text(encoding="utf-8").replace(MARK, "\n".join(lines))
