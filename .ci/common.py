"""What the checks of the installed programs share. Each takes the folder that holds roundup and roundup-lab."""
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

BIN = Path(sys.argv[1]).resolve()
LEVEL = Path(__file__).resolve().with_name("two-herds.ron")
# Only a failing check waits this long, so it allows for a very busy machine.
PATIENCE_SECONDS = 120
State = dict[str, Any]
T = TypeVar("T")


def lab(script: str, *options: str) -> list[State]:
    done = subprocess.run([BIN / "roundup-lab", "play", "-", *options], input=script, text=True, stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def until(what: str, find: Callable[[], T]) -> T:
    """Returns the first answer that is true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return found


@contextmanager
def running(*command: object, **options: Any) -> Iterator[subprocess.Popen[Any]]:
    with subprocess.Popen([str(word) for word in command], **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def in_a_home_of_its_own() -> Iterator[None]:
    """Away from the checkout, and from the user's save, language, sound server and session bus."""
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        os.environ.update({name: home for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME")})
        os.environ.update({f"DBUS_{bus}_BUS_ADDRESS": f"unix:path={home}/no-bus" for bus in ("SESSION", "SYSTEM")})
        os.environ["LANGUAGE"] = "en"
        os.environ["PULSE_SERVER"] = f"unix:{home}/pulse-socket"
        yield
