import type { View } from "../session/protocol.js";

/** What fills the page or the widget: the menus, or one game. */
export interface Panel {
  readonly element: HTMLElement;
  show(view: View): void;
  focus(): void;
  /**
   * Returns true if the panel has handled the control itself, so that the session is not sent it.
   */
  onControl?(id: string): boolean;
  destroy?(): void;
}
