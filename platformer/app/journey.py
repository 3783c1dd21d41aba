"""The way through a game: where it begins, where it continues, and what follows each level."""

from functools import partial
from itertools import pairwise

from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.game.catalogue import Entry
from platformer.game.progress import Record
from platformer.game.replay import Replay
from platformer.game.state import Carried


def begin(shell: Shell, level: str | None, watch: Replay | None) -> None:
    """Show the first screen. A level that cannot be played leads to the title, which says why."""
    entry = shell.entry(level or "")
    if entry:
        shell.make("loading", entry, watch).finish()  # type: ignore[attr-defined]
    else:
        if level:
            shell.notices.add(tr('There is no level called "{name}".', name=level[:60]))
        shell.open("title")


def has_begun(shell: Shell) -> bool:
    progress = shell.saves.progress
    has_earned = any(progress.of(entry) != Record() for entry in progress.entries)
    has_played = shell.last_play and not shell.last_play.is_aside
    return bool(has_earned or has_played or shell.saves.save.resume)


def place_to_continue(shell: Shell) -> Entry | None:
    return shell.entry(shell.saves.save.resume) or shell.saves.progress.next_to_play()


def is_open(shell: Shell, entry: Entry) -> bool:
    is_reached = shell.saves.progress.is_reached(shell.catalogue.entries.index(entry))
    return is_reached or entry.name in shell.saves.save.starts or shell.is_live


def carried_into(shell: Shell, entry: Entry) -> Carried:
    return shell.saves.save.starts.get(entry.name, Carried())


def play(shell: Shell, entry: Entry, watch: Replay | None = None) -> None:
    """The hero starts with what he last carried into this level."""
    if watch:
        shell.open("loading", entry, watch)
    else:
        shell.open("arrival", entry, None)


def start_anew(shell: Shell) -> None:
    """From the intro and the first level, with the state of a new game. Records are kept."""
    first = partial(enter, shell, shell.catalogue.entries[0], Carried())
    if shell.game.intro:
        shell.open("intro", first)
    else:
        first()


def enter(shell: Shell, entry: Entry, carried: Carried) -> None:
    _note(shell, carried.came_from, entry.name, carried)
    play(shell, entry)


def _note(shell: Shell, left: str, level: str, carried: Carried) -> None:
    """The hero has `left` one level for another. He leaves none in a new game, and enters none at the end."""
    # Where nothing is ever carried, the first level that is not passed says where to continue.
    if carried != Carried() or shell.saves.save.starts:
        names, resume = [entry.name for entry in shell.catalogue.entries], shell.saves.save.resume
        is_revisit = left not in ("", resume) and resume in names and level in names[: names.index(resume)]
        shell.saves.go_to(level, carried if level else None, is_revisit)


def note_next(shell: Shell, entry: Entry, carried: Carried) -> None:
    """Save where to continue after this level, and with what."""
    following = level_after(shell, entry)
    _note(shell, entry.name, following.name if following else "", carried)


def level_after(shell: Shell, entry: Entry) -> Entry | None:
    names = [one.name for one in shell.catalogue.entries]
    return shell.entry(dict(pairwise(names)).get(entry.name, ""))


def go_on(shell: Shell, entry: Entry, carried: Carried) -> None:
    """To the level after this one, or to the ending."""
    note_next(shell, entry, carried)
    if following := level_after(shell, entry):
        shell.open("arrival", following, entry)
    else:
        shell.open("ending", carried)
