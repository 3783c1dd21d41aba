"""Wickhill's own screens and words, which replace the engine's plain ones."""

SCREENS = {
    "title": "platformer.lamplighter.screens.title:TitleScreen",
    "levels": "platformer.lamplighter.screens.town:TownScreen",
    "results": "platformer.lamplighter.screens.results:ResultsScreen",
    "ending": "platformer.lamplighter.screens.ending:ending",
    "arrival": "platformer.lamplighter.screens.arrival:arrival",
    "card": "platformer.lamplighter.screens.card:CardScreen",
    "todays_lamp": "platformer.lamplighter.screens.card:todays_lamp",
}
WORDS = {
    "Levels": "Town map",
    "To the end": "To the top",
    "Level complete!": "The street is lit!",
    "Slows the whole game.": "Slows everything, the flame and the clock too.",
    "You can come back to it.": "It stays on the map for another day.",
    "Assists earn every medal. A leaf marks the time.": "Assists earn every medal and moth. A leaf marks the time.",
}
