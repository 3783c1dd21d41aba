"""The words, icons and font that everything is drawn with."""

from platformer.app import art, font, prompts, theme, words
from platformer.app.view import own_art
from platformer.game.game import Game


def use(game: Game) -> None:
    """Take this game's, and forget what was drawn with the last one's."""
    words.use(game.words)
    art.use(game)
    own_art.use(game)
    font.use(game.folder / game.font if game.font else None, game.font_size, theme.scale_for(game.size))
    prompts.bubble.cache_clear()
