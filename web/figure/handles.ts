/** A figure's handles. They turn mouse, touch and keys into actions, and know nothing else. */
import { shape, update } from "./markup.ts";
import type { Action, Handle } from "./view.ts";

const FAR = 1e6;
/** Steps to the right, and upwards. */
const KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
  PageDown: [0, -10],
  PageUp: [0, 10],
  Home: [0, -FAR],
  End: [0, FAR],
};
/** By the ways that a handle can move. A line's end is hollow, since it may be over a point. */
const ARROWS = {
  across: "M-8 0l5-4v8zM8 0l-5-4v8z",
  upright: "M0-21l-5 7h10zM0 21l-5-7h10z",
  both: "M0-20l-4 6h8zM0 20l-4-6h8zM-20 0l6-4v8zM20 0l-6-4v8z",
};

interface Grip {
  handle: Handle;
  element: SVGGElement;
  place: [number, number];
}

export class Handles {
  readonly #svg: SVGSVGElement;
  readonly #act: (action: Action) => void;
  readonly #group = shape("g");
  readonly #grips = new Map<string, Grip>();
  /** By pointer: what it holds, and how far from the middle, so that the handle does not jump. */
  readonly #held = new Map<number, { grip: Grip; dx: number; dy: number }>();
  #pressedAHandle = false;

  constructor(svg: SVGSVGElement, act: (action: Action) => void, onHold: (held: boolean) => void) {
    this.#svg = svg;
    this.#act = act;
    svg.append(this.#group);
    svg.onpointerdown = (event) => {
      this.#grab(event);
      onHold(this.#held.size > 0);
    };
    svg.onpointermove = (event) => this.#drag(event);
    svg.addEventListener("lostpointercapture", ({ pointerId, target }) => {
      if (target !== svg) return; // A touch starts out captured by whatever it landed on.
      this.#held.get(pointerId)?.grip.element.classList.remove("lsq-held");
      this.#held.delete(pointerId);
      onHold(this.#held.size > 0);
    });
    svg.onclick = (event) => {
      const { x, y } = this.#placeOf(event);
      if (!this.#pressedAHandle) act({ do: "tap", x, y });
    };
    // `touch-action` cannot be relied on inside an SVG. A touch anywhere else still scrolls.
    this.#group.addEventListener("touchstart", (event) => event.preventDefault(), {
      passive: false,
    });
    // Handles keep their size in pixels, however large the picture is.
    new ResizeObserver(([entry]) => {
      const width = entry?.contentRect.width;
      if (width) svg.style.setProperty("--pixel", String(svg.viewBox.baseVal.width / width));
    }).observe(svg);
  }

  /** `focus` names the handle that takes the keyboard if it is new, or if the holder has gone. */
  show(handles: Handle[], focus = ""): void {
    let refocus = !this.#grips.has(focus);
    const names = new Set(handles.map(({ name }) => name));
    for (const [name, { element }] of this.#grips) {
      if (names.has(name)) continue;
      refocus ||= element === document.activeElement;
      element.remove();
      this.#grips.delete(name);
    }
    for (const [position, handle] of handles.entries()) {
      const grip = this.#grips.get(handle.name) ?? this.#add(handle, position);
      grip.handle = handle;
      update(grip.element, {
        "aria-label": handle.label,
        "aria-valuemin": handle.least,
        "aria-valuemax": handle.most,
        "aria-valuenow": handle.value,
        "aria-valuetext": handle.text,
      });
      this.#put(grip, ...handle.place);
      grip.element.classList.toggle("lsq-ahead", false);
    }
    if (refocus) this.#grips.get(focus)?.element.focus({ preventScroll: true });
  }

  /** Move a handle before the picture can follow it. */
  goAhead(name: string, x: number, y: number): void {
    const grip = this.#grips.get(name);
    if (!grip) return;
    this.#put(grip, x, y);
    grip.element.classList.add("lsq-ahead");
  }

  /** Move a handle as near to a place as it can go. */
  #put(grip: Grip, x: number, y: number): void {
    const [left, top, right, bottom] = grip.handle.within;
    grip.place = [Math.min(Math.max(x, left), right), Math.min(Math.max(y, top), bottom)];
    update(grip.element, { transform: `translate(${grip.place})` });
  }

  #add(handle: Handle, position: number): Grip {
    const { name, isPoint, within } = handle;
    const [across, upright] = [within[0] < within[2], within[1] < within[3]];
    const arrows = across && upright ? ARROWS.both : across ? ARROWS.across : ARROWS.upright;
    const element = shape(
      "g",
      {
        class: isPoint ? "lsq-handle lsq-on-point" : "lsq-handle",
        role: "slider",
        tabindex: 0,
        "aria-orientation": upright ? "vertical" : "horizontal",
      },
      shape("circle", { class: "lsq-reach", r: 22.5 }),
      shape("circle", { class: "lsq-knob", r: 11 }),
      shape("path", { d: arrows }),
    );
    element.onkeydown = (event) => this.#press(name, event);
    element.onfocus = () => this.#act({ do: "focus", name });
    this.#group.insertBefore(element, this.#group.children[position] ?? null);
    const grip = { handle, element, place: handle.place };
    this.#grips.set(name, grip);
    return grip;
  }

  #grab(event: PointerEvent): void {
    this.#pressedAHandle = this.#group.contains(event.target as Node);
    if (!this.#pressedAHandle || event.button) return;
    const { x, y } = this.#placeOf(event);
    // Targets overlap where handles are close, so take the nearest rather than the topmost.
    const distance = ({ place }: Grip) => Math.hypot(place[0] - x, place[1] - y);
    const grip = [...this.#grips.values()].reduce((a, b) => (distance(a) < distance(b) ? a : b));
    event.preventDefault();
    this.#svg.setPointerCapture(event.pointerId);
    this.#held.set(event.pointerId, { grip, dx: grip.place[0] - x, dy: grip.place[1] - y });
    grip.element.classList.add("lsq-held");
    grip.element.focus({ preventScroll: true, focusVisible: false });
  }

  #drag(event: PointerEvent): void {
    const held = this.#held.get(event.pointerId);
    if (!held) return;
    const { x, y } = this.#placeOf(event);
    this.#act({ do: "drag", name: held.grip.handle.name, x: x + held.dx, y: y + held.dy });
  }

  #press(name: string, event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [steps, times] = [KEYS[event.key], event.shiftKey ? 10 : 1];
    if (steps) this.#act({ do: "nudge", name, x: steps[0] * times, y: steps[1] * times });
    else if (["Delete", "Backspace"].includes(event.key)) this.#act({ do: "remove", name });
    else return;
    event.preventDefault();
  }

  #placeOf({ clientX, clientY }: MouseEvent): DOMPoint {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#svg.getScreenCTM()?.inverse());
  }
}
