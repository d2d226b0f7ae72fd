// Brings a tab of core's sidebar into view.

/** Core starts with the sidebar closed, and switching its tab may not open it. */
export function showTab(tab: { activate(): void } | undefined): void {
  tab?.activate();
  if (!ui.sidebar?.expanded) ui.sidebar?.expand();
}
