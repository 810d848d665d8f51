"""Clear the Tray: its screen, its HUD and its overlays."""
