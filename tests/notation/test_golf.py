"""Deals as people type them: read as meant, or refused with the cause and place."""

import json
import re
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ridgeline
from known_games import DATA
from ridgeline.cards import DECK, RANKS, SUIT_NAMES, name_of, shuffled
from ridgeline.errors import BadInput, TooLarge
from ridgeline.games import GAMES, Ridge, TriPeaks
from ridgeline.games.spider import Spider
from ridgeline.notation import TEXT_LIMIT, read_deal

CARDS = shuffled(7)
SYMBOL = dict(zip("CDHS", "♣♦♥♠", strict=True))
SPELLED = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"


def cut(cards, *lengths):
    rest = iter(cards)
    return [[next(rest) for _ in range(length)] for length in lengths]


def typed(*rows, between=" ", card=str):
    return "\n".join(row if isinstance(row, str) else between.join(map(card, row)) for row in rows)


def number(card):
    return RANKS.index(card[0]) + 1


def ranks(cards):
    return [card[0] for card in cards]


def sample(name):
    return (DATA / "typed" / f"{name}.txt").read_bytes().decode()


*PEAKS, WASTE, STOCK = cut(CARDS, 3, 6, 9, 10, 1, 23)
*ROWS, PILE, TALON = cut(CARDS, 7, 7, 7, 7, 7, 1, 16)
COLUMNS = [*zip(*ROWS, strict=True)]
PEAKS_TEXT, WASTE_TEXT, STOCK_TEXT = typed(*PEAKS), typed(WASTE), typed(STOCK)
WHOLE = typed(*PEAKS, WASTE, STOCK)

SPELLINGS = {
    "lower case": str.lower,
    "10": lambda c: c.replace("T", "10"),
    "0": lambda c: c.replace("T", "0"),
    "suit first": lambda c: c[1] + c[0].replace("T", "10"),
    "symbol": lambda c: c[0] + SYMBOL[c[1]],
    "outline first": lambda c: "♧♢♡♤"["CDHS".index(c[1])] + c[0],
    "emoji": lambda c: f"{c[0]}{SYMBOL[c[1]]}\ufe0f",
    "symbol apart": lambda c: f"{c[0]} {SYMBOL[c[1]]}",
    "suit first and apart": lambda c: f"{SUIT_NAMES[c[1]]} {number(c)}",
    "words": name_of,
    "spelled": lambda c: f"{SPELLED.split()[number(c) - 1]}Of{SUIT_NAMES[c[1]].title()}",
    "file name": lambda c: name_of(c).replace(" ", "_"),
    "number": lambda c: f"{number(c)}{c[1]}",
    "padded number": lambda c: f"{c[1]}{number(c):02}",
    "quoted": lambda c: f"“{c}”",
    "bracketed": lambda c: f"[{c}]",
    "coloured": lambda c: f"\x1b[1;31m{c}\x1b[0m",
    "full width": lambda c: "".join(chr(ord(letter) + 0xFEE0) for letter in c),
    "picture": lambda c: chr(0x1F0A0 + 16 * "SHDC".index(c[1]) + number(c) + (number(c) > 11)),
}


@pytest.mark.parametrize("name", [p.stem for p in sorted((DATA / "typed").glob("[tr][ri]*"))])
def test_every_sample_reads_as_deal_7(name):
    cards = ridgeline.new_game(name.split("-")[0], sample(name)).deal.cards
    assert ranks(cards) == ranks(CARDS)
    assert cards == CARDS or name == "tripeaks-ranks-only"


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_card_may_be_spelled_in_any_usual_way_with_any_separator(spelling):
    for between in (" ", ", ", "\t", ";", "-", " | ", "/", "\xa0", "、", ":"):
        text = typed(*PEAKS[::-1], WASTE, STOCK, between=between, card=SPELLINGS[spelling])
        assert read_deal(TriPeaks, text) == CARDS, text


@pytest.mark.parametrize("spelling", ["lower case", "10", "0", "suit first", "emoji", "number"])
def test_cards_need_no_separator(spelling):
    assert read_deal(Ridge, typed(CARDS, between="", card=SPELLINGS[spelling])) == CARDS


@given(st.permutations(DECK), st.sampled_from(["T", "10", "0"]))
def test_suits_left_out_are_filled_in_the_same_way_however_the_ranks_are_written(cards, ten):
    read = read_deal(TriPeaks, "".join(ranks(cards)).replace("T", ten))
    assert (ranks(read), sorted(read)) == (ranks(cards), sorted(DECK))
    assert read_deal(TriPeaks, json.dumps([*map(number, cards)])) == read


def test_suits_that_are_given_stay_when_others_are_left_out():
    read = read_deal(TriPeaks, typed(*PEAKS, WASTE, ranks(STOCK)))
    assert (read[:29], ranks(read), sorted(read)) == (CARDS[:29], ranks(CARDS), sorted(DECK))


