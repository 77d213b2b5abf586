/** What the page uses and its oldest browsers lack. */

// Before Safari 16.
AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  const reason = new DOMException("The operation timed out.", "TimeoutError");
  setTimeout(() => controller.abort(reason), milliseconds);
  return controller.signal;
};

// Before Safari 17.4, Chrome 116 and Firefox 124.
AbortSignal.any ??= (signals) => {
  const controller = new AbortController();
  for (const signal of signals) {
    const follow = () => controller.abort(signal.reason);
    if (signal.aborted) follow();
    else signal.addEventListener("abort", follow, { signal: controller.signal });
  }
  return controller.signal;
};

// Before Safari 16 there is no `cqw`. older-browsers.css sizes the miniatures by `--cqw` instead.
if (typeof CSSContainerRule === "undefined") {
  const pictures = document.getElementsByClassName("picture");
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      (target as HTMLElement).style.setProperty("--cqw", `${contentRect.width / 100}px`);
      if (!target.isConnected) sizes.unobserve(target);
    }
  });
  new MutationObserver(() => {
    for (const picture of pictures) sizes.observe(picture);
  }).observe(document.body, { childList: true, subtree: true });
}
