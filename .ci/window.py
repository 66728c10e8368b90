#!/usr/bin/env python3
"""Checks the installed game in a real window, with no sound device.

usage: xvfb-run python3 window.py BIN      It needs xdotool, openbox, xprop and ImageMagick.
"""
import json
import math
import os
import random
import shutil
import signal
import subprocess
import time
from pathlib import Path

from common import (
    BIN,
    LEVEL,
    PATIENCE_SECONDS,
    in_a_home_of_its_own,
    lab,
    running,
    until,
)
from game_window import (
    MOST_UNLIKE,
    RECORDING,
    Window,
    closest_picture,
    recorded,
    recorded_game,
    window_manager,
    xdotool,
    xprop,
)

WIDTH, HEIGHT = 390, 844
# A notice covers about a tenth of the window.
LEAST_NOTICE = 0.04


def rope_an_animal(window: Window) -> bool:
    """Leaves the button down. They may have moved on by the time that the rope is drawn, so it can miss."""
    xdotool("mouseup", 1)
    animals = [animal["at"] for animal in window.state()["animals"] if animal["species"] == "zebra"]
    if not animals:
        return False
    x, y = (sum(axis) / len(animals) for axis in zip(*animals))
    radius = max(math.dist(at, (x, y)) for at in animals) + 35
    ring = [(x + radius * math.cos(step / 4), y + radius * math.sin(step / 4)) for step in range(29)]
    window.move(ring[0])
    xdotool("mousedown", 1)
    window.move(*ring)
    seen = window.state()
    return seen["caught"] > 0 or any(animal["held"] for animal in seen["animals"])


def a_mouse_plays_to_a_catch(window: Window) -> None:
    paused = window.state()["seconds_left"]
    window.tap("Resume")
    until("the field", lambda: window.state()["seconds_left"] < paused)
    until("a knot", lambda: rope_an_animal(window))
    script, span = window.photograph()
    xdotool("mouseup", 1)
    caught = until("the catch", lambda: window.state()["caught"])

    xdotool("keydown", "shift")
    window.move((100, 200))
    xdotool("mousedown", 1)
    until("a second finger", lambda: window.state()["fingers"] == 2)
    xdotool("mouseup", 1, "keyup", "shift", "key", "Escape")
    until("the pause pen", lambda: window.state()["screen"] == "pause")

    unlike = closest_picture(script, 0, span)
    print(f"a mouse caught {caught} animals; {unlike:.3%} of the window's pixels differ from the lab's")
    assert unlike < MOST_UNLIKE


def it_has_an_icon_and_fills_the_screen(window: Window) -> None:
    icon = [int(number) for number in xprop("-id", window.id, "-notype", "32c", " $0+", "_NET_WM_ICON").removeprefix("_NET_WM_ICON").split(",")]
    colours = set(icon[-64 * 64 :])
    assert 0xFFFFE9A8 in colours, "the icon should have the sun of assets/icon/icon.svg"
    display = tuple(map(int, xdotool("getdisplaygeometry").split()))
    for keys in ("F11", "alt+Return"):
        for size in (display, (WIDTH, HEIGHT)):
            xdotool("key", keys)
            window.wait_for_size(size)
            window.wait_for_focus()
    assert window.state()["screen"] == "pause", "Alt-Enter should not also press Resume"
    print("the window has its icon; F11 and Alt-Enter fill the screen and bring it back")


def closing_saves_what_the_recording_replays_to(window: Window) -> None:
    xdotool("key", "alt+F4")
    assert window.game.wait(PATIENCE_SECONDS) == 0
    saved = lab("settle\nstate", "--data-dir", "mouse")[0]
    replayed = lab(recorded())[-1]
    assert saved["score"] == replayed["score"] > 0 and saved["animals"] == replayed["animals"], (saved, replayed)
    # The window replays at the pace of the clock, so it is spared the time in the pause pen.
    Path("short.txt").write_text(recorded().split("keyup escape")[0] + "state\n")
    watched = json.loads(subprocess.check_output([BIN / "roundup", "--replay", "short.txt"]))
    assert watched["score"] == saved["score"], (watched, saved)
    print(f"closing the window saved {saved['score']} points, and its recording replays to the same")