TRIPEAKS_TEXTS = {
    "one card a line": "\r".join(CARDS),
    "folded": textwrap.fill(typed(CARDS, card=SPELLINGS["10"]), 60),
    "broken anywhere": typed(*cut(CARDS, 10, 20, 22)),
    "hidden, then open": typed(*cut(CARDS, 18, 10, 24)),
    "stock first": typed(STOCK, WASTE, *PEAKS),
    "parts around the peaks": typed(STOCK, *PEAKS, WASTE),
    "title and notes": typed("Deal 7", "2024-05-12", "The 7H was a pain", WHOLE, "Score: 120"),
    "title with a colon": f"Sunday's deal: {typed(CARDS)}",
    "title that names a part": typed("Tri Peaks:", WHOLE),
    "comments": typed("# 2C first", PEAKS_TEXT + " // AS", WASTE_TEXT + " # KD", STOCK),
    "labels on one line": f"stock={STOCK_TEXT} waste={WASTE_TEXT} peaks={typed(CARDS[:28])}",
    "wordy labels": typed("Draw pile (23 cards):", STOCK, "Pile", WASTE, "BOARD", *PEAKS),
    "labels that follow": typed(STOCK_TEXT + " (stock)", *PEAKS, WASTE_TEXT + " (waste)"),
    "Markdown": typed("# Sunday", "## Peaks", *PEAKS, "## Stock", STOCK, "## Waste", WASTE),
    "waste in the stock": typed("Deck:", WASTE + STOCK, "Tableau:", *PEAKS),
    "a deck that is all": f"Deck: {typed(CARDS)}",
    "said to be upturned": typed("Peaks, bottom row first", *PEAKS[::-1], WASTE, STOCK),
    "numbered rows": typed(*(f"Row {n + 1}: {typed(PEAKS[n])}" for n in (2, 0, 3, 1)), CARDS[28:]),
    "a numbered list": typed(*(f"{n}. {card}" for n, card in enumerate(CARDS, 1))),
    "row numbers": typed(*(f"{n},{row}" for n, row in enumerate(WHOLE.splitlines(), 1))),
    "Python lists": repr([*PEAKS[::-1], WASTE, STOCK]),
    "JSON rows": json.dumps([*PEAKS[::-1], WASTE, STOCK], indent=2),
    "JSON strings": json.dumps(typed(*PEAKS[::-1], WASTE, STOCK).splitlines()),
    "JSON parts": json.dumps({"stock": STOCK, "id": 4, "waste": WASTE[0], "peaks": PEAKS}),
    "JSON objects": json.dumps({"cards": [{"suit": c[1], "value": number(c)} for c in CARDS]}),
    "a save": ridgeline.new_game("tripeaks", 7).save(),
    "a link": f"http://127.0.0.1:8052/tripeaks?cards={'-'.join(CARDS)}&timed=on",
}
RIDGE_TEXTS = {
    "columns": typed(*COLUMNS, PILE, TALON),
    "rows under the word columns": typed("Columns:", *ROWS, PILE + TALON),
    "folded at seven": textwrap.fill(typed(CARDS), 20),
    "numbered columns": typed(
        PILE + TALON, *(f"Col{n + 1}: {typed(COLUMNS[n])}" for n in (6, 5, 4, 3, 2, 1, 0))
    ),
    "a card a line under headings": typed(
        *(typed(f"Column {n}", *column) for n, column in enumerate(COLUMNS, 1)), *PILE, *TALON
    ),
    "a card a line in paragraphs": "\n\n".join(typed(*part) for part in (*COLUMNS, PILE, TALON)),
    "columns between bars": typed(" | ".join(map(typed, COLUMNS)), PILE, TALON),
}


@pytest.mark.parametrize("form", TRIPEAKS_TEXTS)
def test_peaks_are_found_by_labels_or_shape(form):
    assert read_deal(TriPeaks, TRIPEAKS_TEXTS[form]) == CARDS


@pytest.mark.parametrize("form", RIDGE_TEXTS)
def test_rows_and_columns_are_told_apart(form):
    assert read_deal(Ridge, RIDGE_TEXTS[form]) == CARDS


