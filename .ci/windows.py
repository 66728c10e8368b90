#!/usr/bin/env python3
"""Checks the zip for Windows, by running what is in it under Wine.

usage: xvfb-run python3 windows.py BIN ZIP      BIN holds the lab for Linux. Screenshots are left beside the zip.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common import BIN, LEVEL, PATIENCE_SECONDS, in_a_home_of_its_own, lab, running, until
from game_window import MOST_UNLIKE, RECORDING, Window, closest_picture, recorded, window_manager, xdotool
from window import HEIGHT, WIDTH, rope_an_animal

ZIP = Path(sys.argv[2]).resolve()
STAND_INS = Path(__file__).resolve().with_name("wine")
GAME, LAB = r"sundown-roundup\roundup.exe", r"sundown-roundup\roundup-lab.exe"
SHOWING_SECONDS = 20
# Every Windows 10 has these, and those whose names begin with api-ms-win.
WINDOWS_LIBRARIES = {
    *("advapi32", "avrt", "bcryptprimitives", "combase", "gdi32", "imm32", "kernel32", "mmdevapi", "msvcrt", "ntdll"),
    *("ole32", "oleaut32", "opengl32", "propsys", "rpcrt4", "shell32", "user32", "userenv", "winmm", "ws2_32"),
}


def run(*command: object, status: int = 0) -> str:
    """Returns what it printed on standard output."""
    words = [str(word) for word in command]
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE_SECONDS, check=False)
    assert done.returncode == status, done
    return done.stdout.decode(errors="replace")


def on_disk(program: str) -> Path:
    return Path(program.replace("\\", "/"))


def version() -> str:
    return run(BIN / "roundup-lab", "--version").split()[1]


@contextmanager
def a_new_windows() -> Iterator[None]:
    os.environ.update(WINEPREFIX=str(Path("wine").resolve()), WINEDEBUG="-all")
    # Wine would otherwise offer to download the first two, and add to the menus.
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
    Path("wine").mkdir()
    try:
        # Wine's own processes stay up between programs. They start here so that they hold none of our pipes open.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
            quiet = subprocess.DEVNULL
            subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, timeout=3 * PATIENCE_SECONDS, check=True)
        compiler = ("x86_64-w64-mingw32-gcc-win32", "-Wall", "-Werror", "-o")
        run(*compiler, "launch.exe", STAND_INS / "launch.c")
        library = Path("wine/drive_c/windows/system32/bcryptprimitives.dll")
        if not library.exists():
            run(*compiler, library, "-shared", STAND_INS / "bcryptprimitives.c")
        yield
    finally:
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], timeout=PATIENCE_SECONDS, check=False)


class WineWindow(Window):
    """Wine gives one class to all of a program's windows, hidden ones too, so this is found by its title."""

    def __init__(self, game: subprocess.Popen[bytes]) -> None:
        self.game = game
        until("the end of loading", lambda: game.poll() is not None or "settle" in recorded())
        assert game.poll() is None, f"the game exited with status {game.returncode}"
        self.id = focus_the_window()

    def close(self) -> None:
        xdotool("key", "alt+F4")
        assert self.game.wait(PATIENCE_SECONDS) == 0


def focus_the_window() -> str:
    """Returns the id of the game's window, or of its message box."""
    found = until("the window", lambda: xdotool("search", "--onlyvisible", "--name", "^Sundown Roundup$")).split()[0]
    until("the focus", lambda: xdotool("windowactivate", found, "getwindowfocus").strip() == found)
    return found


@contextmanager
def playing(*options: str) -> Iterator[WineWindow]:
    RECORDING.unlink(missing_ok=True)
    command = ("wine", GAME, "--size", f"{WIDTH}x{HEIGHT}", "--record", RECORDING, *options)
    with open("errors.txt", "w") as errors, running(*command, stderr=errors) as game:
        try:
            yield WineWindow(game)
        finally:
            # Wine's search for a sound card is not worth showing.
            said = re.sub(r"ALSA lib .*\n", "", Path("errors.txt").read_text(errors="replace"))
            print(said, end="", file=sys.stderr)
    assert "panicked" not in said


def photograph_the_screen(name: str) -> None:
    run("import", "-window", "root", ZIP.with_name(name))