def quit_by_signal(number: signal.Signals, folder: str) -> str:
    """Plays a level until the signal ends the game. Returns what it said on standard error."""
    RECORDING.unlink()
    command = (BIN / "roundup", "--mute", "--size", "200x400", "--level", "level.ron", "--data-dir", folder, "--record", RECORDING)
    # Whatever started this check may be ignoring hang-ups, and the game would then do the same.
    with running(*command, text=True, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as game:
        until("the end of loading", lambda: "settle" in recorded())
        time.sleep(0.5)
        game.send_signal(number)
        _, errors = game.communicate(timeout=PATIENCE_SECONDS)
        assert game.returncode == 0 and recorded().endswith("suspend\nstate\n"), (game.returncode, errors)
    return str(errors)


def a_signal_does_what_closing_does() -> None:
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        assert "not saved" not in quit_by_signal(number, number.name)
        saved, replayed = lab("screen 200 400\nsettle\nstate", "--data-dir", number.name)[0], lab(recorded())[-1]
        assert saved["seconds_left"] == replayed["seconds_left"] and saved["animals"] == replayed["animals"], (saved, replayed)
    Path("a-file").touch()
    assert "progress was not saved in a-file" in quit_by_signal(signal.SIGTERM, "a-file")
    print("SIGTERM, SIGINT and SIGHUP save the round and end the recording; a last save that fails is reported")


def a_killed_replay_always_opens_again() -> None:
    subprocess.run([BIN / "roundup-lab", "bot", "day-1", "--script", "day-1.txt"], stdout=subprocess.DEVNULL, check=True)
    stars = lab(Path("day-1.txt").read_text() + "state", "--data-dir", "killed")[-1]["stars"]
    assert stars, "the bot should pass day 1"
    # It saves as fast as it can, so that most kills fall inside a write.
    Path("saving.txt").write_text("screen 200 400\nstate\nopen day-2\nwait 300\nstate\n" + "wait 1\nsuspend\nresume\n" * 50000)
    chance = random.Random(1)
    mid_write = 0
    for _ in range(51):
        with running(BIN / "roundup", "--mute", "--replay", "saving.txt", "--data-dir", "killed", stdout=subprocess.PIPE) as game:
            assert game.stdout
            opened, _ = (json.loads(game.stdout.readline()) for _ in range(2))
            time.sleep(chance.uniform(0, 0.25))
        assert game.returncode == -signal.SIGKILL
        assert opened["stars"] == stars and "notice" not in opened, opened
        mid_write += Path("killed/roundup.draft").exists()
    print(f"the game opened whole after each of 50 kills, {mid_write} of them in the middle of a write")


def no_display_is_a_plain_error() -> None:
    nowhere = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    older = recorded()
    done = subprocess.run([BIN / "roundup", "--data-dir", "none", "--record", RECORDING], env=nowhere, text=True, stderr=subprocess.PIPE, check=False)
    assert done.returncode == 1 and "cannot open a window" in done.stderr and "panicked" not in done.stderr, done
    assert recorded() == older, "a game that cannot start should leave an older recording alone"


def share_of_the_title_unlike_the_labs(folder: str, languages: str = "en") -> float:
    environment = {**os.environ, "LANGUAGE": languages}
    with recorded_game("--mute", "--size", f"{WIDTH}x{HEIGHT}", "--data-dir", folder, env=environment) as game:
        window = Window(game)
        until("the title", lambda: window.state()["buttons"])
        time.sleep(0.5)
        script, span = window.photograph()
    return closest_picture(script, 0, span)


def the_launch_after_a_panic_says_where_its_report_is() -> None:
    """The engine panicked for want of a display, with this same folder."""
    assert "XOpenDisplay" in Path("none/crash-report.txt").read_text()
    with window_manager():
        shares = [share_of_the_title_unlike_the_labs("none") for _ in range(2)]
    # A notice is about the device, so the lab's replay of the recording has none.
    assert shares[0] > LEAST_NOTICE and shares[1] < MOST_UNLIKE, shares
    print("a panic leaves its message in a file, and the next launch alone shows a notice")


def it_follows_the_desktops_language() -> None:
    with window_manager():
        share = share_of_the_title_unlike_the_labs("japanese", "tlh_AQ:ja_JP.UTF-8:en")
    assert "language ja\n" in recorded() and share < MOST_UNLIKE, share
    print("it is in the first of the desktop's languages that it has, and draws Japanese as the lab does")


def main() -> None:
    with in_a_home_of_its_own():
        shutil.copy(LEVEL, "level.ron")
        lab("open level.ron\nsuspend", "--data-dir", "mouse")
        with window_manager(), recorded_game("--size", f"{WIDTH}x{HEIGHT}", "--data-dir", "mouse") as game:
            window = Window(game)
            a_mouse_plays_to_a_catch(window)
            it_has_an_icon_and_fills_the_screen(window)
            closing_saves_what_the_recording_replays_to(window)
        a_signal_does_what_closing_does()
        a_killed_replay_always_opens_again()
        no_display_is_a_plain_error()
        the_launch_after_a_panic_says_where_its_report_is()
        it_follows_the_desktops_language()


if __name__ == "__main__":
    main()
