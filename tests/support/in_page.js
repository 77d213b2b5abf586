/**
 * The steps that nearly every test repeats, each as one call into the page. Playwright's own take
 * twice the processor time, since they query by role, wait for frames and poll from outside.
 */
async ([step, given, seconds]) => {
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const visible = (element) => element?.checkVisibility({ visibilityProperty: true });
  const dialogs = () => all("dialog[open]");
  const idle = () => one('[data-busy="false"]') !== null;
  const cardsIn = (pile) => all("[data-card]", pile).map((card) => card.dataset.card);
  const textOf = (node) =>
    node.ariaHidden === "true" ? "" : (node.data ?? [...node.childNodes].map(textOf).join(""));
  // Playwright leaves these characters out of a name too.
  const nameOf = (button) => (button.ariaLabel ?? textOf(button)).replace(/[\u200b\u00ad]/g, "");
  const moving = (element) =>
    document.getAnimations().some(({ effect }) => effect.target.contains(element));

  // Each returns something falsy until it is done.
  const steps = {
    idle,
    atTable: () => visible(one("[data-status]")) && idle(),
    dialogsOpen: (count) => dialogs().length === count,
    centreOf(selector) {
      const element = one(selector);
      if (!visible(element) || moving(element)) return undefined;
      const { x, y, width, height } = element.getBoundingClientRect();
      const centre = [x + width / 2, y + height / 2];
      return element.contains(document.elementFromPoint(...centre)) && centre;
    },
    activate(name) {
      const button = all("button", dialogs().at(-1)).find(
        (button) => visible(button) && name.split("|").includes(nameOf(button).trim()),
      );
      if (!button || button.disabled || button.ariaDisabled === "true") return false;
      button.click();
      return true;
    },
    screen: () =>
      idle() && {
        score: one("[data-score]")?.dataset.score,
        status: one("[data-status]")?.dataset.status,
        stock: one("[data-stock]")?.textContent,
        streak: one("[data-streak]")?.textContent,
        piles: Object.fromEntries(all("[data-pile]").map((p) => [p.dataset.pile, cardsIn(p)])),
      },
  };

  for (let waited = 0; waited < seconds * 1000; waited += 10) {
    const result = steps[step](given);
    if (result) return result;
    // Unlike `setTimeout`, this goes on when a test has stopped the page's clock.
    await scheduler.postTask(() => {}, { delay: 10 });
  }
  throw new Error(`Gave up waiting for ${step}(${given ?? ""}).`);
};
