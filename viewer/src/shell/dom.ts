// Text from a replay reaches the page only as text nodes and properties, never as markup.

export type Child = Node | string;

/** `selector` is a tag with classes, such as "li.goal.blue". */
export function make(selector: string, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  element.append(...children);
  return element;
}

/** Voice control finds a button by the words on it, so its name must hold them. */
function spokenName(label: Child, hint: string): string {
  const hasWords = typeof label === "string" && /\p{L}/u.test(label);
  return hasWords && !hint.toLowerCase().includes(label.toLowerCase()) ? `${label}: ${hint}` : hint;
}

export function button(label: Child, hint: string, action: () => void): HTMLElement {
  const element = make("button", label);
  element.title = hint;
  element.setAttribute("aria-label", spokenName(label, hint));
  element.addEventListener("click", (event) => {
    // After a real click, Space is to play again, and not to repeat the click.
    if (event.detail > 0) element.blur();
    action();
  });
  return element;
}

export function setPressed(element: HTMLElement, pressed: boolean): void {
  element.setAttribute("aria-pressed", String(pressed));
}

/** Leaves unchanged text alone, so that a selection in it survives. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function section(id: string, heading: Child, ...children: Child[]): HTMLElement {
  const element = make("section", make("h2", heading), ...children);
  element.id = id;
  return element;
}

export function download(name: string, address: string): void {
  Object.assign(document.createElement("a"), { download: name, href: address }).click();
}

export function icon(outline: string): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS(svg.namespaceURI, "path");
  svg.setAttribute("viewBox", "0 0 16 16");
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

/** Matches the canvas to its size on the page, and returns a cleared context in CSS pixels. */
export function freshContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  return context;
}
