"""Results of levels, without playing them."""

from device import some_results


def level_results(*levels, stars=1, **fields):
    results = some_results(len(levels))
    plain = {"stars": stars, "undos": 0, "hints": 0, **fields}
    return [{**result, **plain, "level": n} for result, n in zip(results, levels, strict=True)]
