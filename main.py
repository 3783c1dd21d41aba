"""Starts Wickhill: `python main.py` on the desktop, and the entry of a built site."""

from platformer.__main__ import start

if __name__ == "__main__":
    start()
