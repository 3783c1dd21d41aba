"""The engine's screens, by name. `Game(screens=...)` replaces any of them, and adds more."""

SCREENS = {
    "title": "platformer.app.screens.title:TitleScreen",
    "levels": "platformer.app.screens.levels:LevelsScreen",
    "loading": "platformer.app.screens.loading:LoadingScreen",
    "play": "platformer.app.screens.play:PlayScreen",
    "pause": "platformer.app.screens.pause:PauseScreen",
    "results": "platformer.app.screens.results:ResultsScreen",
    "options": "platformer.app.screens.options:OptionsScreen",
    "controls": "platformer.app.screens.controls:ControlsScreen",
    "assists": "platformer.app.screens.assists:AssistsScreen",
    "save": "platformer.app.screens.save:SaveScreen",
    "confirm": "platformer.app.screens.panel:ConfirmScreen",
    "give_text": "platformer.app.screens.text:GiveTextScreen",
    "take_text": "platformer.app.screens.text:TakeTextScreen",
    "talk": "platformer.app.screens.pages:TalkScreen",
    "intro": "platformer.app.screens.story:IntroScreen",
    "ending": "platformer.app.screens.story:EndingScreen",
    "credits": "platformer.app.screens.story:CreditsScreen",
    "game_over": "platformer.app.screens.story:GameOverScreen",
    "tuning": "platformer.app.screens.tuning:TuningScreen",
}
