"""A virtual X display of a test's own, worked with real key, wheel and mouse events."""

import os
import re
import struct
import subprocess
import time
from pathlib import Path

from tests.hall_process import clean_environment
from tests.needs import needs_module, needs_program


def eventually(check, seconds=90):
    """What `check` returns once that is true. The limit is only there to end a test that has failed."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.03)
    return found


class Screen:
    """`with Screen(tmp_path) as screen: window = screen.open(command, title)`. Leaving ends what it started."""

    def __init__(self, folder, size=(1280, 900)):
        self._folder = Path(folder)
        self._size = size
        self._programs = []

    def __enter__(self):
        needs_program("xdotool")
        command = [needs_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", self._folder]
        command += ["-screen", "0", "{}x{}x24".format(*self._size)]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        number = self._server.stdout.readline().strip()
        assert number, "Xvfb did not start."
        self.env = clean_environment(DISPLAY=f":{number}", SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        # Drawing through a software OpenGL costs far more CPU than drawing plainly.
        self.env["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        return self

    def __exit__(self, *exception):
        for program in self._programs:
            program.kill()
            program.wait()
        self._server.terminate()
        self._server.communicate()

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True).stdout

    def open(self, command, title, env=None, **options):
        """Start a program, and wait for its window, whose title matches the regular expression `title`."""
        program = subprocess.Popen(command, env=self.env | (env or {}), **options)
        self._programs.append(program)

        def shown():
            assert program.poll() is None, "The program ended before it showed a window."
            numbers = self.xdotool("search", "--onlyvisible", "--pid", program.pid).split()
            windows = (Window(self, program, number) for number in numbers)
            return next((window for window in windows if re.search(title, window.title)), None)

        return eventually(shown)

    def picture(self):
        """The whole screen, as a pygame surface."""
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        pygame = needs_module("pygame")
        dump = (self._folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">20I", dump)
        pixels = bytearray(dump[header[0] + 12 * header[19] :])
        pixels[3::4] = b"\xff" * (len(pixels) // 4)
        return pygame.image.frombytes(bytes(pixels), self._size, "BGRA")


class Window:
    """Places are in pixels from the window's top left corner."""

    def __init__(self, screen, program, number):
        self.screen = screen
        self.program = program
        self.number = number

    @property
    def title(self):
        return self.screen.xdotool("getwindowname", self.number).strip()

    @property
    def box(self):
        """Left, top, width and height on the screen."""
        lines = self.screen.xdotool("getwindowgeometry", "--shell", self.number).split()
        fields = dict(line.split("=") for line in lines)
        return tuple(int(fields[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def _send(self, *words):
        self.screen.xdotool("windowraise", self.number, "windowfocus", self.number, *words)

    def _over(self, place):
        return "mousemove", "--window", self.number, *map(int, place)

    def key(self, *keys):
        """Press keys by their X names: `s`, `space`, `Return`, `ctrl+q`."""
        self._send("key", *keys)

    def type(self, text):
        self._send("type", "--", text)

    def point(self, place):
        self._send(*self._over(place))

    def click(self, place, button=1):
        self._send(*self._over(place), "click", button)

    def drag(self, start, end):
        self._send(*self._over(start), "mousedown", 1, *self._over(end), "mouseup", 1)

    def wheel(self, notches, place=(5, 5)):
        """Turn the wheel away from you, or towards you if `notches` is negative."""
        self._send(*self._over(place), "click", "--repeat", abs(notches), "--delay", 20, 4 if notches > 0 else 5)

    def resize(self, width, height):
        self.screen.xdotool("windowsize", "--sync", self.number, width, height)

    def picture(self):
        whole = self.screen.picture()
        return whole.subsurface(whole.get_rect().clip(self.box))
