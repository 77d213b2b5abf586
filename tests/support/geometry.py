"""Where things are on the screen."""

BOXES = "elements => elements.map((element) => element.getBoundingClientRect().toJSON())"

# Words that leave the screen, their own box or a box that hides them, or break across two lines.
CUT_TEXTS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const [range, cut] = [document.createRange(), []];
  for (let text; (text = walker.nextNode()); ) {
    const element = text.parentElement;
    if (!/\\p{L}{2}/u.test(text.data) || !element.checkVisibility({ visibilityProperty: true }))
      continue;
    range.selectNodeContents(text);
    const words = range.getBoundingClientRect();
    let fits = words.left >= 0 && words.right <= innerWidth;
    for (let box = element; box && box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      const onlyReadOut = style.clipPath !== "none" || style.fontSize === "0px";
      fits ||= onlyReadOut;
      if (onlyReadOut) break;
      if (["inline", "contents"].includes(style.display)) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const hides = ["hidden", "clip"].includes(style.overflowY);
      fits &&= words.left >= left - 1 && words.right <= right + 1;
      if (hides) fits &&= words.top >= top - 4 && words.bottom <= bottom + 4;
      if (style.overflowY === "auto" || ["absolute", "fixed"].includes(style.position)) break;
    }
    const mayBreak = element.closest(".unseen, .link");
    for (const word of mayBreak ? [] : text.data.matchAll(/\\p{Script=Latin}{5,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [first, ...others] = range.getClientRects();
      fits &&= others.every((part) => part.top < first.top + first.height / 2);
    }
    if (!fits) cut.push(text.data);
  }
  return cut;
}"""


def boxes(player, selector):
    return player.page.locator(selector).evaluate_all(BOXES)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0 and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])
