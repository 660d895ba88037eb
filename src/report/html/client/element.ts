export type Child = Node | string | false | null | undefined | Child[];

/** Builds an element. Text only ever becomes a text node, so it cannot be markup. */
export function el(tag: string, className: string, ...children: Child[]): HTMLElement {
  const node = document.createElement(tag);
  if (className) node.className = className;
  const add = (child: Child): void => {
    if (Array.isArray(child)) child.forEach(add);
    else if (child) node.append(child);
  };
  add(children);
  return node;
}
