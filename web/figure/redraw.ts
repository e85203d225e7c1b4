/**
 * Brings a layer of a figure up to date. In a drag its marks only move, and moving them costs the
 * browser far less than cleaning, styling and laying out new ones.
 */
import { inert } from "../dom.ts";
import { cleaned } from "../output.ts";
import { update } from "./markup.ts";

/** Anyone's code may have made the markup, so only these, and plain text, skip the cleaning. */
const GEOMETRY = new Set("x y x1 y1 x2 y2 cx cy r width height d points transform".split(" "));

/** Nothing that is parsed here loads or runs, and none of its nodes joins the page. */
const draft = inert.createElementNS("http://www.w3.org/2000/svg", "g");

export function redraw(layer: Element, markup: string): void {
  draft.innerHTML = markup;
  moveMarks(layer, draft);
  if (layer.isEqualNode(draft)) return;
  layer.replaceChildren(...(cleaned(`<svg>${markup}</svg>`).firstChild?.childNodes ?? []));
}

/** Give each mark the geometry and words of the model that has the same place in the order. */
function moveMarks(drawn: Node, wanted: Node): void {
  let [mark, model] = [drawn.firstChild, wanted.firstChild];
  for (; mark && model; [mark, model] = [mark.nextSibling, model.nextSibling]) {
    if (mark.isEqualNode(model)) continue;
    if (mark instanceof Text) mark.data = model.textContent ?? "";
    if (!(mark instanceof Element && model instanceof Element)) continue;
    if (mark.tagName !== model.tagName) return;
    for (const name of model.getAttributeNames()) {
      const value = GEOMETRY.has(name) && model.getAttribute(name);
      if (value) update(mark, { [name]: value });
    }
    moveMarks(mark, model);
  }
}
