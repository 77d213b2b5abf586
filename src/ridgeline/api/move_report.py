"""What the page is told about the last step of a solitaire."""

from ridgeline.cards import name_of
from ridgeline.json_fields import Json
from ridgeline.play.game import Game


class Step:
    """Remembers a game as it was, to tell afterwards what one move or undo changed."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._before = game.solitaires[-1]
        self._moves = len(game.line)
        self._score = game.score

    def news(self) -> Json:
        game, now, before = self._game, self._game.solitaires[-1], self._before
        undone = len(game.line) < self._moves
        cheer = None if undone else now.cheer(before)
        steps = [*zip(game.line[self._moves :], game.solitaires[self._moves :], strict=False)]
        followers = [position.pointer(move)[0]["card"] for move, position in steps[1:]]
        words = ["Move undone." if undone else game.solitaires[self._moves + 1].told(*steps[0])]
        if followers:
            words.append(
                f"{len(followers)} more followed by {'themselves' if followers[1:] else 'itself'}."
            )
        words.append(cheer or "")
        moved = {point.get("card") for move, position in steps for point in position.pointer(move)}
        freed = sorted(now.uncovered() - before.uncovered() - moved)
        if freed:
            names = " and ".join(f"the {name_of(now.cards[key])}" for key in freed)
            words.append(f"{'Back' if undone else 'Uncovered'}: {names}.")
        if undone:
            words += [f"{pile['label']}." for pile in now.table()["piles"] if pile["id"] == "waste"]
        if game.score != self._score:
            words.append(f"Score {game.score}.")
        if game.status != "playing":
            words.append("You won!" if now.won else "No moves left.")
        return {
            "kind": "undo" if undone else "move",
            "points": game.score - self._score,
            "notable": game.score - self._score not in (0, -now.move_cost),
            "cheer": cheer,
            "followers": followers,
            "say": " ".join(filter(None, words)),
        }
