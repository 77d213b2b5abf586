"""Where things are on the screen."""

BOXES = "elements => elements.map((element) => element.getBoundingClientRect().toJSON())"


def boxes(player, selector):
    return player.page.locator(selector).evaluate_all(BOXES)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0 and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])
