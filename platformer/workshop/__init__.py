"""The level editor inside the game. It is handed a game, and is imported only when it is opened."""
