// Small helpers for the document. Text only ever goes in as text, so a name can never be markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(tag: string, className?: string, text?: string) => HTMLElement} */
export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @type {(node: Element, text: string) => void} Leaves text that is right alone, so that it is not read out again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(node: Element, name: string, value: string | boolean) => void} */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @type {(label: string, press: () => void, className?: string) => HTMLElement} */
export function button(label, press, className = "") {
  const made = element("button", className, label);
  made.addEventListener("click", press);
  return made;
}

/** @type {(node: HTMLElement, cell: Cell) => void} A tile is one em square, so a font size is all that scales it. */
export function putAt(node, [x, y]) {
  node.style.translate = `${x}em ${y}em`;
}

/** @type {(tag: string, tile: Tile) => HTMLElement} */
export function tileElement(tag, tile) {
  const made = element(tag, "tile");
  made.append(element("b"), element("small"));
  made.children[1].setAttribute("aria-hidden", "true");
  showTile(made, tile);
  return made;
}

/** @type {(node: HTMLElement, tile: Tile) => void} */
export function showTile(node, tile) {
  setText(node.children[0], tile[0]);
  setText(node.children[1], tile.slice(1));
  node.classList.toggle("cube", tile.length > 1);
}

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} milliseconds */
export function buzz(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}