def it_carries_its_licences_and_needs_no_other_library() -> None:
    held = sorted(path.name for path in Path("sundown-roundup").iterdir())
    assert held == ["LICENCES.txt", "README.txt", "roundup-lab.exe", "roundup.exe"], held
    licences = Path("sundown-roundup/LICENCES.txt").read_text()
    assert all(work in licences for work in ("Fredoka", "macroquad", "cpal", "mingw-w64-crt"))
    for program, subsystem in ((GAME, "Windows GUI"), (LAB, "Windows CUI")):
        headers = run("x86_64-w64-mingw32-objdump", "--private-headers", on_disk(program))
        assert "file format pei-x86-64" in headers and f"({subsystem})" in headers, program
        needed = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
        foreign = {name for name in needed - WINDOWS_LIBRARIES if not name.startswith("api-ms-win-")}
        assert "kernel32" in needed and not foreign, (program, foreign)
    print("the zip has its licences; the game opens no console, and neither program needs a library that Windows lacks")


def it_has_an_icon_and_a_version() -> None:
    run("wrestool", "--extract", "--type=group_icon", "--output=icon.ico", on_disk(GAME))
    run("icotool", "--extract", "icon.ico")
    sides = sorted(int(side) for side in run("identify", "-format", "%w ", *Path().glob("icon_*.png")).split())
    assert sides == [16, 24, 32, 48, 64, 256], sides
    largest = shutil.copy(next(Path().glob("icon_*_256x256*.png")), ZIP.with_name("icon.png"))
    colours = run("convert", largest, "-format", "%c", "histogram:info:")
    assert "#FFE9A8FF" in colours and "#00000000" in colours, "the icon should have the sun, and clear corners"

    resources = run("x86_64-w64-mingw32-windres", "--output-format=rc", on_disk(GAME))
    numbers = version().replace(".", ", ")
    for line in (f"FILEVERSION {numbers}, 0", f'"ProductVersion", "{version()}"', '"ProductName", "Sundown Roundup"'):
        assert line in resources, line
    print(f"roundup.exe has its icon at {len(sides)} sizes, and the version {version()}")


def it_prints_to_a_pipe_a_file_or_its_console() -> None:
    assert run("wine", GAME, "--version") == f"roundup {version()}\n"
    assert "--data-dir" in run("wine", "launch.exe", "console", f"{GAME} --help")
    assert "absent.ron" in run("wine", "launch.exe", "console", f"{GAME} --level absent.ron", status=2)
    console = run("wine", "launch.exe", "console", f"{GAME} --help", "out.txt")
    assert "--data-dir" in Path("out.txt").read_text() and not console.strip(), console
    console = run("wine", "launch.exe", "console", f"{GAME} --level absent.ron", "out.txt", status=2)
    assert "absent.ron" in console and not Path("out.txt").read_text(), console
    print("--help, --version and a fault reach the console that it was started from, or the pipe or file that was given")


def with_no_console_a_fault_is_shown_in_a_box() -> None:
    for number, options in enumerate(("--level absent.ron", "--no-such-option")):
        with running("wine", "launch.exe", "desktop", f"{GAME} {options}") as game:
            focus_the_window()
            photograph_the_screen(f"fault-{number}.png")
            xdotool("key", "Return")
            assert game.wait(PATIENCE_SECONDS) == 2
    print("with no console, a fault is shown in a message box")


def a_mouse_catches_a_herd(window: Window) -> None:
    until("the field", lambda: window.state().get("animals"))
    until("a knot", lambda: rope_an_animal(window))
    script, span = window.photograph()
    shutil.copy("window.png", ZIP.with_name("catch.png"))
    xdotool("mouseup", 1)
    caught = until("the catch", lambda: window.state()["caught"])
    unlike = closest_picture(script, 0, span)
    print(f"a mouse caught {caught} animals; {unlike:.3%} of the window's pixels differ from the lab's")
    assert unlike < MOST_UNLIKE


def a_drag_that_is_let_go_outside_ends(window: Window) -> None:
    window.move((WIDTH - 60, 300))
    xdotool("mousedown", 1)
    until("the finger", lambda: window.state()["fingers"] == 1)
    window.move((WIDTH - 20, 300), (WIDTH + 40, 300), (WIDTH + 100, 300))
    assert window.state()["fingers"] == 1, "leaving the window should not end the drag"
    xdotool("mouseup", 1)
    until("the end of a drag that was let go outside the window", lambda: window.state()["fingers"] == 0)
    assert window.state()["screen"] == "field"
    print("a drag that is let go outside the window ends")


