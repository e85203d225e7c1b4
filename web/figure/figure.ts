/** `<lsq-figure>`: sends the reader's actions to `lsq.figures`, and shows what comes back. */
import { part, say, whenNear } from "../dom.ts";
import type { Request } from "../python/protocol.ts";
import { ask, rehearse } from "../python/python.ts";
import { Handles } from "./handles.ts";
import { shape, skeleton, update } from "./markup.ts";
import { redraw } from "./redraw.ts";
import { type Action, checkedView, text, type View } from "./view.ts";

/** Milliseconds before the reader is told that Python is busy. */
const PATIENCE = 400;

class Figure extends HTMLElement {
  #handles?: Handles;
  #setup = "";
  #state = "";
  #layers: string[] = [];
  /** What the reader has done that the picture does not show yet. */
  #unsent: Action[] = [];
  #asking = false;
  #status = "";

  connectedCallback(): void {
    if (this.#handles) return;
    let view: View;
    try {
      const given = JSON.parse(this.dataset.figure ?? "");
      [view, this.#setup] = [checkedView(given), text(given.setup)];
    } catch {
      return; // The still picture stays.
    }
    if (!this.querySelector(".lsq-controls")) this.replaceChildren(...skeleton(view));
    const [svg, output] = [part<SVGSVGElement>(this, "svg"), part(this, "output")];
    // In a cell's output, every change to the picture would otherwise be read out.
    this.ariaLive = "off";
    output.ariaLive = "polite";
    this.#handles = new Handles(
      svg,
      (action) => this.#act(action),
      // A screen reader waits for the end of a drag.
      (held) => update(output, { "aria-busy": String(held) }),
    );
    for (const button of this.querySelectorAll("button")) {
      button.disabled = false;
      button.onclick = () => this.#act({ do: "press", name: button.value });
    }
    // The words never give back a line, so that the page below does not shake during a drag.
    let lastWidth = output.getBoundingClientRect().width;
    new ResizeObserver(() => {
      const { width, height } = output.getBoundingClientRect();
      if (width === lastWidth) output.style.setProperty("--tallest", `${height}px`);
      else requestAnimationFrame(() => output.style.removeProperty("--tallest"));
      lastWidth = width;
    }).observe(output);
    this.#show({ ...view, focus: "" });
    whenNear(this, () => rehearse(this.#request([])).catch(() => undefined));
  }

  #request(actions: Action[]): Request {
    return { action: "figure", setup: this.#setup, state: this.#state, actions };
  }

  #act(action: Action): void {
    const last = this.#unsent.at(-1);
    if (action.do === "drag" && last?.do === "drag" && last.name === action.name)
      this.#unsent.pop();
    this.#unsent.push(action);
    if (!this.#asking) void this.#catchUp();
    if (this.#status) this.#anticipate([action]);
  }

  /** One request at a time, so that a slow device skips places instead of falling behind. */
  async #catchUp(): Promise<void> {
    this.#asking = true;
    let failures = 0;
    while (this.#unsent.length && failures < 2) {
      const actions = this.#unsent.splice(0);
      let started = false;
      const slow = setTimeout(() => this.#report(this.#status || "Working…"), PATIENCE);
      try {
        const onStatus = (status: string) => {
          started = status === "Running…";
          if (!started) this.#report(status);
        };
        this.#show(checkedView(await ask(this.#request(actions), { onStatus })));
        if (this.#status) this.#anticipate(this.#unsent);
        this.#report("");
      } catch (error) {
        // Stop, in a cell, can end Python under this request, so it gets a second try.
        // If Python could not be fetched, the actions wait for the reader's next one.
        if (++failures < 2 || !started) this.#unsent.unshift(...actions);
        if (failures === 2) this.#report((error as Error).message);
      }
      clearTimeout(slow);
    }
    this.#asking = false;
  }

  /** While Python is not there, handles follow the pointer by themselves. */
  #anticipate(actions: Action[]): void {
    for (const { do: verb, name = "", x = 0, y = 0 } of actions) {
      if (verb === "drag") this.#handles?.goAhead(name, x, y);
    }
  }

  #report(status: string): void {
    this.#status = status;
    say(part(this, ".lsq-waiting"), status);
  }

  #show(view: View): void {
    this.#state = view.state;
    const picture = part(this, "svg > g");
    update(picture, { "aria-label": view.description });
    for (const [depth, layer] of view.layers.entries()) {
      if (layer === this.#layers[depth]) continue;
      redraw(picture.children[depth] ?? picture.appendChild(shape("g")), layer);
    }
    this.#layers = view.layers;
    this.#handles?.show(view.handles, view.focus);
    for (const element of this.querySelectorAll("button")) {
      const button = view.buttons.find(({ name }) => name === element.value);
      // Not `disabled`, which would drop the keyboard's focus.
      update(element, { "aria-disabled": String(!button?.enabled) });
      if (button?.pressed) update(element, { "aria-pressed": button.pressed });
    }
    say(part(this, ".lsq-how"), view.hint);
    say(part(this, "output"), view.words);
  }
}

customElements.define("lsq-figure", Figure);
