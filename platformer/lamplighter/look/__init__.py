"""How Wickhill looks in play."""