REFUSALS = [
    (TriPeaks, sample("refused-51-cards"), "has 51. The 5 of spades is missing"),
    (
        TriPeaks,
        sample("refused-card-twice"),
        "3 of diamonds is there twice: at line 1, card 1 and line 6, card 23. The 5 of spades is",
    ),
    (TriPeaks, sample("refused-not-a-card"), "line 3, card 1, “XH” is not a card"),
    (TriPeaks, sample("refused-unknown-cards"), "line 1, card 1, “??” stands for an unknown"),
    (TriPeaks, WHOLE.replace("JC", "Joker"), "line 5, card 1, “Joker” is not a card"),
    (TriPeaks, WHOLE.replace("8S", "14S"), "line 1, card 2, “14S” is not a card"),
    (TriPeaks, WHOLE.replace("8S", "♠"), "line 1, card 2, “♠” is a suit without a rank"),
    (TriPeaks, typed(WHOLE, "7H"), "has 53. The 7 of hearts is there twice"),
    (TriPeaks, typed(WHOLE, "7H 8H 9X"), "line 7, card 3, “9X” is not a card"),
    (TriPeaks, typed(["K", *ranks(CARDS[1:])]), "The king is there 5 times: at line 1, card 1;"),
    (TriPeaks, typed(ranks(CARDS[1:])), "A 3 is missing"),
    (TriPeaks, typed(CARDS, between="", card=lambda c: str(number(c))), "read in two ways"),
    (TriPeaks, json.dumps({"stock": [*CARDS[:51], None]}), "“stock”, card 52, “null” stands for"),
    (TriPeaks, " \n# nothing\n", "There are no cards"),
    (TriPeaks, typed(*PEAKS, STOCK, WASTE), "lone card at line 6 could be the waste or"),
    (TriPeaks, typed(*cut(CARDS, 10, 8, 7, 3, 1, 23)), "the rows have 10, 8, 7, 3, 1, 23 cards"),
    (TriPeaks, typed(*ROWS, PILE, TALON), "TriPeaks has rows of 3, 6, 9 and 10"),
    (TriPeaks, typed(*PEAKS, "Waste:", CARDS[28:30], CARDS[30:]), "line 6, has 2 cards"),
    (TriPeaks, typed(*PEAKS, WASTE, "Stock (top card last):", STOCK), "line 6 asks for another"),
    (Ridge, typed("Bottom row first", *ROWS[::-1], PILE, TALON), "line 1 asks for another"),
    (Ridge, textwrap.fill(typed(CARDS), 14), "leaves their order unclear"),
    (Ridge, typed("Columns:", CARDS[:35], PILE, TALON), "leaves their order unclear"),
    (Ridge, typed(*cut(CARDS, 5, 5, 4, 6, 5, 5, 5, 1, 16)), "7 columns of 5"),
    (Ridge, WHOLE, "Ridge has 5 rows of 7"),
    (Ridge, "[" * 50 + "]" * 50, "nested too deep"),
]


@pytest.mark.parametrize(("rules", "text", "message"), REFUSALS, ids=[r[2] for r in REFUSALS])
def test_what_is_wrong_or_ambiguous_is_refused_with_its_cause(rules, text, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        read_deal(rules, text)


def test_text_is_read_up_to_the_limit_and_refused_past_it():
    assert read_deal(TriPeaks, WHOLE.ljust(TEXT_LIMIT)) == CARDS
    with pytest.raises(TooLarge, match="100,000 characters"):
        read_deal(TriPeaks, WHOLE.ljust(TEXT_LIMIT + 1))


@pytest.mark.parametrize("given", ["abc", "0", "9" * 60])
def test_short_text_and_digits_are_still_taken_for_a_deal_number(given):
    assert ridgeline.new_game("ridge", " 17 ").deal.number == 17
    with pytest.raises(BadInput, match="There is no deal"):
        ridgeline.new_game("ridge", given)


def test_other_games_read_a_flat_list_against_their_own_deck():
    two, one = (shuffled(1, Spider.deck({"suits": suits})) for suits in (2, 1))
    assert read_deal(Spider, typed("A title", *cut(two, 10, 20, 24, 50)), {"suits": 2}) == two
    assert read_deal(Spider, typed(ranks(one))) == one
    for text, message in (
        (typed(ranks(two)), "suits matter"),
        (typed(["2C", *two[1:]]), "2 of clubs is not in this game's deck"),
        (typed([*two, "AS"]), "ace of spades is there 5 times"),
    ):
        with pytest.raises(BadInput, match=message):
            read_deal(Spider, text, {"suits": 2})


MARKS = [
    *'\n\n\n\n|;:=[]{}(),"#?♠17',
    *("\n\n", "of", "Stock:", "waste", "\nPeaks:", "\nRow 2:", "column 0", "Deck:", "\n3. ", "x:"),
]
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from([*CARDS[:3], WHOLE, STOCK_TEXT]),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["stock", "waste", "cards", "rank", "suit", ""]), inner)
    ),
)


@st.composite
def scribbled_deals(draw):
    """Whole decks, since only they get as far as the search for a shape."""
    words = [*CARDS]
    places = st.sampled_from([0, 1, 16, 17, 23, 24, 28, 29, 35, 36, 51]) | st.integers(0, 51)
    for place, mark in draw(st.lists(st.tuples(places, st.sampled_from(MARKS)), max_size=8)):
        words[place] = f"{mark} {words[place]}"
    return " ".join(words)


@settings(max_examples=200)
@given(st.sampled_from([*GAMES.values()]), st.text() | JSON.map(json.dumps) | scribbled_deals())
def test_any_text_gives_a_whole_deck_or_bad_input(rules, text):
    with suppress(BadInput):
        assert sorted(read_deal(rules, text)) == sorted(DECK)
