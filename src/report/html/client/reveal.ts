/** What a case opens on, the best first: the text that was searched for, or else its failure. */
const targets = ['.trial mark.hit', '#app mark.hit', '.trial:first-child .at-fault', '.trial:first-child .why'];

/** Scrolls no further than the top, unless that would leave what the reader came for out of sight. */
export function reveal(): void {
  scrollTo(0, 0);
  const target = targets.map((selector) => document.querySelector(selector)).find(Boolean);
  if (!target) return;
  // A hit may lie in a box that scrolls by itself.
  const box = target.closest('.asked');
  box?.scrollBy(0, target.getBoundingClientRect().top - box.getBoundingClientRect().top - 40);
  const { bottom, height } = target.getBoundingClientRect();
  if (bottom > innerHeight) target.scrollIntoView({ block: height > 0.7 * innerHeight ? 'start' : 'center' });
}
