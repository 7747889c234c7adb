"""The Settings dialog."""

from game.web.dialogs.settings.dialog import SettingsDialog

DIALOG = SettingsDialog
