#!/usr/bin/env python3
"""Checks that the installed game's sound reaches a PulseAudio null sink, on a server of its own.

usage: xvfb-run python3 speaker.py BIN      It needs pulseaudio, pactl and parec.
"""
import array
import os
import subprocess
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common import BIN, in_a_home_of_its_own, lab, running, until

RATE = 48_000
# Of 32,767: about -36 dB.
AUDIBLE = 500
# In samples. It is short, so that one fits between the dropouts of a busy machine.
EXCERPT = 256
# The sink and the lab round to 16 bits in their own ways, and their reverbs may have begun at different notes.
TOLERANCE = 8
GAME = (BIN / "roundup", "--size", "200x400")


def pactl(*words: str) -> subprocess.CompletedProcess:
    return subprocess.run(["pactl", *words], text=True, capture_output=True)


def is_playing() -> bool:
    streams = pactl("list", "sink-inputs")
    streams.check_returncode()
    return "Sundown Roundup" in streams.stdout


@contextmanager
def server() -> Iterator[None]:
    socket = Path(os.environ["PULSE_SERVER"].removeprefix("unix:"))
    socket.unlink(missing_ok=True)
    options = ["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--realtime=no", "--disable-shm=yes"]
    options += ["-L", f"module-null-sink sink_name=null rate={RATE} norewinds=1"]
    options += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
    with running("pulseaudio", *options, stderr=subprocess.DEVNULL):
        until("the sound server", lambda: pactl("info").returncode == 0)
        yield


def left_channel(stereo: bytes) -> array.array:
    return array.array("h", stereo)[::2]


def rendered(script: str) -> array.array:
    lab(script + "sound lab.wav")
    with wave.open("lab.wav") as file:
        return left_channel(file.readframes(file.getnframes()))


def hears_some_of(expected: array.array) -> None:
    """Listens to the sink until it plays a loud stretch that is in `expected`, sample for sample."""
    places: dict[int, list[int]] = {}
    for place, sample in enumerate(expected[:-EXCERPT]):
        if sample >= AUDIBLE:
            places.setdefault(sample, []).append(place)

    def is_expected(heard: array.array) -> bool:
        peak = max(heard[:-EXCERPT])
        excerpt = heard[heard.index(peak) :][:EXCERPT]
        starts = (place for sample in range(peak - TOLERANCE, peak + TOLERANCE + 1) for place in places.get(sample, []))
        return any(all(abs(sample - expected[start + index]) <= TOLERANCE for index, sample in enumerate(excerpt)) for start in starts)

    options = ["--device=null.monitor", "--format=s16le", f"--rate={RATE}", "--channels=2", "--latency-msec=50"]
    with running("parec", *options, stdout=subprocess.PIPE) as sink:
        until("the lab's sound at the sink", lambda: is_expected(left_channel(sink.stdout.read(RATE))))


def the_game_is_heard_whenever_there_is_a_server(title: array.array) -> None:
    log = Path("log.txt")
    with log.open("w") as errors, running(*GAME, stderr=errors) as game:
        until("word of there being no sound", lambda: "no sound" in log.read_text())
        for _ in range(2):
            with server():
                hears_some_of(title)
        assert game.poll() is None
    assert log.read_text().count("roundup:") == 1, log.read_text()
    print("with no server the game plays on; a server that starts, dies and starts again hears what the lab renders")


def a_replay_is_heard_unless_muted_or_in_the_background(title: array.array) -> None:
    @contextmanager
    def replaying(script: str, *options: str) -> Iterator[None]:
        Path("script.txt").write_text(script + "state\nwait 3600000\n")
        with running(*GAME, "--replay", "script.txt", *options, stdout=subprocess.PIPE) as game:
            assert game.stdout.readline()
            yield
            assert game.poll() is None

    with server():
        with replaying("settle\nwait 1000\n", "--mute"):
            assert not is_playing()
        with replaying("settle\nwait 1000\nsuspend\n"):
            until("the stream to close", lambda: not is_playing())
        with replaying("settle\n"):
            hears_some_of(title)
            assert is_playing()
    print("a replay is heard; with --mute or in the background it holds no stream")


def main() -> None:
    with in_a_home_of_its_own():
        # Long enough for the tune to come round, for a machine that is slow to listen.
        title = rendered("screen 200 400\nsettle\nwait 150000\n")
        the_game_is_heard_whenever_there_is_a_server(title)
        a_replay_is_heard_unless_muted_or_in_the_background(title)


if __name__ == "__main__":
    main()
