/** Building elements. A string always becomes text, never HTML. */

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function box(classes: string, ...children: Child[]): HTMLDivElement {
  return element("div", { class: classes }, ...children);
}

export function smallPrint(text: string): HTMLParagraphElement {
  return element("p", { class: "rc-small-print" }, text);
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return element("label", { class: "rc-field" }, element("span", {}, label), control);
}
