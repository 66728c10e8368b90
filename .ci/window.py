#!/usr/bin/env python3
"""Checks the installed game in a real window. Run it under `xvfb-run`, with xdotool and ImageMagick.

usage: window.py BIN     BIN is the folder that holds roundup and roundup-lab
"""
import json
import math
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

BIN = Path(sys.argv[1]).resolve()
WIDTH, HEIGHT = 390, 844
State = dict[str, Any]


def lab(script: str, *options: str) -> list[State]:
    done = subprocess.run([BIN / "roundup-lab", "play", "-", *options], input=script, text=True, stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def until(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)


class Window:
    """The game, played with the mouse. Its own recording tells what is on screen."""

    def __init__(self) -> None:
        self.recording = Path("recording.txt")
        size = f"{WIDTH}x{HEIGHT}"
        self.game = subprocess.Popen([BIN / "roundup", "--size", size, "--data-dir", "mouse", "--record", self.recording])
        until("the title", lambda: self.recording.exists() and "settle" in self.script())
        self.id = subprocess.check_output(["xdotool", "search", "--name", "Sundown Roundup"], text=True).split()[0]
        self.send("windowfocus", self.id)

    def send(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], check=True)

    def script(self) -> str:
        text = self.recording.read_text()
        return text[: text.rfind("\n") + 1]

    def state(self) -> State:
        """A key that does nothing brings the recording up to the present."""
        before = self.script().count("keyup x")
        self.send("key", "x")
        until("a key", lambda: self.script().count("keyup x") > before)
        return lab(self.script() + "state")[-1]

    def move(self, *points: tuple[float, float]) -> None:
        self.send(*[word for x, y in points for word in ("mousemove", "--window", self.id, round(x), round(y), "sleep", 0.008)])

    def click(self, x: float, y: float) -> None:
        self.move((x, y))
        self.send("click", 1)

    def tap(self, label: str) -> None:
        until(label, lambda: any(button["label"] == label for button in self.state()["buttons"]))
        x, y, width, height = next(button["rect"] for button in self.state()["buttons"] if button["label"] == label)
        self.click(x + width / 2, y + height / 2)

    def photograph(self) -> str:
        """Freezes the game to take its picture. Returns the script up to shortly before that moment."""
        self.state()
        self.game.send_signal(signal.SIGSTOP)
        subprocess.run(["import", "-window", self.id, "window.png"], check=True)
        script = self.script()
        self.game.send_signal(signal.SIGCONT)
        return script


def share_that_differs(picture: str) -> float:
    done = subprocess.run(["compare", "-metric", "AE", "-fuzz", "6%", "window.png", picture, "null:"], text=True, stderr=subprocess.PIPE)
    return float(done.stderr) / (WIDTH * HEIGHT)


def closest_picture(script: str) -> float:
    """The window's last frame came a little after the recording's last line, so later moments are tried too."""
    lab(script + "".join(f"picture lab-{moment}.png\nwait 8\n" for moment in range(100)))
    return min(share_that_differs(f"lab-{moment}.png") for moment in range(100))


def a_mouse_plays_to_a_catch(window: Window) -> None:
    window.tap("Play")
    until("the field", lambda: window.state().get("seconds_left", 99) < 59.9)
    herd = [animal["at"] for animal in window.state()["animals"]]
    x, y = (sum(axis) / len(herd) for axis in zip(*herd))
    ring = [(x + 120 * math.cos(step / 5), y + 150 * math.sin(step / 5)) for step in range(35)]
    window.move(ring[0])
    window.send("mousedown", 1)
    window.move(*ring)
    frozen = window.photograph()
    window.send("mouseup", 1)
    until("the catch", lambda: window.state()["caught"] == len(herd))

    window.send("keydown", "shift")
    window.move((100, 200))
    window.send("mousedown", 1)
    until("a second finger", lambda: window.state()["fingers"] == 2)
    window.send("mouseup", 1, "keyup", "shift", "key", "Escape")
    until("the pause pen", lambda: window.state()["screen"] == "pause")
    # Quit is in the bottom left corner. The lab is no desktop, and does not list it.
    window.click(40, HEIGHT - 40)
    assert window.game.wait(60) == 0

    saved = lab("settle\nstate", "--data-dir", "mouse")[0]
    replayed = json.loads(subprocess.check_output([BIN / "roundup", "--replay", window.recording]))
    assert saved["score"] == replayed["score"] == 60 and saved["animals"] == replayed["animals"], (saved, replayed)
    differs = closest_picture(frozen)
    print(f"a mouse caught {len(herd)} zebras; {differs:.3%} of the window's pixels differ from the lab's")
    assert differs < 0.002


def a_killed_replay_always_opens_again() -> None:
    subprocess.run([BIN / "roundup-lab", "bot", "day-1", "--script", "day-1.txt"], stdout=subprocess.DEVNULL, check=True)
    lab(Path("day-1.txt").read_text(), "--data-dir", "killed")
    # It saves as fast as it can, so that most kills fall inside a write.
    Path("saving.txt").write_text("screen 200 400\nsettle\nstate\nopen day-2\n" + "wait 1\nsuspend\nresume\n" * 20000)
    chance = random.Random(1)
    mid_write = 0
    for _ in range(51):
        game = subprocess.Popen([BIN / "roundup", "--replay", "saving.txt", "--data-dir", "killed"], stdout=subprocess.PIPE)
        assert game.stdout
        opened = json.loads(game.stdout.readline())
        time.sleep(chance.uniform(0, 0.25))
        game.kill()
        assert game.wait() == -signal.SIGKILL
        assert opened["stars"] == {"day-1": 3} and "notice" not in opened, opened
        mid_write += Path("killed/roundup.draft").exists()
    print(f"the game opened whole after each of 50 kills, {mid_write} of them in the middle of a write")


def no_display_is_a_plain_error() -> None:
    nowhere = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    done = subprocess.run([BIN / "roundup", "--data-dir", "none"], env=nowhere, text=True, stderr=subprocess.PIPE)
    assert done.returncode == 1 and "cannot open a window" in done.stderr and "panicked" not in done.stderr, done


def main() -> None:
    with tempfile.TemporaryDirectory() as elsewhere:
        os.chdir(elsewhere)
        window = Window()
        try:
            a_mouse_plays_to_a_catch(window)
        finally:
            window.game.kill()
        a_killed_replay_always_opens_again()
        no_display_is_a_plain_error()


if __name__ == "__main__":
    main()
