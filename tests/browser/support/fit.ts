/** Runs in the page: lists text that is cut, overlaps other text or lies under a notch, and targets that are too small. */
export const findMisfits = ([insetTop, insetBottom]: number[]) => {
  for (const animation of document.getAnimations()) {
    const { endTime } = animation.effect!.getComputedTiming();
    // A headline is at rest in the middle of its animation, and all else at the end.
    if ((animation as CSSAnimation).animationName === 'sweep') animation.currentTime = Number(endTime) / 2;
    else if (endTime !== Infinity) animation.finish();
  }
  const faults: string[] = [];
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('noscript, .marker, .popups, .count') &&
    !(element.closest('.hud') && document.querySelector('.page'));

  const lines: { words: string; node: Node; left: number; right: number; top: number; bottom: number }[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [words, parent] = [node.textContent!.trim(), node.parentElement!];
    if (words === '' || !isShown(parent)) continue;
    const range = new Range();
    range.selectNodeContents(node);
    const scroller = parent.closest('.body')?.getBoundingClientRect();
    const holder = parent.closest('button, label')?.getBoundingClientRect();
    for (const { left, right, y, height } of range.getClientRects()) {
      // A line's box has room above and below its letters.
      const [top, bottom] = [y + height * 0.2, y + height * 0.8];
      const isOutside = (box: { left: number; right: number; top: number; bottom: number }) =>
        left < box.left - 0.5 || right > box.right + 0.5 || top < box.top - 0.5 || bottom > box.bottom + 0.5;
      const [from, to] = scroller ? [-Infinity, Infinity] : [insetTop, innerHeight - insetBottom];
      const room = { left: scroller?.left ?? 0, right: scroller?.right ?? innerWidth, top: from, bottom: to };
      if (isOutside(room) || (holder && isOutside(holder))) faults.push(`"${words}" is cut`);
      const seen = { top: Math.max(top, scroller?.top ?? top), bottom: Math.min(bottom, scroller?.bottom ?? bottom) };
      if (seen.bottom > seen.top) lines.push({ words, node, left, right, ...seen });
    }
  }
  lines.forEach((line, index) => {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
      const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
      if (line.node !== other.node && across > 1 && down > 1) faults.push(`"${line.words}" overlaps "${other.words}"`);
    }
  });

  for (const control of document.querySelectorAll('button, input, a')) {
    if (!isShown(control) || control.closest('[inert]')) continue;
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
    // Seven days cannot each be 48 wide on the narrowest phone.
    const leastWidth = control.closest('.calendar') ? 43 : 47.5;
    if (width < leastWidth || height < 47.5) faults.push(`"${control.ariaLabel ?? control.textContent}" is small`);
  }
  return faults;
};