def it_reopens_where_it_was_closed() -> None:
    closed = lab(recorded())[-1]
    assert list(Path("wine/drive_c/users").glob("*/AppData/Roaming/sundown-roundup/*.save")), "there is no save"
    with playing() as window:
        reopened = window.state()
        photograph_the_screen("reopened.png")
        window.close()
    assert reopened["screen"] == "pause", reopened
    assert reopened["score"] == closed["score"] > 0 and reopened["animals"] == closed["animals"], (reopened, closed)
    print(f"closing the window saved {closed['score']} points in %APPDATA%, and the game reopened on them")


class NeverShown(Exception):
    """The game opened a dialog, and Wine never put it on screen. That happens now and then on a busy machine."""


def answer_the_dialog(window: Window, verb: str, path: str) -> None:
    window.tap(f"{verb} save")
    named = ("--name", f"^{verb} .* Sundown Roundup$")
    until("the dialog", lambda: xdotool("search", *named))
    deadline = time.monotonic() + SHOWING_SECONDS
    while not (shown := xdotool("search", "--onlyvisible", *named)):
        if time.monotonic() > deadline:
            raise NeverShown(verb)
        time.sleep(0.1)
    dialog = shown.split()[0]
    until("the dialog's focus", lambda: xdotool("windowactivate", dialog, "getwindowfocus").strip() == dialog)
    # Wine leaves the caret before the suggested name.
    xdotool("sleep", 1, "key", "shift+End", "type", "--delay", 20, path)
    photograph_the_screen(f"{verb.lower()}.png")
    xdotool("key", "Return")


def its_dialogs_export_and_import_a_save() -> None:
    for _ in range(3):
        try:
            return export_and_import_a_save()
        except NeverShown as verb:
            print(f"Wine never showed the {verb} dialog, so the game is started again")
    export_and_import_a_save()


def export_and_import_a_save() -> None:
    Path("wine/drive_c/carried.save").unlink(missing_ok=True)
    with playing() as window:
        window.tap("Settings")
        answer_the_dialog(window, "Export", r"c:\carried.save")
        until("the export", Path("wine/drive_c/carried.save").exists)
        window.wait_for_focus()
        answer_the_dialog(window, "Import", r"c:\carried.save")
        until("the import", lambda: "\nimport " in recorded())
        window.wait_for_focus()
        window.close()
    print("the file dialogs export a save, and import it again")


def it_replays_a_script_as_the_lab_does() -> None:
    run(BIN / "roundup-lab", "bot", "day-1", "--script", "whole.txt")
    whole = Path("whole.txt").read_text() + "state\n"
    # A window replays at the pace of the clock, so it is given only as far as the first catch.
    lifts = (whole[: lift.end()] + "wait 200\nstate\n" for lift in re.finditer(r"^up .*\n", whole, re.MULTILINE))
    short = next(script for script in lifts if lab(script)[-1]["score"] > 0)
    for command, script in (((GAME, "--replay"), short), ((LAB, "play"), whole)):
        Path("script.txt").write_text(script)
        printed = [json.loads(line) for line in run("wine", *command, "script.txt").splitlines()]
        assert printed == lab(script), (command, printed)
    print("the window replays a catch, and roundup-lab.exe a whole day, to the same state as on Linux")


def main() -> None:
    with in_a_home_of_its_own():
        with zipfile.ZipFile(ZIP) as package:
            package.extractall()
        it_carries_its_licences_and_needs_no_other_library()
        it_has_an_icon_and_a_version()
        shutil.copy(LEVEL, "level.ron")
        with window_manager(), a_new_windows():
            it_prints_to_a_pipe_a_file_or_its_console()
            with_no_console_a_fault_is_shown_in_a_box()
            with playing("--level", "level.ron") as window:
                a_mouse_catches_a_herd(window)
                a_drag_that_is_let_go_outside_ends(window)
                window.close()
            it_reopens_where_it_was_closed()
            its_dialogs_export_and_import_a_save()
            it_replays_a_script_as_the_lab_does()


if __name__ == "__main__":
    main()
