import type { View } from "../session/protocol.js";

/** What fills the page or the widget: the menus, or one game. */
export interface Panel {
  readonly element: HTMLElement;
  show(view: View): void;
  focus(): void;
  /** Returns whether the control is the panel's own, and so not for the session. */
  onControl?(id: string): boolean;
  destroy?(): void;
}
