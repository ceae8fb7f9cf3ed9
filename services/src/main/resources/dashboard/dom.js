// Every page is built from these, so that users' text only ever becomes text nodes.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** An element from a name with classes, such as "p.muted". */
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = fill(document.createElement(tag), attributes, children);
  element.classList.add(...classes);
  return element;
}

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replaces the content, and gives the keyboard's focus back to the same link or control. */
export function show(container, ...children) {
  const identity = (element) => element.id || element.getAttribute("href");
  const focused = container.contains(document.activeElement) && identity(document.activeElement);
  container.replaceChildren(...present(children));
  if (focused) {
    [...container.querySelectorAll("[id], [href]")].find((each) => identity(each) === focused)?.focus({ preventScroll: true });
  }
}
