"""Keyboard, gamepad, mouse and touch, turned into the controller's buttons and the menus' commands."""
