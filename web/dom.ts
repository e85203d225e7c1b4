/** Small helpers for the elements that the build writes into each page. */

/** The top of the site, wherever it is served. Scripts live two folders below it. */
export const ROOT = new URL("../../", import.meta.url);

export function part<T extends Element = HTMLElement>(parent: ParentNode, selector: string): T {
  const found = parent.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return make("button", { type: "button", onclick }, label);
}

/** A screen reader would read a live region out again, even if its words were the same. */
export function say(element: Element, words: string): void {
  if (element.textContent === words) return;
  const [text, more] = element.childNodes;
  // A new node would have the browser match the page's styles again, in every frame of a drag.
  if (words && text instanceof Text && !more) text.data = words;
  else element.textContent = words;
}

/** A custom element that is made here does nothing until it joins the page. */
export const inert = document.createElement("template").content.ownerDocument;

/** Call once, when the element is within a screen or two of being seen. */
export function whenNear(element: Element, action: () => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      action();
    },
    { rootMargin: "150% 0px" },
  );
  observer.observe(element);
}

export function saveAs(name: string, contents: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
